"""Section prefixes such as `ECG:`, and which of them a mention stands under."""

from hfp.case.reader.english import Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Sense
from hfp.case.reader.sentence import LISTING, Mention, Sentence
from hfp.case.reader.wordings import Match

_STATUS_ROLES = frozenset({Role.KNOWN, Role.HISTORY, Role.FORMER})


def find_prefixes(sentence: Sentence, wordings: list[Match[Sense]], lexicon: Lexicon) -> None:
    for match in lexicon.prefixes.matches(sentence.tokens):
        first, last = match.tokens[0], match.tokens[-1]
        is_split = first.clause != last.clause and not match.wording.separators
        is_split |= any(
            one.text == "on" for one in sentence.tokens[first.position + 1 : last.position]
        )
        if match.gap or is_split or not sentence.used.isdisjoint(match.tokens):
            continue
        others = [token for token in sentence.clauses[last.clause] if token not in match.tokens]
        heads = sentence.opener(last.clause + 1) == ":" and not any(
            token.role is Role.WORD for token in others
        )
        is_name = any(token.role is Role.WORD for token in match.tokens)
        is_part = any(
            not other.gap and set(match.tokens) <= set(other.tokens) for other in wordings
        )
        if heads or (is_name and not is_part):
            sentence.used.update(match.tokens)
            written = lexicon.history_headings.get(first.text) if first is last else None
            sentence.prefixes.append((match.tokens, written or max(match.meanings(), key=len)))
    sentence.prefixes.sort(key=lambda prefix: prefix[0][0].position)


def mention_at(sentence: Sentence, match: Match[Sense], clause: int) -> Mention:
    """A mention under the prefix that governs its clause, with the senses that hold there."""
    sections, is_prefixed = sentence.setting.sections, False
    for tokens, prefix in sentence.prefixes:
        home, position = tokens[-1].clause, tokens[0].position
        trails = position > 0 and sentence.tokens[position - 1].text in ("on", "by", "at", "(")
        if home == clause and (position < match.tokens[-1].position or not is_prefixed):
            sections, is_prefixed = prefix, True
        elif home < clause and not (trails and position > 1):
            sections = prefix
            is_prefixed = _follows_directly(sentence, home, clause)
        elif trails and all(
            sentence.opener(between) in (*LISTING, "(", "with")
            for between in range(clause + 1, home + 1)
        ):
            sections, is_prefixed = (prefix, True) if home > clause else (sections, is_prefixed)
    senses = [
        sense
        for sense in dict.fromkeys(match.meanings())
        if not sense.phrase.under
        or not set(sense.phrase.under).isdisjoint(sections[:1] if sense.is_blank else sections)
    ]
    if sections and not any(token.role is Role.WORD for token in match.tokens):
        senses = [one for one in senses if one.section in sections or not one.ids]
    return Mention(senses, match.tokens, clause, sections, is_prefixed)


def _follows_directly(sentence: Sentence, home: int, clause: int) -> bool:
    openers = [sentence.opener(one) for one in range(home + 1, clause + 1)]
    return openers in ([""], [":"], ["(", ")", ":"], [",", ":"])


def add_prefixes(sentence: Sentence) -> None:
    """A prefix with nothing else in its clause may itself be called normal, or be dated."""
    for tokens, sections in sentence.prefixes:
        if not sentence.mentions_in(tokens[-1].clause):
            sentence.add(Mention([], tokens, tokens[-1].clause, sections, True, is_prefix=True))
        sentence.used.difference_update(one for one in tokens if one.role in _STATUS_ROLES)
