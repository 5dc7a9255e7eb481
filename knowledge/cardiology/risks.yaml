# Risk factors and past illness. Most act by scaling a disease's prior.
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
      heavy drinker, heavy drinking, alcoholic, alcohol dependence, chronic alcohol use, ETOH abuse,
      alcohol excess, alcohol misuse, heavy alcohol, drinks daily, drinks heavily,
      long alcohol history, problem drinker, lives on alcohol, delirium tremens, drinks every day,
      alcohol habit, enolism]
    kind: risk
    prior: {p: 0.06, scaled: {male: 1.5, female: 0.5}}
  former_heavy_drinker:
    name: Former heavy drinker
    synonyms: [former drinker, ex-drinker, former alcoholic, recovering alcoholic, abstinent]
    kind: risk
    prior: 0.02
  alcohol_binge:
    name: Alcohol binge
    synonyms: [binge drinking, recent binge, drinking binge, weekend binge, smells of alcohol,
      drunk, intoxicated, alcohol intoxication, night heavy drinking, alcohol on breath]
    kind: risk
    prior: 0.01
  injection_drug_use:
    name: Injection drug use
    synonyms: [intravenous drug use, IV drug use, IVDU, IVDA, injects drugs, injects heroin,
      IV heroin, intravenous drug abuse, PWID, IV drug user, intravenous drug user,
      injection drug user, drug injection, skin popping, shares needles, needle sharing,
      injects crushed tablets, intravenous substance, injected crushed tablets, skin popper]
    kind: risk
    prior:
      p: 0.008
      by: age
      at: {30: 0.025, 55: 0.006, 75: 0.0005}
      scaled: {opioid_use: 40, stimulant_use or homelessness: 6}
  stimulant_use:
    name: Cocaine or amphetamine use
    synonyms: [cocaine, cocaine use, crack cocaine, methamphetamine, methamphetamine use,
      amphetamines, amphetamine use, stimulant use, ecstasy, MDMA, illicit drug use,
      recreational drug use, drug use, crack abuse, smokes crack, bath salts, khat, cathinone,
      mephedrone, methylphenidate, Adderall, lisdexamfetamine, snorted powder, party drugs,
      prescription stimulants, stimulants, dextroamphetamine, captagon, synthetic cathinones]
    kind: risk
    prior: {p: 0.012, by: age, at: {30: 0.03, 75: 0.001}}
  anabolic_steroids:
    name: Anabolic steroid use
    synonyms: [anabolic steroids, testosterone abuse, testosterone, trenbolone, nandrolone,
      stanozolol, oxandrolone, methandienone, SARMs, clenbuterol, performance-enhancing drugs,
      testosterone injections, anabolic androgenic steroids, boldenone, oxymetholone]
    kind: risk
    prior: 0.001
  strength_athlete:
    name: Bodybuilder or weightlifter
    synonyms: [bodybuilder, bodybuilding, weightlifter, powerlifter]
    kind: risk
    prior: 0.003
  opioid_use:
    name: Opioid dependence
    synonyms: [heroin, opioid use disorder, smokes heroin foil]
    kind: risk
    prior: 0.008
  obesity:
    name: Obesity
    synonyms: [obese, central obesity, metabolic syndrome]
    kind: risk
    prior: {p: 0.22, by: body_mass_index, at: {26: 0.02, 30: 0.5, 33: 0.99}}
    causes: {severe_obesity: 1}
    usually_known: 0.8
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
      basketball player, soccer player, plays sport, cyclist, swimmer, rower, footballer,
      triathlete, sprinter, gymnast, wrestler, boxer, ballet dancer, skier, baseball pitcher,
      climber, veteran marathon runner, sportsman, sportswoman, marathoner, ultrarunner, judoka,
      varsity athlete, plays squash]
    kind: risk
    prior: 0.01
  malnutrition:
    name: Poor or restricted diet
    synonyms: [malnutrition, malnourished, poor diet, poor nutrition, polished rice diet, vegan,
      vegan diet, vegetarian, malabsorption, anorexia nervosa, eating disorder, restricted diet,
      eats only polished rice, polished rice, bulimia, bulimia nervosa, short bowel,
      short bowel syndrome, hyperemesis, hyperemesis gravidarum, tea and toast diet, crash diet,
      starvation, hunger strike, eats only, instant noodles, white rice diet,
      roux en y gastric bypass, biliopancreatic diversion, tea and biscuit diet, rarely eats,
      few meals, undernourished, undernutrition, food insecurity, kwashiorkor, binge eating]
    kind: risk
    prior: 0.015
  homelessness:
    name: Homeless or in prison
    synonyms: [homeless, homelessness, incarcerated, prison, prisoner, released from prison, jail,
      inmate, sleeps rough, refugee camp, homeless shelter, lives in a shelter, night shelter,
      imprisonment, imprisoned, incarceration, lives on the street]
    kind: risk
    prior: 0.01

  # Long-standing conditions
  diabetes:
    name: Diabetes
    synonyms: [diabetes mellitus, DM, type 2 diabetes, type 1 diabetes, T2DM, T1DM, DM2, diabetic,
      NIDDM, IDDM, type II diabetes, steroid diabetes, steroid induced diabetes,
      posttransplant diabetes, LADA, MODY, diabetes diet treated]
    kind: risk
    prior:
      p: 0.2
      by: age
      at: {25: 0.03, 50: 0.15, 70: 0.26}
      scaled: {obesity: 2}
    causes: {hemochromatosis: 0.54}
  diabetic_organ_damage:
    name: "Diabetic damage to eyes, nerves or kidneys"
    synonyms: [proliferative retinopathy, laser photocoagulation, diabetic polyneuropathy,
      Charcot foot]
    kind: risk
    prior: 0.0001
    causes: {diabetes: 0.15}
    usually_known: 0.32
  hyperlipidemia:
    name: Hyperlipidemia
    synonyms: [dyslipidemia, hypercholesterolemia, high cholesterol, HLD, hypertriglyceridemia]
    kind: risk
    prior: {p: 0.28, by: age, at: {25: 0.03, 60: 0.33}}
  familial_hypercholesterolemia:
    name: Familial hypercholesterolemia
    kind: risk
    prior: 0.003
  uncontrolled_hypertension:
    name: Poorly controlled hypertension
    synonyms: [uncontrolled hypertension, untreated hypertension, resistant hypertension,
      long-standing hypertension, longstanding hypertension, severe hypertension,
      refractory hypertension, hypertension never treated]
    kind: risk
    causes: {hypertension: 0.17}
    usually_known: 0.63
  cancer:
    name: Cancer
    synonyms: [malignancy, carcinoma, active cancer, breast cancer, colon cancer, colorectal cancer,
      prostate cancer, pancreatic cancer, ovarian cancer, gastric cancer, lymphoma,
      Hodgkin lymphoma, Hodgkin disease, non-Hodgkin lymphoma, leukemia, melanoma,
      renal cell carcinoma, tumor, sarcoma, adenocarcinoma, esophageal cancer, bladder cancer,
      cervical cancer, thymoma, cholangiocarcinoma, seminoma, germ cell tumor, choriocarcinoma,
      angiosarcoma, Kaposi sarcoma, Ewing sarcoma, Burkitt lymphoma, glioma, hepatoma,
      head and neck cancer, mantle cell lymphoma, myeloid sarcoma, leiomyosarcoma, liposarcoma,
      rhabdomyosarcoma, neuroblastoma, Wilms tumor, nephroblastoma, gastrointestinal stromal tumor,
      GIST, astrocytoma, mycosis fungoides, Sezary syndrome, hairy cell leukemia,
      diffuse large B cell lymphoma, T cell lymphoma, transitional cell carcinoma, stromal tumor,
      cancer of unknown primary, mesothelioma, hypernephroma, clear cell carcinoma,
      eosinophilic leukemia]
    kind: risk
    prior: {p: 0.06, by: age, at: {25: 0.01, 50: 0.04, 75: 0.1}}
    causes:
      lung_cancer: 0.95
      past_cancer: 0.17
      metastatic_cancer: 1
    usually_known: 0.88
    past_episodes: [{state: cancer, within: 2 years}, {state: past_cancer}]
  past_cancer:
    name: Past cancer
    synonyms: [cancer survivor, childhood cancer, Hodgkin lymphoma remission, cancer cured]
    kind: risk
    prior: 0.04
  metastatic_cancer:
    name: Cancer that has spread
    synonyms: [metastatic cancer, metastases, metastatic disease, carcinomatosis,
      disseminated cancer, metastasis, stage IV cancer, peritoneal carcinomatosis,
      lymphangitic carcinomatosis]
    kind: risk
    prior: 0.0001
  myeloma:
    name: Myeloma or monoclonal gammopathy
    synonyms: [multiple myeloma, myeloma, MGUS, monoclonal gammopathy, plasma cell dyscrasia,
      myeloma remission, plasmacytoma, Waldenstrom macroglobulinemia, POEMS syndrome,
      Waldenstrom disease, Waldenstrom, paraproteinemia]
    kind: risk
    prior: {p: 0.003, by: age, at: {35: 0.0002, 70: 0.005}}
    usually_known: 0.63
  hemolytic_disease:
    name: Sickle cell disease or thalassemia
    synonyms: [sickle cell disease, sickle cell anemia, thalassemia, beta thalassemia,
      thalassemia major, hereditary spherocytosis, G6PD deficiency, sickle cell, sickle cell crisis,
      vaso-occlusive crisis, pyruvate kinase deficiency, paroxysmal nocturnal hemoglobinuria, PNH,
      HbSS, elliptocytosis, spherocytosis, alpha thalassemia, autoimmune hemolysis,
      cold agglutinin disease, hemoglobinopathy, chronic hemolysis]
    kind: risk
    prior: 0.003
    usually_known: 0.7
  marrow_disease:
    name: Myelodysplasia or myelofibrosis
    synonyms: [myelodysplastic syndrome, myelodysplasia, MDS, myelofibrosis, bone marrow failure]
    kind: risk
    prior: 0.002
  regular_transfusions:
    name: Years of transfusions
    synonyms: [transfusion-dependent, chelation, deferoxamine, deferasirox, deferiprone,
      iron chelation, transfusional iron overload]
    kind: risk
    prior: 0.0005
  hemophilia:
    name: Hemophilia or immune thrombocytopenia
    synonyms: [hemophilia, hemophilia A, hemophilia B, von Willebrand disease,
      immune thrombocytopenia, ITP, acquired hemophilia]
    kind: risk
    prior: 0.003
  asplenia:
    name: No spleen
    synonyms: [asplenia, asplenic, hyposplenism]
    kind: risk
    prior: 0.003
  thrombophilia:
    name: Thrombophilia
    synonyms: [factor V Leiden, antiphospholipid syndrome, protein C deficiency,
      protein S deficiency, antithrombin deficiency, clotting disorder, polycythemia vera,
      essential thrombocythemia, hypercoagulable state, prothrombin gene mutation,
      prothrombin mutation, homocystinuria, hyperhomocysteinemia, heparin-induced thrombocytopenia,
      lupus anticoagulant, APS, May-Thurner syndrome, antiphospholipid antibody syndrome,
      Klinefelter syndrome, essential thrombocytosis, activated protein C resistance,
      antithrombin III deficiency, prothrombin G20210A, factor V Leiden mutation, JAK2 mutation]
    kind: risk
    prior: 0.008
  pregnancy_loss:
    name: Miscarriages
    synonyms: [miscarriage, stillbirth, spontaneous abortion]
    kind: risk
    prior: 0.01
    causes: {thrombophilia: 0.15, connective_tissue_disease: 0.08}
  inflammatory_arthritis:
    name: Rheumatoid or other inflammatory arthritis
    synonyms: [rheumatoid arthritis, RA, psoriatic arthritis, chronic arthritis,
      juvenile idiopathic arthritis, Felty syndrome, rheumatoid arthritis in remission]
    kind: risk
    prior: 0.02
  spondyloarthritis:
    name: Ankylosing spondylitis
    synonyms: [spondyloarthritis, spondyloarthropathy, Reiter syndrome, sacroiliitis, HLA-B27,
      spondylitis]
    kind: risk
    prior: 0.003
  inflammatory_bowel_disease:
    name: Inflammatory bowel disease
    synonyms: [IBD, ulcerative colitis, Crohn disease, Crohn, Crohn disease remission,
      ulcerative colitis remission]
    kind: risk
    prior: 0.008
  organ_autoimmunity:
    name: "Vitiligo, celiac disease or thyroiditis"
    synonyms: [vitiligo, celiac disease, celiac sprue, thyroiditis, alopecia areata,
      autoimmune gastritis, dermatitis herpetiformis, autoimmune polyglandular syndrome,
      atrophic gastritis]
    kind: risk
    prior: 0.02
  autoinflammatory_disease:
    name: Periodic fever or Still disease
    synonyms: [familial Mediterranean fever, FMF, Still disease, periodic fever syndrome,
      TRAPS syndrome]
    kind: risk
    prior: 0.0005
  igg4_disease:
    name: IgG4-related or other fibrosing disease
    synonyms: [IgG4-related disease, IgG4 disease, autoimmune pancreatitis,
      retroperitoneal fibrosis, Erdheim-Chester disease, fibrosing mediastinitis]
    kind: risk
    prior: 0.0003
  small_vessel_vasculitis:
    name: Vasculitis of small or medium vessels
    synonyms: [vasculitis, ANCA vasculitis, granulomatosis with polyangiitis, GPA,
      Wegener granulomatosis, microscopic polyangiitis, polyarteritis nodosa,
      Henoch-Schonlein purpura, cryoglobulinemia, Goodpasture syndrome, IgA vasculitis,
      anti-GBM disease, ANCA associated vasculitis, Wegener, leukocytoclastic vasculitis,
      vasculitis in remission, Wegener disease]
    kind: risk
    prior: 0.001
  polymyalgia:
    name: Polymyalgia rheumatica
    synonyms: [polymyalgia, PMR]
    kind: risk
    prior: 0.005
  chronic_suppuration:
    name: Chronic suppuration
    synonyms: [chronic osteomyelitis, draining osteomyelitis, hidradenitis,
      hidradenitis suppurativa, recurrent boils, decubitus ulcer, chronic leg ulcer,
      chronic bone infection, chronic draining sinus]
    kind: risk
    prior: 0.002
  erythroderma:
    name: Erythroderma
    synonyms: [exfoliative dermatitis, erythrodermic psoriasis]
    kind: risk
    prior: 0.0002
  aortitis:
    name: Large-vessel vasculitis
    synonyms: [aortitis, Takayasu arteritis, giant cell arteritis, temporal arteritis,
      Behcet disease, Takayasu, Behcet, Behcet syndrome, relapsing polychondritis, Cogan syndrome,
      large vessel vasculitis, Takayasu arteritis remission]
    kind: risk
    prior: 0.001
  syphilis:
    name: Syphilis
    synonyms: [tertiary syphilis, untreated syphilis, chancre, neurosyphilis]
    kind: risk
    prior: {p: 0.001, scaled: {sexual_exposure: 15}}
  marfan_syndrome:
    name: Marfan or related syndrome
    synonyms: [Marfan syndrome, Marfan, Marfan's syndrome, Ehlers-Danlos syndrome,
      Loeys-Dietz syndrome, vascular Ehlers-Danlos syndrome, Ehlers-Danlos, Loeys-Dietz,
      familial aortopathy, FBN1 mutation, ACTA2 mutation, heritable aortic disease]
    kind: risk
    prior:
      p: 0.0012
      by: age
      at: {25: 0.003, 70: 0.0002}
      scaled: {family marfan_syndrome: 100, tall_thin_build: 31}
    usually_known: 0.43
  fragile_tissue_disease:
    name: Other disease of collagen or elastin
    synonyms: [osteogenesis imperfecta, pseudoxanthoma elasticum, cutis laxa, fragile X syndrome,
      Stickler syndrome, hypermobility syndrome]
    kind: risk
    prior: 0.0004
  fibromuscular_dysplasia:
    name: Fibromuscular dysplasia
    synonyms: [FMD]
    kind: risk
    prior: 0.001
  renal_artery_stenosis:
    name: Renal artery stenosis
    synonyms: [renovascular disease, renovascular hypertension]
    kind: risk
    prior: 0.004
  turner_syndrome:
    name: Turner syndrome
    kind: risk
    prior: 0.0003
  down_syndrome:
    name: Down syndrome
    synonyms: [trisomy 21]
    kind: risk
    prior: 0.001
  heart_defect_syndrome:
    name: Other syndrome with heart defects
    synonyms: [Holt-Oram syndrome, DiGeorge syndrome, 22q11 deletion, Williams syndrome,
      fetal alcohol syndrome, congenital rubella, Ellis-van Creveld syndrome, situs inversus,
      dextrocardia, heterotaxy]
    kind: risk
    prior: 0.0004
  mitochondrial_disease:
    name: Mitochondrial disease
    synonyms: [MELAS, Kearns-Sayre syndrome, mitochondrial myopathy, carnitine deficiency,
      Barth syndrome]
    kind: risk
    prior: 0.0002
  adrenal_tumor_syndrome:
    name: Neurofibromatosis or endocrine neoplasia
    synonyms: [neurofibromatosis, neurofibromatosis type 1, NF1, von Hippel-Lindau disease,
      multiple endocrine neoplasia, MEN2, medullary thyroid cancer, adrenal incidentaloma]
    kind: risk
    prior: 0.0004
  carney_complex:
    name: Carney complex
    synonyms: [Carney syndrome]
    kind: risk
    prior: 0.00002
  cystic_lung_disease:
    name: "Lung cysts, or a disease that causes them"
    synonyms: [lung bullae, lymphangioleiomyomatosis, Birt-Hogg-Dube syndrome, tuberous sclerosis,
      Langerhans cell histiocytosis, angiomyolipoma, kidney angiomyolipoma, eosinophilic granuloma,
      histiocytosis X, apical blebs, bullae of the lung]
    kind: risk
    prior: 0.001
  premature_birth:
    name: Born very early
    synonyms: [born premature, born preterm, prematurity, bronchopulmonary dysplasia,
      extreme prematurity, ex-preterm]
    kind: risk
    prior: 0.005
  swallowing_disorder:
    name: Disease of the esophagus or of swallowing
    synonyms: [achalasia, esophageal stricture, Zenker diverticulum, bulbar palsy, gastroparesis,
      tube feeding, PEG tube, gastrostomy, tracheostomy, pharyngeal pouch, tube fed, laryngectomy,
      nasogastric feeding, oropharyngeal dysphagia, tracheostomized, laryngectomized]
    kind: risk
    prior: 0.005
  pituitary_disease:
    name: Pituitary disease
    synonyms: [hypopituitarism, panhypopituitarism, Sheehan syndrome, hypophysitis,
      craniopharyngioma, pituitary tumor removed, transsphenoidal surgery, empty sella,
      prolactinoma]
    kind: risk
    prior: 0.002
  adrenal_insufficiency:
    name: Adrenal insufficiency
    synonyms: [Addison disease, adrenalectomy, hypoadrenalism, adrenal failure, Addison,
      autoimmune adrenalitis, congenital adrenal hyperplasia]
    kind: risk
    prior: 0.001
  african_ancestry:
    name: African ancestry
    synonyms: [Afro-Caribbean]
    kind: risk
    prior: 0.1
  muscular_dystrophy:
    name: Muscular dystrophy
    synonyms: [Duchenne muscular dystrophy, Becker muscular dystrophy, myotonic dystrophy,
      Friedreich ataxia, laminopathy, Steinert disease, facioscapulohumeral dystrophy,
      Emery-Dreifuss muscular dystrophy, limb-girdle muscular dystrophy, lamin mutation, Duchenne,
      Becker dystrophy, dystrophinopathy]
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
      scoliosis, polio, childhood polio, poliomyelitis, phrenic nerve palsy, fibrothorax,
      Pompe disease, spinal muscular atrophy, Pott disease, acid maltase deficiency, gibbus]
    kind: risk
    prior: 0.003
  atopy:
    name: Atopy
    synonyms: [eczema, atopic dermatitis, hay fever, allergic rhinitis, seasonal allergies,
      allergies, nasal polyps, aspirin sensitivity, atopic, allergic conjunctivitis,
      chronic sinusitis, chronic rhinosinusitis, rhinitis, house dust mite allergy, sinus polyps,
      nasal polyposis, allergic dust mite, dust mite allergy, pollinosis, allergic sinusitis,
      recurrent sinusitis]
    kind: risk
    prior: 0.1
  anxiety_disorder:
    name: Anxiety or depression
    synonyms: [anxiety disorder, depression, panic disorder, generalized anxiety disorder, PTSD,
      psychiatric illness, bipolar disorder, psychiatric history, obsessive-compulsive disorder,
      agoraphobia, major depressive disorder, dysthymia, posttraumatic stress disorder,
      health anxiety, somatization disorder, anxious depressive syndrome, adjustment disorder,
      anxious depressive disorder]
    kind: risk
    prior: 0.12
  dementia:
    name: "Dementia, frailty or care home"
    synonyms: [dementia, Alzheimer disease, nursing home resident, nursing home, care home resident,
      frailty, frail, cognitive impairment, Alzheimer dementia, Alzheimer, Lewy body dementia,
      assisted living, long-term care facility, skilled nursing facility, residential care,
      nursing facility, institutionalized, lives in a residence, mixed dementia]
    kind: risk
    prior: {p: 0.04, by: age, at: {55: 0.003, 85: 0.15}}
  hiv:
    name: HIV infection
    synonyms: [HIV, AIDS, HIV positive, hiv viral load suppressed, hiv suppressed,
      HIV seroconversion, human immunodeficiency virus, human immunodeficiency virus infection,
      acquired immunodeficiency syndrome]
    kind: risk
    prior: {p: 0.006, scaled: {sexual_exposure or injection_drug_use: 15}}
  viral_hepatitis:
    name: Chronic hepatitis or fatty liver
    synonyms: [hepatitis C, hepatitis B, HCV, HBV, hepatitis, chronic hepatitis C,
      chronic hepatitis B, NASH, fatty liver disease, fatty liver, NAFLD, autoimmune hepatitis,
      primary biliary cholangitis, primary sclerosing cholangitis, Wilson disease, steatohepatitis,
      MASLD, MASH, alcoholic hepatitis, hepatitis c cured, primary biliary cirrhosis,
      nonalcoholic steatohepatitis, nonalcoholic fatty liver disease, hepatic steatosis,
      chronic hepatitis]
    kind: risk
    prior: 0.02
    causes: {injection_drug_use: 0.3}
    usually_known: 0.76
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
      prostatic enlargement, palpable bladder, poor stream, prostatic hypertrophy,
      benign prostatic hypertrophy, prostatism, prostate hyperplasia, neurogenic bladder,
      urethral stricture, nephrostomy, suprapubic catheter, poor urine stream, weak urine stream,
      weak stream, urinary hesitancy, dribbling, ileal conduit, urostomy, urolithiasis, renal colic,
      bladder catheter, self catheterization, intermittent self catheterization,
      bladder outlet obstruction, chronic retention, posterior urethral valves, JJ stent,
      intermittent catheterization, prostate adenoma, obstructive uropathy, bladder stone,
      bladder diverticulum, urinary diversion, neobladder, ureterostomy]
    kind: risk
    prior: 0.04
  arteriovenous_fistula:
    name: Arteriovenous fistula
    synonyms: [AV fistula, AVF, dialysis fistula, AV graft, brachiocephalic fistula,
      arteriovenous shunt, upper arm fistula, high flow fistula, old upper arm fistula, PTFE graft]
    kind: risk
    prior: {p: 0.0015, scaled: {limb_wound: 110}}
    causes: {dialysis: 0.46, arteriovenous_malformation: 0.99}
    usually_known: 0.52
  arteriovenous_malformation:
    name: Arteriovenous malformation
    synonyms: [AVM, hereditary hemorrhagic telangiectasia, HHT, Osler-Weber-Rendu,
      aortocaval fistula, traumatic arteriovenous fistula, giant hemangioma, Parkes Weber syndrome,
      Klippel-Trenaunay syndrome, vascular malformation, vascular birthmark, giant liver hemangioma]
    kind: risk
    prior:
      p: 0.0004
      scaled: {lifelong_nosebleeds or family blood_loss or family arteriovenous_malformation: 100}
  portosystemic_shunt:
    name: Portosystemic shunt
    synonyms: [TIPSS, transjugular intrahepatic portosystemic shunt, portacaval shunt,
      splenorenal shunt, Abernethy malformation]
    kind: risk
    prior: 0.0002
    causes: {cirrhosis: 0.016}
  lifelong_nosebleeds:
    name: Nosebleeds since youth
    kind: risk
    prior: 0.003
  paget_disease:
    name: Paget disease of bone
    synonyms: [Paget disease, Paget's disease, polyostotic fibrous dysplasia,
      McCune-Albright syndrome, osteitis deformans]
    kind: risk
    prior: {p: 0.002, by: age, at: {45: 0.0002, 80: 0.005}}
    usually_known: 0.46
  known_murmur:
    name: Murmur known since youth
    synonyms: [murmur in childhood, childhood murmur, murmur since childhood, murmur since birth,
      congenital heart disease, congenital heart defect, hole in the heart, known murmur,
      known heart murmur, longstanding murmur, murmur as a child, heart murmur as a baby,
      murmur as a baby, murmur in infancy, murmur all life, lifelong murmur, blue baby,
      hole would close, hole in the heart mentioned]
    kind: risk
    prior: 0.01
  unnamed_valve_disease:
    name: "Valve disease, not named"
    synonyms: [valvulopathy, leaky valve, leaky heart valve, heart valve problem]
    kind: risk
    prior: 0.002
    causes:
      aortic_stenosis: 0.02
      chronic_mitral_regurgitation: 0.02
      chronic_aortic_regurgitation: 0.02
      mitral_stenosis: 0.03
    usually_known: 0.05
  sudden_death:
    name: Sudden death in a relative
    synonyms: [sudden death, sudden cardiac death, died suddenly, family history of sudden death,
      unexplained death, sudden infant death, cot death, sudden unexplained death]
    kind: risk
    prior: 0.015

  # Past illness
  past_rheumatic_fever:
    name: Past rheumatic fever
    synonyms: [rheumatic fever, childhood rheumatic fever, rheumatic fever in childhood,
      recurrent sore throats in childhood, scarlet fever, Sydenham chorea,
      childhood joint pains and fever, untreated strep throat,
      childhood febrile illness with joint pain, St Vitus dance, childhood chorea,
      rheumatic history, penicillin prophylaxis, monthly penicillin injections,
      childhood migratory polyarthritis, joint pains and fever in childhood, chorea as a child,
      childhood rheumatism]
    kind: risk
    prior: {p: 0.005, scaled: {endemic_origin: 6}}
    usually_known: 0.59
  past_thromboembolism:
    name: Past venous thromboembolism
    synonyms: [previous DVT, prior DVT, previous PE, prior PE, previous VTE, recurrent DVT,
      recurrent pulmonary emboli, post-thrombotic syndrome, postphlebitic syndrome,
      cerebral venous thrombosis, cerebral venous sinus thrombosis]
    kind: risk
    prior: 0.035
  past_pericarditis:
    name: Past pericarditis
    synonyms: [previous pericarditis, recurrent pericarditis, treated pericarditis,
      pericarditis drained, relapsing pericarditis, old Dressler syndrome]
    kind: risk
    prior: 0.004
  past_takotsubo:
    name: Past takotsubo episode
    synonyms: [recurrent takotsubo]
    kind: risk
    prior: 0.0005
  past_peripartum_failure:
    name: Past peripartum cardiomyopathy
    kind: risk
    prior: 0.0002
  past_endocarditis:
    name: Past endocarditis
    synonyms: [previous endocarditis, treated valve infection, valve infection cured]
    kind: risk
    prior: 0.002
  recurrent_bacteremia:
    name: Persistent or recurrent bacteremia
    synonyms: [bacteremia persists]
    kind: risk
    prior: 0.001
    causes: {endocarditis: 0.068}
    usually_known: 0.3
    background: true
  past_tuberculosis:
    name: Past tuberculosis
    synonyms: [previous tuberculosis, treated tuberculosis, old TB, latent TB,
      sanatorium, tuberculous pleurisy,
      contact with tuberculosis, treated tuberculous pericarditis]
    kind: risk
    prior: 0.01
  past_pneumothorax:
    name: Past pneumothorax
    synonyms: [previous pneumothorax]
    kind: risk
    prior: 0.003
  past_pneumonia:
    name: Past pneumonia
    synonyms: [recurrent pneumonia, recurrent respiratory infections, recurrent chest infections,
      frequent respiratory infections, winter bronchitis, chesty as a child]
    kind: risk
    note: A history only; it points to shunts and diseased airways
    prior: 0.04
    causes:
      atrial_septal_defect: 0.15
      ventricular_septal_defect: 0.23
      bronchiectasis: 0.6
      copd: 0.12
    usually_known: 0.32
  recent_chest_infection:
    name: Recent chest infection
    synonyms: [treated pneumonia]
    kind: risk
    prior: 0.02
  heart_failure_admissions:
    name: Admissions for heart failure
    kind: risk
    prior: 0.0003
    causes: {chronic_heart_failure: 0.032}
    usually_known: 0.2
    background: true
  past_pancreatitis:
    name: Past pancreatitis
    synonyms: [recurrent pancreatitis, admissions for pancreatitis, pancreatic enzymes,
      chronic pancreatitis]
    kind: risk
    prior: 0.005
    causes: {heavy_alcohol_use: 0.06}
    background: true
  past_arrhythmia:
    name: Past tachyarrhythmia
    synonyms: [arrhythmia]
    kind: risk
    prior: 0.02
  past_kidney_injury:
    name: Past kidney injury
    synonyms: [solitary kidney, kidney donor, single kidney, reflux nephropathy, Alport syndrome,
      analgesic nephropathy, one kidney, kidney removed, childhood urinary reflux,
      vesicoureteral reflux, horseshoe kidney, renal agenesis, monorenal,
      chronic interstitial nephritis, atrophic kidney, one kidney removed]
    kind: risk
    prior: 0.01
  old_stroke:
    name: Past stroke
    synonyms: [old stroke, previous stroke, prior stroke, previous TIA, prior CVA,
      cerebrovascular disease, past basal ganglia hemorrhage, stroke sequelae,
      stroke without sequelae, stroke with no sequelae]
    kind: risk
    prior: 0.015
    causes:
      atherosclerosis: 0.13
      atrial_fibrillation: 0.22
      mitral_stenosis: 0.075
  chest_radiation:
    name: Radiotherapy to the chest
    synonyms: [radiation, radiotherapy, radiation therapy, mediastinal radiation, chest irradiation,
      mantle radiation, thoracic radiotherapy, chemoradiation, total body irradiation]
    kind: risk
    prior: 0.008
  thyroid_ablation:
    name: Thyroid surgery or radioiodine
    synonyms: [radioiodine, radioactive iodine, neck irradiation, thyroidectomy scar,
      Graves disease ablation, neck radiotherapy, iodine-131]
    kind: risk
    prior: 0.005
  cardiac_surgery:
    name: Past heart surgery
    synonyms: [cardiac surgery, heart surgery, open heart surgery, sternotomy, sternotomy scar,
      cardiotomy, maze procedure, myxoma resection, median sternotomy, closed heart operation,
      cardiopulmonary bypass, heart operation]
    kind: risk
    prior: 0.01
  limb_wound:
    name: Old penetrating wound
    synonyms: [gunshot wound, stab wound to thigh, stab wound to leg, penetrating injury,
      shrapnel injury, old stab wound, shrapnel, shrapnel wound, stabwound collarbone]
    kind: risk
    prior: 0.002
  blood_loss:
    name: "Chronic blood loss, or a source of it"
    synonyms: [menorrhagia, heavy periods, heavy menstrual bleeding, heavy menses, fibroids,
      bloodletting, frequent blood donation, hemorrhoids, bleeding hemorrhoids, hookworm,
      angiodysplasia, recurrent nosebleeds, epistaxis, venesection, phlebotomy,
      gastric antral vascular ectasia, nosebleeds, colonic angiodysplasia, cecal angiodysplasia,
      piles, bleeding piles, metrorrhagia, menometrorrhagia, chronic blood loss]
    kind: risk
    prior: 0.02

findings:
  pack_years:
    name: Pack-years smoked
    synonyms: [pack-years, pack years, pack-year, pack-year history]
    section: risks
    measure:
      unit: pack-years
      plausible: [0, 300]
