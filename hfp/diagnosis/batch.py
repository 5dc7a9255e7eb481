"""Many cases on all cores. Threads suffice, since the kernels release the GIL."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

import numba

from hfp.errors import Cancelled

CORES: int = numba.config.NUMBA_NUM_THREADS  # those that this process may use
Item = TypeVar("Item")
Result = TypeVar("Result")


def map_cases(
    function: Callable[[Item, Cancelled], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """The results in order. Leaving the iterator drops the work to come and cancels the rest."""
    pool, left = ThreadPoolExecutor(CORES), Event()
    try:
        yield from pool.map(lambda item: function(item, left.is_set), items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        left.set()
        pool.shutdown()
