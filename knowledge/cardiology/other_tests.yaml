# Lung function, stress tests, nuclear scans, brain imaging, biopsies and fluids.
format: 1

sections:
  stress_test:
    name: Stress test
    synonyms: [exercise test, treadmill test, exercise ECG, stress ECG, stress echo]
    cost: costly
    whole_test: true
  lung_scan:
    name: Lung perfusion scan
    synonyms: [V/Q scan, VQ scan, ventilation perfusion scan, lung scintigraphy]
    cost: costly
    whole_test: true
  brain_imaging:
    name: Brain imaging
    synonyms: [head CT, brain CT, brain MRI, head MRI, cranial CT, cerebral MRI]
    cost: costly
    whole_test: true
  ascitic_fluid:
    name: Ascitic fluid
    synonyms: [ascitic tap, peritoneal fluid analysis]
    cost: costly
  lavage:
    name: Lung lavage
    cost: invasive

findings:
  airflow_obstruction:
    name: Obstructive spirometry
    synonyms: [obstructive pattern, obstruction, low FEV1/FVC, reduced FEV1/FVC, obstructive defect]
    section: lung_function
    silence: 0.51
    prior: 0.022
    causes:
      copd: 0.96
      asthma: 0.49
      asthma_attack: 0.9
      bronchiectasis: 0.6
  fev1_fvc_ratio:
    name: FEV1 to FVC ratio
    synonyms: [FEV1/FVC, FEV1/FVC ratio]
    section: lung_function
    replaces: [airflow_obstruction]
    measure:
      unit: "%"
      plausible: [15, 100]
      normal_range: [70, 85]
      bands: [55, 70, 85]
      other_units: {ratio: 100}
      normal: [0.005, 0.05, 0.765, 0.18]
      given:
        copd: [0.524, 0.44, 0.033, 0.0028]
        asthma: [0.12, 0.5, 0.35, 0.03]
        interstitial_lung_disease: [0.005, 0.022, 0.42, 0.553]
  fev1:
    name: FEV1
    synonyms: [forced expiratory volume, FEV1 predicted]
    section: lung_function
    measure:
      unit: "%"
      plausible: [8, 160]
      normal_range: [80, 130]
      bands: [50, 80]
      other_units: {"% predicted": 1}
      normal: [0.01, 0.17, 0.82]
      given:
        copd: [0.45, 0.475, 0.075]
        asthma_attack: [0.5, 0.44, 0.06]
        interstitial_lung_disease: [0.18, 0.6, 0.22]
        asthma: [0.06, 0.5, 0.44]
  peak_flow:
    name: Peak flow
    synonyms: [peak expiratory flow, PEF, PEFR, peak expiratory flow rate]
    section: lung_function
    measure:
      unit: "%"
      plausible: [5, 150]
      normal_range: [80, 120]
      bands: [50, 80]
      other_units: {"% predicted": 1}
      normal: [0.02, 0.18, 0.8]
      given:
        asthma_attack: [0.5, 0.45, 0.05]
        copd: [0.4, 0.48, 0.12]
        asthma: [0.08, 0.52, 0.4]
  vital_capacity:
    name: Forced vital capacity
    synonyms: [FVC, vital capacity]
    section: lung_function
    replaces: [lung_restriction]
    measure:
      unit: "%"
      plausible: [10, 180]
      normal_range: [80, 130]
      bands: [80]
      other_units: {"% predicted": 1}
      normal: [0.13, 0.87]
      given:
        lung_scarring: [0.85, 0.15]
        interstitial_lung_disease: [0.62, 0.38]
        obesity_hypoventilation: [0.85, 0.15]
        chest_wall_deformity: [0.85, 0.15]
        copd: [0.4, 0.6]
        pulmonary_congestion: [0.45, 0.55]
        pleural_effusion: [0.55, 0.45]
  total_lung_capacity:
    name: Total lung capacity
    section: lung_function
    replaces: [lung_restriction, gas_trapping]
    measure:
      unit: "%"
      plausible: [15, 220]
      normal_range: [80, 120]
      bands: [80, 120]
      other_units: {"% predicted": 1}
      normal: [0.11, 0.85, 0.04]
      given:
        lung_scarring: [0.8, 0.195, 0.005]
        interstitial_lung_disease: [0.55, 0.435, 0.015]
        chest_wall_deformity: [0.85, 0.145, 0.005]
        obesity_hypoventilation: [0.6, 0.39, 0.01]
        copd: [0.03, 0.42, 0.55]
        asthma: [0.03, 0.82, 0.15]
  diffusing_capacity:
    name: Diffusing capacity
    synonyms: [DLCO, TLCO, transfer factor]
    section: lung_function
    replaces: [low_diffusing_capacity]
    measure:
      unit: "%"
      plausible: [5, 170]
      normal_range: [75, 140]
      bands: [75]
      other_units: {"% predicted": 1}
      normal: [0.11, 0.89]
      given:
        lung_scarring: [0.94, 0.06]
        interstitial_lung_disease: [0.8, 0.2]
        pulmonary_hypertension: [0.74, 0.26]
        copd: [0.62, 0.38]
        anemia: [0.45, 0.55]
        high_left_atrial_pressure: [0.4, 0.6]
  bronchodilator_response:
    name: Reversible obstruction
    synonyms: [bronchodilator reversibility, reversibility, improves with bronchodilator,
      positive methacholine challenge, peak flow variability, FEV1 improves after bronchodilator,
      bronchodilator response]
    section: lung_function
    silence: 0.23
    prior: 0.008
    causes: {asthma: 0.83, copd: 0.078}
  lung_restriction:
    name: Restrictive spirometry
    synonyms: [restrictive pattern, restriction, reduced total lung capacity, low FVC, reduced FVC,
      reduced TLC, restrictive defect, reduced lung volumes]
    section: lung_function
    silence: 0.39
    prior: 0.025
    causes:
      interstitial_lung_disease: 0.5
      obesity_hypoventilation: 0.7
      chest_wall_deformity: 0.85
      pulmonary_congestion: 0.25
      pleural_effusion: 0.4
      lung_scarring: 0.68
  gas_trapping:
    name: Raised residual volume
    synonyms: [gas trapping, raised RV/TLC, raised functional residual capacity,
      dynamic hyperinflation, air trapping on expiratory imaging]
    section: lung_function
    silence: 0
    prior: 0.04
    causes: {copd: 0.8, asthma: 0.3, bronchiectasis: 0.45}
  low_diffusing_capacity:
    name: Low diffusing capacity
    synonyms: [reduced DLCO, low DLCO, decreased DLCO, reduced diffusion capacity,
      reduced gas transfer, reduced transfer factor]
    section: lung_function
    silence: 0.17
    prior: 0.025
    causes:
      interstitial_lung_disease: 0.78
      copd: 0.58
      pulmonary_hypertension: 0.6
      anemia: 0.4
      chronic_heart_failure: 0.2
      lung_scarring: 0.7
  positive_stress_test:
    name: Ischemia on a stress test
    synonyms: [positive stress test, abnormal stress test, inducible ischemia,
      reversible perfusion defect, positive exercise test, ST depression on exercise,
      positive treadmill test, exercise-induced ST depression, stress-induced ischemia]
    section: stress_test
    prior: 0.027
    causes:
      stable_angina: 0.82
      unstable_angina: 0.84
      coronary_artery_disease: 0.37
      hypertrophic_cardiomyopathy: 0.2
      severe_aortic_stenosis: 0.3
  fixed_perfusion_defect:
    name: Fixed perfusion defect
    synonyms: [fixed myocardial defect, irreversible perfusion defect]
    section: stress_test
    silence: 0
    prior: 0.05
    causes:
      old_myocardial_infarction: 0.8
      recent_myocardial_infarction: 0.85
      acute_myocardial_infarction: 0.7
      dilated_cardiomyopathy: 0.3
      sarcoidosis: 0.25
  perfusion_mismatch:
    name: Mismatch on a lung perfusion scan
    synonyms: [V/Q mismatch, high-probability V/Q scan, mismatched perfusion defects,
      segmental perfusion defects, perfusion defects]
    section: lung_scan
    prior: 0.012
    causes: {pulmonary_embolism: 0.85, chronic_thromboembolic_disease: 0.97}
  bone_tracer_uptake:
    name: Cardiac uptake of bone tracer
    synonyms: [positive PYP scan, positive DPD scan, pyrophosphate uptake,
      positive technetium pyrophosphate scan]
    section: special_tests
    prior: 0.0005
    causes: {cardiac_amyloidosis: 0.74}
  amyloid_on_biopsy:
    name: Amyloid on biopsy
    synonyms: [Congo red positive, apple-green birefringence, amyloid deposits]
    section: special_tests
    prior: 0.0001
    causes: {systemic_amyloidosis: 0.9, cardiac_amyloidosis: 0.75}
  alveolar_hemorrhage:
    name: Blood or iron-laden cells in the airways
    synonyms: [alveolar hemorrhage, hemosiderin-laden macrophages, siderophages, bloody lavage,
      heart failure cells]
    section: special_tests
    silence: 0
    prior: 0.002
    causes:
      mitral_stenosis: 0.3
      acute_mitral_regurgitation: 0.32
      pulmonary_congestion: 0.1
      ards: 0.1
      connective_tissue_disease: 0.05
      glomerulonephritis: 0.08
  lavage_cells:
    name: Lymphocytes or eosinophils in lavage
    synonyms: [lymphocytic lavage, eosinophilic lavage, lymphocytic alveolitis]
    section: lavage
    silence: 0
    prior: 0.015
    causes:
      interstitial_lung_disease: 0.35
      sarcoidosis: 0.75
      hypereosinophilia: 0.4
      tuberculosis: 0.26
      pneumonia: 0.032
      acute_pneumonitis: 0.81
      opportunistic_pneumonia: 0.29
  myocarditis_on_biopsy:
    name: Inflamed myocardium on biopsy
    synonyms: [lymphocytic myocardial infiltrate, myocyte necrosis, multinucleated giant cells]
    section: special_tests
    silence: 0
    prior: 0.002
    causes: {myocarditis: 0.6, sarcoidosis: 0.09}
  myocyte_disarray:
    name: Myocyte disarray
    synonyms: [myofiber disarray, myofibrillar disarray, myocardial disarray, disorganized myocytes,
      whorled fibers]
    section: special_tests
    silence: 0
    prior: 0.002
    causes: {hypertrophic_cardiomyopathy: 0.8}
  granulomas_on_biopsy:
    name: Granulomas on biopsy
    synonyms: [noncaseating granulomas, nonnecrotizing granulomas, epithelioid granulomas,
      caseating granulomas]
    section: special_tests
    silence: 0
    prior: 0.002
    causes:
      sarcoidosis: 0.8
      tuberculosis: 0.7
      interstitial_lung_disease: 0.12
      small_vessel_vasculitis: 0.3
  lung_histology:
    name: Diseased lung on biopsy
    section: special_tests
    silence: 0
    prior: 0.002
    details:
      pattern:
        values: {fibrosis: [], alveolar_damage: [], arteriopathy: []}
        usual: {fibrosis: 0.6}
    causes:
      interstitial_lung_disease:
        p: 0.85
        details: {pattern: {fibrosis: 0.9, alveolar_damage: 0.08}}
      ards: {p: 0.7, details: {pattern: {alveolar_damage: 0.93}}}
      pulmonary_hypertension: {p: 0.8, details: {pattern: {arteriopathy: 0.96}}}
  glomerular_histology:
    name: Diseased glomeruli on biopsy
    section: special_tests
    silence: 0
    prior: 0.003
    details:
      pattern: {values: {inflamed: [], leaking: []}, usual: {inflamed: 0.5}}
    causes:
      glomerulonephritis: {p: 0.92, details: {pattern: {inflamed: 0.92}}}
      nephrotic_syndrome: {p: 0.92, details: {pattern: {leaking: 0.9}}}
      endocarditis: {p: 0.15, details: {pattern: {inflamed: 0.95}}}
      chronic_kidney_disease: 0.3
  cardiac_pet_uptake:
    name: Myocardial uptake on PET
    synonyms: [myocardial FDG uptake, cardiac FDG uptake]
    section: special_tests
    silence: 0
    prior: 0.02
    causes: {sarcoidosis: 0.33, myocarditis: 0.67}
  brain_infarcts:
    name: Infarcts on brain imaging
    synonyms: [cerebral infarcts, embolic infarcts, multiple brain infarcts, brain infarcts,
      mycotic aneurysm]
    section: brain_imaging
    prior: {p: 0.015, by: age, at: {40: 0.004, 80: 0.05}}
    causes:
      stroke: 0.85
      old_stroke: 0.65
      endocarditis: 0.34
      systemic_embolism: 0.31
  brain_white_matter_edema:
    name: Posterior white matter edema
    synonyms: [PRES, posterior reversible encephalopathy]
    section: brain_imaging
    silence: 0
    prior: 0.0005
    causes: {hypertensive_emergency: 0.2, preeclampsia: 0.08}
  brain_hemorrhage:
    name: Bleeding on brain imaging
    section: brain_imaging
    silence: 0
    importance: grave
    prior: 0.002
    causes:
      brain_injury: 0.6
      stroke: 0.12
      hypertensive_emergency: 0.06
      endocarditis: 0.049
  esophageal_varices:
    name: Esophageal varices
    synonyms: [varices, gastric varices, portal gastropathy]
    section: special_tests
    prior: 0.0005
    causes: {cirrhosis: 0.57}
  endoscopic_lesion:
    name: Ulcer or other source of bleeding at endoscopy
    section: special_tests
    silence: 0
    prior: 0.088
    causes:
      hemorrhage: 0.49
      iron_deficiency: 0.45
      peptic_ulcer: 0.5
      colon_tumor: 0.8
      reflux: 0.3
      severe_aortic_stenosis: 0.1
  esophageal_compression:
    name: Esophagus compressed from outside
    synonyms: [extrinsic esophageal compression, pulsatile extrinsic compression,
      esophagus pushed backward, displaced esophagus, indentation of esophagus,
      extrinsic compression behind the heart]
    section: special_tests
    silence: 0
    prior: 0.001
    causes:
      mitral_stenosis: 0.25
      severe_mitral_regurgitation: 0.1
      pericardial_effusion: 0.05
      aortic_aneurysm: 0.05
      lung_cancer: 0.05
  high_albumin_gradient:
    name: Ascites with a high albumin gradient
    synonyms: [high SAAG, SAAG above 1.1, portal hypertension pattern]
    section: ascitic_fluid
    prior: 0.0005
    causes:
      cirrhosis: {p: 0.95, when: [ascites_state]}
      right_heart_failure: {p: 0.95, when: [ascites_state]}
      constrictive_pericarditis: {p: 0.95, when: [ascites_state]}
  ascitic_transudate:
    name: Transudative ascites
    section: ascitic_fluid
    silence: 0
    prior: 0.0005
    causes:
      cirrhosis: {p: 0.88, when: [ascites_state]}
      nephrotic_syndrome: {p: 0.95, when: [ascites_state]}
      right_heart_failure: {p: 0.4, when: [ascites_state]}
      constrictive_pericarditis: {p: 0.35, when: [ascites_state]}
  high_protein_ascites:
    name: Ascites rich in protein
    synonyms: [high ascitic protein, high-protein ascites, ascitic protein above 2.5,
      ascitic fluid high protein]
    section: ascitic_fluid
    prior: 0.001
    causes:
      right_heart_failure: {p: 0.85, when: [ascites_state]}
      constrictive_pericarditis: {p: 0.9, when: [ascites_state]}
      cancer: {p: 0.57, when: [ascites_state]}
      cirrhosis: 0.068
      overt_hypothyroidism: {p: 0.9, when: [ascites_state]}
  pleural_transudate:
    name: Pleural transudate
    synonyms: [transudative effusion, transudate, transudative pleural effusion]
    section: pleural_fluid
    prior: 0.002
    causes:
      pulmonary_congestion: {p: 0.85, when: [pleural_effusion]}
      right_heart_failure: {p: 0.8, when: [pleural_effusion]}
      cirrhosis: {p: 0.85, when: [pleural_effusion]}
      nephrotic_syndrome: {p: 0.9, when: [pleural_effusion]}
  pleural_exudate:
    name: Pleural exudate
    synonyms: [exudative effusion, exudate, exudative pleural effusion]
    section: pleural_fluid
    prior: 0.003
    causes:
      pneumonia: {p: 0.92, when: [pleural_effusion]}
      cancer: {p: 0.85, when: [pleural_effusion]}
      tuberculosis: {p: 0.95, when: [pleural_effusion]}
      pulmonary_embolism: {p: 0.8, when: [pleural_effusion]}
      connective_tissue_disease: {p: 0.8, when: [pleural_effusion]}
      pleural_effusion: 0.13
  pleural_blood:
    name: Blood in the pleural space
    synonyms: [hemothorax, bloody pleural fluid]
    section: pleural_fluid
    silence: 0
    prior: 0.0005
    causes:
      aortic_dissection: 0.06
      chest_trauma: 0.15
      hemorrhage: 0.032
      lung_cancer: 0.11
      pulmonary_infarction: 0.089
      pneumothorax: 0.03
  pleural_empyema:
    name: Infected pleural fluid
    synonyms: [empyema, purulent pleural fluid]
    section: pleural_fluid
    silence: 0
    prior: 0.00033
    causes:
      pneumonia: {p: 0.3, when: [pleural_effusion]}
      tuberculosis: {p: 0.25, when: [pleural_effusion]}
  bloody_pericardial_fluid:
    name: Bloody pericardial fluid
    synonyms: [hemorrhagic pericardial fluid, blood on pericardiocentesis, hemorrhagic effusion]
    section: special_tests
    prior: 0.0001
    causes: {hemopericardium: 0.97, pericardial_effusion: 0.35}
  pericardial_pus:
    name: Pus in the pericardium
    synonyms: [purulent pericardial fluid, turbid pericardial fluid]
    section: special_tests
    silence: 0
    prior: 0.00005
    causes: {purulent_pericarditis: 0.9}
  pericardial_exudate:
    name: Exudate in the pericardium
    synonyms: [exudative pericardial fluid, exudative pericardial effusion]
    section: special_tests
    silence: 0
    prior: 0.0003
    causes: {pericardial_effusion: 0.65, pericarditis: 0.3}
  malignant_cytology:
    name: Malignant cells in fluid
    synonyms: [malignant cells, positive cytology, cytology]
    section: special_tests
    silence: 0
    prior: 0.0005
    causes: {cancer: 0.25, lung_cancer: 0.4, metastatic_cancer: 0.35}
  spinal_fluid_cells:
    name: Inflamed spinal fluid
    synonyms: [pleocytosis]
    section: special_tests
    silence: 0
    prior: 0.01
    causes:
      other_infection: 0.3
      sepsis: 0.11
      endocarditis: 0.15
      lyme_carditis: 0.15
      tuberculosis: 0.15
