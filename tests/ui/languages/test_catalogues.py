import ast
import re

import pytest
from PySide6.QtCore import QTranslator

from explorer.formats.lessons import shipped_strings
from explorer.games.catalogue import find_game
from explorer.text import Text
from ui.languages.catalogue import Translation, fault, read_catalogue, write_catalogue
from ui.languages.current import nearest, set_language
from ui.languages.sources import marked, source_strings, templates_in
from ui.languages.table import TRANSLATED, catalogue_path, compiled_path
from ui.languages.update import update
from ui.text import CONTEXT, grouped, say, tr

ADVICE = "Run `python -m ui.languages.update`; see docs/languages.md."
each_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(scope="module")
def sources():
    return source_strings()


def compiled(path):
    translator = QTranslator()
    assert translator.load(str(path))
    return lambda source: translator.translate(CONTEXT, source)


def test_every_template_is_a_literal():
    others = [
        f"{path}:{template.lineno}"
        for path, template in marked()
        if not (isinstance(template, ast.Constant) and isinstance(template.value, str))
    ]
    assert others == []


def test_templates_are_found_however_they_are_called():
    code = 'tr("a", x=Text("b" "c")); text.tr(f"{d}"); other("e")'
    assert sorted(map(ast.unparse, templates_in(code))) == ["'a'", "'bc'", "f'{d}'"]


@each_language
def test_every_string_is_translated_with_its_placeholders(code, sources):
    entries = read_catalogue(catalogue_path(code))
    faults = {s: why for s in sources if (why := fault(s, entries.get(s, Translation())))}
    assert faults == {}, ADVICE
    assert entries.keys() - set(sources) == set(), ADVICE


@each_language
def test_the_compiled_catalogue_is_fresh(code):
    look_up, entries = compiled(compiled_path(code)), read_catalogue(catalogue_path(code))
    assert [s for s, entry in entries.items() if look_up(s) != entry.translation] == [], ADVICE


@each_language
def test_a_lesson_keeps_its_figures(code):
    def figures(text, marks):
        plain = re.sub(rf"(?<=\d){marks[0]}(?=\d{{3}})", "", text)
        found = re.findall(rf"[0-9]+(?:[{marks[1]}][0-9]+)?", plain)
        return sorted(figure.replace(marks[1], ".") for figure in found)

    entries = read_catalogue(catalogue_path(code))
    notes = {note: entries[note].translation for note in shipped_strings()}
    own = entries["1,000.5"].translation[1::4]
    assert [note for note in notes if figures(note, ",.") != figures(notes[note], own)] == []


def test_portuguese_never_groups_digits_with_a_comma():
    entries = read_catalogue(catalogue_path("pt_BR"))
    grouping = re.compile(r"\d,\d{3}(?![\d.])")
    assert [text for text, _ in entries.values() if grouping.search(text)] == []


def test_an_update_keeps_adds_drops_and_holds_back_what_would_raise(tmp_path):
    path = tmp_path / "pt_BR.ts"
    old = {"<a>\n{n:,}": "<b>\n{n:,}", "Gone": "Foi", "{n} left": "{m}", "{x}": "{x"}
    entries = {source: Translation(text, True) for source, text in old.items()}
    write_catalogue(path, entries | {"Draft": Translation("Rascunho")})
    left = update(path, ["<a>\n{n:,}", "Draft", "New", "{n} left", "{x}"])
    assert [line.split(": ")[1] for line in left] == [
        "unfinished",
        "missing",
        "other placeholders",
        "other placeholders",
    ]
    assert "Gone" not in read_catalogue(path)
    look_up = compiled(path.with_suffix(".qm"))
    assert [source for source in [*old, "Draft"] if look_up(source)] == ["<a>\n{n:,}"]


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        *((tag, "pt_BR") for tag in ("pt", "pt-PT", "pt-BR", "de pt")),
        *((tag, "zh_TW") for tag in ("zh-Hant", "zh-TW", "zh-HK", "zh-Hant-MO")),
        *((tag, "en") for tag in ("zh-CN", "zh-Hans", "fr", "C", "en-US pt-BR", "")),
    ],
)
def test_the_system_language_is_followed(tags, code):
    assert nearest(tags.split()) == code


@pytest.mark.parametrize(
    ("code", "count"), [("en", "1,234,567"), ("pt_BR", "1\xa0234\xa0567"), ("zh_TW", "1,234,567")]
)
def test_counts_are_grouped_as_the_language_does_and_names_are_left_alone(code, count):
    set_language(code)
    assert grouped(1234567) == count
    assert grouped(1234567.25, 1) == count + (",2" if code == "pt_BR" else ".2")
    inner = Text("{count:,}", count=1234567)
    assert tr("{name} {inner}", name="1,000 Goal", inner=inner) == f"1,000 Goal {count}"


def test_portuguese_has_its_own_decimals_articles_and_chess_pieces():
    chess = find_game("chess")
    move = chess.parse_move(chess.start(), "♘f3")
    set_language("pt_BR")
    assert tr("{side} played {move}.", side=chess.sides[0], move=move.name) == (
        "Jogada das Brancas: ♘f3."
    )
    assert tr("{side} is to move.", side=find_game("tictactoe").sides[0]) == "Vez de X."
    assert (say(chess.sides[1]), move.name) == ("Pretas", "Nf3")
    assert tr("{name} {cost}", name="Nf3 a|b 1.5", cost=1234.5) == "Nf3 a|b 1.5 1234,5"


def test_a_second_form_is_used_where_a_value_has_one_and_never_raises():
    words = {"For {side}": "Vez {side:of}", "White": "Brancas|das Brancas", "1,000.5": "1 000,5"}
    said = [Text("For {side}", side=side).render(words.get) for side in (Text("White"), "X", 2)]
    assert said == ["Vez das Brancas", "Vez X", "Vez 2"]
