"""Text into tokens, so that every way of writing a thing gives the same words."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache

from msgspec import Struct

from hfp.case.reader.english import (
    COMMON_UNITS,
    COUNTS,
    CUES,
    FRACTION_UNITS,
    GRADING_WORDS,
    MOMENTS,
    TIME_UNITS,
    Role,
)
from hfp.case.values import unit_key
from hfp.knowledge.phrases import Word

MAX_COUNT = 1000  # of any unit of time
SILENT_ROLES = frozenset({Role.FUNCTION, Role.SEPARATOR, Role.ASIDE})
TELLING_ASIDES = frozenset({"after", "before"})
_SIGNS = str.maketrans(
    {"–": "-", "—": " - ", "−": "-", "‑": "-", "≥": ">", "≤": "<", "→": "->", "×": "x", "μ": "u"}
    | {"’": "'", "≈": "~", "±": "+/-", "º": "°"}
)
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:[.,]\d+)?|(?<![\w.])\.\d+)"
_COUNT = "|".join(map(re.escape, sorted(COUNTS, key=len, reverse=True)))
_SPELLED_UNITS = "|".join(unit for unit in TIME_UNITS if len(unit) > 2)
_TOKEN = re.compile(
    rf"""
    (?P<answer>(?<=:\ )[yn]$|(?<=:)[yn]$)
    |(?P<age>(?:aged?:?\ *(?P<aged>-?\d+)(?:\ *(?:years?|yrs?|y)\b(?:\ old)?)?
        |(?P<years>(?:(?<!\w)-)?\d+(?:\.\d)?)[ -]*
            (?:(?:years?|yrs?|y)[ -]*(?:old|of\ age)\b|y[./]?o\.?(?=[mf]?\b))))
    |(?P<multiple>{_NUMBER}\ *(?:x|times)\ (?:the\ )?(?:upper\ limit(?:\ of\ normal)?|normal|uln)\b)
    |(?P<date>\d{{4}}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}|\d\d?/(?:19|20)\d\d\b)
    |(?P<time>(?:(?:the\ )?(?:last|past)\ )?
        (?:(?P<from>{_NUMBER})(?:\ ?(?:-|to)\ ?(?P<to>{_NUMBER}))?
            (?:(?<=at\ \d)(?:,\ ?\d+)*,?\ and\ \d+|(?<=at\ \d)(?:/\d+)+)?[ -]*
            (?!hr\ *:?\ *\d|(?<=\ )[a-z](?:-|\ (?!ago|and|later)\w))
            (?P<unit>{"|".join(TIME_UNITS)})\b(?!/)
          |(?P<part>1?\d)/(?P<whole>{"|".join(FRACTION_UNITS)})\b(?![/.]\d)
          |day\ (?P<ordinal>\d+)(?=\ after\b)
          |(?P<count>{_COUNT})[ -](?P<spelled>{_SPELLED_UNITS})\b
          |(?:(?:a\ )?few\ |several\ |many\ |some\ )?(?P<vague>minute|hour|day|week|month|year)s\b
          |(?P<moment>{"|".join(map(re.escape, MOMENTS))})\b
          |(?<=the\ (?:last|past)\ )(?P<one>hour|day|week|month|year)\b)
        (?:(?:(?<=days)|(?<=nights))\ (?:running|in\ a\ row)\b)?
        (?P<ago>\ (?:ago|earlier|previously|back|prior(?!\ to)|old)\b)?)
    |(?P<tally>x\ ?\d+\b(?![ -]*(?:[.,/^]?\d|(?:{"|".join(TIME_UNITS)})\b))
        |\d+\ ?(?:x\b|times\b|episodes\b)(?!\ ?10))
    |(?P<clock>\d\d?(?:[:.]\d\d)?\ ?[ap]m\b|(?:\d:\d|\d\d?:[0-5]\d)\b(?![.,/]\d))
    |(?P<past>when\ s?he\ was\ \d\d?\b(?!\ ?\w)|(?<=\ )'\d\d\b)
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
_TIME_WORDS = frozenset({*TIME_UNITS, *(moment.split()[0] for moment in MOMENTS), "non"})
_UNIT = re.compile(r" ?([°/%*]?[\w°%/^*.]*[\w%])(?:( [\w/^]+)( [\w/]+)?)?| ?%")
_FOREIGN_UNIT = re.compile(r"[a-z]{1,5}/[a-z]{1,3}\d?")
_JOINED_NUMBER = re.compile(r"([^\W\d]+)\d+")


class Token(Struct, eq=False, gc=False):
    text: str  # as written, in lower case
    word: str
    role: Role
    numbers: tuple[str, ...] = ()  # "88/60" has two; a range is one, as "25-30"
    unit: str = ""
    ago: bool = False  # a time that is a moment rather than a span
    position: int = 0
    clause: int = 0
    counts: bool = True  # it can be part of a wording


def plain(text: str) -> str:
    """Lower case, with no accents and one way of writing each sign."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_SIGNS)).translate(_SIGNS)
        text = "".join(one for one in letters if unicodedata.category(one) not in ("Mn", "Cf"))
    return " ".join(text.replace("_", " ").replace("|", ",").lower().split())


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """One form for a word's plural, participles, adverb and British spelling."""
    if len(word) < 4 or not word.isalpha():
        return word
    if len(word) > 4:
        word = word.replace("ae", "e").replace("oe", "e").replace("z", "s")
    if word.endswith("ies"):
        word = word[:-3] + "y"
    elif word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ly", "ing", "ed", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 4:
            word = word.removesuffix(ending)
    if len(word) > 4:
        word = (word[:-3] + "or" if word.endswith("our") else word).replace("ter", "tr")
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


_CUE_LENGTHS = {cue[0]: len(cue) for cue in sorted(CUES, key=len)}  # the longest from each word
_ROLES = {"filler": Role.FILLER, "descriptive": Role.DESCRIPTIVE, "unsure": Role.UNSURE}


class Tokenizer:
    """Knows a knowledge base's units and equivalent words."""

    def __init__(self, words: Mapping[str, Word], units: Iterable[str]) -> None:
        self.units = {unit_key(unit): unit_key(unit) for unit in [*units, *COMMON_UNITS] if unit}
        self.roles: dict[str, Role] = {}
        self.rewrites: dict[tuple[str, ...], list[Token]] = {}
        self.lengths: dict[str, int] = {}
        for id, word in words.items():
            if word.role == "unit":
                self.units |= {unit_key(way): unit_key(id) for way in [id, *word.also]}
        for id, word in words.items():
            if word.role is None:
                meaning = self.tokens(id)
                for way in word.also:
                    self._add_rewrite(way, meaning)
        sites = [way for word in words.values() if word.role == "site" for way in word.also]
        self.sites = {token.word for way in sites for token in self.tokens(way)}
        for word in words.values():
            if word.role in _ROLES:
                for way in word.also:
                    self._add_role(way, _ROLES[word.role])

    def _add_rewrite(self, way: str, meaning: list[Token]) -> None:
        if key := tuple(token.word for token in self._split(plain(way), None)):
            self.rewrites[key] = meaning
            self.lengths[key[0]] = max(self.lengths.get(key[0], 0), len(key))

    def _add_role(self, way: str, role: Role) -> None:
        tokens = self.tokens(way)
        if len(tokens) == 1:
            self.roles[tokens[0].word] = role
        else:
            self._add_rewrite(way, [Token(way, " ".join(one.word for one in tokens), role)])

    def tokens(self, text: str, vocabulary: Container[str] | None = None) -> list[Token]:
        """With a vocabulary, a known word is also split from a number joined to it."""
        split, tokens, at = self._split(plain(text), vocabulary), [], 0
        while at < len(split):
            token = split[at]
            if token.text in _CUE_LENGTHS or token.word in self.lengths:
                length, meaning = self._longest_meaning(split, at)
                tokens += meaning
                at += length
            else:
                tokens.append(token)
                at += 1
        word = Role.WORD
        for position, token in enumerate(tokens):
            token.position = position
            if token.role is word:
                token.role = self.roles.get(token.word, word)
            elif token.role in SILENT_ROLES:
                if token.role is Role.FUNCTION and _is_abbreviation(
                    tokens, token, text, vocabulary
                ):
                    token.role = word
                token.counts = token.role is word or token.word in TELLING_ASIDES
            elif token.numbers and position and tokens[position - 1].text in GRADING_WORDS:
                token.role, token.numbers = Role.DESCRIPTIVE, ()
        return tokens

    def _longest_meaning(self, split: list[Token], at: int) -> tuple[int, list[Token]]:
        first = split[at]
        longest = max(_CUE_LENGTHS.get(first.text, 0), self.lengths.get(first.word, 0))
        run = () if first.role is Role.TIME else split[at : at + longest]
        written, stems = tuple([one.text for one in run]), tuple([one.word for one in run])
        for length in range(len(run), 0, -1):
            cue, meaning = CUES.get(written[:length]), self.rewrites.get(stems[:length])
            if cue and (meaning is None or cue[0] not in (Role.FILLER, Role.DESCRIPTIVE)):
                text = " ".join(written[:length])
                return length, [Token(text, cue[1] or stem(text), cue[0])]
            if meaning is not None:
                text = " ".join(written[:length])
                return length, [Token(text, one.word, one.role, one.numbers) for one in meaning]
        return 1, [first]

    def _split(self, text: str, vocabulary: Container[str] | None) -> list[Token]:
        if _PLAIN_WORDS.fullmatch(text) and _TIME_WORDS.isdisjoint(words := text.split()):
            role = Role.WORD  # most wordings are such, and need no slow pattern
            return [Token(word, stem(word), role) for word in words]
        return list(self._scan(text, vocabulary))

    def _scan(self, text: str, vocabulary: Container[str] | None) -> Iterator[Token]:
        at = 0
        while match := _TOKEN.search(text, at):
            kind, written, at = match.lastgroup, match[0], match.end()
            if kind == "word":
                joined = vocabulary is not None and _JOINED_NUMBER.fullmatch(written)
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
                yield Token(written, "/".join(numbers), Role.NUMBER, numbers, unit)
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
                yield Token(written, "raised", Role.LEVEL)
            elif kind in ("minus", "dash"):  # "fever -" denies it, and "-fever" may
                yield _word("(-)" if kind == "minus" else "-?")
            else:
                yield Token(written, written, Role.FILLER if kind == "tally" else Role.WORD)

    def _is_name_and_number(
        self, joined: re.Match[str], rest: str, vocabulary: Container[str] | None
    ) -> bool:
        def is_known(word: str) -> bool:
            return word in (vocabulary or ()) or word in self.lengths or word in self.roles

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


def _is_abbreviation(
    tokens: list[Token], token: Token, text: str, vocabulary: Container[str] | None
) -> bool:
    """Whether a word such as "as" is a name here: it is in capitals, or nothing follows it."""
    if vocabulary is not None and token.word not in vocabulary:
        return False
    following = tokens[token.position + 1 : token.position + 2]
    is_last = not following or following[0].role in (Role.SEPARATOR, Role.TIME)
    is_last = is_last or following[0].text == "?"
    if vocabulary is not None and (is_last or following[0].text == "on"):
        return True
    in_capitals = len(token.text) > 1 and token.text.upper() in re.findall(r"\w+", text)
    return in_capitals and (vocabulary is None or not text.isupper())


def _word(written: str) -> Token:
    text = written.removesuffix("'s").replace("'", "").replace(".", "")
    if text.startswith("non"):
        text = text.replace("-", "").replace(" ", "")
    return Token(text, stem(text), Role.WORD)


def _time(match: re.Match[str]) -> Token:
    if match["moment"]:
        return Token(match[0], MOMENTS[match["moment"]], Role.TIME, ago=True)
    if match["vague"]:
        return Token(match[0], match["vague"] + "s", Role.TIME, ago=bool(match["ago"]))
    if match["from"]:
        ends = [float(one.replace(",", ".", 1).replace(",", "")) for one in _ends(match)]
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


def _ends(match: re.Match[str]) -> list[str]:
    return [end.split(".")[0] if "," in end else end for end in match.group("from", "to") if end]


def span(count: float, unit: str) -> str:
    return f"{count:.2f}".rstrip("0").rstrip(".") + f" {unit}{'' if count == 1 else 's'}"


def dated(text: str) -> Token | None:
    """A date or year as a time ago. Its order of day and month is unknown, so only years count."""
    year = re.search(r"\b(19|20)\d\d\b", text)
    years = date.today().year - int(year[0]) if year else 0
    if years < (1 if text.isdigit() else 2):
        return None
    return Token(text, span(years, "year"), Role.TIME, ago=True)
