"""Metropolis-Hastings chains over sets of true states, one in each lane, whose moves cascade.

A move toggles its seeds. A child whose causes changed may then follow, with just the chance that
keeps it distributed as it *leans*: by its probability given its earlier sources, tilted by a guess
at the evidence below it. A disease thus comes and goes together with its mechanisms.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.bits import bit, lowest, word_count
from hfp.engine.compiled import (
    Flags,
    Floats,
    Ints,
    Words,
    hot,
    inlined,
    kernel,
    random_bits,
    signed,
    unsigned,
)
from hfp.engine.grounding import Support, make_support, redraw, take_back, ungrounded
from hfp.engine.lanes import (
    EVERY_LANE,
    Lanes,
    Masks,
    Rows,
    at_least,
    at_most,
    count,
    double,
    load,
    make_rows,
    packed,
    scatter,
    store,
    total,
    where,
)
from hfp.engine.network import BACKWARD, NOISY, SLOTS, STATE
from hfp.engine.wiring import LEAST, Truths, Wiring, chances, slot_range, table_factor

CALLS, ACCEPTED, WORK, TRUE = range(4)  # the columns of the record of each move
DAMPING = 0.2  # a move that was always accepted would swing all lanes to and fro in step
REDRAWN = 12  # each block redraws the chance events of one looped state in so many


class Moves(NamedTuple):
    start: Ints
    seeds: Ints
    pattern: Masks  # a move is tried in the lanes where its seeds are all so, or all the reverse
    cascades: Flags
    invites: Flags  # by link: whether its target may follow its source
    tilt: Rows  # by state
    schedule: Ints
    block: int  # of so many moves, after which loops are checked


class Trial(NamedTuple):
    pending: Words
    invited: Masks
    is_seed: Flags
    place: Ints  # of each node among those touched, or -1
    touched: Ints
    flipped: Ints
    flips: Masks  # by place among those flipped
    factor: Rows  # by place among those touched
    stay: Rows


class Chain(NamedTuple):
    truths: Truths
    factor: Rows
    stay: Rows  # how far each state leans to the truth that it has
    trial: Trial
    support: Support
    before: Masks
    random: Words
    clock: Ints  # the place in the schedule, the blocks run, and the lanes sent back


def make_chain(wiring: Wiring, starts: Flags, random: Words) -> Chain:
    """`starts` has one possible set of true states for each lane."""
    states, nodes = wiring.states, len(wiring.sites)
    truths = Truths(packed(starts).ravel(), make_rows(states))
    truths.rows[:] = starts.T.ravel()
    trial = Trial(
        np.zeros(word_count(nodes), np.uint64),
        np.zeros(nodes, np.uint32),
        np.zeros(states, np.bool_),
        np.full(nodes, -1),
        np.empty(nodes, np.int64),
        np.empty(states, np.int64),
        np.empty(states, np.uint32),
        make_rows(nodes),
        make_rows(nodes),
    )
    rows, before = (make_rows(nodes), make_rows(nodes)), truths.masks.copy()
    return Chain(truths, *rows, trial, make_support(wiring), before, random, np.zeros(3, np.int64))


@inlined
def _toggle(truths: Truths, state: int, lanes: int) -> None:
    truths.masks[state] ^= lanes
    store(truths.rows, state, where(truths.masks[state], 1, 0))


@inlined
def _flip(wiring: Wiring, moves: Moves, chain: Chain, state: int, lanes: int, invite: int) -> int:
    """Toggles a state, leaves its children pending, and returns the first word that holds one."""
    trial, first = chain.trial, state >> 6
    _toggle(chain.truths, state, lanes)
    for link in range(wiring.out_start[state], wiring.out_start[state + 1]):
        child = wiring.targets[link]
        trial.pending[np.uint64(child >> 6)] |= bit(child)
        trial.invited[child] |= invite * moves.invites[link]
        first = min(first, child >> 6)
    return first


@inlined
def _score_state(
    wiring: Wiring, moves: Moves, chain: Chain, state: int, place: int, ratio: Lanes
) -> tuple[int, Lanes]:
    """Returns the lanes in which it follows, and the ratio with Hastings's correction."""
    trial, was_true = chain.trial, chain.truths.masks[state]
    true, false = chances(wiring, chain.truths, state, False)
    tilted = true * moves.tilt[state]
    stay = at_least(where(was_true, tilted, false) / (tilted + false), LEAST)
    invited, flips = trial.invited[state] * (not trial.is_seed[state]), 0
    trial.invited[state] = 0
    if invited:
        before = load(chain.stay, state)
        flips = invited & (scatter(random_bits(chain.random)) * before > stay)
        stay = at_least(where(was_true ^ flips, tilted, false) / (tilted + false), LEAST)
        ratio = ratio * where(invited, before / stay, 1)
    start, stop = slot_range(wiring, state, BACKWARD, SLOTS - 1)
    if start < stop:
        true, false = chances(wiring, chain.truths, state, True)
    store(trial.factor, place, where(was_true ^ flips, true, false))
    store(trial.stay, place, stay)
    return flips, ratio


