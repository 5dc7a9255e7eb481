"""Sets of states as bit vectors. bitarray owns them, and kernels see them as 64-bit words."""

import numpy as np
from bitarray import bitarray
from numba.cpython.unsafe.numbers import trailing_zeros

from hfp.engine.compiled import Flags, Words, inlined, signed


def word_count(size: int) -> int:
    return size // 64 + 1


def bit_matrix(rows: int, size: int) -> Words:
    """Empty sets, one a row."""
    bits = bitarray(rows * word_count(size) * 64, endian="little")
    return np.frombuffer(memoryview(bits), np.uint64).reshape(rows, word_count(size))


def bit_vector(members: Flags) -> Words:
    bits = bitarray(endian="little")
    bits.pack(members.tobytes())
    bits.extend(bitarray(word_count(len(members)) * 64 - len(members)))
    return np.frombuffer(memoryview(bits), np.uint64)


@inlined
def bit(member: int) -> np.uint64:
    return np.uint64(1) << np.uint64(member & 63)


@inlined
def lowest(word: np.uint64) -> int:
    return signed(trailing_zeros(word))


@inlined
def intersects(sets: Words, row: int, other: Words) -> bool:
    shared = np.uint64(0)
    for word in range(len(other)):
        shared |= sets[row, word] & other[word]
    return bool(shared)
