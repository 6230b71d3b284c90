"""The Markdown of notes, and how it differs from the standard.

A line break is a line break, the star of A* is a star, and mathematics stands between dollars.
HTML is text, a link shows its address, and an image shows only its description.
"""

import re
from typing import NamedTuple

OBJECT = "\ufffc"
"""Stands where a formula goes."""
BREAK = "\ufdef"
"""Stands before a line break. Unicode keeps this code for a program's own use."""
FIXED_SPACE = "\u00a0"

_PUNCTUATION = r"[!-/:-@\[-`{-~]"
_BEFORE_STAR = r"(?:[^\W_\u2e80-\ud7ff]|[)′])"
"""What a star may belong to. Chinese has no spaces, so there a star after a word begins italics."""
_MATHEMATICS = (
    r"\$\$(?P<display>[^$]*[^$\s][^$]*)\$\$"
    r"|(?<![A-Za-z0-9])\$(?P<inline>(?![\s$])(?:[^$\n\\]|\\.)+)(?<!\s)\$(?!\d)"
)
_LINK = r"(?P<image>!?)\[(?P<words>[^\[\]\n]*)\]\((?P<address>[^()\s]*)\)"
_TOKEN = re.compile(
    r"(?P<code>^ *(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)(?:^ *(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`+)[^`\n]+(?P=ticks)(?!`))"
    rf"|(?P<escape>\\{_PUNCTUATION})|{_MATHEMATICS}|{_LINK}"
    r"|(?P<stars>\*+)|(?P<html>[<&\[])|(?P<end>\n)",
    re.MULTILINE,
)
_RULE = re.compile(r"[-=|: \t]*[-=][-=|: \t]*|[*_ \t]{3,}")
"""A line that underlines a heading, divides a table, or is drawn as a rule."""
_BLOCK = re.compile(r" *(?:[-+*][ \t]|\d{1,9}[.)][ \t]|#{1,6}[ \t]|[>|]|```|~~~|$)")


class Formula(NamedTuple):
    latex: str
    display: bool
    """Whether it stood between double dollars, which give it a line of its own."""

    @property
    def source(self) -> str:
        dollars = "$$" if self.display else "$"
        return dollars + self.latex + dollars


def to_commonmark(note: str) -> tuple[str, list[Formula]]:
    """Standard Markdown with BREAK and OBJECT in it, and the formula for each OBJECT."""
    formulas: list[Formula] = []
    open_stars = 0

    def stars(found: re.Match[str]) -> str:
        nonlocal open_stars
        count, text = len(found[0]), found.string
        before, after = text[found.start() - 1 : found.start()], text[found.end() :][:1]
        closing = 0
        if before.strip():  # One star closes italics, two close bold, and three close both.
            closing = open_stars if count >= open_stars else open_stars & count
        open_stars -= closing
        if closing or re.fullmatch(_BEFORE_STAR, before):
            return r"\*" * (count - closing) + "*" * closing
        if after.strip() and count <= 3:
            open_stars |= count
        return found[0]

    def convert(found: re.Match[str]) -> str:
        nonlocal open_stars
        if latex := found["display"] or found["inline"]:
            formulas.append(Formula(latex, bool(found["display"])))
            return OBJECT
        if found["words"] is not None:
            address = "" if found["image"] else f" ({found['address']})"
            return _TOKEN.sub(convert, found["words"]) + re.sub(_PUNCTUATION, r"\\\g<0>", address)
        if found["end"]:
            above = note[note.rfind("\n", 0, found.start()) + 1 : found.start()]
            below = note[found.end() :].partition("\n")[0]
            if _continues(above, below):
                return BREAK + "\n"
            open_stars = 0
            if re.fullmatch(r"---+\s*", below):  # A rule, and not the underline of a heading.
                return "\n\n"
        return stars(found) if found["stars"] else "\\" * bool(found["html"]) + found[0]

    note = re.sub(f"[{OBJECT}\ufdd0-{BREAK}]", "\ufffd", note.replace("\r\n", "\n"))
    return _TOKEN.sub(convert, note), formulas


def _continues(above: str, below: str) -> bool:
    """Whether two lines are of one paragraph."""
    ended = re.match(r" *(?:#{1,6}[ \t]|\||```|~~~|$)", above) or _RULE.fullmatch(above)
    return not (ended or _BLOCK.match(below) or _RULE.fullmatch(below))


def from_plain(text: str) -> str:
    """A note that shows just this text, with a backslash only where one is needed."""
    marks = [rf"\\(?={_PUNCTUATION}|$)", r"(?<![^\W_])_|_(?![^\W_])"]
    marks += [rf"(?<!{_BEFORE_STAR})(?:(?<! )\*|\*(?! ))", r"(?<=\])\(", r"~(?=~~)"]
    marks += ["`"] * (text.count("`") > 1)
    marks += [r"\$"] * bool(re.search(_MATHEMATICS, text.replace("\\", "/")))
    text = re.sub("|".join(marks), r"\\\g<0>", text.replace("\r\n", "\n"), flags=re.MULTILINE)
    lines = [_plain_line(line) for line in text.split("\n")]
    # Markdown keeps one empty line between two paragraphs, and drops any other.
    for index, line in enumerate(lines):
        if text and not line and not (0 < index < len(lines) - 1 and lines[index - 1]):
            lines[index] = FIXED_SPACE
    return "\n".join(lines)


def _plain_line(line: str) -> str:
    words = line.lstrip(" \t")
    if words != line:
        return FIXED_SPACE * len(line.removesuffix(words).expandtabs()) + words
    if _RULE.fullmatch(line) or re.match(r"(?:[-+]|#{1,6})(?:\s|$)|[>|]", line):
        return "\\" + line
    return re.sub(r"^(\d{1,9})(?=[.)](?:\s|$))", r"\1\\", line)
