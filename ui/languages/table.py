"""The languages on offer. English is that of the source, and has no catalogue."""

from pathlib import Path

from explorer.folders import RESOURCES

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "pt_BR": "Português (Brasil)", "zh_TW": "繁體中文"}
"""Each in its own words, so that a user can find it whatever the window speaks."""
FONTS = {"zh_TW": ("PingFang TC", "Microsoft JhengHei UI", "Noto Sans CJK TC", "Noto Sans TC")}
"""Left to itself, Qt may take Japanese shapes for the characters and the punctuation."""
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]


def catalogue_path(code: str) -> Path:
    return RESOURCES / "translations" / f"{code}.ts"


def compiled_path(code: str) -> Path:
    return catalogue_path(code).with_suffix(".qm")
