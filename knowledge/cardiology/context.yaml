# What notes often report that bears little on the diagnosis. It is here to be recorded and shown.
format: 1

states:
  gout:
    name: Gout
    synonyms: [gouty arthritis, pseudogout, hyperuricemic arthritis]
    kind: risk
    background: true
    prior: 0.05
  osteoarthritis:
    name: Osteoarthritis
    synonyms: [OA, degenerative joint disease, DJD, degenerative arthritis, spondylosis,
      chronic back pain, sciatica, fibromyalgia]
    kind: risk
    background: true
    prior: 0.05
  osteoporosis:
    name: Osteoporosis
    synonyms: [osteopenia, vertebral fracture]
    kind: risk
    background: true
    prior: 0.05
  epilepsy:
    name: Epilepsy
    synonyms: [seizure disorder]
    kind: risk
    background: true
    prior: 0.05
  chronic_skin_disease:
    name: Chronic skin disease
    synonyms: [psoriasis, vitiligo, rosacea, acne, pemphigus]
    kind: risk
    background: true
    prior: 0.05
  neurological_disease:
    name: Chronic neurological disease
    synonyms: [multiple sclerosis, myasthenia gravis, motor neuron disease,
      amyotrophic lateral sclerosis, cerebral palsy, intellectual disability, learning disability,
      autism, essential tremor]
    kind: risk
    background: true
    prior: 0.05
  eye_or_ear_disease:
    name: Chronic eye or ear disease
    synonyms: [glaucoma, cataract, macular degeneration, blindness, deafness, hearing loss]
    kind: risk
    background: true
    prior: 0.05
  bowel_or_biliary_disease:
    name: Chronic bowel or gallbladder disease
    synonyms: [irritable bowel syndrome, IBS, diverticulosis, diverticular disease,
      ulcerative colitis, gallstones, cholelithiasis, chronic pancreatitis, inguinal hernia,
      umbilical hernia, hernia, colon polyps]
    kind: risk
    background: true
    prior: 0.05
  endocrine_disease:
    name: Other endocrine disease
    synonyms: [acromegaly, Cushing syndrome, Cushing disease, hyperparathyroidism,
      hypoparathyroidism, hypopituitarism, pituitary adenoma, polycystic ovary syndrome, PCOS,
      primary aldosteronism]
    kind: risk
    background: true
    prior: 0.05
  menopause:
    name: Past the menopause
    synonyms: [postmenopausal, menopause, menopausal]
    kind: risk
    background: true
    prior: 0.05
  cannabis_use:
    name: Cannabis use
    synonyms: [cannabis, marijuana, smokes marijuana, smokes cannabis, THC]
    kind: risk
    background: true
    prior: 0.05
  caffeine_use:
    name: Heavy caffeine use
    synonyms: [caffeine, coffee]
    kind: risk
    background: true
    prior: 0.05
  lives_alone:
    name: Lives alone
    synonyms: [living alone, socially isolated]
    kind: risk
    background: true
    prior: 0.05
  recent_fall:
    name: Recent fall
    synonyms: [fall, fell down, mechanical fall, recurrent falls, found on the floor, fall at home]
    kind: risk
    background: true
    prior: 0.05
  little_medical_care:
    name: Little medical care
    synonyms: [no doctor, no medical care, no regular medical care, no primary care,
      did not seek care, did not seek medical care, did not seek medical attention,
      lost to follow-up, no follow-up, no prenatal care, uninsured, never seen a doctor,
      has not seen a doctor]
    kind: risk
    background: true
    prior: 0.05
  heart_trouble_in_family:
    name: Heart trouble in the family
    kind: risk
    background: true
    prior: 0.05
  acid_suppressant:
    name: Acid suppressant
    synonyms: [proton pump inhibitor, PPI, omeprazole, pantoprazole, esomeprazole, lansoprazole,
      rabeprazole, ranitidine, famotidine, cimetidine, antacid, H2 blocker]
    kind: therapy
    background: true
    prior: 0.05
  antidepressant:
    name: Antidepressant
    synonyms: [SSRI, SNRI, sertraline, fluoxetine, paroxetine, venlafaxine, duloxetine, mirtazapine,
      bupropion, trazodone]
    kind: therapy
    background: true
    prior: 0.05
  sedative:
    name: Sedative or psychiatric drug
    synonyms: [benzodiazepine, lorazepam, diazepam, alprazolam, clonazepam, zolpidem, zopiclone,
      sleeping pills, olanzapine, risperidone, aripiprazole, donepezil, memantine]
    kind: therapy
    background: true
    prior: 0.05
  anticonvulsant:
    name: Anticonvulsant
    synonyms: [antiepileptic, gabapentin, pregabalin, levetiracetam, phenytoin, valproate,
      valproic acid, carbamazepine, lamotrigine, topiramate]
    kind: therapy
    background: true
    prior: 0.05
  analgesic:
    name: Simple or oral opioid analgesic
    synonyms: [acetaminophen, paracetamol, Tylenol, painkillers, analgesics, pain medication,
      tramadol, codeine, oxycodone, hydrocodone, buprenorphine]
    kind: therapy
    background: true
    prior: 0.05
  urate_lowering_drug:
    name: Urate-lowering drug
    synonyms: [allopurinol, febuxostat, probenecid]
    kind: therapy
    background: true
    prior: 0.05
  other_antihypertensive:
    name: Alpha blocker or central antihypertensive
    synonyms: [alpha blocker, doxazosin, prazosin, terazosin, tamsulosin, alfuzosin, clonidine,
      methyldopa, moxonidine]
    kind: therapy
    background: true
    prior: 0.05
  supplement:
    name: "Vitamin, mineral or herbal supplement"
    synonyms: [multivitamin, vitamins, vitamin D, vitamin C, vitamin E, calcium supplement,
      calcium carbonate, folic acid, prenatal vitamins, iron tablets, iron supplement, oral iron,
      ferrous sulfate, herbal supplement, herbal medicine, herbal remedy, fish oil, erythropoietin,
      sevelamer, phosphate binder, calcitriol]
    kind: therapy
    background: true
    prior: 0.05
  antiviral:
    name: Antiviral or antituberculous drug
    synonyms: [antiretroviral, antiretroviral therapy, HAART, acyclovir, valacyclovir, oseltamivir,
      remdesivir, isoniazid, rifampin, rifampicin]
    kind: therapy
    background: true
    prior: 0.05
  antihistamine:
    name: Antihistamine or decongestant
    synonyms: [cetirizine, loratadine, diphenhydramine, fexofenadine, decongestant, pseudoephedrine]
    kind: therapy
    background: true
    prior: 0.05
  laxative:
    name: Laxative
    synonyms: [lactulose, senna, docusate, polyethylene glycol]
    kind: therapy
    background: true
    prior: 0.05
  bisphosphonate:
    name: Bisphosphonate
    synonyms: [alendronate, risedronate, zoledronic acid, denosumab]
    kind: therapy
    background: true
    prior: 0.05
  hormonal_cancer_therapy:
    name: Hormonal cancer therapy
    synonyms: [letrozole, anastrozole, exemestane, aromatase inhibitor, leuprolide, goserelin,
      bicalutamide, androgen deprivation therapy]
    kind: therapy
    background: true
    prior: 0.05

