# General appearance.
format: 1

findings:
  respiratory_distress:
    name: Respiratory distress
    synonyms: [accessory muscle use, labored breathing, increased work of breathing,
      using accessory muscles, tripod position, tripoding, intercostal retractions, retractions,
      cannot speak full sentences, speaks in short phrases, nasal flaring, gasping]
    section: examination
    importance: grave
    silence: 0.58
    masks: [dyspnea]
    prior: 0.0043
    causes:
      respiratory_drive: 0.18
      pulmonary_edema: 0.32
      asthma_attack: 0.47
      copd_exacerbation: 0.51
      ards: 0.81
      tension_pneumothorax: 0.73
      anaphylaxis: 0.4
      pneumonia: 0.075
      acute_pneumonitis: 0.15
  deep_breathing:
    name: Kussmaul breathing
    synonyms: [acidotic breathing, Kussmaul respiration, deep rapid breathing,
      deep sighing respiration]
    section: examination
    silence: 0.22
    prior: 0.001
    causes:
      metabolic_acidosis_state: 0.17
      diabetic_ketoacidosis: 0.5
      uremia: 0.12
  cheyne_stokes_breathing:
    name: Cheyne-Stokes breathing
    synonyms: [Cheyne-Stokes respiration, periodic breathing]
    section: examination
    silence: 0.094
    prior: 0.001
    causes: {low_cardiac_output: 0.066, stroke: 0.04}
  ill_appearance:
    name: Looks ill
    synonyms: [ill-appearing, toxic appearance, toxic-appearing, acutely ill, distressed,
      in distress, acute distress, appears unwell, uncomfortable]
    section: examination
    importance: minor
    silence: 0
    prior: 0.087
    causes:
      sepsis: 0.74
      tissue_hypoperfusion: 0.8
      large_infarction: 0.47
      aortic_dissection: 0.65
      pulmonary_edema: 0.7
      pneumonia: 0.3
      cardiac_tamponade: 0.5
      endocarditis: 0.37
      respiratory_drive: 0.25
  cachexia:
    name: Cachexia
    synonyms: [cachectic, emaciated, wasted, muscle wasting, temporal wasting, wasting]
    section: examination
    silence: 0.14
    prior: 0.017
    causes:
      cancer: 0.13
      cirrhosis: 0.23
      copd: 0.11
      tuberculosis: 0.4
      constrictive_pericarditis: 0.19
      right_heart_failure: 0.042
      hyperthyroidism: 0.35
      malnutrition: 0.35
      injection_drug_use: 0.18
      chronic_heart_failure: 0.02
      hiv: 0.2
      systemic_amyloidosis: 0.15
      end_stage_renal_disease: 0.05
      lingering_endocarditis: 0.24
      opportunistic_pneumonia: 0.2
    replaces: [thin_build]
  thin_build:
    name: Thin build
    synonyms: [thin, slim, slender, lean build, skinny, asthenic build, underweight]
    section: examination
    silence: 0
    importance: minor
    masks: [cachexia]
    prior: 0.051
    causes:
      tall_thin_build: 0.8
      marfan_syndrome: 0.5
      malnutrition: 0.5
      hyperthyroidism: 0.25
      tuberculosis: 0.35
      cancer: 0.15
      copd: 0.15
      injection_drug_use: 0.25
      hiv: 0.2
      mitral_prolapse: 0.23
      constrictive_pericarditis: 0.12
  pallor:
    name: Pallor
    synonyms: [pale, pale conjunctivae, conjunctival pallor, pale skin, pale mucosae,
      pale mucous membranes, palmar pallor, ashen]
    section: examination
    silence: 0.58
    prior: 0.016
    causes:
      anemia: 0.83
      severe_anemia: 0.81
      low_hemoglobin: 0.084
      tissue_hypoperfusion: 0.24
      hemorrhage: 0.49
      overt_hypothyroidism: 0.24
      large_infarction: 0.15
      uremia: 0.31
      vasovagal_syncope: 0.38
      pheochromocytoma: 0.3
      low_cardiac_output: 0.04
      endocarditis: 0.078
      aortic_dissection: 0.1
      end_stage_renal_disease: 0.15
      cancer: 0.037
      nephrotic_syndrome: 0.08
      hypovolemia: 0.14
      heart_block: 0.06
      inflammation: 0.026
      sepsis: 0.063
  sallow_skin:
    name: Sallow complexion
    synonyms: [sallow, yellowish skin, carotenemia, lemon-yellow skin, yellowish complexion]
    section: examination
    silence: 0.05
    masks: [pallor, jaundice]
    prior: 0.002
    causes:
      overt_hypothyroidism: 0.04
      b12_deficiency: 0.3
      uremia: 0.2
      hemolytic_disease: 0.15
      endocarditis: 0.028
      cirrhosis: 0.06
      myxedematous_changes: 0.21
  cyanosis:
    name: Cyanosis
    synonyms: [cyanotic, cyanosed, central cyanosis, blue lips, acrocyanosis, peripheral cyanosis,
      perioral cyanosis, bluish lips, dusky]
    section: examination
    importance: grave
    silence: 0.58
    prior: 0.0026
    causes:
      hypoxemia: 0.15
      eisenmenger_syndrome: 0.88
      cor_pulmonale: 0.29
      ards: 0.28
      tissue_hypoperfusion: 0.12
      tension_pneumothorax: 0.32
      low_cardiac_output: 0.033
      tricuspid_regurgitation: 0.087
      ebstein_anomaly: 0.3
      pulmonary_hypertension: 0.081
      right_to_left_atrial_shunt: 0.4
      pulmonary_edema: 0.056
      massive_pulmonary_embolism: 0.11
      obesity_hypoventilation: 0.15
      interstitial_lung_disease: 0.043
  differential_cyanosis:
    name: Differential cyanosis
    synonyms: [differential clubbing]
    section: examination
    silence: 0.05
    masks: [cyanosis]
    prior: 0.00002
    causes: {patent_ductus_arteriosus: {p: 0.6, when: [eisenmenger_syndrome]}}
  upper_body_congestion:
    name: Congested face and upper chest
    synonyms: [superior vena cava syndrome, SVC syndrome, SVC obstruction, Pemberton sign]
    section: examination
    silence: 0.05
    prior: 0.00036
    causes:
      lung_cancer: 0.045
      cancer: 0.004
      hemopericardium: 0.14
      cardiac_tamponade: 0.048
      massive_pulmonary_embolism: 0.027
      constrictive_pericarditis: 0.04
      tension_pneumothorax: 0.036
      central_line: 0.01
      aortic_dissection: 0.017
      aortic_aneurysm: 0.01
  jaundice:
    name: Jaundice
    synonyms: [icterus, scleral icterus, icteric, yellow sclerae, jaundiced, yellow eyes,
      yellow skin]
    section: examination
    silence: 0.6
    prior: 0.0033
    causes:
      cirrhosis: 0.35
      liver_congestion: 0.061
      hemolytic_disease: 0.54
      b12_deficiency: 0.2
      thyroid_storm: 0.15
      sepsis: 0.048
      pancreatitis: 0.1
      tricuspid_regurgitation: 0.064
      hyperthyroidism: 0.025
      prosthetic_valve_failure: 0.1
      endocarditis: 0.024
      other_infection: 0.03
      cancer: 0.016
      viral_hepatitis: 0.044
      liver_injury: 0.2
  clubbing:
    name: Clubbing
    synonyms: [finger clubbing, digital clubbing, clubbed fingers, nail clubbing]
    section: examination
    silence: 0.51
    prior: 0.0034
    causes:
      lung_scarring: 0.59
      eisenmenger_syndrome: 0.77
      lung_cancer: 0.23
      bronchiectasis: 0.28
      cirrhosis: 0.08
      atrial_myxoma: 0.05
      cor_pulmonale: 0.05
      pulmonary_hypertension: 0.026
      right_to_left_atrial_shunt: 0.12
      tuberculosis: 0.047
      arteriovenous_malformation: 0.1
      lingering_endocarditis: 0.15
      hyperthyroidism: 0.011
      chronic_suppuration: 0.15
  cool_extremities:
    name: Cool or mottled limbs
    synonyms: [cool extremities, cold extremities, cold peripheries, cool peripheries, clammy,
      cool and clammy, cold and clammy, cool skin, cold skin, clammy skin, mottled, mottled skin,
      mottling, cold hands, cold feet, cool limbs, cold limbs, poor perfusion]
    section: examination
    silence: 0.14
    prior: 0.013
    causes:
      high_vascular_resistance: 0.069
      low_cardiac_output: 0.1
      cardiogenic_shock: 0.82
      hypovolemic_shock: 0.7
      obstructive_shock: 0.48
      septic_shock: 0.39
      overt_hypothyroidism: 0.3
      large_infarction: 0.083
      branch_malperfusion: 0.24
      sepsis: 0.038
      hypovolemia: 0.15
      anaphylaxis: 0.1
  livedo:
    name: Livedo reticularis
    synonyms: [livedo, livedo racemosa, mottled rash, lacy rash, net-like rash]
    section: examination
    silence: 0.05
    prior: 0.001
    causes:
      connective_tissue_disease: 0.08
      thrombophilia: 0.06
      systemic_embolism: 0.04
      tissue_hypoperfusion: 0.08
      atrial_myxoma: 0.04
  warm_extremities:
    name: "Warm, flushed limbs"
    synonyms: [warm skin, warm moist skin, warm extremities, warm peripheries, warm limbs,
      warm hands, moist palms, sweaty palms, warm and flushed, warm and well perfused]
    section: examination
    importance: minor
    silence: 0.14
    prior: 0.089
    causes:
      high_cardiac_output: 0.48
      vasodilation: 0.56
      hyperthyroidism: 0.12
      high_output_failure: 0.47
      raised_temperature: 0.33
      florid_hyperthyroidism: 0.75
      erythroderma: 0.6
    corrected_by:
      cardiogenic_shock: 0.92
      hypovolemic_shock: 0.92
      obstructive_shock: 0.9
      low_cardiac_output: 0.48
  capillary_refill:
    name: Capillary refill time
    synonyms: [capillary refill, cap refill, CRT]
    section: examination
    measure:
      unit: s
      plausible: [0, 20]
      normal_range: [0, 3]
      bands: [3]
      other_units: {seconds: 1, sec: 1}
      normal: [0.97, 0.03]
      given:
        hypovolemic_shock: [0.15, 0.85]
        cardiogenic_shock: [0.15, 0.85]
        obstructive_shock: [0.15, 0.85]
        septic_shock: [0.5, 0.5]
        hypovolemia: [0.5, 0.5]
        low_cardiac_output: [0.68, 0.32]
  dry_mucous_membranes:
    name: Dry mucous membranes
    synonyms: [dry mucosae, dry mouth, dry tongue, dry oral mucosa, dry axillae, poor skin turgor,
      reduced skin turgor, decreased skin turgor, skin tenting, sunken eyes, dehydrated,
      furrowed tongue, appears dehydrated]
    section: examination
    silence: 0.69
    prior: 0.019
    causes:
      connective_tissue_disease: 0.06
      raised_temperature: 0.18
      dementia: 0.054
      dehydration_state: 0.89
  lymphadenopathy:
    name: Enlarged lymph nodes
    synonyms: [lymphadenopathy, swollen lymph nodes, cervical lymphadenopathy, supraclavicular node,
      adenopathy]
    section: examination
    silence: 0.22
    prior: 0.006
    causes:
      cancer: 0.21
      tuberculosis: 0.25
      sarcoidosis: 0.23
      viral_illness: 0.06
      hiv: 0.25
      connective_tissue_disease: 0.12
      lung_cancer: 0.12
      other_infection: 0.04
      hypereosinophilia: 0.089
  marfanoid_habitus:
    name: Marfanoid build
    synonyms: [Marfan features, marfanoid habitus, marfanoid, arachnodactyly, long fingers,
      high-arched palate, lens dislocation, ectopia lentis, joint hypermobility,
      hyperextensible joints, long limbs, arm span exceeds height, pectus excavatum,
      pectus carinatum]
    section: examination
    silence: 0.3
    prior: 0.004
    causes:
      marfan_syndrome: 0.88
      mitral_prolapse: 0.076
      tall_thin_build: 0.054
      aortic_aneurysm: 0.033
      fragile_tissue_disease: 0.4
      chest_wall_deformity: 0.15
      heart_defect_syndrome: 0.1
  straight_back:
    name: Straight thoracic spine
    synonyms: [straight back, flat thoracic spine, loss of thoracic kyphosis]
    section: examination
    silence: 0
    prior: 0.001
    causes:
      mitral_prolapse: 0.065
      functional_murmur: 0.0093
      marfan_syndrome: 0.1
  fragile_skin:
    name: Stretchy or fragile skin
    synonyms: [hyperextensible skin, translucent skin, velvety skin, atrophic scars,
      hyperelastic skin]
    section: examination
    silence: 0
    prior: 0.0005
    causes:
      marfan_syndrome: 0.16
      mitral_prolapse: 0.015
      aortic_aneurysm: 0.015
      corticosteroid: 0.027
      fragile_tissue_disease: 0.5
  turner_features:
    name: Webbed neck or short stature
    synonyms: [webbed neck, short stature, shield chest]
    section: examination
    silence: 0
    prior: 0.003
    causes:
      turner_syndrome: 0.7
      aortic_coarctation: 0.04
      pulmonic_stenosis: 0.08
      down_syndrome: 0.3
      heart_defect_syndrome: 0.3
      mitochondrial_disease: 0.3
  limb_anomaly:
    name: Malformed thumb or forearm
    synonyms: [absent thumb, triphalangeal thumb, three-jointed thumb, hypoplastic thumb]
    section: examination
    silence: 0
    prior: 0.00005
    causes: {atrial_septal_defect: 0.008, ventricular_septal_defect: 0.005}
  crowded_airway:
    name: Thick neck or crowded pharynx
    synonyms: [thick neck, crowded pharynx, crowded oropharynx, large neck circumference,
      retrognathia]
    section: examination
    silence: 0
    importance: minor
    prior: 0.003
    causes:
      sleep_apnea: 0.2
      obesity_hypoventilation: 0.3
      obesity: 0.03
  cushingoid_appearance:
    name: Cushingoid appearance
    synonyms: [moon face, purple striae, violaceous striae, buffalo hump]
    section: examination
    silence: 0
    importance: minor
    prior: 0.0005
    causes: {corticosteroid: 0.08, endocrine_disease: 0.02}
  dystrophic_muscles:
    name: Signs of muscular dystrophy
    synonyms: [calf hypertrophy, calf pseudohypertrophy, waddling gait, Gowers sign, myotonia,
      scapular winging]
    section: examination
    silence: 0
    prior: 0.0002
    causes: {muscular_dystrophy: 0.5, overt_hypothyroidism: 0.01}
  tar_staining:
    name: Tar-stained fingers
    synonyms: [nicotine-stained fingers, tar staining, nicotine staining]
    section: examination
    silence: 0
    importance: minor
    prior: 0.0002
    causes: {smoker: 0.03}
  incidental_sign:
    name: Other local sign
    section: examination
    silence: 0
    importance: minor
    note: "A scar, a blemish or a like sign that bears on no diagnosis here"
    prior: 0.1
    causes: {recent_surgery: 0.05, obesity: 0.02}
