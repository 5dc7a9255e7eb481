# Phrases for the prefixes of tests, for imaging and for the laboratory.
format: 1
phrases:
  # Prefixes
  rest ecg:
    introduces: [ecg]
    also: [rest ecg|ekg, 12 lead, 12 lead ekg, ecg monitor|monitoring, holter monitor|monitoring,
      electrocardiography, heart monitor, admission ecg]
  chest x-ray:
    introduces: [chest_film]
    also: [cxr, chest film|radiography|roentgenogram, plain film, x-ray chest]
  echo:
    introduces: [echo]
    borrows: [chest_film, ultrasound]
    also: [echocardiogram, echocardiography, tte, tee, toe, bedside echo,
      transthoracic|transesophageal|doppler|2d|stress echo|echocardiogram|echocardiography,
      focused echo, heart ultrasound, color doppler]
  ct:
    introduces: [ct]
    borrows: [ultrasound, echo, chest_film, angiography]
    also: [ct scan, ct chest|abdomen|aorta|aortogram|angio, ct lung angiogram|angiography,
      contrast ct, chest ct angiogram|angiography, ct chest abdomen, cat scan, high resolution ct,
      ct coronary angiogram|angiography, ctca, heart ct, ct aorta angiogram]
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
      point of care ultrasound]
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
  v/q scan:
    borrows: [special_tests]
    also: [v/q, vq scan, vq, ventilation perfusion scan, lung perfusion scan,
      lung scan|scintigraphy, perfusion scan, stress test|perfusion, exertion|treadmill test|ecg,
      exertion stress test, nuclear stress test, myocardium perfusion scan|imaging, spect,
      ascitic|pleural|pericardium fluid analysis, endoscopy, egd, ogd, gastroscopy, upper endoscopy,
      endomyocardial|heart|fat|kidney biopsy, pyp|dpd|bone scan]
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

  # Chest film
  lungs (on the film):
    covers: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [lung parenchyma, parenchyma]
  acute process (on the film):
    denies: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [acute cardiopulmonary process|disease|abnormality|findings,
      acute disease|abnormality|findings, active disease, acute lung disease|process,
      lung disease|abnormality|lesion]
  heart size: {covers: [cardiomegaly]}
  heart:
    covers: [cardiomegaly, cxr_globular_heart]
    under: [chest_film]
    also: [heart silhouette|shadow|contour, cardiomediastinal silhouette|contour]
  cardiothoracic ratio:
    means: [cardiomegaly]
    above: {ratio: 0.5, "%": 50}
    covers: [cardiomegaly]
    also: [ctr, cardiothoracic index]
  small heart: {absent: [cardiomegaly], under: [chest_film]}
  mediastinum: {covers: [cxr_wide_mediastinum, cxr_mediastinal_shift]}
  mediastinum wide:
    means: [cxr_wide_mediastinum]
    under: [chest_film]
    also: [mediastinum wide|enlarged, wide aorta knob|arch|contour, enlarged aorta arch|root,
      tortuous enlarged aorta]
  mediastinum shifted:
    means: [cxr_mediastinal_shift]
    under: [chest_film]
    also: [mediastinum shifted|deviated|displaced|pushed, trachea deviated|shift|shifted]
  globular:
    means: [cxr_globular_heart, cardiomegaly]
    also: [globular|flask|bottle heart shadow|silhouette, globular cardiomegaly,
      globular enlarged heart, water bottle shaped heart|silhouette, water bottle heart silhouette]
  vein congestion:
    means: [cxr_congestion]
    under: [chest_film]
    also: [upper lobe vein|blood diversion|congestion|redistribution, redistribution,
      prominent lung vasculature|vessels|veins, lung vein distended, vascular distended|prominence,
      fluid|volume overload, chf, congestive heart failure, upper zone diversion, hilar fullness,
      lung congestion, cephalization vessels]
  kerley:
    means: [cxr_edema]
    under: [chest_film]
    also: [kerley b, bat wing, batwing, bat wing edema|infiltrate|shadowing,
      butterfly opacity|infiltrate|edema, cuffing, interstitial|alveolar lung edema,
      fluid horizontal|minor fissure, fissural fluid]
  lung consolidation:
    means: [cxr_consolidation]
    under: [chest_film]
    also: [lung|alveolar|airspace consolidation|infiltrate|opacity,
      air space opacity|disease|consolidation, retrocardiac opacity|consolidation, bronchopneumonia]
  infiltrate (any):
    means: [cxr_consolidation]
    denies: [cxr_consolidation, cxr_bilateral_opacities]
    under: [chest_film]
    also: [consolidation, opacity]
  bilateral lung opacity:
    means: [cxr_bilateral_opacities]
    under: [chest_film]
    also: [bilateral lung|alveolar|airspace opacity|infiltrate, bilateral air space opacity,
      bilateral consolidation, whiteout, white lungs, ards, ground glass]
  interstitial change:
    means: [cxr_reticular_pattern]
    under: [chest_film]
    also: [interstitial change|disease|thick|prominence, reticular marking|pattern|change,
      reticulonodular, interstitial lung disease, lung fibrosis, honeycomb, honeycomb pattern|lung,
      coarse markings]
  blunted angle:
    means: [cxr_pleural_effusion]
    under: [chest_film]
    also: [blunted|blunting angle, costophrenic angle blunted, meniscus, meniscus sign,
      cp angle blunting, hydrothorax]
  hyperinflated (chest film):
    means: [cxr_hyperinflation]
    under: [chest_film]
    also: [hyperexpanded, hyperexpansion, overinflation, hyperlucency, flat hemidiaphragm,
      large lung volumes, raised lung volumes, copd, air trapping, hyperaeration]
  prominent main pulmonary artery:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [prominent|enlarged main|central|proximal pulmonary artery, prominent|enlarged pa,
      prominent pulmonary artery segment, prominent|enlarged hilar vessels|artery,
      pulmonary hypertension]
  plethora:
    means: [cxr_plethora]
    under: [chest_film]
    also: [raised lung|vascular markings, raised vascularity, lung overcirculation]
  nodule (on the film):
    means: [cxr_mass]
    under: [chest_film]
    also: [lung nodule, spiculated mass|nodule|lesion, tumor, lung tumor|cancer]
  oligemia: {means: [cxr_oligemia_or_wedge], under: [chest_film], also: [wedge opacity]}

  # CT and other tests
  pulmonary embolus (on CT):
    means: [ct_pulmonary_embolus]
    under: [ct]
    also: [pulmonary artery filling defect|embolus, thrombus pulmonary artery, pe, saddle pe,
      thrombus, saddle pulmonary embolus]
  stanford dissection:
    means: [ct_dissection]
    under: [ct]
    also: [stanford a|b dissection, stanford type a|b aortic dissection, type b aortic dissection,
      ascending|descending aortic dissection, ascending|descending aorta flap, flap]
  effusion (on CT): {means: [ct_pleural_effusion], under: [ct]}
  ischemia (on a stress test):
    means: [positive_stress_test]
    under: [special_tests]
    also: [reversible defect|ischemia, st depression]
  embolus (on a lung scan):
    means: [perfusion_mismatch]
    under: [special_tests]
    also: [pulmonary embolus, pe, mismatch, mismatched defect, high probability, unmatched defect]
  low probability: {absent: [perfusion_mismatch], under: [special_tests]}
  stress test positive:
    means: [positive_stress_test]
    also: [positive exertion stress test, positive stress ecg|echo]
  negative stress test:
    absent: [positive_stress_test]
    also: [normal stress test, negative|normal exertion test, negative|normal exertion stress test,
      normal stress perfusion]
  normal v/q scan:
    absent: [perfusion_mismatch]
    also: [negative v/q scan, normal|negative vq scan, normal perfusion scan]
  amyloid (on biopsy):
    means: [amyloid_on_biopsy]
    under: [special_tests]
    also: [amyloidosis, congo red]
  ascitic fluid: {borrows: [special_tests]}
  high protein (in pleural fluid):
    also: [protein raised, protein rich]
    means: [pleural_exudate]
    under: [pleural_fluid]
  saag:
    means: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    covers: [high_albumin_gradient]
    also: [serum ascites albumin gradient]
  ascitic protein:
    means: [high_protein_ascites]
    above: {g/dL: 2.49, g/L: 24.9}
    covers: [high_protein_ascites]
    also: [ascitic fluid protein, ascites protein]
  coronary artery: {covers: [coronary_stenosis, coronary_occlusion], also: [coronaries, coronary]}
  normal coronaries:
    absent: [coronary_stenosis, coronary_occlusion]
    also: [normal coronary artery, unobstructed|clean|patent|smooth coronaries,
      unobstructed|clean|patent coronary artery, nonobstructive coronaries|cad|disease,
      nonobstructive coronary disease, nonobstructive coronary artery disease,
      minor|mild irregularities, luminal irregularities]
  obstruction (on an angiogram):
    means: [coronary_stenosis]
    denies: [coronary_stenosis, coronary_occlusion]
    under: [angiography]
    also: [obstruction coronary disease, obstruction cad|disease, coronary disease,
      coronary artery disease, cad, lesion, culprit]
  lad stenosis:
    means: [coronary_stenosis]
    under: [angiography, catheter, ct]
    also: [lad|rca|lcx|circumflex stenosis|lesion|disease|narrowing, coronary artery stenosis,
      right coronary stenosis, right coronary artery stenosis, left anterior descending stenosis,
      left anterior descending artery stenosis, triple|3|2|two|single vessel disease, 3vd]
  fev1/fvc:
    numbers: [fev1_fvc_ratio]
    bare: {"%": [15, 100], ratio: [0.15, 1]}
    also: [fev1/fvc ratio, "fev1:fvc"]
  reversible obstruction:
    means: [airflow_obstruction, bronchodilator_response]
    also: [reversible airflow|airway obstruction]
  airflow obstruction:
    means: [airflow_obstruction]
    also: [airflow obstruction|limitation, airway obstruction, irreversible|fixed obstruction]
  fev1 improves bronchodilator:
    means: [bronchodilator_response]
    also: [fev1 improves|improved|rising bronchodilator|albuterol|salbutamol,
      reversible bronchodilator|albuterol|salbutamol]

  # Laboratory
  routine labs:
    covers: [hemoglobin, white_cell_count, platelets, sodium, potassium, creatinine]
    also: [routine blood tests, routine bloods, routine laboratory tests, basic labs, labs,
      blood tests, bloods, lab tests, laboratory tests, lab results, blood work, bloodwork]
  blood count:
    covers: [hemoglobin, white_cell_count, platelets]
    also: [cbc, fbc, complete|full blood count, hemogram, blood counts, hematology]
  electrolytes: {covers: [sodium, potassium, chloride, bicarbonate], also: [lytes]}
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
      creatinine rising|bump]
  liver tests:
    numbers: [alanine_aminotransferase]
    covers: [alanine_aminotransferase, aspartate_aminotransferase, bilirubin]
    also: [liver function, liver function tests, lft, liver panel|enzymes|profile, transaminases,
      aminotransferases]
  transaminitis:
    values: {alanine_aminotransferase: [raised]}
    also: [liver dysfunction|injury, abnormal liver tests|function|enzymes, abnormal lft,
      abnormal liver function tests]
  coagulation:
    covers: [inr]
    also: [coags, clotting, coagulation profile|studies|screen|panel, clotting screen]
  coagulopathy: {values: {inr: [raised]}, also: [prolonged prothrombin time]}
  lipids: {covers: [cholesterol, ldl_cholesterol, triglycerides], also: [lipid profile|panel]}
  euthyroid: {absent: [tsh]}
  troponin:
    numbers: [troponin]
    bare: {ng/L: [1, 1000000], ng/mL: [0, 500]}
    also: [troponins, trops, serial troponin, hs troponin t|i, high sensitivity troponin t|i, hstni,
      hstnt, hsctnt, heart troponin, heart troponin t|i, trop t|i]
  troponin leak:
    values: {troponin: [raised]}
    numbers: [troponin]
    also: [troponin leak|bump|rising, rising heart enzymes]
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
    also: [normocytic anemia, normocytic normochromic anemia, falling hemoglobin]
  microcytic anemia:
    values: {hemoglobin: [low], mean_cell_volume: [low]}
    also: [microcytic hypochromic anemia]
  macrocytic anemia: {values: {hemoglobin: [low], mean_cell_volume: [raised]}}
  microcytosis:
    values: {mean_cell_volume: [low]}
    also: [microcytic, hypochromia, microcytic hypochromic cells, hypochromic microcytic red cells]
  macrocytosis:
    values: {mean_cell_volume: [raised]}
    also: [macrocytic, hypersegmented neutrophils, macro ovalocytes]
  polycythemia: {values: {hemoglobin: [raised]}, also: [erythrocytosis, hemoconcentration]}
  pancytopenia: {values: {hemoglobin: [low], white_cell_count: [low], platelets: [low]}}
  white cell count: {numbers: [white_cell_count], also: [wbc, wcc, white cells, leukocytes]}
  leukocytosis:
    values: {white_cell_count: [raised]}
    numbers: [white_cell_count]
    also: [leucocytosis, neutrophilic leukocytosis|leucocytosis]
  leukopenia: {values: {white_cell_count: [low]}, also: [leucopenia, neutropenia, neutropenic]}
  neutrophilia:
    values: {neutrophil_share: [raised]}
    also: [neutrophil predominance, neutrophilic]
  neutrophils: {numbers: [neutrophil_share], bare: {"%": [35, 100]}, also: [neuts, neut, segs]}
  thrombocytopenia: {values: {platelets: [low]}, numbers: [platelets], also: [thrombocytopenic]}
  thrombocytosis: {values: {platelets: [raised]}, numbers: [platelets]}
  platelets:
    numbers: [platelets]
    bare: {10^9/L: [1, 2999], "/uL": [3000, 3000000]}
    also: [plt, plat]
  creatinine:
    numbers: [creatinine]
    bare: {mg/dL: [0.1, 30], umol/L: [20, 3000]}
    also: [cr, creat, crea]
  bun: {numbers: [urea_nitrogen], bare: {mg/dL: [1, 300]}, also: [urea nitrogen]}
  uremic: {values: {urea_nitrogen: [raised]}}
  hyponatremia: {values: {sodium: [low]}, numbers: [sodium], also: [hyponatremic]}
  hypernatremia: {values: {sodium: [raised]}, numbers: [sodium]}
  hypokalemia: {values: {potassium: [low]}, numbers: [potassium], also: [hypokalemic]}
  hyperkalemia: {values: {potassium: [raised]}, numbers: [potassium], also: [hyperkalemic]}
  hypochloremia: {values: {chloride: [low]}}
  hypomagnesemia: {values: {magnesium: [low]}, numbers: [magnesium]}
  hypocalcemia: {values: {calcium: [low]}, numbers: [calcium]}
  hypercalcemia: {values: {calcium: [raised]}, numbers: [calcium]}
  hyperphosphatemia: {values: {phosphate: [raised]}, numbers: [phosphate]}
  hyperuricemia: {values: {uric_acid: [raised]}, numbers: [uric_acid]}
  hypoalbuminemia: {values: {albumin: [low]}, numbers: [albumin]}
  hypoproteinemia: {values: {total_protein: [low]}}
  hyperbilirubinemia: {values: {bilirubin: [raised]}, numbers: [bilirubin]}
  hyperglycemia: {values: {glucose: [raised]}, numbers: [glucose], also: [hyperglycemic]}
  hypoglycemia: {values: {glucose: [low]}, numbers: [glucose], also: [hypoglycemic]}
  hyperlactatemia: {values: {lactate: [raised]}, numbers: [lactate], also: [lactatemia]}
  lactate: {numbers: [lactate], bare: {mmol/L: [0.1, 20], mg/dL: [15, 300]}, also: [lac]}
  glucose:
    numbers: [glucose]
    bare: {mmol/L: [1, 45], mg/dL: [30, 2000]}
    also: [sugar, bsl, cbg, bgl, fingerstick glucose, capillary glucose, glu, gluc]
  calcium: {numbers: [calcium], bare: {mmol/L: [1, 4.5], mg/dL: [5, 20]}, also: [corrected calcium]}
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
  hypocapnia: {values: {carbon_dioxide: [low]}, numbers: [carbon_dioxide], also: [hypocarbia]}
  hypoxemia (in a blood gas):
    values: {arterial_oxygen: [low]}
    under: [blood_gas]
    also: [hypoxia]
  ph: {numbers: [ph_level]}
  alkalosis: {values: {ph_level: [raised]}, also: [alkalemia]}
  aa gradient: {means: [wide_oxygen_gradient], above: {mmHg: 20}, covers: [wide_oxygen_gradient]}
  raised anion gap metabolic acidosis:
    means: [metabolic_acidosis]
    also: [hagma, acidotic, metabolic acidemia]
  blood culture grew:
    means: [blood_cultures]
    also: [blood culture grew|growing|grow|grows|growth, cultures blood, blood cx, bcx,
      blood cultures sets, blood culture bottles]
  blood cultures no growth: {absent: [blood_cultures], also: [sterile blood cultures]}
  covid swab:
    means: [viral_test]
    also: [covid|influenza|flu|rsv swab|pcr|antigen|test, covid 19 pcr|test|swab,
      viral swab|panel|serology]
  antinuclear antibody:
    means: [autoantibodies]
    also: [anca, dsdna, scl 70, anti scl 70 antibody, anticentromere]
  anti tpo antibody:
    means: [thyroid_antibodies]
    also: [thyroid peroxidase antibody, anti thyroid peroxidase antibody, tsi, tpo]
  urine protein/creatinine:
    numbers: [daily_urine_protein]
    bare: {g/g: [0, 40], mg/g: [41, 50000]}
    also: [protein/creatinine ratio, protein/creatinine, urine protein to creatinine ratio]
  proteinuria: {means: [proteinuria], numbers: [daily_urine_protein], also: [urine protein]}
  red cells (in urine): {means: [hematuria], under: [urine], also: [rbc, red blood cells]}
  white cells (in urine):
    means: [pyuria]
    under: [urine]
    also: [wbc, leukocytes, leucocytes, leuks, white blood cells, nitrite, bacteria, pus cells]
  casts: {denies: [red_cell_casts, granular_casts, fatty_casts], also: [urine casts]}
  bland sediment:
    absent: [red_cell_casts, granular_casts]
    also: [bland urine sediment, bland urinalysis, hyaline casts]
  varices banded:
    means: [esophageal_varices]
    also: [varices banded|banding|ligation, variceal banding|ligation]
  creatinine doubled: {values: {creatinine: [raised]}, also: [creatinine doubled|tripled]}
  hypochromic anemia: {values: {hemoglobin: [low]}}
  low c3: {means: [autoantibodies], also: [low c3|c4]}
  reticulocytes: {numbers: [reticulocytes], also: [reticulocyte count, retics]}
  tr velocity:
    numbers: [tricuspid_jet_velocity]
    also: [tr jet velocity, tr vmax, peak tr velocity, tricuspid regurgitation velocity,
      tricuspid regurgitation jet velocity]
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
  kidney size: {covers: [us_small_kidneys, us_hydronephrosis], under: [ultrasound], also: [kidneys]}
  splenic infarct (on CT):
    means: [arterial_embolus]
    under: [ct, ultrasound]
    also: [splenic|renal|kidney|spleen infarct, spleen|kidney embolus]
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
    also: [hepatitis serology|screen|panel, viral hepatitis serology|screen]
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
  wide complex rhythm: {means: [wide_qrs], under: [ecg], also: [wide complex, wide qrs rhythm]}
  septic emboli (on CT):
    means: [cxr_cavities_or_nodules]
    under: [ct]
    also: [septic pulmonary embolus, cavitating nodules|lesions, cavitary lesions|nodules,
      lung nodules]
  mitral gradient:
    numbers: [mitral_gradient]
    also: [mean mitral gradient, mitral valve gradient, mean mitral valve gradient,
      transmitral gradient, mean transmitral gradient]
  pruned vessels:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [pruned peripheral vessels, vascular pruning]
  indirect bilirubin raised:
    values: {bilirubin: [raised]}
    also: [indirect|unconjugated bilirubin raised, unconjugated hyperbilirubinemia]
  ra saturation:
    covers: [oxygen_step_up]
    also: [ra|rv|svc|ivc saturation, right atrium|ventricle saturation, ra|rv oxygen saturation]
  biventricular hypertrophy (on ECG): {means: [ecg_lvh, ecg_rvh], under: [ecg]}
  huge right atrium:
    means: [echo_right_atrial_enlargement]
    under: [echo]
    also: [huge|large|giant right atrium]
  urinary legionella antigen:
    means: [sputum_pathogen]
    also: [urinary legionella|pneumococcal antigen]
  heart larger: {means: [cardiomegaly], under: [chest_film], also: [heart enlarging]}
  free light chains raised:
    means: [monoclonal_protein]
    also: [raised light chains, raised kappa light chains]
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
  multiple infarcts (brain):
    also: ["mri|ct brain|head infarct", "mri|ct brain|head multiple|embolus infarct"]
    means: [brain_infarcts]
  high protein (in ascites):
    also: [protein raised, protein rich]
    means: [high_protein_ascites]
    under: [special_tests]
