"""Where the nodes of a picture go."""
