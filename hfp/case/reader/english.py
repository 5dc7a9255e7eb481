"""The English that any note uses, whatever its subject. Medical words are in the knowledge."""

from enum import Enum, auto


class Role(Enum):
    WORD = auto()  # must be part of a wording, or the clause is not read
    FUNCTION = auto()  # left out of wordings
    FILLER = auto()  # adds nothing
    DESCRIPTIVE = auto()  # narrows a finding without making it another
    SEPARATOR = auto()
    ASIDE = auto()  # opens a circumstance: "while running"
    RESPONSE = auto()  # "eased by"
    NUMBER = auto()
    TIME = auto()
    AGE = auto()
    SEX = auto()
    LEVEL = auto()
    TREND = auto()
    BOUND = auto()
    BASELINE = auto()
    REFERENCE = auto()
    NEGATION = auto()  # of what follows
    ABSENT = auto()  # of what it stands beside
    PRESENT = auto()
    KNOWN = auto()
    HISTORY = auto()  # may be past or lasting
    FORMER = auto()  # past
    TAKING = auto()
    STOPPED = auto()
    RESOLVED = auto()
    FAMILY = auto()
    OTHER_PERSON = auto()
    UNSURE = auto()
    CONDITION = auto()


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


RELATIVES = _listed(
    """father, mother, dad, mum, mom, parent, parents, brother, brothers, sister, sisters, sibling,
    siblings, son, sons, daughter, daughters, uncle, uncles, aunt, aunts, cousin, cousins, nephew,
    niece, grandfather, grandmother, grandparent, grandparents, grandson, granddaughter, twin,
    relative, relatives, family, family member, family members, children"""
)
OTHER_PEOPLE = _listed(
    """wife, husband, partner, spouse, friend, friends, neighbor, neighbour, colleague, colleagues,
    coworker, roommate, girlfriend, boyfriend, carer, caregiver, contact, contacts, baby, bystander,
    in law, stepfather, stepmother, donor, fetal, foetal, fetus"""
)
_INFORMANTS = [
    wording.format(person)
    for person in RELATIVES + OTHER_PEOPLE
    for wording in _listed(
        """per {}, by {}, by his {}, by her {}, according to {}, according to his {},
        according to her {}, lives with {}, lives with his {}, lives with her {}, {} reports,
        {} says, {} states, {} noticed, {} notes, {} noted"""
    )
]

