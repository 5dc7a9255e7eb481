# Phrases for symptoms.
format: 1
words:
  # Words in their written order: "mild dyspnea on exertion" is not "dyspnea on mild exertion"
  lightest exertion:
    also: [slight effort, slight exertion, slight activity, mild exertion, mild effort,
      mild activity, minimal exertion, minimal effort, minimal activity, minimal exercise,
      light exertion, light activity, light effort, little exertion, little effort,
      slightest exertion, slightest effort, trivial exertion, minor exertion, a few steps,
      few steps, short distance, across the room, across a room, small effort, small exertion,
      least effort, least exertion, very little effort, minor effort, trivial effort,
      low threshold exertion, minimal efforts, small efforts, a few meters, a few metres]
  on exertion:
    also: [mowing, mowing lawn, mowing the lawn, vacuuming, raking leaves, dance class, spin class,
      spinning class, inclines, volleyball, badminton, housework, yard work, carrying groceries,
      carrying shopping, carrying loads, walking dog, walking the dog, hurrying for bus,
      running for bus, running for the bus, upstairs, three flights, carrying luggage,
      moderate effort, moderate exertion, moderate exercise, moderate activity, usual effort,
      ordinary effort, ordinary activity, great effort, major effort, on climbing one floor,
      on climbing two floors, on climbing a floor, during sexual intercourse, during intercourse,
      great exertion, with exertion and cold weather, with exertion and cold]
  joint edema:
    also: [swollen knee, knee swelling, swollen wrist, wrist swelling, swollen elbow,
      swollen knuckles, knee effusion]
  chest pain radiating back:
    also: [chest and back pain, back and chest pain, chest and interscapular pain,
      chest and upper back pain, chest and scapular pain, chest and back discomfort]
  pain on inspiration:
    also: [pain on breathing, pain with breathing, pain when breathing, discomfort on breathing,
      ache on breathing, hurts on breathing]
  lessening exertion:
    also: [less exertion, less effort, less and less effort, less and less exertion,
      shorter distance, progressively less effort, progressively less exertion, ever less effort,
      decreasing effort, decreasing exertion, diminishing effort, lesser effort, smaller efforts]
  no prior angina:
    also: [no previous chest pain, no prior chest pain, no earlier chest pain,
      no previous cardiac symptoms, no prior cardiac symptoms, no chest pain before,
      previously asymptomatic, asymptomatic until now, asymptomatic until then]
  joint pain: {also: [aching joints, aching joint]}
  no relief inhaler:
    also: [inhaler useless, inhalers useless, nebulizer useless, nebulizers useless]
  interscapular pain: {also: [pain between shoulders, pain between the shoulders]}
  autonomic upset:
    also: [autonomic symptoms, vegetative symptoms, neurovegetative symptoms, vagal symptoms,
      autonomic features]
  upper back pain: {also: [thoracic back pain]}
  worsening for: {also: [worse for]}
  pain and chest pain:
    also: [pain radiating to chest, pain radiating to the chest, pain radiating to left chest,
      pain radiating to the left chest, pain radiates to chest, pain radiates to the chest,
      pain radiating to precordium, pain radiates to precordium, pain now radiates to precordium,
      pain now radiates to chest]
  pain migrated: {also: [pain moved, pain shifted]}
  eased by rest: {also: [goes with rest, goes on resting, goes with resting, goes on rest]}
  quick recovery:
    also: [recovered quickly, recovered promptly, recovered spontaneously, recovered rapidly,
      recovered immediately, quickly recovered, recovered in seconds, recovered within seconds,
      recovered in a minute, recovered within a minute, recovered consciousness,
      recovery of consciousness]
  anorexia and weight loss: {also: [loss of appetite and weight, loss of weight and appetite]}
  dysuria or digestive symptoms:
    also: [urinary or digestive symptoms, digestive or urinary symptoms,
      urinary or gastrointestinal symptoms, gastrointestinal or urinary symptoms,
      gastrointestinal or urinary complaints, urinary or gastrointestinal complaints,
      digestive or urinary complaints]
  dysuria or respiratory symptoms:
    also: [urinary or respiratory symptoms, respiratory or urinary symptoms]
  gait disturbance:
    also: [difficulty walking, difficulty in walking, gait difficulty, walking difficulty]
  seizure: {also: [seizure activity, convulsive activity]}
  drowsy: {also: [tendency to sleep]}
  orthopnea:
    also: [intolerance of decubitus, decubitus intolerance, intolerance to decubitus,
      intolerance of lying flat, intolerance to lying flat, does not tolerate lying flat,
      does not tolerate lying down, does not tolerate decubitus]
  cannot eat:
    also: [intolerance of oral intake, oral intolerance, intolerance to oral intake,
      unable to tolerate food, cannot tolerate food, unable to tolerate oral intake,
      not tolerating oral intake]
  pain free:
    also: [pain gone on arrival, pain resolved on arrival, pain had gone, pain gone by arrival,
      pain subsided before arrival, no recurrence of pain, no further pain, no further chest pain,
      no recurrence of chest pain, chest pain free]
  eased by:
    also: [yielded to, yielding to, yields to, remits with, remitted with, abated with, abates with]
  angina on lightest exertion: {also: [angina at low threshold, low threshold angina]}
  fever:
    also: [fever without focus, fever without a focus, fever without a source, fever without source,
      fever of unknown source, fever with no focus, fever peaks, febrile peaks, febrile syndrome,
      dysthermic sensation, fever with no clear focus, fever without clear focus,
      fever without a clear focus, fever without apparent focus, fever with no apparent focus,
      low grade temperature, low grade temperatures, low grade evening temperature,
      fever with no source, fever with no obvious source, fever without focus of infection,
      fever without a focus of infection, fever without a source of infection,
      fever without source of infection, fever with no focus of infection,
      fever with no source of infection]
  amoxicillin:
    also: [amoxicillin clavulanate, amoxicillin clavulanic acid, amoxicillin/clavulanate,
      co amoxiclav]
  piperacillin: {also: [piperacillin tazobactam, piperacillin/tazobactam]}
  antibiotics:
    also: [outpatient antibiotics, empirical antibiotics, empiric antibiotics,
      broad spectrum antibiotics, empirical antibiotic, empiric antibiotic, antibiotherapy]
  no bleeding:
    also: [no bleeding at any site, no bleeding from any site, no visible blood loss,
      no exteriorized bleeding, no external blood loss, no overt blood loss]
  palpitations: {also: [perceived palpitations, sensation of tachycardia, feeling of tachycardia]}
  no heart symptoms:
    also: [asymptomatic from a cardiac standpoint, asymptomatic from a cardiac point of view,
      asymptomatic from a cardiovascular standpoint, cardiologically asymptomatic,
      cardiovascularly asymptomatic]
  abdomen nontender: {also: [abdomen not painful, abdomen painless, painless abdomen]}
  abdomen soft and nontender:
    also: [abdomen soft and not painful, abdomen soft and painless, "abdomen soft, not painful"]
  pain radiating: {also: [pain irradiated, pain irradiating, pain irradiates]}
  not relieved by:
    also: [did not respond to, does not respond to, did not yield to, did not ease with,
      did not subside with, no improvement despite]
  night sweats: {also: [sweats at night, sweating at night, sweating during the night]}
  flank: {also: [renal fossa, lumbar fossa]}
  worst ever headache: {also: [worst headache of her life, worst headache of his life]}
  pain like previous:
    also: [pain similar to previous, pain similar to his previous, pain similar to her previous,
      pain like her previous, pain like his previous]
  heart arrest:
    also: [recovered cardiac arrest, recovered sudden death, resuscitated sudden death,
      resuscitated sudden cardiac death, "sudden death, resuscitated"]
  "no dysuria,": {also: ["no urinary,"]}
  no chest pain:
    also: [no chest pain or discomfort, no chest pain or pressure, no chest pain or tightness]
  no other symptoms: {also: [no other symptoms of note, no other relevant symptoms]}
  syncope during micturition:
    also: [syncope while urinating at night, fainted while urinating at night]
  malaise: {also: [general discomfort]}
  no blood in stool: {also: [stools of normal color, stool of normal color, normal colored stools]}
  no constitutional symptoms:
    also: [no systemic complaints, no systemic symptoms, no general symptoms]
  fever despite:
    also: [fever persisted despite, fever persists despite, fever persisting despite,
      fever continued despite]
  no dysuria or: {also: [no urinary or]}
  air hunger: {also: [lack of air]}
  reddish urine: {also: [red urine, red colored urine]}
  acholia: {also: [pale stools]}
  dysmenorrhea: {also: [menstrual cramps]}
  diarrhea with abdomen cramps: {also: [diarrhea with cramps]}
  difficulty exertion:
    also: [difficulty walking uphill, difficulty walking upstairs, difficulty walking far]
  no incontinence: {also: [no urinary or fecal incontinence]}
  symptom qualities:
    role: descriptive
    also: [lightest, afterward, afterwards, beforehand, unusual, familiar, latest, lessening,
      self limited, preceded, hard to clear, difficult to clear, difficult to expectorate,
      projectile, fecaloid, feculent, holocranial, hemicranial, unquantified, psychomotor,
      cooperative, uncontrollable, incoercible, VAS, belt like, evolution, undocumented,
      not quantified, not thermometered, self heard, self perceived, different from usual angina,
      different from his usual angina, different from her usual angina, unlike his infarct,
      unlike her infarct, not modified by movement, unrelated to movement, no change with movement,
      not altered by movement, not worse with movement, unchanged by movement,
      unchanged with movement, unchanged by movement or palpation,
      unchanged by palpation or movement, not modified by movement or palpation,
      not modified by palpation, unrelated to movement or palpation, in a band, unaided,
      first episode of, single episode of, with mixed features, of mixed features, did not consult,
      without consulting, did not seek help, habitual, half a cup, a cupful, on cold mornings,
      reappeared, reappearing, spasmodic, opens eyes to voice]

