"""The rows of an experiment or a sweep as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explorer.formats.catalogue import Format
from explorer.text import Text

RESULTS = Format(Text("Table"), (".csv",), "traces.results")


def write(rows: Sequence[NamedTuple]) -> Iterator[bytes]:
    """A header of field names, then a line a row. What is unknown is left empty."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0]._fields)
    writer.writerows([f"{v:.12g}" if isinstance(v, float) else v for v in row] for row in rows)
    yield text.getvalue().encode()
