"""What the records of both games share."""

from explorer.text import Text


def check_step(step: int, steps: int) -> None:
    if not 0 <= step <= steps:
        raise IndexError(f"step {step} is not from 0 to {steps}")


def in_turn(first: Text, second: Text | None) -> Text:
    """One whole sentence, then another if there is one."""
    return first if second is None else Text("{first} {second}", first=first, second=second)
