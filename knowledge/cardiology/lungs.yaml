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
        smoker or ex_smoker or pack_years > 9: 2.5
        pack_years > 29: 2
        pack_years < 10: 0.3
        not smoker and not ex_smoker: 0.25
        antitrypsin_deficiency: 60
        dust_exposure: 3
        cannabis_use or opioid_use or hiv or past_tuberculosis or premature_birth: 2.5
        family copd or family antitrypsin_deficiency: 2
    tempo: {hours: 0.03, days: 0.15, weeks: 0.13, months: 0.34, years: 0.35}
    develops_over: 6 years
    usually_known: 0.6
  copd_exacerbation:
    name: Exacerbation of COPD
    synonyms: [COPD exacerbation, AECOPD, COPD flare, acute exacerbation of COPD]
    diagnostic: true
    grade_of: copd
    causes: {copd: 0.33}
    worsened_by: {viral_illness: 0.45, pneumonia: 0.35}
    tempo: {minutes: 0.01, hours: 0.14, days: 0.65, weeks: 0.18, months: 0.02}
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
        atopy: 4
        family asthma or family atopy: 2.5
        allergen_exposure: 5
        premature_birth or obesity: 1.4
    tempo: {minutes: 0.04, hours: 0.17, days: 0.22, weeks: 0.14, months: 0.25, years: 0.18}
    develops_over: 8 years
    usually_known: 0.65
  asthma_attack:
    name: Acute asthma
    synonyms: [asthma attack, asthma exacerbation, status asthmaticus, acute severe asthma]
    diagnostic: true
    grade_of: asthma
    causes: {asthma: {p: 0.35, scaled: {allergen_exposure: 3}}}
    worsened_by:
      viral_illness: 0.4
      beta_blocker: 0.3
      nsaid: 0.08
    tempo: {minutes: 0.1, hours: 0.42, days: 0.41, weeks: 0.06, months: 0.01}
    develops_over: "12 hours"
    past_episodes: [{state: asthma}]
  bronchospasm:
    name: Airflow obstruction
    syndrome: airflow obstruction
    prior: 0.008
    causes:
      asthma_attack: 0.96
      copd_exacerbation: 0.9
      asthma: 0.4
      copd: 0.35
      anaphylaxis: 0.6
      carcinoid_syndrome: 0.2
      viral_illness: 0.04
      bronchiectasis: 0.3
    worsened_by: {beta_blocker: 0.1}
    corrected_by:
      bronchodilator: 0.12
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
        immunosuppression or hiv or chemotherapy: 2.5
        aspiration: 8
        heavy_alcohol_use: 1.6
        recent_surgery or recent_admission: 1.6
        dementia or old_stroke: 1.8
        smoker: 1.3
        sick_contact: 2
        past_pneumonia: 1.5
        swallowing_disorder or airborne_source or recent_chest_infection: 4
        asplenia or marrow_disease or myeloma or stem_cell_transplant: 2.5
        corticosteroid or neurological_disease or opioid_use or homelessness: 1.6
        bird_exposure or floodwater_or_rodents or ventilation: 2
        overdose or alcohol_binge or seizure: 2
    causes:
      viral_illness: 0.08
      copd: 0.05
      bronchiectasis: 0.15
      lung_cancer: 0.1
    tempo: {hours: 0.13, days: 0.66, weeks: 0.19, months: 0.02}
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
        hiv: 10
        past_tuberculosis: 6
        immunosuppression: 3
        homelessness: 5
        tropical_travel or dialysis or dust_exposure or corticosteroid: 2.5
    tempo: {hours: 0.03, days: 0.12, weeks: 0.35, months: 0.46, years: 0.04}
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
      scaled: {smoker or ex_smoker: 3, asbestos_exposure: 3}
    tempo: {hours: 0.03, days: 0.13, weeks: 0.33, months: 0.46, years: 0.05}
    develops_over: "6 months"
    usually_known: 0.6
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
        asbestos_exposure or dust_exposure: 12
        bird_exposure: 14
        amiodarone or lung_toxic_drug: 9
        inflammatory_arthritis: 5
        chest_radiation: 3
        checkpoint_inhibitor: 5
        chemotherapy or inhalation_injury: 3
        family interstitial_lung_disease: 8
        unnamed_antiarrhythmic: 5
        small_vessel_vasculitis or stem_cell_transplant or cystic_lung_disease: 5
        mesalazine or igg4_disease: 2.5
        smoker or ex_smoker: 1.3
    causes: {connective_tissue_disease: 0.16, sarcoidosis: 0.45}
    tempo: {hours: 0.03, days: 0.14, weeks: 0.2, months: 0.41, years: 0.22}
    develops_over: 2 years
    usually_known: 0.45
  ards:
    name: Acute respiratory distress syndrome
    synonyms: [ARDS, acute lung injury, adult respiratory distress syndrome,
      noncardiogenic pulmonary edema, TRALI]
    diagnostic: true
    prior:
      p: 0.0004
      scaled:
        aspiration: 60
        major_trauma or chest_trauma: 60
        transfusion: 50
        inhalation_injury: 150
        overdose: 15
        recent_surgery or postpartum: 4
        ventilation: 6
        envenoming: 20
        floodwater_or_rodents or tropical_travel: 15
        lung_resection or recent_chest_infection: 6
        opioid_use or stimulant_use or hemolytic_disease: 5
        amiodarone or lung_toxic_drug or chemotherapy or checkpoint_inhibitor: 4
        brain_injury or recent_cardiac_procedure or bone_cement: 6
        heavy_alcohol_use or preeclampsia: 2
    causes:
      sepsis: 0.06
      septic_shock: 0.15
      pneumonia: 0.025
      pancreatitis: 0.15
      hypovolemic_shock: 0.03
      viral_illness: 0.004
      diabetic_ketoacidosis: 0.015
      tuberculosis: 0.015
      other_infection: 0.006
    tempo: {minutes: 0.04, hours: 0.42, days: 0.5, weeks: 0.04}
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
        smoker: 1.8
        tall_thin_build: 8
        chest_trauma: 30
        central_line or chest_procedure: 14
        ventilation: 8
        past_pneumothorax: 15
        skin_puncture or hiv or past_tuberculosis or cannabis_use or inhalation_injury: 4
        major_trauma: 15
        chest_drain: 100
        marfan_syndrome: 5
        endometriosis: 8
        diving: 10
        recent_cardiac_procedure: 6
        cystic_lung_disease: 30
        family pneumothorax: 8
        vegf_inhibitor or metastatic_cancer or stimulant_use: 3
        recent_fall or recent_surgery or malnutrition or antitrypsin_deficiency: 2
    causes:
      copd: 0.024
      asthma_attack: 0.01
      interstitial_lung_disease: 0.012
      ards: 0.04
      bronchiectasis: 0.02
      lung_cancer: 0.006
      tuberculosis: 0.015
      pneumonia: 0.002
    corrected_by: {chest_drain: 0.9}
    tempo: {minutes: 0.28, hours: 0.48, days: 0.2, weeks: 0.04}
    develops_over: 3 hours
    danger: {threshold: 0.03, settled_by: [cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  tension_pneumothorax:
    name: Tension pneumothorax
    diagnostic: true
    grade_of: pneumothorax
    causes: {pneumothorax: {p: 0.22, scaled: {ventilation or chest_trauma: 4}}}
    develops_over: 1 hour
    danger: {threshold: 0.02, settled_by: [tracheal_deviation, cxr_pneumothorax]}
    past_episodes: [{state: past_pneumothorax}]
  pleural_effusion:
    name: Pleural effusion
    synonyms: [hydrothorax, empyema, hemothorax]
    section: known
    prior: {p: 0.008, scaled: {chest_trauma: 15, recent_cardiac_procedure: 12}}
    causes:
      pulmonary_congestion: {p: 0.3, onset: "2 days"}
      right_heart_failure: 0.28
      pneumonia: 0.2
      pulmonary_embolism: 0.07
      cancer: 0.12
      lung_cancer: 0.3
      tuberculosis: 0.3
      constrictive_pericarditis: 0.45
      pericardial_effusion: 0.35
      pericarditis: 0.15
      nephrotic_syndrome: 0.3
      cirrhosis: 0.1
      aortic_dissection: 0.12
      overt_hypothyroidism: 0.1
      pancreatitis: 0.2
      connective_tissue_disease: 0.08
      right_sided_endocarditis: 0.25
      pulmonary_infarction: 0.45
    develops_over: "2 weeks"
  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: [DVT, deep venous thrombosis, venous thrombosis, leg thrombosis, thrombophlebitis]
    diagnostic: true
    prior:
      p: 0.018
      scaled:
        recent_surgery or major_trauma: 5
        immobility or recent_admission: 4
        long_travel: 3.5
        cancer: 1.3
        past_thromboembolism: 4
        estrogen: 3.5
        pregnancy or postpartum: 4
        thrombophilia: 5
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 2.5
        obesity: 1.4
        viral_illness: 1.4
        stopped_anticoagulant: 2
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 3.5
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2
        central_line or femoral_catheter or recent_chest_infection: 2
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 2
        hemolytic_disease or marrow_disease or asplenia: 2
        pregnancy_loss or metastatic_cancer: 2
    causes: {nephrotic_syndrome: 0.09, cancer: 0.04}
    corrected_by: {anticoagulant: 0.7}
    tempo: {hours: 0.14, days: 0.61, weeks: 0.22, months: 0.03}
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
        recent_surgery or major_trauma: 4
        immobility or recent_admission: 3
        long_travel: 3
        cancer: 1.2
        past_thromboembolism: 4
        estrogen: 3
        pregnancy or postpartum: 3
        thrombophilia: 4
        obesity: 1.4
        viral_illness: 1.4
        anticoagulant: 0.35
        chemotherapy: 2.5
        prothrombotic_drug or ovarian_stimulation or nitrous_oxide: 3.5
        inflammatory_bowel_disease or aortitis or connective_tissue_disease: 2
        central_line or femoral_catheter or recent_chest_infection: 2
        anabolic_steroids or hormonal_cancer_therapy or psychosis or clozapine: 2
        hemolytic_disease or marrow_disease or asplenia: 2
        pregnancy_loss or metastatic_cancer: 2
        bone_cement: 10
        stopped_anticoagulant: 3
        family deep_vein_thrombosis or family pulmonary_embolism or family thrombophilia: 2
    causes:
      deep_vein_thrombosis: 0.55
      cancer: 0.025
      nephrotic_syndrome: 0.04
      lung_cancer: 0.04
      pneumonia: {p: 0.03, when: [viral_illness]}
      right_sided_endocarditis: 0.05
    corrected_by: {heparin: 0.2, thrombolysis: 0.6}
    tempo: {minutes: 0.12, hours: 0.36, days: 0.36, weeks: 0.13, months: 0.03}
    develops_over: 3 days
    danger: {threshold: 0.03, settled_by: [d_dimer, ct_pulmonary_embolus]}
    past_episodes: [{state: past_thromboembolism}]
  massive_pulmonary_embolism:
    name: Pulmonary embolism with right heart strain
    synonyms: [massive pulmonary embolism, massive PE, submassive PE, saddle embolus,
      acute cor pulmonale]
    grade_of: pulmonary_embolism
    causes: {pulmonary_embolism: 0.38}
    develops_over: 1 day
    past_episodes: [{state: past_thromboembolism}]
  pulmonary_infarction:
    name: Pulmonary infarction
    syndrome: pleurisy
    causes: {pulmonary_embolism: 0.29}
    corrected_by: {massive_pulmonary_embolism: 0.45}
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
        stimulant_use: 5
        hemolytic_disease or arteriovenous_fistula or arteriovenous_malformation: 8
        chemotherapy or thrombophilia: 2
        schistosomiasis: 20
        serosal_kinase_inhibitor: 15
        congenital_repair: 8
        asplenia or marrow_disease or adrenal_tumor_syndrome: 4
        injection_drug_use or stem_cell_transplant or premature_birth: 3
        high_altitude: 4
    causes: {connective_tissue_disease: 0.12, cirrhosis: 0.04}
    develops_over: 2 years
  chronic_thromboembolic_disease:
    name: Chronic thromboembolic pulmonary hypertension
    synonyms: [CTEPH, chronic thromboembolic disease]
    diagnostic: true
    prior:
      p: 0.0007
      scaled:
        asplenia or thrombophilia: 8
        central_line or pacemaker or inflammatory_bowel_disease or marrow_disease: 3
    causes: {past_thromboembolism: 0.04}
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
      cor_pulmonale: 0.55
      mitral_stenosis: 0.12
      atrial_septal_defect: 0.12
      interstitial_lung_disease: 0.04
      copd: 0.008
      chronic_heart_failure: 0.022
      sarcoidosis: 0.03
      large_ventricular_septal_defect: 0.18
      hyperthyroidism: 0.025
      high_output_failure: 0.08
      cancer: 0.002
    tempo: {minutes: 0.01, hours: 0.03, days: 0.13, weeks: 0.18, months: 0.42, years: 0.23}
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
        chest_wall_deformity: 200
        high_altitude or past_tuberculosis or hemolytic_disease or schistosomiasis: 20
        lung_resection or cystic_lung_disease or muscular_dystrophy: 30
        dust_exposure or injection_drug_use or premature_birth: 15
    causes:
      copd: 0.11
      interstitial_lung_disease: 0.1
      obesity_hypoventilation: 0.45
      sleep_apnea: 0.02
      bronchiectasis: 0.08
      chronic_thromboembolic_disease: 0.35
      pulmonary_arterial_hypertension: 0.22
      cancer: 0.002
      sarcoidosis: 0.02
    tempo: {hours: 0.03, days: 0.19, weeks: 0.27, months: 0.35, years: 0.16}
    develops_over: 1 year
  sleep_apnea:
    name: Sleep apnea
    synonyms: [OSA, obstructive sleep apnea, OSAS, sleep-disordered breathing]
    diagnostic: true
    background: true
    prior: {p: 0.03, scaled: {male: 1.4}}
    causes: {obesity: 0.15}
    develops_over: "5 years"
    usually_known: 0.5
  obesity_hypoventilation:
    name: Obesity hypoventilation
    synonyms: [OHS, obesity hypoventilation syndrome, Pickwickian syndrome]
    diagnostic: true
    causes: {obesity: {p: 0.012, scaled: {body_mass_index > 40 or severe_obesity: 7}}}
    tempo: {hours: 0.03, days: 0.15, weeks: 0.21, months: 0.38, years: 0.23}
    develops_over: "2 years"
  hypoxemia:
    name: Hypoxemia
    syndrome: respiratory distress
    prior: 0.009
    causes:
      pulmonary_congestion: 0.35
      pulmonary_edema: 0.85
      pneumonia: 0.48
      pulmonary_embolism: 0.45
      massive_pulmonary_embolism: 0.6
      ards: 0.99
      copd_exacerbation: 0.6
      copd: 0.15
      asthma_attack: 0.35
      interstitial_lung_disease: 0.5
      pneumothorax: 0.4
      tension_pneumothorax: 0.85
      pulmonary_hypertension: 0.35
      cor_pulmonale: 0.7
      eisenmenger_syndrome: 0.95
      obesity_hypoventilation: 0.8
      pleural_effusion: 0.1
      sepsis: 0.15
      tissue_hypoperfusion: 0.15
      myxedema_coma: 0.5
      right_sided_endocarditis: 0.25
      bronchiectasis: 0.25
      atrial_septal_defect: 0.04
      cirrhosis: 0.06
      severe_tricuspid_regurgitation: 0.08
      right_to_left_atrial_shunt: 0.97
    corrected_by: {oxygen: 0.15, ventilation: 0.1}
    develops_over: "6 hours"
  hypercapnia:
    name: Carbon dioxide retention
    syndrome: respiratory distress
    prior: {p: 0.005, scaled: {overdose: 20}}
    causes:
      copd_exacerbation: 0.45
      copd: 0.12
      cor_pulmonale: 0.35
      obesity_hypoventilation: 0.95
      asthma_attack: 0.1
      pulmonary_edema: 0.12
      myxedema_coma: 0.6
      ards: 0.12
      tension_pneumothorax: 0.2
    corrected_by: {ventilation: 0.4}
    develops_over: "1 day"
  respiratory_drive:
    name: Labored breathing
    syndrome: respiratory distress
    prior: 0.02
    causes:
      hypoxemia: 0.6
      pulmonary_congestion: 0.42
      high_left_atrial_pressure: 0.12
      pulmonary_edema: 0.85
      pulmonary_embolism: 0.55
      pneumonia: 0.4
      ards: 0.92
      asthma_attack: 0.8
      copd_exacerbation: 0.65
      pneumothorax: 0.6
      sepsis: 0.6
      tissue_hypoperfusion: 0.6
      metabolic_acidosis_state: 0.55
      cardiac_tamponade: 0.65
      panic_attack: 0.7
      thyroid_storm: 0.6
      severe_anemia: 0.25
      right_sided_endocarditis: 0.4
    corrected_by: {myxedema_coma: 0.7}
    develops_over: "3 hours"
  pleurisy:
    name: Pleural inflammation
    synonyms: [pleurisy, pleuritis]
    prior: 0.003
    causes:
      pneumonia: 0.3
      pulmonary_embolism: 0.22
      right_sided_endocarditis: 0.5
      connective_tissue_disease: 0.05
      tuberculosis: 0.2
      viral_illness: 0.02
      pulmonary_infarction: 0.92
    develops_over: "2 days"
