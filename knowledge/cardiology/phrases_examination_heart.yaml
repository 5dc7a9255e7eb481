# Phrases for the neck veins, pulses and heart.
format: 1

words:
  louder:
    also: [intensifies, intensified, intensify, augments, augmented, grows louder, more intense]
  softer: {also: [quieter, softens, softened, less intense, less loud]}
  valsalva: {also: [valsalva maneuver, valsalva manoeuvre, valsalva strain, bearing down]}
  handgrip:
    also: [hand grip, handgrip maneuver, isometric handgrip, sustained handgrip, clenched fists,
      clenching fists, fist clenching, making a fist]
  leg raising: {also: [passive leg raising, passive leg raise, leg raise, passive leg elevation]}
  "6th": {also: [sixth]}
  "7th": {also: [seventh]}
  a2: {also: [aortic closure sound, aortic component of s2, aortic second sound]}
  pulsation: {also: [pulsate, pulsates, pulsating]}
  nail: {also: [fingernail, toenail, finger nail]}
  telangiectasia: {also: [telangiectases, telangiectasis]}
  despiteoxygen: {also: [despite oxygen, despite supplemental oxygen]}
  despitefluids:
    also: [despite fluids, despite intravenous fluids, despite iv fluids, despite saline,
      despite crystalloid, despite volume, despite fluid resuscitation,
      despite volume resuscitation, despite volume expansion, despite fluid bolus,
      despite fluid boluses, despite fluid challenge, despite fluid loading,
      despite adequate fluid resuscitation, despite aggressive fluid resuscitation,
      despite adequate fluids, despite 1 L saline, despite 1 L fluid, despite 1 L crystalloid,
      despite 2 L saline, despite 2 L fluid, despite 2 L crystalloid, despite 3 L saline,
      despite 3 L fluid, despite 3 L crystalloid, despite 4 L saline, despite 4 L fluid,
      despite 4 L crystalloid]
  leg normal: {also: [no leg signs, no calf signs]}
  examination normal:
    also: [exam unrevealing, examination unrevealing, exam otherwise unrevealing,
      examination otherwise unrevealing]
  retinal hemorrhages: {also: [hemorrhages and exudates]}
  oxygen saturation normal:
    also: [oxygen saturation maintained, saturation maintained, spo2 maintained]
  wound healthy:
    also: [wound without signs of infection, no signs of wound infection,
      no signs of infection at the wound, catheter site without inflammation,
      catheter site without signs of infection, pocket without signs of infection,
      no signs of pocket infection, no signs of local infection]
  flank tender:
    also: [flank pain on percussion, pain on renal percussion, painful renal percussion,
      painful kidney punch]
  skin normal: {also: [no skin changes, no skin signs, no skin findings, no skin abnormalities]}
  abdomen normal: {also: [abdomen without findings, no abdominal findings]}
  chest wall tender:
    also: [pain on palpation of chest wall, pain on palpation of the chest wall,
      pain on chest wall palpation, pain on chest palpation]
  enlarged heart dullness:
    also: [heart enlarged to percussion, heart enlarged on percussion, cardiomegaly on percussion,
      heart borders enlarged, enlarged heart borders]
  breath sounds normal:
    also: [lungs well ventilated, both lungs ventilated, both lungs well ventilated,
      well ventilated lungs, lung fields well ventilated]
  slightly drowsy: {also: [not fully alert, not fully awake, not completely alert]}
  looks toxic: {also: [septic appearance, looks septic, appears septic, septic looking]}
  power normal:
    also: [power 5/5, strength 5/5, "5/5 power", "5/5 strength", power 5/5 in all limbs,
      strength 5/5 in all limbs, strength 5/5 in all extremities]
  blood pressure unrecordable:
    also: [undetectable blood pressure, blood pressure undetectable, undetectable bp,
      bp undetectable, bp could not be measured, blood pressure could not be measured,
      bp could not be recorded, blood pressure could not be recorded, bp could not be obtained]
  sensory examination normal:
    also: [sensation normal, normal sensation, sensation intact, sensation preserved,
      intact sensation]
  retina normal:
    also: [fundi normal, normal fundi, fundus normal, normal fundus, fundoscopy normal,
      normal fundoscopy, funduscopy normal, fundi unremarkable, fundoscopy unremarkable,
      eye fundus normal, ophthalmoscopy normal]
  dizziness on standing: {also: [orthostatic symptoms, postural symptoms]}
  carotid upstroke normal: {also: [carotid pulses normal, carotid pulses intact]}
  general appearance: {also: [general condition, general state]}
  systolic and diastolic: {also: [systolodiastolic, systo diastolic]}
  killip 1: {also: [killip i, killip class i]}
  clutching chest:
    also: [rubbed his chest, rubbed her chest, rubbing his chest, rubbing her chest, rubs his chest,
      rubs her chest]
  a2 normal:
    also: [s2 preserved, preserved s2, second sound preserved, second heart sound preserved,
      preserved second sound, preserved second heart sound]
  petechial spot: {also: [petechia]}
  purple: {also: [purplish, violet]}
  umbilicus: {also: [navel, belly button]}
  intensity: {also: [loudness]}
  moist: {also: [damp]}
  nail bed: {also: [nailbed, nailbeds]}
  eyelid: {also: [lid, lids]}
  panprecordial:
    also: [whole precordium, entire precordium, all over precordium, all over the precordium,
      throughout precordium, throughout the precordium, all auscultation areas,
      all auscultatory areas]
  qualities of signs:
    role: descriptive
    also: [quiet, sparse, cooing, seagull, seagull like, separate, levine, crescendo, weeping,
      flaccid, lumpy, exquisite, indurated, sunburn like, flexural, nonblanching, non blanching,
      crisp, distinct, blotchy, acneiform, crusted, bumpy, superficial, tinged, tinted,
      expressionless, palpebral, bulbar, acral, depressible, maximum, maximum intensity]
  sites of signs:
    role: site
    also: [knuckle, sacrum, scrotum, pectoral, palatal, subconjunctival, malleolus, supraclavicular,
      infraclavicular, achilles, tendon, retinal, retina, palmar, plantar]
  apexward:
    also: [radiating to apex, radiating to the apex, radiation to apex, radiation to the apex]
  baseward:
    also: [radiating to base, radiating to the base, radiation to base, radiation to the base,
      radiating to aortic area, radiating to the aortic area, radiation to aortic area,
      radiation to the aortic area]
  transsternal:
    also: [radiating to right sternal border, radiating to the right sternal border,
      radiation to right sternal border, radiation to the right sternal border,
      radiating to right sternal edge, radiating to the right sternal edge,
      radiation to right sternal edge, radiation to the right sternal edge]
  "1/6": {also: [I/VI]}
  "2/6": {also: [II/VI]}
  "3/6": {also: [III/VI]}
  "4/6": {also: [IV/VI]}
  "5/6": {also: [V/VI]}
  "6/6": {also: [VI/VI]}
  peripheral pulses normal:
    also: [pulses intact, intact pulses, good pulses, pulses normal, peripheral pulses well felt,
      peripheral pulses felt, all peripheral pulses felt, carotid and femoral pulses felt]

