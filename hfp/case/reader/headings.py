"""What the words before a colon say of everything after it."""

from itertools import zip_longest

from msgspec.structs import replace

from hfp.case.reader.english import SAMPLE_WORDS, Role
from hfp.case.reader.history import STILL_CURRENT
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.negation import STATUSES, stands_alone
from hfp.case.reader.sentence import Mention, Sentence, Setting, UnclearError
from hfp.case.reader.tokens import Token
from hfp.knowledge import durations

_CARRIED = STATUSES | {Role.FAMILY, Role.OTHER_PERSON, Role.UNSURE, Role.NEGATION}
_CARRIED |= {Role.ABSENT, Role.RESOLVED}


def apply_headings(sentence: Sentence, lexicon: Lexicon) -> Setting:
    """Returns the setting of the text that follows."""
    if not any(token.word == ":" for token in sentence.tokens) and not sentence.prefixes:
        for mention in sentence.mentions:
            _apply(sentence.setting, mention, False, lexicon)
        return sentence.setting
    _settle_labels(sentence)
    setting, is_inline = sentence.setting, False
    heading: list[Token] = []  # the words since the last finding and its verdict
    for clause, tokens in enumerate(sentence.clauses):
        mentions = [one for one in sentence.mentions_in(clause) if one.clause == clause]
        is_named = any(one.senses for one in sentence.mentions_in(clause))
        heads = sentence.opener(clause + 1) == ":"
        is_verdict = not heading and sentence.opener(clause) == ":"
        heading = [] if is_named or (is_verdict and not heads) else heading + tokens
        prefixes = [one for names, one in sentence.prefixes if names[-1] in heading + tokens]
        if heading and heads:
            setting, is_inline = _setting(heading, prefixes[-1] if prefixes else (), mentions), True
            continue
        if prefixes and clause == 0 and sentence.prefixes[0][0][0].position <= 1:
            setting = _opened_by_a_test(sentence, mentions)
        for mention in mentions:
            _apply(setting, mention, is_inline, lexicon)
        if heads and is_named:
            setting = _under_a_name(setting, mentions, lexicon)
    return setting


def _settle_labels(sentence: Sentence) -> None:
    """A finding before a colon is only a label in "smoking: never smoked", and on a blank form."""
    for label, answer in list(zip_longest(sentence.mentions, sentence.mentions[1:])):
        is_label = sentence.opener(label.clause + 1) == ":" and label.senses
        if not is_label or label.is_subject or label.is_negated or label.says_normal:
            continue
        if sentence.tokens[-1] is sentence.clauses[label.clause + 1][0]:
            label.add_doubt(UnclearError(f"Nothing is said of '{label.text}'"))
        elif answer and answer.link == ":" and _denies(answer, label):
            sentence.remove(label)
            answer.twin = None
        elif answer and answer.link == ":" and any(one.phrase.normal for one in answer.senses):
            label.doubt = answer.doubt = UnclearError(f"Is '{label.text}' denied?")


def _denies(answer: Mention, label: Mention) -> bool:
    named = {id for sense in label.senses for id in (*sense.ids, sense.section)}
    denied = {id for sense in answer.senses for id in (*sense.phrase.absent, *sense.phrase.normal)}
    if answer.is_negated:
        denied.update(id for sense in answer.senses for id in (*sense.ids, *sense.phrase.denies))
    is_repeated = answer.is_negated and answer.tokens[-1].word == label.tokens[-1].word
    return is_repeated or not named.isdisjoint(denied)


def _setting(heading: list[Token], sections: tuple[str, ...], mentions: list[Mention]) -> Setting:
    roles = {token.role for token in heading}
    roles |= {Role.NEGATION} if Role.ABSENT in roles else set()
    is_dated = any(one.ago and durations.hours(one.word) > STILL_CURRENT for one in heading)
    return Setting(
        sections,
        frozenset(roles & _CARRIED),
        is_past=bool(roles & {Role.FORMER, Role.BASELINE}) or (is_dated and not sections),
        doubt=next((one.doubt for one in mentions if one.doubt), None),
    )


def _opened_by_a_test(sentence: Sentence, mentions: list[Mention]) -> Setting:
    """A word before a test's name is about all of it: "prior ECG", or an unknown "venous gas"."""
    first, (names, sections) = sentence.tokens[0], sentence.prefixes[0]
    doubts = [mention.doubt for mention in mentions if mention.doubt]
    is_past = first.role is Role.FORMER and first not in names
    for mention in mentions if is_past else ():
        mention.extras = [token for token in mention.extras if token is not first]
    doubt = next((one for one in doubts if first.text in one.unknown_words), None)
    return Setting(sections, is_past=is_past, doubt=doubt)


def _under_a_name(setting: Setting, mentions: list[Mention], lexicon: Lexicon) -> Setting:
    """A heading that is itself recorded, such as "ventilator:", adds to the one above it."""
    is_machine = any(lexicon.is_therapy(sense) for one in mentions for sense in one.senses)
    is_stopped = any(one.is_subject and Role.STOPPED in one.roles for one in mentions)
    roles = setting.roles | {Role.STOPPED} if is_stopped else setting.roles
    samples = (token for one in mentions for token in one.tokens if token.text in SAMPLE_WORDS)
    return replace(setting, roles=roles, is_machine=is_machine, sample=next(samples, None))


def _apply(setting: Setting, mention: Mention, is_inline: bool, lexicon: Lexicon) -> None:
    mention.add_doubt(setting.doubt)
    if setting.is_past and not (mention.having(Role.TIME, Role.PRESENT) or mention.is_prefix):
        mention.roles.add(Role.FORMER)
    if setting.is_machine and mention.having(Role.NUMBER) and _is_rate(mention, lexicon):
        mention.add_doubt(UnclearError("It may be a setting, not a measurement"))
    if is_inline and not stands_alone(mention):
        mention.is_negated |= Role.NEGATION in setting.roles
        mention.roles |= setting.roles & {Role.ABSENT, Role.RESOLVED}


def _is_rate(mention: Mention, lexicon: Lexicon) -> bool:
    return "/min" in lexicon.units_of(mention.senses)
