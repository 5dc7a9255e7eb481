"""How far a hedge, a relative, a time, a verdict or a "known" reaches along a list."""

from itertools import pairwise

from hfp.case.reader.denied_lists import doubt_answers, doubt_run_ons, spread_negation
from hfp.case.reader.english import (
    DOSE_WORDS,
    REPORTING_WORDS,
    Role,
)
from hfp.case.reader.exceptions import doubt_exceptions
from hfp.case.reader.meanings import Rank
from hfp.case.reader.negation import (
    STATUSES,
    doubt_negation,
    leading_negation,
    leads_with,
    read_own_negation,
    stands_alone,
)
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError
from hfp.case.reader.surroundings import (
    is_contingent,
    read_response,
    read_surroundings,
    share_responses,
)
from hfp.case.reader.tokens import Token

_PEOPLE = frozenset({Role.FAMILY, Role.OTHER_PERSON})
_DISTANCING = _PEOPLE | {Role.UNSURE}
_PLURAL_VERBS = ("are", "were")
_CUES = STATUSES | _DISTANCING | {Role.PRESENT, Role.RESOLVED}


def apply_scopes(sentence: Sentence) -> None:
    """Sets each mention's roles and negation."""
    mentions = sentence.mentions
    for mention in mentions:
        if mention.extras:
            _read_own_cues(sentence, mention)
        read_surroundings(sentence, mention)
        if not mention.is_history and is_contingent(sentence, mention):
            mention.roles.add(Role.UNSURE)
    if len(mentions) > 1:
        share_responses(mentions)
        _end_what_was(mentions)
        _share_verdicts(mentions)
        _spread_backward(mentions)
    spread_negation(sentence)
    for first, second in list(pairwise(mentions))[::-1]:
        _share_time(first, second)
    _spread_forward(sentence)
    doubt_exceptions(sentence)
    for mention in mentions:
        if Role.UNSURE in mention.roles and _escapes_doubt(mention):
            mention.roles.discard(Role.UNSURE)
    if len(mentions) > 1:
        doubt_answers(sentence)
        doubt_run_ons(sentence)
    if sentence.has(Role.CONDITION) and any(
        token.role is Role.CONDITION for token in sentence.tokens if token not in sentence.used
    ):
        for mention in mentions:
            mention.roles.add(Role.UNSURE)


def _read_own_cues(sentence: Sentence, mention: Mention) -> None:
    mention.roles = {token.role for token in mention.extras if token.role in _CUES}
    verbs = ("on", "started") if mention.link == "and" else ("on",)
    is_taken = mention.is_history and leads_with(mention, *verbs)
    if is_taken or any(token.text in DOSE_WORDS for token in mention.extras):
        mention.roles.add(Role.TAKING)
    read_own_negation(sentence, mention)
    read_response(mention)


def _escapes_doubt(mention: Mention) -> bool:
    """In "suspected a, treated", what was done is sure, and so is a sign that "presented as"."""
    hedges = [token.text for token in mention.having(Role.UNSURE)]
    if hedges and REPORTING_WORDS.issuperset(hedges):
        return any(one.rank is Rank.BEDSIDE and not one.is_subject for one in mention.senses)
    is_done = len(mention.tokens) == 1 and mention.tokens[0].text.endswith("ed")
    return is_done and mention.is_history and mention.link == "," and not mention.extras


def _end_what_was(mentions: list[Mention]) -> None:
    """In "was a, now b", a test no longer shows a. In "past a and b", b is past too."""
    for first, second in pairwise(mentions):
        was = leads_with(first, "was") or Role.FORMER in first.roles
        is_over = was and (first.sections or first.says_normal) and not first.having(Role.NUMBER)
        if is_over and leads_with(second, "now"):
            first.roles.add(Role.RESOLVED)
        is_named_past = first.tokens[0].role is Role.FORMER and first.is_history
        if is_named_past and second.link == "and" and second.is_history and not second.extras:
            second.roles.add(Role.FORMER)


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
        may_be_subject = second.link == "and" and not second.extras and second.takes_numbers
        is_normal = any(one.word == "normal" for one in first.extras + first.tokens)
        if (
            second.link in (*LISTING, ",")
            and (lacks_verdict(second) or (may_be_subject and is_normal))
            and not first.having(Role.NUMBER)
        ):
            verdict = first.having(Role.LEVEL) + [
                one for one in first.tokens if one.word == "normal"
            ]
            second.extras += [token for token in verdict if token.position <= first.start]


