"""Where each number on the graph comes from, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hfp.diagnosis.shortlist import percent
from hfp.knowledge.schema import Caused, chance
from hfp.knowledge.spelling import number_text
from hfp.report.account import Account, number

if TYPE_CHECKING:
    from hfp.diagnosis.results import ExplainedLink

ROLES = {"causes": "From", "worsened_by": "Worsened by", "corrected_by": "Corrected by"}
VERBS = {
    "causes": "produces it",
    "worsened_by": "helps another cause to produce it",
    "corrected_by": "prevents it",
}


def about_state(account: Account, id: str) -> str:
    probability = account.diagnosis.probabilities[id]
    standing = account.standing(id).capitalize() or f"{percent(probability)} over all hypotheses"
    state = account.states[id]
    lines = [account.name(id), standing, "", *_sum(account, id, state.prior, state.chance)]
    return _with_source(account, id, lines)


def about_finding(account: Account, id: str) -> str:
    finding, entry = account.findings[id], account.knowledge.findings[id]
    lines = [account.name(id)]
    if account.settles(id) and entry.specific_to:
        lines.append(f"Specific: it all but settles {account.knowledge.name(entry.specific_to)}")
    if id in account.unexplained:
        lines.append("Nothing in this hypothesis explains it")
    lines.append("")
    if entry.measure or entry.choice:
        lines += [
            f"Chance of such a result with {account.name(link.source)}: {number(link.probability)}"
            for link in account.into[id]
        ]
        lines.append(f"With no cause in the model: {number(finding.prior)}")
    else:
        lines += _sum(account, id, finding.prior, finding.chance)
    return _with_source(account, id, lines)


def about_link(account: Account, link: ExplainedLink) -> str:
    source, target = account.name(link.source), account.name(link.target)
    lines = [
        f"{source} → {target}",
        f"{source} {VERBS[link.kind]} with chance {number(link.probability)}",
    ]
    entry = account.knowledge.entries[link.target]
    odds = getattr(entry, link.kind).get(link.source) if isinstance(entry, Caused) else None
    declared = None if odds is None else chance(odds)
    if declared and number(declared.p) != number(link.probability):
        lines.append(f"Set for this case; the knowledge's default is {number(declared.p)}")
    lines += filter(None, (link.remark, declared.note if declared else ""))
    if link.redundant:
        lines.append("Another cause is much stronger")
    if origin := account.knowledge.source(link.target, declared):
        lines.append(f"Source: {origin}")
    return "\n".join(lines)


def _sum(account: Account, id: str, prior: float, result: float) -> list[str]:
    links = account.into[id]
    lines = [f"With no cause in the model: {number(prior)}"] * bool(prior)
    for link in links:
        remark = f" ({link.remark})" if link.remark else ""
        name = account.name(link.source)
        lines.append(f"{ROLES[link.kind]} {name}: {number(link.probability)}{remark}")
    counted = ("causes", "worsened_by") if account.causes(id) else ()
    raising = [prior] * bool(prior) + [one.probability for one in links if one.kind in counted]
    lowering = [one.probability for one in links if one.kind == "corrected_by"]
    formula = f"1 − {_complements(raising)}" if len(raising) > 1 else number(sum(raising))
    if lowering:
        formula = f"[{formula}]" if len(raising) > 1 else formula
        formula += f" × {_complements(lowering)}"
    worked = f"{formula} = " if len(raising) + len(lowering) > 1 else ""
    return [*lines, f"Chance in this hypothesis: {worked}{number(result)}"]


def _complements(probabilities: list[float]) -> str:
    return "".join(f"(1 − {_decimal(probability)})" for probability in probabilities)


def _decimal(probability: float) -> str:
    """Two figures with no exponent, and more where two would round it up to 1."""
    if probability >= 0.995:
        return number_text(round(1 - float(f"{1 - probability:.1g}"), 12))
    return number_text(float(f"{probability:.2g}"))


def _with_source(account: Account, id: str, lines: list[str]) -> str:
    if source := account.knowledge.source(id):
        lines += ["", f"Source: {source}"]
    return "\n".join(lines)
