# Phrases for vital signs and the examination.
format: 1
phrases:
  # Vital signs
  blood pressure:
    numbers: [systolic_pressure, diastolic_pressure]
    covers: [systolic_pressure]
    differences:
      - {words: [standing, lying, sitting, upright], by: 20, means: orthostatic_hypotension}
      - {words: [inspiration, expiration], by: 11, means: pulsus_paradoxus}
      - {words: [arm, left, right], by: 20, means: pulse_deficit}
    also: [BP, pressure, artery pressure, systemic pressure]
  hypotension:
    values: {systolic_pressure: [low]}
    numbers: [systolic_pressure, diastolic_pressure]
    also: [hypotensive, soft blood pressure]
  blood pressure unrecordable:
    values: {systolic_pressure: [low]}
    also: [blood pressure unmeasurable|unobtainable|undetectable,
      blood pressure not recordable|measurable|obtainable|palpable|detectable,
      no measurable|recordable blood pressure,
      shock, shocked, falling blood pressure,
      blood pressure falling, "hemodynamically|hemodynamic unstable|instability|compromise", circulatory failure]
  high blood pressure (measured):
    means: [hypertension]
    numbers: [systolic_pressure, diastolic_pressure]
    also: [hypertensive]
  normotensive:
    absent: [systolic_pressure]
    also: [blood pressure stable, hemodynamically|hemodynamics stable]
  heart rate:
    numbers: [heart_rate]
    covers: [heart_rate]
    differences:
      - {words: [standing, lying, upright], by: 30, means: orthostatic_hypotension, keeps: lower}
    also: [pulse, pulse rate, apex rate, radial pulse, heartbeat, ventricle rate|response, rate, p,
      hr]
  tachycardia:
    values: {heart_rate: [raised]}
    numbers: [heart_rate]
    also: [tachycardic, tachy, rapid|fast pulse, rapid|fast heart rate]
  bradycardia:
    values: {heart_rate: [low]}
    numbers: [heart_rate]
    also: [bradycardic, brady, slow pulse, slow heart rate, slow heartbeat]
  regular:
    absent: [irregular_pulse]
    numbers: [heart_rate]
    also: [hr regular, regular rhythm, regular pulse, pulse regular rhythm, regular heart rhythm,
      regular heart sounds, reg, regularly regular, normal rhythm, regular heart rate]
  regular rate and rhythm:
    absent: [irregular_pulse, heart_rate]
    also: [rrr, normal rate and rhythm]
  irreg:
    means: [irregular_pulse]
    numbers: [heart_rate]
    also: [irreg irreg, irregular heart sounds, irregularly irregular heart sounds|rate|rhythm,
      irregular irregular, irregular rate]
  respiratory rate:
    numbers: [respiratory_rate]
    covers: [respiratory_rate, respiratory_distress]
    also: [resp, resps, respiration rate, r, breathing]
  tachypnea:
    values: {respiratory_rate: [raised]}
    numbers: [respiratory_rate]
    also: [tachypneic, rapid|fast breathing|respiration, rapid shallow breathing, hyperventilating,
      polypnea, hyperpnea]
  bradypnea:
    values: {respiratory_rate: [low]}
    numbers: [respiratory_rate]
    also: [slow breathing|respiration, hypoventilation, slow shallow breathing,
      respiratory depression]
  temperature: {numbers: [temperature], also: [tmax, core|rectal|oral|axilla|tympanic temperature]}
  hypothermia: {values: {temperature: [low]}, numbers: [temperature], also: [hypothermic]}
  hyperthermia: {values: {temperature: [raised]}, numbers: [temperature], also: [hyperpyrexia]}
  oxygen saturation:
    numbers: [oxygen_saturation]
    beside: [oxygen_flow]
    differences: [{words: [exertion], by: 4, means: exertional_desaturation}]
    also: [oxygen sat|sats, saturating, satting, sp02, so2, pulse ox, oximetry, oxygen level,
      oxygenation, sat oxygen]
  hypoxemia:
    values: {oxygen_saturation: [low]}
    numbers: [oxygen_saturation]
    also: [hypoxia, hypoxic, hypoxemic, desaturation, desaturating, desaturated,
      hypoxemic|hypoxic respiratory failure, type 1 respiratory failure, low oxygen]
  hypoxemia refractory:
    means: [refractory_hypoxemia]
    also: [hypoxemia|hypoxia refractory, hypoxemia|hypoxia|hypoxic despite oxygen,
      hypoxemia|hypoxia unresponsive to oxygen]
  desaturates on walking:
    means: [exertional_desaturation]
    also: [desaturation|desaturated|desaturating walking|exertion|ambulation,
      saturation|spo2|sats falling walking|exertion]
  gcs:
    means: [confusion]
    below: {points: 15}
    covers: [confusion]
    also: [glasgow coma scale|score]
  urine output:
    means: [oliguria]
    below: {mL/h: 30, mL/day: 500, mL: 500, mL/kg/h: 0.5}
    covers: [oliguria]
    also: [uop]
  general appearance: {covers: [ill_appearance, respiratory_distress], also: [gen]}
  head and neck: {covers: [goiter, lymphadenopathy, jaundice], also: [heent, ent]}
  neck: {covers: [goiter, lymphadenopathy, raised_jugular_pressure]}
  ext: {covers: [edema, cool_extremities, cyanosis, clubbing], also: [extrem]}
  fio2:
    numbers: [inspired_oxygen]
    bare: {"%": [21, 100], fraction: [0.21, 1]}
    also: [inspired oxygen]
  orthostatics:
    means: [orthostatic_hypotension]
    also: [orthostatic|postural vital signs, orthostatic|postural blood pressure falling,
      blood pressure falling standing, orthostatic falling|changes|vitals]
  vital signs (all):
    covers: [systolic_pressure, heart_rate, respiratory_rate, temperature]
    also: [vitals, observations, obs, vs]
  vital signs stable:
    absent: [systolic_pressure, heart_rate, respiratory_rate, temperature]
    also: [vitals|obs|observations stable, vss, avss]
  weight: {numbers: [weight], bare: {kg: [25, 350], lb: [90, 700]}, also: [weighs]}
  capillary refill:
    numbers: [capillary_refill]
    also: [capillary refill time, capillary return, cap refill]
  prolonged capillary refill:
    values: {capillary_refill: [raised]}
    numbers: [capillary_refill]
    also: [prolonged|delayed|slow|sluggish capillary refill,
      prolonged|delayed|slow|sluggish capillary refill time, prolonged|delayed cap refill,
      prolonged|delayed crt]
  brisk capillary refill: {absent: [capillary_refill], also: [brisk cap refill]}

  # General
  looks well:
    absent: [ill_appearance, respiratory_distress]
    also: [well appearing, comfortable, appears well, no distress, no acute distress,
      not in distress, not distressed, no apparent distress]
  looks unwell:
    means: [ill_appearance]
    also: [looks|appears|appearing ill|sick|toxic|septic, ill looking, ill, toxic, moribund,
      critically ill, distress, in extremis, chronically ill]
  work of breathing: {covers: [respiratory_distress], also: [respiratory exertion, wob]}
  accessory muscle:
    means: [respiratory_distress]
    also: [labored respiration, raised wob, raised respiratory exertion, struggling breathe,
      speaking short sentences|phrases, speaking single words, cannot speak|complete sentences,
      cannot speak|complete full sentences, resp distress,
      interspace|subcostal|suprasternal recession|retraction|indrawing, tracheal tug,
      paradoxical breathing]
  speaking full sentences:
    absent: [respiratory_distress]
    also: [unlabored, unlabored breathing|respiration, breathing comfortably, nonlabored,
      nonlabored breathing]
  pale face:
    means: [pallor]
    also: [pale face|lips|nail|palms|tongue|complexion, pale nail beds, skin|mucosa pallor, pasty,
      anemic appearance|looking]
  blue lips:
    means: [cyanosis]
    also: [blue|bluish|dusky|purple lips|skin|fingers|tongue|discoloration|nails,
      lips|tongue|fingers|nail cyanosis|cyanotic, circumoral cyanosis]
  anicteric: {absent: [jaundice], also: [anicteric sclera, nonicteric]}
  fingers clubbing: {means: [clubbing], also: [fingers|toes|nails clubbing|clubbed, clubbed]}
  cold to touch:
    means: [cool_extremities]
    also: [cold, cold and sweaty, cold clammy skin|limb, cold peripherally, cold hand|foot|leg,
      shut down, peripherally shut down, hypoperfusion, poorly perfused, low peripheral perfusion,
      mottled limb|knees|leg, clammy limb|hands, livedo reticularis, vasoconstricted]
  warm to touch:
    means: [warm_extremities]
    also: [warm, warm moist hands|palms, warm sweaty skin|hands|palms, warm dry skin, hot skin,
      warm flushed skin|limb, warm peripherally, warm foot|leg]
  well perfused: {absent: [cool_extremities], also: [normal perfusion, wwp]}
  limb: {covers: [edema, cool_extremities, cyanosis, clubbing], also: [peripheral perfusion]}
  moist mucosa:
    absent: [dry_mucous_membranes]
    also: [mmm, well hydrated, hydrated, normal skin turgor, normal hydration, moist tongue]
  euvolemic:
    absent: [dry_mucous_membranes, edema, raised_jugular_pressure, flat_neck_veins]
    also: [euvolemia, normovolemic, normal volume status]
  dehydration:
    means: [dry_mucous_membranes]
    also: [signs dehydration, dry lips, low turgor, tenting, clinically dry, looks dry,
      parched mucosa|tongue]
  signs of congestion:
    denies: [crackles, edema, raised_jugular_pressure]
    also: [signs heart failure, signs fluid|volume overload, signs decompensation,
      signs congestive heart failure]
  signs of right heart failure:
    denies: [edema, raised_jugular_pressure, hepatomegaly]
    also: [signs right ventricle failure]
  lymph node: {covers: [lymphadenopathy], denies: [lymphadenopathy], also: [nodes]}
  enlarged nodes:
    means: [lymphadenopathy]
    also: [palpable nodes, palpable lymph node,
      axilla|inguinal|supraclavicular|generalized lymphadenopathy, cervical nodes|adenopathy]
  skin: {covers: [rash, petechiae, jaundice, dry_skin]}
  malnourished appearance:
    means: [cachexia]
    also: [very thin, frail thin, muscle loss, sarcopenia]
  splinters: {means: [splinter_hemorrhages], also: [splinter]}
  janeway:
    means: [janeway_lesions]
    also: [palms|soles macules, painless|nontender palms|soles|palmar|plantar lesions|macules|spots,
      painless red macules|spots|lesions, palmar|plantar macules]
  signs of endocarditis:
    means: [janeway_lesions]
    denies: [janeway_lesions, osler_nodes, splinter_hemorrhages, roth_spots]
    also: [stigmata endocarditis, peripheral stigmata, stigmata infective endocarditis,
      embolus phenomena]
  osler:
    means: [osler_nodes]
    also: [tender|pain nodule fingers|fingertips|toes, tender|pain finger pad nodule,
      tender|pain finger|toe lesions]
  track:
    means: [needle_marks]
    also: [needle track, injection site marks, antecubital track|needle marks|scars]
  wound healthy:
    absent: [infected_site]
    also: [wound clean|dry|healing|normal, incision clean|healing|normal, clean wound|incision,
      wound healing well, surgical site clean|normal]
  wound red:
    means: [infected_site]
    also: [wound|incision red|pus|discharge|purulent|drainage, catheter|line site red|pus|erythema,
      skin abscess, infected line|catheter]
  spiders: {means: [spider_nevi], also: [spider naevus|nevus|angioma]}
  signs of liver disease:
    means: [spider_nevi]
    denies: [spider_nevi, palmar_erythema, caput_medusae, gynecomastia]
    also: [signs chronic liver disease]
  thyroid: {covers: [goiter]}
  palpable thyroid:
    means: [goiter]
    also: [diffusely enlarged thyroid, tender goiter, thyroid edema|mass, goiter bruit,
      goiter with bruit, bruit over thyroid|goiter, nodule goiter]
  thyroid eye disease:
    means: [exophthalmos]
    also: [thyroid eye disease|signs, eye protrusion, protruding eyes, staring gaze,
      eyelid retraction|lag, orbitopathy]
  shaking hands:
    means: [tremor]
    also: [shaking|trembling hands, trembling, outstretched hands tremor, postural|resting tremor]
  reflexes:
    covers: [brisk_reflexes, slow_reflexes]
    also: [deep tendon reflexes, dtr, tendon reflexes]
  brisk tendon reflexes:
    means: [brisk_reflexes]
    also: [brisk|raised|hyperactive|exaggerated tendon reflexes,
      brisk|raised|hyperactive deep tendon reflexes, raised|exaggerated reflexes, hyperreflexic,
      brisk dtr]
  slow tendon reflexes:
    means: [slow_reflexes]
    also: [slow|delayed|sluggish|low tendon reflexes, slow reflexes|dtr,
      delayed|slow|prolonged relaxation reflexes,
      delayed|slow relaxation ankle|tendon reflexes|jerks,
      delayed|slow relaxation deep tendon reflexes, delayed|slow relaxation phase reflexes,
      slow relaxing ankle jerks|reflexes, delayed|slow ankle reflexes|jerks,
      delayed|slow relaxation, delayed dtr, delayed achilles reflex]
  flaky skin: {means: [dry_skin], also: [flaky|thick|leathery|cracked skin]}
  hair thin:
    means: [hair_loss]
    also: [hair thin|thinning|falling, loss eyebrows, lateral|outer eyebrow loss|thinning,
      thin eyebrows, loss outer|lateral 3rd eyebrows, madarosis]
  puffy eyelids:
    means: [facial_swelling]
    also: [puffy eyelids|periorbital, edema eyes|eyelids, edema around eyes, moon face]
  nonpitting edema face:
    means: [myxedema]
    also: [nonpitting edema face|limb|hands|leg|foot|ankle|shin,
      nonpitting pretibial|peripheral|generalized|periorbital edema, myxedematous]
  neurological examination:
    covers: [focal_deficit, confusion]
    also: [neurologic|neuro examination, neuro, neurology, cns, neurologically, cranial nerves,
      power, strength]
  nonfocal:
    absent: [focal_deficit]
    also: [nonfocal neurological|neuro|neurologic examination, moves all limb, moving all limb]
  focal neurology:
    means: [focal_deficit]
    also: [focal neurological|neurologic signs|findings|deficit, neurologic|neuro deficit,
      lateralizing signs, deficit, face weak|palsy|asymmetry, dysphasia,
      speech difficulty|disturbance, expressive aphasia, leg paralysis, paralysis, hemianopia,
      left|right arm|leg weak, monoparesis]
  foul smelling urine: {means: [dysuria], also: [malodorous|offensive urine]}
  eye prominent: {means: [exophthalmos], also: [prominent eyes]}
  pretibial plaques: {means: [exophthalmos], also: [pretibial plaques|dermopathy]}
  cold forearms: {means: [cool_extremities], also: [cold forearms|arms|fingers|toes|knees]}
  absent ankle reflexes:
    means: [numbness]
    also: [absent ankle|tendon reflexes|jerks, absent reflexes]
  beck triad:
    means: [raised_jugular_pressure, muffled_heart_sounds]
    values: {systolic_pressure: [low]}
  breath sounds equal: {absent: [reduced_breath_sounds]}
  syncope getting out of bed: {values: {syncope: [standing]}, also: [fainted getting out of bed]}
  rash leg: {means: [rash], also: [rash leg|limb|trunk|arm]}
  petechiae leg:
    means: [petechiae]
    also: [petechiae leg|limb, purpura leg|limb, purpuric|petechial rash leg|limb, purpuric rash]
  groin thrill:
    means: [fistula_thrill]
    also: [groin|thigh|arm|forearm|abdomen|scar|fistula|wound thrill, bruit and thrill,
      thrill and bruit, groin|thigh|arm|forearm|scar|fistula bruit, continuous thrill]
  femoral pulses weak and delayed:
    means: [radiofemoral_delay]
    also: [femoral pulses delayed and weak, low femoral pulses, blood pressure lower|low leg,
      blood pressure higher arm than leg]
  liver not felt: {absent: [hepatomegaly], also: [liver not palpable|enlarged]}
  blood pressure differential between arms:
    means: [pulse_deficit]
    also: [blood pressure differential|difference between arms]
  equal pulses all limb: {absent: [pulse_deficit], also: [equal pulses limb|arms]}
  neck supple: {absent: [neck_stiffness]}
  pupils: {covers: [abnormal_pupils], also: [pupil]}
  perrl:
    absent: [abnormal_pupils]
    also: [perrla, pupils equal, pupils reactive, pupils equal and reactive,
      pupils equal and reactive to light]
  bowel sounds: {covers: [reduced_bowel_sounds]}
  bowel sounds present:
    absent: [reduced_bowel_sounds]
    also: [bowel sounds present|active|positive|heard, normoactive bowel sounds]
  chest fullness: {means: [chest_pain]}
  scratchy triphasic sound:
    means: [pericardial_rub]
    also: [scratchy|scratching triphasic|biphasic sound]
  gi bleeding: {means: [gastrointestinal_bleeding], also: [gastrointestinal bleeding, gi bleed]}
  diastolic thrill: {means: [precordial_thrill], also: [apex thrill]}
  flushed cheeks: {means: [malar_flush], also: [flushed|rosy|pink|purple cheeks, malar flushing]}
  plethoric face:
    means: [flushing]
    also: [plethoric, facial plethora, ruddy, ruddy complexion|face]
  sore tongue: {means: [spoon_nails], also: [sore|painful|red tongue, tongue atrophy]}
  quiet precordium: {absent: [parasternal_heave, hyperdynamic_precordium]}
  bruising around eyes:
    means: [periorbital_purpura]
    also: [bruising|purpura|ecchymosis around eyes, eyelid|eye bruising|purpura]
  apex in anterior axillary line:
    means: [displaced_apex]
    also: [apex midaxillary line, apex 6th|7th space]
  barely passing urine: {means: [oliguria], also: [barely|hardly passing urine]}
  palpable bladder: {means: [urinary_obstruction]}
  one leg larger:
    means: [unilateral_leg_swelling]
    also: [left|right leg larger than left|right, left|right leg larger|bigger]
  jaw aching: {means: [arm_or_jaw_pain], also: [jaw|arm|shoulder|neck aching]}

  # Neck veins and pulses
  neck vein: {covers: [raised_jugular_pressure, flat_neck_veins], also: [jugular]}
  jvp:
    numbers: [jugular_venous_pressure]
    covers: [raised_jugular_pressure, flat_neck_veins]
    denies: [raised_jugular_pressure]
  jvp raised:
    means: [raised_jugular_pressure]
    numbers: [jugular_venous_pressure]
    also: [jvp +, jvd, jvp distended, jugular vein distended, raised neck vein, raised jugular vein,
      prominent|full|bulging|enlarged neck vein, jvp up, raised vein pressure]
  jvp above the sternal angle:
    means: [raised_jugular_pressure]
    above: {cm: 4}
    also: [jvp above sternum angle|notch, jvp above angle of Louis, jvd above sternal angle]
  jvp raised above the sternal angle:
    means: [raised_jugular_pressure]
    also: [raised jvp above sternum angle|notch]
  jvp to the jaw:
    means: [raised_jugular_pressure]
    also: [jvp earlobe|ear|ears|mandible|jaw, jvp angle jaw|mandible, jvd jaw|mandible|earlobe,
      jvd angle jaw|mandible]
  jvp rises on inspiration:
    means: [kussmaul_sign]
    numbers: [jugular_venous_pressure]
    also: [jvp|jvd rising|raised inspiration, neck vein rising|distended|fill inspiration,
      jvp fails falling inspiration, kussmaul]
  jugular a wave: {means: [large_a_waves], also: [prominent|large|giant jugular a wave, jvp a wave]}
  jvp v waves:
    means: [large_v_waves]
    also: [jugular v|cv waves, prominent|large|giant jugular v waves]
  cannon: {means: [cannon_waves], also: [cannon waves jvp|neck, jugular cannon waves]}
  y descent:
    means: [steep_y_descent]
    also: [jvp with rapid|prominent|steep y descent, deep|brisk y descent,
      rapid|prominent|steep x y descent]
  pulsus paradoxus:
    means: [pulsus_paradoxus]
    above: {mmHg: 10}
    also: [paradox, paradoxus, paradoxical pulse, pulsus, blood pressure falling inspiration,
      systolic pressure falling inspiration, sbp falling inspiration,
      systolic blood pressure falling inspiration]
  peripheral pulses: {covers: [weak_pulse, pulse_deficit], also: [distal|femoral|foot pulses]}
  equal pulses:
    absent: [pulse_deficit]
    also: [symmetric|symmetrical pulses, pulses present, palpable pulses,
      palpable peripheral|distal pulses, equal|symmetric peripheral|radial|distal pulses,
      equal blood pressure arms, same blood pressure arms, pulses 2+]
  low peripheral pulses:
    means: [weak_pulse]
    also: [low|faint|thready|feeble peripheral|distal|radial pulses, small pulse,
      barely palpable pulse, impalpable pulses, absent peripheral|distal pulses, absent pulses,
      weak radial|distal pulses, low pulse volume, rapid weak|thready pulse]
  carotid pulse:
    covers: [slow_carotid_upstroke, bounding_pulse, bisferiens_pulse]
    also: [carotid pulse|upstroke, carotids]
  slow carotid upstroke:
    means: [slow_carotid_upstroke]
    also: [slow|delayed|weak|low|sluggish carotid upstroke, slow rising carotid pulse,
      slow rising carotid|upstroke, slow|delayed upstroke, delayed carotids, slow carotid pulse,
      low delayed carotid pulse, small slow rising pulse, plateau pulse, parvus tardus pulse,
      late peaking carotid pulse, low volume slow rising pulse, slow rising]
  bounding:
    means: [bounding_pulse]
    also: [bounding|collapsing carotid|peripheral|radial|femoral pulses, waterhammer pulse,
      water hammer, bounding carotids, corrigan sign, dancing carotids, brisk pulse,
      prominent carotid pulsation, large volume collapsing pulse, hyperkinesis pulse]
  head nodding:
    means: [aortic_runoff_signs]
    also: [nail capillary pulsation, pulsating nail beds|uvula, pistol shot femoral pulses|sounds,
      de musset, quincke, duroziez, duroziez murmur]
  bifid carotid:
    means: [bisferiens_pulse]
    also: [bifid|jerky|biphasic|bisferiens|double carotid,
      jerky|biphasic|bisferiens|double carotid pulse|upstroke, bisferiens,
      double peaked carotid pulse, spike dome carotid pulse]
  blood pressure differs between arms:
    means: [pulse_deficit]
    also: [blood pressure difference|discrepancy|asymmetry|unequal|differential,
      blood pressure difference|discrepancy|unequal|different arms,
      unequal|asymmetric|asymmetrical radial|femoral|arm|peripheral|carotid pulses,
      pulse asymmetry|difference|differential|discrepancy,
      absent|weak|low left|right radial|femoral|brachial|carotid|arm|leg pulse, interarm difference,
      inter arm difference, blood pressure lower|higher left|right arm,
      pressure difference between arms, arm pressure difference]

  # Heart
  heart examination:
    covers: [murmur, systolic_murmur, diastolic_murmur, third_heart_sound, fourth_heart_sound,
      pericardial_rub, muffled_heart_sounds, loud_pulmonic_sound, displaced_apex, parasternal_heave]
    also: [heart, cardiovascular examination|system, cvs, cv, heart auscultation, cardiovascular,
      precordium]
  heart sounds:
    covers: [muffled_heart_sounds, loud_first_sound, loud_pulmonic_sound, fixed_split_second_sound,
      third_heart_sound, fourth_heart_sound]
    also: [s1 s2, s1 and s2, s1s2, s1 / s2, s1 + s2]
  heart sounds dual:
    absent: [muffled_heart_sounds, loud_first_sound, loud_pulmonic_sound, fixed_split_second_sound,
      third_heart_sound, fourth_heart_sound]
    also: [dual heart sounds, hs i + ii + 0, s1 s2 present|heard, s1s2 heard]
  s1: {covers: [loud_first_sound, soft_first_sound, variable_first_sound]}
  s2:
    covers: [loud_pulmonic_sound, soft_second_sound, fixed_split_second_sound,
      wide_split_second_sound, paradoxical_splitting]
    also: [p2, a2]
  normal split s2:
    absent: [fixed_split_second_sound, wide_split_second_sound, paradoxical_splitting]
    also: [normally split s2]
  added sounds:
    denies: [third_heart_sound, fourth_heart_sound, pericardial_rub, opening_snap]
    also: [added|extra sounds, added|extra heart sounds]
  gallop: {means: [third_heart_sound], denies: [third_heart_sound, fourth_heart_sound]}
  rub: {means: [pericardial_rub], denies: [pericardial_rub, pleural_rub]}
  right ventricle s4: {means: [fourth_heart_sound], also: [right|left ventricle s4, right sided s4]}
  right ventricle s3: {means: [third_heart_sound]}
  summation gallop: {means: [third_heart_sound, fourth_heart_sound]}
  apex beat:
    covers: [displaced_apex, sustained_apex, hyperdynamic_precordium]
    also: [apex beat|impulse, pmi, point of maximal impulse]
  nondisplaced apex:
    absent: [displaced_apex]
    also: [nondisplaced apex|pmi, apex normal, nondisplaced apex beat|impulse, undisplaced apex,
      undisplaced apex beat]
  apex shifted:
    means: [displaced_apex]
    also: [apex beat|impulse shifted, apex beat|impulse 6th interspace, apex 6th interspace,
      apex beat|impulse anterior axillary line, diffuse pmi|apex, pmi shifted]
  heaving apex beat:
    means: [sustained_apex]
    also: [heaving|forceful|double apex beat|impulse, forceful|heaving pmi, left ventricle lift,
      sustained left ventricle impulse]
  hyperdynamic apex beat:
    means: [hyperdynamic_precordium]
    also: [hyperdynamic|thrusting apex beat, hyperdynamic pmi|impulse|circulation]
  tapping apex beat:
    means: [loud_first_sound]
    also: [tapping apex beat|impulse, palpable s1, sharp s1]
  sternum heave:
    means: [parasternal_heave]
    also: [sternum|precordium heave|lift, parasternal impulse]
  muffled s1 s2:
    means: [muffled_heart_sounds]
    also: [muffled|distant s1 s2, muffled|distant sounds, low heart sounds,
      barely audible heart sounds, inaudible heart sounds, apex beat impalpable,
      apex beat not palpable, apex not palpable]
  s1 variable:
    means: [variable_first_sound]
    also: [s1 variable|varying|changing, s1 variable|varying|changing intensity,
      beat to beat variation s1]
  loud p2 s2:
    means: [loud_pulmonic_sound]
    also: [loud lung s2, p2 louder than a2, loud lung sound, prominent s2]
  s2 fixed:
    means: [fixed_split_second_sound]
    also: [s2 wide split no change with respiration|breathing|inspiration,
      s2 split no change with respiration|breathing|inspiration,
      s2 wide split no variation respiration|breathing,
      s2 wide split not varying respiration|breathing, fixed split, wide fixed split,
      wide and fixed split s2, fixed wide s2, s2 split no respiratory variation]
  inaudible s2: {means: [soft_second_sound], also: [inaudible|quiet|faint s2|a2, single soft s2]}
  reversed split:
    means: [paradoxical_splitting]
    also: [reversed|reverse split, reverse split s2, paradoxical s2]
  scratchy rub:
    means: [pericardial_rub]
    also: [scratchy|scratching|grating|leathery rub|sound, precordium rub, pericardium friction,
      scratchy friction rub]
  murmur (said again):
    means: [murmur]
    refers_to: [systolic_murmur, diastolic_murmur]
    denies: [murmur, systolic_murmur, diastolic_murmur, continuous_murmur]
  heart murmur:
    means: [murmur]
    refers_to: [systolic_murmur, diastolic_murmur]
    denies: [murmur, systolic_murmur, diastolic_murmur, continuous_murmur]
  ejection murmur:
    values: {systolic_murmur: [ejection]}
    also: [ejection systolic murmur, midsystolic murmur, crescendo decrescendo murmur,
      crescendo decrescendo systolic murmur, diamond shaped murmur, flow murmur,
      systolic flow murmur, midsystolic ejection murmur, aortic stenosis murmur]
  holosystolic murmur:
    values: {systolic_murmur: [holosystolic]}
    also: [regurgitant murmur, regurgitant systolic murmur]
  late peaking murmur:
    values: {systolic_murmur: [late_peaking]}
    also: [late peaking ejection murmur]
  mitral regurgitation murmur: {values: {systolic_murmur: [holosystolic, apex]}, also: [mr murmur]}
  tricuspid regurgitation murmur:
    values: {systolic_murmur: [holosystolic, left_sternal]}
    also: [tr murmur]
  rumble:
    values: {diastolic_murmur: [rumble]}
    also: [diastolic rumble, middiastolic murmur|rumble, rumbling murmur, presystolic murmur|rumble,
      rumbling diastolic|middiastolic murmur, austin flint murmur, mitral stenosis murmur,
      diastolic flow murmur|rumble]
  decrescendo diastolic murmur:
    values: {diastolic_murmur: [decrescendo]}
    also: [holodiastolic murmur, diastolic blow, aortic regurgitation murmur, ar murmur,
      decrescendo murmur, graham steell murmur]

  # Lungs
  lungs:
    covers: [crackles, wheeze, rhonchi, reduced_breath_sounds, bronchial_breathing]
    also: [chest, lung examination|auscultation, chest examination|auscultation,
      respiratory examination|system, breath sounds, resp examination, respiratory,
      pulm examination]
  lungs clear to auscultation:
    absent: [crackles, wheeze, rhonchi, reduced_breath_sounds, bronchial_breathing]
    also: [ctab, cta b, cta bilateral, ctabl, normal to auscultation, vesicular breath sounds,
      vesicular breathing, nvbs, lungs cta, lungs ctab, no adventitious sounds,
      no added breath sounds]
  lung bases: {covers: [crackles, dullness]}
  percussion: {covers: [dullness, hyperresonance], also: [percussion note]}
  resonant: {absent: [dullness], also: [resonant percussion]}
  trachea: {covers: [tracheal_deviation]}
  trachea central: {absent: [tracheal_deviation], also: [trachea central|midline]}
  trachea displaced: {means: [tracheal_deviation], also: [trachea displaced|pushed|shift]}
  velcro crackles: {values: {crackles: [velcro]}, also: [velcro like crackles, velcro sounds]}
  lung crackles: {means: [crackles], also: [crackles lungs, chest crackles]}
  lung wheeze: {means: [wheeze], also: [lung|chest wheeze]}
  no breath sounds:
    means: [reduced_breath_sounds]
    also: [breath sounds inaudible|absent|quiet|distant|faint, low air movement,
      low vesicular breath sounds, low vesicular murmur, low bs]
  dull percussion:
    means: [dullness]
    also: [dullness base, dull base, dull lung base, dull note, flat percussion, percussion low]
  hyperresonant percussion note:
    means: [hyperresonance]
    also: [tympany, tympanitic, hyperresonant lungs|hemithorax, raised resonance]
  hyperinflated:
    means: [barrel_chest]
    also: [hyperinflated|overinflated|hyperexpanded, chest hyperinflation|hyperexpansion]
  prolonged expiration time: {means: [prolonged_expiration], also: [pursed lip, pursing lips]}
  raised vocal fremitus:
    means: [bronchial_breathing]
    also: [raised vocal|tactile fremitus, raised tactile vocal fremitus, bronchial sounds]
  low vocal fremitus:
    means: [reduced_fremitus]
    also: [low tactile vocal fremitus, low expansion, low chest movement|excursion,
      low chest wall movement, absent tactile fremitus]

  # Legs and abdomen
  pitting edema:
    means: [edema]
    also: [pitting, ankle|leg|foot|shin|pretibial|peripheral|sacral|dependent|tibial pitting edema,
      shin|tibial|thigh|presacral edema, edema leg ankle, puffy ankles|leg|foot, edema peripherally,
      limb edema, fluid retention, lle|rle edema, ble edema, bipedal edema]
  calf: {covers: [edema, calf_pain, unilateral_leg_swelling], also: [leg]}
  calves soft: {absent: [calf_pain, unilateral_leg_swelling], also: [calf soft nontender]}
  signs of deep vein thrombosis:
    means: [unilateral_leg_swelling]
    denies: [unilateral_leg_swelling, calf_pain]
    also: [signs dvt, evidence dvt, clinical dvt]
  calf warm:
    means: [unilateral_leg_swelling]
    also: [calf warm|red|larger|enlarged|bigger, calf circumference difference|raised,
      leg circumference difference, red edema calf|leg, warm edema calf|leg, leg asymmetry]
  homan: {means: [calf_pain], also: [homans, homan sign, calf cramp]}
  edema whole body:
    means: [anasarca]
    also: [edema whole|entire body, body edema, edema all over, genital|penile edema,
      generalized body edema, generalized pitting edema, diffuse edema, abdomen wall edema]
  abdomen:
    covers: [ascites, hepatomegaly, splenomegaly, peritoneal_signs]
    also: [abdomen examination, gi examination]
  abdomen soft:
    absent: [peritoneal_signs]
    also: [soft nontender abdomen, abdomen snt, soft nontender, abdomen nontender]
  nondistended: {absent: [abdominal_distension], also: [abdomen nondistended, abdomen flat]}
  liver: {covers: [hepatomegaly, pulsatile_liver]}
  spleen: {covers: [splenomegaly]}
  organomegaly: {denies: [hepatomegaly, splenomegaly], also: [visceromegaly]}
  hepatosplenomegaly: {means: [hepatomegaly, splenomegaly], also: [hsm]}
  liver below the costal margin:
    means: [hepatomegaly]
    also: [liver border, liver felt, large liver, liver span raised, congestion liver,
      liver below costal border]
  pulsatile hepatomegaly: {means: [hepatomegaly, pulsatile_liver], also: [enlarged pulsatile liver]}
  spleen tip: {means: [splenomegaly], also: [spleen felt, spleen below the costal margin]}
  ascitic: {means: [ascites], also: [abdomen fluid, abdomen ascites, ascitic tap]}
  leg pulseless:
    means: [arterial_embolus]
    also: [leg|foot|arm|limb|hand pulseless, leg|foot|arm|limb cold pulseless|pale,
      leg|foot|arm|limb cold and pulseless|pale, ischemia leg|foot|toe|toes|finger|fingers]
  embolectomy:
    means: [arterial_embolus]
    also: [embolus removed, kidney|femoral artery embolus removed]
  rebound:
    means: [peritoneal_signs]
    also: [rigidity, peritoneal signs, board like abdomen, acute abdomen, abdomen guarding]
  rest of the examination:
    introduces: [examination]
    also: [remainder examination, general examination, physical, clinical examination,
      systemic examination, rest physical examination, remainder physical examination]
  sudden hypotension:
    also:
      - "sudden hypotensive|shock"
      - "hemodynamic|circulatory|cardiovascular collapse"
      - "sudden hemodynamic deterioration|instability|worsening"
      - sudden blood pressure falling
    means: [abrupt_collapse]
    values: {systolic_pressure: [low]}
  to and fro murmur:
    also: [to-and-fro murmur]
    values: {diastolic_murmur: [decrescendo], systolic_murmur: [ejection]}
    denies: [continuous_murmur]
  absent foot pulses:
    also: ["absent left|right foot|pedal|leg|popliteal pulses"]
    means: [pulse_deficit]
