from PySide6.QtWidgets import QLabel, QPlainTextEdit

from explorer.homework.folder import read_homework, read_scene
from ui.features.homework import commands
from ui.features.homework.forms import ON_SHOW, MakeForm, MarkForm
from ui.shell.window import Window


def test_homework_is_made_as_the_search_on_show_and_marked(qtbot, tmp_path, monkeypatch):
    (tmp_path / "class.csv").write_text("id,name\na,Ana\nb,Bo\n")
    (tmp_path / "answers.csv").write_text("id,answer\na,S\n<b>,S\n")
    monkeypatch.setattr(commands, "file_to_save", lambda *_: (tmp_path / "marks.csv", None))
    qtbot.addWidget(window := Window())
    window.close_guards.clear()
    window.workspace.session.change(ties="lifo")
    window.homework_menu.commands["make"].trigger()
    form = window.findChild(MakeForm)
    assert not form.go.isEnabled()
    form.roster.setText(str(tmp_path / "class.csv"))
    form.folder.setText(str(tmp_path / "set"))
    form.course.choose(ON_SHOW)
    form.go.click()
    homework = read_homework(tmp_path / "set")
    scene = read_scene(tmp_path / "set", homework.students[1])
    assert (scene.subject.domain, scene.searches[0].ties) == ("grid", "lifo")

    window.homework_menu.commands["mark"].trigger()
    form = window.findChild(MarkForm)
    form.answers.setText(str(tmp_path / "answers.csv"))
    form.go.click()
    assert "\na,1," in (tmp_path / "marks.csv").read_text("utf-8-sig")
    assert any("Marked: 1 of 2" in label.text() for label in window.findChildren(QLabel))
    assert any("“<b>”" in box.toPlainText() for box in window.findChildren(QPlainTextEdit))
