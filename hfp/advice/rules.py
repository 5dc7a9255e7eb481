"""Whether a rule of the knowledge base applies, by what the case states and what is inferred."""

from collections.abc import Iterable

import numpy as np

from hfp.advice.facts import fact_name
from hfp.advice.results import Reason
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import percent
from hfp.knowledge import conditions
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Danger, Finding
from hfp.knowledge.treatments import Rule, Treatment


def dangers(knowledge: Knowledge) -> dict[str, Danger]:
    return {
        id: entry.danger
        for id, entry in knowledge.entries.items()
        if not isinstance(entry, Finding) and entry.danger
    }


class Judge:
    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis = diagnosis
        self.evidence = diagnosis.inference.evidence
        self.threats = {
            id: danger
            for id, danger in dangers(diagnosis.knowledge).items()
            if diagnosis.probabilities[id] >= danger.threshold
        }

    def offers(self, treatment: Treatment) -> bool:
        return not treatment.only_if or self.evidence.meets(treatment.only_if)

    def urgency(self, treatment: Treatment) -> tuple[Reason, ...]:
        """The first reason why it cannot wait, unless something forbids it."""
        urgent = self.reasons(treatment.urgent)[:1] if self.offers(treatment) else ()
        return () if urgent and self.reasons(treatment.harmful) else urgent

    def reasons(self, rules: Iterable[Rule], lenience: float = 1.0) -> tuple[Reason, ...]:
        """Those that apply, each text once. `lenience` divides the probability that they need."""
        found: dict[str, Reason] = {}
        for rule in rules:
            if rule.reason not in found and (reason := self.reason(rule, lenience)):
                found[rule.reason] = reason
        return tuple(found.values())

    def reason(self, rule: Rule, lenience: float = 1.0) -> Reason | None:
        if rule.given and not self.evidence.meets(rule.given):
            return None
        if rule.unless and self.evidence.meets(rule.unless):
            return None
        threats = [id for id in rule.not_to_miss if id in self.threats]
        chance = self._chance(rule)
        if chance < rule.above / lenience or (rule.not_to_miss and not threats):
            return None
        probabilities, name = self.diagnosis.probabilities, self.diagnosis.knowledge.name
        likeliest = sorted(rule.any_of, key=probabilities.__getitem__)[-1:]
        named = [*threats, *likeliest, *rule.all_of]
        basis = [f"{name(id)} {percent(probabilities[id])}" for id in named]
        if threats:
            chance = min(chance, max(probabilities[id] for id in threats))
        basis += self._stated(rule.given) if rule.given else []
        return Reason(rule.reason, chance if named or rule.none_of else None, "; ".join(basis))

    def _chance(self, rule: Rule) -> float:
        """That the rule's states hold together, over the whole differential."""
        inference, probabilities = self.diagnosis.inference, self.diagnosis.probabilities
        needs = [inference.truth(id) for id in rule.all_of]
        needs += [~inference.truth(id) for id in rule.none_of]
        alone = 0.0 if needs else max((probabilities[id] for id in rule.any_of), default=1.0)
        if len(rule.any_of) <= 1 and not needs:
            return alone
        if rule.any_of:
            needs.append(np.any([inference.truth(id) for id in rule.any_of], axis=0))
        return max(alone, float(np.all(needs, axis=0).mean()))

    def _stated(self, condition: str) -> list[str]:
        """The facts by which the case meets a condition."""
        evidence = self.evidence
        met = [term.id for term in conditions.terms(condition) if evidence.meets_term(term)]
        return [fact_name(evidence, id) for id in dict.fromkeys(met)]
