# Phrases for the prefixes of tests and for the laboratory.
format: 1
words:
  streptococcus: {also: [streptococci, strep]}
  staphylococcus: {also: [staphylococci, staph]}
  viridans:
    also: [sanguinis, sanguis, parasanguinis, mitis, oralis, mutans, gordonii, salivarius,
      cristatus, anginosus, constellatus, intermedius, milleri, vestibularis, sobrinus]
  bovis: {also: [gallolyticus, infantarius, pasteurianus, lutetiensis, equinus]}
  epidermidis: {also: [lugdunensis, haemolyticus, capitis, warneri, caprae, simulans, schleiferi]}
  enterococcus: {also: [enterococci, enterococcal]}
  faecalis: {also: [faecium, durans, gallinarum, hirae]}
  abiotrophia: {also: [abiotrophia defectiva]}
  granulicatella: {also: [granulicatella adiacens, granulicatella elegans]}
  gemella: {also: [gemella morbillorum, gemella haemolysans]}
  aerococcus: {also: [aerococcus urinae]}
  lactococcus: {also: [lactococcus garvieae, lactococcus lactis]}
  lactobacillus: {also: [lactobacillus rhamnosus, lactobacillus casei]}
  rothia: {also: [rothia dentocariosa, rothia mucilaginosa]}
  erysipelothrix: {also: [erysipelothrix rhusiopathiae]}
  corynebacterium: {also: [corynebacterium striatum, corynebacterium jeikeium]}
  cutibacterium: {also: [cutibacterium acnes, propionibacterium, propionibacterium acnes]}
  cardiobacterium: {also: [cardiobacterium hominis]}
  aggregatibacter:
    also: [aggregatibacter aphrophilus, aggregatibacter actinomycetemcomitans, actinobacillus]
  eikenella: {also: [eikenella corrodens]}
  kingella: {also: [kingella kingae]}
  coxiella: {also: [coxiella burnetii]}
  bartonella: {also: [bartonella henselae, bartonella quintana]}
  brucella: {also: [brucella melitensis, brucella abortus]}
  klebsiella: {also: [klebsiella pneumoniae, klebsiella oxytoca]}
  pseudomonas: {also: [pseudomonas aeruginosa]}
  proteus: {also: [proteus mirabilis]}
  enterobacter: {also: [enterobacter cloacae]}
  serratia: {also: [serratia marcescens]}
  listeria: {also: [listeria monocytogenes]}
  acinetobacter: {also: [acinetobacter baumannii]}
  bacteroides: {also: [bacteroides fragilis]}
  candida: {also: [candida albicans, candida glabrata, candida parapsilosis, candida tropicalis]}
  legionella: {also: [legionella pneumophila]}
  mycoplasma: {also: [mycoplasma pneumoniae]}
  pneumocystis: {also: [pneumocystis jirovecii, pneumocystis carinii]}
  cmv: {also: [cytomegalovirus]}
  ebv: {also: [epstein barr, epstein barr virus]}
  tsh: {also: [thyroid tests, thyroid test]}
  csf: {also: [cerebrospinal fluid]}
  troponin: {also: [ultrasensitive troponin, us troponin]}
  electrolytes: {also: [ions, ionogram]}
  ph: {also: [venous ph, venous blood ph]}
