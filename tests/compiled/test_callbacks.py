import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from explorer.compiled import compiled, inline, kernel
from explorer.compiled.callbacks import call_back, callback


@inline
def once(function, number):
    return call_back(function, number, -number)


def last_answer(function, count):
    answer = 0
    for number in range(1000, 1000 + count):
        answer = once(function, number)
    return answer


@pytest.fixture(scope="module", params=["plain", "automatic", "compiled"])
def run(request):
    ways = {"automatic": kernel(last_answer), "compiled": compiled()(kernel(last_answer))}
    return ways.get(request.param, last_answer)


@pytest.mark.parametrize(("answer", "word"), [(-1, -1), (True, 1), (2**64 - 2, -2), (2**62, 2**62)])
def test_an_answer_is_a_signed_word(run, answer, word):
    assert run(callback(lambda first, second: answer), 1) == word


def test_an_answer_that_is_no_integer_is_an_error(run):
    with pytest.raises(TypeError):
        run(callback(lambda first, second: None), 1)


@pytest.mark.parametrize("error", [ValueError("mine"), KeyboardInterrupt(), SystemExit(3)])
def test_an_exception_ends_the_kernel_at_once_on_any_thread(run, error):
    calls = []

    def function(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise error
        return 0

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(run, callback(function), 9).exception() is error
    assert calls == [(1000, -1000), (1001, -1001)]


def test_nothing_is_leaked_and_the_function_lives_as_long_as_its_callback(run):
    def function(first, second):
        return first * second

    held, alive = callback(function), weakref.ref(function)
    del function
    assert run(held, 1) == -1_000_000
    blocks = sys.getallocatedblocks()
    run(held, 20_000)
    assert sys.getallocatedblocks() - blocks < 5000
    del held
    assert alive() is None