# Each role's words. Those under a word all stand for that word; those under "" stay themselves.
_CUES: dict[Role, dict[str, str | list[str]]] = {
    Role.FUNCTION: {
        "": """a, an, the, of, in, into, at, by, on, upon, is, are, was, were, be, been, being, it,
        its, he, she, his, her, him, they, their, them, this, that, these, those, there, which,
        who, whose, do, does, did, had, has, have, having, as, i, my, also, patient, pt, pts,
        patients, =, per, along, around, across, within, onto, towards, toward"""
    },
    Role.FILLER: {
        "": """any, some, sign, signs, evidence, feature, features, finding, findings, symptom,
        symptoms, complaint, complaints, significant, significantly, obvious, apparent, definite,
        overt, clinical, clinically, appreciable, appreciated, detectable, detected, audible, heard,
        seen, visible, visualized, visualised, noted, notes, noticed, observed, found, identified,
        demonstrated, demonstrates, show, shows, showed, showing, shown, reveals, revealed,
        revealing, evident, elicited, documented, confirmed, confirms, proven, measured, recorded,
        estimated, calculated, level, levels, value, values, result, results, reading, count,
        concentration, test, tests, testing, study, initial, initially, admission, arrival,
        presentation, current, currently, today, still, again, further, other, otherwise, else,
        associated, accompanying, accompanied, report, reported, reports, reporting, feel, feels,
        felt, feeling, look, looks, looked, looking, appear, appears, appeared, appearing,
        appearance, seems, remains, remained, became, become, becoming, get, gets, getting, got,
        about, approx, approximately, roughly, nearly, almost, circa, ~, all, both, either,
        bilateral, bilaterally, overall, entirely, completely, essentially, grossly, use, uses, used,
        user, using, usage, experience, experiences, experienced, experiencing, suffers, suffering,
        describes, described, states, says, told, sees, see, recent, recently, personal, ever, real, frank, time,
        consistent, pattern, status, state, notable, remarkable, performed, done, obtained, taken,
        checked, diagnosis, problem, problems, issue, issues, condition, regimen, therapy,
        treatment, medical, underlying, concomitant, additional, addition, such as, including, eg, peak"""
    },
    Role.DESCRIPTIVE: {
        "mild": "mild, mildly, slight, slightly, minor, a little, a bit",
        "moderate": "moderate, moderately, mod",
        "severe": "severe, severely, sev, marked, markedly, profound, profoundly, extreme, extremely",
        "sudden": "sudden, suddenly, abrupt, abruptly, sudden onset, abrupt onset",
        "worsening": """worsening, worsened, worsens, progressive, progressively, progressing,
        getting worse, increasingly, deteriorating, escalating""",
        "worse": "worse",
        "left": "left, lt, left sided, left side",
        "right": "right, rt, right sided, right side",
        "": """acute, acutely, subacute, chronic, chronically, longstanding, long standing, new,
        newly, onset, gradual, gradually, slow, slowly, rapid, rapidly, very, quite, rather, somewhat,
        fairly, really, too, more, most, mostly, mainly, predominantly, especially, particularly, only,
        just, even, much, many, few, several, multiple, numerous, single, once, twice, one, two, three,
        four, five, first, second, third, frequent, frequently, occasional, occasionally, often,
        sometimes, always, usually, daily, nightly, weekly, regular, regularly, constant, constantly,
        continuous, continuously, persistent, persistently, persisting, persists, ongoing, continued,
        continuing, continues, intermittent, intermittently, episodic, episode, episodes, spell,
        spells, bout, bouts, attack, attacks, recurrent, recurring, repeated, repeatedly, on and off,
        off and on, comes and goes, brief, briefly, short, long, prolonged, lasting, lasted, lasts,
        began, begun, beginning, started, starting, starts, duration, ago, later, lately, since then,
        stable, unchanged, improving, improved, better, controlled, uncontrolled, poorly, well,
        treated, untreated, small, large, big, huge, tiny, minimal, minimally, trace, gross, massive,
        extensive, widespread, diffuse, diffusely, general, generalized, generalised, localized,
        localised, focal, patchy, scattered, prominent, pronounced, subtle, faint, intense, strong,
        bad, badly, terrible, awful, worst, heavy, heavily, profuse, profusely, copious, substantial,
        considerable, striking, typical, classic, characteristic, vague, nonspecific, unexplained,
        isolated, symmetric, symmetrical, upper, lower, middle, mid, side, sides, sided, area, region,
        zone, zones, best, greater, larger, smaller, less, than, throughout, everywhere, morning,
        mornings, evening, evenings, afternoon, day, days, night, nights, home, hospital, work, early,
        late, advanced, grade, stage, class, type, degree, each, every, times, up, down, out, ever since,
        requiring, requires, required, needing, needs, needed, despite, causing, including""",
    },
    Role.SEPARATOR: {
        ",": [",", "-", "|"],
        "(": "(, [",
        ")": "), ]",
        ":": ":",
        "/": "/",
        "and": "and, &, plus, as well as",
        "or": "or, and / or",
        "with": "with, w /, w, along with, together with, associated with, accompanied by",
        "but": "but, however, although, though, yet, whereas, except, except for, apart from",
    },
    Role.ASIDE: {
        "for": "for, over, x, during the, in the last, in the past, over the last, over the past",
        "since": "since",
        "while": "while, whilst, when, whenever, during, via, despite",
        "after": "after, following, post, shortly after, soon after",
        "before": "before, prior to, preceding, until",
        "due": "due to, because of, secondary to, caused by, owing to, attributed to",
        "to": "to",
        "from": "from",
        "then": "then, ->, followed by, subsequently, repeat, peaked at, peaking at, peak of, nadir",
    },
    Role.RESPONSE: {
        "relieved": [
            f"{verb} {preposition}".strip()
            for verb in _listed(
                """relieved, relieves, relief, eased, eases, easing, alleviated, helped, responds,
                responding, responded, responsive, response"""
            )
            for preposition in ("", "by", "with", "to", "from")
        ]
        + [
            f"{verb} {preposition}"
            for verb in _listed(
                """improve, improved, improves, improving, improvement, better, resolves, resolving, resolved,
                settles, settled, settling, subsides, subsided, goes away, stops"""
            )
            for preposition in ("by", "with", "on", "after", "when", "at", "sitting", "leaning")
        ],
        "worse": [
            f"{verb} {preposition}"
            for verb in _listed(
                """worse, worsened, worsens, worsening, aggravated, exacerbated, provoked, triggered,
                brought on, precipitated, induced, made worse"""
            )
            for preposition in ("by", "with", "on", "when", "while", "in", "at", "during")
        ],
        "": """change with, change on, changed by, changed with, affected by, related to, unrelieved,
        unrelieved by, unresponsive to, refractory to, unaffected by, unrelated to, unchanged with,
        unchanged by""",
    },
    Role.SEX: {"female": "female, woman, lady, girl", "male": "male, man, gentleman, boy, gent"},
    Role.LEVEL: {
        "raised": """raised, elevated, elevation, high, increased, ↑, above normal,
        higher than normal, above the normal range""",
        "low": """low, reduced, decreased, diminished, depressed, lowered, ↓, below normal,
        lower than normal, below the normal range""",
        "normal": """normal, normally, unremarkable, wnl, nad, nl, nml, within normal limits,
        within normal range, within the normal range, in the normal range, within range, in range,
        ok, okay, high normal, low normal, upper normal, upper limit of normal, no abnormality,
        no abnormalities, no abnormality detected, nothing abnormal, noncontributory""",
        "abnormal": "abnormal, abnormality, abnormalities, deranged",
        "positive": "positive, pos, +ve, (+), +, ++, +++",
    },
    Role.TREND: {
        "rising": "rising, rose, rise, rises, risen, increasing, increase, climbing, uptrending",
        "falling": """falling, fall, falls, fell, fallen, dropping, dropped, drop, drops, decreasing, decrease,
        declining, declined, downtrending""",
    },
    Role.BOUND: {
        ">": ">, above, greater than, more than, at least, exceeding, higher than",
        "<": "<, below, under, less than, lower than, at most",
    },
    Role.BASELINE: {"baseline": "baseline, usual, usually runs"},
    Role.REFERENCE: {
        "reference": """ref, reference, ref range, reference range, normal range, uln, cutoff,
        cut off, upper limit, normal value, normal values"""
    },
    Role.NEGATION: {
        "no": """no, not, without, w / o, never, neither, nor, nil, negative for, neg for, -ve for,
        free of, free from, absence of, lack of, lacks, doesnt, didnt, dont, isnt, wasnt, hasnt,
        havent, arent, ø, denies, denied, deny, denying"""
    },
    Role.ABSENT: {
        "absent": "absent, none, negative, neg, -ve, ruled out, excluded, free, false, nope, (-)"
    },
    Role.PRESENT: {
        "": """present, presents, presented, presenting, presents with, presented with,
        presenting with, p / w, c / o, complains of, complained of, complaining of, complains, now,
        developed, develops, developing, endorses, admits, admits to, admitted, admitted with,
        admitted for, comes in, came in, comes, arrives, arrived, brought in, attends, yes, true,
        positive for, notable for, significant for, remarkable for"""
    },
    Role.KNOWN: {
        "known": """known, known to have, known case of, k / c / o, diagnosed, diagnosed with,
        established, preexisting, pre existing"""
    },
    Role.HISTORY: {
        "history": """history, hx, h / o, h / x, pmh, pmhx, phx, psh, past medical history,
        medical history, past history, surgical history, past surgical history, background, b / g,
        comorbidities, s / p, status post, underwent, undergone"""
    },
    Role.FORMER: {
        "history": """previous, prev, previously, prior, old, past, in the past, former, formerly, ex,
        remote, used to, childhood, as a child, as a teenager, youth, infancy, healed, earlier"""
    },
    Role.TAKING: {
        "taking": """taking, takes, take, receiving, receives, received, given, prescribed,
        treated with, started on, commenced on, maintained on, managed with, controlled with,
        compliant with, adherent to"""
    },
    Role.STOPPED: {
        "stopped": """stopped, stopping, stopped taking, discontinued, discontinuation, ceased, quit,
        gave up, given up, off, came off, taken off, held, on hold, withheld, withdrawn, missed,
        missing, misses, skipped, skipping, skips, omitted, forgot, forgets, forgotten, ran out,
        run out, ran out of, run out of, no longer, no longer on, no longer taking, no longer takes,
        not taking his, not taking her, not taking their, not been taking, not taken, hasnt taken,
        was on, was taking, had been on, previously on, formerly on,
        used to take, completed, finished, dcd, suspended, paused""",
        "nonadherent": [
            f"{word} {preposition}".strip()
            for word in _listed(
                """noncompliant, noncompliance, nonadherent, nonadherence, not compliant,
                not adherent, poor compliance, poor adherence, poorly compliant, poorly adherent"""
            )
            for preposition in ("", "with", "to")
        ],
    },
    Role.RESOLVED: {
        "resolved": """resolved, resolution, gone, settled, subsided, abated, cleared, disappeared,
        recovered, cured, remission, no more, anymore, went away, normalized, normalised, corrected,
        reversed, reverted, terminated, not now, not currently, not today, none now, none today,
        none since, not at present, not since"""
    },
    Role.FAMILY: {
        "family": [
            *RELATIVES,
            *_listed(
                """family history, family hx, fam hx, fh, fhx, f / h, runs in the family, maternal,
                paternal, first degree relative"""
            ),
        ]
    },
    Role.OTHER_PERSON: {"": OTHER_PEOPLE},
    Role.UNSURE: {
        "": """?, rule out, ruling out, r / o, to exclude, exclude, not ruled out, not excluded,
        not be ruled out, not be excluded, not been ruled out, not been excluded, be ruled out,
        be excluded, cannot, cant, possible, possibly, poss, possibility, probable, probably, prob,
        likely, unlikely, perhaps, maybe, may, might, could, would, should, will, suspect, suspects,
        suspected, suspicion, suspicious, query, queried, question, questionable, doubt, doubtful,
        equivocal, indeterminate, inconclusive, borderline, uncertain, unclear, unsure, unknown,
        presumed, presumptive, presumably, thought, thinks, believed, concern, concerned, concerning,
        worried, worry, worries, fear, fears, afraid, consider, considering, considered, versus, vs,
        differential, ddx, impression, imp, assessment, plan, planned, planning, scheduled, awaiting,
        awaited, await, pending, ordered, order, requested, sent, due for, listed for, candidate,
        referred for, recommend, recommended, advised, offered, refused, refuses, declines, to start,
        start, stop, hold, give, check, monitor, watch, avoid, prevent, prevention, prophylaxis,
        prophylactic, risk, at risk, screen, screening, evaluate, evaluated for, evaluation for,
        assess, workup, work up, investigate, tested for, not done, not performed, not measured,
        not checked, not assessed, not examined, not tested, not recorded, not available, not known,
        not obtained, not taken yet, not sure, not asked, n / a, unavailable, target, goal, aim,
        allergy, allergies, allergic, intolerant, intolerance, contraindicated, exposure, exposed,
        vaccine, vaccinated, vaccination, mimic, mimics, mimicking, misdiagnosed, false positive,
        spurious, artifact, artefact, erroneous, error, impending, potential, expected, +/-, -?"""
    },
    Role.CONDITION: {"": "if, unless, whether, in case, in case of, in the event"},
}
_CUES[Role.FILLER]["reported"] = [*_INFORMANTS, "not only"]

