# Phrases for vital signs and the general examination.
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
    also: [hypotensive, soft blood pressure, tendency to hypotension]
  blood pressure unrecordable:
    values: {systolic_pressure: [low]}
    also: [blood pressure not recordable|measurable|obtainable|palpable|detectable,
      no measurable|recordable blood pressure, no palpable blood pressure,
      blood pressure unmeasurable|unobtainable]
    means: [shock_signs]
  high blood pressure (measured):
    means: [hypertension]
    numbers: [systolic_pressure, diastolic_pressure]
    also: [hypertensive]
  blood pressure raised:
    values: {systolic_pressure: [raised]}
    numbers: [systolic_pressure, diastolic_pressure]
  normotensive:
    absent: [systolic_pressure]
    also: [blood pressure stable, blood pressure maintained, maintaining blood pressure]
  hemodynamically stable: {absent: [shock_signs], also: [hemodynamics stable]}
  heart rate:
    numbers: [heart_rate]
    bare: {/min: [15, 260]}
    covers: [heart_rate]
    differences:
      - {words: [standing, lying, upright], by: 30, means: orthostatic_hypotension, keeps: lower}
      - {words: [apex, wrist, radial], by: 10, means: irregular_pulse}
    also: [pulse, pulse rate, apex rate, radial pulse, heartbeat, ventricle rate|response, rate, p,
      hr]
  normocardic: {absent: [heart_rate], also: [normal heart frequency]}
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
      regular heart sounds, reg, regularly regular, normal rhythm, regular heart rate,
      rhythmic heart sounds, rhythmic pulse, perfectly regular]
  tachyarrhythmia:
    means: [irregular_pulse]
    values: {heart_rate: [raised]}
    numbers: [heart_rate]
    also: [tachyarrhythmic]
  extra beats:
    values: {irregular_pulse: [patterned]}
    also: [skipped|dropped beats on auscultation, pulse with pauses, regularly irregular,
      regularly irregular pulse|rhythm, bigeminal|trigeminal pulse, pulsus bigeminus,
      beats in pairs, pulse in groups]
    numbers: [heart_rate]
  regular rate and rhythm:
    absent: [irregular_pulse, heart_rate]
    also: [rrr, normal rate and rhythm]
  irreg:
    means: [irregular_pulse]
    numbers: [heart_rate]
    also: [irregular heart sounds, irregular rate, uneven, erratic pulse|rhythm,
      uneven pulse|rhythm, arrhythmic heart sounds, arrhythmic pulse, irregular in rate and volume,
      irregular in timing and force|volume, arrhythmic, arrhythmic tones]
  irregularly irregular:
    values: {irregular_pulse: [chaotic]}
    numbers: [heart_rate]
    also: [irreg irreg, irregular irregular, irregularly irregular pulse|rate|rhythm|heartbeat,
      irregularly irregular heart sounds|rate|rhythm, chaotic, chaotic rhythm|pulse,
      wholly|totally|absolutely irregular, apex rate exceeds radial, apex radial deficit,
      apex radial pulse deficit, pulse uneven in timing and volume, irregular with pulse deficit,
      "irregular, pulse deficit", "irregular, with deficit", "irregular, with pulse deficit",
      pulse has no pattern, beats at random intervals, absolute arrhythmia,
      fewer beats at wrist than apex, pulsus irregularis perpetuus]
  respiratory rate:
    numbers: [respiratory_rate]
    covers: [respiratory_rate, respiratory_distress]
    also: [resp, resps, respiration rate, r, breathing]
  eupneic: {absent: [respiratory_rate, respiratory_distress]}
  tachypnea:
    values: {respiratory_rate: [raised]}
    numbers: [respiratory_rate]
    also: [tachypneic, rapid|fast breathing|respiration, rapid shallow breathing, hyperventilating,
      polypnea, hyperpnea, hyperventilation]
  bradypnea:
    values: {respiratory_rate: [low]}
    numbers: [respiratory_rate]
    also: [slow breathing|respiration, hypoventilation, slow shallow breathing,
      respiratory depression, apneic, apneic pauses]
  temperature: {numbers: [temperature], also: [tmax, core|rectal|oral|axilla|tympanic temperature]}
  hypothermia: {values: {temperature: [low]}, numbers: [temperature], also: [hypothermic]}
  subfebrile: {means: [fever]}
  hyperthermia: {values: {temperature: [raised]}, numbers: [temperature], also: [hyperpyrexia]}
  oxygen saturation:
    numbers: [oxygen_saturation]
    beside: [oxygen_flow]
    differences:
      - {words: [exertion], by: 4, means: exertional_desaturation}
      - {words: [standing, lying, sitting, upright], by: 5, means: platypnea, keeps: lower}
      - {words: [hand, finger, foot, toe], by: 5, means: differential_cyanosis}
    also: [oxygen sat|sats, saturating, satting, sp02, so2, pulse ox, oximetry, oxygen level,
      oxygenation, sat oxygen]
  hypoxemia:
    values: {oxygen_saturation: [low]}
    numbers: [oxygen_saturation]
    also: [hypoxia, hypoxic, hypoxemic, desaturation, desaturating, desaturated,
      hypoxemic|hypoxic respiratory failure, type 1 respiratory failure, low oxygen,
      respiratory failure, respiratory insufficiency]
  hypoxemia refractory:
    means: [refractory_hypoxemia]
    also: [hypoxemia|hypoxia refractory, hypoxemia|hypoxia|hypoxic despite oxygen,
      hypoxemia|hypoxia unresponsive to oxygen, little|minimal|poor response to oxygen,
      barely better on oxygen, no response to oxygen, hypoxemia not corrected by oxygen,
      saturation unchanged with oxygen, rising oxygen need, unresponsive to oxygen,
      needing|requiring high fio2, high oxygen requirement]
  desaturates on walking:
    means: [exertional_desaturation]
    also: [desaturation|desaturated|desaturating walking|exertion|ambulation,
      saturation|spo2|sats falling walking|exertion]
  gcs:
    means: [confusion]
    below: {points: 15}
    covers: [confusion]
    also: [glasgow coma scale|score, glasgow, glasgow score|scale]
  urine output:
    means: [oliguria]
    below: {mL/h: 30, mL/day: 500, mL: 500, mL/kg/h: 0.5}
    covers: [oliguria]
    also: [uop]
  general appearance: {covers: [ill_appearance, respiratory_distress], also: [gen]}
  head and neck: {covers: [goiter, lymphadenopathy, jaundice], also: [heent, ent]}
  icteric sclera:
    means: [jaundice]
    also: [icteric|jaundiced skin|conjunctiva, sclera jaundice, mucocutaneous jaundice, subicteric,
      subicteric sclera|conjunctiva, subicterus, jaundice skin and mucosa,
      yellowish sclera|conjunctiva]
  neck: {covers: [goiter, lymphadenopathy, raised_jugular_pressure]}
  ext: {covers: [edema, cool_extremities, cyanosis, clubbing], also: [extrem]}
  no peripheral congestion:
    absent: [edema, raised_jugular_pressure]
    also: [no |signs peripheral congestion]
  fio2:
    numbers: [inspired_oxygen]
    bare: {"%": [21, 100], fraction: [0.21, 1]}
    also: [inspired oxygen]
  orthostatics:
    means: [orthostatic_hypotension]
    also: [orthostatic|postural vital signs, orthostatic|postural blood pressure falling,
      blood pressure falling standing, orthostatic falling|changes|vitals]
  no postural change in blood pressure:
    absent: [orthostatic_hypotension]
    also: [no postural change|drop in blood pressure, no postural change, no orthostatic change]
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
      prolonged|delayed crt, prolonged|delayed|slow capillary filling|return]
  brisk capillary refill:
    absent: [capillary_refill]
    also: [brisk cap refill, quick|rapid|flash|fast capillary refill]
  falling after nitrate:
    means: [nitrate_hypotension]
    numbers: [systolic_pressure, diastolic_pressure]
    also: [falling after nitroglycerin|gtn|nitro|nitrates,
      blood pressure falling after nitroglycerin|gtn|nitro|nitrate,
      blood pressure falling nitroglycerin|gtn|nitrate, pressure falling nitroglycerin|gtn|nitrate,
      hypotension|hypotensive nitroglycerin|gtn|nitrate]
  worse on an inotrope:
    means: [inotrope_intolerance]
    also: [worse|deteriorated on dobutamine|dopamine|milrinone|inotropes|isoproterenol|ephedrine,
      worse on balloon pump,
      blood pressure falling further on dobutamine|dopamine|milrinone|inotropes,
      hypotension worse on dobutamine|dopamine|milrinone|inotropes]
  no better after fluids:
    means: [refractory_hypotension]
    also: [hypotension|shock persists after fluids,
      no response to fluid bolus|resuscitation|challenge, blood pressure low despite fluids,
      no improvement with fluids, blood pressure unchanged after fluids|saline|crystalloid,
      no benefit from volume|fluids, unresponsive to fluids|volume|saline,
      unresponsive to fluid resuscitation|bolus|challenge, refractory to fluids|volume,
      refractory to fluid resuscitation, "hypotension, persisting despite fluids",
      hypotension persists after saline|crystalloid|volume,
      hypotension|hypotensive|shock despite fluids, hypotension|shock persists despite fluids]
  stiff lungs:
    means: [high_airway_pressure]
    also: [low lung|respiratory compliance, peak and plateau pressures up|raised,
      raised|rising airway|plateau|ventilator pressure, difficulty bagging, hard to ventilate|bag,
      airway pressures climbing, peak pressure up|rising]
  plateau pressure: {means: [high_airway_pressure], above: {cm: 29}, covers: [high_airway_pressure]}
  pulse pressure: {means: [pulse_pressure_sign], above: {mmHg: 60}, covers: [pulse_pressure_sign]}
  blood pressure paced: {numbers: [systolic_pressure, diastolic_pressure], means: [ecg_paced]}
  "heart rate, paced":
    means: [ecg_paced]
    numbers: [heart_rate]
    also: ["hr, paced", "pulse, paced", heart rate paced]
  blood pressure despite fluids:
    means: [refractory_hypotension, iv_fluid]
    numbers: [systolic_pressure, diastolic_pressure]
  despite oxygen: {means: [oxygen]}
  despite fluids: {means: [iv_fluid]}
  slow regular pulse:
    absent: [irregular_pulse]
    values: {heart_rate: [low]}
    numbers: [heart_rate]
    also: [slow regular pulse|rhythm, regular bradycardia]
  rapid irregular pulse:
    means: [irregular_pulse]
    values: {heart_rate: [raised]}
    numbers: [heart_rate]
    also: [rapid|fast irregular pulse|rhythm, rapid|fast and irregular pulse|rhythm,
      heart sounds irregular and rapid]
  hypotension refractory to vasopressors:
    means: [refractory_hypotension, norepinephrine]
    also: [hypotension|shock refractory to vasopressors|pressors|norepinephrine,
      vasopressor refractory hypotension|shock]
  "irregular, weak":
    means: [weak_pulse, irregular_pulse]
    also: [irregular and weak, "irregular, thready"]
  "regular, weak":
    means: [weak_pulse]
    absent: [irregular_pulse]
    also: [regular and weak, "regular, thready"]
  regular tachycardia:
    values: {heart_rate: [raised]}
    absent: [irregular_pulse]
    numbers: [heart_rate]
    also: [tachycardia regular rhythm]
  killip IV: {means: [cardiogenic_shock], also: [killip IV|4, killip class IV|4]}
  shock:
    means: [shock_signs]
    values: {systolic_pressure: [low]}
    also: [hemodynamically|hemodynamic unstable|instability|compromise, circulatory failure|shock,
      state of shock, hemodynamic deterioration, mixed|undifferentiated shock, peri arrest]
  falling blood pressure: {values: {systolic_pressure: [low]}, also: [blood pressure falling]}

  # General
  looks well:
    absent: [ill_appearance, respiratory_distress]
    also: [well appearing, comfortable, appears well, no distress, no acute distress,
      not in distress, not distressed, no apparent distress, fair|acceptable general appearance,
      nontoxic, nontoxic appearing]
  looks unwell:
    means: [ill_appearance]
    also: [looks|appears|appearing ill|sick|toxic|septic, ill looking, ill, toxic, moribund,
      critically ill, distress, in extremis, chronically ill, poor|bad general appearance,
      worsening|deteriorating general appearance, general appearance deteriorated, seriously ill]
  work of breathing: {covers: [respiratory_distress], also: [respiratory exertion, wob]}
  accessory muscle:
    means: [respiratory_distress]
    also: [labored respiration, raised wob, raised respiratory exertion, struggling breathe,
      speaking short sentences|phrases, speaking single words, cannot speak|complete sentences,
      cannot speak|complete full sentences, resp distress,
      interspace|subcostal|suprasternal recession|retraction|indrawing, tracheal tug,
      paradoxical breathing, tripod posture|stance, abdomen moves inward on inspiration,
      abdomen paradox, sits leaning on elbows, grunting, sternocleidomastoid use,
      accessory respiratory muscles, neck muscles prominent, lower ribs draw in,
      thoracoabdominal dissociation|asynchrony, abdomen breathing, agonal breathing|respiration,
      hypertrophied sternocleidomastoids, sternocleidomastoids prominent,
      poor respiratory mechanics, seesaw breathing, respiratory fatigue|exhaustion,
      thoracoabdominal breathing]
  speaking full sentences:
    absent: [respiratory_distress]
    also: [unlabored, unlabored breathing|respiration, breathing comfortably, nonlabored,
      nonlabored breathing]
  pale face:
    means: [pallor]
    also: [pale face|lips|nail|palms|tongue|complexion, pale nail beds, skin|mucosa pallor, pasty,
      anemic appearance|looking, pale palmar creases, white conjunctiva|palms, waxy pallor,
      ashen gray|grey|face, gray face, gray|grey complexion, white lips, chalk|paper white,
      chalk|paper white palms|skin, paler, waxy pale face, white palmar creases,
      white tongue and nail beds, mucocutaneous pallor, gray|grey skin, pale skin and mucosa,
      pale mucocutaneous]
  pink conjunctiva:
    absent: [pallor]
    also: [pink mucosa, normal skin color, well colored, normal color]
  blue lips:
    means: [cyanosis]
    also: [blue|bluish|dusky|purple lips|skin|fingers|tongue|discoloration|nails,
      lips|tongue|fingers|nail cyanosis|cyanotic, circumoral cyanosis,
      blue|dusky fingertips|hands|nails, blue nail beds]
  anicteric: {absent: [jaundice], also: [anicteric sclera, nonicteric, white sclera]}
  fingers clubbing:
    means: [clubbing]
    also: [fingers|toes|nails clubbing|clubbed, clubbed, bulbous fingertips|fingers,
      drumstick fingers, loss of nail bed angle, watch glass nails, Schamroth sign,
      spongy nail beds, hippocratic fingers|nails, acropachy]
  cold to touch:
    means: [cool_extremities]
    also: [cold, cold clammy skin|limb, cold peripherally, cold hand|foot|leg, shut down,
      peripherally shut down, hypoperfusion, poorly perfused, low peripheral perfusion,
      mottled limb|knees|leg, clammy limb|hands, vasoconstricted, purple mottling, cold and mottled,
      cold and wet, cold moist|wet skin, cold to elbows|knees, cold dry hands|skin, marbled skin,
      distal|acral coldness, signs of low output, signs of low heart output, low tissue perfusion]
  warm to touch:
    means: [warm_extremities]
    also: [warm, warm moist hands|palms, warm sweaty skin|hands|palms, warm dry skin, hot skin,
      warm flushed skin|limb, warm peripherally, warm foot|leg, hot hands|limb,
      warm pink foot|hands|limb, warm moist handshake, warm and dry limb|skin|hands,
      limb|skin warm and dry, vasodilated]
  well perfused:
    absent: [cool_extremities]
    also: [normal perfusion, wwp, adequately perfused, normally perfused]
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
      parched mucosa|tongue, parched mouth|lips, sticky mucosa, skin recoil slow, inelastic skin,
      no saliva under tongue, skin fold persists, low hydration, poorly hydrated,
      positive skin fold, persistent skin fold]
  signs of congestion:
    means: [congestion_signs]
    denies: [crackles, edema, raised_jugular_pressure]
    also: [signs heart failure, signs fluid|volume overload, signs decompensation,
      signs congestive heart failure]
  signs of congestion (on a film): {means: [cxr_congestion], under: [chest_film]}
  hypervolemic: {means: [high_blood_volume]}
  killip 1: {absent: [crackles, third_heart_sound], also: [killip class 1]}
  killip III: {means: [pulmonary_edema], also: [killip III|3, killip class III|3]}
  killip II: {means: [congestion_signs], also: [killip II|2, killip class II|2]}
  signs of right heart failure:
    means: [right_heart_failure]
    denies: [edema, raised_jugular_pressure, hepatomegaly]
    also: [signs right ventricle failure]
  lymph node: {covers: [lymphadenopathy], denies: [lymphadenopathy], also: [nodes]}
  enlarged nodes:
    means: [lymphadenopathy]
    also: [palpable nodes, palpable lymph node,
      axilla|inguinal|supraclavicular|generalized lymphadenopathy, cervical nodes|adenopathy,
      axilla|inguinal|neck|supraclavicular|submandibular|epitrochlear nodes,
      axilla|inguinal|neck|supraclavicular|cervical lymph node, Virchow node, swollen glands,
      swollen|enlarged|tender neck|cervical glands]
  lymph node not palpable:
    absent: [lymphadenopathy]
    also: [lymph node not palpable|enlarged|felt,
      cervical|axilla|inguinal|neck|supraclavicular lymph node not palpable|enlarged|felt,
      cervical|neck nodes not palpable|enlarged]
  skin: {covers: [rash, petechiae, jaundice, dry_skin]}
  malnourished appearance:
    means: [cachexia]
    also: [very thin, frail thin, muscle loss, sarcopenia, wasted limb|arms, skeletal appearance,
      temporal hollowing, thin arms|limb, thin and wasted, poorly nourished, muscle atrophy,
      low muscle mass]
  thin habitus: {means: [thin_build], also: [slim|slender build|habitus, asthenic habitus]}
  well nourished:
    absent: [cachexia]
    also: [well developed, normal nutritional status, well built]
  splinters:
    means: [splinter_hemorrhages]
    also: [splinter, dark|red|brown lines|streaks under nails, linear hemorrhages under nails,
      linear nail bed hemorrhages, subungual streaks, dark|red|brown nail streaks,
      thin dark|red lines under nails]
  janeway:
    means: [janeway_lesions]
    also: [palms|soles macules, painless|nontender palms|soles|palmar|plantar lesions|macules|spots,
      painless red macules|spots|lesions, palmar|plantar macules,
      nontender|painless red|erythematous macules palms|soles,
      painless|nontender hemorrhagic lesions|spots,
      red|erythematous|purple|purpura|hemorrhagic macules|spots|lesions palms|soles,
      red|purpura|hemorrhagic macules|spots|lesions on palms and soles, macules on palms and soles,
      painless erythema on palms|soles, dark macules palms|soles]
  signs of endocarditis:
    means: [janeway_lesions]
    denies: [janeway_lesions, osler_nodes, splinter_hemorrhages, roth_spots]
    also: [stigmata endocarditis, peripheral stigmata, stigmata infective endocarditis,
      peripheral signs|stigmata endocarditis, peripheral signs|stigmata infective endocarditis]
  no stigmata:
    absent: [janeway_lesions, osler_nodes, splinter_hemorrhages]
    also: [no embolic signs, no embolic skin signs|lesions, no skin stigmata]
  osler:
    means: [osler_nodes]
    also: [tender|pain nodule fingers|fingertips|toes, tender|pain finger pad nodule,
      pain|tender red lumps|nodules finger|toe pads, pain|tender lumps|papules fingertips|toes,
      tender violaceous nodules, pain|tender nodules finger|toe pads|pulp]
  purple spots on toes:
    means: [acral_lesions]
    also: [purple|dark|red|hemorrhagic|purpura spots|lesions|macules on toes|fingers|fingertips,
      hemorrhagic|purple|red spots on finger pulps|pads, tender|painful fingertip,
      painful|tender finger pulp|pad, painful lump on toe|finger, pustules on hands|fingers,
      nailfold infarcts|hemorrhages, purple mottling of soles|toes,
      painful purple mottling of soles|toes, tender|pain finger|toe lesions,
      painful purpura lesions on palms and soles, toe|finger necrosis|gangrene,
      wet|dry necrosis|gangrene of toe|finger, hemorrhagic blisters on fingers|fingertips|toes,
      tender toe pulp, necrotic lesions on fingers|toes|fingertips]
  track:
    means: [needle_marks]
    also: [needle track, injection site marks, antecubital track|needle marks|scars,
      antecubital fossa scars|marks, scars along veins, scarred veins,
      injection|needle sites pustules, skin popping scars, scars antecubital fossae,
      scars in elbow creases, hard cord like forearm veins, sclerosed veins]
  wound healthy:
    absent: [infected_site]
    also: [wound clean|dry|healing|normal, incision clean|healing|normal, clean wound|incision,
      wound healing well, surgical site clean|normal,
      exit|groin|radial|fistula|puncture|access|catheter|line|port|pocket site clean|dry|normal,
      wrist access site clean, pocket not inflamed, pocket clean|normal,
      sternum wound healed|healing|clean, wound healed, groin soft, groin|puncture site soft,
      sternum stable, pocket healthy|flat, driveline site clean, fistula clean, groin dry,
      puncture site healthy, peritoneal catheter exit site clean]
  wound red:
    means: [infected_site]
    also: [wound|incision red|pus|discharge|purulent|drainage, catheter|line site red|pus|erythema,
      skin abscess, infected line|catheter,
      exit|port|catheter|line|pocket|insertion site red|pus|erythema|purulent|tender|inflamed,
      red skin over generator, forearm|arm|leg|groin|thigh|buttock|gluteal|injection abscess,
      foul|draining|necrotic|purulent|gangrenous ulcer|wound, ulcer probing to bone,
      ecthyma gangrenosum, eschar, foul|green discharge, black eschar|scab,
      wound weeping|oozing|ooze, sternum wound ooze|oozing|discharge, red streaks up arm|leg,
      lymphangitis, gray|grey discharge, discharge from port|line|exit site, red hot leg|arm,
      pocket swollen and red, pocket red and swollen,
      red hot|warm swollen thigh|arm|forearm|buttock|hand, hot tender buttock|thigh|arm|forearm,
      phlebitis forearm|arm, cannula|catheter|line site phlebitis,
      cannula|puncture|injection|drain site red|pus|inflamed|purulent,
      port|line|catheter|exit|cannula site red and painful|tender|swollen,
      wound red and painful|tender|swollen, wound inflamed|suppuration|suppurating,
      erythema and induration, fluctuant swelling|collection, draining sinus,
      scrotum|perineal|perineum|perianal|vulvar erythema|red|induration,
      scrotum swelling and redness, pocket swollen|fluctuant, signs of local infection,
      local infection signs, inflammatory signs at catheter|line|wound|puncture site,
      local inflammatory signs, erythema around catheter|line|wound|cannula]
  spiders:
    means: [spider_nevi]
    also: [spider naevus|nevus|angioma, red spots with radiating vessels,
      central arteriole with radiating vessels, vascular spiders, red spots refill from center,
      blanching branching spots]
  signs of liver disease:
    means: [spider_nevi]
    denies: [spider_nevi, palmar_erythema, caput_medusae, gynecomastia]
    also: [signs chronic liver disease]
  thyroid: {covers: [goiter]}
  no palpable goiter: {absent: [goiter]}
  palpable thyroid:
    means: [goiter]
    also: [diffusely enlarged thyroid, tender goiter, thyroid edema|mass, goiter bruit,
      goiter with bruit, bruit over thyroid|goiter, nodule goiter, neck fullness, neck enlarged,
      nodule neck swelling, nodule in neck, firm irregular thyroid, irregular|firm|nodule thyroid,
      irregular goiter,
      anterior neck mass|swelling|tender, tender front of neck, mass moves with swallowing,
      neck looks full, enlarged thyroid with bruit]
  thyroid eye disease:
    means: [exophthalmos]
    also: [thyroid eye disease|signs, eye protrusion, protruding eyes, staring gaze,
      eyelid retraction|lag, orbitopathy, sclera above iris, von Graefe sign, Dalrymple sign,
      thyroid stare, plaques on shins, pink plaques on shins, nonpitting plaques shins,
      thyroid acropachy, thick pink plaques on shins, eyelids retracted, upper eyelids ride high]
  shaking hands:
    means: [tremor]
    also: [shaking|trembling hands, trembling, outstretched hands tremor, postural|resting tremor,
      distal|finger tremor, shaky]
  reflexes:
    covers: [brisk_reflexes, slow_reflexes, reduced_reflexes]
    also: [deep tendon reflexes, dtr, tendon reflexes]
  brisk tendon reflexes:
    means: [brisk_reflexes]
    also: [brisk|raised|hyperactive|exaggerated tendon reflexes,
      brisk|raised|hyperactive deep tendon reflexes, raised|exaggerated reflexes, hyperreflexic,
      brisk dtr, reflexes 3+|4+, clonus, quick|lively reflexes, brisk knee|ankle jerks|reflexes]
  slow tendon reflexes:
    means: [slow_reflexes]
    also: [slow reflexes|dtr, delayed|slow|prolonged relaxation reflexes,
      delayed|slow relaxation ankle|tendon reflexes|jerks,
      delayed|slow relaxation deep tendon reflexes, delayed|slow relaxation phase reflexes,
      slow relaxing ankle jerks|reflexes, delayed|slow ankle reflexes|jerks,
      delayed|slow relaxation, delayed dtr, delayed achilles reflex, reflexes relax slowly,
      prolonged relaxation phase, myoedema, muscle mounds on tapping,
      slow|delayed|sluggish tendon reflexes, ankle jerks|reflexes hang,
      reflexes slow to relax|return, slow|delayed biceps|knee|patellar|achilles reflex|jerks,
      slow recovery phase reflexes, delayed|slow achilles|ankle reflex relaxation]
  flaky skin:
    means: [dry_skin]
    also: [flaky|thick|leathery|cracked skin, fish scale skin, dry cracked heels, ichthyosis]
  hair thin:
    means: [hair_loss]
    also: [hair thin|thinning|falling, loss eyebrows, lateral|outer eyebrow loss|thinning,
      thin eyebrows, loss outer|lateral 3rd eyebrows, madarosis,
      outer|lateral eyebrows missing|absent|sparse]
  puffy eyelids:
    means: [facial_swelling]
    also: [puffy eyelids|periorbital, edema eyes|eyelids, edema around eyes, face fullness,
      face and hands edema, baggy eyelids, eyes swollen shut, palpebral edema]
  nonpitting edema face:
    means: [myxedema]
    also: [nonpitting edema face|limb|hands|leg|foot|ankle|shin,
      nonpitting pretibial|peripheral|generalized|periorbital edema, myxedematous,
      edema does not pit, swelling does not pit, no pit on pressure, doughy edema,
      nonpitting shins|legs|ankles, shins|legs|ankles do not pit, swollen legs without pitting,
      calf|leg swelling does not pit, edema without pitting]
  neurological examination:
    covers: [focal_deficit, confusion]
    also: [neurologic|neuro examination, neuro, neurology, cns, neurologically]
  nihss: {means: [focal_deficit], covers: [focal_deficit], above: {points: 0}, also: [nihss score]}
  nonfocal:
    absent: [focal_deficit]
    also: [nonfocal neurological|neuro|neurologic examination, moves all limb, moving all limb,
      no neurological signs, no neurological focality, no focality, flexor plantars,
      flexor plantar reflexes|responses, downgoing plantars, no cerebellar signs]
  focal neurology:
    means: [focal_deficit]
    also: [focal neurological|neurologic signs|findings|deficit, neurologic|neuro deficit,
      lateralizing signs, face weak|palsy|asymmetry, dysphasia, speech difficulty|disturbance,
      expressive aphasia, leg paralysis, paralysis, hemianopia, left|right arm|leg weak,
      monoparesis, left|right hand|face weak, hand clumsiness, hemisensory loss, hemineglect,
      pronator drift, gaze deviation, Babinski sign, upgoing plantar, extensor plantar response,
      word finding difficulty, monocular blindness, motor|sensory deficit, motor or sensory deficit,
      left|right arm|leg numb and weak, quadrantanopia, quadrantanopsia, hemianopsia,
      flaccid left|right leg|arm, left|right neglect, dysnomia, anomia, dysmetria, anosognosia,
      apraxia, mouth deviated, facial paresis, left|right arm|leg paresis,
      faciobrachial paresis|weak, cerebellar syndrome, third|sixth|seventh nerve palsy,
      cranial nerve palsy, left|right hypoesthesia, global|motor|mixed aphasia, Babinski,
      bitemporal|homonymous hemianopia, left|right arm|leg drift]
  foul smelling urine: {means: [dysuria], also: [malodorous|offensive urine]}
  eye prominent: {means: [exophthalmos], also: [prominent eyes]}
  pretibial plaques: {means: [exophthalmos], also: [pretibial plaques|dermopathy]}
  cold forearms: {means: [cool_extremities], also: [cold forearms|arms|fingers|toes|knees]}
  absent ankle reflexes:
    means: [reduced_reflexes]
    also: [absent|low ankle|knee|tendon|achilles|patellar reflexes|jerks,
      absent|low deep tendon reflexes, absent|low dtr, hypoactive reflexes, hyporeflexic, areflexic,
      loss of reflexes, absent|low leg|limb reflexes]
  beck triad:
    means: [raised_jugular_pressure, muffled_heart_sounds]
    values: {systolic_pressure: [low]}
  breath sounds equal:
    absent: [reduced_breath_sounds]
    also: [breath sounds symmetric|symmetrical, bilateral air entry present,
      normal vesicular murmur, bilateral equal breath sounds]
  syncope getting out of bed: {values: {syncope: [standing]}, also: [fainted getting out of bed]}
  rash leg:
    means: [rash]
    also: [rash leg|limb|trunk|arm, trunk erythema, red macular rash, erythroderma,
      morbilliform rash|eruption, drug eruption, exanthem,
      vesicular|bullous|pustular|papular|scaly rash|eruption|lesions, skin eruption, desquamation,
      peeling skin, skin blisters|bullae|vesicles, blisters|bullae|vesicles on leg|trunk|arm|shins,
      skin|subcutaneous nodules, dark red papules, skin papules|plaques,
      erythematous plaques|lesions, face|neck erythema, face and neck erythema,
      rash palms|soles|face, rash on palms and soles,
      erythematous plaques|lesions on trunk|leg|arm|face, nodules on shins|leg|arm,
      rash fingers|hands|foot|chest|abdomen|back|neck]
  petechiae leg:
    means: [petechiae]
    also: [petechiae leg|limb, purpura leg|limb, purpuric|petechial rash leg|limb, purpuric rash,
      pinpoint spots inside eyelids, pinpoint red spots, pinpoint hemorrhages,
      nonblanching spots|rash, palpable purpura, perifollicular hemorrhages,
      subconjunctival hemorrhage, purpura fulminans, nonblanching spots trunk,
      nonblanching spots ankles|leg, purple patches|spots on leg|trunk|skin, retiform purpura,
      petechial spot, hemorrhagic macules, purpura|petechiae lesions,
      purpura|petechiae lesions leg|limb|trunk, hemorrhagic bullae, violaceous skin lesions,
      palpable purpura leg|limb]
  groin thrill:
    means: [fistula_thrill]
    also: [groin|thigh|arm|forearm|abdomen|scar|fistula|wound thrill, bruit and thrill,
      thrill and bruit, groin|thigh|arm|forearm|scar|fistula bruit, continuous thrill,
      buttock|flank|lumbar|leg|popliteal thrill,
      continuous murmur flank|abdomen|groin|thigh|liver|scar|fistula|lumbar,
      pulse slows when fistula is compressed, heart rate falling fistula compression,
      bradycardia fistula compression, machinery murmur abdomen|groin|flank,
      continuous abdomen|flank|lumbar bruit, machinery murmur scar,
      murmur through systole and diastole over flank|abdomen|scar, vibration over scar|fistula,
      pulse slows when fistula is pressed|occluded]
  high flow arteriovenous fistula:
    means: [fistula_thrill, arteriovenous_fistula]
    also: [high flow arteriovenous|av fistula, high flow fistula]
  hum over neck:
    means: [venous_hum]
    also: [hum over neck|umbilicus, Cruveilhier Baumgarten murmur]
  femoral pulses weak and delayed:
    means: [radiofemoral_delay]
    also: [femoral pulses delayed and weak, blood pressure higher arm than leg, femoral pulses lag,
      femoral pulse delay, arm leg gradient, arm leg blood pressure difference|gradient,
      low leg blood pressure]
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
      pupils equal and reactive to light, isocoric pupils, pupils isocoric and reactive,
      pupils equal round and reactive, isochoric pupils, isochoric reactive pupils]
  bowel sounds: {covers: [reduced_bowel_sounds]}
  bowel sounds present:
    absent: [reduced_bowel_sounds]
    also: [bowel sounds present|active|positive|heard, normoactive bowel sounds,
      hyperactive|raised|metallic bowel sounds, high pitched bowel sounds,
      peristalsis present|normal|raised]
  low peristalsis:
    means: [reduced_bowel_sounds]
    also: [low|absent peristalsis, scant|sluggish bowel sounds, silent abdomen]
  chest fullness: {means: [chest_pain]}
  scratchy triphasic sound:
    means: [pericardial_rub]
    also: [scratchy|scratching triphasic|biphasic sound, rub in time with pulse|heartbeat]
  gi bleeding: {means: [gastrointestinal_bleeding], also: [gastrointestinal bleeding, gi bleed]}
  diastolic thrill: {means: [precordial_thrill], also: [palpable vibration, apex thrill]}
  flushed cheeks:
    means: [malar_flush]
    also: [flushed|rosy|pink|purple cheeks, malar flushing, rouged cheeks]
  plethoric face:
    means: [flushing]
    also: [plethoric, facial plethora, ruddy, ruddy complexion|face]
  sore tongue:
    means: [spoon_nails]
    also: [sore|painful|red tongue, tongue atrophy, concave nails, cracked mouth corners,
      fissures corners of mouth, depapillated tongue]
  quiet precordium: {absent: [parasternal_heave, hyperdynamic_precordium]}
  bruising around eyes:
    means: [periorbital_purpura]
    also: [bruising|purpura|ecchymosis around eyes, eyelid|eye bruising|purpura,
      periorbital ecchymoses, ecchymoses around eyes, black eyes]
  apex in anterior axillary line:
    means: [displaced_apex]
    also: [apex midaxillary line, apex 6th|7th space]
  barely passing urine: {means: [oliguria], also: [barely|hardly passing urine]}
  palpable bladder:
    means: [urinary_obstruction]
    also: [suprapubic mass|fullness, suprapubic dullness, bladder globe, bladder distended]
  one leg larger:
    means: [unilateral_leg_swelling]
    also: [left|right leg larger than left|right, left|right leg larger|bigger,
      left|right leg|calf larger in diameter, left|right leg|calf raised diameter]
  jaw aching: {means: [arm_or_jaw_pain], also: [jaw|arm|shoulder|neck aching]}
  gray and clammy: {means: [pallor, cool_extremities], also: [grey and clammy]}
  cold pale limb:
    means: [pallor, cool_extremities]
    also: [cold pale limb|leg|hands|foot|skin, cold and pale limb|leg|hands|foot|skin,
      gray and cold]
  lemon yellow pallor:
    means: [sallow_skin]
    also: [lemon yellow pallor|complexion|tinge, yellowish pallor|tinge|hue, waxy yellow skin,
      orange palms, lemon skin, yellow brown skin, earthy complexion, earthy pallor|skin]
  blue toes and pink fingers:
    means: [differential_cyanosis]
    also: [toes blue|cyanosed and clubbed,
      toes|foot cyanosis|cyanotic|clubbing but not fingers|hands,
      leg|toes cyanosis sparing hands|fingers|arms]
  congested face:
    means: [upper_body_congestion]
    also: [face and neck congested|cyanosis|plethora, cyanosed|cyanosis above the neck,
      upper body cyanosis|congestion, dilated|distended|prominent|collateral chest wall veins,
      dilated|distended|collateral chest|shoulder veins, upper body cyanosed,
      face|head and neck dusky|cyanosed, cyanosed above the chest|nipples, swollen face and arms,
      chest wall veins|collaterals, cape cyanosis]
  left arm cold:
    means: [one_cold_limb]
    also: [left|right arm|leg|foot|hand cold|cooler|colder,
      one arm|leg|foot|hand cold|cooler|colder, left|right arm|leg|foot|hand pale,
      left|right arm|leg|foot|hand cold pale]
  lax joints:
    means: [marfanoid_habitus]
    also: [joint laxity, double jointed, hypermobile joints, hypermobility, sunken sternum|chest,
      funnel|pigeon chest, wrist and thumb signs, Steinberg sign, Walker Murdoch sign,
      dislocated|subluxed lens, lens subluxation, long slender|thin fingers, long arms,
      arm span greater than height, dolichostenomelia, bifid uvula, pectus deformity, high palate,
      pectus, ogival|arched palate]
  retinal hemorrhages with clear centers:
    means: [roth_spots]
    also: [retinal hemorrhages with clear|white|pale centers, oval retinal hemorrhages,
      pale centered retinal hemorrhages]
  stasis pigmentation:
    means: [venous_stasis_changes]
    also: [stasis pigmentation|eczema|ulcer, brown discoloration|pigmentation|staining ankles|shins,
      ulcer above medial malleolus, malleolar|gaiter ulcer, woody pigmented skin, atrophie blanche,
      venous eczema, ochre dermatitis, trophic changes in legs, trophic skin changes]
  yellow eyelid plaques:
    means: [xanthomas]
    also: [yellow plaques around eyes, nodules on achilles tendons, thick achilles tendons,
      tendon nodules, eruptive|tuberous xanthomas, arcus, lipid arcus]
  bronzed:
    means: [bronze_skin]
    also: [hyperpigmented|pigmented|darkened skin, slate gray|grey skin, gray|grey brown skin,
      blue gray|grey face|skin, skin darkening, pigmented palmar creases, buccal pigmentation,
      gray|grey pigmentation, tan|tanned without sun, tan without sun exposure,
      blue gray|grey pigmentation, slate colored skin, slate gray|grey cheeks|face,
      dark palmar creases, dark knuckles, tanned in winter,
      hyperpigmented|pigmented gums|mucosa|creases|scars]
  red spots on lips and tongue:
    means: [telangiectasia]
    also: [red spots on lips, mat telangiectasia, red dots on lips|tongue, red spots on tongue]
  pitted fingertips:
    means: [scleroderma_skin]
    also: [fingertip pits|ulcers|pitting, digital pits|pitting, calcium nodules, heliotrope rash,
      Gottron sign, rash on knuckles, rash on knuckles and eyelids, violaceous eyelids, shawl sign,
      discoid rash, photosensitive rash, rash after sun, thick|taut skin fingers|hands, microstomia,
      abnormal|dilated nailfold capillaries, cracked skin fingers, salt and pepper skin,
      malar erythema]
  violaceous nasal plaques:
    means: [erythema_nodosum]
    also: [violaceous nasal|nose|face plaques, iritis, pain|tender red nodules shins|leg,
      purple plaques on nose, red nodules on shins]
  small testes:
    means: [gynecomastia]
    also: [small|atrophic|shrunken testes|testicles, enlarged breasts, breast tissue palpable,
      tender gynecomastia, tender breast swelling, swelling under nipples,
      painful swelling under nipples]
  sparse axilla hair:
    means: [sparse_body_hair]
    also: [sparse|scant|thin|absent axilla|pubic|body|chest hair, no axilla|pubic hair,
      loss of axilla|pubic|chest hair]
  hepatic flap:
    means: [asterixis]
    also: [sweet musty breath, musty breath, hand flap, wrists flap, wrists flap when extended]
  cheek twitches when tapped:
    means: [tetany]
    also: [face twitches on tapping, hand spasm with cuff]
  urine like breath:
    means: [uremic_fetor]
    also: [uremic breath, breath smells of urine|ammonia, white powder|crystals on skin,
      white powder on forehead|face]
  eye signs: {denies: [exophthalmos]}
  tongue indented by teeth:
    means: [macroglossia]
    also: [tongue indentations, teeth marks on tongue, bulky tongue, tooth marks on tongue]
  retinal arteriovenous nicking:
    means: [hypertensive_retinopathy]
    also: [retinal arteriovenous|av nicking|nipping, av|arteriovenous nipping,
      narrowed retinal arterioles, copper|silver wire arterioles, retinal nicking,
      copper|silver wire retinal arteries, grade 1|2|II retinopathy]
  disc swelling:
    means: [retinal_hemorrhages]
    also: [swollen optic discs, grade 3|4|III|IV retinopathy,
      grade 3|4|III|IV hypertensive retinopathy]
  both legs paralyzed:
    means: [paraplegia]
    also: [both legs paralyzed|paralysed, sudden weak both legs, sensory level]
  small pupils:
    means: [abnormal_pupils]
    also: [irregular pupils, constricted pupils, miosis, mydriasis, Argyll Robertson pupils,
      sluggish|unreactive|nonreactive pupils]
  fistula flow:
    means: [fistula_thrill]
    above: {mL/min: 1500, L/min: 1.5}
    covers: [fistula_thrill]
    also: [access flow]
  thin translucent skin:
    means: [fragile_skin]
    also: [thin skin, thin|papery|widened scars, stretchy skin]
  white nail beds: {means: [white_nails], also: ["nails half white, half brown", Lindsay nails]}
  eroded nasal septum: {means: [nasal_septal_damage]}
  thickened palmar cords: {means: [dupuytren_contracture], also: [thickened palmar cords|fascia]}
  nails lifting: {means: [onycholysis]}
  veins radiating from navel:
    means: [caput_medusae]
    also: [abdomen wall veins, abdomen veins flow away from umbilicus,
      abdomen collateral circulation, veins radiating from umbilicus, abdomen collateral veins,
      collateral veins on abdomen]
  slow grip release: {means: [dystrophic_muscles], also: [slow to release grip, elbow contractures]}
  expanding red patch:
    means: [erythema_migrans]
    also: [ring shaped rash, rash with central clearing]
  round red face: {means: [cushingoid_appearance], also: [cushingoid]}
  toe: {covers: [arterial_embolus]}
  pharynx: {covers: [sore_throat], also: [oropharynx, throat examination]}
  throat normal: {absent: [sore_throat]}
  pharyngeal erythema:
    means: [sore_throat]
    also: [red|injected|congestion pharynx|throat, tonsillar exudate, enlarged tonsils with exudate,
      exudative tonsils]
  enlarged tonsils: {means: [crowded_airway], also: [large|big tonsils, tonsillar hypertrophy]}
  conjunctivitis: {means: [red_eyes], also: [bloodshot|injected|pink eyes, painful red eye]}
  short thumbs: {means: [limb_anomaly], also: [small|malformed|missing thumb]}
  round face: {means: [cushingoid_appearance], also: [rounded|moon face]}
  pulsatile neck swelling: {means: [large_v_waves], also: [pulsatile neck vein]}
  joint effusion: {means: [joint_pain], also: [knee effusion]}
  tophi: {means: [gout], also: [tophus, gouty tophi]}
  inflamed knee:
    means: [inflamed_joint]
    also: [inflamed knee|ankle|wrist|elbow|shoulder, hot|red joint|knee|wrist|elbow,
      painful red ankle|knee|wrist|joint, hot|inflamed big|first|great toe, hot swollen ankle,
      red swollen joint, red joint edema, red swollen knee|wrist|elbow,
      joint|knee|wrist red and swollen, painful swollen ankle|elbow|joint,
      knee|wrist|ankle|elbow hot and swollen, swollen tender knee|ankle|wrist|elbow|joint,
      warm swollen knee|wrist|elbow|joint]
  painful swollen calf:
    means: [unilateral_leg_swelling, calf_pain]
    also: [calf swelling and pain, calf pain and swelling, calf swollen and painful|tender,
      "calf swollen, warm and tender", "calf warm, swollen and tender", calf swollen warm tender,
      calf tender and swollen]
  tight skin on the arms:
    means: [scleroderma_skin]
    also: [tight skin arm|face|hands|fingers, skin sclerosis, sclerotic skin,
      tight skin fingers and forearms, tight skin forearms, skin induration of limb,
      sclerotic skin on hands and trunk, sclerotic skin hands|trunk|face]
  speaks in phrases:
    means: [respiratory_distress]
    also: [speaks|talks|speaking|talking |short|broken phrases,
      speaks|talks|talking short|broken sentences, speaks|talks|talking single words,
      cannot finish sentences]
  ventilator rate (a setting): {also: [ventilator rate|frequency]}
  musculoskeletal examination:
    covers: [joint_pain, arthritic_deformity]
    also: [joints, locomotor examination|system]
  lacy purple rash: {means: [livedo], also: [net like rash]}
  injected conjunctiva: {means: [red_eyes], also: [swollen conjunctiva]}
  blood pressure rises with leg raising:
    means: [fluid_response]
    also: [positive leg raising test,
      blood pressure recovered|normalized|restored with|after fluids|volume|saline,
      hypotension corrected|resolved with|after fluids|volume|saline,
      stabilized with|after fluids|volume, good response to fluids|volume]
  diabetic retinopathy: {means: [diabetes], also: [retinal microaneurysms]}
  moist skin: {means: [sweating]}
  bloody nasogastric aspirate:
    means: [gastrointestinal_bleeding]
    also: [bloody nasogastric aspirate|drainage]
  abundant secretions:
    means: [sputum]
    also: [abundant|copious|thick|purulent secretions, thin sputum]
  seat belt bruise: {means: [chest_trauma], also: [seat belt bruise|mark|bruising]}
  bone tender: {means: [bone_pain]}
  decerebrate posturing:
    means: [confusion]
    also: [decerebrate|decorticate posturing, absent brainstem|corneal reflexes]
  oral lesions: {denies: [oral_ulcers, oral_thrush], also: [oral|mucosa|mouth lesions]}
  conjunctiva: {covers: [pallor, jaundice], also: [mucosa]}
  obese habitus: {means: [obesity]}
  external injuries: {denies: [bruising, hematoma, skin_ulcer], also: [external signs of injury]}
  deformities: {denies: [arthritic_deformity]}
  joint inflammation:
    means: [inflamed_joint]
    denies: [inflamed_joint]
    also: [signs of joint inflammation]
  no peripheral lymphadenopathy:
    absent: [lymphadenopathy]
    also: [no peripheral|palpable|superficial lymphadenopathy, no peripheral|superficial lymph node]
  deformed chest: {means: [chest_wall_deformity], also: [kyphotic]}
  genitalia:
    covers: [incidental_sign]
    also: [otoscopy, hearing, genital|testicular|ear|eye|perineal|urological examination,
      temporal arteries, muscle tone, external genitalia, ear examination, lochia, cervix, uterus]
  laparotomy scar:
    means: [incidental_sign]
    also: [laparotomy|surgical|abdomen|appendectomy|cholecystectomy scar,
      cesarean|neck|operation|midline scar, striae, stretch marks, hirsutism, acanthosis nigricans,
      cafe au lait spots, halitosis, skin tags, lipoma, hydrocele, bluish sclera, cracked lips,
      edentulous, stoma healthy, rectum empty, gum hypertrophy,
      low|limited hip|knee|shoulder movement, looks older than stated age, amputated toe,
      perianal fistula, succussion splash, enlarged|bulky uterus]
  hand arthritis:
    means: [joint_pain]
    also: [hand|wrist|finger|ankle|knee arthritis, hand and wrist arthritis, painful swollen hand]
  hematoma: {denies: [hematoma]}
  flank hematoma:
    means: [hematoma]
    also: [flank|thigh|arm|leg|buttock|gluteal|neck|lumbar hematoma,
      wound|pocket|muscle|scrotum|subcutaneous hematoma, abdomen|chest wall hematoma,
      rectus sheath hematoma, puncture|access site hematoma,
      periumbilical|flank ecchymosis|bruising, limb|trunk hematoma]
  pocket red:
    means: [infected_site, device_infection]
    also: [pocket red|erythema|inflamed|erosion|pus|purulent, lead|generator erosion|extrusion,
      ulcer over generator|pocket, ulcer over generator wound,
      pus draining from pacemaker|generator pocket,
      pacemaker|generator|device pocket red|erythema|inflamed|pus|purulent,
      swelling and redness over pacemaker|generator|pocket, red|erythema over pacemaker|generator]
  infected leg ulcer:
    means: [infected_site, skin_ulcer]
    also: [infected leg|sacral|pressure|skin ulcer]
  wounds: {denies: [skin_ulcer]}
  leg ulcer:
    means: [skin_ulcer]
    also: [leg|ankle|shin|sacral|decubitus|heel|trochanteric ulcer, bedsore, wound dehiscence,
      necrotic skin, chronic wound, nonhealing wound|ulcer, ulcerated skin lesion,
      skin erosions|abrasions, abrasions, laceration, head|scalp wound,
      sacrum|buttock|trochanter ulcer, skin breakdown]
  tongue ulcers:
    means: [oral_ulcers]
    also: [tongue|palate|lip|buccal ulcers, oral erosions|sores, mouth sores]
  oral cavity: {covers: [oral_thrush, oral_ulcers], also: [mouth examination]}
  eye movements: {covers: [nystagmus, ptosis], also: [extraocular movements]}
  horizontal nystagmus:
    means: [nystagmus]
    also: [horizontal|vertical|rotatory nystagmus, gaze evoked nystagmus]
  Kernig sign:
    means: [neck_stiffness]
    also: [Brudzinski sign, neck rigidity, meningeal irritation]
  myoclonus: {means: [muscle_twitching], also: [myoclonic jerks]}
  tetraparesis:
    means: [muscle_weakness]
    also: [quadriparesis, tetraplegia, quadriplegia, hypotonia]
  obeys commands:
    absent: [confusion]
    also: [obeys|follows commands, cooperative, responds appropriately]
  gait: {covers: [unsteady_gait]}
  sensory examination: {covers: [numbness], also: [sensory function, sensibility]}
  deficit: {denies: [focal_deficit]}
  cranial nerves:
    covers: [focal_deficit]
    also: [power, strength, motor strength|power|function|examination,
      motor and sensory examination|function, muscle strength|power, speech, coordination,
      plantar reflexes|responses, visual fields, tone, tone and power]
  cold and sweaty: {means: [cool_extremities, sweating], also: [cold sweaty skin]}
  retina: {covers: [hypertensive_retinopathy, retinal_hemorrhages, roth_spots], also: [optic discs]}
