"""The advice's speed and worth: python -m tests.benchmarks.advice [--patients N] [--knowledge K]

Times each piece on the shipped cases, and then works simulated patients up from their presenting
complaint, by the advice and in the fixed order of a clerking.
"""

import argparse
import random
import statistics
import time
from functools import partial

from msgspec.structs import replace

from hfp.advice.exclusions import ruled_out
from hfp.advice.next_tests import next_tests
from hfp.advice.prospects import Prospects, sources
from hfp.advice.rules import Judge
from hfp.advice.therapy import therapies
from hfp.advice.urgency import not_to_miss
from hfp.advice.why import why
from hfp.case.files import load_case
from hfp.case.model import Case
from hfp.diagnosis.diagnose import diagnose
from hfp.diagnosis.inference import QUICK, infer
from hfp.evaluation.simulate import simulate_patients
from hfp.files import shipped
from hfp.knowledge.load import load_knowledge

SURE = 0.9
COSTS = ("bedside", "simple", "costly", "invasive")
STRIDE = 8  # the fixed order is tried this many steps at a time, and then one by one
PATIENCE = 40  # steps of advice, after which it counts as having needed everything
FLAGS = (
    ("cardiac_tamponade", "nitrate loop_diuretic beta_blocker", "should be"),
    ("right_ventricular_infarction", "nitrate loop_diuretic", "should be"),
    ("hypertrophic_cardiomyopathy", "dobutamine nitrate", "should be, if obstructive"),
    ("cardiogenic_shock", "beta_blocker", "should be"),
    ("asthma", "beta_blocker", "should be"),
    ("aortic_dissection", "heparin thrombolysis", "should be"),
    ("dilated_cardiomyopathy", "rate_slowing_calcium_blocker", "should be"),
    ("acute_myocardial_infarction", "heparin", "should seldom be"),
    ("pulmonary_embolism", "heparin", "should seldom be"),
    ("heart_failure", "loop_diuretic", "should seldom be"),
    ("hypovolemia", "iv_fluid", "should not be"),
)


