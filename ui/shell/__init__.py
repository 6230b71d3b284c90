"""The window around the workspaces: its header, menus and start-up."""
