"""Several searches at once: their boards side by side, and their results."""
