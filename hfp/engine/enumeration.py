"""The exact answer, where so few states are free that every set of them can be weighed."""

import math
from typing import NamedTuple

import numpy as np

from hfp.engine.bits import lowest
from hfp.engine.climbing import Climber, loop_score, make_climber, start_from
from hfp.engine.compiled import Flags, Floats, Ints, kernel
from hfp.engine.consequences import Fixed
from hfp.engine.lanes import packed
from hfp.engine.network import FREE, Network
from hfp.engine.posterior import Posterior
from hfp.engine.search import Explanations
from hfp.engine.tally import log_product, toggle
from hfp.engine.weights import EXACT_LOOP

MOST_FREE = 16
MOST_WORK = 25  # in bits: the free states, and those of the loops again
NEGLIGIBLE = math.log(1e-12)
SAMPLES = 16_384
BEST_KEPT = 300


class Enumeration(NamedTuple):
    fixed: Fixed
    log_weights: Floats  # by the bits of the free states

    def truths(self, numbers: Ints) -> Flags:
        free = np.flatnonzero(self.fixed == FREE)
        truths = np.tile(self.fixed == 1, (len(numbers), 1))
        truths[:, free] = numbers[:, None] >> np.arange(len(free)) & 1
        return truths

    def explanations(self) -> Explanations:
        best = np.argsort(-self.log_weights, kind="stable")[:BEST_KEPT]
        return Explanations(self.truths(best), self.log_weights[best])

    def posterior(self) -> Posterior:
        weights = np.exp(self.log_weights - self.log_weights.max())
        weights /= weights.sum()
        probabilities = np.array(self.fixed, np.float64)
        for place, state in enumerate(np.flatnonzero(self.fixed == FREE)):
            probabilities[state] = weights.reshape(-1, 2, 2**place)[:, 1].sum()
        evenly = np.searchsorted(np.cumsum(weights), (np.arange(SAMPLES) + 0.5) / SAMPLES)
        samples = packed(self.truths(np.random.default_rng(0).permutation(evenly)))
        return Posterior(samples, np.minimum(probabilities, 1), 0.0, True, True, 0)


def enumerate_sets(net: Network, fixed: Fixed) -> Enumeration | None:
    """None if that would take too long."""
    free = np.flatnonzero(fixed == FREE)
    looped = np.count_nonzero((net.nodes["loop"][: net.states] >= 0) & (fixed != 0))
    if len(free) > MOST_FREE or looped > EXACT_LOOP or len(free) + looped > MOST_WORK:
        return None
    climber = make_climber(net, fixed != FREE)._replace(exact_loop=EXACT_LOOP)
    log_weights = np.empty(2 ** len(free))
    _weigh_every_set(net, climber, fixed == 1, free, log_weights)
    return Enumeration(fixed, log_weights)


@kernel
def _weigh_every_set(
    net: Network, climber: Climber, start: Flags, free: Ints, log_weights: Floats
) -> None:
    """In Gray's order, which toggles one state at a time."""
    start_from(net, climber, start)
    product, best = log_product(climber.tally), -math.inf
    for step in range(len(log_weights)):
        if step:
            product += toggle(net, climber.tally, free[lowest(np.uint64(step))])
        # The product is an upper bound, so a set far below the best needs no sum over its loops.
        weight = product + loop_score(net, climber) if product > best + NEGLIGIBLE else -math.inf
        log_weights[step ^ step >> 1], best = weight, max(best, weight)
