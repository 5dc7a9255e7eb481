"""One thing that a wording may mean."""

from enum import IntEnum

from msgspec import Struct

from hfp.knowledge.base import Knowledge
from hfp.knowledge.phrases import Phrase


class Rank(IntEnum):
    """Which meaning a wording has where nothing around it says."""

    BEDSIDE = 0
    HISTORY = 1
    TEST = 2
    MECHANISM = 3
    SUBJECT = 4  # such as an organ, which says nothing until it is called normal


class Sense(Struct, frozen=True, eq=False):
    phrase: Phrase
    ids: tuple[str, ...]  # what it can affirm
    section: str | None
    rank: Rank
    measures: tuple[str, ...]  # what its numbers give
    declared: bool  # in the phrases table, which overrules a name or synonym
    takes_numbers: bool
    is_subject: bool  # it needs a value or a verdict before it says anything

    @property
    def is_blank(self) -> bool:
        """Whether it is there only to keep its words from being read as something else."""
        return self.rank is Rank.SUBJECT and not (self.phrase.covers or self.phrase.denies)


def sense_of(phrase: Phrase, knowledge: Knowledge, declared: bool) -> Sense:
    ids = tuple(dict.fromkeys([*phrase.means, *phrase.values]))
    plain_measures = [id for id in phrase.means[:1] if _is_measure(id, knowledge)]
    measures = tuple(phrase.numbers or plain_measures)
    about = [*ids, *measures, *phrase.refers_to, *phrase.absent, *phrase.covers, *phrase.denies]
    section = knowledge.section_of(about[0]) if about else next(iter(phrase.normal), None)
    if not (ids or measures or phrase.absent or phrase.normal or phrase.refers_to):
        rank = Rank.SUBJECT
    elif about and about[0] not in knowledge.findings:
        rank = Rank.HISTORY if section else Rank.MECHANISM
    else:
        rank = Rank.TEST if is_test(section, knowledge) else Rank.BEDSIDE
    has_limit = bool(phrase.above or phrase.below)
    says_more = phrase.values or phrase.absent or phrase.normal or phrase.refers_to
    is_subject = not says_more and set(ids) <= set(phrase.covers if has_limit else measures)
    return Sense(
        phrase, ids, section, rank, measures, declared, has_limit or bool(measures), is_subject
    )


def is_test(section: str | None, knowledge: Knowledge) -> bool:
    one = knowledge.sections.get(section or "")
    return bool(one and (one.whole_test or one.assumed_age or one.cost != "bedside"))


def _is_measure(id: str, knowledge: Knowledge) -> bool:
    return id in knowledge.findings and knowledge.findings[id].measure is not None
