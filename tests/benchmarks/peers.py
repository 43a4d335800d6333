"""Our discriminant report beside R Markdown's and Quarto's, where those are installed."""

import re
import statistics
import subprocess
import time

import pypdfium2

from tests.benchmarks import inputs
from tests.benchmarks.measuring import LABWRIGHT, heading, labwright, row, timed
from tests.support import ROOT

PEERS = ROOT.parent / "shared" / "peers"
COUNT = 90


def _peer(script, *arguments, **options):
    """Seconds, or NaN without the peer."""
    try:
        return timed("bash", PEERS / script, *arguments, **options).seconds
    except RuntimeError:
        return float("nan")


def _rebuild_seconds(variant, out):
    """From saving a changed number to the new PDF."""
    command = [*LABWRIGHT, "build", variant, "-o", out, "--watch"]
    seconds = []
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watcher:
        watcher.stderr.readline()
        for change in range(7):
            time.sleep(1)
            source = re.sub(r"\d+\.\d+", f"{9 + change / 3:.2f}", variant.read_text(), count=1)
            start = time.perf_counter()
            variant.write_text(source)
            assert "Up to date" in watcher.stderr.readline()
            seconds.append(time.perf_counter() - start)
        watcher.terminate()
    return statistics.median(seconds)


def run(folder):
    heading("Beside the peers", "Work", "Labwright, s", "Peer", "Peer, s", "Times as fast")

    def compare(work, ours, name, theirs):
        row(work, ours, name, theirs, theirs / ours)

    first, *_ = inputs.like_the_peers(folder / "in", COUNT)
    for kind in ("pdf", "html"):
        build = "build", folder / "in", "-o", folder / kind, "--format", kind
        ours = labwright(*build, cache=folder / f"cache-{kind}").seconds
        theirs = _peer("rmarkdown/run2", COUNT, folder / "r", kind)
        compare(f"{COUNT} reports to {kind.upper()}", ours, "R Markdown", theirs)
        if kind == "pdf":
            again = labwright(*build, cache=folder / f"cache-{kind}", repeat=3).seconds
            compare("The same PDFs again, unchanged", again, "R Markdown", theirs)
    cold = labwright("build", first, "-o", folder / "one", repeat=5).seconds
    one_in_r = _peer("rmarkdown/run", 1, folder / "r", "pdf", repeat=5)
    in_quarto = _peer("quarto/run", 1, folder / "q", "pdf", repeat=5)
    compare("One PDF from a cold start", cold, "Quarto", in_quarto)
    compare("One PDF from a cold start", cold, "R Markdown", one_in_r)
    warm_in_r = (_peer("rmarkdown/run", 8, folder / "r", "pdf") - one_in_r) / 7
    compare(
        "One PDF after a change", _rebuild_seconds(first, folder / "w"), "R Markdown", warm_in_r
    )
    reports = {"Labwright": "one/0000.report.pdf", "R Markdown": "r/v1.pdf", "Quarto": "q/v1.pdf"}
    pages = {
        n: len(pypdfium2.PdfDocument(folder / p))
        for n, p in reports.items()
        if (folder / p).exists()
    }
    print("\nPages:", ", ".join(f"{name} {count}" for name, count in pages.items()))
