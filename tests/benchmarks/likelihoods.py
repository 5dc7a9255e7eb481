"""The cardiology knowledge against published likelihood ratios.

    python tests/benchmarks/likelihoods.py LIKELIHOODS.csv [--misses] [--knowledge PATH]

Patients are drawn from the priors. likelihoods.yaml says which of them a study would have enrolled,
and what its disease and findings are in our ids. A row agrees when every ratio that it gives, or
that follows from its sensitivity and specificity, is matched within a factor of 2.
"""

import argparse
import csv
import math
from functools import reduce
from itertools import product
from pathlib import Path

import numpy as np
import yaml

from hfp.case.likelihoods import band_values
from hfp.case.model import Case
from hfp.diagnosis.inference import QUICK, infer
from hfp.engine.growth import simulate
from hfp.evaluation.simulate import detail_chances, draw, kind_of
from hfp.knowledge import conditions
from hfp.knowledge.load import load_knowledge

AGES = (42, 55, 65, 75, 84)
FACTOR = 2


class Stratum:
    """Simulated patients of one age and sex. Each finding is drawn once, when first asked for."""

    def __init__(self, knowledge, age, sex, count, seed):
        self.knowledge, self.age, self.count = knowledge, age, count
        self.inference = infer(knowledge, Case(age=age, sex=sex), QUICK)
        self.samples = simulate(self.inference.unobserved, count, seed)
        self.random, self.drawn = np.random.default_rng(seed), {}

    def meets(self, condition, as_told):
        """`as_told`: a disease counts only if the patient knows of it."""
        if isinstance(condition, list):
            return reduce(np.logical_and, (self.meets(one, as_told) for one in condition))
        alternatives = (
            [sum(self.term(term, as_told) for term in one.terms) >= one.needed for one in counts]
            for counts in conditions.parse(condition)
        )
        return reduce(np.logical_or, (reduce(np.logical_and, one) for one in alternatives))

    def term(self, term, as_told):
        id, test = term.id, term.test
        if test in ("<", ">"):
            values = np.full(self.count, self.age) if id == "age" else self.once(self.values, id)
            return values < float(term.operand) if test == "<" else values > float(term.operand)
        if id not in self.knowledge.findings:
            true = self.once(self.told if as_told else self.truth, id)
            return ~true if test == "not" else true
        kinds, places = self.once(self.results, id)
        abnormal = (kinds != "")[places]
        if test != "is":
            return ~abnormal if test == "not" else abnormal
        for name, detail in self.knowledge.findings[id].details.items():
            if term.operand in detail.values:
                described = self.once(self.details, id, name)
                return abnormal & (described == list(detail.values).index(term.operand))
        if term.operand not in kinds:
            raise SystemExit(f"'{id}' has no value '{term.operand}'")
        return (kinds == term.operand)[places]

    def once(self, method, *arguments):
        key = method.__name__, arguments
        if key not in self.drawn:
            self.drawn[key] = method(*arguments)
        return self.drawn[key]

    def truth(self, id):
        return self.samples[:, self.inference.model.members(id)].any(axis=1)

    def told(self, id):
        known = self.knowledge.entries[id].usually_known
        return self.truth(id) & (self.random.random(self.count) < (1 if known is None else known))

    def results(self, id):
        results, chances = self.inference.outcomes(id, self.samples)
        kinds = np.array([kind_of(self.knowledge.findings[id], one) for one in results])
        return kinds, draw(chances, self.random).astype(np.int8)

    def details(self, id, name):
        return draw(detail_chances(self.inference, id, name, self.samples), self.random)

    def values(self, id):
        """Spread evenly over the drawn band, with any adjustment for age or sex undone."""
        measure = self.knowledge.findings[id].measure
        if not measure.bands:
            return np.full(self.count, np.nan)
        _, bands = self.once(self.results, id)
        typical, inner = band_values(measure), measure.bands
        limits = np.array([2 * typical[0] - inner[0], *inner, 2 * typical[-1] - inner[-1]])
        values = self.random.uniform(limits[bands], limits[bands + 1])
        for condition, change in reversed(measure.adjusted.items()):
            met = self.meets(condition, as_told=True)
            values = np.where(met, (values - change.plus) / change.times, values)
        return values


