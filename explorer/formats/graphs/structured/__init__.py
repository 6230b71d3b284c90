"""Graph formats that have a syntax of their own."""
