"""python -m tests.benchmarks [PART...] prints the tables of docs/speed.md. It needs Linux."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import peers, product

PARTS = {
    "peers": peers.run,
    "labs": product.labs,
    "api": product.api,
    "extremes": product.extremes,
    "generators": product.generators,
    "semester": product.semester,
    "memory": product.memory,
}

names = sys.argv[1:] or list(PARTS)
if not set(names) <= set(PARTS):
    sys.exit(f"Choose from {', '.join(PARTS)}.")
for name in names:
    with tempfile.TemporaryDirectory() as folder:
        PARTS[name](Path(folder))
