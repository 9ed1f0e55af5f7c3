"""Whole processes, timed alternately."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from words import PEER_DIRECTIONS, sample

RUNS = 5
BIN = Path(sys.executable).parent
PEER = Path(__file__).with_name("peer.py")


def timed(command: list[str | Path]) -> tuple[float, float]:
    """Return the seconds that a command takes, and the MiB of its largest process."""
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode or not Path(folder, "out.pdf").exists():
            raise SystemExit(f"{command} made no PDF.")
    return seconds, usage.ru_maxrss / 1024


def _race(*commands: list[str | Path]) -> list[str]:
    """Return a cell for each command. The first is the peer's."""
    rounds = [[timed(command) for command in commands] for _ in range(RUNS)]
    medians = [
        [median(each) for each in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)
    ]
    cells = [f"{seconds:.2f} s, {memory:.0f} MiB" for seconds, memory in medians]
    for index, (seconds, _) in enumerate(medians[1:], 1):
        cells[index] += f" ({medians[0][0] / seconds:.1f}×)"
    return cells


def write_spec(path: Path, lists: list[list[str]]) -> None:
    entries = "".join(f"  - words: [{', '.join(words)}]\n" for words in lists)
    path.write_text(f"title: Benchmark\nseed: 1\ndefaults: {{grid: 15}}\npuzzles:\n{entries}")


def rows() -> Iterator[list[str]]:
    yield ["Work", "Peer", "bookmaker, `--jobs 1`", "bookmaker, all cores"]
    words = sample(20, 0)
    peer, ours = _race(
        [
            BIN / "word-search",
            *words,
            "-s",
            "15",
            "-d",
            PEER_DIRECTIONS,
            "-c",
            "-f",
            "pdf",
            "-o",
            "out.pdf",
        ],
        [BIN / "bookmaker", "sheet", "--words", ",".join(words), "--grid", "15", "-o", "out.pdf"],
    )
    yield ["One sheet with its key", peer, ours, "the same"]
    for count in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            lists = [sample(20, seed) for seed in range(count)]
            spec, given = Path(folder, "book.yaml"), Path(folder, "words.json")
            write_spec(spec, lists)
            given.write_text(json.dumps(lists))
            build: list[str | Path] = [BIN / "bookmaker", "build", spec, "-o", "out.pdf"]
            cells = _race([sys.executable, PEER, given, "out.pdf"], [*build, "--jobs", "1"], build)
        yield [f"{count:,}-puzzle book with answers", *cells]
