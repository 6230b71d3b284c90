"""Maps of square cells, with walls and terrain."""
