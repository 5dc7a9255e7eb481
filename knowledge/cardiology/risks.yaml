# Risk factors, triggers and past illness. Most act by scaling a disease's prior.
format: 1

states:
  # Habits and build
  smoker:
    name: Smoker
    synonyms: [smoking, smokes, current smoker, cigarette smoker, tobacco use, heavy smoker,
      cigarettes, chronic smoker, tobacco, smoking history, active smoker]
    kind: risk
    prior: 0.22
  ex_smoker:
    name: Former smoker
    synonyms: [ex-smoker, past smoker, previous smoker, quit smoking, stopped smoking,
      former tobacco use]
    kind: risk
    prior: 0.25
  heavy_alcohol_use:
    name: Heavy alcohol use
    synonyms: [alcohol, alcoholism, alcohol abuse, alcohol use disorder, daily alcohol,
      heavy drinker, heavy drinking, alcoholic, alcohol dependence, chronic alcohol use,
      ETOH abuse, alcohol excess, alcohol misuse, heavy alcohol, drinks daily, drinks heavily]
    kind: risk
    prior: {p: 0.06, scaled: {male: 1.5, female: 0.5}}
  alcohol_binge:
    name: Alcohol binge
    synonyms: [binge drinking, recent binge, drinking binge, weekend binge]
    kind: risk
    prior: 0.01
  injection_drug_use:
    name: Injection drug use
    synonyms: [intravenous drug use, IV drug use, IVDU, IVDA, injects drugs, heroin use,
      injects heroin, IV heroin, intravenous drug abuse, PWID, IV drug user, intravenous drug user,
      injection drug user, heroin]
    kind: risk
    prior: {p: 0.008, by: age, at: {30: 0.025, 55: 0.006, 75: 0.0005}}
  stimulant_use:
    name: Cocaine or amphetamine use
    synonyms: [cocaine, cocaine use, crack cocaine, methamphetamine, methamphetamine use,
      amphetamines, amphetamine use, stimulant use, ecstasy, MDMA, illicit drug use,
      recreational drug use, drug use]
    kind: risk
    prior: {p: 0.012, by: age, at: {30: 0.03, 75: 0.001}}
  anabolic_steroids:
    name: Anabolic steroid use
    synonyms: [anabolic steroids, bodybuilder, testosterone abuse, testosterone]
    kind: risk
    prior: 0.001
  obesity:
    name: Obesity
    synonyms: [obese, overweight, central obesity, metabolic syndrome]
    kind: risk
    prior: {p: 0.22, by: body_mass_index, at: {26: 0.02, 30: 0.5, 33: 0.99}}
    causes: {severe_obesity: 1}
    usually_known: 0.6
  severe_obesity:
    name: Severe obesity
    synonyms: [morbid obesity, morbidly obese, severely obese, class III obesity]
    kind: risk
    prior: 0.03
  tall_thin_build:
    name: "Tall, thin build"
    synonyms: [tall and thin, tall thin, thin and tall, asthenic build, lanky, tall, tall stature,
      slender]
    kind: risk
    prior: 0.02
  athlete:
    name: Athlete
    synonyms: [competitive athlete, endurance athlete, marathon runner, runner, football player,
      basketball player, soccer player, plays sport]
    kind: risk
    prior: 0.01
  malnutrition:
    name: Poor or restricted diet
    synonyms: [malnutrition, malnourished, poor diet, poor nutrition, polished rice diet, vegan,
      vegan diet, vegetarian, bariatric surgery, gastric bypass, gastrectomy, malabsorption,
      anorexia nervosa, eating disorder, restricted diet,
      inflammatory bowel disease, eats only polished rice, polished rice]
    kind: risk
    prior: 0.015
  homelessness:
    name: Homeless or in prison
    synonyms: [homeless, homelessness, incarcerated, prison, shelter, prisoner]
    kind: risk
    prior: 0.01

  # Long-standing conditions
  diabetes:
    name: Diabetes
    synonyms: [diabetes mellitus, DM, type 2 diabetes, type 1 diabetes, T2DM, T1DM, DM2, diabetic,
      NIDDM, IDDM, type II diabetes, prediabetes]
    kind: risk
    prior: {p: 0.2, by: age, at: {25: 0.03, 50: 0.15, 70: 0.26}, scaled: {obesity: 2}}
    causes: {hemochromatosis: 0.45}
  hyperlipidemia:
    name: Hyperlipidemia
    synonyms: [dyslipidemia, hypercholesterolemia, high cholesterol, HLD,
      familial hypercholesterolemia, hypertriglyceridemia]
    kind: risk
    prior: {p: 0.28, by: age, at: {25: 0.03, 60: 0.33}}
  uncontrolled_hypertension:
    name: Poorly controlled hypertension
    synonyms: [uncontrolled hypertension, untreated hypertension, resistant hypertension,
      long-standing hypertension, longstanding hypertension, severe hypertension]
    kind: risk
    causes: {hypertension: 0.15}
    usually_known: 0.5
  cancer:
    name: Cancer
    synonyms: [malignancy, metastatic cancer, carcinoma, active cancer, breast cancer,
      colon cancer, colorectal cancer, prostate cancer, pancreatic cancer, ovarian cancer,
      gastric cancer, lymphoma, Hodgkin lymphoma, Hodgkin disease, non-Hodgkin lymphoma, leukemia,
      melanoma, renal cell carcinoma, tumor, metastases, sarcoma, adenocarcinoma,
      esophageal cancer, bladder cancer, cervical cancer, thymoma, metastatic disease]
    kind: risk
    prior: {p: 0.06, by: age, at: {25: 0.01, 50: 0.04, 75: 0.1}}
    causes: {lung_cancer: 0.95}
    usually_known: 0.85
  myeloma:
    name: Myeloma or monoclonal gammopathy
    synonyms: [multiple myeloma, myeloma, MGUS, monoclonal gammopathy, plasma cell dyscrasia]
    kind: risk
    prior: {p: 0.003, by: age, at: {35: 0.0002, 70: 0.005}}
    usually_known: 0.65
  hemolytic_disease:
    name: Sickle cell disease or thalassemia
    synonyms: [sickle cell disease, sickle cell anemia, thalassemia, beta thalassemia,
      thalassemia major, hereditary spherocytosis, G6PD deficiency, hemolysis,
      myelodysplastic syndrome, myelofibrosis]
    kind: risk
    prior: 0.003
    usually_known: 0.7
  thrombophilia:
    name: Thrombophilia
    synonyms: [factor V Leiden, antiphospholipid syndrome, protein C deficiency,
      protein S deficiency, antithrombin deficiency, clotting disorder, polycythemia vera,
      essential thrombocythemia, recurrent miscarriages, hypercoagulable state]
    kind: risk
    prior: 0.008
  inflammatory_arthritis:
    name: Rheumatoid or other inflammatory arthritis
    synonyms: [rheumatoid arthritis, RA, ankylosing spondylitis, psoriatic arthritis,
      reactive arthritis, chronic arthritis]
    kind: risk
    prior: 0.02
  aortitis:
    name: Large-vessel vasculitis
    synonyms: [aortitis, Takayasu arteritis, giant cell arteritis, temporal arteritis,
      Behcet disease]
    kind: risk
    prior: 0.001
  syphilis:
    name: Syphilis
    synonyms: [tertiary syphilis, untreated syphilis]
    kind: risk
    prior: 0.001
  marfan_syndrome:
    name: Marfan or related syndrome
    synonyms: [Marfan syndrome, Marfan, Marfan's syndrome, Ehlers-Danlos syndrome,
      Loeys-Dietz syndrome]
    kind: risk
    prior:
      p: 0.0012
      by: age
      at: {25: 0.003, 70: 0.0002}
      scaled: {family marfan_syndrome: 100, tall_thin_build: 25}
    usually_known: 0.5
  turner_syndrome:
    name: Turner syndrome
    kind: risk
    prior: 0.0003
  down_syndrome:
    name: Down syndrome
    synonyms: [trisomy 21, Holt-Oram syndrome]
    kind: risk
    prior: 0.001
  muscular_dystrophy:
    name: Muscular dystrophy
    synonyms: [Duchenne muscular dystrophy, Becker muscular dystrophy, myotonic dystrophy,
      Friedreich ataxia]
    kind: risk
    prior: 0.0006
  antitrypsin_deficiency:
    name: Alpha-1 antitrypsin deficiency
    synonyms: [A1AT deficiency, AATD]
    kind: risk
    prior: 0.0006
  chest_wall_deformity:
    name: Kyphoscoliosis or neuromuscular weakness
    synonyms: [kyphoscoliosis, severe scoliosis, kyphosis, thoracoplasty, post-polio syndrome,
      scoliosis]
    kind: risk
    prior: 0.003
  atopy:
    name: Atopy
    synonyms: [eczema, atopic dermatitis, hay fever, allergic rhinitis, seasonal allergies,
      allergies, nasal polyps, aspirin sensitivity]
    kind: risk
    prior: 0.1
  anxiety_disorder:
    name: Anxiety or depression
    synonyms: [anxiety disorder, depression, panic disorder, generalized anxiety disorder, PTSD,
      psychiatric illness, bipolar disorder]
    kind: risk
    prior: 0.12
  dementia:
    name: "Dementia, frailty or care home"
    synonyms: [dementia, Alzheimer disease, nursing home resident, nursing home,
      care home resident, frailty, frail, cognitive impairment]
    kind: risk
    prior: {p: 0.04, by: age, at: {55: 0.003, 85: 0.15}}
  hiv:
    name: HIV infection
    synonyms: [HIV, AIDS, HIV positive]
    kind: risk
    prior: 0.006
  viral_hepatitis:
    name: Chronic hepatitis
    synonyms: [hepatitis C, hepatitis B, HCV, HBV, hepatitis, chronic hepatitis C,
      chronic hepatitis B, NASH, fatty liver disease, fatty liver, NAFLD, autoimmune hepatitis,
      primary biliary cholangitis, primary sclerosing cholangitis, Wilson disease]
    kind: risk
    prior: 0.02
    causes: {injection_drug_use: 0.3}
    usually_known: 0.7
  schistosomiasis:
    name: Schistosomiasis
    synonyms: [bilharzia]
    kind: risk
    prior: 0.0003
  peptic_ulcer:
    name: Peptic ulcer
    synonyms: [peptic ulcer disease, PUD, duodenal ulcer, gastric ulcer]
    kind: risk
    prior: 0.02
  urinary_obstruction:
    name: Urinary obstruction or catheter
    synonyms: [benign prostatic hyperplasia, BPH, enlarged prostate, urinary retention,
      kidney stones, nephrolithiasis, urinary catheter, Foley catheter, indwelling catheter,
      prostatic enlargement, palpable bladder, poor stream, prostatic hypertrophy, benign prostatic hypertrophy]
    kind: risk
    prior: 0.04
  arteriovenous_fistula:
    name: Arteriovenous fistula
    synonyms: [AV fistula, AVF, dialysis fistula, AV graft, brachiocephalic fistula,
      arteriovenous shunt]
    kind: risk
    prior: {p: 0.0015, scaled: {limb_wound: 100}}
    causes: {dialysis: 0.45, arteriovenous_malformation: 0.99}
    usually_known: 0.6
  arteriovenous_malformation:
    name: Arteriovenous malformation
    synonyms: [AVM, hereditary hemorrhagic telangiectasia, HHT, Osler-Weber-Rendu,
      aortocaval fistula, traumatic arteriovenous fistula, giant hemangioma]
    kind: risk
    prior: 0.0004
  paget_disease:
    name: Paget disease of bone
    synonyms: [Paget disease, Paget's disease]
    kind: risk
    prior: {p: 0.002, by: age, at: {45: 0.0002, 80: 0.005}}
    usually_known: 0.5
  known_murmur:
    name: Murmur known since youth
    synonyms: [murmur in childhood, childhood murmur, murmur since childhood, murmur since birth,
      congenital heart disease, congenital heart defect, hole in the heart, known murmur,
      known heart murmur, longstanding murmur, murmur as a child, heart murmur as a baby,
      murmur as a baby, murmur in infancy]
    kind: risk
    prior: 0.01
  sudden_death:
    name: Sudden death in a relative
    synonyms: [sudden death, sudden cardiac death, died suddenly, SCD,
      family history of sudden death, unexplained death]
    kind: risk
    prior: 0.015

  # Past illness
  past_rheumatic_fever:
    name: Past rheumatic fever
    synonyms: [rheumatic fever, childhood rheumatic fever, rheumatic fever in childhood,
      recurrent sore throats in childhood, scarlet fever, Sydenham chorea,
      childhood joint pains and fever, untreated strep throat,
      childhood febrile illness with joint pain]
    kind: risk
    prior: {p: 0.005, scaled: {endemic_origin: 6}}
    usually_known: 0.55
  past_thromboembolism:
    name: Past venous thromboembolism
    synonyms: [previous DVT, prior DVT, previous PE, prior PE, previous VTE, recurrent DVT,
      recurrent pulmonary emboli]
    kind: risk
    prior: 0.035
  past_pericarditis:
    name: Past pericarditis
    synonyms: [previous pericarditis, recurrent pericarditis]
    kind: risk
    prior: 0.004
  past_endocarditis:
    name: Past endocarditis
    synonyms: [previous endocarditis]
    kind: risk
    prior: 0.002
  past_tuberculosis:
    name: Past tuberculosis
    synonyms: [previous tuberculosis, treated tuberculosis, old TB, latent TB,
      tuberculosis exposure, TB contact]
    kind: risk
    prior: 0.01
  past_pneumothorax:
    name: Past pneumothorax
    synonyms: [previous pneumothorax, lung bullae, lymphangioleiomyomatosis]
    kind: risk
    prior: 0.003
  past_pneumonia:
    name: Past pneumonia
    synonyms: [recurrent pneumonia, recurrent respiratory infections, recurrent chest infections,
      frequent respiratory infections]
    kind: risk
    note: "A history only; it points to shunts and diseased airways"
    prior: 0.04
    causes:
      atrial_septal_defect: 0.15
      ventricular_septal_defect: 0.2
      bronchiectasis: 0.6
      copd: 0.1
    usually_known: 0.3
  past_arrhythmia:
    name: Past tachyarrhythmia
    synonyms: [arrhythmia]
    kind: risk
    prior: 0.02
  past_kidney_injury:
    name: Past kidney injury
    synonyms: [solitary kidney, nephrectomy]
    kind: risk
    prior: 0.01
  old_stroke:
    name: Past stroke
    synonyms: [old stroke, previous stroke, prior stroke, previous TIA, prior CVA,
      cerebrovascular disease]
    kind: risk
    prior: 0.015
    causes:
      atherosclerosis: 0.08
      atrial_fibrillation: 0.08
      mitral_stenosis: 0.08
  chest_radiation:
    name: Radiotherapy to the chest
    synonyms: [radiation, radiotherapy, radiation therapy, mediastinal radiation,
      chest irradiation, mantle radiation, chest radiation, thoracic radiotherapy, chemoradiation]
    kind: risk
    prior: 0.008
  thyroid_ablation:
    name: Thyroid surgery or radioiodine
    synonyms: [thyroidectomy, radioiodine, radioactive iodine, neck irradiation, thyroidectomy scar]
    kind: risk
    prior: 0.005
  cardiac_surgery:
    name: Past heart surgery
    synonyms: [cardiac surgery, heart surgery, open heart surgery, sternotomy, sternotomy scar,
      mitral valve repair, valve repair, heart transplant, commissurotomy]
    kind: risk
    prior: 0.01
  limb_wound:
    name: Old penetrating wound
    synonyms: [gunshot wound, stab wound to thigh, stab wound to leg, penetrating injury,
      shrapnel injury, old stab wound, femoral puncture, lumbar disc surgery]
    kind: risk
    prior: 0.002
  blood_loss:
    name: Chronic blood loss
    synonyms: [menorrhagia, heavy periods, heavy menstrual bleeding, heavy menses, fibroids,
      bloodletting, frequent blood donation, hemorrhoids, bleeding hemorrhoids, hookworm,
      angiodysplasia, recurrent nosebleeds, epistaxis, blood loss]
    kind: risk
    prior: 0.02

  # Exposures
  endemic_origin:
    name: From a region with rheumatic fever and tuberculosis
    synonyms: [immigrant, recent immigrant, refugee, emigrated, immigrated, from India,
      from Africa, from Southeast Asia, from Asia, from China, from Pakistan, from Bangladesh,
      from Vietnam, from the Philippines, developing country, grew up abroad, from Ethiopia,
      from Nigeria, from Nepal, from Egypt, from Sudan, from Haiti, from Indonesia, from Cambodia,
      from Somalia]
    kind: risk
    prior: 0.04
  latin_america:
    name: From rural Latin America
    synonyms: [from Latin America, from South America, from Central America, from Brazil,
      from Bolivia, from Mexico, from Argentina, from El Salvador, from Guatemala, from Peru]
    kind: risk
    prior: 0.01
  high_altitude:
    name: Lives at high altitude
    synonyms: [high altitude]
    kind: risk
    prior: 0.002
  asbestos_exposure:
    name: Asbestos exposure
    synonyms: [asbestos, shipyard worker, shipyard work, shipbuilder, insulation worker, plumber,
      pipe fitter, roofer, construction worker, demolition worker, worked in construction,
      worked in a shipyard]
    kind: risk
    prior: 0.012
  dust_exposure:
    name: Dust or cooking smoke exposure
    synonyms: [silica exposure, coal miner, miner, mining, sandblaster, sandblasting, stone cutter,
      quarry worker, foundry worker, beryllium exposure, occupational dust, dust exposure,
      biomass smoke, biomass smoke exposure, biomass fuel exposure, wood smoke exposure, cooks over wood fire]
    kind: risk
    prior: 0.012
  bird_exposure:
    name: "Birds, hay or mold"
    synonyms: [bird keeper, keeps birds, pigeons, pigeon breeder, parrots, bird exposure, farmer,
      moldy hay, mold exposure, hot tub, feather bedding]
    kind: risk
    prior: 0.01
  tick_exposure:
    name: Tick exposure
    synonyms: [tick bite, hiking, camping, camping trip, hiking trip, wooded area]
    kind: risk
    prior: 0.004

  # Triggers
  pregnancy:
    name: Pregnant
    synonyms: [pregnancy, in labor, third trimester, second trimester, first trimester, gravid,
      gestation, pregnancy test positive, positive pregnancy test, hCG positive, primigravida]
    kind: risk
    prior:
      p: 0.002
      by: age
      at: {18: 0.03, 38: 0.03, 48: 0.0003, 55: 0.00001}
      scaled: {male: 0.00001}
  postpartum:
    name: Recently gave birth
    synonyms: [postpartum, post-partum, after delivery, recent delivery, puerperium, peripartum,
      gave birth, delivered, cesarean section, caesarean, vaginal delivery, childbirth, delivery]
    kind: risk
    prior:
      p: 0.001
      by: age
      at: {18: 0.015, 38: 0.015, 48: 0.0002, 55: 0.00001}
      scaled: {male: 0.00001}
  preeclampsia:
    name: Preeclampsia or twin pregnancy
    synonyms: [preeclampsia, pre-eclampsia, eclampsia, gestational hypertension, HELLP syndrome,
      twin pregnancy, multiple pregnancy]
    kind: risk
    prior: 0.0005
  recent_surgery:
    name: Recent surgery
    synonyms: [surgery, postoperative, post-op, operation, hip replacement, knee replacement,
      hip surgery, knee surgery, orthopedic surgery, abdominal surgery, laparotomy, colectomy,
      cholecystectomy, hysterectomy, appendectomy, arthroplasty, general anesthesia, hip fracture,
      tendon surgery, spinal surgery]
    kind: risk
    prior: 0.04
  recent_cardiac_procedure:
    name: Recent heart surgery or procedure
    synonyms: [recent cardiac surgery, recent CABG, recent ablation, recent pacemaker insertion,
      recent cardiac catheterization, recent valve surgery, recent TAVR, post-cardiotomy,
      pacemaker insertion, pacemaker implantation]
    kind: risk
    prior: 0.006
  chest_procedure:
    name: Recent needle in the chest
    synonyms: [thoracentesis, lung biopsy, bronchoscopy, transbronchial biopsy, nerve block,
      subclavian puncture]
    kind: risk
    prior: 0.002
  central_line:
    name: Central venous line
    synonyms: [central line, central venous catheter, PICC, PICC line, dialysis catheter, port,
      Hickman line, tunneled catheter, subclavian line, central line in place, port catheter, implanted port]
    kind: risk
    prior: 0.01
  skin_puncture:
    name: "Wound, bite or injection"
    synonyms: [acupuncture, tattoo, piercing, animal bite, dog bite, skin wound, joint injection, body piercing]
    kind: risk
    prior: 0.01
  dental_procedure:
    name: Dental work or endoscopy
    synonyms: [dental procedure, dental extraction, tooth extraction, dental work, dental cleaning,
      poor dentition, dental caries, dental abscess, periodontal disease, root canal,
      poor oral hygiene, dental surgery, dental work or decay, colonoscopy, recent colonoscopy,
      cystoscopy]
    kind: risk
    prior: 0.02
  recent_admission:
    name: Recent hospital stay
    synonyms: [recent hospitalization, recently hospitalized, recent admission, hospitalized,
      in ICU, inpatient]
    kind: risk
    prior: 0.08
  immobility:
    name: Immobility
    synonyms: [bedridden, bed rest, immobilization, immobile, bedbound, leg cast, plaster cast,
      leg fracture, ankle fracture, wheelchair-bound, less mobile, reduced mobility]
    kind: risk
    prior: 0.04
  long_travel:
    name: Long journey
    synonyms: [long flight, long-haul flight, long car ride, long drive, recent flight,
      recent travel, air travel, long bus ride, transatlantic flight, truck driver, road trip,
      flight]
    kind: risk
    prior: 0.015
  emotional_stress:
    name: Severe emotional stress
    synonyms: [emotional stress, bereavement, recent bereavement, grief, death of spouse,
      death of husband, husband died, son died, argument, heated argument, fright, stressful event,
      psychological stress, stress, funeral, divorce, assault, robbery, earthquake, bad news,
      emotional upset, acute stress, physical stress]
    kind: risk
    prior: 0.02
  heavy_exertion:
    name: Sudden heavy exertion
    synonyms: [weightlifting, heavy lifting, lifting weights, strenuous exercise, shoveling snow,
      marathon, intense exercise]
    kind: risk
    prior: 0.01
  chest_trauma:
    name: Chest injury
    synonyms: [chest trauma, blunt chest trauma, stab wound, stab wound to chest, stabbed,
      penetrating chest trauma, blow to the chest, steering wheel injury, gunshot to chest,
      rib fractures, chest wall bruising, sternal fracture]
    kind: risk
    past_episodes: [{state: chest_trauma, within: 6 weeks}, {state: old_chest_injury}]
    prior: 0.004
  major_trauma:
    name: Major injury or burns
    synonyms: [trauma, major trauma, motor vehicle accident, motor vehicle collision, car accident,
      car crash, MVA, MVC, road traffic accident, fall from height, burns, femur fracture,
      pelvic fracture, long bone fracture, crush injury, polytrauma, motorcycle accident, fall from ladder]
    kind: risk
    prior: 0.005
  brain_injury:
    name: Acute brain injury
    synonyms: [subarachnoid hemorrhage, SAH, intracranial hemorrhage, head injury, head trauma,
      status epilepticus]
    kind: risk
    prior: 0.002
  aspiration:
    name: Aspiration
    synonyms: [aspirated, choking, choked, near-drowning, drowning, witnessed aspiration,
      swallowing difficulty after stroke, aspirated gastric contents, aspirated vomit]
    kind: risk
    prior: 0.01
  inhalation_injury:
    name: Smoke or fume inhalation
    synonyms: [smoke inhalation, toxic inhalation, chlorine exposure, vaping, house fire,
      fume exposure]
    kind: risk
    prior: 0.002
  allergen_exposure:
    name: Allergen or irritant exposure
    synonyms: [allergen exposure, cat exposure, new pet, pollen, pollen exposure, bee sting,
      peanut exposure, dust mites, triggered by cold air, triggered by allergens,
      seasonal symptoms, new cat, baker, flour dust, spray painter]
    kind: risk
    prior: 0.01
  sick_contact:
    name: Contact with infection
    synonyms: [sick contacts, sick contact, ill contacts]
    kind: risk
    prior: 0.03
  recent_vaccination:
    name: Recent mRNA or smallpox vaccine
    synonyms: [recent vaccination, COVID vaccine, mRNA vaccine, vaccination, COVID-19 vaccination,
      vaccine]
    kind: risk
    prior: 0.01
  heat_exposure:
    name: Heat exposure
    synonyms: [heat wave, hot weather, heat stroke, heat exhaustion, working in the heat]
    kind: risk
    prior: 0.003
  overdose:
    name: Overdose
    synonyms: [drug overdose, intentional overdose, took extra tablets, suicide attempt,
      double dosing, accidental overdose, ingestion]
    kind: risk
    prior: 0.004
  glycoside_plant:
    name: Foxglove or oleander ingestion
    synonyms: [foxglove, oleander, lily of the valley, toad venom, yellow oleander,
      foxglove leaves, ate foxglove leaves, oleander seeds, foxglove tea, oleander leaves, Cerbera, pong-pong seeds, Chan Su]
    kind: risk
    prior: 0.0001
  nephrotoxin:
    name: Drug or dye toxic to the kidney
    synonyms: [contrast, IV contrast, contrast exposure, iodinated contrast, gentamicin,
      aminoglycoside, vancomycin, cisplatin, amphotericin, tenofovir, ethylene glycol,
      nephrotoxic drugs, recent coronary angiography]
    kind: risk
    prior: 0.015
  diuretic_increase:
    name: Diuretic started or increased
    synonyms: [diuretic dose increased, furosemide increased, furosemide dose increased,
      new diuretic, diuretic recently started, diuretic doubled, diuretic abuse,
      aggressive diuresis]
    kind: risk
    prior: 0.01
  missed_dialysis:
    name: Missed dialysis
    synonyms: [skipped dialysis, missed hemodialysis, missed dialysis sessions]
    kind: risk
    prior: 0.001
  stopped_anticoagulant:
    name: Anticoagulant stopped or missed
    kind: risk
    prior: 0.003
  stopped_antiplatelet:
    name: Antiplatelet stopped or missed
    kind: risk
    prior: 0.003
  stopped_antithyroid:
    name: Antithyroid drug stopped or missed
    kind: risk
    prior: 0.0002
  stopped_thyroxine:
    name: Thyroxine stopped or missed
    kind: risk
    causes: {hypothyroidism: 0.04}
  herbal_remedy:
    name: Herbal remedy
    synonyms:
      - herbal tea
      - drank herbal tea
      - herbal medicine
      - Chinese herbal medicine
      - traditional medicine
      - wild plants
      - foraged leaves
    prior: 0.01
    kind: risk
  envenoming:
    name: "Venom, carbon monoxide or electric injury"
    synonyms:
      - scorpion sting
      - snake bite
      - snakebite
      - spider bite
      - envenomation
      - jellyfish sting
      - carbon monoxide
      - carbon monoxide exposure
      - carbon monoxide poisoning
      - electric shock
      - electrocution
      - lightning strike
    prior: 0.0005
    kind: risk
  old_chest_injury: {name: Past injury to the chest, prior: 0.01, kind: risk}
  kawasaki_disease:
    name: Kawasaki disease in the past
    synonyms: [Kawasaki disease, coronary aneurysm]
    prior: 0.0003
    kind: risk
  fabry_disease:
    name: Fabry or other storage disease
    synonyms:
      - Fabry disease
      - Anderson-Fabry disease
      - Danon disease
      - glycogen storage disease
      - Noonan syndrome
    prior: 0.0003
    kind: risk
  endometriosis: {name: Endometriosis, synonyms: [catamenial symptoms], prior: 0.01, kind: risk}
  diving: {name: Recent dive, synonyms: [scuba diving, diving], prior: 0.001, kind: risk}
  family_crisis: {name: Quarrel or funeral in the family, prior: 0.005, kind: risk}
  animal_contact:
    name: "Livestock, cats or raw milk"
    synonyms:
      - cat scratch
      - contact with sheep
      - contact with cattle
      - contact with goats
      - livestock contact
      - unpasteurized milk
      - raw milk
      - abattoir worker
    prior: 0.01
    kind: risk

findings:
  pack_years:
    name: Pack-years smoked
    synonyms: [pack-years, pack years, pack-year, pack-year history]
    section: risks
    measure:
      unit: pack-years
      plausible: [0, 300]
