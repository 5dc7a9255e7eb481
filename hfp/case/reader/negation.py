"""What a negation denies: its own mention, a list after it, or only a description."""

from itertools import takewhile, zip_longest

from hfp.case.reader.english import (
    AFFIRMING_WORDS,
    DENIAL_WORDS,
    PERCEIVING_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Rank
from hfp.case.reader.sentence import Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token

STATUSES = frozenset({Role.KNOWN, Role.HISTORY, Role.FORMER, Role.TAKING, Role.STOPPED})


def read_own_negation(sentence: Sentence, mention: Mention) -> None:
    """A negation after a mention denies it ("not heard") or only a description ("not sharp")."""
    count = 0
    for cue in mention.having(Role.NEGATION, Role.ABSENT):
        clause = [one for one in mention.extras if one.clause == cue.clause and one is not cue]
        is_apart = all(token.clause != cue.clause for token in mention.tokens)
        if not is_apart or cue.position < mention.end or _only_perceives(sentence, cue, clause):
            count += 1
        elif any(one.role in (Role.HISTORY, Role.FORMER, Role.KNOWN) for one in clause) and any(
            sense.rank is Rank.HISTORY for sense in mention.senses
        ):
            mention.roles.add(Role.UNSURE)
        else:
            mention.extras = [one for one in mention.extras if one.clause != cue.clause]
            mention.roles &= {one.role for one in mention.extras} | {Role.TAKING}
            if any(one.role is Role.TAKING for one in clause):
                mention.roles.add(Role.UNSURE)  # as in "warfarin, not taking"
    mention.is_negated = count == 1
    if count > 1:
        mention.doubt = mention.doubt or UnclearError("It is negated twice")


def _only_perceives(sentence: Sentence, cue: Token, others: list[Token]) -> bool:
    if any(token in sentence.used for token in sentence.clauses[cue.clause]):
        return False
    verdicts = (Role.LEVEL, Role.TREND, Role.PRESENT, Role.FUNCTION, Role.NUMBER)
    return all(token.role in verdicts or token.text in PERCEIVING_WORDS for token in others)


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
        if not cue and mention.tokens[0].role is not Role.NEGATION:
            if mention.link == "or" and not mention.is_negated:
                mention.roles.add(Role.UNSURE)
                mentions[at - 2].roles.add(Role.UNSURE)
            continue
        items = _list_after(mentions[at:], bool(cue and cue.text in DENIAL_WORDS))
        _negate_list(items, cue)
        at += len(items)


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
    says_normal = any(sense.phrase.absent or sense.phrase.normal for sense in mention.senses)
    is_measured = mention.takes_numbers and mention.having(Role.NUMBER)
    return mention.link != "but" and not (
        says_normal or is_measured or stands_alone(mention, trailing=False)
    )


def _negate_list(items: list[Mention], cue: Token | None) -> None:
    """After "no a", "b or c" is denied too, but a lone ", b" could be meant either way."""
    closed = max((index for index, item in enumerate(items) if item.link == "or"), default=-1)
    rest = items[closed + 1 :]
    for item in items[: closed + 1]:
        item.is_negated = True
    if not cue:
        return
    is_bare = not any(item.is_narrowed or item.having(Role.DESCRIPTIVE) for item in rest)
    is_list = closed < 0 and is_bare and (len(rest) > 1 or cue.text in DENIAL_WORDS)
    is_joined = True
    for item in rest:
        is_joined = is_joined and item.link in ("/", "and", "(") and is_bare
        if is_joined or (is_list and item.link != "with"):
            item.is_negated = True
        else:
            _doubt_negation(item)


def doubt_exceptions(sentence: Sentence) -> None:
    """A denial such as "no swelling except at night" is not a whole one."""
    for mention, following in zip_longest(sentence.mentions, sentence.mentions[1:]):
        if mention.is_negated and mention.link != "but":
            clauses = {token.clause for token in mention.tokens + mention.extras} - {mention.clause}
            is_unknown = following and following.link == "but" and not following.senses
            if is_unknown or any(sentence.opener(clause) == "but" for clause in clauses):
                negation = next(iter(mention.having(Role.NEGATION)), None)
                if is_unknown or not negation or negation.clause <= mention.clause:
                    mention.doubt = mention.doubt or UnclearError("It is denied with an exception")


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
    if not trailing:
        return False
    has_verdict = any(
        token.role is Role.LEVEL and (token.position >= mention.end or token.word != "raised")
        for token in mention.extras + mention.tokens[1:]
    )
    return (
        has_verdict
        or mention.is_negated
        or bool(mention.having(Role.NUMBER, Role.TIME))
        or any(sense.phrase.absent or sense.phrase.normal for sense in mention.senses)
    )
