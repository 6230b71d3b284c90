"""Tries a user's search function on small problems, and says what is wrong with it."""