def time_pieces(knowledge, name, count):
    paths = sorted((shipped("cases") / name).rglob("*.yaml"))
    times = {}
    for number, path in enumerate([paths[0], *paths[:: max(1, len(paths) // count)]]):
        diagnosis = diagnose(knowledge, load_case(path, knowledge))
        open_ = [one.id for one in diagnosis.diseases if not (one.known or one.background)]
        pieces = {
            "not to be missed": lambda one: not_to_miss(Prospects(one)),
            "next tests": lambda one: next_tests(Prospects(one)),
            "therapy": therapies,
            "why, leading disease": partial(why, id=open_[0]),
            "why, unlisted disease": partial(why, id=open_[len(open_) * 2 // 3]),
            "ruled out": ruled_out,
        }
        for piece, work in pieces.items():
            wall, cpu = time.perf_counter(), time.process_time()
            work(diagnosis)
            if number:  # the first round loads the kernels
                spent = time.perf_counter() - wall, time.process_time() - cpu
                times.setdefault(piece, []).append(spent)
    print(f"{'Milliseconds':24} median  worst   CPU median")
    for piece, spent in times.items():
        wall, cpu = ([1000 * seconds for seconds in clock] for clock in zip(*spent, strict=True))
        print(f"{piece:24} {statistics.median(wall):6.0f} {max(wall):6.0f}", end="")
        print(f" {statistics.median(cpu):12.0f}")


def count_flags(knowledge):
    """How often the labelled cases of a disease have these therapies shown as harmful."""
    found = {pair: [] for pair in FLAGS}
    for path in sorted((shipped("cases") / "cardiology").rglob("*.yaml")):
        case = load_case(path, knowledge)
        required = case.expected.required if case.expected else ()
        if pairs := [pair for pair in FLAGS if pair[0] in required]:
            judge = Judge(diagnose(knowledge, case, QUICK))
            for pair in pairs:
                rules = (knowledge.document.treatments[id].harmful for id in pair[1].split())
                found[pair].append(all(map(judge.reasons, rules)))
    print("\nShown as harmful")
    for (disease, ids, wanted), flags in found.items():
        print(f"{sum(flags):3} of {len(flags):<3} {disease}: {ids} ({wanted})")


def fixed_order(knowledge):
    """History, examination and then tests, the cheap first. A whole test is one step."""
    steps = []
    for section in sorted(knowledge.menus, key=lambda id: COSTS.index(knowledge.sections[id].cost)):
        ids = [id for id in knowledge.menus[section] if id in knowledge.findings]
        ids = [id for id in ids if sources(knowledge.findings[id])]
        steps += [ids] if knowledge.sections[section].whole_test else [[id] for id in ids]
    return [step for step in steps if step]


def presenting_patients(knowledge, count, seed):
    """Each with its case on arrival, and the diagnoses of which one is to be found."""
    rng = random.Random(seed)
    symptoms = knowledge.menus[knowledge.section_of(fixed_order(knowledge)[0][0])]
    states = knowledge.states.items()
    sought = {id for id, state in states if state.diagnostic and not state.background}
    for patient in simulate_patients(knowledge, 10 * count, seed, case=Case(age=65)):
        complaints = [
            id
            for id in patient.abnormal
            if id in symptoms and not patient.states.isdisjoint(sources(knowledge.findings[id]))
        ]
        if complaints and (true := patient.states & sought):
            yield patient, add(patient, patient.given, [rng.choice(complaints)]), true


def add(patient, case, ids):
    return replace(case, findings=case.findings | {id: (patient.findings[id],) for id in ids})


def by_advice(knowledge, patient, case, true, singly=False):
    """`singly` takes from a whole test only the finding that the advice shows first."""
    whole, steps = {knowledge.section_of(ids[0]): ids for ids in fixed_order(knowledge)}, []
    for _ in range(PATIENCE):
        diagnosis = diagnose(knowledge, case, QUICK)
        if max(diagnosis.probabilities[id] for id in true) >= SURE:
            return steps
        if not (tests := next_tests(Prospects(diagnosis))):
            break
        first = next((one for one in tests if one.outcomes), tests[0])
        steps.append(whole[first.id] if first.whole and not singly else [first.outcomes[0].finding])
        case = add(patient, case, steps[-1])
    return None


def by_fixed_order(knowledge, patient, case, true):
    order = [step for step in fixed_order(knowledge) if step != [*case.findings]]

    def reached(count):
        ids = [id for step in order[:count] for id in step]
        inference = infer(knowledge, add(patient, case, ids), QUICK)
        return max(inference.probability(id) for id in true) >= SURE

    for end in range(0, len(order) + STRIDE, STRIDE):
        if reached(end):
            return order[: next(filter(reached, range(max(end - STRIDE, 0), end + 1)))]
    return None


def compare_work_ups(knowledge, count, seed):
    ways = {
        "advice": by_advice,
        "advice, singly": partial(by_advice, singly=True),
        "fixed order": by_fixed_order,
    }
    everything, arms, unreachable = fixed_order(knowledge), {name: [] for name in ways}, 0
    for patient in presenting_patients(knowledge, count, seed):
        steps = [way(knowledge, *patient) for way in ways.values()]
        if all(one is None for one in steps):
            unreachable += 1
            continue
        for taken, one in zip(arms.values(), steps, strict=True):
            taken.append(one)
        if len(arms["advice"]) == count:
            break
    print(f"\n{len(arms['advice'])} patients, and {unreachable} that no way settles")
    print(f"{'':14} settled  steps: median   mean  findings: median   mean")
    for name, taken in arms.items():
        charged = [everything if one is None else one for one in taken]
        print(f"{name:14} {sum(one is not None for one in taken):7}", end="")
        for counts, width in ((map(len, charged), 14), ((sum(map(len, x)) for x in charged), 17)):
            counts = list(counts)
            print(f" {statistics.median(counts):{width}.1f} {statistics.mean(counts):6.1f}", end="")
        print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--knowledge", default="cardiology", help="a shipped knowledge base")
    parser.add_argument("--cases", type=int, default=20, help="about how many to time")
    parser.add_argument("--patients", type=int, default=40, help="how many to work up")
    parser.add_argument("--flags", action="store_true", help="count harm flags on labelled cases")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    knowledge = load_knowledge(options.knowledge)
    if options.cases:
        time_pieces(knowledge, options.knowledge, options.cases)
    if options.flags:
        count_flags(load_knowledge("cardiology"))
    if options.patients:
        compare_work_ups(knowledge, options.patients, options.seed)


if __name__ == "__main__":
    main()
