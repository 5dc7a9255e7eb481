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
      normal: [0.00012, 0.0014, 0.016, 0.28, 0.567, 0.12, 0.012, 0.0019, 0.0003]
      given:
        tissue_hypoperfusion: [0.28, 0.466, 0.17, 0.068, 0.012, 0.0026, 0.00064, 0.00018, 0.000091]
        hypertensive_emergency: [0.0001, 0.0001, 0.0002, 0.001, 0.003, 0.01, 0.07, 0.45, 0.4656]
        low_blood_pressure: [0.036, 0.31, 0.502, 0.14, 0.0086, 0.001, 0.00054, 0.00022, 0.00011]
        high_blood_pressure: [0.000085, 0.00017, 0.00073, 0.0054, 0.043, 0.32, 0.392, 0.2, 0.038]
        low_cardiac_output: [0.0015, 0.017, 0.16, 0.611, 0.17, 0.031, 0.0067, 0.0015, 0.0004]
        severe_aortic_regurgitation: [0.00046, 0.0027, 0.0085, 0.065, 0.25, 0.401, 0.2, 0.058, 0.013]
        hyperthyroidism: [0.00094, 0.0049, 0.018, 0.1, 0.34, 0.386, 0.13, 0.017, 0.0025]
        overt_hypothyroidism: [0.00089, 0.0043, 0.04, 0.27, 0.396, 0.24, 0.04, 0.0073, 0.00093]
        acute_myocardial_infarction: [0.00076, 0.0035, 0.034, 0.31, 0.436, 0.16, 0.04, 0.013, 0.0026]
        hypertension: [0.00017, 0.0016, 0.013, 0.18, 0.536, 0.23, 0.032, 0.0061, 0.00071]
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
    note: Above 0.75 the pulse pressure is under a quarter of the systolic pressure. It widens with age
    measure:
      plausible: [0, 1]
      normal_range: [0.48, 0.75]
      bands: [0.33, 0.42, 0.48, 0.75]
      derived: {how: ratio, of: [diastolic_pressure, systolic_pressure]}
      normal: [0.00061, 0.0051, 0.034, 0.903, 0.056]
      given:
        severe_aortic_regurgitation: [0.405, 0.38, 0.12, 0.09, 0.0037]
        acute_aortic_regurgitation: [0.12, 0.297, 0.27, 0.3, 0.013]
        patent_ductus_arteriosus: [0.12, 0.3, 0.26, 0.31, 0.01]
        high_output_failure: [0.09, 0.415, 0.31, 0.18, 0.0039]
        cardiac_tamponade: [0.002, 0.0072, 0.011, 0.39, 0.589]
        heart_block: [0.037, 0.13, 0.2, 0.614, 0.019]
        septic_shock: [0.02, 0.079, 0.18, 0.681, 0.04]
        high_cardiac_output: [0.011, 0.088, 0.27, 0.617, 0.014]
        chronic_aortic_regurgitation: [0.028, 0.11, 0.2, 0.642, 0.02]
        tissue_hypoperfusion: [0.007, 0.03, 0.07, 0.683, 0.21]
        low_cardiac_output: [0.0013, 0.0073, 0.032, 0.709, 0.25]
        severe_aortic_stenosis: [0.0019, 0.0079, 0.031, 0.708, 0.25]
        overt_hypothyroidism: [0.002, 0.0092, 0.026, 0.722, 0.24]
        anemia: [0.003, 0.029, 0.14, 0.808, 0.02]
        hfpef: [0.0026, 0.031, 0.15, 0.788, 0.028]
        high_blood_pressure: [0.0018, 0.014, 0.07, 0.894, 0.02]
      adjusted: {age > 65: {plus: 0.015}, age > 75: {plus: 0.02}}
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
      acute_aortic_regurgitation: 0.43
      patent_ductus_arteriosus: 0.65
      high_cardiac_output: 0.38
      high_output_failure: 0.5
      heart_block: 0.19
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
      normal: [0.00009, 0.00086, 0.03, 0.732, 0.22, 0.015, 0.0012, 0.00022, 0.00012]
      given:
        heart_block: [0.449, 0.31, 0.13, 0.083, 0.02, 0.0057, 0.00078, 0.00045, 0.0002]
        ventricular_tachycardia: [0.0014, 0.0019, 0.0048, 0.065, 0.061, 0.076, 0.12, 0.27, 0.399]
        supraventricular_tachycardia: [0.00054, 0.00055, 0.0012, 0.025, 0.024, 0.03, 0.069, 0.3,
          0.549]
        rapid_atrial_fibrillation: [0.000085, 0.000083, 0.00043, 0.0022, 0.011, 0.09, 0.28, 0.395,
          0.22]
        atrial_flutter: [0.003, 0.0053, 0.022, 0.18, 0.11, 0.12, 0.15, 0.359, 0.05]
        rate_drug_toxicity: [0.27, 0.37, 0.25, 0.1, 0.008, 0.001, 0.0005, 0.0002, 0.0001]
        myxedema_coma: [0.12, 0.3602, 0.36, 0.14, 0.017, 0.002, 0.0005, 0.0002, 0.0001]
        sick_sinus_syndrome: [0.12, 0.27, 0.279, 0.21, 0.047, 0.037, 0.025, 0.0085, 0.0033]
        bradycardia_state: [0.0078, 0.11, 0.693, 0.18, 0.007, 0.00062, 0.00022, 0.00011, 0.00011]
        thyroid_storm: [0.0002, 0.0002, 0.0005, 0.005, 0.02, 0.14, 0.384, 0.32, 0.13]
        cardiogenic_shock: [0.008, 0.012, 0.027, 0.13, 0.15, 0.364, 0.24, 0.06, 0.009]
        tissue_hypoperfusion: [0.0032, 0.0043, 0.011, 0.08, 0.12, 0.364, 0.3, 0.1, 0.017]
        cardiac_tamponade: [0.0012, 0.0014, 0.0051, 0.055, 0.056, 0.539, 0.27, 0.066, 0.0061]
        sinus_tachycardia: [0.000086, 0.000084, 0.00054, 0.018, 0.27, 0.607, 0.088, 0.012, 0.0026]
        fibrillating_now: [0.0019, 0.0072, 0.035, 0.39, 0.35, 0.17, 0.035, 0.008, 0.002]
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
      normal: [0.017, 0.859, 0.11, 0.011, 0.0022]
      given:
        myxedema_coma: [0.45, 0.4, 0.1, 0.04, 0.01]
        ards: [0.003, 0.02, 0.061, 0.26, 0.656]
        respiratory_drive: [0.0018, 0.1, 0.26, 0.378, 0.26]
        aortic_dissection: [0.004, 0.512, 0.37, 0.1, 0.014]
        raised_temperature: [0.0043, 0.585, 0.31, 0.086, 0.014]
        sympathetic_activation: [0.0044, 0.603, 0.3, 0.079, 0.013]
        acute_myocardial_infarction: [0.005, 0.641, 0.27, 0.073, 0.011]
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
      normal: [0.0019, 0.043, 0.921, 0.028, 0.004, 0.001]
      given:
        myxedema_coma: [0.694, 0.2, 0.096, 0.006, 0.003, 0.001]
        raised_temperature: [0.0032, 0.0079, 0.17, 0.22, 0.368, 0.23]
        sepsis: [0.09, 0.18, 0.614, 0.091, 0.016, 0.0086]
        overt_hypothyroidism: [0.036, 0.27, 0.675, 0.014, 0.004, 0.001]
        tissue_hypoperfusion: [0.035, 0.15, 0.747, 0.055, 0.01, 0.0022]
        pericarditis: [0.00091, 0.012, 0.636, 0.31, 0.037, 0.004]
        hyperthyroidism: [0.001, 0.01, 0.8, 0.17, 0.016, 0.003]
        pulmonary_embolism: [0.002, 0.025, 0.838, 0.12, 0.012, 0.0026]
        inflammation: [0.0018, 0.023, 0.832, 0.12, 0.019, 0.004]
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
      normal: [0.00037, 0.0016, 0.0038, 0.034, 0.96]
      given:
        ards: [0.486, 0.34, 0.079, 0.055, 0.04]
        pulmonary_edema: [0.27, 0.356, 0.21, 0.1, 0.064]
        hypoxemia: [0.061, 0.14, 0.23, 0.379, 0.19]
        copd: [0.0019, 0.015, 0.06, 0.3, 0.623]
        respiratory_drive: [0.00089, 0.005, 0.019, 0.16, 0.815]
      adjusted:
        oxygen or oxygen_flow > 0 or inspired_oxygen > 25 or ventilation: {plus: -5}
        oxygen_flow > 5 or inspired_oxygen > 45: {plus: -5}
        age > 75: {plus: 1}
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
    prior: 0.00064
    causes:
      ards: 0.8
      eisenmenger_syndrome: 0.6
      pulmonary_edema: 0.16
      massive_pulmonary_embolism: 0.087
      pneumonia: 0.042
      interstitial_lung_disease: 0.067
      right_to_left_atrial_shunt: 0.7
  high_airway_pressure:
    name: High airway pressure
    synonyms: [peak airway pressure high, high peak pressure, raised plateau pressure,
      reduced lung compliance, difficult to ventilate, rising airway pressures]
    section: vitals
    silence: 0
    prior: 0.0012
    causes:
      ards: 0.73
      tension_pneumothorax: 0.79
      asthma_attack: 0.38
      pulmonary_edema: 0.14
  exertional_desaturation:
    name: Desaturation on walking
    synonyms: [exertional desaturation, desaturates on exertion, desaturation with exercise,
      exertional hypoxemia]
    section: vitals
    silence: 0
    prior: 0.005
    causes:
      interstitial_lung_disease: 0.75
      pulmonary_hypertension: 0.46
      copd: 0.23
      pulmonary_embolism: 0.4
      hypoxemia: 0.45
      opportunistic_pneumonia: 0.8
  orthostatic_hypotension:
    name: Postural fall in pressure
    synonyms: [orthostatic hypotension, postural hypotension, orthostasis, postural drop,
      positive orthostatics, orthostatic, postural tachycardia, orthostatic tachycardia]
    section: vitals
    silence: 0
    prior: 0.017
    causes:
      hypovolemia: 0.8
      low_blood_volume: 0.37
      cardiac_amyloidosis: 0.35
      adrenal_crisis: 0.7
      pheochromocytoma: 0.32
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
    causes:
      preload_dependence: 0.37
      right_ventricular_infarction: 0.61
      cardiac_tamponade: 0.37
      hypovolemia: 0.28
      massive_pulmonary_embolism: 0.3
  inotrope_intolerance:
    name: Worse on an inotrope or balloon pump
    synonyms: [worse on dobutamine, worse with inotropes]
    section: vitals
    silence: 0
    prior: 0.0013
    causes:
      outflow_obstruction: 0.2
      takotsubo_cardiomyopathy: 0.026
      hypovolemia: 0.019
      acute_aortic_regurgitation: 0.03
  fluid_response:
    name: Pressure restored by fluid
    synonyms: [BP improved with fluids, responds to fluids, fluid responsive,
      hypotension responded to fluids]
    section: vitals
    silence: 0
    prior: 0.01
    causes:
      hypovolemia: 0.75
      right_ventricular_infarction: 0.59
      sepsis: 0.3
      cardiac_tamponade: 0.24
  refractory_hypotension:
    name: Hypotension despite fluid
    synonyms: [hypotension despite fluids, hypotension unresponsive to fluids,
      no response to fluids, refractory hypotension, refractory shock, fluid-refractory hypotension]
    section: vitals
    importance: grave
    silence: 0
    prior: 0.0005
    causes:
      septic_shock: 0.84
      cardiogenic_shock: 0.73
      obstructive_shock: 0.75
      adrenal_crisis: 0.7
      hypovolemic_shock: 0.22
  abrupt_collapse:
    name: Abrupt circulatory collapse
    synonyms: [hemodynamic collapse, cardiovascular collapse, circulatory collapse]
    section: vitals
    prior: 0.0005
    causes:
      free_wall_rupture: 0.15
      hemopericardium: 0.4
      papillary_muscle_rupture: 0.45
      ventricular_septal_rupture: 0.37
      tension_pneumothorax: 0.48
      anaphylaxis: 0.5
      massive_pulmonary_embolism: 0.16
      ventricular_tachycardia: 0.2
      cardiac_tamponade: 0.08
      right_ventricular_infarction: 0.073
      tissue_hypoperfusion: 0.11
      hemorrhage: 0.05
      heart_block: 0.03
      blowout_rupture: 0.9
    importance: grave
  shock_signs:
    name: "Shock, of unstated kind"
    section: vitals
    silence: 0
    importance: grave
    masks: [cool_extremities, weak_pulse]
    prior: 0.00039
    causes:
      tissue_hypoperfusion: 0.85
      low_blood_pressure: 0.06
      ventricular_tachycardia: 0.1
      cardiac_tamponade: 0.14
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
