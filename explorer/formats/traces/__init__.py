"""Writers of runs and results."""
