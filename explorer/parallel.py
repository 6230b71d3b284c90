"""Many searches at once. Threads are enough, since the compiled loops release the GIL."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from explorer.progress import Cancelled, Progress

Task = TypeVar("Task")
Result = TypeVar("Result")
REPORT_SECONDS = 0.05


def on_all_cores(
    work: Callable[[Task, Progress], Result],
    tasks: Iterable[Task],
    progress: Progress,
    effort: Callable[[Task], float] = lambda task: 1.0,
    workers: int | None = None,
    total: float | None = None,
) -> list[Result]:
    """The result of each task, in order. `effort` says how much of the whole each one is.

    Given the `total` of their efforts, the tasks are made only as they are needed.
    """
    if total is None:
        tasks = list(tasks)
        total = sum(map(effort, tasks))
    stopped, lock = threading.Event(), threading.Lock()
    # A generator is spent once it has raised, so the other threads cannot raise something else.
    waiting = (numbered for numbered in enumerate(tasks))
    results: dict[int, Result] = {}
    done = [0.0] * (workers or os.cpu_count() or 1)

    def check(share: float) -> None:
        if stopped.is_set():
            raise Cancelled

    def take() -> tuple[int, Task] | None:
        check(0)
        with lock:
            return next(waiting, None)

    def serve(worker: int) -> None:
        for index, task in iter(take, None):
            results[index] = work(task, check)
            done[worker] += effort(task)

    with ThreadPoolExecutor(len(done)) as pool:
        try:
            busy = {pool.submit(serve, worker) for worker in range(len(done))}
            while busy:
                ended, busy = wait(busy, REPORT_SECONDS, FIRST_EXCEPTION)
                for future in ended:
                    future.result()
                progress(min(1.0, sum(done) / (total or 1)))
        finally:
            stopped.set()
    return [results[index] for index in range(len(results))]
