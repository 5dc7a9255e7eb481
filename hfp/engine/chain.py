"""A Metropolis-Hastings chain over sets of true states, whose moves cascade.

A move toggles its seeds. Each child whose causes changed may then follow, with just the chance
that keeps it distributed as its *lean*: its probability given its earlier sources, tilted by a
guess at the evidence below it. A disease thus comes and goes together with its mechanisms.
"""

import math
from typing import NamedTuple

import numpy as np

from hfp.engine.bits import bit, lowest, word_count
from hfp.engine.compiled import Flags, Floats, Ints, Records, Words, hot, inlined, kernel, uniform
from hfp.engine.grounding import Support, make_support, reground, start_support
from hfp.engine.network import Network, chance
from hfp.engine.tally import (
    Tally,
    apply,
    factor,
    first_effect,
    make_tally,
    miss_and_keep,
    reset,
    times,
)

UNDO = np.dtype([("product", "f8"), ("total", "f8"), ("slot", "u4")], align=True)
TRIES, ACCEPTED, WORK, TRUE = range(4)  # the columns of a chain's record of each move
SURE = 1e-12


class Moves(NamedTuple):
    start: Ints
    seeds: Ints
    pattern: Flags  # a move is tried only when its seeds are all so, or all the reverse
    cascades: Flags
    tilt: Floats  # by state
    follows: Flags  # by state: whether a cascade may toggle it
    schedule: Ints


class Chain(NamedTuple):
    tally: Tally
    support: Support
    random: Words
    place: Ints  # in the schedule, in its one item
    lean: Floats
    # The trial under way:
    touched: Ints
    is_touched: Flags
    flipped: Ints
    pending: Words
    new_factor: Floats
    is_seed: Flags
    undo: Records


def make_chain(net: Network, truth: Flags, random: Words) -> Chain:
    count = len(net.nodes)
    chain = Chain(
        make_tally(net),
        make_support(net),
        random,
        np.zeros(1, np.int64),
        np.zeros(net.states),
        np.empty(count + 1, np.int64),
        np.zeros(count, np.bool_),
        np.empty(net.states, np.int64),
        np.zeros(word_count(net.states), np.uint64),
        np.empty(count),
        np.zeros(net.states, np.bool_),
        np.empty(len(net.links), UNDO),
    )
    chain.tally.truth[:] = truth
    return chain


@inlined
def _lean(net: Network, tally: Tally, state: int, tilt: float) -> float:
    miss, keep = miss_and_keep(net, tally, state, False)
    true = chance(miss, keep, True) * tilt
    return min(max(true / (true + chance(miss, keep, False)), SURE), 1 - SURE)


@inlined
def _flip(
    net: Network, moves: Moves, chain: Chain, state: int, touched: int, undone: int
) -> tuple[int, int]:
    tally = chain.tally
    tally.truth[state] = not tally.truth[state]
    first = first_effect(net, tally.truth[state])
    for link in range(net.out_start[state], net.out_start[state + 1]):
        effect = net.effects[np.uint64(first + link)]
        child, undo = effect.target, chain.undo[np.uint64(undone)]
        undo.slot, undone = effect.slot, undone + 1
        undo.product, undo.total = tally.product[effect.slot], tally.total[effect.slot]
        apply(net, tally, effect)
        chain.touched[np.uint64(touched)] = child
        touched += not chain.is_touched[child]
        chain.is_touched[child] = True
        if state < child < net.states:
            chain.pending[child >> 6] |= bit(child)
    return touched, undone


