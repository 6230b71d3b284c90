"""An evaluation of your own, for Connect Four or tic-tac-toe.

Return how good the position is for the side that is to move: the higher, the better.
The search sees wins and losses by itself, so the game is never over here.
Save this file after any change, and the next move uses it.

    position.grid[y][x]   1 for the mover's piece, -1 for the other side's, 0 for none
    position.lines(n)     those numbers along every straight run of n squares
    position.mine         {(x, y): kind} of the mover's pieces; position.theirs, of the others
"""

DEPTH = 4  # How many plies the search looks ahead. Optional.


def evaluate(position):
    """Each line that only one side can still fill counts for it, and more as it fills."""
    value = 0
    for line in position.lines(3 if position.game == "tictactoe" else 4):
        mine, theirs = line.count(1), line.count(-1)
        if not theirs:
            value += mine * mine
        if not mine:
            value -= theirs * theirs
    return value
