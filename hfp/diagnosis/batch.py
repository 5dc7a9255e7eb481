"""Many cases on all cores. The kernels release the GIL, and each case keeps two cores busy."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from hfp.engine.posterior import CHAINS

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_cases(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """The results in order. Closing the iterator drops the work that has not begun."""
    pool = ThreadPoolExecutor(max((os.cpu_count() or 1) // CHAINS, 1))
    try:
        yield from pool.map(function, items)
    finally:
        pool.shutdown(cancel_futures=True)
