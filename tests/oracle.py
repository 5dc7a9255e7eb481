"""The model's meaning by plain enumeration, on knowledge as dicts. It shares no code with hfp."""

import itertools
import math
import random
from functools import cache
from pathlib import Path

import yaml

from hfp.case.model import Case, Observation
from hfp.knowledge.load import parse_knowledge


def knowledge_of(data):
    return parse_knowledge(Path("test"), {Path("test"): yaml.safe_dump(data, sort_keys=False)})


def case_of(findings, **fields):
    return Case(findings={id: (Observation(present=x),) for id, x in findings.items()}, **fields)


def fires(entry, true):
    miss = 1 - entry.get("prior", 0)
    causes = [p for id, p in entry.get("causes", {}).items() if id in true]
    worseners = [p for id, p in entry.get("worsened_by", {}).items() if id in true]
    return 1 - miss * math.prod(1 - p for p in causes + (worseners if causes else []))


def keep(entry, true):
    return math.prod(1 - p for id, p in entry.get("corrected_by", {}).items() if id in true)


def chance(entry, true):
    return fires(entry, true) * keep(entry, true)


def grown(states, true):
    """Growth in generations: each one is fired by the last, having been missed by those before."""

    @cache
    def onward(earlier, reached):
        rest = sorted(true - reached)
        if not rest:
            return 1.0
        joins = {}
        for id in rest:
            missed = 1.0 if earlier is None else 1 - fires(states[id], earlier)
            joins[id] = 1 - (1 - fires(states[id], reached)) / missed if missed else 0.0
        able = [id for id in rest if joins[id] > 0]
        total = 0.0
        for size in range(1, len(able) + 1):
            for new in itertools.combinations(able, size):
                share = math.prod(joins[id] if id in new else 1 - joins[id] for id in able)
                total += share and share * onward(reached, reached | frozenset(new))
        return total

    return onward(None, frozenset())


def weight(data, true, findings):
    states, true = data["states"], frozenset(true)
    if any(other in true for id in true for other in states[id].get("excludes", ())):
        return 0.0
    result = 1.0
    for id, entry in states.items():
        result *= keep(entry, true) if id in true else 1 - chance(entry, true)
    for id, present in findings.items():
        p = chance(data["findings"][id], true)
        result *= p if present else 1 - p
    return result and result * grown(states, true)


def weights(data, findings):
    """The weight of every set of states."""
    ids = list(data["states"])
    sets = (frozenset(c) for size in range(len(ids) + 1) for c in itertools.combinations(ids, size))
    return {true: weight(data, true, findings) for true in sets}


def posteriors(data, findings):
    every = weights(data, findings)
    total = sum(every.values())
    return {id: sum(w for true, w in every.items() if id in true) / total for id in data["states"]}


def random_network(seed, size=7, loop_correctors=True, excludes=True, certain=0.1):
    """Knowledge with loops, worseners and correctors, and some findings observed on it."""
    rng = random.Random(seed)
    ids = [f"s{number}" for number in range(size)]
    roots = ids[: max(2, size // 3)]

    def links(sources, most):
        chosen = rng.sample(sources, min(rng.randint(*most), len(sources)))
        return {
            id: 1.0 if rng.random() < certain else round(rng.uniform(0.1, 0.9), 2) for id in chosen
        }

    states = {id: {"diagnostic": True, "prior": round(rng.uniform(0.01, 0.3), 3)} for id in roots}
    for id in ids[len(roots) :]:
        others = [other for other in ids if other != id]
        states[id] = {
            "diagnostic": rng.random() < 0.4,
            "prior": rng.choice([0, 0, 0.02]),
            "causes": links(others[: ids.index(id)], (1, 1)) | links(others, (0, 2)),
            "worsened_by": links(others, (0, 1)),
            "corrected_by": links(others if loop_correctors else roots, (0, rng.random() < 0.6)),
        }
    if excludes and rng.random() < 0.4:
        one, other = rng.sample(ids, 2)
        states[one]["excludes"] = [other]
    findings = {
        f"f{number}": {
            "prior": round(rng.uniform(0.005, 0.1), 3),
            "causes": links(ids, (1, 3)),
            "worsened_by": links(ids, (0, rng.random() < 0.3)),
            "corrected_by": links(ids, (0, rng.random() < 0.3)),
        }
        for number in range(size)
    }
    observed = {id: rng.random() < 0.65 for id in findings if rng.random() < 0.8}
    return {"format": 1, "states": states, "findings": findings}, observed
