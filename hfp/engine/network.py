"""A causal network and a case's evidence, as arrays.

The first nodes are the states, ordered so that few and weak links run backward. The rest are
factors: evidence that depends on several states at once.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Floats, Ints, Records, inlined, kernel

# Kinds of node.
STATE = 0
NOISY = 1  # true or false like a state, but summed out: worth `if_true` or `if_false`
FIRST = 2  # its table, at the place of its first true source (of at most 52), or else at the end
COUNT = 3  # its table, at the number of true sources: 0, 1, or more
MIXTURE = 4  # the mean `fit` of its true sources weighted by `p`, and `if_false` by `prior`

# Kinds of link. Every link into a FIRST, COUNT or MIXTURE node is a MEMBER.
CAUSE, WORSEN, CORRECT, MEMBER = 0, 1, 2, 3
BACKWARD = 3  # a backward link is tallied this many slots after its kind
SLOTS = 6

FREE = -1  # in an array of fixed truths
NO_LOOP = -1
CERTAIN = 2.0**-60  # stands for 1 - p when p is 1, so that a link can be divided out again

NODE = np.dtype(
    [
        ("prior", "f8"),
        ("if_true", "f8"),
        ("if_false", "f8"),
        ("table", "u4"),
        ("loop", "i4"),
        ("kind", "u1"),
    ],
    align=True,
)
LINK = np.dtype(
    [
        ("p", "f8"),
        ("fit", "f8"),  # of a MIXTURE's member; a FIRST node's member has its place here
        ("source", "u4"),
        ("target", "u4"),
        ("kind", "u1"),
    ],
    align=True,
)
# What a link does to its target's tally when its source turns false (0) and true (1).
EFFECT = np.dtype([("times", "f8"), ("plus", "f8"), ("slot", "u4"), ("target", "u4")], align=True)


class Network(NamedTuple):
    states: int
    nodes: Records
    links: Records  # by source; among a source's links, in the order given
    effects: Records
    out_start: Ints
    inward: Ints  # the links' indexes, by target and then source
    in_start: Ints
    tables: Floats


def make_nodes(count: int, kind: int = STATE) -> Records:
    nodes = np.zeros(count, NODE)
    nodes["kind"], nodes["loop"] = kind, NO_LOOP
    nodes["if_true"] = nodes["if_false"] = 1
    return nodes


def make_network(states: int, nodes: Records, links: Records, tables: Floats) -> Network:
    links = links.take(np.argsort(links["source"], kind="stable"))
    effects = np.empty(2 * len(links), EFFECT)
    _set_effects(nodes, links, effects)
    inward = np.argsort(links["target"], kind="stable")
    out_start = starts_of(links["source"], states)
    in_start = starts_of(links["target"], len(nodes))
    return Network(states, nodes, links, effects, out_start, inward, in_start, tables)


def starts_of(ends: Records, count: int) -> Ints:
    starts = np.zeros(count + 1, np.int64)
    np.cumsum(np.bincount(ends, minlength=count), out=starts[1:])
    return starts


@kernel
def _set_effects(nodes: Records, links: Records, effects: Records) -> None:
    for index in range(len(links)):
        link = links[index]
        times, plus, slot = 1.0, 1.0, link.target * SLOTS
        if link.kind != MEMBER:
            times = max(1 - link.p, CERTAIN)
            slot += link.kind + BACKWARD * (link.source >= link.target)
        elif nodes[link.target].kind == FIRST:
            plus = 2.0**link.fit
        elif nodes[link.target].kind == MIXTURE:
            times, plus = link.p * link.fit, link.p
        off, on = effects[index], effects[len(links) + index]
        off.slot = on.slot = slot
        off.target = on.target = link.target
        on.times, on.plus, off.plus = times, plus, -plus
        off.times = -times if nodes[link.target].kind == MIXTURE else 1 / times


@inlined
def missing(prior: float, causes: float, worseners: float, caused: bool) -> float:
    """The chance that nothing fires a node, given the products of 1 - p over its true sources."""
    return (1 - prior) * causes * (worseners if caused else 1.0)


# The one definition of a node's probability, for numbers and for lanes. Neither side cancels to 0.


@inlined
def true_chance(fires: float, keep: float) -> float:
    return fires * keep


@inlined
def false_chance(miss: float, keep: float) -> float:
    return (1 - keep) + keep * miss


@inlined
def chance(miss: float, keep: float, truth: bool) -> float:
    return true_chance(1 - miss, keep) if truth else false_chance(miss, keep)
