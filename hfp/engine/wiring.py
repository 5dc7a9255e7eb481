"""A case's network laid out for the sampler, which scores a node in all lanes at once."""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Ints, Records, inlined
from hfp.engine.consequences import Fixed
from hfp.engine.lanes import Lanes, Masks, Rows, load, single, where
from hfp.engine.network import (
    BACKWARD,
    CAUSE,
    CORRECT,
    COUNT,
    FIRST,
    NOISY,
    SLOTS,
    WORSEN,
    Network,
    false_chance,
    starts_of,
    true_chance,
)
from hfp.engine.simplification import Simplified

LEAST = 1e-25  # single precision must not turn a small probability into none
SITE = np.dtype(
    [
        ("odds", "f8"),  # of the state's own evidence
        ("prior", "f4"),
        ("if_true", "f4"),
        ("if_false", "f4"),
        ("table", "u4"),
        ("kind", "u1"),
    ],
    align=True,
)
WIRE = np.dtype([("source", "u4"), ("p", "f4"), ("fit", "f4")], align=True)


class Wiring(NamedTuple):
    states: int
    sites: Records
    wires: Records  # by slot; a FIRST node's are by falling place, with its table in `p`
    slot_start: Masks
    targets: Masks  # of the links that still matter, by source
    out_start: Masks
    tables: Rows
    looped: Ints
    summed_out: Ints


class Truths(NamedTuple):
    masks: Masks
    rows: Rows  # the same as zeros and ones


def wire(net: Network, fixed: Fixed, simplified: Simplified) -> Wiring:
    nodes, sites = simplified.nodes, np.zeros(len(net.nodes), SITE)
    scale = np.maximum(nodes["if_true"], nodes["if_false"])
    for field in ("if_true", "if_false"):
        sites[field] = _single(nodes[field] / np.where(nodes["kind"] == NOISY, scale, 1))
    sites["odds"] = nodes["if_true"] / np.maximum(nodes["if_false"], 1e-300)
    sites["prior"], sites["table"], sites["kind"] = (
        _single(nodes["prior"]),
        nodes["table"],
        nodes["kind"],
    )
    live: Flags = fixed[net.links["source"]] != 0
    links, slots = net.links[live], net.effects["slot"][: len(live)][live]
    order = np.lexsort((-links["fit"], slots))
    links, wires = links.take(order), np.empty(len(order), WIRE)
    wires["source"], wires["p"], wires["fit"] = links["source"], _single(links["p"]), links["fit"]
    ordered = nodes["kind"][links["target"]] == FIRST
    places = nodes["table"][links["target"][ordered]] + links["fit"][ordered].astype(np.int64)
    wires["p"][ordered] = net.tables[places]
    ends = np.flatnonzero(nodes["kind"] == FIRST)
    sites["prior"][ends] = net.tables[nodes["table"][ends] + np.diff(net.in_start)[ends]]
    kept = net.links[simplified.kept]
    return Wiring(
        net.states,
        sites,
        wires,
        starts_of(slots, len(nodes) * SLOTS).astype(np.uint32),
        kept["target"].copy(),
        starts_of(kept["source"], net.states).astype(np.uint32),
        net.tables.astype(np.float32),
        np.flatnonzero((nodes["loop"][: net.states] >= 0) & (fixed != 0)),
        np.flatnonzero(simplified.summed_out),
    )


def _single(values: Records) -> Records:
    return np.where(values > 0, np.maximum(values, LEAST), 0)


@inlined
def slot_range(wiring: Wiring, node: int, first: int, last: int) -> tuple[int, int]:
    slot = np.uint64(node * SLOTS)
    return wiring.slot_start[slot + np.uint64(first)], wiring.slot_start[slot + np.uint64(last + 1)]


@inlined
def _fire(
    wiring: Wiring, truths: Truths, node: int, slot: int, fires: Lanes, miss: Lanes
) -> tuple[Lanes, Lanes]:
    """Both are carried, since in single precision neither can be had from the other."""
    start, stop = slot_range(wiring, node, slot, slot)
    for place in range(start, stop):
        link = wiring.wires[place]
        fired = miss * (load(truths.rows, link.source) * link.p)
        fires, miss = fires + fired, miss - fired
    return fires, miss


@inlined
def any_true(wiring: Wiring, truths: Truths, node: int, slot: int) -> int:
    start, stop = slot_range(wiring, node, slot, slot)
    mask = 0
    for place in range(start, stop):
        mask |= truths.masks[wiring.wires[place].source]
    return mask


@inlined
def chances(wiring: Wiring, truths: Truths, node: int, backward: bool) -> tuple[Lanes, Lanes]:
    """Of a node's being true and false, with or without the links that run backward."""
    prior = wiring.sites[node].prior
    fires, miss = _fire(wiring, truths, node, CAUSE, single(prior), single(1 - prior))
    start, stop = slot_range(wiring, node, WORSEN, BACKWARD + CORRECT if backward else CORRECT)
    if start == stop:
        return fires, miss
    keep, caused = single(1), any_true(wiring, truths, node, CAUSE)
    if backward:
        fires, miss = _fire(wiring, truths, node, BACKWARD + CAUSE, fires, miss)
        caused |= any_true(wiring, truths, node, BACKWARD + CAUSE)
    for direction in range(0, 1 + BACKWARD * backward, BACKWARD):
        worse, worse_miss = _fire(wiring, truths, node, direction + WORSEN, fires, miss)
        fires, miss = where(caused, worse, fires), where(caused, worse_miss, miss)
        keep = _fire(wiring, truths, node, direction + CORRECT, keep, keep)[1]
    return true_chance(fires, keep), false_chance(miss, keep)


@inlined
def table_factor(wiring: Wiring, truths: Truths, node: int) -> Lanes:
    """Of a FIRST, COUNT or MIXTURE node."""
    site = wiring.sites[node]
    start, stop = slot_range(wiring, node, 0, 0)
    if site.kind == FIRST:
        value = single(site.prior)
        for place in range(start, stop):
            true = load(truths.rows, wiring.wires[place].source)
            value = value * (1 - true) + true * wiring.wires[place].p
        return value
    if site.kind == COUNT:
        one, two, table = 0, 0, wiring.tables
        for place in range(start, stop):
            mask = truths.masks[wiring.wires[place].source]
            one, two = one | mask, two | (one & mask)
        return where(
            two, table[site.table + 2], where(one, table[site.table + 1], table[site.table])
        )
    fits, weights = single(site.prior * site.if_false), single(site.prior)
    for place in range(start, stop):
        weight = load(truths.rows, wiring.wires[place].source) * wiring.wires[place].p
        fits, weights = fits + weight * wiring.wires[place].fit, weights + weight
    return fits / weights