@inlined
def _propagate(
    wiring: Wiring, moves: Moves, chain: Chain, flipped: int, word: int
) -> tuple[int, int, Lanes]:
    """Scores the pending nodes, earliest first. Returns how many were flipped and touched."""
    trial, touched, ratio = chain.trial, 0, double(1)
    while word < len(trial.pending):
        waiting = trial.pending[np.uint64(word)]
        if not waiting:
            word += 1
            continue
        trial.pending[np.uint64(word)] = waiting & (waiting - np.uint64(1))
        node = unsigned(word * 64 + lowest(waiting))
        if trial.place[node] < 0:
            trial.place[node], trial.touched[np.uint64(touched)] = touched, node
            touched += 1
        site, place = wiring.sites[node], trial.place[node]
        if site.kind == STATE:
            flips, ratio = _score_state(wiring, moves, chain, node, place, ratio)
            if flips:
                trial.flipped[flipped], trial.flips[flipped] = node, flips
                word, flipped = _flip(wiring, moves, chain, node, flips, flips), flipped + 1
        elif site.kind == NOISY:
            true, false = chances(wiring, chain.truths, node, False)
            store(trial.factor, place, true * site.if_true + false * site.if_false)
        else:
            store(trial.factor, place, table_factor(wiring, chain.truths, node))
    return flipped, touched, ratio


@inlined
def _conclude(wiring: Wiring, chain: Chain, flipped: int, touched: int, accepted: int) -> None:
    trial = chain.trial
    for place in range(touched):
        node = unsigned(trial.touched[place])
        trial.place[node] = -1
        if accepted:
            new = load(trial.factor, place)
            store(chain.factor, node, where(accepted, new, load(chain.factor, node)))
            if node < wiring.states:
                new = load(trial.stay, place)
                store(chain.stay, node, where(accepted, new, load(chain.stay, node)))
    for place in range(flipped):
        _toggle(chain.truths, unsigned(trial.flipped[place]), trial.flips[place] & ~accepted)


@inlined
def _try_move(wiring: Wiring, moves: Moves, chain: Chain, move: int, record: Floats) -> None:
    trial, masks = chain.trial, chain.truths.masks
    start, stop = moves.start[move], moves.start[move + 1]
    was_true, same, reverse = masks[moves.seeds[start]], EVERY_LANE, EVERY_LANE
    for place in range(start, stop):
        differs = masks[moves.seeds[place]] ^ moves.pattern[place]
        same, reverse = same & ~differs, reverse & differs
    lanes, word = same | reverse, len(trial.pending)
    record[move, CALLS] += 1
    if not lanes:
        return
    for place in range(stop - start):
        seed = unsigned(moves.seeds[start + place])
        trial.flipped[place], trial.flips[place], trial.is_seed[seed] = seed, lanes, True
        trial.pending[seed >> 6] |= bit(seed)
        word = min(word, _flip(wiring, moves, chain, seed, lanes, lanes * moves.cascades[move]))
    flipped, touched, ratio = _propagate(wiring, moves, chain, stop - start, word)
    for place in range(flipped):
        state, flips = unsigned(trial.flipped[place]), trial.flips[place]
        trial.is_seed[state], odds = False, double(wiring.sites[state].odds)
        ratio = ratio * where(
            flips, where(masks[state], odds, double(1 / wiring.sites[state].odds)), 1
        )
    for place in range(touched):
        change = load(trial.factor, place) / load(chain.factor, trial.touched[place])
        ratio = at_most(ratio, 1e270) * change
    hurdle = at_least(ratio, 1) + DAMPING * at_most(ratio, 1)
    accepted = lanes & (ratio >= scatter(random_bits(chain.random)) * hurdle)
    record[move, ACCEPTED] += count(accepted)
    record[move, WORK] += touched
    if stop - start == 1 and not was_true:
        record[move, TRUE] += total(at_most(ratio, 1))
    else:
        record[move, TRUE] += count(was_true ^ accepted)
    _conclude(wiring, chain, flipped, touched, accepted)


