"""The window that holds the workspaces. Features add their commands to it."""
