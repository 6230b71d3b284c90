"""Many searches at once. Threads are enough, since the compiled loops release the GIL."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from explorer.progress import Cancelled, Progress

Task = TypeVar("Task")
Result = TypeVar("Result")
REPORT_SECONDS = 0.05


def on_all_cores(
    work: Callable[[Task, Progress], Result],
    tasks: Sequence[Task],
    progress: Progress,
    effort: Callable[[Task], float] = lambda task: 1.0,
    workers: int | None = None,
) -> list[Result]:
    """The result of each task, in order. `effort` says how much of the whole each one is."""
    stopped, finished = threading.Event(), [0.0] * len(tasks)
    total = sum(map(effort, tasks)) or 1.0

    def check(share: float) -> None:
        if stopped.is_set():
            raise Cancelled

    def do(index: int) -> Result:
        check(0)
        result = work(tasks[index], check)
        finished[index] = effort(tasks[index])
        return result

    with ThreadPoolExecutor(workers or os.cpu_count()) as pool:
        try:
            futures = [pool.submit(do, index) for index in range(len(tasks))]
            pending = set(futures)
            while pending:
                done, pending = wait(pending, REPORT_SECONDS, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                progress(min(1.0, sum(finished) / total))
        finally:
            stopped.set()
    return [future.result() for future in futures]
