"""The graph canvas and its tools."""
