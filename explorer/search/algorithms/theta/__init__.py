"""Theta*, for routes at any angle."""
