"""How kernels are compiled and cached, and the random numbers that they draw."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Words = NDArray[np.uint64]
Records = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Whole numbers of a set type. An unsigned index spares numba its check for a negative one, and a
# signed constant spares it compiling a routine again for that very value.
unsigned: Callable[[Any], int] = cast(Any, np.uint32)
signed: Callable[[Any], int] = cast(Any, np.int64)

# numba notices a change to a kernel's own file but not to those that it calls, so the cache is
# keyed by the whole engine's source.
_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_CACHE = Path(numba.config.CACHE_DIR or platformdirs.user_cache_dir("hfp", appauthor=False))
_CACHE /= f"kernels-{hashlib.sha256(_SOURCE).hexdigest()[:12]}"
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compiled, cached on disk, and callable from Python."""
    others, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder can be written, so every start compiles
        return cast(Function, numba.njit(**_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = others


def routine(function: Function) -> Function:
    """Compiled for kernels alone."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def hot(function: Function) -> Function:
    """A routine that makes no array, and so needs no reference counting."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A hot routine so small that a call would cost more than its work."""
    options = {"no_cpython_wrapper": True, "_nrt": False, "forceinline": True, **_OPTIONS}
    return cast(Function, numba.njit(**options)(function))


def random_state(*seed: int) -> Words:
    return np.random.SeedSequence(seed).generate_state(1, np.uint64).astype(np.uint64)


@inlined
def random_bits(random: Words) -> np.uint64:
    """The next 64 bits, by SplitMix64. numpy's generators cannot be inlined."""
    random[0] += np.uint64(0x9E3779B97F4A7C15)
    bits: np.uint64 = random[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined
def uniform(random: Words) -> float:
    return float(np.int64(random_bits(random) >> np.uint64(11))) * 2.0**-53
