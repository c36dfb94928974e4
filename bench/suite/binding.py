"""What the Python package adds to the library's time."""

import sys
from pathlib import Path

from report import Case
from rig import Rig
from stopwatch import Program

CALL = Path(__file__).resolve().parents[1] / "call.py"


def package(rig: Rig, expression: str, calls: int = 1, setup: str = "") -> Program:
    words = ["env", f"PYTHONPATH={rig.build / 'python'}", sys.executable, "-B", str(CALL)]
    return Program("python", [*words, expression, str(calls), setup], self_timed=True)


def python(rig: Rig) -> None:
    """the Python package beside the C library, or beside the command that reads the same input"""

    def compare(case: Case, ours: Program, baseline: Program) -> None:
        rig.show(case, "auto", rig.time(case, ours), rig.time(case, baseline))

    many = 100 if rig.quick else 10_000
    for job, expression, sizes in [
        ("count", "nqueens.count({})", {1: many, 8: many, 13: 10, 18: 1}),
        ("list", "length(nqueens.solutions({}))", {8: many, 11: 10, 15: 1}),
        ("solve", "nqueens.solve({})", {8: many, 28: 1, 1_000_000: 1}),
    ]:
        for n in rig.sizes(sizes, list(sizes)[:2]):
            calls = sizes.get(n, 1)
            compare(Case(f"{job}, {calls:,} times" if calls > 1 else job, n),
                    package(rig, expression.format(n), calls),
                    rig.library(job, n, "--calls", calls))

    path = rig.folder / "board.txt"
    for n in [100] if rig.quick else [300, 3000]:
        path.write_text("0" * (n - 1) + "1\n" + ("0" * n + "\n") * (n - 1))
        text = f"board = open({str(path)!r}).read()"
        command = rig.command("solve", "--board", path, "--format", "columns")
        for form, arguments, setup in [
            ("text", "board=board", text),
            ("lists", "board=board", text + "; board = [[*map(int, r)] for r in board.split()]"),
            ("queens", f"{n}, queens=[(0, {n - 1})]", ""),
        ]:
            compare(Case(f"solve, from {form}", n),
                    package(rig, f"nqueens.solve({arguments})", setup=setup), command)

    for n in [1000] if rig.quick else [100_000, 1_000_000]:
        case = Case("check", n)
        program = package(rig, "nqueens.check(given).valid", setup=f"given = nqueens.solve({n})")
        rig.show(case, "", rig.time(case, program), None)
