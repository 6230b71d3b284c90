"""Running the user's own Python files."""
