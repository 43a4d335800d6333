"""Running many jobs on all cores, where one that fails does not stop the rest."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import TypeVar

from reports.errors import LabwrightError
from reports.registry import own_folders, use_labs

Job = TypeVar("Job")
Result = TypeVar("Result")

# Forked workers inherit the imports and caches that the first job warmed up.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_all(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int
) -> Iterator[tuple[Job, Result | LabwrightError]]:
    """Each job with its result or its error, as they finish. `work` and jobs must pickle."""
    alone = len(jobs) if workers == 1 or len(jobs) < 3 else int(START_METHOD == "fork")
    for job in jobs[:alone]:
        yield job, _attempt(work, job)
    if jobs[alone:]:
        yield from _in_workers(work, jobs[alone:], workers)


def _in_workers(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int
) -> Iterator[tuple[Job, Result | LabwrightError]]:
    context = multiprocessing.get_context(START_METHOD)
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(
        min(workers, len(jobs), 60), context, _start_worker, own_folders()
    ) as pool:
        try:
            futures = {pool.submit(_attempt, work, job): job for job in jobs}
            for future in as_completed(futures):
                try:
                    yield futures[future], future.result()
                except BrokenProcessPool:
                    cause = "Not done: a worker process died, perhaps for lack of memory."
                    yield futures[future], LabwrightError(f"{cause} Run the command again.")
        except BaseException:
            # On Ctrl-C, do not wait for the running jobs: outputs are whole or absent anyway.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _start_worker(*labs: Path) -> None:
    use_labs(*labs)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # what was inherited stays, so the collector need not walk it again


def _attempt(work: Callable[[Job], Result], job: Job) -> Result | LabwrightError:
    try:
        return work(job)
    except LabwrightError as error:
        return error
    except Exception as error:
        return LabwrightError(f"{job}: Labwright itself failed here ({error!r}). Please report it.")
