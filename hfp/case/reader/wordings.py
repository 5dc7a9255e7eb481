"""Finding wordings among tokens, in any order of their words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Generic, TypeVar

from msgspec import Struct

from hfp.case.reader.english import Role
from hfp.case.reader.tokens import Token

T = TypeVar("T")
Words = tuple[str, ...]
_DIVIDING = frozenset({Role.SEPARATOR, Role.NEGATION})


class Wording(Struct, Generic[T], gc=False):
    """One set of words, and what it means in each order in which it was declared."""

    words: Words
    meanings: list[tuple[Words, T]]
    separators: frozenset[str] = frozenset()  # those that may stand among its words


class Match(Struct, Generic[T], gc=False):
    wording: Wording[T]
    tokens: list[Token]  # in the order of the text
    gap: list[Token]  # the words that lie between them
    in_order: bool = True

    def meanings(self) -> list[T]:
        return [meaning for _, meaning in self.wording.meanings]


def _precedence(match: Match[T]) -> tuple[float, int, bool, int]:
    """A negation counts for less, so that "no pulse deficit" is not "no pulse"."""
    first = match.tokens[0]
    length = len(match.tokens) - 0.5 * (first.role is Role.NEGATION)
    return -length, len(match.gap), not match.in_order, first.position


class Wordings(Generic[T]):
    """Every wording is added before the first is sought."""

    def __init__(self) -> None:
        self.by_words: dict[Words, Wording[T]] = {}
        self._by_rarest_word: dict[str, list[Wording[T]]] = {}

    def add(self, tokens: Sequence[Token], meaning: T) -> Wording[T] | None:
        order = tuple(
            [one.word for one in tokens if one.counts] or [one.word for one in tokens[:1]]
        )
        if not order or (len(order) == 1 and any(one.role is Role.NEGATION for one in tokens)):
            return None  # a wording that shrinks to "no" would take every negation for itself
        if len(order) == len(order[0]) == 1 and any(one.role is Role.SEPARATOR for one in tokens):
            return None  # nor may a pair of initials shrink to one letter
        key = tuple(sorted(order))
        wording = self.by_words.get(key)
        if wording is None:
            wording = self.by_words[key] = Wording(order, [])
        wording.meanings.append((order, meaning))
        for token in tokens[1:]:
            if token.role in _DIVIDING:
                wording.separators |= {"" if token.counts else token.word}
        return wording

    def exactly(self, words: Sequence[str]) -> list[T]:
        wording = self.by_words.get(tuple(sorted(words)))
        return [meaning for _, meaning in wording.meanings] if wording else []

    def matches(self, tokens: Sequence[Token]) -> list[Match[T]]:
        """Every wording whose words are all among the tokens: the longest and tightest first."""
        tokens = [token for token in tokens if token.counts]
        places: dict[str, list[int]] = {}
        for index, token in enumerate(tokens):
            places.setdefault(token.word, []).append(index)
        index_by_word, present = self._index(), frozenset(places)
        found = [
            match
            for word, anchors in places.items()
            for wording in index_by_word.get(word, ())
            if present.issuperset(wording.words)
            for match in _placements(wording, word, anchors, places, tokens)
        ]
        return sorted(found, key=_precedence) if len(found) > 1 else found

    def _index(self) -> dict[str, list[Wording[T]]]:
        if not self._by_rarest_word:
            counts = Counter(chain.from_iterable(self.by_words))
            index: dict[str, list[Wording[T]]] = {}
            for key, wording in self.by_words.items():
                index.setdefault(min(key, key=counts.__getitem__), []).append(wording)
            self._by_rarest_word = index
        return self._by_rarest_word


def _placements(
    wording: Wording[T],
    rarest: str,
    anchors: list[int],
    places: dict[str, list[int]],
    tokens: Sequence[Token],
) -> Iterator[Match[T]]:
    """Around each occurrence of the rarest word, the nearest occurrence of each other word."""
    if len(wording.words) == 1:
        yield from [Match(wording, [tokens[anchor]], []) for anchor in anchors]
        return
    if len(anchors) > 1:  # a word that occurs once here is the surer anchor
        rarest = min((rarest, *wording.words), key=lambda word: len(places[word]))
        anchors = places[rarest]
    first = wording.words.index(rarest)
    for anchor in anchors:
        chosen, clause = [anchor], tokens[anchor].clause
        for offset, word in enumerate(wording.words, -first):
            if offset:
                options = [
                    (tokens[at].clause != clause, abs(at - anchor), (at - anchor) * offset < 0, at)
                    for at in places[word]
                    if at not in chosen
                ]
                if not options:
                    return
                chosen.append(min(options)[-1])
        chosen.sort()
        gap = [tokens[at] for at in range(chosen[0], chosen[-1]) if at not in chosen]
        written = tuple([tokens[at].word for at in chosen])
        in_order = any(order == written for order, _ in wording.meanings)
        yield Match(wording, [tokens[at] for at in chosen], gap, in_order)
