"""Wordings whose words are spread over clauses, or shared: "left and right atria dilated"."""

from hfp.case.reader.earlier import GRADES
from hfp.case.reader.english import Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.prefixes import mention_at
from hfp.case.reader.sentence import CONTENT, LISTING, Mention, Sentence
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Match

MAX_REACH = 4  # clauses


def complete_fragments(sentence: Sentence, lexicon: Lexicon, extending: bool) -> None:
    """Either lengthens mentions with spare words, or makes new ones that share their words."""
    count = len(sentence.clauses)
    is_spare = any(one.role in CONTENT and one not in sentence.used for one in sentence.tokens)
    if not is_spare and count == 1:
        return
    for clause in range(count):
        while _borrow(sentence, lexicon, clause, clause, extending):
            pass
    leading = [clause for clause in range(count) if sentence.opener(clause + 1) in LISTING]
    for clauses, step in (
        ([clause for clause in range(count) if clause not in leading], -1),
        (range(count - 1, -1, -1), 1),
        (leading, -1),
    ):
        for clause in clauses:
            if _is_fragment(sentence, clause):
                donors = range(clause + step, count if step > 0 else -1, step)
                for donor in donors[:MAX_REACH]:
                    is_done = _borrow(sentence, lexicon, clause, donor, extending)
                    if is_done or any(one.clause == donor for one in sentence.mentions):
                        break


def _is_fragment(sentence: Sentence, clause: int) -> bool:
    mentions = sentence.mentions_in(clause)
    if not all(not one.is_prefix and (one.is_subject or len(one.tokens) == 1) for one in mentions):
        return False
    free = [token for token in sentence.free(clause) if token.counts]
    if not mentions:
        return any(token.role in CONTENT for token in free)
    has_value = any(token.role is Role.NUMBER for token in free)
    following = sentence.text_at(sentence.clauses[clause][-1].position + 1)
    has_predicate = following == "not" and not sentence.mentions_in(clause + 1)
    return not (has_value or has_predicate) and all(
        one.is_subject or _is_bare_predicate(sentence, one) for one in mentions
    )


def _is_bare_predicate(sentence: Sentence, mention: Mention) -> bool:
    """In "abdominal pain and swelling", the swelling is the abdomen's."""
    is_alone = len(mention.tokens) == len(sentence.clauses[mention.clause]) - 1 == 1
    is_finding = all(sense.rank in (Rank.BEDSIDE, Rank.TEST) for sense in mention.senses)
    return is_alone and is_finding and sentence.opener(mention.clause) in ("and", "or")


def _borrow(sentence: Sentence, lexicon: Lexicon, clause: int, donor: int, extending: bool) -> bool:
    """Reads a wording out of a clause's spare words and some of another's."""
    subjects = sentence.mentions_in(clause) if clause != donor else []
    spare = {token for token in sentence.free(clause) if token.counts}
    if not (spare or subjects):
        return False
    spare.update(token for subject in subjects for token in subject.tokens)
    lenders = [one for one in sentence.mentions_in(donor) if not one.is_prefix]
    if not any(token.role in CONTENT for token in spare) or (clause == donor and not lenders):
        return False
    lent = {token for lender in lenders for token in lender.tokens}
    lent.update(token for token in sentence.free(donor) if token.role in CONTENT)
    needed = {token for token in spare if token.role in (Role.WORD, Role.LEVEL)}
    is_listed = sentence.opener(max(clause, donor)) in LISTING
    for match in lexicon.wordings.matches(sorted(spare | lent, key=lambda token: token.position)):
        own = spare.intersection(match.tokens)
        sharing = [one for one in lenders if not set(one.tokens).isdisjoint(match.tokens)]
        lender = sharing[0] if sharing else None
        if len(own) == len(match.tokens) or len(sharing) > 1 or _misplaces_negation(match):
            continue
        if (
            _moves_a_grade(match, sentence)
            or _is_only_cues(match)
            or _takes_a_setting(match, sentence)
        ):
            continue
        if not lender and clause != donor and _takes_a_grade(match, lenders):
            continue
        extends = not lender or set(lender.tokens) <= set(match.tokens)
        names_its_own = any(token.role is Role.WORD or is_listed for token in own)
        if not (extends if extending else names_its_own) or CONTENT.isdisjoint(t.role for t in own):
            continue
        words = match.wording.words
        has_own_subject = any(one.word not in words for other in subjects for one in other.tokens)
        if has_own_subject or (clause != donor and not _may_be_details(needed - own, lender)):
            continue
        mention = mention_at(sentence, match, clause)
        if not _may_share(sentence, match, subjects, lender, donor < clause):
            continue
        if _is_no_worse(mention, lender) and not (clause == donor and mention.is_subject):
            _adopt(sentence, mention, subjects, lender)
            return True
    return False


