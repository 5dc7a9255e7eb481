# The English of any note, whatever its subject. Medical words belong in a knowledge base.
#
# Under each role, the words listed under `others` stay themselves, and those under another key all
# stand for that key. `a|b` is either word, `|a` is that word or none, and PERSON is any relative or
# other person. A word that is listed twice has the later role.
roles:
  function:
    others: [a, an, the, of, in, into, at, by, on, upon, is, are, was, were, be, been, being, it,
      its, he, she, his, her, him, they, their, them, this, that, these, those, there, which, who,
      whose, do, does, did, had, has, have, having, as, i, my, also, patient, pt, pts, patients,
      "=", per, along, around, across, within, onto, towards, toward, beneath, behind, beside]
  filler:
    others: [any, some, sign, signs, evidence, feature, features, finding, findings, symptom,
      symptoms, complaint, complaints, significant, significantly, obvious, apparent, definite,
      overt, clinical, clinically, appreciable, appreciated, detectable, detected, audible, heard,
      seen, visible, visualized, visualised, noted, notes, noticed, observed, found, identified,
      demonstrate, demonstrated, demonstrates, reveal, show,
      shows, showed, showing, shown, reveals, revealed, revealing,
      evident, elicited, documented, confirmed, confirms, proven, measured, recorded, estimated,
      calculated, level, levels, value, values, result, results, reading, count, concentration,
      test, tests, testing, study, initial, initially, admission, arrival, presentation, current,
      currently, today, still, again, further, other, otherwise, else, associated, accompanying,
      accompanied, report, reported, reports, reporting, feel, feels, felt, feeling, look, looks,
      looked, looking, appear, appears, appeared, appearing, appearance, seems, remains, remained,
      became, become, becoming, get, gets, getting, got, about, approx, approximately, roughly,
      nearly, almost, circa, "~", all, both, either, bilateral, bilaterally, overall, entirely,
      completely, essentially, grossly, use, uses, used, user, using, usage, experience,
      experiences, experienced, experiencing, suffers, suffering, describes, described, states,
      says, told, sees, see, recent, recently, personal, ever, real, frank, time, consistent,
      pattern, status, state, notable, remarkable, performed, done, obtained, taken, checked,
      diagnosis, problem, problems, issue, issues, condition, regimen, therapy, treatment, medical,
      underlying, concomitant, additional, addition, such as, including, eg, peak, once, twice,
      include, includes, included, comprise, consist, consists, brought, came, come, evaluated,
      examined, goes on, continue, continues to, went, found to have, seen, studies, exhibit,
      exhibits, displays, discloses, disclosed, indicate, indicates, indicated, suggests, suggest,
      upon arrival, at the time, at this time, at present, meanwhile, additionally, furthermore,
      moreover, becomes, here, himself, herself, at that time]
    recent: [recovering from]
    reported: ["per|by |his|her PERSON", "according to |his|her PERSON",
      "lives with |his|her PERSON", "PERSON reports|says|states|noticed|notes|noted", not only,
      "PERSON has|had noticed|noted|reported", "PERSON reported|said|stated",
      "PERSON found|finds|saw|sees him|her"]
  descriptive:
    mild: [mild, mildly, slight, slightly, minor, a little, a bit]
    moderate: [moderate, moderately, mod]
    severe: [severe, severely, sev, marked, markedly, profound, profoundly, extreme, extremely]
    sudden: [sudden, suddenly, abrupt, abruptly, sudden onset, abrupt onset]
    worsening: [worsening, worsened, worsens, progressive, progressively, progressing,
      getting worse, increasingly, deteriorating, escalating]
    worse: [worse]
    labored: [labored, laboured]
    new: [not previously known|documented|diagnosed]
    left: [left, lt, left sided, left side]
    right: [right, rt, right sided, right side]
    others: [acute, acutely, subacute, chronic, chronically, longstanding, long standing, new,
      newly, onset, gradual, gradually, slow, slowly, rapid, rapidly, very, quite, rather, somewhat,
      fairly, really, too, more, most, mostly, mainly, predominantly, especially, particularly,
      only, just, even, much, many, few, several, multiple, numerous, single, one, two, three, four,
      five, first, second, third, frequent, frequently, occasional, occasionally, often, sometimes,
      always, usually, daily, nightly, weekly, regular, regularly, constant, constantly, continuous,
      continuously, persistent, persistently, persisting, persists, ongoing, continued, continuing,
      continues, intermittent, intermittently, episodic, episode, episodes, spell, spells, bout,
      bouts, attack, attacks, recurrent, recurring, repeated, repeatedly, on and off, off and on,
      comes and goes, brief, briefly, short, long, prolonged, lasting, lasted, lasts, began, begun,
      beginning, started, starting, starts, duration, ago, later, lately, since then, stable,
      unchanged, improving, improved, better, controlled, uncontrolled, poorly, well, treated,
      untreated, small, large, big, huge, tiny, minimal, minimally, trace, gross, massive,
      extensive, widespread, diffuse, diffusely, general, generalized, generalised, localized,
      localised, focal, patchy, scattered, prominent, pronounced, subtle, faint, intense, strong,
      bad, badly, terrible, awful, worst, heavy, heavily, profuse, profusely, copious, substantial,
      considerable, striking, typical, classic, characteristic, vague, nonspecific, flat, static,
      last, unexplained, isolated, symmetric, symmetrical, upper, lower, middle, mid, side, sides,
      sided, area, region, zone, zones, best, greater, larger, smaller, less, than, throughout,
      everywhere, morning, mornings, evening, evenings, afternoon, day, days, night, nights, home,
      hospital, work, early, late, advanced, grade, stage, class, type, degree, each, every, times,
      up, down, out, ever since, requiring, requires, required, needing, needs, needed, despite,
      causing, including, little, recurred, recurs, recurrence, added, trending, amount, amounts,
      quantity, week, month, year, weekend, weekends, holiday, holidays, hour, minute, modest,
      modestly, intractable, incessant, sporadic, rare, rarely, infrequent, periodic, cyclical,
      sharply, greatly, highly, deeply, largely, longterm, another, various, ordinary, entire,
      whole, part, parts, front, top, bottom, inner, outer, scanty, scant, abundant, major, serious,
      large amount, out of proportion, irregularly,
      no |significant|interval|appreciable|real|major|recent|further change|changes in|of|to,
      cramping, burning, stabbing, higher, difference, bright, no improvement|reduction in|of,
      no more than, afterwards, afterward, doubled, halved, tapered, tapering, uptitrated,
      improve, fully, unresolved, similar, immediate, immediately, incomplete, returning, ignored,
      poorly seen|visualized|visualised|imaged,
      paroxysm, paroxysms, deteriorated, six, seven, eight, nine, ten, same, areas, regions,
      off work|school, right away, subtotal, uncontrollable]
  separator:
    ",": [",", "-"]
    "(": ["(", "["]
    ")": [")", "]"]
    ":": [":"]
    "/": ["/"]
    and: [and, "&", plus, as well as]
    or: [or, and / or]
    with: [with, "w /", w, along with, together with, associated with, accompanied by]
    but: [but, however, although, though, yet, whereas, except, except for, apart from,
      other than, besides]
  aside:
    for: [for, over, x, during the, in the last, in the past, over the last, over the past]
    since: [since]
    while: [while, whilst, when, whenever, during, via, despite]
    after: [after, following, post, shortly after, soon after, right after]
    before: [before, prior to, preceding, until, right|shortly before]
    due: [due to, because of, secondary to, caused by, owing to, attributed to, blamed on]
    to: [to]
    from: [from]
    then: [then, "->", followed by, subsequently, repeat, peaked at, peaking at, peak of, nadir,
      repeated at, on repeat, recheck, rechecked]
  response:
    relieved: [relieved|relieves|relief|eased|eases|easing|alleviated|helped |by|with|to|from,
      responds|responding|responded|responsive|response |by|with|to|from,
      improve|improved|improves|improving|improvement|better by|with|on|after|when|at,
      resolves|resolving|resolved|settles|settled|subsides|subsided|stops by|with|on|after|when|at,
      goes away with|on|after|when|at, gone with]
    worse: [
      worse|worsened|worsens|worsening|aggravated|exacerbated by|with|on|when|while|in|at|during,
      provoked|triggered|precipitated|induced by|with|on|when|during, brought on by|with,
      made worse by|with]
    others: [change with, change on, changed by, changed with, affected by, related to, unrelieved,
      unrelieved by, unresponsive to, refractory to, unaffected by, unrelated to, unchanged with,
      unchanged by]
  sex:
    female: [female, woman, lady, girl]
    male: [male, man, gentleman, boy, gent]
  level:
    raised: [raised, elevated, elevation, high, increased, "↑", above normal,
      higher|greater|more than normal,
      above the normal range]
    low: [low, reduced, decreased, diminished, depressed, lowered, "↓", below normal,
      lower|less than normal, almost|nearly absent,
      below the normal range]
    normal: [normal, normally, unremarkable, wnl, nad, nl, nml, within normal limits,
      within normal range, within the normal range, in the normal range, within range, in range, ok,
      okay, high normal, low normal, upper normal, upper limit of normal,
      no abnormality detected, nothing abnormal, noncontributory,
      no |significant|relevant|major abnormality|abnormalities|alterations,
      no significant|relevant|abnormal|pathological findings]
    abnormal: [abnormal, abnormality, abnormalities, deranged]
    positive: [positive, positives, pos, "+ve", "(+)", "+", "++", "+++"]
  trend:
    rising: [rising, rose, rise, rises, risen, increasing, increase, uptrending]
    falling: [falling, fall, falls, fell, fallen, dropping, dropped, drop, drops, decreasing,
      decrease, declining, declined, downtrending]
  bound:
    ">": [">", above, greater than, more than, at least, exceeding, higher than]
    "<": ["<", below, under, less than, lower than, at most]
  baseline:
    baseline: [baseline, usual, usually runs]
  reference:
    reference: [ref, reference, ref range, reference range, normal range, uln, cutoff, cut off,
      upper limit, normal value, normal values]
  negation:
    "no": [no, not, without, w / o, w / out, with out, never,
      neither, nor, nil, negative for, neg for, "-ve for",
      free of, free from, absence of, lack of, lacks, doesnt, didnt, dont, isnt, wasnt, hasnt,
      havent, arent, "ø", denies, denied, deny, denying, not with, not associated with,
      not accompanied by, unaccompanied by, not known to have, not known to be, little or no,
      rather than, instead of, in place of, as opposed to]
  absent:
    absent: [absent, none, ruled out, excluded, free, false, nope]
    negative: [negative, negatives, neg, "-ve", "(-)"]
  present:
    others: [present, presents, presented, presenting, presents with, presented with,
      presenting with, p / w, c / o, complains of, complained of, complaining of, complains, now,
      developed, develops, developing, endorses, admits, admits to, admitted, admitted with,
      admitted for, comes in, came in, comes, arrives, arrived, brought in, attends, yes, true,
      positive for, notable for, significant for, remarkable for, referred with, readmitted,
      returns|returned with, presence of]
  known:
    known: [known, known to have, known case of, k / c / o, diagnosed, diagnosed with, established,
      preexisting, pre existing]
  history:
    history: [history, hx, h / o, h / x, pmh, pmhx, phx, psh, past medical history, medical history,
      past history, surgical history, past surgical history, background, b / g, comorbidities,
      s / p, status post, underwent, undergone, survived]
  former:
    history: [previous, prev, previously, prior, old, past, in the past, former, formerly, ex,
      remote, used to, childhood, as a child, as a teenager, youth, infancy, healed, earlier,
      as a boy|girl|kid|student, long ago, decades ago|earlier, when young|younger, in college,
      in|last january|february|march|april|may|june|july|august|september|october|november|december,
      last|previous|prior |clinic|office|hospital visit|admission|appointment|time,
      in teens|adolescence, at school age, as a newborn, as an infant|adolescent,
      in his|her |early|late teens|twenties|thirties|forties|fifties|sixties|seventies]
  taking:
    taking: [taking, takes, take, took, receiving, receives, received, given, prescribed,
      treated with, started on, commenced on, maintained on, managed with, controlled with,
      compliant with, adherent to, switched|changed to, on prophylactic]
  stopped:
    stopped: [stopped, stopping, stopped taking, discontinued, discontinuation, ceased, quit,
      gave up, given up, off, came off, taken off, held, on hold, withheld, withdrawn, missed,
      missing, misses, skipped, skipping, skips, omitted, forgot, forgets, forgotten, ran out,
      run out, ran out of, run out of, no longer, no longer on, no longer taking, no longer takes,
      not taking his, not taking her, not taking their, not been taking, not taken, hasnt taken,
      not take his|her|their, doesnt take his|her,
      was on, was taking, had been on, previously on, formerly on, used to take, completed,
      finished, dcd, dced, d / ced, suspended, paused, lapsed,
      d / c, d / cd, did not take, didnt take, hasnt been taking,
      havent been taking, has not taken, out of, used to be on, removed, explanted, weaned off,
      self discontinued, not using his|her, rarely|seldom takes]
    nonadherent: [noncompliant|noncompliance|nonadherent|nonadherence |with|to,
      not|poorly compliant|adherent |with|to, poor compliance|adherence |with|to]
  resolved:
    resolved: [resolved, resolution, gone, settled, subsided, abated, cleared, disappeared,
      recovered, cured, remission, no more, anymore, went away, normalized, normalised, corrected,
      reversed, reverted, terminated, not now, not currently, not today, none now, none today,
      none since, resolved|settled|subsided by|on|at arrival|admission|presentation,
      resolved|settled|subsided by the time,
      not at present, not since, no further episode|episodes]
  family:
    family: [father, mother, dad, mum, mom, parent, parents, brother, brothers, sister, sisters,
      sibling, siblings, son, sons, daughter, daughters, uncle, uncles, aunt, aunts, cousin,
      cousins, nephew, niece, grandfather, grandmother, grandparent, grandparents, grandson,
      granddaughter, relative, relatives, family, family member, family members, children,
      family history, family hx, fam hx, fh, fhx, f / h, runs in the family, maternal,
      paternal, first degree relative, grandchild, grandchildren, kids]
  other_person:
    others: [wife, husband, partner, spouse, friend, friends, neighbor, neighbour, colleague,
      colleagues, coworker, roommate, girlfriend, boyfriend, carer, caregiver, contact, contacts,
      baby, bystander, in law, stepfather, stepmother, donor, fetal, foetal, fetus,
      "lives with |his|her PERSON who|whose|with", "lives with |his|her PERSON , who|whose",
      patients|people with|who]
  unsure:
    cannot: [cannot, cant]
    others: ["?", rule out, ruling out, r / o, to exclude, exclude, not ruled out, not excluded,
      not be ruled out, not be excluded, not been ruled out, not been excluded, be ruled out,
      be excluded, possible, possibly, poss, possibility, probable, probably, prob,
      likely, unlikely, perhaps, maybe, may, might, could, would, should, will, suspect, suspects,
      suspected, suspicion, suspicious, query, queried, question, questionable, doubt, doubtful,
      equivocal, indeterminate, inconclusive, borderline, uncertain, unclear, unsure, unknown,
      presumed, presumptive, presumably, thought, thinks, believed, concern, concerned, concerning,
      worried, worry, worries, fear, fears, afraid, consider, considering, considered, versus, vs,
      differential, ddx, impression, imp, assessment, plan, planned, planning, scheduled, awaiting,
      awaited, await, pending, ordered, order, requested, sent, due for, listed for, candidate,
      referred for, recommend, recommended, advised, offered, refused, refuses, declines, to start,
      start, stop, hold, give, monitor, watch, avoid, prevent, prevention, prophylaxis,
      prophylactic, risk, at risk, screen, screening, evaluated for, evaluation for, assess, workup,
      work up, investigate, tested for, not done, not performed, not measured, not checked,
      not assessed, not examined, not tested, not recorded, not available, not known, not obtained,
      not taken yet, not sure, not asked, not confirmed, not proven, unconfirmed, not documented,
      n / a, unavailable, target, targets, goal, goals,
      aim, allergy, allergies, allergic, intolerant, intolerance,
      contraindicated, exposure, exposed, vaccine, vaccinated, vaccination, mimic, mimics,
      mimicking, misdiagnosed, presented as, treated as, diagnosed as, managed as, labelled as,
      labeled as, mistaken for, false positive, spurious, artifact, artefact, erroneous, error,
      impending, potential, expected, "+/-", "-?", evaluate for, empirically for, empiric,
      similar to, reminiscent of, resembling, resembles, work up for, not yet, allegedly,
      supposedly, seemingly, falsely, wrongly, mistakenly, erroneously, incorrectly, spuriously,
      artifactually, potentially, questionably, tentatively, provisionally, provisional,
      hypothetically, theoretically, prophylactically, preventively, presumptively, empirically,
      scarcely, hardly, pseudo, overdue, feigned, simulated, wants, requests, needs to, ineligible,
      deferred, cancelled, canceled, postponed, considering, discussed, not tolerated, not tolerate,
      switched from, tomorrow, for next week|month, told it was, sounds like,
      to be started|commenced|given|done, threshold, transfuse,
      not met|fulfilled, never |been|felt|was this|so|as|more, never had such|this|worse|similar,
      not as, all|anything|everything but|except,
      near|nearly|almost normal, not that|so high|low, relieved|eased|helped by neither]
  condition:
    others: [if, unless, whether, in case, in case of, in the event]

