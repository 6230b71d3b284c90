"""JSON: a document of this program, a node-link graph, or plain dicts and lists."""

import re
from dataclasses import replace

import msgspec

from explorer.formats.documents import document
from explorer.formats.parsing.reading import Source
from explorer.scene import Document, Subject
from explorer.text import Text

BRACKETED_ROW = re.compile(r"[\[{]{1,2}[\d., \t-]++[\]}][\]},;]*|[\[{]|[\]}];?")
"""A row of numbers as NumPy prints it, or as C and Java write it."""


def read(source: Source) -> Document | Subject:
    if re.search(r'"(?:format"\s*:\s*"search-explorer|scenes"\s*:\s*\[)', source.text):
        source.kind = Text("Search Explorer document")
        return replace(document.read(source), native=True)
    try:
        data = msgspec.json.decode(source.text)
    except (msgspec.DecodeError, RecursionError):
        data = None  # The reader of literals knows the line.
    from explorer.formats.graphs.structured import node_link
    from explorer.formats.mixed import literal_problem, plain

    if isinstance(data, dict) and node_link.fits(data):
        return node_link.read_data(source, data)
    if data is None and all(BRACKETED_ROW.fullmatch(line) for _, line in source.lines()):
        return plain.read(source.with_text(re.sub(r"[\[{]|[\]}][,;]?", "", source.text)))
    return literal_problem.read(source)
