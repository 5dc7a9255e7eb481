"""Growing sets of true states forward from chance events: simulation, and intervention."""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Ints, Words, hot, kernel, random_state, uniform
from hfp.engine.consequences import Fixed
from hfp.engine.network import CAUSE, CORRECT, COUNT, FREE, Network
from hfp.engine.weights import sources_miss_and_keep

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


def intervene(net: Network, samples: Flags, forced: Fixed, seed: int) -> Flags:
    """What samples [sample, state] would be with states forced, all chance kept as it was.

    `forced` has one row for them all, or one for each.
    """
    outcomes = np.array(samples, order="C")
    forced = np.array(np.broadcast_to(forced, outcomes.shape), np.int8, order="C")
    states = _descendants(net, (forced != FREE).any(axis=0))
    _intervene(net, _events(net), forced, states, outcomes, random_state(seed))
    return outcomes


def _events(net: Network) -> Events:
    arose, correctors = np.zeros((2, net.states), np.bool_)
    return Events(arose, np.zeros(len(net.links), np.bool_), correctors)


def _descendants(net: Network, reached: Flags) -> Ints:
    links = net.links[net.links["target"] < net.states]
    while len(new := links["target"][reached[links["source"]] & ~reached[links["target"]]]):
        reached[new] = True
    return np.flatnonzero(reached)


@hot
def _grow(net: Network, events: Events, states: Ints, forced: Fixed, truth: Flags) -> bool:
    """Grows these states anew, the others standing. Returns whether the outcome is stable."""
    for state in range(net.states):
        events.correctors[state] = truth[state]
    for round in range(ROUNDS):
        for state in states:
            truth[state] = forced[state] == 1
        growing = True
        while growing:
            growing = False
            for state in states:
                if (
                    not truth[state]
                    and forced[state] == FREE
                    and _arises(net, events, truth, state)
                ):
                    truth[state] = True
                    growing |= net.nodes[state].loop >= 0
        stable = round > 0
        for state in states:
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
    states = np.arange(net.states)
    for truth in samples:
        for _ in range(ATTEMPTS):
            for state in states:
                _draw(net, events, state, random)
            if _grow(net, events, states, forced, truth) and not _breaks_exclusion(net, truth):
                break


@hot
def _draw_given(net: Network, events: Events, truth: Flags, state: int, random: Words) -> None:
    """Draws a state's chance events, given its truth and that of its sources."""
    _draw(net, events, state, random)
    miss, keep = sources_miss_and_keep(net, truth, state)
    blocked = not truth[state] and uniform(random) * (1 - keep + keep * miss) < 1 - keep
    _condition(net, events, truth, state, True, blocked, keep, random)
    if not blocked:
        prior = net.nodes[state].prior
        events.arose[state] = truth[state] and uniform(random) * (1 - miss) < prior
        if not events.arose[state]:
            _condition(net, events, truth, state, False, truth[state], miss / (1 - prior), random)


@hot
def _condition(
    net: Network,
    events: Events,
    truth: Flags,
    state: int,
    correctors: bool,
    some: bool,
    none_chance: float,
    random: Words,
) -> None:
    """Makes some, or else none, of a state's acting correctors or other links fire."""
    start, stop = net.in_start[state], net.in_start[state + 1]
    caused = False
    for place in range(start, stop):
        link = net.links[net.inward[place]]
        caused |= link.kind == CAUSE and truth[link.source]
    for place in range(start, stop):
        index = net.inward[place]
        link = net.links[index]
        if truth[link.source] and (link.kind == CORRECT) == correctors and (correctors or caused):
            events.fired[index] = some and uniform(random) * (1 - none_chance) < link.p
            if events.fired[index]:
                return
            none_chance /= 1 - link.p


@kernel
def _intervene(
    net: Network, events: Events, forcings: Fixed, states: Ints, samples: Flags, random: Words
) -> None:
    unforced, regrown = np.full(net.states, FREE, np.int8), np.empty(net.states, np.bool_)
    for sample in range(len(samples)):
        truth, forced = samples[sample], forcings[sample]
        differs, looped = False, False
        for state in states:
            differs |= forced[state] != FREE and forced[state] != truth[state]
            looped |= truth[state] and net.nodes[state].loop >= 0
        if not differs:
            continue
        for _ in range(ATTEMPTS):  # until the events are ones that grow the sample
            for state in states:
                _draw_given(net, events, truth, state, random)
            if not looped:
                break
            for state in range(net.states):
                regrown[state] = truth[state]
            same = _grow(net, events, states, unforced, regrown)
            for state in states:
                same &= regrown[state] == truth[state]
            if same:
                break
        _grow(net, events, states, forced, truth)