time_units:
  minute: [min, mins, minute, minutes]
  hour: [h, hr, hrs, hour, hours]
  day: [d, day, days, night, nights]
  week: [w, wk, wks, week, weeks]
  month: [mo, mos, mth, mths, month, months]
  year: [y, yr, yrs, year, years]

# Small sets of words that one rule or another looks for.
sets:
  adjusting: [decreased, increased, lowered, reduced]
  affirming: [are, describes, does, feels, had, has, have, is, on, reports, says, states, was, were]
  arrival: [admission, arrival, ed, er, here, presentation, triage]
  asserting: [bibasal, bilateral, extensive, large, patchy, severe, widespread]
  attributive: [irregular, irregularly, regular, regularly, weak]
  blood: [arterial, blood, plasma, serum]
  changing: [better, change, changed, difference, improved, improvement, improves, worsened]
  comparing: [decrease, difference, drop, fall, higher, increase, less, lower, more, rise]
  contingent: [as needed, as required, prn, when needed]
  counting: [episode, episodes, four, three, two]
  deniable: [acute, acutely, chronic, focal, gross, major, pathologic, pathological, regional,
    segmental]
  denial: [denied, denies, deny, denying, neg for, negative for]
  dimension: [deep, long, tall, thick, wide]
  dose: [dosage, dose, doses]
  dosing: [bd, bid, daily, day, given, intravenous, iv, monthly, od, oral, orally, po, qd, tablet,
    tablets, tabs, tds, tid, weekly]
  episode: [attacks, bouts, each, episodes, episodic, intermittent, lasts, recurrent, spells]
  evidence: [found, seen, acute, current, currently, evidence, features, sign, signs, neg for,
    negative for, "-ve for"]
  excepting: [apart from, besides, except, except for, other than]
  frequency: [each, every, once, per, times, twice]
  grading: [class, day, grade, stage, type]
  habitual: [b / l, normally, once, typically, usually]
  heightening: [giant, large, loud, prominent, rapid, steep, tall]
  incomplete: [briefly, incompletely, partially, partly, transiently]
  intervening: [change, changes, issue, issues, problem, problems, reason, regimen, test, testing,
    tests, therapy, treatment]
  latest: [after, current, currently, later, now, post, today]
  lessening: [diminished, low, reduced, shallow, slow, small, soft]
  limiting: [few, mild, minimal, moderate, scattered, small, trace, trivial]
  local: [hot, warm]
  naming: [high]
  occasions: [discomfort, pain]
  occurring: [added, began, begun, continue, continued, done, needed, ongoing, performed, persist,
    persistent, persisting, recur, recurred, required, started, taken, used]
  onset: [added, began, beginning, begun, developed, onset, started, starting]
  partial: [additional, bilateral, further, other]
  perceiving: [admission, all, any, apparent, appreciable, appreciated, arrival, audible,
    bilaterally, clinically, demonstrated, detectable, detected, elicited, ever, evident, felt,
    found, heard, identified, noted, observed, obvious, presentation, reported, seen, significant,
    significantly, today, visible, visualised, visualized, "x2", "x3"]
  placing: [across, along, around, at, by, in, of, on, over, upon, within]
  predicates: [breathless, clammy, cold, cool, dizzy, drinker, drinks, drowsy, irregular, loud,
    obese, pale, pregnant, smoker, smokes, sweaty, unwell, warm, weak, wheezy]
  qualifying: [almost, barely, briefly, intermittently, less, mostly, nearly, occasionally, only,
    partially, partly, poorly, rarely, sometimes, until, usually]
  quantities: [area, diastolic, gradient, mean, peak, pressure, pressures, rate, rates, systolic,
    velocity, volume]
  rarity: [barely, cannot, hardly, rarely, scarcely, seldom]
  referring: [at that time, at the time]
  remainder: [additional, associated, else, further, other, otherwise]
  reporting: [presented as, referred for]
  resuming: [reintroduced, restart, restarted, restarting, resumed, resuming]
  samples: [ascites, ascitic, aspirate, bal, csf, dialysate, drain, effusion, fluid, lavage,
    peritoneal, pleural, sputum, stool, synovial, urinary, urine, vbg, venous]
  services: [clinic, medication, medicine, unit, ward]
  setting: [bolus, drip, flow, infusion, limit, loading, maintenance, support, zone]
  shared: [exertion, sudden]
  supposing: [attributed to, blamed on, c / w, compatible, consistent, in keeping with, like, needs,
    prior to, suggest, suggesting, suggestive, suggests]
  swallowing: [oral, orally, take, takes, taking, took]
  testing: [scan, serology, study, swab, test, testing, tests]
  unchanged: [flat, stable, static, unchanged]
  units: ["%", mg, ug, g, kg, lb, lbs, ml, l, cm, mm, m, units]
  verbs: [aspirated, discharging, flush, fluttering, independent, masked, rattling, rattly, shocks,
    slowed, smoke, swell, swells, tented, travels]
  visits: [admissions, attendances, hospitalisations, hospitalizations, visits]
  worsening: [advanced, attack, attacks, crisis, decompensated, exacerbation, exacerbations, flare,
    flares, massive, metastatic, recurrent, severe, symptomatic, uncontrolled, worsening]
