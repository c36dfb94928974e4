"""The sections that time what a user can ask for. A docstring is its section's title."""

import json
import random
import shutil
import statistics
from dataclasses import replace

from boards import Board, drawn, partly_solved, random_boards, scattered
from report import Case, duration
from rig import Rig
from stopwatch import Program, run_afresh

ENGINES = ["backtrack", "checkerboard"]
LIST_FORMATS = ["columns", "json", "board", "matrix"]
SVG_BOARDS = 1000  # the most that a sheet holds


def startup(rig: Rig) -> None:
    """the smallest jobs, beside a process that does nothing"""
    empty = rig.stopwatch.time(Program("empty process", ["true"]))
    for words in "--version", "8", "list 4", "solve 8", "info":
        rig.show(Case(f"nqueens {words}", 0), "auto",
                 rig.stopwatch.time(rig.command(*words.split())), empty)


def totals(rig: Rig) -> None:
    """plain counts, on one thread"""
    for n in rig.sizes(range(1, 22), [1, 8, 14]):
        rig.compare(Case("total", n), ["count", n], rig.plain("count", n))


def engines(rig: Rig) -> None:
    """each engine beside the one that auto takes, on one thread"""
    for n in rig.sizes(range(4, 19), [8, 14]):
        case = Case("total", n)
        for kernel in rig.kernels:
            call = ["count", n, "--threads", 1, "--kernel", kernel]
            auto = rig.time_rising(case, replace(rig.library(*call), name="auto"), kernel)
            for engine in ENGINES:
                program = replace(rig.library(*call, "--engine", engine), name=engine)
                rig.show(case, kernel, rig.time_rising(case, program, kernel), auto)


def unique(rig: Rig) -> None:
    """--unique beside the total alone, on one thread"""
    for n in rig.sizes([8, 14, 18], [8, 14]):
        for kernel in rig.kernels:
            for program in rig.command, rig.library:
                call = ["count", n, "--threads", 1, "--kernel", kernel]
                total = rig.time(Case("total", n), replace(program(*call), name="total"))
                case = Case("unique", n)
                rig.show(case, kernel, rig.time(case, program(*call, "--unique")), total)


def first_row(rig: Rig) -> None:
    """--by-first-row, on one thread"""
    for n in rig.sizes([8, 12, 15, 18], [8, 12]):
        rig.compare(Case("by first row", n), ["count", n, "--by-first-row"],
                    rig.plain("by-first-row", n))


def by_square(rig: Rig) -> None:
    """--by-square of the empty board and of random ones, on one thread"""
    for n in rig.sizes([8, 12, 15], [8, 11]):
        words: list[object] = ["count", n, "--by-square"]
        rig.compare(Case("by square", n), words, rig.plain("by-square", n))
        for name, board in random_boards(n).items():
            path = rig.folder / "board.txt"
            path.write_text(board.text())
            rig.compare(Case(f"by square, {name}", n), [*words, "--board", path],
                        rig.plain("by-square", n, board))


def symmetry(rig: Rig) -> None:
    """--symmetry, on one thread"""
    for turn, sizes in ("half-turn", [8, 18, 24]), ("quarter-turn", [12, 24, 32]):
        for n in rig.sizes(sizes, sizes[:2]):
            case = Case(turn, n)
            for program in rig.command, rig.library:
                timing = rig.time(case, program("count", n, "--symmetry", turn, "--threads", 1))
                rig.show(case, "", timing, None)


def verify(rig: Rig) -> None:
    """--verify beside the same count without it, on one thread"""
    for n in rig.sizes([8, 13, 16], [10]):
        for kind in "", "--by-first-row", "--by-square", "--symmetry half-turn":
            case = Case(f"{kind} --verify".strip(), n)
            for program in rig.command, rig.library:
                call = ["count", n, "--threads", 1, *kind.split()]
                alone = rig.time(case, replace(program(*call), name="one count"))
                rig.show(case, "auto", rig.time(case, program(*call, "--verify")), alone)


def boards(rig: Rig) -> None:
    """completions of random boards, on one thread"""
    for n in rig.sizes([8, 16, 18, 20], [12]):
        for name, board in random_boards(n).items():
            path = rig.folder / "board.txt"
            path.write_text(board.text())
            rig.compare(Case(name, n), ["count", n, "--board", path], rig.plain("count", n, board))


def listing(rig: Rig) -> None:
    """lists on one thread, thrown away, beside a search that merely counts their solutions"""
    for n in rig.sizes([8, 15], [11]):
        case = Case("total", n)
        plain = rig.plain("count", n, Board(n))
        whole_process, search_alone = (
            rig.time(case, replace(plain, self_timed=self_timed)) for self_timed in (False, True)
        )
        for kernel in rig.kernels:
            call = ["list", n, "--threads", 1, "--kernel", kernel]
            rig.show(Case("list", n), kernel, rig.time(case, rig.library(*call)), search_alone)
            variants = [f"--format {form}" for form in LIST_FORMATS] + ["--unique"]
            for variant in variants:
                program = replace(rig.command(*call, *variant.split()), discard=True)
                rig.show(Case(f"list {variant}", n), kernel, rig.time(case, program), whole_process)
            sheet = rig.command(*call, "--format", "svg", "--limit", SVG_BOARDS)
            rig.show(Case("list --format svg, a sheet", n), kernel,
                     rig.time(case, replace(sheet, discard=True)), None)


