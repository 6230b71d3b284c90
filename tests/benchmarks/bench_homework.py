"""A class of 150, as whole commands."""

import csv
import tempfile
from pathlib import Path

from explorer.homework.folder import read_homework, read_scene
from explorer.homework.variants import KINDS, question_of
from tests.benchmarks.bench_commands import command, environment
from tests.benchmarks.harness import Row, timed

STUDENTS = 150


def measure():
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        env, answers = environment(root), root / "answers.csv"

        def seconds(arguments):
            return timed(lambda: command(f"homework {arguments}", env), 1)[0]

        for file, count in ("one.csv", 1), ("class.csv", STUDENTS):
            rows = (f"{at:05},Student {at}\n" for at in range(count))
            (root / file).write_text("id,name\n" + "".join(rows))
        for kind in KINDS:
            folder = root / kind
            seconds(f"make {root / 'one.csv'} --kind {kind} -o {folder}-compiles")
            made = seconds(f"make {root / 'class.csv'} --kind {kind} --seed 1 -o {folder}")
            yield Row(f"{STUDENTS} sheets with keys: {kind}", made, limit=30)
            with answers.open("w", newline="") as file:
                csv.writer(file).writerows([("id", "answer"), *handed_in(folder)])
            marked = seconds(f"mark {folder} {answers} -o {root / 'marks.csv'}")
            yield Row(f"Marking {STUDENTS} answers, half of them wrong: {kind}", marked, limit=3)


def handed_in(folder):
    for at, student in enumerate(read_homework(folder).students):
        steps = question_of(read_scene(folder, student)).answer.split(", ")
        yield student.id, ", ".join(steps if at % 2 else steps[:4] + steps[6:])
