"""A user's Python in games: an evaluation that plays, and a minimax that is watched and checked."""
