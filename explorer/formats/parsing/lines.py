"""The lines that stand around the data of a plain text: titles, remarks, sizes and end marks."""

import re
from collections.abc import Collection, Iterable, Sequence

from explorer.errors import InputError
from explorer.formats.parsing.reading import Line, Questions, Source, at_line, excerpt
from explorer.text import Text

MAX_TITLES = 30
END_MARK = re.compile(
    r"""\n[\s,;|"]*(?:end(?:[\s,;|"_]+of[\s,;|"_]+(?:input|file|data))?|eof)[\s,;|".]*\Z""", re.I
)
REMARK_SIGNS = "#", "%", "//", "```"
WORD = re.compile(r"[^\W\d_]{3,}|[\u3040-\ud7af]{2}")
NOT_WORDS = "inf", "infinity", "none", "null"
SETTING = re.compile(
    r"(?i)\W*(?:start|goal|end|finish|source|target|exit|initial)\w*\W+(?:\w+\W+)?\d"
)
"""Such as `start: 3,4`, which no title would be."""
SIZE = re.compile(
    r"(?i)(?:\s*(?:nodes|vertices|edges|rows|cols|columns|width|height|size)[ :=]+)?"
    r"""[\s,;|"]*(\d{1,9})(?:\.0+)?(?:(?: *[x×] *|[\s,;|"]+)(\d{1,9})(?:\.0+)?)?[\s,;|"]*"""
)


def without_end_mark(text: str) -> str:
    found = END_MARK.search(text, max(0, len(text) - 2000))
    return text[: found.start() + 1] if found else text


def is_prose(line: str) -> bool:
    """Whether it has a word, as opposed to letters that mark cells."""
    words = (word.lower() for word in WORD.findall(line[:1000]))
    return any(len(set(word) - set("sgx")) > 1 and word not in NOT_WORDS for word in words)


def is_title(line: str) -> bool:
    """Words, and not a row of cells with one word slipped into it."""
    if not is_prose(line) or SETTING.match(line):
        return is_prose(line)
    if re.match(r"\s*#+ +#", line):
        return False
    parts = re.split(r"[\s,;]+", line[:1000].strip(" \t,;#%"))
    words = sum(map(is_prose, parts))
    marks = sum(mark in "#.█*-" for mark in re.sub(r"(?<=\d)-(?=[^\W\d])", "", "".join(parts)))
    if words > 1:
        return 3 * marks < len("".join(parts))
    return len(parts) <= 2 and marks <= parts[-1].endswith(".")


def is_remark(line: str) -> bool:
    """A title after a sign. A row of a grid may begin with the same sign."""
    line = line.lstrip(' \t"')
    return line.startswith(("//", "```")) or (line.startswith(REMARK_SIGNS) and is_title(line))


def sizes_in(line: str) -> list[int]:
    """The numbers of a line such as `3`, `5 8`, `5x8` or `rows: 5`."""
    found = SIZE.fullmatch(line[:1000])
    return [int(number) for number in found.groups() if number] if found else []


def check_above(source: Source, above: Sequence[Line], width: int, height: int) -> None:
    """The lines above a grid or a board are titles, or give its size in either order."""
    for number, line in above:
        if SETTING.match(line) and not source.options.keys() >= {"start", "goal"}:
            cause = Text(
                "A cell is not named by numbers here, since the row or the column may come "
                "first. Mark S and G in the grid, or give --start and --goal."
            )
            raise at_line(number, cause)
    stated = [(number, size) for number, line in above for size in sizes_in(line)]
    sizes = [size for _, size in stated]
    if len(sizes) > 2:
        cause = Text("Only a title or the size may stand above the rows, and this is neither.")
        raise at_line(stated[2][0], cause)
    if sizes and sizes not in ([width], [height], [width, height], [height, width]):
        cause = Text(
            "The size is given as {size}, but there are {height} rows of {width} cells.",
            size=" × ".join(map(str, sizes)),
            height=height,
            width=width,
        )
        raise at_line(stated[-1][0], cause)
    note_titles(source, [line for line in above if not sizes_in(line[1])])


def note_titles(source: Source, titles: Iterable[Line]) -> None:
    numbers = [number for number, line in titles if not line.lower().startswith("sep=")]
    if len(numbers) == 1:
        source.notes.append(Text("line {line} taken for a title", line=numbers[0]))
    elif numbers:
        note = Text("lines {first} to {last} taken for titles", first=numbers[0], last=numbers[-1])
        source.notes.append(note)


def check_titles(
    source: Source, titles: Sequence[Line], names: Collection[str], fault: Text
) -> None:
    """Refuse a line above a graph that may be one of its rows with a slip in it."""
    wanted = {word for _, line in titles for word in _words(line)}
    known = {name for name in names if name in wanted} if wanted else set()
    for number, line in titles:
        words = _words(line)
        numbered = len(words) > 1 and words[-1][0].isdigit()
        named = [at for at, word in enumerate(words) if word in known]
        if named and (numbered or (named[0] < 2 and len(words) <= 4)):
            title = source.option("header") == "yes"
        else:
            doubtful = numbered and len(words) <= 5 and not _is_unlike(words, names)
            title = not doubtful or is_header(source, (number, line))
        if not title:
            raise at_line(number, fault)
    note_titles(source, titles)


def is_header(source: Source, line: Line, usual: bool | None = None) -> bool:
    """Asks, unless one answer is `usual`."""
    choices = {"yes": Text("No: it is a title or a count"), "no": Text("Yes: it is data")}
    answer = source.choose(
        "header",
        Text("Is line {line}, “{text}”, part of the graph?", line=line[0], text=excerpt(line[1])),
        dict(reversed(choices.items())) if usual is False else choices,
        Questions.NEEDED if usual is None else Questions.ALL,
    )
    return answer == "yes"


def shape(name: str) -> str:
    """What names such as A and B, or N1 and N20, have in common. Words have nothing."""
    if len(name) == 1 and name.isascii() and name.isalpha():
        return "A"
    found = re.fullmatch(r"(\D{0,8})\d+(?:\.0+)?", name)
    return found[1].lower() + "0" if found else ""


def empty_graph() -> InputError:
    return InputError(Text("The file holds neither edges nor a grid."))


def _words(line: str) -> list[str]:
    split = re.split(r"[,;\t|]" if re.search(r"[,;\t|]", line.strip(" ,;\t")) else r"\s", line)
    return [word for each in split[:200] if (word := each.strip(' ":'))]


def _is_unlike(words: Sequence[str], names: Iterable[str]) -> bool:
    """Whether every node is a letter or a number, while the line begins with a word."""
    shapes = {shape(name) for name, _ in zip(names, range(200), strict=False)}
    return "" not in shapes and shape(words[0]) not in shapes and is_prose(words[0])