@inlined
def _try_move(net: Network, moves: Moves, chain: Chain, move: int, record: Floats) -> None:
    tally, start, stop = chain.tally, moves.start[move], moves.start[move + 1]
    truth = tally.truth
    reversed_ = truth[moves.seeds[start]] != moves.pattern[start]
    for place in range(start + 1, stop):
        if (truth[moves.seeds[place]] != moves.pattern[place]) != reversed_:
            return
    was_true, seeds = truth[moves.seeds[start]], stop - start
    flipped, touched, undone = seeds, seeds, 0
    for place in range(seeds):
        state = moves.seeds[start + place]
        chain.flipped[place], chain.touched[place], chain.is_touched[state] = state, state, True
        chain.is_seed[state] = True
    logged, ratio, word, done = 0.0, 1.0, 0, 0
    while True:
        if done < flipped:
            state = np.uint64(chain.flipped[np.uint64(done)])
            touched, undone = _flip(net, moves, chain, state, touched, undone)
            done += 1
        elif word == len(chain.pending):
            break
        elif not chain.pending[np.uint64(word)]:
            word += 1
        else:
            waiting = chain.pending[np.uint64(word)]
            chain.pending[np.uint64(word)] = waiting & (waiting - np.uint64(1))
            state = np.uint64(word * 64 + lowest(waiting))
            if chain.is_seed[state] or not (moves.cascades[move] and moves.follows[state]):
                continue
            before, after = chain.lean[state], _lean(net, tally, state, moves.tilt[state])
            if not truth[state]:
                before, after = 1 - before, 1 - after
            if after < before and uniform(chain.random) * before >= after:
                chain.flipped[np.uint64(flipped)] = state
                flipped, after = flipped + 1, 1 - after
            logged, ratio = times(logged, ratio, before / after)
    for place in range(touched):
        node = np.uint64(chain.touched[np.uint64(place)])
        chain.is_touched[node] = False
        chain.new_factor[np.uint64(place)] = value = factor(net, tally, node)
        logged, ratio = times(logged, ratio, value / tally.factor[node])
    for place in range(seeds):
        chain.is_seed[chain.flipped[place]] = False
    if logged:
        ratio = math.exp(min(logged + math.log(ratio), 0.0))
    likely, accepted = min(ratio, 1.0), uniform(chain.random) < ratio
    if accepted and not reground(net, truth, chain.support, chain.touched, touched, chain.random):
        likely, accepted = likely - 1, False  # so that its mean is still the chance of acceptance
    record[move, TRIES] += 1
    record[move, ACCEPTED] += likely
    record[move, WORK] += touched
    record[move, TRUE] += 1 - likely if was_true else likely
    if accepted:
        for place in range(touched):
            node = np.uint64(chain.touched[np.uint64(place)])
            tally.factor[node] = chain.new_factor[np.uint64(place)]
            if node < net.states:
                chain.lean[node] = _lean(net, tally, node, moves.tilt[node])
        return
    for place in range(flipped):
        truth[np.uint64(chain.flipped[np.uint64(place)])] ^= True
    for place in range(undone - 1, -1, -1):
        undo = chain.undo[np.uint64(place)]
        tally.product[undo.slot], tally.total[undo.slot] = undo.product, undo.total


@hot
def _advance(net: Network, moves: Moves, chain: Chain, steps: int, record: Floats) -> None:
    place = chain.place[0]
    for _ in range(steps):
        place = place + 1 if place + 1 < len(moves.schedule) else 0
        _try_move(net, moves, chain, np.uint64(moves.schedule[np.uint64(place)]), record)
    chain.place[0] = place


@kernel
def run_chain(
    net: Network,
    moves: Moves,
    chain: Chain,
    stride: int,
    fresh: bool,
    samples: Flags,
    record: Floats,
    leans: Floats,
) -> None:
    """Fills samples [sample, state], a stride of moves apart, and adds up the states' leans."""
    tally = chain.tally
    reset(net, tally, tally.truth)
    if fresh:
        start_support(net, tally.truth, chain.support, chain.random)
    for state in range(net.states):
        chain.lean[state] = _lean(net, tally, state, moves.tilt[state])
    for sample in range(len(samples)):
        _advance(net, moves, chain, stride, record)
        for state in range(sample % 8, net.states, 8):
            if tally.truth[state] and net.nodes[state].loop >= 0:
                chain.touched[0] = state
                reground(net, tally.truth, chain.support, chain.touched, 1, chain.random)
        for state in range(net.states):
            samples[sample, state] = tally.truth[state]
            leans[state] += chain.lean[state]
