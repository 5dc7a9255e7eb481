"""A sentence as the stages of reading see it."""

from bisect import insort
from dataclasses import dataclass, field
from operator import attrgetter

from msgspec import Struct

from hfp.case.reader.english import Role
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.tokens import Token
from hfp.errors import HfpError
from hfp.knowledge.phrases import Difference

LISTING = ("and", "or", "/")
CONTENT = frozenset(
    {Role.WORD, Role.DESCRIPTIVE, Role.LEVEL, Role.TREND, Role.RESPONSE, Role.STOPPED}
)

# These are asked of every mention many times, and `map` is twice as fast as a generator.
_role_of, _rank_of = attrgetter("role"), attrgetter("rank")
_is_subject, _takes_numbers = attrgetter("is_subject"), attrgetter("takes_numbers")


class UnclearError(HfpError):
    """Why a mention is left unread, and the edits to its phrase that would settle it."""

    def __init__(
        self,
        message: str,
        edits: tuple[tuple[str, str], ...] = (),
        unknown_words: tuple[str, ...] = (),
    ) -> None:
        super().__init__(message)
        self.unknown_words = unknown_words
        self.edits = edits  # (words of the phrase, what to put in their place; {} is themselves)


class Setting(Struct, frozen=True):
    """What a prefix or heading says of the text after it."""

    sections: tuple[str, ...] = ()
    roles: frozenset[Role] = frozenset()
    age: str | None = None  # of the test
    is_heading: bool = False  # it stood alone on its line
    is_past: bool = False  # of values too, which end the reach of a role
    is_machine: bool = False  # it names a treatment, whose settings may follow
    sample: Token | None = None  # it names a fluid, in which what follows may be measured
    doubt: UnclearError | None = None  # it was not understood, and may mean anything


@dataclass(slots=True, eq=False)
class Mention:
    """A wording that was found, or with no senses, a clause that was not understood."""

    senses: list[Sense]
    tokens: list[Token]
    clause: int
    sections: tuple[str, ...] = ()  # of the prefix that it stands under
    is_prefixed: bool = False  # the prefix is in its own clause or just before it
    is_prefix: bool = False  # it is itself a section's name
    twin: "Mention | None" = None  # the mention whose words it shares
    head: "Mention | None" = None  # the mention of which it is a circumstance
    extras: list[Token] = field(default_factory=list)  # the other words that speak of it
    details: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by finding
    difference: Difference | None = None  # what two of its values are compared for
    unaided: int | None = None  # the clause of the value that was taken without support
    is_narrowed: bool = False  # by a detail or a circumstance
    link: str = ""  # the separator that joins it to the mention before
    roles: set[Role] = field(default_factory=set)  # the cues that reach it
    has_shared_time: bool = False  # from a later item of its list
    is_supposed: bool = False  # as a state, though it may still be a test's finding
    was_tried: bool = False  # it is a treatment whose effect is reported
    is_negated: bool = False
    doubt: UnclearError | None = None

    @property
    def start(self) -> int:
        return self.tokens[0].position

    @property
    def end(self) -> int:
        return self.tokens[-1].position

    @property
    def text(self) -> str:
        return " ".join(dict.fromkeys(token.text for token in self.tokens))

    @property
    def is_subject(self) -> bool:
        return all(map(_is_subject, self.senses))

    @property
    def takes_numbers(self) -> bool:
        return any(map(_takes_numbers, self.senses))

    @property
    def is_history(self) -> bool:
        return Rank.HISTORY in map(_rank_of, self.senses)

    @property
    def is_bedside(self) -> bool:
        return Rank.BEDSIDE in map(_rank_of, self.senses)

    @property
    def says_absent(self) -> bool:
        return any(sense.phrase.absent for sense in self.senses)

    @property
    def ends_in_denial(self) -> bool:
        """Whether it is a wording such as "cultures negative"."""
        return self.says_absent and self.tokens[-1].role is Role.ABSENT

    @property
    def says_normal(self) -> bool:
        return self.says_absent or any(sense.phrase.normal for sense in self.senses)

    @property
    def is_bare(self) -> bool:
        """Whether it is a subject of which nothing is said."""
        verdicts = self.having(Role.NUMBER, Role.LEVEL, Role.ABSENT, Role.NEGATION, Role.TREND)
        return bool(self.senses) and self.is_subject and not verdicts

    def add_doubt(self, doubt: UnclearError | None) -> None:
        """The first reason for doubt is the one that is shown."""
        self.doubt = self.doubt or doubt

    def having(self, *roles: Role) -> list[Token]:
        return [token for token in self.extras if token.role in roles] if self.extras else []


@dataclass
class Sentence:
    tokens: list[Token]
    setting: Setting  # as the sentence begins
    clauses: list[list[Token]] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)  # in the order of the text
    used: set[Token] = field(default_factory=set)  # in a wording, a detail or a prefix
    prefixes: list[tuple[list[Token], tuple[str, ...]]] = field(default_factory=list)
    asides: dict[int, Token] = field(default_factory=dict)  # each such clause's opening word
    _by_clause: dict[int, list[Mention]] | None = None  # until clauses or mentions change

    def divide(self, starts: set[int]) -> None:
        """Number the clauses, given the positions at which they start."""
        self.clauses, self._by_clause = [], None
        for token in self.tokens:
            if token.position in starts or not self.clauses:
                self.clauses.append([])
            token.clause = len(self.clauses) - 1
            self.clauses[-1].append(token)

    def has(self, role: Role) -> bool:
        return role in map(_role_of, self.tokens)

    def free(self, clause: int) -> list[Token]:
        return [token for token in self.clauses[clause] if token not in self.used]

    def text_at(self, position: int) -> str:
        return self.tokens[position].text if 0 <= position < len(self.tokens) else ""

    def opener(self, clause: int) -> str:
        """The separator with which a clause begins, if any."""
        first = self.clauses[clause][0] if clause < len(self.clauses) else None
        return first.word if first and first.role is Role.SEPARATOR else ""

    def mentions_in(self, clause: int) -> list[Mention]:
        if self._by_clause is None:
            self._by_clause = {}
            for mention in self.mentions:
                touched = () if mention.twin else (token.clause for token in mention.tokens)
                for one in {mention.clause, *touched}:
                    self._by_clause.setdefault(one, []).append(mention)
        return list(self._by_clause.get(clause, ()))

    def add(self, mention: Mention) -> None:
        self.used.update(mention.tokens)
        insort(self.mentions, mention, key=lambda one: (one.clause, one.start))
        self._by_clause = None

    def remove(self, mention: Mention) -> None:
        self.mentions.remove(mention)
        self._by_clause = None
        self.used.difference_update(mention.tokens)
        for other in self.mentions:
            self.used.update(other.tokens)
