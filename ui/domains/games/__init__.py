"""Board games and exercise trees: playing, and the search behind a move."""
