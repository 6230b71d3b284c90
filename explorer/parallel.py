"""Many searches at once. Threads are enough, since the compiled loops release the GIL."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from functools import partial
from typing import TypeVar

from explorer.progress import Cancelled, Progress

Item = TypeVar("Item")
Result = TypeVar("Result")
REPORT_SECONDS = 0.05


def on_all_cores(
    work: Callable[[Item, Progress], Result],
    items: Iterable[Item],
    progress: Progress,
    effort: Callable[[Item], float] = lambda item: 1.0,
    workers: int | None = None,
    total: float | None = None,
) -> list[Result]:
    """The result of each item, in order. `effort` says how much of the whole each one is.

    Given the `total` of their efforts, the items are made only as they are needed.
    """
    if total is None:
        items = list(items)
        total = sum(map(effort, items))
    stopped, lock = threading.Event(), threading.Lock()
    # A generator is spent once it has raised, so the other threads cannot raise something else.
    waiting = (numbered for numbered in enumerate(items))
    results: dict[int, Result] = {}
    done = [0.0] * (workers or os.cpu_count() or 1)

    def check(share: float) -> None:
        if stopped.is_set():
            raise Cancelled

    def take() -> tuple[int, Item] | None:
        check(0)
        with lock:
            return next(waiting, None)

    def serve(worker: int) -> None:
        for index, item in iter(take, None):
            results[index] = work(item, check)
            done[worker] += effort(item)

    busy = set[Future[None]]()
    try:
        busy.update(on_new_thread(partial(serve, worker)) for worker in range(len(done)))
        while busy:
            ended, busy = wait(busy, REPORT_SECONDS, FIRST_EXCEPTION)
            for future in ended:
                future.result()
            progress(min(1.0, sum(done) / (total or 1)))
    finally:
        stopped.set()
        wait(busy)
    return [results[index] for index in range(len(results))]


def on_new_thread(work: Callable[[], None]) -> Future[None]:
    """A plain thread, since a pool refuses work once a script's main thread has ended."""
    future = Future[None]()

    def run() -> None:
        try:
            work()
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(None)

    threading.Thread(target=run).start()
    return future
