import shutil
import subprocess

import pytest

from explorer.formats.traces.latex import document


def tex(*cells):
    return "".join(document([[cell] for cell in cells], "l"))


@pytest.mark.parametrize(
    ("cell", "row"),
    [
        ("Nó, Timișoara", "Nó, Timișoara"),
        ("No\u0301", "Nó"),
        ("[S₁] ≤ 5%", r"{[}S\textsubscript{1}] $\leq$ 5\%"),
        ("步驟 1", r"\inchinese{步驟} 1"),
        ("广东", r"\insimplified{广东}"),
        ("東タ", r"\inchinese{東}\injapanese{タ}"),
        ("Ufa_Уфа", r"Ufa\_\incyrillic{Уфа}"),
        ("תל אביב (f=1)", r"\inhebrew{תל אביב} (f=1)"),
    ],
)
def test_each_script_is_set_in_a_font_that_has_it(cell, row):
    assert f"\n{row} \\\\\n" in tex("Step", cell)


def test_only_what_is_needed_is_loaded():
    assert "tryfont" not in tex("Nó") and "CJK" not in tex("Уфа")
    assert "xelatex" in tex("นคร") and "xelatex" not in tex("步驟")


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("próximo", ["ec-lmr10.tfm"]),
        ("取出的節點", ["c70bsmi.fd", "bsmi00lp.ttf"]),
        ("Москва", ["t2aenc.def", "sfrm1000.pfb", "FreeSerif.otf"]),
    ],
)
def test_it_compiles_with_its_letters(tmp_path, engine, text, needs):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True)

    tools = all(map(shutil.which, (engine, "kpsewhich", "pdftotext")))
    if not tools or run("kpsewhich", "geometry.sty", "fontspec.sty", *needs).returncode:
        pytest.skip("TeX or one of its fonts is not installed")
    (tmp_path / "a.tex").write_text(tex(text, "[x]"), "utf-8")
    assert run(engine, "-interaction=nonstopmode", "a.tex").returncode == 0
    assert text in run("pdftotext", "a.pdf", "-").stdout.decode()
