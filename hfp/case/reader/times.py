"""When a mention happened, and for how long."""

from msgspec import Struct

from hfp.case.reader.english import EPISODE_WORDS, FREQUENCY_WORDS, ONSET_WORDS, Role
from hfp.case.reader.sentence import Mention, Sentence
from hfp.case.reader.tokens import Token
from hfp.knowledge import durations


class Timing(Struct, frozen=True):
    duration: str | None = None
    ago: str | None = None
    test_age: str | None = None  # of the test under whose prefix it stands
    is_before: bool = False  # some other event


def timing_of(mention: Mention, sentence: Sentence, test_age: str | None) -> Timing:
    duration = ago = None
    times = mention.having(Role.TIME)
    said = {token.text for token in mention.extras + mention.tokens} if times else set()
    for time in times:
        before, after = _neighbours(sentence, time)
        if (after == "after" or after.startswith("post")) and time.position < mention.start:
            ago = time.word
        if (
            _is_frequency(time, before)
            or after in ("after", "before", "later", "each")
            or before in ("after", "at", "first", "than")
            or (sentence.text_at(time.position - 2) == "treated" and not mention.is_history)
        ):
            continue
        is_length = before in ("lasting", "lasts", "last", "of") or (
            time.text.startswith("last ") and "minute" in time.word
        )
        is_repeated = said & EPISODE_WORDS or sentence.text_at(time.position - 1) in EPISODE_WORDS
        if is_length and (is_repeated or len(times) > 1):
            continue
        if time.ago and before != "since" and not said & ONSET_WORDS:
            ago = ago or time.word
        elif not duration or _is_one_attack(duration, time, before):
            duration = time.word
    if mention.head and not (duration or ago):
        opener = sentence.asides[mention.clause]
        time = sentence.tokens[opener.position - 1]
        if opener.word == "after" and time.role is Role.TIME:
            ago = time.word
    is_before = sentence.tokens[0].word == "before" or any(
        opener.word == "before" and clause == mention.clause + 1
        for clause, opener in sentence.asides.items()
    )
    return Timing(duration, ago, test_age, is_before)


def _neighbours(sentence: Sentence, time: Token) -> tuple[str, str]:
    """The words before and after a time, passing over "about" and the like."""
    before = (
        _last_word(one)
        for one in sentence.tokens[: time.position][::-1]
        if one.text not in ("about", "around", "approximately", "~")
    )
    after = sentence.tokens[time.position + 1 : time.position + 2]
    return next(before, ""), "".join(
        one.word if one.role is Role.ASIDE else one.text for one in after
    )


def _last_word(token: Token) -> str:
    return token.text.rpartition(" ")[2]


def _is_frequency(time: Token, before: str) -> bool:
    is_single = time.text.startswith(("a ", "an ")) and not time.ago
    return before in ("every", "each", "most") or (
        is_single and (before in FREQUENCY_WORDS | {"episodes"} or before[:1].isdigit())
    )


def _is_one_attack(duration: str, time: Token, before: str) -> bool:
    """In "pain, 10 minutes, 3 days", the minutes are one attack's."""
    is_longer = durations.hours(time.word) >= durations.hours("1 day")
    return "minute" in duration and is_longer and before in (",", "for", "over", "since")
