"""`homework`: make a class's sheets and keys, mark its answers, or write a Moodle bank."""

from pathlib import Path
from typing import Annotated

import typer

from explorer.api import SEARCH_OPTIONS
from explorer.homework.variants import GRID_OPTIONS, KINDS, TREE_ALGORITHMS, algorithms_for
from explorer.text import Text
from ui.cli.options import OPTIONS, Options, with_options
from ui.cli.streams import progress_bar
from ui.homework import make_homework, mark_homework, moodle_bank
from ui.languages.table import LANGUAGES

homework = typer.Typer(help="Make and mark a different exercise for each student of a class.")

Folder = Annotated[Path, typer.Argument(metavar="FOLDER", help="What `homework make` made.")]
TABLE = {
    "id_column": (str, "The title of the column of ids, if the usual one is not wanted."),
    **{name: OPTIONS[name] for name in ("sheet", "encoding")},
}
MAKE = {
    "kind": (str, ", ".join(KINDS) + "."),
    "title": (str, "The heading of each sheet."),
    "language": (str, ", ".join(LANGUAGES) + "."),
    "steps": (int, "How many steps each exercise takes, from 5 to 16."),
    **{name: OPTIONS[name] for name in OPTIONS if name in SEARCH_OPTIONS + GRID_OPTIONS},
    "algorithm": (
        str,
        f"{', '.join(algorithms_for('graph'))}. For a tree: {', '.join(TREE_ALGORITHMS)}.",
    ),
    "heuristic": (str, "For a grid or a puzzle, one that can be worked out by hand."),
    "root": (str, "Who is at a tree's root: max or min."),
    "cut": (str, "Whether α = β cuts: equal or strict."),
    "seed": (int, "Makes the same set again. By default it is random, and nobody can guess it."),
    **TABLE,
}
del MAKE["max_nodes"], MAKE["restarts"]
MARK = {
    "keep": (str, "Which of a student's several answers counts: last, first or best."),
    "language": (str, "Of the comments. By default, that of the sheets."),
    "answer_column": (str, "The title of the column of answers."),
    **TABLE,
}


@homework.command()
@with_options(MAKE)
def make(
    roster: Annotated[
        Path, typer.Argument(metavar="ROSTER", help="A table with the columns id and name.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to fill.")],
    options: Options,
    add: Annotated[bool, typer.Option("--add", help="Add late students to its set.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace its set.")] = False,
) -> None:
    """Make a sheet and a key for each student of a class list."""
    with progress_bar(Text("Making homework")) as progress:
        made = make_homework(roster, output, add=add, replace=replace, progress=progress, **options)
    print(made.summary)
    print(
        f"Hand out only the files in {output / 'sheets'}. The rest of {output} gives the answers."
    )
    for student in made.added:
        if student.file != student.id:
            print(f"The files of “{student.id}” are named “{student.file}”.")


@homework.command()
@with_options(MARK)
def mark(
    folder: Folder,
    answers: Annotated[
        Path, typer.Argument(metavar="ANSWERS", help="A table with the columns id and answer.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The marks, as FILE.csv.")],
    options: Options,
) -> None:
    """Mark a table of answers, with a point for each step before the first wrong one."""
    with progress_bar(Text("Marking")) as progress:
        marks = mark_homework(folder, answers, output, progress=progress, **options)
    print(*marks.report(), sep="\n")


@homework.command()
def moodle(
    folder: Folder,
    output: Annotated[Path, typer.Option("--output", "-o", help="The bank, as FILE.xml.")],
) -> None:
    """Write a set's exercises as a Moodle question bank that marks itself."""
    with progress_bar(Text("Drawing")) as progress:
        count = moodle_bank(folder, output, progress=progress)
    print(f"Questions: {count}. Import {output} into Moodle as “Moodle XML format”.")
