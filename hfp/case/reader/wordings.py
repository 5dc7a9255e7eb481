"""Finding wordings among tokens, in any order of their words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from hfp.case.reader.english import Role
from hfp.case.reader.tokens import Token

T = TypeVar("T")
Words = tuple[str, ...]


@dataclass(slots=True)
class Wording(Generic[T]):
    """One set of words, and what it means in each order in which it was declared."""

    words: Words
    needed: frozenset[str]
    meanings: list[tuple[Words, T]] = field(default_factory=list)
    separators: frozenset[str] = frozenset()  # those that may stand among its words


@dataclass(slots=True)
class Match(Generic[T]):
    wording: Wording[T]
    tokens: list[Token]  # in the order of the text
    gap: list[Token]  # the words that lie between them

    @property
    def in_order(self) -> bool:
        written = tuple([token.word for token in self.tokens])
        return any(order == written for order, _ in self.wording.meanings)

    @property
    def weight(self) -> float:
        """A negation counts for less, so that "no pulse deficit" is not "no pulse"."""
        return len(self.tokens) - 0.5 * (self.tokens[0].role is Role.NEGATION)

    def meanings(self) -> list[T]:
        """Those declared in the order written come first."""
        written = tuple([token.word for token in self.tokens])
        return [one for _, one in sorted(self.wording.meanings, key=lambda m: m[0] != written)]


class Wordings(Generic[T]):
    def __init__(self) -> None:
        self.by_words: dict[Words, Wording[T]] = {}
        self._by_rarest_word: dict[str, list[Wording[T]]] = {}

    def add(self, tokens: Sequence[Token], meaning: T) -> Wording[T] | None:
        counted = [token for token in tokens if token.counts] or tokens[:1]
        order = tuple([token.word for token in counted])
        if not order:
            return None
        key = tuple(sorted(order))
        if key not in self.by_words:
            self.by_words[key] = Wording(order, frozenset(order))
            self._by_rarest_word.clear()
        wording = self.by_words[key]
        wording.meanings.append((order, meaning))
        for token in tokens[1:]:
            if token.role in (Role.SEPARATOR, Role.NEGATION):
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
            if wording.needed <= present
            for match in _placements(wording, word, anchors, places, tokens)
        ]
        if len(found) > 1:
            found.sort(key=lambda m: (-m.weight, len(m.gap), not m.in_order, m.tokens[0].position))
        return found

    def _index(self) -> dict[str, list[Wording[T]]]:
        if not self._by_rarest_word:
            counts = Counter(word for key in self.by_words for word in key)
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
        yield Match(wording, [tokens[at] for at in chosen], gap)
