"""A node's name, and its h: an attribute or, in the drawings of many courses, part of its label."""

import re

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.errors import InputError
from explorer.formats.graphs.costs import QUANTITY
from explorer.formats.parsing.numbers import column_text, read_column, to_number
from explorer.formats.parsing.reading import Attributes, Source, excerpt
from explorer.text import Text

H_NAMES = "h", "heuristic", "h_value", "hvalue", "h(n)", "estimate", "heuristica", "heurística"
VALUE = r"[ \t]*(?P<value>[^\s,;()\[\]|]*(?:[, ]\d[\w.]*)*(?: [a-z]+(?=$|[)\]]))?)"
STATED_H = re.compile(
    r"(?<![^\W_])(?:h|(?<!\A)H|(?i:heuristic))"
    r"(?:[ \t]?\((?P<of>[^()\n]{1,99})\)[ \t]*[=:]|[ \t]*=|(?<!\Ah)[ \t]*:)" + VALUE,
    re.MULTILINE,
)
"""“h=4”, “h(S) = 4” or “h: 4”."""
OTHER_VALUE = re.compile(r"(?<![^\W_])[fg](?:\([^()\n]{1,99}\))?[ \t]*=" + VALUE, re.MULTILINE)
"""The f and g of a worked answer, which are no part of a name."""
EMPTY_BRACKETS = re.compile(r"\([\s,;|/]*+\)|\[[\s,;|/]*+\]")
BARE_H = re.compile(r"(?:\(([^()]*)\)|\[([^\[\]]*)\]|[\n:|]([^\n:|()\[\]]*))\Z")
"""The end of “S (4)”, “S [4]”, “S: 4”, or a last line."""
LONGEST = 1000
"""A longer label is a paragraph, and is not searched."""


def read_labels(source: Source, nodes: dict[str, Attributes]) -> list[str]:
    """The names of the nodes. An h that a label holds becomes the node's attribute."""
    labels = {key: node.get("label") or node.get("name", "") for key, node in nodes.items()}
    # Files that this program writes give roles, and their ids are names whatever they hold.
    plain_ids = any("role" in node for node in nodes.values())
    texts = {
        key: "\n".join(filter(None, (label or ("" if plain_ids else key), node.get("xlabel"))))
        for (key, node), label in zip(nodes.items(), labels.values(), strict=True)
    }
    texts = {key: text.strip() for key, text in texts.items() if len(text) < LONGEST}
    found = _stated(texts)
    if not any(map(written_h, nodes.values())):
        found = _bare(texts, found) | found
    for key, (name, h) in found.items():
        if (other := written_h(nodes[key])) and to_number(other) != to_number(h) and other != h:
            raise InputError(Text("{node} has two values of h.", node=excerpt(name or key)))
        labels[key], nodes[key]["heuristic"] = name, h
    if found:
        source.notes.append(Text("h from the labels"))
    names = [" ".join(label.split()) or key for key, label in labels.items()]
    if len(set(names)) == len(names):
        return names
    source.notes.append(Text("nodes named by their ids, since labels repeat"))
    return list(nodes)


def written_h(node: Attributes) -> str:
    if "w" in node and "h" in node:  # Width and height.
        return node.get("heuristic", "")
    return next(filter(None, map(node.get, H_NAMES)), "")


def read_h_attributes(
    source: Source, nodes: dict[str, Attributes], cost: str
) -> tuple[Floats | None, tuple[int, ...]]:
    """The table, in which h may have the unit of the `cost`.

    Where some nodes have no h, and so get 0, also the nodes whose 0 is written.
    """
    written = list(map(written_h, nodes.values()))
    if not any(written):
        return None, ()
    unit = (quantity["after"] or "").strip() if (quantity := QUANTITY.fullmatch(cost)) else ""
    cells = [h.removesuffix(unit).strip().replace("∞", "inf") if h else "0" for h in written]
    table = read_column(source, [column_text(cells)])
    for node in np.flatnonzero(np.isnan(table))[:1].tolist():
        name, h = excerpt(list(nodes)[node]), excerpt(written[node])
        raise InputError(Text("The h of {node}, “{h}”, is not a number.", node=name, h=h))
    if all(written):
        return table, ()
    source.notes.append(Text("h is 0 where a node has none"))
    return table, tuple(node for node in np.flatnonzero(table == 0).tolist() if written[node])


def _stated(texts: dict[str, str]) -> dict[str, tuple[str, str]]:
    """The name and h of each node whose text calls a value h."""
    found = {}
    for key, text in texts.items():
        if stated := list(STATED_H.finditer(text)):
            rest = EMPTY_BRACKETS.sub("", OTHER_VALUE.sub("", STATED_H.sub("", text)))
            name, subject = rest.strip(" \t\n,;:|/-–"), stated[0]["of"] or ""
            h = "; ".join(dict.fromkeys(each["value"] or each[0] for each in stated))
            found[key] = name or ("" if subject in ("n", "x") else subject), h
    return found


def _bare(texts: dict[str, str], stated: dict[str, tuple[str, str]]) -> dict[str, tuple[str, str]]:
    """The same for “S (4)”, where the graph as a whole shows that the numbers are h."""
    found = {}
    for key, text in texts.items():
        if key not in stated and (end := BARE_H.search(text)):
            name = text[: end.start()].strip()
            if re.search("[:=]", name) or ("\n" in name and end[0][0] == ":"):
                continue  # A list of other values.
            if any(map(str.isalpha, name)) or name == key:
                found[key] = name, end[end.lastindex or 0].strip().strip("()[]")
    numbers = [h for _, h in found.values() if to_number(h.replace("∞", "inf")) >= 0]
    if stated:  # Beside “h=4”, a last line with a digit is an h that is badly written.
        return {key: pair for key, pair in found.items() if re.search(r"\d", pair[1])}
    names = {name for name, _ in found.values()}
    if 2 * len(numbers) < len(texts) or len(names) < len(found):
        return {}
    if all("," in h for h in numbers):  # Coordinates.
        return {}
    # Without a goal at 0 they may be any numbers, as in “Paris (75)”.
    has_goal = 0 in map(to_number, numbers) or any(
        name.casefold() in ("g", "goal") for name in (*names, *texts.values())
    )
    return found if has_goal or names == found.keys() else {}
