# Vital signs, and how they answer to posture, oxygen and fluid.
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
    measure: {unit: mmHg, plausible: [0, 200], normal_range: [60, 90], below: systolic_pressure}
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
        heart_block: [0.04, 0.13, 0.19, 0.62, 0.02]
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
      heart_block: 0.2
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
    measure: {unit: L/min, plausible: [0, 80], other_units: {L: 1}}
  inspired_oxygen:
    name: Inspired oxygen
    synonyms: [FiO2]
    section: vitals
    measure: {unit: "%", plausible: [21, 100], other_units: {fraction: 100}}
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
      systemic_amyloidosis: 0.25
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
      no response to fluids, refractory hypotension, refractory shock, fluid-refractory hypotension]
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
      hemorrhage: 0.05
      heart_block: 0.03
    importance: grave
  body_mass_index:
    name: Body mass index
    synonyms: [BMI]
    section: vitals
    measure: {unit: kg/m2, plausible: [10, 90], normal_range: [18.5, 25]}
  weight:
    name: Weight
    synonyms: [body weight, wt]
    section: vitals
    note: Context only
    measure: {unit: kg, plausible: [25, 350], other_units: {lb: 0.4536, lbs: 0.4536}}
