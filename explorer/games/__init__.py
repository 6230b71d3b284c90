"""Games: adversarial search, the rules of each game, and the hidden-information players."""