def solve(rig: Rig) -> None:
    """the first solution on one thread, and the formula's beyond N=32"""
    for n in rig.sizes([8, *range(20, 33), 1000, 10_000_000], [8, 22, 100_000]):
        case = Case("solve", n)
        if n <= 32:
            rig.compare(case, ["solve", n], rig.plain("solve", n), printing=["--format", "columns"])
            continue
        for program in rig.command, rig.library:
            rig.show(case, "", rig.time(case, replace(program("solve", n), discard=True)), None)


def tight(rig: Rig) -> None:
    """solve on crowded and large boards, on one thread, with the reading of the file"""
    path = rig.folder / "board.txt"
    solving = replace(rig.command("solve", "--board", path, "--format", "columns", "--threads", 1),
                      discard=True, may_find_none=True)

    def time(name: str, n: int, text: str) -> None:
        path.write_text(text)
        rig.show(Case(name, n), "", rig.time(Case(name, n), solving), None)

    for n in rig.sizes([32, 1000, 10_000], [32, 100]):
        time("two late rows attack", n, drawn(n, lambda row: range((row >= n - 2) * (n - 2), n)))
        time("too few columns", n, drawn(n, lambda row: range((row >= n // 2) * (n // 2 + 1), n)))
        time("20 free squares a row", n, scattered(n, 20, n))
    for n in rig.sizes([32, 1000], [32]):
        time("too few diagonals", n,
             drawn(n, lambda row: range(max(0, row - n // 3), min(n, row + n // 3))))
    for n in rig.sizes([32, 48, 56], [32]):
        seconds = []
        for seed in range(3 if rig.quick else 20):
            path.write_text(scattered(n, 7.2, seed))
            seconds.append(run_afresh(solving)[0])
        median, most = statistics.median(seconds), max(seconds)
        rig.report.fact(Case("7.2 free squares a row", n),
                        f"{len(seconds)} boards: median {duration(median)}, most {duration(most)}",
                        seconds=median, most_seconds=most)
    for n in rig.sizes([5000, 10_000], [200]):
        formula, searched = (
            json.loads(run_afresh(rig.command("solve", n, "--format", "json", *given.split()))[1])
            for given in ("", "--queen 1,1")
        )
        for count in 1, n // 2, n - 50:
            rows = random.Random(n).sample(range(n), count)
            time(f"{count} queens given", n, partly_solved(searched, rows))
        time("the formula's top half given", n, partly_solved(formula, range(n // 2)))


def small_counts(rig: Rig) -> None:
    """one program that calls the library 100,000 times, with no options but the kernel"""
    calls = 1000 if rig.quick else 100_000
    for n in rig.sizes([1, 4, 6, 8, 9], [4, 8]):
        case = Case("total", n)
        plain = rig.time(case, replace(rig.plain("count", n, repeats=calls), self_timed=True))
        for kernel in rig.kernels:
            timing = rig.time(case, rig.library("count", n, "--calls", calls, "--kernel", kernel))
            rig.show(Case(f"{calls:,} counts", n), kernel, timing, plain)


def callers(rig: Rig) -> None:
    """several threads that count at once, beside one that makes all their calls"""
    for n in rig.sizes([8, 13, 17], [8, 13]):
        calls = max(1, (500 if rig.quick else 10_000) // 3 ** max(0, n - 8))
        for count in 2, 8:
            alone = rig.library("count", n, "--calls", calls * count)
            baseline = rig.time(Case("total", n), replace(alone, name="one caller"))
            case = Case(f"{count} callers, {calls} each", n)
            together = rig.library("count", n, "--calls", calls, "--callers", count)
            rig.show(case, "auto", rig.time(case, together), baseline)


def estimate(rig: Rig) -> None:
    """what --estimate predicts, beside the count itself"""
    for n in rig.sizes([19, 20], [12]):
        timing = rig.time(Case("total", n), rig.command(n))
        seconds, output, _ = run_afresh(rig.command(n, "--estimate", "--json"))
        forecast = json.loads(output)
        predicted = forecast["estimated_seconds"]
        if timing:
            text = (f"predicted {duration(predicted)} within {forecast['margin']:.0%}, "
                    f"in {duration(seconds)}; took {duration(timing.seconds)}")
            rig.report.fact(Case("estimate", n), text, predicted=predicted,
                            seconds=timing.seconds)


def peers(rig: Rig) -> None:
    """both engines beside the fastest of the other programs, whole process, on one thread"""
    for n in rig.sizes(range(16, 21), [12]):
        case = Case("total", n)
        rig.answers[case] = run_afresh(rig.command(n))[1]
        rivals = [rig.time_rising(case, rig.plain("count", n))]
        for name, template in rig.peers.items():
            words = [word.replace("{n}", str(n)) for word in template]
            if shutil.which(words[0]):  # a peer that fixes N when it is built may lack this size
                rivals.append(rig.time_rising(case, Program(name, words, chatty=True)))
        for rival in rivals:
            rig.show(case, "", rival, None)

        best = min(filter(None, rivals), key=lambda rival: rival.seconds, default=None)
        for engine in ENGINES:
            for kernel in rig.kernels:
                ours = rig.command(n, "--threads", 1, "--engine", engine, "--kernel", kernel)
                timing = rig.time_rising(case, replace(ours, name=engine), kernel)
                rig.show(case, kernel, timing, best)
