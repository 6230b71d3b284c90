"""Depth-first search that goes on after a route: with a bound, or through every route."""
