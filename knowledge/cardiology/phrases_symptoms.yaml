# Phrases for symptoms.
format: 1
phrases:
  # Chest pain
  chest tightness:
    values: {chest_pain: [pressure]}
    denies: [chest_pain]
    also: [chest pressure|heavy|constriction|squeezing, band around chest, weight|elephant on chest,
      substernal|retrosternal|precordium|central pressure|tight|heavy, anginal pain,
      anginal chest pain, vice like chest pain, vise like chest pain, pressure like chest pain,
      pressure sensation chest, ischemia pain]
  substernal pain:
    values: {chest_pain: [central]}
    denies: [chest_pain]
    also: [substernal|retrosternal|sternum|midsternal|precordium|parasternal pain,
      substernal|retrosternal chest pain, pain behind sternum|breastbone, pain center|centre chest,
      breastbone pain]
  retrosternal burning:
    values: {chest_pain: [burning]}
    also: [retrosternal|substernal|chest burning, burning sensation chest]
  angina:
    values: {chest_pain: [pressure]}
    denies: [stable_angina]
    also: [angina pectoris, angina symptoms, anginal symptoms|episode]
  history angina:
    means: [stable_angina]
    also: [known angina, history angina pectoris, known angina pectoris]
  exertional angina:
    values: {chest_pain: [pressure, exertion]}
    also: [angina walking|stairs|climbing]
  rest angina: {values: {chest_pain: [pressure, rest]}, also: [rest|night angina]}
  crescendo angina:
    values: {chest_pain: [pressure, crescendo]}
    also: [crescendo|worsening|accelerating|increasing angina, angina more frequent,
      new onset angina]
  pleuritic pain:
    values: {chest_pain: [pleuritic]}
    also: [pleuritic chest pain, pain on inspiration, pain breathing,
      pain worse inspiration|breathing, pleuritic type chest pain, pleuritic, pleurodynia]
  no pleuritic pain:
    values: {chest_pain: [not_pleuritic]}
    refers_to: [chest_pain]
    also: [no pleuritic chest pain, no pleurisy]
  pain (said again): {refers_to: [chest_pain, back_pain, abdominal_pain], also: [pain episode]}
  pain radiating: {refers_to: [chest_pain, back_pain, abdominal_pain]}
  tearing pain:
    refers_to: [chest_pain, back_pain]
    also: [tearing|ripping pain, tearing|ripping sensation]
  chest wall pain:
    means: [chest_pain]
    also: [chest wall pain|soreness, rib pain, rib cage pain, hemithorax pain, side chest pain]
  chest pain reproducible:
    means: [chest_wall_tenderness]
    also: [chest pain reproducible|reproduced, chest pain palpation, pain reproducible,
      tender sternum|ribs|costochondral, chest tender, reproducible tender,
      costochondral junction tender]
  pain in the jaw:
    means: [arm_or_jaw_pain]
    also: [neck|jaw|arm|shoulder|throat heavy|tight, arm tingling|paresthesia]
  interscapular pain:
    means: [back_pain]
    also: [interscapular|scapula|lumbar pain, backache, pain between scapula]

  # Breathing
  dyspnea:
    means: [dyspnea]
    also: [cannot catch breath, cannot breathe, gasping for air|breath, suffocation, smothering,
      breathing problem, respiratory difficulty|symptoms, difficulty catching breath]
  nyha 2: {values: {dyspnea: [exertion]}, also: [nyha ii, nyha ii iii, nyha 2-3, mmrc 2]}
  nyha 3: {values: {dyspnea: [slight_effort]}, also: [nyha iii, nyha iii iv, nyha 3-4, mmrc 3|4]}
  nyha 4: {values: {dyspnea: [rest]}, also: [nyha iv]}
  dyspnea on inclines:
    values: {dyspnea: [exertion]}
    also: [dyspnea walking block|blocks|meters|yards|mile]
  dyspnea on dressing:
    values: {dyspnea: [slight_effort]}
    also: [dyspnea talking|washing|showering|speaking|eating, dyspnea few steps,
      dyspnea walking few steps, dyspnea walking room, dyspnea light|slight|little exertion,
      dyspnea walking short distance, dyspnea daily activities]
  orthopnea:
    means: [orthopnea]
    also: [pillow orthopnea, pillow, sleep pillow, extra pillow,
      sleep upright|sitting|recliner|chair|armchair, propped up, sleep propped up, dyspnea lying,
      dyspnea worse lying, cannot lying, orthopneic, sleep sitting upright, cannot sleep flat,
      head bed raised]
  wakes with dyspnea:
    means: [nocturnal_dyspnea]
    also: [wake dyspnea, wake night dyspnea, wake gasping|choking|suffocating, wake night gasping,
      wake gasping air|breath, paroxysmal dyspnea, dyspnea night, wake sleep dyspnea,
      paroxysmal night dyspnea]
  exertion tolerance:
    covers: [exercise_intolerance]
    also: [exertion tolerance|capacity, functional capacity, walking distance, stamina]
  limited exertion tolerance:
    means: [exercise_intolerance]
    also: [limited exertion tolerance|capacity, low|falling|worsening exertion tolerance|capacity,
      low|falling functional capacity, low stamina|endurance, exertion limitation, cannot keep up,
      low walking distance, low exertion]
  productive cough:
    values: {cough: [productive]}
    means: [sputum]
    denies: [sputum]
    also: [cough with sputum|phlegm, cough productive sputum, coughing up sputum|phlegm,
      cough productive of phlegm|mucus, wet|chesty cough]
  dry cough: {values: {cough: [dry]}, also: [nonproductive cough, cough without sputum]}
  mucopurulent sputum:
    values: {sputum: [purulent]}
    also: [purulent sputum, discolored sputum, yellowish|greenish sputum]
  mucus: {means: [sputum], also: [secretions, sputum volume|purulence]}
  hemoptysis:
    means: [hemoptysis]
    also: [blood in sputum, blood stained|flecked sputum, cough blood, spitting blood,
      blood streaks sputum, bloodstained sputum]
  snores:
    means: [snoring]
    also: [apneas, apneic episodes|spells, daytime drowsiness, sleepy daytime, hypersomnolence]
  lies flat: {absent: [orthopnea]}

  # Heart and circulation
  chest fluttering: {means: [palpitations], also: [chest|heart fluttering]}
  palpitations:
    means: [palpitations]
    also: [heart skipping|thumping|pounding, chest pounding, racing pulse,
      irregular|rapid|fast|pounding|skipped|missed|extra heart beat,
      pounding|skipped|missed|extra heartbeat|beat, palps, neck pounding]
  syncope:
    means: [syncope]
    also: [syncopal, syncopal event|attack, fainting spell|episode, blacked out, black out,
      loss consciousness, tloc, drop attack, passing out, pass out]
  dizziness:
    means: [dizziness]
    also: [lightheaded, presyncopal, pre syncope, near fainting|collapse|faint|syncopal,
      feels|feeling|felt faint, almost|nearly fainted|faint, woozy, unsteady, unsteadiness, giddy]
  cardiac arrest:
    means: [cardiac_arrest]
    also: [vf arrest, cardiopulmonary resuscitation|arrest, resuscitated, arrested]
  sweating: {means: [sweating], also: [cold sweats, perspiring, sweatiness]}
  leg pain walking:
    means: [claudication]
    also: [leg pain walking|exertion, buttock|thigh claudication, calf cramp walking|exertion,
      calf pain exertion]

  # The rest
  fit: {denies: [seizure]}
  epigastric fullness:
    values: {abdominal_pain: [epigastric]}
    also: [epigastric fullness|heavy|pressure]
  tired:
    means: [fatigue]
    also: [fatigability, fatiguability, fatigued, exhausted, no energy, lack of energy, worn out,
      tires easily, asthenic, debility, listless, run down, not feeling well, feeling ill, weary]
  proximal weak: {means: [muscle_weakness], also: [muscle weak, weak climbing stairs, myopathy]}
  aches and pains: {means: [muscle_aches], also: [generalized pain, body pain, myalgic]}
  knee joint pain:
    means: [joint_pain]
    also: [knee|hip|wrist|hand|finger|elbow joint pain|edema, knee|hip|wrist pain,
      knee|wrist|elbow edema, painful joints, morning stiffness, synovitis]
  fever:
    means: [fever]
    numbers: [temperature]
    also: [febrile, pyrexia, pyrexial, low grade fever, high fever, high grade fever, feverish]
  afebrile: {absent: [fever, temperature], also: [apyrexial, apyrexic, normothermic]}
  constitutional symptoms:
    denies: [fever, weight_loss, night_sweats]
    also: [constitutional|b|systemic symptoms]
  infective symptoms:
    denies: [fever, chills]
    also: [infective|infectious symptoms, signs of infection]
  chilly: {means: [chills], also: [shivers, rigor]}
  weight change: {denies: [weight_loss, weight_gain]}
  weight stable: {absent: [weight_loss, weight_gain], also: [stable weight]}
  weight up: {means: [weight_gain], also: [weight raised|rising]}
  gained (so much): {means: [weight_gain], above: {kg: 0, lb: 0}, covers: [weight_gain]}
  lost (so much): {means: [weight_loss], above: {kg: 0, lb: 0}, covers: [weight_loss]}
  weight down: {means: [weight_loss], also: [weight falling, slimming]}
  appetite: {covers: [poor_intake, increased_appetite], also: [oral|food|fluid intake]}
  low appetite:
    means: [poor_intake]
    also: [no appetite, low food|fluid intake, low intake, low po intake, appetite loss,
      eating little|less|poorly, anorexic, off food, low eating, inappetence, cannot eat|drink,
      drinking little|less, low feeding]
  always hungry: {means: [increased_appetite], also: [hunger, hungry, eating more]}
  heat sensitivity:
    means: [heat_intolerance]
    also: [heat intolerant, cannot tolerate heat, feeling hot|warm]
  cold sensitivity: {means: [cold_intolerance], also: [cold intolerant, cannot tolerate cold]}
  difficulty sleep:
    means: [nervousness]
    also: [sleep disturbance, jittery, jitteriness, panic, panicky, mood swings, apprehensive,
      impending doom, sense of impending doom, sleeplessness]
  slow movement:
    means: [slowing]
    also: [slow movement|movements|thinking|thought, slowed movement|thinking|mentation,
      mental slowing|slowness, slowness, bradykinesia, brain fog, forgetful,
      memory problem|impairment|difficulty, difficulty concentrating, cognitive slowing,
      flat affect]
  menstrual irregularity:
    means: [menstrual_change]
    also: [light|scanty periods|menses, irregular menstruation|cycles, stopped period|menses,
      absent periods|menses]
  heavy menstruation:
    means: [blood_loss]
    also: [heavy menstrual periods|flow, prolonged periods|menses, hypermenorrhea, menometrorrhagia,
      uterine fibroids|bleeding, frequent phlebotomy, venesection, habitual bloodletting]
  urination: {covers: [oliguria, polyuria]}
  no urine:
    means: [oliguria]
    also: [low urine, low uop, less urine, passing less urine, scanty urine, not passing urine,
      not passed urine, not urinating, falling urine output, minimal urine output, little urine]
  night urination:
    means: [polyuria]
    also: [urinating night, raised urination, raised urine output, excessive urination]
  gastrointestinal symptoms:
    denies: [nausea, vomiting, diarrhea, abdominal_pain]
    also: [gastrointestinal|gi symptoms]
  heart symptoms:
    denies: [chest_pain, dyspnea, palpitations, syncope]
    also: [heart|cardiovascular|cardiorespiratory symptoms]
  neurological symptoms:
    denies: [focal_deficit, confusion, seizure]
    also: [neurological|neurologic symptoms]
  asymptomatic:
    normal: [symptoms]
    also: [no symptoms, no complaints, symptom free, feels well, feeling well]
  loose bowel:
    means: [diarrhea]
    also: [loose bowel|motions|stool, raised bowel movements, raised stool frequency,
      frequent defecation]
  epigastric pain:
    values: {abdominal_pain: [epigastric]}
    denies: [abdominal_pain]
    also: [epigastric pain|tender|burning, upper abdomen pain|tender]
  ruq pain:
    values: {abdominal_pain: [right_upper]}
    also: [ruq pain|tender|fullness|heavy, right upper quadrant pain|tender|fullness,
      right hypochondrium|hypochondrial|subcostal pain|tender,
      right upper abdomen pain|tender|fullness, liver pain]
  suprapubic pain:
    values: {abdominal_pain: [other]}
    also: [suprapubic|periumbilical|luq|llq|rlq|umbilical pain|tender,
      left|right lower quadrant pain|tender, left upper quadrant pain|tender,
      left|right iliac fossa pain|tender]
  abdomen girth raised:
    means: [abdominal_distension]
    also: [abdomen girth raised|rising, abdomen enlarged, bloated, enlarging abdomen,
      abdomen bloated, waist raised]
  blood in stool:
    means: [gastrointestinal_bleeding]
    also: [blood in stool|vomit, blood per rectum, bright red blood per rectum, brbpr,
      coffee ground emesis|vomiting, melenic stool, fobt, guaiac, stool occult blood,
      heme positive stool, stool guaiac, maroon stool, pr bleeding, dark tarry stool,
      bloody vomit|vomiting|emesis]
  bleeding (any):
    means: [external_bleeding]
    denies: [external_bleeding, gastrointestinal_bleeding]
  vision blurring:
    means: [blurred_vision]
    also: [vision blurring|loss|disturbance|problem, diplopia, blurring, hazy|low vision,
      visual loss|blurring]
  yellow tinge vision:
    means: [colored_vision]
    also: [yellow|green|yellowish|greenish tinge|tint|hue vision,
      yellow|green|yellowish|colored halos, seeing halos|yellow, visual halos, yellowish vision,
      yellow green visual halos, altered color vision, color vision disturbance,
      yellow visual disturbance, objects look yellow, halos lights]
  mental state:
    covers: [confusion]
    also: [mental state|status, mentation, sensorium, consciousness, level of consciousness,
      cognition]
  altered consciousness:
    means: [confusion]
    also: [altered consciousness|sensorium|mentation, low mental state|status,
      low consciousness|responsiveness, mental status|state change, delirious, stuporous,
      somnolence, obtundation, sleepy, barely responsive|rousable|arousable, unrousable,
      difficulty to rouse|arouse, combative, muddled, incoherent, semiconscious, unconsciousness,
      found down|unresponsive, hepatic encephalopathy, not oriented, not alert,
      responds only to pain, uremic encephalopathy, psychosis]
  alert:
    absent: [confusion]
    also: [oriented, orientated, conscious, awake, lucid, aox3, aaox3, aox4, aaox4, a&o, a&ox3,
      a&ox4, fully alert|conscious|oriented, mentating well, mentally normal]
  pins and needles:
    means: [numbness]
    also: [sensory loss, low sensation, stocking glove sensory loss,
      tingling fingers|hands|foot|lips, numb fingers|hands|foot|toes|leg|lips]
  husky voice: {means: [hoarseness], also: [husky|croaky|gruff|deepened|deepening voice, dysphonia]}
  no rest pain:
    also: [no pain rest, no chest pain rest, no rest angina]
    values: {chest_pain: [exertion]}
    refers_to: [chest_pain]
  pain free now: {also: [pain free], values: {chest_pain: [episodic]}, refers_to: [chest_pain]}
  dyspnea upright:
    also:
      - "dyspnea|hypoxemia|desaturation upright|standing"
      - "dyspnea|hypoxemia|desaturation sitting up"
      - dyspnea relieved lying
      - dyspnea upright relieved lying
      - "spo2|saturation falling upright|sitting|standing"
      - "spo2|saturation falling sitting up"
    means: [platypnea]
  pain migrating:
    also: [pain migrated, "pain migrated|migrating|moved abdomen|back"]
    values: {chest_pain: [back]}
    refers_to: [chest_pain]
  sudden collapse: {also: [sudden collapsed], values: {syncope: [no_warning]}}
