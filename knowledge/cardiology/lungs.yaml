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
        smoker or ex_smoker or pack_years > 9: 3.9
        pack_years > 29: 3.5
        pack_years < 10: 0.43
        not smoker and not ex_smoker: 0.41
        antitrypsin_deficiency: 60
        dust_exposure: 3.9
        cannabis_use or opioid_use or hiv or past_tuberculosis or premature_birth: 3.3
        family copd or family antitrypsin_deficiency: 2
        farm_work: 1.5
    tempo: {hours: 0.026, days: 0.12, weeks: 0.074, months: 0.22, years: 0.56}
    develops_over: 6 years
    usually_known: 0.74
  copd_exacerbation:
    name: Exacerbation of COPD
    synonyms: [COPD exacerbation, AECOPD, COPD flare, acute exacerbation of COPD]
    diagnostic: true
    grade_of: copd
    causes: {copd: 0.46}
    worsened_by: {viral_illness: 0.47, pneumonia: 0.41}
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
        atopy: 7.7
        family asthma or family atopy: 3.1
        allergen_exposure: 8.6
        premature_birth or obesity: 1.4
        damp_home: 1.5
        household_pet: 1.5
    tempo: {minutes: 0.037, hours: 0.17, days: 0.18, weeks: 0.085, months: 0.378, years: 0.15}
    develops_over: 8 years
    usually_known: 0.75
  asthma_attack:
    name: Acute asthma
    synonyms: [asthma attack, asthma exacerbation, status asthmaticus, acute severe asthma]
    diagnostic: true
    grade_of: asthma
    causes: {asthma: {p: 0.5, scaled: {allergen_exposure: 2.7}}}
    worsened_by:
      viral_illness: 0.42
      beta_blocker: 0.32
      nsaid: 0.08
    tempo: {minutes: 0.1, hours: 0.36, days: 0.492, weeks: 0.039, months: 0.0088}
    develops_over: "12 hours"
    past_episodes: [{state: asthma}]
  bronchospasm:
    name: Airflow obstruction
    syndrome: airflow obstruction
    prior: 0.0061
    causes:
      asthma_attack: 0.96
      copd_exacerbation: 0.9
      asthma: 0.56
      copd: 0.42
      anaphylaxis: 0.6
      carcinoid_syndrome: 0.2
      viral_illness: 0.031
      bronchiectasis: 0.3
    worsened_by: {beta_blocker: 0.1}
    corrected_by:
      bronchodilator: 0.087
      nebulizer: 0.4
      corticosteroid: 0.1
    develops_over: "1 day"
  bronchiectasis:
    name: Bronchiectasis
    synonyms: [cystic fibrosis]
    diagnostic: true
    prior: {p: 0.004, scaled: {past_tuberculosis: 5}}
    tempo: {hours: 0.03, days: 0.19, weeks: 0.17, months: 0.27, years: 0.34}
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
        immunosuppression or hiv or chemotherapy: 3.3
        aspiration: 8
        heavy_alcohol_use: 1.6
        recent_surgery or recent_admission: 1.1
        dementia or old_stroke: 1.9
        smoker: 1.1
        sick_contact: 3.2
        past_pneumonia: 1.5
        swallowing_disorder or airborne_source or recent_chest_infection: 6.6
        asplenia or marrow_disease or myeloma or stem_cell_transplant: 1.9
        corticosteroid or neurological_disease or opioid_use or homelessness: 2.1
        bird_exposure or floodwater_or_rodents or ventilation: 1.4
        overdose or alcohol_binge or seizure: 1.8
    causes:
      viral_illness: {p: 0.068, scaled: {viral_test: 4}}
      copd: 0.038
      bronchiectasis: 0.13
      lung_cancer: 0.1
    tempo: {hours: 0.16, days: 0.672, weeks: 0.15, months: 0.018}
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
        endemic_origin or latin_america: 10
        hiv: 12
        past_tuberculosis: 6
        immunosuppression: 3
        homelessness: 5
        tropical_travel or dialysis or dust_exposure or corticosteroid: 2.5
    tempo: {hours: 0.03, days: 0.092, weeks: 0.4, months: 0.44, years: 0.038}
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
      scaled: {smoker or ex_smoker: 3.7, asbestos_exposure: 2.8}
    tempo: {hours: 0.028, days: 0.11, weeks: 0.33, months: 0.49, years: 0.042}
    develops_over: "6 months"
    usually_known: 0.57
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
        asbestos_exposure or dust_exposure: 13
        bird_exposure: 14
        amiodarone or lung_toxic_drug: 11
        inflammatory_arthritis: 3.3
        chest_radiation: 3.5
        checkpoint_inhibitor: 5
        chemotherapy or inhalation_injury: 5
        family interstitial_lung_disease: 8
        unnamed_antiarrhythmic: 5
        small_vessel_vasculitis or stem_cell_transplant or cystic_lung_disease: 5
        smoker or ex_smoker: 1.3
        farm_work: 4
        damp_home: 8
        mesalazine or igg4_disease or inflammatory_bowel_disease: 2.5
    causes: {connective_tissue_disease: 0.11, sarcoidosis: 0.32}
    tempo: {hours: 0.027, days: 0.1, weeks: 0.18, months: 0.503, years: 0.19}
    develops_over: 2 years
    usually_known: 0.42
  ards:
    name: Acute respiratory distress syndrome
    synonyms: [ARDS, acute lung injury, adult respiratory distress syndrome,
      noncardiogenic pulmonary edema, TRALI]
    diagnostic: true
    prior:
      p: 0.0004
      scaled:
        aspiration: 69
        major_trauma or chest_trauma: 48
        transfusion: 46
        inhalation_injury: 150
        overdose: 15
        recent_surgery or postpartum: 4.8
        ventilation: 6
        envenoming: 20
        floodwater_or_rodents or tropical_travel: 15
        lung_resection or recent_chest_infection: 6
        opioid_use or stimulant_use or hemolytic_disease: 5
        amiodarone or lung_toxic_drug or chemotherapy or checkpoint_inhibitor: 4
        brain_injury or recent_cardiac_procedure or bone_cement: 5.6
        heavy_alcohol_use or preeclampsia: 2
    causes:
      sepsis: 0.032
      septic_shock: 0.083
      pneumonia: 0.03
      pancreatitis: 0.21
      hypovolemic_shock: 0.023
      viral_illness: 0.0021
      diabetic_ketoacidosis: 0.016
      tuberculosis: 0.015
      other_infection: 0.0072
    tempo: {minutes: 0.036, hours: 0.686, days: 0.25, weeks: 0.028}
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
        smoker: 1.5
        tall_thin_build: 6.7
        chest_trauma: 25
        central_line or chest_procedure: 25
        ventilation: 7.3
        past_pneumothorax: 15
        skin_puncture or hiv or past_tuberculosis or cannabis_use or inhalation_injury: 3.5
        major_trauma: 11
        chest_drain: 100
        marfan_syndrome: 5.7
        endometriosis: 8
        diving: 10
        recent_cardiac_procedure: 6
        cystic_lung_disease: 35
        family pneumothorax: 8
        vegf_inhibitor or metastatic_cancer or stimulant_use: 3.3
        recent_fall or recent_surgery or malnutrition or antitrypsin_deficiency: 1.6
    causes:
      copd: 0.037
      asthma_attack: 0.0091
      interstitial_lung_disease: 0.014
      ards: 0.033
      bronchiectasis: 0.022
      lung_cancer: 0.006
      tuberculosis: 0.015
      pneumonia: 0.0023
    corrected_by: {chest_drain: 0.9}
    tempo: {minutes: 0.25, hours: 0.51, days: 0.2, weeks: 0.04}
    develops_over: 3 hours
    danger: {threshold: 0.03, settled_by: [cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  tension_pneumothorax:
    name: Tension pneumothorax
    diagnostic: true
    grade_of: pneumothorax
    causes: {pneumothorax: {p: 0.19, scaled: {ventilation or chest_trauma: 4}}}
    develops_over: 1 hour
    danger: {threshold: 0.02, settled_by: [tracheal_deviation, cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  pleural_effusion:
    name: Pleural effusion
    synonyms: [hydrothorax, empyema, hemothorax]
    section: known
    prior: {p: 0.0043, scaled: {chest_trauma: 16, recent_cardiac_procedure: 10}}
    causes:
      pulmonary_congestion: {p: 0.24, onset: "2 days"}
      right_heart_failure: 0.17
      pneumonia: 0.13
      pulmonary_embolism: 0.056
      cancer: 0.086
      lung_cancer: 0.32
      tuberculosis: 0.27
      constrictive_pericarditis: 0.37
      pericardial_effusion: 0.3
      pericarditis: 0.12
      nephrotic_syndrome: 0.34
      cirrhosis: 0.16
      aortic_dissection: 0.15
      overt_hypothyroidism: 0.1
      pancreatitis: 0.25
      connective_tissue_disease: 0.08
      right_sided_endocarditis: 0.23
      pulmonary_infarction: 0.45
    develops_over: "2 weeks"
  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: [DVT, deep venous thrombosis, venous thrombosis, leg thrombosis]
    diagnostic: true
    prior:
      p: 0.018
      scaled:
        recent_surgery or major_trauma: 6.4
        immobility or recent_admission: 4.8
        long_travel: 2.7
        cancer: 1.5
        past_thromboembolism: 5.1
        estrogen: 4.4
        pregnancy or postpartum: 3.4
        thrombophilia: 5
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 2.9
        obesity: 1.6
        viral_illness: 1.4
        stopped_anticoagulant: 2
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 3.8
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2.4
        central_line or femoral_catheter or recent_chest_infection: 2.2
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 2.1
        hemolytic_disease or marrow_disease or asplenia: 2
        pregnancy_loss or metastatic_cancer: 2
    causes: {nephrotic_syndrome: 0.098, cancer: 0.04}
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
        recent_surgery or major_trauma: 5.3
        immobility or recent_admission: 4.3
        long_travel: 1.6
        cancer: 1.1
        past_thromboembolism: 4.3
        estrogen: 5.2
        pregnancy or postpartum: 1.7
        thrombophilia: 4.5
        obesity: 2.6
        viral_illness: 1.4
        anticoagulant: 0.3
        chemotherapy: 1.8
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 4.9
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2.7
        central_line or femoral_catheter or recent_chest_infection: 2.6
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 2.6
        hemolytic_disease or marrow_disease or asplenia: 2
        pregnancy_loss or metastatic_cancer: 2
        bone_cement: 9.3
        stopped_anticoagulant: 3.3
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 3
    causes:
      deep_vein_thrombosis: 0.41
      cancer: 0.016
      nephrotic_syndrome: 0.053
      lung_cancer: 0.03
      pneumonia: {p: 0.026, when: [viral_illness]}
      right_sided_endocarditis: 0.05
    corrected_by: {heparin: 0.2, thrombolysis: 0.6}
    tempo: {minutes: 0.08, hours: 0.22, days: 0.583, weeks: 0.1, months: 0.017}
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
    causes: {pulmonary_embolism: 0.39}
    corrected_by: {massive_pulmonary_embolism: 0.51}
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
        appetite_suppressant: 20
        stimulant_use: 6
        hemolytic_disease or arteriovenous_fistula or arteriovenous_malformation: 8.8
        chemotherapy or thrombophilia: 2
        schistosomiasis: 20
        serosal_kinase_inhibitor: 15
        congenital_repair: 8
        asplenia or marrow_disease or adrenal_tumor_syndrome: 5
        injection_drug_use or stem_cell_transplant or premature_birth: 3
        high_altitude: 3.7
        portosystemic_shunt: 10
    causes: {connective_tissue_disease: 0.11, cirrhosis: 0.037}
    develops_over: 2 years
  chronic_thromboembolic_disease:
    name: Chronic thromboembolic pulmonary hypertension
    synonyms: [CTEPH, chronic thromboembolic disease]
    diagnostic: true
    prior:
      p: 0.0007
      scaled:
        asplenia or thrombophilia: 9.5
        central_line or pacemaker or inflammatory_bowel_disease or marrow_disease: 3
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
      cor_pulmonale: 0.71
      mitral_stenosis: 0.19
      atrial_septal_defect: 0.16
      interstitial_lung_disease: 0.027
      copd: 0.0073
      chronic_heart_failure: 0.013
      sarcoidosis: 0.028
      large_ventricular_septal_defect: 0.18
      hyperthyroidism: 0.02
      high_output_failure: 0.08
      cancer: 0.0017
    tempo: {minutes: 0.01, hours: 0.03, days: 0.1, weeks: 0.18, months: 0.37, years: 0.31}
    develops_over: "2 years"
    usually_known: 0.35
  cor_pulmonale:
    name: Cor pulmonale
    synonyms: [pulmonary heart disease, chronic cor pulmonale]
    diagnostic: true
    note: "Right heart failure from chronic disease of the lungs, their vessels or breathing"
    prior:
      p: 0.0004
      scaled:
        chest_wall_deformity: 180
        high_altitude or past_tuberculosis or hemolytic_disease or schistosomiasis: 20
        lung_resection or cystic_lung_disease or muscular_dystrophy: 30
        dust_exposure or injection_drug_use or premature_birth: 16
    causes:
      copd: 0.074
      obesity_hypoventilation: 0.47
      sleep_apnea: 0.013
      bronchiectasis: 0.11
      chronic_thromboembolic_disease: 0.47
      pulmonary_arterial_hypertension: 0.36
      cancer: 0.0022
      sarcoidosis: 0.02
      lung_scarring: 0.14
    tempo: {hours: 0.025, days: 0.11, weeks: 0.405, months: 0.33, years: 0.13}
    develops_over: 1 year
  sleep_apnea:
    name: Sleep apnea
    synonyms: [OSA, obstructive sleep apnea, OSAS, sleep-disordered breathing]
    diagnostic: true
    background: true
    prior: {p: 0.03, scaled: {male: 1.4}}
    causes: {obesity: 0.17}
    develops_over: "5 years"
    usually_known: 0.53
  obesity_hypoventilation:
    name: Obesity hypoventilation
    synonyms: [OHS, obesity hypoventilation syndrome, Pickwickian syndrome]
    diagnostic: true
    causes: {obesity: {p: 0.0062, scaled: {body_mass_index > 40 or severe_obesity: 6.6}}}
    tempo: {hours: 0.028, days: 0.12, weeks: 0.21, months: 0.412, years: 0.23}
    develops_over: "2 years"
  hypoxemia:
    name: Hypoxemia
    syndrome: respiratory distress
    prior: 0.0039
    causes:
      pulmonary_congestion: 0.22
      pulmonary_edema: 0.83
      pneumonia: 0.48
      pulmonary_embolism: 0.4
      massive_pulmonary_embolism: 0.66
      ards: 0.99
      copd_exacerbation: 0.6
      copd: 0.17
      asthma_attack: 0.47
      interstitial_lung_disease: 0.58
      pneumothorax: 0.45
      tension_pneumothorax: 0.85
      pulmonary_hypertension: 0.24
      cor_pulmonale: 0.72
      eisenmenger_syndrome: 0.95
      obesity_hypoventilation: 0.78
      pleural_effusion: 0.076
      sepsis: 0.091
      tissue_hypoperfusion: 0.1
      myxedema_coma: 0.5
      right_sided_endocarditis: 0.25
      bronchiectasis: 0.21
      atrial_septal_defect: 0.04
      cirrhosis: 0.066
      severe_tricuspid_regurgitation: 0.07
      right_to_left_atrial_shunt: 0.97
      acute_pneumonitis: 0.5
      opportunistic_pneumonia: 0.75
    corrected_by: {oxygen: 0.17, ventilation: 0.1}
    develops_over: "6 hours"
  hypercapnia:
    name: Carbon dioxide retention
    syndrome: respiratory distress
    prior: {p: 0.005, scaled: {overdose: 20}}
    causes:
      copd_exacerbation: 0.47
      copd: 0.11
      cor_pulmonale: 0.31
      obesity_hypoventilation: 0.95
      asthma_attack: 0.18
      pulmonary_edema: 0.12
      myxedema_coma: 0.6
      ards: 0.11
      tension_pneumothorax: 0.16
    corrected_by: {ventilation: 0.38}
    develops_over: "1 day"
  respiratory_drive:
    name: Labored breathing
    syndrome: respiratory distress
    prior: 0.015
    causes:
      hypoxemia: 0.5
      pulmonary_congestion: 0.4
      high_left_atrial_pressure: 0.12
      pulmonary_edema: 0.86
      pulmonary_embolism: 0.48
      pneumonia: 0.55
      ards: 0.92
      asthma_attack: 0.8
      copd_exacerbation: 0.65
      pneumothorax: 0.6
      sepsis: 0.66
      tissue_hypoperfusion: 0.57
      metabolic_acidosis_state: 0.58
      cardiac_tamponade: 0.66
      panic_attack: 0.67
      thyroid_storm: 0.6
      severe_anemia: 0.25
      right_sided_endocarditis: 0.38
    corrected_by: {myxedema_coma: 0.7}
    develops_over: "3 hours"
  pleurisy:
    name: Pleural inflammation
    synonyms: [pleurisy, pleuritis]
    prior: 0.0021
    causes:
      pneumonia: 0.32
      pulmonary_embolism: 0.3
      right_sided_endocarditis: 0.47
      connective_tissue_disease: 0.044
      tuberculosis: 0.18
      viral_illness: 0.023
      pulmonary_infarction: 0.93
    develops_over: "2 days"
  coughing_pneumonia:
    name: Pneumonia with cough and chest signs
    causes: {pneumonia: {p: 0.87, by: age, at: {50: 0.91, 85: 0.77}}}
    corrected_by: {opportunistic_pneumonia: 0.85}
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
          bird_exposure or damp_home or farm_work or inhalation_injury: 4
          lung_toxic_drug or amiodarone or checkpoint_inhibitor or chemotherapy: 4
    grade_of: interstitial_lung_disease
    tempo: {hours: 0.06, days: 0.36, weeks: 0.42, months: 0.14, years: 0.02}
    develops_over: 2 weeks
  lung_scarring:
    name: Established lung fibrosis
    causes: {interstitial_lung_disease: 0.9}
    corrected_by: {acute_pneumonitis: 0.75}
    grade_of: interstitial_lung_disease
    develops_over: 2 years
  opportunistic_pneumonia:
    name: Opportunistic pneumonia
    note: "Pneumocystis, fungal or viral: weeks of dry cough and hypoxemia, with few signs"
    causes:
      pneumonia:
        p: 0.02
        scaled:
          hiv: 40
          immunosuppression or stem_cell_transplant or chemotherapy: 9
          corticosteroid: 4
          sexual_exposure: 4
    grade_of: pneumonia
    tempo: {hours: 0.02, days: 0.3, weeks: 0.53, months: 0.15}
    develops_over: 2 weeks
