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
        transfusion: 11
        malnutrition: 4.8
        pregnancy or postpartum: 1.9
        marrow_or_red_cell_toxin: 21
        inflammatory_bowel_disease or organ_autoimmunity or hemophilia: 3.3
        connective_tissue_disease or hiv or lung_toxic_drug or herbal_remedy: 2
    causes:
      iron_deficiency: 0.64
      b12_deficiency: 0.74
      hemorrhage: 0.55
      hemolytic_disease: 0.64
      end_stage_renal_disease: 0.25
      chronic_kidney_disease: 0.043
      cancer: 0.033
      chemotherapy: 0.055
      myeloma: 0.24
      cirrhosis: 0.059
      endocarditis: 0.16
      prosthetic_valve_failure: 0.08
      marrow_disease: 0.56
      low_blood_counts: 0.18
    corrected_by: {transfusion: 0.27}
    tempo: {hours: 0.034, days: 0.14, weeks: 0.563, months: 0.23, years: 0.033}
    develops_over: 2 months
    usually_known: 0.2
  severe_anemia:
    name: Profound anemia
    grade_of: anemia
    causes: {anemia: 0.22}
    develops_over: "1 month"
  low_hemoglobin:
    name: Slightly low hemoglobin
    synonyms: [mild anemia, anemia of chronic disease, chronic anemia]
    section: known
    prior: {p: 0.047, by: age, at: {30: 0.028, 80: 0.078}, scaled: {female: 1.3}}
    causes:
      chronic_kidney_disease: 0.18
      end_stage_renal_disease: 0.65
      cancer: 0.23
      endocarditis: 0.63
      chronic_heart_failure: 0.085
      cirrhosis: 0.44
      overt_hypothyroidism: 0.48
      pregnancy: 0.39
      postpartum: 0.38
      sepsis: 0.14
      connective_tissue_disease: 0.24
      tuberculosis: 0.52
      iron_deficiency: 0.64
      hemorrhage: 0.67
      nephrotic_syndrome: 0.18
      recent_surgery: 0.31
      myeloma: 0.57
      hyperthyroidism: 0.094
      low_blood_counts: 0.32
      severe_kidney_injury: 0.24
    develops_over: "3 months"
  iron_deficiency:
    name: Iron deficiency
    synonyms: [low iron]
    section: known
    prior:
      p: 0.01
      scaled:
        female and age < 52: 2.3
        blood_loss: 38
        pregnancy or postpartum: 2
        malnutrition: 7.1
        anticoagulant or nsaid or antiplatelet: 2.3
        inflammatory_bowel_disease or organ_autoimmunity or arteriovenous_malformation: 4.3
        colon_tumor or peptic_ulcer or athlete: 1.9
        lifelong_nosebleeds: 8
    causes: {severe_aortic_stenosis: 0.044}
    develops_over: 6 months
  b12_deficiency:
    name: Vitamin B12 or folate deficiency
    synonyms: [B12 deficiency, vitamin B12 deficiency, folate deficiency]
    section: known
    prior:
      p: 0.0023
      scaled:
        malnutrition: 8.9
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
        major_trauma or chest_trauma: 22
        recent_surgery: 2.2
        nsaid: 2.5
        pregnancy or postpartum: 5.5
        heavy_alcohol_use: 1.6
        peptic_ulcer: 6.8
        femoral_catheter or hemophilia: 8
        transfusion: 6
        abdominal_procedure: 15
        complicated_delivery: 10
    causes:
      anticoagulant: 0.015
      antiplatelet: 0.011
      heparin: 0.03
      thrombolysis: 0.07
      cirrhosis: 0.056
      aortic_dissection: 0.021
      severe_aortic_stenosis: 0.018
    tempo: {minutes: 0.089, hours: 0.479, days: 0.35, weeks: 0.072, months: 0.0094}
    develops_over: 12 hours
    danger: {threshold: 0.1, settled_by: [hemoglobin]}
    past_episodes: [{state: blood_loss}]
  hypereosinophilia:
    name: Hypereosinophilic syndrome
    synonyms: [HES, eosinophilic granulomatosis with polyangiitis, EGPA, Churg-Strauss syndrome]
    diagnostic: true
    prior: {p: 0.0004, scaled: {asthma: 4.2}}
    develops_over: "3 months"
  systemic_amyloidosis:
    name: Systemic amyloidosis
    synonyms: [amyloidosis, AL amyloidosis, AA amyloidosis, light-chain amyloidosis, amyloid]
    section: known
    prior:
      p: 0.0013
      by: age
      at: {35: 0.00016, 60: 0.0016}
      scaled:
        inflammatory_arthritis: 6
        chronic_suppuration or autoinflammatory_disease: 25
        inflammatory_bowel_disease or bronchiectasis or past_tuberculosis: 4.3
    causes: {myeloma: 0.16}
    develops_over: 1 year

  # Volume
  gastroenteritis:
    name: Vomiting or diarrheal illness
    synonyms: [gastroenteritis, food poisoning, cholera, norovirus,
      rotavirus, dysentery, traveler diarrhea, Clostridium difficile colitis]
    diagnostic: true
    prior: {p: 0.02, scaled: {raw_food or tropical_travel or inflammatory_bowel_disease: 5}}
    tempo: {hours: 0.2, days: 0.668, weeks: 0.11, months: 0.022}
    develops_over: 2 days
  hypovolemia:
    name: Hypovolemia
    synonyms: [volume depletion, severe dehydration, dehydration, hypovolemic]
    diagnostic: true
    note: Loss of blood or fluid enough to disturb the circulation
    prior:
      p: 0.005
      scaled:
        heat_exposure: 28
        poor_intake: 2.6
        major_trauma: 8
        fluid_deprivation or ovarian_stimulation: 16
        laxative or dementia or dialysis or erythroderma: 2.5
        recent_surgery: 1.9
        drain_losses: 25
        long_lie: 3
    causes:
      hemorrhage: 0.78
      gastroenteritis: 0.34
      overdiuresis: 0.68
      diabetic_ketoacidosis: 0.43
      pancreatitis: 0.27
      adrenal_crisis: 0.68
    corrected_by: {iv_fluid: 0.13, transfusion: 0.094}
    tempo: {minutes: 0.075, hours: 0.485, days: 0.3, weeks: 0.13, months: 0.01}
    develops_over: 1 day
  hypovolemic_shock:
    name: Hypovolemic shock
    synonyms: [hemorrhagic shock]
    diagnostic: true
    grade_of: hypovolemia
    causes: {hypovolemia: 0.21}
    worsened_by: {hemorrhage: 0.22}
    develops_over: "3 hours"
    danger: {threshold: 0.08, settled_by: [lactate]}
  diuretic_electrolyte_loss:
    name: Salt or potassium loss from a diuretic
    synonyms: [thiazide-induced hyponatremia, diuretic-induced hypokalemia,
      diuretic-induced hyponatremia]
    diagnostic: true
    causes:
      thiazide:
        p: 0.047
        scaled:
          diuretic_increase or licorice or fluid_deprivation: 3.6
          antidepressant or laxative or acid_suppressant: 1.8
      loop_diuretic:
        p: 0.021
        scaled:
          diuretic_increase or licorice or fluid_deprivation: 4.7
          antidepressant or laxative or acid_suppressant: 1.7
      acetazolamide: 0.21
    tempo: {hours: 0.057, days: 0.557, weeks: 0.31, months: 0.066, years: 0.0091}
    develops_over: 1 week
  overdiuresis:
    name: Overdiuresis
    synonyms: [excessive diuresis, over-diuresis]
    diagnostic: true
    causes:
      loop_diuretic: {p: 0.014, scaled: {diuretic_increase: 15}}
      thiazide: {p: 0.0064, scaled: {diuretic_increase: 8.8}}
      iv_diuretic: 0.084
      sglt2_inhibitor: 0.0065
    worsened_by: {gastroenteritis: 0.14}
    tempo: {hours: 0.06, days: 0.55, weeks: 0.34, months: 0.05}
    develops_over: "1 week"
  diuretic_hyperkalemia:
    name: Hyperkalemia from a potassium-sparing diuretic
    diagnostic: true
    causes:
      aldosterone_antagonist:
        p: 0.021
        scaled:
          chronic_kidney_disease: 1.8
          ace_inhibitor or arni: 2.3
          potassium_supplement: 5.2
          trimethoprim or nsaid or diuretic_increase: 4.5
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
        hypertension: 1.1
        past_kidney_injury: 4.7
        lithium or renal_artery_stenosis or family chronic_kidney_disease: 3
        diabetic_organ_damage: 5
    causes:
      diabetes: 0.048
      myeloma: 0.2
      systemic_amyloidosis: 0.11
      chronic_heart_failure: 0.087
    tempo: {hours: 0.03, days: 0.21, weeks: 0.32, months: 0.29, years: 0.15}
    develops_over: 3 years
    usually_known: 0.86
  end_stage_renal_disease:
    name: End-stage renal disease
    synonyms: [ESRD, ESKD, end-stage kidney disease, CKD stage 5, CKD 5, end-stage renal failure]
    section: known
    grade_of: chronic_kidney_disease
    causes: {chronic_kidney_disease: 0.27}
    develops_over: "1 year"
    usually_known: 0.74
  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: [AKI, acute renal failure, ARF, acute tubular necrosis, ATN,
      acute on chronic kidney disease, acute kidney failure]
    diagnostic: true
    note: "Creatinine at least doubled; the modest rise of poor perfusion is a mechanism"
    prior:
      p: 0.005
      scaled:
        nephrotoxin: 22
        nsaid: 3.9
        urinary_obstruction: 20
        recent_surgery: 2.1
        major_trauma: 3.3
        herbal_remedy: 3.6
        envenoming: 10
        trimethoprim or floodwater_or_rodents or femoral_catheter: 4
        chemotherapy or checkpoint_inhibitor or overdose or renal_artery_stenosis: 2.2
    causes:
      chronic_kidney_disease: 0.26
      tissue_hypoperfusion: 0.14
      sepsis: 0.15
      hypovolemia: 0.13
      glomerulonephritis: 0.7
      rhabdomyolysis: 0.46
      pancreatitis: 0.071
      hypertensive_emergency: 0.15
      cirrhosis: 0.027
      endocarditis: 0.035
      myeloma: 0.13
      nephrotic_syndrome: 0.043
      branch_malperfusion: 0.056
      low_cardiac_output: 0.015
    corrected_by: {end_stage_renal_disease: 0.57}
    tempo: {hours: 0.059, days: 0.764, weeks: 0.15, months: 0.027}
    develops_over: 3 days
    past_episodes: [{state: past_kidney_injury}]
  prerenal_azotemia:
    name: Prerenal insufficiency
    synonyms: [prerenal azotemia, cardiorenal syndrome, prerenal failure, prerenal AKI]
    diagnostic: true
    background: true
    prior: {p: 0.03, by: age, at: {40: 0.012, 85: 0.09}}
    causes:
      low_cardiac_output: 0.17
      low_blood_volume: 0.33
      tissue_hypoperfusion: 0.32
      sepsis: 0.29
      right_heart_failure: 0.077
      pulmonary_congestion: 0.066
      overdiuresis: 0.68
      hypertensive_emergency: 0.29
      nephrotic_syndrome: 0.16
      cirrhosis: 0.11
      endocarditis: 0.11
      overt_hypothyroidism: 0.2
      aortic_dissection: 0.26
      hypertensive_heart_disease: 0.1
      digoxin_toxicity: 0.36
      ace_inhibitor: 0.021
      nsaid: 0.041
      loop_diuretic: 0.038
      cardiac_tamponade: 0.16
    corrected_by: {end_stage_renal_disease: 0.97}
    develops_over: "3 days"
  uremia:
    name: Uremia
    synonyms: [uremic syndrome]
    causes:
      end_stage_renal_disease: {p: 0.62, scaled: {missed_dialysis: 5}}
      severe_kidney_injury: 0.55
    corrected_by: {dialysis: 0.38}
    tempo: {hours: 0.04, days: 0.46, weeks: 0.33, months: 0.15, years: 0.02}
    develops_over: "1 week"
  glomerulonephritis:
    name: Acute glomerulonephritis
    synonyms: [glomerulonephritis, nephritic syndrome, lupus nephritis, IgA nephropathy,
      renal vasculitis]
    diagnostic: true
    prior:
      p: 0.0015
      scaled: {sore_throat: 4.7, small_vessel_vasculitis: 60, viral_hepatitis or hydralazine: 4}
    causes: {connective_tissue_disease: 0.062, endocarditis: 0.032}
    tempo: {hours: 0.04, days: 0.528, weeks: 0.34, months: 0.082, years: 0.01}
    develops_over: 2 weeks
  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: [membranous nephropathy, minimal change disease, FSGS,
      focal segmental glomerulosclerosis]
    diagnostic: true
    prior:
      p: 0.004
      scaled:
        diabetes: 1.2
        hiv or viral_hepatitis: 3
        cancer: 1.4
        nsaid: 1.8
        inflammatory_arthritis: 2
        glomerular_toxin: 29
        vegf_inhibitor or stem_cell_transplant: 8
        syphilis or lithium or preeclampsia or myeloma or hemolytic_disease: 2.6
        diabetic_organ_damage: 6
    causes:
      systemic_amyloidosis: 0.18
      connective_tissue_disease: 0.026
      glomerulonephritis: 0.088
    tempo: {hours: 0.0093, days: 0.19, weeks: 0.571, months: 0.2, years: 0.029}
    develops_over: 2 months
  rhabdomyolysis:
    name: Rhabdomyolysis
    diagnostic: true
    prior:
      p: 0.0012
      scaled:
        major_trauma or heavy_exertion or heat_exposure or seizure: 14
        stimulant_use: 6
        statin: 1.5
        heavy_alcohol_use: 2
        long_lie: 30
    causes: {overt_hypothyroidism: 0.032, diuretic_electrolyte_loss: 0.015}
    tempo: {minutes: 0.01, hours: 0.3, days: 0.62, weeks: 0.07}
    develops_over: "1 day"

  # Liver and pancreas
  cirrhosis:
    name: Cirrhosis
    synonyms: [liver cirrhosis, chronic liver disease, hepatic cirrhosis, alcoholic liver disease,
      end-stage liver disease, portal hypertension, liver failure,
      alcoholic cirrhosis]
    diagnostic: true
    prior:
      p: 0.005
      by: age
      at: {25: 0.001, 50: 0.006}
      scaled:
        obesity or diabetes: 3.1
        injection_drug_use: 3.5
        congenital_repair or inflammatory_bowel_disease or lung_toxic_drug: 3.9
        former_heavy_drinker: 5
    causes:
      heavy_alcohol_use: 0.06
      viral_hepatitis: 0.15
      hemochromatosis: 0.24
      antitrypsin_deficiency: 0.15
      schistosomiasis: 0.25
    tempo: {hours: 0.029, days: 0.16, weeks: 0.351, months: 0.34, years: 0.12}
    develops_over: 3 years
    usually_known: 0.58
    together: [{p: 0.25, effects: [spider_nevi, palmar_erythema, gynecomastia], at_least: 2}]
  pancreatitis:
    name: Acute pancreatitis
    synonyms: [pancreatitis, gallstone pancreatitis, necrotizing pancreatitis]
    diagnostic: true
    prior: {p: 0.003, scaled: {triglycerides > 1000: 25}}
    causes: {heavy_alcohol_use: 0.018}
    tempo: {minutes: 0.01, hours: 0.3, days: 0.616, weeks: 0.074}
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
        amiodarone: 7.2
        postpartum: 2.1
        levothyroxine: 1.8
        family hyperthyroidism or family hypothyroidism: 2.5
        stopped_antithyroid: 72
        thyroid_load: 37
        organ_autoimmunity or checkpoint_inhibitor or appetite_suppressant: 4
        unnamed_antiarrhythmic: 4
        pregnancy or lithium: 2.2
    tempo: {hours: 0.039, days: 0.22, weeks: 0.26, months: 0.407, years: 0.074}
    develops_over: 4 months
    usually_known: 0.2
  thyroid_storm:
    name: Thyroid storm
    synonyms: [thyrotoxic crisis, thyrotoxic storm]
    diagnostic: true
    grade_of: hyperthyroidism
    causes: {hyperthyroidism: {p: 0.14, scaled: {recent_surgery or stopped_antithyroid: 3}}}
    corrected_by: {antithyroid_drug: 0.43}
    tempo: {minutes: 0.02, hours: 0.23, days: 0.6, weeks: 0.13, months: 0.02}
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
        amiodarone or lithium: 4.4
        thyroid_ablation: 13
        chest_radiation: 1.6
        pituitary_disease: 12
        checkpoint_inhibitor or vegf_inhibitor: 3.8
        organ_autoimmunity or down_syndrome or turner_syndrome or unnamed_antiarrhythmic: 2.6
        postpartum or family hypothyroidism: 1.1
    develops_over: 3 years
    usually_known: 0.89
  overt_hypothyroidism:
    name: Untreated hypothyroidism
    synonyms: [severe hypothyroidism, overt hypothyroidism]
    grade_of: hypothyroidism
    causes: {hypothyroidism: 0.86}
    corrected_by: {levothyroxine: 0.83}
    tempo: {hours: 0.03, days: 0.15, weeks: 0.25, months: 0.4, years: 0.17}
    develops_over: "6 months"
  myxedema_coma:
    name: Myxedema coma
    synonyms: [myxedema crisis]
    diagnostic: true
    grade_of: overt_hypothyroidism
    causes: {overt_hypothyroidism: {p: 0.089, by: age, at: {40: 0.035, 75: 0.13}}}
    tempo: {minutes: 0.02, hours: 0.25, days: 0.48, weeks: 0.18, months: 0.06, years: 0.01}
    develops_over: "3 days"
    danger: {threshold: 0.05, settled_by: [tsh]}
  pheochromocytoma:
    name: Pheochromocytoma
    synonyms: [paraganglioma]
    diagnostic: true
    prior: {p: 0.0005, scaled: {adrenal_tumor_syndrome or family pheochromocytoma: 100}}
    tempo: {minutes: 0.05, hours: 0.14, days: 0.16, weeks: 0.17, months: 0.381, years: 0.099}
    develops_over: 1 year
  diabetic_ketoacidosis:
    name: Hyperglycemic crisis
    synonyms: [DKA, diabetic ketoacidosis, HHS, hyperosmolar state]
    diagnostic: true
    prior: 0.001
    causes: {diabetes: 0.012}
    corrected_by: {glucose_lowering_drug: 0.2}
    tempo: {hours: 0.2, days: 0.61, weeks: 0.14, months: 0.05}
    develops_over: "1 day"
  adrenal_crisis:
    name: Adrenal crisis
    synonyms: [Addisonian crisis]
    diagnostic: true
    prior:
      p: 0.0006
      scaled:
        corticosteroid: 3.7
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
      scaled: {sick_contact: 4.6}
    tempo: {hours: 0.029, days: 0.822, weeks: 0.14, months: 0.009}
    develops_over: 1 week
    usually_known: 0.65
  urinary_infection:
    name: Urinary tract infection
    synonyms: [UTI, pyelonephritis, cystitis, urinary infection]
    diagnostic: true
    prior: {p: 0.025, scaled: {female: 1.5, urinary_obstruction: 7, abdominal_procedure: 3}}
    tempo: {hours: 0.21, days: 0.66, weeks: 0.12, months: 0.01}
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
        recent_surgery: 2.2
        injection_drug_use or central_line or skin_puncture: 3.6
        diabetes: 1.1
        immunosuppression or chemotherapy: 1.7
        cirrhosis: 2.5
        postpartum: 2.1
        floodwater_or_rodents or tropical_travel or retained_packing: 6.5
        raw_food or chronic_suppuration or animal_contact: 3
    tempo: {hours: 0.17, days: 0.751, weeks: 0.065, months: 0.014}
    develops_over: 3 days
  sepsis:
    name: Sepsis
    synonyms: [septicemia, urosepsis, severe sepsis, bloodstream infection,
      toxic shock syndrome]
    diagnostic: true
    note: "Infection with failing organs, not every infection with fever and a fast pulse"
    prior:
      p: 0.006
      scaled:
        immunosuppression or chemotherapy or hiv: 3
        central_line or skin_puncture or injection_drug_use: 4.8
        recent_surgery: 1.5
        white_cell_count < 1.5: 5.2
        asplenia or retained_packing: 11
        marrow_disease or stem_cell_transplant or dialysis or cirrhosis: 2.7
        dental_procedure or raw_food or corticosteroid: 5.8
        device_infection: 5.3
    causes:
      pneumonia:
        p: 0.11
        scaled: {recent_surgery or immunosuppression or chemotherapy or cirrhosis: 1.8}
      urinary_infection: 0.22
      other_infection: 0.15
      endocarditis: 0.34
    corrected_by: {antibiotic: 0.18}
    tempo: {minutes: 0.022, hours: 0.589, days: 0.32, weeks: 0.06, months: 0.009}
    develops_over: 1 day
    danger: {threshold: 0.08, settled_by: [lactate, blood_cultures]}
    past_episodes: [{state: recent_admission}]
  septic_shock:
    name: Septic shock
    synonyms: [distributive shock]
    diagnostic: true
    grade_of: sepsis
    causes: {sepsis: {p: 0.36, scaled: {norepinephrine or phenylephrine or epinephrine: 5}}}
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
        antibiotic or nephrotoxin or recent_surgery or chemotherapy: 3.4
    tempo: {minutes: 0.65, hours: 0.33, days: 0.02}
    develops_over: 1 hour
    danger: {threshold: 0.05, settled_by: [urticaria]}
  lyme_carditis:
    name: Lyme carditis
    synonyms: [Lyme disease, borreliosis]
    diagnostic: true
    prior: {p: 0.0002, scaled: {tick_exposure: 570}}
    tempo: {minutes: 0.02, hours: 0.1, days: 0.5, weeks: 0.33, months: 0.05}
    develops_over: 1 week
    past_episodes: [{state: tick_exposure, within: 3 months}]
  sarcoidosis:
    name: Sarcoidosis
    synonyms: [sarcoid, cardiac sarcoidosis, pulmonary sarcoidosis]
    diagnostic: true
    prior: {p: 0.002, scaled: {african_ancestry: 3}}
    develops_over: 2 years
    usually_known: 0.6
  connective_tissue_disease:
    name: Connective tissue disease
    synonyms: [systemic sclerosis, scleroderma, CREST syndrome, lupus, SLE,
      systemic lupus erythematosus, mixed connective tissue disease, MCTD, Sjogren syndrome,
      dermatomyositis, polymyositis, autoimmune disease, limited scleroderma,
      antisynthetase syndrome, inflammatory myositis, overlap syndrome, Sjogren, CREST,
      undifferentiated connective tissue disease]
    section: known
    prior: {p: 0.0042, scaled: {female: 1.5, male: 0.26}}
    develops_over: 5 years
    usually_known: 0.74
  inflammation:
    name: Systemic inflammation
    syndrome: inflammation
    prior: 0.017
    causes:
      pneumonia: 0.93
      sepsis: 0.96
      endocarditis: 0.96
      urinary_infection: 0.38
      other_infection: 0.8
      pericarditis: 0.87
      myocarditis: 0.65
      pancreatitis: 0.9
      tuberculosis: 0.7
      ards: 0.79
      viral_illness: 0.13
      recent_myocardial_infarction: 0.32
      pulmonary_embolism: 0.23
      aortic_dissection: 0.38
      copd_exacerbation: 0.22
      cancer: 0.072
      connective_tissue_disease: 0.2
      recent_surgery: 0.27
      acute_rheumatic_fever: 0.95
      atrial_myxoma: 0.47
      gastroenteritis: 0.15
      tissue_hypoperfusion: 0.34
      diabetic_ketoacidosis: 0.4
      pulmonary_infarction: 0.72
      interstitial_lung_disease: 0.072
      large_infarction: 0.18
      acute_pneumonitis: 0.8
    develops_over: "2 days"
  raised_temperature:
    name: Febrile response
    syndrome: inflammation
    prior: {p: 0.016, scaled: {heat_exposure: 20}}
    causes:
      pneumonia: {p: 0.74, by: age, at: {40: 0.83, 85: 0.59}}
      sepsis: 0.77
      endocarditis: {p: 0.6, by: age, at: {50: 0.66, 85: 0.32}}
      urinary_infection: 0.26
      other_infection: 0.35
      viral_illness: 0.17
      pericarditis: 0.42
      myocarditis: 0.41
      tuberculosis: 0.6
      thyroid_storm: 0.73
      pulmonary_embolism: 0.026
      pancreatitis: 0.25
      ards: 0.46
      acute_rheumatic_fever: 0.85
      gastroenteritis: 0.16
      lyme_carditis: 0.33
      atrial_myxoma: 0.21
      copd_exacerbation: 0.068
      pulmonary_infarction: 0.19
      large_infarction: 0.038
      acute_pneumonitis: 0.56
    develops_over: "1 day"

  # Benign mimics
  chest_wall_pain:
    name: Chest wall pain
    synonyms: [costochondritis, musculoskeletal chest pain, muscle strain,
      Tietze syndrome]
    diagnostic: true
    prior:
      p: 0.03
      by: age
      at: {25: 0.05, 75: 0.018}
      scaled: {chest_trauma: 10, heavy_exertion: 2.2}
    tempo: {minutes: 0.044, hours: 0.29, days: 0.308, weeks: 0.23, months: 0.098, years: 0.03}
    develops_over: "1 week"
  reflux:
    name: Gastroesophageal reflux
    synonyms: [GERD, GORD, acid reflux, esophagitis, esophageal spasm, hiatal hernia, gastritis,
      dyspepsia, reflux disease, gastroesophageal reflux disease, Barrett esophagus]
    diagnostic: true
    background: true
    prior: 0.06
    tempo: {minutes: 0.044, hours: 0.22, days: 0.18, weeks: 0.226, months: 0.13, years: 0.2}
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
      scaled: {anxiety_disorder: 3.5, emotional_stress: 3}
    tempo: {minutes: 0.435, hours: 0.32, days: 0.063, weeks: 0.074, months: 0.072, years: 0.036}
    develops_over: "1 hour"
  venous_insufficiency:
    name: Venous insufficiency
    synonyms: [chronic venous insufficiency, venous stasis, venous disease,
      venous ulcer, vein stripping]
    diagnostic: true
    background: true
    prior:
      p: 0.03
      by: age
      at: {30: 0.008, 80: 0.06}
      scaled: {obesity: 2.2, past_thromboembolism: 3}
    tempo: {hours: 0.03, days: 0.11, weeks: 0.14, months: 0.34, years: 0.38}
    develops_over: 5 years
  stroke:
    name: Acute stroke
    synonyms: [CVA, cerebrovascular accident, ischemic stroke, TIA, transient ischemic attack,
      cerebral infarction, embolic stroke, cryptogenic stroke]
    diagnostic: true
    prior: {p: 0.004, by: age, at: {30: 0.0006, 80: 0.01}}
    causes:
      systemic_embolism: 0.67
      hypertensive_emergency: 0.065
      branch_malperfusion: 0.25
    tempo: {minutes: 0.2, hours: 0.466, days: 0.29, weeks: 0.044}
    develops_over: "6 hours"
    past_episodes: [{state: stroke, within: "4 weeks"}, {state: old_stroke}]
  renal_fluid_overload:
    name: Fluid overload from kidney failure
    causes:
      end_stage_renal_disease: {p: 0.47, scaled: {missed_dialysis: 8}}
      severe_kidney_injury: 0.74
    diagnostic: true
    develops_over: 3 days
  liver_injury:
    name: Bystander liver injury
    note: "From drugs, toxins or any severe illness, so that abnormal liver tests count once"
    prior: 0.033
    causes:
      tissue_hypoperfusion: 0.22
      sepsis: 0.11
      low_cardiac_output: 0.046
      hyperthyroidism: 0.11
      cancer: 0.065
      heavy_alcohol_use: 0.16
      viral_hepatitis: 0.14
      viral_illness: 0.043
      other_infection: 0.085
      endocarditis: 0.061
      severe_myocarditis: 0.14
      cardiac_tamponade: 0.13
      overdose: 0.15
    develops_over: 1 week
  low_blood_counts:
    name: Bystander fall in blood counts
    note: "From the marrow, drugs or immunity, so that low counts do not point to the liver alone"
    prior: 0.0063
    causes:
      marrow_disease: 0.7
      chemotherapy: 0.19
      cancer: 0.036
      myeloma: 0.18
      connective_tissue_disease: 0.16
      hiv: 0.2
      heavy_alcohol_use: 0.038
      immunosuppression: 0.063
      viral_illness: 0.017
      other_infection: 0.028
      b12_deficiency: 0.28
    develops_over: 2 weeks
  digestive_upset:
    name: Upset stomach
    note: "From drugs, the gut or any illness, so that its symptoms count once"
    prior: 0.019
    causes:
      inflammation: 0.078
      low_cardiac_output: 0.045
      bowel_or_biliary_disease: 0.15
      cancer: 0.043
    develops_over: 1 day
  florid_hyperthyroidism:
    name: Hyperthyroidism with adrenergic signs
    causes: {hyperthyroidism: {p: 0.72, by: age, at: {35: 0.82, 80: 0.4}}}
    grade_of: hyperthyroidism
    develops_over: 4 months
  myxedematous_changes:
    name: Myxedema of skin and voice
    causes: {overt_hypothyroidism: 0.61}
    grade_of: overt_hypothyroidism
    develops_over: 6 months
  overactive_gland:
    name: Hyperthyroidism from Graves' disease or a goiter
    causes: {hyperthyroidism: 0.68}
    grade_of: hyperthyroidism
    develops_over: 4 months
  dehydration_state:
    name: Loss of body water
    note: Bleeding empties the vessels without drying the tissues
    causes: {hypovolemia: 0.87, low_blood_volume: 0.46}
    corrected_by: {hemorrhage: 0.85}
    develops_over: 1 day
  severe_kidney_injury:
    name: Severe acute kidney injury
    note: "Stage 3: the creatinine has trebled, or the urine has nearly stopped"
    causes: {acute_kidney_injury: 0.5}
    grade_of: acute_kidney_injury
    develops_over: 3 days

groups:
  renal_failure:
    name: Renal failure
    synonyms: [kidney failure]
    any_of: [acute_kidney_injury, chronic_kidney_disease]
  diuretic_complication:
    name: Diuretic complication
    synonyms: [diuretic side effect]
    any_of: [diuretic_electrolyte_loss, overdiuresis, diuretic_hyperkalemia]
