"""Text into tokens, so that every way of writing a thing gives the same words."""

import re
from collections.abc import Container, Iterable, Mapping

from hfp.case.reader.english import (
    COMMON_UNITS,
    CUES,
    GRADING_WORDS,
    Role,
)
from hfp.case.reader.numerals import in_digits
from hfp.case.reader.scanner import Scanner
from hfp.case.reader.tokens import Token, plain, stem
from hfp.case.values import unit_key
from hfp.knowledge.phrases import Word

SILENT_ROLES = frozenset({Role.FUNCTION, Role.SEPARATOR, Role.ASIDE})
TELLING_ASIDES = frozenset({"after", "before"})
_CUE_LENGTHS = {cue[0]: len(cue) for cue in sorted(CUES, key=len)}  # the longest from each word
_ROLES = {"filler": Role.FILLER, "descriptive": Role.DESCRIPTIVE, "unsure": Role.UNSURE}


class Tokenizer:
    """Knows a knowledge base's units and equivalent words."""

    def __init__(self, words: Mapping[str, Word], units: Iterable[str]) -> None:
        self.units = {unit_key(unit): unit_key(unit) for unit in [*units, *COMMON_UNITS] if unit}
        self.roles: dict[str, Role] = {}
        self.rewrites: dict[tuple[str, ...], list[Token]] = {}
        self.lengths: dict[str, int] = {}
        self.scanner = Scanner(self.units, self.lengths, self.roles)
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
        if key := tuple(token.word for token in self.scanner.split(plain(way), None)):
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
        split, tokens, at = self.scanner.split(in_digits(plain(text)), vocabulary), [], 0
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
            elif token.numbers and position and _is_grade(token, tokens[position - 1]):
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


def _is_grade(number: Token, before: Token) -> bool:
    """Grade 0 stays a number, since it may deny what it grades."""
    return before.text in GRADING_WORDS and number.word != "0"


def _is_abbreviation(
    tokens: list[Token], token: Token, text: str, vocabulary: Container[str] | None
) -> bool:
    """Whether a word such as "as" is a name here: it is in capitals, or nothing follows it."""
    if vocabulary is not None and token.word not in vocabulary:
        return False
    following = tokens[token.position + 1 : token.position + 2]
    is_last = not following or following[0].role is Role.SEPARATOR or following[0].text == "?"
    compares = token.position > 0 and tokens[token.position - 1].role is Role.WORD
    is_last = is_last or (following[0].role is Role.TIME and not compares)  # "a as last year"
    if vocabulary is not None and (is_last or following[0].text == "on"):
        return True
    in_capitals = len(token.text) > 1 and token.text.upper() in re.findall(r"\w+", text)
    return in_capitals and (vocabulary is None or not text.isupper())
