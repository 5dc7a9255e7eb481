"""Knowledge with its numbers moved. An offset is in log odds, or in the log of a share or a factor.

Offsets are keyed by what they move:

    ("prior", id)                          ("link", id, kind, source)
    ("scaled", id, source, condition)      ("silence", id)
    ("band", id, state, band)              ("detail", id, source, detail, value)
    ("tempo", id, span)                    ("known", id)
    ("section", id)

A `source` or `state` of None means the entry's prior, `normal` row or `usual` shares.
"""

import math

import numpy as np
from msgspec.structs import replace

from hfp.case.likelihoods import LEAST_DETAIL_SHARE, TEMPO_HOURS, detail_share
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.schema import Chance, Finding, chance

NEIGHBOUR = 0.5  # a band's offset spreads to the next ones, so that likelihoods stay smooth


def moved(knowledge, offsets, least=0.0, tidy=float):
    """Offsets under `least` are not worth a changed line. `tidy` rounds what has changed."""
    mover = Mover(knowledge, offsets, least, tidy)
    touched = {key[1] for key in offsets}
    states, findings = (
        {id: mover.entry(id, entry) if id in touched else entry for id, entry in table.items()}
        for table in (knowledge.states, knowledge.findings)
    )
    sections = {
        id: replace(one, silence=mover.probability(one.silence, mover.offset("section", id)))
        for id, one in knowledge.document.sections.items()
    }
    document = replace(knowledge.document, states=states, findings=findings, sections=sections)
    return Knowledge(knowledge.path, knowledge.texts, document, knowledge.files)


def spread(values):
    return np.convolve(values, [NEIGHBOUR, 1, NEIGHBOUR])[1:-1]


def silence_of(knowledge, id):
    own = knowledge.findings[id].silence
    return knowledge.sections[knowledge.section_of(id)].silence if own is None else own


class Mover:
    def __init__(self, knowledge, offsets, least, tidy):
        self.knowledge, self.offsets, self.least, self.tidy = knowledge, offsets, least, tidy

    def entry(self, id, entry):
        fields = {"prior": self.odds(entry.prior, self.offset("prior", id), id, None)}
        for kind in LINK_KINDS:
            fields[kind] = {
                source: self.odds(odds, self.offset("link", id, kind, source), id, source)
                for source, odds in getattr(entry, kind).items()
            }
        if not isinstance(entry, Finding):
            known = self.probability(entry.usually_known, self.offset("known", id))
            return replace(entry, tempo=self.tempo(id, entry.tempo), usually_known=known, **fields)
        if offset := self.offset("silence", id):
            fields["silence"] = self.probability(silence_of(self.knowledge, id), offset)
        if entry.details:
            causes = fields["causes"].items()
            fields["causes"] = {one: self.described(id, one, odds) for one, odds in causes}
        for name in ("measure", "choice"):
            if (table := getattr(entry, name)) and table.normal:
                given = {state: self.row(id, state, row) for state, row in table.given.items()}
                fields[name] = replace(table, given=given, normal=self.row(id, None, table.normal))
        return replace(entry, **fields)

    def offset(self, *key):
        value = self.offsets.get(key, 0.0)
        return value if abs(value) > self.least else 0.0

    def probability(self, p, offset):
        if not offset or p in (0, 1, None):
            return p
        return self.tidy(1 / (1 + (1 - p) / p * math.exp(-offset)))

    def odds(self, odds, offset, id, source):
        if not isinstance(odds, Chance):
            return self.probability(odds, offset)
        scaled = dict(odds.scaled)
        for condition, times in odds.scaled.items():
            if change := self.offset("scaled", id, source, condition):
                # A risk factor may fade to nothing, but it never turns into a protection.
                log = max(math.copysign(1, times - 1) * (math.log(times) + change), 0.05)
                scaled[condition] = self.tidy(math.exp(math.copysign(log, times - 1)))
        at = {point: self.probability(p, offset) for point, p in odds.at.items()}
        return replace(odds, p=self.probability(odds.p, offset), at=at, scaled=scaled)

    def shares(self, shares, offsets):
        """None if they stay as they are. The largest takes up what rounding leaves over."""
        shares, offsets = np.array(shares), np.array(offsets)
        new = shares * np.exp(offsets)
        new *= shares.sum() / new.sum()
        stays = np.abs(new - shares) <= max(self.least, 1e-12) * shares
        if stays.all():
            return None
        rounded = [self.tidy(share) for share in np.where(stays, shares, new)]
        rest = rounded[new.argmax()] + shares.sum() - sum(rounded)
        rounded[new.argmax()] = math.floor(rest * 1000 + 1e-6) / 1000 if self.least else float(rest)
        return rounded

    def row(self, id, state, row):
        offsets = [self.offsets.get(("band", id, state, band), 0.0) for band in range(len(row))]
        return self.shares(row, spread(offsets)) or row

    def tempo(self, id, tempo):
        if not tempo:
            return tempo
        offsets = [self.offsets.get(("tempo", id, span), 0.0) for span in TEMPO_HOURS]
        shares = self.shares([tempo.get(span, 0) for span in TEMPO_HOURS], offsets)
        new = zip(TEMPO_HOURS, shares or (), strict=False)
        return {span: share for span, share in new if share} or tempo

    def described(self, id, source, odds):
        details = dict(chance(odds).details)
        for name, detail in self.knowledge.findings[id].details.items():
            keys = [("detail", id, source, name, value) for value in detail.values]
            offsets = [self.offsets.get(key, 0.0) for key in keys]
            if any(offsets):
                old = shares_under(detail, details.get(name, detail.usual))
                if new := self.shares(old, offsets):
                    pairs = zip(detail.values, new, strict=True)
                    details[name] = {value: p for value, p in pairs if p > LEAST_DETAIL_SHARE}
        return replace(chance(odds), details=details) if details else odds


def shares_under(detail, listed):
    shares = np.array([detail_share(detail, listed, value) for value in detail.values])
    return shares / max(shares.sum(), 1)
