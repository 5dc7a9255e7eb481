"""Finding what a sentence mentions: its prefixes, its wordings and their details."""

from itertools import pairwise

from hfp.case.reader.english import Role
from hfp.case.reader.lexicon import Lexicon, Rank, Sense
from hfp.case.reader.sentence import Mention, Sentence, Setting
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Match

MAX_GAP = 4  # words between those of one wording
LISTING = ("and", "or", "/")
_CONTENT = frozenset({Role.WORD, Role.DESCRIPTIVE, Role.LEVEL, Role.TREND, Role.RESPONSE})
_BARRIERS = frozenset({Role.NEGATION, Role.ABSENT, Role.UNSURE, Role.RESPONSE, Role.ASIDE})


def find_mentions(tokens: list[Token], setting: Setting, lexicon: Lexicon) -> Sentence:
    sentence = Sentence(tokens, setting)
    starts = _clause_starts(tokens)
    sentence.divide(starts)
    matches = [match for match in lexicon.wordings.matches(tokens) if _is_whole(match, sentence)]
    _find_prefixes(sentence, matches, lexicon)
    for match in matches:
        if sentence.used.isdisjoint(match.tokens) and not _skips_a_wording(match, matches):
            mention = _mention(sentence, match, match.tokens[0].clause)
            if mention.senses and not _hides_a_finding(mention, matches):
                sentence.add(mention)
    _add_prefixes(sentence)
    _find_asides(sentence, starts)
    if any(token.counts and token not in sentence.used for token in tokens) or len(matches) > 1:
        _complete_fragments(sentence, lexicon)
        _read_non_words(sentence, lexicon)
    _attach_details(sentence, lexicon)
    return sentence


def _clause_starts(tokens: list[Token]) -> set[int]:
    starts, has_content = set(), False
    for token in tokens:
        if token.role is Role.SEPARATOR or (token.role is Role.NEGATION and has_content):
            starts.add(token.position)
            has_content = False
        has_content |= token.role in _CONTENT or token.role is Role.NUMBER
    return starts


def _is_whole(match: Match[Sense], sentence: Sentence) -> bool:
    """Whether a wording's words belong together, rather than merely share the sentence."""
    first, last = match.tokens[0], match.tokens[-1]
    if first.clause != last.clause:
        openers = {sentence.opener(clause) for clause in range(first.clause + 1, last.clause + 1)}
        spans = match.wording.spans_clauses and match.in_order
        return not match.gap and (spans or (openers == {":"} and first.clause == 0))
    if not any(token.role is Role.WORD for token in match.tokens):
        return not any(token.role is Role.WORD for token in sentence.clauses[first.clause])
    if first.role is not Role.NEGATION and any(t.role is Role.NEGATION for t in match.tokens):
        return match.in_order and not match.gap
    if not match.gap:
        return first.role is not Role.NEGATION or match.in_order or len(match.tokens) > 2
    between = sentence.tokens[first.position : last.position]
    return (
        len(match.gap) <= MAX_GAP
        and not any(token.role in _BARRIERS and token not in match.tokens for token in between)
        and (match.in_order or not any(token.role is Role.NUMBER for token in match.gap))
    )


def _skips_a_wording(match: Match[Sense], matches: list[Match[Sense]]) -> bool:
    return bool(match.gap) and any(
        all(token in match.gap for token in other.tokens)
        and any(not sense.phrase.under and sense.ids for sense in other.meanings())
        for other in matches
    )


def _hides_a_finding(mention: Mention, matches: list[Match[Sense]]) -> bool:
    """Under a prefix, a state's long name gives way to a finding's shorter one."""
    is_state = all(sense.rank in (Rank.HISTORY, Rank.MECHANISM) for sense in mention.senses)
    return is_state and any(
        set(other.tokens) < set(mention.tokens)
        and any(
            one.rank is Rank.TEST and one.section in mention.sections for one in other.meanings()
        )
        for other in matches
    )


