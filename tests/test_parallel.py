import time

import pytest

from explorer.parallel import on_all_cores
from explorer.progress import unwatched


def test_tasks_that_fail_to_come_are_not_asked_for_again():
    class Failing:
        asked = 0

        def __iter__(self):
            return self

        def __next__(self):
            self.asked += 1
            time.sleep(0.05)  # Long enough for every thread to be waiting its turn.
            raise KeyError

    tasks = Failing()
    with pytest.raises(KeyError):
        on_all_cores(lambda task, check: task, tasks, unwatched, workers=4, total=1)
    assert tasks.asked == 1


def test_work_is_done_after_the_main_thread_has_ended(monkeypatch):
    monkeypatch.setattr("concurrent.futures.thread._shutdown", True)
    assert on_all_cores(lambda task, check: -task, range(3), unwatched) == [0, -1, -2]
