"""Run batches of seeds on Dask's workers. Another takes over the task of one that dies."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from itertools import islice
from time import monotonic
from typing import Any, TypeVar

import dask
from distributed import Client, Future, KilledWorker, LocalCluster
from distributed.client import FutureCancelledError
from more_itertools import sliced

from kgsim.authoring.models.content import Content
from kgsim.core.errors import InputError, KgsimError
from kgsim.core.progress import Progress, silent
from kgsim.experiments.runner import Runner, Task, batch_size
from kgsim.graph.store import Store
from kgsim.worlds import removal

_I = TypeVar("_I")
_R = TypeVar("_R")
Connect = Callable[[], Store]
_MOST_WORKERS = 256
_SECONDS_TO_CONNECT = 5
_SECONDS_WITHOUT_WORKERS = 60
_SECONDS_PER_REPORT = 0.5
# Dask samples each worker many times a second, for a dashboard that is off here.
_UNWATCHED = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.system-monitor.gil.enabled": False,
    "distributed.admin.tick.interval": "500ms",
}


class ClusterRunner(Runner):
    def __init__(self, store: Store, client: Any, connect: Connect) -> None:
        super().__init__(store)
        self._client, self._connect = client, connect

    def map(
        self, task: Task[_I, _R], items: Sequence[_I], content: Content, progress: Progress
    ) -> Iterator[_R]:
        threads = self._threads(partial(progress, "Waiting for a worker", 0, 0))
        rounds = -(-len(items) // (batch_size(content) * threads))
        size = -(-len(items) // (rounds * threads or 1)) or 1
        futures = (
            self._client.submit(_work, self._connect, _Whole(task, batch), pure=False)
            for batch in sliced(items, size)
        )
        # Only so many wait at a time, or memory would grow with the number of seeds.
        going, done = deque(islice(futures, 2 * threads)), 0
        while going:
            result = self._result(
                going.popleft(), partial(progress, "Playing seeds", done, len(items))
            )
            going += islice(futures, 1)
            done += size
            yield result

    def _result(self, future: Future[_R], report: Callable[[], None]) -> _R:
        while True:
            report()
            try:
                result: _R = future.result(_SECONDS_PER_REPORT)
            except TimeoutError:
                self._threads(report)
            except (KilledWorker, FutureCancelledError) as error:
                raise _failed(f"The cluster could not finish a batch of seeds. {error}") from None
            else:
                return result

    def _threads(self, report: Callable[[], None]) -> int:
        """How many tasks the cluster runs at once. It waits for a first worker."""
        began = monotonic()
        while monotonic() - began < _SECONDS_WITHOUT_WORKERS:
            try:
                if threads := sum(self._client.nthreads().values()):
                    return int(threads)
                report()
                self._client.wait_for_workers(1, _SECONDS_PER_REPORT)
            except TimeoutError:
                continue
            except (OSError, AttributeError):  # a closed client has no scheduler to call
                raise _failed("The Dask scheduler has gone.") from None
        raise _failed(f"The Dask scheduler has had no worker for {_SECONDS_WITHOUT_WORKERS} s.")

    def check_versions(self) -> None:
        self._threads(lambda: None)
        for worker, installed in self._client.run(version, "kgsim", on_error="return").items():
            if installed != version("kgsim"):
                has = f"kgsim {installed}" if isinstance(installed, str) else "no kgsim"
                raise _failed(f"The worker {worker} has {has}, and needs {version('kgsim')}.")

    def tidy(self) -> None:
        """A worker that died has left its scratch worlds in the Neo4j that it used."""
        with suppress(OSError, AttributeError):
            self._client.run(_sweep, self._connect, on_error="ignore")


class _Whole:
    """Dask looks for tasks inside tuples, lists and dicts, and leaves other objects alone."""

    def __init__(self, task: Task[Any, Any], batch: Sequence[Any]) -> None:
        self.task, self.batch = task, batch


def _work(connect: Connect, whole: _Whole) -> Any:
    with closing(connect()) as store:
        return whole.task(store, whole.batch, silent)


async def _sweep(connect: Connect) -> None:
    def sweep() -> None:
        with closing(connect()) as store:
            removal.sweep(store)

    await asyncio.to_thread(sweep)  # or the worker would stop answering meanwhile


def _failed(message: str) -> KgsimError:
    return KgsimError(message, code="cluster_failed")


@contextmanager
def started(store: Store, workers: int) -> Iterator[Runner]:
    """Processes on this machine, which use the caller's Neo4j."""
    if type(workers) is not int or not 1 <= workers <= _MOST_WORKERS:
        raise InputError(f"Start from 1 to {_MOST_WORKERS} workers.")
    options = {"dashboard_address": None, "silence_logs": logging.CRITICAL, "memory_limit": None}
    try:
        with (
            dask.config.set(_UNWATCHED),
            LocalCluster(n_workers=workers, threads_per_worker=1, **options) as cluster,
            Client(cluster, set_as_default=False) as client,
        ):
            yield ClusterRunner(
                store, client, partial(Store, replace(store.address, diagnose=None))
            )
    except OSError as error:  # such as no room for their temporary folders
        raise _failed(f"The workers cannot run: {error}.") from None
    finally:
        removal.sweep(store)


@contextmanager
def joined(store: Store, scheduler: str, connect: Connect) -> Iterator[Runner]:
    """`connect` is how a worker reaches its own Neo4j."""
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise KgsimError(
            f"No Dask scheduler answers at '{scheduler}': {error}.",
            "Start one with `dask scheduler`, and give its address, such as tcp://localhost:8786.",
            code="cluster_failed",
        ) from None
    with client:
        runner = ClusterRunner(store, client, connect)
        runner.check_versions()
        try:
            yield runner
        finally:
            runner.tidy()