@hot
def _rescore(wiring: Wiring, moves: Moves, chain: Chain, lanes: int) -> None:
    """Sends some lanes back to where the block began, and scores all pending nodes."""
    for state in range(wiring.states):
        changed = (chain.before[state] ^ chain.truths.masks[state]) & lanes
        if changed:
            chain.trial.pending[state >> 6] |= bit(state)
            _flip(wiring, moves, chain, unsigned(state), changed, signed(0))
    touched = _propagate(wiring, moves, chain, signed(0), signed(0))[1]
    _conclude(wiring, chain, signed(0), touched, signed(EVERY_LANE))


@hot
def _run_block(wiring: Wiring, moves: Moves, chain: Chain, record: Floats) -> None:
    """A block runs forward or backward by chance, so that it is reversible and can be refused."""
    for state in range(wiring.states if len(wiring.looped) else 0):
        chain.before[state] = chain.truths.masks[state]
    first, backward = chain.clock[0], random_bits(chain.random) >> np.uint64(63)
    for step in range(moves.block):
        place = first + (moves.block - 1 - step if backward else step)
        _try_move(wiring, moves, chain, moves.schedule[place % len(moves.schedule)], record)
    chain.clock[0] = (first + moves.block) % len(moves.schedule)
    chain.clock[1] += 1
    redrawn = range(chain.clock[1] % REDRAWN, len(wiring.looped), REDRAWN)
    for number in redrawn:
        redraw(wiring, chain.support, wiring.looped[number], chain.random)
    failed = ungrounded(wiring, chain.truths, chain.support) if len(wiring.looped) else 0
    if failed:
        chain.clock[2] += count(failed)
        _rescore(wiring, moves, chain, failed)
        for number in redrawn:
            take_back(wiring, chain.support, wiring.looped[number], failed)


@kernel
def run_chain(
    wiring: Wiring,
    moves: Moves,
    chain: Chain,
    blocks: int,
    samples: Masks,
    record: Floats,
    leans: Floats,
) -> None:
    """Fills samples [state, sample], some blocks apart, and adds up how the states lean.

    A state that was summed out is drawn for each sample, and leans by its true chance.
    """
    truths = chain.truths
    for node in range(len(wiring.sites)):
        chain.trial.pending[node >> 6] |= bit(node)
    _rescore(wiring, moves, chain, signed(0))
    for sample in range(samples.shape[1]):
        for _ in range(blocks):
            _run_block(wiring, moves, chain, record)
        for state in wiring.summed_out:
            true, false = chances(wiring, truths, unsigned(state), False)
            true = true * wiring.sites[state].if_true
            true = true / (true + false * wiring.sites[state].if_false)
            _toggle(
                truths, state, truths.masks[state] ^ (true >= scatter(random_bits(chain.random)))
            )
            leans[state] += total(true)
        for state in range(wiring.states):
            samples[state, sample] = truths.masks[state]
            if wiring.sites[state].kind == STATE:
                stay = load(chain.stay, state)
                leans[state] += total(where(truths.masks[state], stay, 1 - stay))
