"""Which mention each remaining word speaks of."""

from hfp.case.reader.english import (
    ADVERB_ENDINGS,
    AFFIRMING_WORDS,
    OCCASION_WORDS,
    PLACING_WORDS,
    PREDICATE_ENDINGS,
    PREDICATE_WORDS,
    REMAINDER_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token

_LEADING = frozenset(
    {Role.NEGATION, Role.KNOWN, Role.HISTORY, Role.FORMER, Role.TAKING, Role.PRESENT}
    | {Role.FAMILY, Role.OTHER_PERSON, Role.UNSURE, Role.FUNCTION}
)
_VERDICTS = frozenset({Role.LEVEL, Role.ABSENT, Role.STOPPED})
_OVERRULING = frozenset({Role.RESOLVED, Role.STOPPED, Role.FAMILY, Role.OTHER_PERSON, Role.UNSURE})


def assign_owners(sentence: Sentence, lexicon: Lexicon) -> None:
    """Fills each mention's `extras`. A clause of unknown words becomes a mention of nothing."""
    for mention in sentence.mentions:
        _find_difference(sentence, mention, lexicon)
    for clause in range(len(sentence.clauses)):
        if clause in sentence.asides:
            _settle_aside(sentence, clause)
        else:
            _excuse_descriptions(sentence, clause, lexicon)
            _mark_unknown_words(sentence, clause)
    for clause in range(len(sentence.clauses)):
        tokens = [token for token in sentence.free(clause) if token.role is not Role.SEPARATOR]
        if mentions := sentence.mentions_in(clause):
            for token in tokens:
                _owner(token, mentions, tokens).extras.append(token)
        elif tokens and (owner := _neighbour(sentence, clause, tokens)):
            owner.extras += tokens
    for before, mention in zip([None, *sentence.mentions], sentence.mentions, strict=False):
        mention.extras.sort(key=lambda token: token.position)
        if before and before.clause != mention.clause:
            mention.link = _link(sentence, before, mention)
        if before and not mention.senses and not mention.is_prefix:
            _overrule(before, mention)
        if before:
            _share_unknown_words(before, mention, sentence, lexicon)


def _find_difference(sentence: Sentence, mention: Mention, lexicon: Lexicon) -> None:
    """Words such as "standing" say where or how each of a measurement's values was taken."""
    for difference in (one for sense in mention.senses for one in sense.phrase.differences):
        words = lexicon.difference_words[tuple(difference.words)]
        later = [one for one in sentence.mentions if one.start > mention.end]
        end = min((one.start for one in later if not one.says_absent), default=None)
        start = sentence.clauses[mention.clause][0].position
        for token in sentence.tokens[start:end]:
            if token.word in words and token not in sentence.used:
                token.role, mention.difference = Role.DESCRIPTIVE, mention.difference or difference


def _link(sentence: Sentence, before: Mention, mention: Mention) -> str:
    openers = [sentence.opener(one) for one in range(before.clause + 1, mention.clause + 1)]
    return "but" if "but" in openers else openers[-1].replace(")", ",")


def _excuse_descriptions(sentence: Sentence, clause: int, lexicon: Lexicon) -> None:
    """An adverb only describes, and so does a site where it cannot make a sign into another."""
    _dissolve_sites(sentence, clause, lexicon)
    free = sentence.free(clause)
    unknown = [token for token in free if token.role is Role.WORD]
    if not unknown:
        return
    heads = sentence.mentions_in(clause)
    if not heads and any(token.text in PLACING_WORDS or token.word == "to" for token in free):
        heads = [one for one in sentence.mentions if one.clause < clause][-1:]
    takes_sites = bool(heads) and all(
        not head.takes_numbers and lexicon.is_specific(head.tokens) and not head.is_subject
        for head in heads
    )
    is_occasion = bool(sentence.prefixes) and sentence.opener(clause) == "with" and not heads
    for token in unknown:
        if is_occasion and token.text in OCCASION_WORDS:
            token.role = Role.FILLER
        is_adverb = token.text.endswith(ADVERB_ENDINGS) and len(token.text) > 6
        if is_adverb or (takes_sites and token.word in lexicon.tokenizer.sites):
            token.role = Role.DESCRIPTIVE


def _dissolve_sites(sentence: Sentence, clause: int, lexicon: Lexicon) -> None:
    """An organ beside a finding is its site, unless something is said of the organ itself."""
    mentions = sentence.mentions_in(clause)
    if len(mentions) == 2 and not any(one.role in _VERDICTS for one in sentence.free(clause)):
        for mention in mentions:
            is_organ = mention.senses and all(one.rank is Rank.SUBJECT for one in mention.senses)
            if is_organ and lexicon.tokenizer.sites.issuperset(one.word for one in mention.tokens):
                sentence.remove(mention)
                return


def _mark_unknown_words(sentence: Sentence, clause: int) -> None:
    free, mentions = sentence.free(clause), sentence.mentions_in(clause)
    unknown = [token for token in free if token.role is Role.WORD]
    if not (unknown or mentions) and any(one.word == "normal" for one in free):
        _add_remainder(sentence, clause, free)
    if not unknown:
        return
    if not mentions:
        mentions = [Mention([], unknown, clause)]
        sentence.add(mentions[0])
    words = tuple(dict.fromkeys(token.text for token in unknown))
    for mention in mentions:
        mention.doubt = UnclearError(f"'{' '.join(words)}' is not known", unknown_words=words)


def _add_remainder(sentence: Sentence, clause: int, free: list[Token]) -> None:
    """After a finding, "otherwise normal", "rest normal" and "no abnormality" are its test's."""
    last = sentence.mentions[-1] if sentence.mentions else None
    sections = (last.sections if last else ()) or sentence.setting.sections
    names = [token for token in free if token.text in REMAINDER_WORDS]
    follows = last and last.clause < clause and not last.is_subject and free[0].text == ","
    if sections and follows and free[1].text.split()[0] in ("no", "rest"):
        names.append(free[0])
    if names:
        sentence.add(Mention([], names[:1], clause, sections, is_prefix=True))


def _settle_aside(sentence: Sentence, clause: int) -> None:
    """A circumstance narrows its head. What it mentions counts only if it is plainly said."""
    head = next(
        (one for one in sentence.mentions[::-1] if one.clause < clause and not one.head), None
    )
    inside = [mention for mention in sentence.mentions if mention.clause == clause]
    free = sentence.free(clause)
    is_plain = not any(one.role in (Role.WORD, Role.NEGATION, *_OVERRULING) for one in free)
    for mention in inside:
        if is_plain and head and (not mention.is_subject or any(one.numbers for one in free)):
            mention.head = head
        else:
            sentence.remove(mention)
    if head:
        head.is_narrowed = True
    if not any(mention.head for mention in inside):
        kept = _kept_from_aside(sentence, clause, is_plain)
        sentence.used.update(token for token in sentence.clauses[clause] if token not in kept)


def _kept_from_aside(sentence: Sentence, clause: int, is_plain: bool) -> list[Token]:
    """The words of a circumstance that still speak of its head, or of the next item."""
    opener, free = sentence.asides[clause].word, sentence.free(clause)
    if sentence.opener(clause + 1) == "or" and clause + 1 not in sentence.asides:
        return [token for token in free if token.role is Role.NEGATION]
    if opener == "for" and sentence.clauses[clause][-1].role is Role.STOPPED:
        return sentence.clauses[clause][-1:]  # as in "a drug for an illness stopped"
    if opener in ("for", "since") and is_plain:
        return [
            token
            for token in free
            if token.role in (Role.TIME, Role.ASIDE, Role.NUMBER)
            and (opener == "since" or not token.numbers)
        ]
    return [one for one in free if opener == "while" and (one.ago or one.role is Role.FORMER)]


def _owner(token: Token, mentions: list[Mention], tokens: list[Token]) -> Mention:
    """Within a clause."""
    if len(mentions) == 1:
        return mentions[0]
    before = next((one for one in mentions[::-1] if one.start < token.position), None)
    after = next((one for one in mentions if one.start > token.position), None)
    if not before or not after or token.position < before.end:
        return before or mentions[0]
    if token.role is Role.NUMBER:
        is_given = any(one.text == "on" and one.position == token.position - 1 for one in tokens)
        is_served = is_given or not before.takes_numbers or before.having(Role.NUMBER)
        leads = (
            (token.unit or not before.takes_numbers)
            and after.takes_numbers
            and after.start <= token.position + 2
        )
        has_own = any(one.numbers and one.position == after.end + 1 for one in tokens)
        return after if is_served and leads and not has_own else before
    is_span = token.role is Role.TIME and any(
        one.text in ("of", "history", "hx") and one.position == token.position + 1 for one in tokens
    )
    if token.role in _LEADING or is_span or token.text in AFFIRMING_WORDS:
        return after
    is_off = token.text == "off" and token.position + 1 == after.start
    if token.role is Role.STOPPED and after.is_history and (before.takes_numbers or is_off):
        return after
    if token.role in _VERDICTS:
        first = next(one for one in tokens if one.role in _VERDICTS)
        return after if first.position < mentions[0].start else before
    return after if token.role is Role.DESCRIPTIVE and not before.is_subject else before


def _neighbour(sentence: Sentence, clause: int, tokens: list[Token]) -> Mention | None:
    """For a clause with no mention: the one before, unless the clause leads up to the next."""
    before = next((one for one in sentence.mentions[::-1] if one.clause < clause), None)
    after = next((one for one in sentence.mentions if one.clause > clause), None)
    roles, link = {token.role for token in tokens}, sentence.opener(clause + 1)
    if before and before.head and any(one.role is Role.TIME and not one.ago for one in tokens):
        return before.head
    if not before or not after:
        return before or after
    is_dangling = link in LISTING and sentence.opener(clause) == "," and tokens[0].text == "no"
    is_dangling = is_dangling and not any(token.counts for token in sentence.clauses[clause][2:])
    if link == ":" or (link == "or" and Role.NEGATION in roles) or is_dangling:
        return after
    if sentence.opener(clause) in (":", "(") or roles & {Role.TIME, Role.NUMBER, Role.NEGATION}:
        is_first_item = before.is_prefix and link in LISTING and Role.DESCRIPTIVE in roles
        return after if is_first_item else before
    if link == "with" and roles & {Role.FAMILY, Role.OTHER_PERSON}:
        return after
    if sentence.opener(clause) == "," and tokens[0].text == "old":
        roles.discard(Role.FORMER)  # as in ", old inferior and anterior infarcts"
    return after if link in LISTING and roles <= {Role.DESCRIPTIVE, Role.FUNCTION} else before


def _overrule(before: Mention, unknown: Mention) -> None:
    """In "pain, resolved overnight at home", words that are not known do not hide the cue."""
    is_result = all(sense.rank is Rank.TEST for sense in before.senses) and not before.having(
        Role.NUMBER
    )
    denials = ("not", "no") if is_result else ("not",)  # "cultures yielded no ..."
    is_denial = not unknown.link and any(token.text in denials for token in unknown.extras)
    if (unknown.link == ":" or is_denial) and not before.is_subject:
        before.add_doubt(unknown.doubt)  # as it may be denied in unknown words
    cues = [token for token in unknown.extras if token.role in _OVERRULING]
    if unknown.link in (",", "(", "but", "") and not before.takes_numbers:
        for cue in cues:
            if cue.role is Role.RESOLVED or cue.position > unknown.end:
                before.extras.append(cue)


def _share_unknown_words(
    first: Mention, second: Mention, sentence: Sentence, lexicon: Lexicon
) -> None:
    """A lone word may be an unknown thing's: "bladder with clot", "click and rub of the jaw"."""
    if first.doubt and second.link == "with" and len(second.tokens) == 1:
        if second.tokens[0].word in lexicon.general_words and second.senses:
            second.add_doubt(first.doubt)
    elif first.doubt and second.link == "and" and _is_predicate(second, sentence):
        before = sentence.clauses[second.clause - 1]
        is_part = any(one.word in lexicon.tokenizer.sites for one in before)
        if is_part and first.doubt.unknown_words:
            second.add_doubt(first.doubt)
    elif second.doubt and second.link == "and" and sentence.text_at(second.end + 1) == "of":
        is_alike = {one.section for one in first.senses} & {one.section for one in second.senses}
        if is_alike and len(first.tokens) == 1 and not first.extras:
            first.add_doubt(second.doubt)


def _is_predicate(mention: Mention, sentence: Sentence) -> bool:
    """As is the last word of "foot white and pulseless"."""
    word = mention.tokens[0].text
    is_alone = len(sentence.clauses[mention.clause]) == 2 and bool(mention.senses)
    return is_alone and (word in PREDICATE_WORDS or word.endswith(("less", *PREDICATE_ENDINGS)))
