from email import message_from_string
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QTextBrowser

from explorer.folders import RESOURCES
from ui.shell import licences


def test_about_names_indirect_packages_and_icons_with_their_licences(window):
    window.menus.menus["help"].actions()[-1].trigger()
    page = window.findChildren(QTextBrowser)[-1]
    lines = page.toPlainText().splitlines()
    page.window().close()
    after = {line.split()[0]: below for line, below in pairwise(lines) if line}
    assert "BSD-2-Clause" in after["llvmlite"]
    assert after["Font"] == "CC-BY-4.0"
    assert "GPL" in after["chess"] and "LGPL" in after["shiboken6"]
    assert "pytest" not in after


def test_each_package_has_a_licence_with_a_short_name():
    assert [row for row in licences.package_licences() if not 0 < len(row[1]) < 100] == []
    assert [name for name, licence in licences.package_licences() if "own files" in licence] == []


def test_every_set_of_icons_is_listed_and_has_its_licence_beside_it():
    folders = [each for each in (RESOURCES / "icons").iterdir() if each.is_dir()]
    listed = "".join(licences.ARTWORK).lower().replace(" ", "-")
    assert folders and [each for each in folders if each.name not in listed] == []
    assert all((each / "LICENSE.txt").is_file() for each in folders)


def test_markers_extras_and_cycles_are_followed_as_pip_follows_them(tmp_path, monkeypatch):
    needs = {
        "a": ["b[more]", "c; extra == 'more'", "d; sys_platform == 'none'", "not-installed"],
        "b": ["a", "e; extra == 'more'"],
    }
    for name in "abcde":
        (folder := tmp_path / f"{name}-1.dist-info").mkdir()
        lines = [f"Name: {name}", "Version: 1", "License: MIT"]
        lines += [f"Requires-Dist: {line}" for line in needs.get(name, ())]
        (folder / "METADATA").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(licences, "_our_requirements", lambda: ["a"])
    assert licences.package_licences() == [("a 1", "MIT"), ("b 1", "MIT"), ("e 1", "MIT")]


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ("License: BSD\nLicense-Expression: BSD-2-Clause", "BSD-2-Clause"),
        (f"License: {'Copyright ' * 50}\nClassifier: License :: OSI Approved :: Zlib", "Zlib"),
        ("Classifier: Topic :: Games", "See its own files"),
    ],
)
def test_the_most_exact_field_is_used(fields, name):
    assert licences.licence_of(message_from_string(fields)) == name
