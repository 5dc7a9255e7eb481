# Blood and urine. Bands are in the first unit named.
format: 1

findings:
  # Heart
  troponin:
    name: Troponin
    synonyms: [troponin I, troponin T, TnI, TnT, cTnI, cTnT, hs-troponin, high-sensitivity troponin,
      hs-TnT, hs-TnI, hs-cTnT, hs-cTnI, trop, cardiac enzymes, cardiac markers, cardiac biomarkers]
    section: laboratory
    measure:
      unit: ng/L
      plausible: [0, 1000000]
      normal_range: [0, 20]
      bands: [20, 100, 1000, 5000, 20000]
      other_units: {ng/mL: 1000, ug/L: 1000, pg/mL: 1}
      normal: [0.952, 0.043, 0.0035, 0.00038, 0.00012, 0.000041]
      given:
        large_infarction: [0.077, 0.055, 0.14, 0.27, 0.278, 0.18]
        myocarditis: [0.059, 0.084, 0.338, 0.32, 0.14, 0.059]
        takotsubo_cardiomyopathy: [0.069, 0.12, 0.411, 0.33, 0.061, 0.0083]
        acute_myocardial_infarction: [0.067, 0.29, 0.435, 0.18, 0.024, 0.0037]
        recent_myocardial_infarction: [0.27, 0.289, 0.24, 0.1, 0.063, 0.038]
        myocardial_injury: [0.075, 0.642, 0.25, 0.026, 0.0047, 0.0016]
      adjusted: {age > 75: {times: 0.8}}
  troponin_change:
    name: Change in troponin
    measure:
      plausible: [0, 1000000]
      normal_range: [0.7, 1.3]
      bands: [0.7, 1.3, 3]
      derived: {how: change, of: [troponin]}
      normal: [0.05, 0.88, 0.06, 0.01]
      given:
        large_infarction: [0.069, 0.07, 0.27, 0.591]
        takotsubo_cardiomyopathy: [0.21, 0.25, 0.35, 0.19]
        myocarditis: [0.18, 0.37, 0.31, 0.14]
        acute_myocardial_infarction: [0.12, 0.079, 0.36, 0.441]
        myocardial_injury: [0.11, 0.59, 0.25, 0.05]
  creatine_kinase:
    name: Creatine kinase
    synonyms: [CK, CPK, creatine phosphokinase, total CK]
    section: laboratory
    measure:
      unit: U/L
      plausible: [5, 500000]
      normal_range: [20, 200]
      bands: [200, 1000, 5000]
      other_units: {IU/L: 1}
      normal: [0.915, 0.077, 0.0063, 0.00093]
      given:
        rhabdomyolysis: [0.005, 0.02, 0.15, 0.825]
        muscular_dystrophy: [0.1, 0.45, 0.38, 0.07]
        large_infarction: [0.33, 0.364, 0.27, 0.036]
        myocarditis: [0.4, 0.427, 0.15, 0.023]
        overt_hypothyroidism: [0.32, 0.39, 0.24, 0.05]
        takotsubo_cardiomyopathy: [0.599, 0.37, 0.027, 0.0025]
        tissue_hypoperfusion: [0.597, 0.3, 0.076, 0.027]
        sepsis: [0.614, 0.27, 0.086, 0.03]
        low_potassium: [0.768, 0.15, 0.059, 0.023]
        branch_malperfusion: [0.5, 0.27, 0.15, 0.08]
        recent_myocardial_infarction: [0.62, 0.28, 0.09, 0.01]
        heavy_exertion: [0.5, 0.38, 0.1, 0.02]
        acute_myocardial_infarction: [0.7, 0.28, 0.018, 0.002]
        myocardial_injury: [0.716, 0.24, 0.037, 0.007]
        pneumonia: [0.803, 0.15, 0.037, 0.0093]
  ck_mb:
    name: CK-MB
    synonyms: [CKMB, creatine kinase MB]
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [0, 2000]
      normal_range: [0, 6]
      bands: [6, 25]
      other_units: {ug/L: 1, U/L: 0.25}
      normal: [0.93, 0.065, 0.005]
      given:
        large_infarction: [0.23, 0.3, 0.47]
        myocarditis: [0.27, 0.35, 0.38]
        takotsubo_cardiomyopathy: [0.35, 0.48, 0.17]
        acute_myocardial_infarction: [0.6, 0.34, 0.06]
        recent_myocardial_infarction: [0.6, 0.28, 0.12]
        myocardial_injury: [0.72, 0.25, 0.03]
  myoglobin:
    name: Myoglobin
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [3, 200000]
      normal_range: [10, 100]
      bands: [100]
      other_units: {ug/L: 1}
      normal: [0.88, 0.12]
      given:
        rhabdomyolysis: [0.01, 0.99]
        large_infarction: [0.3, 0.7]
        myocarditis: [0.45, 0.55]
        acute_kidney_injury: [0.45, 0.55]
        end_stage_renal_disease: [0.45, 0.55]
        tissue_hypoperfusion: [0.45, 0.55]
  bnp:
    name: BNP
    synonyms: [B-type natriuretic peptide, brain natriuretic peptide, natriuretic peptide]
    section: laboratory
    measure:
      unit: pg/mL
      plausible: [1, 40000]
      normal_range: [0, 100]
      bands: [100, 250, 500, 1000]
      other_units: {ng/L: 1, pmol/L: 3.46}
      normal: [0.817, 0.14, 0.03, 0.0089, 0.0032]
      given:
        constrictive_pericarditis: [0.39, 0.46, 0.11, 0.03, 0.0099]
        cardiac_tamponade: [0.436, 0.36, 0.14, 0.048, 0.016]
        pulmonary_congestion: [0.026, 0.098, 0.23, 0.31, 0.336]
        high_left_atrial_pressure: [0.067, 0.17, 0.273, 0.29, 0.2]
        takotsubo_cardiomyopathy: [0.1, 0.15, 0.23, 0.28, 0.24]
        severe_myocarditis: [0.13, 0.19, 0.24, 0.22, 0.22]
        lv_systolic_dysfunction: [0.19, 0.301, 0.26, 0.15, 0.099]
        rv_dysfunction: [0.13, 0.22, 0.32, 0.22, 0.11]
        right_heart_failure: [0.12, 0.18, 0.27, 0.27, 0.16]
        acute_mitral_regurgitation: [0.12, 0.25, 0.28, 0.22, 0.13]
        chronic_heart_failure: [0.3, 0.33, 0.22, 0.1, 0.05]
        hypertrophic_cardiomyopathy: [0.25, 0.306, 0.24, 0.14, 0.064]
        severe_aortic_stenosis: [0.25, 0.3, 0.24, 0.14, 0.07]
        sepsis: [0.348, 0.3, 0.19, 0.096, 0.066]
        fibrillating_now: [0.36, 0.361, 0.19, 0.07, 0.019]
        large_infarction: [0.493, 0.28, 0.13, 0.064, 0.033]
        myocarditis: [0.42, 0.33, 0.16, 0.065, 0.025]
        severe_kidney_injury: [0.42, 0.33, 0.16, 0.065, 0.025]
        high_cardiac_output: [0.42, 0.33, 0.16, 0.065, 0.025]
        high_pulmonary_pressure: [0.42, 0.33, 0.16, 0.065, 0.025]
        pulmonary_embolism: [0.42, 0.33, 0.16, 0.065, 0.025]
        heart_block: [0.42, 0.33, 0.16, 0.065, 0.025]
        ards: [0.42, 0.33, 0.16, 0.065, 0.025]
        acute_myocardial_infarction: [0.62, 0.25, 0.09, 0.03, 0.01]
        hypoxemia: [0.592, 0.28, 0.091, 0.027, 0.0091]
        inflammation: [0.58, 0.28, 0.1, 0.03, 0.01]
        cirrhosis: [0.58, 0.28, 0.1, 0.03, 0.01]
        anemia: [0.58, 0.28, 0.1, 0.03, 0.01]
        lv_diastolic_dysfunction: [0.58, 0.28, 0.1, 0.03, 0.01]
      adjusted:
        age > 75: {times: 0.75}
        obesity or severe_obesity or body_mass_index > 33: {times: 1.6}
        chronic_kidney_disease or end_stage_renal_disease or creatinine > 2: {times: 0.65}
  nt_probnp:
    name: NT-proBNP
    synonyms: [proBNP, pro-BNP, N-terminal proBNP, NTproBNP, NT-pro BNP]
    section: laboratory
    replaces: [bnp]
    measure:
      unit: pg/mL
      plausible: [5, 200000]
      normal_range: [0, 300]
      bands: [300, 900, 2000, 5000]
      other_units: {ng/L: 1, pmol/L: 8.46}
      normal: [0.891, 0.085, 0.017, 0.0047, 0.0014]
      given:
        constrictive_pericarditis: [0.28, 0.479, 0.17, 0.051, 0.02]
        cardiac_tamponade: [0.29, 0.4, 0.21, 0.075, 0.025]
        pulmonary_congestion: [0.012, 0.07, 0.22, 0.34, 0.358]
        high_left_atrial_pressure: [0.09, 0.26, 0.29, 0.22, 0.14]
        takotsubo_cardiomyopathy: [0.08, 0.15, 0.2, 0.28, 0.29]
        severe_myocarditis: [0.08, 0.15, 0.2, 0.28, 0.29]
        lv_systolic_dysfunction: [0.22, 0.27, 0.24, 0.17, 0.1]
        rv_dysfunction: [0.22, 0.26, 0.23, 0.18, 0.11]
        right_heart_failure: [0.094, 0.22, 0.286, 0.25, 0.15]
        acute_mitral_regurgitation: [0.12, 0.25, 0.28, 0.22, 0.13]
        chronic_heart_failure: [0.26, 0.37, 0.23, 0.1, 0.04]
        hypertrophic_cardiomyopathy: [0.15, 0.29, 0.28, 0.19, 0.09]
        severe_aortic_stenosis: [0.15, 0.29, 0.28, 0.19, 0.09]
        sepsis: [0.22, 0.25, 0.22, 0.17, 0.14]
        fibrillating_now: [0.22, 0.402, 0.25, 0.098, 0.03]
        large_infarction: [0.33, 0.29, 0.2, 0.12, 0.06]
        myocarditis: [0.408, 0.32, 0.16, 0.076, 0.036]
        severe_kidney_injury: [0.36, 0.32, 0.19, 0.09, 0.04]
        high_cardiac_output: [0.36, 0.32, 0.19, 0.09, 0.04]
        high_pulmonary_pressure: [0.36, 0.32, 0.19, 0.09, 0.04]
        pulmonary_embolism: [0.36, 0.32, 0.19, 0.09, 0.04]
        heart_block: [0.36, 0.32, 0.19, 0.09, 0.04]
        ards: [0.36, 0.32, 0.19, 0.09, 0.04]
        acute_myocardial_infarction: [0.516, 0.3, 0.12, 0.045, 0.019]
        hypoxemia: [0.574, 0.29, 0.091, 0.034, 0.011]
        inflammation: [0.56, 0.29, 0.1, 0.038, 0.012]
        cirrhosis: [0.56, 0.29, 0.1, 0.038, 0.012]
        anemia: [0.56, 0.29, 0.1, 0.038, 0.012]
        lv_diastolic_dysfunction: [0.56, 0.29, 0.1, 0.038, 0.012]
      adjusted:
        age > 60: {times: 0.8}
        age > 75: {times: 0.6}
        obesity or severe_obesity or body_mass_index > 33: {times: 1.4}
        chronic_kidney_disease or creatinine > 2: {times: 0.55}
        end_stage_renal_disease or dialysis: {times: 0.3}
  d_dimer:
    name: D-dimer
    synonyms: [dimer, ddimer]
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [20, 200000]
      normal_range: [0, 500]
      bands: [500, 1000, 3000]
      other_units: {ug/mL: 1000, mg/L: 1000, ug/L: 1, ng/mL FEU: 1, mg/L FEU: 1000}
      normal: [0.724, 0.19, 0.071, 0.015]
      given:
        pulmonary_embolism: [0.018, 0.093, 0.34, 0.549]
        aortic_dissection: [0.056, 0.085, 0.25, 0.609]
        deep_vein_thrombosis: [0.04, 0.17, 0.47, 0.32]
        sepsis: [0.079, 0.19, 0.401, 0.33]
        pregnancy: [0.15, 0.33, 0.41, 0.11]
        postpartum: [0.15, 0.33, 0.4, 0.12]
        recent_surgery: [0.15, 0.33, 0.42, 0.1]
        inflammation: [0.26, 0.365, 0.3, 0.075]
        cancer: [0.28, 0.3, 0.31, 0.11]
        pulmonary_congestion: [0.367, 0.32, 0.26, 0.053]
        cirrhosis: [0.27, 0.32, 0.29, 0.12]
        tissue_hypoperfusion: [0.15, 0.2, 0.35, 0.3]
        aortic_aneurysm: [0.35, 0.3, 0.25, 0.1]
        systemic_embolism: [0.2, 0.27, 0.36, 0.17]
        nephrotic_syndrome: [0.3, 0.3, 0.3, 0.1]
        hemolytic_disease: [0.3, 0.3, 0.28, 0.12]
        pericardial_effusion: [0.3, 0.3, 0.3, 0.1]
        severe_kidney_injury: [0.35, 0.3, 0.27, 0.08]
        right_heart_failure: [0.451, 0.3, 0.2, 0.049]
      adjusted: {age > 65: {times: 0.75}}
  digoxin_level:
    name: Digoxin level
    synonyms: [serum digoxin, digoxin concentration, dig level, serum digoxin level, digoxin,
      digitalis level]
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [0, 60]
      normal_range: [0, 2]
      bands: [1.2, 2, 3]
      other_units: {nmol/L: 0.781, ug/L: 1}
      normal: [0.997, 0.0025, 0.0004, 0.0001]
      given: {digoxin_toxicity: [0.02, 0.1, 0.36, 0.52], digoxin: [0.68, 0.28, 0.036, 0.004]}

  # Blood count
  hemoglobin:
    name: Hemoglobin
    synonyms: [Hb, Hgb]
    section: laboratory
    measure:
      unit: g/dL
      plausible: [1, 25]
      normal_range: [12, 17]
      bands: [6, 7.5, 9, 10.5, 12, 17]
      other_units: {g/L: 0.1, mmol/L: 1.611}
      normal: [0.00008, 0.00015, 0.00064, 0.0068, 0.059, 0.913, 0.02]
      given:
        severe_anemia: [0.683, 0.27, 0.037, 0.0065, 0.002, 0.001, 0.0001]
        anemia: [0.019, 0.11, 0.26, 0.456, 0.14, 0.014, 0.00013]
        eisenmenger_syndrome: [0.0005, 0.002, 0.004, 0.0099, 0.03, 0.28, 0.6736]
        low_hemoglobin: [0.00024, 0.0008, 0.0075, 0.12, 0.74, 0.13, 0.00029]
        hemopericardium: [0.0012, 0.0052, 0.039, 0.18, 0.3, 0.47, 0.0046]
        cor_pulmonale: [0.00016, 0.00076, 0.0013, 0.0068, 0.035, 0.625, 0.33]
        dehydration_state: [0.000099, 0.00088, 0.004, 0.016, 0.073, 0.655, 0.25]
        pulmonary_hypertension: [0.0001, 0.0004, 0.0016, 0.0088, 0.06, 0.779, 0.15]
        copd: [0.000091, 0.00036, 0.0013, 0.0069, 0.056, 0.855, 0.08]
        inflammation: [0.00014, 0.0003, 0.0018, 0.017, 0.13, 0.835, 0.015]
        sympathetic_activation: [0.000084, 0.00024, 0.0012, 0.0091, 0.064, 0.87, 0.055]
  hemoglobin_change:
    name: Hemoglobin against its baseline
    measure:
      plausible: [0, 100]
      normal_range: [0.87, 1.2]
      bands: [0.7, 0.87]
      derived: {how: change, of: [hemoglobin]}
      normal: [0.01, 0.12, 0.87]
      given:
        hemorrhage: [0.48, 0.42, 0.1]
        hemopericardium: [0.08, 0.47, 0.45]
        anemia: [0.25, 0.3, 0.45]
        low_hemoglobin: [0.03, 0.32, 0.65]
  hematocrit:
    name: Hematocrit
    synonyms: [Hct, packed cell volume, PCV]
    section: laboratory
    replaces: [hemoglobin]
    measure:
      unit: "%"
      plausible: [4, 80]
      normal_range: [36, 51]
      bands: [18, 23, 27, 32, 36, 51]
      other_units: {L/L: 100}
      normal: [0.0001, 0.00019, 0.001, 0.011, 0.075, 0.894, 0.018]
      given:
        severe_anemia: [0.6799, 0.27, 0.04, 0.007, 0.002, 0.001, 0.0001]
        anemia: [0.04, 0.29, 0.3999, 0.22, 0.043, 0.007, 0.0001]
        eisenmenger_syndrome: [0.0005, 0.002, 0.004, 0.0099, 0.03, 0.28, 0.6736]
        low_hemoglobin: [0.0005, 0.003, 0.032, 0.31, 0.593, 0.06, 0.0002]
        hemopericardium: [0.001, 0.004, 0.025, 0.12, 0.28, 0.565, 0.005]
        cor_pulmonale: [0.0002, 0.001, 0.002, 0.01, 0.04, 0.6168, 0.33]
        dehydration_state: [0.0001, 0.0009, 0.004, 0.015, 0.06, 0.65, 0.27]
        pulmonary_hypertension: [0.0001, 0.0004, 0.0015, 0.008, 0.06, 0.78, 0.15]
        copd: [0.0001, 0.0004, 0.0015, 0.008, 0.06, 0.85, 0.08]
        inflammation: [0.0002, 0.0005, 0.004, 0.035, 0.17, 0.775, 0.0153]
        sympathetic_activation: [0.0001, 0.0003, 0.0016, 0.012, 0.07, 0.856, 0.06]
  hematocrit_change:
    name: Hematocrit against its baseline
    measure:
      plausible: [0, 100]
      normal_range: [0.87, 1.2]
      bands: [0.7, 0.87]
      derived: {how: change, of: [hematocrit]}
      normal: [0.01, 0.12, 0.87]
      given:
        hemorrhage: [0.48, 0.42, 0.1]
        hemopericardium: [0.08, 0.47, 0.45]
        anemia: [0.22, 0.3, 0.48]
        low_hemoglobin: [0.03, 0.32, 0.65]
  mean_cell_volume:
    name: Mean cell volume
    synonyms: [MCV, mean corpuscular volume]
    section: laboratory
    measure:
      unit: fL
      plausible: [45, 150]
      normal_range: [80, 100]
      bands: [80, 100]
      other_units: {um3: 1}
      normal: [0.04, 0.924, 0.036]
      given:
        b12_deficiency: [0.01, 0.12, 0.87]
        iron_deficiency: [0.785, 0.21, 0.005]
        hemolytic_disease: [0.45, 0.45, 0.1]
        cirrhosis: [0.05, 0.55, 0.4]
        heavy_alcohol_use: [0.02, 0.6, 0.38]
        overt_hypothyroidism: [0.037, 0.703, 0.26]
        anemia: [0.25, 0.57, 0.18]
  red_cell_width:
    name: Red cell distribution width
    synonyms: [RDW]
    section: laboratory
    measure:
      unit: "%"
      plausible: [8, 45]
      normal_range: [11, 15]
      bands: [15]
      normal: [0.82, 0.18]
      given:
        iron_deficiency: [0.12, 0.88]
        anemia: [0.35, 0.65]
  ferritin:
    name: Ferritin
    synonyms: [serum ferritin]
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [1, 100000]
      normal_range: [30, 350]
      bands: [30, 350, 1000]
      other_units: {ug/L: 1}
      normal: [0.04, 0.845, 0.1, 0.015]
      given:
        hemochromatosis: [0.001, 0.02, 0.23, 0.749]
        regular_transfusions: [0.005, 0.06, 0.235, 0.7]
        iron_deficiency: [0.855, 0.14, 0.004, 0.001]
        inflammation: [0.01, 0.48, 0.38, 0.13]
        hemolytic_disease: [0.02, 0.38, 0.3, 0.3]
        pulmonary_arterial_hypertension: [0.25, 0.68, 0.06, 0.01]
  transferrin_saturation:
    name: Transferrin saturation
    synonyms: [TSAT, iron saturation]
    section: laboratory
    measure:
      unit: "%"
      plausible: [1, 100]
      normal_range: [18, 48]
      bands: [18, 48]
      normal: [0.16, 0.81, 0.03]
      given: {hemochromatosis: [0.01, 0.05, 0.94], iron_deficiency: [0.93, 0.067, 0.003]}
  serum_iron:
    name: Serum iron
    synonyms: [iron, Fe]
    section: laboratory
    measure:
      unit: ug/dL
      plausible: [2, 600]
      normal_range: [45, 170]
      bands: [45, 170]
      other_units: {umol/L: 5.585}
      normal: [0.17, 0.8, 0.03]
      given:
        hemochromatosis: [0.01, 0.19, 0.8]
        iron_deficiency: [0.92, 0.077, 0.003]
        inflammation: [0.6, 0.39, 0.01]
  iron_binding_capacity:
    name: Total iron-binding capacity
    synonyms: [TIBC, iron-binding capacity]
    section: laboratory
    measure:
      unit: ug/dL
      plausible: [50, 800]
      normal_range: [240, 420]
      bands: [240, 420]
      other_units: {umol/L: 5.585}
      normal: [0.15, 0.81, 0.04]
      given: {iron_deficiency: [0.03, 0.35, 0.62]}
  reticulocytes:
    name: Reticulocytes
    synonyms: [reticulocyte count, retics]
    section: laboratory
    measure:
      unit: "%"
      plausible: [0, 50]
      normal_range: [0.5, 2.5]
      bands: [0.5, 2.5]
      normal: [0.03, 0.87, 0.1]
      given:
        hemolytic_disease: [0.05, 0.1, 0.85]
        hemorrhage: [0.01, 0.49, 0.5]
        prosthetic_valve_failure: [0.01, 0.49, 0.5]
        anemia: [0.28, 0.5, 0.22]
  vitamin_b12:
    name: Vitamin B12
    synonyms: [B12, cobalamin, serum B12]
    section: laboratory
    measure:
      unit: pg/mL
      plausible: [20, 5000]
      normal_range: [200, 1000]
      bands: [200]
      other_units: {pmol/L: 1.355}
      normal: [0.03, 0.97]
      given: {b12_deficiency: [0.8, 0.2]}
  hemolysis_signs:
    name: Signs of hemolysis
    synonyms: [schistocytes, low haptoglobin, spherocytes, positive Coombs test, sickle cells,
      fragmented red cells, Coombs, Coombs test, direct antiglobulin test, bite cells, Heinz bodies,
      helmet cells, hemoglobinuria, cold agglutinins, red cell agglutination, direct Coombs,
      direct Coombs test]
    section: laboratory
    prior: 0.0039
    causes:
      hemolytic_disease: 0.85
      prosthetic_valve_failure: 0.4
      anemia: 0.13
      hypertensive_emergency: 0.11
      severe_aortic_stenosis: 0.03
      b12_deficiency: 0.25
      sepsis: 0.021
  misshapen_red_cells:
    name: Misshapen red cells
    synonyms: [target cells, anisocytosis, poikilocytosis, anisopoikilocytosis,
      basophilic stippling, stippled red cells, red cells with blue stippling, spur cells,
      spiky red cells, burr cells, elliptocytes, Howell-Jolly bodies, nucleated red cells]
    section: laboratory
    silence: 0
    prior: 0.023
    causes:
      anemia: 0.43
      hemolytic_disease: 0.5
      cirrhosis: 0.2
      uremia: 0.1
  lost_willebrand_multimers:
    name: Loss of large von Willebrand multimers
    synonyms: [acquired von Willebrand syndrome, loss of high molecular weight multimers]
    section: laboratory
    silence: 0
    prior: 0.002
    causes:
      severe_aortic_stenosis: 0.65
      outflow_obstruction: 0.5
      severe_mitral_regurgitation: 0.3
      prosthetic_valve_failure: 0.4
  white_cell_count:
    name: White cell count
    synonyms: [WBC, WCC, white count, leukocytes, white blood cells, leukocyte count,
      white blood cell count, TLC]
    section: laboratory
    measure:
      unit: 10^9/L
      plausible: [0.05, 300]
      normal_range: [4, 11]
      bands: [4, 11, 15, 22]
      other_units: {"/uL": 0.001, "/mm3": 0.001, K/uL: 1, 10^3/uL: 1}
      normal: [0.036, 0.892, 0.06, 0.0091, 0.0021]
      given:
        sepsis: [0.15, 0.23, 0.17, 0.22, 0.23]
        opportunistic_pneumonia: [0.18, 0.584, 0.17, 0.056, 0.01]
        low_blood_counts: [0.479, 0.38, 0.071, 0.03, 0.04]
        tissue_hypoperfusion: [0.014, 0.29, 0.399, 0.23, 0.067]
        inflammation: [0.033, 0.476, 0.35, 0.12, 0.021]
        chemotherapy: [0.4, 0.52, 0.06, 0.015, 0.005]
        large_infarction: [0.01, 0.473, 0.35, 0.15, 0.017]
        aortic_dissection: [0.01, 0.438, 0.36, 0.16, 0.032]
        corticosteroid: [0.02, 0.56, 0.29, 0.11, 0.02]
        cirrhosis: [0.25, 0.64, 0.08, 0.025, 0.005]
        sympathetic_activation: [0.016, 0.648, 0.27, 0.057, 0.0085]
        acute_mitral_regurgitation: [0.01, 0.42, 0.35, 0.18, 0.04]
        b12_deficiency: [0.35, 0.62, 0.025, 0.004, 0.001]
        anemia: [0.14, 0.752, 0.084, 0.019, 0.0043]
        pregnancy: [0.01, 0.64, 0.29, 0.05, 0.01]
        postpartum: [0.01, 0.64, 0.28, 0.06, 0.01]
        malnutrition: [0.25, 0.68, 0.055, 0.012, 0.003]
  neutrophil_share:
    name: Neutrophil share
    synonyms: [neutrophils, neutrophil percentage, PMNs, polys, segmented neutrophils]
    section: laboratory
    measure:
      unit: "%"
      plausible: [0, 100]
      normal_range: [40, 78]
      bands: [78]
      normal: [0.87, 0.13]
      given: {inflammation: [0.4, 0.6]}
  neutrophil_count:
    name: Neutrophil count
    synonyms: [ANC]
    section: laboratory
    note: "Recorded only: the white cell count carries its weight"
    measure:
      unit: 10^9/L
      plausible: [0, 150]
      normal_range: [1.5, 7.5]
      other_units: {"/uL": 0.001, "/mm3": 0.001}
  left_shift:
    name: Left shift
    synonyms: [bandemia, toxic granulation, immature neutrophils, toxic granules, band forms,
      stab cells, Dohle bodies]
    section: laboratory
    prior: 0.018
    causes:
      sepsis: 0.58
      pneumonia: 0.26
      other_infection: 0.22
      inflammation: 0.085
      endocarditis: 0.2
      urinary_infection: 0.11
      tissue_hypoperfusion: 0.086
  atypical_lymphocytes:
    name: Atypical lymphocytes
    synonyms: [reactive lymphocytes, monospot]
    section: laboratory
    silence: 0
    prior: 0.004
    causes: {viral_illness: 0.15, myocarditis: 0.03}
  abnormal_marrow_cells:
    name: Abnormal cells in the blood or marrow
    synonyms: [blasts, circulating blasts, myeloblasts, Auer rods, teardrop cells,
      leukoerythroblastic, dysplastic neutrophils, two-lobed neutrophils, ring sideroblasts,
      hypocellular marrow, marrow fibrosis, marrow plasma cells, dry tap, hemophagocytosis,
      marrow infiltration, marrow aplasia, marrow plasma cell infiltration,
      plasma cell infiltration, marrow plasmacytosis]
    section: laboratory
    silence: 0
    prior: 0.002
    causes:
      marrow_disease: 0.75
      myeloma: 0.85
      systemic_amyloidosis: 0.5
      low_blood_counts: 0.2
      anemia: 0.06
      cancer: 0.03
  eosinophilia:
    name: Eosinophilia
    synonyms: [raised eosinophils, hypereosinophilia, high eosinophil count]
    section: laboratory
    prior: 0.013
    causes:
      hypereosinophilia: 0.97
      asthma: 0.3
      atopy: 0.1
      myocarditis: 0.05
      schistosomiasis: 0.5
      acute_pneumonitis: 0.2
  eosinophil_count:
    name: Eosinophil count
    synonyms: [eosinophils, absolute eosinophil count]
    section: laboratory
    replaces: [eosinophilia]
    measure:
      unit: 10^9/L
      plausible: [0, 100]
      normal_range: [0, 0.5]
      bands: [0.5, 1.5]
      other_units: {"/uL": 0.001, "/mm3": 0.001, "%": 0.08}
      normal: [0.972, 0.026, 0.0014]
      given:
        hypereosinophilia: [0.01, 0.06, 0.93]
        asthma: [0.68, 0.3, 0.02]
        acute_pneumonitis: [0.757, 0.15, 0.093]
        myocarditis: [0.872, 0.08, 0.048]
        interstitial_lung_disease: [0.88, 0.1, 0.02]
        atopy: [0.851, 0.14, 0.0088]
        acute_kidney_injury: [0.92, 0.065, 0.015]
  allergic_markers:
    name: Raised IgE or exhaled nitric oxide
    synonyms: [raised IgE, raised FeNO, raised exhaled nitric oxide, positive skin prick test,
      specific IgE, Curschmann spirals, sputum eosinophils, Charcot-Leyden crystals]
    section: laboratory
    silence: 0
    prior: 0.06
    causes: {asthma: 0.62, atopy: 0.53, hypereosinophilia: 0.5}
  lymphocyte_count:
    name: Lymphocyte count
    synonyms: [absolute lymphocyte count]
    section: laboratory
    measure:
      unit: 10^9/L
      plausible: [0, 200]
      normal_range: [1, 4]
      bands: [1]
      other_units: {"/uL": 0.001, "/mm3": 0.001}
      normal: [0.16, 0.84]
      given:
        opportunistic_pneumonia: [0.78, 0.22]
        sepsis: [0.65, 0.35]
        hiv: [0.65, 0.35]
        viral_illness: [0.45, 0.55]
        pneumonia: [0.45, 0.55]
        connective_tissue_disease: [0.45, 0.55]
        constrictive_pericarditis: [0.4, 0.6]
        corticosteroid: [0.45, 0.55]
        inflammation: [0.32, 0.68]
  platelets:
    name: Platelets
    synonyms: [platelet count, PLT, plts]
    section: laboratory
    measure:
      unit: 10^9/L
      plausible: [1, 3000]
      normal_range: [150, 450]
      bands: [80, 150, 450]
      other_units: {/uL: 0.001, /mm3: 0.001, K/uL: 1, 10^3/uL: 1}
      normal: [0.0046, 0.044, 0.91, 0.04]
      given:
        cirrhosis: [0.32, 0.465, 0.21, 0.0044]
        low_blood_counts: [0.494, 0.38, 0.12, 0.0054]
        sepsis: [0.23, 0.31, 0.412, 0.048]
        chemotherapy: [0.16, 0.25, 0.56, 0.03]
        endocarditis: [0.088, 0.24, 0.607, 0.065]
        b12_deficiency: [0.12, 0.28, 0.59, 0.01]
        iron_deficiency: [0.01, 0.03, 0.74, 0.22]
        liver_congestion: [0.03, 0.2, 0.75, 0.02]
        ards: [0.12, 0.28, 0.56, 0.04]
        tissue_hypoperfusion: [0.056, 0.21, 0.714, 0.02]
        hemolytic_disease: [0.15, 0.15, 0.62, 0.08]
        connective_tissue_disease: [0.062, 0.14, 0.734, 0.064]
        pulmonary_hypertension: [0.051, 0.23, 0.699, 0.02]
        aortic_dissection: [0.03, 0.22, 0.74, 0.01]
        anemia: [0.12, 0.12, 0.66, 0.1]
        inflammation: [0.026, 0.1, 0.754, 0.12]
  inr:
    name: INR
    synonyms: [international normalized ratio, prothrombin time ratio]
    section: laboratory
    measure:
      plausible: [0.7, 20]
      normal_range: [0.8, 1.25]
      bands: [1.25, 2, 4]
      normal: [0.94, 0.053, 0.0055, 0.001]
      given:
        anticoagulant: [0.2, 0.27, 0.44, 0.09]
        cirrhosis: [0.25, 0.56, 0.17, 0.02]
        tissue_hypoperfusion: [0.45, 0.4, 0.13, 0.02]
        liver_injury: [0.5, 0.35, 0.12, 0.03]
        sepsis: [0.58, 0.35, 0.06, 0.01]
        liver_congestion: [0.62, 0.33, 0.045, 0.005]
  prothrombin_time:
    name: Prothrombin time
    synonyms: [protime]
    section: laboratory
    replaces: [inr]
    measure:
      unit: s
      plausible: [7, 150]
      normal_range: [10, 14.5]
      bands: [14.5]
      normal: [0.93, 0.07]
      given:
        anticoagulant: [0.2, 0.8]
        cirrhosis: [0.25, 0.75]
        liver_injury: [0.5, 0.5]
        tissue_hypoperfusion: [0.52, 0.48]
        sepsis: [0.52, 0.48]
        liver_congestion: [0.62, 0.38]
  partial_thromboplastin_time:
    name: Partial thromboplastin time
    synonyms: [aPTT, PTT, activated partial thromboplastin time]
    section: laboratory
    measure:
      unit: s
      plausible: [12, 250]
      normal_range: [22, 38]
      bands: [38]
      normal: [0.93, 0.07]
      given:
        heparin: [0.25, 0.75]
        anticoagulant: [0.55, 0.45]
        cirrhosis: [0.55, 0.45]
        septic_shock: [0.55, 0.45]
  fibrinogen:
    name: Fibrinogen
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [20, 1500]
      normal_range: [180, 430]
      bands: [180, 430]
      other_units: {g/L: 100}
      normal: [0.02, 0.83, 0.15]
      given:
        cirrhosis: [0.35, 0.6, 0.05]
        inflammation: [0.044, 0.4, 0.556]
        nephrotic_syndrome: [0.04, 0.4, 0.56]

  # Inflammation and infection
  c_reactive_protein:
    name: C-reactive protein
    synonyms: [CRP, hs-CRP, inflammatory markers]
    section: laboratory
    measure:
      unit: mg/L
      plausible: [0, 700]
      normal_range: [0, 10]
      bands: [10, 40, 100, 200]
      other_units: {mg/dL: 10}
      normal: [0.857, 0.12, 0.016, 0.0043, 0.002]
      given:
        sepsis: [0.02, 0.09, 0.18, 0.31, 0.4]
        opportunistic_pneumonia: [0.2, 0.35, 0.26, 0.14, 0.05]
        pneumonia: [0.033, 0.12, 0.21, 0.327, 0.31]
        endocarditis: [0.02, 0.17, 0.36, 0.31, 0.14]
        other_infection: [0.064, 0.22, 0.306, 0.25, 0.16]
        myocarditis: [0.25, 0.33, 0.25, 0.13, 0.04]
        inflammation: [0.049, 0.28, 0.453, 0.18, 0.038]
        cancer: [0.48, 0.33, 0.13, 0.045, 0.015]
        pulmonary_embolism: [0.42, 0.38, 0.15, 0.04, 0.01]
        pulmonary_congestion: [0.538, 0.33, 0.1, 0.026, 0.006]
        constrictive_pericarditis: [0.6, 0.28, 0.09, 0.024, 0.006]
        pericardial_effusion: [0.564, 0.29, 0.099, 0.037, 0.01]
        interstitial_lung_disease: [0.62, 0.27, 0.08, 0.024, 0.006]
        acute_myocardial_infarction: [0.66, 0.26, 0.06, 0.015, 0.005]
  sedimentation_rate:
    name: Sedimentation rate
    synonyms: [ESR, erythrocyte sedimentation rate, sed rate]
    section: laboratory
    measure:
      unit: mm/h
      plausible: [0, 170]
      normal_range: [0, 25]
      bands: [25, 60]
      other_units: {mm/hr: 1}
      normal: [0.806, 0.17, 0.024]
      given:
        nephrotic_syndrome: [0.1, 0.32, 0.58]
        myeloma: [0.1, 0.32, 0.58]
        inflammation: [0.15, 0.45, 0.4]
        anemia: [0.4, 0.43, 0.17]
        chronic_kidney_disease: [0.45, 0.4, 0.15]
        cancer: [0.45, 0.37, 0.18]
  procalcitonin:
    name: Procalcitonin
    synonyms: [PCT]
    section: laboratory
    measure:
      unit: ng/mL
      plausible: [0, 1000]
      normal_range: [0, 0.25]
      bands: [0.25, 2]
      other_units: {ug/L: 1}
      normal: [0.92, 0.073, 0.007]
      given:
        sepsis: [0.049, 0.24, 0.711]
        opportunistic_pneumonia: [0.62, 0.32, 0.06]
        pneumonia: [0.26, 0.45, 0.29]
        endocarditis: [0.35, 0.49, 0.16]
        other_infection: [0.35, 0.48, 0.17]
        tissue_hypoperfusion: [0.45, 0.4, 0.15]
        acute_kidney_injury: [0.55, 0.37, 0.08]
        end_stage_renal_disease: [0.5, 0.42, 0.08]
        inflammation: [0.783, 0.19, 0.027]
  blood_cultures:
    name: Positive blood cultures
    synonyms: [blood cultures positive, blood cultures, blood culture, positive blood culture]
    section: laboratory
    importance: grave
    prior: 0.0049
    details:
      organism:
        values:
          endocarditis_type: [viridans streptococcus, viridans, viridans group streptococcus,
            S. viridans, oral streptococcus, alpha-hemolytic streptococcus,
            nutritionally variant streptococcus, Streptococcus bovis, Streptococcus bovis group,
            S. bovis, group D streptococcus, Enterococcus, Enterococcus faecalis, E. faecalis, VRE,
            vancomycin-resistant Enterococcus, HACEK, Staphylococcus epidermidis, S. epidermidis,
            coagulase-negative staphylococcus, CoNS, MRSE, Cutibacterium, Abiotrophia,
            Granulicatella, Gemella, Aerococcus, Lactococcus, Lactobacillus, Rothia, Erysipelothrix,
            Corynebacterium, Cardiobacterium, Aggregatibacter, Eikenella, Kingella,
            Haemophilus parainfluenzae, Coxiella, Bartonella, Brucella, cocci in chains,
            gram-positive cocci in chains, Staphylococcus hominis]
          staphylococcus_aureus: [Staphylococcus aureus, S. aureus, MRSA, MSSA, cocci in clusters,
            gram-positive cocci in clusters, methicillin-resistant Staphylococcus aureus,
            methicillin-sensitive Staphylococcus aureus,
            methicillin-susceptible Staphylococcus aureus, coagulase-positive staphylococcus,
            methicillin-resistant S. aureus, methicillin-sensitive S. aureus,
            methicillin-susceptible S. aureus]
          unnamed_coccus: [streptococcus, staphylococcus, gram-positive cocci, cocci]
          other: [E. coli, Escherichia coli, Klebsiella, Pseudomonas, pneumococcus,
            Streptococcus pneumoniae, gram-negative, Candida, meningococcus, Neisseria meningitidis,
            Salmonella, Salmonella Typhi, yeast, group A streptococcus, group B streptococcus,
            group G streptococcus, Streptococcus pyogenes, Proteus, Enterobacter, Bacteroides,
            anaerobic, Listeria, Acinetobacter, Serratia, diplococci, gram-negative rods,
            gram-negative bacilli, beta-hemolytic streptococcus, Streptococcus agalactiae,
            Streptococcus dysgalactiae, S. pneumoniae, S. pyogenes, S. agalactiae, K. pneumoniae,
            P. aeruginosa, Haemophilus influenzae, Citrobacter, Morganella, Clostridium,
            Fusobacterium, Campylobacter, Vibrio, Capnocytophaga, Pasteurella, Burkholderia,
            Stenotrophomonas, gram-positive diplococci, gram-negative bacillus, gram-negative cocci,
            gram-negative coccobacilli, Neisseria, Neisseria sicca, Neisseria gonorrhoeae,
            Aeromonas, Moraxella, Providencia, Prevotella, Cryptococcus, Clostridium perfringens,
            Haemophilus, ESBL, ESBL E. coli, polymicrobial, Enterobacteriaceae,
            Salmonella enteritidis, Streptococcus suis, Bacillus cereus, Enterobacter aerogenes,
            Klebsiella aerogenes, Morganella morganii, Citrobacter freundii, Pasteurella multocida]
        usual: {endocarditis_type: 0.16, staphylococcus_aureus: 0.18, unnamed_coccus: 0.12}
      course:
        values:
          persistent: [persistently, persists, repeated, repeatedly, recurrent, continuous,
            sustained, remain, daily, every set, every bottle, both sets, both bottles, two sets,
            three sets, four sets, multiple sets, 2 of 2, 3 of 3, 4 of 4, 3 of 4, 6 of 6,
            2 of 2 sets, 3 of 3 sets, 4 of 4 bottles, 2 sets, 3 sets, 4 sets, three, four, 3 times,
            three times, 5 of 6, 4 of 6, 2 of 3, three of three, two of two, four of four]
          single: [one set, one bottle, 1 of 2, 1 of 4, contaminant]
        usual: {persistent: 0.4}
    causes:
      endocarditis:
        p: 0.62
        details:
          organism:
            endocarditis_type: 0.35
            staphylococcus_aureus: 0.458
            unnamed_coccus: 0.1
            other: 0.092
          course: {persistent: 0.946, single: 0.054}
      sepsis:
        p: 0.45
        details:
          organism:
            endocarditis_type: 0.044
            staphylococcus_aureus: 0.085
            unnamed_coccus: 0.06
            other: 0.811
          course: {persistent: 0.65}
      pneumonia: {p: 0.045, details: {organism: {endocarditis_type: 0.018, staphylococcus_aureus: 0.077, unnamed_coccus: 0.083, other: 0.822}}}
      urinary_infection: {p: 0.05, details: {organism: {endocarditis_type: 0.031, staphylococcus_aureus: 0.031, unnamed_coccus: 0.033, other: 0.905}, course: {persistent: 0.37, single: 0.63}}}
      other_infection:
        p: 0.043
        details:
          organism: {endocarditis_type: 0.09, staphylococcus_aureus: 0.28, unnamed_coccus: 0.1, other: 0.53}
          course: {persistent: 0.28, single: 0.72}
  viral_test:
    name: Positive test for a respiratory virus
    synonyms: [SARS-CoV-2 PCR positive, COVID test positive, influenza PCR positive,
      viral PCR positive, SARS-CoV-2 PCR, viral PCR, influenza test, COVID PCR, coxsackie serology,
      respiratory viral panel, SARS-CoV-2, enterovirus PCR, rhinovirus, adenovirus PCR,
      parvovirus PCR, metapneumovirus, parainfluenza, coxsackie B, nasal SARS-CoV-2 PCR,
      nasopharyngeal swab]
    section: laboratory
    prior: 0.003
    causes:
      viral_illness: 0.43
      pneumonia: 0.13
      myocarditis: 0.1
      copd_exacerbation: 0.17
      asthma_attack: 0.19
      ards: 0.077
      pericarditis: 0.05
  sputum_pathogen:
    name: Pathogen in sputum or urine antigen
    synonyms: [positive sputum culture, sputum culture, sputum Gram stain,
      gram-positive diplococci, pneumococcal antigen, Legionella antigen, urinary antigen,
      Mycoplasma serology]
    section: laboratory
    prior: 0.0056
    causes:
      pneumonia: 0.32
      copd_exacerbation: 0.2
      bronchiectasis: 0.55
  tuberculosis_test:
    name: Positive test for tuberculosis
    synonyms: [acid-fast bacilli, AFB, positive tuberculin test, positive IGRA, QuantiFERON,
      positive PPD, Mantoux, GeneXpert, raised adenosine deaminase, acid-fast smear,
      acid-fast stain, raised ADA, TB PCR, T-SPOT, interferon-gamma assay,
      interferon-gamma release assay, sputum acid-fast, sputum AFB, TB culture,
      sputum acid-fast stain, sputum acid-fast smear, Ziehl-Neelsen, Ziehl-Neelsen stain,
      sputum Ziehl-Neelsen, auramine stain, mycobacterial culture, Mycobacterium tuberculosis]
    section: laboratory
    prior: 0.015
    causes: {tuberculosis: 0.86, past_tuberculosis: 0.75}
  stool_pathogen:
    name: Pathogen in stool
    synonyms: [stool culture, stool Campylobacter, stool parasites, C. difficile toxin,
      C. difficile, Clostridium difficile, Clostridioides difficile, stool ova and parasites]
    section: laboratory
    silence: 0
    prior: 0.005
    causes: {gastroenteritis: 0.35}
  fungal_markers:
    name: Fungal or pneumocystis markers
    synonyms: [raised beta-D-glucan, galactomannan, pneumocystis PCR, cryptococcal antigen]
    section: laboratory
    silence: 0
    prior: 0.015
    causes:
      opportunistic_pneumonia: 0.82
      pneumonia: 0.023
      endocarditis: 0.037
      sepsis: 0.04
  lyme_test:
    name: Positive Lyme serology
    synonyms: [Lyme serology, Borrelia serology, Borrelia antibodies, Lyme antibodies]
    section: laboratory
    silence: 0
    prior: 0.02
    causes: {lyme_carditis: 0.95}
  zoonotic_serology:
    name: "Positive Coxiella, Bartonella or Brucella test"
    synonyms: [Coxiella serology, Coxiella antibodies, Coxiella phase I, Q fever serology,
      Bartonella antibodies, Bartonella PCR, Bartonella titer, Brucella titer,
      Brucella agglutination, Tropheryma PCR, Rose Bengal]
    section: laboratory
    silence: 0
    prior: 0.004
    causes:
      endocarditis: 0.07
      other_infection: 0.03
      myocarditis: 0.01
      pneumonia: 0.008
  sundry_pathogen:
    name: Positive test for an unlisted organism
    section: laboratory
    silence: 0
    prior: 0.02
    causes:
      other_infection: 0.4
      sepsis: 0.1
      pneumonia: 0.05
      endocarditis: 0.08
      myocarditis: 0.05
  syphilis_test:
    name: Positive syphilis serology
    synonyms: [RPR, VDRL, TPHA, TPPA, FTA-ABS, treponemal antibodies]
    section: laboratory
    silence: 0
    prior: 0.005
    causes: {syphilis: 0.95}
  streptococcal_test:
    name: Evidence of streptococcal infection
    synonyms: [raised ASO, raised antistreptolysin O, raised anti-DNase B, rapid strep]
    section: laboratory
    silence: 0
    prior: 0.038
    causes: {acute_rheumatic_fever: 0.9, glomerulonephritis: 0.25, myocarditis: 0.03}
  autoantibodies:
    name: Antinuclear antibodies
    synonyms: [ANA, positive ANA, anti-dsDNA, anti-Scl-70, anticentromere antibodies, anti-RNP,
      anti-Jo-1, autoimmune screen, antisynthetase antibodies, myositis antibodies, anti-MDA5,
      anti-Ro, anti-La, anti-Smith, anti-RNA polymerase III, anti-SSA, anti-SSB, anti-topoisomerase,
      anti-ARS, anti-U1 RNP, ENA]
    section: laboratory
    prior: 0.035
    causes:
      connective_tissue_disease: 0.93
      interstitial_lung_disease: 0.16
      pulmonary_arterial_hypertension: 0.13
  antiphospholipid_antibodies:
    name: Antiphospholipid antibodies
    synonyms: [lupus anticoagulant, anticardiolipin, anticardiolipin antibodies,
      beta-2 glycoprotein antibodies]
    section: laboratory
    silence: 0
    prior: 0.02
    causes:
      thrombophilia: 0.35
      connective_tissue_disease: 0.2
      chronic_thromboembolic_disease: 0.15
  vasculitis_antibodies:
    name: ANCA or anti-GBM antibodies
    synonyms: [ANCA, MPO-ANCA, PR3-ANCA, p-ANCA, c-ANCA, anti-GBM, anti-MPO, anti-PR3]
    section: laboratory
    silence: 0
    prior: 0.023
    causes:
      glomerulonephritis: 0.26
      hypereosinophilia: 0.15
      endocarditis: 0.061
      interstitial_lung_disease: 0.06
      small_vessel_vasculitis: 0.8
      connective_tissue_disease: 0.08
  low_complement:
    name: Low complement
    synonyms: [low C3, low C4, hypocomplementemia, low C3 and C4, complement consumption,
      complement consumed]
    section: laboratory
    silence: 0
    prior: 0.012
    causes:
      connective_tissue_disease: 0.4
      glomerulonephritis: 0.5
      endocarditis: 0.24
      cirrhosis: 0.18
  rheumatoid_factor:
    name: Rheumatoid factor
    synonyms: [RF, rheumatoid factor positive, anti-CCP]
    section: laboratory
    prior: 0.05
    causes:
      inflammatory_arthritis: 0.65
      connective_tissue_disease: 0.25
      endocarditis: 0.06
      lingering_endocarditis: 0.46
  hla_b27:
    name: HLA-B27
    section: laboratory
    silence: 0
    prior: 0.07
    causes: {inflammatory_arthritis: 0.3, aortitis: 0.15, spondyloarthritis: 0.85}
  monoclonal_protein:
    name: Monoclonal protein
    synonyms: [M protein, M spike, paraprotein, abnormal free light chains, Bence Jones protein,
      raised lambda light chains, monoclonal band, abnormal light chain ratio,
      kappa/lambda ratio abnormal, abnormal free light chain ratio, IgG kappa paraprotein,
      IgG lambda paraprotein, IgA kappa paraprotein, IgA lambda paraprotein, IgM paraprotein,
      monoclonal spike, monoclonal gammopathy on electrophoresis, urine Bence Jones]
    section: laboratory
    prior: 0.008
    causes: {myeloma: 0.96, systemic_amyloidosis: 0.81}
  low_globulins:
    name: Low immunoglobulins
    synonyms: [hypogammaglobulinemia, low IgG, low gamma globulin]
    section: laboratory
    silence: 0
    prior: 0.015
    causes:
      nephrotic_syndrome: 0.6
      myeloma: 0.3
      systemic_amyloidosis: 0.25
      constrictive_pericarditis: 0.08
      bronchiectasis: 0.06
      stem_cell_transplant: 0.45
      immunosuppression: 0.1
  raised_globulins:
    name: Raised globulins
    synonyms: [hypergammaglobulinemia, raised IgG, polyclonal gammopathy, rouleaux,
      polyclonal hypergammaglobulinemia]
    section: laboratory
    silence: 0
    prior: 0.03
    causes:
      myeloma: 0.65
      cirrhosis: 0.55
      connective_tissue_disease: 0.4
      endocarditis: 0.06
      hiv: 0.4
      sarcoidosis: 0.3
      atrial_myxoma: 0.32
      lingering_endocarditis: 0.46

  # Kidney and electrolytes
  creatinine:
    name: Creatinine
    synonyms: [Cr, creat, serum creatinine, SCr, renal function, kidney function]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [0.1, 35]
      normal_range: [0.5, 1.25]
      bands: [1.25, 1.7, 2.5, 4.5]
      other_units: {umol/L: 0.01131}
      normal: [0.971, 0.026, 0.0015, 0.00042, 0.00025]
      given:
        end_stage_renal_disease: [0.002, 0.0046, 0.018, 0.14, 0.835]
        severe_kidney_injury: [0.0021, 0.0056, 0.055, 0.42, 0.517]
        acute_kidney_injury: [0.015, 0.19, 0.597, 0.19, 0.0072]
        chronic_kidney_disease: [0.041, 0.454, 0.39, 0.095, 0.02]
        prerenal_azotemia: [0.43, 0.53, 0.035, 0.0036, 0.00068]
  creatinine_change:
    name: Creatinine against its baseline
    measure:
      plausible: [0, 100]
      normal_range: [0.7, 1.25]
      bands: [1.25, 1.6, 2.5]
      derived: {how: change, of: [creatinine]}
      normal: [0.948, 0.05, 0.0015, 0.0005]
      given:
        severe_kidney_injury: [0.005, 0.015, 0.13, 0.85]
        acute_kidney_injury: [0.03, 0.14, 0.71, 0.12]
        prerenal_azotemia: [0.43, 0.56, 0.009, 0.001]
  filtration_rate:
    name: Estimated filtration rate
    synonyms: [eGFR, GFR, creatinine clearance]
    section: laboratory
    replaces: [creatinine]
    measure:
      unit: mL/min
      plausible: [1, 200]
      normal_range: [60, 150]
      bands: [15, 30, 60]
      other_units: {mL/min/1.73m2: 1}
      normal: [0.0003, 0.003, 0.11, 0.8867]
      given:
        end_stage_renal_disease: [0.9, 0.09, 0.008, 0.002]
        severe_kidney_injury: [0.7, 0.27, 0.028, 0.002]
        acute_kidney_injury: [0.1, 0.59, 0.295, 0.015]
        chronic_kidney_disease: [0.06, 0.33, 0.58, 0.03]
        prerenal_azotemia: [0.004, 0.086, 0.69, 0.22]
  urea_nitrogen:
    name: Urea nitrogen
    synonyms: [BUN, blood urea nitrogen]
    section: laboratory
    note: "Its bands overlap widely, because it repeats much of what the creatinine says"
    measure:
      unit: mg/dL
      plausible: [1, 300]
      normal_range: [7, 23]
      bands: [23, 45, 80]
      other_units: {mmol/L: 2.8}
      normal: [0.842, 0.14, 0.015, 0.0027]
      given:
        uremia: [0.01, 0.07, 0.35, 0.57]
        severe_kidney_injury: [0.015, 0.1, 0.43, 0.455]
        acute_kidney_injury: [0.08, 0.42, 0.41, 0.09]
        chronic_kidney_disease: [0.25, 0.447, 0.25, 0.053]
        prerenal_azotemia: [0.31, 0.532, 0.14, 0.018]
        hemorrhage: [0.42, 0.42, 0.14, 0.02]
        low_blood_volume: [0.5, 0.42, 0.07, 0.01]
        inflammation: [0.72, 0.24, 0.035, 0.005]
      adjusted: {age > 75: {times: 0.85}}
  urea:
    name: Urea
    synonyms: [serum urea, blood urea]
    section: laboratory
    replaces: [urea_nitrogen]
    measure:
      unit: mmol/L
      plausible: [0.5, 110]
      normal_range: [2.5, 8]
      bands: [8, 16, 29]
      other_units: {mg/dL: 0.1665}
      normal: [0.852, 0.13, 0.015, 0.003]
      given:
        uremia: [0.01, 0.07, 0.35, 0.57]
        severe_kidney_injury: [0.015, 0.1, 0.43, 0.455]
        acute_kidney_injury: [0.075, 0.39, 0.435, 0.1]
        chronic_kidney_disease: [0.25, 0.47, 0.23, 0.05]
        prerenal_azotemia: [0.26, 0.56, 0.16, 0.02]
        hemorrhage: [0.42, 0.42, 0.14, 0.02]
        low_blood_volume: [0.5, 0.42, 0.07, 0.0093]
        inflammation: [0.72, 0.24, 0.035, 0.005]
      adjusted: {age > 75: {times: 0.85}}
  urea_creatinine_ratio:
    name: Urea nitrogen to creatinine ratio
    measure:
      plausible: [0, 1000]
      normal_range: [8, 22]
      bands: [22]
      derived: {how: ratio, of: [urea_nitrogen, creatinine]}
      normal: [0.78, 0.22]
      given:
        hemorrhage: [0.35, 0.65]
        hypovolemia: [0.35, 0.65]
        prerenal_azotemia: [0.5, 0.5]
        inflammation: [0.6, 0.4]
        hyperthyroidism: [0.45, 0.55]
      adjusted: {age > 75: {times: 0.85}}
  sodium:
    name: Sodium
    synonyms: [Na, serum sodium, Na+]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [90, 195]
      normal_range: [135, 145]
      bands: [120, 128, 135, 145]
      other_units: {mEq/L: 1}
      normal: [0.00022, 0.0022, 0.062, 0.913, 0.022]
      given:
        diuretic_electrolyte_loss: [0.21, 0.24, 0.22, 0.32, 0.01]
        myxedema_coma: [0.14, 0.28, 0.3, 0.27, 0.01]
        low_sodium: [0.044, 0.25, 0.626, 0.078, 0.002]
        dehydration_state: [0.002, 0.0093, 0.11, 0.658, 0.22]
        overt_hypothyroidism: [0.011, 0.047, 0.22, 0.712, 0.0093]
        endocarditis: [0.0027, 0.024, 0.25, 0.711, 0.012]
        inflammation: [0.00087, 0.01, 0.15, 0.819, 0.02]
        pulmonary_congestion: [0.00092, 0.011, 0.14, 0.828, 0.02]
  potassium:
    name: Potassium
    synonyms: [K, serum potassium, K+]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [1, 11]
      normal_range: [3.5, 5.1]
      bands: [2.9, 3.5, 5.1, 6]
      other_units: {mEq/L: 1}
      normal: [0.00077, 0.039, 0.927, 0.032, 0.00081]
      given:
        diuretic_hyperkalemia: [0.0002, 0.001, 0.03, 0.37, 0.598]
        high_potassium: [0.0002, 0.001, 0.089, 0.589, 0.32]
        diuretic_electrolyte_loss: [0.36, 0.395, 0.24, 0.0035, 0.001]
        low_potassium: [0.14, 0.78, 0.079, 0.0008, 0.00018]
        tissue_hypoperfusion: [0.0056, 0.09, 0.67, 0.19, 0.044]
        prerenal_azotemia: [0.002, 0.05, 0.843, 0.096, 0.0089]
        sympathetic_activation: [0.005, 0.13, 0.829, 0.035, 0.001]
  chloride:
    name: Chloride
    synonyms: [Cl, serum chloride]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [50, 145]
      normal_range: [96, 108]
      bands: [96, 108]
      other_units: {mEq/L: 1}
      normal: [0.07, 0.86, 0.07]
      given:
        acetazolamide: [0.02, 0.33, 0.65]
        diuretic_electrolyte_loss: [0.68, 0.31, 0.01]
        low_sodium: [0.55, 0.44, 0.01]
        overdiuresis: [0.5, 0.48, 0.02]
        dehydration_state: [0.22, 0.6, 0.18]
        hypercapnia: [0.3, 0.68, 0.02]
  bicarbonate:
    name: Bicarbonate
    synonyms: [HCO3, bicarb, serum bicarbonate, total CO2, HCO3-]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [1, 65]
      normal_range: [22, 29]
      bands: [15, 22, 29, 35]
      other_units: {mEq/L: 1}
      normal: [0.0015, 0.08, 0.87, 0.046, 0.002]
      given:
        metabolic_acidosis_state: [0.34, 0.58, 0.075, 0.004, 0.001]
        acetazolamide: [0.15, 0.55, 0.27, 0.025, 0.005]
        diuretic_hyperkalemia: [0.05, 0.5, 0.43, 0.018, 0.002]
        hypercapnia: [0.003, 0.03, 0.3, 0.447, 0.22]
        diuretic_electrolyte_loss: [0.002, 0.02, 0.38, 0.448, 0.15]
        overdiuresis: [0.002, 0.018, 0.35, 0.47, 0.16]
        loop_diuretic: [0.002, 0.05, 0.73, 0.2, 0.018]
        cor_pulmonale: [0.002, 0.04, 0.5, 0.358, 0.1]
        copd: [0.002, 0.04, 0.706, 0.22, 0.032]
        hypovolemia: [0.03, 0.27, 0.55, 0.1, 0.05]
        chronic_kidney_disease: [0.015, 0.3, 0.655, 0.028, 0.002]
        respiratory_drive: [0.005, 0.24, 0.72, 0.033, 0.002]
  anion_gap:
    name: Anion gap
    synonyms: [AG]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [0, 55]
      normal_range: [6, 15]
      bands: [15]
      other_units: {mEq/L: 1}
      normal: [0.91, 0.09]
      given: {metabolic_acidosis_state: [0.18, 0.82]}
  lactate:
    name: Lactate
    synonyms: [lactic acid, serum lactate]
    section: laboratory
    measure:
      unit: mmol/L
      plausible: [0.1, 35]
      normal_range: [0.4, 2]
      bands: [2, 4]
      other_units: {mg/dL: 0.111}
      normal: [0.89, 0.1, 0.01]
      given:
        thiamine_deficiency: [0.2, 0.3, 0.5]
        tissue_hypoperfusion: [0.11, 0.35, 0.54]
        sepsis: [0.38, 0.46, 0.16]
        low_cardiac_output: [0.655, 0.29, 0.055]
        hypovolemia: [0.58, 0.35, 0.07]
        branch_malperfusion: [0.43, 0.37, 0.2]
        asthma_attack: [0.55, 0.35, 0.1]
        mitochondrial_disease: [0.2, 0.4, 0.4]
        hypoxemia: [0.743, 0.22, 0.037]
        severe_anemia: [0.6, 0.28, 0.12]
        sympathetic_activation: [0.74, 0.21, 0.05]
  osmolality:
    name: Serum osmolality
    synonyms: [plasma osmolality, osmolality, serum osmolarity, osmolarity, osm]
    section: laboratory
    measure:
      unit: mOsm/kg
      plausible: [190, 450]
      normal_range: [275, 300]
      bands: [275, 300]
      other_units: {mmol/kg: 1, mOsm/L: 1}
      normal: [0.08, 0.82, 0.1]
      given:
        diabetic_ketoacidosis: [0.01, 0.19, 0.8]
        low_sodium: [0.65, 0.33, 0.02]
        uremia: [0.03, 0.45, 0.52]
        dehydration_state: [0.03, 0.45, 0.52]
  calcium:
    name: Calcium
    synonyms: [Ca, serum calcium]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [4, 20]
      normal_range: [8.4, 10.4]
      bands: [8.4, 10.4]
      other_units: {mmol/L: 4.008}
      normal: [0.074, 0.908, 0.018]
      given:
        myeloma: [0.05, 0.7, 0.25]
        sarcoidosis: [0.05, 0.7, 0.25]
        end_stage_renal_disease: [0.48, 0.49, 0.03]
        severe_kidney_injury: [0.46, 0.47, 0.07]
        pancreatitis: [0.48, 0.49, 0.03]
        nephrotic_syndrome: [0.48, 0.49, 0.03]
        hyperthyroidism: [0.04, 0.82, 0.14]
        diuretic_electrolyte_loss: [0.092, 0.768, 0.14]
        cancer: [0.1, 0.8, 0.1]
        sepsis: [0.4, 0.59, 0.01]
        loop_diuretic: [0.16, 0.82, 0.02]
        dehydration_state: [0.07, 0.83, 0.1]
  magnesium:
    name: Magnesium
    synonyms: [Mg, serum magnesium]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [0.3, 10]
      normal_range: [1.7, 2.5]
      bands: [1.7]
      other_units: {mmol/L: 2.431, mEq/L: 1.215}
      normal: [0.09, 0.91]
      given:
        diuretic_electrolyte_loss: [0.48, 0.52]
        heavy_alcohol_use: [0.35, 0.65]
        low_potassium: [0.4, 0.6]
        loop_diuretic: [0.2, 0.8]
        thiazide: [0.2, 0.8]
  phosphate:
    name: Phosphate
    synonyms: [phosphorus, PO4]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [0.3, 22]
      normal_range: [2.5, 4.7]
      bands: [4.7]
      other_units: {mmol/L: 3.097}
      normal: [0.94, 0.06]
      given:
        end_stage_renal_disease: [0.3, 0.7]
        severe_kidney_injury: [0.3, 0.7]
        chronic_kidney_disease: [0.7, 0.3]
  uric_acid:
    name: Uric acid
    synonyms: [urate]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [0.5, 30]
      normal_range: [2.5, 7.2]
      bands: [7.2]
      other_units: {umol/L: 0.01681}
      normal: [0.86, 0.14]
      given:
        diuretic_electrolyte_loss: [0.4, 0.6]
        overdiuresis: [0.4, 0.6]
        acute_kidney_injury: [0.4, 0.6]
        gout: [0.35, 0.65]
        chronic_kidney_disease: [0.58, 0.42]
        loop_diuretic: [0.58, 0.42]
        thiazide: [0.58, 0.42]
        pulmonary_hypertension: [0.5, 0.5]

  # Liver, glands and lipids
  albumin:
    name: Albumin
    synonyms: [serum albumin, alb]
    section: laboratory
    measure:
      unit: g/dL
      plausible: [0.5, 6.5]
      normal_range: [3.5, 5.2]
      bands: [2.3, 3, 3.5]
      other_units: {g/L: 0.1}
      normal: [0.0021, 0.02, 0.11, 0.867]
      given:
        nephrotic_syndrome: [0.624, 0.33, 0.037, 0.0089]
        cirrhosis: [0.17, 0.49, 0.23, 0.11]
        sepsis: [0.17, 0.36, 0.26, 0.21]
        constrictive_pericarditis: [0.056, 0.16, 0.28, 0.504]
        malnutrition: [0.075, 0.27, 0.3, 0.355]
        glomerulonephritis: [0.05, 0.25, 0.35, 0.35]
        liver_injury: [0.044, 0.21, 0.3, 0.446]
        inflammation: [0.021, 0.12, 0.29, 0.569]
        right_heart_failure: [0.014, 0.11, 0.28, 0.596]
        severe_kidney_injury: [0.015, 0.12, 0.3, 0.565]
        cancer: [0.02, 0.13, 0.28, 0.57]
        chronic_kidney_disease: [0.01, 0.08, 0.26, 0.65]
        pregnancy: [0.01, 0.2, 0.45, 0.34]
        anemia: [0.01, 0.07, 0.22, 0.7]
      adjusted: {age > 75: {times: 1.05}}
  total_protein:
    name: Total protein
    synonyms: [serum protein]
    section: laboratory
    measure:
      unit: g/dL
      plausible: [2, 14]
      normal_range: [6, 8.3]
      bands: [6, 8.3]
      other_units: {g/L: 0.1}
      normal: [0.092, 0.878, 0.03]
      given: {nephrotic_syndrome: [0.855, 0.14, 0.005], myeloma: [0.05, 0.4, 0.55]}
  bilirubin:
    name: Bilirubin
    synonyms: [total bilirubin, bili, T bili]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [0.05, 60]
      normal_range: [0.1, 1.2]
      bands: [1.2, 3]
      other_units: {umol/L: 0.05848}
      normal: [0.94, 0.054, 0.006]
      given:
        cirrhosis: [0.28, 0.4, 0.32]
        hemolytic_disease: [0.18, 0.52, 0.3]
        liver_injury: [0.37, 0.39, 0.24]
        liver_congestion: [0.486, 0.42, 0.094]
        sepsis: [0.633, 0.27, 0.097]
        thyroid_storm: [0.64, 0.27, 0.09]
        b12_deficiency: [0.45, 0.48, 0.07]
        tissue_hypoperfusion: [0.64, 0.29, 0.07]
        hyperthyroidism: [0.8, 0.16, 0.04]
        low_cardiac_output: [0.72, 0.23, 0.05]
        endocarditis: [0.8, 0.16, 0.04]
  aspartate_aminotransferase:
    name: AST
    synonyms: [SGOT, aspartate aminotransferase, aspartate transaminase, GOT]
    section: laboratory
    note: "It moves with ALT, so each is given half its weight"
    measure:
      unit: U/L
      plausible: [3, 30000]
      normal_range: [5, 45]
      bands: [45, 200]
      other_units: {IU/L: 1}
      normal: [0.825, 0.15, 0.025]
      given:
        rhabdomyolysis: [0.1, 0.35, 0.55]
        liver_injury: [0.1, 0.55, 0.35]
        tissue_hypoperfusion: [0.37, 0.33, 0.3]
        cirrhosis: [0.35, 0.58, 0.07]
        large_infarction: [0.545, 0.36, 0.095]
        myocarditis: [0.52, 0.36, 0.12]
        liver_congestion: [0.58, 0.34, 0.08]
        overt_hypothyroidism: [0.574, 0.34, 0.086]
        sepsis: [0.55, 0.36, 0.09]
        heavy_alcohol_use: [0.55, 0.4, 0.05]
        pneumonia: [0.7, 0.27, 0.03]
        recent_myocardial_infarction: [0.55, 0.37, 0.08]
        low_cardiac_output: [0.66, 0.27, 0.07]
  alanine_aminotransferase:
    name: ALT
    synonyms: [SGPT, alanine aminotransferase, alanine transaminase, GPT, transaminases,
      liver enzymes, liver tests, LFTs, liver function tests, aminotransferases]
    section: laboratory
    measure:
      unit: U/L
      plausible: [2, 30000]
      normal_range: [5, 45]
      bands: [45, 200]
      other_units: {IU/L: 1}
      normal: [0.848, 0.13, 0.022]
      given:
        liver_injury: [0.12, 0.53, 0.35]
        tissue_hypoperfusion: [0.44, 0.32, 0.24]
        cirrhosis: [0.484, 0.48, 0.036]
        liver_congestion: [0.55, 0.35, 0.1]
        myocarditis: [0.54, 0.36, 0.1]
        overt_hypothyroidism: [0.58, 0.33, 0.09]
        thyroid_storm: [0.58, 0.33, 0.09]
        sepsis: [0.6, 0.32, 0.08]
        hyperthyroidism: [0.658, 0.32, 0.022]
        large_infarction: [0.714, 0.26, 0.026]
        low_cardiac_output: [0.688, 0.25, 0.062]
        pneumonia: [0.728, 0.25, 0.022]
  alkaline_phosphatase:
    name: Alkaline phosphatase
    synonyms: [ALP, alk phos]
    section: laboratory
    measure:
      unit: U/L
      plausible: [10, 5000]
      normal_range: [35, 125]
      bands: [125]
      other_units: {IU/L: 1}
      normal: [0.902, 0.098]
      given:
        paget_disease: [0.05, 0.95]
        cirrhosis: [0.55, 0.45]
        liver_injury: [0.5, 0.5]
        liver_congestion: [0.55, 0.45]
        hyperthyroidism: [0.65, 0.35]
  glutamyl_transferase:
    name: GGT
    synonyms: [gamma-GT, gamma-glutamyl transferase]
    section: laboratory
    measure:
      unit: U/L
      plausible: [2, 5000]
      normal_range: [5, 60]
      bands: [60]
      other_units: {IU/L: 1}
      normal: [0.83, 0.17]
      given:
        cirrhosis: [0.35, 0.65]
        liver_injury: [0.3, 0.7]
        heavy_alcohol_use: [0.35, 0.65]
        liver_congestion: [0.35, 0.65]
  lactate_dehydrogenase:
    name: LDH
    synonyms: [lactate dehydrogenase]
    section: laboratory
    measure:
      unit: U/L
      plausible: [50, 30000]
      normal_range: [100, 260]
      bands: [260]
      other_units: {IU/L: 1}
      normal: [0.76, 0.24]
      given:
        hemolytic_disease: [0.12, 0.88]
        b12_deficiency: [0.12, 0.88]
        rhabdomyolysis: [0.08, 0.92]
        opportunistic_pneumonia: [0.15, 0.85]
        branch_malperfusion: [0.3, 0.7]
        systemic_embolism: [0.35, 0.65]
        recent_myocardial_infarction: [0.25, 0.75]
        liver_injury: [0.3, 0.7]
        large_infarction: [0.38, 0.62]
        myocarditis: [0.38, 0.62]
        tissue_hypoperfusion: [0.38, 0.62]
        ards: [0.38, 0.62]
        prosthetic_valve_failure: [0.3, 0.7]
        interstitial_lung_disease: [0.4, 0.6]
        pneumonia: [0.5, 0.5]
        pulmonary_embolism: [0.5, 0.5]
        liver_congestion: [0.5, 0.5]
        cancer: [0.55, 0.45]
        inflammation: [0.6, 0.4]
  ammonia:
    name: Ammonia
    synonyms: [serum ammonia]
    section: laboratory
    measure:
      unit: umol/L
      plausible: [2, 1000]
      normal_range: [10, 50]
      bands: [50]
      other_units: {ug/dL: 0.587}
      normal: [0.93, 0.07]
      given: {cirrhosis: [0.38, 0.62]}
  lipase:
    name: Lipase or amylase
    synonyms: [lipase, amylase]
    section: laboratory
    measure:
      unit: U/L
      plausible: [2, 50000]
      normal_range: [10, 140]
      bands: [140, 400]
      other_units: {IU/L: 1}
      normal: [0.94, 0.055, 0.005]
      given: {pancreatitis: [0.04, 0.12, 0.84]}
  glucose:
    name: Glucose
    synonyms: [blood glucose, blood sugar, glycemia, BG, serum glucose]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [10, 2000]
      normal_range: [70, 140]
      bands: [70, 140, 300]
      other_units: {mmol/L: 18.02}
      normal: [0.014, 0.831, 0.15, 0.005]
      given:
        diabetic_ketoacidosis: [0.002, 0.008, 0.09, 0.9]
        adrenal_crisis: [0.28, 0.63, 0.085, 0.005]
        myxedema_coma: [0.28, 0.63, 0.085, 0.005]
        diabetes: [0.03, 0.3, 0.55, 0.12]
        tissue_hypoperfusion: [0.05, 0.48, 0.43, 0.04]
        sepsis: [0.07, 0.51, 0.38, 0.04]
        large_infarction: [0.005, 0.6, 0.375, 0.02]
        overt_hypothyroidism: [0.08, 0.84, 0.075, 0.005]
        corticosteroid: [0.01, 0.5, 0.44, 0.05]
        sympathetic_activation: [0.01, 0.55, 0.41, 0.03]
  glycated_hemoglobin:
    name: HbA1c
    synonyms: [A1c, hemoglobin A1c, glycated hemoglobin]
    section: laboratory
    measure:
      unit: "%"
      plausible: [3, 20]
      normal_range: [4, 6.4]
      bands: [6.4]
      other_units: {mmol/mol: {times: 0.0915, plus: 2.15}}
      normal: [0.98, 0.02]
      given: {diabetes: [0.18, 0.82]}
  cholesterol:
    name: Total cholesterol
    synonyms: [cholesterol, serum cholesterol, TC]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [40, 1200]
      normal_range: [100, 210]
      bands: [210, 320]
      other_units: {mmol/L: 38.67}
      normal: [0.836, 0.16, 0.0032]
      given:
        nephrotic_syndrome: [0.079, 0.35, 0.571]
        overt_hypothyroidism: [0.28, 0.54, 0.18]
        hyperlipidemia: [0.38, 0.574, 0.046]
        hyperthyroidism: [0.96, 0.039, 0.001]
        atherosclerosis: [0.659, 0.33, 0.011]
    replaces: [ldl_cholesterol]
  ldl_cholesterol:
    name: LDL cholesterol
    synonyms: [LDL, LDL-C]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [5, 900]
      normal_range: [30, 130]
      other_units: {mmol/L: 38.67}
      bands: [130, 190]
      normal: [0.76, 0.22, 0.02]
      given:
        nephrotic_syndrome: [0.08, 0.27, 0.65]
        overt_hypothyroidism: [0.27, 0.43, 0.3]
        hyperlipidemia: [0.48, 0.41, 0.11]
  hdl_cholesterol:
    name: HDL cholesterol
    synonyms: [HDL, HDL-C]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [5, 160]
      normal_range: [40, 100]
      other_units: {mmol/L: 38.67}
  triglycerides:
    name: Triglycerides
    synonyms: [TG]
    section: laboratory
    measure:
      unit: mg/dL
      plausible: [15, 10000]
      normal_range: [30, 175]
      other_units: {mmol/L: 88.57}
  tsh:
    name: TSH
    synonyms: [thyrotropin, thyroid-stimulating hormone, thyroid function, thyroid function tests,
      TFTs]
    section: laboratory
    measure:
      unit: mU/L
      plausible: [0, 1000]
      normal_range: [0.4, 4.5]
      bands: [0.08, 0.4, 4.5, 15]
      other_units: {mIU/L: 1, uIU/mL: 1, uU/mL: 1}
      normal: [0.0015, 0.033, 0.908, 0.056, 0.00058]
      given:
        hyperthyroidism: [0.927, 0.055, 0.014, 0.0023, 0.0011]
        overt_hypothyroidism: [0.0047, 0.0088, 0.026, 0.17, 0.79]
        hypothyroidism: [0.03, 0.09, 0.659, 0.21, 0.011]
        pregnancy: [0.03, 0.15, 0.79, 0.029, 0.001]
  free_thyroxine:
    name: Free T4
    synonyms: [FT4, free thyroxine, T4, thyroxine level]
    section: laboratory
    measure:
      unit: ng/dL
      plausible: [0, 15]
      normal_range: [0.8, 1.8]
      bands: [0.8, 1.8, 3]
      other_units: {pmol/L: 0.0777}
      normal: [0.03, 0.94, 0.029, 0.001]
      given:
        hyperthyroidism: [0.003, 0.06, 0.36, 0.577]
        overt_hypothyroidism: [0.91, 0.087, 0.002, 0.001]
  free_triiodothyronine:
    name: Free T3
    synonyms: [FT3, T3, triiodothyronine]
    section: laboratory
    measure:
      unit: pg/mL
      plausible: [0, 40]
      normal_range: [2, 4.4]
      bands: [2, 4.4]
      other_units: {pmol/L: 0.651}
      normal: [0.14, 0.84, 0.02]
      given: {hyperthyroidism: [0.02, 0.13, 0.85], overt_hypothyroidism: [0.715, 0.28, 0.005]}
  thyroid_antibodies:
    name: Thyroid antibodies
    synonyms: [anti-TPO, TPO antibodies, TSH receptor antibodies, TRAb,
      thyroid-stimulating immunoglobulin, antithyroglobulin antibodies]
    section: laboratory
    prior: 0.05
    causes: {hypothyroidism: 0.7, hyperthyroidism: 0.75}
  cortisol:
    name: Cortisol
    synonyms: [serum cortisol, morning cortisol, random cortisol]
    section: laboratory
    measure:
      unit: ug/dL
      plausible: [0, 200]
      normal_range: [6, 30]
      bands: [6]
      other_units: {nmol/L: 0.03625}
      normal: [0.03, 0.97]
      given: {adrenal_crisis: [0.92, 0.08]}
  metanephrines:
    name: Raised metanephrines
    synonyms: [raised catecholamines, urinary metanephrines, plasma metanephrines, raised VMA,
      raised normetanephrine, raised urinary normetanephrine, raised urinary catecholamines,
      raised vanillylmandelic acid]
    section: laboratory
    prior: 0.01
    causes: {pheochromocytoma: 0.96}
  stimulant_test:
    name: Stimulant found on a drug screen
    section: laboratory
    silence: 0
    prior: 0.003
    causes: {stimulant_use: 0.8}
  low_antitrypsin:
    name: Low alpha-1 antitrypsin
    section: laboratory
    silence: 0
    prior: 0.0054
    causes: {antitrypsin_deficiency: 0.97, nephrotic_syndrome: 0.1}
  enteric_protein_loss:
    name: Protein loss from the gut
    synonyms: [raised stool alpha-1 antitrypsin, raised fecal alpha-1 antitrypsin,
      protein-losing enteropathy, intestinal lymphangiectasia, lymphangiectasia,
      intestinal protein loss, duodenal lymphangiectasia, enteric protein loss,
      raised alpha-1 antitrypsin clearance]
    section: laboratory
    silence: 0
    prior: 0.001
    causes:
      constrictive_pericarditis: 0.13
      severe_tricuspid_regurgitation: 0.033
      restrictive_cardiomyopathy: 0.022
  raised_converting_enzyme:
    name: Raised angiotensin-converting enzyme
    synonyms: [raised ACE level]
    section: laboratory
    silence: 0
    prior: 0.03
    causes: {sarcoidosis: 0.55, hyperthyroidism: 0.3}
  raised_parathyroid_hormone:
    name: Raised parathyroid hormone
    synonyms: [raised PTH]
    section: laboratory
    silence: 0
    prior: 0.055
    causes: {end_stage_renal_disease: 0.85, chronic_kidney_disease: 0.5}
  raised_ca125:
    name: Raised CA-125
    section: laboratory
    silence: 0
    prior: 0.033
    causes:
      ascites_state: 0.85
      pleural_effusion: 0.6
      right_heart_failure: 0.5
      pericardial_effusion: 0.48
      cancer: 0.15
  raised_kl6:
    name: Raised KL-6 or surfactant protein
    synonyms: [raised surfactant protein D, raised SP-D, raised KL-6]
    section: laboratory
    silence: 0
    prior: 0.03
    causes: {interstitial_lung_disease: 0.85, ards: 0.4}
  raised_tryptase:
    name: Raised tryptase
    section: laboratory
    silence: 0
    prior: 0.01
    causes: {anaphylaxis: 0.7}
  hydroxyindoleacetic_acid:
    name: Raised 5-HIAA
    synonyms: ["5-HIAA", urinary 5-HIAA, raised chromogranin A]
    section: laboratory
    prior: 0.002
    causes: {carcinoid_syndrome: 0.92}
  low_thiamine:
    name: Low thiamine
    synonyms: [low vitamin B1, low transketolase, thiamine level low]
    section: laboratory
    prior: 0.008
    causes: {thiamine_deficiency: 0.92}
  low_folate:
    name: Low folate
    synonyms: [low folic acid]
    section: laboratory
    silence: 0
    prior: 0.02
    causes: {anemia: 0.08, malnutrition: 0.3, heavy_alcohol_use: 0.2}
  sundry_lab:
    name: Unlisted analyte out of range
    section: laboratory
    silence: 0
    importance: minor
    prior: 0.32
    causes: {inflammation: 0.1}
  ph_level:
    name: pH
    synonyms: [arterial pH, blood pH]
    section: blood_gas
    measure:
      plausible: [6.5, 7.9]
      normal_range: [7.35, 7.45]
      bands: [7.25, 7.35, 7.45]
      normal: [0.004, 0.05, 0.826, 0.12]
      given:
        metabolic_acidosis_state: [0.36, 0.42, 0.2, 0.02]
        hypercapnia: [0.2, 0.424, 0.36, 0.016]
        acetazolamide: [0.1, 0.45, 0.43, 0.02]
        diuretic_electrolyte_loss: [0.003, 0.02, 0.4, 0.577]
        respiratory_drive: [0.01, 0.06, 0.46, 0.47]
  carbon_dioxide:
    name: Arterial carbon dioxide
    synonyms: [PaCO2, pCO2, CO2 tension, carbon dioxide]
    section: blood_gas
    measure:
      unit: mmHg
      plausible: [8, 180]
      normal_range: [35, 45]
      bands: [30, 35, 45, 55]
      other_units: {kPa: 7.5}
      normal: [0.025, 0.14, 0.786, 0.044, 0.0044]
      given:
        hypercapnia: [0.001, 0.003, 0.04, 0.43, 0.526]
        metabolic_acidosis_state: [0.547, 0.27, 0.15, 0.025, 0.0075]
        panic_attack: [0.62, 0.3, 0.075, 0.004, 0.001]
        pulmonary_embolism: [0.36, 0.402, 0.22, 0.014, 0.004]
        pulmonary_congestion: [0.21, 0.37, 0.377, 0.035, 0.0075]
        pneumonia: [0.23, 0.37, 0.352, 0.039, 0.0082]
        ards: [0.23, 0.37, 0.36, 0.033, 0.007]
        asthma_attack: [0.2, 0.37, 0.387, 0.036, 0.007]
        sepsis: [0.23, 0.37, 0.36, 0.033, 0.007]
        pulmonary_hypertension: [0.18, 0.4, 0.39, 0.025, 0.005]
        interstitial_lung_disease: [0.18, 0.4, 0.39, 0.025, 0.005]
        copd: [0.0062, 0.038, 0.649, 0.27, 0.036]
        respiratory_drive: [0.2, 0.35, 0.41, 0.034, 0.006]
        cirrhosis: [0.2, 0.4, 0.38, 0.017, 0.003]
        pregnancy: [0.3, 0.5, 0.19, 0.008, 0.002]
        diuretic_electrolyte_loss: [0.02, 0.07, 0.6, 0.28, 0.03]
  arterial_oxygen:
    name: Arterial oxygen
    synonyms: [PaO2, pO2, oxygen tension]
    section: blood_gas
    measure:
      unit: mmHg
      plausible: [15, 650]
      normal_range: [75, 105]
      bands: [50, 62, 75]
      other_units: {kPa: 7.5}
      normal: [0.0019, 0.011, 0.1, 0.886]
      given: {ards: [0.38, 0.4, 0.16, 0.06], hypoxemia: [0.16, 0.42, 0.34, 0.08]}
      adjusted:
        oxygen or oxygen_flow > 0 or inspired_oxygen > 25 or ventilation: {times: 0.75}
        oxygen_flow > 5 or inspired_oxygen > 45: {times: 0.7}
  oxygenation_ratio:
    name: PaO2 to FiO2 ratio
    synonyms: [PaO2/FiO2, P/F ratio, PF ratio, PaO2/FiO2 ratio]
    section: blood_gas
    measure:
      unit: mmHg
      plausible: [20, 700]
      normal_range: [300, 600]
      bands: [100, 200, 300]
      normal: [0.0005, 0.005, 0.08, 0.9145]
      given: {ards: [0.37, 0.47, 0.15, 0.0092], hypoxemia: [0.015, 0.12, 0.605, 0.26]}
  carboxyhemoglobin:
    name: Carboxyhemoglobin
    synonyms: [COHb, carbon monoxide level]
    section: blood_gas
    measure:
      unit: "%"
      plausible: [0, 80]
      normal_range: [0, 3]
  wide_oxygen_gradient:
    name: Wide alveolar-arterial gradient
    synonyms: [increased A-a gradient, raised A-a gradient, widened A-a gradient,
      elevated A-a gradient]
    section: blood_gas
    prior: 0.08
    causes:
      pulmonary_embolism: 0.85
      hypoxemia: 0.75
      interstitial_lung_disease: 0.8
  metabolic_acidosis:
    name: Metabolic acidosis
    synonyms: [lactic acidosis, high anion gap acidosis, anion gap metabolic acidosis, ketoacidosis]
    section: blood_gas
    importance: grave
    prior: 0.004
    causes: {metabolic_acidosis_state: 0.95}
  metabolic_alkalosis:
    name: Metabolic alkalosis
    synonyms: [contraction alkalosis, hypochloremic alkalosis, hypochloremic metabolic alkalosis,
      hypokalemic alkalosis]
    section: blood_gas
    prior: 0.008
    causes:
      diuretic_electrolyte_loss: 0.58
      overdiuresis: 0.55
      gastroenteritis: 0.15
      loop_diuretic: 0.08
  respiratory_alkalosis:
    name: Respiratory alkalosis
    section: blood_gas
    prior: 0.015
    causes:
      respiratory_drive: 0.4
      pulmonary_embolism: 0.5
      panic_attack: 0.85
      cirrhosis: 0.3
  respiratory_acidosis:
    name: Respiratory acidosis
    synonyms: [type 2 respiratory failure, hypercapnic respiratory failure, CO2 retention]
    section: blood_gas
    importance: grave
    prior: 0.002
    causes: {hypercapnia: 0.88}
  proteinuria:
    name: Proteinuria
    synonyms: [urine protein, albuminuria, protein in urine]
    section: urine
    silence: 0.42
    prior: 0.068
    details:
      amount:
        values:
          slight: [trace, 1+, mild, microalbuminuria]
          moderate: [2+]
          heavy: [3+, 4+, nephrotic-range, massive, marked, severe]
        usual: {slight: 0.74, moderate: 0.22}
    causes:
      nephrotic_syndrome: {p: 0.99, details: {amount: {moderate: 0.039, heavy: 0.952}}}
      glomerulonephritis: {p: 0.88, details: {amount: {slight: 0.25, moderate: 0.52, heavy: 0.23}}}
      chronic_kidney_disease:
        p: 0.43
        details: {amount: {slight: 0.47, moderate: 0.38, heavy: 0.15}}
      acute_kidney_injury: 0.27
      hypertensive_emergency:
        p: 0.48
        details: {amount: {slight: 0.71, moderate: 0.25, heavy: 0.04}}
      endocarditis: 0.18
      diabetes: 0.1
      systemic_amyloidosis: {p: 0.53, details: {amount: {slight: 0.25, moderate: 0.3, heavy: 0.45}}}
      urinary_infection: 0.29
      right_heart_failure: {p: 0.15, details: {amount: {slight: 0.783, moderate: 0.18, heavy: 0.037}}}
      raised_temperature: 0.12
      hypertension: 0.05
      preeclampsia: 0.7
      connective_tissue_disease: 0.12
      myeloma: 0.4
      cor_pulmonale: 0.08
  daily_urine_protein:
    name: Protein in a day's urine
    synonyms: [24-hour urine protein, 24-hour protein, urine protein excretion,
      urine protein/creatinine ratio, protein-creatinine ratio, UPCR, protein excretion]
    section: urine
    replaces: [proteinuria]
    measure:
      unit: g/day
      plausible: [0, 50]
      normal_range: [0, 0.3]
      bands: [0.3, 3.3]
      other_units: {g/24h: 1, g: 1, g/g: 1, mg/day: 0.001, mg/24h: 0.001, mg/g: 0.001}
      normal: [0.919, 0.08, 0.00085]
      given:
        nephrotic_syndrome: [0.0022, 0.044, 0.953]
        glomerulonephritis: [0.06, 0.848, 0.092]
        systemic_amyloidosis: [0.3, 0.47, 0.23]
        chronic_kidney_disease: [0.4, 0.56, 0.04]
  hematuria:
    name: Hematuria
    synonyms: [blood in urine, microscopic hematuria, red cells in urine, urine blood,
      RBCs in urine, gross hematuria, microhematuria, macrohematuria, macroscopic hematuria,
      hematuria with clots, clots in urine, erythrocyturia, bloody urine]
    section: urine
    silence: 0.3
    prior: 0.067
    causes:
      glomerulonephritis: 0.95
      endocarditis: 0.34
      urinary_infection: 0.27
      rhabdomyolysis: 0.7
      nephrotic_syndrome: 0.23
      acute_kidney_injury: 0.1
      systemic_embolism: 0.12
      branch_malperfusion: 0.2
      hemolytic_disease: 0.15
      small_vessel_vasculitis: 0.52
      chronic_kidney_disease: 0.084
      hypertensive_emergency: 0.15
      anticoagulant: 0.05
      urinary_obstruction: 0.14
      hemorrhage: 0.078
      sepsis: 0.087
  pyuria:
    name: Pyuria or bacteriuria
    synonyms: [white cells in urine, leukocyte esterase, nitrites, bacteriuria,
      positive urine culture, leukocyturia, urine culture, WBCs in urine, sterile pyuria,
      white cell casts, WBC casts, pus in urine]
    section: urine
    silence: 0.63
    prior: {p: 0.05, by: age, at: {40: 0.03, 85: 0.1}, scaled: {female: 1.8}}
    causes:
      urinary_infection: 0.95
      glomerulonephritis: 0.3
      endocarditis: 0.15
      acute_kidney_injury: 0.1
  red_cell_casts:
    name: Red cell casts
    synonyms: [RBC casts, dysmorphic red cells, red blood cell casts, active sediment,
      dysmorphic hematuria, acanthocytes in urine]
    section: urine
    prior: 0.0003
    causes: {glomerulonephritis: 0.72, endocarditis: 0.05, acute_kidney_injury: 0.02}
    silence: 0.38
  granular_casts:
    name: Muddy brown casts
    synonyms: [granular casts, muddy brown granular casts, epithelial casts, tubular casts,
      waxy casts, broad casts, tubular cells, tubular epithelial cells]
    section: urine
    silence: 0.21
    prior: 0.003
    causes: {acute_kidney_injury: 0.42, chronic_kidney_disease: 0.1}
  fatty_casts:
    name: Fatty casts
    synonyms: [oval fat bodies, Maltese crosses, lipiduria, Maltese crosses under polarized light,
      lipid droplets in urine, fat droplets in urine, cross-shaped droplets under polarized light]
    section: urine
    silence: 0.2
    prior: 0.00011
    causes: {nephrotic_syndrome: 0.47}
  urine_sodium:
    name: Urine sodium
    synonyms: [urinary sodium, UNa]
    section: urine
    measure:
      unit: mmol/L
      plausible: [1, 300]
      normal_range: [20, 200]
      bands: [20]
      other_units: {mEq/L: 1}
      normal: [0.15, 0.85]
      given:
        diuretic_electrolyte_loss: [0.15, 0.85]
        overdiuresis: [0.15, 0.85]
        hypovolemia: [0.82, 0.18]
        acute_kidney_injury: [0.25, 0.75]
        cirrhosis: [0.68, 0.32]
        prerenal_azotemia: [0.68, 0.32]
  urinary_potassium_loss:
    name: Potassium wasting in the urine
    synonyms: [high urine potassium, renal potassium wasting]
    section: urine
    silence: 0
    prior: 0.05
    causes: {diuretic_electrolyte_loss: 0.7, loop_diuretic: 0.4, thiazide: 0.4}
  sodium_excretion:
    name: Fractional sodium excretion
    synonyms: [FENa, fractional excretion of sodium]
    section: urine
    measure:
      unit: "%"
      plausible: [0, 40]
      normal_range: [0, 1]
      bands: [1]
      normal: [0.55, 0.45]
      given:
        acute_kidney_injury: [0.22, 0.78]
        loop_diuretic: [0.35, 0.65]
        thiazide: [0.35, 0.65]
        hypovolemia: [0.88, 0.12]
        prerenal_azotemia: [0.88, 0.12]
  urine_osmolality:
    name: Urine osmolality
    synonyms: [urinary osmolality, urine osmolarity]
    section: urine
    measure:
      unit: mOsm/kg
      plausible: [30, 1500]
      normal_range: [100, 500]
      bands: [500]
      other_units: {mmol/kg: 1, mOsm/L: 1}
      normal: [0.6, 0.4]
      given:
        acute_kidney_injury: [0.88, 0.12]
        chronic_kidney_disease: [0.88, 0.12]
        hypovolemia: [0.18, 0.82]
  concentrated_urine:
    name: High urine specific gravity
    synonyms: [high specific gravity]
    section: urine
    silence: 0
    prior: 0.1
    causes: {low_blood_volume: 0.7, prerenal_azotemia: 0.4}
  ketonuria:
    name: Ketones
    synonyms: [ketonuria, urine ketones, ketonemia, raised beta-hydroxybutyrate]
    section: urine
    silence: 0.2
    prior: 0.025
    causes:
      diabetic_ketoacidosis: 0.85
      gastroenteritis: 0.21
      heavy_alcohol_use: 0.1
  glycosuria:
    name: Glycosuria
    synonyms: [glucosuria, urine glucose]
    section: urine
    silence: 0
    importance: minor
    prior: 0.01
    causes: {diabetes: 0.3, sglt2_inhibitor: 0.95, diabetic_ketoacidosis: 0.9}
