"""The details of a finding: its grade, site, character and the like."""

from itertools import pairwise

from hfp.case.reader.english import EXCEPTING_WORDS, SHARED_WORDS, Role
from hfp.case.reader.lexicon import CHOICE, Lexicon
from hfp.case.reader.sentence import Mention, Sentence
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Match

MAX_GAP = 4  # words between those of one detail, as in "eased by rest and ..."
_Found = dict[Mention, list[tuple[str, Match[tuple[str, str]]]]]  # each finding's details


def attach_details(sentence: Sentence, mentions: list[Mention], lexicon: Lexicon) -> None:
    if not mentions:
        return
    found: _Found = {mention: [] for mention in sentence.mentions}
    for mention in mentions:
        senses = [
            one for one in mention.senses if one.section in mention.sections
        ] or mention.senses
        for id in dict.fromkeys(id for one in senses for id in (*one.ids, *one.phrase.refers_to)):
            if lexicon.details(id).by_words:
                matches = lexicon.details(id).matches(sentence.tokens)
                found[mention] += [(id, match) for match in matches if _is_one_detail(match)]
    if not any(found.values()):
        return
    _dissolve_mentions_within_details(sentence, found)
    for step in (1, -1):
        for mention in sentence.mentions[::-step]:
            reach = _reach(sentence, mention, step, lexicon) if found[mention] else set()
            reach -= _others_grades(sentence, mention, found)
            taken: dict[tuple[str, str], set[Token]] = {}  # by finding and detail
            for id, match in found[mention]:
                tokens, spent = (
                    set(match.tokens),
                    taken.setdefault((id, match.meanings()[0][0]), set()),
                )
                is_listed = match.tokens[0].clause != match.tokens[-1].clause
                is_new = not tokens <= spent if is_listed else tokens.isdisjoint(spent)
                is_part = any(tokens < one for (other, _), one in taken.items() if other == id)
                if tokens <= reach and is_new and not is_part:
                    spent |= tokens
                    _take_detail(sentence, mention, id, match)
    _share_details(sentence, found)


def _share_details(sentence: Sentence, found: _Found) -> None:
    """In "sudden a and b", or "mild a leak and b leak", b is so too unless it is described."""
    for first, second in pairwise(sentence.mentions):
        is_next = second.start == first.end + 2 and sentence.text_at(first.end + 1) == "and"
        if not is_next or second.details or not first.details:
            continue
        leading = [one for one in sentence.clauses[first.clause] if one.position < first.start]
        kinds = {id.rpartition("_")[2] for id in first.details}  # the last word, such as "leak"
        for id, match in found[second]:
            word, is_grade = match.tokens[0], match.meanings()[0][0] == CHOICE
            is_alike = is_grade and id.rpartition("_")[2] in kinds
            if (
                (is_alike or word.word in SHARED_WORDS)
                and match.tokens == [word]
                and word in leading
            ):
                _take_detail(sentence, second, id, match)


def _is_one_detail(match: Match[tuple[str, str]]) -> bool:
    if match.tokens[-1].role in (Role.NEGATION, Role.ABSENT) or len(match.gap) > MAX_GAP:
        return False
    is_spread = match.tokens[0].clause != match.tokens[-1].clause
    if is_spread and not match.in_order and match.tokens[-1].role is Role.RESPONSE:
        return False  # "at rest, relieved" is not "relieved by rest"
    is_plain = not any(token.role in (Role.NEGATION, Role.RESPONSE) for token in match.gap)
    has_verb = match.tokens[0].role is Role.RESPONSE
    return is_plain and (has_verb or not match.gap or not is_spread)


def _dissolve_mentions_within_details(sentence: Sentence, found: _Found) -> None:
    """In "murmur at the apex", the apex is a site and not a subject of its own."""
    for mention in list(sentence.mentions):
        index = sentence.mentions.index(mention)
        before, after = sentence.mentions[:index][-1:], sentence.mentions[index + 1 :][:1]
        has_verdict = any(
            token.role in (Role.LEVEL, Role.NUMBER) for token in sentence.free(mention.clause)
        )
        for other in before + [one for one in after if one.clause == mention.clause]:
            is_name = any(token.role is Role.WORD for token in mention.tokens)
            yields = mention.is_subject and (other.clause == mention.clause or not has_verdict)
            yields = yields or not is_name or mention.end + 1 == other.start
            if not mention.is_prefix and any(
                set(mention.tokens) < set(match.tokens)
                or (yields and mention.tokens == match.tokens)
                for _, match in found[other]
            ):
                sentence.remove(mention)
                break


def _reach(sentence: Sentence, mention: Mention, step: int, lexicon: Lexicon) -> set[Token]:
    """The words that may describe a mention: its clause's, and those of fragments to one side."""
    reach, clause = set(mention.tokens), mention.clause
    for token in mention.tokens:
        if not mention.twin or token.clause == clause:
            reach.update(sentence.free(token.clause))
    clause += step
    while 0 <= clause < len(sentence.clauses):
        others = [one for one in sentence.mentions_in(clause) if one is not mention]
        is_companion = step > 0 and sentence.opener(clause) == "with"
        if others and clause not in sentence.asides and not is_companion:
            break
        if step > 0 and _names_another(sentence, clause, mention, lexicon):
            break
        reach.update(sentence.free(clause))
        clause += step
    later = [one.start for one in sentence.mentions_in(mention.clause) if one.start > mention.end]
    earlier = sentence.tokens[: mention.start]
    first = max((one.position for one in earlier if one.word == "then"), default=0)
    return {
        one for one in reach if first <= one.position < min(later, default=len(sentence.tokens))
    }


