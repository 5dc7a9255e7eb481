"""When a mention happened, and for how long."""

from dataclasses import dataclass

from hfp.case.reader.english import EPISODE_WORDS, FREQUENCY_WORDS, ONSET_WORDS, Role
from hfp.case.reader.sentence import Mention, Sentence
from hfp.case.reader.tokens import Token, dated


@dataclass(frozen=True)
class Timing:
    duration: str | None = None
    ago: str | None = None
    test_age: str | None = None  # of the test under whose prefix it stands


def read_dates(sentence: Sentence) -> None:
    """A number that can only be a year becomes a time."""
    for mention in sentence.mentions:
        for token in mention.having(Role.NUMBER):
            before = sentence.tokens[token.position - 1].text if token.position else ""
            is_year = token.text.isdigit() and len(token.text) == 4 and not token.unit
            has_value = mention.having(Role.NUMBER)[0] is not token and before == "("
            if is_year and (before in ("in", "since") or has_value or not mention.takes_numbers):
                if time := dated(token.text):
                    token.role, token.word, token.ago, token.numbers = (
                        Role.TIME,
                        time.word,
                        True,
                        (),
                    )


def timing_of(mention: Mention, sentence: Sentence, test_age: str | None) -> Timing:
    duration = ago = None
    said = {token.text for token in mention.extras + mention.tokens}
    times = mention.having(Role.TIME)
    for time in times:
        before, after = _neighbours(sentence, time)
        if (
            _is_frequency(time, before)
            or after in ("after", "before", "later")
            or before in ("after", "at")
        ):
            continue
        if before in ("lasting", "lasts", "last") and (said & EPISODE_WORDS or len(times) > 1):
            continue
        if time.ago and before != "since" and not said & ONSET_WORDS:
            ago = ago or time.word
        else:
            duration = duration or time.word
    if mention.head and not (duration or ago):
        opener = sentence.asides[mention.clause]
        time = sentence.tokens[opener.position - 1]
        if opener.word == "after" and time.role is Role.TIME:
            ago = time.word
    return Timing(duration, ago, test_age)


def _neighbours(sentence: Sentence, time: Token) -> tuple[str, str]:
    before = [
        one
        for one in sentence.tokens[: time.position]
        if one.role is not Role.FILLER or one.text[-1:] in "sx"
    ]
    after = sentence.tokens[time.position + 1 : time.position + 2]
    following = "" if not after else after[0].word if after[0].role is Role.ASIDE else after[0].text
    return before[-1].text if before else "", following


def _is_frequency(time: Token, before: str) -> bool:
    is_single = time.text.startswith(("a ", "an ")) and not time.ago
    return before in ("every", "each") or (
        is_single and before.split(" ")[-1] in FREQUENCY_WORDS | {"episodes"}
    )
