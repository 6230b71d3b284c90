"""The workspace for problems with a start and a goal, whatever their domain."""
