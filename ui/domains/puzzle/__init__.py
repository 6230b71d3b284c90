"""The puzzle board and its tools."""
