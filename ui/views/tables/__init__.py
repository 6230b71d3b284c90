"""The tables of a route search."""