def _find_prefixes(sentence: Sentence, wordings: list[Match[Sense]], lexicon: Lexicon) -> None:
    taken: set[Token] = set()
    for match in lexicon.prefixes.matches(sentence.tokens):
        first, last = match.tokens[0], match.tokens[-1]
        if match.gap or first.clause != last.clause or not taken.isdisjoint(match.tokens):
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
            taken.update(match.tokens)
            sentence.prefixes.append((match.tokens, max(match.meanings(), key=len)))
    sentence.prefixes.sort(key=lambda prefix: prefix[0][0].position)


def _mention(sentence: Sentence, match: Match[Sense], clause: int) -> Mention:
    """A mention under the prefix that governs its clause, with the senses that hold there."""
    sections, is_prefixed = sentence.setting.sections, False
    for tokens, prefix in sentence.prefixes:
        home, position = tokens[0].clause, tokens[0].position
        trails = position > 0 and sentence.tokens[position - 1].text in ("on", "by", "at", "(")
        if home == clause and (position < match.tokens[-1].position or not is_prefixed):
            sections, is_prefixed = prefix, True
        elif home < clause and not (trails and position > 1):
            sections = prefix
            is_prefixed = home + 1 == clause and sentence.opener(clause) in (":", "")
        elif trails and all(
            sentence.opener(between) in (*LISTING, "(", "with")
            for between in range(clause + 1, home + 1)
        ):
            sections, is_prefixed = (prefix, True) if home > clause else (sections, is_prefixed)
    senses = [
        sense
        for sense in dict.fromkeys(match.meanings())
        if not sense.phrase.under or not set(sense.phrase.under).isdisjoint(sections)
    ]
    return Mention(senses, match.tokens, clause, sections, is_prefixed)


def _add_prefixes(sentence: Sentence) -> None:
    """A prefix with nothing else in its clause may itself be called normal, or be dated."""
    for tokens, sections in sentence.prefixes:
        names = [token for token in tokens if token.role in (Role.WORD, Role.DESCRIPTIVE)]
        if not sentence.mentions_in(tokens[0].clause):
            sentence.add(Mention([], tokens, tokens[0].clause, sections, True, is_prefix=True))
            sentence.used.difference_update(token for token in tokens if token not in names)
        sentence.used.update(names)


def _find_asides(sentence: Sentence, starts: set[int]) -> None:
    """What follows "while" or "eased by" is a circumstance of the mention before it."""
    heads = [mention for mention in sentence.mentions if not mention.is_prefix]
    openers = []
    for token, following in pairwise(sentence.tokens):
        if token.role not in (Role.ASIDE, Role.RESPONSE) or token.word == "then":
            continue
        is_inside = any(one.start <= token.position <= one.end for one in heads)
        before = [one for one in heads if one.end < token.position]
        if token.word in ("to", "from"):
            is_first = token.position - 1 in starts
            before = [one for one in before if is_first or one.clause == token.clause]
        gives_value = following.role is Role.NUMBER and before and before[-1].takes_numbers
        if before and not is_inside and not gives_value and following.role is not Role.TIME:
            openers.append(token)
    if not openers:
        return
    bare_starts = {one.position for one in openers if _follows_content(sentence, one)}
    sentence.divide(starts | bare_starts)
    for mention in sentence.mentions:
        mention.clause = mention.tokens[0].clause
    for opener in openers:
        clause = opener.clause
        sentence.asides[clause] = opener
        while opener.role is Role.RESPONSE and sentence.opener(clause + 1) in LISTING:
            clause += 1
            sentence.asides[clause] = opener
    for mention in heads:
        aside = sentence.asides.get(mention.clause)
        if aside and (aside.role is Role.RESPONSE or aside.word == "before"):
            sentence.remove(mention)


def _follows_content(sentence: Sentence, opener: Token) -> bool:
    before = sentence.tokens[sentence.clauses[opener.clause][0].position : opener.position]
    return any(token.counts and token.role is not Role.NEGATION for token in before)


