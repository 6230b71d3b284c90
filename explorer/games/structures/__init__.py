"""The parts from which a game search is made."""
