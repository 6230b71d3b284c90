"""The error that blames the input and not the program."""

from explorer.text import Text


class InputError(ValueError):
    """Bad input. The message names the file, the place and the cause, where there are any."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
