import os
import time
from pathlib import Path

import numpy as np
import pytest

from explorer.child_process import PIECE, ChildDied, ChildProcess
from explorer.errors import InputError
from explorer.progress import Cancelled, unwatched
from explorer.text import Text


def arrays(parent, sizes):
    for size in sizes:
        parent.send(np.arange(size))
    return os.getpid()


def fail(parent, error):
    raise error


def until_cancelled(parent):
    try:
        while True:
            parent(0.5)
    finally:
        parent.notify("stopping")


def hang(parent):
    parent(0.5)
    time.sleep(1000)


def crash(parent):
    os._exit(7)


def cancel_halfway(share):
    if share == 0.5:
        raise Cancelled


def test_one_child_streams_fails_stops_and_goes_on():
    sizes, notices = [0, 3, PIECE // 8, PIECE // 3], []
    with ChildProcess() as child:
        child.seconds_to_stop = 60
        items = child.stream(arrays, sizes, progress=unwatched)
        for size, item in zip(sizes, items, strict=True):
            assert np.array_equal(item, np.arange(size)) and item.flags.writeable
        with pytest.raises(InputError, match="No"):
            child.call(fail, InputError(Text("No")), progress=unwatched)
        with pytest.raises(RuntimeError, match=r"(?s)in fail.*OSError"):
            child.call(fail, OSError(), progress=unwatched)
        with pytest.raises(Cancelled):
            child.call(until_cancelled, progress=cancel_halfway, notice=notices.append)
        assert notices == ["stopping"]
        assert child.call(arrays, [1], progress=unwatched) == child.pid != os.getpid()
        with pytest.raises(ChildDied) as death:
            child.call(crash, progress=unwatched)
        assert death.value.exit_code == 7


def test_work_that_does_not_stop_is_killed():
    with ChildProcess() as child:
        child.seconds_to_stop = 0.05
        with pytest.raises(Cancelled):
            child.call(hang, progress=cancel_halfway)
        with pytest.raises(ChildDied) as death:
            child.call(arrays, [], progress=unwatched)
        assert death.value.exit_code is None


def leave_mark(parent):
    Path(os.environ["MARK"]).touch()


def test_a_child_that_is_left_alone_does_its_work_and_exits(tmp_path, monkeypatch):
    monkeypatch.setenv("MARK", str(tmp_path / "mark"))
    child = ChildProcess()
    process = child._process
    child.run_and_exit(leave_mark)
    del child
    process.join(60)
    assert process.exitcode == 0 and (tmp_path / "mark").exists()
