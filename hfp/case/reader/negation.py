"""What a negation denies: its own mention, a list after it, or only a description."""

from itertools import pairwise, takewhile

from hfp.case.reader.english import (
    AFFIRMING_WORDS,
    DENIAL_WORDS,
    EVIDENCE_WORDS,
    LIMITING_WORDS,
    OCCURRING_WORDS,
    PERCEIVING_WORDS,
    PREDICATE_ENDINGS,
    PREDICATE_WORDS,
    RARITY_WORDS,
    Role,
)
from hfp.case.reader.meanings import Rank
from hfp.case.reader.sentence import Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token

STATUSES = frozenset({Role.KNOWN, Role.HISTORY, Role.FORMER, Role.TAKING, Role.STOPPED})
_VERDICTS = (Role.LEVEL, Role.NUMBER, Role.PRESENT, *STATUSES)
_JUDGING = ("positive", "normal", "abnormal")


def read_own_negation(sentence: Sentence, mention: Mention) -> None:
    """A negation after a mention denies it ("not heard") or only a description ("not sharp")."""
    count, cues = 0, mention.having(Role.NEGATION, Role.ABSENT)
    if any(first.clause == second.clause for first, second in pairwise(cues)):
        mention.doubt = mention.doubt or UnclearError("It is negated twice")
    if any(sentence.text_at(cue.position - 1) == "/" for cue in cues if cue.position > mention.end):
        mention.doubt = mention.doubt or UnclearError("It is not clear what is denied")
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
            mention.doubt = mention.doubt or UnclearError("It is not clear what is denied")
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
        mention.doubt = mention.doubt or UnclearError("It is negated twice")
    elif count and _is_attribute(sentence, mention):
        mention.doubt = mention.doubt or UnclearError("It is not clear what is negative")


def _undoes_a_negation(cue: Token, sentence: Sentence) -> bool:
    """As in "cannot walk without pain"."""
    if cue.text != "without":
        return False
    before = takewhile(
        lambda token: token.role is not Role.SEPARATOR, sentence.tokens[: cue.position][::-1]
    )
    return any(one.word in RARITY_WORDS or one.text in (*RARITY_WORDS, "never") for one in before)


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
    return all(
        token.role in verdicts or token.text in PERCEIVING_WORDS or token.word in _JUDGING
        for token in others
    )


def spread_negation(sentence: Sentence) -> None:
    mentions, at = sentence.mentions, 0
    if Role.NEGATION in sentence.setting.roles:
        for mention in mentions:
            if not stands_alone(mention):
                mention.is_negated = True
                if not sentence.setting.is_heading:
                    _doubt_negation(mention)
    while at < len(mentions):
        mention, at = mentions[at], at + 1
        cue = leading_negation(mention)
        if not cue and not _holds_negation(mention, mentions[at : at + 1], sentence):
            if mention.link == "or" and not mention.is_negated and not mention.was_tried:
                mention.roles.add(Role.UNSURE)
                mentions[at - 2].roles.add(Role.UNSURE)
            _doubt_list_after_absent(mention, mentions[at:], sentence)
            continue
        items = _list_after(mentions[at:], bool(cue and cue.text in DENIAL_WORDS))
        items = list(takewhile(lambda item: not _is_affirmed(item, sentence), items))
        _negate_list(mention, items, cue)
        if leads_with(mention, *EVIDENCE_WORDS):
            for item in items:
                item.roles.add(Role.ABSENT)
        _doubt_the_rest_of_its_clause(mention, mentions[at + len(items) :], cue)
        at += len(items)


def _doubt_list_after_absent(
    mention: Mention, following: list[Mention], sentence: Sentence
) -> None:
    """In "(-) a, b", b may be absent too. A test's "negative" is only its own result."""
    leads = any(cue.position < mention.start for cue in mention.having(Role.ABSENT))
    is_plain = bool(mention.senses) and all(one.rank is not Rank.TEST for one in mention.senses)
    if not (leads and is_plain) or sentence.text_at(mention.start - 1) == ":":
        return
    for item in following:
        if item.link not in ("and", "/", ",") or item.extras:
            return
        if item.link == "/" and item is following[0]:
            item.is_negated = True
        else:
            _doubt_negation(item)


def _holds_negation(mention: Mention, following: list[Mention], sentence: Sentence) -> bool:
    """In its wording, or in a detail that opens a list: "pain without radiation or sweating"."""
    details = [
        token
        for item in following
        if item.link == "or" and item.clause > mention.clause + 1
        for token in sentence.clauses[item.clause - 1]
        if token in sentence.used
    ]
    return any(token.role is Role.NEGATION for token in mention.tokens + details)


