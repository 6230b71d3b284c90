"""The manual's pages, their sections, and searching them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from explorer.folders import MANUAL

CONTENTS = "README.md"
LINK = re.compile(r"!?\[([^\]]*)\]\(([^)\s]+)\)")
HEADING = re.compile(r"#+ (.+)")


class Section(NamedTuple):
    page: str
    title: str
    text: str

    @property
    def link(self) -> str:
        return f"{self.page}#{anchor(self.title)}"


def read(page: str) -> str:
    return (MANUAL / page).read_text("utf-8")


def titles() -> dict[str, str]:
    """By file name, in the order of the page of contents."""
    return {page: title for title, page in LINK.findall(read(CONTENTS))}


def anchor(heading: str) -> str:
    """What follows # in a link to a heading, as on GitHub."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def sections(page: str) -> Iterator[Section]:
    title, lines, in_code = "", list[str](), False
    for line in LINK.sub(r"\1", read(page)).splitlines():
        in_code ^= line.lstrip().startswith("```")
        if not in_code and (heading := HEADING.fullmatch(line)):
            if title:
                yield Section(page, title, " ".join(lines))
            title, lines = heading[1].replace("`", ""), []
        else:
            lines.append(line)
    yield Section(page, title, " ".join(lines))


def find(query: str) -> list[Section]:
    """The sections that hold every word. Those with the words in their titles come first."""
    words = query.casefold().split()
    found = [
        section
        for page in titles()
        for section in sections(page)
        if all(word in f"{section.title} {section.text}".casefold() for word in words)
    ]
    return sorted(found, key=lambda each: -sum(word in each.title.casefold() for word in words))