findings:
  mean_arterial_pressure:
    name: Mean arterial pressure
    synonyms: [MAP, mean blood pressure, mean BP]
    section: vitals
    measure: {unit: mmHg, plausible: [15, 220], normal_range: [70, 105]}
  height:
    name: Height
    synonyms: [body height]
    section: vitals
    measure: {unit: cm, other_units: {m: 100}, plausible: [100, 230]}
  reticulocytes:
    name: Reticulocytes
    synonyms: [reticulocyte percentage]
    section: laboratory
    measure: {unit: "%", plausible: [0, 60], normal_range: [0.5, 2.5]}
  lymphocyte_share:
    name: Lymphocyte share
    synonyms: [lymphocytes, lymphs]
    section: laboratory
    measure: {unit: "%", plausible: [0, 100], normal_range: [20, 45]}
  serum_iron:
    name: Serum iron
    synonyms: [iron, Fe]
    section: laboratory
    measure:
      unit: ug/dL
      other_units: {umol/L: 5.585}
      plausible: [2, 600]
      normal_range: [50, 170]
  iron_binding_capacity:
    name: Iron-binding capacity
    synonyms: [TIBC, total iron-binding capacity]
    section: laboratory
    measure:
      unit: ug/dL
      other_units: {umol/L: 5.585}
      plausible: [50, 800]
      normal_range: [240, 450]
  partial_thromboplastin_time:
    name: Partial thromboplastin time
    synonyms: [aPTT, PTT, activated partial thromboplastin time]
    section: laboratory
    measure: {unit: s, plausible: [10, 250], normal_range: [25, 38]}
  prothrombin_time:
    name: Prothrombin time
    synonyms: [protime]
    section: laboratory
    measure: {unit: s, plausible: [7, 150], normal_range: [10, 14]}
  fibrinogen:
    name: Fibrinogen
    section: laboratory
    measure: {unit: mg/dL, other_units: {g/L: 100}, plausible: [20, 1500], normal_range: [200, 400]}
  myoglobin:
    name: Myoglobin
    section: laboratory
    measure: {unit: ng/mL, other_units: {ug/L: 1}, plausible: [1, 500000], normal_range: [0, 90]}
  cortisol:
    name: Cortisol
    synonyms: [morning cortisol]
    section: laboratory
    measure:
      unit: ug/dL
      other_units: {nmol/L: 0.03625}
      plausible: [0, 150]
      normal_range: [5, 25]
  osmolality:
    name: Serum osmolality
    synonyms: [osmolarity, osm]
    section: laboratory
    measure:
      unit: mOsm/kg
      other_units: {mOsm/L: 1, mmol/kg: 1}
      plausible: [200, 450]
      normal_range: [275, 295]
  cd4_count:
    name: CD4 count
    synonyms: [CD4 cells]
    section: laboratory
    measure: {unit: "/uL", plausible: [0, 3000], normal_range: [500, 1500]}
  base_excess:
    name: Base excess
    section: blood_gas
    measure: {unit: mmol/L, other_units: {mEq/L: 1}, plausible: [-40, 40], normal_range: [-2, 2]}
  urine_osmolality:
    name: Urine osmolality
    section: urine
    measure:
      unit: mOsm/kg
      other_units: {mOsm/L: 1}
      plausible: [30, 1500]
      normal_range: [300, 900]
  sodium_excretion:
    name: Fractional excretion of sodium
    synonyms: [FENa]
    section: urine
    measure: {unit: "%", plausible: [0, 40], normal_range: [0.5, 2]}
  fev1:
    name: "FEV1, share of predicted"
    synonyms: [FEV1]
    section: lung_function
    measure: {unit: "%", plausible: [5, 150], normal_range: [80, 120]}
  vital_capacity:
    name: "Vital capacity, share of predicted"
    synonyms: [FVC, forced vital capacity]
    section: lung_function
    measure: {unit: "%", plausible: [5, 150], normal_range: [80, 120]}
  peak_flow:
    name: "Peak flow, share of predicted"
    synonyms: [peak expiratory flow, PEF, PEFR, peak expiratory flow rate]
    section: lung_function
    measure: {unit: "%", plausible: [5, 150], normal_range: [80, 120]}
  tricuspid_jet_velocity:
    name: Tricuspid jet velocity
    section: echo
    measure: {unit: m/s, plausible: [1, 7], normal_range: [1, 2.8]}
  peak_gradient:
    name: Peak gradient across a valve or outflow
    section: echo
    measure: {unit: mmHg, plausible: [1, 250], normal_range: [1, 16]}
  neck_stiffness:
    name: Neck stiffness
    synonyms: [stiff neck, nuchal rigidity, meningism, meningismus, meningeal signs]
    section: examination
    importance: minor
    silence: 0
    prior: 0.01
    causes: {other_infection: 0.02}
  abnormal_pupils:
    name: Abnormal pupils
    synonyms: [unequal pupils, anisocoria, pinpoint pupils, dilated pupils, fixed pupils]
    section: examination
    importance: minor
    silence: 0
    prior: 0.01
    causes: {stroke: 0.05}
  reduced_bowel_sounds:
    name: Reduced bowel sounds
    synonyms: [absent bowel sounds, no bowel sounds, hypoactive bowel sounds]
    section: examination
    importance: minor
    silence: 0
    prior: 0.01
    causes: {pancreatitis: 0.3, gastroenteritis: 0.05}
  ecg_atrial_ectopy:
    name: Atrial ectopic beats
    synonyms: [premature atrial contractions, PACs, atrial premature beats, atrial ectopy, APCs]
    section: ecg
    importance: minor
    silence: 0
    prior: 0.01
    causes: {left_atrial_enlargement: 0.03}
  ecg_early_repolarization:
    name: Early repolarization
    synonyms: [J-point elevation]
    section: ecg
    importance: minor
    silence: 0
    prior: 0.01
    causes: {athlete: 0.3}
  cxr_tortuous_aorta:
    name: Tortuous or calcified aorta
    synonyms: [tortuous aorta, unfolded aorta, aortic calcification, calcified aortic knob]
    section: chest_film
    importance: minor
    silence: 0
    prior: 0.01
    causes: {atherosclerosis: 0.03}
  mitral_gradient:
    name: Mean mitral gradient
    section: echo
    measure: {unit: mmHg, plausible: [0, 50], normal_range: [0, 3]}
  walk_distance:
    name: Six-minute walk distance
    synonyms: [6-minute walk, six-minute walk, 6-minute walk distance, 6MWD]
    section: special_tests
    measure: {unit: m, plausible: [0, 1000], normal_range: [400, 800]}
