"""How far a negation, a hedge, a relative or a "known" reaches along a list."""

from itertools import pairwise, zip_longest

from hfp.case.reader.english import (
    AFFIRMING_WORDS,
    DENIAL_WORDS,
    DOSE_WORDS,
    PERCEIVING_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Rank
from hfp.case.reader.sentence import LISTING, Mention, Sentence, Setting, UnclearError
from hfp.case.reader.tokens import Token

_STATUSES = frozenset({Role.KNOWN, Role.HISTORY, Role.FORMER, Role.TAKING, Role.STOPPED})
_DISTANCING = frozenset({Role.FAMILY, Role.OTHER_PERSON, Role.UNSURE})
_CUES = _STATUSES | _DISTANCING | {Role.PRESENT, Role.RESOLVED}


def apply_scopes(sentence: Sentence) -> Setting:
    """Sets each mention's roles and negation. Returns the setting of the text that follows."""
    mentions = sentence.mentions
    for mention in mentions:
        mention.roles = {token.role for token in mention.extras if token.role in _CUES}
        if _leads_with(mention, "on") and any(one.rank is Rank.HISTORY for one in mention.senses):
            mention.roles.add(Role.TAKING)
        if any(token.text in DOSE_WORDS for token in mention.extras):
            mention.roles.add(Role.TAKING)
        _read_own_negation(sentence, mention)
        _read_response(mention)
    _share_verdicts(mentions)
    _spread_backward(mentions)
    _spread_negation(sentence)
    _spread_forward(sentence)
    _doubt_exceptions(sentence)
    if any(token.role is Role.CONDITION for token in sentence.tokens if token not in sentence.used):
        for mention in mentions:
            mention.roles.add(Role.UNSURE)
    return _setting_after(sentence)


def _read_response(mention: Mention) -> None:
    """A treatment that gave "no relief" was still given."""
    cue, responses = _leading_negation(mention), mention.having(Role.RESPONSE)
    if responses and responses[0].position < mention.start:
        if all(sense.rank is Rank.HISTORY for sense in mention.senses):
            mention.extras = [one for one in mention.extras if one not in (cue, responses[0])]
            mention.is_negated = False
            mention.roles.add(Role.TAKING)
        else:
            mention.doubt = mention.doubt or UnclearError("It does not say what was affected")


def _leads_with(mention: Mention, *texts: str) -> bool:
    return any(one.text in texts and one.position < mention.start for one in mention.extras)


def _leading_negation(mention: Mention) -> Token | None:
    return next((one for one in mention.having(Role.NEGATION) if one.position < mention.end), None)


def _read_own_negation(sentence: Sentence, mention: Mention) -> None:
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


def _share_verdicts(mentions: list[Mention]) -> None:
    """In "sodium and potassium normal", one verdict serves a list of subjects."""

    def lacks_verdict(mention: Mention) -> bool:
        has_own = mention.having(Role.LEVEL, Role.NUMBER, Role.ABSENT, Role.NEGATION, Role.TREND)
        return mention.is_subject and not has_own and bool(mention.senses or mention.is_prefix)

    pairs = list(pairwise(mentions))
    for first, second in pairs[::-1]:
        if (
            second.link in (*LISTING, ",")
            and lacks_verdict(first)
            and not second.having(Role.NUMBER)
        ):
            verdict = second.having(Role.LEVEL, Role.ABSENT, Role.NEGATION)
            verdict += [one for one in second.tokens[-1:] if one.word == "normal"]
            if verdict and all(token.position >= second.end for token in verdict):
                first.extras += verdict
                first.is_negated = second.is_negated
    for first, second in pairs:
        if (
            second.link in (*LISTING, ",")
            and lacks_verdict(second)
            and not first.having(Role.NUMBER)
        ):
            verdict = first.having(Role.LEVEL) + [
                one for one in first.tokens if one.word == "normal"
            ]
            second.extras += [token for token in verdict if token.position <= first.start]


def _spread_backward(mentions: list[Mention]) -> None:
    """What follows the last of "a and b" holds for both. "a or b" affirms neither."""
    for first, second in list(pairwise(mentions))[::-1]:
        if any(token.text in ("vs", "versus") for token in second.extras):
            first.roles.add(Role.UNSURE)
        _share_time(first, second)
        if second.link not in LISTING or _stands_alone(second, trailing=False):
            continue
        trailing = [token for token in second.extras if token.position > second.end]
        if not first.roles and not first.is_negated and not first.having(Role.NUMBER, Role.LEVEL):
            shared = [one for one in trailing if one.role in _CUES and one.role is not Role.PRESENT]
            first.roles.update(token.role for token in shared)
            first.extras += shared
            if second.is_negated and not _leading_negation(second):
                first.is_negated = True
                first.extras += [
                    one for one in trailing if one.role in (Role.ABSENT, Role.NEGATION)
                ]


def _share_time(first: Mention, second: Mention) -> None:
    """One time serves "a, b and c", and one date serves an event with its treatment."""
    if first.having(Role.TIME, Role.NUMBER) or _stands_alone(second, trailing=False):
        return
    times = [token for token in second.having(Role.TIME) if token.position > second.end]
    ranks = [{sense.rank for sense in mention.senses} for mention in (first, second)]
    is_in_list = second.link == "," and second.has_shared_time and Rank.BEDSIDE in ranks[0]
    if second.link in LISTING or is_in_list:
        first.extras += times
        first.has_shared_time = bool(times)
    elif second.link in ("", "with") and not second.head and Rank.HISTORY in ranks[0] & ranks[1]:
        first.extras += [time for time in times if time.ago]


def _stands_alone(mention: Mention, trailing: bool = True) -> bool:
    """Whether a mention is a statement of its own, rather than the next item of a list."""
    if Role.PRESENT in mention.roles or _leads_with(mention, *AFFIRMING_WORDS):
        return True
    if (
        _leading_negation(mention)
        or mention.is_prefix
        or (mention.is_prefixed and mention.link != "or")
    ):
        return True
    if any(one.role in _STATUSES and one.position < mention.start for one in mention.extras):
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


def _spread_negation(sentence: Sentence) -> None:
    mentions, at = sentence.mentions, 0
    if Role.NEGATION in sentence.setting.roles:
        for mention in mentions:
            if not _stands_alone(mention):
                mention.is_negated = True
                if not sentence.setting.is_heading:
                    _doubt_negation(mention)
    while at < len(mentions):
        mention, at = mentions[at], at + 1
        cue = _leading_negation(mention)
        if not cue and mention.tokens[0].role is not Role.NEGATION:
            if mention.link == "or" and not mention.is_negated:
                mention.roles.add(Role.UNSURE)
                mentions[at - 2].roles.add(Role.UNSURE)
            continue
        items = []
        for item in mentions[at:]:
            is_alternative = item.link == "or" and not _leading_negation(item)
            if item.link == "but" or (not is_alternative and _stands_alone(item)):
                break
            items.append(item)
        _negate_list(items, cue)
        at += len(items)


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


def _doubt_exceptions(sentence: Sentence) -> None:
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


def _spread_forward(sentence: Sentence) -> None:
    setting = sentence.setting
    reaching, is_carried = set(setting.roles - {Role.NEGATION}), not setting.is_heading
    unknown_prefix = None
    for index, mention in enumerate(sentence.mentions):
        if mention.head:
            mention.roles |= mention.head.roles & _DISTANCING
            continue
        if mention.link == ":" and not (before := sentence.mentions[index - 1]).senses:
            unknown_prefix = before.doubt
        mention.doubt = mention.doubt or unknown_prefix
        leading = {one.role for one in mention.extras if one.position < mention.end} & mention.roles
        if mention.is_prefix:
            leading, reaching = set(mention.roles), set()
        if (
            mention.roles & {Role.PRESENT}
            or mention.link == "but"
            or _leads_with(mention, "patient", "pt")
        ):
            reaching = set()
        elif mention.roles & _STATUSES or _leading_negation(mention):
            is_same_clause = index > 0 and not mention.link
            reaching &= _DISTANCING if is_same_clause or setting.is_heading else set()
        elif _stands_alone(mention) and mention.takes_numbers and not setting.is_heading:
            reaching = set()
        if leading & _DISTANCING:
            reaching, is_carried = set(), False
        _inherit(mention, reaching, is_carried)
        if mention.link in LISTING and not _stands_alone(mention):
            before = sentence.mentions[index - 1]
            mention.extras += [
                one for one in before.having(Role.TIME) if one.position < before.start
            ]
        reaching |= leading - {Role.PRESENT, Role.RESOLVED}


def _inherit(mention: Mention, roles: set[Role], is_carried: bool) -> None:
    if is_carried and roles & _DISTANCING:  # from before a semicolon, which may have ended it
        if any(sense.rank is Rank.HISTORY for sense in mention.senses):
            mention.roles.add(Role.UNSURE)
        return
    mention.roles |= roles
    if Role.FAMILY in roles and _leads_with(mention, "he", "she"):
        mention.roles.add(Role.UNSURE)
    if Role.STOPPED in roles and mention.link not in (*LISTING, ":"):
        mention.roles.discard(Role.STOPPED)
        if any(sense.rank is Rank.HISTORY for sense in mention.senses):
            mention.roles.add(Role.UNSURE)


def _setting_after(sentence: Sentence) -> Setting:
    setting = sentence.setting
    heading: list[Token] = []  # the words since the last finding
    for clause, tokens in enumerate(sentence.clauses):
        heading += tokens
        if any(mention.senses for mention in sentence.mentions_in(clause)):
            heading = []
        prefixes = [one for names, one in sentence.prefixes if names[-1] in heading + tokens]
        if heading and sentence.opener(clause + 1) == ":":
            roles = {token.role for token in heading} & (_STATUSES | _DISTANCING | {Role.NEGATION})
            setting = Setting(prefixes[-1] if prefixes else (), frozenset(roles))
        elif prefixes and clause == 0 and sentence.prefixes[0][0][0].position <= 1:
            setting = Setting(prefixes[0])
    return setting
