"""Games of hidden information: `battleship` and `dominoes`.

A game is an immutable record, and a move makes a new one. Step n is the game after n moves, and
everything shown is a function of (record, step). Records are dataclasses of plain values that
check themselves when made, so msgspec can save and load them as they are.
"""


def check_step(step: int, steps: int) -> None:
    if not 0 <= step <= steps:
        raise IndexError(f"step {step} is not from 0 to {steps}")
