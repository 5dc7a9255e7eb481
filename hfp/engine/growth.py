"""Growing sets of true states forward from chance events, to simulate patients."""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Words, hot, kernel, random_state, uniform
from hfp.engine.consequences import Fixed
from hfp.engine.network import CAUSE, CORRECT, COUNT, FREE, Network

ATTEMPTS = 200
ROUNDS = 12  # of correctors acting on each other


class Events(NamedTuple):
    """One patient's chance events, and room to grow states from them."""

    arose: Flags  # by state: whether its prior fired
    fired: Flags  # by link: whether it would act if its source were true
    correctors: Flags


def simulate(net: Network, count: int, seed: int, forced: Fixed | None = None) -> Flags:
    """Samples [sample, state] from the prior, with some states forced by intervention.

    Evidence is ignored. A draw that breaks an exclusion, or that a corrector on a loop leaves
    without a stable outcome, is drawn again.
    """
    forced = np.full(net.states, FREE, np.int8) if forced is None else forced.astype(np.int8)
    samples = np.zeros((count, net.states), np.bool_)
    _simulate(net, _events(net), forced, samples, random_state(seed))
    return samples


def _events(net: Network) -> Events:
    arose, correctors = np.zeros((2, net.states), np.bool_)
    return Events(arose, np.zeros(len(net.links), np.bool_), correctors)


@hot
def _grow(net: Network, events: Events, forced: Fixed, truth: Flags) -> bool:
    """Returns whether the outcome is stable."""
    for state in range(net.states):
        events.correctors[state] = truth[state]
    for round in range(ROUNDS):
        for state in range(net.states):
            truth[state] = forced[state] == 1
        growing = True
        while growing:
            growing = False
            for state in range(net.states):
                if (
                    not truth[state]
                    and forced[state] == FREE
                    and _arises(net, events, truth, state)
                ):
                    truth[state] = True
                    growing |= net.nodes[state].loop >= 0
        stable = round > 0
        for state in range(net.states):
            stable &= events.correctors[state] == truth[state]
            events.correctors[state] = truth[state]
        if stable:
            return True
    return False


@hot
def _arises(net: Network, events: Events, truth: Flags, state: int) -> bool:
    fired, caused = False, False
    for place in range(net.in_start[state], net.in_start[state + 1]):
        index = net.inward[place]
        link = net.links[index]
        if link.kind == CORRECT:
            if events.correctors[link.source] and events.fired[index]:
                return False
        elif truth[link.source]:
            fired, caused = fired or events.fired[index], caused or link.kind == CAUSE
    return bool(events.arose[state] or (fired and caused))


@hot
def _draw(net: Network, events: Events, state: int, random: Words) -> None:
    events.arose[state] = uniform(random) < net.nodes[state].prior
    for place in range(net.in_start[state], net.in_start[state + 1]):
        index = net.inward[place]
        events.fired[index] = uniform(random) < net.links[index].p


@hot
def _breaks_exclusion(net: Network, truth: Flags) -> bool:
    for index in range(net.states, len(net.nodes)):
        node = net.nodes[index]
        if node.kind == COUNT and net.tables[node.table + 1] and not net.tables[node.table + 2]:
            count = 0
            for place in range(net.in_start[index], net.in_start[index + 1]):
                count += truth[net.links[net.inward[place]].source]
            if count > 1:
                return True
    return False


@kernel
def _simulate(net: Network, events: Events, forced: Fixed, samples: Flags, random: Words) -> None:
    for truth in samples:
        for _ in range(ATTEMPTS):
            for state in range(net.states):
                _draw(net, events, state, random)
            if _grow(net, events, forced, truth) and not _breaks_exclusion(net, truth):
                break
