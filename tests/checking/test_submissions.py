import zipfile

from explorer.checking.submissions import find_submissions, read_file

SEARCH = "import util\ndef aStarSearch(problem): pass\n"


def found(folder, files, function=None):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return {
        each.id: (each.main and each.main.as_posix(), sorted(n.as_posix() for n in each.files))
        for each in find_submissions(folder, "astar", function)
    }


def test_a_loose_helper_is_shared_and_is_no_student(tmp_path):
    files = {"ana.py": SEARCH, "bo.py": "import ana", "util.py": "", "cy/p1/search.py": SEARCH}
    assert found(tmp_path, files) == {
        "ana.py": ("ana.py", ["ana.py", "util.py"]),
        "bo.py": ("bo.py", ["bo.py", "util.py"]),
        "cy": ("p1/search.py", ["p1/search.py", "p1/util.py"]),
    }


def test_the_file_with_the_search_is_found_among_a_students_files(tmp_path):
    files = {
        "Ana_1_assignsubmission_file_/agents.py": "def helper(x): pass",
        "Ana_1_assignsubmission_file_/mine.py": "def a_star(problem:",
        "Ana_1_assignsubmission_file_/._mine.py": SEARCH,
        "__MACOSX/search.py": SEARCH,
        "bo/report.pdf": "",
        "cy.zip": "",
    }
    assert found(tmp_path, files) == {
        "Ana_1_assignsubmission_file_": ("mine.py", ["agents.py", "mine.py"]),
        "bo": (None, []),
        "cy.zip": (None, []),
    }
    assert found(tmp_path, {}, "helper")["Ana_1_assignsubmission_file_"][0] == "agents.py"


def test_files_with_the_student_before_their_names_are_put_together(tmp_path):
    names = (
        "lima_LATE_12_901_search-1.py",
        "lima_LATE_12_902_util.py",
        "HW1_wu_attempt_2026-03-01-10-00-00_search.py",
    )
    assert found(tmp_path, {name: "" if "util" in name else SEARCH for name in names}) == {
        "lima_LATE_12": ("search.py", ["search.py", "util.py"]),
        "HW1_wu": ("search.py", ["search.py"]),
    }


def test_a_zip_file_is_read_as_a_folder(tmp_path):
    (tmp_path / "bo").mkdir()
    for name in "ana.zip", "bo/project.ZIP", "lima_12_901_p1.zip":
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("p1/search.py", SEARCH)
            for other in "p1\\util.py", "../a.py", "/b.py", "C:c.py", "__MACOSX/d.py", "e.txt":
                archive.writestr(other, "")
    inside = "p1/search.py", ["p1/search.py", "p1/util.py"]
    assert found(tmp_path, {}) == {"ana.zip": inside, "bo": inside, "lima_12": inside}
    ana = find_submissions(tmp_path, "astar")[0]
    assert read_file(ana.files[ana.main]).decode() == SEARCH
