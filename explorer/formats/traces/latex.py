"""A table as a whole LaTeX document, which loads just the fonts that its text needs."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

SIGNS = {
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "-": "-{}",  # Two would be joined into a dash.
    # At the start of a row, these would be read as an argument of the row before's \\.
    "[": "{[}",
    "*": "{*}",
    "∞": r"$\infty$",
    "−": "$-$",
    "√": r"$\surd$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "≠": r"$\neq$",
    "′": "$'$",
    **{chr(ord("₀") + digit): rf"\textsubscript{{{digit}}}" for digit in range(10)},
}
ESCAPES = str.maketrans(SIGNS)
SYMBOLS = {"α": r"$\alpha$", "β": r"$\beta$"}
"""Alone they are mathematics, and need no Greek font."""
LATIN = re.compile(r"(?![ĦħĸĿŀŉŦŧſ])[ -~\xa0-ſȘ-ț–—‘’“”„•…€←→↑↓]")
"""What every engine can set in its usual font."""


class Script(NamedTuple):
    command: str
    letters: str
    """A pattern."""
    fonts: tuple[str, ...]
    """For XeLaTeX and LuaLaTeX, which take the first that is installed."""
    old: tuple[str, str] | None = None
    """For pdfLaTeX, if it can: a line of the preamble, and how the text #1 is then set."""
    shaping: str = ""
    """OpenType's name, for a script whose letters change with their neighbours."""
    right_to_left: bool = False


def _encoding(name: str) -> tuple[str, str]:
    return rf"\usepackage[{name},T1]{{fontenc}}", rf"\fontencoding{{{name}}}\selectfont#1"


def _cjk(font: str) -> tuple[str, str]:
    return r"\usepackage{CJKutf8}", rf"\begin{{CJK}}{{UTF8}}{{{font}}}#1\end{{CJK}}"


# TeX's own fonts are named by file. The others come with Linux, macOS and Windows.
WIDE = "FreeSerif.otf", "FreeSerif", "Arial Unicode MS"
NOTO = "Noto Serif CJK TC", "Noto Sans CJK TC"
TRADITIONAL = *NOTO, "Songti TC", "Microsoft JhengHei", "bsmi00lp.ttf"
SIMPLIFIED = *NOTO, "Songti SC", "Microsoft YaHei", "gbsn00lp.ttf"
JAPANESE = *NOTO, "Hiragino Mincho ProN", "Yu Gothic", "ipaexm.ttf"
KOREAN = *NOTO, "AppleMyungjo", "Malgun Gothic", "UnBatang.ttf"
HAN = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
CHINESE = Script("inchinese", HAN, TRADITIONAL, _cjk("bsmi"))
# Each of pdfLaTeX's East Asian fonts has the letters of one national standard.
NATIONAL = {
    "big5": CHINESE,
    "gb2312": Script("insimplified", HAN, SIMPLIFIED, _cjk("gbsn")),
    "shift-jis": Script("injapanese", HAN, JAPANESE, _cjk("min")),
}
SCRIPTS = (
    Script("ingreek", "[Ά-ώ]", WIDE, (r"\usepackage{textalpha}", "#1")),
    Script("incyrillic", "[Ѐ-џҐґ]", WIDE, _encoding("T2A")),
    Script("invietnamese", "[ƠơƯưẠ-ỹ]", WIDE, _encoding("T5")),
    Script("inkorean", "[가-힣]", KOREAN, _cjk("mj")),
    Script("inhan", HAN, TRADITIONAL),
    Script("inhebrew", "[\u0590-\u05ff]", WIDE, None, "Hebrew", True),
    Script("inarabic", "[\u0600-\u065f\u066e-\u06ef\u200c]", WIDE, None, "Arabic", True),
    Script("indevanagari", "[\u0900-\u097f]", WIDE, None, "Devanagari"),
    Script("inbengali", "[\u0980-\u09ff]", WIDE, None, "Bengali"),
    Script("intamil", "[\u0b80-\u0bff]", WIDE, None, "Tamil"),
    Script("inthai", "[\u0e00-\u0e7f]", WIDE, None, "Thai"),
    Script("inother", "(?s:.)", WIDE),
)

