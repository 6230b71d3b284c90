"""A board for each domain and game."""
