"""A box for a real number."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDoubleSpinBox


class DecimalBox(QDoubleSpinBox):
    """Shows a point, as the rest of the window does, and takes a comma for one too.

    In the user's locale Qt would drop one of the two as a thousands mark, and read 1.5 as 15.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(6)

    def validate(self, text: str, place: int) -> object:
        return super().validate(text.replace(",", "."), place)

    def textFromValue(self, value: float) -> str:
        return f"{value:.{self.decimals()}f}".rstrip("0").removesuffix(".")