# What was written -> its role, and the word that it stands for. Of two roles, the later holds.
CUES: dict[tuple[str, ...], tuple[Role, str]] = {
    tuple(wording.split()): (role, word)
    for role, groups in _CUES.items()
    for word, wordings in groups.items()
    for wording in (_listed(wordings) if isinstance(wordings, str) else wordings)
}

TIME_UNITS = {
    written: unit
    for unit, ways in {
        "minute": "min, mins, minute, minutes",
        "hour": "h, hr, hrs, hour, hours",
        "day": "d, day, days, night, nights",
        "week": "w, wk, wks, week, weeks",
        "month": "mo, mos, mth, mths, month, months",
        "year": "y, yr, yrs, year, years",
    }.items()
    for written in _listed(ways)
}
COMMON_UNITS = _listed("%, mg, ug, g, kg, lb, lbs, ml, l, cm, mm, m, units")
FRACTION_UNITS = {"7": "day", "52": "week", "12": "month"}  # as in 3/7
COUNTS = {"a": 1, "an": 1, "half an": 0.5, "half a": 0.5, "a couple of": 2, "couple of": 2} | {
    word: count
    for count, word in enumerate(
        _listed("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve"), 1
    )
}
MOMENTS = {
    "yesterday": "1 day",
    "last night": "12 hours",
    "overnight": "12 hours",
    "this morning": "hours",
    "this afternoon": "hours",
    "this evening": "hours",
    "last week": "1 week",
    "last month": "1 month",
    "last year": "1 year",
}
ONSET_WORDS = frozenset(_listed("onset, began, begun, beginning, started, starting, developed"))
EPISODE_WORDS = frozenset(
    _listed("episodes, spells, bouts, attacks, each, intermittent, episodic, recurrent, lasts")
)
DENIAL_WORDS = frozenset(_listed("denies, denied, deny, denying, negative for, neg for"))
AFFIRMING_WORDS = frozenset(
    _listed("is, are, was, were, has, had, have, does, reports, describes, says, states, feels, on")
)
REMAINDER_WORDS = frozenset(_listed("other, otherwise, else, further, associated, additional"))
FREQUENCY_WORDS = frozenset(_listed("once, twice, every, each, per, times"))
PLACING_WORDS = frozenset(_listed("on, upon, at, in, of, by, along, around, across, within"))
EVIDENCE_WORDS = frozenset(_listed("evidence, sign, signs, features, acute, current, currently"))
GRADING_WORDS = frozenset(_listed("stage, grade, class, type, day"))
