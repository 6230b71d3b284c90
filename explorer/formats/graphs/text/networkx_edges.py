"""Edge lists as NetworkX writes them by default: `S A {'weight': 2}`."""

import functools
import re

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.listing import ListedEdge, Listing, to_graph
from explorer.formats.parsing.lines import check_titles
from explorer.formats.parsing.literal import attributes, parse_value
from explorer.formats.parsing.reading import Line, LineError, Source, at_line
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

NAME = r"""("[^"]*"|\([^()]*\)|[^\s,;{}]+)"""
SPACED = re.compile(rf"""{NAME}[\s,;]+{NAME}[\s,;]+"?(\{{.*\}})"?""")
PARTED = re.compile(r"""([^,;\t{}]+)[,;\t]([^,;\t{}]+)[,;\t]"?(\{.*\})"?""")
NOT_AN_EDGE = Text(
    "This is not two nodes and their attributes. Put a name with spaces between quotation marks."
)


def fit(rows: Rows) -> Fit:
    braced = sum(bool(re.match(r"""[^{:=]*[\s,;]"?\{.*\}"?\s*$""", line)) for _, line in rows.lines)
    return Fit.CERTAIN if braced and 2 * braced >= len(rows.lines) else Fit.NO


def read(source: Source) -> Graph:
    listing, titles = Listing(quoted=True), list[Line]()
    read_attributes = functools.cache(lambda text: attributes(parse_value(text)))
    for number, line in Rows(source).every_line():
        if found := SPACED.fullmatch(line) or PARTED.fullmatch(line):
            try:
                cost = read_attributes(found[3])
            except LineError as error:
                raise at_line(number, error.cause) from None
            listing.add(ListedEdge(number, found[1].strip('"'), found[2].strip('"'), cost, None))
        elif listing.edges or re.search("[{}]", line):
            raise at_line(number, NOT_AN_EDGE)
        else:
            titles.append((number, line))
    check_titles(source, titles, listing.nodes, NOT_AN_EDGE)
    return to_graph(source, listing)
