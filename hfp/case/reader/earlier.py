"""What puts a mention in the past, and what only compares it with the past."""

from itertools import pairwise

from hfp.case.reader.english import (
    LATEST_WORDS,
    ONSET_WORDS,
    REFERRING_WORDS,
    RESUMING_WORDS,
    UNCHANGED_WORDS,
    VISIT_WORDS,
    Role,
)
from hfp.case.reader.history import STILL_CURRENT
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank
from hfp.case.reader.negation import leads_with
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token, dated
from hfp.knowledge import durations

GRADES = ("normal", "mild", "moderate", "severe")


def drop_earlier_states(sentence: Sentence) -> None:
    """In "enlarged, normal last year" or "grade 3, was 1", the end neither denies nor dates it."""
    for clause, tokens in enumerate(sentence.clauses):
        if sentence.opener(clause) not in (",", "(", "but") or len(tokens) < 3:
            continue
        before = [one for one in sentence.mentions if one.clause < clause]
        if not before or not _is_stated(before[-1], sentence) or _names_something(tokens):
            continue
        was = tokens[1].text == "was"
        is_past = was or any(one.ago or one.role is Role.FORMER for one in tokens)
        if any(one.numbers for one in tokens):
            compares = was and not before[-1].takes_numbers
        else:
            compares = any(one.word in GRADES or one.text in UNCHANGED_WORDS for one in tokens)
        if is_past and compares:
            for mention in [one for one in sentence.mentions if one.clause == clause]:
                sentence.remove(mention)
            sentence.used.update(tokens)


def _is_stated(mention: Mention, sentence: Sentence) -> bool:
    verdicts = (Role.NUMBER, Role.LEVEL)
    has_verdict = any(token.role in verdicts for token in sentence.clauses[mention.clause])
    return has_verdict or not mention.is_subject


def _names_something(tokens: list[Token]) -> bool:
    return any(token.role is Role.WORD for token in tokens)


def read_dates(sentence: Sentence) -> None:
    """A number that can only be a year or an age dates what it stands beside."""
    for mention in sentence.mentions:
        numbers = mention.having(Role.NUMBER)
        for token in numbers:
            before = sentence.text_at(token.position - 1)
            is_bracketed = numbers[0] is not token and before == "("
            if before in ("in", "since") or is_bracketed or not mention.takes_numbers:
                _read_year(token)
            if before == "at" and mention.is_history and _is_age(token, mention, sentence):
                token.role, token.numbers = Role.FORMER, ()
            elif before == "since" and token.numbers and len(token.text) <= 2 and not token.unit:
                token.role, token.numbers = Role.DESCRIPTIVE, ()
    for mention in sentence.mentions:
        if mention.takes_numbers and _refers_back(mention, sentence):
            mention.extras += _date_referred_to(mention, sentence)
        if sentence.asides and not mention.having(Role.TIME, Role.NUMBER):
            mention.extras += _date_of_circumstance(mention, sentence)


def _read_year(token: Token) -> None:
    if token.numbers and token.text.isdigit() and not token.unit and (time := dated(token.text)):
        token.role, token.word, token.ago, token.numbers = Role.TIME, time.word, True, ()


def _is_age(token: Token, mention: Mention, sentence: Sentence) -> bool:
    is_last = token is sentence.clauses[token.clause][-1]
    is_bare = token.text.isdigit() and not token.unit and len(token.text) <= 2
    is_state = all(sense.rank is Rank.HISTORY for sense in mention.senses)
    is_valued = mention.takes_numbers and not (is_state or mention.having(Role.FAMILY))
    return is_last and is_bare and not is_valued


def _date_of_circumstance(mention: Mention, sentence: Sentence) -> list[Token]:
    """An illness "after a flight in 2018" is as old as the flight."""
    clause = mention.clause + 1
    openers = ["while", "after", "from", "due"] if mention.is_history else ["while"]
    if mention.is_history and not mention.extras:
        openers.append("for")  # an operation "for an illness 2 years ago"
    if clause not in sentence.asides or sentence.asides[clause].word not in openers:
        return []
    for token in sentence.clauses[clause]:
        if sentence.text_at(token.position - 1) == "in":
            _read_year(token)
    return [token for token in sentence.clauses[clause] if is_long_ago(token)]


def _refers_back(mention: Mention, sentence: Sentence) -> bool:
    return sentence.text_at(mention.end + 1) == "then" or any(
        one.text in REFERRING_WORDS and sentence.text_at(one.position + 1) != "of"
        for one in mention.extras
    )


def _date_referred_to(mention: Mention, sentence: Sentence) -> list[Token]:
    """In "a stent 4 years ago, EF then 60%", the value is as old as the stent."""
    is_sequel = bool(mention.having(Role.TREND))  # "then fell" may have been at any time since
    earlier = sentence.tokens[: mention.start]
    return [one for one in earlier if is_long_ago(one) or (one.ago and not is_sequel)][-1:]


