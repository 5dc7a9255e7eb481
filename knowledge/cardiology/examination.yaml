# Vital signs and the physical examination.
format: 1

findings:
  systolic_pressure:
    name: Systolic pressure
    synonyms: [SBP, systolic BP, systolic blood pressure, systolic]
    section: vitals
    replaces: [mean_arterial_pressure]
    measure:
      unit: mmHg
      plausible: [30, 320]
      normal_range: [100, 140]
      bands: [75, 90, 100, 120, 140, 160, 180, 210]
      normal: [0.0002, 0.003, 0.035, 0.33, 0.4513, 0.15, 0.026, 0.004, 0.0005]
      given:
        tissue_hypoperfusion: [0.33, 0.44, 0.14, 0.07, 0.016, 0.003, 0.0007, 0.0002, 0.0001]
        hypertensive_emergency: [0.0001, 0.0001, 0.0002, 0.001, 0.003, 0.01, 0.07, 0.45, 0.4656]
        low_blood_pressure: [0.03, 0.31, 0.5202, 0.13, 0.008, 0.001, 0.0005, 0.0002, 0.0001]
        high_blood_pressure: [0.0001, 0.0002, 0.001, 0.01, 0.09, 0.4587, 0.29, 0.12, 0.03]
        low_cardiac_output: [0.002, 0.02, 0.13, 0.5405, 0.24, 0.055, 0.01, 0.002, 0.0005]
        severe_aortic_regurgitation: [0.0005, 0.003, 0.01, 0.08, 0.25, 0.3515, 0.22, 0.07, 0.015]
        hyperthyroidism: [0.001, 0.005, 0.02, 0.14, 0.361, 0.33, 0.12, 0.02, 0.003]
      adjusted: {norepinephrine or epinephrine or dobutamine or mechanical_support: {plus: -15}}
  mean_arterial_pressure:
    name: Mean arterial pressure
    synonyms: [MAP, mean blood pressure, mean BP]
    section: vitals
    measure:
      unit: mmHg
      plausible: [15, 220]
      normal_range: [70, 105]
      bands: [60, 70, 105, 135]
      normal: [0.001, 0.02, 0.828, 0.15, 0.001]
      given:
        tissue_hypoperfusion: [0.52, 0.32, 0.15, 0.009, 0.001]
        hypertensive_emergency: [0.001, 0.001, 0.01, 0.19, 0.798]
        low_blood_pressure: [0.16, 0.48, 0.35, 0.009, 0.001]
        high_blood_pressure: [0.001, 0.001, 0.22, 0.708, 0.07]
  diastolic_pressure:
    name: Diastolic pressure
    synonyms: [DBP, diastolic BP, diastolic blood pressure, diastolic]
    section: vitals
    note: "Context only: the pulse pressure carries what it adds to the systolic pressure"
    measure:
      unit: mmHg
      plausible: [0, 200]
      normal_range: [60, 90]
      below: systolic_pressure
  pulse_pressure_fraction:
    name: Diastolic to systolic pressure ratio
    note: Above 0.75 the pulse pressure is under a quarter of the systolic pressure
    measure:
      plausible: [0, 1]
      normal_range: [0.48, 0.75]
      bands: [0.33, 0.42, 0.48, 0.75]
      derived: {how: ratio, of: [diastolic_pressure, systolic_pressure]}
      normal: [0.002, 0.018, 0.06, 0.86, 0.06]
      given:
        severe_aortic_regurgitation: [0.3, 0.365, 0.18, 0.15, 0.005]
        acute_aortic_regurgitation: [0.1, 0.24, 0.24, 0.4, 0.02]
        patent_ductus_arteriosus: [0.12, 0.3, 0.26, 0.31, 0.01]
        high_output_failure: [0.07, 0.24, 0.28, 0.4, 0.01]
        cardiac_tamponade: [0.002, 0.008, 0.02, 0.57, 0.4]
        high_cardiac_output: [0.02, 0.12, 0.22, 0.62, 0.02]
        chronic_aortic_regurgitation: [0.03, 0.12, 0.2, 0.63, 0.02]
        low_cardiac_output: [0.002, 0.01, 0.03, 0.618, 0.34]
        severe_aortic_stenosis: [0.002, 0.01, 0.04, 0.718, 0.23]
        overt_hypothyroidism: [0.002, 0.01, 0.03, 0.728, 0.23]
  pulse_pressure_sign:
    name: Wide pulse pressure
    synonyms: [widened pulse pressure, large pulse pressure]
    section: vitals
    silence: 0
    replaces: [pulse_pressure_fraction]
    prior: 0.02
    causes:
      severe_aortic_regurgitation: 0.85
      chronic_aortic_regurgitation: 0.2
      acute_aortic_regurgitation: 0.4
      patent_ductus_arteriosus: 0.65
      high_cardiac_output: 0.4
      high_output_failure: 0.5
  narrow_pulse_pressure:
    name: Narrow pulse pressure
    synonyms: [narrowed pulse pressure, small pulse pressure]
    section: vitals
    silence: 0
    replaces: [pulse_pressure_fraction]
    prior: 0.01
    causes:
      low_cardiac_output: 0.4
      cardiac_tamponade: 0.4
      severe_aortic_stenosis: 0.3
  heart_rate:
    name: Heart rate
    synonyms: [HR, pulse, pulse rate, P, ventricular rate, rate]
    section: vitals
    masks: [ecg_sinus_tachycardia, ecg_sinus_bradycardia]
    measure:
      unit: "/min"
      plausible: [10, 320]
      normal_range: [60, 100]
      bands: [40, 50, 60, 85, 100, 120, 140, 165]
      other_units: {bpm: 1}
      normal: [0.0002, 0.002, 0.04, 0.6101, 0.3, 0.043, 0.004, 0.0005, 0.0002]
      given:
        ventricular_tachycardia: [0.001, 0.001, 0.002, 0.03, 0.04, 0.07, 0.13, 0.3, 0.426]
        supraventricular_tachycardia: [0.0005, 0.0005, 0.001, 0.02, 0.02, 0.03, 0.08, 0.33, 0.518]
        rapid_atrial_fibrillation: [0.0001, 0.0001, 0.0005, 0.003, 0.02, 0.17, 0.3363, 0.3, 0.17]
        heart_block: [0.4503, 0.31, 0.12, 0.085, 0.025, 0.008, 0.001, 0.0005, 0.0002]
        atrial_flutter: [0.003, 0.005, 0.02, 0.15, 0.1, 0.12, 0.17, 0.382, 0.05]
        rate_drug_toxicity: [0.3, 0.3802, 0.22, 0.09, 0.008, 0.001, 0.0005, 0.0002, 0.0001]
        myxedema_coma: [0.12, 0.3602, 0.36, 0.14, 0.017, 0.002, 0.0005, 0.0002, 0.0001]
        sick_sinus_syndrome: [0.16, 0.3, 0.27, 0.17, 0.04, 0.03, 0.02, 0.007, 0.003]
        bradycardia_state: [0.012, 0.19, 0.6931, 0.1, 0.004, 0.0005, 0.0002, 0.0001, 0.0001]
        thyroid_storm: [0.0002, 0.0002, 0.0005, 0.005, 0.02, 0.15, 0.3741, 0.32, 0.13]
        tissue_hypoperfusion: [0.003, 0.005, 0.01, 0.08, 0.11, 0.362, 0.31, 0.1, 0.02]
        cardiac_tamponade: [0.001, 0.001, 0.003, 0.03, 0.07, 0.54, 0.29, 0.06, 0.005]
        sinus_tachycardia: [0.0001, 0.0001, 0.0005, 0.01, 0.13, 0.6093, 0.21, 0.035, 0.005]
  respiratory_rate:
    name: Respiratory rate
    synonyms: [RR, respirations, resp rate, breathing rate]
    section: vitals
    measure:
      unit: "/min"
      plausible: [3, 80]
      normal_range: [12, 20]
      bands: [12, 20, 24, 30]
      other_units: {breaths/min: 1}
      normal: [0.015, 0.78, 0.17, 0.03, 0.005]
      given:
        myxedema_coma: [0.45, 0.4, 0.1, 0.04, 0.01]
        ards: [0.003, 0.02, 0.08, 0.3, 0.597]
        respiratory_drive: [0.002, 0.09, 0.28, 0.368, 0.26]
  temperature:
    name: Temperature
    synonyms: [T, temp, body temperature]
    section: vitals
    masks: [fever]
    measure:
      unit: C
      plausible: [24, 44]
      normal_range: [36, 37.6]
      bands: [35, 36, 37.6, 38.3, 39.3]
      other_units: {F: {times: 0.5556, plus: -17.78}, "°C": 1, "°F": {times: 0.5556, plus: -17.78}}
      normal: [0.002, 0.045, 0.92, 0.028, 0.004, 0.001]
      given:
        myxedema_coma: [0.7, 0.2, 0.09, 0.006, 0.003, 0.001]
        raised_temperature: [0.003, 0.007, 0.19, 0.27, 0.36, 0.17]
        sepsis: [0.09, 0.17, 0.6, 0.11, 0.02, 0.01]
        overt_hypothyroidism: [0.03, 0.25, 0.7, 0.015, 0.004, 0.001]
        tissue_hypoperfusion: [0.04, 0.19, 0.72, 0.04, 0.008, 0.002]
  oxygen_saturation:
    name: Oxygen saturation
    synonyms: [SpO2, SaO2, O2 sat, sat, sats, saturation, O2 saturation, pulse oximetry]
    section: vitals
    masks: [cyanosis]
    measure:
      unit: "%"
      plausible: [30, 100]
      normal_range: [94, 100]
      bands: [80, 88, 91, 94]
      normal: [0.0005, 0.003, 0.012, 0.075, 0.9095]
      given:
        ards: [0.35, 0.38, 0.15, 0.08, 0.04]
        pulmonary_edema: [0.22, 0.32, 0.21, 0.15, 0.1]
        hypoxemia: [0.12, 0.29, 0.26, 0.22, 0.11]
      adjusted:
        oxygen or oxygen_flow > 0 or inspired_oxygen > 25 or ventilation: {plus: -5}
        oxygen_flow > 5 or inspired_oxygen > 45: {plus: -5}
  oxygen_flow:
    name: Oxygen flow
    synonyms: [O2 flow]
    section: vitals
    measure:
      unit: L/min
      plausible: [0, 80]
      other_units: {L: 1}
  inspired_oxygen:
    name: Inspired oxygen
    synonyms: [FiO2]
    section: vitals
    measure:
      unit: "%"
      plausible: [21, 100]
      other_units: {fraction: 100}
  refractory_hypoxemia:
    name: Hypoxemia despite oxygen
    synonyms: [refractory hypoxemia, rising oxygen requirement, no improvement with oxygen,
      increasing oxygen requirement]
    section: vitals
    importance: grave
    silence: 0
    prior: 0.0005
    causes:
      ards: 0.8
      eisenmenger_syndrome: 0.6
      pulmonary_edema: 0.15
      massive_pulmonary_embolism: 0.1
      pneumonia: 0.05
      interstitial_lung_disease: 0.08
      right_to_left_atrial_shunt: 0.7
  high_airway_pressure:
    name: High airway pressure
    synonyms: [peak airway pressure high, high peak pressure, raised plateau pressure,
      reduced lung compliance, difficult to ventilate, rising airway pressures]
    section: vitals
    silence: 0
    prior: 0.001
    causes:
      ards: 0.7
      tension_pneumothorax: 0.8
      asthma_attack: 0.4
      pulmonary_edema: 0.15
  exertional_desaturation:
    name: Desaturation on walking
    synonyms: [exertional desaturation, desaturates on exertion, desaturation with exercise,
      exertional hypoxemia]
    section: vitals
    silence: 0
    prior: 0.005
    causes:
      interstitial_lung_disease: 0.75
      pulmonary_hypertension: 0.5
      copd: 0.25
      pulmonary_embolism: 0.4
      hypoxemia: 0.4
  orthostatic_hypotension:
    name: Postural fall in pressure
    synonyms: [orthostatic hypotension, postural hypotension, orthostasis, postural drop,
      positive orthostatics, orthostatic, postural tachycardia, orthostatic tachycardia]
    section: vitals
    silence: 0
    prior: 0.02
    causes:
      hypovolemia: 0.8
      low_blood_volume: 0.45
      cardiac_amyloidosis: 0.35
      adrenal_crisis: 0.7
      pheochromocytoma: 0.3
      hemorrhage: 0.6
  nitrate_hypotension:
    name: Fall in pressure after a nitrate
    synonyms: [hypotension after nitroglycerin, hypotensive after nitroglycerin,
      BP fell after nitroglycerin, hypotension after GTN, hypotension after nitrates,
      BP dropped after nitroglycerin]
    section: vitals
    silence: 0
    prior: 0.01
    causes: {preload_dependence: 0.35, right_ventricular_infarction: 0.65}
  fluid_response:
    name: Pressure restored by fluid
    synonyms: [BP improved with fluids, responds to fluids, fluid responsive,
      hypotension responded to fluids]
    section: vitals
    silence: 0
    prior: 0.01
    causes:
      hypovolemia: 0.75
      right_ventricular_infarction: 0.55
      sepsis: 0.3
      cardiac_tamponade: 0.25
  refractory_hypotension:
    name: Hypotension despite fluid
    synonyms: [hypotension despite fluids, hypotension unresponsive to fluids,
      no response to fluids, refractory hypotension, refractory shock,
      fluid-refractory hypotension]
    section: vitals
    importance: grave
    silence: 0
    prior: 0.0005
    causes:
      septic_shock: 0.85
      cardiogenic_shock: 0.75
      obstructive_shock: 0.7
      adrenal_crisis: 0.7
      hypovolemic_shock: 0.2
  body_mass_index:
    name: Body mass index
    synonyms: [BMI]
    section: vitals
    measure:
      unit: kg/m2
      plausible: [10, 90]
      normal_range: [18.5, 25]
  weight:
    name: Weight
    synonyms: [body weight, wt]
    section: vitals
    note: Context only
    measure:
      unit: kg
      plausible: [25, 350]
      other_units: {lb: 0.4536, lbs: 0.4536}

  # General appearance
  respiratory_distress:
    name: Respiratory distress
    synonyms: [accessory muscle use, labored breathing, increased work of breathing,
      using accessory muscles, tripod position, tripoding, intercostal retractions, retractions,
      cannot speak full sentences, speaks in short phrases, nasal flaring, gasping,
      respiratory failure]
    section: examination
    importance: grave
    silence: 0.2
    masks: [dyspnea]
    prior: 0.004
    causes:
      respiratory_drive: 0.18
      pulmonary_edema: 0.45
      asthma_attack: 0.5
      copd_exacerbation: 0.42
      ards: 0.65
      tension_pneumothorax: 0.75
      anaphylaxis: 0.4
  deep_breathing:
    name: Kussmaul breathing
    synonyms: [acidotic breathing, Kussmaul respiration, deep rapid breathing,
      deep sighing respiration]
    section: examination
    silence: 0.15
    prior: 0.001
    causes:
      metabolic_acidosis_state: 0.15
      diabetic_ketoacidosis: 0.5
      uremia: 0.12
  cheyne_stokes_breathing:
    name: Cheyne-Stokes breathing
    synonyms: [Cheyne-Stokes respiration, periodic breathing]
    section: examination
    silence: 0.1
    prior: 0.001
    causes: {low_cardiac_output: 0.07, stroke: 0.04}
  ill_appearance:
    name: Looks ill
    synonyms: [ill-appearing, toxic appearance, toxic-appearing, acutely ill, distressed,
      in distress, acute distress, appears unwell, uncomfortable]
    section: examination
    importance: minor
    silence: 0
    prior: 0.08
    causes:
      sepsis: 0.7
      tissue_hypoperfusion: 0.8
      acute_myocardial_infarction: 0.35
      aortic_dissection: 0.65
      pulmonary_edema: 0.7
      pneumonia: 0.3
      cardiac_tamponade: 0.5
      endocarditis: 0.4
      respiratory_drive: 0.25
  cachexia:
    name: Cachexia
    synonyms: [cachectic, emaciated, wasted, muscle wasting, underweight, thin, temporal wasting,
      wasting]
    section: examination
    silence: 0.15
    prior: 0.015
    causes:
      cancer: 0.15
      cirrhosis: 0.28
      copd: 0.12
      tuberculosis: 0.4
      constrictive_pericarditis: 0.2
      right_heart_failure: 0.04
      hyperthyroidism: 0.25
      endocarditis: 0.12
      malnutrition: 0.35
      injection_drug_use: 0.2
  pallor:
    name: Pallor
    synonyms: [pale, pale conjunctivae, conjunctival pallor, pale skin, pale mucosae,
      pale mucous membranes, palmar pallor, ashen, sallow]
    section: examination
    silence: 0.3
    prior: 0.02
    causes:
      anemia: 0.72
      severe_anemia: 0.75
      low_hemoglobin: 0.08
      tissue_hypoperfusion: 0.35
      hemorrhage: 0.45
      overt_hypothyroidism: 0.25
      acute_myocardial_infarction: 0.12
      uremia: 0.3
      vasovagal_syncope: 0.4
      pheochromocytoma: 0.3
      low_cardiac_output: 0.06
  cyanosis:
    name: Cyanosis
    synonyms: [cyanotic, cyanosed, central cyanosis, blue lips, acrocyanosis, peripheral cyanosis,
      perioral cyanosis, bluish lips, differential cyanosis, dusky]
    section: examination
    importance: grave
    silence: 0.3
    prior: 0.002
    causes:
      hypoxemia: 0.08
      eisenmenger_syndrome: 0.88
      cor_pulmonale: 0.35
      ards: 0.25
      tissue_hypoperfusion: 0.12
      tension_pneumothorax: 0.3
      low_cardiac_output: 0.04
      tricuspid_regurgitation: 0.08
      ebstein_anomaly: 0.3
      pulmonary_hypertension: 0.08
      right_to_left_atrial_shunt: 0.4
  jaundice:
    name: Jaundice
    synonyms: [icterus, scleral icterus, icteric, yellow sclerae, jaundiced, yellow eyes,
      yellow skin]
    section: examination
    silence: 0.4
    prior: 0.003
    causes:
      cirrhosis: 0.45
      liver_congestion: 0.06
      hemolytic_disease: 0.45
      b12_deficiency: 0.2
      thyroid_storm: 0.15
      sepsis: 0.04
      pancreatitis: 0.1
      tricuspid_regurgitation: 0.06
  clubbing:
    name: Clubbing
    synonyms: [finger clubbing, digital clubbing, clubbed fingers, nail clubbing]
    section: examination
    silence: 0.3
    prior: 0.002
    causes:
      interstitial_lung_disease: 0.42
      eisenmenger_syndrome: 0.78
      lung_cancer: 0.2
      bronchiectasis: 0.3
      endocarditis: 0.1
      cirrhosis: 0.08
      atrial_myxoma: 0.05
  cool_extremities:
    name: Cool or mottled limbs
    synonyms: [cool extremities, cold extremities, cold peripheries, cool peripheries, clammy,
      cool and clammy, cold and clammy, cool skin, cold skin, clammy skin, mottled, mottled skin,
      mottling, cold hands, cold feet, cool limbs, cold limbs, poor perfusion, livedo,
      mottled rash]
    section: examination
    silence: 0.25
    prior: 0.012
    causes:
      high_vascular_resistance: 0.1
      low_cardiac_output: 0.15
      cardiogenic_shock: 0.75
      hypovolemic_shock: 0.7
      obstructive_shock: 0.6
      septic_shock: 0.2
      overt_hypothyroidism: 0.3
      acute_myocardial_infarction: 0.07
      branch_malperfusion: 0.25
  warm_extremities:
    name: "Warm, flushed limbs"
    synonyms: [warm skin, warm moist skin, warm extremities, warm peripheries, warm limbs,
      warm hands, moist palms, sweaty palms, warm and flushed, velvety skin, moist skin,
      warm and well perfused]
    section: examination
    importance: minor
    silence: 0.1
    prior: 0.1
    causes:
      high_cardiac_output: 0.5
      vasodilation: 0.5
      hyperthyroidism: 0.6
      high_output_failure: 0.5
      raised_temperature: 0.3
    corrected_by:
      cardiogenic_shock: 0.92
      hypovolemic_shock: 0.92
      obstructive_shock: 0.9
      low_cardiac_output: 0.5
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
    silence: 0.25
    prior: 0.02
    causes: {low_blood_volume: 0.45, hypovolemia: 0.5}
  lymphadenopathy:
    name: Enlarged lymph nodes
    synonyms: [lymphadenopathy, swollen lymph nodes, cervical lymphadenopathy,
      supraclavicular node, adenopathy]
    section: examination
    silence: 0.15
    prior: 0.006
    causes:
      cancer: 0.18
      tuberculosis: 0.25
      sarcoidosis: 0.25
      viral_illness: 0.06
      hiv: 0.25
      connective_tissue_disease: 0.12
  marfanoid_habitus:
    name: Marfanoid build
    synonyms: [Marfan features, marfanoid habitus, marfanoid, arachnodactyly, long fingers,
      high-arched palate, lens dislocation, ectopia lentis, joint hypermobility,
      hyperextensible joints, long limbs, arm span exceeds height, pectus excavatum,
      pectus carinatum]
    section: examination
    silence: 0.3
    prior: 0.003
    causes:
      marfan_syndrome: 0.88
      mitral_prolapse: 0.07
      tall_thin_build: 0.06

  # Skin, eyes and glands
  rash:
    name: Rash
    synonyms: [skin rash, maculopapular rash, erythema, skin lesions]
    section: examination
    importance: minor
    silence: 0.15
    prior: 0.015
    causes:
      connective_tissue_disease: 0.3
      viral_illness: 0.05
      endocarditis: 0.08
      sepsis: 0.06
      hypereosinophilia: 0.35
      lyme_carditis: 0.25
      sarcoidosis: 0.15
      acute_rheumatic_fever: 0.15
  urticaria:
    name: Hives or angioedema
    synonyms: [urticaria, hives, angioedema, lip swelling, tongue swelling, wheals]
    section: examination
    silence: 0.6
    prior: 0.001
    causes: {anaphylaxis: 0.88}
  erythema_migrans:
    name: Erythema migrans
    synonyms: [target rash, bull's-eye rash, expanding red rash, annular rash]
    section: examination
    silence: 0.4
    specific_to: lyme_carditis
    prior: 0.00002
    causes: {lyme_carditis: 0.5}
  erythema_nodosum:
    name: Erythema nodosum or uveitis
    synonyms: [erythema nodosum, uveitis, lupus pernio, tender shin nodules]
    section: examination
    silence: 0.25
    prior: 0.0005
    causes:
      sarcoidosis: 0.25
      tuberculosis: 0.03
      inflammatory_arthritis: 0.03
  scleroderma_skin:
    name: Skin signs of connective tissue disease
    synonyms: [sclerodactyly, skin thickening, tight skin, calcinosis,
      digital ulcers, malar rash, butterfly rash, photosensitivity, oral ulcers, puffy fingers,
      mechanic's hands, Gottron papules, skin tightening, skin tightening of fingers]
    section: examination
    silence: 0.25
    prior: 0.001
    causes: {connective_tissue_disease: 0.6}
  petechiae:
    name: Petechiae or bruising
    synonyms: [petechiae, purpura, conjunctival petechiae, conjunctival hemorrhage, petechial rash,
      easy bruising, bruising, ecchymoses, purpuric rash]
    section: examination
    silence: 0.25
    prior: 0.007
    causes:
      endocarditis: 0.17
      sepsis: 0.05
      cirrhosis: 0.22
      systemic_amyloidosis: 0.2
      anticoagulant: 0.05
      uremia: 0.08
  splinter_hemorrhages:
    name: Splinter hemorrhages
    synonyms: [subungual hemorrhages, nail bed hemorrhages, nail hemorrhages]
    section: examination
    silence: 0.3
    prior: 0.001
    causes: {endocarditis: 0.16}
  janeway_lesions:
    name: Janeway lesions
    synonyms: [painless palmar macules, painless macules on palms,
      nontender macules on palms and soles, hemorrhagic macules, macules on soles,
      peripheral stigmata of endocarditis, stigmata of endocarditis, embolic skin lesions]
    section: examination
    silence: 0.3
    specific_to: endocarditis
    prior: 0.00005
    causes: {endocarditis: 0.09}
  osler_nodes:
    name: Osler nodes
    synonyms: [Osler's nodes, painful fingertip nodules, tender finger nodules,
      tender nodules on fingertips, painful nodules on toes]
    section: examination
    silence: 0.3
    specific_to: endocarditis
    prior: 0.00005
    causes: {endocarditis: 0.07}
  roth_spots:
    name: Roth spots
    synonyms: [retinal hemorrhages with pale centers, white-centered retinal hemorrhages]
    section: examination
    silence: 0.15
    prior: 0.0001
    causes: {endocarditis: 0.04, severe_anemia: 0.02}
  metastatic_infection:
    name: Infection seeded at a distance
    synonyms: [spondylodiscitis, discitis, vertebral osteomyelitis, epidural abscess,
      splenic abscess, endophthalmitis, psoas abscess, metastatic abscesses]
    section: examination
    importance: grave
    silence: 0.5
    prior: 0.0004
    causes:
      endocarditis: 0.14
      sepsis: 0.02
      other_infection: 0.025
      tuberculosis: 0.03
  needle_marks:
    name: Needle track marks
    synonyms: [track marks, needle marks, injection marks, puncture marks, needle tracks,
      injection scars]
    section: examination
    silence: 0.3
    prior: 0.0001
    causes: {injection_drug_use: 0.6}
  infected_site:
    name: Infected wound or skin
    synonyms: [wound erythema, purulent drainage, purulent discharge, pus, infected wound,
      skin erythema and warmth, line site erythema, infected ulcer, fluctuant mass, pressure ulcer,
      leg ulcer, leg redness, red swollen skin]
    section: examination
    silence: 0.4
    prior: 0.003
    causes: {other_infection: 0.4}
  xanthomas:
    name: Xanthomas
    synonyms: [xanthelasma, tendon xanthomas, corneal arcus, arcus senilis]
    section: examination
    importance: minor
    silence: 0.05
    prior: 0.003
    causes:
      hyperlipidemia: 0.04
      nephrotic_syndrome: 0.06
      atherosclerosis: 0.015
  bronze_skin:
    name: Bronzed skin
    synonyms: [bronze skin, hyperpigmentation, skin pigmentation, tanned skin, gray skin]
    section: examination
    silence: 0.3
    prior: 0.002
    causes: {hemochromatosis: 0.7, adrenal_crisis: 0.45}
  spider_nevi:
    name: Spider nevi
    synonyms: [spider angiomas, spider angiomata, spider telangiectasias,
      stigmata of liver disease, stigmata of chronic liver disease, liver stigmata]
    section: examination
    silence: 0.25
    prior: 0.006
    causes:
      cirrhosis: 0.42
      pregnancy: 0.08
      heavy_alcohol_use: 0.04
      viral_hepatitis: 0.08
      estrogen: 0.04
  palmar_erythema:
    name: Palmar erythema
    synonyms: [red palms, Dupuytren contracture, Terry nails, leukonychia, parotid enlargement]
    section: examination
    silence: 0.2
    prior: 0.004
    causes:
      cirrhosis: 0.33
      hyperthyroidism: 0.08
      pregnancy: 0.1
      heavy_alcohol_use: 0.04
  gynecomastia:
    name: Gynecomastia or small testes
    synonyms: [gynecomastia, testicular atrophy, loss of body hair, breast enlargement]
    section: examination
    silence: 0.15
    prior: 0.003
    causes:
      cirrhosis: 0.2
      aldosterone_antagonist: 0.06
      hemochromatosis: 0.3
  caput_medusae:
    name: Dilated abdominal veins
    synonyms: [caput medusae, abdominal wall collaterals, distended abdominal veins,
      periumbilical veins, prominent abdominal veins]
    section: examination
    silence: 0.2
    prior: 0.0003
    causes: {cirrhosis: 0.27}
  asterixis:
    name: Asterixis
    synonyms: [flapping tremor, liver flap, flap, fetor hepaticus, myoclonus]
    section: examination
    silence: 0.25
    prior: 0.0005
    causes:
      cirrhosis: 0.2
      uremia: 0.25
      hypercapnia: 0.12
  uremic_fetor:
    name: Uremic fetor or frost
    synonyms: [uremic fetor, uremic frost, metallic taste, ammonia breath]
    section: examination
    silence: 0.1
    prior: 0.0005
    causes: {uremia: 0.2}
  spoon_nails:
    name: Spoon nails or sore tongue
    synonyms: [koilonychia, spoon nails, spoon-shaped nails, brittle nails, glossitis,
      atrophic glossitis, smooth tongue, beefy red tongue, angular cheilitis, angular stomatitis,
      cheilosis]
    section: examination
    silence: 0.15
    prior: 0.002
    causes:
      iron_deficiency: 0.12
      b12_deficiency: 0.45
      anemia: 0.1
      overt_hypothyroidism: 0.12
      thiamine_deficiency: 0.15
  goiter:
    name: Goiter
    synonyms: [thyromegaly, enlarged thyroid, thyroid enlargement, diffuse goiter,
      multinodular goiter, thyroid nodule, neck swelling, thyroid bruit, neck mass, tender thyroid,
      nodular thyroid, increased thyroid vascularity, hypervascular thyroid]
    section: examination
    silence: 0.4
    prior: 0.008
    causes:
      hyperthyroidism: 0.7
      hypothyroidism: 0.1
      overt_hypothyroidism: 0.2
  exophthalmos:
    name: Eye signs of Graves disease
    synonyms: [exophthalmos, proptosis, lid lag, lid retraction, bulging eyes, stare,
      Graves ophthalmopathy, prominent eyes, pretibial myxedema, ophthalmopathy]
    section: examination
    silence: 0.35
    prior: 0.0003
    causes: {hyperthyroidism: 0.42}
  tremor:
    name: Tremor
    synonyms: [fine tremor, hand tremor, tremulous, shaky hands, tremors, shakiness]
    section: examination
    silence: 0.25
    prior: 0.01
    causes:
      hyperthyroidism: 0.62
      heavy_alcohol_use: 0.1
      panic_attack: 0.3
      pheochromocytoma: 0.3
      nebulizer: 0.2
  brisk_reflexes:
    name: Brisk reflexes
    synonyms: [hyperreflexia, hyperactive reflexes]
    section: examination
    silence: 0.15
    prior: 0.005
    causes: {hyperthyroidism: 0.42}
  slow_reflexes:
    name: Slowly relaxing reflexes
    synonyms: [delayed reflex relaxation, delayed relaxation of reflexes, delayed ankle jerks,
      hung-up reflexes, hyporeflexia, sluggish reflexes, delayed reflexes, diminished reflexes,
      slow-relaxing reflexes, Woltman sign, delayed deep tendon reflexes]
    section: examination
    silence: 0.3
    prior: 0.003
    causes:
      overt_hypothyroidism: 0.55
      thiamine_deficiency: 0.45
      low_potassium: 0.04
  dry_skin:
    name: "Dry, coarse skin"
    synonyms: [dry skin, coarse skin, waxy skin, coarse waxy skin, xerosis, rough skin,
      doughy skin, scaly skin, thickened skin, yellowish skin]
    section: examination
    silence: 0.25
    prior: 0.012
    causes:
      overt_hypothyroidism: 0.72
      uremia: 0.15
      hypovolemia: 0.1
  hair_loss:
    name: Thin or coarse hair
    synonyms: [hair loss, dry hair, coarse hair, brittle hair, thinning hair, alopecia,
      loss of outer eyebrows, eyebrow thinning, sparse eyebrows, sparse hair, fine hair]
    section: examination
    silence: 0.15
    prior: 0.006
    causes:
      overt_hypothyroidism: 0.45
      hyperthyroidism: 0.15
      iron_deficiency: 0.08
      connective_tissue_disease: 0.15
      chemotherapy: 0.3
  facial_swelling:
    name: Puffy face or eyelids
    synonyms: [periorbital edema, puffy face, facial edema, facial puffiness, facial swelling,
      puffy eyes, eyelid swelling, periorbital swelling, periorbital puffiness, swollen face,
      eyelid edema]
    section: examination
    silence: 0.35
    prior: 0.002
    causes:
      nephrotic_syndrome: 0.6
      overt_hypothyroidism: 0.55
      glomerulonephritis: 0.5
      acute_kidney_injury: 0.08
      uremia: 0.12
      constrictive_pericarditis: 0.05
      anaphylaxis: 0.4
  myxedema:
    name: Non-pitting swelling
    synonyms: [non-pitting edema, nonpitting edema, myxedema, myxedematous swelling,
      myxedematous facies, brawny edema, non-pitting leg edema, non-pitting ankle edema]
    section: examination
    silence: 0.3
    masks: [edema]
    prior: 0.003
    causes:
      overt_hypothyroidism: 0.42
      myxedema_coma: 0.5
      venous_insufficiency: 0.06
      hyperthyroidism: 0.03
  macroglossia:
    name: Large tongue
    synonyms: [macroglossia, enlarged tongue, thick tongue, scalloped tongue]
    section: examination
    silence: 0.25
    prior: 0.0004
    causes:
      systemic_amyloidosis: 0.25
      cardiac_amyloidosis: 0.06
      overt_hypothyroidism: 0.15
  periorbital_purpura:
    name: Periorbital purpura
    synonyms: [raccoon eyes, periorbital bruising, periorbital ecchymosis, pinch purpura]
    section: examination
    silence: 0.3
    prior: 0.00005
    causes: {systemic_amyloidosis: 0.16, cardiac_amyloidosis: 0.03}
  malar_flush:
    name: Mitral facies
    synonyms: [malar flush, plum-colored cheeks]
    section: examination
    silence: 0.15
    prior: 0.0005
    causes: {mitral_stenosis: 0.15, carcinoid_syndrome: 0.15}
  hypertensive_retinopathy:
    name: Hypertensive retinopathy
    synonyms: [AV nicking, arteriovenous nicking, copper wiring, silver wiring,
      retinal hemorrhages, cotton-wool spots, flame hemorrhages, papilledema, arteriolar narrowing,
      retinal exudates, retinopathy]
    section: examination
    silence: 0.1
    prior: 0.002
    causes:
      hypertensive_emergency: 0.55
      hypertensive_heart_disease: 0.35
      hypertension: 0.03
      diabetes: 0.06
  focal_deficit:
    name: Focal neurological deficit
    synonyms: [hemiparesis, hemiplegia, facial droop, aphasia, dysarthria, slurred speech,
      focal weakness, one-sided weakness, right-sided weakness, left-sided weakness, arm weakness,
      neurological deficit, focal deficit, Horner syndrome, visual field defect, amaurosis fugax,
      focal signs]
    section: examination
    importance: grave
    silence: 0.7
    prior: 0.001
    causes:
      stroke: 0.9
      old_stroke: 0.12
      brain_injury: 0.4
      branch_malperfusion: 0.15
  paraplegia:
    name: Sudden weakness of both legs
    synonyms: [paraplegia, paraparesis, spinal cord ischemia, cannot move legs]
    section: examination
    importance: grave
    silence: 0.7
    prior: 0.001
    causes:
      aortic_dissection: 0.015
      systemic_embolism: 0.01
      cancer: 0.003
      branch_malperfusion: 0.1
  arterial_embolus:
    name: Ischemic limb or organ
    synonyms: [acute limb ischemia, cold pulseless leg, cold painful leg, limb ischemia,
      arterial embolus, peripheral embolism, systemic embolism, splenic infarct, renal infarct,
      renal artery embolus, mesenteric ischemia, blue toe, digital ischemia, femoral embolus,
      embolic event, septic emboli, paradoxical embolism]
    section: examination
    importance: grave
    silence: 0.7
    prior: 0.0005
    causes:
      systemic_embolism: 0.42
      peripheral_arterial_disease: 0.03
      branch_malperfusion: 0.35

  # Neck veins and pulses
  raised_jugular_pressure:
    name: Raised jugular venous pressure
    synonyms: [JVD, jugular venous distension, raised JVP, elevated JVP, distended neck veins,
      neck vein distension, engorged neck veins, jugular distension, distended jugular veins,
      JVP raised, JVP elevated]
    section: examination
    silence: 0.4
    prior: 0.02
    causes:
      high_right_atrial_pressure: 0.78
      cardiac_tamponade: 0.5
      constrictive_pericarditis: 0.35
      copd: 0.08
      severe_tricuspid_regurgitation: 0.4
  jugular_venous_pressure:
    name: Height of the jugular venous pressure
    synonyms: [JVP, jugular venous pressure, jugular pressure]
    section: examination
    note: "Notes seldom say whether the sternal angle or the atrium is the zero, so 4 to 8 cm says little"
    replaces: [raised_jugular_pressure]
    measure:
      unit: cm
      plausible: [0, 35]
      normal_range: [0, 8]
      bands: [4, 8, 14]
      other_units: {cmH2O: 1, cm H2O: 1}
      normal: [0.42, 0.55, 0.027, 0.003]
      given:
        constrictive_pericarditis: [0.01, 0.09, 0.42, 0.48]
        cardiac_tamponade: [0.01, 0.09, 0.42, 0.48]
        high_right_atrial_pressure: [0.04, 0.2, 0.52, 0.24]
        low_blood_volume: [0.8, 0.19, 0.009, 0.001]
  flat_neck_veins:
    name: Flat neck veins
    synonyms: [neck veins flat, collapsed neck veins, flat JVP, low JVP, flat jugular veins,
      collapsed veins]
    section: examination
    silence: 0.15
    prior: 0.03
    causes: {low_blood_volume: 0.45, hypovolemia: 0.6}
    corrected_by: {high_right_atrial_pressure: 0.95}
  hepatojugular_reflux:
    name: Hepatojugular reflux
    synonyms: [abdominojugular reflux, HJR, abdominojugular test, positive hepatojugular reflux]
    section: examination
    silence: 0.1
    masks: [raised_jugular_pressure]
    prior: 0.01
    causes:
      high_right_atrial_pressure: 0.5
      high_left_atrial_pressure: 0.27
      tricuspid_regurgitation: 0.3
  kussmaul_sign:
    name: Kussmaul sign
    synonyms: [Kussmaul's sign, JVP rises on inspiration, JVP rises with inspiration,
      inspiratory rise in JVP, JVP does not fall on inspiration, neck veins distend on inspiration,
      paradoxical JVP]
    section: examination
    silence: 0.25
    masks: [raised_jugular_pressure]
    prior: 0.0003
    causes:
      constrictive_pericarditis: 0.48
      restrictive_cardiomyopathy: 0.25
      right_ventricular_infarction: 0.42
      tricuspid_regurgitation: 0.07
      massive_pulmonary_embolism: 0.04
      right_heart_failure: 0.015
  large_v_waves:
    name: Large jugular v waves
    synonyms: [prominent v waves, giant v waves, cv waves, c-v waves, Lancisi sign,
      systolic jugular pulsation, pulsatile neck veins, v waves, neck pulsations,
      systolic waves in the jugular veins, pulsating neck veins]
    section: examination
    silence: 0.2
    masks: [raised_jugular_pressure]
    prior: 0.0005
    causes:
      tricuspid_regurgitation: 0.2
      functional_tricuspid_leak: 0.02
      severe_tricuspid_regurgitation: 0.62
  large_a_waves:
    name: Large jugular a waves
    synonyms: [prominent a waves, giant a waves, a waves]
    section: examination
    silence: 0.1
    prior: 0.001
    causes:
      rv_hypertrophy: 0.3
      pulmonic_stenosis: 0.3
      hypertrophic_cardiomyopathy: 0.12
  cannon_waves:
    name: Cannon a waves
    synonyms: [cannon waves, intermittent cannon waves]
    section: examination
    silence: 0.25
    prior: 0.0003
    causes:
      heart_block: 0.4
      ventricular_tachycardia: 0.2
      supraventricular_tachycardia: 0.12
  steep_y_descent:
    name: Steep y descent
    synonyms: [prominent y descent, rapid y descent, Friedreich sign, prominent x and y descents,
      sharp y descent]
    section: examination
    silence: 0.08
    prior: 0.0003
    causes:
      constrictive_pericarditis: 0.55
      restrictive_cardiomyopathy: 0.3
      tricuspid_regurgitation: 0.2
      right_ventricular_infarction: 0.12
  absent_y_descent:
    name: Blunted y descent
    synonyms: [absent y descent, loss of y descent]
    section: examination
    silence: 0.05
    prior: 0.0002
    causes: {cardiac_tamponade: 0.45}
  pulsus_paradoxus:
    name: Pulsus paradoxus
    synonyms: [paradoxical pulse, paradoxus, BP falls on inspiration,
      systolic pressure falls on inspiration, inspiratory fall in blood pressure,
      pulse disappears on inspiration, pulse weakens on inspiration,
      inspiratory drop in systolic pressure]
    section: examination
    importance: grave
    silence: 0.3
    prior: 0.002
    causes:
      cardiac_tamponade: 0.86
      constrictive_pericarditis: 0.24
      asthma_attack: 0.22
      copd_exacerbation: 0.08
      tension_pneumothorax: 0.25
      massive_pulmonary_embolism: 0.05
      right_ventricular_infarction: 0.1
      pericardial_effusion: 0.06
      hypovolemic_shock: 0.05
  pulsus_alternans:
    name: Pulsus alternans
    synonyms: [alternating pulse]
    section: examination
    silence: 0.1
    prior: 0.0003
    causes: {lv_systolic_dysfunction: 0.05}
  irregular_pulse:
    name: Irregular pulse
    synonyms: [irregularly irregular, irregularly irregular pulse, irregular rhythm, irregular,
      irregular heart rhythm, irregularly irregular rhythm, irregular heart rate,
      apical-radial deficit]
    section: examination
    silence: 0.5
    prior: 0.012
    causes:
      fibrillating_now: 0.95
      atrial_flutter: 0.35
      ectopy: 0.2
      heart_block: 0.15
      sick_sinus_syndrome: 0.2
      digoxin_toxicity: 0.25
  weak_pulse:
    name: Weak pulse
    synonyms: [thready pulse, feeble pulse, low-volume pulse, weak pulses, faint pulse,
      diminished pulses, weak peripheral pulses, small-volume pulse, thready]
    section: examination
    silence: 0.15
    prior: 0.01
    causes:
      tissue_hypoperfusion: 0.55
      low_cardiac_output: 0.18
      hypovolemia: 0.25
      severe_aortic_stenosis: 0.3
      peripheral_arterial_disease: 0.5
      cardiac_tamponade: 0.25
  slow_carotid_upstroke:
    name: Slow carotid upstroke
    synonyms: [pulsus parvus et tardus, parvus et tardus, delayed carotid upstroke,
      slow-rising pulse, weak delayed carotid pulse, delayed carotid pulse, anacrotic pulse,
      pulsus tardus, diminished carotid upstroke, weak and delayed pulses, delayed pulses,
      weak carotid pulse, weak carotid upstroke, low-volume carotid pulse]
    section: examination
    silence: 0.3
    prior: 0.005
    causes: {severe_aortic_stenosis: 0.62, aortic_stenosis: 0.08}
  bounding_pulse:
    name: Bounding or collapsing pulse
    synonyms: [bounding pulses, bounding pulse, collapsing pulse, water-hammer pulse,
      Corrigan pulse, Corrigan's pulse, large-volume pulse, hyperdynamic pulse, full pulse,
      brisk carotid upstroke, visible carotid pulsation, high-volume pulse,
      rapid rise and fall of pulse]
    section: examination
    silence: 0.22
    prior: 0.004
    causes:
      severe_aortic_regurgitation: 0.78
      chronic_aortic_regurgitation: 0.15
      acute_aortic_regurgitation: 0.25
      high_cardiac_output: 0.22
      high_output_failure: 0.42
      patent_ductus_arteriosus: 0.55
      hypercapnia: 0.08
      outflow_obstruction: 0.1
  aortic_runoff_signs:
    name: Peripheral signs of aortic runoff
    synonyms: [head bobbing, de Musset sign, Quincke sign, Quincke pulse, nail bed pulsation,
      capillary pulsations, Duroziez sign, pistol-shot sounds, Traube sign, pistol-shot femorals,
      uvular pulsation, Muller sign, Hill sign]
    section: examination
    silence: 0.2
    prior: 0.0001
    causes:
      severe_aortic_regurgitation: 0.42
      acute_aortic_regurgitation: 0.06
      high_output_failure: 0.08
      patent_ductus_arteriosus: 0.1
  bisferiens_pulse:
    name: Double-peaked pulse
    synonyms: [bifid carotid pulse, bifid pulse, pulsus bisferiens, bisferiens pulse,
      spike-and-dome pulse, jerky pulse, biphasic pulse, double carotid impulse]
    section: examination
    silence: 0.2
    prior: 0.0002
    causes: {outflow_obstruction: 0.38, severe_aortic_regurgitation: 0.15}
  pulse_deficit:
    name: Unequal pulses or arm pressures
    synonyms: [pulse deficit, unequal pulses, asymmetric pulses,
      blood pressure difference between arms, inter-arm BP difference, BP differential,
      unequal arm pressures, absent radial pulse, weak left radial pulse, weak right radial pulse,
      absent femoral pulse, radio-radial delay, arm BP difference, asymmetric blood pressure]
    section: examination
    importance: grave
    silence: 0.5
    prior: 0.014
    causes:
      aortic_dissection: 0.12
      peripheral_arterial_disease: 0.12
      aortitis: 0.5
      aortic_coarctation: 0.2
      systemic_embolism: 0.12
      atherosclerosis: 0.05
      branch_malperfusion: 0.78
  radiofemoral_delay:
    name: Radiofemoral delay
    synonyms: [radio-femoral delay, brachiofemoral delay, weak femoral pulses,
      delayed femoral pulses, leg pressure lower than arm, upper limb hypertension]
    section: examination
    silence: 0.4
    prior: 0.0003
    causes:
      aortic_coarctation: 0.85
      aortic_dissection: 0.05
      peripheral_arterial_disease: 0.03
  arterial_bruit:
    name: Carotid or abdominal bruit
    synonyms: [carotid bruit, abdominal bruit, femoral bruit, renal bruit, bruit]
    section: examination
    importance: minor
    silence: 0.1
    prior: 0.006
    causes:
      atherosclerosis: 0.08
      peripheral_arterial_disease: 0.25
      aortitis: 0.5
      arteriovenous_fistula: 0.3
      arteriovenous_malformation: 0.45
  fistula_thrill:
    name: Thrill or bruit over a fistula
    synonyms: [continuous bruit, fistula thrill, palpable thrill over fistula, Branham sign,
      Nicoladoni sign, pulsatile mass with thrill, machinery bruit, aneurysmal fistula,
      high fistula flow, large fistula, bruit over fistula, thrill over fistula]
    section: examination
    silence: 0.3
    prior: 0.0001
    causes:
      arteriovenous_fistula: 0.35
      high_output_failure: {p: 0.7, when: [arteriovenous_fistula]}

  # Heart
  displaced_apex:
    name: Displaced apex beat
    synonyms: [displaced apex, displaced PMI, apex displaced, laterally displaced apical impulse,
      displaced apical impulse, PMI displaced laterally, diffuse apical impulse,
      displaced point of maximal impulse, enlarged cardiac dullness]
    section: examination
    silence: 0.2
    prior: 0.008
    causes: {lv_dilation: 0.55, lv_hypertrophy: 0.07}
  sustained_apex:
    name: Sustained apex beat
    synonyms: [heaving apex, sustained apical impulse, LV heave, left ventricular heave,
      forceful apex, apex sustained, sustained PMI, double apical impulse, triple apical impulse,
      apical heave, forceful apical impulse]
    section: examination
    silence: 0.12
    prior: 0.004
    causes:
      lv_hypertrophy: 0.25
      severe_aortic_stenosis: 0.3
      hypertrophic_cardiomyopathy: 0.35
      ventricular_aneurysm: 0.35
  hyperdynamic_precordium:
    name: Hyperdynamic precordium
    synonyms: [hyperdynamic apex, hyperactive precordium, hyperdynamic apical impulse,
      thrusting apex, active precordium]
    section: examination
    silence: 0.1
    prior: 0.003
    causes:
      high_cardiac_output: 0.25
      severe_aortic_regurgitation: 0.45
      severe_mitral_regurgitation: 0.35
      acute_mitral_regurgitation: 0.3
      atrial_septal_defect: 0.2
      ventricular_septal_rupture: 0.3
      large_ventricular_septal_defect: 0.45
  parasternal_heave:
    name: Parasternal heave
    synonyms: [RV heave, right ventricular heave, parasternal lift, RV lift,
      left parasternal heave, sternal lift, right ventricular impulse, subxiphoid impulse, heave]
    section: examination
    silence: 0.2
    prior: 0.002
    causes:
      rv_hypertrophy: 0.48
      rv_dysfunction: 0.15
      atrial_septal_defect: 0.3
      mitral_stenosis: 0.15
      tricuspid_regurgitation: 0.2
      severe_mitral_regurgitation: 0.1
  precordial_thrill:
    name: Precordial thrill
    synonyms: [thrill, systolic thrill, palpable thrill, parasternal thrill]
    section: examination
    silence: 0.25
    prior: 0.0005
    causes:
      ventricular_septal_defect: 0.55
      ventricular_septal_rupture: 0.48
      severe_aortic_stenosis: 0.2
      severe_mitral_regurgitation: 0.08
      pulmonic_stenosis: 0.35
      outflow_obstruction: 0.1
      patent_ductus_arteriosus: 0.25
      chordal_rupture: 0.15
      mitral_stenosis: 0.06
  muffled_heart_sounds:
    name: Muffled heart sounds
    synonyms: [distant heart sounds, quiet heart sounds, faint heart sounds, soft heart sounds,
      diminished heart sounds, decreased heart sounds, heart sounds distant, impalpable apex]
    section: examination
    silence: 0.28
    prior: 0.006
    causes:
      pericardial_effusion: 0.45
      cardiac_tamponade: 0.4
      copd: 0.12
      obesity: 0.03
      constrictive_pericarditis: 0.12
      myocarditis: 0.08
      pneumothorax: 0.05
  loud_first_sound:
    name: Loud first sound
    synonyms: [loud S1, accentuated S1, loud first heart sound, tapping apex, snapping S1]
    section: examination
    silence: 0.18
    prior: 0.003
    causes:
      mitral_stenosis: 0.65
      high_cardiac_output: 0.1
      atrial_myxoma: 0.35
      atrial_septal_defect: 0.08
  soft_first_sound:
    name: Soft first sound
    synonyms: [soft S1, diminished S1, soft first heart sound, quiet S1]
    section: examination
    silence: 0.08
    prior: 0.008
    causes:
      severe_mitral_regurgitation: 0.45
      chronic_mitral_regurgitation: 0.1
      acute_aortic_regurgitation: 0.45
      lv_systolic_dysfunction: 0.12
      acute_mitral_regurgitation: 0.25
      tricuspid_regurgitation: 0.1
  variable_first_sound:
    name: Variable first sound
    synonyms: [variable S1, S1 varies in intensity, varying intensity of S1, variable intensity S1]
    section: examination
    silence: 0.1
    prior: 0.0005
    causes:
      heart_block: 0.45
      fibrillating_now: 0.15
      ventricular_tachycardia: 0.2
  loud_pulmonic_sound:
    name: Loud pulmonic second sound
    synonyms: [loud P2, accentuated P2, prominent P2, loud S2, palpable P2,
      loud second heart sound, accentuated S2, loud pulmonary component, increased P2,
      loud split S2, loud single S2]
    section: examination
    silence: 0.25
    prior: 0.004
    causes:
      pulmonary_hypertension: 0.72
      high_pulmonary_pressure: 0.18
      cor_pulmonale: 0.3
  soft_second_sound:
    name: Soft or single second sound
    synonyms: [soft S2, absent A2, soft A2, single S2, diminished S2, absent S2, diminished A2,
      quiet second heart sound]
    section: examination
    silence: 0.2
    prior: 0.014
    causes:
      severe_aortic_stenosis: 0.58
      severe_aortic_regurgitation: 0.15
      pulmonic_stenosis: 0.25
  fixed_split_second_sound:
    name: Fixed splitting of the second sound
    synonyms: [fixed split S2, wide fixed split S2, fixed splitting, fixed splitting of S2,
      widely split fixed S2, S2 split does not vary with breathing, wide and fixed S2]
    section: examination
    silence: 0.45
    masks: [wide_split_second_sound]
    prior: 0.0002
    causes: {atrial_septal_defect: {p: 0.72, scaled: {platypnea: 0.05}}, rv_dysfunction: 0.008}
  wide_split_second_sound:
    name: Wide splitting of the second sound
    synonyms: [wide split S2, widely split S2, split S2, persistent split S2, wide splitting]
    section: examination
    silence: 0.1
    prior: 0.006
    causes:
      atrial_septal_defect: 0.3
      pulmonic_stenosis: 0.55
      pulmonary_hypertension: 0.2
      massive_pulmonary_embolism: 0.15
      severe_mitral_regurgitation: 0.15
      ventricular_septal_defect: 0.2
      conduction_disease: 0.08
  paradoxical_splitting:
    name: Reversed splitting of the second sound
    synonyms: [paradoxical splitting, paradoxically split S2, reversed split S2,
      paradoxical split S2]
    section: examination
    silence: 0.1
    prior: 0.001
    causes:
      severe_aortic_stenosis: 0.2
      outflow_obstruction: 0.2
      conduction_disease: 0.07
  third_heart_sound:
    name: Third heart sound
    synonyms: [S3, S3 gallop, gallop, gallop rhythm, ventricular gallop, summation gallop, LV S3]
    section: examination
    silence: 0.35
    prior: {p: 0.005, by: age, at: {25: 0.02, 45: 0.004}}
    causes:
      lv_systolic_dysfunction: 0.17
      high_left_atrial_pressure: 0.08
      dilated_cardiomyopathy: 0.28
      severe_mitral_regurgitation: 0.35
      acute_mitral_regurgitation: 0.35
      severe_aortic_regurgitation: 0.25
      acute_aortic_regurgitation: 0.3
      high_output_failure: 0.3
      restrictive_cardiomyopathy: 0.15
      rv_dysfunction: 0.04
      tricuspid_regurgitation: 0.15
      ventricular_septal_rupture: 0.3
      pregnancy: 0.12
      pulmonary_congestion: 0.14
      severe_myocarditis: 0.28
  fourth_heart_sound:
    name: Fourth heart sound
    synonyms: [S4, S4 gallop, atrial gallop, presystolic gallop]
    section: examination
    silence: 0.2
    prior: 0.015
    causes:
      lv_diastolic_dysfunction: 0.12
      lv_hypertrophy: 0.2
      hypertensive_heart_disease: 0.42
      hypertrophic_cardiomyopathy: 0.5
      severe_aortic_stenosis: 0.3
      acute_myocardial_infarction: 0.2
      myocardial_ischemia: 0.12
      rv_hypertrophy: 0.12
      hfpef: 0.15
    corrected_by: {fibrillating_now: 0.97}
  opening_snap:
    name: Opening snap
    synonyms: [OS, snap after S2, early diastolic snap, diastolic snap]
    section: examination
    silence: 0.3
    prior: 0.0001
    causes: {mitral_stenosis: 0.58, atrial_myxoma: 0.05}
  midsystolic_click:
    name: Midsystolic click
    synonyms: [mid-systolic click, systolic click, non-ejection click, late systolic click, click,
      click moves earlier on standing, click earlier with Valsalva]
    section: examination
    silence: 0.55
    prior: 0.0005
    causes: {mitral_prolapse: 0.72, bicuspid_aortic_valve: 0.03}
  ejection_click:
    name: Ejection click
    synonyms: [early systolic click, ejection sound, aortic ejection click, systolic ejection click]
    section: examination
    silence: 0.2
    prior: 0.001
    causes:
      bicuspid_aortic_valve: 0.35
      pulmonic_stenosis: 0.55
      pulmonary_hypertension: 0.07
  pericardial_knock:
    name: Pericardial knock
    synonyms: [early diastolic knock, diastolic knock, early diastolic sound,
      high-pitched early diastolic sound, knock]
    section: examination
    silence: 0.3
    prior: 0.0001
    causes: {constrictive_pericarditis: 0.35, atrial_myxoma: 0.08}
  tumor_plop:
    name: Tumor plop
    synonyms: [diastolic plop, plop]
    section: examination
    silence: 0.4
    specific_to: atrial_myxoma
    prior: 0.00001
    causes: {atrial_myxoma: 0.3}
  pericardial_rub:
    name: Pericardial rub
    synonyms: [friction rub, pericardial friction rub, rub, scratchy sound, triphasic rub,
      three-component rub, scratching sound]
    section: examination
    silence: 0.45
    prior: 0.0005
    causes:
      pericarditis: 0.42
      pericardial_effusion: 0.06
      free_wall_rupture: 0.08
  prosthetic_click_muffled:
    name: Muffled prosthetic clicks
    synonyms: [absent valve click, muffled valve clicks, diminished prosthetic sounds,
      absent prosthetic click]
    section: examination
    silence: 0.4
    prior: 0.00002
    causes: {prosthetic_valve_failure: 0.35}
  systolic_murmur:
    name: Systolic murmur
    synonyms: [SM]
    section: examination
    silence: 0.6
    repeatable: true
    replaces: [murmur]
    prior: 0.015
    details:
      shape:
        values:
          ejection: [crescendo-decrescendo, midsystolic, mid-systolic, diamond-shaped,
            ejection systolic, flow, short, early-peaking]
          late_peaking: [late-peaking]
          holosystolic: [pansystolic, holo-systolic, regurgitant]
          late: [late systolic, mid-to-late]
          early: [early systolic, decrescendo]
        usual: {ejection: 0.68, late_peaking: 0.02, holosystolic: 0.22, late: 0.03}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right second intercostal space,
            second right intercostal space, right 2nd interspace, base, right sternal border,
            upper right sternal border]
          pulmonic: [pulmonic area, pulmonary area, left upper sternal border, LUSB,
            left second intercostal space, second left intercostal space, left 2nd interspace,
            upper left sternal border]
          left_sternal: [left sternal border, left lower sternal border, LLSB, LSB, tricuspid area,
            left sternal edge, left 4th interspace, left fourth intercostal space,
            left third intercostal space, Erb's point, parasternal, lower left sternal border,
            xiphoid, lower sternal border]
          apex: [apical, mitral area, cardiac apex, fifth intercostal space]
          widespread: [precordium, throughout the precordium, all areas]
        usual: {aortic: 0.28, pulmonic: 0.17, left_sternal: 0.27, apex: 0.22}
      radiation:
        values:
          neck: [carotids, carotid, clavicle]
          axilla: [left axilla, armpit]
          back: [scapula]
          right_sternum: [right sternal edge]
          nowhere: [no radiation, non-radiating]
        usual: {neck: 0.07, axilla: 0.07, back: 0.02, right_sternum: 0.02}
      grade:
        values:
          soft: ["1/6", "2/6", I/VI, II/VI, grade 1, grade 2, faint, quiet]
          moderate: ["3/6", III/VI, grade 3]
          loud: ["4/6", "5/6", "6/6", IV/VI, V/VI, VI/VI, grade 4, grade 5]
        usual: {soft: 0.75, moderate: 0.22}
      quality:
        values:
          harsh: [rough, rasping, coarse]
          blowing: [high-pitched]
          musical: [humming, honking]
        usual: {harsh: 0.3, blowing: 0.58}
      strain:
        values:
          louder: [louder with Valsalva, increases with Valsalva, louder on standing,
            increases on standing, softer on squatting, decreases with squatting,
            softer with leg raising, earlier on standing, longer with Valsalva]
          softer: [softer with Valsalva, decreases with Valsalva, louder on squatting,
            increases with squatting, softer on standing, unchanged with Valsalva,
            louder with leg raising]
        usual: {louder: 0.02}
      inspiration:
        values:
          louder_in: [louder on inspiration, increases with inspiration, Carvallo sign,
            louder with inspiration]
          not_louder_in: [louder on expiration, unchanged with inspiration, softer on inspiration]
        usual: {louder_in: 0.1}
      handgrip:
        values:
          louder_grip: [louder with handgrip, increases with handgrip]
          softer_grip: [softer with handgrip, decreases with handgrip]
        usual: {louder_grip: 0.4}
      novelty:
        values:
          new: [new-onset, changing, changed, newly heard]
          old: [known, longstanding, unchanged]
        usual: {new: 0.25}
    causes:
      aortic_stenosis:
        p: 0.97
        details:
          shape: {ejection: 0.7, late_peaking: 0.24, holosystolic: 0.04}
          site: {aortic: 0.85, left_sternal: 0.06, apex: 0.03, widespread: 0.04}
          radiation: {neck: 0.93, nowhere: 0.05}
          grade: {soft: 0.25, moderate: 0.55}
          quality: {harsh: 0.83}
          handgrip: {softer_grip: 0.88}
      aortic_sclerosis:
        p: 0.38
        details:
          shape: {ejection: 0.95}
          site: {aortic: 0.82, left_sternal: 0.1}
          radiation: {neck: 0.17, nowhere: 0.8}
          grade: {soft: 0.82, moderate: 0.17}
          quality: {harsh: 0.45}
      chronic_mitral_regurgitation:
        p: 0.88
        details:
          shape: {holosystolic: 0.84, late: 0.07, ejection: 0.06}
          site: {apex: 0.88, left_sternal: 0.05, widespread: 0.04}
          radiation: {axilla: 0.8, back: 0.05, nowhere: 0.12}
          grade: {soft: 0.27, moderate: 0.53}
          quality: {blowing: 0.82}
          handgrip: {louder_grip: 0.92}
      acute_mitral_regurgitation:
        p: 0.68
        scaled: {systolic_pressure < 90 or norepinephrine or ventilation: 0.5}
        details:
          shape: {holosystolic: 0.73, early: 0.16, ejection: 0.07}
          site: {apex: 0.82, left_sternal: 0.08, widespread: 0.07}
          radiation: {axilla: 0.68, back: 0.1, neck: 0.05, nowhere: 0.15}
          grade: {soft: 0.33, moderate: 0.42}
          quality: {blowing: 0.65}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.95}
      functional_mitral_leak:
        p: 0.3
        details:
          shape: {holosystolic: 0.72, ejection: 0.17}
          site: {apex: 0.84, left_sternal: 0.08}
          radiation: {axilla: 0.3, nowhere: 0.66}
          grade: {soft: 0.8, moderate: 0.19}
          quality: {blowing: 0.85}
          handgrip: {louder_grip: 0.85}
      mitral_prolapse:
        p: 0.55
        details:
          shape: {late: 0.8, holosystolic: 0.05, ejection: 0.13}
          site: {apex: 0.9}
          radiation: {axilla: 0.3, nowhere: 0.62}
          grade: {soft: 0.62, moderate: 0.33}
          strain: {louder: 0.8}
          handgrip: {louder_grip: 0.65}
      outflow_obstruction:
        p: 0.93
        details:
          shape: {ejection: 0.76, late_peaking: 0.11, holosystolic: 0.09}
          site: {left_sternal: 0.66, apex: 0.17, aortic: 0.08, pulmonic: 0.05}
          radiation: {nowhere: 0.74, axilla: 0.14, neck: 0.08}
          grade: {soft: 0.25, moderate: 0.58}
          quality: {harsh: 0.83}
          strain: {louder: 0.94}
          handgrip: {softer_grip: 0.93}
      tricuspid_regurgitation:
        p: 0.78
        details:
          shape: {holosystolic: 0.9}
          site: {left_sternal: 0.88, apex: 0.05}
          radiation: {nowhere: 0.68, right_sternum: 0.26}
          grade: {soft: 0.48, moderate: 0.44}
          quality: {blowing: 0.84}
          inspiration: {louder_in: 0.9}
      functional_tricuspid_leak:
        p: 0.26
        details:
          shape: {holosystolic: 0.8}
          site: {left_sternal: 0.86}
          radiation: {nowhere: 0.85}
          grade: {soft: 0.84, moderate: 0.15}
          quality: {blowing: 0.85}
          inspiration: {louder_in: 0.6}
      ventricular_septal_defect:
        p: 0.88
        details:
          shape: {holosystolic: 0.9}
          site: {left_sternal: 0.84, widespread: 0.07, pulmonic: 0.06}
          radiation: {right_sternum: 0.45, nowhere: 0.48}
          grade: {soft: 0.08, moderate: 0.38}
          quality: {harsh: 0.84}
          handgrip: {louder_grip: 0.92}
          novelty: {old: 0.9}
      ventricular_septal_rupture:
        p: 0.93
        details:
          shape: {holosystolic: 0.92}
          site: {left_sternal: 0.74, widespread: 0.13, apex: 0.1}
          radiation: {right_sternum: 0.48, nowhere: 0.38, axilla: 0.07}
          grade: {soft: 0.08, moderate: 0.4}
          quality: {harsh: 0.86}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.97}
      atrial_septal_defect:
        p: 0.75
        scaled: {platypnea: 0.05}
        details:
          shape: {ejection: 0.92}
          site: {pulmonic: 0.84, left_sternal: 0.11}
          grade: {soft: 0.62, moderate: 0.35}
      pulmonic_stenosis:
        p: 0.95
        details:
          shape: {ejection: 0.8, late_peaking: 0.17}
          site: {pulmonic: 0.92}
          radiation: {back: 0.35, neck: 0.15, nowhere: 0.45}
          grade: {soft: 0.15, moderate: 0.48}
          quality: {harsh: 0.82}
          inspiration: {louder_in: 0.88}
      functional_murmur:
        p: 0.95
        details:
          shape: {ejection: 0.95}
          site: {pulmonic: 0.38, left_sternal: 0.32, aortic: 0.18, apex: 0.1}
          radiation: {nowhere: 0.94}
          grade: {soft: 0.9, moderate: 0.09}
          quality: {harsh: 0.08}
          novelty: {new: 0.2}
      prosthetic_valve:
        p: 0.6
        details:
          shape: {ejection: 0.85}
          site: {aortic: 0.68, left_sternal: 0.15}
          radiation: {neck: 0.25, nowhere: 0.7}
      prosthetic_valve_failure:
        p: 0.55
        details: {grade: {soft: 0.25, moderate: 0.5}, novelty: {new: 0.85}}
      endocarditis:
        p: 0.35
        details:
          shape: {holosystolic: 0.68, ejection: 0.26}
          site: {apex: 0.48, left_sternal: 0.25, aortic: 0.21}
          radiation: {axilla: 0.4, nowhere: 0.52}
          grade: {soft: 0.45, moderate: 0.45}
          novelty: {new: 0.88}
      severe_aortic_regurgitation:
        p: 0.45
        details:
          shape: {ejection: 0.93}
          site: {aortic: 0.75, left_sternal: 0.18}
          radiation: {neck: 0.35, nowhere: 0.6}
      acute_aortic_regurgitation:
        p: 0.35
        details: {shape: {ejection: 0.9}, site: {aortic: 0.75}, novelty: {new: 0.8}}
      aortic_coarctation:
        p: 0.65
        details: {shape: {ejection: 0.85}, site: {pulmonic: 0.5}, radiation: {back: 0.8}}
      bicuspid_aortic_valve: {p: 0.3, details: {shape: {ejection: 0.95}, site: {aortic: 0.85}}}
  diastolic_murmur:
    name: Diastolic murmur
    section: examination
    silence: 0.65
    repeatable: true
    replaces: [murmur]
    prior: 0.001
    details:
      shape:
        values:
          decrescendo: [early diastolic, early, blowing, high-pitched, holodiastolic,
            early-diastolic]
          rumble: [rumbling, mid-diastolic, middiastolic, low-pitched, presystolic,
            presystolic accentuation, late diastolic, mid-to-late]
        usual: {decrescendo: 0.55}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right sternal border,
            right second intercostal space, base]
          left_sternal: [left sternal border, left lower sternal border, LSB, LLSB,
            left sternal edge, Erb's point, left third intercostal space,
            third left intercostal space, tricuspid area, parasternal]
          pulmonic: [pulmonic area, pulmonary area, left upper sternal border, LUSB,
            left second intercostal space]
          apex: [apical, mitral area, cardiac apex, left lateral position]
        usual: {aortic: 0.2, left_sternal: 0.35, pulmonic: 0.1}
      grade:
        values:
          soft: ["1/6", "2/6", "1/4", "2/4", I/VI, II/VI, grade 1, grade 2, faint]
          loud: ["3/6", "4/6", "3/4", "4/4", III/VI, IV/VI, grade 3, grade 4]
        usual: {soft: 0.65}
      novelty: {values: {new: [new-onset], old: [known, longstanding]}, usual: {new: 0.3}}
    causes:
      chronic_aortic_regurgitation:
        p: 0.8
        details:
          shape: {decrescendo: 0.96}
          site: {left_sternal: 0.58, aortic: 0.33, pulmonic: 0.05}
      acute_aortic_regurgitation:
        p: 0.68
        details:
          shape: {decrescendo: 0.96}
          site: {aortic: 0.48, left_sternal: 0.45}
          novelty: {new: 0.95}
      mitral_stenosis: {p: 0.78, details: {shape: {rumble: 0.96}, site: {apex: 0.95}}}
      severe_aortic_regurgitation: {p: 0.15, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      severe_mitral_regurgitation: {p: 0.06, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      atrial_septal_defect: {p: 0.18, details: {shape: {rumble: 0.92}, site: {left_sternal: 0.85}}}
      pulmonic_regurgitation:
        p: 0.7
        details: {shape: {decrescendo: 0.92}, site: {pulmonic: 0.62, left_sternal: 0.34}}
      atrial_myxoma: {p: 0.45, details: {shape: {rumble: 0.9}, site: {apex: 0.9}}}
      prosthetic_valve_failure: 0.25
      tricuspid_regurgitation: {p: 0.05, details: {shape: {rumble: 0.9}, site: {left_sternal: 0.9}}}
      acute_rheumatic_fever: {p: 0.15, details: {shape: {rumble: 0.7}, site: {apex: 0.7}}}
      endocarditis: {p: 0.06, details: {novelty: {new: 0.9}}}
      large_ventricular_septal_defect:
        p: 0.3
        details: {shape: {rumble: 0.85}, site: {apex: 0.85}}
  continuous_murmur:
    name: Continuous murmur
    synonyms: [machinery murmur, machine-like murmur, Gibson murmur]
    section: examination
    silence: 0.7
    masks: [systolic_murmur, diastolic_murmur]
    replaces: [murmur]
    prior: 0.0002
    causes:
      patent_ductus_arteriosus: 0.88
      aortic_coarctation: 0.12
      severe_aortic_regurgitation: 0.04
      arteriovenous_fistula: 0.05
  murmur:
    name: Murmur
    synonyms: [heart murmur, cardiac murmur, murmurs]
    section: examination
    silence: 0
    masks: [systolic_murmur, diastolic_murmur]
    prior: 0.02
    details:
      novelty:
        values: {new: [new-onset, changing], old: [known, longstanding]}
        usual: {new: 0.25}
    causes:
      aortic_stenosis: 0.97
      aortic_sclerosis: 0.38
      chronic_mitral_regurgitation: 0.88
      acute_mitral_regurgitation: {p: 0.7, details: {novelty: {new: 0.95}}}
      functional_mitral_leak: 0.3
      mitral_prolapse: 0.55
      outflow_obstruction: 0.93
      tricuspid_regurgitation: 0.78
      functional_tricuspid_leak: 0.26
      ventricular_septal_defect: 0.88
      ventricular_septal_rupture: {p: 0.94, details: {novelty: {new: 0.97}}}
      atrial_septal_defect: 0.75
      pulmonic_stenosis: 0.95
      patent_ductus_arteriosus: 0.9
      functional_murmur: {p: 0.95, details: {novelty: {new: 0.2}}}
      prosthetic_valve: 0.6
      endocarditis: {p: 0.5, details: {novelty: {new: 0.88}}}
      chronic_aortic_regurgitation: 0.8
      acute_aortic_regurgitation: {p: 0.8, details: {novelty: {new: 0.95}}}
      mitral_stenosis: 0.8
      prosthetic_valve_failure: {p: 0.6, details: {novelty: {new: 0.85}}}

  # Chest
  crackles:
    name: Crackles
    synonyms: [rales, crepitations, creps, crepitus on auscultation, lung crackles,
      inspiratory crackles, pulmonary rales, moist rales]
    section: examination
    silence: 0.5
    prior: {p: 0.04, by: age, at: {40: 0.018, 85: 0.09}}
    details:
      site:
        values:
          bases: [bibasal, bibasilar, basal, basilar, both bases, at the bases, lung bases,
            lower zones, bilateral]
          widespread: [diffuse, throughout, halfway up, to mid zones, to apices, all fields,
            both lung fields]
          one_side: [right, left, unilateral, focal, localized, right base, left base,
            right lower lobe, left lower lobe, right-sided, left-sided, right lung, left lung,
            right upper lobe, left upper lobe, right middle lobe]
        usual: {bases: 0.66, widespread: 0.06}
      quality:
        values:
          velcro: [Velcro-like, dry, cellophane]
          fine: [end-inspiratory, late inspiratory]
          coarse: [wet, moist]
        usual: {velcro: 0.02, fine: 0.55}
    causes:
      pulmonary_congestion: {p: 0.68, details: {site: {bases: 0.85, widespread: 0.1}}}
      pulmonary_edema:
        p: 0.85
        details: {site: {bases: 0.52, widespread: 0.44}, quality: {coarse: 0.6, fine: 0.39}}
      pneumonia:
        p: 0.62
        details: {site: {one_side: 0.72, bases: 0.2}, quality: {coarse: 0.62, fine: 0.37}}
      interstitial_lung_disease:
        p: 0.88
        details: {site: {bases: 0.83, widespread: 0.14}, quality: {velcro: 0.45, fine: 0.5}}
      ards:
        p: 0.82
        details: {site: {widespread: 0.52, bases: 0.45}, quality: {coarse: 0.6, fine: 0.39}}
      pulmonary_embolism: {p: 0.07, details: {site: {one_side: 0.68}}}
      bronchiectasis: {p: 0.65, details: {quality: {coarse: 0.85}}}
      copd_exacerbation: {p: 0.2, details: {quality: {coarse: 0.7}}}
      copd: 0.1
      tuberculosis: {p: 0.35, details: {site: {one_side: 0.75}}}
      right_sided_endocarditis: 0.3
      acute_mitral_regurgitation: {p: 0.14, details: {site: {one_side: 0.8}}}
      pulmonary_infarction: {p: 0.35, details: {site: {one_side: 0.85}}}
  wheeze:
    name: Wheeze
    synonyms: [wheezing, wheezes, expiratory wheeze, end-expiratory wheeze, polyphonic wheeze,
      wheezy, bronchospasm, sibilant rhonchi]
    section: examination
    silence: 0.45
    masks: [prolonged_expiration]
    prior: 0.035
    causes:
      bronchospasm: 0.8
      asthma: 0.2
      pulmonary_congestion: 0.07
      pneumonia: 0.08
      pulmonary_embolism: 0.04
      lung_cancer: 0.06
      smoker: 0.08
      mitral_stenosis: 0.06
  rhonchi:
    name: Rhonchi
    synonyms: [coarse breath sounds, ronchi, transmitted sounds]
    section: examination
    importance: minor
    silence: 0.1
    prior: 0.012
    causes:
      copd_exacerbation: 0.4
      copd: 0.18
      pneumonia: 0.25
      bronchiectasis: 0.5
      ards: 0.2
      asthma_attack: 0.2
  prolonged_expiration:
    name: Prolonged expiration
    synonyms: [prolonged expiratory phase, pursed-lip breathing, pursed lips,
      long expiratory phase, prolonged forced expiratory time]
    section: examination
    silence: 0.2
    prior: 0.02
    causes:
      copd: 0.36
      bronchospasm: 0.25
      smoker: 0.05
  barrel_chest:
    name: Barrel chest
    synonyms: [barrel-shaped chest, increased AP diameter, increased anteroposterior diameter,
      hyperinflated chest, hyperexpanded chest, Hoover sign]
    section: examination
    silence: 0.2
    prior: 0.002
    causes: {copd: 0.4, asthma_attack: 0.06}
  reduced_breath_sounds:
    name: Reduced breath sounds
    synonyms: [decreased breath sounds, diminished breath sounds, absent breath sounds,
      reduced air entry, decreased air entry, distant breath sounds, poor air entry,
      quiet breath sounds, silent chest, no breath sounds, poor air movement]
    section: examination
    silence: 0.35
    prior: 0.015
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided, right lung, left lung,
            right hemithorax, left hemithorax, right apex, left apex]
          one_base: [right base, left base, right lower lobe, left lower lobe]
          bases: [bibasal, bibasilar, both bases, at the bases, basal]
          widespread: [bilateral, diffuse, throughout, global, generalized]
        usual: {one_side: 0.12, one_base: 0.2, bases: 0.42}
    causes:
      pneumothorax: {p: 0.88, details: {site: {one_side: 0.93}}}
      pleural_effusion: {p: 0.62, details: {site: {bases: 0.45, one_base: 0.35, one_side: 0.13}}}
      copd: {p: 0.42, details: {site: {widespread: 0.85}}}
      pneumonia: {p: 0.28, details: {site: {one_base: 0.58, one_side: 0.27}}}
      asthma_attack: {p: 0.25, details: {site: {widespread: 0.9}}}
      lung_cancer: {p: 0.15, details: {site: {one_side: 0.6}}}
      obesity_hypoventilation: {p: 0.4, details: {site: {widespread: 0.55, bases: 0.4}}}
  dullness:
    name: Dullness to percussion
    synonyms: [dull percussion, dull to percussion, stony dullness, percussion dullness,
      dull percussion note, stony dull, basal dullness, Ewart sign]
    section: examination
    silence: 0.2
    prior: 0.005
    causes:
      pleural_effusion: 0.62
      pneumonia: 0.27
      pericardial_effusion: 0.06
      lung_cancer: 0.12
  hyperresonance:
    name: Hyperresonance
    synonyms: [hyperresonant, hyperresonant chest, hyper-resonant, hyperresonant percussion,
      tympanitic chest, tympanic percussion, hyperresonance to percussion]
    section: examination
    silence: 0.3
    prior: 0.001
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided]
          both_sides: [bilateral, diffuse]
        usual: {one_side: 0.3}
    causes:
      pneumothorax: {p: 0.68, details: {site: {one_side: 0.97}}}
      copd: {p: 0.25, details: {site: {both_sides: 0.97}}}
      asthma_attack: {p: 0.12, details: {site: {both_sides: 0.97}}}
  bronchial_breathing:
    name: Bronchial breathing
    synonyms: [bronchial breath sounds, tubular breath sounds, increased fremitus,
      increased tactile fremitus, increased vocal resonance, signs of consolidation]
    section: examination
    silence: 0.2
    prior: 0.001
    causes:
      pneumonia: 0.22
      lung_cancer: 0.04
      tuberculosis: 0.12
  egophony:
    name: Egophony
    synonyms: [whispered pectoriloquy, bronchophony, E-to-A change]
    section: examination
    silence: 0.15
    prior: 0.006
    causes: {pneumonia: 0.15, pleural_effusion: 0.12}
  reduced_fremitus:
    name: Reduced fremitus or expansion
    synonyms: [decreased fremitus, decreased tactile fremitus, reduced tactile fremitus,
      reduced chest expansion, asymmetric chest expansion, reduced vocal resonance,
      absent fremitus, asymmetric chest movement, unequal chest expansion]
    section: examination
    silence: 0.1
    prior: 0.022
    causes:
      pleural_effusion: 0.72
      pneumothorax: 0.6
      copd: 0.18
      pneumonia: 0.08
      obesity: 0.04
  pleural_rub:
    name: Pleural rub
    synonyms: [pleural friction rub]
    section: examination
    silence: 0.3
    prior: 0.0005
    causes:
      pleurisy: 0.14
      right_sided_endocarditis: 0.08
      pleural_effusion: 0.025
  tracheal_deviation:
    name: Tracheal deviation
    synonyms: [deviated trachea, trachea deviated, tracheal shift, trachea shifted, heart sounds shifted, shifted heart sounds]
    section: examination
    importance: grave
    silence: 0.45
    prior: 0.0005
    causes:
      tension_pneumothorax: 0.65
      pleural_effusion: 0.01
      lung_cancer: 0.03
  subcutaneous_emphysema:
    name: Subcutaneous emphysema
    synonyms: [surgical emphysema, chest wall crepitus, crepitus, Hamman sign, subcutaneous air]
    section: examination
    silence: 0.35
    prior: 0.0002
    causes: {pneumothorax: 0.14, chest_trauma: 0.05}
  chest_wall_tenderness:
    name: Chest wall tenderness
    synonyms: [reproducible chest pain, pain reproduced by palpation, tender chest wall,
      costochondral tenderness, reproducible on palpation, sternal tenderness]
    section: examination
    silence: 0.45
    prior: 0.015
    causes: {chest_wall_pain: 0.82, chest_trauma: 0.75}

  # Abdomen and legs
  edema:
    name: Leg edema
    synonyms: [edema, leg swelling, ankle swelling, pedal edema, peripheral edema, ankle edema,
      lower extremity edema, lower limb edema, swollen legs, swollen ankles, dependent edema,
      sacral edema, pretibial edema, pitting edema, swollen feet, foot swelling,
      lower extremity swelling]
    section: examination
    silence: 0.45
    masks: [weight_gain]
    prior: {p: 0.045, by: age, at: {35: 0.02, 80: 0.08}}
    details:
      severity:
        values:
          mild: [trace, slight, "1+", minimal]
          moderate: ["2+", to knees, to mid-shin]
          severe: ["3+", "4+", gross, marked, massive, to thighs, generalized]
        usual: {mild: 0.72, moderate: 0.24}
      side:
        values:
          both: [bilateral, symmetric]
          one: [unilateral, left, right, asymmetric, right more than left, left more than right]
        usual: {both: 0.88}
    causes:
      right_heart_failure:
        p: 0.85
        onset: "1 day"
        details: {severity: {mild: 0.24, moderate: 0.44}, side: {both: 0.97}}
      high_blood_volume:
        p: 0.35
        onset: "1 day"
        details: {severity: {mild: 0.42, moderate: 0.42}, side: {both: 0.97}}
      chronic_heart_failure: {p: 0.14, details: {side: {both: 0.97}}}
      nephrotic_syndrome:
        p: 0.95
        details: {severity: {mild: 0.08, moderate: 0.35}, side: {both: 0.97}}
      cirrhosis: {p: 0.3, details: {severity: {mild: 0.3, moderate: 0.45}, side: {both: 0.97}}}
      venous_insufficiency: {p: 0.75, details: {side: {both: 0.7}}}
      deep_vein_thrombosis:
        p: 0.45
        details: {side: {one: 0.92}, severity: {mild: 0.45, moderate: 0.45}}
      dihydropyridine: 0.1
      pregnancy: 0.35
      overt_hypothyroidism: 0.25
      glomerulonephritis: 0.4
      glitazone: 0.12
      severe_anemia: 0.15
      malnutrition: 0.08
      obesity: {p: 0.07, details: {side: {both: 0.95}}}
      copd: {p: 0.08, details: {side: {both: 0.95}}}
      ascites_state: {p: 0.6, details: {severity: {mild: 0.3, moderate: 0.45}, side: {both: 0.97}}}
  anasarca:
    name: Anasarca
    synonyms: [generalized edema, whole-body swelling, generalized swelling, scrotal edema,
      scrotal swelling, total body edema]
    section: examination
    silence: 0.3
    masks: [edema]
    prior: 0.0005
    causes:
      nephrotic_syndrome: 0.38
      right_heart_failure: {p: 0.05, onset: "1 week"}
      constrictive_pericarditis: 0.15
      cirrhosis: 0.08
      high_output_failure: 0.1
      overt_hypothyroidism: 0.05
      tricuspid_regurgitation: 0.06
  unilateral_leg_swelling:
    name: "One swollen, warm calf"
    synonyms: [calf swelling, swollen calf, unilateral calf swelling, signs of DVT,
      clinical signs of DVT, swollen tender calf, calf asymmetry, calf erythema]
    section: examination
    silence: 0.35
    masks: [edema, calf_pain]
    prior: 0.008
    causes:
      deep_vein_thrombosis: 0.42
      venous_insufficiency: 0.04
      other_infection: 0.04
  venous_stasis_changes:
    name: Varicose veins or stasis changes
    synonyms: [varicose veins, stasis dermatitis, venous stasis changes, hemosiderin staining,
      venous ulcer, lipodermatosclerosis, varicosities]
    section: examination
    importance: minor
    silence: 0.15
    prior: 0.015
    causes: {venous_insufficiency: 0.75, tricuspid_regurgitation: 0.08}
  hepatomegaly:
    name: Enlarged liver
    synonyms: [hepatomegaly, palpable liver, tender hepatomegaly, liver edge palpable,
      liver enlarged, congestive hepatomegaly, tender liver, hepatosplenomegaly,
      hepatic congestion]
    section: examination
    silence: 0.25
    prior: 0.02
    causes:
      liver_congestion: 0.62
      cirrhosis: 0.3
      systemic_amyloidosis: 0.3
      hemochromatosis: 0.55
      carcinoid_syndrome: 0.55
      heavy_alcohol_use: 0.08
      hemolytic_disease: 0.25
      cancer: 0.04
      copd: 0.05
  pulsatile_liver:
    name: Pulsatile liver
    synonyms: [pulsatile hepatomegaly, hepatic pulsation, liver pulsation, pulsating liver]
    section: examination
    silence: 0.2
    masks: [hepatomegaly]
    prior: 0.0001
    causes: {constrictive_pericarditis: 0.08, severe_tricuspid_regurgitation: 0.52}
  splenomegaly:
    name: Enlarged spleen
    synonyms: [splenomegaly, palpable spleen, spleen tip palpable]
    section: examination
    silence: 0.2
    prior: 0.004
    causes:
      cirrhosis: 0.45
      endocarditis: 0.2
      hemolytic_disease: 0.45
      constrictive_pericarditis: 0.1
      cancer: 0.03
      systemic_amyloidosis: 0.08
      sarcoidosis: 0.08
      liver_congestion: 0.03
  ascites:
    name: Ascites
    synonyms: [shifting dullness, fluid wave, fluid thrill, bulging flanks, flank dullness,
      tense ascites, paracentesis, recurrent ascites, refractory ascites, chylous ascites]
    section: examination
    silence: 0.45
    masks: [abdominal_distension, weight_gain]
    prior: 0.002
    causes: {ascites_state: 0.88, obesity: 0.006}
  peritoneal_signs:
    name: Guarding or rebound
    synonyms: [guarding, rebound tenderness, rigid abdomen, peritonism, abdominal rigidity,
      Murphy sign, costovertebral angle tenderness, CVA tenderness, flank tenderness]
    section: examination
    importance: grave
    silence: 0.35
    prior: 0.002
    causes:
      other_infection: 0.18
      pancreatitis: 0.35
      hemorrhage: 0.15
      urinary_infection: 0.15
  abrupt_collapse:
    name: Abrupt circulatory collapse
    synonyms: [hemodynamic collapse, cardiovascular collapse, circulatory collapse]
    section: vitals
    prior: 0.0005
    causes:
      free_wall_rupture: 0.8
      hemopericardium: 0.4
      papillary_muscle_rupture: 0.45
      ventricular_septal_rupture: 0.35
      tension_pneumothorax: 0.5
      anaphylaxis: 0.5
      massive_pulmonary_embolism: 0.15
      ventricular_tachycardia: 0.2
      cardiac_tamponade: 0.08
      right_ventricular_infarction: 0.08
      tissue_hypoperfusion: 0.1
    importance: grave
  telangiectasia:
    name: Telangiectasia
    synonyms: [telangiectasias, mucocutaneous telangiectasia]
    section: examination
    prior: 0.002
    causes:
      arteriovenous_malformation: 0.5
      connective_tissue_disease: 0.25
      cirrhosis: 0.12
      carcinoid_syndrome: 0.2
    silence: 0.15
  pulsatile_abdominal_mass:
    name: Pulsatile abdominal mass
    section: examination
    prior: 0.0003
    causes:
      peripheral_arterial_disease: 0.03
      hemorrhage: {p: 0.15, when: [atherosclerosis]}
      arteriovenous_malformation: 0.1
    silence: 0.3
  stridor:
    name: Stridor
    section: examination
    prior: 0.001
    causes: {anaphylaxis: 0.3, lung_cancer: 0.02, aortic_aneurysm: 0.01}
    silence: 0.5
    importance: grave
