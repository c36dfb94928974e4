"""Jobs that read or write much, each at a usual size and at ten times that. Time and memory should
grow no faster than the job. A docstring is its section's title."""

import json
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from report import Case
from rig import Rig
from stopwatch import Program, run_afresh

LARGE_SERVER = "pack:2 [numa] l3:12 core:8 pu:2"  # 384 hardware threads, as hwloc describes them
SMALL_SERVER = "pack:1 [numa] l3:2 core:2 pu:2"
MOST_ARGUMENTS = 10_000  # paths that surely fit on a command line
DAY = 24 * 3600
EVERY_OUTPUT = [f"--{form}=out.{form}" for form in ("json", "csv", "svg", "markdown")]


def sealed(record: Any) -> str:
    """With the checksum of docs/formats.md."""
    content = json.dumps(record, separators=(",", ":"), sort_keys=True)
    checksum = f"{zlib.crc32(content.encode()):08x}"
    # About the layout of a real file. `indent` would take Python several times as long.
    return json.dumps(record | {"checksum": checksum}, separators=(",\n  ", ": "))


def write_shards(whole: Any, count: int, folder: Path) -> list[str]:
    """Made-up shards of one unit each, which share out the sums of a real, finished count."""
    paths = []
    for i in range(1, count + 1):
        def share(total: str) -> str:
            return str(int(total) * i // count - int(total) * (i - 1) // count)

        shard = whole | {"shard": i, "shards": count, "units": str(count), "next": str(i)}
        del shard["checksum"]
        if "sums" in whole:
            shard["sums"] = [share(total) for total in whole["sums"]]
        else:
            shard["sum"] = share(whole["sum"])
        paths.append(f"{folder}/{i}")
        Path(paths[-1]).write_text(sealed(shard))
    return sorted(paths)  # as a shell gives them: 1, 10, 100


def merge(rig: Rig) -> None:
    """adding up made-up shards, beside merely reading their files"""
    n = 12 if rig.quick else 16
    for kind in "", "--by-first-row", "--by-square":
        answer = Case(f"merge {kind}", n)
        saved = rig.folder / f"whole{kind}.json"
        rig.answers[answer] = run_afresh(rig.command(n, *kind.split(), "--checkpoint", saved))[1]
        for count in [10, 100] if rig.quick else [10_000, 100_000]:
            with tempfile.TemporaryDirectory() as folder:
                paths = write_shards(json.loads(saved.read_text()), count, Path(folder))
                names = Path(folder, "names")
                names.write_text("\n".join(paths))
                cat = Program("cat", ["xargs", f"--arg-file={names}", "cat"], discard=True)
                reading = rig.stopwatch.time(cat)
                case = Case(f"{count:,} {kind or 'shards'}", n)
                command = rig.command("merge", "--files-from", names)
                rig.show(case, "", rig.time(answer, command), reading)
                if not kind and count <= MOST_ARGUMENTS:
                    rig.show(case, "", rig.time(answer, rig.library("merge", *paths)), reading)
                rig.show_memory(case, command)


def on_a_server(rig: Rig, *words: object) -> Program:
    """`nqueens bench` on a simulated topology. Its rates mean nothing, but its files are whole."""
    bench = rig.command("bench", *words)
    shape = SMALL_SERVER if rig.quick else LARGE_SERVER
    return replace(bench, words=["env", f"HWLOC_SYNTHETIC={shape}", *bench.words])


def write_host(rig: Rig, sweep: Any, model: int, pace: float) -> Path:
    """The sweep's measurements stand in for those of all three workloads."""
    rows = [
        row | {"workload": name, "score": pace * 1e8 * row["threads"], "spread": 0.004}
        for name in ("scalar", "vector", "checkerboard") for row in sweep["measurements"]
    ]
    path = rig.folder / f"{model}-{pace}.json"
    machine = sweep["machine"] | {"cpu_model": model}
    path.write_text(json.dumps(sweep | {"machine": machine, "measurements": rows}, indent=1))
    return path


def compare(rig: Rig) -> None:
    """`bench --compare` of made-up results of large servers, of two models; one in 50 is slow"""
    run = on_a_server(rig, "--workload", "scalar", "--time", "1ms", "--json", "-")
    sweep = json.loads(run_afresh(run)[1])
    hosts = [[write_host(rig, sweep, model, pace) for pace in (0.8, 1)] for model in (1, 2)]
    for count in [10, 100] if rig.quick else [300, 3000]:
        paths = [hosts[2 * i // count][i % 50 > 0] for i in range(count)]
        command = replace(rig.command("bench", "--compare", *paths, *EVERY_OUTPUT), discard=True)
        case = Case(f"{count:,} hosts", 0)
        rig.show(case, "", rig.time(case, command), None)
        rig.show_memory(case, command)


def stress(rig: Rig) -> None:
    """a simulated day of `bench --stress` on a large server: each interval lasts only 1 ms"""
    path = rig.folder / "stress.json"
    for intervals in [10, 100] if rig.quick else [100, 1000]:
        run = on_a_server(rig, "--stress", f"{intervals}ms", "--time", "1ms", *EVERY_OUTPUT)
        rig.show_memory(Case(f"{intervals:,} intervals, run", 0),
                        replace(run, words=[*run.words, "--json", str(path)]))
        results = json.loads(path.read_text())
        for i, row in enumerate(results["measurements"], 1):
            row |= {"seconds": DAY / intervals, "at_seconds": i * DAY / intervals}
        path.write_text(json.dumps(results, indent=1))
        # The run writes these same four files at each save.
        report = replace(rig.command("bench", "--report", path, *EVERY_OUTPUT), discard=True)
        case = Case(f"{intervals:,} intervals, report", 0)
        rig.show(case, "", rig.time(case, report), None)
        rig.show_memory(case, report)
