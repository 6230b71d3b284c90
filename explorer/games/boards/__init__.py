"""The rules, notation and evaluation of each board game."""
