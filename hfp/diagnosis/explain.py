"""A hypothesis as a causal graph, with helper states and grades folded out of sight."""

from collections.abc import Iterator
from dataclasses import replace

from hfp.case.likelihoods import tempo_likelihood, value_likelihoods
from hfp.diagnosis.inference import Inference
from hfp.diagnosis.results import (
    Diagnosis,
    ExplainedFinding,
    ExplainedLink,
    ExplainedState,
    Explanation,
    Hypothesis,
)
from hfp.engine.network import CAUSE, MEMBER, WORSEN
from hfp.engine.weights import chances
from hfp.knowledge import durations
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.schema import Chance, Odds

WEAK = 0.5  # a link is redundant beside a cause that is stronger by more than this ratio
UNTIMELY = 0.03  # the share of a tempo below which a duration does not fit it


def explain(diagnosis: Diagnosis, hypothesis: Hypothesis) -> Explanation:
    inference, knowledge = diagnosis.inference, diagnosis.knowledge
    whole = {id: _whole(knowledge, id, hypothesis) for id in hypothesis.states}
    shown, wanting = [id for id in whole if whole[id] == id], list(inference.explainers)
    numbers = inference.model.numbers([*shown, *wanting])
    own = chances(inference.unobserved, hypothesis.truth[None], numbers)[0].tolist()
    priors = inference.unobserved.nodes["prior"][numbers].tolist()
    figures = dict(zip([*shown, *wanting], zip(priors, own, strict=True), strict=True))
    strongest: dict[tuple[str, str, str], ExplainedLink] = {}
    for target in (*hypothesis.states, *wanting):
        for link in _links_into(inference, hypothesis, target):
            link = replace(link, source=whole[link.source], target=whole.get(target, target))
            rival = strongest.get(key := (link.source, link.target, link.kind))
            if link.source != link.target and (not rival or link.probability > rival.probability):
                strongest[key] = link
    main: dict[str, ExplainedLink] = {}
    place = {id: number for number, id in enumerate(shown)}
    for link in sorted(strongest.values(), key=lambda link: (not link.remark, link.probability)):
        if link.kind == "causes" and place[link.source] < place.get(link.target, len(place)):
            main[link.target] = link
    findings = []
    for id in wanting:
        prior, chance = figures[id]
        if knowledge.findings[id].measure or knowledge.findings[id].choice:
            prior = value_likelihoods(knowledge.findings[id], inference.evidence.reading(id))[-1]
            chance = main[id].probability if id in main else prior
        findings.append(
            ExplainedFinding(id, prior, chance, main[id].source if id in main else None)
        )
    states = [
        ExplainedState(id, *figures[id], tuple(one for one in whole if whole[one] == id != one))
        for id in shown
    ]
    links = [replace(link, redundant=_is_redundant(link, main)) for link in strongest.values()]
    return Explanation(hypothesis, tuple(states), tuple(findings), tuple(links))


def _whole(knowledge: Knowledge, id: str, hypothesis: Hypothesis) -> str:
    """The state that a grade is drawn inside."""
    for whole in knowledge.wholes(id):
        if knowledge.states[id].diagnostic or whole not in hypothesis.states:
            break
        id = whole
    return id


def _is_redundant(link: ExplainedLink, main: dict[str, ExplainedLink]) -> bool:
    rival = main.get(link.target)
    return link.kind == "causes" and bool(rival and link.probability < WEAK * rival.probability)


def _links_into(inference: Inference, hypothesis: Hypothesis, id: str) -> Iterator[ExplainedLink]:
    model, truth, knowledge = inference.model, hypothesis.truth, inference.knowledge
    numbers = [n for n in model.inward[model.index[id]] if truth[model.links["source"][n]]]
    caused = any(model.plain[number].kind == CAUSE for number in numbers)
    for number in sorted(numbers, key=lambda number: model.plain[number].place):
        link, p = model.plain[number], float(inference.setting.unobserved[1]["p"][number])
        source = model.helpers.get(link.source) or str(link.source)
        if link.kind == MEMBER:
            if model.index[source] in inference.explainers[id]:
                shares = value_likelihoods(knowledge.findings[id], inference.evidence.reading(id))
                yield ExplainedLink(source, id, "causes", shares[link.place], False, "")
                return
        elif link.kind != WORSEN or caused:
            remark = _remark(inference, source, id, link.odds, p)
            if isinstance(link.source, tuple) and link.source[0] == "together":
                joint = knowledge.states[source].together[int(link.source[2])]
                p, remark = joint.p, "as one event with its other effects"
            yield ExplainedLink(source, id, LINK_KINDS[link.kind], p, False, remark)


def _remark(inference: Inference, source: str, target: str, odds: Odds, p: float) -> str:
    knowledge, seen = inference.knowledge, inference.evidence.observed.get(target)
    if isinstance(odds, Chance) and odds.when:
        return f"with {' and '.join(map(knowledge.name, odds.when))}"
    if isinstance(odds, Chance) and odds.onset and p < odds.p / 2:
        return f"usually takes {odds.onset}"
    tempo, duration = knowledge.states[source].tempo, seen[-1].duration if seen else None
    if tempo and duration and tempo_likelihood(tempo, durations.hours(duration)) < UNTIMELY:
        return f"seldom for {duration}"
    return ""
