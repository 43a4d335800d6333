"""Timing a command in a new process."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

LABWRIGHT = [sys.executable, "-m", "reports"]


@dataclass(frozen=True)
class Run:
    seconds: float
    #: The peak of the largest process, workers included.
    megabytes: float


# A child's peak memory starts at its parent's, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
sys.exit(status)
"""


def timed(*command, repeat=1, cache=None):
    """The median of `repeat` runs. Each starts with an empty cache, unless one is given."""
    runs = []
    for _ in range(repeat):
        with tempfile.TemporaryDirectory() as empty:
            done = subprocess.run(
                [sys.executable, "-c", _MEASURE, *map(str, command)],
                env=os.environ | {"LABWRIGHT_CACHE": str(cache or empty)},
                capture_output=True,
                text=True,
            )
        if done.returncode:
            raise RuntimeError(f"{command} failed:\n{done.stderr[-2000:]}")
        runs.append(Run(*map(float, done.stdout.split())))
    return Run(statistics.median(r.seconds for r in runs), max(r.megabytes for r in runs))


def labwright(*arguments, **options):
    return timed(*LABWRIGHT, *arguments, **options)


def clocked(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells):
    texts = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)
