"""The differential as a clinician reads it: short, without repeats, and no finer than is known."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from hfp.knowledge.base import Knowledge

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Disease

MAX_LIKELY = 7
LIKELY = 0.1
WORTH_LISTING = 0.015
BACKGROUND_WORTH_LISTING = 0.3
STANDS_FOR_GROUP = 0.85  # a member with this share of its group's probability replaces the group


@dataclass(frozen=True)
class Listed:
    id: str
    probability: float
    members: tuple[Listed, ...] = ()  # of a group, those worth naming


@dataclass(frozen=True)
class Shortlist:
    likely: tuple[Listed, ...]
    less_likely: tuple[Listed, ...]
    established: tuple[Listed, ...]
    supposed: tuple[Listed, ...]
    background: tuple[Listed, ...]
    syndromes: tuple[Listed, ...]  # of the background, what the causes have probably led to


def shortlist(diagnosis: Diagnosis) -> Shortlist:
    knowledge, case = diagnosis.knowledge, diagnosis.case
    given = {*case.known, *(id for id, true in case.assume.items() if true)}
    stated = (one for one in diagnosis.diseases if one.known or one.id in given)
    known = {one.id: one for one in stated if one.probability > 0.5}  # unless supposed away
    open_ = [one for one in diagnosis.diseases if one.id not in known]
    implied = {one.id for one in open_ if any(_within(knowledge, id, one.id) for id in known)}
    open_ = [one for one in open_ if one.id not in implied and one.probability >= WORTH_LISTING]
    causes = _folded(knowledge, [one for one in open_ if not one.background])
    context = _folded(knowledge, [one for one in open_ if one.background])
    count = min(MAX_LIKELY, sum(one.probability >= LIKELY for one in causes))
    named = [
        Listed(id, one.probability)
        for id, one in known.items()
        if id in given or id in knowledge.states
    ]
    return Shortlist(
        likely=tuple(_with_grades_folded(knowledge, causes[:count])),
        less_likely=tuple(causes[count:]),
        established=tuple(one for one in named if one.id not in case.assume),
        supposed=tuple(one for one in named if one.id in case.assume),
        background=tuple(one for one in context if one.probability >= BACKGROUND_WORTH_LISTING),
        syndromes=tuple(
            one
            for one in context
            if one.probability >= 0.5
            and any(knowledge.states[id].syndrome for id in knowledge.members(one.id))
        ),
    )


def most_specific(knowledge: Knowledge, ids: Sequence[str]) -> list[str]:
    """Without those that a grade among them already names."""
    implied = {whole for id in ids for whole in knowledge.wholes(id)}
    return [id for id in ids if id not in implied]


def percent(probability: float) -> str:
    """Whole percents, which never round a possibility into a certainty."""
    if probability < 0.01:
        return "<1%"
    return ">99%" if probability > 0.99 else f"{probability:.0%}"


def _within(knowledge: Knowledge, part: str, whole: str) -> bool:
    return whole in knowledge.groups and set(knowledge.members(part)) <= set(
        knowledge.members(whole)
    )


def _folded(knowledge: Knowledge, diseases: list[Disease]) -> list[Listed]:
    """Each disease once: under its group, or in place of a group that it all but fills."""
    parts = {
        whole.id: [
            part
            for part in diseases
            if _within(knowledge, part.id, whole.id) and not _within(knowledge, whole.id, part.id)
        ]
        for whole in diseases
        if whole.id in knowledge.groups
    }
    kept = [
        one
        for one in diseases
        if all(p.probability < STANDS_FOR_GROUP * one.probability for p in parts.get(one.id, ()))
    ]
    nested = {part.id for one in kept for part in parts.get(one.id, ())}
    waiting = nested - parts.keys()
    listed = []
    for one in kept:
        if one.id not in nested:
            members = [part for part in parts.get(one.id, ()) if part.id in waiting]
            waiting -= {part.id for part in members}
            named = tuple(Listed(part.id, part.probability) for part in members)
            listed.append(Listed(one.id, one.probability, named))
    return listed


def _with_grades_folded(knowledge: Knowledge, listed: Sequence[Listed]) -> list[Listed]:
    """A grade stands under its disease, or in its place if it accounts for nearly all of it."""
    grades = {
        whole.id: [one for one in listed if whole.id in knowledge.wholes(one.id)]
        for whole in listed
    }
    kept = [
        whole
        for whole in listed
        if all(one.probability < STANDS_FOR_GROUP * whole.probability for one in grades[whole.id])
    ]
    nested = {one.id for whole in kept for one in grades[whole.id]}
    return [
        replace(one, members=(*one.members, *grades[one.id]))
        for one in kept
        if one.id not in nested
    ]
