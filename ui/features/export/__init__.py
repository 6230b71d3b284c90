"""Pictures, animations, handouts and tables, made from any workspace."""
