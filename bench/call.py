"""Times an expression of the Python package, as library.c times a call of the library.

    call.py EXPRESSION CALLS [SETUP]

The answer goes to standard output, and the seconds to standard error.
"""

import collections
import gc
import sys
import timeit
from collections.abc import Iterable

import nqueens


def length(solutions: Iterable[object]) -> int:
    last = collections.deque(enumerate(solutions, 1), maxlen=1)
    return last[0][0] if last else 0


expression, calls, *setup = sys.argv[1:]
names: dict[str, object] = {"gc": gc, "nqueens": nqueens, "length": length}
exec("".join(setup), names)
timer = timeit.Timer(f"global answer; answer = {expression}", "gc.enable()", globals=names)
print(f"{timer.timeit(int(calls)):.9f}", file=sys.stderr)
answer = names["answer"]
print(" ".join(str(column + 1) for column in answer) if isinstance(answer, tuple) else answer)
