# The chest film, CT, MRI and ultrasound.
format: 1

findings:
  cardiomegaly:
    name: Cardiomegaly
    synonyms: [enlarged heart, enlarged cardiac silhouette, cardiac enlargement,
      increased cardiothoracic ratio, large heart, enlarged heart shadow,
      left ventricular enlargement, boot-shaped heart]
    section: chest_film
    silence: 0.57
    prior: {p: 0.038, by: age, at: {35: 0.011, 80: 0.097}}
    details:
      degree:
        values: {mild: [minimal], marked: [severe, massive, huge, gross, giant]}
        usual: {mild: 0.75}
    causes:
      lv_dilation: {p: 0.73, details: {degree: {marked: 0.45}}}
      pericardial_effusion: {p: 0.93, details: {degree: {mild: 0.16, marked: 0.84}}}
      lv_systolic_dysfunction: 0.12
      lv_hypertrophy: {p: 0.21, details: {degree: {mild: 0.77, marked: 0.23}}}
      hypertensive_heart_disease: 0.35
      hfpef: 0.16
      rv_dysfunction: {p: 0.17, details: {degree: {mild: 0.79, marked: 0.21}}}
      restrictive_cardiomyopathy: {p: 0.3, details: {degree: {mild: 0.79, marked: 0.21}}}
      mitral_stenosis: 0.16
      atrial_septal_defect: 0.21
      high_output_failure: 0.34
      pulmonary_congestion: {p: 0.15, details: {degree: {mild: 0.82, marked: 0.18}}}
      ebstein_anomaly: {p: 0.6, details: {degree: {marked: 0.8}}}
      severe_tricuspid_regurgitation: {p: 0.6, details: {degree: {mild: 0.32, marked: 0.68}}}
      severe_myocarditis: 0.14
      hemopericardium: 0.49
      overt_hypothyroidism: {p: 0.11, details: {degree: {mild: 0.77, marked: 0.23}}}
      left_atrial_enlargement: {p: 0.076, details: {degree: {mild: 0.78, marked: 0.22}}}
      obesity: {p: 0.036, details: {degree: {mild: 0.82, marked: 0.18}}}
  cxr_globular_heart:
    name: Globular heart
    synonyms: [water-bottle heart, water bottle sign, flask-shaped heart,
      globular cardiac silhouette, water-bottle silhouette, pear-shaped heart]
    section: chest_film
    silence: 0.13
    masks: [cardiomegaly]
    prior: 0.00066
    causes:
      pericardial_effusion: 0.26
      dilated_cardiomyopathy: 0.036
      ebstein_anomaly: 0.3
  cxr_fat_pad_sign:
    name: Displaced epicardial fat line
    synonyms: [fat pad sign, epicardial fat pad sign, Oreo cookie sign, double lucency sign,
      separated fat stripes, two fat lines, epicardial fat stripe sign]
    section: chest_film
    silence: 0
    prior: 0.0003
    causes: {pericardial_effusion: 0.15}
  cxr_growing_heart:
    name: Heart shadow larger than before
    synonyms: [increasing heart size, increasing cardiomegaly]
    section: chest_film
    silence: 0
    masks: [cardiomegaly]
    prior: 0.0011
    causes:
      pericardial_effusion: 0.43
      hemopericardium: 0.27
      dilated_cardiomyopathy: 0.046
      severe_myocarditis: 0.1
      pulmonary_congestion: 0.02
  cxr_congestion:
    name: Pulmonary venous congestion
    synonyms: [vascular congestion, pulmonary congestion, congestion, cephalization,
      upper lobe diversion, vascular redistribution, pulmonary venous hypertension,
      perihilar congestion, pulmonary vascular congestion, hilar congestion, congestive changes,
      heart failure]
    section: chest_film
    silence: 0.24
    prior: 0.013
    causes:
      pulmonary_congestion: 0.74
      high_left_atrial_pressure: 0.19
      pneumonia: 0.04
      copd: 0.054
      interstitial_lung_disease: 0.092
  cxr_edema:
    name: Pulmonary edema on the film
    synonyms: [pulmonary edema, edema, interstitial edema, alveolar edema, Kerley B lines,
      Kerley lines, septal lines, peribronchial cuffing, bat-wing opacities, batwing pattern,
      butterfly pattern, fluid in fissure, perihilar haze, perihilar infiltrates,
      perihilar opacities, perihilar consolidation]
    section: chest_film
    silence: 0.38
    masks: [cxr_congestion, cxr_bilateral_opacities]
    prior: 0.013
    causes:
      pulmonary_edema: 0.88
      pulmonary_congestion: 0.3
      ards: 0.3
      pneumonia: 0.088
      interstitial_lung_disease: 0.16
      high_left_atrial_pressure: 0.08
      copd: 0.025
  cxr_consolidation:
    name: Consolidation
    synonyms: [infiltrate, lobar consolidation, opacity, airspace opacity, air bronchograms,
      lobar infiltrate, focal opacity, airspace disease, patchy infiltrate, pneumonia,
      alveolar infiltrate, opacification]
    section: chest_film
    silence: 0.62
    masks: [cxr_bilateral_opacities]
    prior: 0.018
    details:
      site:
        values:
          one_side: [right, left, unilateral, lobar, focal, right lower lobe, left lower lobe,
            right middle lobe, right upper lobe, left upper lobe, right base, left base,
            right basal, left basal, right-sided, left-sided, lingula]
          both_sides: [bilateral, diffuse, multifocal, multilobar, bibasal, both bases,
            both lower lobes, both lower zones]
        usual: {one_side: 0.7}
    causes:
      pneumonia: {p: 0.84, details: {site: {one_side: 0.8, both_sides: 0.2}}}
      ards: {p: 0.53, details: {site: {one_side: 0.028, both_sides: 0.972}}}
      pulmonary_edema: {p: 0.12, details: {site: {one_side: 0.24, both_sides: 0.76}}}
      acute_mitral_regurgitation: {p: 0.28, details: {site: {one_side: 0.86, both_sides: 0.14}}}
      tuberculosis: {p: 0.44, details: {site: {one_side: 0.68, both_sides: 0.32}}}
      lung_cancer: {p: 0.2, details: {site: {one_side: 0.946, both_sides: 0.054}}}
      right_sided_endocarditis: {p: 0.37, details: {site: {one_side: 0.24, both_sides: 0.76}}}
      pulmonary_infarction: {p: 0.47, details: {site: {one_side: 0.905, both_sides: 0.095}}}
      interstitial_lung_disease: {p: 0.043, details: {site: {one_side: 0.2}}}
      pulmonary_congestion: {p: 0.051, details: {site: {one_side: 0.55}}}
      acute_pneumonitis: {p: 0.37, details: {site: {one_side: 0.13, both_sides: 0.87}}}
  cxr_bilateral_opacities:
    name: Diffuse bilateral opacities
    synonyms: [bilateral infiltrates, bilateral opacities, diffuse infiltrates,
      diffuse bilateral infiltrates, bilateral airspace disease,
      bilateral alveolar infiltrates, diffuse opacities, bilateral patchy infiltrates,
      ground-glass opacities, bilateral pulmonary infiltrates, diffuse haziness,
      white-out of both lungs]
    section: chest_film
    silence: 0.55
    masks: [cxr_consolidation, cxr_edema, cxr_congestion]
    prior: 0.0029
    causes:
      ards: 0.92
      pneumonia: 0.07
      pulmonary_edema: 0.28
      interstitial_lung_disease: 0.3
      viral_illness: {p: 0.45, when: [pneumonia]}
      acute_mitral_regurgitation: 0.1
      acute_pneumonitis: 0.72
      pulmonary_congestion: 0.076
      opportunistic_pneumonia: 0.51
  cxr_reticular_pattern:
    name: Reticular or interstitial pattern
    synonyms: [reticular opacities, reticulonodular opacities, reticulonodular pattern,
      interstitial pattern, interstitial markings, increased interstitial markings,
      interstitial infiltrates, fibrosis, reticulation, honeycombing, interstitial opacities,
      fibrotic changes, reticular infiltrates]
    section: chest_film
    silence: 0.44
    prior: 0.0069
    causes:
      interstitial_lung_disease: 0.24
      pulmonary_congestion: 0.12
      pneumonia: 0.16
      sarcoidosis: 0.17
      bronchiectasis: 0.25
      copd: 0.046
      mitral_stenosis: 0.074
      lung_scarring: 0.73
      opportunistic_pneumonia: 0.52
  cxr_small_lungs:
    name: Small lung volumes
    synonyms: [low lung volumes, reduced lung volumes]
    section: chest_film
    importance: minor
    silence: 0.1
    prior: 0.017
    causes:
      interstitial_lung_disease: 0.1
      obesity_hypoventilation: 0.52
      chest_wall_deformity: 0.5
      ascites_state: 0.16
      lung_scarring: 0.42
  cxr_pleural_effusion:
    name: Pleural effusion on the film
    synonyms: [pleural effusion, effusion, effusions, blunted costophrenic angle,
      costophrenic blunting, pleural fluid, blunting of costophrenic angles]
    section: chest_film
    silence: 0.5
    prior: 0.0041
    details:
      side:
        values: {both: [bilateral], right: [right-sided], left: [left-sided]}
        usual: {both: 0.45, right: 0.33}
    causes:
      pleural_effusion: {p: 0.89, details: {side: {both: 0.5, right: 0.33, left: 0.17}}}
      aortic_dissection: {p: 0.7, when: [pleural_effusion], details: {side: {left: 0.85}}}
      pericarditis: {p: 0.7, when: [pleural_effusion], details: {side: {left: 0.62, both: 0.33}}}
      pericardial_effusion:
        p: 0.7
        when: [pleural_effusion]
        details: {side: {both: 0.34, right: 0.065, left: 0.595}}
      pulmonary_congestion:
        p: 0.7
        when: [pleural_effusion]
        details: {side: {both: 0.747, right: 0.21, left: 0.043}}
      pneumonia: {p: 0.7, when: [pleural_effusion], details: {side: {both: 0.12, right: 0.48, left: 0.4}}}
      pulmonary_infarction: {p: 0.7, when: [pleural_effusion], details: {side: {both: 0.08}}}
  recurrent_pleural_effusion:
    name: Recurrent pleural effusion
    synonyms: [recurrent pleural effusions, refractory pleural effusion, repeated thoracentesis,
      persistent pleural effusion, chylothorax]
    section: chest_film
    silence: 0
    masks: [cxr_pleural_effusion]
    prior: 0.00057
    causes:
      constrictive_pericarditis: 0.16
      restrictive_cardiomyopathy: 0.091
      cancer: 0.02
      lung_cancer: 0.1
      cirrhosis: 0.04
      tuberculosis: 0.064
      nephrotic_syndrome: 0.03
      chronic_heart_failure: 0.01
  cxr_pneumomediastinum:
    name: Pneumomediastinum
    synonyms: [mediastinal air, mediastinal emphysema]
    section: chest_film
    silence: 0.7
    prior: 0.00028
    causes:
      asthma_attack: 0.033
      pneumothorax: 0.043
      ards: 0.048
      interstitial_lung_disease: 0.0072
  cxr_hyperinflation:
    name: Hyperinflation
    synonyms: [hyperinflated lungs, flattened diaphragms, flat diaphragms, hyperlucent lungs,
      bullae, emphysema, emphysematous changes, hyperexpanded lungs,
      increased retrosternal airspace, overinflated lungs]
    section: chest_film
    silence: 0.68
    prior: 0.0095
    causes:
      copd: 0.76
      asthma_attack: 0.3
      asthma: 0.055
      bronchiectasis: 0.17
  airway_thickening:
    name: Thick or plugged airways
    synonyms: [bronchial wall thickening, peribronchial thickening, increased bronchial markings,
      mucus plugs, mucus plugging, mucoid impaction, dirty lungs, thick airways, tram lines,
      finger-in-glove, finger-like shadow, ring shadows, bronchial thickening,
      thick bronchial walls]
    section: chest_film
    silence: 0
    prior: 0.018
    causes:
      copd: 0.35
      asthma: 0.29
      bronchiectasis: 0.7
      pulmonary_congestion: 0.08
      viral_illness: 0.08
  cxr_pneumothorax:
    name: Pneumothorax on the film
    synonyms: [pneumothorax, visceral pleural line, pleural line, absent lung markings,
      lung edge, deep sulcus sign, hyperlucent hemithorax, deep sulcus]
    section: chest_film
    importance: grave
    silence: 0.957
    specific_to: pneumothorax
    prior: 0.00006
    causes: {pneumothorax: 0.961}
  cxr_mediastinal_shift:
    name: Mediastinal shift
    synonyms: [mediastinal deviation, shifted mediastinum]
    section: chest_film
    importance: grave
    silence: 0.64
    prior: 0.0005
    causes: {tension_pneumothorax: 0.88, pleural_effusion: 0.017}
  cxr_wide_mediastinum:
    name: Wide mediastinum
    synonyms: [widened mediastinum, mediastinal widening, enlarged aortic knob,
      abnormal aortic contour, dilated aorta, widened aorta, prominent aortic knob,
      dilated ascending aorta, calcium sign, prominent aorta, mediastinal hematoma]
    section: chest_film
    importance: grave
    silence: 0.47
    prior: {p: 0.0066, by: age, at: {40: 0.0025, 80: 0.017}}
    causes:
      aortic_dissection: 0.62
      aortic_aneurysm: 0.48
      severe_aortic_regurgitation: 0.11
      severe_aortic_stenosis: 0.085
      hypertensive_heart_disease: 0.045
      pericardial_effusion: 0.033
      lung_cancer: 0.13
  cxr_large_pulmonary_arteries:
    name: Enlarged pulmonary arteries
    synonyms: [prominent pulmonary arteries, prominent pulmonary trunk, enlarged pulmonary trunk,
      dilated pulmonary artery, peripheral pruning, pruning, prominent pulmonary conus,
      prominent hila, enlarged central pulmonary arteries, Fleischner sign, Palla sign]
    section: chest_film
    silence: 0.36
    prior: 0.0036
    causes:
      pulmonary_hypertension: 0.66
      cor_pulmonale: 0.3
      atrial_septal_defect: 0.56
      massive_pulmonary_embolism: 0.14
      high_pulmonary_pressure: 0.06
      pulmonic_stenosis: 0.5
      large_ventricular_septal_defect: 0.45
      mitral_stenosis: 0.18
  cxr_plethora:
    name: Increased pulmonary blood flow
    synonyms: [pulmonary plethora, increased pulmonary vascular markings, shunt vascularity,
      increased pulmonary vascularity, plethoric lungs]
    section: chest_film
    silence: 0.42
    prior: 0.001
    causes:
      atrial_septal_defect: 0.55
      patent_ductus_arteriosus: 0.45
      high_output_failure: 0.15
      pulmonary_congestion: 0.026
      large_ventricular_septal_defect: 0.77
      ventricular_septal_rupture: 0.21
  cxr_right_heart_enlargement:
    name: Enlarged right heart on the film
    synonyms: [right heart enlargement, right ventricular enlargement, right atrial enlargement,
      prominent right heart border, loss of retrosternal space]
    section: chest_film
    silence: 0.21
    masks: [cardiomegaly]
    prior: 0.001
    causes:
      rv_hypertrophy: 0.34
      tricuspid_regurgitation: 0.49
      atrial_septal_defect: 0.33
      ebstein_anomaly: 0.7
      restrictive_cardiomyopathy: 0.16
  cxr_left_atrial_enlargement:
    name: Enlarged left atrium on the film
    synonyms: [left atrial enlargement, double density, double right heart border,
      straight left heart border, straightening of left heart border, splayed carina,
      elevated left main bronchus, mitralization]
    section: chest_film
    silence: 0.21
    prior: 0.0012
    causes:
      mitral_stenosis: 0.58
      severe_mitral_regurgitation: 0.4
      left_atrial_enlargement: 0.046
      restrictive_cardiomyopathy: 0.14
  cxr_oligemia_or_wedge:
    name: Oligemia or wedge-shaped opacity
    synonyms: [Westermark sign, Hampton hump, Hampton's hump, wedge-shaped opacity, focal oligemia,
      wedge-shaped infiltrate, pulmonary infarct, wedge-shaped consolidation]
    section: chest_film
    silence: 0.51
    prior: 0.00054
    causes:
      pulmonary_embolism: 0.053
      pulmonary_infarction: 0.22
      pulmonary_hypertension: 0.029
      pericardial_effusion: 0.013
      ebstein_anomaly: 0.15
      pulmonic_stenosis: 0.08
  cxr_atelectasis:
    name: Atelectasis or raised diaphragm
    synonyms: [atelectasis, elevated hemidiaphragm, linear atelectasis, basal atelectasis]
    section: chest_film
    importance: minor
    silence: 0.22
    prior: 0.022
    causes:
      pulmonary_embolism: 0.21
      recent_surgery: 0.22
      pleural_effusion: 0.17
      ascites_state: 0.2
      pneumonia: 0.056
  pericardial_calcification:
    name: Pericardial calcification
    synonyms: [calcified pericardium, eggshell calcification, calcification around the heart,
      calcified cardiac border, pericardial calcium]
    section: chest_film
    silence: 0.71
    prior: 0.00011
    causes: {constrictive_pericarditis: 0.44}
  cxr_ventricular_bulge:
    name: Bulge on the left heart border
    synonyms: [bulging left heart border, left heart border bulge]
    section: chest_film
    silence: 0
    prior: 0.001
    causes: {ventricular_aneurysm: 0.36, free_wall_rupture: 0.14, left_atrial_enlargement: 0.013}
  valve_calcification:
    name: Calcified valve on a film or scan
    synonyms: [calcified valve, valve calcium, intracardiac calcification, ring calcification,
      C-shaped calcification, calcified left atrium]
    section: chest_film
    silence: 0
    prior: 0.0045
    causes:
      severe_aortic_stenosis: 0.39
      mitral_stenosis: 0.24
      chronic_mitral_regurgitation: 0.035
      end_stage_renal_disease: 0.08
      constrictive_pericarditis: 0.04
      aortic_stenosis: 0.1
  cxr_cavities_or_nodules:
    name: Cavities or multiple nodules
    synonyms: [cavitary lesion, cavitation, multiple nodules, cavitating nodules, nodular opacities,
      pulmonary nodules, septic pulmonary emboli, miliary pattern, lung abscess, cavitary nodules,
      bilateral nodules, lung cavity]
    section: chest_film
    silence: 0.63
    prior: 0.005
    causes:
      right_sided_endocarditis: 0.66
      tuberculosis: 0.39
      cancer: 0.063
      pneumonia: 0.049
      sarcoidosis: 0.14
      interstitial_lung_disease: 0.098
      small_vessel_vasculitis: 0.25
      opportunistic_pneumonia: 0.2
  lung_micronodules:
    name: Many tiny lung nodules
    synonyms: [micronodules, centrilobular nodules, tiny nodules, diffuse nodularity,
      nodular pattern, diffuse nodules, perilymphatic nodules, centrilobular ground glass,
      small nodular opacities, upper zone nodules]
    section: chest_film
    silence: 0
    prior: 0.014
    causes:
      interstitial_lung_disease: 0.14
      sarcoidosis: 0.48
      tuberculosis: 0.28
      dust_exposure: 0.3
      pulmonary_arterial_hypertension: 0.14
      mitral_stenosis: 0.04
      pneumonia: 0.046
      cancer: 0.02
      acute_pneumonitis: 0.34
      opportunistic_pneumonia: 0.12
      right_sided_endocarditis: 0.12
  cxr_mass:
    name: Lung or mediastinal mass
    synonyms: [lung mass, hilar mass, mediastinal mass, coin lesion, upper lobe mass]
    section: chest_film
    silence: 0.74
    prior: 0.0035
    causes:
      lung_cancer: 0.76
      cancer: 0.042
      interstitial_lung_disease: 0.07
      sarcoidosis: 0.093
      tuberculosis: 0.075
  cxr_hilar_nodes:
    name: Hilar lymphadenopathy
    synonyms: [bilateral hilar lymphadenopathy, hilar adenopathy, mediastinal lymphadenopathy,
      enlarged hilar nodes]
    section: chest_film
    silence: 0.58
    prior: 0.0024
    causes:
      sarcoidosis: 0.75
      lung_cancer: 0.27
      tuberculosis: 0.17
      dust_exposure: 0.16
      interstitial_lung_disease: 0.041
      pneumonia: 0.024
      pulmonary_arterial_hypertension: 0.034
      pulmonary_congestion: 0.015
  cxr_pleural_plaques:
    name: Pleural plaques
    synonyms: [calcified pleural plaques, pleural thickening, pleural calcification]
    section: chest_film
    silence: 0.4
    prior: 0.002
    causes: {asbestos_exposure: 0.45, past_tuberculosis: 0.12, constrictive_pericarditis: 0.06}
  cxr_apical_scarring:
    name: Apical scarring
    synonyms: [upper lobe scarring, apical fibrosis, calcified granuloma, Ghon focus,
      destroyed lung, fibrothorax, fibrocalcific changes, paramediastinal fibrosis,
      radiation fibrosis, tuberculous scarring, tuberculous sequelae, fibrotic tracts,
      residual fibrotic tracts]
    section: chest_film
    silence: 0
    importance: minor
    prior: 0.01
    causes:
      past_tuberculosis: 0.55
      tuberculosis: 0.3
      chest_radiation: 0.2
      bronchiectasis: 0.16
  cxr_rib_notching:
    name: Rib notching
    synonyms: [figure 3 sign, notched ribs, scalloped rib margins]
    section: chest_film
    silence: 0.5
    specific_to: aortic_coarctation
    prior: 0.00001
    causes: {aortic_coarctation: 0.6}
  lytic_bone_lesions:
    name: Lytic bone lesions
    synonyms: [lytic lesions, punched-out lesions, osteolytic lesions, lytic rib lesion,
      skull lucencies, pepper-pot skull]
    section: chest_film
    silence: 0
    prior: 0.0011
    causes:
      myeloma: 0.7
      cancer: 0.06
      cystic_lung_disease: 0.08
      metastatic_cancer: 0.15
  ct_pulmonary_embolus:
    name: Pulmonary embolus on CT
    synonyms: [pulmonary embolus, pulmonary embolism, PE, filling defect, saddle embolus,
      pulmonary artery thrombus, emboli, pulmonary emboli, embolus]
    section: ct
    importance: grave
    silence: 0.87
    prior: 0.00023
    causes: {pulmonary_embolism: 0.971, chronic_thromboembolic_disease: 0.58}
  ct_chronic_thrombus:
    name: Webs or old thrombus in the pulmonary arteries
    synonyms: [pulmonary artery webs, intraluminal webs, chronic thromboembolic changes,
      pouch defects, enlarged bronchial arteries, large bronchial arteries, bronchial collaterals]
    section: ct
    silence: 0
    masks: [ct_pulmonary_embolus]
    prior: 0.0005
    causes: {chronic_thromboembolic_disease: 0.8, bronchiectasis: 0.08, eisenmenger_syndrome: 0.15}
  ct_dissection:
    name: Dissection on CT
    synonyms: [aortic dissection, dissection, intimal flap, false lumen, dissection flap,
      double lumen, intramural hematoma]
    section: ct
    importance: grave
    silence: 0.92
    specific_to: aortic_dissection
    prior: 0.00005
    causes: {aortic_dissection: 0.97}
  ct_aneurysm:
    name: Dilated aorta on CT
    synonyms: [aortic aneurysm, dilated aorta, dilated ascending aorta, aneurysm]
    section: ct
    silence: 0.46
    prior: 0.005
    causes: {aortic_aneurysm: 0.95, aortic_dissection: 0.5}
  ct_consolidation:
    name: Consolidation on CT
    synonyms: [consolidation, infiltrate, tree-in-bud, air bronchograms, pneumonia, opacity]
    section: ct
    silence: 0.75
    replaces: [cxr_consolidation]
    prior: 0.013
    causes:
      pneumonia: 0.93
      ards: 0.75
      tuberculosis: 0.75
      right_sided_endocarditis: 0.46
      lung_cancer: 0.3
      pulmonary_infarction: 0.85
      interstitial_lung_disease: 0.085
      pulmonary_edema: 0.2
      acute_mitral_regurgitation: 0.22
      acute_pneumonitis: 0.42
  ct_ground_glass:
    name: Ground-glass opacities on CT
    synonyms: [ground-glass opacities, ground glass, GGO, crazy paving, bilateral opacities,
      bilateral infiltrates, mosaic attenuation, mosaic perfusion]
    section: ct
    silence: 0.31
    prior: 0.013
    causes:
      ards: 0.92
      interstitial_lung_disease: 0.32
      pneumonia: 0.31
      pulmonary_congestion: 0.45
      chronic_thromboembolic_disease: 0.56
      pulmonary_infarction: 0.33
      pulmonary_arterial_hypertension: 0.16
      acute_mitral_regurgitation: 0.4
      acute_pneumonitis: 0.9
      opportunistic_pneumonia: 0.85
  ct_fibrosis:
    name: Fibrosis on CT
    synonyms: [honeycombing, traction bronchiectasis, subpleural reticulation, reticulation,
      fibrosis, UIP pattern, NSIP pattern, reticular opacities, interstitial lung disease,
      pulmonary fibrosis]
    section: ct
    silence: 0.75
    replaces: [cxr_reticular_pattern]
    prior: 0.003
    causes: {interstitial_lung_disease: 0.24, lung_scarring: 0.93}
  ct_edema:
    name: Pulmonary edema on CT
    synonyms: [pulmonary edema, septal thickening, interlobular septal thickening,
      pulmonary congestion]
    section: ct
    silence: 0.49
    replaces: [cxr_edema, cxr_congestion]
    prior: 0.005
    causes:
      pulmonary_congestion: 0.79
      ards: 0.2
      interstitial_lung_disease: 0.09
      pulmonary_arterial_hypertension: 0.067
      acute_pneumonitis: 0.3
  ct_emphysema:
    name: Emphysema on CT
    synonyms: [emphysema, bullae, centrilobular emphysema, blebs]
    section: ct
    silence: 0.43
    prior: 0.018
    causes: {copd: 0.73, pneumothorax: 0.35}
  ct_lung_cysts:
    name: Lung cysts
    synonyms: [pulmonary cysts, thin-walled cysts, cystic lung disease, pneumatoceles]
    section: ct
    silence: 0
    prior: 0.0043
    causes:
      interstitial_lung_disease: 0.17
      pneumothorax: 0.12
      copd: 0.045
      cystic_lung_disease: 0.95
      opportunistic_pneumonia: 0.094
  ct_bronchiectasis:
    name: Bronchiectasis on CT
    synonyms: [bronchiectasis, dilated bronchi, tram-track]
    section: ct
    silence: 0.58
    prior: 0.004
    causes: {bronchiectasis: 0.95}
  ct_pneumothorax:
    name: Pneumothorax on CT
    synonyms: [pneumothorax]
    section: ct
    importance: grave
    silence: 0.94
    specific_to: pneumothorax
    prior: 0.00005
    causes: {pneumothorax: 0.981}
  ct_pleural_effusion:
    name: Pleural effusion on CT
    synonyms: [pleural effusion, pleural fluid]
    section: ct
    silence: 0.4
    replaces: [cxr_pleural_effusion]
    prior: 0.015
    causes: {pleural_effusion: 0.97}
  ct_pericardial_effusion:
    name: Pericardial effusion on CT
    synonyms: [pericardial effusion, pericardial fluid]
    section: ct
    silence: 0.5
    prior: 0.002
    causes:
      pericardial_effusion: 0.97
      hemopericardium: 0.89
      small_pericardial_effusion: 0.51
  ct_hemopericardium:
    name: Blood in the pericardium on CT
    synonyms: [hemopericardium, high-density pericardial effusion,
      contrast extravasation into pericardium]
    section: ct
    importance: grave
    silence: 0.59
    specific_to: hemopericardium
    masks: [ct_pericardial_effusion]
    prior: 0.000026
    causes: {hemopericardium: 0.84}
  ct_thick_pericardium:
    name: Thickened pericardium on CT
    synonyms: [thickened pericardium, pericardial thickening, pericardial calcification,
      calcified pericardium]
    section: ct
    silence: 0.48
    replaces: [pericardial_calcification]
    prior: 0.001
    causes: {constrictive_pericarditis: 0.86, pericarditis: 0.19}
  ct_large_pulmonary_artery:
    name: Dilated pulmonary artery on CT
    synonyms: [dilated pulmonary artery, enlarged pulmonary artery, enlarged pulmonary trunk,
      dilated pulmonary trunk]
    section: ct
    silence: 0.088
    replaces: [cxr_large_pulmonary_arteries]
    prior: 0.01
    causes:
      pulmonary_hypertension: 0.87
      high_pulmonary_pressure: 0.25
      atrial_septal_defect: 0.39
  ct_right_heart_strain:
    name: Dilated right heart on CT
    synonyms: [right heart strain, RV strain, RV dilation, increased RV/LV ratio,
      right heart enlargement, contrast reflux into IVC]
    section: ct
    silence: 0.17
    prior: 0.005
    causes: {rv_dysfunction: 0.78}
  ct_cardiomegaly:
    name: Enlarged heart on CT
    synonyms: [cardiomegaly]
    section: ct
    importance: minor
    silence: 0.093
    replaces: [cardiomegaly]
    prior: 0.04
    causes:
      lv_dilation: 0.8
      left_atrial_enlargement: 0.35
      rv_dysfunction: 0.35
      lv_hypertrophy: 0.2
  ct_mass:
    name: Mass on CT
    synonyms: [lung mass, mass, mediastinal mass, metastases, tumor, lymphadenopathy,
      mediastinal lymphadenopathy]
    section: ct
    silence: 0.59
    replaces: [cxr_mass]
    prior: 0.01
    causes:
      lung_cancer: 0.95
      cancer: 0.37
      sarcoidosis: 0.75
      tuberculosis: 0.35
      pulmonary_congestion: 0.1
      interstitial_lung_disease: 0.12
      metastatic_cancer: 0.6
      pulmonary_arterial_hypertension: 0.06
  ct_coronary_calcium:
    name: Coronary calcification
    synonyms: [coronary calcium, calcified coronary arteries, high calcium score]
    section: ct
    importance: minor
    silence: 0.12
    prior: 0.03
    causes: {coronary_artery_disease: 0.85, atherosclerosis: 0.39}
  ct_myocardial_defect:
    name: Unenhanced myocardium on CT
    synonyms: [myocardial hypoenhancement, hypoenhancing myocardium, hypoenhancing wall,
      hypoenhancing septum, myocardial perfusion defect, wall does not enhance]
    section: ct
    silence: 0
    prior: 0.001
    causes:
      acute_myocardial_infarction: 0.1
      recent_myocardial_infarction: 0.6
      old_myocardial_infarction: 0.2
      large_infarction: 0.55
  mri_myocarditis:
    name: Edema with subepicardial enhancement
    synonyms: [subepicardial late gadolinium enhancement, subepicardial LGE,
      subepicardial enhancement, epicardial enhancement, Lake Louise criteria, myocarditis,
      patchy enhancement, nonischemic LGE]
    section: mri
    silence: 0.66
    prior: 0.002
    causes:
      myocarditis: 0.85
      sarcoidosis: 0.3
      chagas_disease: 0.4
      arrhythmogenic_cardiomyopathy: 0.25
      hypertrophic_cardiomyopathy: 0.15
  mri_late_enhancement:
    name: "Late enhancement, pattern not given"
    synonyms: [late gadolinium enhancement, LGE, late enhancement, delayed enhancement,
      myocardial fibrosis, scar]
    section: mri
    silence: 0
    masks: [mri_myocarditis, mri_infarct, mri_midwall_fibrosis, mri_amyloid]
    prior: 0.02
    causes:
      myocarditis: 0.88
      acute_myocardial_infarction: 0.92
      old_myocardial_infarction: 0.92
      recent_myocardial_infarction: 0.95
      cardiac_amyloidosis: 0.95
      hypertrophic_cardiomyopathy: 0.67
      dilated_cardiomyopathy: 0.34
      sarcoidosis: 0.4
      arrhythmogenic_cardiomyopathy: 0.57
      hypertensive_heart_disease: 0.2
      takotsubo_cardiomyopathy: 0.06
      mitral_prolapse: 0.25
      restrictive_cardiomyopathy: 0.37
      severe_aortic_stenosis: 0.3
      pulmonary_hypertension: 0.35
      hypereosinophilia: 0.6
  mri_edema:
    name: Myocardial edema
    synonyms: [high T2 signal, raised T2, edema]
    section: mri
    silence: 0.33
    prior: 0.003
    causes:
      myocarditis: 0.8
      takotsubo_cardiomyopathy: 0.85
      acute_myocardial_infarction: 0.85
      recent_myocardial_infarction: 0.7
      sarcoidosis: 0.15
  mri_infarct:
    name: Subendocardial or transmural scar
    synonyms: [transmural enhancement, subendocardial enhancement, subendocardial LGE,
      transmural LGE, ischemic scar, infarct, transmural scar, subendocardial scar]
    section: mri
    silence: 0.73
    prior: 0.0056
    causes:
      acute_myocardial_infarction: 0.7
      old_myocardial_infarction: 0.92
      recent_myocardial_infarction: 0.95
      cardiac_amyloidosis: 0.25
      hypereosinophilia: 0.5
      large_infarction: 0.8
  mri_midwall_fibrosis:
    name: Midwall fibrosis
    synonyms: [midwall enhancement, mid-wall LGE, midwall LGE, mid-myocardial enhancement]
    section: mri
    silence: 0.37
    prior: 0.004
    causes:
      dilated_cardiomyopathy: 0.33
      hypertrophic_cardiomyopathy: 0.45
      myocarditis: 0.4
      sarcoidosis: 0.3
      hypertensive_heart_disease: 0.15
  mri_amyloid:
    name: Diffuse enhancement with poor nulling
    synonyms: [diffuse subendocardial enhancement, global subendocardial LGE,
      difficulty nulling the myocardium, raised extracellular volume, amyloid pattern,
      diffuse subendocardial LGE, circumferential subendocardial LGE,
      global subendocardial enhancement, diffuse subendocardial late gadolinium enhancement,
      raised ECV, abnormal gadolinium kinetics, myocardium cannot be nulled,
      failure to null the myocardium, abnormal nulling, dark blood pool]
    section: mri
    silence: 0.7
    prior: 0.00087
    causes:
      cardiac_amyloidosis: 0.9
      restrictive_cardiomyopathy: 0.1
      myocarditis: 0.02
      hypertrophic_cardiomyopathy: 0.017
  endocardial_fibrosis:
    name: Fibrosis or calcium lining the ventricle
    synonyms: [endocardial fibrosis, calcified endocardium, endocardial calcification,
      apical subendocardial enhancement, double V sign]
    section: mri
    silence: 0
    masks: [mri_infarct]
    prior: 0.0005
    causes:
      restrictive_cardiomyopathy: 0.13
      hypereosinophilia: 0.37
      hypertrophic_cardiomyopathy: 0.05
      ventricular_aneurysm: 0.1
  mri_pericardial_disease:
    name: Thick or enhancing pericardium
    synonyms: [pericardial enhancement, pericardial thickening, thickened pericardium]
    section: mri
    silence: 0.54
    prior: 0.001
    causes: {constrictive_pericarditis: 0.85, pericarditis: 0.8}
  us_venous_thrombosis:
    name: Venous thrombosis on ultrasound
    synonyms: [DVT, deep vein thrombosis, noncompressible vein, femoral vein thrombus,
      popliteal thrombus, venous thrombosis, thrombus]
    section: ultrasound
    prior: 0.0005
    causes: {deep_vein_thrombosis: 0.93}
  us_b_lines:
    name: Diffuse B-lines
    synonyms: [B-lines, bilateral B-lines, lung rockets, comet tails]
    section: ultrasound
    prior: 0.04
    causes:
      pulmonary_congestion: 0.89
      ards: 0.92
      interstitial_lung_disease: 0.8
      pneumonia: 0.2
      high_left_atrial_pressure: 0.5
      right_heart_failure: 0.3
  us_absent_sliding:
    name: Absent lung sliding
    synonyms: [lung point, barcode sign, stratosphere sign, no lung sliding]
    section: ultrasound
    prior: 0.002
    causes: {pneumothorax: 0.9}
  us_free_fluid:
    name: Free abdominal fluid
    synonyms: [free peritoneal fluid, free fluid, ascites, positive FAST, hemoperitoneum,
      intraperitoneal fluid]
    section: ultrasound
    prior: 0.0052
    causes:
      ascites_state: 0.97
      hemorrhage: 0.33
      pancreatitis: 0.28
      cardiac_tamponade: 0.088
      severe_myocarditis: 0.069
      right_heart_failure: 0.17
      other_infection: 0.095
  hematoma_on_scan:
    name: Internal bleeding on a scan
    synonyms: [retroperitoneal hematoma, retroperitoneal hemorrhage, psoas hematoma,
      rectus sheath hematoma, active extravasation, contrast blush, splenic laceration,
      liver laceration, perisplenic hematoma, perinephric hematoma]
    section: ultrasound
    silence: 0
    prior: 0.0005
    causes: {hemorrhage: 0.25, aortic_aneurysm: 0.02, aortic_dissection: 0.02}
  us_nodular_liver:
    name: Nodular liver
    synonyms: [cirrhotic liver, cirrhotic-looking liver, shrunken liver, coarse liver echotexture,
      nodular liver surface, small nodular liver, cirrhosis, coarse liver]
    section: ultrasound
    prior: 0.003
    causes:
      cirrhosis: 0.85
      constrictive_pericarditis: 0.17
      liver_congestion: 0.05
  us_congested_liver:
    name: Dilated hepatic veins
    synonyms: [congested liver, congestive hepatopathy, hepatic vein dilation, nutmeg liver,
      sinusoidal dilation, contrast reflux into hepatic veins]
    section: ultrasound
    prior: 0.002
    causes: {liver_congestion: 0.7, high_right_atrial_pressure: 0.17}
  us_fatty_liver:
    name: Fatty liver on a scan
    synonyms: [fatty liver, hepatic steatosis, steatosis, bright liver]
    section: ultrasound
    silence: 0
    importance: minor
    prior: 0.08
    causes: {obesity: 0.4, heavy_alcohol_use: 0.5}
  incidental_finding:
    name: Incidental finding on a scan
    section: ultrasound
    silence: 0
    importance: minor
    prior: 0.3
    causes: {atherosclerosis: 0.1}
  thyroid_hypervascularity:
    name: Hypervascular thyroid
    synonyms: [thyroid inferno, increased thyroid vascularity, increased thyroid blood flow,
      increased thyroid uptake, hot nodule, increased radioiodine uptake, toxic nodule on scan]
    section: ultrasound
    silence: 0
    prior: 0.005
    causes: {overactive_gland: 0.87}
  portal_collaterals:
    name: Portal collaterals or thrombosis on a scan
    synonyms: [portosystemic collaterals, recanalized umbilical vein, splenorenal shunt,
      hepatofugal flow, dilated portal vein, portal vein thrombosis, reversed portal flow,
      paraumbilical vein, splenic varices, portal collaterals, perigastric collaterals,
      abdominal collaterals]
    section: ultrasound
    silence: 0
    prior: 0.0012
    causes: {cirrhosis: 0.41, thrombophilia: 0.02}
  infected_focus:
    name: Abscess or infected organ on a scan
    synonyms: [liver abscess, psoas abscess, psoas collection, renal abscess, splenic abscess,
      abdominal abscess, pelvic abscess, epidural abscess, perinephric stranding, obstructing stone,
      obstructing ureteric stone, pneumoperitoneum]
    section: ultrasound
    silence: 0
    prior: 0.002
    causes:
      other_infection: 0.3
      urinary_infection: 0.15
      sepsis: 0.15
      endocarditis: 0.075
      pancreatitis: 0.1
  inflamed_pancreas:
    name: Inflamed pancreas on a scan
    synonyms: [peripancreatic fluid, peripancreatic stranding, peripancreatic fat stranding,
      peripancreatic collection, peripancreatic inflammation, pancreatic necrosis,
      pancreatic pseudocyst, pancreatic edema, enlarged pancreas, swollen pancreas,
      enlarged pancreatic head]
    section: ultrasound
    silence: 0
    prior: 0.001
    causes: {pancreatitis: 0.8, past_pancreatitis: 0.16}
  gallbladder_edema:
    name: Thick gallbladder wall or periportal edema
    synonyms: [gallbladder wall edema, gallbladder wall thickening, thick gallbladder,
      edematous gallbladder, periportal edema, pericholecystic fluid, thick-walled gallbladder,
      distended thick-walled gallbladder]
    section: ultrasound
    silence: 0
    prior: 0.005
    causes:
      liver_congestion: 0.3
      high_right_atrial_pressure: 0.08
      cirrhosis: 0.3
      nephrotic_syndrome: 0.1
      other_infection: 0.05
  us_small_kidneys:
    name: Small or echogenic kidneys
    synonyms: [small kidneys, shrunken kidneys, echogenic kidneys, atrophic kidneys,
      cortical thinning, granular kidneys, contracted kidneys, small bumpy kidneys,
      loss of corticomedullary differentiation]
    section: ultrasound
    prior: 0.0073
    causes: {chronic_kidney_disease: 0.48, end_stage_renal_disease: 0.7}
  vascular_shunt:
    name: High-flow vascular shunt on a scan
    synonyms: [high-flow fistula, enlarged hepatic artery, hepatic vascular malformations,
      early venous filling, aortocaval fistula, wide tortuous hepatic artery,
      arteriovenous shunting, early filling of the vena cava]
    section: ultrasound
    silence: 0
    prior: 0.0003
    causes: {arteriovenous_fistula: 0.3, arteriovenous_malformation: 0.6, high_output_failure: 0.25}
  abdominal_aortic_aneurysm:
    name: Abdominal aortic aneurysm on a scan
    synonyms: [dilated abdominal aorta]
    section: ultrasound
    silence: 0
    prior: 0.004
    causes: {aortic_aneurysm: 0.3, atherosclerosis: 0.02, hemorrhage: 0.03}
  abdominal_mass_on_scan:
    name: Abdominal or pelvic tumor on a scan
    synonyms: [renal mass, ovarian mass, ovarian tumor, liver mass, liver lesions, pancreatic mass,
      pelvic mass, uterine mass, mesenteric mass]
    section: ultrasound
    silence: 0
    prior: 0.019
    causes:
      cancer: 0.28
      carcinoid_syndrome: 0.85
      cirrhosis: 0.056
      other_infection: 0.044
      hemorrhage: 0.05
      metastatic_cancer: 0.35
  adrenal_mass:
    name: Adrenal mass
    synonyms: [adrenal nodule, adrenal tumor, suprarenal mass, mass above kidney, paraganglioma]
    section: ultrasound
    silence: 0
    prior: 0.013
    causes:
      pheochromocytoma: 0.92
      hypertensive_heart_disease: 0.03
      cancer: 0.02
      adrenal_tumor_syndrome: 0.4
  us_large_kidneys:
    name: Large kidneys
    synonyms: [enlarged kidneys, nephromegaly, large echogenic kidneys, enlarged echogenic kidneys]
    section: ultrasound
    silence: 0
    prior: 0.005
    causes:
      nephrotic_syndrome: 0.26
      systemic_amyloidosis: 0.23
      acute_kidney_injury: 0.093
      diabetes: 0.03
  us_hydronephrosis:
    name: Hydronephrosis
    synonyms: [dilated renal pelvis]
    section: ultrasound
    prior: 0.0062
    causes: {urinary_obstruction: 0.15, acute_kidney_injury: 0.09, urinary_infection: 0.08}
  renal_vein_thrombosis:
    name: Renal vein thrombosis
    section: ultrasound
    prior: 0.0001
    causes: {nephrotic_syndrome: 0.12, cancer: 0.004, thrombophilia: 0.01}
  cxr_one_sided_edema:
    name: Pulmonary edema on one side
    synonyms:
      - unilateral pulmonary edema
      - unilateral edema
      - asymmetric pulmonary edema
      - right-sided pulmonary edema
      - right upper lobe edema
    section: chest_film
    prior: 0.0002
    causes:
      acute_mitral_regurgitation: 0.21
      severe_mitral_regurgitation: 0.02
      pulmonary_edema: 0.008
      pneumonia: 0.003
    silence: 0
    masks: [cxr_edema, cxr_congestion, cxr_consolidation]
