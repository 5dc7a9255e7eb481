"""Whether a number is the usual measurement, and not a setting, a threshold or another site's."""

from itertools import pairwise

from hfp.case.reader.english import (
    BLOOD_WORDS,
    DOSING_WORDS,
    QUANTITY_WORDS,
    SAMPLE_WORDS,
    SETTING_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token


def doubt_sources(sentence: Sentence, lexicon: Lexicon) -> None:
    for mention in sentence.mentions:
        is_valued = mention.takes_numbers and mention.having(Role.NUMBER, Role.LEVEL)
        if is_valued and not mention.doubt and (why := _other_source(mention, sentence, lexicon)):
            mention.doubt = UnclearError(why)


def site_of_value(mention: Mention, sense: Sense, lexicon: Lexicon) -> Token | None:
    """The site that narrows a measurement's name, as in "anterior wall 4 mm thick"."""
    is_name = sense.is_subject or sense.phrase.above or sense.phrase.below
    if not (is_name and sense.measures) or mention.difference:
        return None
    leading = (token for token in mention.extras if token.position + 1 == mention.start)
    return next((token for token in leading if token.word in lexicon.tokenizer.sites), None)


def _other_source(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> str | None:
    earlier = [one for one in sentence.mentions if one.start < mention.start]
    if mention.is_subject and not mention.difference:
        for other in sentence.mentions_in(mention.clause):
            if other.is_bare:
                return f"It does not say what was found of '{other.text}'"
    if mention.having(Role.NUMBER) and _follows_someone_else(mention, sentence):
        return f"Whose is '{mention.text}'?"
    if mention.is_subject and _has_a_stray_number(mention, sentence):
        return "It does not say what was measured"
    if sample := _sample_before(mention, sentence, lexicon):
        return f"It may have been measured in '{sample.text}'"
    if mention.is_subject and _is_dose(mention, lexicon):
        return "It may be a dose rather than a measurement"
    if mention.is_subject and _is_setting(mention, earlier, sentence, lexicon):
        return "It may be a setting rather than a measurement"
    is_unowned = all(token.text in QUANTITY_WORDS for token in mention.tokens)
    if earlier and (
        (is_unowned and _may_be_its(mention, earlier[-1], lexicon))
        or _is_of_the_other_side(mention, earlier[-1], lexicon)
    ):
        return f"'{mention.text}' may be that of '{earlier[-1].text}'"
    if mention.having(Role.BOUND) and earlier and _is_threshold(mention, earlier[-1], sentence):
        return "It may be a threshold rather than a measurement"
    return None


def _may_be_its(quantity: Mention, before: Mention, lexicon: Lexicon) -> bool:
    """In "mitral stenosis, mean gradient 12", the gradient is not the one that it usually is."""
    if not (before.senses or before.is_prefix) or before.doubt:
        return True
    own = {id for sense in quantity.senses for id in (*sense.measures, *sense.ids)}
    words, lent = {token.word for token in quantity.tokens}, _words_of(before, lexicon)
    fits = {True: 0, False: 0}  # the most lent words in a wording of its own, and of another's
    for wording, sense in lexicon.quantities_with(quantity.tokens[-1].word):
        is_tested = before.is_prefix and sense.section in quantity.sections[:1] and words < wording
        fit = len(wording - words) if wording <= words | lent else int(is_tested)
        is_own = not own.isdisjoint(sense.measures or sense.ids)
        fits[is_own] = max(fits[is_own], fit)
    is_lesion = not (before.is_prefix or before.takes_numbers or before.says_absent)
    is_of_a_test = all(sense.rank is Rank.TEST for sense in quantity.senses)
    return fits[False] > fits[True] or (is_lesion and is_of_a_test and not fits[True])


def _is_of_the_other_side(quantity: Mention, before: Mention, lexicon: Lexicon) -> bool:
    """In "right ventricle with EF 30", it is not the left ventricle's that is given."""
    if quantity.link != "with" or any(token.word == "left" for token in quantity.tokens):
        return False
    words = [token.word for token in quantity.tokens if token.role is Role.WORD]
    return any(
        side.word == "right" and lexicon.wordings.exactly(["left", part.word, *words])
        for side, part in pairwise(before.tokens)
    )


def _words_of(mention: Mention, lexicon: Lexicon) -> set[str]:
    """Those that were written, and those of the names of what they mean."""
    names = [
        lexicon.knowledge.name(id) for one in mention.senses for id in (one.ids + one.measures)[:1]
    ]
    tokens = mention.tokens + lexicon.tokenizer.tokens(" ".join(names))
    return {token.word for token in tokens if token.text not in QUANTITY_WORDS}


def _follows_someone_else(mention: Mention, sentence: Sentence) -> bool:
    for token in sentence.tokens[: mention.start][::-1]:
        if token.text in ("patient", "pt") or token.role is Role.PRESENT:
            return False
        if token.role in (Role.FAMILY, Role.OTHER_PERSON):
            return True
    return False


def _has_a_stray_number(mention: Mention, sentence: Sentence) -> bool:
    """In "an attack at 17 with raised troponin", the 17 is in a clause of its own."""
    return sentence.opener(mention.clause) != ":" and any(
        token.clause < mention.tokens[0].clause and not token.unit
        for token in mention.having(Role.NUMBER)
    )


def _is_threshold(mention: Mention, before: Mention, sentence: Sentence) -> bool:
    """A bound that is the reason for something, or follows one that was not understood."""
    if mention.head:
        return sentence.asides[mention.clause].word == "for"
    return bool(mention.link in (*LISTING, ",") and before.doubt and before.having(Role.BOUND))


def _sample_before(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> Token | None:
    """In "urine sodium 12, potassium 6", the potassium may be the urine's too."""
    for token in sentence.tokens[: mention.end + 1][::-1]:
        is_own = token in mention.tokens
        if token.text in BLOOD_WORDS or (is_own and token.text in SAMPLE_WORDS):
            return None
        if token.text in SAMPLE_WORDS and _is_assay(mention, lexicon):
            clause = token.clause + (sentence.opener(token.clause + 1) == ":")
            valued = [one for one in sentence.mentions_in(clause) if one.having(Role.NUMBER)]
            is_sampled = any(one.end > token.position and _is_assay(one, lexicon) for one in valued)
            return token if is_sampled else None
    is_under_sample = sentence.setting.is_heading and sentence.setting.sample
    return sentence.setting.sample if is_under_sample and _is_assay(mention, lexicon) else None


def _is_assay(mention: Mention, lexicon: Lexicon) -> bool:
    """Whether it could be measured in any sample, and no prefix has said in which."""
    if any(sense.section in mention.sections[:1] for sense in mention.senses):
        return False
    return any(
        sense.rank is Rank.TEST or any(lexicon.measures[id].unit == "%" for id in sense.measures)
        for sense in mention.senses
    )


def _is_dose(mention: Mention, lexicon: Lexicon) -> bool:
    units = lexicon.units_of(mention.senses)
    words = [token for token in mention.extras if token.counts or token.text == "on"]
    is_dosed = any(one.numbers and after.text in DOSING_WORDS for one, after in pairwise(words))
    return is_dosed and bool(units) and not any(unit.endswith("/day") for unit in units)


def _is_setting(
    mention: Mention, earlier: list[Mention], sentence: Sentence, lexicon: Lexicon
) -> bool:
    """A word such as "rate" is a machine's or a drug's where one was named before it."""
    beside = (sentence.text_at(mention.start - 1), sentence.text_at(mention.end + 1))
    if any(token.text in SETTING_WORDS and token.text in beside for token in mention.extras):
        return True
    is_vague = len(mention.tokens) == 1 and mention.tokens[0].text in QUANTITY_WORDS
    return is_vague and any(
        not one.is_negated and any(map(lexicon.is_therapy, one.senses)) for one in earlier
    )
