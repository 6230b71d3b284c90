"""Checks a file in a process of its own, under limits of time and memory. It is no sandbox."""

import contextlib
import os
import sys
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil

from explorer.checking.cases import Case
from explorer.checking.report import (
    Report,
    Task,
    TreeReport,
    examine,
    examine_on_trees,
    game_search,
)
from explorer.checking.trials import Runner, Trial
from explorer.child_process import INTERVAL, ChildDied, ChildProcess, Parent
from explorer.domains.python.modules import library_path
from explorer.domains.python.watch.answers import Answer, Fault
from explorer.games.trees import Tree
from explorer.progress import Progress, unwatched
from explorer.text import Text

PATIENCE = 6
"""On a busy computer, a file may take so many times its limit by the clock."""


class Limits(NamedTuple):
    seconds: float = 10
    """Of the processor's time for the whole file, and of waiting on any one problem."""
    megabytes: int = 1000


class _Stopped(Exception):
    """Its one argument is a Fault."""


def check_file(
    path: Path,
    function: str | None,
    task: Task,
    limits: Limits = Limits(),  # noqa: B008
    progress: Progress = unwatched,
) -> Report:
    """Raises InputError if the file cannot be loaded, or has no such function."""
    # Sets of strings then come out in the same order in every child.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    with ChildProcess() as child:
        guard = _Guard(psutil.Process(child.pid), limits, progress)
        try:
            arguments = path.absolute(), function, task, library_path()
            report: Report = child.call(_work, *arguments, progress=guard, notice=guard.notice)
        except _Stopped as stop:
            fault = stop.args[0]
        except ChildDied as death:
            text = Text(
                "{file} crashed Python, or made it quit (exit code {code}).",
                file=path.name,
                code=death.exit_code,
            )
            fault = Fault("crash", text)
        except RuntimeError as error:
            # The code may have changed the modules that the check itself relies on.
            cause = str(error).splitlines()[-1]
            fault = Fault("crash", Text("The check could not finish: {cause}", cause=cause))
        else:
            return report
        finally:
            guard.end_descendants()
    facts = task.algorithm, function or "", task.problems, 0, (), fault.kind, None, fault.text
    if task.on_trees:
        return TreeReport(*facts, tree=guard.tree)
    return Report(*facts, Trial(guard.case, Answer(fault=fault)) if guard.case else None)


class _Guard:
    """The Progress of a child, which stops it at a limit."""

    def __init__(self, process: psutil.Process, limits: Limits, progress: Progress) -> None:
        self._process, self._limits, self._progress = process, limits, progress
        self._began = self._looked = time.monotonic()
        self._heard: float | None = None
        self._used_to_start = 0.0
        self.case: Case | None = None
        """The one that is being tried."""
        self.tree: Tree | None = None

    def notice(self, content: Case | Tree) -> None:
        self._heard = time.monotonic()
        if isinstance(content, Case):
            self.case = content
        elif isinstance(content, tuple):
            self.tree = content
        else:
            self._used_to_start = content

    def __call__(self, share: float) -> None:
        self._progress(share)
        now, (seconds, megabytes) = time.monotonic(), self._limits
        if now - self._looked < INTERVAL:
            return
        self._looked = now
        with contextlib.suppress(psutil.Error):  # The next read of the pipe says how it died.
            if self._process.memory_info().rss > megabytes * 10**6:
                text = Text("It was stopped at the limit of {size:,} MB of memory.", size=megabytes)
                raise _Stopped(Fault("crash", text))
            if self._heard is not None:
                used = sum(self._process.cpu_times()[:2]) - self._used_to_start
                if max(used, now - self._heard, (now - self._began) / PATIENCE) > seconds:
                    text = Text(
                        "It was stopped at the limit of {seconds} s.", seconds=float(seconds)
                    )
                    raise _Stopped(Fault("never-ends", text))

    def end_descendants(self) -> None:
        with contextlib.suppress(psutil.Error):
            for process in self._process.children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    process.kill()


def _work(
    parent: Parent, path: Path, function: str | None, task: Task, libraries: list[str]
) -> Report:
    sys.path[:] = libraries  # Or the helpers of a file that the parent ran would come first.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.argv, sys.dont_write_bytecode = [str(path)], True
    os.chdir(path.parent)
    parent.notify(time.process_time())
    if task.on_trees:
        load = partial(game_search, path, function, task.algorithm)
        return examine_on_trees(load, task, parent.notify)
    return examine(lambda: Runner.load(path, function, task.algorithm, parent.notify), task)
