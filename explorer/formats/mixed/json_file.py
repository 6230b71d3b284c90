"""JSON: a document of this program, a node-link graph, or plain dicts and lists."""

import re
from dataclasses import replace

import msgspec

from explorer.formats.documents import document
from explorer.formats.parsing.reading import Source
from explorer.scene import Document, Subject
from explorer.text import Text


def read(source: Source) -> Document | Subject:
    if re.search(r'"(?:format"\s*:\s*"search-explorer|scenes"\s*:\s*\[)', source.text):
        source.kind = Text("Search Explorer document")
        return replace(document.read(source), native=True)
    try:
        data = msgspec.json.decode(source.text)
    except (msgspec.DecodeError, RecursionError):
        data = None  # The reader of literals knows the line.
    from explorer.formats.graphs.structured import node_link
    from explorer.formats.mixed import literal_problem

    if isinstance(data, dict) and node_link.fits(data):
        return node_link.read_data(source, data)
    return literal_problem.read(source)
