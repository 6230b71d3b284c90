"""The grid canvas and its tools."""
