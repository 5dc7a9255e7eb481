"""What a negation denies: its own mention, or only a description."""

from itertools import pairwise, takewhile

from hfp.case.reader.english import (
    AFFIRMING_WORDS,
    OCCURRING_WORDS,
    PERCEIVING_WORDS,
    RARITY_WORDS,
    Role,
)
from hfp.case.reader.sentence import Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token

STATUSES = frozenset({Role.KNOWN, Role.HISTORY, Role.FORMER, Role.TAKING, Role.STOPPED})
_JUDGING = ("positive", "normal", "abnormal")


def read_own_negation(sentence: Sentence, mention: Mention) -> None:
    """A negation after a mention denies it ("not heard") or only a description ("not sharp")."""
    for cue in mention.having(Role.ABSENT):
        is_before = cue.position + 1 == mention.start and not mention.having(Role.NUMBER)
        if cue.text == "free" and is_before and not mention.is_subject:  # "free a" is much of it
            cue.role = Role.DESCRIPTIVE
    count, cues = 0, mention.having(Role.NEGATION, Role.ABSENT)
    if not cues:
        return
    if any(first.clause == second.clause for first, second in pairwise(cues)):
        mention.add_doubt(UnclearError("It is negated twice"))
    if any(sentence.text_at(cue.position - 1) == "/" for cue in cues if cue.position > mention.end):
        mention.add_doubt(UnclearError("It is not clear what is denied"))
    for cue in cues:
        clause = [one for one in mention.extras if one.clause == cue.clause and one is not cue]
        is_apart = all(token.clause != cue.clause for token in mention.tokens)
        if (
            not is_apart
            or cue.position < mention.end
            or _only_perceives(sentence, mention, cue, clause)
        ):
            count += 1
        elif cue.role is Role.ABSENT and sentence.text_at(cue.position - 1) == ":":
            mention.add_doubt(UnclearError("It is not clear what is denied"))
        elif (
            any(one.role in (Role.HISTORY, Role.FORMER, Role.KNOWN) for one in clause)
            and mention.is_history
        ):
            mention.roles.add(Role.UNSURE)
        else:
            mention.extras = [one for one in mention.extras if one.clause != cue.clause]
            mention.roles &= {one.role for one in mention.extras} | {Role.TAKING}
            doubting = (Role.TAKING, Role.UNSURE) if mention.is_history else (Role.TAKING,)
            if any(one.role in doubting or one.text in OCCURRING_WORDS for one in clause):
                mention.roles.add(Role.UNSURE)  # as in "warfarin, not taking"
    mention.is_negated = count == 1
    if count > 1 or any(_undoes_a_negation(cue, sentence) for cue in cues):
        mention.add_doubt(UnclearError("It is negated twice"))
    elif count and (_is_attribute(sentence, mention) or _is_circumstance(sentence, mention)):
        mention.add_doubt(UnclearError("It is not clear what is negative"))


def _undoes_a_negation(cue: Token, sentence: Sentence) -> bool:
    """As in "cannot walk without pain"."""
    if cue.text != "without":
        return False
    before = takewhile(
        lambda token: token.role is not Role.SEPARATOR, sentence.tokens[: cue.position][::-1]
    )
    return any(one.word in RARITY_WORDS or one.text in (*RARITY_WORDS, "never") for one in before)


def _is_circumstance(sentence: Sentence, mention: Mention) -> bool:
    """In "a murmur, none in pregnancy", it is the murmur that was absent."""
    opening = sentence.text_at(mention.start - 2), sentence.text_at(mention.start - 1)
    return opening[0] in ("none", "absent") and opening[1] in ("at", "during", "in", "on")


def _is_attribute(sentence: Sentence, mention: Mention) -> bool:
    """In "smear-negative disease", the disease is not denied."""
    return mention.is_history and any(
        cue.position < mention.end and sentence.tokens[cue.position - 1].counts
        for cue in mention.having(Role.ABSENT)
        if cue.position > sentence.clauses[cue.clause][0].position
    )


def _only_perceives(sentence: Sentence, mention: Mention, cue: Token, others: list[Token]) -> bool:
    if any(token in sentence.used for token in sentence.clauses[cue.clause]):
        return False
    verdicts = [Role.PRESENT, Role.FUNCTION, Role.NUMBER]
    is_valued = any(one.numbers and one.position < cue.position for one in mention.extras)
    if any(sense.is_subject for sense in mention.senses) and not is_valued:
        verdicts += [Role.LEVEL, Role.TREND]
    is_judged = sentence.opener(cue.clause) == "," and not mention.is_subject
    if is_judged and any(one.word == "abnormal" for one in others):
        return False  # "a, not abnormal" only judges it
    return all(
        token.role in verdicts or token.text in PERCEIVING_WORDS or token.word in _JUDGING
        for token in others
    )


def doubt_negation(mention: Mention) -> None:
    edits = ((mention.text, "no {}"), (mention.text, "has {}"))
    mention.add_doubt(UnclearError(f"Is '{mention.text}' denied too?", edits))


def doubt_retractions(mentions: list[Mention]) -> None:
    """In "no murmur at first, murmur now", the denial does not stand if the rest is unread."""
    for denial, later in pairwise(mentions):
        if denial.is_negated and later.doubt and not denial.doubt:
            denied = {id for one in denial.senses for id in (*one.ids, *one.phrase.denies)}
            if any(denied.intersection(one.ids) for one in later.senses) and not later.is_negated:
                denial.doubt = later.doubt


def leads_with(mention: Mention, *texts: str) -> bool:
    return any(one.text in texts and one.position < mention.start for one in mention.extras)


def leading_negation(mention: Mention) -> Token | None:
    cues = mention.having(Role.NEGATION)
    return next((one for one in cues if one.position < mention.end), None) if cues else None


def stands_alone(mention: Mention, trailing: bool = True) -> bool:
    """Whether a mention is a statement of its own, rather than the next item of a list."""
    if Role.PRESENT in mention.roles or leads_with(mention, *AFFIRMING_WORDS):
        return True
    if (
        leading_negation(mention)
        or mention.is_prefix
        or (mention.is_prefixed and mention.link != "or")
    ):
        return True
    if any(one.role in STATUSES and one.position < mention.start for one in mention.extras):
        return True
    is_paired = mention.link == "/" and all(one.clause > mention.clause for one in mention.extras)
    if not trailing or (is_paired and mention.extras):
        return False
    has_verdict = any(
        token.role is Role.LEVEL and (token.position >= mention.end or token.word != "raised")
        for token in mention.extras + mention.tokens[1:]
    )
    return (
        has_verdict
        or mention.is_negated
        or bool(mention.having(Role.NUMBER, Role.TIME))
        or mention.says_normal
    )
