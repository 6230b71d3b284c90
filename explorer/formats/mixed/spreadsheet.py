"""A sheet of an xlsx or ods workbook, which is then read as the same table in text would be."""

import io
import re
import zipfile
from collections.abc import Callable

from python_calamine import CalamineSheet, CalamineWorkbook

from explorer.errors import InputError
from explorer.formats.mixed import plain
from explorer.formats.parsing.limits import MAX_SHEET_CELLS, SHEET_XML_BYTES, check_bytes
from explorer.formats.parsing.reading import Questions, Source, as_choices, excerpt
from explorer.formats.parsing.rows import as_table
from explorer.search.problem import Problem
from explorer.text import Text

FILLED_CELL = re.compile(rb"""<(?:\w+:)?c [^>]*?\br=["']([A-Za-z]+)(\d+)["'][^>]*(?<!/)>""")
ODS_PART = re.compile(rb"<table:(table-row|(?:covered-)?table-cell|table)\b([^>]*)>")


def read(source: Source) -> Problem:
    return plain.read(as_text(source))


def as_text(source: Source, is_likely: Callable[[Source], bool] = plain.is_likely) -> Source:
    """The sheet's rows are its lines. If only one sheet is likely, that is the one."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(source.data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets = {name: book.get_sheet_by_name(name) for name in book.sheet_names}
    except InputError:
        raise
    except Exception:  # The archive and the XML in it can fail in many ways.
        raise InputError(Text("This is not a workbook, or it is damaged.")) from None
    texts = {name: _text(sheet) for name, sheet in sheets.items() if sheet.height}
    if not texts:
        raise InputError(Text("The file is empty."))
    likely = [name for name in texts if is_likely(Source(source.path, b"").with_text(*texts[name]))]
    ask = Questions.ALL if len(likely) == 1 else Questions.NEEDED
    question = Text("Which sheet should be opened?")
    name = source.choose("sheet", question, as_choices([*likely, *texts]), ask)
    source.notes.append(Text("sheet “{name}”", name=excerpt(name)))
    return source.with_text(*texts[name])


def _text(sheet: CalamineSheet) -> tuple[str, str | None]:
    """With its delimiter, unless the sheet is lines of text pasted into one column."""
    rows = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
    if sheet.width == 1:
        return "".join(row[-1] + "\n" for row in rows), None
    return as_table(rows), "\t"


def _cell(value: object) -> str:
    text = str(value)
    return text.removesuffix(".0") if isinstance(value, float) else text.replace("\n", " ")


def _check_size(archive: zipfile.ZipFile) -> None:
    """The library makes room for every cell up to the last, however few are filled."""
    check_bytes(sum(part.file_size for part in archive.infolist()), SHEET_XML_BYTES)
    for part in archive.infolist():
        content = archive.read(part)
        width, height = _ods_extent(content) if b"<table:table" in content else _extent(content)
        if width * height > MAX_SHEET_CELLS:
            raise InputError(Text("The limit for a sheet is {most:,} cells.", most=MAX_SHEET_CELLS))


def _extent(content: bytes) -> tuple[int, int]:
    cells = FILLED_CELL.findall(content)
    last = max((letters.upper() for letters, _ in cells), key=lambda c: (len(c), c), default=b"")
    width = sum((letter - 64) * 26**at for at, letter in enumerate(last[:5][::-1]))
    return width, max((int(row[:12]) for _, row in cells), default=0)


def _ods_extent(content: bytes) -> tuple[int, int]:
    width = height = x = y = 0
    for tag, attributes in ODS_PART.findall(content):
        repeated = re.search(rb"""number-(?:rows|columns)-repeated=["'](\d{1,15})""", attributes)
        count = int(repeated[1]) if repeated else 1
        if tag == b"table":
            y = 0
        elif tag == b"table-row":
            x, y = 0, y + count
        else:
            x += count
            if b"value" in attributes:
                width, height = max(width, x), max(height, y)
    return width, height