phrases:
  # Neck veins and pulses
  neck vein: {covers: [raised_jugular_pressure], also: [jugular]}
  jvp:
    numbers: [jugular_venous_pressure]
    covers: [raised_jugular_pressure]
    denies: [raised_jugular_pressure]
  jvp raised:
    means: [raised_jugular_pressure]
    numbers: [jugular_venous_pressure]
    also: [jvp +, jvd, jvp distended, jugular vein distended, raised neck vein, raised jugular vein,
      prominent|full|bulging|enlarged neck vein, jvp up, raised vein pressure,
      external jugulars distended, jvp raised and pulsatile, "neck vein distended, nonpulsatile",
      external jugulars stand out, neck vein visible upright|sitting, neck vein remain distended,
      jugular ingurgitation|turgor|plethora, neck vein full at 90 degrees]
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
      jvp fails falling inspiration, kussmaul, jvp does not fall on inspiration,
      jvp no falling inspiration, jvp|jvd increases|higher inspiration,
      jugular distended increases|rising inspiration, neck vein swell|bulge inspiration,
      neck vein do not collapse inspiration, neck vein fail collapse inspiration,
      jvp does not fall|decrease with inspiration, jvp fails to fall|decrease with inspiration,
      neck vein swell with inspiration, jvp climbs|swells inspiration,
      right atrial pressure does not fall with inspiration]
  neck vein empty: {means: [flat_neck_veins], also: [flat veins, jvp seen only head down]}
  liver pressure distends neck vein:
    means: [hepatojugular_reflux]
    also: [pressing liver|abdomen distends neck vein, neck vein distended with abdomen pressure,
      neck vein stay up with abdomen pressure, jvp rising with liver|abdomen pressure|compression,
      hepatojugular reflex]
  jugular a wave: {means: [large_a_waves], also: [prominent|large|giant jugular a wave, jvp a wave]}
  jvp v waves:
    means: [large_v_waves]
    also: [jugular v|cv waves, prominent|large|giant jugular v waves,
      systolic neck|jugular waves|pulsation, jvp systolic waves|pulsation, earlobes pulsation,
      neck vein systolic pulsation, jvp cv waves, earlobes move with each heartbeat,
      tall|large|giant systolic waves, pulsating varicose veins, pulsatile varicose veins,
      systolic pulsation of eyeballs, neck pulsation to ear|earlobe, jugular veins bulge in systole]
  cannon:
    means: [cannon_waves]
    also: [cannon waves jvp|neck, jugular cannon waves, irregular cannon waves,
      irregular cannon a waves,
      intermittent|occasional|sporadic|irregular large|giant neck|jugular waves|pulsation,
      intermittent|occasional|sporadic|irregular large|giant a waves,
      intermittent|occasional|sporadic|irregular neck|jugular pulsation,
      rapid regular neck pulsation, frog sign,
      intermittent|occasional|sporadic|irregular large|giant|forceful waves,
      intermittent|occasional|sporadic|irregular forceful venous waves, irregular tall a waves,
      irregular flicks in neck]
  y descent:
    means: [steep_y_descent]
    also: [jvp with rapid|prominent|steep y descent, deep|brisk y descent,
      rapid|prominent|steep x y descent, jvp diastolic collapse, exaggerated|marked y descent,
      sharp y, prominent|rapid|steep|brisk descents, two brisk collapses|descents,
      sharp diastolic collapse of jvp, m|w shaped jvp]
  pulsus paradoxus:
    means: [pulsus_paradoxus]
    above: {mmHg: 10}
    also: [paradox, paradoxus, paradoxical pulse, pulsus, blood pressure falling inspiration,
      systolic pressure falling inspiration, sbp falling inspiration,
      systolic blood pressure falling inspiration,
      pulse fades|vanishes|disappears|weaker|weak|softer inspiration,
      radial pulse fades|vanishes|disappears|weaker|weak inspiration,
      Korotkoff sounds only expiration, Korotkoff sounds disappear inspiration,
      artery trace falling inspiration, pulse impalpable|absent|lost inspiration,
      pulse volume waxes and wanes with breathing, Korotkoff sounds vanish inspiration,
      cuff sounds only expiration, artery trace swings with ventilation|breathing|respiration,
      blood pressure swings with each breath]
  peripheral pulses: {covers: [weak_pulse, pulse_deficit], also: [distal|femoral|foot pulses]}
  equal pulses:
    absent: [pulse_deficit]
    also: [symmetric|symmetrical pulses, pulses present, palpable pulses,
      palpable peripheral|distal pulses, equal|symmetric peripheral|radial|distal pulses,
      equal blood pressure arms, same blood pressure arms, pulses 2+, arm pressures equal,
      equal arms, equal in both arms, no difference between arms, no arm blood pressure difference,
      blood pressure symmetric|symmetrical, dorsalis pedis pulses palpable|present|normal,
      foot|distal|radial|femoral pulses palpable|present,
      equal|symmetric|symmetrical arm|carotid|femoral|leg|limb|foot pulses,
      blood pressure equal|similar|same in limb, blood pressure similar in arms,
      blood pressure equal in four limb, carotids symmetric, carotids rhythmic and symmetric,
      carotid pulses present|palpable, carotid and femoral pulses present|palpable,
      pulses present|palpable in limb, peripheral pulses present,
      pulses present|palpable throughout]
  femoral pulses normal: {absent: [radiofemoral_delay], also: [arm and leg blood pressure equal]}
  low peripheral pulses:
    means: [weak_pulse]
    also: [low|faint|thready|feeble peripheral|distal|radial pulses, small pulse,
      barely palpable pulse, impalpable pulses, absent peripheral|distal pulses, absent pulses,
      weak radial|distal pulses, low pulse volume, rapid weak|thready pulse,
      radial pulse impalpable, weak and rapid pulse, radial pulse barely felt, filiform pulse,
      thready|weak|feeble pulse, low volume pulse, absent|weak arm pulses, weak and rapid pulses]
    numbers: [heart_rate]
  carotid pulse:
    covers: [slow_carotid_upstroke, bounding_pulse, bisferiens_pulse]
    also: [carotid pulse|upstroke, carotids]
  carotid duplex: {also: [carotid doppler]}
  lung tests: {}
  neck emphysema: {means: [subcutaneous_emphysema]}
  clicks dull: {also: [opening click]}
  inspiratory pressure: {}
  "left leg cold, no pulse":
    means: [one_cold_limb, pulse_deficit]
    also: ["left|right leg|foot|arm|hand cold|pale , pulse lost",
      "left|right leg|foot|arm|hand cold|pale , no pulse"]
  auscultation: {covers: [murmur, systolic_murmur, diastolic_murmur, crackles, wheeze]}
  slow carotid upstroke:
    means: [slow_carotid_upstroke]
    also: [slow|delayed|weak|low|sluggish carotid upstroke, slow rising carotid pulse,
      slow rising carotid|upstroke, slow|delayed upstroke, delayed carotids, slow carotid pulse,
      low delayed carotid pulse, small slow rising pulse, plateau pulse, parvus tardus pulse,
      late peaking carotid pulse, low volume slow rising pulse, slow rising, small carotid pulse,
      low volume carotids, pulses weak and late, carotid upstroke|pulse lags,
      carotid upstroke lags behind apex beat, carotid shudder|thrill, late carotid upstroke|pulse,
      slow and weak carotid pulse, weak and delayed carotid pulse|upstroke,
      low and delayed carotid pulse|upstroke, apex carotid delay,
      carotid pulse lags behind apex beat, artery tracing rises slowly, low amplitude carotids,
      low amplitude carotid pulse, slurred artery upstroke]
  bounding:
    means: [bounding_pulse]
    also: [bounding|collapsing carotid|peripheral|radial|femoral pulses, waterhammer pulse,
      water hammer, bounding carotids, corrigan sign, dancing carotids, prominent carotid pulsation,
      large volume collapsing pulse, hyperkinesis pulse, rapid upstroke and collapse of pulse,
      rapid upstroke and collapse|falling, carotids visibly pulsation, pulse slaps the fingers,
      wrist pulse slaps the fingers, slapping pulse, Watson pulse, pulsus celer,
      forceful pulse|carotids, carotids rise and fall abruptly, bounding foot pulses, Corrigan,
      forceful carotid and femoral pulses]
  head nodding:
    means: [aortic_runoff_signs]
    also: [nail capillary pulsation, pulsating nail beds|uvula, pistol shot femoral pulses|sounds,
      de musset, quincke, duroziez, duroziez murmur, head bobs with each beat|heartbeat|pulse,
      head nods with each beat|heartbeat|pulse, nail beds flush and blanch,
      nail bed flushing and blanching, uvula pulsation, uvula bobbing,
      booming sounds femoral arteries, pistol shot, to and fro femoral bruit|murmur,
      systolic and diastolic femoral bruit, Landolfi|Becker|Mueller sign,
      head nods|bobs with pulse|heartbeat, retinal artery pulsation,
      Korotkoff|diastolic sounds down to zero]
  bifid carotid:
    means: [bisferiens_pulse]
    also: [bifid|jerky|biphasic|bisferiens|double carotid,
      jerky|biphasic|bisferiens|double carotid pulse|upstroke, bisferiens,
      double peaked carotid pulse, spike dome carotid pulse, carotid pulse with two peaks,
      pulse with two peaks, spike and dome, twin peaked carotid pulse, twin peaked pulse,
      carotid rises twice]
  blood pressure differs between arms:
    means: [pulse_deficit]
    also: [blood pressure difference|discrepancy|asymmetry|unequal|differential,
      blood pressure difference|discrepancy|unequal|different arms,
      unequal|asymmetric|asymmetrical radial|femoral|arm|peripheral|carotid pulses,
      pulse asymmetry|difference|differential|discrepancy,
      absent|weak|low left|right radial|femoral|brachial|carotid|arm|leg pulse, interarm difference,
      inter arm difference, blood pressure lower|higher left|right arm,
      pressure difference between arms, arm pressure difference,
      left|right radial|femoral|brachial|carotid|arm|leg|foot pulse weaker|impalpable|delayed,
      unrecordable|unobtainable left|right arm, weak|low left|right foot|popliteal pulse,
      pulseless left|right arm, systolic pressure differs between arms,
      pressure differs between arms,
      left|right radial|femoral|brachial|carotid pulse faint|lags|lost,
      left|right radial pulse lags behind left|right, left|right foot pulses lost,
      no left|right radial|femoral pulse, left|right carotid weak|absent,
      blood pressure unrecordable in one|left|right arm, pressure differs between wrist and groin,
      no pulse in left|right arm|leg|foot, left|right radial|femoral|foot pulse not palpable,
      asymmetrical pulses]
  jvp difficulty to see:
    means: [hidden_neck_veins]
    also: [jvp difficulty|hard to see|assess|visualize, jvp not assessable,
      jvp obscured|unassessable, neck vein difficulty|hard to see|assess, jvp cannot be assessed]
  "jvp raised, falls on inspiration":
    means: [raised_jugular_pressure]
    absent: [kussmaul_sign]
    also: [jvp raised falling|collapses inspiration, "jvp raised, collapses on inspiration"]
  jvp falling inspiration:
    absent: [kussmaul_sign]
    numbers: [jugular_venous_pressure]
    also: [jvp falling|collapses inspiration, neck vein collapse inspiration]
  "jvp raised, rises on inspiration":
    means: [raised_jugular_pressure, kussmaul_sign]
    also: ["jvp raised, no falling inspiration", "jvp raised, higher|increases inspiration",
      jvp raised rising|increases|higher inspiration, jvp raised with no falling inspiration,
      "jvp raised, does not fall on inspiration", "jvp raised, fails to fall on inspiration",
      "neck vein distended, more on inspiration"]
  jvp raised with systolic waves:
    means: [raised_jugular_pressure, large_v_waves]
    also: [jvp raised with systolic waves|pulsation]
  jvp raised with intermittent large waves:
    means: [raised_jugular_pressure, cannon_waves]
    also: [jvp raised with intermittent|occasional|irregular large|giant waves]
  jvp raised with rapid collapse in diastole:
    means: [raised_jugular_pressure, steep_y_descent]
    also: [jvp raised with two brisk descents, jvp raised with double descent]
  attenuated y descent:
    means: [absent_y_descent]
    also: [attenuated|diminished|lost|blunted y descent, no y descent, x descent only]
  alternating strong and weak pulses:
    means: [pulsus_alternans]
    also: [alternating strong and weak pulses|beats, alternating pulse amplitude|volume,
      mechanical alternans, pulse alternates in strength]
  brisk carotid pulse:
    means: [brisk_upstroke]
    also: [brisk|rapid|sharp|quick carotid pulse|upstroke, brisk carotids, brisk pulse,
      brisk|rapid|sharp upstroke, rapidly rising pulse, sharp carotids]
  subclavian bruit:
    means: [arterial_bruit]
    also: [subclavian|supraclavicular|epigastric|flank bruit, bruit over carotid,
      cervical|neck bruit, bruit over left|right carotid]
  no jugular distension at 45 degrees:
    absent: [raised_jugular_pressure]
    also: [no jvd at 45 degrees, jvp not raised at 45 degrees, neck vein not visible]
  full pulses:
    absent: [weak_pulse]
    also: [strong pulses, strong peripheral|distal pulses, good volume pulse]
    numbers: [heart_rate]
  absent foot pulses:
    means: [weak_leg_pulses]
    also: [absent|low|weak|faint|impalpable foot|popliteal|tibial|leg pulses,
      low|faint|impalpable femoral pulses, absent|low|weak dorsalis pedis pulses,
      absent|low|weak posterior tibial pulses, femoral|foot|popliteal pulses not palpable,
      absent popliteal and distal pulses, no foot pulses, distal pulses not palpable]

  # Heart
  heart examination:
    covers: [murmur, systolic_murmur, diastolic_murmur, third_heart_sound, fourth_heart_sound,
      pericardial_rub, muffled_heart_sounds, loud_pulmonic_sound, displaced_apex, parasternal_heave]
    also: [heart, cardiovascular examination|system, cvs, cv, cardiovascular, precordium]
  cardiopulmonary examination:
    covers: [murmur, systolic_murmur, diastolic_murmur, third_heart_sound, pericardial_rub,
      crackles, wheeze]
    also: [cardiorespiratory examination, cardiopulmonary|cardiorespiratory auscultation,
      heart and lung examination|auscultation]
  no pathological murmur:
    absent: [murmur, systolic_murmur, diastolic_murmur, continuous_murmur]
    also: [no pathologic murmur]
  heart sounds:
    covers: [muffled_heart_sounds, loud_first_sound, loud_pulmonic_sound, fixed_split_second_sound,
      third_heart_sound, fourth_heart_sound]
    also: [s1 s2, s1 and s2, s1s2, s1 / s2, s1 + s2]
  heart sounds dual:
    absent: [muffled_heart_sounds, loud_first_sound, loud_pulmonic_sound, fixed_split_second_sound,
      third_heart_sound, fourth_heart_sound]
    also: [dual heart sounds, hs i + ii + 0, s1 s2 present|heard, s1s2 heard,
      s1 and s2 audible|heard|present, heart sounds audible, heart sounds crisp, heart sounds pure]
  s1: {covers: [loud_first_sound, soft_first_sound, variable_first_sound]}
  s2:
    covers: [loud_pulmonic_sound, soft_second_sound, fixed_split_second_sound,
      wide_split_second_sound, paradoxical_splitting]
  p2: {covers: [loud_pulmonic_sound]}
  a2: {covers: [soft_second_sound, loud_aortic_sound]}
  normal split s2:
    absent: [fixed_split_second_sound, wide_split_second_sound, paradoxical_splitting]
    also: [normally split s2, split s2 varies|varying|moves breathing|respiration|inspiration,
      narrow|narrowly|closely split s2, split s2 on inspiration only, normal splitting,
      splitting varies, s2 splits variably, s2 moves with breathing]
  added sounds:
    denies: [third_heart_sound, fourth_heart_sound, pericardial_rub, opening_snap]
    also: [added|extra sounds, added|extra heart sounds]
  gallop: {means: [third_heart_sound], denies: [third_heart_sound, fourth_heart_sound]}
  rub: {means: [pericardial_rub], denies: [pericardial_rub, pleural_rub]}
  summation gallop: {means: [third_heart_sound, fourth_heart_sound]}
  protodiastolic gallop: {means: [third_heart_sound], also: [middiastolic sound|gallop]}
  extra sound before s1:
    means: [fourth_heart_sound]
    also: [sound just before s1, late diastolic sound, presystolic sound, sound preceding s1,
      presystolic extra sound]
  apex beat:
    covers: [displaced_apex, sustained_apex, hyperdynamic_precordium]
    also: [apex beat|impulse, pmi, point of maximal impulse]
  nondisplaced apex:
    absent: [displaced_apex]
    also: [nondisplaced apex|pmi, apex normal, nondisplaced apex beat|impulse, undisplaced apex,
      undisplaced apex beat, apex beat|impulse in 5th interspace,
      apex beat|impulse in midclavicular line,
      apex beat|impulse in 5th interspace midclavicular line]
  apex shifted:
    means: [displaced_apex]
    also: [apex beat|impulse shifted, apex beat|impulse 6th interspace, apex 6th interspace,
      apex beat|impulse anterior axillary line, diffuse pmi|apex, pmi shifted,
      diffuse apex beat|impulse, apex 7th interspace, apex lateral to midclavicular line,
      apex outside midclavicular line, apex beat lateral to midclavicular line, apex beat in axilla,
      dyskinesis apex beat|impulse, apex beyond midclavicular line,
      apex beat|impulse beyond|outside midclavicular line, apex enlarged,
      enlarged apex beat|impulse, apex far displaced, apex deviated, apex lateral,
      apex beat|impulse lateral]
  heaving apex beat:
    means: [sustained_apex]
    also: [heaving|forceful|double apex beat|impulse, forceful|heaving pmi, left ventricle lift,
      sustained left ventricle impulse, bifid|triple apex beat|impulse, pressure loaded apex,
      palpable s4, double apex bulge, lifting apex, apex lifts, prolonged apex impulse|beat,
      palpable presystolic impulse]
  hyperdynamic apex beat:
    means: [hyperdynamic_precordium]
    also: [hyperdynamic|thrusting apex beat, hyperdynamic pmi|impulse|circulation,
      volume loaded apex, hyperkinesis apex|precordium, hyperactive apex,
      hyperactive apex beat|impulse, lively apex]
  tapping apex beat:
    means: [loud_first_sound]
    also: [tapping apex beat|impulse, palpable s1, sharp s1, raised|reinforced s1, tapping impulse]
  sternum heave:
    means: [parasternal_heave]
    also: [sternum|precordium heave|lift, parasternal impulse, epigastric pulsation|impulse|heave,
      subxiphoid heave|lift|pulsation, right ventricle tap, left sternal border heave|lift|impulse,
      hyperdynamic right ventricle impulse, sternal impulse, systolic parasternal lift,
      apex beat in epigastrium, Harzer sign]
  muffled s1 s2:
    means: [muffled_heart_sounds]
    also: [muffled|distant s1 s2, muffled|distant sounds, low heart sounds,
      barely audible heart sounds, inaudible heart sounds, apex beat impalpable,
      apex beat not palpable, apex not palpable, quiet heart, heart barely audible,
      heart sounds hard|difficulty to hear, dull|remote heart sounds, softer heart sounds,
      apex not felt, apex impalpable, soft|quiet|faint s1 s2, quiet sounds,
      apex beat|impulse not felt, pmi not felt|palpable, hypophonetic heart sounds,
      soft|quiet|faint s1 and s2, muffled|distant tones]
  s1 variable:
    means: [variable_first_sound]
    also: [s1 variable|varying|changing, s1 variable|varying|changing intensity,
      beat to beat variation s1, s1 now loud now soft, s1 loud and soft, s1 changes in intensity,
      s1 changes from beat to beat, intensity of s1 changes from beat to beat, booming|cannon s1,
      bruit de canon]
  loud p2 s2:
    means: [loud_pulmonic_sound]
    also: [loud lung s2, p2 louder than a2, loud lung sound, prominent s2, palpable s2,
      loud 2nd component, loud p2 of s2, loud|palpable lung closure sound, booming p2,
      loud lung valve closure, loud|palpable s2 at left upper sternal border,
      loud|palpable s2 in pulmonic area, loud s2 at left 2nd space, snapping s2,
      s2 louder at left base, impulse in left 2nd interspace, diastolic shock, raised s2,
      raised s2 in pulmonic area, reinforced s2|p2]
  s2 fixed:
    means: [fixed_split_second_sound]
    also: [s2 wide split no change with respiration|breathing|inspiration,
      s2 split no change with respiration|breathing|inspiration,
      s2 wide split no variation respiration|breathing,
      s2 wide split not varying respiration|breathing, fixed split, wide fixed split,
      wide and fixed split s2, fixed wide s2, s2 split no respiratory variation,
      split s2 no|without respiratory change|variation,
      split s2 unchanged by|with breathing|respiration|inspiration,
      split s2 equally|same inspiration and expiration, split s2 in inspiration and expiration,
      split s2 throughout respiration|breathing, split s2 throughout respiratory cycle,
      split s2 does not vary|change|move with respiration|breathing|inspiration,
      "split s2, no change with respiration|breathing",
      "wide split s2, no|without respiratory variation",
      "wide split s2, does not vary with respiration|breathing", constant split s2, fixed s2,
      lung closure sound delayed by a constant interval,
      "split s2, does not vary|change with respiration|breathing|inspiration",
      "s2 split, does not vary|change with respiration|breathing|inspiration",
      "s2 wide split, does not vary|change with respiration|breathing|inspiration",
      unvarying split s2, two components of s2 do not vary with breathing,
      split does not vary|change, interval between a2 and p2 constant,
      s2 split in both phases of breathing|respiration,
      double s2 unchanged by breathing|respiration]
  inaudible s2:
    means: [soft_second_sound]
    also: [inaudible|quiet|faint s2|a2, single soft s2, a2 lost, muffled s2|a2, softer a2,
      a2|s2 not audible, s2|a2 barely audible, soft|low|absent|faint|inaudible p2, no a2,
      abolished|obliterated s2, s2 not heard]
  systolic murmur erasing s2:
    means: [systolic_murmur, soft_second_sound]
    also: [systolic murmur erasing|abolishing|obliterating s2]
  reversed split:
    means: [paradoxical_splitting]
    also: [reversed|reverse split, reverse split s2, paradoxical s2,
      split s2 narrows|closes|disappears inspiration, split s2 only on expiration,
      "s2 single on inspiration, split on expiration"]
  scratchy rub:
    means: [pericardial_rub]
    also: [scratchy|scratching|grating|leathery rub|sound, precordium rub, pericardium friction,
      scratchy friction rub, two|three component|part rub, scraping|squeaky|creaking|rasping sound,
      to and fro scraping|scratchy|scratching|grating sound, to and fro rub,
      grating|scratchy|scratching sound in systole and diastole, systolic and diastolic rub,
      squeak of leather, creaking|squeaking to and fro sound, squeaking sound,
      sound with three components, three component|part sound, scratchy three part heart sound,
      sound like rubbing hair, sound like walking on snow, sound like walking on fresh snow,
      coarse|harsh|squeaking sound in systole and diastole, scratch at left sternal edge,
      sound with three components per beat, creaking sound with each beat, pleuropericardial rub]
  rub stops with breath holding:
    means: [pleural_rub]
    also: [rub disappears with breath holding, pleuritic rub]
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
    also: [regurgitant murmur, regurgitant systolic murmur, murmur up to s2, vsd murmur]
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
      diastolic flow murmur|rumble, middiastolic flow murmur|rumble,
      rumbling murmur between s2 and s1, Carey Coombs murmur, decrescendo diastolic rumble,
      low pitched diastolic murmur, murmur just before s1]
  decrescendo diastolic murmur:
    values: {diastolic_murmur: [decrescendo]}
    also: [holodiastolic murmur, diastolic blow, aortic regurgitation murmur, ar murmur,
      decrescendo murmur, graham steell murmur, murmur begins right after s2,
      murmur immediately after s2, decrescendo murmur after s2, blowing sound after s2,
      blowing sound starting at s2, blowing diastolic sound, murmur begins|starts with s2,
      aortic diastolic blow, faint|soft high pitched sound after s2, diastolic regurgitant murmur]
  muffled s1:
    means: [soft_first_sound]
    also: [muffled|faint|absent|inaudible s1, s1 barely audible]
  wide s2:
    means: [wide_split_second_sound]
    also: [delayed p2, two components of s2 always heard, s2 stays split in expiration,
      s2 always double]
  "wide split s2, varies with breathing":
    means: [wide_split_second_sound]
    absent: [fixed_split_second_sound]
    also: [wide split s2 varies|varying|moves breathing|respiration|inspiration,
      "wide split s2, varies|varying|moves respiration|inspiration", wide variable split s2]
  extra diastolic sound:
    means: [extra_diastolic_sound]
    also: [extra|added|additional diastolic sound, low pitched early diastolic sound,
      low pitched diastolic sound, extra sound after s2, sharp sound after s2, sound just after s2,
      diastolic thud, low pitched sound after s2, extra|added|additional diastolic heart sound,
      early diastolic extra|added sound, early diastolic extra|added heart sound,
      added sound after s2, crisp sound after s2, extra heart sound after s2, early diastolic sound,
      early filling sound]
  no diastolic sounds:
    absent: [third_heart_sound, opening_snap, pericardial_knock, tumor_plop]
    also: [no extra diastolic sounds]
  snapping sound after s2: {means: [opening_snap], also: [mitral snap]}
  midsystolic sound:
    means: [midsystolic_click]
    also: [midsystolic sound|snap, high frequency systolic sound, snapping|clicking systolic sound,
      snapping sound midway between s1 and s2, click delayed|later handgrip|squatting,
      nonejection click, preceded by click, click occurs|moves earlier standing|valsalva,
      click earlier standing, midsystolic extra sound, extra sound in systole,
      sharp|crisp systolic sound, sharp extra sound in systole, systolic snap, mesosystolic click]
  click just after s1:
    means: [ejection_click]
    also: [sharp sound just after s1, early systolic sound, lung ejection click|sound]
  crisp clicks:
    absent: [prosthetic_click_muffled]
    also: [crisp|sharp|normal clicks,
      crisp|sharp|normal prosthetic|valve|mechanical|metallic clicks|sounds,
      prosthetic|mechanical|metallic|valve clicks,
      crisp|normal mechanical|prosthetic valve clicks|sounds, mechanical|metallic s1|s2,
      mechanical|prosthetic heart|valve sounds, mechanical valve click audible,
      metallic|mechanical|prosthetic valve click,
      prosthetic|mechanical|metallic closing|opening click,
      prosthetic|mechanical valve closing click, valve click audible|heard|present,
      click of prosthetic|mechanical valve, click of prosthesis, prosthesis click]
  absent closing click:
    means: [prosthetic_click_muffled]
    also: [absent|muffled|soft|low|inaudible closing|prosthetic|mechanical|metallic|valve click,
      absent|muffled|soft|low|inaudible mechanical|prosthetic valve|heart click|sounds,
      muffled clicks, no prosthetic|mechanical|valve click,
      loss of prosthetic|mechanical|valve click, valve click no longer heard|audible]
  no new murmur: {absent: [fresh_murmur], also: [no new heart murmur, no new or changed murmur]}
  no murmur at rest:
    absent: [murmur, systolic_murmur, diastolic_murmur, continuous_murmur]
    also: [no murmur on|with valsalva, "no murmur, even with valsalva",
      no murmur at rest or with valsalva, no murmur on standing, no murmur standing or squatting]
  murmur between s1 and s2: {means: [systolic_murmur], also: [murmur after s1]}
  murmur between s2 and s1:
    means: [diastolic_murmur]
    also: [murmur after s2, murmur following s2]
  decrescendo systolic murmur:
    values: {systolic_murmur: [early]}
    also: [early systolic decrescendo murmur]
  late systolic whoop:
    values: {systolic_murmur: [late, musical]}
    also: [late systolic honk, systolic whoop|honk]
  systolic and diastolic murmurs: {means: [systolic_murmur, diastolic_murmur]}
  machine murmur:
    means: [continuous_murmur]
    also: [continuous machinery murmur, continuous machine like murmur,
      murmur continuous through s2, murmur throughout systole and diastole,
      murmur throughout heart cycle]
  snap: {denies: [opening_snap]}
  heart borders: {covers: [wide_cardiac_dullness]}
  heart auscultation:
    covers: [murmur, systolic_murmur, diastolic_murmur, third_heart_sound, fourth_heart_sound,
      pericardial_rub, muffled_heart_sounds, loud_pulmonic_sound]
  heart dullness beyond apex beat:
    means: [wide_cardiac_dullness]
    also: [heart dullness extends beyond apex beat, dullness extends to right of sternum]
