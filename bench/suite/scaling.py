"""The sections on threads, shards and memory. A docstring is its section's title."""

import json
import os
import statistics
from dataclasses import replace

from report import Case, duration
from rig import Rig
from stopwatch import Program, run, run_afresh

SIMULATED_THREADS = 256


def threads(rig: Rig) -> None:
    """two threads, and all of them, beside one"""
    jobs = {
        "backtrack": (rig.sizes([17], [14]), "count --engine backtrack"),
        "checkerboard": (rig.sizes([18, 20], [16]), "count --engine checkerboard"),
        "list": (rig.sizes([15], [12]), "list --format columns"),
    }
    for name, (sizes, words) in jobs.items():
        for n in sizes:
            def on(count: int) -> Program:
                program = rig.command(*words.split(), n, "--threads", count)
                return replace(program, discard=name == "list")

            one = rig.time(Case("total", n), replace(on(1), name="1 thread"))
            for count in sorted({2, len(os.sched_getaffinity(0))} - {1}):
                timing = rig.time(Case("total", n), on(count))
                rig.show(Case(f"{name}, {count} threads", n), "auto", timing, one)


def replay(rig: Rig) -> None:
    """measured times of table tasks and units, dealt to 256 simulated threads"""
    jobs = {"backtrack": rig.sizes([18], [14]), "checkerboard": rig.sizes([18, 20], [16])}
    for engine, sizes in jobs.items():
        for n in sizes:
            words = [str(rig.build / "bench/replay"), engine, str(n), str(SIMULATED_THREADS)]
            times = json.loads(run_afresh(Program("replay", words))[1])
            serial, parallel = times["serial_seconds"], times["parallel_seconds"]
            work = times["table_seconds"] + times["unit_seconds"]
            efficiency = (work + serial) / SIMULATED_THREADS / (parallel + serial)
            text = (
                f"{efficiency:.1%} efficient, or {work / SIMULATED_THREADS / parallel:.1%} without "
                f"the serial part of {duration(serial)}; {times['units']} units take "
                f"{duration(times['unit_seconds'])}, tables {duration(times['table_seconds'])}"
            )
            rig.report.fact(Case(engine, n), text, efficiency=efficiency, **times)


def memory(rig: Rig) -> None:
    """the most that is resident, on two threads; a long job is stopped after a while"""
    jobs = [
        (8, "count"),
        (18, "count --engine checkerboard"),
        (18, "count --engine backtrack"),
        (32, "count"),
        (18, "list --format columns"),
        (32, "solve"),
        (10_000_000, "solve"),
        (20, "count"),
        (24, "count --memory 1G"),
    ]
    for n, words in jobs:
        command = rig.command(*words.split(), n, "--threads", 2).words
        stopped = ["timeout", "--foreground", "0.2" if rig.quick else "3", *command]
        name = words.replace("--engine ", "").replace("--format ", "")
        rig.show_memory(Case(name, n), Program("command", stopped, may_stop=True))


def checkpoint(rig: Rig) -> None:
    """a count that saves its progress, beside one that does not"""
    for n in rig.sizes([8, 18, 21], [14]):
        case = Case("total", n)
        for program in rig.command, rig.library:
            unsaved = rig.time(case, replace(program("count", n), name="no checkpoint"))
            saved = rig.time(case, program("count", n, "--checkpoint", "saved.json"))
            rig.show(Case("checkpoint", n), "auto", saved, unsaved)


def count_shards(rig: Rig, n: int, count: int) -> tuple[list[float], list[str]]:
    """Returns the seconds and the file of each."""
    folder = rig.folder / f"{n}-in-{count}"
    folder.mkdir(exist_ok=True)
    paths = [str(folder / str(i)) for i in range(1, count + 1)]
    commands = (
        rig.command(n, "--shard", f"{i}/{count}", "--checkpoint", path)
        for i, path in enumerate(paths, 1)
    )
    return [run(command, str(folder))[0] for command in commands], paths


def shards(rig: Rig) -> None:
    """eight shards, one after another, beside the whole count"""
    for n in rig.sizes([18, 21], [16]):
        whole = rig.time(Case("total", n), rig.command(n))
        if not whole:
            continue
        times, paths = count_shards(rig, n, 8)
        rig.time(Case("total", n), rig.command("merge", *paths))
        slowest, together = max(times) / statistics.mean(times), sum(times) / whole.seconds
        text = (f"the slowest takes {slowest:.2f}x the mean; together they take {together:.2f}x "
                f"the whole count's {duration(whole.seconds)}")
        rig.report.fact(Case("8 shards", n), text, shard_seconds=times, seconds=whole.seconds)
