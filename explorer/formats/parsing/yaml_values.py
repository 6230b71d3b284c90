"""YAML as plain dicts, lists and strings. No tag is obeyed, and no alias is copied."""

from typing import Any

import yaml

from explorer.errors import InputError
from explorer.formats.parsing.limits import MAX_DEPTH
from explorer.formats.parsing.reading import Source, at_line
from explorer.text import Text


def read_yaml(source: Source) -> Any:
    """The first document. PyYAML's own composer is slow, and crashes on deep nesting."""
    try:
        return _compose(source)
    except yaml.MarkedYAMLError as error:
        cause = Text("This is neither JSON nor YAML: {cause}.", cause=str(error.problem))
        raise at_line(error.problem_mark.line + 1 if error.problem_mark else 1, cause) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError(Text("The file holds a character that YAML does not allow.")) from None


def _compose(source: Source) -> Any:
    whole: list[Any] = []
    nests: list[tuple[Any, list[Any]]] = [(whole, whole)]
    """Each open collection, and its items so far. Those of a mapping are keys and values."""
    anchors: dict[str | None, Any] = {}
    items, due = whole, 0
    for count, event in enumerate(iter(yaml.CBaseLoader(source.text).get_event, None)):
        if type(event) is yaml.ScalarEvent:
            anchors[event.anchor] = value = event.value
            items.append(value)
            continue
        if count > due:
            due = count + 50_000
            source.progress(event.start_mark.index / (len(source.text) or 1))
        if isinstance(event, yaml.CollectionStartEvent):
            made: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            anchors[event.anchor] = made
            nests[-1][1].append(made)
            nests.append((made, made if isinstance(made, list) else []))
            if len(nests) > MAX_DEPTH:
                raise at_line(event.start_mark.line + 1, Text("The file is nested too deeply."))
        elif isinstance(event, yaml.CollectionEndEvent):
            made, items = nests.pop()
            if isinstance(made, dict):
                pairs = zip(items[::2], items[1::2], strict=True)
                made.update(pair for pair in pairs if isinstance(pair[0], str))
        elif isinstance(event, yaml.AliasEvent):
            nests[-1][1].append(anchors.get(event.anchor))
        elif isinstance(event, yaml.DocumentEndEvent):
            break
        items = nests[-1][1]
    return whole[0] if whole else None
