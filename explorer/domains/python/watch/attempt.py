"""One call of a user's search function, whatever comes of it."""

from explorer.domains.python.faults import CodeError, in_file, shown
from explorer.domains.python.watch.answers import Answer, Fault, read_answer
from explorer.domains.python.watch.functions import SearchFunction
from explorer.domains.python.watch.recording import (
    ESTIMATE,
    WIDTH,
    CallLog,
    OverBudget,
    PlainProblem,
    Problem,
)
from explorer.text import Text


def attempt(search: SearchFunction, problem: PlainProblem, log: CallLog) -> Answer:
    """Only KeyboardInterrupt is raised. A loop that never calls the problem is not stopped."""
    try:
        return read_answer(search(Problem(problem, log)), problem)
    except OverBudget:
        calls = len(log.items) // WIDTH
        text = Text("It was still searching after {calls:,} calls of the problem.", calls=calls)
        return Answer(fault=Fault("never-ends", text))
    except KeyboardInterrupt:
        raise
    except CodeError as error:
        return Answer(fault=Fault("crash", error.text, error.__cause__))
    except BaseException as error:
        places = range(len(log.items) - WIDTH, -1, -WIDTH)
        states = (shown(log.items[at + 1]) for at in places if log.items[at] < ESTIMATE)
        text = in_file(error, search.file, next(states, None)).text
        return Answer(fault=Fault("crash", text, error))