HEAD = r"""\documentclass{article}
\usepackage{iftex}
\iftutex\usepackage{fontspec}\else\usepackage[T1]{fontenc}\fi
\usepackage[margin=2cm]{geometry}
\usepackage{array,longtable}
\tracinglostchars=3 % A letter that its font lacks is an error, and not a gap.
"""
FONT_TOOLS = r"""\ifluatex
  \defaultfontfeatures{Renderer=HarfBuzz}
  \newcommand\righttoleft[1]{{\textdir TRT #1}}
\else\ifxetex
  \TeXXeTstate=1
  \newcommand\righttoleft[1]{\beginR#1\endR}
\fi\fi
\newcommand\tryfont[3]{\ifdefined#1\else\IfFontExistsTF{#3}{\newfontfamily#1{#3}[#2]}{}\fi}
\newcommand\needfont[2]{\ifdefined#1\else\errmessage{Please install the font #2}\fi}
"""


def document(rows: Iterable[Sequence[str]], columns: str) -> Iterator[str]:
    """The first row is the headings. `columns` is a longtable's, such as `rl`."""
    used: dict[Script, None] = {}
    headings, *body = (" & ".join(escape(cell, used) for cell in row) + " \\\\\n" for row in rows)
    yield from engine_line(used)
    yield HEAD
    yield from font_setup(used)
    yield f"\\begin{{document}}\n\\begin{{longtable}}{{{columns}}}\n{headings}\\hline\n\\endhead\n"
    yield from body
    yield "\\end{longtable}\n\\end{document}\n"


def engine_line(used: Iterable[Script]) -> Iterator[str]:
    """Tells an editor to use XeLaTeX, if pdfLaTeX cannot set these scripts."""
    if not all(script.old for script in used):
        yield "% !TeX program = xelatex\n"


def font_setup(used: Collection[Script]) -> Iterator[str]:
    """The lines of a preamble that define the scripts' commands."""
    if used:
        yield FONT_TOOLS
        yield "\\iftutex\n"
        yield from (line + "\n" for script in used for line in _unicode_setup(script))
        yield "\\else\n"
        yield from dict.fromkeys(line + "\n" for script in used for line in _old_setup(script))
        yield "\\fi\n"


def escape(text: str, used: dict[Script, None]) -> str:
    """Text that LaTeX sets as it is written. Its scripts are added to `used`."""
    text = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text)
    if text.isascii():
        return text.translate(ESCAPES)
    if text in SYMBOLS:
        return SYMBOLS[text]
    text, parts = unicodedata.normalize("NFC", text), []
    for script, places in groupby(range(len(text)), lambda place: _script_at(text, place)):
        run = "".join(text[place] for place in places).translate(ESCAPES)
        if script:
            used[script] = None
        parts.append(f"\\{script.command}{{{run}}}" if script else run)
    return "".join(parts)


def _script_at(text: str, place: int) -> Script | None:
    """Words that run from right to left stay together, or they would come in the wrong order."""
    if text[place] == " " and 0 < place < len(text) - 1:
        before, after = _script_of(text[place - 1]), _script_of(text[place + 1])
        return before if before and before == after and before.right_to_left else None
    return _script_of(text[place])


@cache
def _script_of(letter: str) -> Script | None:
    if letter in SIGNS or LATIN.match(letter):
        return None
    if re.match(HAN, letter):
        kana = "\u3040" <= letter <= "\u30ff"  # Big5 has places for them, but its font does not.
        for standard in ("shift-jis",) if kana else NATIONAL:
            if len(letter.encode(standard, "ignore")) == 2:
                return NATIONAL[standard]
    return next(script for script in SCRIPTS if re.match(script.letters, letter))


def _unicode_setup(script: Script) -> Iterator[str]:
    font, features = f"\\{script.command}font", script.shaping and f"Script={script.shaping}"
    for name in script.fonts:
        yield rf"  \tryfont{font}{{{features}}}{{{name}}}"
    yield rf"  \needfont{font}{{{script.fonts[0]}}}"
    text = r"\righttoleft{#1}" if script.right_to_left else "#1"
    yield rf"  \newcommand\{script.command}[1]{{{{\leavevmode{font} {text}}}}}"


def _old_setup(script: Script) -> Iterator[str]:
    refusal = r"\errmessage{Some of these letters need XeLaTeX or LuaLaTeX}", "[?]"
    preamble, text = script.old or refusal
    yield f"  {preamble}"
    yield rf"  \newcommand\{script.command}[1]{{{{\leavevmode{text}}}}}"