def _is_affirmed(item: Mention, sentence: Sentence) -> bool:
    """What follows "no a," is present if it is called small or mild."""
    is_limited = any(
        {one.text, one.word} & LIMITING_WORDS for one in sentence.clauses[item.clause][1:2]
    )
    return item.was_tried or (item.link == "," and is_limited)


def _doubt_the_rest_of_its_clause(mention: Mention, rest: list[Mention], cue: Token | None) -> None:
    """In "no wall motion abnormality", a negation that the wall took is meant for the rest."""
    if cue and mention.is_subject and not mention.having(Role.LEVEL, Role.NUMBER):
        for item in rest:
            if item.clause == mention.clause and not item.is_negated:
                _doubt_negation(item)


def _list_after(following: list[Mention], is_denial: bool) -> list[Mention]:
    """What may belong to a denied list. An item with its own verdict ends it, bar a later "or"."""
    items = list(takewhile(_may_be_item, following))
    closed = max((index for index, item in enumerate(items) if item.link == "or"), default=-1)
    for item in items[: max(closed, 0)]:
        if item.link != "or" and stands_alone(item):
            _doubt_negation(item)
    for item in items[closed + 1 :] if is_denial else ():
        if item.having(Role.TIME):  # "denies a, b for a week"
            _doubt_negation(item)
    rest = takewhile(lambda item: not stands_alone(item), items[closed + 1 :])
    return [*items[: closed + 1], *rest]


def _may_be_item(mention: Mention) -> bool:
    if mention.link == "or":
        return not leading_negation(mention)
    is_measured = mention.takes_numbers and mention.having(Role.NUMBER)
    return mention.link != "but" and not (
        mention.says_normal or is_measured or stands_alone(mention, trailing=False)
    )


def _negate_list(denied: Mention, items: list[Mention], cue: Token | None) -> None:
    """After "no a", "b or c" is denied too, but a lone ", b" could be meant either way."""
    closed = max((index for index, item in enumerate(items) if item.link == "or"), default=-1)
    rest = items[closed + 1 :]
    for item in items[: closed + 1]:  # one that shares the "no" in its wording is not denied twice
        item.is_negated = item.tokens[0].role is not Role.NEGATION
    if not cue:
        return
    is_bare = not any(item.is_narrowed or item.having(Role.DESCRIPTIVE) for item in rest)
    is_list = closed < 0 and is_bare and (len(rest) > 1 or cue.text in DENIAL_WORDS)
    is_list = is_list and cue.text != "not" and not any(map(_is_predicate, rest))
    is_joined = True
    for item in rest:
        is_gloss = item.link == "(" and item.senses == denied.senses
        is_joined = is_joined and (item.link in ("/", "and") or is_gloss) and is_bare
        is_own_statement = item.link == "and" and (
            leads_with(item, "a", "an")
            or any(one.text in ("is", "was") and one.position > item.end for one in item.extras)
        )
        if not is_own_statement and (is_joined or (is_list and item.link not in ("with", "("))):
            item.is_negated = True
        else:
            _doubt_negation(item)


def _is_predicate(item: Mention) -> bool:
    """After "no a,", an adjective or a verb is a statement of its own: "no edema, pale"."""
    text = item.tokens[-1].text
    return text in PREDICATE_WORDS or (len(text) > 5 and text.endswith(PREDICATE_ENDINGS))


def doubt_run_ons(sentence: Sentence) -> None:
    """In "a b absent", with nothing between them, the two may be one name."""
    for pair in pairwise(sentence.mentions):
        for denied, other in (pair, pair[::-1]):
            is_trailing = denied.is_negated and denied.extras and not leading_negation(denied)
            is_within = other.start < denied.end and other.end + 1 >= denied.start
            is_bare = not (other.is_negated or other.is_prefix or other.having(*_VERDICTS))
            if is_trailing and is_within and is_bare and other.clause == denied.clause:
                _doubt_negation(other)


def doubt_answers(sentence: Sentence) -> None:
    """In "a no b yes", the "no" may be a's."""
    for first, second in pairwise(sentence.mentions):
        has_yes = any(one.text == "yes" for one in second.extras)
        if has_yes and not second.link and leading_negation(second):
            first.doubt = second.doubt = UnclearError("It is not clear what is denied")


def _doubt_negation(mention: Mention) -> None:
    edits = ((mention.text, "no {}"), (mention.text, "has {}"))
    mention.doubt = mention.doubt or UnclearError(f"Is '{mention.text}' denied too?", edits)


def leads_with(mention: Mention, *texts: str) -> bool:
    return any(one.text in texts and one.position < mention.start for one in mention.extras)


def leading_negation(mention: Mention) -> Token | None:
    return next((one for one in mention.having(Role.NEGATION) if one.position < mention.end), None)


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
