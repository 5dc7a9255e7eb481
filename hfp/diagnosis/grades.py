"""A disease and its own grade are one diagnosis to the reader, and are told once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hfp.diagnosis.shortlist import STANDS_FOR_GROUP, Listed

if TYPE_CHECKING:
    from hfp.knowledge.base import Knowledge


def most_specific(knowledge: Knowledge, ids: Sequence[str]) -> list[str]:
    """Without those that a grade among them already names."""
    implied = {whole for id in ids for whole in knowledge.wholes(id)}
    return [id for id in ids if id not in implied]


def with_grades_folded(knowledge: Knowledge, listed: Sequence[Listed]) -> list[Listed]:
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
