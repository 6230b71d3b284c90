"""Monte Carlo tree search: its loop, its record and its sentences."""