def doubt_times(sentence: Sentence, lexicon: Lexicon) -> None:
    """Leaves unread what the rest of its sentence may put in the past."""
    earlier = [one for one in sentence.mentions if _is_superseded(one, sentence, lexicon)]
    occasion = None
    for first, second in pairwise(sentence.mentions):
        occasion = _occasion(first, second, sentence, occasion)
        if occasion and _is_undated_value(second):
            if second.link in (*LISTING, "with"):
                second.extras.insert(0, occasion)
            elif durations.hours(occasion.word) > STILL_CURRENT:
                earlier.append(second)
        if second.is_history and _is_past_treatment(second, first, sentence, lexicon):
            second.roles.add(Role.FORMER)
        if _is_test_of_that_time(second, first, lexicon):
            earlier.append(second)
        elif second.link == "but" and second.is_negated and _is_dated_by(first, second):
            earlier.append(first)
    for mention in earlier:
        mention.add_doubt(UnclearError(f"'{mention.text}' may no longer be so"))


def _occasion(
    first: Mention, second: Mention, sentence: Sentence, last: Token | None
) -> Token | None:
    """The date in "seen a month ago with a and b", for as long as its list goes on."""
    if second.link == "but" or Role.PRESENT in second.roles or second.having(Role.TIME):
        return None
    for time in first.having(Role.TIME):
        is_onset = sentence.text_at(time.position - 1) in ("since", *ONSET_WORDS)
        if time.ago and not is_onset and sentence.text_at(time.position + 1) == "with":
            last = time
    is_leading = last is not None and last.position < sentence.mentions[0].start
    return last if is_leading or second.link in (*LISTING, "with") else None


def _is_undated_value(mention: Mention) -> bool:
    is_latest = any(one.text in LATEST_WORDS for one in mention.extras)
    return mention.takes_numbers and len(mention.having(Role.NUMBER)) == 1 and not is_latest


def _is_past_treatment(
    mention: Mention, before: Mention, sentence: Sentence, lexicon: Lexicon
) -> bool:
    """As in "an illness in remission after a and b", and the b of "had a and b"."""
    if mention.head and sentence.asides[mention.clause].word == "after":
        head = mention.head
        return any(one.text == "remission" for one in head.tokens + head.extras)
    if mention.link not in (*LISTING, ",") or mention.extras:
        return False
    is_had = leads_with(before, "had") and not before.having(Role.TIME)
    is_past = before.is_history and (is_had or Role.FORMER in before.roles)
    return is_past and all(map(lexicon.is_therapy, mention.senses))


def _is_superseded(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "stopped a, then restarted", "visits for a" and "b after a low pressure"."""
    if Role.STOPPED in mention.roles:
        return _is_resumed(mention, sentence)
    if not (mention.start and mention.is_bedside):
        return False
    before = [one for one in sentence.tokens[: mention.start] if one.role is not Role.FUNCTION]
    if not before or before[-1].role is not Role.ASIDE or mention.having(Role.NUMBER):
        return False
    if sentence.text_at(before[-1].position - 1) in VISIT_WORDS:
        return before[-1].text == "for"
    is_level = any(one.phrase.values.keys() & lexicon.measures.keys() for one in mention.senses)
    return before[-1].word == "after" and is_level


def _is_resumed(mention: Mention, sentence: Sentence) -> bool:
    if any(one.is_history and one.start > mention.end for one in sentence.mentions):
        return False  # it may be another that was restarted
    later = sentence.tokens[mention.end :]
    is_denied = any(one.role in (Role.NEGATION, Role.UNSURE) for one in later)
    return not is_denied and any(one.text in RESUMING_WORDS for one in later)


def _is_test_of_that_time(test: Mention, before: Mention, lexicon: Lexicon) -> bool:
    """In "pain 3 years ago, scan normal", the scan may be as old as the pain."""
    if not any(map(is_long_ago, before.having(Role.TIME))) or before.is_prefix:
        return False
    if test.having(Role.TIME, Role.PRESENT) or any(one.text == "today" for one in test.extras):
        return False
    is_symptom = before.is_bedside
    sections = test.sections if test.is_prefix else [one.section for one in test.senses]
    is_another = not before.sections and any(map(lexicon.is_test, sections))
    is_state = test.is_history and not test.sections
    return is_another and not is_state and (is_symptom or test.link == "with")


def _is_dated_by(result: Mention, denial: Mention) -> bool:
    """In "a high but no b a year ago", both may be of that time."""
    is_dated = any(one.ago and one.position > denial.end for one in denial.extras)
    is_result = result.takes_numbers and not result.having(Role.TIME, Role.PRESENT)
    return is_dated and is_result


def is_long_ago(token: Token) -> bool:
    return token.role is Role.FORMER or (token.ago and "year" in token.word)
