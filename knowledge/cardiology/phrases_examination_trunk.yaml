# Phrases for the lungs, abdomen and legs.
format: 1

phrases:
  # Lungs
  lungs:
    covers: [crackles, wheeze, rhonchi, reduced_breath_sounds, bronchial_breathing]
    also: [chest, lung examination|auscultation, chest examination|auscultation,
      respiratory examination|system, breath sounds, resp examination, respiratory,
      pulm examination]
  harsh breath sounds:
    means: [rhonchi]
    also: [harsh|rough breath sounds, secretion sounds, transmitted upper airway sounds,
      upper airway sounds, gurgling breath sounds]
  lungs clear to auscultation:
    absent: [crackles, wheeze, rhonchi, reduced_breath_sounds, bronchial_breathing]
    also: [ctab, cta b, cta bilateral, ctabl, normal to auscultation, vesicular breath sounds,
      vesicular breathing, nvbs, lungs cta, lungs ctab, no adventitious sounds,
      no added breath sounds, no pathological|pathologic breath sounds]
  lung bases: {covers: [crackles, dullness]}
  dull left chest: {values: {dullness: [one_side]}, also: [dull right chest]}
  percussion: {covers: [dullness, hyperresonance], also: [percussion note]}
  percussion louder on right:
    values: {hyperresonance: [one_side]}
    also: [percussion louder on left]
  resonant: {absent: [dullness], also: [resonant percussion]}
  trachea: {covers: [tracheal_deviation]}
  trachea central: {absent: [tracheal_deviation], also: [trachea central|midline]}
  trachea displaced:
    means: [tracheal_deviation]
    also: [trachea displaced|pushed|shift, trachea pulled, trachea to left|right,
      heart sounds displaced]
  velcro crackles: {values: {crackles: [velcro]}, also: [velcro like crackles, velcro sounds]}
  lung crackles:
    means: [crackles]
    also: [crackles lungs, chest crackles, light crackles, light bibasal|basal crackles,
      crackles confined]
  lung wheeze:
    means: [wheeze]
    also: [lung|chest wheeze, musical|whistling expiration sounds, whistling breath sounds,
      whistling chest, tight wheeze, sibilance, wheeze on forced expiration,
      high pitched expiration sounds]
  no breath sounds:
    means: [reduced_breath_sounds]
    also: [breath sounds inaudible|absent|quiet|distant|faint, low air movement,
      low vesicular breath sounds, low vesicular murmur, low bs, quiet chest|lungs|hemithorax,
      quiet base, quiet lung base, breath sounds softer, silent hemithorax|lung|base,
      no air movement, very quiet on left|right, barely any air movement,
      abolished vesicular murmur|sounds, abolished breath sounds, hypophonesis,
      breath sounds fainter, decrease in breath sounds]
  low sounds at bases:
    values: {reduced_breath_sounds: [bases]}
    also: [bibasal hypoventilation, hypoventilation at both bases, basal hypoventilation,
      bilateral basal hypoventilation]
  global hypoventilation:
    values: {reduced_breath_sounds: [widespread]}
    also: [global|generalized|diffuse hypoventilation]
  low sounds at left base:
    values: {reduced_breath_sounds: [one_base]}
    also: [low sounds at left|right base, hypoventilation at left|right base]
  left side silent:
    values: {reduced_breath_sounds: [one_side]}
    also: [left|right side silent, one side silent, low sounds on left|right]
  dull percussion:
    means: [dullness]
    also: [dullness base, dull base, dull lung base, dull note, flat percussion, percussion low,
      dull hemithorax, dull lower 3rd|zone|half, dull left|right lung, impaired percussion note,
      dull below scapula]
  hyperresonant percussion note:
    means: [hyperresonance]
    also: [tympany, tympanitic, hyperresonant lungs|hemithorax, raised resonance,
      drum like chest|percussion, chest drum like to percussion, tympanic chest|hemithorax,
      hollow percussion note, percussion hollow, drum like]
  hyperinflated:
    means: [barrel_chest]
    also: [hyperinflated|overinflated|hyperexpanded, chest hyperinflation|hyperexpansion,
      raised chest diameter, raised anteroposterior chest diameter, low cricosternal distance]
  prolonged expiration time:
    means: [prolonged_expiration]
    also: [pursed lip, pursing lips, prolonged forced expiration, long expiration, prolonged exhale,
      expiration three times inspiration]
  forced expiration:
    means: [prolonged_expiration]
    above: {s: 6}
    covers: [prolonged_expiration]
    also: [forced expiration time]
  raised vocal fremitus:
    means: [bronchial_breathing]
    also: [raised vocal|tactile fremitus, raised tactile vocal fremitus, bronchial sounds,
      bronchial at base, amphoric|cavernous breathing, raised voice transmission,
      tubal breath sounds|breathing|murmur, raised vocal|voice vibration]
  low vocal fremitus:
    means: [reduced_fremitus]
    also: [low tactile vocal fremitus, low expansion, low chest movement|excursion,
      low chest wall movement, absent tactile fremitus, low voice transmission,
      chest does not rise|move|expand, hemithorax lags, unilateral chest rise|expansion,
      asymmetric chest rise, low chest rise, chest lags, chest poorly expanding, chest moves poorly,
      chest expands less, low voice|vocal vibration, voice vibration poorly felt,
      chest barely moves, splinting]
  left chest overexpanded:
    means: [bulging_hemithorax]
    also: [left|right chest overexpanded|hyperexpanded|hyperinflated|bulging,
      overexpanded|hyperexpanded|hyperinflated hemithorax]
  chest expansion: {covers: [reduced_fremitus], also: [fremitus, vocal|tactile fremitus]}
  symmetric chest expansion:
    absent: [reduced_fremitus]
    also: [equal|symmetrical chest expansion, chest expands symmetrically]
  spoken e heard as a:
    means: [egophony]
    also: [whispered words loud|clear, whispering pectoriloquy, aegophony,
      whispered voice heard clearly, whispered voice loud]
  crackling under skin:
    means: [subcutaneous_emphysema]
    also: [crackling under skin of neck|chest, skin crackling, crunching sound, mediastinal crunch,
      spongy crackling, crunching heart sounds, crunch with each heartbeat]
  tender ribs:
    means: [chest_wall_tenderness]
    also: [tender ribs|sternum|costochondral|parasternal|pectoral,
      tender interspace|pectoral muscles, tender costal cartilages, tender rib junction,
      pain reproduced by pressing|pressure, point tender rib,
      pain reproduced by pressing costal cartilages, chest point tender, rib crepitus,
      tender points on chest|ribs|sternum]
  chest wall nontender: {absent: [chest_wall_tenderness], also: [chest nontender]}
  chest symmetric:
    absent: [reduced_fremitus, bulging_hemithorax]
    also: [chest symmetric|symmetrical]
  moist and dry crackles:
    means: [crackles, rhonchi]
    also: [moist|wet and dry crackles, dry and moist|wet crackles]

  # Legs and abdomen
  pitting edema:
    means: [edema]
    also: [pitting, ankle|leg|foot|shin|pretibial|peripheral|sacral|dependent|tibial pitting edema,
      shin|tibial|thigh|presacral edema, edema leg ankle, puffy ankles|leg|foot, edema peripherally,
      limb edema, fluid retention, lle|rle edema, ble edema, bipedal edema, shoes too tight,
      sock marks|indentations, leg and hands edema, sacrum edema, weeping legs,
      pitting to thighs|knees|ribs|shins, malleolar|perimalleolar edema, skin pits deeply,
      edema with fovea, bimalleolar edema, edema of four limb, edema arms and legs]
  calf: {covers: [edema, calf_pain, unilateral_leg_swelling], also: [leg]}
  calves soft: {absent: [calf_pain, unilateral_leg_swelling], also: [calf soft nontender]}
  signs of deep vein thrombosis:
    means: [unilateral_leg_swelling]
    denies: [unilateral_leg_swelling, calf_pain]
    also: [signs dvt, evidence dvt, clinical dvt]
  calf warm:
    means: [unilateral_leg_swelling]
    also: [calf warm|red|larger|enlarged|bigger, calf circumference difference|raised,
      leg circumference difference, leg asymmetry, left|right red|warm edema leg,
      red|warm edema calf, calf warm and tender, palpable cord, calf tense and swollen,
      operated leg edema, one leg warmer, left|right leg warmer,
      left|right leg|calf|thigh circumference greater|larger,
      "left|right leg swollen, painful and warm", "left|right leg swollen, warm and painful|tender",
      left|right leg swollen and warm, raised diameter of left|right leg|calf|thigh,
      tender erythematous swelling of left|right leg]
  left arm swollen:
    means: [one_swollen_arm]
    also: [left|right|one arm swollen, left|right arm swollen and blue|bluish|dusky,
      left|right forearm swollen]
  homan: {means: [calf_pain], also: [homans, homan sign, calf cramp]}
  edema whole body:
    means: [anasarca]
    also: [edema whole|entire body, body edema, edema all over, genital|penile edema,
      generalized body edema, generalized pitting edema, diffuse edema, abdomen wall edema,
      vulvar|labial|scrotum edema]
  abdomen:
    covers: [ascites, hepatomegaly, splenomegaly, peritoneal_signs]
    also: [abdomen examination, gi examination]
  liver span: {means: [hepatomegaly], covers: [hepatomegaly], above: {cm: 13}}
  liver and spleen not palpable:
    absent: [hepatomegaly, splenomegaly]
    also: [liver and spleen not enlarged|felt, liver or spleen not palpable,
      no palpable liver or spleen]
  abdomen soft:
    absent: [peritoneal_signs]
    also: [soft nontender abdomen, abdomen snt, soft nontender, abdomen nontender]
  nondistended: {absent: [abdominal_distension], also: [abdomen nondistended, abdomen flat]}
  liver: {covers: [hepatomegaly, pulsatile_liver]}
  spleen: {covers: [splenomegaly]}
  organomegaly: {denies: [hepatomegaly, splenomegaly], also: [visceromegaly]}
  no masses or organomegaly:
    absent: [palpable_mass, hepatomegaly, splenomegaly]
    also: [no masses or visceromegaly]
  hepatosplenomegaly: {means: [hepatomegaly, splenomegaly], also: [hsm]}
  liver below the costal margin:
    means: [hepatomegaly]
    also: [liver border, liver felt, large liver, liver span raised, congestion liver,
      liver below costal border, firm|hard|nodule liver, nodule hepatomegaly, massive liver,
      liver fingerbreadths, big liver, liver below ribs, liver down, painful hepatomegaly]
  pulsatile hepatomegaly: {means: [hepatomegaly, pulsatile_liver], also: [enlarged pulsatile liver]}
  spleen tip:
    means: [splenomegaly]
    also: [spleen felt, spleen below the costal margin, massive|large spleen, big spleen,
      spleen at|to umbilicus|pelvis]
  spleen not felt: {absent: [splenomegaly], also: [spleen not felt|palpable]}
  ascitic:
    means: [ascites]
    also: [abdomen fluid, abdomen ascites, ascitic tap, dull flanks, flanks full, flank fullness,
      tender ascites, ascitic wave, ascitic fluid wave]
  leg pulseless:
    means: [arterial_embolus]
    also: [leg|foot|arm|limb|hand pulseless, ischemia leg|foot|toe|toes|finger|fingers,
      pain cold left|right leg|foot|arm|hand, pain cold foot|arm|leg,
      pain and cold left|right leg|foot|arm, pain blue|purple|black toes|fingers,
      black|gangrenous|necrotic toes|fingertips, digital gangrene, black spots on toes,
      retinal artery occlusion|embolus, trash foot, left|right leg|foot|arm|hand pulseless,
      left|right arm|leg|foot|hand ischemia, dusky toes, "right leg pale, pulseless",
      "left|right leg|foot|arm|hand cold, pulseless", "left|right foot|arm|hand pale, pulseless",
      "left leg pale, pulseless", leg|foot|arm|limb cold pulseless,
      leg|foot|arm|limb cold and pulseless, infarcts of kidney and spleen, embolus phenomena,
      toe|finger embolus, cold left|right foot|leg|arm|hand with absent pulses,
      left|right leg|foot|arm|hand cold and pulseless,
      left|right leg|foot|arm|hand pale and pulseless]
  embolectomy:
    means: [arterial_embolus]
    also: [embolus removed, kidney|femoral artery embolus removed]
  rebound:
    means: [peritoneal_signs]
    also: [peritoneal signs, board like abdomen, acute abdomen, abdomen guarding,
      peritoneal irritation, Blumberg sign, abdomen defense, psoas|obturator|Rovsing sign,
      peritonitic abdomen, Blumberg, Rovsing, wooden abdomen, epigastric guarding]
  rest of the examination:
    introduces: [examination]
    also: [remainder examination, general examination, physical, clinical examination,
      systemic examination, rest physical examination, remainder physical examination]
  sudden hypotension:
    also: [sudden hypotensive|shock, hemodynamic|circulatory|cardiovascular collapse,
      sudden hemodynamic deterioration|instability|worsening, sudden blood pressure falling]
    means: [abrupt_collapse]
    values: {systolic_pressure: [low]}
  to and fro murmur:
    also: [to-and-fro murmur]
    values: {diastolic_murmur: [decrescendo], systolic_murmur: [ejection]}
    denies: [continuous_murmur]
  absent left foot pulse:
    also: [absent left|right foot|pedal|leg|popliteal pulses,
      absent left|right dorsalis pedis|tibial pulse, absent left|right posterior tibial pulse,
      absent left|right distal pulses, left|right dorsalis pedis not palpable,
      left|right dorsalis pedis pulse not palpable]
    means: [pulse_deficit]
  calf nontender: {absent: [calf_pain]}
  calf symmetric: {absent: [unilateral_leg_swelling], also: [calf|leg symmetric|symmetrical|equal]}
  expansile liver:
    means: [pulsatile_liver]
    also: [liver systolic pulsation, liver pulsation, throbbing liver, liver expands in systole,
      liver edge moves with each beat|heartbeat, liver swells in systole]
  expansile abdomen mass:
    means: [pulsatile_abdominal_mass]
    also: [abdomen mass pulsation, pulsatile epigastric mass, pulsatile fullness above umbilicus]
  no pulsatile mass: {absent: [pulsatile_abdominal_mass]}
  flank percussion tenderness:
    means: [flank_tenderness]
    also: [flank|costovertebral|kidney percussion tenderness, Giordano sign,
      positive kidney punch|percussion, kidney punch, kidney fist percussion,
      costovertebral percussion]
  uterus nontender: {absent: [pelvic_infection_signs]}
  mass in iliac fossa:
    means: [palpable_mass]
    also: [rectal mass, tongue|thigh|axilla|groin|hypogastric mass|lump, chest wall mass|lump,
      hypochondrium mass, palpable gallbladder]
  signs of phlebitis:
    denies: [unilateral_leg_swelling, calf_pain]
    also: [signs of phlebitis|thrombosis]
  systemic congestion: {means: [congestion_signs]}
  kidney percussion negative:
    absent: [flank_tenderness]
    also: [kidney percussion negative|painless]
  gravid uterus: {means: [pregnancy]}
  brown stool:
    absent: [gastrointestinal_bleeding]
    also: [normal stool on rectal examination, brown stool on rectal examination]
  blood on rectal examination:
    means: [gastrointestinal_bleeding]
    also: [blood|melena on rectal examination, blood|melena on digital rectal examination,
      black|tarry stool on rectal examination, blood on glove, blood in rectum]
  rectal examination:
    covers: [gastrointestinal_bleeding, palpable_mass]
    also: [digital rectal examination, dre, pr examination]
  enlarged tender prostate:
    means: [pelvic_infection_signs, urinary_obstruction]
    also: ["enlarged, tender prostate", enlarged and tender prostate]
  tender prostate:
    means: [pelvic_infection_signs]
    also: [tender|boggy prostate, prostate boggy and tender, tender testis|epididymis,
      purulent cervical discharge]
  pelvic examination:
    covers: [pelvic_infection_signs, palpable_mass]
    also: [pelvic|gynecological|vaginal|bimanual examination, prostate examination, prostate]
  breast examination: {covers: [palpable_mass]}
  neck mass:
    means: [palpable_mass]
    denies: [goiter, lymphadenopathy]
    also: [neck mass|lump, cervical mass, lumpy neck, warm tender red neck mass]
  masses: {denies: [palpable_mass]}
  rigidity: {denies: [peritoneal_signs]}
  McBurney tender:
    means: [abdominal_pain]
    also: [McBurney point tender, McBurney sign]
  tympanic abdomen:
    means: [abdominal_distension]
    also: [tympanic|tympanitic|globose|globular|protuberant abdomen, abdomen tympany,
      abdomen distended and tympanic|tympanitic, meteorism]
