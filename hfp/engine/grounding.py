"""Keeps a Markov chain from sets in which a loop sustains itself.

The chain's factors let every true source count. Each lane also carries chance events that say
which links fired each true state on a loop, given that one did. The chain goes back whenever growth
along those links fails to reach every true state. Summed over the events, that leaves exactly the
model's weight, for loops of any size.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Records, Words, hot, inlined, random_bits
from hfp.engine.lanes import EVERY_LANE, Masks, Rows, load, make_rows, scatter, single, store, where
from hfp.engine.network import BACKWARD, CAUSE, CORRECT, SLOTS, WORSEN
from hfp.engine.wiring import Truths, Wiring, any_true, slot_range

LIVE = np.dtype([("source", "u4"), ("fired", "u4"), ("causes", "u4")], align=True)


class Support(NamedTuple):
    """The second half of `first` and `later` saves the first during a trial."""

    first: Rows  # by state: the point among its true sources' chances where the first fired
    later: Masks  # by wire: whether it fires, if it comes after that one
    live: Records
    live_stop: Masks
    sums: Rows
    reached: Masks


def make_support(wiring: Wiring) -> Support:
    """At first every link fires that can, which grounds any possible set."""
    first, fires = make_rows(2 * wiring.states), np.tile(wiring.wires["p"] > 0, 2)
    first[:] = 1e-9
    most = int(np.diff(wiring.slot_start[::SLOTS]).max())
    return Support(
        first,
        fires * np.uint32(EVERY_LANE),
        np.zeros(len(wiring.wires), LIVE),
        np.zeros(len(wiring.looped), np.uint32),
        make_rows(most),
        np.zeros(wiring.states, np.uint32),
    )


@hot
def redraw(wiring: Wiring, support: Support, state: int, random: Words) -> None:
    store(support.first, wiring.states + state, load(support.first, state))
    store(support.first, state, scatter(random_bits(random)))
    start, stop = slot_range(wiring, state, 0, SLOTS - 1)
    for place in range(start, stop):
        support.later[len(wiring.wires) + place] = support.later[place]
        support.later[place] = wiring.wires[place].p >= scatter(random_bits(random))


@hot
def take_back(wiring: Wiring, support: Support, state: int, lanes: int) -> None:
    saved = load(support.first, wiring.states + state)
    store(support.first, state, where(lanes, saved, load(support.first, state)))
    start, stop = slot_range(wiring, state, 0, SLOTS - 1)
    for place in range(start, stop):
        saved_mask = support.later[len(wiring.wires) + place]
        support.later[place] = saved_mask & lanes | support.later[place] & ~lanes


@inlined
def _list_fired(wiring: Wiring, truths: Truths, support: Support, state: int, count: int) -> int:
    """Lists a state's true sources with the lanes where each fired it. Its prior reaches it."""
    true, prior, begin = truths.masks[state], wiring.sites[state].prior, count
    caused = any_true(wiring, truths, state, CAUSE)
    caused |= any_true(wiring, truths, state, BACKWARD + CAUSE)
    fires, miss = single(prior), single(1 - prior)
    for slot in range(SLOTS):
        if slot % BACKWARD == CORRECT:
            continue
        start, stop = slot_range(wiring, state, slot, slot)
        for place in range(start, stop):
            link = wiring.wires[place]
            acts = truths.masks[link.source] & true & caused
            if acts:
                p = where(acts, link.p, 0)
                fires, miss = fires + miss * p, miss * (1 - p)
                store(support.sums, count - begin, fires)
                live, count = support.live[count], count + 1
                live.source, live.fired = link.source, support.later[place] & acts
                live.causes = 0 if slot % BACKWARD == WORSEN else acts
    point = load(support.first, state) * fires
    passed = (prior >= point) & (point > 0)
    support.reached[state] = passed & true
    for place in range(begin, count):
        sums = load(support.sums, place - begin)
        now = (sums >= point) & (sums > 0)
        support.live[place].fired = now & ~passed | support.live[place].fired & passed
        passed = now
    return count


@hot
def ungrounded(wiring: Wiring, truths: Truths, support: Support) -> int:
    """The lanes in which growth fails to reach some true state."""
    reached, count = support.reached, 0
    for state in range(wiring.states):
        reached[state] = truths.masks[state]
    for number, state in enumerate(wiring.looped):
        if truths.masks[state]:
            count = _list_fired(wiring, truths, support, state, count)
        support.live_stop[number] = count
    while True:
        start, grown, waiting = 0, 0, 0
        for number, state in enumerate(wiring.looped):
            missing = truths.masks[state] & ~reached[state]
            if missing:
                fired, caused = 0, 0
                for place in range(start, support.live_stop[number]):
                    live = support.live[place]
                    fired |= live.fired & reached[live.source]
                    caused |= live.causes & reached[live.source]
                reached[state] |= missing & fired & caused
                grown, waiting = (
                    grown | missing & fired & caused,
                    waiting | missing & ~reached[state],
                )
            start = support.live_stop[number]
        if not grown & waiting:
            return waiting
