"""Best-first search from both ends."""
