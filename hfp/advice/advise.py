"""All the advice on a diagnosis."""

from hfp.advice.next_tests import next_tests
from hfp.advice.prospects import Prospects
from hfp.advice.results import Advice
from hfp.advice.therapy import therapies
from hfp.advice.urgency import alerts, not_to_miss
from hfp.diagnosis.results import Diagnosis


def advise(diagnosis: Diagnosis) -> Advice:
    prospects = Prospects(diagnosis)
    threats = not_to_miss(prospects)
    return Advice(
        alerts=alerts(prospects.judge),
        not_to_miss=threats,
        next_tests=next_tests(prospects, threats),
        therapies=therapies(diagnosis),
    )
