"""An order of the states in which only weak links run backward, and the loops that they close."""

import numpy as np

from hfp.engine.bits import bit, bit_matrix
from hfp.engine.compiled import Floats, Ints, Words, kernel
from hfp.engine.network import NO_LOOP


def causal_order(count: int, sources: Ints, targets: Ints, strengths: Floats) -> tuple[Ints, Ints]:
    """Each state's place in the order, and the number of its loop or NO_LOOP.

    Links are admitted from the strongest down, and one that would close a loop runs backward.
    """
    by_strength = np.argsort(-strengths, kind="stable")
    sources, targets = sources[by_strength], targets[by_strength]
    ancestors = bit_matrix(count, count)
    _admit(ancestors, sources, targets, False)
    order = np.argsort(np.bitwise_count(ancestors).sum(axis=1), kind="stable")
    _admit(ancestors, sources, targets, True)
    states = np.arange(count)
    on_loop = ancestors[states, states // 64] >> (states % 64).astype(np.uint64) & np.uint64(1)
    # States that are their own ancestors share a loop exactly when they share all their ancestors.
    numbers: dict[bytes, int] = {}
    loops = np.full(count, NO_LOOP)
    for state in np.flatnonzero(on_loop):
        loops[state] = numbers.setdefault(ancestors[state].tobytes(), len(numbers))
    return np.argsort(order), loops


@kernel
def _admit(ancestors: Words, sources: Ints, targets: Ints, allow_loops: bool) -> None:
    for link in range(len(sources)):
        source, target = sources[link], targets[link]
        closes_loop = source == target or ancestors[source, target >> 6] & bit(target)
        if (closes_loop and not allow_loops) or ancestors[target, source >> 6] & bit(source):
            continue
        for state in range(len(ancestors)):
            if state == target or ancestors[state, target >> 6] & bit(target):
                for word in range(ancestors.shape[1]):
                    ancestors[state, word] |= ancestors[source, word]
                ancestors[state, source >> 6] |= bit(source)