def _complete_fragments(sentence: Sentence, lexicon: Lexicon) -> None:
    """Words that are no wording alone may make one with a neighbour's: "liver not enlarged"."""
    count = len(sentence.clauses)
    for clause in range(count):
        while _borrow(sentence, lexicon, clause, clause):
            pass
    leading = [clause for clause in range(count) if sentence.opener(clause + 1) in LISTING]
    for clauses, step in (
        ([clause for clause in range(count) if clause not in leading], -1),
        (range(count - 1, -1, -1), 1),
        (leading, -1),
    ):
        for clause in clauses:
            if _is_fragment(sentence, clause):
                donor = clause + step
                while 0 <= donor < count and not _borrow(sentence, lexicon, clause, donor):
                    if any(one.clause == donor for one in sentence.mentions):
                        break
                    donor += step


def _is_fragment(sentence: Sentence, clause: int) -> bool:
    mentions = sentence.mentions_in(clause)
    free = [token for token in sentence.free(clause) if token.counts]
    if not mentions:
        return any(token.role in _CONTENT for token in free)
    has_value = any(token.role is Role.NUMBER for token in free)
    return not has_value and all(one.is_subject and not one.is_prefix for one in mentions)


def _borrow(sentence: Sentence, lexicon: Lexicon, clause: int, donor: int) -> bool:
    """Reads a wording out of a clause's spare words and some of another's."""
    subjects = sentence.mentions_in(clause) if clause != donor else []
    spare = {token for token in sentence.free(clause) if token.counts}
    spare.update(token for subject in subjects for token in subject.tokens)
    lenders = [one for one in sentence.mentions_in(donor) if not one.is_prefix]
    if not any(token.role in _CONTENT for token in spare) or (clause == donor and not lenders):
        return False
    lent = {token for lender in lenders for token in lender.tokens}
    lent.update(token for token in sentence.free(donor) if token.role in _CONTENT)
    needed = {token for token in spare if token.role in (Role.WORD, Role.LEVEL)}
    pool = sorted(spare | lent, key=lambda token: token.position)
    for match in lexicon.wordings.matches(pool):
        own = spare.intersection(match.tokens)
        sharing = [one for one in lenders if not set(one.tokens).isdisjoint(match.tokens)]
        if len(own) == len(match.tokens) or len(sharing) > 1:
            continue
        if not any(token.role in _CONTENT for token in own) or _misplaces_negation(match):
            continue
        if clause != donor and not needed <= own and not _leaves_only_words(needed - own, sharing):
            continue
        mention = _mention(sentence, match, clause)
        if mention.senses and not (clause == donor and mention.is_subject):
            _adopt(sentence, mention, subjects, sharing[0] if sharing else None)
            return True
    return False


def _misplaces_negation(match: Match[Sense]) -> bool:
    negations = [token for token in match.tokens if token.role is Role.NEGATION]
    return any(token.position > match.tokens[-1].position - 1 for token in negations)


def _leaves_only_words(left: set[Token], sharing: list[Mention]) -> bool:
    """Leftover words may yet be details of the lender, as in "murmur, systolic at the apex"."""
    return bool(sharing) and sharing[0].is_subject and all(one.role is Role.WORD for one in left)


def _adopt(
    sentence: Sentence, mention: Mention, subjects: list[Mention], lender: Mention | None
) -> None:
    is_negated = any(token.role is Role.NEGATION for token in sentence.free(mention.clause))
    for subject in subjects:
        sentence.remove(subject)
    if lender and set(lender.tokens) <= set(mention.tokens):
        if lender.is_subject or not is_negated or lender.clause == mention.clause:
            sentence.remove(lender)
            mention.clause, mention.twin = lender.clause, lender.twin
            mention.is_prefixed, lender = lender.is_prefixed, None
    if lender:
        mention.twin = lender
    sentence.add(mention)


def _read_non_words(sentence: Sentence, lexicon: Lexicon) -> None:
    """A word that begins with "non" denies the rest of itself."""
    for token in sentence.tokens:
        if token.role is Role.WORD and token not in sentence.used and token.text.startswith("non"):
            rest = lexicon.tokenizer.tokens(token.text[3:])
            matches = lexicon.wordings.matches(rest)
            if [one.role for one in rest] == [Role.DESCRIPTIVE]:
                token.role = Role.DESCRIPTIVE
            elif matches and not sentence.mentions_in(token.clause):
                mention = _mention(sentence, Match(matches[0].wording, [token], []), token.clause)
                mention.extras.append(Token("non", "absent", Role.ABSENT, clause=token.clause))
                sentence.add(mention)


