"""Times each feature through the command and through the library, beside its baseline."""

import argparse
import json
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import binding
import features
import growth
import reading
import scaling
from report import Report
from rig import Rig
from stopwatch import Failure, Program, Stopwatch, run_afresh

SECTIONS = {
    section.__name__.replace("_", "-"): section
    for section in (
        features.startup, features.totals, features.engines, features.unique, features.first_row,
        features.by_square, features.symmetry, features.verify,
        features.boards, features.listing, features.solve, features.tight,
        features.small_counts, features.callers,
        reading.check, binding.python,
        features.estimate, scaling.checkpoint, scaling.shards, scaling.threads,
        scaling.replay, scaling.memory,
        growth.merge, growth.compare, growth.stress,
        features.peers,
    )
}


def section_name(text: str) -> str:
    if text not in SECTIONS:
        raise argparse.ArgumentTypeError(f"no section is called '{text}'")
    return text


def size_range(text: str) -> list[int]:
    first, _, last = text.partition("..")
    sizes = list(range(int(first), int(last or first) + 1))
    if not sizes:
        raise argparse.ArgumentTypeError(f"{text} runs backwards")
    return sizes


def peer(text: str) -> tuple[str, list[str]]:
    name, _, command = text.partition("=")
    words = shlex.split(command)
    if "{n}" not in command:
        raise argparse.ArgumentTypeError("give NAME=COMMAND, with {n} in the command")
    if not any(shutil.which(words[0].replace("{n}", str(n))) for n in range(33)):
        raise argparse.ArgumentTypeError(f"cannot run {words[0]}")
    # Programs run in an empty folder.
    return name, [str(Path(words[0]).absolute()) if "/" in words[0] else words[0], *words[1:]]


def read_arguments() -> argparse.Namespace:
    titles = "\n".join(f"  {name:<13} {section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description=__doc__,
        epilog=f"sections:\n{titles}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("sections", metavar="SECTION", nargs="*", type=section_name, help="default: all")
    add("--quick", action="store_true", help="small inputs and few runs: seconds in all")
    add("--sizes", metavar="A..B", type=size_range, help="in place of each section's own")
    add("--kernels", metavar="LIST", help="with commas; default: all that this CPU runs")
    add("--limit", metavar="SECONDS", type=float,
        help="leave out what takes longer than this for one run; default 60, or 1 if quick")
    add("--peer", metavar="NAME=COMMAND", type=peer, action="append", default=[],
        help="another counter, on one thread, with {n} for N; repeatable")
    add("--json", metavar="FILE", type=Path, help="append the results there, one to a line")
    add("--build", type=Path, required=True, help=argparse.SUPPRESS)
    return parser.parse_intermixed_args()


def main(folder: Path) -> None:
    arguments = read_arguments()
    info = Program("info", [str(arguments.build / "nqueens"), "info"])
    print(run_afresh(info)[1], end="")
    facts = json.loads(run_afresh(Program("info", [*info.words, "--json"]))[1])
    report = Report(arguments.json)
    report.record(**facts)

    quick = arguments.quick
    rig = Rig(
        build=arguments.build,
        folder=folder,
        stopwatch=Stopwatch(
            limit=arguments.limit or (1 if quick else 60),
            enough=0.02 if quick else 0.5,
            least_runs=1 if quick else 3,
        ),
        report=report,
        kernels=arguments.kernels.split(",") if arguments.kernels else facts["machine"]["kernels"],
        peers=dict(arguments.peer),
        quick=quick,
        chosen_sizes=arguments.sizes,
    )
    for name in arguments.sections or SECTIONS:
        report.begin(name, str(SECTIONS[name].__doc__))
        SECTIONS[name](rig)


try:
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
except (Failure, OSError) as failure:
    sys.exit(f"bench/run: {failure}")
except KeyboardInterrupt:
    sys.exit(130)
