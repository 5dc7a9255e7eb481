# Diseases of the lungs, the pleura and the pulmonary vessels.
format: 1

states:
  copd:
    name: COPD
    synonyms: [chronic obstructive pulmonary disease, emphysema, chronic bronchitis, COAD,
      chronic obstructive lung disease, chronic obstructive airways disease, chronic lung disease]
    diagnostic: true
    prior:
      p: 0.055
      by: age
      at:
        25: 0.001
        40: 0.012
        55: 0.05
        70: 0.085
      scaled:
        smoker or ex_smoker or pack_years > 9: 5.8
        pack_years > 29: 4.9
        pack_years < 10: 0.43
        not smoker and not ex_smoker: 0.32
        antitrypsin_deficiency: 60
        dust_exposure: 4.3
        cannabis_use or opioid_use or hiv or past_tuberculosis or premature_birth: 3.5
        family copd or family antitrypsin_deficiency: 2
        farm_work: 1.6
    tempo: {hours: 0.026, days: 0.12, weeks: 0.074, months: 0.23, years: 0.55}
    develops_over: 6 years
    usually_known: 0.84
  copd_exacerbation:
    name: Exacerbation of COPD
    synonyms: [COPD exacerbation, AECOPD, COPD flare, acute exacerbation of COPD]
    diagnostic: true
    grade_of: copd
    causes: {copd: 0.46}
    worsened_by: {viral_illness: 0.47, pneumonia: 0.45}
    tempo: {minutes: 0.0091, hours: 0.13, days: 0.702, weeks: 0.14, months: 0.018}
    develops_over: "3 days"
    past_episodes: [{state: copd}]
  asthma:
    name: Asthma
    synonyms: [bronchial asthma, reactive airway disease, asthmatic, childhood asthma,
      exercise-induced asthma]
    diagnostic: true
    prior:
      p: 0.04
      by: age
      at: {20: 0.07, 45: 0.04, 75: 0.022}
      scaled:
        atopy: 15
        family asthma or family atopy: 3.8
        allergen_exposure: 12
        premature_birth or obesity: 1.1
        damp_home: 1.5
        household_pet: 1.3
    tempo: {minutes: 0.046, hours: 0.2, days: 0.17, weeks: 0.069, months: 0.22, years: 0.295}
    develops_over: 8 years
    usually_known: 0.72
  asthma_attack:
    name: Acute asthma
    synonyms: [asthma attack, asthma exacerbation, status asthmaticus, acute severe asthma]
    diagnostic: true
    grade_of: asthma
    causes: {asthma: {p: 0.5, scaled: {allergen_exposure: 2.1}}}
    worsened_by:
      viral_illness: 0.42
      beta_blocker: 0.32
      nsaid: 0.08
    tempo: {minutes: 0.1, hours: 0.36, days: 0.496, weeks: 0.035, months: 0.0088}
    develops_over: "12 hours"
    past_episodes: [{state: asthma}]
  bronchospasm:
    name: Airflow obstruction
    syndrome: airflow obstruction
    prior: 0.0061
    causes:
      asthma_attack: 0.96
      copd_exacerbation: 0.9
      asthma: 0.58
      copd: 0.51
      anaphylaxis: 0.65
      carcinoid_syndrome: 0.2
      viral_illness: 0.029
      bronchiectasis: 0.3
    worsened_by: {beta_blocker: 0.11}
    corrected_by:
      bronchodilator: 0.087
      nebulizer: 0.4
      corticosteroid: 0.094
    develops_over: "1 day"
  bronchiectasis:
    name: Bronchiectasis
    synonyms: [cystic fibrosis]
    diagnostic: true
    prior: {p: 0.004, scaled: {past_tuberculosis: 5}}
    tempo: {hours: 0.03, days: 0.2, weeks: 0.17, months: 0.27, years: 0.33}
    develops_over: "5 years"
    usually_known: 0.6
  pneumonia:
    name: Pneumonia
    synonyms: [community-acquired pneumonia, CAP, hospital-acquired pneumonia, aspiration pneumonia,
      chest infection, lower respiratory tract infection, LRTI, bronchopneumonia, COVID pneumonia,
      lobar pneumonia, pneumocystis pneumonia, pneumocystis, Legionnaires disease,
      lung aspergillosis, lung abscess]
    diagnostic: true
    prior:
      p: 0.05
      by: age
      at: {25: 0.035, 60: 0.045, 85: 0.08}
      scaled:
        immunosuppression or hiv or chemotherapy: 4.3
        aspiration: 8
        heavy_alcohol_use: 1.9
        recent_surgery or recent_admission: 1.1
        dementia or old_stroke: 3.2
        smoker: 1.9
        sick_contact: 3.2
        past_pneumonia: 1.5
        swallowing_disorder or airborne_source or recent_chest_infection: 5.6
        asplenia or marrow_disease or myeloma or stem_cell_transplant: 3.5
        corticosteroid or neurological_disease or opioid_use or homelessness: 2.3
        bird_exposure or floodwater_or_rodents or ventilation: 2
        overdose or alcohol_binge or seizure: 1.6
    causes:
      viral_illness: {p: 0.068, scaled: {viral_test: 5.5}}
      copd: 0.034
      bronchiectasis: 0.12
      lung_cancer: 0.13
    tempo: {hours: 0.095, days: 0.71, weeks: 0.18, months: 0.015}
    develops_over: 3 days
    danger: {threshold: 0.2, settled_by: [cxr_consolidation]}
    together: [{p: 0.15, effects: [bronchial_breathing, egophony, dullness], at_least: 2}]
    past_episodes: [{state: recent_chest_infection, within: 3 months}, {state: past_pneumonia}]
  tuberculosis:
    name: Active tuberculosis
    synonyms: [TB, tuberculosis, pulmonary tuberculosis, tuberculous lymphadenitis,
      tuberculous pericardial effusion]
    diagnostic: true
    prior:
      p: 0.002
      scaled:
        endemic_origin or latin_america: 9.1
        hiv: 12
        past_tuberculosis: 6
        immunosuppression: 2.7
        homelessness: 5
        tropical_travel or dialysis or dust_exposure or corticosteroid: 2.5
    tempo: {hours: 0.028, days: 0.08, weeks: 0.36, months: 0.497, years: 0.035}
    develops_over: 2 months
    past_episodes: [{state: past_tuberculosis}]
  lung_cancer:
    name: Lung cancer
    synonyms: [lung carcinoma, bronchogenic carcinoma, NSCLC, small cell lung cancer,
      lung adenocarcinoma, mesothelioma]
    diagnostic: true
    prior:
      p: 0.008
      by: age
      at: {35: 0.0005, 55: 0.007, 75: 0.014}
      scaled: {smoker or ex_smoker: 3.3, asbestos_exposure: 2.8}
    tempo: {hours: 0.028, days: 0.099, weeks: 0.31, months: 0.521, years: 0.042}
    develops_over: "6 months"
    usually_known: 0.61
  interstitial_lung_disease:
    name: Interstitial lung disease
    synonyms: [ILD, pulmonary fibrosis, idiopathic pulmonary fibrosis, IPF, lung fibrosis,
      asbestosis, silicosis, pneumoconiosis, hypersensitivity pneumonitis, interstitial pneumonia,
      fibrosing alveolitis, pneumonitis, black lung, berylliosis, organizing pneumonia, NSIP,
      farmer lung]
    diagnostic: true
    prior:
      p: 0.009
      by: age
      at: {30: 0.002, 55: 0.007, 75: 0.016}
      scaled:
        asbestos_exposure or dust_exposure: 14
        bird_exposure: 10
        amiodarone or lung_toxic_drug: 10
        inflammatory_arthritis: 2.6
        chest_radiation: 2.9
        checkpoint_inhibitor: 5
        chemotherapy or inhalation_injury: 7.3
        family interstitial_lung_disease: 8
        unnamed_antiarrhythmic: 5
        small_vessel_vasculitis or stem_cell_transplant or cystic_lung_disease: 5
        smoker or ex_smoker: 2.1
        farm_work: 3.7
        damp_home: 13
        mesalazine or igg4_disease or inflammatory_bowel_disease: 3.1
    causes: {connective_tissue_disease: 0.098, sarcoidosis: 0.34}
    tempo: {hours: 0.027, days: 0.072, weeks: 0.18, months: 0.491, years: 0.23}
    develops_over: 2 years
    usually_known: 0.5
  ards:
    name: Acute respiratory distress syndrome
    synonyms: [ARDS, acute lung injury, adult respiratory distress syndrome,
      noncardiogenic pulmonary edema, TRALI]
    diagnostic: true
    prior:
      p: 0.0004
      scaled:
        aspiration: 76
        major_trauma or chest_trauma: 42
        transfusion: 52
        inhalation_injury: 180
        overdose: 17
        recent_surgery or postpartum: 6.1
        ventilation: 9.2
        envenoming: 20
        floodwater_or_rodents or tropical_travel: 15
        lung_resection or recent_chest_infection: 5.1
        opioid_use or stimulant_use or hemolytic_disease: 5
        amiodarone or lung_toxic_drug or chemotherapy or checkpoint_inhibitor: 3.3
        brain_injury or recent_cardiac_procedure or bone_cement: 5.6
        heavy_alcohol_use or preeclampsia: 2
    causes:
      sepsis: 0.02
      septic_shock: 0.048
      pneumonia: 0.037
      pancreatitis: 0.18
      hypovolemic_shock: 0.02
      viral_illness: 0.0021
      diabetic_ketoacidosis: 0.014
      tuberculosis: 0.015
      other_infection: 0.0072
    tempo: {minutes: 0.026, hours: 0.846, days: 0.11, weeks: 0.018}
    develops_over: 1 day
    danger: {threshold: 0.1, settled_by: [cxr_bilateral_opacities]}
  pneumothorax:
    name: Pneumothorax
    synonyms: [collapsed lung, spontaneous pneumothorax, PTX]
    diagnostic: true
    prior:
      p: 0.005
      by: age
      at: {20: 0.014, 40: 0.005, 70: 0.002}
      scaled:
        male: 1.5
        female: 0.5
        smoker: 1.2
        tall_thin_build: 6.7
        chest_trauma: 22
        central_line or chest_procedure: 34
        ventilation: 4.3
        past_pneumothorax: 14
        skin_puncture or hiv or past_tuberculosis or cannabis_use or inhalation_injury: 3.5
        major_trauma: 10
        chest_drain: 100
        marfan_syndrome: 5.7
        endometriosis: 9.7
        diving: 10
        recent_cardiac_procedure: 5.3
        cystic_lung_disease: 35
        family pneumothorax: 8
        vegf_inhibitor or metastatic_cancer or stimulant_use: 3.3
        recent_fall or recent_surgery or malnutrition or antitrypsin_deficiency: 1.6
    causes:
      copd: 0.042
      asthma_attack: 0.0097
      interstitial_lung_disease: 0.0085
      ards: 0.041
      bronchiectasis: 0.028
      lung_cancer: 0.006
      tuberculosis: 0.015
      pneumonia: 0.0023
    corrected_by: {chest_drain: 0.91}
    tempo: {minutes: 0.25, hours: 0.506, days: 0.2, weeks: 0.044}
    develops_over: 3 hours
    danger: {threshold: 0.03, settled_by: [cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  tension_pneumothorax:
    name: Tension pneumothorax
    diagnostic: true
    grade_of: pneumothorax
    causes: {pneumothorax: {p: 0.19, scaled: {ventilation or chest_trauma: 4.6}}}
    develops_over: 1 hour
    danger: {threshold: 0.02, settled_by: [tracheal_deviation, cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  pleural_effusion:
    name: Pleural effusion
    synonyms: [hydrothorax, empyema, hemothorax]
    section: known
    prior: {p: 0.0051, scaled: {chest_trauma: 16, recent_cardiac_procedure: 10}}
    causes:
      pulmonary_congestion: {p: 0.24, onset: "2 days"}
      right_heart_failure: 0.14
      pneumonia: 0.092
      pulmonary_embolism: 0.056
      cancer: 0.086
      lung_cancer: 0.32
      tuberculosis: 0.3
      constrictive_pericarditis: 0.26
      pericardial_effusion: 0.25
      pericarditis: 0.1
      nephrotic_syndrome: 0.25
      cirrhosis: 0.19
      aortic_dissection: 0.12
      overt_hypothyroidism: 0.091
      pancreatitis: 0.23
      connective_tissue_disease: 0.08
      right_sided_endocarditis: 0.24
      pulmonary_infarction: 0.61
    develops_over: "2 weeks"
  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: [DVT, deep venous thrombosis, venous thrombosis, leg thrombosis]
    diagnostic: true
    prior:
      p: 0.018
      scaled:
        recent_surgery or major_trauma: 7.1
        immobility or recent_admission: 5.5
        long_travel: 2.9
        cancer: 1.4
        past_thromboembolism: 5.1
        estrogen: 4.4
        pregnancy or postpartum: 4.1
        thrombophilia: 5.3
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 2.9
        obesity: 1.3
        viral_illness: 1.2
        stopped_anticoagulant: 2
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 4.2
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2.4
        central_line or femoral_catheter or recent_chest_infection: 2
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 2.1
        hemolytic_disease or marrow_disease or asplenia: 1.8
        pregnancy_loss or metastatic_cancer: 2
    causes: {nephrotic_syndrome: 0.09, cancer: 0.04}
    corrected_by: {anticoagulant: 0.73}
    tempo: {hours: 0.13, days: 0.673, weeks: 0.17, months: 0.027}
    develops_over: 1 week
    past_episodes: [{state: past_thromboembolism}]
  pulmonary_embolism:
    name: Pulmonary embolism
    synonyms: [PE, pulmonary embolus, pulmonary emboli, pulmonary thromboembolism, lung clot,
      venous thromboembolism, VTE]
    diagnostic: true
    prior:
      p: 0.012
      scaled:
        recent_surgery or major_trauma: 7.2
        immobility or recent_admission: 6.9
        long_travel: 1.3
        cancer: 1.1
        past_thromboembolism: 5.7
        estrogen: 4.7
        pregnancy or postpartum: 1.9
        thrombophilia: 5
        obesity: 1.4
        viral_illness: 1.1
        anticoagulant: 0.27
        chemotherapy: 2
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 6.2
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2.4
        central_line or femoral_catheter or recent_chest_infection: 2.1
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 3
        hemolytic_disease or marrow_disease or asplenia: 1.8
        pregnancy_loss or metastatic_cancer: 1.8
        bone_cement: 10
        stopped_anticoagulant: 2.8
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 3
    causes:
      deep_vein_thrombosis: 0.37
      cancer: 0.016
      nephrotic_syndrome: 0.05
      lung_cancer: 0.027
      pneumonia: {p: 0.022, when: [viral_illness]}
      right_sided_endocarditis: 0.06
    corrected_by: {heparin: 0.22, thrombolysis: 0.6}
    tempo: {minutes: 0.068, hours: 0.29, days: 0.537, weeks: 0.09, months: 0.015}
    develops_over: 3 days
    danger: {threshold: 0.03, settled_by: [d_dimer, ct_pulmonary_embolus]}
    past_episodes: [{state: past_thromboembolism}]
  massive_pulmonary_embolism:
    name: Pulmonary embolism with right heart strain
    synonyms: [massive pulmonary embolism, massive PE, submassive PE, saddle embolus,
      acute cor pulmonale]
    grade_of: pulmonary_embolism
    causes: {pulmonary_embolism: 0.36}
    develops_over: 1 day
    past_episodes: [{state: past_thromboembolism}]
  pulmonary_infarction:
    name: Pulmonary infarction
    syndrome: pleurisy
    causes: {pulmonary_embolism: 0.51}
    corrected_by: {massive_pulmonary_embolism: 0.49}
    develops_over: "2 days"
  pulmonary_arterial_hypertension:
    name: Pulmonary arterial hypertension
    synonyms: [PAH, idiopathic pulmonary arterial hypertension, primary pulmonary hypertension,
      IPAH, portopulmonary hypertension]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {25: 0.006, 50: 0.004, 80: 0.0015}
      scaled:
        female: 1.5
        male: 0.5
        family pulmonary_arterial_hypertension or family pulmonary_hypertension: 20
        hiv: 6
        appetite_suppressant: 16
        stimulant_use: 6
        hemolytic_disease or arteriovenous_fistula or arteriovenous_malformation: 8.2
        chemotherapy or thrombophilia: 2.9
        schistosomiasis: 20
        serosal_kinase_inhibitor: 15
        congenital_repair: 7.3
        asplenia or marrow_disease or adrenal_tumor_syndrome: 5.4
        injection_drug_use or stem_cell_transplant or premature_birth: 2.7
        high_altitude: 3.7
        portosystemic_shunt: 13
    causes: {connective_tissue_disease: 0.11, cirrhosis: 0.028}
    develops_over: 2 years
  chronic_thromboembolic_disease:
    name: Chronic thromboembolic pulmonary hypertension
    synonyms: [CTEPH, chronic thromboembolic disease]
    diagnostic: true
    tempo: {days: 0.04, weeks: 0.14, months: 0.52, years: 0.3}
    prior:
      p: 0.0007
      scaled:
        asplenia or thrombophilia: 9.5
        central_line or pacemaker or inflammatory_bowel_disease or marrow_disease: 3.3
    causes: {past_thromboembolism: 0.03}
    develops_over: 1 year
  pulmonary_hypertension:
    name: Pulmonary hypertension
    synonyms: [PH, PHT, pulmonary HTN, pulmonary vascular disease]
    diagnostic: true
    note: "Disease of the lung's own vessels; a pressure raised passively or acutely is a mechanism"
    causes:
      pulmonary_arterial_hypertension: 0.99
      chronic_thromboembolic_disease: 0.99
      eisenmenger_syndrome: 0.98
      cor_pulmonale: 0.83
      mitral_stenosis: 0.22
      atrial_septal_defect: 0.18
      interstitial_lung_disease: 0.029
      copd: 0.0062
      chronic_heart_failure: 0.013
      sarcoidosis: 0.023
      large_ventricular_septal_defect: 0.26
      hyperthyroidism: 0.022
      high_output_failure: 0.08
      cancer: 0.0017
    tempo: {minutes: 0.0091, hours: 0.026, days: 0.071, weeks: 0.15, months: 0.37, years: 0.373}
    develops_over: "2 years"
    usually_known: 0.29
  cor_pulmonale:
    name: Cor pulmonale
    synonyms: [pulmonary heart disease, chronic cor pulmonale]
    diagnostic: true
    note: "Right heart failure from chronic disease of the lungs, their vessels or breathing"
    prior:
      p: 0.0004
      scaled:
        chest_wall_deformity: 170
        high_altitude or past_tuberculosis or hemolytic_disease or schistosomiasis: 22
        lung_resection or cystic_lung_disease or muscular_dystrophy: 33
        dust_exposure or injection_drug_use or premature_birth: 16
    causes:
      copd: 0.054
      obesity_hypoventilation: 0.44
      sleep_apnea: 0.013
      bronchiectasis: 0.096
      chronic_thromboembolic_disease: 0.47
      pulmonary_arterial_hypertension: 0.52
      cancer: 0.0022
      sarcoidosis: 0.022
      lung_scarring: 0.15
    tempo: {hours: 0.023, days: 0.082, weeks: 0.35, months: 0.425, years: 0.12}
    develops_over: 1 year
  sleep_apnea:
    name: Sleep apnea
    synonyms: [OSA, obstructive sleep apnea, OSAS, sleep-disordered breathing]
    diagnostic: true
    background: true
    prior: {p: 0.03, scaled: {male: 1.4}}
    causes: {obesity: 0.17}
    develops_over: "5 years"
    usually_known: 0.59
  obesity_hypoventilation:
    name: Obesity hypoventilation
    synonyms: [OHS, obesity hypoventilation syndrome, Pickwickian syndrome]
    diagnostic: true
    causes: {obesity: {p: 0.0062, scaled: {body_mass_index > 40 or severe_obesity: 4.9}}}
    tempo: {hours: 0.028, days: 0.12, weeks: 0.23, months: 0.422, years: 0.2}
    develops_over: "2 years"
  hypoxemia:
    name: Hypoxemia
    syndrome: respiratory distress
    prior: 0.0039
    causes:
      pulmonary_congestion: 0.2
      pulmonary_edema: 0.81
      pneumonia: 0.57
      pulmonary_embolism: 0.56
      massive_pulmonary_embolism: 0.71
      ards: 0.99
      copd_exacerbation: 0.62
      copd: 0.14
      asthma_attack: 0.5
      interstitial_lung_disease: 0.49
      pneumothorax: 0.42
      tension_pneumothorax: 0.85
      pulmonary_hypertension: 0.19
      cor_pulmonale: 0.66
      eisenmenger_syndrome: 0.95
      obesity_hypoventilation: 0.78
      pleural_effusion: 0.046
      sepsis: 0.074
      tissue_hypoperfusion: 0.1
      myxedema_coma: 0.5
      right_sided_endocarditis: 0.28
      bronchiectasis: 0.21
      atrial_septal_defect: 0.045
      cirrhosis: 0.077
      severe_tricuspid_regurgitation: 0.061
      right_to_left_atrial_shunt: 0.97
      acute_pneumonitis: 0.45
      opportunistic_pneumonia: 0.76
    corrected_by: {oxygen: 0.17, ventilation: 0.12}
    develops_over: "6 hours"
  hypercapnia:
    name: Carbon dioxide retention
    syndrome: respiratory distress
    prior: {p: 0.0057, scaled: {overdose: 20}}
    causes:
      copd_exacerbation: 0.51
      copd: 0.094
      cor_pulmonale: 0.31
      obesity_hypoventilation: 0.95
      asthma_attack: 0.16
      pulmonary_edema: 0.12
      myxedema_coma: 0.6
      ards: 0.099
      tension_pneumothorax: 0.18
    corrected_by: {ventilation: 0.38}
    develops_over: "1 day"
  respiratory_drive:
    name: Labored breathing
    syndrome: respiratory distress
    prior: 0.015
    causes:
      hypoxemia: 0.35
      pulmonary_congestion: 0.35
      high_left_atrial_pressure: 0.11
      pulmonary_edema: 0.86
      pulmonary_embolism: 0.48
      pneumonia: 0.48
      ards: 0.92
      asthma_attack: 0.8
      copd_exacerbation: 0.63
      pneumothorax: 0.58
      sepsis: 0.67
      tissue_hypoperfusion: 0.64
      metabolic_acidosis_state: 0.62
      cardiac_tamponade: 0.66
      panic_attack: 0.64
      thyroid_storm: 0.6
      severe_anemia: 0.23
      right_sided_endocarditis: 0.43
    corrected_by: {myxedema_coma: 0.7}
    develops_over: "3 hours"
  pleurisy:
    name: Pleural inflammation
    synonyms: [pleurisy, pleuritis]
    prior: 0.0021
    causes:
      pneumonia: 0.34
      pulmonary_embolism: 0.36
      right_sided_endocarditis: 0.55
      connective_tissue_disease: 0.044
      tuberculosis: 0.16
      viral_illness: 0.017
      pulmonary_infarction: 0.94
    develops_over: "2 days"
  coughing_pneumonia:
    name: Pneumonia with cough and chest signs
    causes: {pneumonia: {p: 0.87, by: age, at: {50: 0.91, 85: 0.77}}}
    corrected_by: {opportunistic_pneumonia: 0.86}
    grade_of: pneumonia
    develops_over: 3 days
  acute_pneumonitis:
    name: Acute pneumonitis
    note: "Hypersensitivity, eosinophilic, organizing or drug-induced: it resembles pneumonia"
    causes:
      interstitial_lung_disease:
        p: 0.22
        by: age
        at: {30: 0.45, 70: 0.17}
        scaled:
          bird_exposure or damp_home or farm_work or inhalation_injury: 4.5
          lung_toxic_drug or amiodarone or checkpoint_inhibitor or chemotherapy: 5.5
    grade_of: interstitial_lung_disease
    tempo: {hours: 0.06, days: 0.39, weeks: 0.4, months: 0.13, years: 0.02}
    develops_over: 2 weeks
  lung_scarring:
    name: Established lung fibrosis
    causes: {interstitial_lung_disease: 0.9}
    corrected_by: {acute_pneumonitis: 0.82}
    grade_of: interstitial_lung_disease
    develops_over: 2 years
  opportunistic_pneumonia:
    name: Opportunistic pneumonia
    note: "Pneumocystis, fungal or viral: weeks of dry cough and hypoxemia, with few signs"
    causes:
      pneumonia:
        p: 0.02
        scaled:
          hiv: 45
          immunosuppression or stem_cell_transplant or chemotherapy: 9
          corticosteroid: 3.7
          sexual_exposure: 4
    grade_of: pneumonia
    tempo: {hours: 0.02, days: 0.3, weeks: 0.54, months: 0.14}
    develops_over: 2 weeks
