"""What to ask or test next: by urgency, and then by expected information."""

from collections import Counter
from collections.abc import Sequence

from hfp.advice.prospects import Prospects
from hfp.advice.results import NextTest, Threat
from hfp.advice.urgency import BURDEN, USEFUL_BITS, awaited_tests

MOST = {"bedside": 6, "simple": 5, "costly": 3, "invasive": 1}


def next_tests(prospects: Prospects, threats: Sequence[Threat] = ()) -> tuple[NextTest, ...]:
    """The best few of each cost, and whichever would settle a threat."""
    urgent = awaited_tests(prospects)
    needed = {*urgent, *(threat.test.id for threat in threats if threat.test)}
    listed: Counter[str] = Counter()
    tests = []
    for ranked in prospects.rank(prospects.findings, prospects.diseases):
        cost = prospects.section(ranked).cost
        if ranked.id in needed or (ranked.bits >= USEFUL_BITS and listed[cost] < MOST[cost]):
            listed[cost] += 1
            tests.append(prospects.test(ranked, prospects.diseases, urgent.get(ranked.id, "")))
    turn = {id: place for place, id in enumerate(urgent)}
    return tuple(sorted(tests, key=lambda x: (turn.get(x.id, len(turn)), -x.bits / BURDEN[x.cost])))