phrases:
  # Prefixes
  rest ecg:
    introduces: [ecg]
    also: [rest ecg|ekg, 12 lead, 12 lead ekg, ecg monitor|monitoring, holter monitor|monitoring,
      electrocardiography, heart monitor, admission ecg,
      preoperative|discharge|initial|baseline ecg, ecg during |chest pain, ecg at discharge,
      ecg after cardioversion|shock|resuscitation]
  chest x-ray:
    introduces: [chest_film]
    also: [cxr, chest film|radiography|roentgenogram, plain film, x-ray chest,
      lateral|pa|ap chest x-ray|radiograph, lateral|pa|ap cxr]
  echo:
    introduces: [echo]
    borrows: [chest_film, ultrasound]
    also: [echocardiogram, echocardiography, tte, tee, toe, bedside echo, focused echo,
      heart ultrasound, color doppler,
      transthoracic|transesophageal|doppler|2d echo|echocardiogram|echocardiography]
  ct:
    introduces: [ct]
    borrows: [ultrasound, echo, chest_film, angiography]
    also: [ct scan, ct lung angiogram|angiography, contrast ct, chest ct angiogram|angiography,
      ct chest abdomen, cat scan, high resolution ct, heart ct, ct aorta angiogram,
      plain|noncontrast|unenhanced|enhanced ct,
      ct without|with contrast, ct chest and abdomen, whole body ct, contrast enhanced ct,
      ct chest|aorta|aortogram|angio, thoracoabdominal ct, body ct]
  ct coronary angiogram:
    introduces: [angiography]
    borrows: [ct, echo]
    also: [ct coronary angiography, ctca, coronary ct]
  shunt (of any organ):
    under: [ct, ultrasound]
    also: [prolapse, dehiscence, stenosis, hypertrophy, wall thick, thinning, thin wall, septa,
      septations, strands, outpouching, trabeculation, granular, obstruction, occlusion, clean,
      narrowing, spasm, normal arteries|vessels]
  aneurysm (of any organ): {under: [ultrasound], also: [effusion, thrombus, mass, flap]}
  blood pressure (under stress): {under: [stress_test], also: [pulse, hr, heart rate, spo2]}
  abdomen ct:
    introduces: [ultrasound]
    borrows: [ct, chest_film, echo]
    also: [ct pelvis, ct abdomen pelvis, ct abdomen and pelvis, abdominopelvic ct, ct urogram,
      abdomen|liver|pelvic mri, mrcp]
  mri:
    introduces: [mri]
    borrows: [echo, ct]
    also: [heart mri, cmr, magnetic resonance imaging, heart magnetic resonance]
  ultrasound:
    introduces: [ultrasound]
    borrows: [echo, chest_film]
    also: [
      leg|abdomen|kidney|lung|liver|pelvic|vein|compression|duplex|chest|bedside|doppler ultrasound,
      leg|vein doppler|duplex, leg vein doppler|duplex|ultrasound, pocus, fast scan, efast,
      point of care ultrasound, kidney|liver|portal doppler|duplex,
      transvaginal|obstetric|bladder|thyroid|neck ultrasound]
  coronary angiogram:
    introduces: [angiography]
    borrows: [echo, catheter]
    also: [angiography, angio, coronary catheter, left heart catheter, ventriculogram, lhc,
      ventriculography, left ventriculogram|ventriculography]
  catheter:
    introduces: [catheter]
    borrows: [angiography, echo]
    also: [heart catheter, swan, swan ganz catheter, pulmonary artery catheter,
      invasive hemodynamics]
  blood work:
    introduces: [laboratory]
    also: [bloodwork, lab tests|results|work, laboratory tests|results|studies, investigations,
      lab values, biochemistry]
  artery blood gases: {introduces: [blood_gas], also: [gas]}
  urine analysis:
    introduces: [urine]
    also: [urine analysis|test|dip|examination, urine dip stick]
  medication:
    introduces: [therapies]
    also: [home|current|regular medication, medication list, dh, dhx, tx]
  shx: {introduces: [risks], also: [sh, social, habits, rf]}
  hpc:
    introduces: [symptoms]
    also: [pc, history of presenting|present illness|complaint, chief complaint]
  v/q: {introduces: [lung_scan], also: [vq, lung scan, ventilation perfusion scintigraphy]}
  stress perfusion:
    introduces: [stress_test]
    borrows: [echo, ecg]
    also: [exertion|treadmill test|ecg, exertion stress test, nuclear stress test,
      myocardium perfusion scan|imaging, stress|dobutamine echo|echocardiogram|echocardiography,
      dobutamine stress echo|echocardiogram|echocardiography, treadmill,
      thallium|sestamibi|mibi scan|scintigraphy, stress imaging|mri|cmr,
      adenosine|dipyridamole|regadenoson stress|perfusion, myocardium perfusion scintigraphy|spect,
      cardiopulmonary exertion test, cpet]
  ct head:
    introduces: [brain_imaging]
    also: [ct|mri brain|head, cranial|cerebral ct|mri, brain magnetic resonance]
  ascitic fluid analysis: {introduces: [ascitic_fluid], also: [ascites fluid|analysis]}
  perfusion scan: {borrows: [stress_test, lung_scan], also: [spect]}
  endoscopy:
    borrows: [special_tests]
    also: [egd, ogd, gastroscopy, upper endoscopy, endomyocardial|heart|fat|kidney biopsy,
      pyp|dpd|bone scan, pericardium fluid analysis, bone scintigraphy, pyrophosphate scan,
      rectal|lung|liver|transbronchial|myocardium|skin biopsy, lymph node biopsy,
      fat pad biopsy|aspirate, histology, histopathology, barium swallow, esophagram,
      bone tracer scan, colonoscopy, sigmoidoscopy, capsule endoscopy, enteroscopy,
      gastroscopy and colonoscopy, upper and lower endoscopy, esophagogastroduodenoscopy,
      upper gi endoscopy]
  lavage:
    introduces: [lavage]
    borrows: [special_tests, laboratory]
    also: [bronchoalveolar lavage, bal, balf, lavage|bal fluid, bronchoalveolar lavage fluid]
  pet: {borrows: [mri, special_tests], also: [heart pet, pet ct]}
  pleural fluid analysis: {introduces: [pleural_fluid]}

  # Laboratory
  routine labs:
    covers: [hemoglobin, white_cell_count, platelets, sodium, potassium, creatinine]
    also: [routine blood tests, routine bloods, routine laboratory tests, basic labs, labs,
      blood tests, bloods, lab tests, laboratory tests, lab results, blood work, bloodwork,
      remaining blood|lab|laboratory tests]
  blood count:
    covers: [hemoglobin, white_cell_count, platelets]
    also: [cbc, fbc, complete|full blood count, hemogram, blood counts, hematology]
  electrolytes: {covers: [sodium, potassium, chloride, bicarbonate], also: [lytes]}
  no electrolytes disturbance|imbalance|disorder: {values: {sodium: [normal], potassium: [normal]}}
  chemistry:
    covers: [sodium, potassium, creatinine, urea_nitrogen]
    also: [chemistries, bmp, cmp, chem 7, metabolic panel|profile,
      basic|comprehensive metabolic panel, u&e, u&es, u and e, kidney panel|profile, biochemistry,
      blood chemistry, euc]
  kidney function:
    covers: [creatinine, urea_nitrogen]
    also: [kidney function tests, kidney tests]
  low kidney function:
    values: {creatinine: [raised]}
    also: [low|worsening|abnormal|falling kidney function, kidney dysfunction, azotemia, azotemic,
      creatinine rising|bump, creatinine worsening,
      kidney function worse|deteriorated|deterioration|decline, acute kidney impairment|dysfunction]
  liver tests:
    numbers: [alanine_aminotransferase]
    covers: [alanine_aminotransferase, aspartate_aminotransferase, bilirubin]
    also: [liver function, liver function tests, lft, liver panel|enzymes|profile]
  transaminases:
    numbers: [alanine_aminotransferase]
    covers: [alanine_aminotransferase, aspartate_aminotransferase]
    also: [aminotransferases]
  alt:
    numbers: [alanine_aminotransferase]
    covers: [alanine_aminotransferase]
    also: [sgpt, gpt, alanine aminotransferase|transaminase]
  transaminitis:
    values: {alanine_aminotransferase: [raised]}
    also: [liver dysfunction|injury, abnormal liver tests|function|enzymes, abnormal lft,
      abnormal liver function tests, hypertransaminasemia, liver cytolysis, hepatocellular injury,
      liver enzymes in the thousands, transaminases in the thousands]
  pancreatic enzymes normal: {values: {lipase: [normal]}}
  hyperamylasemia: {values: {lipase: [raised]}, also: [hyperlipasemia, pancreatic enzymes raised]}
  cholestasis:
    values: {alkaline_phosphatase: [raised]}
    also: [cholestatic |liver |enzymes, cholestatic|cholestasis enzymes raised]
  coagulation:
    covers: [inr]
    also: [coags, clotting, coagulation profile|studies|screen|panel, clotting screen]
  coagulopathy:
    values: {inr: [raised]}
    also: [prolonged prothrombin time, inr unmeasurable|incalculable,
      prolonged coagulation|clotting |times, abnormal coagulation|clotting, coagulation disease]
  therapeutic inr: {values: {inr: [raised]}, numbers: [inr], also: [inr in therapeutic range]}
  thrombophilia|hypercoagulability screen|workup|panel negative|normal: {absent: [thrombophilia]}
  hypofibrinogenemia: {values: {fibrinogen: [low]}}
  fibrin|fibrinogen degradation products raised: {values: {d_dimer: [raised]}, also: [fdp raised]}
  disseminated intravascular coagulation|coagulopathy:
    values: {inr: [raised], platelets: [low]}
    also: [dic, consumption|consumptive coagulopathy]
  prothrombin activity:
    values: {inr: [raised]}
    below: {"%": 70}
    covers: [inr]
    also: [prothrombin index|rate, quick index]
  prothrombin activity|index normal: {values: {inr: [normal]}}
  lipids: {covers: [cholesterol, ldl_cholesterol, triglycerides], also: [lipid profile|panel]}
  euthyroid: {absent: [tsh]}
  thyroid profile|panel: {covers: [tsh, free_thyroxine], also: [thyroid hormones]}
  troponin:
    numbers: [troponin]
    bare: {ng/L: [1, 1000000], ng/mL: [0, 500]}
    also: [troponins, trops, serial troponin, hs troponin t|i, high sensitivity troponin t|i, hstni,
      hstnt, hsctnt, heart troponin, heart troponin t|i, trop t|i, biomarkers,
      myocardium enzymes|markers, myocardium injury|damage|necrosis markers|enzymes]
  ck mb fraction|mass: {numbers: [ck_mb], also: [mb fraction]}
  troponin leak:
    values: {troponin: [raised]}
    numbers: [troponin]
    also: [troponin leak|bump|rising, rising heart enzymes, troponin falling,
      troponin curve positive]
  nt probnp rising: {values: {nt_probnp: [raised]}, numbers: [nt_probnp]}
  natriuretic peptide rising: {values: {bnp: [raised]}, numbers: [bnp], also: [bnp rising]}
  bnp: {numbers: [bnp], bare: {pg/mL: [1, 40000]}}
  nt probnp:
    numbers: [nt_probnp]
    bare: {pg/mL: [5, 200000]}
    also: [nt pro bnp, probnp, pro bnp, ntbnp, nt bnp, nt pro b type natriuretic peptide,
      n terminal pro bnp]
  d dimer: {numbers: [d_dimer], bare: {ng/mL: [100, 200000], mg/L: [0.02, 60]}, also: [dimer]}
  digoxin level:
    numbers: [digoxin_level]
    bare: {ng/mL: [0.3, 60], nmol/L: [0.3, 60]}
    also: [digoxin concentration, dig level]
  toxic digoxin level:
    values: {digoxin_level: [raised]}
    numbers: [digoxin_level]
    also: [digoxin level toxic]
  hemoglobin: {numbers: [hemoglobin], bare: {g/dL: [1, 24], g/L: [25, 250]}, also: [hb, hgb, hg]}
  hematocrit: {numbers: [hematocrit], bare: {"%": [4, 80], L/L: [0.04, 0.8]}, also: [hct, crit]}
  anemia (in the laboratory):
    values: {hemoglobin: [low]}
    numbers: [hemoglobin]
    under: [laboratory]
    also: [anemic, normocytic anemia, normocytic normochromic anemia]
  anemic:
    values: {hemoglobin: [low]}
    numbers: [hemoglobin]
    also: [normocytic anemia, normocytic normochromic anemia, falling hemoglobin,
      normochromic anemia, hypoproliferative|nonregenerative anemia, normocytic hypochromic anemia]
  low iron and ferritin: {values: {ferritin: [low], serum_iron: [low]}}
  falling hematocrit: {values: {hematocrit: [low]}, numbers: [hematocrit]}
  microcytic anemia:
    values: {hemoglobin: [low], mean_cell_volume: [low]}
    also: [microcytic hypochromic anemia]
  regenerative anemia: {values: {hemoglobin: [low], reticulocytes: [raised]}}
  macrocytic anemia: {values: {hemoglobin: [low], mean_cell_volume: [raised]}}
  microcytosis:
    values: {mean_cell_volume: [low]}
    also: [microcytic, hypochromia, microcytic hypochromic cells, hypochromic microcytic red cells,
      red cells with wide|raised central pallor, pencil cells, small pale red cells, hypochromic,
      microcytic hypochromic]
  red cell transketolase low: {means: [low_thiamine], also: [erythrocyte transketolase low]}
  macrocytosis:
    values: {mean_cell_volume: [raised]}
    also: [macrocytic, hypersegmented neutrophils, macro ovalocytes, large oval red cells,
      megaloblastic, megaloblasts]
  polycythemia: {values: {hemoglobin: [raised]}, also: [erythrocytosis, hemoconcentration]}
  pancytopenia: {values: {hemoglobin: [low], white_cell_count: [low], platelets: [low]}}
  differential count normal:
    absent: [left_shift, eosinophilia]
    values: {neutrophil_share: [normal]}
    also: [white cell differential normal]
  no cytopenias: {values: {hemoglobin: [normal], white_cell_count: [normal], platelets: [normal]}}
  marrow:
    covers: [abnormal_marrow_cells]
    also: [bone marrow, bone marrow biopsy|aspirate, marrow biopsy|aspirate]
  white cell count:
    numbers: [white_cell_count]
    also: [wbc, wcc, white cells, leukocytes]
    bare: {10^9/L: [0.05, 299], "/uL": [300, 300000]}
  leukocytosis:
    values: {white_cell_count: [raised]}
    numbers: [white_cell_count]
    also: [leucocytosis]
  neutrophilic leukocytosis|leucocytosis:
    values: {white_cell_count: [raised], neutrophil_share: [raised]}
    numbers: [white_cell_count]
  leukopenia:
    values: {white_cell_count: [low]}
    also: [leucopenia, neutropenia, neutropenic, agranulocytosis, granulocytopenia]
  neutrophilia:
    values: {neutrophil_share: [raised]}
    also: [neutrophil predominance, neutrophilic]
  neutrophils:
    numbers: [neutrophil_share]
    bare: {"%": [35, 100]}
    also: [neuts, neut, segs]
    beside: [neutrophil_count]
  anc:
    numbers: [neutrophil_count]
    bare: {10^9/L: [0, 49], "/uL": [50, 150000]}
    also: [absolute neutrophil count]
  bands:
    means: [left_shift]
    covers: [left_shift]
    above: {"%": 6}
    also: [band neutrophils|cells, stabs]
  thrombocytopenia: {values: {platelets: [low]}, numbers: [platelets], also: [thrombocytopenic]}
  procalcitonin rising: {values: {procalcitonin: [raised]}, numbers: [procalcitonin]}
  thrombocytosis: {values: {platelets: [raised]}, numbers: [platelets]}
  platelets:
    numbers: [platelets]
    bare: {10^9/L: [1, 2999], "/uL": [3000, 3000000]}
    also: [plt, plat]
  eosinophils: {numbers: [eosinophil_count], bare: {10^9/L: [0, 3], /uL: [100, 200000]}}
  creatinine:
    numbers: [creatinine]
    bare: {mg/dL: [0.1, 30], umol/L: [20, 3000]}
    also: [cr, creat, crea]
  bun: {numbers: [urea_nitrogen], bare: {mg/dL: [1, 300]}, also: [urea nitrogen]}
  bun/creatinine ratio: {numbers: [urea_creatinine_ratio], also: [bun to creatinine ratio]}
  uremic: {values: {urea_nitrogen: [raised]}}
  hyponatremia: {values: {sodium: [low]}, numbers: [sodium], also: [hyponatremic]}
  hypernatremia: {values: {sodium: [raised]}, numbers: [sodium]}
  hypokalemia: {values: {potassium: [low]}, numbers: [potassium], also: [hypokalemic]}
  hyperkalemia: {values: {potassium: [raised]}, numbers: [potassium], also: [hyperkalemic]}
  hypochloremia: {values: {chloride: [low]}}
  hyperchloremia: {values: {chloride: [raised]}}
  hypomagnesemia: {values: {magnesium: [low]}, numbers: [magnesium]}
  sideropenia: {values: {serum_iron: [low]}, also: [hypoferremia]}
  hyperferritinemia: {values: {ferritin: [raised]}, numbers: [ferritin]}
  hyperckemia: {values: {creatine_kinase: [raised]}, also: [muscle enzymes raised]}
  hypermagnesemia: {values: {magnesium: [raised]}, numbers: [magnesium]}
  hypocalcemia: {values: {calcium: [low]}, numbers: [calcium]}
  ionized calcium low: {values: {calcium: [low]}}
  hypercalcemia: {values: {calcium: [raised]}, numbers: [calcium]}
  ionized calcium raised: {values: {calcium: [raised]}}
  hyperphosphatemia: {values: {phosphate: [raised]}, numbers: [phosphate]}
  hypophosphatemia: {values: {phosphate: [low]}, numbers: [phosphate]}
  hyperuricemia: {values: {uric_acid: [raised]}, numbers: [uric_acid]}
  hypoalbuminemia: {values: {albumin: [low]}, numbers: [albumin]}
  albumin falling: {values: {albumin: [low]}, numbers: [albumin]}
  hypoproteinemia: {values: {total_protein: [low]}}
  hyperbilirubinemia: {values: {bilirubin: [raised]}, numbers: [bilirubin]}
  hyperglycemia: {values: {glucose: [raised]}, numbers: [glucose], also: [hyperglycemic]}
  impaired fasting glucose: {values: {glucose: [raised]}, also: [impaired glucose tolerance]}
  hypoglycemia: {values: {glucose: [low]}, numbers: [glucose], also: [hypoglycemic]}
  hyperlactatemia: {values: {lactate: [raised]}, numbers: [lactate], also: [lactatemia]}
  base deficit:
    means: [metabolic_acidosis]
    covers: [metabolic_acidosis]
    above: {mmol/L: 4, mEq/L: 4}
  lactate: {numbers: [lactate], bare: {mmol/L: [0.1, 20], mg/dL: [15, 300]}, also: [lac]}
  glucose:
    numbers: [glucose]
    bare: {mmol/L: [1, 45], mg/dL: [30, 2000]}
    also: [sugar, bsl, cbg, bgl, fingerstick glucose, capillary glucose, glu, gluc]
  calcium:
    numbers: [calcium]
    bare: {mmol/L: [1.4, 4.5], mg/dL: [5, 20]}
    also: [corrected calcium]
  albumin: {numbers: [albumin], bare: {g/dL: [0.5, 6.5], g/L: [8, 65]}}
  bilirubin: {numbers: [bilirubin], bare: {mg/dL: [0.05, 20], umol/L: [3, 1000]}, also: [tbili]}
  cholesterol: {numbers: [cholesterol], bare: {mmol/L: [1, 25], mg/dL: [50, 1200]}, also: [chol]}
  ldl: {numbers: [ldl_cholesterol], bare: {mmol/L: [0.3, 18], mg/dL: [19, 900]}}
  hdl: {numbers: [hdl_cholesterol], bare: {mmol/L: [0.2, 4], mg/dL: [8, 160]}}
  triglycerides:
    numbers: [triglycerides]
    bare: {mmol/L: [0.2, 29], mg/dL: [30, 10000]}
    also: [trigs]
  hba1c: {numbers: [glycated_hemoglobin], bare: {"%": [3, 19], mmol/mol: [20, 190]}, also: [a1c]}
  free t4: {numbers: [free_thyroxine], bare: {ng/dL: [0, 9], pmol/L: [2, 190]}, also: [ft4]}
  paco2: {numbers: [carbon_dioxide], bare: {kPa: [1, 14], mmHg: [12, 180]}, also: [pco2]}
  pao2: {numbers: [arterial_oxygen], bare: {kPa: [3, 28], mmHg: [29, 650]}, also: [po2]}
  hypercapnia:
    values: {carbon_dioxide: [raised]}
    numbers: [carbon_dioxide]
    also: [hypercarbia, hypercapnic]
    denies: [respiratory_acidosis]
  hypocapnia: {values: {carbon_dioxide: [low]}, numbers: [carbon_dioxide], also: [hypocarbia]}
  hyperventilation: {values: {carbon_dioxide: [low]}, under: [blood_gas]}
  mixed acidosis:
    means: [metabolic_acidosis, respiratory_acidosis]
    also: [mixed|combined metabolic and respiratory acidosis]
  respiratory failure (in a blood gas):
    values: {arterial_oxygen: [low]}
    under: [blood_gas]
    also: [hypoxemic|partial respiratory failure, type 1 respiratory failure]
  hypoxemia (in a blood gas):
    values: {arterial_oxygen: [low]}
    under: [blood_gas]
    also: [hypoxia]
  ph: {numbers: [ph_level]}
  alkalosis: {values: {ph_level: [raised]}, also: [alkalemia]}
  acidosis:
    values: {ph_level: [low]}
    also: [acidemia, acidotic]
    denies: [metabolic_acidosis, respiratory_acidosis]
  aa gradient: {means: [wide_oxygen_gradient], above: {mmHg: 20}, covers: [wide_oxygen_gradient]}
  raised anion gap metabolic acidosis:
    means: [metabolic_acidosis]
    also: [hagma, metabolic acidemia, hyperchloremic |metabolic acidosis,
      normal anion gap |metabolic acidosis, non anion gap |metabolic acidosis,
      metabolic acidosis with respiratory compensation]
  blood culture grew:
    means: [blood_cultures]
    also: [blood culture grew|growing|grow|grows|growth, cultures blood, blood cx, bcx,
      blood cultures sets, blood culture bottles, routine|first|three|four|five|six blood cultures,
      blood cultures |positive gram positive rods, bacteremia, fungemia, candidemia,
      blood culture yielded|isolated, blood culture species|spp,
      gram positive cocci in |all bottles, serial blood cultures]
  tuberculosis cultures negative:
    absent: [tuberculosis_test]
    also: [tuberculosis|tb|mycobacterial cultures|pcr negative, tuberculin negative,
      sputum afb negative for acid fast bacilli,
      sputum|smear|cultures|pcr|lavage negative for tuberculosis|tb,
      sputum smear|cultures|pcr negative for tuberculosis|tb]
  stool tests negative: {absent: [stool_pathogen]}
  coxiella|bartonella|brucella negative:
    absent: [zoonotic_serology]
    also: [coxiella and bartonella|brucella negative]
  serologies|serological negative:
    absent: [sundry_pathogen]
    also: [infectious|bacterial serologies|workup negative, no parasites]
  leptospira|toxoplasma|rickettsia|leishmania igm|pcr|antibodies|serology:
    means: [sundry_pathogen]
    also: [strongyloides|toxocara|echinococcus|trichinella igm|pcr|antibodies|serology,
      hantavirus|dengue|chikungunya|hsv|vzv igm|pcr|antibodies|serology, dengue ns1 |antigen,
      wound|abscess|pus|skin|joint|bile|throat|tissue|valve culture, catheter tip culture,
      malaria smear|antigen, plasmodium |falciparum|vivax, parasites on smear,
      thick film|smear for malaria]
  sputum culture negative:
    absent: [sputum_pathogen]
    also: [tracheal|bronchoscopy|lavage|respiratory|bal cultures negative|sterile,
      sputum culture sterile, lavage sterile, sputum normal flora, "sputum: normal flora",
      bronchial|bronchoaspirate cultures negative|sterile,
      bronchial|tracheal aspirate|washing |cultures negative|sterile,
      atypical |pathogen|pneumonia|bacteria serology|panel negative, "sputum: no organisms"]
  urine culture sterile:
    absent: [pyuria]
    also: [urine sterile, urine culture no growth, urine culture|cultures negative]
  pleural |fluid culture negative|sterile: {absent: [pleural_empyema]}
  sputum and blood cultures negative|sterile: {absent: [sputum_pathogen, blood_cultures]}
  urine and blood cultures negative|sterile: {absent: [pyuria, blood_cultures]}
  gram negative rods|bacilli in blood:
    values: {blood_cultures: [other]}
    also: [pneumococcal|meningococcal bacteremia]
  gram positive cocci in blood:
    values: {blood_cultures: [unnamed_coccus]}
    also: [streptococcal|staphylococcal bacteremia]
  blood cultures no growth:
    absent: [blood_cultures]
    also: [sterile blood cultures, two|three|four|six|2|3|4 |sets blood cultures negative|sterile,
      blood cultures negative|sterile two|three|four|2|3|4 sets,
      blood cultures repeatedly|persistently negative|sterile,
      repeated blood cultures negative|sterile,
      "blood cultures negative, two|three|four|2|3|4 sets"]
  covid swab:
    means: [viral_test]
    also: [covid|influenza|flu|rsv swab|pcr|antigen|test, covid 19 pcr|test|swab,
      viral swab|panel|serology, cmv|ebv|adenovirus|enterovirus|hhv6 igm|pcr, cmv, ebv,
      sars cov 2 igm|antigen|swab, covid|coxsackie|parvovirus|influenza|echovirus igm,
      influenza a|b pcr|antigen|test, coxsackie |b fourfold rising, cmv|ebv igm and pcr,
      parvovirus b19 pcr|igm, influenza rapid antigen, respiratory virus|viral pcr|panel,
      nasopharyngeal pcr|aspirate, nasopharyngeal pcr|swab positive for influenza|covid|rsv,
      h1n1 pcr|test]
  influenza negative:
    absent: [viral_test]
    also: [covid|flu|rsv negative, covid 19 negative, viral panel|swabs|serologies negative,
      viral panel and cultures negative]
  antinuclear antibody:
    means: [autoantibodies]
    also: [dsdna, scl 70, anti scl 70 antibody, anticentromere, anti dna|centromere|sm |antibody,
      anti double stranded dna, speckled|nucleolar ana]
  autoimmune workup negative:
    absent: [autoantibodies]
    also: [autoimmune panel|profile|tests negative,
      autoimmunity|immunological|immunology |workup|panel|screen negative|normal,
      connective tissue screen negative]
  anti tpo antibody:
    means: [thyroid_antibodies]
    also: [thyroid peroxidase antibody, anti thyroid peroxidase antibody, tsi, tpo,
      anti tsh receptor antibody, antithyroid|antiperoxidase|antimicrosomal antibody,
      anti thyroglobulin antibody]
  urine protein/creatinine:
    numbers: [daily_urine_protein]
    bare: {g/g: [0, 40], mg/g: [41, 50000]}
    also: [protein/creatinine ratio, protein/creatinine, urine protein to creatinine ratio,
      urine albumin/creatinine |ratio, albumin/creatinine ratio, uacr]
  proteinuria: {means: [proteinuria], numbers: [daily_urine_protein], also: [urine protein]}
  microalbuminuria: {values: {proteinuria: [slight]}}
  myoglobinuria: {means: [rhabdomyolysis], also: [urine myoglobin positive]}
  subnephrotic|nonnephrotic |range proteinuria: {values: {proteinuria: [moderate]}}
  beta hydroxybutyrate:
    means: [ketonuria]
    covers: [ketonuria]
    above: {mmol/L: 1.5}
    also: [blood ketones]
  nephrotic proteinuria: {values: {proteinuria: [heavy]}}
  red cells (in urine):
    means: [hematuria]
    under: [urine]
    also: [rbc, red blood cells, blood, erythrocytes, occult blood, heme]
  white cells (in urine):
    means: [pyuria]
    under: [urine]
    also: [wbc, leukocytes, leucocytes, leuks, white blood cells, nitrite, bacteria, pus cells]
  casts: {denies: [red_cell_casts, granular_casts, fatty_casts], also: [urine casts]}
  ankle cast: {means: [immobility]}
  bland sediment:
    absent: [red_cell_casts, granular_casts]
    also: [bland urine sediment, bland urinalysis, hyaline casts, bland urine,
      inactive |urine sediment]
  infection (in urine): {means: [pyuria], under: [urine], also: [urine infection, uti]}
  sediment normal: {absent: [red_cell_casts, granular_casts, pyuria, hematuria]}
  varices banded:
    means: [esophageal_varices]
    also: [varices banded|banding|ligation, variceal banding|ligation,
      enlarged veins |lower esophagus, snakeskin gastric mucosa, portal hypertensive gastropathy,
      varices with red |wale|spots]
  leg varices: {means: [venous_insufficiency]}
  creatinine doubled: {values: {creatinine: [raised]}, also: [creatinine doubled|tripled]}
  hypochromic anemia: {values: {hemoglobin: [low]}}
  reticulocytes: {numbers: [reticulocytes], also: [reticulocyte count, retics]}
  hemolysis markers|parameters|screen: {covers: [hemolysis_signs]}
  tr velocity:
    numbers: [tricuspid_jet_velocity]
    also: [tr jet velocity, tr vmax, peak tr velocity, tricuspid regurgitation velocity,
      tricuspid regurgitation jet velocity, tricuspid jet |velocity]
  right atrium and ventricle enlarged:
    means: [echo_rv_dilation, echo_right_atrial_enlargement]
    under: [echo]
    also: [right sided chambers enlarged]
  left atrium and ventricle enlarged:
    means: [echo_lv_dilation, echo_left_atrial_enlargement]
    under: [echo]
  left heart: {covers: [echo_lv_dilation, ejection_fraction], under: [echo]}
  left ventricle size and function:
    covers: [echo_lv_dilation, ejection_fraction]
    under: [echo]
    also: [left ventricle size and systolic function]
  peak gradient:
    numbers: [peak_gradient]
    also: [peak aortic|transaortic gradient, peak aortic valve gradient, max gradient]
  lobe collapse:
    means: [cxr_atelectasis]
    under: [chest_film]
    also: [lobar collapse, volume loss]
  pseudo infarct q waves: {means: [q_waves], also: [pseudoinfarct q waves]}
  kidney size:
    covers: [us_small_kidneys, us_hydronephrosis]
    under: [ultrasound]
    means: [us_small_kidneys]
    below: {cm: 9}
    also: [kidneys]
  normal sized kidneys: {absent: [us_small_kidneys, us_large_kidneys]}
  "kidneys normal, no enlarged":
    absent: [us_small_kidneys, us_hydronephrosis]
    under: [ultrasound]
  fast ultrasound normal: {absent: [us_free_fluid]}
  lung ultrasound normal: {absent: [us_b_lines, us_absent_sliding]}
  leg ultrasound normal:
    absent: [us_venous_thrombosis]
    also: [leg|vein|compression ultrasound|doppler|duplex normal,
      leg vein ultrasound|doppler|duplex normal,
      leg|vein|compression ultrasound|doppler|duplex negative]
  abdomen ultrasound normal:
    absent: [us_free_fluid, us_nodular_liver, us_hydronephrosis, us_small_kidneys, infected_focus,
      abdominal_mass_on_scan]
    also: [abdomen ultrasound|ct normal, ct abdomen normal]
  kidney ultrasound normal: {absent: [us_small_kidneys, us_large_kidneys, us_hydronephrosis]}
  splenic infarct (on CT):
    means: [arterial_embolus]
    under: [ct, ultrasound]
    also: [splenic|renal|kidney|spleen infarct, spleen|kidney embolus,
      wedge shaped renal|splenic infarct|lesion|defect,
      wedge |shaped spleen|kidney hypodensity|defect|infarct, spleen|kidney hypodensities]
  splenomegaly (on a scan):
    means: [splenomegaly]
    under: [ct, ultrasound]
    also: [enlarged spleen]
  hepatomegaly (on a scan): {means: [hepatomegaly], under: [ct, ultrasound], also: [enlarged liver]}
  oxygen saturation step up:
    means: [oxygen_step_up]
    also: [step up saturation|oxygen, step up oxygen saturation, saturation rising ra|rv]
  step-up from right atrium to right ventricle:
    values: {oxygen_step_up: [ventricle]}
    also: [oxygen|saturation step up right atrium right ventricle,
      oxygen saturation step up right atrium right ventricle]
  hepatitis serology:
    means: [viral_hepatitis]
    also: [hepatitis serology|screen|panel, viral hepatitis serology|screen,
      hepatitis b|c antibody|rna|dna|antigen|pcr, hepatitis b surface antigen, hbsag, anti hcv,
      hcv antibody|rna, hbv dna, "|viral hepatitis markers"]
  v waves on wedge tracing:
    means: [wedge_v_waves]
    also: [wedge v waves, wedge giant|large|tall|prominent v waves,
      pcwp giant|large|tall|prominent v waves]
  ascitic fluid high protein: {means: [high_protein_ascites]}
  right ventricular hypertrophy with strain:
    means: [ecg_rvh, ecg_right_heart_strain]
    under: [ecg]
    also: [right ventricular hypertrophy strain, right ventricular hypertrophy with strain pattern]
  right ventricle with apical sparing:
    means: [echo_mcconnell_sign, echo_rv_dilation]
    under: [echo]
    also: [enlarged|hypokinesis|akinesis right ventricle with apex sparing,
      enlarged hypokinesis right ventricle with apex sparing,
      right ventricle hypokinesis with apex sparing,
      right ventricle free wall hypokinesis with apex sparing]
  wide complex rhythm:
    means: [wide_qrs]
    under: [ecg]
    also: [wide complex, wide qrs rhythm, intraventricular delay]
  septic emboli (on CT):
    means: [cxr_cavities_or_nodules]
    under: [ct]
    also: [septic pulmonary embolus, cavitating nodules|lesions, cavitary lesions|nodules,
      lung nodules, cavity]
  mitral gradient:
    numbers: [mitral_gradient]
    means: [echo_mitral_obstruction]
    above: {mmHg: 4.9}
    also: [mean mitral gradient, mitral valve gradient, mean mitral valve gradient,
      transmitral gradient, mean transmitral gradient]
  pruned vessels:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [pruned peripheral vessels, vascular pruning]
  indirect bilirubin raised:
    values: {bilirubin: [raised]}
    also: [indirect|unconjugated bilirubin raised, unconjugated hyperbilirubinemia]
  urine sediment: {covers: [red_cell_casts, granular_casts, hematuria, pyuria]}
  low protein (in no sample): {also: [high protein]}
  biventricular hypertrophy (on ECG):
    means: [ecg_lvh, ecg_rvh]
    under: [ecg]
    also: [large biphasic midprecordial complexes]
  huge right atrium:
    means: [echo_right_atrial_enlargement]
    under: [echo]
    also: [huge|large|giant right atrium, massive right atrium]
  urinary legionella antigen:
    means: [sputum_pathogen]
    also: [urinary legionella|pneumococcal antigen, lavage cultures, tracheal aspirate culture,
      bronchial|tracheal aspirate|washing culture, bronchoaspirate culture]
  "sputum: haemophilus":
    means: [sputum_pathogen]
    also: ["sputum: pneumococcus|klebsiella|pseudomonas|moraxella|legionella|nocardia|mrsa|mssa",
      "sputum: gram positive cocci |in |clusters|chains|pairs",
      "sputum: gram negative rods|bacilli|coccobacilli|diplococci", "sputum: staphylococcus aureus",
      "sputum: streptococcus pneumoniae", "sputum: haemophilus influenzae",
      "sputum: branching |beaded rods",
      sputum |culture grew pneumococcus|klebsiella|pseudomonas|moraxella|haemophilus|mrsa,
      mycoplasma|legionella|chlamydia pcr|igm|antigen,
      "tracheal aspirate: acinetobacter|klebsiella|pseudomonas|mrsa|pneumococcus|haemophilus"]
  heart larger:
    means: [cxr_growing_heart, cardiomegaly]
    under: [chest_film]
    also: [heart doubled |size, heart |shadow|silhouette bigger|larger|grown, new cardiomegaly,
      heart |shadow|silhouette wider, heart |shadow|silhouette doubled,
      heart rapidly|newly|now enlarged, heart twice |former width|size, cardiothoracic ratio rising,
      interval enlarged heart|silhouette, worsening cardiomegaly, new heart enlargement]
  free light chains raised:
    means: [monoclonal_protein]
    also: [raised light chains, raised kappa light chains, immunofixation positive,
      free lambda|kappa |light chains raised]
  igg|iga|igm|igd kappa|lambda monoclonal band|protein|spike|component:
    means: [monoclonal_protein]
    also: [monoclonal component|peak, monoclonal igg|iga|igm |kappa|lambda,
      monoclonal kappa|lambda |light |chains, urine monoclonal protein, bence jones proteinuria,
      "immunofixation: igg|iga|igm kappa|lambda"]
  midventricular akinesis:
    also:
      - "midventricular hypokinesis|dyskinesis"
      - "mid ventricle akinesis|hypokinesis|dyskinesis|ballooning"
      - "base akinesis|hypokinesis apex spared|sparing|hyperkinesis"
      - "akinesis|hypokinesis beyond coronary territory"
      - "akinesis|hypokinesis beyond one coronary territory"
      - inverted takotsubo
    means: [echo_apical_ballooning]
    under: [echo, angiography, mri]
  clot in renal vein:
    also: [renal vein thrombosis]
    means: [renal_vein_thrombosis]
    under: [ct, mri, ultrasound]
  high protein (in ascites):
    means: [high_protein_ascites]
    under: [ascitic_fluid]
    also: [protein raised, protein rich, exudate, exudative]
  lymphocytes:
    numbers: [lymphocyte_count]
    beside: [lymphocyte_share]
    bare: {10^9/L: [0, 8], /uL: [100, 200000]}
    also: [lymphs]
  lymphopenia:
    values: {lymphocyte_count: [low]}
    also: [lymphocytopenia]
    numbers: [lymphocyte_count]
  cd4: {numbers: [cd4_count], also: [cd4 lymphocytes, cd4 t cells]}
  lymphocytosis (in blood): {values: {lymphocyte_count: [raised]}}
  indirect bilirubin: {also: [unconjugated bilirubin]}
  normocytic: {values: {mean_cell_volume: [normal]}, also: [normocytic normochromic]}
  aptt prolonged: {values: {partial_thromboplastin_time: [raised]}, also: [ptt prolonged]}
  reticulocytopenia: {values: {reticulocytes: [low]}, also: [reticulocytes absent]}
  reticulocytosis: {values: {reticulocytes: [raised]}, also: [polychromasia]}
  cultures negative:
    absent: [blood_cultures]
    also: [cultures sterile, infection screen|workup negative, septic screen|workup negative]
  "|blood cultures and serologies negative": {absent: [blood_cultures, sundry_pathogen]}
  light chains:
    covers: [monoclonal_protein]
    also: [protein electrophoresis, spep, immunofixation, electrophoresis, free light chains,
      immunofixation and light chains]
  no monoclonal spike: {absent: [monoclonal_protein], also: ["electrophoresis: no spike"]}
  urine electrophoresis|immunofixation normal|negative:
    absent: [monoclonal_protein]
    also: [serum and urine electrophoresis|immunofixation normal|negative, proteinogram normal]
  ace normal: {absent: [raised_converting_enzyme], also: [angiotensin converting enzyme normal]}
  complement: {covers: [low_complement], also: [c3, c4, c3 and c4]}
  haptoglobin: {covers: [hemolysis_signs], means: [hemolysis_signs], below: {mg/dL: 25, g/L: 0.25}}
  haptoglobin absent:
    means: [hemolysis_signs]
    also: [fragments on film, red cell fragments|fragmentation, red cells clump|agglutinate,
      red cells with bites, small round dense red cells, pink plasma, hemosiderinuria,
      red urine without red cells, microangiopathic hemolysis]
  thiamine: {covers: [low_thiamine], also: [thiamine level]}
  drug screen negative:
    absent: [stimulant_test]
    also: [toxicology|tox|cocaine |screen negative, urine drug screen negative,
      urine toxicology negative, urine negative for cocaine|amphetamines]
  urine positive for cocaine:
    means: [stimulant_test, stimulant_use]
    also: [urine positive for cocaine|amphetamines|methamphetamine,
      urine toxicology positive for cocaine|amphetamines|methamphetamine,
      urine cocaine|amphetamines|methamphetamine, cocaine metabolites, benzoylecgonine,
      drug|toxicology screen positive for cocaine|amphetamines|methamphetamine,
      urine drug screen positive for cocaine|amphetamines|methamphetamine]
    denies: [stimulant_test]
  aso:
    means: [streptococcal_test]
    covers: [streptococcal_test]
    above: {U/mL: 250}
    also: [antistreptolysin, antistreptolysin o, asot]
  kl-6: {means: [raised_kl6], covers: [raised_kl6], above: {U/mL: 500}}
  surfactant protein d:
    means: [raised_kl6]
    covers: [raised_kl6]
    above: {ng/mL: 110}
    also: [sp-d]
  ca-125: {means: [raised_ca125], covers: [raised_ca125], above: {U/mL: 35}, also: [ca125]}
  pth:
    means: [raised_parathyroid_hormone]
    covers: [raised_parathyroid_hormone]
    above: {pg/mL: 65, pmol/L: 7}
    also: [parathyroid hormone]
  pth low: {absent: [raised_parathyroid_hormone], also: [parathyroid hormone low]}
  tryptase: {means: [raised_tryptase], covers: [raised_tryptase], above: {ng/mL: 11.4, ug/L: 11.4}}
  beta-d-glucan:
    means: [fungal_markers]
    covers: [fungal_markers]
    above: {pg/mL: 80}
    also: [beta glucan]
  sputum aspergillus|pneumocystis:
    means: [fungal_markers]
    also: [aspergillus|histoplasma antigen|pcr]
  pneumocystis (in lavage):
    means: [fungal_markers]
    under: [lavage, special_tests]
    also: [aspergillus, fungi, hyphae]
  specific gravity:
    means: [concentrated_urine]
    covers: [concentrated_urine]
    above: {ratio: 1.025}
    also: [urine specific gravity]
  urine potassium:
    means: [urinary_potassium_loss]
    covers: [urinary_potassium_loss]
    above: {mmol/L: 20, mEq/L: 20}
  urine potassium low: {absent: [urinary_potassium_loss]}
  cortisol response: {numbers: [cortisol], also: [stimulated cortisol]}
  hypocortisolism:
    values: {cortisol: [low]}
    also: [hypocortisolemia, flat|abnormal|failed synacthen|cosyntropin |stimulation,
      no |cortisol response to acth|cosyntropin|synacthen]
  cortisol not suppressed:
    values: {cortisol: [raised]}
    also: [cortisol fails|failed suppress, unsuppressed cortisol]
  "urine culture: e. coli":
    means: [pyuria]
    also: ["urine culture: klebsiella|proteus|enterococcus|pseudomonas",
      urine culture grew|growing klebsiella|proteus|enterococcus|pseudomonas|candida,
      urine culture grew|growing e. coli, urine culture grew|growing escherichia coli]
  acute phase reactants raised:
    values: {c_reactive_protein: [raised]}
    also: [infection markers|parameters raised]
  acute phase reactants normal:
    values: {c_reactive_protein: [normal]}
    also: [infection markers|parameters normal]
  ace raised: {means: [raised_converting_enzyme]}
  urine na: {numbers: [urine_sodium]}
  na: {numbers: [urine_sodium], under: [urine]}
  tuberculin test:
    means: [tuberculosis_test]
    covers: [tuberculosis_test]
    above: {mm: 9}
    also: [tuberculin skin test, tuberculin]
  igg: {means: [raised_globulins], covers: [raised_globulins], above: {g/L: 16, mg/dL: 1600}}
  feno:
    means: [allergic_markers]
    covers: [allergic_markers]
    above: {ppb: 35}
    also: [exhaled nitric oxide]
  ige: {means: [allergic_markers], covers: [allergic_markers], above: {U/mL: 170}}
  globulin: {means: [raised_globulins], covers: [raised_globulins], above: {g/L: 39, g/dL: 3.9}}
  vasculitis screen negative: {absent: [vasculitis_antibodies]}
  g6pd low: {means: [hemolytic_disease]}
  hemoglobin electrophoresis: {covers: [sundry_lab], also: [g6pd]}
  immunoglobulins: {covers: [low_globulins, raised_globulins], also: [immunoglobulin levels]}
  cryoglobulins:
    means: [sundry_lab]
    also: [antimitochondrial |antibodies, anti smooth muscle |antibodies,
      anti transglutaminase |antibodies, celiac serology, anti pf4 |antibodies,
      anti intrinsic factor |antibodies, anti parietal cell |antibodies]
  monocytosis:
    means: [sundry_lab]
    also: [basophilia, vitamin d low|deficiency, renin raised|low, aldosterone raised|low,
      aldosterone renin ratio raised|low, prolactin raised|low, thyroglobulin raised|low,
      calcitonin raised|low, gastrin raised|low, testosterone raised|low, igf 1 raised|low,
      tumor markers raised|low, ca 19 9 raised|low, ca 15 3 raised|low, afp raised|low,
      beta 2 microglobulin raised|low, igg4 raised|low, il 6 raised|low, interleukin 6 raised|low,
      soluble il 2 receptor raised|low, adamts13 |activity raised|low, protein c|s raised|low,
      factor viii raised|low, lipoprotein a raised|low, cystatin c raised|low,
      methylmalonic acid raised|low, transferrin raised|low, prealbumin raised|low, zinc raised|low,
      copper raised|low, ceruloplasmin raised|low, selenium raised|low, carnitine raised|low,
      aldolase raised|low, monocytes raised|low, basophils raised|low,
      fecal calprotectin raised|low, c peptide raised|low]
  renin:
    covers: [sundry_lab]
    also: [aldosterone, aldosterone renin ratio, prolactin, thyroglobulin, calcitonin, gastrin,
      testosterone, igf 1, tumor markers, ca 19 9, ca 15 3, afp, beta 2 microglobulin, igg4, iga,
      igm, il 6, interleukin 6, soluble il 2 receptor, adamts13 |activity, protein c|s, factor viii,
      lipoprotein a, cystatin c, methylmalonic acid, transferrin, prealbumin, zinc, copper,
      ceruloplasmin, selenium, carnitine, aldolase, monocytes, basophils, fecal calprotectin,
      c peptide]
  homocysteine: {means: [sundry_lab], covers: [sundry_lab], above: {umol/L: 15}}
  alpha fetoprotein: {means: [sundry_lab], covers: [sundry_lab], above: {ng/mL: 10}}
  cea: {means: [sundry_lab], covers: [sundry_lab], above: {ng/mL: 5}}
  psa: {means: [sundry_lab], covers: [sundry_lab], above: {ng/mL: 4}}
  acth: {means: [sundry_lab], covers: [sundry_lab], above: {pg/mL: 60}}
  methemoglobin: {means: [sundry_lab], covers: [sundry_lab], above: {"%": 2}}
  osmolar|osmolal gap: {means: [sundry_lab], covers: [sundry_lab], above: {mOsm/kg: 10}}
  antithrombin |iii: {means: [sundry_lab], covers: [sundry_lab], below: {"%": 80}}
  mchc: {means: [sundry_lab], covers: [sundry_lab], below: {g/dL: 32, g/L: 320}}
  mch: {means: [sundry_lab], covers: [sundry_lab], below: {pg: 27}}
  direct|conjugated bilirubin:
    means: [sundry_lab]
    covers: [sundry_lab]
    above: {mg/dL: 0.4, umol/L: 7}