phrases:
  # Chest pain
  chest tightness:
    values: {chest_pain: [pressure]}
    denies: [chest_pain]
    also: [chest pressure|heavy|constriction|squeezing, band around chest, weight|elephant on chest,
      substernal|retrosternal|precordium|central pressure|tight|heavy, anginal pain,
      anginal chest pain, vice like chest pain, vise like chest pain, pressure like chest pain,
      pressure sensation chest, ischemia pain, chest oppression|vise|vice,
      pressure|tight|heavy|squeezing behind sternum|breastbone, pressure between breasts,
      sternum|midsternal|parasternal pressure|tight|heavy,
      substernal|retrosternal|precordium squeezing|oppression|constriction|crushing,
      crushing|squeezing sensation chest, clutching chest, clutched chest, levine sign,
      chest stuffiness, band across chest, grabbed chest,
      tight|pressure|heavy under breastbone|sternum, crushing|squeezing|oppressive pain]
  substernal pain:
    values: {chest_pain: [central]}
    denies: [chest_pain]
    also: [substernal|retrosternal|sternum|midsternal|precordium|parasternal pain,
      substernal|retrosternal chest pain, pain behind sternum|breastbone, pain center|centre chest,
      breastbone pain, pain between breasts, midchest pain, xiphoid|subxiphoid pain, central pain,
      pain over heart]
  retrosternal burning:
    values: {chest_pain: [burning]}
    also: [retrosternal|substernal|chest burning, burning sensation chest,
      burning behind sternum|breastbone, precordium|sternum burning]
  stabbing chest pain:
    values: {chest_pain: [sharp]}
    also: [chest twinges|stitch|jabs, stabbing|sharp sensation chest, stitch side]
  pain migrated from chest to back:
    values: {chest_pain: [migrating, back]}
    also: [chest pain migrated back|abdomen]
  dull left chest pain: {values: {chest_pain: [dull, left]}}
  dull right chest pain: {values: {chest_pain: [dull, right]}}
  oppressive chest and epigastric pain:
    values: {chest_pain: [pressure, epigastric]}
    also: [chest and epigastric pressure|tight|heavy]
  pain under left breast: {values: {chest_pain: [left]}}
  angina:
    values: {chest_pain: [pressure]}
    denies: [stable_angina]
    also: [angina pectoris, angina symptoms, anginal symptoms|episode, angina like pain,
      anginal attacks]
  angina returned:
    values: {chest_pain: [pressure, crescendo]}
    also: [angina recurred|returning|back, recurrence angina, new angina, angina worse,
      angina more often|severe|easily, changing angina, angina lasts longer,
      angina longer|prolonged]
  angina on less exertion: {values: {chest_pain: [pressure, slight_effort, crescendo]}}
  new exertional chest pain:
    values: {chest_pain: [exertion, crescendo]}
    also: [new exertion chest tight|pressure|heavy]
  using more nitroglycerin:
    values: {chest_pain: [crescendo]}
    also: [more|increasing|raised|rising nitroglycerin|gtn|nitrate|spray use,
      needs|needing|using more nitroglycerin|gtn|spray, spray|nitroglycerin|gtn use up,
      nitroglycerin|gtn|spray less effective, using|needing nitroglycerin|gtn|spray more often]
  history angina:
    means: [stable_angina]
    also: [known angina, history angina pectoris, known angina pectoris]
  exertional angina:
    values: {chest_pain: [pressure, exertion]}
    also: [angina walking|stairs|climbing]
  rest angina: {values: {chest_pain: [pressure, rest]}, also: [rest|night angina]}
  mixed angina: {values: {chest_pain: [pressure, rest, exertion]}}
  chest pain like previous infarct:
    values: {chest_pain: [pressure]}
    also: [chest pain like previous angina, chest pain like old angina]
  crescendo angina:
    values: {chest_pain: [pressure, crescendo]}
    also: [crescendo|worsening|accelerating|increasing angina, angina more frequent,
      new onset angina]
  pleuritic pain:
    values: {chest_pain: [pleuritic]}
    also: [pleuritic chest pain, pain on inspiration, pain worse inspiration|breathing,
      pleuritic type chest pain, pleuritic, pleurodynia, chest pain|sore coughing,
      painful respiration, chest pain worse inspiration|breathing, winces breathing|inspiration,
      pain taking breath, pain each breath]
  pericarditic pain:
    values: {chest_pain: [pleuritic, positional]}
    also: [pericarditic chest pain, pericardium type chest pain,
      chest pain varies respiration|breathing|inspiration and position|posture]
  pain worse lying and coughing:
    values: {chest_pain: [pleuritic, positional]}
    also: [pain worse coughing and lying]
  pain eased by leaning forward:
    values: {chest_pain: [positional]}
    also: [pain relieved sitting|bending forward,
      chest pain relieved leaning|sitting|bending forward, prefers sit forward|hunched,
      prefers lean forward, positional pain, cannot lying pain, cannot lying because of pain,
      lying pain sleep upright|sitting|chair, sleep upright|sitting|chair because of pain,
      sits hunched forward]
  better leaning forward:
    values: {chest_pain: [positional]}
    refers_to: [chest_pain]
    also: [relieved leaning|sitting|bending forward, better sitting|bending forward,
      relieved sitting up, leaning|bending|sitting forward helps, least sitting|leaning forward,
      better hugging knees]
  not positional:
    values: {chest_pain: [not_positional]}
    refers_to: [chest_pain]
    also: [nonpositional, no change with posture|position, no positional change|component,
      not related to lying, unrelated to lying|posture|position,
      no|not relieved leaning|sitting|bending forward]
  no pleuritic pain:
    values: {chest_pain: [not_pleuritic]}
    refers_to: [chest_pain]
    also: [no pleuritic chest pain, no pleurisy, not pleuritic, no pleuritic component,
      unrelated to breathing|inspiration|respiration, no change with breathing|inspiration]
  not pleuritic or positional:
    values: {chest_pain: [not_pleuritic, not_positional]}
    refers_to: [chest_pain]
    also: [not positional or pleuritic, unrelated to breathing|inspiration or posture|position,
      unrelated to posture|position or breathing|inspiration,
      unchanged by position|posture or breathing|inspiration,
      unchanged by breathing|inspiration or position|posture]
  unrelated to exertion:
    values: {chest_pain: [rest]}
    refers_to: [chest_pain]
    also: [not related to exertion, no change with exertion, not tied to exertion]
  unrelated to exertion or breathing:
    values: {chest_pain: [rest, not_pleuritic]}
    refers_to: [chest_pain]
    also: [unrelated to breathing or exertion]
  settles with rest:
    values: {chest_pain: [exertion]}
    refers_to: [chest_pain]
    also: [relieved standing still, relieved stopping, gone|passes|disappears rest,
      stops|gone|goes|eases|settles|resolves|relieved 2|3|5|10 minutes rest,
      stops|gone|goes|eases|settles|resolves|relieved minutes rest,
      goes|gone|eases|settles 2|3|5 minutes stopping,
      stops|gone|goes|eases|settles|resolves minutes standing still,
      stops|gone|goes|eases|settles|resolves 2|3|5|10 minutes standing still, sits passes,
      stops at once rest]
  relieved by nitroglycerin:
    values: {chest_pain: [nitroglycerin], arm_or_jaw_pain: [nitroglycerin]}
    refers_to: [chest_pain, arm_or_jaw_pain]
    also: [relieved|relief nitroglycerin|nitrate|gtn|nitro, relieved sublingual tablet,
      nitroglycerin|nitrate|gtn|nitro helps|works, relieved spray|sprays]
  ibuprofen helps:
    values: {chest_pain: [anti_inflammatory]}
    refers_to: [chest_pain]
    also: [ibuprofen|naproxen|nsaid|indomethacin|diclofenac helps|works]
  antacid helps: {values: {chest_pain: [antacid]}, refers_to: [chest_pain]}
  relieved by rest or nitroglycerin:
    values: {chest_pain: [exertion, nitroglycerin], arm_or_jaw_pain: [exertion, nitroglycerin]}
    refers_to: [chest_pain, arm_or_jaw_pain]
    also: [relieved by rest or nitroglycerin|nitrate|gtn|nitro,
      relieved by nitroglycerin|nitrate|gtn|nitro or rest]
  no relief from nitroglycerin:
    values: {chest_pain: [unrelieved], arm_or_jaw_pain: [unrelieved]}
    refers_to: [chest_pain, arm_or_jaw_pain]
    also: [no|not relief|relieved nitroglycerin|nitrate|gtn|nitro,
      unrelieved|unresponsive|refractory nitroglycerin|nitrate|gtn|nitro,
      pain persists despite nitroglycerin|nitrate|gtn|nitro,
      persists despite nitroglycerin|nitrate|gtn|nitro]
  worse on inspiration:
    values:
      chest_pain: [pleuritic]
      back_pain: [pleuritic]
      abdominal_pain: [pleuritic]
      arm_or_jaw_pain: [pleuritic]
    refers_to: [chest_pain, back_pain, abdominal_pain, arm_or_jaw_pain]
    also: [worse|sharper inspiration|breathing, catches breath]
  rest episodes:
    values: {chest_pain: [rest], arm_or_jaw_pain: [rest]}
    refers_to: [chest_pain, arm_or_jaw_pain]
    also: [episode|attack|spell rest, episode|attack|spell night]
  lasts longer than usual:
    values: {chest_pain: [crescendo]}
    refers_to: [chest_pain]
    also: [episodes more frequent, episodes|attacks longer, increasing frequency,
      episode|attack more intense|severe, episode|attack longer more intense|severe,
      threshold falling|lower, spells more frequent, episode|attack longer]
  no increase in frequency:
    values: {chest_pain: [episodic]}
    refers_to: [chest_pain]
    also: [no change in pattern|frequency, fixed threshold, same pain same exertion,
      pattern unchanged|stable, predictable threshold, same distance|frequency|threshold|pattern,
      same distance each, frequency unchanged|stable, frequency and severity|intensity unchanged]
  same symptoms: {refers_to: [chest_pain, dyspnea, palpitations, dizziness]}
  pain (said again):
    refers_to: [chest_pain, back_pain, abdominal_pain, arm_or_jaw_pain]
    also: [pain episode]
    denies: [chest_pain, back_pain, abdominal_pain, arm_or_jaw_pain]
  same pain:
    refers_to: [chest_pain, back_pain, abdominal_pain, arm_or_jaw_pain]
    also: [similar|familiar pain]
  pain radiating: {refers_to: [chest_pain, back_pain, abdominal_pain]}
  tearing pain:
    refers_to: [chest_pain, back_pain]
    also: [tearing|ripping pain, tearing|ripping sensation]
  chest wall pain:
    means: [chest_pain]
    also: [chest wall pain|soreness, rib pain, rib cage pain, hemithorax pain, side chest pain,
      chest sore, sore ribs, inframammary|submammary pain, subcostal chest pain, costal pain,
      pain costal border, pain lung base]
  pain reproducible:
    means: [chest_wall_tenderness]
    also: [tender sternum|ribs|costochondral, chest tender, reproducible tender,
      costochondral junction tender]
  chest pain reproduced:
    means: [chest_pain, chest_wall_tenderness]
    denies: [chest_wall_tenderness]
    also: [chest pain reproducible, chest pain palpation,
      chest pain reproducible|reproduced palpation|pressure]
  pain in the jaw:
    means: [arm_or_jaw_pain]
    also: [neck|jaw|arm|shoulder|throat heavy|tight, arm tingling|paresthesia,
      jaw|throat constriction|pressure, aching jaw|arm|shoulder, throat closing, aching forearm,
      cervical|nape pain, cervicalgia, burning throat]
  numb right arm: {values: {numbness: [one_limb]}, also: [right arm tingling|paresthesia]}
  hand wasting (local): {also: [thenar wasting]}
  upper abdominal pressure:
    values: {abdominal_pain: [epigastric]}
    also: [upper abdomen heavy|tight]
  abdominal heaviness:
    means: [abdominal_pain]
    also: [abdomen colic, hemiabdomen pain|tender, pain abdomen palpation]
  chest unease: {means: [chest_pain], also: []}
  autonomic upset: {means: [autonomic_symptoms], also: [autonomic upset with pain]}
  shoes feel tight: {means: [edema], also: [shoes tight]}
  daytime fatigue: {means: [fatigue], also: [daytime tiredness]}
  ascending weakness:
    means: [muscle_weakness]
    also: [ascending leg|limb weak, weak grip, foot drop]
  weak voice: {means: [hoarseness]}
  poor inspiratory effort (on a test): {also: [poor inspiratory effort]}
  interscapular pain:
    means: [back_pain]
    also: [interscapular|scapula|lumbar pain, backache, pain between scapula,
      infrascapular|subscapular|periscapular|costovertebral pain,
      interscapular pressure|tight|burning, pain down spine, renal angle pain,
      dorsal|thoracolumbar|sacral|lumbosacral|paravertebral pain, flank colic]
  mechanical back pain: {means: [back_pain], also: [inflammatory back pain]}
  mechanical low back pain:
    values: {back_pain: [low]}
    also: [inflammatory low back pain, lumbosciatica, lumbalgia]
  back pain migrating: {values: {back_pain: [migrating]}}

  # Breathing
  dyspnea:
    means: [dyspnea]
    also: [cannot catch breath, cannot breathe, gasping for air|breath, suffocation, smothering,
      breathing problem, difficulty catching breath, stops for breath, stop catch breath,
      hard to breathe, struggling breathe|breath, hungry for air, cannot get enough air,
      fighting for breath, trepopnea, suffocating sensation, choking feeling|sensation,
      returned dyspnea, return of dyspnea, breathing worse|worsening, respiratory difficulty,
      feeling of suffocation, sensation of choking, short air]
  respiratory symptoms: {denies: [dyspnea, cough]}
  stops for breath walking:
    values: {dyspnea: [exertion]}
    also: [puffs exertion, exertion breathing problem]
  exertion dyspnea and chest pain:
    values: {dyspnea: [exertion], chest_pain: [exertion]}
    also: [exertion chest pain and dyspnea, chest pain and dyspnea exertion,
      dyspnea and chest pain exertion]
  chest tightness and dyspnea on exertion:
    values: {dyspnea: [exertion], chest_pain: [pressure, exertion]}
    also: [chest pressure|heavy and dyspnea exertion,
      chest tight|pressure|heavy with dyspnea exertion,
      dyspnea and chest tight|pressure|heavy exertion]
  exertion dyspnea and dizziness:
    values: {dyspnea: [exertion], dizziness: [exertion]}
    also: [exertion dyspnea and dizziness|presyncope|lightheaded,
      exertion dizziness|presyncope|lightheaded and dyspnea, exertion dyspnea and near syncope,
      dyspnea and dizziness|presyncope|lightheaded exertion]
  exertion dyspnea and syncope:
    values: {dyspnea: [exertion], syncope: [exertion]}
    also: [exertion syncope and dyspnea]
  dyspnea and palpitations on exertion:
    values: {dyspnea: [exertion], palpitations: [exertion]}
    also: [palpitations and dyspnea exertion]
  sudden dyspnea at night:
    means: [nocturnal_dyspnea]
    values: {dyspnea: [sudden]}
    also: [acute dyspnea night, wake sudden dyspnea]
  nyha 2:
    values: {dyspnea: [exertion]}
    also: [nyha ii, nyha ii iii, nyha 2-3, mmrc 2, functional class ii]
  nyha 3:
    values: {dyspnea: [slight_effort]}
    also: [nyha iii, nyha iii iv, nyha 3-4, mmrc 3|4, functional class iii]
  nyha 4: {values: {dyspnea: [rest]}, also: [nyha iv, functional class iv]}
  nyha 1:
    absent: [exercise_intolerance]
    also: [nyha i, functional class i, normal functional class]
  dyspnea on inclines:
    values: {dyspnea: [exertion]}
    also: [dyspnea walking block|blocks|meters|yards|mile]
  dyspnea on dressing:
    values: {dyspnea: [slight_effort]}
    also: [dyspnea talking|washing|showering|speaking|eating, dyspnea few steps,
      dyspnea walking few steps, dyspnea walking room, dyspnea light|slight|little exertion,
      dyspnea walking short distance, dyspnea daily activities, dyspnea activities daily living,
      dyspnea adls]
  orthopnea:
    means: [orthopnea]
    also: [pillow orthopnea, pillow, sleep pillow, extra pillow,
      sleep upright|sitting|recliner|chair|armchair, propped up, sleep propped up, dyspnea lying,
      dyspnea worse lying, cannot lying, orthopneic, sleep sitting upright, cannot sleep flat,
      head bed raised, sleep bolt upright, sleep sofa upright, sleep wedge, dyspnea bending,
      dyspnea bending forward|over, dyspnea tying shoes|shoelaces, dyspnea relieved sitting up,
      dyspnea relieved sitting|upright, must sit up breathe, intolerant lying,
      cannot tolerate lying, needs to sleep pillow|upright|sitting,
      dyspnea relieved sitting|leaning forward, refuses lying, sits up to breathe, insists sitting,
      prefers sitting upright, sleep seated]
  blood-tinged frothy sputum:
    values: {sputum: [frothy]}
    also: [blood stained|streaked frothy sputum, bloody frothy sputum]
  wakes with dyspnea:
    means: [nocturnal_dyspnea]
    also: [wake dyspnea, wake night dyspnea, wake gasping|choking|suffocating, wake night gasping,
      wake gasping air|breath, paroxysmal dyspnea, dyspnea night, wake sleep dyspnea,
      paroxysmal night dyspnea, wake air hunger, wake smothering, wake open window,
      wake catch breath, cardiac asthma, night gasping, opens window night air, night choking,
      choking sensation|feeling night]
  dyspnea at night relieved by sitting up:
    means: [orthopnea, nocturnal_dyspnea]
    also: ["dyspnea at night, relieved by sitting up"]
  sleeps on one pillow:
    absent: [orthopnea]
    also: [one|single pillow, 1 pillow, sleep 1|single pillow, liesflat comfortably,
      comfortable lying, tolerates lying]
  worse in spring:
    means: [variable_breathing]
    also: [worse|attacks|wheeze|symptoms pollen|spring|springtime, attacks each spring,
      seasonal attacks|wheeze|symptoms, better|well|relieved vacation, well holidays,
      relieved holidays|weekends, better away home|work, relieved away home|work,
      worse workdays|workplace, worse early morning, diurnal variation|variability,
      symptoms vary day to day, well between attacks|episodes,
      worse laughing|perfume|cats|dogs, worse dawn, well between,
      symptom free between|winters|weekends, worse|attacks|wheeze|symptoms harvest,
      triggered perfume|pollen|dust|fumes|cats, symptoms|wheeze work none weekends,
      same illness every summer|spring|autumn, recurs every summer|spring|autumn,
      relieved hospital recurs home, worse cold weather, symptoms cold weather]
  bronchospasm: {means: [wheeze]}
  wheeze in cold weather: {means: [wheeze, variable_breathing]}
  seasonal cough:
    means: [cough, variable_breathing]
    also: [cough every|each spring|summer|autumn|harvest, cough pollen season,
      cough cold air|perfume|fumes|dust|cats, cough workdays|workplace, cough work none weekends,
      cough worse work, cough at work, cough worse exertion, cough cold weather]
  seasonal dry cough:
    values: {cough: [dry]}
    means: [variable_breathing]
    also: [dry cough every|each spring|summer|autumn|harvest,
      dry cough cold air|perfume|fumes|dust|cats]
  no day-to-day variation:
    absent: [variable_breathing]
    also: [no diurnal variation, no seasonal variation, no variability]
  relief with inhaler:
    means: [inhaler_response]
    also: [relieved|relief inhaler|albuterol|salbutamol|bronchodilator|nebulizer,
      inhaler|albuterol|salbutamol|bronchodilator|nebulizer helps|helped,
      symptoms clear|cleared after inhaler|albuterol|salbutamol|bronchodilator|nebulizer,
      good|prompt response inhaler|albuterol|salbutamol|bronchodilator|nebulizer]
  exertion tolerance:
    covers: [exercise_intolerance]
    also: [exertion tolerance|capacity, functional capacity, walking distance, stamina]
  limited exertion tolerance:
    means: [exercise_intolerance]
    also: [limited exertion tolerance|capacity, low|falling|worsening exertion tolerance|capacity,
      low|falling functional capacity, low stamina|endurance, exertion limitation, cannot keep up,
      low walking distance, low exertion, tires sooner than friends|peers,
      cannot keep up peers|friends, slow exertion, avoids|avoided exertion, limited exertion,
      cannot exertion, exertion intolerant, low exertion performance, low fitness, less active,
      poor effort tolerance, declining performance, tires exertion, less stamina|endurance,
      slower race times, cannot perform daily exertion, cannot perform exertion daily living,
      difficulty exertion, tires faster friends|peers, less able exertion, slower pace,
      cut down|back exertion, cannot manage exertion, slowing down exertion,
      worsening|declining functional class, functional class deterioration,
      functional deterioration, functional limitation, loss functional capacity,
      loss exertion capacity|tolerance, can exertion only]
  productive cough:
    values: {cough: [productive]}
    means: [sputum]
    denies: [sputum]
    also: [cough with sputum|phlegm, cough productive sputum, coughing up sputum|phlegm,
      cough productive of phlegm|mucus, wet|chesty cough, bringing up sputum|phlegm|mucus,
      expectorating]
  coughing pink froth:
    values: {sputum: [frothy]}
    also: [pink froth|foam, frothy fluid|secretions endotracheal tube,
      frothy tracheal secretions|aspirate, frothy airway|tube fluid|secretions,
      pink frothy secretions, frothy secretions]
  purulent tracheal secretions:
    values: {sputum: [purulent]}
    also: [yellow|green|thick tracheal secretions, purulent tracheal aspirate]
  increased sputum volume and purulence:
    values: {sputum: [increased, purulent]}
    also: [raised sputum purulence]
  dry cough: {values: {cough: [dry]}, also: [nonproductive cough, cough without sputum]}
  mucopurulent sputum:
    values: {sputum: [purulent]}
    also: [purulent sputum, discolored sputum, yellowish|greenish sputum, purulent cough,
      blood tinged|streaked purulent sputum, currant jelly|gelatinous sputum, sputum changed color,
      sputum color change, dark sputum]
  mucus production:
    means: [sputum]
    also: [sputum volume|purulence, respiratory|bronchial|tracheal|airway secretions, cough mucus,
      thick|copious secretions, white|clear|yellow|green mucus, purulent|clear|scant secretions]
  hemoptysis:
    means: [hemoptysis]
    also: [blood in sputum, blood stained|flecked sputum, cough blood, spitting blood,
      blood streaks sputum, bloodstained sputum, coughed up blood|clots,
      blood tinged|streaked phlegm, blood phlegm, hemoptoic sputum, thick blood stained sputum,
      expectorated blood, bloody expectoration|phlegm, cough teaspoon|tablespoon|cup|cupful blood,
      cough fresh|red blood, dark red sputum, hemoptoic expectoration, hemoptysis with clots]
  snores:
    means: [snoring]
    also: [apneas, apneic episodes|spells, daytime drowsiness, sleepy daytime, hypersomnolence,
      sleepy day, drowsy daytime|day, dozes|dozing|nods driving|wheel|daytime|work,
      sleep driving|wheel, breathing pauses sleep|night, stops breathing sleep|night,
      unrefreshing|nonrestorative sleep, snorer, daytime napping, excessive daytime sleepiness,
      falls sleep talking|reading|meals, daytime hypersomnolence]
  lies flat: {absent: [orthopnea]}

  # Heart and circulation
  chest fluttering: {means: [palpitations], also: [chest|heart fluttering]}
  palpitations:
    means: [palpitations]
    also: [heart skipping|thumping|pounding, chest pounding, racing pulse,
      irregular|rapid|fast|pounding|skipped|missed|extra heart beat, palps, neck pounding,
      fast|rapid regular heartbeat|palpitations, uneven|erratic|chaotic heartbeat,
      heart races|flutters|jumping|hammering, heart flip flop, heart beating fast|hard|irregularly,
      aware heartbeat, bursts|runs palpitations, neck throbbing, tachypalpitations, skipping beats,
      skipping heartbeat, chest thumping, heartbeat felt, feels heartbeat,
      pounding|skipped|missed heartbeat|beat, extra heartbeat, skipping|flopping|quivering chest,
      heart stumbling|quivering|flopping, awareness arrhythmia]
  own pulse irregular:
    values: {palpitations: [irregular]}
    also: [pulse irregular attack|palpitations, felt pulse irregular attack,
      "palpitations, irregular"]
  palpitations start and stop abruptly:
    values: {palpitations: [sudden]}
    also: [start and stop like a switch]
  stopped by Valsalva:
    means: [vagal_termination]
    also: [stopped|terminated|relieved valsalva|squatting|straining|vagal,
      stopped|terminated|relieved vagal|valsalva maneuver|manoeuvre,
      stopped|terminated|relieved bearing down, stopped|terminated|relieved carotid massage,
      stopped|terminated|relieved cold water, reverted|converted valsalva,
      reverted|converted|terminated modified valsalva]
  syncope:
    means: [syncope]
    also: [syncopal, syncopal event|attack, fainting spell|episode, blacked out, black out,
      loss consciousness, tloc, drop attack, passing out, pass out, slumped, slumped over,
      brief|transient unresponsiveness|unconsciousness, briefly unresponsive|unconscious,
      found collapsed, fell unconscious, faints, convulsive syncope, transient disconnection,
      transient disconnection surroundings|environment]
  syncope with vasovagal features:
    values: {syncope: [standing]}
    also: [syncope vasovagal profile]
  blurred vision before fainting:
    means: [syncope, fainting_prodrome]
    also: [blurred vision before syncope, syncope preceded blurred vision]
  syncope with head injury:
    means: [syncope, recent_fall]
    also: [syncope with head trauma, syncope with face trauma|injury, syncope with injury|trauma]
  syncope without warning with injury:
    values: {syncope: [no_warning]}
    also: ["syncope without warning, with injury"]
  cough syncope:
    values: {syncope: [situational]}
    also: [syncope|fainted|blackout coughing, syncope|fainted coughing fits,
      micturition|defecation|situational syncope, syncope after urinating night]
  sudden falls without warning:
    values: {syncope: [no_warning]}
    also: [sudden falls without prodrome, falls without warning|prodrome]
  grey vision:
    means: [fainting_prodrome]
    also: [gray|graying|greying|darkening|tunneling vision, vision went dark|black|gray|grey,
      felt warm|hot beforehand, warm nausea beforehand, prodrome nausea|warmth|sweating,
      felt hot first, yawning first|beforehand, gray|grey out, grayout, greyout]
  quick recovery:
    means: [quick_recovery]
    also: [came round|around quickly, regained consciousness, no confusion afterward|afterwards,
      no tongue biting, no postictal phase|period, recovery seconds, recovery a minute,
      quickly oriented]
  syncope with full recovery:
    means: [syncope, quick_recovery]
    also: [syncope with complete recovery]
  no prodrome:
    values: {syncope: [no_warning]}
    refers_to: [syncope]
    also: [no warning, no previous|prior warning]
  dizziness:
    means: [dizziness]
    also: [lightheaded, presyncopal, pre syncope, near fainting|collapse|faint|syncopal,
      feels|feeling|felt faint, almost|nearly fainted|faint, woozy, giddy, near blackout,
      nearly|almost passed out, nearly|almost blacked out, nearly|almost collapsed,
      near loss consciousness, swimmy, room spinning, lipothymia, spinning sensation]
  cardiac arrest:
    means: [cardiac_arrest]
    also: [cardiopulmonary resuscitation|arrest, resuscitated, arrested, no palpable pulse,
      loss pulse, became pulseless, circulation restored, pulselessness, bystander cpr,
      resuscitation unsuccessful|failed, revived, code blue, asystolic arrest, circulatory arrest,
      no cardiac output, no pulse with compressions, heart arrested, arrested and resuscitated,
      after cpr, required|needed resuscitation, successful resuscitation, out of hospital arrest,
      in hospital arrest, lost pulse, compressions no pulse, cardiorespiratory arrest,
      advanced life support, basic life support, resuscitation maneuvers, cardiac massage,
      return circulation, prolonged resuscitation]
  resuscitated with fluids:
    means: [iv_fluid]
    also: [fluid resuscitated, resuscitated saline|crystalloid,
      required|needed resuscitation fluids, resuscitation with fluids|saline|crystalloid]
  respiratory arrest (not of the heart): {}
  no palpable pulse in arm:
    means: [pulse_deficit]
    also: [no palpable pulse leg|foot|wrist, pulseless foot]
  vf arrest:
    means: [cardiac_arrest, ecg_ventricular_tachycardia]
    also: [shockable rhythm, shockable arrest, shocked out of vf]
  nonshockable rhythm:
    means: [cardiac_arrest]
    absent: [ecg_ventricular_tachycardia]
    also: [non shockable rhythm]
  rhythm without pulse:
    means: [pulseless_electrical_activity]
    also: [sinus rhythm without pulse, organized rhythm without pulse,
      electrical activity without pulse, sinus rhythm monitor without pulse]
  shocked by defibrillator:
    means: [defibrillator_shock]
    also: [shocked|shocks|fired device|icd|aicd, appropriate icd therapy|discharge|shock,
      icd|defibrillator discharge|firing]
  sweating: {means: [sweating], also: [cold sweats, perspiring, sweatiness]}
  cannot sweat:
    means: [reduced_sweating]
    also: [low sweating, stopped sweating, sweats little|less]
  leg pain walking:
    means: [claudication]
    also: [leg pain walking|exertion, buttock|thigh claudication, calf cramp walking|exertion,
      calf pain exertion, legs tire|tired|heavy|fatigue|cramp exertion, buttock|thigh pain exertion,
      arm fatigue|tires use]
  jaw claudication: {values: {arm_or_jaw_pain: [jaw]}}
  calf tender and warm: {means: [unilateral_leg_swelling], also: []}
  sore calf: {means: [calf_pain], also: [aching calf]}

  # The rest
  fit: {denies: [seizure]}
  epigastric fullness:
    values: {abdominal_pain: [epigastric]}
    also: [epigastric fullness|heavy|pressure, epigastric tight|squeezing|distress,
      epigastric oppression]
  tired:
    means: [fatigue]
    also: [fatigability, fatiguability, fatigued, exhausted, no energy, lack of energy, worn out,
      tires easily, asthenic, debility, run down, not feeling well, feeling ill, weary, wiped out,
      drained of energy, loss energy, unusual fatigue, washed out, adynamia, prostration, prostrate,
      general deterioration|decline, tiring easily, off legs, easy tiring, loss strength]
  weak bowel sounds: {means: [reduced_bowel_sounds]}
  weak carotids: {means: [weak_pulse]}
  weak cough: {means: [cough]}
  excessive sleep:
    means: [lethargy]
    also: [sleep more|excessively, sleep most day, sleeps 12 hours, sleeps 14 hours,
      sleeps 16 hours, always sleepy, increasing sleepiness]
  proximal weak:
    means: [muscle_weakness]
    also: [muscle weak, weak climbing stairs, myopathy,
      cannot|difficulty rise|rising|stand chair|squat, cannot rise chair without arms,
      difficulty getting up chair, thigh|shoulder|hip|girdle|quadriceps|neck weak,
      difficulty combing hair, cannot|difficulty lift|raise arms, heavy legs|limb,
      legs gave|give way, flaccid weak|paralysis, quadriparesis, neck flexor weak, flaccid limb,
      dropped head, loss strength legs|limb, low strength legs|limb, loss muscle strength,
      proximal weak legs|limb|arms, flaccid weak limb|legs]
  aches and pains:
    means: [muscle_aches]
    also: [generalized pain, body pain, myalgic, achy, achiness, aching muscles|limb, sore muscles,
      muscle spasms|tender, hand|leg spasms, aching thighs|legs, stiff aching thighs|muscles,
      muscle contractures]
  fever and aches: {means: [fever, muscle_aches]}
  knee joint pain:
    means: [joint_pain]
    also: [knee|hip|wrist|hand|finger|elbow joint pain|edema, knee|hip|wrist pain, painful joints,
      morning stiffness, synovitis, shoulder|joint stiffness, stiff joints, knuckle pain|arthritis,
      arthritis knuckles, ankle joint pain, sore joints,
      migrating|migratory|flitting pain knees|ankles|joints, pain knees and ankles, hand stiffness,
      girdle pain|aching|stiffness, shoulder and hip girdle pain|aching|stiffness, elbow pain,
      pain moving|migrating knee|wrist|ankle joints, hand|finger|wrist|knee|ankle|elbow arthritis,
      hand and wrist arthritis, arthritis knees and ankles, gonalgia, coxalgia,
      painful swollen hand|wrist|knee, hand pain, arthralgia hands|knees|wrists|ankles]
  arthromyalgia: {means: [joint_pain, muscle_aches], also: [myoarthralgia]}
  hot joint edema: {means: [inflamed_joint]}
  fever:
    means: [fever]
    numbers: [temperature]
    also: [febrile, pyrexia, pyrexial, low grade fever, high fever, high grade fever, feverish,
      relapsing|remittent|undulant|hectic|quotidian fever, fever spikes, febricula, febrile episode,
      feverishness, dysthermia, fever returned, return fever]
  afebrile: {absent: [fever, temperature], also: [apyrexial, apyrexic, normothermic]}
  constitutional symptoms:
    denies: [fever, weight_loss, night_sweats]
    also: [constitutional|b|systemic symptoms]
  constitutional syndrome:
    means: [fatigue, poor_intake, weight_loss]
    also: [toxic syndrome, general syndrome]
  infective symptoms:
    denies: [fever, chills]
    also: [infective|infectious symptoms, signs of infection]
  chilly: {means: [chills], also: [shivers, rigor, shaking rigors, teeth chattering, shivery]}
  weight change: {denies: [weight_loss, weight_gain]}
  weight stable:
    absent: [weight_loss, weight_gain]
    also: [stable weight, weight unchanged|steady, no change in weight]
  weight up: {means: [weight_gain], also: [weight raised|rising, regained weight]}
  poor weight gain: {absent: [weight_gain], also: [failure to gain weight]}
  gained (so much): {means: [weight_gain], above: {kg: 0, lb: 0}, covers: [weight_gain]}
  heavier (by so much): {means: [weight_gain], above: {kg: 0, lb: 0}, covers: [weight_gain]}
  lost (so much): {means: [weight_loss], above: {kg: 0, lb: 0}, covers: [weight_loss]}
  lighter (by so much): {means: [weight_loss], above: {kg: 0, lb: 0}, covers: [weight_loss]}
  weight down:
    means: [weight_loss]
    also: [weight falling, clothes loose|looser, weight loss without dieting|trying,
      lost without dieting|trying, getting thinner, weight dropped,
      weight down without dieting|trying, belt loose|looser, dresses|trousers loose|looser]
  weight loss despite appetite:
    means: [weight_loss, increased_appetite]
    also: [weight loss normal|raised|ravenous|hearty appetite, weight loss eating well|more]
  appetite: {covers: [poor_intake, increased_appetite], also: [oral|food|fluid intake]}
  eating and drinking: {covers: [poor_intake]}
  low appetite:
    means: [poor_intake]
    also: [no appetite, low food|fluid intake, low intake, low po intake, appetite loss,
      eating little|less|poorly, anorexic, off food, low eating, inappetence, cannot eat|drink,
      drinking little|less, low feeding, full quickly|early, easily full, skipping meals,
      refusing food|fluids, drank little, barely eating|drinking, hyporexia, food aversion,
      refusing meals, eats and drinks little, barely drinks, early fullness, early fullness meals,
      food refusal, low hydration, low water intake, stopped eating]
  always hungry:
    means: [increased_appetite]
    also: [hunger, hungry, eating more, voracious|hearty|big|huge appetite, eats constantly,
      raised food intake, appetite excellent]
  heat sensitivity:
    means: [heat_intolerance]
    also: [heat intolerant, cannot tolerate heat, feeling hot|warm, keeps windows open,
      keeps windows open winter, prefers cold|cool weather|rooms, dislikes heat, always warm,
      throws off bedclothes|covers, thermophobia, sensitive heat, cannot stand heat, prefers cold,
      hot all the time, sleep window open winter, kicks off covers|bedclothes]
  cold sensitivity:
    means: [cold_intolerance]
    also: [cold intolerant, cannot tolerate cold, wears sweater|coat|layers summer,
      wears extra layers|clothes, sensitive cold, cannot get warm, cannot stand cold,
      always chilly|freezing, constantly cold, extra blankets, wears coat|gloves|sweater indoors,
      wears socks|gloves summer, sleep socks, turns heating|thermostat up]
  difficulty sleep:
    means: [nervousness]
    also: [sleep disturbance, jittery, jitteriness, panic, panicky, mood swings, apprehensive,
      impending doom, sense of impending doom, sleeplessness, dread, edgy, fidgety, cannot sleep,
      cannot sit still, short tempered, tearful, emotional|mood lability, keyed up, apprehension,
      uneasy, sleep badly|poorly, sleepless, emotional instability]
  irritable bowel: {means: [bowel_or_biliary_disease]}
  erectile difficulty:
    means: [sexual_dysfunction]
    also: [erectile failure|problem, low sex drive]
  legs fidget night: {means: [restless_legs], also: [urge to move legs]}
  fear of dying:
    means: [unreality]
    also: [unreal, feels detached, fear losing control, fear another attack]
  slow movement:
    means: [slowing]
    also: [slow movement|movements|thinking|thought, slowed movement|thinking|mentation,
      mental slowing|slowness, slowness, bradykinesia, brain fog, forgetful,
      memory problem|impairment|difficulty, difficulty concentrating, cognitive slowing,
      flat affect, memory decline|lapses, cognitive decline, cannot concentrate,
      slow answers|responses|thinking|talking, sluggish thinking, slow witted, socially withdrawn,
      loss interest, anhedonia, apathetic, foggy, mental fog|dullness, cognitive deterioration,
      depressive symptoms|mood, slow to respond, bradypsychic]
  menstrual irregularity:
    means: [menstrual_change]
    also: [light|scanty periods|menses, irregular menstruation|cycles, stopped period|menses,
      absent periods|menses, no periods|menses|menstruation, infrequent periods|menses,
      periods ceased, scant|lighter periods|menses, irregular menstrual cycles,
      menstrual disturbance|disorder]
  heavy menstruation:
    means: [blood_loss]
    also: [heavy menstrual periods|flow, prolonged periods|menses, hypermenorrhea, menometrorrhagia,
      frequent phlebotomy, venesection, habitual bloodletting, uterine fibroids]
  urination: {covers: [oliguria, polyuria]}
  scanty urine:
    means: [oliguria]
    also: [low urine, low uop, less urine, passing less urine, not passing urine, not passed urine,
      not urinating, falling urine output, minimal urine output, little urine, scant urine,
      hardly any urine, urine scanty|scant, diminished diuresis, oligoanuria, oligoanuric,
      urinating less, urine dwindling, barely voiding|urinating, low urine volume|amount,
      passed no urine, no urine passed, passing small urine, passing small amounts urine,
      falling diuresis, no urine]
  fluid restriction: {also: [fluid balance, sleep study]}
  dark scant urine:
    means: [oliguria, dark_urine]
    also: [dark scanty urine, scanty|scant concentrated urine]
  urine foam:
    means: [frothy_urine]
    also: [urine froth|bubbles, urine beer foam, urine looks like beer foam, foaming urine,
      urine bubbles will not flush]
  foul urine:
    means: [dysuria]
    also: [foul smelling urine, malodorous|offensive urine, dysuria and frequency|urgency,
      urgency and frequency, frequency and urgency, voiding discomfort, stinging urination,
      turbid urine]
  unable to pass urine:
    means: [voiding_difficulty]
    also: [cannot urinate|void, difficulty passing urine, post void dribbling,
      difficulty starting urination]
  lower urinary tract symptoms:
    denies: [dysuria, voiding_difficulty]
    means: [voiding_difficulty]
    also: [voiding symptoms|syndrome, luts]
  preserved diuresis:
    absent: [oliguria]
    also: [voiding normal, voiding frequency unchanged|normal, urine volume normal,
      no change in urine output, urine output unchanged, no reduction in urine output,
      no fall in urine output, no decrease in urine output]
  excessive water intake: {means: [thirst], also: [drinking excessively, potomania]}
  night urination:
    means: [polyuria]
    also: [urinating night, raised urination, raised urine output, excessive urination,
      passing much|more urine, large urine volumes, urinating more|frequently, wake urinate,
      gets up urinate|void, frequency and nocturia]
  fingers blanch in the cold:
    means: [raynaud_phenomenon]
    also: [fingers|fingertips turn white|blue cold, fingers change color cold,
      fingers turn white and blue, color changes fingers cold, fingertips blanch cold,
      fingers turn white|blue, fingers turn white|blue cold weather]
  itchy skin: {means: [itching], also: [itchy palms|eyes, generalized itch]}
  antibiotics ineffective:
    values: {antibiotic_failure: [unimproved]}
    means: [antibiotic]
    also: [no|not relieved antibiotics|amoxicillin|azithromycin,
      poor|little|minimal response antibiotics|amoxicillin|azithromycin,
      unresponsive|refractory antibiotics|amoxicillin|azithromycin,
      antibiotics|amoxicillin|azithromycin without benefit|effect|improvement|relief,
      antibiotics|amoxicillin|azithromycin no|little help|benefit|effect,
      no benefit|effect antibiotics|amoxicillin|azithromycin,
      antibiotics|amoxicillin|azithromycin failed|ineffective,
      antibiotics|amoxicillin|azithromycin not|never helped,
      persists|persistent despite antibiotics|amoxicillin|azithromycin,
      no|not relieved ceftriaxone|levofloxacin|doxycycline,
      poor|little|minimal response ceftriaxone|levofloxacin|doxycycline,
      unresponsive|refractory ceftriaxone|levofloxacin|doxycycline,
      ceftriaxone|levofloxacin|doxycycline without benefit|effect|improvement|relief,
      ceftriaxone|levofloxacin|doxycycline no|little help|benefit|effect,
      no benefit|effect ceftriaxone|levofloxacin|doxycycline,
      ceftriaxone|levofloxacin|doxycycline failed|ineffective,
      ceftriaxone|levofloxacin|doxycycline not|never helped,
      persists|persistent despite ceftriaxone|levofloxacin|doxycycline, treated twice pneumonia,
      nonresolving pneumonia,
      no|not relieved penicillin|ciprofloxacin|cephalosporin|cefuroxime|fosfomycin,
      unresponsive|refractory penicillin|ciprofloxacin|cephalosporin|cefuroxime|fosfomycin,
      no|not relieved clarithromycin|moxifloxacin|meropenem|piperacillin|vancomycin,
      unresponsive|refractory clarithromycin|moxifloxacin|meropenem|piperacillin|vancomycin,
      worse|worsening despite antibiotics|amoxicillin|azithromycin,
      worse|worsening despite ceftriaxone|levofloxacin|doxycycline, worse on antibiotics,
      worse after hours|days antibiotics, no relieved days antibiotics|amoxicillin|azithromycin,
      antibiotics no improvement, "antibiotics, no improvement"]
  partial response to antibiotics:
    means: [antibiotic_failure, antibiotic]
    also: [partial relieved antibiotics|amoxicillin|azithromycin,
      partial relieved ceftriaxone|levofloxacin|doxycycline, slight|mild relieved antibiotics]
  remits on antibiotics:
    values: {antibiotic_failure: [relapse]}
    also: [relapse|recurs|recurred|returns after antibiotics|amoxicillin|ciprofloxacin|levofloxacin|cephalosporin,
      relapse|recurs|recurred|returns stopping|off antibiotics,
      brief|transient|temporary relieved antibiotics,
      antibiotics|levofloxacin helped briefly|temporarily]
    means: [antibiotic]
  fever despite antibiotics:
    means: [fever, antibiotic]
    values: {antibiotic_failure: [unimproved]}
    also: [fever despite amoxicillin|azithromycin|ceftriaxone|levofloxacin|vancomycin,
      fever persists after antibiotics,
      fever despite penicillin|ciprofloxacin|cephalosporin|cefuroxime|fosfomycin,
      fever despite meropenem|piperacillin|moxifloxacin|clarithromycin|doxycycline,
      fever despite days|week antibiotics]
  fever returned after antibiotics:
    means: [fever, antibiotic]
    values: {antibiotic_failure: [relapse]}
    also: [fever relapse|recurs|recurred|returns after antibiotics|amoxicillin|ciprofloxacin|levofloxacin|cephalosporin,
      fever relieved antibiotics|amoxicillin|ciprofloxacin|levofloxacin|cephalosporin returned]
  diuretics ineffective:
    means: [diuretic_failure]
    also: [no|not relieved diuretics|furosemide|diuresis,
      poor|little|minimal response diuretics|furosemide|diuresis,
      unresponsive|refractory diuretics|furosemide|diuresis,
      diuretics|furosemide|diuresis without benefit|effect|improvement|relief,
      diuretics|furosemide|diuresis no|little help|benefit|effect,
      no benefit|effect diuretics|furosemide|diuresis,
      diuretics|furosemide|diuresis failed|ineffective,
      diuretics|furosemide|diuresis not|never helped,
      persists|persistent despite diuretics|furosemide|diuresis,
      no|not relieved lasix|torsemide|bumetanide,
      poor|little|minimal response lasix|torsemide|bumetanide,
      unresponsive|refractory lasix|torsemide|bumetanide,
      lasix|torsemide|bumetanide without benefit|effect|improvement|relief,
      lasix|torsemide|bumetanide no|little help|benefit|effect,
      no benefit|effect lasix|torsemide|bumetanide, lasix|torsemide|bumetanide failed|ineffective,
      lasix|torsemide|bumetanide not|never helped,
      persists|persistent despite lasix|torsemide|bumetanide,
      despite escalating|increasing|higher diuretics, no|not relieved depletive,
      poor response depletive, no|not relieved oral|intravenous diuretics|furosemide]
  inhalers ineffective:
    means: [inhaler_failure]
    also: [no|not relieved inhalers|albuterol|salbutamol,
      poor|little|minimal response inhalers|albuterol|salbutamol,
      unresponsive|refractory inhalers|albuterol|salbutamol,
      inhalers|albuterol|salbutamol without benefit|effect|improvement|relief,
      inhalers|albuterol|salbutamol no|little help|benefit|effect,
      no benefit|effect inhalers|albuterol|salbutamol,
      inhalers|albuterol|salbutamol failed|ineffective,
      inhalers|albuterol|salbutamol not|never helped,
      persists|persistent despite inhalers|albuterol|salbutamol,
      no|not relieved bronchodilators|nebulizers,
      poor|little|minimal response bronchodilators|nebulizers,
      unresponsive|refractory bronchodilators|nebulizers,
      bronchodilators|nebulizers without benefit|effect|improvement|relief,
      bronchodilators|nebulizers no|little help|benefit|effect,
      no benefit|effect bronchodilators|nebulizers, bronchodilators|nebulizers failed|ineffective,
      bronchodilators|nebulizers not|never helped,
      persists|persistent despite bronchodilators|nebulizers,
      no|not relieved inhaled bronchodilators]
  antacids ineffective:
    means: [antacid_failure]
    also: [no|not relieved antacids|omeprazole|pantoprazole,
      poor|little|minimal response antacids|omeprazole|pantoprazole,
      unresponsive|refractory antacids|omeprazole|pantoprazole,
      antacids|omeprazole|pantoprazole without benefit|effect|improvement|relief,
      antacids|omeprazole|pantoprazole no|little help|benefit|effect,
      no benefit|effect antacids|omeprazole|pantoprazole,
      antacids|omeprazole|pantoprazole failed|ineffective,
      antacids|omeprazole|pantoprazole not|never helped,
      persists|persistent despite antacids|omeprazole|pantoprazole,
      no|not relieved ppi|esomeprazole|lansoprazole,
      poor|little|minimal response ppi|esomeprazole|lansoprazole,
      unresponsive|refractory ppi|esomeprazole|lansoprazole,
      ppi|esomeprazole|lansoprazole without benefit|effect|improvement|relief,
      ppi|esomeprazole|lansoprazole no|little help|benefit|effect,
      no benefit|effect ppi|esomeprazole|lansoprazole,
      ppi|esomeprazole|lansoprazole failed|ineffective,
      ppi|esomeprazole|lansoprazole not|never helped,
      persists|persistent despite ppi|esomeprazole|lansoprazole,
      no|not relieved proton pump inhibitor]
  improved with diuretics:
    means: [diuretic_response]
    also: [relieved diuretics|furosemide|diuresis|lasix|torsemide|bumetanide,
      good|prompt|brisk response diuretics|furosemide|diuresis|lasix|torsemide|bumetanide]
  improved with intravenous diuretics:
    means: [diuretic_response, iv_diuretic]
    also: [relieved intravenous furosemide]
  gastrointestinal symptoms:
    denies: [nausea, vomiting, diarrhea, abdominal_pain]
    also: [gastrointestinal|gi symptoms, digestive|abdomen|bowel symptoms,
      gastrointestinal|gi|digestive|abdomen complaints]
  heart symptoms:
    denies: [chest_pain, dyspnea, palpitations, syncope]
    also: [heart|cardiovascular|cardiorespiratory symptoms]
  chest symptoms: {denies: [chest_pain, dyspnea, cough], also: [chest complaints]}
  genitourinary symptoms:
    denies: [dysuria, voiding_difficulty]
    also: [genitourinary|urine|urological complaints, urological symptoms]
  ent symptoms: {denies: [sore_throat, ear_or_sinus_symptom]}
  neurological symptoms:
    denies: [focal_deficit, confusion, seizure]
    also: [neurological|neurologic symptoms, neurological|neurologic complaints]
  joint symptoms: {denies: [joint_pain], also: [rheumatic|articular symptoms]}
  skin or joint symptoms: {denies: [rash, joint_pain], also: [joint or skin symptoms]}
  congestive symptoms: {denies: [dyspnea, orthopnea, nocturnal_dyspnea]}
  ischemic symptoms: {denies: [chest_pain]}
  thyroid symptoms: {denies: [heat_intolerance, cold_intolerance]}
  asymptomatic:
    normal: [symptoms]
    also: [no symptoms, no complaints, symptom free, feels well, feeling well]
  loose bowel:
    means: [diarrhea]
    also: [loose bowel|motions|stool, raised bowel movements, raised stool frequency,
      frequent defecation, liquid|runny stools, rice water stools, frequent bowel|motions,
      more bowel movements|motions, steatorrhea, profuse stools, raised bowel frequency,
      raised frequency bowel movements|defecation, mucous|mucoid diarrhea, diarrheal stools,
      pasty|soft|semiliquid stools, diarrheal syndrome, diarrhea stools, 4|5|6|7|8|10 stools a day,
      diarrhea with mucus, green|greenish|yellow|yellowish diarrhea]
  diarrhea without blood:
    means: [diarrhea]
    absent: [gastrointestinal_bleeding]
    also: [diarrhea without blood or mucus, diarrhea without mucus or blood,
      diarrhea without pathological products]
  alternating diarrhea and constipation:
    means: [diarrhea, constipation]
    also: [alternating constipation and diarrhea, alternating bowel habit]
  no bowel movement:
    means: [constipation]
    also: [no stool, bowels not open, infrequent bowel movements, needs laxatives, no passage stool,
      no passage stool or gas|flatus, no flatus, not passing stool|flatus|gas]
  altered bowel habit:
    means: [other_digestive_symptom]
    also: [change in bowel habit, vague digestive symptoms, mucus in stool, tenesmus,
      heavy digestion, clay|acholic|narrow|bulky stools]
  no change in bowel habit:
    absent: [diarrhea, constipation]
    also: [normal bowel habit|movements|transit, normal stools, no change in stools, bowels regular]
  bloody diarrhea:
    means: [diarrhea, gastrointestinal_bleeding]
    also: [dysentery, diarrhea with blood, diarrhea with blood and mucus,
      diarrhea with mucus and blood]
  hyperemesis:
    means: [vomiting]
    also: [threw up, cannot keep food|fluids down, dry heaves, food|alimentary vomiting,
      emetic episode, dark|green|brown vomit, postprandial vomiting, greenish vomiting]
  dyspeptic symptoms:
    means: [heartburn]
    also: [belching and fullness, heartburn and regurgitation, retrosternal heartburn]
  epigastric pain:
    values: {abdominal_pain: [epigastric]}
    denies: [abdominal_pain]
    also: [epigastric pain|tender|burning, upper abdomen pain|tender, epigastralgia]
  ruq pain:
    values: {abdominal_pain: [right_upper]}
    also: [ruq pain|tender|fullness|heavy, right upper quadrant pain|tender|fullness,
      right hypochondrium|hypochondrial|subcostal pain|tender,
      right upper abdomen pain|tender|fullness, liver pain]
  suprapubic pain:
    values: {abdominal_pain: [other]}
    also: [suprapubic|periumbilical|llq|rlq|umbilical pain|tender,
      left|right lower quadrant pain|tender, left|right iliac fossa pain|tender,
      lower abdomen pain|tender, hypogastric|mesogastric|hypogastrium|mesogastrium pain|tender]
  luq pain:
    values: {abdominal_pain: [left_upper]}
    also: [luq tender, left upper quadrant|abdomen pain|tender,
      left hypochondrium|subcostal pain|tender, spleen pain]
  abdomen girth raised:
    means: [abdominal_distension]
    also: [abdomen girth raised|rising, abdomen enlarged, bloated, enlarging abdomen,
      abdomen bloated, waist raised, increasing|raised girth, tight waistband|belt|trousers|clothes,
      abdomen growing|bigger|bulk, growing belly, tense abdomen, expanding waistline,
      waistline raised|rising, belt|waistband|trousers tighter,
      abdomen perimeter|circumference raised|rising, abdomen size raised|rising]
  constipation with distension: {means: [constipation, abdominal_distension]}
  enlarging abdominal mass: {means: [palpable_mass]}
  blood in stool:
    means: [gastrointestinal_bleeding]
    also: [blood in stool|vomit, blood per rectum, bright red blood per rectum, brbpr,
      coffee ground emesis|vomiting, melenic stool, fobt, guaiac, stool occult blood,
      heme positive stool, stool guaiac, maroon stool, pr bleeding, dark tarry stool,
      bloody vomit|vomiting|emesis, stools black|darker, sticky black stool,
      passed blood|clots rectum, vomited coffee grounds, fecal immunochemical positive,
      bright red blood stool, black stool rectal examination, vomited bowl|cup|basin blood,
      intestinal|digestive|anal|rectal bleeding, blood|melena rectal examination,
      bright red blood rectal examination, rectorrhagia, proctorrhagia,
      fresh|red blood stool|rectum, blood nasogastric tube|aspirate,
      coffee grounds nasogastric tube|aspirate, hematic vomiting,
      coffee ground gastric aspirate|contents, black foul stool,
      blood streaked|stained|tinged stool, black vomit, fresh hematemesis,
      bright|fresh red rectal bleeding, red rectal bleeding,
      hematochezia|hematemesis|rectorrhagia with clots, rectal bleeding with clots, bleeding rectum,
      rectal bleeding with stools, blackish stool]
  solids stick in throat:
    means: [dysphagia]
    also: [food|solids stick|stuck throat|chest, food|solids stick, chokes drinks|liquids|fluids,
      dysphagia solids and liquids, dysphagia liquids, difficulty swallowing liquids|solids]
  urine darkens:
    means: [dark_urine]
    also: [urine darker|darkened, port wine urine, reddish urine]
  gum bleeding: {means: [mucosal_bleeding], also: [gums|nose bleed]}
  occipital headache:
    means: [headache]
    also: [temporal|frontal|bitemporal|retroorbital|bifrontal headache, retro orbital headache,
      pulsatile|pulsating|oppressive headache, headache pulsatile, occipital|frontal pain]
  pulsing in ears: {means: [pulsatile_tinnitus], also: [heartbeat ears]}
  taste altered:
    means: [altered_taste]
    also: [food tastes bad|metallic|strange|odd|different, taste change|abnormal]
  jerking limbs:
    means: [muscle_twitching]
    also: [jerks, twitching, jerky limb movements, myoclonus, abnormal|involuntary movements,
      jerking|clonic movements]
  bowed shin:
    means: [bone_pain]
    also: [bowed shin|tibia|femur, bowed warm shin|tibia, hat no longer fits, enlarging head]
  groin pain:
    means: [other_pain]
    also: [groin|inguinal|testicular|scrotal|perineal|perianal|anal|rectal|penile pain,
      eye|ocular|ear|face|foot|toe|heel|shin|buttock|wound|incision pain, surgical wound pain,
      sciatic|radicular pain]
  sudden loss of vision in one eye:
    means: [visual_loss]
    also: [vision|visual|sight loss eye, sudden loss sight, blind|blindness one|left|right eye,
      transient blindness eye, monocular vision|visual loss, loss visual field eye,
      sudden loss visual acuity]
  progressive loss of vision in one eye:
    means: [blurred_vision]
    also: [worsening|gradual vision|visual loss eye]
  bleeding (any):
    means: [external_bleeding]
    denies: [external_bleeding, gastrointestinal_bleeding]
  continuing uterine bleeding:
    means: [external_bleeding]
    also: [ongoing|active|profuse|massive|persistent uterine bleeding, uterine bleeding,
      vaginal|genital hemorrhage|bleeding, vaginal spotting, vaginal bleeding with clots,
      heavy vaginal bleeding with clots, bleeding with clots, bloody drain output,
      vaginal blood loss, heavy lochia, bleeding catheter|puncture|access site, oozing puncture]
  hematuria with clots:
    means: [hematuria, external_bleeding]
    also: [gross|macroscopic|frank hematuria with clots]
  bleeding time: {}
  vision blurring:
    means: [blurred_vision]
    also: [vision blurring|loss|disturbance|problem, blurring, hazy|low vision,
      visual loss|blurring, glare objects|lights, floaters eye, fuzzy|foggy|misty|cloudy vision,
      cannot focus, frosted|shimmering vision, frosted glass, low visual acuity,
      seeing flashes|spots, flashes light, low vision eye]
  yellow tinge vision:
    means: [colored_vision]
    also: [yellow|green|yellowish|greenish tinge|tint|hue vision,
      yellow|green|yellowish|colored halos, seeing halos|yellow, visual halos, yellowish vision,
      yellow green visual halos, altered color vision, color vision disturbance,
      yellow visual disturbance, objects look yellow, halos lights,
      everything|things|objects|lights|world yellow|green|yellowish|greenish,
      everything|things|objects|lights|world look yellow|green|yellowish|greenish,
      difficulty telling colors apart, difficulty distinguishing colors,
      altered|disturbed|low color perception, dyschromatopsia, rings around lights,
      colored|yellow|green rings lights, yellow|green spots vision, greenish vision,
      colors look faded|different|washed, chloropsia, yellow|yellowish|green discoloration vision,
      lamps|lights yellow|green rings, greenish|yellowish haze vision,
      difficulty telling green blue, sees yellow spots]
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
      responds only to pain, uremic encephalopathy, not himself|herself, behaving oddly|strangely,
      personality change, poorly responsive, minimally responsive, unresponsiveness,
      difficulty wake, rousable voice|pain, responds voice, talking nonsense, inattentive,
      clouded consciousness|sensorium, behavior|behavioral change, abnormal|altered behavior,
      sudden memory loss, repetitive questions, paranoid delusions, delusions,
      repeating same questions, picking air|bedclothes, confusional state,
      fluctuating consciousness, incoherent speech, disconnected surroundings,
      temporospatial disorientation, deterioration consciousness, decline consciousness,
      falling consciousness, acute psychosis, confused speech,
      strange|bizarre|odd|inappropriate behavior, fluctuating level consciousness,
      responds only to painful stimuli, low response stimuli, sudden|transient|anterograde amnesia,
      low alertness]
  unresponsive to stimuli:
    values: {confusion: [unconscious]}
    also: [unresponsive to painful|verbal stimuli]
  alert:
    absent: [confusion]
    also: [oriented, orientated, conscious, awake, lucid, aox3, aaox3, aox4, aaox4, a&o, a&ox3,
      a&ox4, fully alert|conscious|oriented, mentating well, mentally normal,
      obeys|follows commands]
  pins and needles:
    means: [numbness]
    also: [sensory loss, low sensation, stocking glove sensory loss,
      tingling fingers|hands|foot|lips, numb fingers|hands|foot|toes|leg|lips, numb|tingling mouth,
      circumoral|perioral numb|paresthesia, dysesthesia, acroparesthesia,
      low vibration|position sense, loss proprioception, numb|tingling toes|limb,
      burning soles|toes, burning pain|sensation hands|foot, sensory disturbance|alteration,
      burning sensation limbs|legs, hypoesthesia, altered sensation, loss sensation,
      loss sensation foot|legs|hands]
  unsteady on feet:
    means: [unsteady_gait]
    also: [unsteady exertion, loss balance, balance problem, positive romberg, ataxic,
      feeling|sensation instability, gait unsteadiness]
  wrist surgery for numbness:
    means: [carpal_tunnel_syndrome]
    also: [surgery both wrists numb, carpal tunnel surgery|operation]
    within: 50 years
  migraine: {means: [migraine], within: 50 years}
  tonic-clonic seizure:
    means: [seizure]
    also: [tonic clonic activity|movements|convulsion, seizure like activity|episode,
      convulsive episode|movements, status epilepticus, grand mal,
      convulsive|epileptic seizure|crisis, postictal, postictal state|confusion|period]
  no loss of sphincter control:
    absent: [incontinence]
    also: [no sphincter incontinence|relaxation]
  sphincter incontinence:
    means: [incontinence]
    also: [sphincter relaxation, loss sphincter control, urge|stress incontinence]
  husky voice:
    means: [hoarseness]
    also: [husky|croaky|gruff|deepened|deepening voice, dysphonia,
      voice deeper|rough|raspy|gravelly|coarse|low, lost voice, gruff voiced]
  catarrh:
    means: [sore_throat]
    also: [catarrhal symptoms, nasal discharge|obstruction, upper airway symptoms, nasal symptoms]
  sinus pain: {means: [ear_or_sinus_symptom], also: [sinus pressure|congestion]}
  no rest pain:
    also: [no pain rest, no chest pain rest, no rest angina, never at rest,
      never at rest or lying down]
    values: {chest_pain: [exertion]}
    refers_to: [chest_pain]
  pain free now: {also: [pain free], values: {chest_pain: [episodic]}, refers_to: [chest_pain]}
  dyspnea upright:
    also: [dyspnea|hypoxemia|desaturation upright|standing,
      dyspnea|hypoxemia|desaturation sitting up, dyspnea relieved lying,
      dyspnea upright relieved lying, spo2|saturation falling upright|sitting|standing,
      spo2|saturation falling sitting up, dyspnea sitting up relieved lying, dyspnea better lying,
      breathes better lying]
    means: [platypnea]
  pain migrating:
    also: [pain migrated, pain migrated|migrating|moved abdomen|back,
      pain travels|travelled back|abdomen|down]
    values: {chest_pain: [migrating], back_pain: [migrating]}
    refers_to: [chest_pain, back_pain]
  sudden collapse: {also: [sudden collapsed], values: {syncope: [no_warning]}}