def _spread_backward(mentions: list[Mention]) -> None:
    """What follows the last of "a and b" holds for both. "a or b" affirms neither."""
    sharing: set[Mention] = set()  # those that a later item's cue takes from the present
    for first, second in list(pairwise(mentions))[::-1]:
        if any(token.text in ("vs", "versus") for token in second.extras):
            first.roles.add(Role.UNSURE)
        trailing = [token for token in second.extras if token.position > second.end]
        is_alike = not second.head and first.is_history == second.is_history
        if second.link in ("", "with") and is_alike and not second.takes_numbers:
            first.roles.update(one.role for one in trailing if one.role is Role.FORMER)
        is_over = any(token.role is Role.RESOLVED for token in trailing)
        if second.link == "," and second in sharing and first.senses and not first.extras:
            sharing.add(first)
            if any(token.text in _PLURAL_VERBS for token in trailing):
                _take_cues(first, second, trailing)
            else:
                first.doubt = UnclearError(f"Does the list's end hold for '{first.text}' too?")
        elif second.link in LISTING and (is_over or not stands_alone(second, trailing=False)):
            if first.roles or first.is_negated or first.having(Role.NUMBER, Role.LEVEL):
                continue
            _take_cues(first, second, trailing)
            if first.is_negated or first.roles & {Role.STOPPED, Role.RESOLVED, *_DISTANCING}:
                sharing.add(first)


def _take_cues(first: Mention, second: Mention, trailing: list[Token]) -> None:
    shared = [one for one in trailing if one.role in _CUES and one.role is not Role.PRESENT]
    first.roles.update(token.role for token in shared)
    if second.is_negated and not leading_negation(second):
        first.is_negated = True
        shared += [one for one in trailing if one.role in (Role.ABSENT, Role.NEGATION)]
    if second.ends_in_denial and second.link == "and" and not (first.extras or first.says_normal):
        doubt_negation(first)
    if shared:
        first.extras += shared + [one for one in trailing if one.text in _PLURAL_VERBS]


def _share_time(first: Mention, second: Mention) -> None:
    """One time serves "a, b and c", and one date serves an event with its treatment."""
    if first.is_negated or second.is_negated:
        return
    if first.having(Role.TIME, Role.NUMBER) or stands_alone(second, trailing=False):
        return
    times = [token for token in second.having(Role.TIME) if token.position > second.end]
    ranks = [{sense.rank for sense in mention.senses} for mention in (first, second)]
    is_in_list = second.link == "," and second.has_shared_time and Rank.BEDSIDE in ranks[0]
    is_adjective = first.end + 1 == second.start and bool(first.senses) and not first.is_subject
    if second.link in LISTING or is_in_list:
        first.extras += times
        first.has_shared_time = bool(times)
    elif (
        second.link in ("", "with")
        and not second.head
        and (is_adjective or ranks[0] & ranks[1] & {Rank.HISTORY, Rank.BEDSIDE})
    ):
        is_symptom = Rank.BEDSIDE in ranks[0] & ranks[1] and second.link == "with"
        first.extras += [
            one for one in times if one.ago or (is_symptom and one.clause > second.clause)
        ]


