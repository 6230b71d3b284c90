"""The workspace: a board with tools, panels beside it, and a timeline."""
