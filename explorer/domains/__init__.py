"""The problems that can be searched: their moves and their heuristics."""
