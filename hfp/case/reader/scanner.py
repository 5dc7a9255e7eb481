"""Cutting text into words, numbers with their units, times and signs."""

import re
from collections.abc import Container, Iterator, Mapping

from hfp.case.reader.english import (
    COUNTS,
    FRACTION_UNITS,
    MOMENTS,
    RATIOS,
    TIME_UNITS,
    Role,
)
from hfp.case.reader.tokens import Token, dated, span, stem
from hfp.case.values import number_readings, unit_key

MAX_COUNT = 1000  # of any unit of time
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:[.,]\d+)?|(?<![\w.])\.\d+)"
_COUNT = "|".join(map(re.escape, sorted(COUNTS, key=len, reverse=True)))
_SPELLED_UNITS = "|".join(unit for unit in TIME_UNITS if len(unit) > 2)
_TOKEN = re.compile(
    rf"""
    (?P<answer>(?<=:\ )[yn]$|(?<=:)[yn]$)
    |(?P<age>(?:aged?:?\ *(?P<aged>-?\d+)(?:\ *(?:years?|yrs?|y)\b(?:\ old)?)?
        |(?P<years>(?:(?<!\w)-)?\d+(?:\.\d)?)[ -]*
            (?:(?:years?|yrs?|y)[ -]*(?:old|of\ age)\b|y[./]?o\.?(?=[mf]?\b))))
    |(?P<multiple>(?P<capped><\ ?|(?:less\ than|under|below|within)\ )?
        (?:(?P<factor>{_NUMBER}|{_COUNT})[ -]*(?:x|times|fold)|(?P<ratio>{"|".join(RATIOS)}))
        \ ?(?:of\ )?(?:the\ )?(?:upper\ limit(?:\ of\ normal)?|normal|uln)\b)
    |(?P<date>\d{{4}}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}|\d\d?/(?:19|20)\d\d\b)
    |(?P<time>(?:(?:the\ )?(?:last|past|(?:previous|preceding)(?!\ \w+\ (?:of|history)))\ )?
        (?:(?P<from>{_NUMBER})(?:\ ?(?:-|to)\ ?(?P<to>{_NUMBER}))?
            (?:(?<=at\ \d)(?:,\ ?\d+)*,?\ and\ \d+|(?<=at\ \d)(?:/\d+)+)?[ -]*
            (?!hr\ *:?\ *\d|(?<=\ )[a-z](?:-|\ (?!ago|and|later)\w))
            (?P<unit>{"|".join(TIME_UNITS)})\b(?!/)
          |(?<!\bon\ )(?P<part>1?\d)/(?P<whole>{"|".join(FRACTION_UNITS)})\b(?![/.]\d)
          |day\ (?P<ordinal>\d+)(?=\ after\b)
          |(?P<count>{_COUNT})[ -](?P<spelled>{_SPELLED_UNITS})\b
          |(?:(?:a\ )?few\ |several\ |many\ |some\ )?(?P<vague>minute|hour|day|week|month|year)s\b
          |(?P<moment>{"|".join(map(re.escape, MOMENTS))})\b
          |(?<=the\ (?:last|past)\ )(?P<one>hour|day|week|month|year)\b)
        (?:(?:(?<=days)|(?<=nights))\ (?:running|in\ a\ row)\b)?
        (?P<ago>\ (?:(?:before|prior\ to)\ (?:admission|presentation|arrival)|pta|before(?=,|$)
            |ago|earlier|previously|back|prior(?!\ to)|old)\b)?)
    |(?P<tally>\#\d\b|x\ ?\d+\b(?![ -]*(?:[.,/^]?\d|(?:{"|".join(TIME_UNITS)})\b))
        |\d+\ ?(?:x\b|times\b|episodes\b)(?!\ ?10))
    |(?P<clock>\d\d?(?:[:.]\d\d)?\ ?[ap]m\b|0\d[0-5]\d\b(?![.,]\d)|(?<=\bon\ )\d\d?/(?:7|12)\b(?!/)
        |(?:\d:\d|\d\d?:[0-5]\d)\b(?![.,/]\d))
    |(?P<past>when\ s?he\ was\ \d\d?\b(?!\ ?\w)|(?<=\ )'\d\d\b)
    |(?P<nil>(?<!\d)(?<!\d\ )°(?![cf]\b)(?=\ ?[^\W\d]))
    |(?P<plus>(?<=\ )\+(?=\d+(?:\.\d+)?(?:\ ?[cm]m|\ ?,|$)))
    |(?P<mark>\[\ ?\]|(?<=\ )(?:x|->)$|[↔\u2600-\u27bf\U0001f300-\U0001faff])
    |(?P<word>\d+(?:st|nd|rd|th)\b|\d\+|[+-]ve\b|\+/-|->|\++|\([+-]\)|non[ -]?[^\W\d]{{3,}}
        |[^\W\d](?:\.[^\W\d]\b)+\.?|[^\W\d]\w*(?:'\w+)?)
    |(?P<number>(?P<sign>(?<=[ :=(])-)?(?P<low>{_NUMBER})
        (?:(?:\ ?[-~]\ ?|\ to\ )(?P<high>{_NUMBER}))?
        (?:(?:\ ?/\ ?|\ over\ )(?P<under>{_NUMBER}(?:-{_NUMBER})?)(?![.,]?\d|\ ?/\ ?\d))?)
    |(?P<minus>-(?=\ ?,|$)|(?<=[^\W\d])-(?=\ .*\w[+-](?:[ ,]|$)))
    |(?P<dash>(?<![\w)])-(?=[^\W\d]))
    |(?P<sign_word>[,()\[\]:/&?<>=~↑↓]|(?<!\w)-|-(?!\w))
    """,
    re.VERBOSE,
)
_PLAIN_WORDS = re.compile(r"[a-z ]+")
_PATTERN_WORDS = frozenset(
    {*TIME_UNITS, *(moment.split()[-1] for moment in MOMENTS), *RATIOS, "non", "times", "fold", "x"}
)
_UNIT = re.compile(r" ?([°/%*]?[\w°%/^*.]*[\w%])(?:( [\w/^]+)( [\w/]+)?)?| ?%")
_FOREIGN_UNIT = re.compile(r"[a-z]{1,5}/[a-z]{1,3}\d?")
_SIGNED_LIST = re.compile(r"(?:^|[:,] )(?:\+ ?[a-z].* - [a-z]|- [a-z].*\+ ?[a-z])")
_MINUS_SIGNS = ("-", "- ", "negative ", "neg ")
_JOINED_NUMBER = re.compile(r"([^\W\d]+)\d+")


