# Diseases outside the chest that cause, worsen or resemble heart failure.
format: 1

states:
  # Blood
  anemia:
    name: Anemia
    synonyms: [iron deficiency anemia, severe anemia, symptomatic anemia, pernicious anemia,
      hemolytic anemia, aplastic anemia, megaloblastic anemia]
    diagnostic: true
    note: "Enough to cause symptoms, usually under 9 g/dL; a slightly low hemoglobin is a mechanism"
    prior:
      p: 0.006
      scaled:
        transfusion: 10
        malnutrition: 4
        pregnancy or postpartum: 2
        marrow_or_red_cell_toxin: 15
        inflammatory_bowel_disease or organ_autoimmunity or hemophilia: 3
        connective_tissue_disease or hiv or lung_toxic_drug or herbal_remedy: 2
    causes:
      iron_deficiency: 0.45
      b12_deficiency: 0.7
      hemorrhage: 0.45
      hemolytic_disease: 0.6
      end_stage_renal_disease: 0.08
      chronic_kidney_disease: 0.02
      cancer: 0.05
      chemotherapy: 0.1
      myeloma: 0.25
      cirrhosis: 0.05
      endocarditis: 0.05
      prosthetic_valve_failure: 0.08
      marrow_disease: 0.55
      low_blood_counts: 0.15
    corrected_by: {transfusion: 0.4}
    tempo: {hours: 0.04, days: 0.19, weeks: 0.33, months: 0.37, years: 0.07}
    develops_over: 2 months
    usually_known: 0.3
  severe_anemia:
    name: Profound anemia
    grade_of: anemia
    causes: {anemia: 0.35}
    develops_over: "1 month"
  low_hemoglobin:
    name: Slightly low hemoglobin
    synonyms: [mild anemia, anemia of chronic disease, chronic anemia]
    section: known
    prior: {p: 0.1, by: age, at: {30: 0.06, 80: 0.16}, scaled: {female: 1.3}}
    causes:
      chronic_kidney_disease: 0.4
      end_stage_renal_disease: 0.75
      acute_kidney_injury: 0.3
      cancer: 0.45
      endocarditis: 0.7
      chronic_heart_failure: 0.15
      cirrhosis: 0.55
      overt_hypothyroidism: 0.4
      pregnancy: 0.45
      postpartum: 0.4
      sepsis: 0.35
      connective_tissue_disease: 0.35
      tuberculosis: 0.5
      iron_deficiency: 0.7
      hemorrhage: 0.7
      nephrotic_syndrome: 0.25
      recent_surgery: 0.45
      myeloma: 0.6
      hyperthyroidism: 0.15
      low_blood_counts: 0.6
    develops_over: "3 months"
  iron_deficiency:
    name: Iron deficiency
    synonyms: [low iron]
    section: known
    prior:
      p: 0.022
      scaled:
        female and age < 52: 2.5
        blood_loss: 14
        pregnancy or postpartum: 2
        malnutrition: 4
        anticoagulant or nsaid or antiplatelet: 1.5
        inflammatory_bowel_disease or organ_autoimmunity or arteriovenous_malformation: 4
        colon_tumor or peptic_ulcer or athlete: 2
        lifelong_nosebleeds: 8
    causes: {severe_aortic_stenosis: 0.04}
    develops_over: 6 months
  b12_deficiency:
    name: Vitamin B12 or folate deficiency
    synonyms: [B12 deficiency, vitamin B12 deficiency, folate deficiency]
    section: known
    prior:
      p: 0.003
      scaled:
        malnutrition: 8
        heavy_alcohol_use: 3
        nitrous_oxide: 40
        organ_autoimmunity or inflammatory_bowel_disease: 5
    develops_over: 1 year
  hemorrhage:
    name: Acute bleeding
    synonyms: [hemorrhage, GI bleed, gastrointestinal bleeding, upper GI bleed, variceal bleed,
      internal bleeding, ruptured ectopic pregnancy, postpartum hemorrhage,
      retroperitoneal hemorrhage, ruptured aneurysm]
    diagnostic: true
    prior:
      p: 0.008
      scaled:
        major_trauma or chest_trauma: 30
        recent_surgery: 3
        nsaid: 3
        pregnancy or postpartum: 5
        heavy_alcohol_use: 2
        peptic_ulcer: 6
        femoral_catheter or hemophilia: 8
    causes:
      anticoagulant: 0.025
      antiplatelet: 0.012
      heparin: 0.03
      thrombolysis: 0.08
      cirrhosis: 0.08
      aortic_dissection: 0.04
      severe_aortic_stenosis: 0.02
    tempo: {minutes: 0.1, hours: 0.45, days: 0.36, weeks: 0.08, months: 0.01}
    develops_over: 12 hours
    danger: {threshold: 0.1, settled_by: [hemoglobin]}
    past_episodes: [{state: blood_loss}]
  hypereosinophilia:
    name: Hypereosinophilic syndrome
    synonyms: [HES, eosinophilic granulomatosis with polyangiitis, EGPA, Churg-Strauss syndrome]
    diagnostic: true
    prior: {p: 0.0004, scaled: {asthma: 3}}
    develops_over: "3 months"
  systemic_amyloidosis:
    name: Systemic amyloidosis
    synonyms: [amyloidosis, AL amyloidosis, AA amyloidosis, light-chain amyloidosis, amyloid]
    section: known
    prior:
      p: 0.0008
      by: age
      at: {35: 0.0001, 60: 0.001}
      scaled:
        inflammatory_arthritis: 6
        chronic_suppuration or autoinflammatory_disease: 25
        inflammatory_bowel_disease or bronchiectasis or past_tuberculosis: 4
    causes: {myeloma: 0.2}
    develops_over: 1 year

  # Volume
  gastroenteritis:
    name: Vomiting or diarrheal illness
    synonyms: [gastroenteritis, food poisoning, cholera, bowel obstruction, colitis, norovirus,
      rotavirus, dysentery, traveler diarrhea, Clostridium difficile colitis]
    diagnostic: true
    prior: {p: 0.02, scaled: {raw_food or tropical_travel or inflammatory_bowel_disease: 5}}
    tempo: {hours: 0.2, days: 0.68, weeks: 0.1, months: 0.02}
    develops_over: 2 days
  hypovolemia:
    name: Hypovolemia
    synonyms: [volume depletion, severe dehydration, dehydration, hypovolemic]
    diagnostic: true
    note: Loss of blood or fluid enough to disturb the circulation
    prior:
      p: 0.005
      scaled:
        heat_exposure: 25
        poor_intake: 3
        major_trauma: 8
        fluid_deprivation or ovarian_stimulation: 12
        laxative or dementia or dialysis or erythroderma: 2.5
        recent_surgery: 2
    causes:
      hemorrhage: 0.65
      gastroenteritis: 0.3
      overdiuresis: 0.65
      diabetic_ketoacidosis: 0.5
      pancreatitis: 0.25
      adrenal_crisis: 0.4
    corrected_by: {iv_fluid: 0.3, transfusion: 0.3}
    tempo: {minutes: 0.06, hours: 0.34, days: 0.48, weeks: 0.11, months: 0.01}
    develops_over: 1 day
  hypovolemic_shock:
    name: Hypovolemic shock
    synonyms: [hemorrhagic shock]
    diagnostic: true
    grade_of: hypovolemia
    causes: {hypovolemia: 0.28}
    worsened_by: {hemorrhage: 0.3}
    develops_over: "3 hours"
    danger: {threshold: 0.08, settled_by: [lactate]}
  diuretic_electrolyte_loss:
    name: Salt or potassium loss from a diuretic
    synonyms: [thiazide-induced hyponatremia, diuretic-induced hypokalemia,
      diuretic-induced hyponatremia]
    diagnostic: true
    causes:
      thiazide:
        p: 0.08
        scaled:
          diuretic_increase or licorice or fluid_deprivation: 3
          antidepressant or laxative or acid_suppressant: 1.6
      loop_diuretic:
        p: 0.055
        scaled:
          diuretic_increase or licorice or fluid_deprivation: 3
          antidepressant or laxative or acid_suppressant: 1.6
      acetazolamide: 0.15
    tempo: {hours: 0.06, days: 0.5, weeks: 0.35, months: 0.08, years: 0.01}
    develops_over: 1 week
  overdiuresis:
    name: Overdiuresis
    synonyms: [excessive diuresis, over-diuresis]
    diagnostic: true
    causes:
      loop_diuretic: {p: 0.035, scaled: {diuretic_increase: 8}}
      thiazide: {p: 0.015, scaled: {diuretic_increase: 8}}
      iv_diuretic: 0.08
      sglt2_inhibitor: 0.01
    worsened_by: {gastroenteritis: 0.3}
    tempo: {hours: 0.06, days: 0.55, weeks: 0.34, months: 0.05}
    develops_over: "1 week"
  diuretic_hyperkalemia:
    name: Hyperkalemia from a potassium-sparing diuretic
    diagnostic: true
    causes:
      aldosterone_antagonist:
        p: 0.06
        scaled:
          chronic_kidney_disease: 2.5
          ace_inhibitor or arni: 1.6
          potassium_supplement: 3
          trimethoprim or nsaid or diuretic_increase: 3
    tempo: {hours: 0.15, days: 0.55, weeks: 0.25, months: 0.05}
    develops_over: 1 week

  # Kidney
  chronic_kidney_disease:
    name: Chronic kidney disease
    synonyms: [CKD, chronic renal failure, chronic renal insufficiency, renal insufficiency, CRF,
      CRI, kidney disease, diabetic nephropathy, chronic renal disease, renal impairment,
      polycystic kidney disease, ADPKD]
    diagnostic: true
    prior:
      p: 0.022
      by: age
      at: {30: 0.005, 60: 0.018, 85: 0.06}
      scaled:
        hypertension: 1.7
        past_kidney_injury: 4
        lithium or renal_artery_stenosis or family chronic_kidney_disease: 3
    causes:
      diabetes: 0.09
      myeloma: 0.25
      systemic_amyloidosis: 0.2
      chronic_heart_failure: 0.16
    tempo: {hours: 0.03, days: 0.15, weeks: 0.29, months: 0.37, years: 0.16}
    develops_over: 3 years
    usually_known: 0.7
  end_stage_renal_disease:
    name: End-stage renal disease
    synonyms: [ESRD, ESKD, end-stage kidney disease, CKD stage 5, CKD 5, end-stage renal failure]
    section: known
    grade_of: chronic_kidney_disease
    causes: {chronic_kidney_disease: 0.16}
    develops_over: "1 year"
    usually_known: 0.8
  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: [AKI, acute renal failure, ARF, acute tubular necrosis, ATN,
      acute on chronic kidney disease, acute kidney failure]
    diagnostic: true
    note: Failure in its own right; the modest rise in creatinine of poor perfusion is a mechanism
    prior:
      p: 0.005
      scaled:
        nephrotoxin: 14
        nsaid: 2.5
        urinary_obstruction: 20
        recent_surgery: 2
        major_trauma: 4
        herbal_remedy: 3
        envenoming: 10
        trimethoprim or floodwater_or_rodents or femoral_catheter: 4
        chemotherapy or checkpoint_inhibitor or overdose or renal_artery_stenosis: 2.5
    causes:
      chronic_kidney_disease: 0.08
      tissue_hypoperfusion: 0.2
      sepsis: 0.08
      hypovolemia: 0.12
      glomerulonephritis: 0.55
      rhabdomyolysis: 0.5
      pancreatitis: 0.12
      hypertensive_emergency: 0.1
      cirrhosis: 0.04
      endocarditis: 0.05
      myeloma: 0.12
      nephrotic_syndrome: 0.05
      branch_malperfusion: 0.12
    corrected_by: {end_stage_renal_disease: 0.6}
    tempo: {hours: 0.09, days: 0.6, weeks: 0.27, months: 0.04}
    develops_over: 3 days
    past_episodes: [{state: past_kidney_injury}]
  prerenal_azotemia:
    name: Prerenal insufficiency
    synonyms: [prerenal azotemia, cardiorenal syndrome, prerenal failure, prerenal AKI]
    diagnostic: true
    background: true
    prior: {p: 0.03, by: age, at: {40: 0.012, 85: 0.09}}
    causes:
      low_cardiac_output: 0.45
      low_blood_volume: 0.55
      tissue_hypoperfusion: 0.65
      sepsis: 0.45
      right_heart_failure: 0.2
      pulmonary_congestion: 0.12
      overdiuresis: 0.7
      hypertensive_emergency: 0.35
      nephrotic_syndrome: 0.3
      cirrhosis: 0.15
      endocarditis: 0.25
      overt_hypothyroidism: 0.2
      aortic_dissection: 0.2
      hypertensive_heart_disease: 0.12
      digoxin_toxicity: 0.4
      ace_inhibitor: 0.03
      nsaid: 0.05
      loop_diuretic: 0.06
      cardiac_tamponade: 0.2
    corrected_by: {end_stage_renal_disease: 0.97}
    develops_over: "3 days"
  uremia:
    name: Uremia
    synonyms: [uremic syndrome]
    causes:
      acute_kidney_injury: 0.4
      end_stage_renal_disease: {p: 0.45, scaled: {missed_dialysis: 5}}
    corrected_by: {dialysis: 0.4}
    tempo: {hours: 0.04, days: 0.4, weeks: 0.38, months: 0.16, years: 0.02}
    develops_over: "1 week"
  glomerulonephritis:
    name: Acute glomerulonephritis
    synonyms: [glomerulonephritis, nephritic syndrome, lupus nephritis, IgA nephropathy,
      renal vasculitis]
    diagnostic: true
    prior:
      p: 0.0015
      scaled: {sore_throat: 5, small_vessel_vasculitis: 60, viral_hepatitis or hydralazine: 4}
    causes: {connective_tissue_disease: 0.05, endocarditis: 0.08}
    tempo: {hours: 0.04, days: 0.48, weeks: 0.38, months: 0.09, years: 0.01}
    develops_over: 2 weeks
  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: [membranous nephropathy, minimal change disease, FSGS,
      focal segmental glomerulosclerosis]
    diagnostic: true
    prior:
      p: 0.004
      scaled:
        diabetes: 2
        hiv or viral_hepatitis: 3
        cancer: 1.6
        nsaid: 1.6
        inflammatory_arthritis: 2
        glomerular_toxin: 25
        vegf_inhibitor or stem_cell_transplant: 8
        syphilis or lithium or preeclampsia or myeloma or hemolytic_disease: 3
    causes:
      systemic_amyloidosis: 0.35
      connective_tissue_disease: 0.04
      glomerulonephritis: 0.1
    tempo: {hours: 0.01, days: 0.22, weeks: 0.48, months: 0.26, years: 0.03}
    develops_over: 2 months
  rhabdomyolysis:
    name: Rhabdomyolysis
    diagnostic: true
    prior:
      p: 0.0012
      scaled:
        major_trauma or heavy_exertion or heat_exposure or seizure: 15
        stimulant_use: 6
        statin: 1.5
        heavy_alcohol_use: 2
    causes: {overt_hypothyroidism: 0.04, diuretic_electrolyte_loss: 0.015}
    tempo: {minutes: 0.01, hours: 0.3, days: 0.62, weeks: 0.07}
    develops_over: "1 day"

  # Liver and pancreas
  cirrhosis:
    name: Cirrhosis
    synonyms: [liver cirrhosis, chronic liver disease, hepatic cirrhosis, alcoholic liver disease,
      end-stage liver disease, portal hypertension, liver disease, liver failure,
      alcoholic cirrhosis]
    diagnostic: true
    prior:
      p: 0.005
      by: age
      at: {25: 0.001, 50: 0.006}
      scaled:
        obesity or diabetes: 1.6
        injection_drug_use: 3
        congenital_repair or inflammatory_bowel_disease or lung_toxic_drug: 3
    causes:
      heavy_alcohol_use: 0.11
      viral_hepatitis: 0.25
      hemochromatosis: 0.35
      antitrypsin_deficiency: 0.15
      schistosomiasis: 0.25
    tempo: {hours: 0.03, days: 0.17, weeks: 0.32, months: 0.38, years: 0.1}
    develops_over: 3 years
    usually_known: 0.45
    together: [{p: 0.25, effects: [spider_nevi, palmar_erythema, gynecomastia], at_least: 2}]
  pancreatitis:
    name: Acute pancreatitis
    synonyms: [pancreatitis, gallstone pancreatitis, necrotizing pancreatitis]
    diagnostic: true
    prior: {p: 0.003, scaled: {triglycerides > 1000: 25}}
    causes: {heavy_alcohol_use: 0.02}
    tempo: {minutes: 0.01, hours: 0.35, days: 0.56, weeks: 0.08}
    develops_over: 2 days
    past_episodes: [{state: pancreatitis, within: 3 weeks}, {state: past_pancreatitis}]
  hemochromatosis:
    name: Iron overload
    synonyms: [hemochromatosis, hereditary hemochromatosis, hemosiderosis]
    diagnostic: true
    prior:
      p: 0.0008
      scaled:
        male: 1.6
        hemolytic_disease: 40
        regular_transfusions: 300
        marrow_disease or family hemochromatosis: 15
    develops_over: 8 years

  # Glands
  hyperthyroidism:
    name: Hyperthyroidism
    synonyms: [thyrotoxicosis, Graves disease, Graves' disease, overactive thyroid, toxic goiter,
      toxic multinodular goiter, toxic adenoma, toxic nodule]
    diagnostic: true
    prior:
      p: 0.008
      scaled:
        female: 1.5
        male: 0.5
        amiodarone: 6
        postpartum: 3
        levothyroxine: 2
        family hyperthyroidism or family hypothyroidism: 2.5
        stopped_antithyroid: 60
        thyroid_load: 40
        organ_autoimmunity or checkpoint_inhibitor or appetite_suppressant: 4
        unnamed_antiarrhythmic: 4
        pregnancy or lithium: 1.6
    tempo: {hours: 0.04, days: 0.18, weeks: 0.3, months: 0.41, years: 0.07}
    develops_over: 4 months
    usually_known: 0.3
  thyroid_storm:
    name: Thyroid storm
    synonyms: [thyrotoxic crisis, thyrotoxic storm]
    diagnostic: true
    grade_of: hyperthyroidism
    causes: {hyperthyroidism: {p: 0.18, scaled: {recent_surgery or stopped_antithyroid: 3}}}
    corrected_by: {antithyroid_drug: 0.4}
    tempo: {minutes: 0.02, hours: 0.28, days: 0.55, weeks: 0.13, months: 0.02}
    develops_over: "2 days"
    danger: {threshold: 0.05, settled_by: [tsh]}
  hypothyroidism:
    name: Hypothyroidism
    synonyms: [underactive thyroid, Hashimoto thyroiditis, Hashimoto's disease, hypothyroid]
    diagnostic: true
    prior:
      p: 0.035
      by: age
      at: {25: 0.018, 70: 0.045}
      scaled:
        female: 1.5
        male: 0.5
        amiodarone or lithium: 4
        thyroid_ablation: 15
        chest_radiation: 2
        pituitary_disease: 12
        checkpoint_inhibitor or vegf_inhibitor: 5
        organ_autoimmunity or down_syndrome or turner_syndrome or unnamed_antiarrhythmic: 3
        postpartum or family hypothyroidism: 2
    develops_over: 3 years
    usually_known: 0.7
  overt_hypothyroidism:
    name: Untreated hypothyroidism
    synonyms: [severe hypothyroidism, overt hypothyroidism]
    grade_of: hypothyroidism
    causes: {hypothyroidism: 0.75}
    corrected_by: {levothyroxine: 0.95}
    tempo: {hours: 0.03, days: 0.13, weeks: 0.23, months: 0.44, years: 0.17}
    develops_over: "6 months"
  myxedema_coma:
    name: Myxedema coma
    synonyms: [myxedema crisis]
    diagnostic: true
    grade_of: overt_hypothyroidism
    causes: {overt_hypothyroidism: {p: 0.1, by: age, at: {40: 0.04, 75: 0.15}}}
    tempo: {minutes: 0.02, hours: 0.25, days: 0.48, weeks: 0.18, months: 0.06, years: 0.01}
    develops_over: "3 days"
    danger: {threshold: 0.05, settled_by: [tsh]}
  pheochromocytoma:
    name: Pheochromocytoma
    synonyms: [paraganglioma]
    diagnostic: true
    prior: {p: 0.0005, scaled: {adrenal_tumor_syndrome or family pheochromocytoma: 100}}
    tempo: {minutes: 0.05, hours: 0.15, days: 0.17, weeks: 0.2, months: 0.331, years: 0.099}
    develops_over: 1 year
  diabetic_ketoacidosis:
    name: Hyperglycemic crisis
    synonyms: [DKA, diabetic ketoacidosis, HHS, hyperosmolar state]
    diagnostic: true
    prior: 0.001
    causes: {diabetes: 0.015}
    corrected_by: {glucose_lowering_drug: 0.2}
    tempo: {hours: 0.2, days: 0.6, weeks: 0.15, months: 0.05}
    develops_over: "1 day"
  adrenal_crisis:
    name: Adrenal crisis
    synonyms: [Addisonian crisis]
    diagnostic: true
    prior:
      p: 0.0006
      scaled:
        corticosteroid: 4
        adrenal_insufficiency: 300
        pituitary_disease: 40
        checkpoint_inhibitor or organ_autoimmunity: 5
    tempo: {minutes: 0.01, hours: 0.22, days: 0.42, weeks: 0.2, months: 0.13, years: 0.02}
    develops_over: 3 days

  # Infection and inflammation
  viral_illness:
    name: Recent viral illness
    synonyms: [viral infection, flu-like illness, recent flu-like illness,
      upper respiratory infection, URI, URTI, upper respiratory tract infection, cold, common cold,
      recent cold, influenza, flu, COVID-19, COVID, viral prodrome, viral syndrome, bronchitis,
      acute bronchitis, respiratory infection, respiratory illness, febrile illness,
      coxsackie infection, flu-like symptoms, dengue, cold-like illness, chickenpox, varicella,
      shingles, herpes zoster, mumps, measles, mononucleosis, glandular fever, parvovirus infection,
      mpox, chikungunya, hand foot and mouth disease, SARS-CoV-2 infection, RSV infection]
    diagnostic: true
    background: true
    prior:
      p: 0.05
      by: age
      at: {25: 0.08, 70: 0.04}
      scaled: {sick_contact: 4}
    tempo: {hours: 0.05, days: 0.6, weeks: 0.33, months: 0.02}
    develops_over: 1 week
    usually_known: 0.7
  urinary_infection:
    name: Urinary tract infection
    synonyms: [UTI, pyelonephritis, cystitis, urinary infection]
    diagnostic: true
    prior: {p: 0.025, scaled: {female: 1.5, urinary_obstruction: 5}}
    tempo: {hours: 0.17, days: 0.7, weeks: 0.12, months: 0.01}
    develops_over: "3 days"
  other_infection:
    name: "Abdominal, skin or other infection"
    synonyms: [cellulitis, abscess, cholangitis, cholecystitis, peritonitis, wound infection,
      septic arthritis, line infection, osteomyelitis, diverticulitis, appendicitis, meningitis,
      infection, skin infection, necrotizing fasciitis, endometritis, foot ulcer, malaria,
      leptospirosis, scrub typhus, typhoid, melioidosis, rickettsial infection, brucellosis,
      liver abscess, pelvic infection, perforated appendix, bowel perforation, perforated viscus,
      septic abortion, dental sepsis, prostatitis, epididymitis, erysipelas, mediastinitis,
      discitis, psoas abscess, Q fever]
    diagnostic: true
    prior:
      p: 0.022
      scaled:
        recent_surgery: 3
        injection_drug_use or central_line or skin_puncture: 4
        diabetes: 1.5
        immunosuppression or chemotherapy: 2
        cirrhosis: 2.5
        postpartum: 2
        floodwater_or_rodents or tropical_travel or retained_packing: 8
        raw_food or chronic_suppuration or animal_contact: 3
    tempo: {hours: 0.17, days: 0.66, weeks: 0.15, months: 0.02}
    develops_over: 3 days
  sepsis:
    name: Sepsis
    synonyms: [septicemia, urosepsis, severe sepsis, bacteremia, bloodstream infection,
      toxic shock syndrome]
    diagnostic: true
    note: "Infection with failing organs, not every infection with fever and a fast pulse"
    prior:
      p: 0.006
      scaled:
        immunosuppression or chemotherapy or hiv: 3
        central_line or skin_puncture or injection_drug_use: 4
        recent_surgery: 2
        white_cell_count < 1.5: 4
        asplenia or retained_packing: 10
        marrow_disease or stem_cell_transplant or dialysis or cirrhosis: 3
        dental_procedure or raw_food or corticosteroid: 2
    causes:
      pneumonia:
        p: 0.21
        scaled: {recent_surgery or immunosuppression or chemotherapy or cirrhosis: 1.8}
      urinary_infection: 0.19
      other_infection: 0.28
      endocarditis: 0.24
    corrected_by: {antibiotic: 0.2}
    tempo: {minutes: 0.02, hours: 0.3, days: 0.58, weeks: 0.09, months: 0.01}
    develops_over: 1 day
    danger: {threshold: 0.08, settled_by: [lactate, blood_cultures]}
    past_episodes: [{state: recent_admission}]
  septic_shock:
    name: Septic shock
    synonyms: [distributive shock]
    diagnostic: true
    grade_of: sepsis
    causes: {sepsis: {p: 0.32, scaled: {norepinephrine or phenylephrine or epinephrine: 5}}}
    develops_over: "6 hours"
    danger: {threshold: 0.05, settled_by: [lactate]}
  anaphylaxis:
    name: Anaphylaxis
    synonyms: [anaphylactic shock, anaphylactic reaction]
    diagnostic: true
    prior:
      p: 0.001
      scaled:
        allergen_exposure: 30
        anaphylactic_trigger: 150
        antibiotic or nephrotoxin or recent_surgery or chemotherapy: 4
    tempo: {minutes: 0.65, hours: 0.33, days: 0.02}
    develops_over: 1 hour
    danger: {threshold: 0.05, settled_by: [urticaria]}
  lyme_carditis:
    name: Lyme carditis
    synonyms: [Lyme disease, borreliosis]
    diagnostic: true
    prior: {p: 0.0002, scaled: {tick_exposure: 500}}
    tempo: {minutes: 0.02, hours: 0.1, days: 0.5, weeks: 0.33, months: 0.05}
    develops_over: 1 week
    past_episodes: [{state: tick_exposure, within: 3 months}]
  sarcoidosis:
    name: Sarcoidosis
    synonyms: [sarcoid, cardiac sarcoidosis, pulmonary sarcoidosis]
    diagnostic: true
    prior: {p: 0.002, scaled: {african_ancestry: 3}}
    develops_over: 2 years
    usually_known: 0.55
  connective_tissue_disease:
    name: Connective tissue disease
    synonyms: [systemic sclerosis, scleroderma, CREST syndrome, lupus, SLE,
      systemic lupus erythematosus, mixed connective tissue disease, MCTD, Sjogren syndrome,
      dermatomyositis, polymyositis, autoimmune disease, limited scleroderma,
      antisynthetase syndrome, inflammatory myositis, overlap syndrome, Sjogren, CREST,
      undifferentiated connective tissue disease]
    section: known
    prior: {p: 0.008, scaled: {female: 1.7, male: 0.3}}
    develops_over: 5 years
    usually_known: 0.7
  inflammation:
    name: Systemic inflammation
    syndrome: inflammation
    prior: 0.04
    causes:
      pneumonia: 0.92
      sepsis: 0.96
      endocarditis: 0.96
      urinary_infection: 0.6
      other_infection: 0.85
      pericarditis: 0.75
      myocarditis: 0.65
      pancreatitis: 0.9
      tuberculosis: 0.75
      ards: 0.8
      viral_illness: 0.2
      acute_myocardial_infarction: 0.25
      recent_myocardial_infarction: 0.3
      pulmonary_embolism: 0.22
      aortic_dissection: 0.4
      copd_exacerbation: 0.25
      cancer: 0.15
      connective_tissue_disease: 0.25
      recent_surgery: 0.4
      acute_rheumatic_fever: 0.95
      atrial_myxoma: 0.4
      gastroenteritis: 0.25
      tissue_hypoperfusion: 0.4
      diabetic_ketoacidosis: 0.4
      pulmonary_infarction: 0.7
      interstitial_lung_disease: 0.22
    develops_over: "2 days"
  raised_temperature:
    name: Febrile response
    syndrome: inflammation
    prior: {p: 0.01, scaled: {heat_exposure: 20}}
    causes:
      pneumonia: {p: 0.7, by: age, at: {40: 0.8, 85: 0.55}}
      sepsis: 0.65
      endocarditis: {p: 0.82, by: age, at: {50: 0.86, 85: 0.6}}
      urinary_infection: 0.45
      other_infection: 0.65
      viral_illness: 0.3
      pericarditis: 0.35
      myocarditis: 0.38
      tuberculosis: 0.65
      thyroid_storm: 0.75
      pulmonary_embolism: 0.03
      pancreatitis: 0.3
      ards: 0.25
      acute_rheumatic_fever: 0.85
      gastroenteritis: 0.2
      lyme_carditis: 0.35
      atrial_myxoma: 0.2
      acute_myocardial_infarction: 0.03
      copd_exacerbation: 0.08
      pulmonary_infarction: 0.22
      interstitial_lung_disease: 0.07
    develops_over: "1 day"

  # Benign mimics
  chest_wall_pain:
    name: Chest wall pain
    synonyms: [costochondritis, musculoskeletal chest pain, rib fracture, muscle strain,
      Tietze syndrome]
    diagnostic: true
    prior:
      p: 0.03
      by: age
      at: {25: 0.05, 75: 0.018}
      scaled: {chest_trauma: 10, heavy_exertion: 3}
    tempo: {minutes: 0.04, hours: 0.22, days: 0.42, weeks: 0.2, months: 0.09, years: 0.03}
    develops_over: "1 week"
  reflux:
    name: Gastroesophageal reflux
    synonyms: [GERD, GORD, acid reflux, esophagitis, esophageal spasm, hiatal hernia, gastritis,
      dyspepsia, reflux disease, gastroesophageal reflux disease, Barrett esophagus]
    diagnostic: true
    background: true
    prior: 0.06
    tempo: {minutes: 0.05, hours: 0.15, days: 0.17, weeks: 0.2, months: 0.26, years: 0.17}
    develops_over: 2 years
    usually_known: 0.5
  panic_attack:
    name: Panic or hyperventilation
    synonyms: [panic attack, hyperventilation syndrome, anxiety attack]
    diagnostic: true
    prior:
      p: 0.008
      by: age
      at: {25: 0.02, 70: 0.003}
      scaled: {anxiety_disorder: 5, emotional_stress: 3}
    tempo: {minutes: 0.38, hours: 0.32, days: 0.1, weeks: 0.08, months: 0.08, years: 0.04}
    develops_over: "1 hour"
  venous_insufficiency:
    name: Venous insufficiency
    synonyms: [chronic venous insufficiency, venous stasis, lymphedema, venous disease,
      venous ulcer, vein stripping]
    diagnostic: true
    background: true
    prior:
      p: 0.03
      by: age
      at: {30: 0.008, 80: 0.06}
      scaled: {obesity: 2, past_thromboembolism: 3}
    tempo: {hours: 0.03, days: 0.11, weeks: 0.16, months: 0.34, years: 0.36}
    develops_over: 5 years
  stroke:
    name: Acute stroke
    synonyms: [CVA, cerebrovascular accident, ischemic stroke, TIA, transient ischemic attack,
      cerebral infarction, embolic stroke, cryptogenic stroke]
    diagnostic: true
    prior: {p: 0.004, by: age, at: {30: 0.0006, 80: 0.01}}
    causes:
      systemic_embolism: 0.6
      hypertensive_emergency: 0.08
      branch_malperfusion: 0.28
    tempo: {minutes: 0.2, hours: 0.5, days: 0.26, weeks: 0.04}
    develops_over: "6 hours"
    past_episodes: [{state: stroke, within: "4 weeks"}, {state: old_stroke}]
  renal_fluid_overload:
    name: Fluid overload from kidney failure
    causes:
      acute_kidney_injury: 0.35
      end_stage_renal_disease: {p: 0.42, scaled: {missed_dialysis: 8}}
    diagnostic: true
    develops_over: 3 days
  liver_injury:
    name: Bystander liver injury
    note: "From drugs, toxins or any severe illness, so that abnormal liver tests count once"
    prior: 0.03
    causes:
      tissue_hypoperfusion: 0.2
      sepsis: 0.12
      low_cardiac_output: 0.05
      hyperthyroidism: 0.1
      cancer: 0.06
      heavy_alcohol_use: 0.15
      viral_hepatitis: 0.15
      viral_illness: 0.04
      other_infection: 0.08
      endocarditis: 0.08
      severe_myocarditis: 0.15
      cardiac_tamponade: 0.15
      overdose: 0.15
    develops_over: 1 week
  low_blood_counts:
    name: Bystander fall in blood counts
    note: "From the marrow, drugs or immunity, so that low counts do not point to the liver alone"
    prior: 0.012
    causes:
      marrow_disease: 0.7
      chemotherapy: 0.25
      cancer: 0.05
      myeloma: 0.2
      connective_tissue_disease: 0.15
      hiv: 0.2
      heavy_alcohol_use: 0.06
      immunosuppression: 0.08
      viral_illness: 0.02
      other_infection: 0.03
      b12_deficiency: 0.3
    develops_over: 2 weeks
  digestive_upset:
    name: Upset stomach
    note: "From drugs, the gut or any illness, so that its symptoms count once"
    prior: 0.03
    causes:
      inflammation: 0.04
      low_cardiac_output: 0.04
      bowel_or_biliary_disease: 0.15
      cancer: 0.04
    develops_over: 1 day
  florid_hyperthyroidism:
    name: Hyperthyroidism with adrenergic signs
    causes: {hyperthyroidism: {p: 0.72, by: age, at: {35: 0.82, 80: 0.4}}}
    grade_of: hyperthyroidism
    develops_over: 4 months
  myxedematous_changes:
    name: Myxedema of skin and voice
    causes: {overt_hypothyroidism: 0.7}
    grade_of: overt_hypothyroidism
    develops_over: 6 months

groups:
  renal_failure:
    name: Renal failure
    synonyms: [kidney failure]
    any_of: [acute_kidney_injury, chronic_kidney_disease]
  diuretic_complication:
    name: Diuretic complication
    synonyms: [diuretic side effect]
    any_of: [diuretic_electrolyte_loss, overdiuresis, diuretic_hyperkalemia]