def _attach_details(sentence: Sentence, lexicon: Lexicon) -> None:
    found = {
        mention: [
            (id, match)
            for id in {id for one in mention.senses for id in (*one.ids, *one.phrase.refers_to)}
            if lexicon.details(id).by_words
            for match in lexicon.details(id).matches(sentence.tokens)
            if len(match.gap) <= MAX_GAP and _is_one_detail(match)
        ]
        for mention in sentence.mentions
    }
    if not any(found.values()):
        return
    _dissolve_mentions_within_details(sentence, found)
    for step in (1, -1):
        for mention in sentence.mentions[::-step]:
            reach = _reach(sentence, mention, step) if found[mention] else set()
            taken: dict[str, set[Token]] = {}
            for id, match in found[mention]:
                tokens = set(match.tokens)
                if tokens <= reach and not tokens <= taken.setdefault(id, set()):
                    taken[id] |= tokens
                    _take_detail(sentence, mention, id, match)


def _is_one_detail(match: Match[tuple[str, str]]) -> bool:
    if match.tokens[-1].role is Role.NEGATION and len(match.tokens) > 1:
        return False
    is_plain = not any(token.role in (Role.NEGATION, Role.RESPONSE) for token in match.gap)
    has_verb = match.tokens[0].role is Role.RESPONSE
    return is_plain and (
        has_verb or not match.gap or match.tokens[0].clause == match.tokens[-1].clause
    )


def _dissolve_mentions_within_details(
    sentence: Sentence, found: dict[Mention, list[tuple[str, Match[tuple[str, str]]]]]
) -> None:
    """In "murmur at the apex", the apex is a site and not a subject of its own."""
    for mention in list(sentence.mentions):
        index = sentence.mentions.index(mention)
        before, after = sentence.mentions[:index][-1:], sentence.mentions[index + 1 :][:1]
        has_verdict = any(
            token.role in (Role.LEVEL, Role.NUMBER, Role.NEGATION)
            for token in sentence.free(mention.clause)
        )
        for other in before + [one for one in after if one.clause == mention.clause]:
            yields = mention.is_subject and (other.clause == mention.clause or not has_verdict)
            if not mention.is_prefix and any(
                set(mention.tokens) < set(match.tokens)
                or (yields and mention.tokens == match.tokens)
                for _, match in found[other]
            ):
                sentence.remove(mention)
                break


def _reach(sentence: Sentence, mention: Mention, step: int) -> set[Token]:
    """The words that may describe a mention: its clause's, and those of fragments to one side."""
    reach, clause = set(mention.tokens), mention.clause
    for token in mention.tokens:
        if not mention.twin or token.clause == clause:
            reach.update(sentence.free(token.clause))
    clause += step
    while 0 <= clause < len(sentence.clauses):
        others = [one for one in sentence.mentions_in(clause) if one is not mention]
        if others and clause not in sentence.asides:
            break
        reach.update(sentence.free(clause))
        clause += step
    later = [one.start for one in sentence.mentions_in(mention.clause) if one.start > mention.end]
    return {token for token in reach if not later or token.position < min(later)}


def _take_detail(
    sentence: Sentence, mention: Mention, id: str, match: Match[tuple[str, str]]
) -> None:
    first = match.tokens[0]
    clause = first.clause
    while clause > mention.clause + 1 and sentence.opener(clause) in ("or", "/"):
        clause -= 1
    is_denied = first.clause != mention.clause and any(
        token.role in (Role.NEGATION, Role.ABSENT) and token not in match.tokens
        for token in sentence.free(clause) + sentence.free(first.clause)
    )
    if is_denied:
        for token in match.tokens:
            if token not in sentence.used:
                token.role = Role.DESCRIPTIVE
        return
    mention.is_narrowed |= not set(match.tokens) <= set(mention.tokens)
    sentence.used.update(match.tokens)
    for name, value in dict.fromkeys(match.meanings()):
        values = mention.details.setdefault(id, {}).setdefault(name, [])
        values += [] if value in values else [value]
