"""The plots of a route search."""
