# Phrases for the history: past illness, habits and triggers.
format: 1
phrases:
  # The past as a whole
  no past illness:
    normal: [known]
    also: [no history, no previous illness, no history disease|illness|illnesses,
      no illness|illnesses, no chronic disease|illness, previously healthy|well|fit, healthy,
      fit and well, fit and healthy, in good health, usually well|healthy|fit,
      generally well|healthy, no comorbidity, no history note, nil of note,
      no health|major problems, no major|serious illness, no known illness|disease,
      no major history, normal history, history none, history normal, previously in good health,
      no history serious illness, no known history, no previous history, no relevant history,
      no diagnoses, no known diagnoses, no underlying disease|illness, no antecedents,
      no history of interest, no known conditions, no medical conditions,
      no known medical conditions]
  heart history:
    denies: [coronary_artery_disease, old_myocardial_infarction, heart_failure, atrial_fibrillation]
    also: [known heart disease|problem|condition, history heart disease,
      heart problem|condition|trouble, cardiovascular disease|history,
      history cardiovascular disease, structural heart disease]
  heart disease:
    denies: [coronary_artery_disease, old_myocardial_infarction, heart_failure, atrial_fibrillation]
  lung disease:
    denies: [copd, asthma, interstitial_lung_disease, bronchiectasis]
    also: [lung history, respiratory disease|history|illness]
  valve disease:
    denies: [aortic_stenosis, aortic_regurgitation, mitral_stenosis, mitral_regurgitation]
    also: [valve heart disease]
  thyroid disease: {denies: [hyperthyroidism, hypothyroidism], also: [thyroid problem]}
  cardiovascular risk factor:
    denies: [hypertension, diabetes, hyperlipidemia, smoker]
    also: [cardiovascular|coronary|heart|vascular risk factor]
  risk factor dvt:
    denies: [recent_surgery, immobility, long_travel, cancer, estrogen, thrombophilia]
    also: [risk factor dvt|vte|pe|thrombosis|embolus, thrombotic|vte|dvt risk]
  no family history:
    absent: [heart_trouble_in_family, sudden_death]
    also: [no family heart|cardiovascular disease|problem|history, family normal, family negative,
      no relevant family]
  no family history of sudden death: {absent: [sudden_death], also: [no family sudden heart death]}
  no family history of premature heart disease:
    absent: [heart_trouble_in_family]
    also: [no family premature coronary disease, no family premature coronary artery disease,
      no family coronary disease, no family coronary artery disease,
      no family cad|ihd|mi|cardiomyopathy, no family premature cad|ihd|mi,
      no family ischemic heart disease]
  no medication:
    normal: [therapies]
    also: [no regular medication, no drugs, no regular drugs, takes no medication,
      not taking medication, not taking any medication, no prescription medication,
      no home medication, takes nothing, no prescribed drugs|medication, no prescription drugs,
      no drugs or supplements, no medication or supplements]
  known myocardial infarction:
    means: [old_myocardial_infarction]
    also: [known infarct, previous|prior|old MIs, previous|prior|old infarctions, NSTEMIs, STEMIs]
  presented as anterior stemi: {values: {st_elevation: [anterior]}}
  presented as inferior stemi: {values: {st_elevation: [inferior]}}
  presented as lateral stemi: {values: {st_elevation: [lateral]}}
  late presenting myocardial infarction:
    means: [recent_myocardial_infarction]
    also: [late presenting|presentation myocardial infarction]
  lateral myocardial infarction:
    means: [acute_myocardial_infarction]
    also: [lateral stemi, non st elevation myocardial infarction,
      st elevation myocardial infarction, nonst elevation myocardial infarction,
      circumflex|lateral|posterolateral myocardial infarction, circumflex|posterolateral stemi,
      circumflex|lateral infarct]
  ischemic cardiomyopathy: {means: [ischemic_cardiomyopathy], also: [icmp]}
  2 vessel disease:
    means: [coronary_artery_disease]
    also: [3 vessel disease, two|single|double vessel disease, 3vd, 2vd, left main disease, cad,
      ascvd]
  history exertional angina:
    means: [stable_angina]
    also: [known exertional angina, known stable exertional angina]
  coronary revascularization:
    means: [coronary_bypass]
    if_recent: recent_cardiac_procedure
    also: [heart bypass, bypass, coronary artery bypass, coronary artery bypass surgery,
      coronary bypass surgery, quadruple|double bypass, mammary|saphenous graft,
      mammary artery bypass|graft, internal mammary artery graft|bypass,
      saphenous vein graft|bypass, off pump bypass|cabg]
  lad stent:
    means: [coronary_stent]
    also: [lad|rca|lcx|circumflex stent, des, bare metal stent, coronary intervention|angioplasty]
  valve prosthesis:
    means: [prosthetic_valve]
    if_recent: recent_cardiac_procedure
    also: [metallic|porcine|bovine valve, tricuspid valve replacement,
      mechanical|bioprosthetic valve replacement, prosthetic|mechanical valve click|sounds,
      mechanical click|s1|s2, metallic click|s1|s2,
      metallic|porcine|bovine|mechanical tricuspid|pulmonary valve,
      bioprosthetic|prosthetic|tissue|transcatheter|artificial tricuspid|pulmonary valve,
      mechanical|metallic prosthesis, Starr Edwards valve|prosthesis, Bjork Shiley valve|prosthesis,
      St Jude valve|prosthesis]
  pericardiectomy:
    means: [cardiac_surgery]
    if_recent: recent_cardiac_procedure
    also: [cardiothoracic surgery, aortic|mitral|tricuspid valve surgery|operation,
      valve surgery|operation]
  dm1:
    means: [diabetes]
    also: [dm 1|2, t2d, t1d, diabetes mellitus type 1|2|ii, insulin dependent diabetes,
      insulin dependent diabetes mellitus, noninsulin dependent diabetes, sugar diabetes]
  ckd stage 5:
    means: [end_stage_renal_disease]
    also: [ckd 5, ckd5, stage 5 chronic kidney disease, esrf, dialysis dependent]
  ckd3:
    means: [chronic_kidney_disease]
    also: [ckd4, ckd2, ckd3a, ckd3b, chronic kidney failure|impairment|dysfunction,
      hypertensive nephropathy|nephrosclerosis, nephroangiosclerosis, nephrosclerosis,
      chronic graft dysfunction|nephropathy, chronic tubulointerstitial nephropathy|nephritis,
      predialysis]
  hypertension urgency:
    means: [uncontrolled_hypertension]
    also: [hypertension three|four|five drugs|agents|medications, three|four|five antihypertensives]
  hyperlipemia:
    means: [hyperlipidemia]
    also: [hypercholesteremia, lipid disease, high lipids, hl, dld,
      mixed|combined dyslipidemia|hyperlipidemia]
  chronic atrial flutter:
    means: [atrial_flutter]
    also: [chronic|permanent|paroxysmal|persistent atrial flutter, aflutter, a flutter, afl]
  alcohol liver cirrhosis:
    means: [cirrhosis]
    also: [alcohol|cryptogenic|decompensated|viral liver cirrhosis, alcohol related liver disease,
      alcohol liver disease, ald, arld, cld, esld, hepatitis c|b cirrhosis, Child A|B|C cirrhosis,
      past|previous|prior hepatic encephalopathy]
  hep c:
    means: [viral_hepatitis]
    also: [hep c|b, hepatitis c|b infection, hepatitis c|b virus, hepatitis c|b virus infection,
      hepatitis B|C carrier]
  hiv infection: {means: [hiv], also: [hiv infection|disease]}
  thyroid cancer:
    means: [cancer]
    also: [
      thyroid|kidney|liver|uterine|endometrial|testicular|rectal|stomach|skin|brain cancer|tumor,
      bowel|gastric|ovary|pancreas|throat cancer|tumor,
      laryngeal|hepatocellular|urothelial|biliary|breast cancer|tumor,
      acute myeloid|lymphoblastic leukemia, chronic myeloid|lymphocytic leukemia, aml, cml, cll,
      b cell lymphoma, dlbcl, glioblastoma, osteosarcoma, breast|colon|prostate ca,
      tonsil|tongue|nasopharyngeal|oropharyngeal|anal|gallbladder|thymic|adrenal|vulvar cancer,
      uterine|synovial sarcoma, follicular|mantle|mediastinal lymphoma,
      promyelocytic|myeloid|lymphoblastic|lymphocytic leukemia,
      radiotherapy|irradiation for prostate|cervical|rectal|bladder|uterine|brain cancer,
      mediastinal|ovarian teratoma,
      neck|oral|pharyngeal|sigmoid|cecal|duodenal|ampullary|penile|parotid cancer,
      skin|gastric|malt|marginal lymphoma,
      "prostate|cervical|uterine|rectal|bladder|brain|anal cancer, radiotherapy",
      gastric|intestinal stromal tumor, tumor|cancer progression|recurrence,
      bladder|mediastinal|retroperitoneal tumor|sarcoma,
      larynx|cervix|esophagus|rectum|uterus|pharynx|endometrium|testis|penis|vulva|cecum cancer,
      testicular seminoma|teratoma, invasive|infiltrating ductal|lobular cancer,
      high|low grade lymphoma|sarcoma|glioma|cancer, small|large|squamous cell cancer]
  lung ca:
    means: [lung_cancer]
    also: [lung tumor, nonsmall cell lung cancer, squamous cell lung cancer]
  radiation therapy:
    means: [chest_radiation]
    also: [radiation treatment, irradiation, xrt,
      mediastinal|breast|mantle radiotherapy|irradiation, radiation mediastinum|breast,
      chest|lung|esophageal radiotherapy|irradiation, mantle field radiation|radiotherapy,
      external beam radiation|radiotherapy]
  no radiation: {}
  hereditary angioedema: {}
  sanitary pads: {also: [heavy|wet|soaked pads]}
  "stone, stented": {also: [cancer with stent, stent vena cava]}
  bronchoscopy negative: {}
  chemoradiotherapy: {means: [chest_radiation, chemotherapy], also: [radiochemotherapy]}
  pelvic cancer, irradiated:
    means: [cancer]
    also: ['cervical|uterine|prostate|rectal|bladder|laryngeal cancer, irradiated']
  ra (not by itself): {denies: [inflammatory_arthritis]}
  known ra:
    means: [inflammatory_arthritis]
    also: [known|history ra, seronegative|seropositive|juvenile|erosive|inflammatory arthritis]
  thyroid overactive:
    means: [hyperthyroidism]
    also: [hyperthyroid, thyrotoxic, graves, subacute|postpartum|painless thyroiditis]
    within: 1 year
  hashimoto:
    means: [hypothyroidism]
    also: [hashimotos, autoimmune thyroiditis, subclinical hypothyroidism]
  known depression:
    means: [anxiety_disorder]
    also: [known|history depression, depressive disease, major depression, panic attacks history,
      known|history anxiety, known|history panic attacks, social phobia|anxiety,
      past|previous|prior suicide attempt]

  # Habits
  smoker:
    means: [smoker]
    also: [cigarette|tobacco smoker, smoker cigarette|tobacco, nicotine dependence,
      tobacco abuse|dependence, chain smoker, cigar|pipe smoker, cigarettes a day, ppd, smoker ppd,
      pack|packs|cigarettes day|daily, smoker day|daily, smoker pack|cigarettes day|daily,
      light|social smoker, hookah, shisha, bidi, water pipe]
  pack years:
    numbers: [pack_years]
    also: [pack years history, pack years smoking history, pack years tobacco history]
  pack-year smoker: {means: [smoker], numbers: [pack_years], absent: [ex_smoker]}
  stopped smoking: {means: [ex_smoker], also: [ex smoker stopped, stopped cigarette|tobacco]}
  history of smoking: {means: [smoker], also: [history tobacco, smoking history]}
  never smoked:
    absent: [smoker, ex_smoker]
    also: [lifelong nonsmoker, nonsmoker, no smoking, never used tobacco, no tobacco,
      no smoking history]
  drinker:
    denies: [heavy_alcohol_use]
    also: [alcohol, alcohol use, drinks, drinks alcohol,
      alcohol intake|consumption|drinking|history, etoh, drinking]
  heavy alcohol:
    means: [heavy_alcohol_use]
    also: [heavy|excessive|excess|chronic|daily|harmful alcohol|etoh|drinking,
      heavy|excessive|excess|high alcohol intake|consumption,
      alcohol|etoh excess|abuse|dependent|dependence|withdrawal, drinks heavy|excessively,
      drinks alcohol daily|heavy, heavy beer drinker, daily|nightly bottle|pint|liter beer,
      drinks daily bottle|pint|liter beer, drinks bottle|pint|liter beer,
      four|five|six|seven|eight|nine|ten beer|drinks daily|nightly,
      four|five|six|seven|eight|nine|ten beer|drinks a day,
      drinks four|five|six|seven|eight|nine|ten beer daily|nightly, long|longstanding alcohol use,
      habitual|chronic drinker, dozen beer|drinks a day, daily shochu|sake,
      ethanol abuse|dependence, drinks sake|shochu daily]
  beers a day:
    means: [heavy_alcohol_use]
    above: {units: 3, g: 40, g/day: 40}
    covers: [heavy_alcohol_use]
    also: [drinks beer a day, drinks beer daily|nightly|day|night, drinks a day, drinks per day,
      beer daily|nightly|day|night, drinks alcohol a day, alcohol a day]
  beers a week:
    means: [heavy_alcohol_use]
    above: {units: 21}
    covers: [heavy_alcohol_use]
    also: [drinks beer a week, drinks beer weekly|week, drinks a week, drinks weekly|week,
      beer weekly|week, alcohol a week, alcohol weekly|week]
  social alcohol:
    absent: [heavy_alcohol_use]
    also: [social|occasional|light|moderate|rare|minimal alcohol|drinker|drinking|etoh,
      drinks socially|occasionally|rarely, drinks alcohol socially|occasionally|rarely, nondrinker,
      teetotal, teetotaler, weekend drinker|beer, one|two beer daily|nightly, one|two beer a day,
      one|two|three|four|five|few beer|drinks a week, drinks one|two beer daily|nightly,
      little alcohol, two drinks daily, one|two drinks daily|nightly, one|two drinks a day,
      one|two|three beer|drinks weekly, weekend alcohol, glass of wine]
  illicit drug:
    denies: [stimulant_use, injection_drug_use]
    also: [illicit|recreational|street drug, drugs, drug|substance abuse|misuse, substance use,
      illicits, drug use]
  intravenous drug:
    means: [injection_drug_use]
    also: [intravenous|injection|injecting drug, intravenous drug abuser, intravenous opioid abuse,
      injects|intravenous fentanyl|cocaine|amphetamine|methamphetamine abuse,
      history drug injection|injected, injects|injected fentanyl|buprenorphine|oxycodone|opioids,
      inject heroin|opioid]
  cocaine abuse:
    means: [stimulant_use]
    also: [cocaine|methamphetamine|amphetamine abuse|binge, meth, crystal meth,
      cocaine|methamphetamine|amphetamine intoxication|overdose,
      smokes|smoked methamphetamine|cocaine|meth, smokes|smoked crack cocaine, chews|chewed khat]
    within: 1 year
  prosthetic valve failure (until repaired):
    means: [prosthetic_valve_failure]
    within: 1 year
  high salt diet:
    means: [dietary_salt_excess]
    also: [salt|sodium excess|load, ate salty food, holiday meal|feast,
      dietary noncompliance|nonadherence, high sodium diet|intake,
      holiday|Thanksgiving|Christmas dinner, salty diet|soup|snacks|meals, salt rich diet,
      salt|sodium indiscretion, ham and pickles, nonadherent salt|sodium|fluid restriction,
      nonadherent low salt|sodium diet, dietary transgression]
  stopped medication:
    means: [missed_medication]
    also: [nonadherent medication|drugs, nonadherent heart medication, stopped drugs,
      stopped heart medication, stopped heart failure medication, stopped dose,
      stopped blood pressure medication, stopped all medication, not taking his medication,
      stopped treatment|therapy, irregular medication, stopped refills, no refills,
      takes medication irregularly|erratically|sporadically|inconsistently, not take his medication,
      poor drug|medication|treatment adherence|compliance, irregular|erratic medication|drug intake,
      not taking prescribed drugs|medication, abandoned treatment|medication,
      self discontinued medication, irregular|erratic|partial adherence|compliance]
  cannot afford medication:
    means: [missed_medication]
    also: [cannot afford drugs, could not afford medication|drugs, diuretic not restarted]
  compliant:
    absent: [missed_medication]
    also: [adherent, taking medication as prescribed, good adherence|compliance,
      compliant with medication, no stopped dose|medication, taking all drugs|medication]

  # Triggers, which lapse
  recent surgery:
    means: [recent_surgery]
    within: 3 months
    also: [surgical procedure, postoperative day, pod,
      hip|knee|shoulder|joint arthroplasty|replacement|operation|arthroscopy,
      total hip|knee replacement|arthroplasty, thr, tkr, tka, tha,
      bowel|colon|sigmoid|tumor resection, hemicolectomy, hernia repair, prostatectomy, craniotomy,
      laminectomy, spinal fusion, laparoscopy, whipple, hip|femur fracture repair|surgery|fixation,
      orif, bowel|colon|pelvic|gynecologic|back|spine|ankle surgery|operation,
      leg|foot|vascular|major|cancer|gallbladder|emergency surgery|operation, appendicectomy,
      liposuction, hip repair|pinning, turp, prostate|liver|stomach|rectal resection,
      tibia|femur|ankle|hip fracture fixation|nailing|fixed,
      varicose vein surgery|stripping|sclerotherapy, fixation tibial|femoral|ankle fracture,
      septoplasty, rhinoplasty, spinal|epidural anesthesia, femur|tibia nailed,
      lumbar|neck|sinus|shoulder surgery|operation, varicose vein ablation,
      bunion|parathyroid|carotid|knee|hand|lung|chest|urologic|gastric surgery|operation,
      cruciate ligament reconstruction|repair, ACL reconstruction|repair,
      intramedullary nailing|nail,
      nasal|sinus|eye|breast|brain|neck|cosmetic|plastic|shoulder surgery,
      hysterectomy|myomectomy for fibroids|myoma,
      abdominoperineal|anterior|transurethral|ileocecal|intestinal resection,
      transurethral prostate|bladder resection, Hartmann procedure|operation,
      knee|ankle ligament reconstruction|repair, sigmoid|rectal|colorectal|liver surgery|operation,
      biliary|pancreatic|kidney|prostate|bladder surgery|operation,
      hernia|tendon|ligament|meniscus surgery|operation, postoperative period|course,
      esophageal|intestinal|maxillofacial surgery]
  recent heart procedure:
    means: [recent_cardiac_procedure]
    within: 6 weeks
    also: [coronary angiography procedure, epicardial|pacing wires pulled|removed,
      appendage closure|occlusion, left atrial appendage closure|occlusion, appendage occluder,
      left atrial appendage occluder, epicardial ablation|access]
  postpartum:
    means: [postpartum]
    within: 6 months
    also: [after giving birth, giving birth, c section, cesarean, cesarean delivery,
      delivered baby|twins, twin delivery, breastfeeding, delivery baby, normal delivery, had baby,
      postnatal, after childbirth, delivered 3rd|2nd|4th child,
      emergency|elective cesarean section|delivery, term|preterm|spontaneous|eutocic delivery]
  pregnancy:
    means: [pregnancy]
    within: 9 months
    also: [gestation, ivf pregnancy, beta hcg, hcg, pregnancy test, urine pregnancy test, urine hcg,
      ectopic pregnancy, extrauterine|tubal pregnancy, preterm|premature labor]
  twin pregnancy:
    means: [pregnancy, preeclampsia]
    also: [multiple pregnancy, triplet pregnancy, pregnant with twins]
  pancreatitis: {means: [pancreatitis], within: 3 weeks}
  gastroenteritis:
    means: [gastroenteritis]
    within: 2 weeks
    also: [stomach bug|flu, diarrheal illness, gi illness,
      salmonella|campylobacter|shigella enteritis|gastroenteritis|infection,
      Clostridium|Clostridioides difficile colitis|infection, C difficile colitis|infection,
      traveler|traveller|campylobacter|salmonella|infectious diarrhea]
  anemia: {means: [anemia], within: 3 months}
  nephrotic syndrome: {means: [nephrotic_syndrome], within: 1 year}
  glomerulonephritis: {means: [glomerulonephritis], within: 1 year}
  urine tract infection: {means: [urinary_infection], within: 2 weeks}
  soft tissue infection:
    means: [other_infection]
    within: 3 weeks
    also: [foot|leg|abdomen|intraabdominal|biliary|surgical infection, gangrene,
      infected foot ulcer, diabetic foot ulcer|infection, perforated diverticulitis|ulcer,
      infected wound|kidney|hip|knee|prosthesis, breast|skin|perianal abscess, boil, furuncle,
      carbuncle, impetigo, infected toe|finger|foot|leg|ulcer|cyst|joint,
      toe|finger|bone|joint|hip|knee infection, ascending cholangitis, ruptured appendix,
      ovarian|tubo|kidney|pelvic|retropharyngeal|peritonsillar abscess, amebic liver abscess,
      Fournier gangrene, Ludwig angina, paronychia, spondylodiscitis, pyomyositis, chorioamnionitis,
      mastitis, otitis media, anastomotic leak|dehiscence, mediastinitis, sinusitis acute|purulent]
  long journey:
    means: [long_travel]
    within: 2 months
    also: [long trip|travel|ride|haul, long car|bus|train|plane|air journey|trip|travel|ride,
      long haul|distance flight|travel|drive, car|bus|plane trip|ride|journey,
      international|overseas|intercontinental flight, flew, plane flight, travel,
      prolonged travel|sitting|driving, coach|train trip|journey|ride,
      trip|traveled|travelled Japan|Europe|Australia|overseas|abroad, long haul trucker|driver,
      overnight flight|bus|train, cross country flight|drive|trip,
      transpacific|transcontinental flight, hour|hours drive, flew from europe,
      flew from europe|japan|australia|canada, flew home from europe|japan|australia|canada]
  immobility:
    means: [immobility]
    within: 3 months
    also: [immobilized, bed bound|ridden, bedrest, confined bed, wheelchair, cast,
      limited|low mobility, nonambulatory, knee immobilizer, prolonged bed rest, leg splint|brace,
      leg plaster, confined chair, mostly in a chair, plaster boot|splint,
      ankle|knee|leg immobilization|immobilized, ankle|knee|foot splint|brace, little|poor mobility]
  cold (as an illness):
    means: [viral_illness]
    also: [H1N1, H1N1 influenza, adenovirus|enterovirus|rhinovirus infection, zika]
  cold with cough:
    means: [cough, viral_illness]
    also: [cold and cough, cold with heavy|bad cough]
  caught cold: {means: [viral_illness], also: [recent cold, heavy|chest cold]}
  viral illness:
    means: [viral_illness]
    within: 2 months
    also: [flu like prodrome, viral uri|urti|symptoms, upper respiratory symptoms|illness, flu like,
      influenza like illness, influenza a|b, coryzal illness|symptoms, covid infection,
      covid 19 infection, viral upper respiratory infection, viral respiratory infection|illness,
      viral gastroenteritis, respiratory tract infection, prodromal illness, recent illness]
  emotional stress:
    means: [emotional_stress]
    within: 2 months
    also: [stressful, stressor, emotional stressor|distress|shock|trauma|event|trigger, stressed,
      husband|wife|spouse|partner|friend|pet|dog death, bereaved, quarrel, fight, altercation,
      job loss, lost job, mugged, house burned down, distressing news, anger, grieving, mourning,
      work|life|family stress, frightened, burglary, house burgled, witnessed accident,
      caring sick husband|wife|mother|father,
      argument|quarrel|fight|dispute with husband|wife|partner, court case|hearing,
      trapped in a lift|elevator, domestic violence|abuse, separation from husband|wife|partner,
      husband|wife|partner left, husband|wife|partner funeral, husband|wife|partner intensive care,
      financial stress|worries|loss, sheltering from tornado|storm|hurricane,
      emotional strain|tension|upheaval, psychosocial|mental|occupational|exam stress,
      pet|dog|cat euthanized]
  dental work:
    means: [dental_procedure]
    within: 6 months
    also: [dental visit|treatment|implant|infection, tooth abscess|infection|decay|pulled|extracted,
      teeth extracted|cleaning|extraction, wisdom tooth|teeth extraction|removal, carious teeth,
      caries, gingivitis, low dental hygiene, toothache, molar|tooth|teeth extraction|removed,
      wisdom teeth|tooth removed, dental decay, decayed|rotten|broken teeth,
      dentist visit|treatment, saw dentist, carious|decayed|infected|loose|broken tooth,
      molar|periapical|gum abscess, periodontal|gum scaling|surgery|treatment,
      tooth|dental scaling|filling|crown, gum|periodontal disease]
  roofer:
    means: [occupation]
    also: [painter, car|house painter, works as a nurse,
      bar|restaurant|hotel|hospital|school|supermarket|laboratory worker,
      from europe|japan|korea|taiwan|canada|australia, plastics|chemical|paper|food factory|plant]
  works in a day care:
    means: [sick_contact]
    also: [work daycare|nursery|kindergarten, wife|husband|partner|roommate|coworker has a cold,
      household contact covid|influenza, exposure covid|influenza]
  long-distance cyclist:
    means: [athlete]
    also: [long distance runner|swimmer|skier,
      endurance|recreational cyclist|runner|swimmer|athlete|sport, cross country skier|runner,
      veteran athlete|runner, handball|lacrosse|cricket|badminton player]
  polycystic kidneys: {means: [chronic_kidney_disease]}
  hiatus hernia: {means: [reflux]}
  rescued from a lake:
    means: [aspiration]
    also: [rescued river|sea|pool|water|drowning, choked on soup|drink|water, choking meals|food,
      swallowed river|sea|pool water]
  allergic reaction to food:
    means: [anaphylactic_trigger]
    also: [allergic reaction nuts|peanuts|shellfish]
  herbal aphrodisiac: {means: [herbal_remedy], also: [homemade |leaf|herbal tea, leaf tea]}
  argued: {means: [emotional_stress]}
  argued with family: {means: [family_crisis]}
  pneumothorax: {means: [pneumothorax], denies: [cxr_pneumothorax]}
  injury:
    means: [major_trauma]
    within: 6 weeks
    denies: [major_trauma, chest_trauma]
    also: [accident, road accident, car|vehicle|motorbike|bicycle|traffic collision|accident|crash,
      multiple fractures|injuries, blunt trauma, abdomen trauma, hit by car,
      tibia|femoral|tibial fracture, burn injury]
  chest injury:
    means: [chest_trauma]
    within: 6 weeks
    also: [chest wall trauma|injury, chest stab wound, blunt chest injury, hit|kicked|struck chest,
      stabwound|gunshot chest|heart|precordium|clavicle|sternum, tackled football|rugby,
      seat belt|airbag injury, chest contusion|impact, hit steering wheel,
      driver hit steering wheel, kneed|punched|elbowed|butted chest, nail gun accident|wound,
      parasternal|precordium wound, stabbed sternum|chest, precordial blow|impact,
      penetrating chest|heart injury|wound]
  recent admission:
    means: [recent_admission]
    within: 3 months
    also: [discharged, discharged hospital, hospital stay|admission|discharge, hospitalization,
      rehabilitation unit|facility, rehabilitation|psychiatric hospital]
  rectal discharge:
    also: [eye|ear|nasal|nose|vaginal|urethral|penile|nipple|wound|skin|groin|sinus discharge]
  aspiration:
    means: [aspiration]
    within: 2 weeks
    also: [aspiration event|episode, aspirated vomit, aspiration gastric contents,
      choked on food|meal|vomit, pulled from lake|river|pool|sea|water,
      bile|vomit suctioned trachea]
  took extra digoxin: {means: [overdose, digoxin], also: [extra digoxin, doubled digoxin]}
  overdose:
    means: [overdose]
    within: 2 weeks
    also: [extra medication|dose, took extra medication|dose, took too many medication,
      dosing|dispensing|medication error, doubled medication, took doubled|double dose,
      empty pill|medication bottle|bottles|packets, salicylate|paracetamol|acetaminophen poisoning,
      wrong dose|strength, intentional|accidental|deliberate poisoning|intoxication]
  alcohol binge:
    means: [alcohol_binge]
    within: 2 weeks
    also: [binge, bachelor|stag party, drank heavily at a wedding, drank heavily at a party]
  carpal tunnel surgery:
    means: [carpal_tunnel_syndrome]
    also: [carpal tunnel surgery|operation|decompression]
  acupuncture:
    means: [skin_puncture]
    within: 3 months
    also: [skin|puncture wound, laceration, insect|cat bite, cat|dog|rat|human bite,
      intramuscular|steroid|epidural injection, cut hand|finger|foot,
      shoulder|knee|intraarticular injection, hand|foot|leg|finger wound, skin abrasion|abrasions,
      tongue|nipple|navel|ear piercing, mosquito|flea bite,
      knee|shoulder|joint|steroid infiltration, thorn|needlestick injury]
  head injury:
    means: [brain_injury]
    within: 6 weeks
    also: [intracerebral hemorrhage, subdural hematoma, brain|cerebral hemorrhage,
      basal ganglia hemorrhage, thalamic|cerebellar|pontine|intraventricular hemorrhage,
      aneurysmal subarachnoid hemorrhage, intracerebral|intracranial|brain bleed,
      ruptured cerebral|brain aneurysm]
  smoke inhalation:
    means: [inhalation_injury]
    within: 6 weeks
    also: [inhaled fumes, chlorine|ammonia|phosgene gas, vaping THC|cannabis,
      inhaled|inhalation pool chemicals, toxic fumes|gas, ammonia|chemical|gas inhalation,
      bleach|chlorine|ammonia fumes]
  thoracentesis:
    means: [chest_procedure]
    within: 2 weeks
    also: [pleural tap|biopsy, needle biopsy lung|chest,
      feeding|nasogastric tube inserted|insertion, radiofrequency ablation liver|lung,
      radiofrequency ablation liver|lung tumor, intercostal|paravertebral|interscalene block,
      acupuncture chest|back|shoulder, dry needling trapezius|back|shoulder,
      supraclavicular|infraclavicular|brachial block, sternal marrow aspiration|biopsy]
  diuretic started or increased:
    means: [diuretic_increase]
    within: 3 months
    also: [diuretic raised|doubled|uptitrated|added, diuretic dose raised|doubled,
      water pill doubled|raised, spironolactone|eplerenone doubled|raised,
      extra diuretic|furosemide]
  furosemide increased:
    means: [diuretic_increase, loop_diuretic]
    also: [furosemide|frusemide|lasix|bumetanide|torsemide raised|doubled|uptitrated|added,
      furosemide|frusemide|lasix|bumetanide|torsemide dose raised|doubled,
      furosemide|torsemide|bumetanide tripled]
  thiazide increased:
    means: [diuretic_increase, thiazide]
    also: [thiazide|hydrochlorothiazide|metolazone|chlorthalidone|indapamide raised|doubled|added,
      thiazide|hydrochlorothiazide dose raised|doubled]
  sick contact:
    means: [sick_contact]
    also: [contact with sick, sick|ill family|coworker|roommate|children,
      companions|classmates|cellmates|coworkers ill|sick, child|grandchild flu|chickenpox,
      child|grandchild had a cold, son|daughter|wife|husband chickenpox|influenza|covid|flu,
      lives in dormitory|barracks, child|family had hand foot mouth disease,
      child|husband|wife|partner same|similar illness, husband|wife|partner|roommate ill|sick,
      roommate|coworker|colleague flu|influenza|covid, child slapped cheek]
  no epidemiological contacts:
    absent: [sick_contact]
    also: [no epidemiological contacts|history|link]
  shipyard:
    means: [asbestos_exposure]
    also: [worked shipyard|asbestos, insulation work, asbestos work|worker, pipe lagger|insulator,
      ship builder|repairer|fitter, drywall|insulation installer, textile|cement asbestos worker]
  no occupational exposure:
    absent: [asbestos_exposure, dust_exposure, inhalation_injury]
    also: [no occupational|environmental|toxic|industrial exposure|hazard,
      no exposure toxins|chemicals|fumes, no known exposures]
  coal mine:
    means: [dust_exposure]
    also: [coal mine|mining|dust, worked mine|quarry|foundry, silica, stonemason, sandblast, dust,
      stone grinder|carver|mason, aerospace plant|worker,
      pottery|ceramics|textile|cotton|cement worker,
      cooked dung|wood|biomass|charcoal fuel|fire|stove, biomass|dung fuel, wood stove|smoke,
      grain|wood|metal|stone|cement dust, tin|copper|uranium|silver miner,
      cooked|cooks wood|dung|charcoal fire|stove, cuts|cutting stone|quartz countertops,
      cotton|textile|flour mill worker, metal polisher|grinder,
      glass|ceramics|brick manufacturer|factory|worker, stone quarry|crusher|polisher,
      occupational exposure dust|silica|fumes, plasterboard|plaster|marble|granite worker]
  bird:
    means: [bird_exposure]
    also: [pet bird|parrot, keeps pigeons|parrots|chickens|budgerigars, bird fancier, mold,
      breeds|races|raises pigeons|birds|parrots|canaries|chickens, poultry farmer|worker,
      feather duvet|pillow, keeps|kept|breeds doves|pigeons|birds|parakeets|canaries|geese|ducks,
      moldy|mouldy house|home|apartment|grain|straw, down pillow|comforter|jacket|quilt,
      contact|exposure birds|pigeons|poultry|mold|hay, keeps|raises|contact hens|chickens|poultry,
      contact with birds|pigeons|poultry|hens|chickens|parrots]
  from ethiopia:
    means: [endemic_origin]
    also: [born abroad, migrant, asylum seeker,
      moved|emigrated|immigrated|migrated from tropics|africa|asia|china,
      grew up tropics|africa|asia|china, lives|lived|living tropics|africa|asia|china,
      remote|indigenous|aboriginal community, Aboriginal, Maori, Pacific Islander,
      native tropics|africa|asia, raised in tropics|africa|asia, from|immigrant eastern europe]
  from honduras:
    means: [latin_america]
    also: [moved|emigrated|immigrated|migrated from latin america, grew up latin america,
      lives|lived|living|immigrant latin america, returned from latin america,
      kissing|triatomine|reduviid bug, kissing|triatomine|reduviid bug bite]

  # Rarer causes and settings
  bodybuilding competition:
    means: [strength_athlete]
    also: [bodybuilding|bodybuilder competition|contest]
  opioid dependence:
    means: [opioid_use]
    also: [opioid|opiate|heroin|fentanyl dependence|abuse|addict|addiction|misuse,
      smokes|snorted|inhaled heroin|fentanyl, methadone|buprenorphine program|clinic]
  injects testosterone:
    means: [anabolic_steroids]
    also: [injects testosterone|trenbolone|nandrolone|steroids]
  smokes weed: {means: [cannabis_use], also: [smokes weed|hashish|cannabinoids]}
  distance runner:
    means: [athlete]
    also: [distance|ultramarathon runner, rugby|hockey|tennis|volleyball|baseball player,
      army|military recruit]
  cancer remission:
    means: [past_cancer]
    also: [cancer|lymphoma|leukemia remission, myeloid|lymphocytic|lymphoblastic leukemia remission,
      breast|colon|prostate|ovarian cancer remission]
  history of cancer: {means: [past_cancer], denies: [cancer, past_cancer]}
  mastectomy: {means: [past_cancer, past_surgery], also: [lumpectomy]}
  metastatic breast cancer:
    means: [metastatic_cancer, cancer]
    also: [metastatic breast|colon|colorectal|prostate|pancreatic cancer,
      metastatic ovarian|gastric|kidney|bladder|esophageal cancer, metastatic melanoma|sarcoma,
      bone|liver|lung|brain metastases, metastatic cancer, metastases, metastatic disease,
      peritoneal spread|implants|metastases, brain|adrenal|pleural|spine|node metastases]
  metastatic lung cancer: {means: [metastatic_cancer, lung_cancer]}
  myeloproliferative neoplasm:
    means: [marrow_disease]
    also: [myeloproliferative neoplasm|disease]
  monthly transfusions:
    means: [regular_transfusions]
    also: [monthly|regular|fortnightly|chronic|lifelong transfusions,
      transfused since infancy|childhood, stopped|nonadherent chelation, poor adherence chelation,
      skips chelation, poor|irregular chelation]
  immune thrombocytopenic purpura:
    means: [hemophilia]
    also: [immune|idiopathic thrombocytopenic purpura, factor VII|VIII|IX|XI deficiency]
  no bleeding disorder:
    absent: [hemophilia]
    also: [no bleeding diathesis, no coagulation disease]
  hemoglobin H disease:
    means: [hemolytic_disease]
    also: [hemoglobin H|E|SC disease, sickle disease|anemia]
  pregnancy loss:
    means: [pregnancy_loss]
    also: [pregnancy|fetal loss, first|second trimester loss]
  ankylosing spondylitis:
    means: [inflammatory_arthritis, spondyloarthritis]
    also: [axial spondyloarthritis, reactive arthritis]
  pressure sores: {means: [chronic_suppuration], also: [pressure sores|ulcers]}
  kidney artery fibromuscular dysplasia:
    means: [fibromuscular_dysplasia]
    also: [kidney|carotid artery fibromuscular dysplasia,
      carotid|vertebral|cervical artery dissection]
  preterm birth: {means: [premature_birth], also: [preterm|premature birth]}
  pituitary adenoma:
    means: [pituitary_disease]
    also: [pituitary adenoma|tumor|surgery|apoplexy|irradiation,
      pituitary macroadenoma|microadenoma]
  African descent:
    means: [african_ancestry]
    also: [African descent|origin|ancestry|heritage, West African descent|origin,
      Black race|ethnicity]
  desmin myopathy:
    means: [muscular_dystrophy]
    also: [desmin|myofibrillar myopathy, Duchenne|Becker|Steinert dystrophy, LMNA mutation|variant,
      titin mutation|variant]
  diaphragm paralysis:
    means: [chest_wall_deformity]
    also: [diaphragm|diaphragmatic paralysis|palsy, spinal|spine curvature, curved spine]
  food allergy:
    means: [atopy]
    also: [food|peanut|nut|pollen|cat|dust allergy, allergic pollen|cats|dust|grass,
      mite|grass|mold|animal|dander allergy]
  iron deficiency (while it lasts): {means: [iron_deficiency], within: 1 year}
  past kidney stone: {also: [past renal colic, past nephrolithiasis|urolithiasis]}
  ureteric stone:
    means: [urinary_obstruction]
    also: [ureteric|ureteral stone|stent|obstruction, staghorn stone|calculus,
      kidney calculi|calculus, calcium|urate kidney stones, double J stent|catheter,
      ureteral|ureteric|urethral stenosis, Bricker diversion|conduit]
  arm fistula:
    means: [arteriovenous_fistula]
    also: [arm|forearm|radiocephalic|brachiobasilic|brachiocephalic|hemodialysis fistula,
      fistula made|created|creation,
      brachiocephalic|radiocephalic|arteriovenous fistula made|created,
      arteriovenous|arm|dialysis graft|access, brachial fistula]
  liver arteriovenous malformation:
    means: [arteriovenous_malformation]
    also: [liver|lung|pelvic arteriovenous malformation]
  innocent murmur childhood:
    means: [known_murmur]
    also: [innocent|functional murmur childhood|child|boy|girl|school,
      murmur school|army|military medical, murmur since teens|adolescence, murmur school,
      childhood heart defect, murmur called innocent school]
  family death sleep:
    means: [sudden_death]
    also: [family drowned, family cardiac arrest, family death young|unexpectedly,
      family death exertion, family death playing exertion]
  recurrent lung clots:
    means: [past_thromboembolism]
    also: [recurrent|repeated lung clots|emboli, recurrent|repeated leg clots|thrombosis,
      caval|ivc filter, past|previous|prior|history dvt and pe,
      past|previous|prior|history dvt and pulmonary embolism]
  leg clot:
    means: [deep_vein_thrombosis]
    also: [leg|calf clot, iliofemoral|femoral|popliteal|subclavian|axillary thrombosis]
  leaky aortic valve:
    means: [aortic_regurgitation]
    also: [known leaky aortic valve, leaky|leaking aortic valve]
  leaky mitral valve: {means: [mitral_regurgitation], also: [leaky|leaking mitral valve]}
  episodes pericarditis:
    means: [past_pericarditis]
    also: [episodes|bouts|attacks pericarditis, recurrent|repeated serositis,
      past|previous|prior|old polyserositis|hemopericardium, past|previous|prior serositis]
  treated endocarditis: {means: [past_endocarditis], also: [treated|cured|healed endocarditis]}
  miliary tuberculosis:
    means: [tuberculosis]
    also: [miliary|disseminated|extrapulmonary tuberculosis]
  repeated pneumonia:
    means: [past_pneumonia]
    also: [repeated|frequent|recurrent|childhood pneumonia|bronchitis,
      repeated|childhood chest|lung infections, bouts|episodes pneumonia|bronchitis,
      frequent|repeated|recurrent chest|lung infections, two|three|four pneumonias]
  treated chest infection:
    means: [recent_chest_infection]
    within: 3 months
    also: [treated chest|lung infection]
  admissions for heart failure:
    means: [heart_failure_admissions]
    also: [admissions|hospitalizations|readmissions for heart failure,
      admissions|hospitalizations|readmissions for fluid overload,
      admissions|hospitalizations|readmissions for pulmonary edema,
      repeated|recurrent|frequent admissions for congestion]
  staphylococcal pericarditis:
    means: [purulent_pericarditis]
    also: [staphylococcal|pneumococcal|streptococcal pericarditis,
      staphylococcal|pneumococcal|streptococcal purulent pericarditis]
  lacunar stroke:
    means: [old_stroke]
    also: [lacunar stroke|infarct, past|previous|old brain|cerebral|intracerebral hemorrhage,
      old thalamic|intracerebral|brain bleed, residual hemiparesis|hemiplegia,
      past|previous|prior|old subarachnoid hemorrhage, residual aphasia|dysarthria|paresis]
  thyroid surgery: {means: [thyroid_ablation], also: [thyroid surgery|ablation|lobectomy]}
  paracentesis:
    means: [ascites]
    within: 2 years
    also: [ascitic tap|drain, large volume paracentesis]
  uveitis: {means: [erythema_nodosum], within: 10 years, also: [iritis, iridocyclitis]}
  lens dislocation: {means: [marfanoid_habitus], within: 100 years, also: [dislocated lens]}
  neck scar: {means: [thyroidectomy_scar], within: 100 years, also: [scar low on neck]}
  stabwound thigh:
    means: [limb_wound]
    also: [stabwound|gunshot thigh|leg|groin|arm|abdomen|flank|shoulder|buttock|knee|neck,
      shot thigh|leg|groin|arm|abdomen]
  lumbar disc surgery: {means: [limb_wound, past_surgery], also: [discectomy, lumbar discectomy]}
  thoracic aneurysm: {means: [aortic_aneurysm], also: [thoracic|ascending|root|arch aneurysm]}
  femoropopliteal bypass:
    means: [peripheral_arterial_disease]
    also: [femoropopliteal|aortobifemoral|femoral|leg bypass, iliac|femoral|leg stent|angioplasty,
      toe|leg|foot amputation, supracondylar|infracondylar|transmetatarsal amputation,
      above|below knee amputation, Leriche syndrome,
      aortobifemoral|femoropopliteal|axillofemoral graft, vascular prosthesis]
  rheumatic mitral disease:
    means: [rheumatic_heart_disease]
    also: [rheumatic mitral|aortic disease, rheumatic mitral|aortic valve disease]
  nonspecific interstitial pneumonia:
    means: [interstitial_lung_disease]
    also: [nonspecific|usual interstitial pneumonia]
  jugular line:
    means: [central_line]
    also: [jugular|subclavian|femoral line|catheter, venous port, implanted venous port,
      parenteral nutrition through central|implanted catheter,
      implanted|tunneled|indwelling central catheter]
  moved furniture:
    means: [heavy_exertion]
    also: [moved|moving|lifting furniture, unaccustomed|vigorous|extreme exercise,
      intense spin|spinning class, lifted|lifting|carrying boxes, weight training,
      heavy physical work|labor, lifting heavy object|load|weight]
  fell from scaffold:
    means: [major_trauma]
    also: [fell from scaffold|scaffolding|roof|ladder|height|horse|tree|balcony,
      motorcycle|motorbike|bike|scooter|ski crash|accident, blow|kicked abdomen|flank]
  minor trauma: {absent: [major_trauma], also: [minor|trivial trauma|injury]}
  new kitten:
    means: [allergen_exposure]
    also: [new dog|kitten, ate peanuts|shellfish|shrimp|nuts, mouse|animal handler,
      cat|dog|pet dander, exposure cats|dogs|pollen|allergens]
  smallpox vaccine:
    means: [recent_vaccination]
    within: 6 weeks
    also: [smallpox|influenza|flu|covid|mrna|adenoviral|booster vaccine|vaccination,
      adenoviral|mrna covid vaccine, covid 19 vaccine|vaccination|booster,
      mrna covid 19 vaccine|vaccination, Pfizer|Moderna vaccine|vaccination|booster,
      SARS-CoV-2 vaccine|vaccination]
  toad eggs:
    means: [glycoside_plant]
    also: [toad eggs|soup, foxglove|oleander extract|infusion|salad,
      chewed|swallowed oleander seeds|leaves]
  herbal powder:
    means: [herbal_remedy]
    also: [herbal powder|preparation|capsules|mixture|product|extract|tonic,
      slimming|cleansing|detox tea|herbal, foraged plants|mushrooms|greens,
      foraged leaves taken for comfrey|borage|spinach|kale]
  coronary angiogram contrast:
    means: [nephrotoxin]
    also: [coronary angiogram|angiography contrast, contrast CT|dye, carp|fish gallbladder,
      contrast medium|media|agent, contrast injection|administration]
    within: 3 months
  gentamicin:
    means: [nephrotoxin, antibiotic]
    also: [aminoglycoside, vancomycin, colistin, tobramycin, amikacin, polymyxin, streptomycin]
  antibiotics for a chest infection:
    means: [antibiotic, recent_chest_infection]
    also: [antibiotics for chest|lung|respiratory infection]
  cisplatin: {means: [nephrotoxin, chemotherapy]}
  viper bite:
    means: [envenoming]
    also: [viper|cobra|rattlesnake bite, high voltage shock|injury, black widow spider bite,
      funnel web spider bite, charcoal heater|brazier, faulty gas heater]
  sheep farmer:
    means: [animal_contact]
    also: [sheep|cattle|goat|dairy|pig farmer|rancher|herder, unpasteurized|raw goat milk|cheese,
      contact|exposure livestock|sheep|goats|cattle|cows|pigs|horses, veterinary assistant|nurse,
      contact with cats|kittens, keeps kittens|goats|sheep|cattle|pigs|horses,
      contact|exposure animals, contact|keeps rabbits|donkeys,
      contact with animals|rabbits|livestock|cows|pigs|horses|donkeys, livestock farmer|breeder,
      works with animals|livestock]
  undercooked meat:
    means: [raw_food]
    within: 2 months
    also: [undercooked|raw meat|pork|beef|chicken|oysters|shellfish|fish,
      undercooked|raw bear|boar meat, wild boar sausage|meat, bear|game meat,
      eats raw|undercooked meat|fish|pork|shellfish, raw eggs|egg, raw pike|crab|crayfish]
  mouse droppings:
    means: [floodwater_or_rodents]
    also: [mouse|rat|rodent droppings|infested|urine, sewer|sewage worker, waded|wading floodwater,
      rodent|rat exposure|contact, swam|bathed river|lake|pond|canal, freshwater exposure|swimming,
      contact with rats|rodents|mice]
  potting compost: {means: [airborne_source], also: [potting compost|soil, bat|bird droppings]}
  returned from tropics:
    means: [tropical_travel]
    within: 6 months
    also: [returned|back|travel from tropics|africa|asia, travel|trip|flew to tropics|africa|asia,
      visited|holiday|vacation tropics|africa|asia]
  flew home from tropics:
    means: [long_travel, tropical_travel]
    also: [flew home from tropics|africa|asia]
  bee sting:
    means: [anaphylactic_trigger]
    within: 2 weeks
    also: [bee|wasp|hornet|insect|ant sting, sting by wasps|bees|hornets]
  cobalt poisoning:
    means: [cardiotoxin]
    also: [cobalt poisoning|toxicity, aluminum|zinc phosphide, swallowed aluminum|zinc phosphide,
      metal hip prosthesis|implant, hair dye poisoning, swallowed hair dye,
      sniffs glue|solvents|petrol|gasoline, solvent|inhalant abuse]
  fava beans: {means: [marrow_or_red_cell_toxin], also: [fava|broad beans]}
  eats licorice:
    means: [licorice]
    also: [eats licorice|liquorice, licorice tea|candy|root, licorice sweets|lozenges]
  levothyroxine doubled:
    means: [thyroid_load]
    also: [levothyroxine|thyroxine doubled|raised|overdose,
      levothyroxine|thyroxine dose doubled|raised]
  opioid withdrawal:
    means: [drug_withdrawal]
    within: 2 weeks
    also: [opioid|opiate|benzodiazepine|baclofen|clonidine|methadone withdrawal]
  bowel preparation:
    means: [fluid_deprivation]
    within: 2 weeks
    also: [bowel preparation|prep, restricted water|fluids, religious|prolonged fast|fasting]
  retained placenta:
    means: [retained_packing]
    within: 6 weeks
    also: [retained placenta|products, unsafe|induced abortion, voluntary|elective|medical abortion]
  cemented arthroplasty: {means: [bone_cement], also: [cemented arthroplasty|hemiarthroplasty]}
  femoral route:
    means: [femoral_catheter]
    within: 6 weeks
    also: [femoral route|access|sheath, femoral artery puncture|access|catheterization]
  colon adenoma:
    means: [colon_tumor]
    also: [colon|colonic adenoma, sigmoid|rectal|cecal polyp, tubular|villous adenoma]
  office worker:
    means: [occupation]
    also: [office|factory|bank worker, postal|shop|warehouse worker]
  previous pregnancies: {means: [past_pregnancy], also: [previous|prior|past pregnancies]}
  nulliparous: {absent: [past_pregnancy], also: [nullipara, nulligravida]}
  legionella pneumonia:
    means: [pneumonia]
    also: [legionella|pneumococcal|staphylococcal|mycoplasma|fungal|necrotizing pneumonia]
  nosebleeds since childhood:
    means: [lifelong_nosebleeds]
    also: [nosebleeds|epistaxis since childhood|youth|teens, lifelong|familial nosebleeds|epistaxis]
  cystoscopy with stent: {means: [dental_procedure, urinary_obstruction]}
  no urological history:
    absent: [urinary_obstruction, past_urinary_infections]
    also: [no urological|urologic history|disease]
  lives altitude: {means: [high_altitude], also: [lives|lived altitude]}
  family thick heart muscle:
    means: [heart_trouble_in_family]
    also: [family enlarged heart, family weak heart, family heart problem|condition|trouble,
      family pacemaker|defibrillator, family heart transplant, family heart defect,
      family death enlarged|weak heart, family heart disease]
  chronic blood loss:
    means: [blood_loss]
    also: [chronic|menstrual|occult|gastrointestinal blood loss,
      heavy|prolonged|long periods|menses|menstruation, gives|donates blood,
      past|previous|prior|history rectal|gut|ulcer bleeding,
      past|previous|prior|history hematemesis|melena,
      past|previous|prior|history intestinal|digestive bleeding|hemorrhage,
      past|previous|prior|history gastrointestinal|variceal bleeding|hemorrhage]
  radiotherapy for throat cancer:
    means: [cancer, thyroid_ablation]
    also: [radiotherapy|irradiation for throat|laryngeal|tonsil|tongue|neck cancer,
      throat|laryngeal|tonsil|tongue|neck cancer irradiated,
      "neck|throat|tonsil|tongue|laryngeal|oropharyngeal cancer, radiotherapy"]
  thyroidectomy:
    means: [thyroid_ablation, past_surgery]
    also: [hemithyroidectomy, thyroidectomized]
  sleep apnea on CPAP:
    means: [sleep_apnea]
    also: [sleep apnea cpap|bipap, obstructive sleep apnea cpap|bipap, osa cpap|bipap,
      home|night cpap]
  intravenous cocaine use:
    means: [injection_drug_use, stimulant_use]
    also: [intravenous|injects cocaine|amphetamine|methamphetamine]
  tetralogy repaired:
    means: [pulmonic_regurgitation, congenital_repair]
    also: [tetralogy, Fallot repair, tetralogy of Fallot, Fallot]
  biliary stent:
    means: [bowel_or_biliary_disease]
    also: [biliary|bile stent|drain, bile duct surgery|operation|stones,
      incisional|ventral|femoral hernia, Helicobacter pylori eradicated|infection]
  esophageal stent: {means: [swallowing_disorder], also: [esophageal stent|pouch|diverticulum]}
  former heavy drinker:
    means: [former_heavy_drinker]
    also: [former|ex heavy drinker, stopped alcohol|drinking, past|former|previous|prior alcoholism,
      past|former|previous|prior alcohol abuse|dependence|excess,
      past|former|previous|prior heavy alcohol|drinking]
  diabetes with retinopathy:
    means: [diabetes, diabetic_organ_damage]
    also: [diabetes retinopathy|neuropathy, diabetes mellitus retinopathy|neuropathy,
      diabetic neuropathy, diabetic foot, diabetic gastroparesis|vasculopathy|microangiopathy,
      diabetes microangiopathy]
  diabetes with nephropathy:
    means: [diabetes, diabetic_organ_damage, chronic_kidney_disease]
    also: [diabetic kidney disease]
  diabetes on oral drugs:
    means: [diabetes, glucose_lowering_drug]
    also: [diabetes on oral drugs|agents|medication]
  familial hypercholesterolemia:
    means: [hyperlipidemia, familial_hypercholesterolemia]
    also: [homozygous|heterozygous familial hypercholesterolemia,
      familial hyperlipidemia|dyslipidemia, LDL|lipid apheresis]
  known valve disease:
    means: [unnamed_valve_disease]
    denies: [aortic_stenosis, aortic_regurgitation, mitral_stenosis, mitral_regurgitation]
    also: [known|history|unspecified valve disease, known|history valve heart disease]
  recurrent bacteremia:
    means: [recurrent_bacteremia]
    also: [recurrent|persistent|relapsing|repeated|episodes bacteremia,
      recurrent|persistent|repeated|episodes enterococcal|staphylococcal bacteremia,
      recurrent|persistent|repeated|episodes streptococcal|mrsa bacteremia,
      recurrent|persistent|episodes Staphylococcus aureus bacteremia,
      recurrent|repeated bloodstream infections]
  pacemaker pocket infection:
    means: [device_infection]
    also: [pacemaker|defibrillator|device|generator pocket infection|erosion|abscess,
      skin erosion pacemaker|defibrillator|generator, infected pacemaker|defibrillator|port|PICC,
      sternal wound infection|ooze, catheter bacteremia|sepsis|infection,
      catheter related bacteremia|sepsis|infection, line|port sepsis|infection,
      infected cannula|catheter|line, ulcer|pus|erosion generator|pacemaker|defibrillator,
      ulcer generator|pacemaker wound|pocket|scar, exposed|extruded generator|lead,
      line|cannula|catheter phlebitis]
  coronary perforation:
    means: [catheter_complication]
    within: 6 weeks
    also: [coronary|wire|guidewire|lead perforation,
      failed|difficult|complicated pci|angioplasty|stenting,
      failed|difficult coronary angioplasty|stenting, difficult septal|transseptal puncture]
  TIPS placed: {means: [portosystemic_shunt], also: [TIPS placed|procedure|shunt]}
  damp home:
    means: [damp_home]
    also: [damp|musty|humid home|flat|house|apartment|basement, wooden|sunless house|home,
      water damaged home|house|building, moved|lives old apartment|house|building]
  nasogastric suction:
    means: [drain_losses]
    also: [nasogastric suction|drainage, bowel|enterocutaneous|intestinal fistula,
      external bile|biliary drain, high output stoma|ileostomy|colostomy|fistula|jejunostomy,
      high|raised ileostomy|stoma|drain output]
  ileostomy output:
    means: [drain_losses]
    above: {mL/day: 1200, mL: 1200}
    covers: [drain_losses]
    also: [stoma|colostomy|jejunostomy output]
  lay floor:
    means: [long_lie]
    within: 2 weeks
    also: [lay|lying floor, hours|overnight on the floor]
  blood pressure drugs stopped for hypotension:
    means: [antihypertensives_outgrown]
    also: [blood pressure drugs|medication stopped for hypotension,
      hypertension no longer needs drugs|medication]
  vascular dementia:
    means: [dementia]
    also: [vascular|senile|frontotemporal dementia, lives|resides nursing home,
      geriatric residence|home]
  alcohol related dementia: {means: [dementia, heavy_alcohol_use], also: [alcoholic dementia]}
  known LVH: {means: [lv_hypertrophy], also: [known|history lvh]}
  mixed aortic valve disease:
    means: [aortic_stenosis, aortic_regurgitation]
    also: [mixed aortic disease|lesion, double aortic lesion]
  mixed mitral valve disease:
    means: [mitral_stenosis, mitral_regurgitation]
    also: [mixed mitral disease|lesion, double mitral lesion]
  nonobstructive hypertrophic cardiomyopathy:
    means: [hypertrophic_cardiomyopathy]
    also: [nonobstructive|apical|asymmetric hcm, apical|septal hypertrophic cardiomyopathy]
  known ventricular preexcitation:
    means: [preexcitation]
    also: [known ventricular pre excitation, known pre excitation, Wolff Parkinson White,
      Wolff Parkinson White syndrome]
  admission for pneumonia:
    means: [recent_chest_infection, recent_admission]
    also: [admitted|hospitalized for pneumonia]
  sensorineural hearing loss:
    means: [eye_or_ear_disease]
    also: [sensorineural|conductive hearing loss]
  recurrent urine infections:
    means: [past_urinary_infections]
    also: [recurrent|repeated|frequent urine infections, recurrent|repeated|frequent uti|cystitis,
      recurrent|repeated|frequent urine tract infections,
      past|previous|prior pyelonephritis|uti|cystitis, past|previous|prior urine infection,
      past|previous|prior urine tract infection, past|previous|prior urinary sepsis]
  chronic bronchial disease:
    means: [copd]
    also: [chronic bronchopathy, chronic airflow limitation|obstruction,
      chronic obstructive bronchitis, frequent|recurrent|repeated COPD exacerbations]
  liquid diet:
    means: [malnutrition]
    also: [liquid|cassava|fad|monotonous|unbalanced diet, tea toast|biscuit,
      lives on noodles|crackers|bread|rice]
  bariatric surgery:
    means: [malnutrition, past_surgery]
    also: [gastric bypass, gastrectomy, sleeve gastrectomy, gastric sleeve, ileal resection,
      gastrectomized]
  light chain disease:
    means: [myeloma]
    also: [light chain disease|myeloma, myeloma IgG|IgA kappa|lambda]
  ACTA2 variant:
    means: [marfan_syndrome]
    also: [ACTA2|FBN1|MYH11|TGFBR1|TGFBR2|SMAD3|COL3A1 variant|mutation,
      hypermobile|classical Ehlers Danlos syndrome]
  IgG4 related pancreatitis:
    means: [igg4_disease]
    also: [IgG4 related pancreatitis|sialadenitis|cholangitis]
  recurrent childhood tonsillitis:
    means: [past_rheumatic_fever]
    also: [recurrent|frequent|repeated childhood tonsillitis|pharyngitis, chorea in childhood|youth]
  hiking woods: {means: [tick_exposure], also: [hiking|camping woods|forest]}
  extreme heat: {means: [heat_exposure], also: [extreme|intense heat, hot day|environment|climate]}
  shortens dialysis:
    means: [missed_dialysis]
    also: [shortens|shortened dialysis, inadequate|irregular dialysis,
      nonadherent dialysis|hemodialysis]
  erratic warfarin:
    means: [stopped_anticoagulant]
    also: [erratic|interrupted warfarin|anticoagulation|apixaban|rivaroxaban|acenocoumarol,
      labile|erratic|unstable INR, poor|erratic|irregular INR|anticoagulation control]
  acenocoumarol replaced by heparin:
    means: [stopped_anticoagulant, heparin]
    also: [warfarin|acenocoumarol|anticoagulant replaced|bridged heparin|enoxaparin,
      heparin|enoxaparin in place of warfarin|acenocoumarol]
  lumbar disc disease: {means: [osteoarthritis], also: [lumbar|cervical disc disease|herniation]}
  no checkups ups:
    means: [little_medical_care]
    also: [no checkups|check ups, no regular checkups|doctor|physician, poor|irregular follow up]
  coal worker pneumoconiosis: {means: [interstitial_lung_disease, dust_exposure]}
  post-tuberculous bronchiectasis: {means: [bronchiectasis, past_tuberculosis]}
  tuberculosis scars: {means: [past_tuberculosis], also: [tuberculosis scars|sequelae]}
  no toxic habits:
    absent: [smoker, heavy_alcohol_use, stimulant_use, injection_drug_use]
    also: [no harmful habits, no addictions]
  hypertensive cardiopathy: {means: [hypertensive_heart_disease]}
  Kartagener syndrome: {means: [bronchiectasis], also: [bronchiectasis colonized Pseudomonas]}
  tafamidis: {means: [amyloid_drug], also: [patisiran, vutrisiran, acoramidis, inotersen]}
  no thrombosis history:
    absent: [past_thromboembolism]
    also: [no previous|prior thrombosis|clots]
  hypertension on two drugs:
    means: [hypertension, unnamed_antihypertensive]
    also: [hypertension one|two drugs|agents]
  cardioembolic stroke: {means: [stroke], also: [cardioembolic|atherothrombotic|hemispheric stroke]}
  accidental fall: {means: [recent_fall], also: [accidental|casual fall]}
  tachycardiomyopathy: {means: [dilated_cardiomyopathy]}
  mentally disabled: {means: [neurological_disease], also: [mentally disabled|handicapped]}
  past biliary pancreatitis:
    means: [past_pancreatitis]
    also: [past|previous|prior biliary|gallstone pancreatitis]
  past perforated ulcer:
    means: [peptic_ulcer]
    also: [past|previous|prior|old perforated|bleeding ulcer,
      past|previous|prior peptic ulcer bleed|hemorrhage]
  no neurological history:
    absent: [neurological_disease, old_stroke, epilepsy]
    also: [no neurological disease]
  past pleurodesis: {means: [past_pneumothorax]}
  allergic asthma:
    means: [asthma]
    also: [allergic|atopic|extrinsic|intrinsic|eosinophilic asthma]
  exposure pesticides:
    means: [farm_work]
    also: [exposure pesticides|herbicides|fertilizers, field|greenhouse|vineyard worker]
  hemolysis: {means: [hemolysis_signs]}
  vasculitis remission: {means: [small_vessel_vasculitis]}
  Takayasu remission:
    means: [aortitis]
    also: [Takayasu|Behcet remission, Horton arteritis|disease]
  Crohn remission:
    means: [inflammatory_bowel_disease]
    also: [Crohn|colitis remission, Crohn ileitis|ileocolitis|colitis,
      ulcerative pancolitis|proctitis]
  sarcoidosis remission: {means: [sarcoidosis]}
  lupus remission:
    means: [connective_tissue_disease]
    also: [lupus|dermatomyositis|scleroderma remission]
  pulmonary artery branch stenosis:
    means: [pulmonic_stenosis]
    also: [peripheral pulmonary artery stenosis]
  non st elevation coronary syndrome:
    means: [unstable_angina]
    also: [non st elevation acute coronary syndrome]
  shock wave lithotripsy: {means: [abdominal_procedure], within: 6 weeks}
  walks cane:
    means: [unrelated_illness]
    also: [walks cane|stick|frame|crutches, walking stick|frame|aid,
      kidney|liver|ovarian|pancreatic|hydatid|pilonidal cyst, cleft palate|lip,
      wrist|radius|humerus|clavicle fracture, anal fissure|fistula, recurrent oral|labial herpes,
      past|previous|prior|old covid|malaria|brucellosis|meningitis,
      past|previous|prior|old cellulitis|osteomyelitis|dengue|typhoid,
      past|previous|prior shingles|zoster|measles|mumps,
      past|previous|prior chickenpox|mononucleosis|cholecystitis|diverticulitis,
      past|previous|prior covid 19, past|previous|prior herpes zoster,
      gastric|gallbladder|endometrial polyps, past|previous|prior|old head injury|trauma,
      past|previous|prior|old subdural hematoma, past|previous|prior bowel|intestinal obstruction,
      past|previous|prior pleurisy|empyema|peritonitis|appendicitis,
      past|previous|prior pleural effusion, ankle|knee|wrist sprain]
  independent for basic activities:
    means: [independent]
    also: [independent for|in basic|daily activities|living, active life|lifestyle]
  dependent for daily activities:
    absent: [independent]
    also: [dependent basic|daily activities|living, partially|totally|functionally dependent,
      needs help daily activities, poor functional status]
  unprotected sex:
    means: [sexual_exposure]
    also: [unprotected|risky|unsafe sex|intercourse,
      risky|unprotected sexual behavior|contact|relations, sexually transmitted infection|disease,
      genital herpes|warts]
  no sexual risk:
    absent: [sexual_exposure]
    also: [no sexual risk factors|behavior, not sexually active]
  no risk behaviors:
    absent: [sexual_exposure, injection_drug_use]
    also: [no risk|risky behavior|practices, no hiv risk factors]
  penicillin allergy:
    means: [drug_allergy]
    also: [penicillin|amoxicillin|sulfonamide|sulfa allergy|allergic,
      contrast|iodine|metamizole|codeine allergy|allergic,
      drug|medication|antibiotic|cephalosporin|quinolone|nsaid|latex allergy|allergic,
      iodinated contrast allergy|allergic, beta lactam allergy|allergic]
  no known drug allergies:
    absent: [drug_allergy]
    also: [no known allergies, no allergies, no drug|medication allergies]
  kidney artery stent: {means: [renal_artery_stenosis], also: [kidney artery stent|angioplasty]}
  carotid artery stent:
    means: [atherosclerosis]
    also: [carotid|vertebral|subclavian|mesenteric stent|angioplasty,
      aortic|carotid atheroma|atheromatosis]
  colectomy for cancer:
    means: [past_surgery, cancer]
    also: [
      prostatectomy|hysterectomy|hemicolectomy|sigmoidectomy|cystectomy|orchiectomy for cancer,
      pancreaticoduodenectomy|pancreatectomy|hepatectomy|whipple for cancer,
      hysterectomy for cervical|uterine|endometrial|ovarian cancer,
      colectomy|hemicolectomy|sigmoidectomy for colon cancer, prostatectomy for prostate cancer]
  operated in the past:
    means: [past_surgery]
    if_recent: recent_surgery
    also: [hip|knee|shoulder|joint prosthesis, prosthetic|artificial hip|knee|joint,
      breast augmentation|implants]
  splenectomy after trauma:
    means: [asplenia]
    also: [splenectomy after|for trauma|injury|accident, traumatic|posttraumatic splenectomy]
  splenectomy: {means: [asplenia, past_surgery], also: [splenectomized]}
  uterine bleeding: {means: [external_bleeding], also: [uterine|genital|vaginal hemorrhage]}
  blood loss: {means: [external_bleeding], above: {mL: 500}}
  little blood loss: {absent: [external_bleeding], also: [little|minimal blood loss]}
  manual removal of placenta:
    means: [complicated_delivery, postpartum]
    also: [forceps delivery, vacuum extraction, delivered by vacuum extraction,
      vacuum|ventouse|instrumental|traumatic delivery, delivered by forceps|ventouse|vacuum,
      placenta removed by hand, manual placenta extraction|removal, uterine atony|inversion,
      atonic|boggy uterus, perineal|cervical tear, shoulder dystocia]
  prolonged labor:
    means: [complicated_delivery]
    also: [prolonged|obstructed labor, placenta previa|accreta|percreta|increta]
  cat at home:
    means: [household_pet]
    also: [cat|dog at home, keeps|owns cat|dog, cat|dog owner, pet cat|dog, keeps|owns pets]
  no pets:
    absent: [household_pet, bird_exposure]
    also: [no pets at home, no household pets, no contact with pets]

