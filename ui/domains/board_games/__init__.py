"""Two-player games on a board, to play and to search."""
