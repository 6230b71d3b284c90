"""Exercises as a Moodle XML question bank.

Each is a cloze question with a box for each step. Moodle compares a short answer with patterns
whose only wildcard is `*`. That can forgive the notation of one node, but not of a whole list
without also passing wrong lists.
"""

import base64
import html
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from xml.etree import ElementTree

from explorer.games import trees
from explorer.teaching.questions import NOTATIONS, Question, RouteQuestion
from explorer.teaching.tree_questions import TreeQuestion
from explorer.text import Text

Say = Callable[[Text], str]
PICTURE, WIDTH = "figure.png", 640
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F) if chr(code) != "*"}
BRACKETS = ("(", ")"), ("", ""), ("[", "]")


def bank(title: str, questions: Iterable[tuple[Question, bytes]], say: Say) -> bytes:
    """Each question comes with its picture, as PNG. All go in one category, named by the title."""
    quiz = ElementTree.Element("quiz")
    # Moodle reads a lone slash as a subcategory, and takes tags out of a name.
    name = html.escape(" ".join(re.sub(r"[\x00-\x1f]", " ", title).split()), quote=False)
    category = ElementTree.SubElement(quiz, "question", type="category")
    _add(category, "category", f"$course$/top/{name.replace('/', '//')}")
    for count, (question, picture) in enumerate(questions, 1):
        element = ElementTree.SubElement(quiz, "question", type="cloze")
        _add(element, "name", f"{name} {count:03}")
        text = _add(element, "questiontext", "".join(_html(question, say)), format="html")
        file = ElementTree.SubElement(text, "file", name=PICTURE, path="/", encoding="base64")
        file.text = base64.b64encode(picture).decode()
        _add(element, "generalfeedback", _tag("p", question.answer), format="html")
        ElementTree.SubElement(element, "penalty").text = "0.3333333"
    ElementTree.indent(quiz)
    return bytes(ElementTree.tostring(quiz, "UTF-8", xml_declaration=True))


def _add(parent: ElementTree.Element, tag: str, text: str, **more: str) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, more)
    ElementTree.SubElement(element, "text").text = text
    return element


def _tag(tag: str, text: str) -> str:
    return f"<{tag}>{html.escape(text)}</{tag}>"


def _html(question: Question, say: Say) -> Iterator[str]:
    yield _tag("p", task := say(question.task))
    style = f'width="{WIDTH}" style="max-width: 100%; height: auto"'
    yield f'<p><img src="@@PLUGINFILE@@/{PICTURE}" alt="{html.escape(task)}" {style}></p>'
    if question.listing:
        yield _tag("pre", "\n".join("   " * ln.indent + say(ln.text) for ln in question.listing))
    yield f"<ul>{''.join(_tag('li', say(rule)) for rule in question.rules)}</ul>"
    if isinstance(question, RouteQuestion):
        notation = NOTATIONS[question.run.problem.domain]
        yield _tag("p", say(Text("Give the node that each step takes. {how}", how=notation)))
        steps = zip(question.labels, question.move_paths, strict=True)
        boxes = (_box(_spellings(label, path)) for label, path in steps)
        yield f"<ol>{''.join(f'<li>{box}</li>' for box in boxes)}</ol>"
    elif isinstance(question, TreeQuestion):
        yield from _tree_boxes(question, say)


def _tree_boxes(question: TreeQuestion, say: Say) -> Iterator[str]:
    letter = question.game.letter
    if question.prunes:
        # A box for each leaf that is evaluated would tell how many are cut off.
        yield _tag("p", say(Text("Say of each leaf whether it is evaluated or cut off.")))
        choices = html.escape(say(Text("evaluated"))), html.escape(say(Text("cut off")))
        for node in question.leaves:
            signs = ("=", "") if node in question.evaluated else ("", "=")
            listed = "~".join(sign + choice for sign, choice in zip(signs, choices, strict=True))
            yield f"<p>{letter(node)}: {{1:MULTICHOICE:{listed}}}</p>"
    for node, value in question.values.items():
        label = html.escape(say(Text("The value of {node}:", node=letter(node))))
        yield f"<p>{label} {{1:NUMERICAL:={trees.write(value)}:0}}</p>"


def _box(spellings: Iterable[str]) -> str:
    """Capitals do not matter."""
    usual = list(spellings)
    wide = [each.translate(FULL_WIDTH) for each in usual[:2]]
    return f"{{1:SHORTANSWER:{'~'.join(f'={each}' for each in dict.fromkeys(usual + wide))}}}"


def _spellings(label: str, path: str) -> Iterator[str]:
    """The first is the one that Moodle shows. A node may have its f after it."""
    yield label
    if label.isalpha():
        yield from (f"{label}{sign}*" for sign in "( [:=,;.-（")
        yield from (f"({label}{sign}*" for sign in "), ")
    elif label.startswith("("):
        x, y = re.findall(r"\d+", label)
        for (left, right), comma in itertools.product(BRACKETS, (",", ", ", " ", ";", "; ", "，")):
            yield f"{left}{x}{comma}{y}{right}" + "*" * bool(right)
        yield from (f"{x},{y} *", f"{x}, {y} *", f"{x},{y}(*", f"( {x}, {y} )*", f"（{x}，{y}）*")
        yield f"（{x},{y}）*"
    else:
        rows = label.split("/")
        for blank, between in itertools.product("0_x", ("/", "", " ", ",", ", ", " / ", "|", "-")):
            yield between.join(rows).replace("0", blank) + "*"
        for between in " ", ",", ", ":
            cells = between.join("".join(rows))
            yield from (cells, f"[{cells}]", f"({cells})")
            yield from (slash.join(map(between.join, rows)) for slash in ("/", " / "))
        yield from (between.join(path) for between in ("", " ", ",", ", ") if path)
