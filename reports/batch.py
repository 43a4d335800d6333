"""Running many jobs on all cores, where one that fails does not stop the rest."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from reports.errors import LabwrightError, WorkerError, explained
from reports.registry import own_folders, use_labs

Job = TypeVar("Job")
Result = TypeVar("Result")

# Forked workers inherit the imports and caches that the first job warmed up.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# Windows cannot wait for more.
_MOST_WORKERS = 60


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_all(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int
) -> Iterator[tuple[Job, Result | LabwrightError]]:
    """Each job with its result or its error, as they finish. `work` and jobs must pickle.

    Raises `WorkerError` if a worker dies.
    """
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
    workers = min(workers, len(jobs), _MOST_WORKERS)
    unfinished = dict(enumerate(jobs))
    with ProcessPoolExecutor(workers, context, _start_worker, own_folders()) as pool:
        try:
            with _interrupts_held():
                futures = {pool.submit(_attempt, work, job): k for k, job in enumerate(jobs)}
            for future in as_completed(futures):
                result = future.result()
                yield unfinished.pop(futures[future]), result
        except BrokenProcessPool:
            running = " or ".join(map(str, list(unfinished.values())[:workers]))
            raise WorkerError(
                f"A worker process died at {running}. If memory is short, use --jobs 1."
            ) from None
        except BaseException:
            # On Ctrl-C, do not wait for the running jobs: outputs are whole or absent anyway.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C does not reach one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    held = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _start_worker(*labs: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    use_labs(*labs)
    gc.freeze()  # what was inherited stays, so the collector need not walk it again


def _end_with_parent() -> None:
    """A killed command cannot stop its workers, and they would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _attempt(work: Callable[[Job], Result], job: Job) -> Result | LabwrightError:
    try:
        return work(job)
    except Exception as error:
        return explained(error, job)
