"""Wordings that the rest of their sentence leaves in doubt."""

from hfp.case.reader.english import (
    DIMENSION_WORDS,
    HEIGHTENING_WORDS,
    INCOMPLETE_WORDS,
    LESSENING_WORDS,
    LOCAL_WORDS,
    SAMPLE_WORDS,
    SERVICE_WORDS,
    SWALLOWING_WORDS,
    TESTING_WORDS,
    VERB_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank
from hfp.case.reader.negation import STATUSES
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError


def doubt_wordings(sentence: Sentence, lexicon: Lexicon) -> None:
    for mention in list(sentence.mentions):
        if _is_only_the_test(mention, sentence):
            sentence.remove(mention)
            continue
        if mention.senses and not mention.doubt and _only_names_a_purpose(mention, sentence):
            mention.doubt = UnclearError(f"It does not say what was found of '{mention.text}'")
        if not mention.doubt and (
            _is_object_of_a_subject(mention, sentence)
            or _is_undone(mention, sentence, lexicon)
            or _is_incomplete(mention)
        ):
            mention.doubt = UnclearError(f"'{mention.text}' may mean something else here")
        if len(mention.tokens) > 1 or not mention.senses or mention.doubt:
            continue
        others = [one for one in sentence.mentions if one is not mention and one.senses]
        _settle_homonym(mention, others, lexicon)
        is_sample = _is_sample(mention, others, sentence)
        if is_sample and others:
            sentence.remove(mention)
        elif (
            is_sample
            or _is_part_of_a_name(mention, others)
            or _is_unknown_measurement(mention, sentence)
            or _is_dimension(mention, sentence)
            or _is_elsewhere(mention, others, sentence, lexicon)
            or _is_local(mention, others, sentence, lexicon)
            or _is_swallowed(mention, lexicon)
            or _is_verb_of_another(mention, others)
            or _is_unknown_heading(mention, others, sentence)
        ):
            mention.doubt = UnclearError(f"'{mention.text}' may mean something else here")
        elif not others and _is_one_part(mention, lexicon):
            mention.doubt = UnclearError("It speaks of only one part, which cannot be recorded")


def _is_only_the_test(mention: Mention, sentence: Sentence) -> bool:
    """In "smear negative for bacilli", the smear is not a finding of its own."""
    is_result = sentence.text_at(mention.end + 1) in ("negative for", "neg for", "-ve for")
    is_test = any(sense.rank is Rank.TEST for sense in mention.senses)
    return is_result and is_test and not (mention.extras or mention is sentence.mentions[-1])


def _only_names_a_purpose(mention: Mention, sentence: Sentence) -> bool:
    """An "HIV test" with no result is not HIV, and "cough medicine" is no cough."""
    last = sentence.clauses[mention.clause][-1]
    is_test = last.text in TESTING_WORDS
    if not (is_test or (last.text in SERVICE_WORDS and not mention.is_history)):
        return False
    is_whole = last.position == mention.end + 1 or (is_test and last.position == mention.end)
    is_judged = any(
        one.role not in (Role.WORD, Role.FILLER) for one in mention.tokens + mention.extras
    )
    is_named = len(mention.tokens) + (last.position > mention.end) == 2
    return (
        is_whole and is_named and not (is_judged or mention.is_subject or mention.link in LISTING)
    )


def _is_object_of_a_subject(mention: Mention, sentence: Sentence) -> bool:
    """As in "loss of sinus rhythm", where it is the loss that was found."""
    return sentence.text_at(mention.start - 1) in ("of", "the") and any(
        one.is_bare and one.takes_numbers and one.end + 2 == mention.start
        for one in sentence.mentions
    )


def _is_undone(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A "y descent" alone is taken to be steep, but not a "slow y descent"."""
    if sentence.text_at(mention.start - 1) not in LESSENING_WORDS or mention.is_history:
        return False
    names = [lexicon.knowledge.name(id) for sense in mention.senses for id in sense.ids[:1]]
    return any(name.lower().split()[0] in HEIGHTENING_WORDS for name in names)


def _settle_homonym(mention: Mention, others: list[Mention], lexicon: Lexicon) -> None:
    """A word such as "cold" is a sign among other signs, and an illness where it has a time."""
    if len(mention.senses) < 2 or mention.tokens[0].word not in lexicon.general_words:
        return
    signs = [one for one in mention.senses if one.rank is Rank.BEDSIDE and one.ids]
    ills = [one for one in mention.senses if one.rank is Rank.HISTORY and one.ids]
    if not (signs and ills):
        return
    sections = {*mention.sections, *(sense.section for one in others for sense in one.senses)}
    if signs[0].section in sections or mention.having(*STATUSES, Role.FAMILY):
        return
    if mention.having(Role.TIME) and all(token.text != "the" for token in mention.extras):
        mention.senses = ills
    else:
        names = [lexicon.knowledge.name(senses[0].ids[0]) for senses in (signs, ills)]
        edits = tuple((mention.text, name) for name in names)
        mention.doubt = UnclearError(f"'{mention.text}' could mean {' or '.join(names)}", edits)


def _is_part_of_a_name(mention: Mention, others: list[Mention]) -> bool:
    """In "sodium restriction", a measurement with no value makes a name with the next word."""
    return not (mention.is_subject or mention.is_history) and any(
        other.is_bare
        and other.takes_numbers
        and (other.end + 1 == mention.start or mention.end + 1 == other.start)
        for other in others
    )


def _is_unknown_measurement(mention: Mention, sentence: Sentence) -> bool:
    """In "base deficit 6", a sign that has no scale is given a value."""
    last = sentence.clauses[mention.clause][-1]
    if mention.takes_numbers or mention.is_history or mention.is_subject:
        return False
    if last.position != mention.end + 1 or len(last.numbers) != 1 or last.unit:
        return False
    is_sign = all(sense.rank is Rank.BEDSIDE for sense in mention.senses)
    return is_sign and any(one.position < mention.start for one in mention.having(Role.DESCRIPTIVE))


def _is_sample(mention: Mention, others: list[Mention], sentence: Sentence) -> bool:
    """In "sputum negative" and "sputum: no bacilli", it is only what was tested."""
    if mention.text not in SAMPLE_WORDS or any(one.rank is Rank.TEST for one in mention.senses):
        return False
    following = sentence.tokens[mention.end + 1 : mention.end + 3]
    is_tested = (
        bool(following)
        and following[0].word == ":"
        and any(all(sense.rank is Rank.TEST for sense in one.senses) for one in others[:1])
    )
    return is_tested or any(one.text.startswith(("negative", "positive")) for one in following)


def _is_dimension(mention: Mention, sentence: Sentence) -> bool:
    """One who is "165 cm tall" need not be tall."""
    is_measured = any(token.numbers for token in sentence.tokens[: mention.start])
    is_next = sentence.text_at(mention.start - 1) not in (",", "and", "very", "is")
    return mention.text in DIMENSION_WORDS and is_measured and is_next


def _is_elsewhere(
    mention: Mention, others: list[Mention], sentence: Sentence, lexicon: Lexicon
) -> bool:
    """Alone, "radiotherapy" is taken to be to the chest, but not after "prostate cancer"."""
    sense, sites = mention.senses[0], lexicon.tokenizer.sites
    if sense.rank is not Rank.HISTORY or not sense.ids:
        return False
    near = [token for one in others if one.is_history for token in one.tokens]
    near = [token for token in near if token.position < mention.start]
    written = sites.intersection(one.word for one in near + sentence.free(mention.clause))
    if not written:
        return False
    name = lexicon.tokenizer.tokens(lexicon.knowledge.name(sense.ids[0]))
    own = sites.intersection(token.word for token in name)
    if not own or own & written:
        return False

    def meanings_at(places: set[str]) -> set[tuple[str, ...]]:
        word = mention.tokens[0].word
        return {one.ids for site in places for one in lexicon.wordings.exactly([site, word])}

    return sense.ids not in meanings_at(written) and bool(meanings_at(sites) - {sense.ids})


def _is_local(
    mention: Mention, others: list[Mention], sentence: Sentence, lexicon: Lexicon
) -> bool:
    """Alone, "warm" is said of the patient, but in "knee swollen, warm" of the knee."""
    if mention.text not in LOCAL_WORDS:
        return False
    before = [one for one in others if one.start < mention.start][-1:]
    if not before or not before[0].is_bedside:
        return False
    said = {one.word for one in sentence.clauses[before[0].clause]}
    own, word = {sense.ids for sense in mention.senses}, mention.tokens[0].word
    return bool(said & {"left", "right"}) or any(
        own.isdisjoint(sense.ids for sense in lexicon.wordings.exactly([site, word]))
        for site in said & {"site", *lexicon.tokenizer.sites}
    )


def _is_swallowed(mention: Mention, lexicon: Lexicon) -> bool:
    """What a patient "takes" is not the treatment of that name that goes into a vein."""
    if not any(one.text in SWALLOWING_WORDS for one in mention.extras):
        return False
    names = [lexicon.knowledge.name(id) for sense in mention.senses for id in sense.ids[:1]]
    return any(name.lower().startswith("intravenous") for name in names)


def _is_incomplete(mention: Mention) -> bool:
    """A pressure that is "partly restored" is not restored."""
    return any(
        one.text in INCOMPLETE_WORDS and mention.start < one.position < mention.end
        for one in mention.extras
    ) and all(sense.rank is Rank.BEDSIDE and not sense.phrase.values for sense in mention.senses)


def _is_verb_of_another(mention: Mention, others: list[Mention]) -> bool:
    """In "neck veins swell" and "the murmur swells", nothing is swollen."""
    if mention.text not in VERB_WORDS or mention.having(Role.NEGATION) or mention.link == "or":
        return False
    is_result = any(sense.section in mention.sections for sense in mention.senses)
    return not is_result and any(not one.is_history for one in others)


def _is_unknown_heading(mention: Mention, others: list[Mention], sentence: Sentence) -> bool:
    """In "PE: edema", two letters that head other findings need not be a disease's."""
    heads = sentence.text_at(mention.end + 1) == ":" and mention.start == 0
    is_over_findings = sentence.tokens[-1].text == ":" or any(not one.is_history for one in others)
    return heads and is_over_findings and mention.is_history and len(mention.text) <= 2


def _is_one_part(mention: Mention, lexicon: Lexicon) -> bool:
    """One artery that is called normal says nothing of the rest."""
    sense = mention.senses[0]
    if not (sense.is_subject and sense.ids and not sense.measures and sense.section):
        return False
    return any(one.word == "normal" for one in mention.extras) and any(
        lexicon.details(id).exactly([mention.tokens[0].word])
        for id in lexicon.knowledge.menus[sense.section]
    )
