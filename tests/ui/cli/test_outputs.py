import pytest

from ui.cli.main import main


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("render roads.csv -o in/../roads.csv", "is the input"),
        ("walk maze.json -o maze.json", "is the input"),
        ("check in --as astar -o roads.csv", "earlier marks"),
    ],
)
def test_an_output_never_replaces_what_the_user_wrote(
    tmp_path, monkeypatch, capsys, command, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    files = {"roads.csv": "from,to,cost\nS,G,1\n", "maze.json": '["S.", ".G"]', "in/a.py": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err
    assert {name: (tmp_path / name).read_text() for name in files} == files
