"""A user's own search function: calling it, and making a run of the calls that it makes."""