class Scanner:
    def __init__(self, units: Mapping[str, str], *names: Container[str]) -> None:
        self.units, self.names = units, names

    def split(self, text: str, vocabulary: Container[str] | None) -> list[Token]:
        if _PLAIN_WORDS.fullmatch(text) and _PATTERN_WORDS.isdisjoint(words := text.split()):
            role = Role.WORD  # most wordings are such, and need no slow pattern
            return [Token(word, stem(word), role) for word in words]
        return list(self._scan(text, vocabulary))

    def _scan(self, text: str, vocabulary: Container[str] | None) -> Iterator[Token]:
        at = 0
        while match := _TOKEN.search(text, at):
            kind, written, at = match.lastgroup, match[0], match.end()
            if kind == "word":
                may_join = vocabulary is not None and written[-1].isdigit()
                joined = may_join and _JOINED_NUMBER.fullmatch(written)
                if joined and self._is_name_and_number(joined, text[at : at + 2], vocabulary):
                    written, at = joined[1], match.start() + len(joined[1])
                yield _word(written)
            elif kind == "number":
                if match["high"] and text[: match.start()].endswith("from "):
                    written, at = match["low"], match.end("low")
                unit, at = self._unit(text, at)
                numbers = tuple(re.split(r" ?/ ?| over ", re.sub(r" to | ?[-~] ?", "-", written)))
                if (
                    not unit
                    and re.match(r"k\b", text[at:])
                    and re.fullmatch(r"\d+(\.\d+)?", written)
                ):
                    numbers, at = (f"{float(written) * 1000:.0f}",), at + 1
                sign = _sign(text, match.start())
                yield Token(written, "/".join(numbers), Role.NUMBER, numbers, unit, sign=sign)
            elif kind == "time":
                yield _time(match)
            elif kind == "age":
                yield Token(written, match["aged"] or match["years"], Role.AGE)
            elif kind == "date":
                yield dated(written) or Token(written, written, Role.WORD)
            elif kind == "answer":
                yield _word("yes" if written == "y" else "no")
            elif kind == "clock":  # or a ratio, as 2:1
                yield Token(written, written, Role.DESCRIPTIVE)
            elif kind == "past":
                yield Token(written, "history", Role.FORMER)
            elif kind == "multiple":
                yield _multiple(match)
            elif written == "-" and _SIGNED_LIST.search(text):  # "+ fever - cough"
                yield _word("-?")
            elif kind == "nil":  # "°fever"
                yield _word("no")
            elif kind == "plus":  # the sign of a number, and no verdict
                continue
            elif kind == "mark":  # a cross or an empty box may deny what it stands beside
                yield _word("?")
            elif kind in ("minus", "dash"):  # "fever -" denies it, and "-fever" may
                yield _word("(-)" if kind == "minus" else "-?")
            else:
                yield Token(written, written, Role.FILLER if kind == "tally" else Role.WORD)

    def _is_name_and_number(
        self, joined: re.Match[str], rest: str, vocabulary: Container[str] | None
    ) -> bool:
        def is_known(word: str) -> bool:
            return word in (vocabulary or ()) or any(word in names for names in self.names)

        name, goes_on = joined[1], bool(re.match(r"[.,/]\d", rest))
        return name == "x" or (is_known(stem(name)) and (goes_on or not is_known(joined[0])))

    def _unit(self, text: str, at: int) -> tuple[str, int]:
        """The unit that follows a number, and where it ends."""
        start, at = at, at + text.startswith("-", at)  # as in "10-lb"
        if match := _UNIT.match(text, at):
            for end in (match.end(3), match.end(2), match.end(1), at + match[0].find("%") + 1):
                if end > at and (unit := self.units.get(unit_key(text[at:end]))):
                    return unit, end
            if match[1] and _FOREIGN_UNIT.fullmatch(match[1]) and len(match[1]) > 3:
                return unit_key(match[1]), match.end(1)
        return "", start