def _names_another(sentence: Sentence, clause: int, mention: Mention, lexicon: Lexicon) -> bool:
    """In "ST elevation in a, depression in b", the b is not the elevation's."""
    head, own = sentence.free(clause)[1:2], {one.ids for one in mention.senses}
    if sentence.opener(clause) not in (",", "with") or not head or head[0].role is not Role.WORD:
        return False
    senses = lexicon.wordings.exactly([mention.tokens[0].word, head[0].word])
    is_sibling = len(mention.tokens) == 2 and mention.tokens[1].role is Role.LEVEL
    return is_sibling and any(one.ids and one.ids not in own for one in senses)


def _is_another_grade(sentence: Sentence, grade: Token) -> bool:
    """As in "from mild to severe" and "less than moderate"."""
    return grade.position > 0 and sentence.tokens[grade.position - 1].word in ("from", "<")


def _is_reversed(sentence: Sentence, first: Token) -> bool:
    """A pain that is "less on", "better with" or there "except on" exertion is not brought on."""
    return any(
        token.role is Role.STOPPED
        or (token.role is Role.RESPONSE and token.word != "worse")
        or token.text in (*EXCEPTING_WORDS, "less")
        for token in sentence.clauses[first.clause]
        if first.position - 2 <= token.position < first.position and token not in sentence.used
    )


def _leads_to_a_place(sentence: Sentence, last: Token) -> bool:
    """What "does not spread to the jaw" may still spread elsewhere."""
    return last.role is Role.DESCRIPTIVE and sentence.text_at(last.position + 1) in ("to", "into")


def _others_grades(sentence: Sentence, mention: Mention, found: _Found) -> set[Token]:
    """In "mild a severe b" each grade is the next one's, and in "a mild b severe" the last's."""
    grades = {
        token
        for _, match in found[mention]
        if match.meanings()[0][0] == CHOICE
        for token in match.tokens
        if token.clause == mention.clause
    }
    row = [one for one in sentence.mentions_in(mention.clause) if found[one]] if grades else []
    if len(row) < 2:
        return set()
    if any(token.position < row[0].start for token in grades):
        start = max((one.end for one in row if one.end < mention.start), default=-1)
        end = len(sentence.tokens) if mention is row[-1] else mention.end
    else:
        start, end = mention.start, len(sentence.tokens)
    return {token for token in grades if not start <= token.position <= end}


def _take_detail(
    sentence: Sentence, mention: Mention, id: str, match: Match[tuple[str, str]]
) -> None:
    first = match.tokens[0]
    clause = first.clause
    while clause > mention.clause + 1 and sentence.opener(clause) in ("or", "/"):
        clause -= 1
    for start in range(mention.clause + 1, clause):  # "but not in a, b, c"
        if [one.word for one in sentence.clauses[start][:3]] == ["but", "no", "in"]:
            clause = start
    negations = [one for one in mention.tokens if one.role is Role.NEGATION]
    if first in mention.tokens and any(one.position < first.position for one in negations):
        return  # the wording itself denies it
    if first.role is Role.NEGATION and first.position < mention.start:
        return  # it denies the finding, and is no part of a detail
    is_partial = first.role is Role.NEGATION and _leads_to_a_place(sentence, match.tokens[-1])
    is_denied = first.clause != mention.clause and any(
        token.role in (Role.NEGATION, Role.ABSENT) and token not in (*match.tokens, *mention.tokens)
        for token in sentence.clauses[clause] + sentence.clauses[first.clause]
    )
    if is_partial:
        return
    if is_denied or (first.position > mention.end and _is_reversed(sentence, first)):
        for token in match.tokens:
            if token not in sentence.used:
                token.role = Role.DESCRIPTIVE
        return
    is_second_grade = match.meanings()[0][0] == CHOICE and CHOICE in mention.details.get(id, {})
    is_earlier = first.clause < mention.clause
    if is_second_grade and is_earlier and sentence.tokens[first.position + 1].role is Role.WORD:
        return  # in "mild mitral and severe aortic stenosis", it is another finding's
    if match.meanings()[0][0] == CHOICE and _is_another_grade(sentence, first):
        return
    added = [token for token in match.tokens if token not in mention.tokens]
    mention.is_narrowed |= any(token.role is not Role.FILLER for token in added)
    sentence.used.update(match.tokens)
    written = tuple(token.word for token in match.tokens)
    exact = [meaning for order, meaning in match.wording.meanings if order == written]
    for name, value in exact or match.meanings():
        values = mention.details.setdefault(id, {}).setdefault(name, [])
        values += [] if value in values else [value]