words:
  first impressions:
    role: unsure
    also: [referred as, admitted as, sent as, sent in as, transferred as, triaged as, isolated as,
      discharged as, dismissed as, interpreted as, regarded as, admitted to surgery as, labelled,
      mislabelled, first diagnosed with, initially diagnosed with, initially treated for,
      first treated for, presumed to have, thought to have, assumed to have, taken for, put down to,
      working diagnosis, provisional diagnosis, initial diagnosis, referral diagnosis,
      being assessed for, worked up for, investigated for, seen before, assessed before,
      arrested for, arrested twice for]
  kinds of history:
    role: descriptive
    also: [amateur, competitive, professional, college, collegiate, elite, keen, avid, underground,
      high speed, head on, belted, unbelted, unrestrained, smoldering, bullous, her2 positive,
      triple negative, hormone receptor positive, egfr mutant, signet ring, squamous, ductal,
      intermedia, transmural, quiescent, relapse, relapsing, relapsed, flare, flare up, palliative,
      adjuvant, neoadjuvant, boosted, compounded, conjugated, synthetic, homemade, home made,
      bought online, online, from the internet, indoor, unventilated, percutaneous, surgically,
      transfemoral, transapical, transvenous, redo, monthly, fortnightly, hourly, abroad,
      under surveillance, surveillance, medically, conservatively, managed medically,
      managed conservatively, 3a, 3b, dual, triple, combination, eye drops, ophthalmic, depot,
      implantable, by mistake, inadvertently, recreational, hypervascular, migrating, inactive,
      followed for, redone, locally advanced, first line, second line, third line, tophaceous,
      infantile, lone, minimally invasive, diet only, elsewhere, robotic, thoracoscopic,
      video assisted, nonvalvular, non valvular, wild type, decades of, hepatosplenic, uncorrected,
      bursts, tunnelled, venoarterial, venovenous, veteran, radical, subtotal, transurethral,
      outpatient, self medicated, self medication, iatrogenic, IIIA, IIIB, IIB, IIA, IVB,
      of unknown cause, of unknown origin, of unknown etiology, not revascularizable, unresectable,
      exploratory, endoscopic, unreperfused, optimal, empirical, northeast, northwest, southern,
      northern, incompletely, epidermoid, bileaflet, discoid, drug induced, consumes, coinfection,
      excised, automated]
  settings:
    role: descriptive
    also: [at church, in church, in bathroom, in the bathroom, at a wedding, at the airport,
      at airport, at a party, at lunch, at dinner, at breakfast, outdoors, indoors,
      playing video games, physiotherapy, in recovery, in recovery room, in the recovery room,
      in rainy season, since teens, since his teens, since her teens, since his twenties,
      since her twenties, since his thirties, since her thirties, since adolescence, undergoing,
      operated, sutured, tapped, revised, unrepaired, unhurt, never assessed, never investigated,
      not investigated, avoided hospital, twenty, chewer, suitable]
  aluminum: {also: [aluminium]}
  floodwater: {also: [flood water]}
  mpox: {also: [monkeypox]}
  hiking: {also: [hiked, hiker]}
  malaria: {also: [falciparum malaria, vivax malaria]}
  slapped cheek: {also: [slapped cheek rash]}
  stabwound:
    also: [stab wound, stab injury, knife wound, stabbed in, stabbed below, stabbed with,
      was stabbed]
  gunshot: {also: [gunshot wound, gunshot injury, bullet wound, gsw, shotgun wound]}
  transplant: {also: [transplantation, transplant recipient, allograft]}
  replacement: {also: [replaced]}
  ablation: {also: [ablated]}
  extraction: {also: [extracted]}
  irradiation: {also: [irradiated]}
  sting: {also: [stung]}
  bite: {also: [bitten]}
  crash: {also: [collision]}
  prostate: {also: [prostatic]}
  valvotomy: {also: [valvuloplasty, valvulotomy, commissurotomy]}
  herbal: {also: [herb, ayurvedic, naturopathic]}
  latin america:
    also: [Argentina, Bolivia, Brazil, Colombia, Ecuador, El Salvador, Guatemala, Honduras, Mexico,
      Nicaragua, Paraguay, Peru, Venezuela, South America, Central America, Amazon, Costa Rica,
      Panama, Uruguay, Belize, Guyana]
  tropics:
    also: [Afghanistan, Angola, Bangladesh, Burma, Burundi, Cambodia, Cameroon, Chad, Congo, Egypt,
      Eritrea, Ethiopia, Fiji, Gambia, Ghana, Haiti, India, Indonesia, Iran, Iraq, Ivory Coast,
      Kenya, Laos, Liberia, Madagascar, Malawi, Malaysia, Mali, Morocco, Mozambique, Myanmar, Nepal,
      Niger, Nigeria, Pakistan, Papua New Guinea, Philippines, Rwanda, Samoa, Senegal, Sierra Leone,
      Somalia, South Africa, Sri Lanka, Sudan, Syria, Tanzania, Thailand, Tonga, Uganda, Vietnam,
      Yemen, Zambia, Zimbabwe, sub-Saharan Africa, West Africa, East Africa, North Africa,
      South Asia, Southeast Asia, Algeria, Benin, Bhutan, Bihar, Botswana, Burkina Faso,
      Equatorial Guinea, Gabon, Guinea, Guinea-Bissau, Kerala, Lesotho, Libya, Mauritania, Mongolia,
      Namibia, Togo, Tunisia, Turkey, Uzbekistan, Central Africa, Central Asia, Middle East,
      Indian subcontinent, Pacific Islands, Dominican Republic, Punjab, Guinea Conakry, Caribbean,
      Cuba, Jamaica]
  bedridden: {also: [in bed for, in bed since, stayed in bed, confined to bed, kept in bed]}
  chest radiotherapy:
    also: [chest radiation, thoracic radiation, radiation to the chest, radiation to chest,
      radiation of the chest, radiation to the left chest, radiation to the right chest,
      chest wall radiation]
  bioprosthesis:
    also: [bioprostheses, biological prosthesis, biologic prosthesis, biological valve]
  prosthesis: {also: [prostheses]}
  nursing home: {also: [care home, residential home, rest home, aged care facility]}
  from tropics:
    also: [Afghan, Bangladeshi, Burmese, Cambodian, Cameroonian, Congolese, Egyptian, Eritrean,
      Ethiopian, Filipino, Filipina, Ghanaian, Haitian, Indonesian, Iranian, Iraqi, Kenyan, Laotian,
      Malawian, Moroccan, Mozambican, Nepalese, Nepali, Nigerian, Pakistani, Rwandan, Samoan,
      Senegalese, Somali, Sri Lankan, Sudanese, Syrian, Tanzanian, Thai, Tongan, Ugandan,
      Vietnamese, Yemeni, Zambian, Zimbabwean]
  from latin america:
    also: [Argentinian, Bolivian, Brazilian, Colombian, Ecuadorian, Guatemalan, Honduran, Mexican,
      Nicaraguan, Paraguayan, Peruvian, Salvadoran, Venezuelan]
  paracentesis: {also: [paracenteses]}
  iron supplement: {also: [on iron]}
  B12 injections: {also: [on B12]}
  no past surgery: {also: [no surgical history, no past surgical history]}
  uncontrolled diabetes:
    also: [diabetes with poor metabolic control, diabetes with poor glycemic control]
  asbestos exposure: {also: [exposed to asbestos]}
  no medication:
    also: [on no treatment, no regular treatment, no usual treatment, no chronic treatment,
      no home treatment]
  polypharmacy: {also: [on many drugs, on multiple drugs, on several drugs]}
  phytomenadione: {also: [given vitamin K, on vitamin K supplements, received vitamin K]}
  eastern europe: {also: [Romania, Bulgaria, Ukraine, Russia, Moldova, Albania, Belarus, Kosovo]}
  europe:
    also: [Spain, Portugal, Italy, France, Germany, Greece, Poland, England, Britain, Ireland,
      Netherlands, Sweden]
  overdose of:
    also: [intentional ingestion of, accidental ingestion of, deliberate ingestion of,
      voluntary ingestion of, massive ingestion of]
