"""Hill climbing, with sideways moves and restarts."""