def _spread_forward(sentence: Sentence) -> None:
    setting = sentence.setting
    if len(sentence.mentions) < 2 and not setting.roles:
        return
    reaching, is_carried = set(setting.roles - {Role.NEGATION}), not setting.is_heading
    for index, mention in enumerate(sentence.mentions):
        if mention.head:
            mention.roles |= mention.head.roles & _DISTANCING
            if any(one.clause > mention.clause for one in mention.having(Role.RESOLVED)):
                mention.head.roles.add(Role.RESOLVED)  # "a after b, resolved"
            continue
        leading = {one.role for one in mention.extras if one.position < mention.end} & mention.roles
        if _heads_a_relatives_list(sentence, index):
            leading.add(Role.FAMILY)
        if mention.is_prefix:
            leading, reaching = set(mention.roles), set()
        if Role.PRESENT in mention.roles or leads_with(mention, "patient", "pt"):
            reaching = set()
        elif mention.roles & STATUSES:
            is_same_clause = index > 0 and not mention.link
            reaching &= _DISTANCING if is_same_clause or setting.is_heading else set()
        elif mention.link == "but" or leading_negation(mention):
            reaching &= _DISTANCING if setting.is_heading else _PEOPLE
        elif stands_alone(mention) and mention.takes_numbers and not setting.is_heading:
            kept = {Role.UNSURE} if mention.having(Role.BOUND) else set()  # one more target
            is_item = mention.link in LISTING or not mention.is_subject
            reaching &= kept | _PEOPLE if is_item else kept
        if leading & _DISTANCING:
            reaching, is_carried = set(), False
        _inherit(mention, reaching, is_carried)
        if index:
            _inherit_person(sentence, sentence.mentions[index - 1], mention)
        if mention.link in (*LISTING, ",") and not stands_alone(mention):
            before = sentence.mentions[index - 1]
            times = [one for one in before.having(Role.TIME) if one.position < before.start]
            is_listed = mention.link != "," or (mention.is_history and before.is_history)
            mention.extras += [
                one for one in times if is_listed and (one.ago or mention.link != ",")
            ]
        if index and _is_dated_with_the_first(mention, sentence):
            mention.extras.insert(0, sentence.tokens[0])
        reaching |= leading - {Role.PRESENT, Role.RESOLVED}


def _heads_a_relatives_list(sentence: Sentence, index: int) -> bool:
    """In "father has a and b", b is his too, though "father has a" is a wording of its own."""
    mention, following = sentence.mentions[index], sentence.mentions[index + 1 : index + 2]
    if mention.tokens[0].role is not Role.FAMILY or not following or not following[0].is_history:
        return False
    return not leading_negation(mention)


def _is_dated_with_the_first(mention: Mention, sentence: Sentence) -> bool:
    """In "a year ago a was 1 and b 2", both values are that old."""
    if not (sentence.tokens[0].ago and mention.having(Role.NUMBER)) or mention.link == "but":
        return False
    return not any(
        one.role in (Role.TIME, Role.PRESENT) or one.text in ("today", "current", "currently")
        for one in sentence.tokens[1 : sentence.clauses[mention.clause][-1].position + 1]
    )


def _inherit(mention: Mention, roles: set[Role], is_carried: bool) -> None:
    if is_carried and roles & _DISTANCING:  # from before a semicolon, which may have ended it
        if mention.is_history:
            mention.roles.add(Role.UNSURE)
        return
    mention.roles |= roles
    if Role.FAMILY in roles and leads_with(mention, "he", "she"):
        mention.roles.add(Role.UNSURE)
    if Role.STOPPED in roles and mention.link not in (*LISTING, ":"):
        mention.roles.discard(Role.STOPPED)
        if mention.is_history:
            mention.roles.add(Role.UNSURE)


def _inherit_person(sentence: Sentence, before: Mention, mention: Mention) -> None:
    """In "cares for husband with a" it is his, but in "father had a, b" b may be anyone's."""
    if mention.link == "with" or (not mention.link and before.end + 1 == mention.start):
        mention.roles |= {one.role for one in before.tokens + before.extras} & _PEOPLE
    is_inherited = Role.FAMILY in mention.roles and not mention.having(Role.FAMILY)
    is_loose = mention.link == "," and mention is sentence.mentions[-1]
    has_heading = sentence.setting.roles or any(one.word == ":" for one in sentence.tokens)
    names_a_relative = any(one.role is Role.FAMILY for one in before.tokens + before.extras)
    if is_inherited and is_loose and names_a_relative and not has_heading:
        mention.add_doubt(UnclearError(f"Whose is '{mention.text}'?"))