def bounds(text):
    """`4`, `4..6` or `>4` as a range."""
    if not text:
        return None
    if text.startswith(">"):
        return float(text[1:]), math.inf
    numbers = [float(one) for one in text.split("..")]
    return numbers[0], numbers[-1]


def published(row):
    """The positive and the negative ratio, each a range or None."""
    positive, negative = bounds(row["lr_positive"]), bounds(row["lr_negative"])
    if row["sensitivity"] and row["specificity"]:
        sensitivities = [min(one, 1) for one in bounds(row["sensitivity"])]
        pairs = list(product(sensitivities, bounds(row["specificity"])))
        positives = [found / (1 - spared) for found, spared in pairs if spared < 1]
        negatives = [(1 - found) / spared for found, spared in pairs]
        positive = positive or (positives and (min(positives), max(positives)))
        negative = negative or (max(negatives) and (min(negatives), max(negatives)))
    return positive or None, negative or None


def simulated(strata, study, finding):
    """Sensitivity and the share of false positives, with half a patient added to each cell."""
    cells = np.full(4, 0.5)
    for stratum in strata:
        enrolled = stratum.meets(study["population"], as_told=False)
        diseased = stratum.meets(study["disease"], as_told=False)
        found = stratum.meets(finding, as_told=True)
        cells += np.bincount((2 * diseased + found)[enrolled], minlength=4)
    return cells[3] / cells[2:].sum(), cells[1] / cells[:2].sum()


def gap(ratio, limits):
    """The factor by which a ratio lies outside a range."""
    return max(limits[0] / ratio, ratio / limits[1], 1)


def comparisons(strata, studies, rows):
    """For each mapped row: its study, a line to print, and the gap of each of its ratios."""
    for study in studies:
        own = [
            row
            for row in rows
            if row["condition"] == study["condition"]
            and row["setting"].startswith(study["setting"])
        ]
        if absent := study["findings"].keys() - {row["finding"] for row in own}:
            raise SystemExit(f"The table has no row for {study['condition']}: {sorted(absent)}")
        for row in own:
            if finding := study["findings"].get(row["finding"]):
                heading = f"{study['condition']}: {study['setting']}"
                yield heading, *compared(row, *simulated(strata, study, finding))


def compared(row, true, false):
    ours = true / false, (1 - true) / (1 - false)
    pairs = [one for one in zip("+-", ours, published(row), strict=True) if one[2]]
    words = [f"{row['finding'][:44]:44} {true:4.0%} vs {false:5.1%}"]
    for sign, ratio, (low, high) in pairs:
        theirs = f"{low:.3g}" if low == high else f"{low:.3g}..{high:.3g}"
        words.append(f"LR{sign} {ratio:6.2f} ({theirs})".ljust(22))
    return "  ".join(words), [gap(ratio, limits) for _, ratio, limits in pairs]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", type=Path)
    parser.add_argument("--knowledge", default="cardiology")
    parser.add_argument("--patients", type=int, default=400_000)
    parser.add_argument("--misses", action="store_true", help="print only the rows that disagree")
    options = parser.parse_args()
    with options.table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    studies = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())["studies"]
    knowledge, kinds = load_knowledge(options.knowledge), list(product(AGES, ("female", "male")))
    strata = [
        Stratum(knowledge, age, sex, options.patients // len(kinds), seed)
        for seed, (age, sex) in enumerate(kinds)
    ]

    print("Simulated share with and without the disease; our ratios (the published ones)")
    results, shown = list(comparisons(strata, studies, rows)), None
    for heading, line, gaps in results:
        if max(gaps) > FACTOR or not options.misses:
            if heading != shown:
                print(shown := heading)
            print(f"  {f'x{max(gaps):.1f}' if max(gaps) > FACTOR else '':6}{line}".rstrip())
    comparable = sum(any(published(row)) for row in rows)
    print(f"\n{len(results)} rows mapped, of {comparable} with a ratio and {len(rows)} in all")
    for name, factors in (
        ("rows", [max(gaps) for *_, gaps in results]),
        ("ratios", [one for *_, gaps in results for one in gaps]),
    ):
        agreeing = sum(one <= FACTOR for one in factors)
        share = agreeing / len(factors)
        print(f"{agreeing} of {len(factors)} {name} within a factor of {FACTOR}: {share:.0%}")


if __name__ == "__main__":
    main()
