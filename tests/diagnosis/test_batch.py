import time
from threading import Barrier

import pytest

from hfp.diagnosis.batch import map_cases
from hfp.diagnosis.diagnose import diagnose
from hfp.errors import CancelledError
from tests import oracle


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr("hfp.diagnosis.batch.CORES", 3)


def test_each_core_has_a_case_at_once():
    together = Barrier(3, timeout=5)
    assert sorted(map_cases(lambda item, _: together.wait(), range(3))) == [0, 1, 2]


def test_answers_are_those_of_one_case_at_a_time(either_method):
    data, findings = oracle.random_network(3, size=6)
    knowledge = oracle.knowledge_of(data)
    cases = [oracle.case_of({id: seen}) for id in findings for seen in (True, False)]

    def answer(case, cancelled=lambda: False):
        return diagnose(knowledge, case, cancelled=cancelled).probabilities

    assert list(map_cases(answer, cases)) == list(map(answer, cases))


def test_leaving_cancels_the_cases_in_flight_and_drops_the_rest():
    stopped = []

    def work(item, cancelled):
        deadline = time.monotonic() + 5
        while item and not cancelled() and time.monotonic() < deadline:
            time.sleep(0.001)
        stopped.append(cancelled())
        if item:
            raise CancelledError

    results = map_cases(work, range(10_000))
    next(results)
    results.close()
    assert stopped[0] is False and all(stopped[1:]) and 1 < len(stopped) <= 4
