"""Background work in which the latest request wins."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from hfp.errors import Cancelled, CancelledError

T = TypeVar("T")
Post = Callable[[Callable[[], None]], None]
MOST_WORKERS = 32


@dataclass(eq=False)
class _Job:
    key: str
    stages: Callable[[Cancelled], Iterable[Any]]
    done: Callable[[Any], None]
    failed: Callable[[Exception], None]
    lasting: bool


def _workers() -> ThreadPoolExecutor:
    """Its threads are used again, since whoever starts a thread must wait for it to run."""
    return ThreadPoolExecutor(MOST_WORKERS, "hfp worker")


class Jobs:
    """Runs one job at a time for each key. A newer job cancels the older and drops its results.

    `post` hands a call to the owner's thread, from which every method here is called.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._wanted: dict[str, _Job] = {}
        self._waiting: dict[str, _Job] = {}
        self._served: set[str] = set()
        self._workers = _workers()

    @property
    def busy(self) -> bool:
        """Some result is still to be delivered."""
        return bool(self._wanted)

    def submit(
        self,
        key: str,
        stages: Callable[[Cancelled], Iterable[T]],
        done: Callable[[T], None],
        failed: Callable[[Exception], None],
        lasting: bool = False,
    ) -> None:
        """Deliver each result of `stages` to `done`. A lasting job outlives `cancel_passing`."""
        job = self._wanted[key] = _Job(key, stages, done, failed, lasting)
        with self._lock:
            self._waiting[key] = job
            if key in self._served:
                return
            self._served.add(key)
        self._workers.submit(self._serve, key)

    def cancel(self, key: str) -> None:
        self._wanted.pop(key, None)

    def cancel_passing(self) -> None:
        for key in [key for key, job in self._wanted.items() if not job.lasting]:
            self.cancel(key)

    def close(self) -> None:
        """Cancel everything, and wait until it has stopped."""
        self._wanted.clear()
        self._workers.shutdown()
        self._workers = _workers()

    def _is_stale(self, job: _Job) -> bool:
        return self._wanted.get(job.key) is not job

    def _serve(self, key: str) -> None:
        while True:
            with self._lock:
                job = self._waiting.pop(key, None)
                if job is None:
                    self._served.remove(key)
                    return
            if not self._is_stale(job):
                self._work(job)

    def _work(self, job: _Job) -> None:
        try:
            for result in job.stages(partial(self._is_stale, job)):
                if self._is_stale(job):
                    return
                self._post(partial(self._deliver, job, result))
        except CancelledError:
            self._post(partial(self._finish, job, None))
        except Exception as error:
            self._post(partial(self._finish, job, error))
        else:
            self._post(partial(self._finish, job, None))

    def _deliver(self, job: _Job, result: Any) -> None:
        if not self._is_stale(job):
            job.done(result)

    def _finish(self, job: _Job, error: Exception | None) -> None:
        if not self._is_stale(job):
            self.cancel(job.key)
            if error:
                job.failed(error)