def _may_share(
    sentence: Sentence,
    match: Match[Sense],
    subjects: list[Mention],
    lender: Mention | None,
    looks_back: bool,
) -> bool:
    if lender and lender.is_subject and any(one.numbers for one in sentence.free(lender.clause)):
        end = match.tokens[-1]
        is_longer = set(lender.tokens) < set(match.tokens) and end.clause != lender.clause
        if is_longer and any(one.numbers for one in sentence.free(end.clause)):
            return False  # in "a 900, b 11", the first number is not that of "a b"
        measured = {one.measures for one in lender.senses if one.measures} or {()}
        return all(sense.takes_numbers and not sense.ids for sense in match.meanings()) or (
            any(sense.measures in measured for sense in match.meanings())
        )
    if all(one.is_subject for one in subjects):
        return True
    if not lender or not looks_back or lender.is_history:
        return False
    if {one.section for one in lender.senses}.isdisjoint(one.section for one in match.meanings()):
        return False
    lent = [token for token in lender.tokens if token in match.tokens]
    return lent == lender.tokens[:-1] and any(token.role is Role.WORD for token in lent)


def _is_no_worse(mention: Mention, lender: Mention | None) -> bool:
    """A finding is not lengthened into a state, which would say more than was written."""
    states = (Rank.HISTORY, Rank.MECHANISM)
    if not lender or any(sense.rank not in states for sense in mention.senses):
        return bool(mention.senses)
    is_finding = any(
        one.section in lender.sections for one in lender.senses if one.rank is Rank.TEST
    )
    return (
        bool(mention.senses) and not is_finding and any(one.rank in states for one in lender.senses)
    )


def _misplaces_negation(match: Match[Sense]) -> bool:
    negations = [token for token in match.tokens if token.role is Role.NEGATION]
    roles = {token.role for token in match.tokens}
    is_reversed = Role.RESPONSE in roles and any(one.role is Role.NEGATION for one in match.gap)
    is_moved = all(order[0] == "no" for order, _ in match.wording.meanings) and any(
        token.text == "not" and token is not match.tokens[0] for token in negations
    )
    is_reversed |= is_moved and Role.RESPONSE not in roles
    return is_reversed or any(token.position >= match.tokens[-1].position for token in negations)


def _moves_a_grade(match: Match[Sense], sentence: Sentence) -> bool:
    """The report "trace a and severe b" is not the wording "severe a and b"."""
    is_pair = any(len(sense.phrase.values) > 1 for sense in match.meanings())
    inside = sentence.tokens[match.tokens[0].position + 1 : match.tokens[-1].position]
    grades = [token for token in inside if token.role is Role.DESCRIPTIVE]
    return is_pair and any(not match.in_order or token not in match.tokens for token in grades)


def _takes_a_grade(match: Match[Sense], others: list[Mention]) -> bool:
    """In "severe a with low b", the "severe" is a's alone."""
    starts = {one.start for one in others if not one.is_subject}
    return any(one.word in GRADES and one.position + 1 in starts for one in match.tokens)


def _takes_a_setting(match: Match[Sense], sentence: Sentence) -> bool:
    """Neither is "at rest, eased by a" eased by rest, nor "a in the b" a kind of b."""
    first = match.tokens[0]
    if sentence.text_at(first.position - 1) == "at":
        return any(one.role is Role.RESPONSE and one.clause > first.clause for one in match.tokens)
    is_inside = first not in sentence.used and sentence.text_at(first.position + 1) == "in"
    is_state = all(sense.rank is Rank.HISTORY for sense in match.meanings())
    return is_inside and is_state and first.role is Role.WORD


def _is_only_cues(match: Match[Sense]) -> bool:
    """Cues from different clauses, as in "stopped without relief", make no wording."""
    roles = {token.role for token in match.tokens}
    is_state = all(sense.rank is Rank.HISTORY for sense in match.meanings())
    return Role.WORD not in roles and (Role.RESPONSE in roles or (is_state and bool(match.gap)))


def _may_be_details(left: set[Token], lender: Mention | None) -> bool:
    """Leftover words may yet describe a lender that awaits its verdict: "liver, enlarged 3 cm"."""
    return not left or (
        lender is not None and lender.is_subject and all(one.role is Role.WORD for one in left)
    )


def _adopt(
    sentence: Sentence, mention: Mention, subjects: list[Mention], lender: Mention | None
) -> None:
    is_negated = any(token.role is Role.NEGATION for token in sentence.free(mention.clause))
    for subject in subjects:
        sentence.remove(subject)
    mention.twin = lender
    is_kept = is_negated and lender and not lender.is_subject and lender.clause != mention.clause
    is_kept = is_kept or (lender and _continues_a_denial(sentence, mention.clause, lender))
    if lender and set(lender.tokens) <= set(mention.tokens) and not is_kept:
        sentence.remove(lender)
        mention.clause, mention.twin = lender.clause, lender.twin
        mention.is_prefixed = lender.is_prefixed
    sentence.add(mention)


def _continues_a_denial(sentence: Sentence, clause: int, lender: Mention) -> bool:
    """In "a is not b or c", c is an item of the denied list, and no part of a's own wording."""
    between = (token for one in sentence.clauses[lender.clause + 1 : clause] for token in one)
    return sentence.opener(clause) == "or" and any(one.role is Role.NEGATION for one in between)
