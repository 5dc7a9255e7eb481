# Phrases for the history: past illness, habits, triggers and treatment.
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
      no history serious illness, no known history, no previous history, no relevant history]
  heart history:
    denies: [coronary_artery_disease, old_myocardial_infarction, heart_failure, atrial_fibrillation]
    also: [known heart disease|problem|condition, history heart disease,
      heart problem|condition|trouble, cardiovascular disease|history,
      history cardiovascular disease, structural heart disease]
  heart disease:
    means: [coronary_artery_disease]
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
      no home medication, takes nothing]
  known myocardial infarction: {means: [old_myocardial_infarction], also: [known infarct]}
  late presenting myocardial infarction:
    means: [recent_myocardial_infarction]
    also: [late presenting|presentation myocardial infarction]
  lateral myocardial infarction:
    means: [acute_myocardial_infarction]
    also: [lateral stemi, non st elevation myocardial infarction,
      st elevation myocardial infarction, nonst elevation myocardial infarction]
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
      coronary bypass surgery, quadruple|double bypass]
  lad stent:
    means: [coronary_stent]
    also: [lad|rca|lcx|circumflex stent, des, bare metal stent, coronary intervention|angioplasty]
  valve prosthesis:
    means: [prosthetic_valve]
    if_recent: recent_cardiac_procedure
    also: [
      metallic|porcine|bovine|mechanical|bioprosthetic|prosthetic|tissue aorta|mitral|tricuspid valve,
      metallic|porcine|bovine valve, mechanical|tissue|bioprosthetic|metallic avr|mvr,
      tricuspid valve replacement, mechanical|bioprosthetic valve replacement,
      mechanical|bioprosthetic aorta|mitral valve replacement,
      transcatheter aortic valve replacement|implantation, savr,
      prosthetic|mechanical valve click|sounds, mechanical click|s1|s2, metallic click|s1|s2]
  vsd repair:
    means: [cardiac_surgery]
    if_recent: recent_cardiac_procedure
    also: [vsd|asd repair|closure, repaired vsd|asd, mitral repair|valvotomy|valvuloplasty,
      pericardiectomy, aorta repair|surgery, aortic root replacement, cardiothoracic surgery]
  dm1:
    means: [diabetes]
    also: [dm 1|2, t2d, t1d, diabetes mellitus type 1|2|ii, insulin dependent diabetes,
      insulin dependent diabetes mellitus, noninsulin dependent diabetes, sugar diabetes]
  ckd stage 5:
    means: [end_stage_renal_disease]
    also: [ckd 5, ckd5, stage 5 chronic kidney disease, esrf, dialysis dependent]
  ckd3:
    means: [chronic_kidney_disease]
    also: [ckd4, ckd2, ckd3a, ckd3b, chronic kidney failure|impairment|dysfunction]
  hypertension urgency: {means: [uncontrolled_hypertension]}
  hyperlipemia:
    means: [hyperlipidemia]
    also: [hypercholesteremia, lipid disease, high lipids, hl, dld]
  chronic atrial flutter:
    means: [atrial_flutter]
    also: [chronic|permanent|paroxysmal|persistent atrial flutter, aflutter, a flutter, afl]
  alcohol liver cirrhosis:
    means: [cirrhosis]
    also: [alcohol|cryptogenic|decompensated|viral liver cirrhosis, alcohol related liver disease,
      alcohol liver disease, ald, arld, cld, esld, hepatitis c|b cirrhosis]
  hep c:
    means: [viral_hepatitis]
    also: [hep c|b, hepatitis c|b infection, hepatitis c|b virus, hepatitis c|b virus infection]
  hiv infection: {means: [hiv], also: [hiv infection|disease]}
  thyroid cancer:
    means: [cancer]
    also: [
      thyroid|kidney|liver|uterine|endometrial|testicular|rectal|stomach|skin|brain|bowel|gastric|ovary|pancreas|throat|laryngeal|hepatocellular|urothelial|biliary|breast cancer|tumor,
      acute myeloid|lymphoblastic leukemia, chronic myeloid|lymphocytic leukemia, aml, cml, cll,
      b cell lymphoma, dlbcl, glioblastoma, osteosarcoma, mets, mastectomy, lumpectomy,
      breast|colon|prostate ca]
  lung ca:
    means: [lung_cancer]
    also: [lung tumor, nonsmall cell lung cancer, squamous cell lung cancer]
  had radiation:
    means: [chest_radiation]
    also: [had|received|prior radiation, radiation therapy|treatment, irradiation,
      radiation chest|mediastinum|breast, xrt, mediastinal|breast|mantle radiotherapy|irradiation]
  ra (not by itself): {denies: [inflammatory_arthritis]}
  known ra: {means: [inflammatory_arthritis], also: [known|history ra]}
  thyroid overactive: {means: [hyperthyroidism], also: [hyperthyroid, thyrotoxic, graves]}
  hashimoto: {means: [hypothyroidism], also: [hashimotos, autoimmune thyroiditis]}
  known depression:
    means: [anxiety_disorder]
    also: [known|history depression, depressive disease, major depression, panic attacks history,
      known|history anxiety]

  # Habits
  smoker:
    means: [smoker]
    also: [cigarette|tobacco smoker, smoker cigarette|tobacco, nicotine dependence,
      tobacco abuse|dependence, chain smoker, cigar|pipe smoker, ppd, smoker ppd]
  pack years:
    numbers: [pack_years]
    also: [pack years history, pack years smoking history, pack years tobacco history]
  pack-year smoker: {means: [smoker], numbers: [pack_years]}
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
      drinks daily bottle|pint|liter beer, drinks bottle|pint|liter beer]
  beers a day:
    means: [heavy_alcohol_use]
    above: {units: 3}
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
      teetotal, teetotaler]
  illicit drug:
    denies: [stimulant_use, injection_drug_use]
    also: [illicit|recreational|street drug, drugs, drug|substance abuse|misuse, substance use,
      illicits, drug use]
  intravenous drug:
    means: [injection_drug_use]
    also: [intravenous|injection|injecting drug, intravenous drug abuser, injects,
      inject heroin|opioid|methamphetamine, intravenous opioid abuse, heroin abuse|addict|addiction]
  cocaine abuse:
    means: [stimulant_use]
    also: [cocaine|methamphetamine|amphetamine abuse|binge, crack, meth, crystal meth]
  high salt diet:
    means: [dietary_salt_excess]
    also: [salt|sodium excess|load, ate salty food, holiday meal|feast,
      dietary noncompliance|nonadherence, high sodium diet|intake]
  stopped medication:
    means: [missed_medication]
    also: [nonadherent medication|drugs, nonadherent heart medication, stopped drugs,
      stopped heart medication, stopped heart failure medication, stopped dose,
      stopped blood pressure medication, stopped all medication, not taking his medication,
      stopped treatment|therapy, irregular medication]
  compliant:
    absent: [missed_medication]
    also: [adherent, taking medication as prescribed, good adherence|compliance,
      compliant with medication, no stopped dose|medication]

  # Triggers, which lapse
  recent surgery:
    means: [recent_surgery]
    within: 3 months
    also: [surgical procedure, postoperative day, pod,
      hip|knee|shoulder|joint arthroplasty|replacement|operation|arthroscopy,
      total hip|knee replacement|arthroplasty, thr, tkr, tka, tha,
      bowel|colon|sigmoid|tumor resection, hemicolectomy, hernia repair, prostatectomy, craniotomy,
      laminectomy, spinal fusion, laparoscopy, whipple, hip|femur fracture repair|surgery|fixation,
      orif,
      bowel|colon|pelvic|gynecologic|back|spine|ankle|leg|foot|vascular|major|cancer|gallbladder|emergency surgery|operation,
      appendicectomy, liposuction, hip repair|pinning, turp]
  recent heart procedure:
    means: [recent_cardiac_procedure]
    within: 6 weeks
    also: [coronary angiography procedure]
  postpartum:
    means: [postpartum]
    within: 6 months
    also: [after giving birth, giving birth, c section, cesarean, cesarean delivery,
      delivered baby|twins, twin delivery, breastfeeding, delivery baby, normal delivery, had baby,
      postnatal, after childbirth]
  pregnancy:
    means: [pregnancy]
    within: 9 months
    also: [gestation, ivf pregnancy, gravida, pregnant twins, beta hcg, hcg, pregnancy test,
      urine pregnancy test, urine hcg]
  pancreatitis: {means: [pancreatitis], within: 3 weeks}
  gastroenteritis:
    means: [gastroenteritis]
    within: 2 weeks
    also: [stomach bug|flu, diarrheal illness, gi illness]
  urine tract infection: {means: [urinary_infection], within: 2 weeks}
  soft tissue infection:
    means: [other_infection]
    within: 3 weeks
    also: [foot|leg|abdomen|intraabdominal|biliary|surgical infection, gangrene,
      infected foot ulcer, diabetic foot ulcer|infection]
  long journey:
    means: [long_travel]
    within: 2 months
    also: [long trip|travel|ride|haul, long car|bus|train|plane|air journey|trip|travel|ride,
      long haul|distance flight|travel|drive, car|bus|plane trip|ride|journey,
      international|overseas|intercontinental flight, flew, plane flight, travel,
      prolonged travel|sitting|driving]
  immobility:
    means: [immobility]
    within: 3 months
    also: [immobilized, bed bound|ridden, bedrest, confined bed, wheelchair, cast,
      limited|low mobility, inactive, nonambulatory, knee immobilizer, prolonged bed rest]
  cold (as an illness): {means: [viral_illness]}
  viral illness:
    means: [viral_illness]
    within: 2 months
    also: [flu like prodrome, prodrome, viral uri|urti|symptoms, upper respiratory symptoms|illness,
      flu like, influenza like illness, influenza a|b, coryzal illness|symptoms, covid infection,
      covid 19 infection, viral upper respiratory infection, viral respiratory infection|illness,
      viral gastroenteritis, respiratory tract infection, prodromal illness, recent illness]
  emotional stress:
    means: [emotional_stress]
    within: 2 months
    also: [stressful, stressor, emotional stressor|distress|shock|trauma|event|trigger, stressed,
      husband|wife|spouse|partner|friend|pet|dog death, bereaved, widowed, quarrel, fight,
      altercation, job loss, lost job, mugged, house burned down, distressing news,
      anger, grieving, mourning, "work|life|family stress", upset, frightened, burglary, house burgled, witnessed accident, "caring sick husband|wife|mother|father", "argument|quarrel|fight|dispute with husband|wife|partner"]
  dental work:
    means: [dental_procedure]
    within: 6 months
    also: [dentist, dental visit|treatment|implant|infection,
      tooth abscess|infection|decay|pulled|extracted, teeth extracted|cleaning|extraction,
      wisdom tooth|teeth extraction|removal, carious teeth, caries, gingivitis, low dental hygiene,
      toothache]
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
    also: [chest wall trauma|injury, chest stab wound, blunt chest injury, stabbed chest,
      hit|kicked|struck chest]
  recent admission:
    means: [recent_admission]
    within: 3 months
    also: [discharged, discharged hospital, hospital stay|admission|discharge, hospitalization]
  aspiration:
    means: [aspiration]
    within: 2 weeks
    also: [aspiration event|episode, aspirated vomit, aspiration gastric contents]
  took extra digoxin: {means: [overdose, digoxin], also: [extra digoxin, doubled digoxin]}
  overdose:
    means: [overdose]
    within: 2 weeks
    also: [extra medication|dose, took extra medication|dose, doubled dose,
      took too many medication]
  alcohol binge: {means: [alcohol_binge], within: 2 weeks, also: [binge]}
  carpal tunnel surgery:
    means: [carpal_tunnel_syndrome]
    also: [carpal tunnel surgery|operation|decompression]
  acupuncture:
    means: [skin_puncture]
    within: 3 months
    also: [skin|puncture wound, laceration, insect|cat bite]
  head injury:
    means: [brain_injury]
    within: 6 weeks
    also: [intracerebral hemorrhage, subdural hematoma]
  smoke inhalation: {means: [inhalation_injury], within: 6 weeks, also: [inhaled fumes]}
  thoracentesis: {means: [chest_procedure], within: 2 weeks, also: [pleural tap|biopsy]}
  diuretic started or increased:
    means: [diuretic_increase]
    within: 3 months
    also: [diuretic raised|doubled|uptitrated|added, diuretic dose raised|doubled]
  furosemide increased:
    means: [diuretic_increase, loop_diuretic]
    also: [furosemide|frusemide|lasix|bumetanide|torsemide raised|doubled|uptitrated|added,
      furosemide|frusemide|lasix|bumetanide|torsemide dose raised|doubled]
  thiazide increased:
    means: [diuretic_increase, thiazide]
    also: [thiazide|hydrochlorothiazide|metolazone|chlorthalidone|indapamide raised|doubled|added,
      thiazide|hydrochlorothiazide dose raised|doubled]
  sick contact:
    means: [sick_contact]
    also: [contact with sick, sick|ill family|coworker|roommate|children]
  shipyard:
    means: [asbestos_exposure]
    also: [worked shipyard|asbestos, insulation work, asbestos work|worker]
  coal mine:
    means: [dust_exposure]
    also: [coal mine|mining|dust, worked mine|quarry|foundry, silica, stonemason, sandblast, dust]
  bird:
    means: [bird_exposure]
    also: [pet bird|parrot, keeps pigeons|parrots|chickens|budgerigars, bird fancier, mold,
      farm worker]
  from ethiopia:
    means: [endemic_origin]
    also: [
      from ethiopia|nigeria|kenya|somalia|sudan|uganda|ghana|egypt|morocco|nepal|afghanistan|indonesia|cambodia|myanmar|laos|haiti|yemen,
      born abroad, migrated, migrant, moved from india|africa|asia|china]
  from honduras:
    means: [latin_america]
    also: [from honduras|colombia|ecuador|venezuela|paraguay|chile|nicaragua]

  # Treatment
  water medication: {means: [loop_diuretic], also: [loop diuretics, diuresed, lasilix]}
  betablocker:
    means: [beta_blocker]
    also: [b blocker, bb, beta blockade, metoprolol succinate|tartrate, acebutolol, pindolol]
  ace:
    means: [ace_inhibitor]
    also: [ace i, angiotensin converting enzyme inhibitor, angiotensin ii receptor blocker,
      azilsartan, cilazapril]
  acetylsalicylic acid: {means: [antiplatelet], also: [baby aspirin, dipyridamole, cilostazol]}
  anticoagulated:
    means: [anticoagulant]
    also: [oral anticoagulant|anticoagulation, vitamin k antagonist, oac]
  dulaglutide:
    means: [glucose_lowering_drug]
    also: [exenatide, tirzepatide, saxagliptin, vildagliptin, acarbose, repaglinide, glargine,
      lantus, lispro, humalog, ozempic, januvia, glucophage, antidiabetic,
      oral antidiabetic|hypoglycemic agent|drug, diabetes medication]
  fluvastatin:
    means: [statin]
    also: [pitavastatin, gemfibrozil, fibrate, lipid lowering drug|medication|therapy, evolocumab,
      alirocumab, cholesterol medication]
  steroid inhaler:
    means: [bronchodilator]
    also: [inhaled bronchodilator|steroids, puffer, terbutaline, umeclidinium, vilanterol,
      glycopyrronium, indacaterol, trelegy, breo, mometasone, albuterol|salbutamol inhaler, mdi,
      beta 2 agonist, beta2 agonist, saba]
  nonsteroidal:
    means: [nsaid]
    also: [nonsteroidal anti inflammatory drug, nonsteroidal anti inflammatory, etoricoxib,
      piroxicam, naprosyn]
  oxaliplatin:
    means: [chemotherapy]
    also: [irinotecan, etoposide, vincristine, pemetrexed, cytarabine, ibrutinib, lenalidomide,
      thalidomide, melphalan, ifosfamide, sorafenib, erlotinib, folfox, hydroxyurea,
      cytotoxic drugs, targeted therapy]
  contraceptive:
    means: [estrogen]
    also: [oral contraception, combined pill, estrogen therapy|replacement, birth control,
      estradiol, cocp, contraceptive patch, hormone therapy, hormonal contraceptive]
  ampicillin:
    means: [antibiotic]
    also: [augmentin, amoxicillin clavulanate, flucloxacillin, nafcillin, oxacillin, cefazolin,
      cefuroxime, cefepime, ceftazidime, cefotaxime, cephalosporin, metronidazole, clindamycin,
      linezolid, daptomycin, moxifloxacin, fluoroquinolone, trimethoprim, bactrim, cotrimoxazole,
      zosyn, tazocin, broad spectrum antibiotics, abx]
  lactated ringer:
    means: [iv_fluid]
    also: [ringer lactate, hartmann, fluid challenge|boluses|infusion,
      intravenous saline|hydration|crystalloid, ivf, volume resuscitation, normal saline bolus]
  unit blood:
    means: [transfusion]
    also: [unit blood|prbc|rbc, blood transfused, packed red blood cells, red cell transfusion,
      multiple transfusions, ffp, fresh frozen plasma]
  vasopressor support:
    means: [norepinephrine]
    also: [vasopressor|pressor support|dependent, norad, norepi]
  ventilator support:
    means: [ventilation]
    also: [invasive ventilation, positive pressure ventilation, ett, endotracheal intubation|tube,
      nippv]
  nc:
    means: [oxygen]
    numbers: [oxygen_flow]
    beside: [inspired_oxygen]
    also: [nasal oxygen, oxygen nasal cannula|prongs, oxygen mask, mask, nrb, nrbm, nonrebreather,
      nonrebreather mask, reservoir mask, high flow, optiflow, oxygen requirement, ltot,
      oxygen dependent, np, simple mask, venturi, nasal specs]
  oxygen: {means: [oxygen], numbers: [oxygen_flow], beside: [inspired_oxygen]}
  room air: {absent: [oxygen], also: [off oxygen]}
  pacer:
    means: [pacemaker]
    if_recent: recent_cardiac_procedure
    also: [dddr|ddd|vvi pacemaker, pacemaker implant|generator|scar|insertion|implantation]
  icd shock:
    means: [defibrillator]
    if_recent: recent_cardiac_procedure
    also: [icd shock|discharge|firing|fired, defibrillator shock, crt p]
  flutter ablation:
    means: [af_ablation]
    if_recent: recent_cardiac_procedure
    also: [flutter|svt|vt|radiofrequency ablation, cryoablation, pvi]
  dialysis session: {means: [dialysis], also: [hemodialysis session|dependent, dialyzed, pd, crrt]}
  pacemaker (on the film): {means: [pacemaker], under: [chest_film], also: [pacemaker leads]}
  kidney transplant:
    also: [kidney transplantation, kidney transplant recipient]
    means: [past_kidney_injury, immunosuppression]
  heart transplant: {means: [cardiac_surgery, immunosuppression]}
  pci: {means: [coronary_stent], if_recent: recent_cardiac_procedure}
  ivf treatment: {also: [in vitro fertilization, ovarian stimulation], means: [estrogen]}
  family argument:
    also: ["family dispute|conflict|quarrel|fight|funeral", family heated argument]
    means: [family_crisis]
