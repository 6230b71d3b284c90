"""`check` as a whole command, with an empty cache: one file, and a class's folder."""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.bench_commands import ROOT, environment
from tests.benchmarks.harness import Row, timed
from tests.checking.programs import HEAD, RIGHT, WRONG

FILES = 150


def measure():
    programs = [row[1] for row in (*RIGHT.values(), *WRONG.values()) if row[0] == "astar"]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)

        def command(*arguments):
            line = [sys.executable, "run.py", "check", *map(str, arguments), "--as", "astar"]
            env = environment(folder, SEARCH_EXPLORER_CACHE=str(folder / "cache"))
            done = subprocess.run(line, cwd=ROOT, env=env, capture_output=True, check=True)
            return done.stdout.decode()

        for name in "lazy heap", "closed early", "parents in a circle":
            (folder / "one.py").write_text(HEAD + (RIGHT | WRONG)[name][1])
            seconds, _ = timed(lambda: command(folder / "one.py", "--json"), 1)
            yield Row(f"`check` of one file: {name}", seconds, limit=3)
        for number, program in zip(range(FILES), itertools.cycle(programs), strict=False):
            (folder / "class" / str(number)).mkdir(parents=True)
            (folder / "class" / str(number) / "search.py").write_text(HEAD + program)
        seconds, said = timed(lambda: command(folder / "class", "-o", folder / "marks.csv"), 1)
        yield Row(f"`check` of {FILES} files", seconds, limit=120, note=said.splitlines()[0])
