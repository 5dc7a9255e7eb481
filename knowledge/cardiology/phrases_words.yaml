# Words that mean the same to the note reader, ways to write units, and words that may be left over.
# Plurals, participles and British spellings need no entry.
format: 1
words:
  # Parts of the body, with their adjectives
  heart: {also: [cardiac, cardio]}
  lung: {also: [pulmonary, pulm, pulmonic, lung fields, lung field]}
  kidney: {also: [renal]}
  liver: {also: [hepatic]}
  spleen: {also: [splenic]}
  abdomen: {also: [abdominal, abdo, abd, belly, tummy]}
  chest: {also: [thorax, thoracic]}
  aorta: {also: [aortic]}
  atrium: {also: [atrial, atria]}
  ventricle: {also: [ventricular]}
  artery: {also: [arterial]}
  vein: {also: [venous]}
  valve: {also: [valvular, valvar]}
  pericardium: {also: [pericardial]}
  myocardium: {also: [myocardial]}
  septum: {also: [septal, interventricular septum, ventricular septum]}
  trachea: {also: [tracheal]}
  thyroid: {also: [thyroid gland]}
  face: {also: [facial, facies]}
  skin: {also: [cutaneous]}
  urine: {also: [urinary]}
  limb: {also: [extremity, periphery]}
  leg: {also: [lower extremity, lower limb, lower leg, le, ble]}
  arm: {also: [upper extremity, upper limb]}
  foot: {also: [feet, pedal]}
  calf: {also: [calves]}
  apex: {also: [apical, apices]}
  base: {also: [basal, basilar]}
  bibasal: {also: [bibasilar, bi basal, bi basilar]}
  conjunctiva: {also: [conjunctivae, conjunctival]}
  sclera: {also: [sclerae, scleral]}
  mucosa: {also: [mucosae, mucous membrane, mucus membrane, oral mucosa, mucosal]}
  sternum: {also: [sternal]}
  axilla: {also: [axillae, axillary, armpit]}
  scapula: {also: [scapulae, scapular, shoulder blade]}
  epigastric: {also: [epigastrium]}
  precordium: {also: [precordial]}
  interspace: {also: [intercostal space, ics, intercostal]}
  border: {also: [edge, margin]}
  2nd: {also: [second]}
  3rd: {also: [third]}
  4th: {also: [fourth]}
  5th: {also: [fifth]}
  1st: {also: [first]}
  left ventricle: {also: [lv]}
  right ventricle: {also: [rv]}
  left atrium: {also: [la]}
  left ventricular hypertrophy: {also: [lvh]}
  right ventricular hypertrophy: {also: [rvh]}
  ivc: {also: [inferior vena cava, vena cava]}
  jvp:
    also: [jugular venous pressure, jugular vein pressure, jugular pressure, jugular venous pulse,
      jugular venous pulsation, jugular pulse, jvps, jugular venous waveform]
  neck vein: {also: [jugular vein, jugulars, external jugular vein, cervical vein]}
  left lower lobe: {also: [lll]}
  right lower lobe: {also: [rll]}
  left upper lobe: {also: [lul]}
  right upper lobe: {also: [rul]}
  right middle lobe: {also: [rml]}
  left lower sternal border:
    also: [llse, lower left parasternal area, left lower parasternal area]
  left sternal border: {also: [lse, left parasternal border, left parasternal area]}
  right upper sternal border: {also: [ruse, ursb]}
  left upper sternal border: {also: [luse, ulsb]}
  bilateral: {also: [b/l, bilat, both sides, both sided, biateral]}

  # What is found of them
  enlarged: {also: [enlargement, dilated, dilation, dilatation, dilatated, enlarging]}
  hypertrophy: {also: [hypertrophied, hypertrophic]}
  thick: {also: [thickened, thickening, thickness]}
  wide: {also: [widened, widening, broad, broadened, widely]}
  distended: {also: [distension, distention, engorged, engorgement]}
  edema: {also: [swelling, swollen, edematous, swell, oedematous]}
  pain: {also: [ache, painful, discomfort, soreness, hurts]}
  tender: {also: [tenderness]}
  tight: {also: [tightness]}
  heavy: {also: [heaviness]}
  weak: {also: [weakness, weakened]}
  positive: {also: [weakly positive, strongly positive]}
  numb: {also: [numbness]}
  puffy: {also: [puffiness]}
  dry: {also: [dryness]}
  cold: {also: [cool, coolness, coldness]}
  warm: {also: [warmth]}
  red: {also: [redness, reddened]}
  pale: {also: [pallid, paleness]}
  loud: {also: [accentuated, accentuation]}
  split: {also: [splitting]}
  deviated: {also: [deviation]}
  displaced: {also: [displacement]}
  inverted: {also: [inversion, flipped]}
  prolonged: {also: [prolongation, lengthened]}
  flat: {also: [flattened, flattening]}
  calcified: {also: [calcification, calcific]}
  obstruction: {also: [obstructive, obstructed]}
  restriction: {also: [restrictive]}
  constriction: {also: [constrictive]}
  occlusion: {also: [occluded]}
  stenosis: {also: [stenotic, stenosed, stenoses]}
  regurgitation: {also: [regurg, regurgitant, insufficiency, incompetence]}
  thrombus: {also: [thrombi, clot, blood clot]}
  embolus: {also: [emboli, embolism, embolic, embolization, thromboembolism]}
  infarct: {also: [infarction, infarcted]}
  ischemia: {also: [ischemic]}
  congestion: {also: [congested, congestive]}
  hypokinesis: {also: [hypokinesia, hypokinetic]}
  akinesis: {also: [akinesia, akinetic]}
  dyskinesis: {also: [dyskinesia, dyskinetic]}
  hyperkinesis: {also: [hyperkinesia, hyperkinetic, hypercontractile, hypercontractility]}
  opacity: {also: [opacification, shadowing, shadow, haziness, haze, density]}
  infiltrate: {also: [infiltration]}
  nodule: {also: [nodular]}
  fibrosis: {also: [fibrotic]}
  crackles: {also: [rales, crepitations, creps, crepts, crackling]}
  normal:
    also: [clear, preserved, intact, benign, satisfactory, adequate, good, physiologic,
      physiological]
  low: {also: [poor, impaired, subnormal, suppressed, reduction, undetectable]}
  raised: {also: [supratherapeutic, inc, upped]}
  uncontrolled:
    also: [poorly controlled, poor control, badly controlled, not controlled, not well controlled,
      inadequately controlled, suboptimally controlled, poorly treated]
  controlled: {also: [well controlled, good control, under control, diet controlled]}
  death: {also: [died, dead, deceased, passed away, dying]}
  loss: {also: [lost, losing, lose]}
  gain: {also: [gained, gaining, put on]}
  radiating:
    also: [radiation, radiates, spreading, spreads, extending, extends, going, goes, shooting,
      referred, transmitted, conducted, moving, moves]
  radiotherapy: {also: [had radiation, received radiation, prior radiation]}
  difficulty: {also: [difficult, trouble, troubles]}
  no relief:
    also: [no help, didnt help, did not help, not helping, no benefit, without benefit, no effect,
      without effect, without improvement]
  cannot: {also: [unable, inability, can not]}
  sleep: {also: [slept, asleep]}
  work: {also: [works, worked, working, worker, job, employed]}
  purpura: {also: [purpuric]}
  petechiae: {also: [petechial]}
  prominent: {also: [prominence]}
  premature: {also: [early onset]}
  respiration: {also: [respirations]}
  cholesterol: {also: [chol]}
  size: {also: [sized]}
  vaping: {also: [vape, vapes, e cigarettes]}
  beer:
    also: [beers, lager, wine, vodka, whiskey, whisky, gin, rum, spirits, liquor, cider, bourbon]
  estrogen medication: {also: [the pill]}
  aa gradient:
    also: [a a gradient, alveolar arterial gradient, alveolar arterial oxygen gradient,
      a a oxygen gradient]
  earatio: {also: [e/a, "e:a"]}
  awave: {also: [a wave]}
  liesflat: {also: [lies flat, can lie flat, able to lie flat, sleeps flat]}
  kneecap: {also: [knee cap]}
  cold air: {also: [cold wind]}
  drink: {also: [drank]}
  vq: {also: [v/q]}
  apicalcap: {also: [apical cap, pleural cap]}
  cardioversion: {also: [cardioverted, defibrillated]}
  fundoscopy: {also: [fundi, fundus, funduscopy, ophthalmoscopy, fundoscopic]}
  prodrome: {also: [prodromal]}
  wake:
    also: [woke, woken, awoke, awaken, awakening, awakened, waking up, wakes up, woke up, waking]
  lying:
    also: [lie, lies, lay, laying, supine, recumbent, recumbency, lying down, lying flat, lie flat,
      lie down, lying back, reclining]
  night: {also: [nocturnal, nighttime, night time, nightly]}
  exertion:
    also: [exertional, mild exertional, slight exertional, effort, exercise, activity,
      physical activity, exerting, exert, walking, running, jogging, cycling, swimming,
      hiking uphill, uphill, hills, stairs, climbing, climbing stairs, flight of stairs,
      flights of stairs, one flight, two flights, three flights, 1 flight, 2 flights, 3 flights,
      hurrying, sport, sports, basketball, football,
      soccer, tennis, rugby, gardening, training, workout, gym, ambulation, sprinting]
  inspiration:
    also: [inspiratory, breathing in, deep breath, deep breathing, deep inspiration, inhalation,
      inhaling]
  expiration: {also: [expiratory, breathing out, exhalation]}
  systolic: {also: [systole]}
  diastolic: {also: [diastole]}
  midsystolic: {also: [mid systolic, mid systole]}
  middiastolic: {also: [mid diastolic, mid diastole]}
  holosystolic: {also: [pansystolic, pan systolic, holo systolic]}
  presystolic: {also: [pre systolic]}
  hyperresonant: {also: [hyper resonant, hyperresonance, hyper resonance]}
  lightheaded: {also: [light headed, lightheadedness, light headedness]}
  postpartum: {also: [post partum]}
  postoperative: {also: [post op, postop, post operative, postoperatively]}
  intravenous: {also: [iv, i v]}
  examination: {also: [exam]}
  disease: {also: [disorder, dz]}
  medication: {also: [medicine, meds, med, tablets, pills]}
  low exertion tolerance: {also: [less exercise tolerance, less effort tolerance]}
  no vegetation: {also: [no clear vegetation]}
  no history of pneumothorax: {also: [never had a pneumothorax]}
  knee effusion:
    also: [swollen knee, swollen right knee, swollen left knee, swollen painful knee,
      swollen wrist]
  sputum afb: {also: [sputum smear]}
  stopped medication for:
    also: [not taking medications for, not taking any medications for, not on medications for,
      no medications taken for]
  stopped medication since:
    also: [not taking medications since, not taking any medications since]

  # Abbreviations and short names
  dyspnea:
    also: [sob, shortness of breath, short of breath, breathless, breathlessness, dyspneic,
      out of breath, dib, breathing difficulty, difficulty breathing, difficulty in breathing]
  dyspnea on exertion: {also: [doe, soboe, sobe]}
  chest pain: {also: [cp]}
  blood pressure: {also: [bp, b/p, nibp]}
  s1: {also: [first heart sound, 1st heart sound, first sound]}
  s2: {also: [second heart sound, 2nd heart sound, second sound]}
  s3: {also: [third heart sound, 3rd heart sound, third sound]}
  s4: {also: [fourth heart sound, 4th heart sound, fourth sound]}
  p2: {also: [pulmonary component, pulmonic component]}
  ejection systolic murmur: {also: [esm, sem]}
  holosystolic murmur: {also: [psm]}
  early diastolic murmur: {also: [edm]}
  middiastolic murmur: {also: [mdm]}
  nausea / vomiting: {also: [n/v, n&v]}
  nausea / vomiting / diarrhea: {also: [n/v/d]}
  diarrhea / vomiting: {also: [d&v]}
  murmur / rub / gallop: {also: [m/r/g, mrg, m/g/r, r/m/g]}
  fever / chills: {also: [f/c]}
  clubbing / cyanosis / edema: {also: [c/c/e]}
  clubbing / cyanosis: {also: [c/c]}
  wheeze / crackles / rhonchi: {also: [w/r/r]}
  oxygen: {also: [o2]}
  roomair: {also: [on air, room air, ambient air, on ra, breathing air, in air]}
  breath sounds:
    also: [air entry, breathing sounds, lung sounds, respiratory sounds, ae, vesicular sounds]
  heart sounds: {also: [heart tones, hs]}
  atrial fibrillation: {also: [af, afib, a fib]}
  rapid ventricular response:
    also: [rvr, rapid ventricular rate, fast ventricular response, fast ventricular rate]
  heart failure: {also: [hf]}
  hypertension: {also: [htn]}
  myocardial infarction: {also: [mi, heart attack]}
  ejection fraction: {also: [ef]}
  st: {also: [st segment]}
  t: {also: [t wave]}
  wall motion: {also: [wall movement, segmental motion]}
  av: {also: [atrioventricular, a v]}
  catheter: {also: [cath, catheterization]}
  ultrasound: {also: [ultrasonography, sonogram, uss, u/s, sonography]}
  ecg: {also: [ecg without pain, ecg with pain, ecg off pain]}
  on telemetry: {also: [on monitor, on the monitor]}
  x-ray: {also: [xray, xr]}
  nyha: {also: [new york heart association, nyha class, nyha functional class]}
  packyears: {also: [pack year, pack years, pack yr, pack yrs, pk yr, pk yrs, py, pyh]}
  weight: {also: [wt]}
  cancer: {also: [carcinoma, malignancy, neoplasm, adenocarcinoma]}
  smoker: {also: [smoking, smoke, smoked]}
  exsmoker:
    also: [ex smoker, former smoker, prior smoker, previous smoker, past smoker, reformed smoker,
      former heavy smoker, ex heavy smoker, previously smoked, used to smoke,
      former smoking, former cigarette smoker, former tobacco use, former tobacco user,
      prior tobacco use, smoked until, smoking until, smoker until, "tobacco: former",
      "tobacco use: former", "smoking: former", "smoking status: former"]
  common cold: {also: [a cold, cold symptoms, head cold, bad cold]}
  soft nontender: {also: [snt]}
  oriented: {also: [a&o, a/o, aa&o]}
  disoriented:
    also: [oriented x0, oriented x1, oriented x2, oriented x 0, oriented x 1, oriented x 2, a&o x0,
      a&o x1, a&o x2, a&o x 0, a&o x 1, a&o x 2, aox0, aox1, aox2, aaox1, aaox2, a&ox1, a&ox2]
  nontender: {also: [nt]}
  nondistended: {also: [nd]}
  urea: {also: [ur]}

  # Units, and words that are not part of any finding
  "/min":
    role: unit
    also: [bpm, b/min, beats/min, beats per minute, beats/minute, breaths/min, breaths per minute,
      breaths/minute, per minute, per min, "/minute", "/m", rpm, cpm, beats, breaths, br/min]
  mmHg: {role: unit, also: [mm Hg, torr, "/palp"]}
  C:
    role: unit
    also: ["°C", degrees C, deg C, celsius, degrees celsius, centigrade, oC, C axillary, C rectal,
      C tympanic]
  F: {role: unit, also: ["°F", degrees F, deg F, fahrenheit, degrees fahrenheit]}
  "%":
    role: unit
    also: ["% RA", "% OA", "% predicted", "% of predicted", "% pred", percent, per cent, pct]
  L/min:
    role: unit
    also: [L, lpm, liters, litres, liter, litre, liters/min, litres/min, liters per minute,
      litres per minute, L/m]
  cm: {role: unit, also: [cmH2O, cm H2O, cm of water, cm water, centimeters, centimetres]}
  s: {role: unit, also: [sec, secs, second, seconds]}
  ms: {role: unit, also: [msec, milliseconds]}
  kg: {role: unit, also: [kgs, kilos, kilograms]}
  lb: {role: unit, also: [lbs, pounds]}
  U/L: {role: unit, also: [IU/L, units/L, IU, U]}
  10^12/L: {role: unit, also: [x10^12/L, x 10^12/L, 10e12/L]}
  10^9/L:
    role: unit
    also: [x10^9/L, 10e9/L, x 10^9/L, 10^9, "/nL", 10^3/uL, 10e3/uL, 10^3/mm3, K/uL, K/mm3,
      thousand/uL, K/mcL, 10^3/mcL]
  "/uL":
    role: unit
    also: ["/mm3", cells/uL, cells/mm3, "/cumm", per uL, per mm3, "/mcL", "/microL", "/microliter"]
  umol/L: {role: unit, also: [micromol/L, uM, umol, micromoles/L]}
  mmol/L: {role: unit, also: [mmol]}
  mEq/L: {role: unit, also: [mEq]}
  mg/dL: {role: unit, also: ["mg%", mg/100mL]}
  g/dL: {role: unit, also: ["g%", gm/dL, "gm%"]}
  mU/L: {role: unit, also: [mIU/L, uIU/mL, uU/mL, microIU/mL, microU/mL]}
  mm/h: {role: unit, also: [mm/hr, mm/hour]}
  g/day: {role: unit, also: [g/d, g/24h, g/24 h, g/24hr, g/24 hours, g per day, grams/day]}
  mg/day: {role: unit, also: [mg/d, mg/24h, mg/24 h, mg/24hr, mg/24 hours]}
  mL/min: {role: unit, also: [mL/min/1.73m2, mL/min/1.73 m2, mL/min/1.73]}
  dyn.s/cm5:
    role: unit
    also: [dynes, dyn, dyne.s/cm5, dynes.s/cm5, dynes/s/cm5, dyn/s/cm5, dyn s/cm5, dynes/cm5,
      dynes.sec/cm5, "dyn·s/cm5"]
  m/s: {role: unit, also: [m/sec]}
  mcg/kg/min: {role: unit, also: [mg/kg, mg/h, mcg/min]}
  mL/h: {role: unit, also: [mL/hr, mL/hour, cc/hr, cc/h, mL per hour, mL an hour]}
  mL/day: {role: unit, also: [mL/d, mL/24h, mL/24 h, mL per day, mL a day]}
  g/g: {role: unit, also: [g/g creatinine]}
  mg/g: {role: unit, also: [mg/g creatinine]}
  mL/kg/h: {role: unit, also: [mL/kg/hr]}
  medical fillers:
    role: filler
    also: [pertinent, relevant, data, rural, born,
      originally, native, check up, checkup, routine check, incidental,
      incidentally, sample, specimen, analysis, assay, titer, titre, serology, fundoscopy,
      funduscopy, ophthalmoscopy, microscopy, serum, plasma, blood level, venous sample,
      peripheral smear, blood film, blood smear, smear, film, trace of, auscultated,
      on auscultation, on palpation, on inspection, on percussion, palpated, to auscultation,
      bedside, portable, standard, routine, formal, view, views, imaging, image, scan, tracing,
      PA view, AP view, outpatient, inpatient,
      waveform, complexes, complex, change, changes, suggestive, suggesting, indicating, indicative,
      compatible, in keeping with, c/w, criteria, picture, degrees, physical, vital, ED, ER,
      emergency department, emergency room, A&E, ward, clinic, triage, ambulance, EMS, paramedics,
      GP, PCP, ICU, CCU, cc, chief, main, primary complaint, reason, visit, seen in, peripherally,
      centrally, systemic, objective, subjectively, total, absolute, random, fasting, spot,
      corrected for, adjusted, active, actively, adult, elderly, young, older, middle aged,
      caucasian, hispanic, asian, african american, retired, pleasant, person, individual, ate,
      eaten, ingested, ingestion]
  places:
    role: descriptive
    also: [apex, anterior, anteriorly, posterior, posteriorly, inferior, inferiorly, superior,
      lateral, laterally, medial, central, peripheral, proximal, distal, anterolateral,
      anteroseptal, anteroapical, inferolateral, inferoseptal, inferoposterior, inferoapical,
      inferobasal, posterolateral, apicoseptal, midventricular, bibasal, base, perihilar,
      subpleural, parahilar, midzone, lobe, lobar, lobes, lingula, field, fields, hemithorax,
      segment, segmental, subsegmental, territory, distribution, lead, leads, limb leads,
      chest leads, V1, V2, V3, V4, V5, V6, II, III, aVF, aVL, aVR, unilateral, ipsilateral,
      contralateral, asymmetric, asymmetrical, circumferential, concentric, eccentric, global,
      regional, midline, dependent, midclavicular line, mid clavicular line, anterior axillary line,
      midaxillary line, interspace, 1st, 2nd, 3rd, 4th, 5th, 6th, costal margin, costal border,
      below the costal margin, sternal angle, angle of Louis, clavicle, fingerbreadths,
      finger breadths, halfway, third of, half, thirds, quadrant, circumference, multifocal,
      multilobar, confluent, position, decubitus, upright, seated, semi recumbent, 45 degrees]
  qualities:
    role: descriptive
    also: [strict, between, through, next, milder, cryptogenic, winter, summer, extra, snorted,
      snorting, ingested, lemon yellow, stayed, space, compressing, encircling, surrounding,
      nonprogressive, infiltrative, destructive, exophytic, spiculated, lobulated, echogenic,
      echodense, sessile, oscillating, filamentous, redundant, moderate sized, sizeable,
      erythematous, maculopapular, macular, papular, blanching, discrete, circumscribed, defined,
      bulky, matted, shotty, harsh, soft, loud, rough, blowing, musical, high pitched, low pitched,
      pitched, coarse, fine, wet, moist, dense, fluffy, hazy, streaky, linear, homogeneous,
      heterogeneous, firm, hard, smooth, rubbery, nontender, painless, pitting, tense, shiny, deep,
      shallow, sharp, dull, giant, wide, narrow, reciprocal, downsloping, upsloping, horizontal,
      predicted, death, premature, size, runs, run, playing, plays, during play, tip, offset,
      rousable, arousable, reperfused, revascularized, sacral, subxiphoid, expanding, standing,
      sitting, leaning forward, ineffective, effective, mobile, fixed, pedunculated, crampy,
      colicky, throbbing, pounding, gnawing, nagging, crushing, squeezing, excruciating, unbearable,
      disabling, debilitating, limiting, unremitting, relentless, explosive, violent, watery,
      bilious, nonbloody, nonbilious, drenching, spiking, swinging, unintentional, unintended,
      involuntary, voluntary, subjective, transient, paroxysmal, permanent, sustained, nonsustained,
      fleeting, momentary, insidious, variable, fluctuating, labile, seasonal, dynamic, evolving,
      pathological, pathologic, functional, secondary, primary, idiopathic, essential, congenital,
      acquired, familial, hereditary, degenerative, rheumatic, calcified, viral, bacterial,
      autoimmune, symptomatic, asymptomatic, compensated, decompensated, uncomplicated, complicated,
      controlled, uncontrolled, refractory, resistant, critical, critically, trivial, dramatic,
      dramatically, disproportionate, out of proportion, easy, easily, readily, barely, witnessed,
      unwitnessed, spontaneous, spontaneously, unprovoked, provoked, elective, emergency, emergent,
      urgent, successful, successfully, uneventful, laparoscopic, open, resected, metastatic,
      inoperable, terminal, lifelong, lifetime, expiration, inspiration, end, polyphonic,
      monophonic, biphasic, triphasic, prolonged, continuous, intensity, quality, character, nature,
      severity, like, sensation, sense, score, scale, exertion, rest, resting, night, rapid, fast,
      quick, quickly, brisk, sluggish, palpable, noticeable, noticeably, notably, considerably,
      substantially, relatively, partial, partially, partly, complete, full, near, almost complete,
      steady, steadily, stepwise, radiating, localizing, involving, affecting, located, situated,
      centered, maximal, loudest, greatest, predominant, dominant, simple, free flowing, layering,
      loculated, hemodynamically significant, NYHA, CCS, Killip, GOLD, Child Pugh, KDIGO, 1+, 2+,
      3+, 4+, self reported, in place, in situ, repaired, drained, implanted, placed, inserted,
      fitted, insertion, placement, implantation, procedure, cycles, cycle, course, courses,
      sessions, session, wake, unlike angina, unlike his angina, unlike her angina,
      unlike usual angina, unlike his usual angina, unlike her usual angina, unlike previous angina,
      toothache like, or arguing, or emotion, or excitement, to lose weight, on waking,
      once rate slowed, once slowed, slowed by, stress dose, generator change, generator replaced,
      generator replacement, generator exchange, vancomycin resistant, clearing with cough,
      clear on coughing, undulating, evanescent, blistering, monomorphic, prompt, promptly]
  sites:
    role: site
    also: [heart, lung, liver, spleen, kidney, aorta, mitral, tricuspid, scapula, head, scalp,
      forehead, temple, cheek, eye, eyelid, ear, nose, lip, mouth, palate, tongue, gum, throat,
      neck, jaw, face, shoulder, arm, forearm, elbow, wrist, hand, palm, finger, fingertip, thumb,
      nail, chest, breast, rib, sternum, precordium, back, spine, flank, loin, trunk, torso,
      abdomen, pelvis, groin, buttock, hip, thigh, knee, shin, calf, ankle, heel, foot, sole, toe,
      leg, limb, skin, bone, joint, muscle, mucosa, conjunctiva, antecubital fossa, axilla,
      subcutaneous, cervical, lumbar, inguinal, femoral, popliteal, iliac, brachial, radial, border,
      vessel, cusp, leaflet, annulus, wall]
  regions:
    role: site
    also: [apex, anterior, inferior, lateral, anterolateral, anteroapical, inferolateral,
      inferobasal, posterolateral, thyroid, prostate, colon, bowel, bladder, ovary, tonsil,
      endometrial, uterine, testicular, wound]
  doses:
    role: descriptive
    also: [oral, orally, po, intravenous, sc, subcutaneous, sublingual, sl, inhaled, topical,
      transdermal, patch, spray, puffs, infusion, drip, bolus, tablet, tab, tabs, capsule, dose,
      doses, dosage, dosing, low dose, high dose, full dose, loading, maintenance, long term,
      long acting, short acting, extended release, XL, SR, succinate, tartrate, od, bd, bid, tds,
      tid, qds, qid, qd, qhs, nocte, mane, prn, as needed, as required, when needed, twice daily,
      three times weekly, thrice, over the counter, OTC, new prescription, prescription, supplement,
      supplements, pack, packs, glasses, bottles, bottle, pints, cans, units, supplemental, flow,
      support, refill, refills, taper]
  hedges:
    role: unsure
    also: [a/p, a&p, NKDA, to be excluded, to be confirmed, TBC, TBD, hemolyzed, hemolysed,
      clotted sample, lab error, prodrome of, precaution, precautions, counseling, counselling,
      education, declined treatment, eligible, carrier, trait, gene, genetic, predisposition,
      tendency, prone, susceptible, gestational, suboptimal study, poor window, poor windows,
      nondiagnostic, limited study, do not intubate, do not resuscitate]
