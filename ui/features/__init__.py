"""What the window can do with any workspace."""
