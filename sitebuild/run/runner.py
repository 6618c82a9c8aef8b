"""Runs the jobs that the cache lacks, in parallel and under a time limit."""

import atexit
import gc
import multiprocessing
import os
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil
from pebble import ProcessExpired, ProcessPool

from sitebuild.cache import Store
from sitebuild.errors import BuildFailure
from sitebuild.plan.jobs import Job
from sitebuild.run import worker
from sitebuild.run.reads import fingerprint
from sitebuild.run.worker import Outcome

WORKERS = min(os.cpu_count() or 1, 8)
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # the workers already fill the cores
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "",
    "PYTHONPYCACHEPREFIX": "",
}


def _start_worker() -> None:
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_the_build, daemon=True).start()


def _end_with_the_build() -> None:
    """Even a build that is killed outright leaves nothing running."""
    build = multiprocessing.parent_process()
    assert build
    build.join()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(1)


@cache
def pool(single_use: bool) -> ProcessPool:
    os.environ.update(ENVIRONMENT)
    pool = ProcessPool(
        WORKERS,
        max_tasks=int(single_use),
        context=multiprocessing.get_context("spawn"),
        initializer=_start_worker,
    )
    atexit.register(pool.stop)
    return pool


def start_job(
    job: Job, store: Store, root: Path, snippets: Path, time_limit: float
) -> Outcome | Future[Outcome]:
    """Its outcome if the cache has one, or else the promise of one."""
    outcome: Outcome | None = store.get(job.key)
    if outcome and all(
        fingerprint(root / path) == then
        for path, then in outcome.reads.items()
    ):
        return outcome
    # A page's own blocks may change anything in their process.
    return pool(job.kind == "exec").schedule(
        worker.run, [job, root, snippets], timeout=time_limit
    )


def finish_job(
    job: Job, future: Future[Outcome], store: Store, time_limit: float
) -> Outcome | str:
    """Waits for its outcome, or for why it has none."""
    try:
        outcome = future.result()
    except TimeoutError:
        return f"it ran past the {time_limit:g} s time limit"
    except (BuildFailure, ProcessExpired) as error:
        return str(error)
    store.set(job.key, outcome)
    return outcome