def _word(written: str) -> Token:
    text = written
    if not text.isalpha():
        text = text.removesuffix("'s").replace("'d", "ed").replace("'", "").replace(".", "")
    if text.startswith("non"):
        text = text.replace("-", "").replace(" ", "")
    return Token(text, stem(text), Role.WORD)


def _sign(text: str, at: int) -> str:
    return "-" if text.endswith(_MINUS_SIGNS, 0, at) else "+" * text.endswith(" +", 0, at)


def _multiple(match: re.Match[str]) -> Token:
    """A multiple of normal is raised only if it is surely more than one."""
    written = match["factor"] or match["ratio"]
    factor = (COUNTS | RATIOS).get(written) or min(number_readings(written), default=0)
    if factor > 1 and not match["capped"]:
        return Token(match[0], "raised", Role.LEVEL)
    return Token(match[0], match[0], Role.WORD)


def _time(match: re.Match[str]) -> Token:
    if match["moment"]:
        return Token(match[0], MOMENTS[match["moment"]], Role.TIME, ago=True)
    if match["vague"]:
        return Token(match[0], match["vague"] + "s", Role.TIME, ago=bool(match["ago"]))
    if match["from"]:
        ends = [number_readings(end)[0] for end in match.group("from", "to") if end]
        count, unit = sum(ends) / len(ends), TIME_UNITS[match["unit"]]
    elif match["ordinal"]:
        count, unit = int(match["ordinal"]), "day"
    elif match["part"]:
        count, unit = int(match["part"]), FRACTION_UNITS[match["whole"]]
    else:
        count = COUNTS.get(match["count"], 1)
        unit = match["one"] or TIME_UNITS[match["spelled"]]
    if count > MAX_COUNT:
        return Token(match[0], match[0], Role.WORD)
    return Token(match[0], span(count, unit), Role.TIME, ago=bool(match["ago"]))
