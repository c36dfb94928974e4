"""Prints the man page, given the version and the paths of command.md and benchmarking.md.

It knows only the Markdown that those pages use. It must run on RHEL 8's Python 3.6.
"""

import re
import sys
from pathlib import Path
from typing import Iterator, List, Match

HEAD = r""".TH NQUEENS 1 "" "nqueens {version}"
.nh
.ad l
.SH NAME
nqueens \- count, list and solve N-Queens boards, and benchmark a machine
.SH SYNOPSIS
\fBnqueens\fR [\fIcommand\fR] [\fIarguments\fR] [\fIoptions\fR]
.SH DESCRIPTION"""

TAIL = r""".SH SEE ALSO
\fBlstopo\fR(1), \fBsbatch\fR(1), \fBtaskset\fR(1).
.PP
The pages whose names end in .md are installed in share/doc/nqueens, beside share/man.
The header nqueens.h describes the C library."""

BLOCK = re.compile(r"^```.*?^```$|^[^\n]+(?:\n[^\n]+)*", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`|\*([^*]+)\*")
LINK = re.compile(r"\[([^]]+)\]\(([^)#]*)[^)]*\)")


def escape(text: str) -> str:
    """Roff would otherwise obey some characters, and set others so that a shell rejects them."""
    for plain, roff in ("\\", r"\e"), ("-", r"\-"), ("'", r"\(aq"):
        text = text.replace(plain, roff)
    text = re.sub(r"[^\x00-\x7f]", lambda found: rf"\[u{ord(found[0]):04X}]", text)
    return re.sub(r"^\.", r"\\&.", text, flags=re.MULTILINE)


def link(found: Match[str]) -> str:
    return f"{found[1]} ({found[2]})" if found[2] else found[1]


def span(found: Match[str]) -> str:
    return rf"\fB{found[1]}\fR" if found[1] else rf"\fI{found[2]}\fR"


def prose(text: str) -> str:
    return SPAN.sub(span, escape(LINK.sub(link, text)))


def cells(row: str) -> List[str]:
    return [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]


def table(rows: List[str]) -> Iterator[str]:
    """Each row becomes a paragraph under its first cell. Cells after the second get a label."""
    labels = cells(rows[0])[2:]
    for term, meaning, *others in map(cells, rows[2:]):
        labelled = [f"{label}: {cell}." for label, cell in zip(labels, others) if cell]
        yield from [".TP", prose(term), prose("\n".join([meaning, *labelled]))]


def convert(markdown: str) -> Iterator[str]:
    for block in BLOCK.findall(markdown):
        lines = block.split("\n")
        if block.startswith("```"):
            yield from [".PP", ".RS 4", ".nf", *map(escape, lines[1:-1]), ".fi", ".RE"]
        elif block.startswith("|"):
            yield from table(lines)
        elif block.startswith("## "):
            yield ".SH " + escape(block[3:].upper())
        elif block.startswith("### "):
            yield ".SS " + escape(block[4:])
        elif not block.startswith("# "):
            yield from [".PP", prose(block)]


def section(markdown: str, title: str) -> str:
    start = markdown.index(f"\n## {title}\n") + len(f"\n## {title}\n")
    return markdown[start:markdown.index("\n## ", start)]


def main(version: str, *paths: str) -> None:
    command, benchmarking = (Path(path).read_text(encoding="utf-8") for path in paths)
    bench = section(command, "bench")
    page = command.replace(bench, bench + section(benchmarking, "Options"))
    print(HEAD.format(version=version), *convert(page), TAIL, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
