# How the case, the hypothesis and each therapy bear on the circulation model (docs/circulation.md).
format: 1
circulation:
  adult:
    source: model-estimated, except where a therapy names its own

    measurements:
      heart_rate: {gives: heart_rate}
      systolic_pressure: {gives: systolic_pressure}
      diastolic_pressure: {gives: diastolic_pressure}
      right_atrial_pressure: {gives: right_atrial_pressure}
      wedge_pressure: {gives: wedge_pressure}
      mean_pulmonary_pressure: {gives: pulmonary_pressure}
      pulmonary_systolic_pressure: {gives: pulmonary_systolic_pressure, valid_for: 1 week}
      cardiac_index: {gives: cardiac_index}
      cardiac_output: {gives: cardiac_output}
      systemic_resistance: {gives: resistance}
      ejection_fraction: {gives: ejection_fraction, valid_for: 1 year}
      aortic_valve_area: {gives: aortic_area, valid_for: 1 year}
      aortic_gradient: {gives: outflow_gradient, valid_for: 1 week}
      mitral_valve_area: {gives: mitral_area, valid_for: 2 years}

    usual:
      heart_rate: [55, 115]
      mean_pressure: [70, 112]
      right_atrial_pressure: [0, 13]
      wedge_pressure: [3, 21]

    lesions:
      lv_systolic_dysfunction:
        sets: {left_contractility: [0.38, 0.68], left_size: [1.1, 2.2], mitral_leak: [0.02, 0.15], reflexes: [0.15, 0.5]}
        suggests: {ejection_fraction: [15, 45]}
      dilated_cardiomyopathy: &dilated
        sets:
          left_contractility: [0.38, 0.62]
          left_size: [1.4, 2.6]
          right_contractility: [0.55, 1.0]
          right_size: [0.9, 1.6]
          mitral_leak: [0.04, 0.2]
          reflexes: [0.1, 0.4]
        suggests: {ejection_fraction: [13, 37]}
      ischemic_cardiomyopathy: *dilated
      reduced_ejection_fraction_failure: *dilated
      lv_dilation: {sets: {left_size: [1.2, 2.2]}}
      lv_diastolic_dysfunction: {sets: {left_stiffness: [1.2, 4]}}
      lv_hypertrophy: {sets: {left_stiffness: [1.1, 3]}}
      hfpef: {sets: {left_stiffness: [2, 6], arterial_stiffness: [1, 2.4], reflexes: [0.3, 0.9]}, distinct: true}
      restrictive_cardiomyopathy:
        sets: {left_stiffness: [4, 12], right_stiffness: [3, 10], left_size: [0.75, 1.1], reflexes: [0.2, 0.8]}
        distinct: true
      hypertrophic_cardiomyopathy:
        sets: {left_stiffness: [2, 5], left_contractility: [1.1, 1.8], left_size: [0.75, 1.1], obstruction: [0.5, 4]}
        distinct: true
      outflow_obstruction:
        sets: {obstruction: [4, 50]}
        suggests: {outflow_gradient: [35, 100]}
        distinct: true
      acute_myocardial_infarction: {sets: {left_contractility: [0.55, 1.0], left_stiffness: [1.1, 3]}}
      cardiogenic_shock:
        suggests: {cardiac_index: [1.3, 2.2], mean_pressure: [52, 75]}
        sets: {reflexes: [0.1, 0.4]}
        distinct: true
      rv_dysfunction: {sets: {right_contractility: [0.5, 1.0], right_size: [1.1, 1.9]}}
      right_ventricular_infarction:
        sets: {right_contractility: [0.45, 0.7], right_stiffness: [2, 7], reflexes: [0.15, 0.6]}
        suggests: {right_atrial_pressure: [10, 20]}
        distinct: true

      aortic_stenosis: {sets: {aortic_opening: [1.0, 1.9]}}
      severe_aortic_stenosis:
        sets: {aortic_opening: [0.5, 1.0], left_stiffness: [2.5, 8], left_contractility: [1.1, 2.4], reflexes: [0.15, 0.5]}
        distinct: true
      mitral_stenosis: {sets: {mitral_opening: [0.8, 1.7]}, suggests: {wedge_pressure: [13, 30]}, distinct: true}
      functional_mitral_leak: {sets: {mitral_leak: [0.04, 0.18]}}
      chronic_mitral_regurgitation: {sets: {mitral_leak: [0.12, 0.35]}}
      severe_mitral_regurgitation:
        sets: {mitral_leak: [0.35, 0.8], left_size: [1.3, 2.2], reflexes: [0.3, 0.9]}
        distinct: true
      acute_mitral_regurgitation: &acute_leak {sets: {mitral_leak: [0.4, 0.9]}, distinct: true}
      papillary_muscle_rupture: *acute_leak
      chronic_aortic_regurgitation: {sets: {aortic_leak: [0.06, 0.22]}}
      severe_aortic_regurgitation: {sets: {aortic_leak: [0.25, 0.55], left_size: [1.6, 2.8]}, distinct: true}
      acute_aortic_regurgitation: {sets: {aortic_leak: [0.25, 0.5]}, distinct: true}
      functional_tricuspid_leak: {sets: {tricuspid_leak: [0.05, 0.25]}}
      tricuspid_regurgitation: {sets: {tricuspid_leak: [0.4, 1.1], right_size: [1.2, 2]}}
      atrial_septal_defect: {sets: {atrial_shunt: [0.6, 3], right_size: [1.4, 2.6]}, distinct: true}
      ventricular_septal_defect: {sets: {ventricular_shunt: [0.08, 0.45], left_size: [1.05, 1.7]}, distinct: true}
      ventricular_septal_rupture: {sets: {ventricular_shunt: [0.3, 0.9]}, distinct: true}

      cardiac_tamponade:
        sets: {pericardial_constraint: [15, 45], reflexes: [0.1, 0.4]}  # the reflexes are nearly spent
        suggests: {right_atrial_pressure: [11, 23], wedge_pressure: [12, 25]}
        distinct: true
      constrictive_pericarditis:
        sets: {pericardial_constraint: [8, 22]}
        suggests: {right_atrial_pressure: [12, 23], wedge_pressure: [14, 26]}
        distinct: true

      high_pulmonary_pressure: {sets: {pulmonary_resistance: [1, 4]}}
      pulmonary_arterial_hypertension: &lung_vessels
        sets: {pulmonary_resistance: [3.5, 11], right_size: [1.2, 2.2]}
        distinct: true
      chronic_thromboembolic_disease: *lung_vessels
      cor_pulmonale: {sets: {pulmonary_resistance: [2.5, 7], right_size: [1.2, 2]}, distinct: true}
      massive_pulmonary_embolism: {sets: {pulmonary_resistance: [3.5, 9]}, distinct: true}

      high_left_atrial_pressure: &congested
        sets: {blood_volume: [0.95, 1.3]}
        suggests: {wedge_pressure: [18, 33], right_atrial_pressure: [4, 18]}
      pulmonary_congestion: *congested
      pulmonary_edema: {suggests: {wedge_pressure: [24, 38]}}
      high_right_atrial_pressure: &engorged
        sets: {blood_volume: [1.0, 1.35]}
        suggests: {right_atrial_pressure: [9, 20]}
      right_heart_failure: *engorged
      high_blood_volume: {sets: {blood_volume: [1.07, 1.35]}}
      low_blood_volume: &depleted {sets: {blood_volume: [0.76, 0.92]}, distinct: true}
      hypovolemia: *depleted
      low_cardiac_output: {sets: {systemic_resistance: [0.9, 2.1]}, suggests: {cardiac_index: [1.5, 2.5]}}
      high_cardiac_output: {sets: {systemic_resistance: [0.35, 0.8]}, suggests: {cardiac_index: [3.4, 5.8]}}
      high_vascular_resistance: {sets: {systemic_resistance: [1.2, 2.2]}}
      vasodilation: {sets: {systemic_resistance: [0.35, 0.85]}}
      septic_shock:
        sets: {systemic_resistance: [0.35, 0.8], blood_volume: [0.8, 1.05], reflexes: [0.1, 0.5]}
        suggests: {wedge_pressure: [2, 13], right_atrial_pressure: [0, 9], mean_pressure: [50, 72], heart_rate: [85, 130]}
        distinct: true
      low_blood_pressure: {suggests: {mean_pressure: [52, 74]}}
      high_blood_pressure: {suggests: {mean_pressure: [105, 145]}}
      sinus_tachycardia: {suggests: {heart_rate: [100, 130]}}
      rapid_atrial_fibrillation: &racing {sets: {rate: [1.5, 2.4]}, suggests: {heart_rate: [110, 170]}, distinct: true}
      supraventricular_tachycardia: *racing
      ventricular_tachycardia: *racing
      heart_block: {sets: {rate: [0.4, 0.9]}, suggests: {heart_rate: [30, 60]}, distinct: true}

    populations:
      failure:
        name: systolic heart failure
        has: [lv_systolic_dysfunction, dilated_cardiomyopathy, ischemic_cardiomyopathy, reduced_ejection_fraction_failure]
        within: {mean_pressure: [70, 110], wedge_pressure: [14, 36], heart_rate: [55, 115]}
      regurgitation:
        name: severe mitral regurgitation
        has: [severe_mitral_regurgitation]
        within: {mean_pressure: [70, 110], heart_rate: [55, 115]}
      stenosis:
        name: severe aortic stenosis
        has: [severe_aortic_stenosis]
        within: {mean_pressure: [70, 115], heart_rate: [55, 115]}
      infarct:
        name: acute infarction without shock
        has: [acute_myocardial_infarction]
        within: {mean_pressure: [70, 115], heart_rate: [50, 110]}
      sepsis:
        name: septic shock
        has: [septic_shock]
        may_have: [low_blood_volume, hypovolemia]
        within: {mean_pressure: [45, 80]}

    # Each action is a factor on a parameter of the model, at a usual strength.
    therapies:
      nitroprusside:
        name: Nitroprusside
        therapy: nitroprusside
        after:
          15 minutes: {systemic_resistance: 0.57, venous_tone: 0.87, pulmonary_resistance: 0.69}
        checked_in: {15 minutes: [failure, regurgitation, stenosis]}
        source: &adjusted model-estimated, fitted to published group means, then adjusted (see the manual)
      nitrates:
        name: Nitrates
        therapy: iv_nitrate
        after:
          15 minutes: {systemic_resistance: 0.92, venous_tone: 0.89, pulmonary_resistance: 0.9}
        checked_in: {15 minutes: [failure]}
        source: &fitted model-estimated, then fitted to published group means
      hydralazine:
        name: Hydralazine
        therapy: hydralazine
        after:
          3 hours: {systemic_resistance: 0.58, left_contractility: 1.13, right_contractility: 1.17, pulmonary_resistance: 0.72}
        checked_in: {3 hours: [failure]}
        source: *adjusted
      captopril:
        name: ACE inhibitor (captopril)
        therapy: ace_inhibitor
        after:
          90 minutes: {systemic_resistance: 0.66, venous_tone: 0.9, rate: 0.92, pulmonary_resistance: 0.8, reflexes: 0.5}
        checked_in: {90 minutes: [failure]}
        source: *fitted
      furosemide:
        name: Furosemide, intravenous
        therapy: iv_diuretic
        after:
          3 hours: {blood_volume: 0.92, systemic_resistance: 1.04}
          20 minutes: {systemic_resistance: 1.17, rate: 1.04, venous_tone: 1.02}
        checked_in: {3 hours: [failure, infarct], 20 minutes: [failure]}
        source: *fitted
      dobutamine:
        name: Dobutamine
        therapy: dobutamine
        after:
          15 minutes: {left_contractility: 1.35, right_contractility: 1.16, systemic_resistance: 0.82, venous_tone: 0.97, rate: 1.07}
        checked_in: {15 minutes: [failure]}
        source: *fitted
      milrinone:
        name: Milrinone
        therapy: milrinone
        after:
          15 minutes: {left_contractility: 1.09, right_contractility: 1.1, systemic_resistance: 0.73, venous_tone: 0.93, rate: 1.06, pulmonary_resistance: 0.76}
        checked_in: {15 minutes: [failure]}
        source: *fitted
      beta_blocker:
        name: Beta blocker
        therapy: beta_blocker
        after:
          30 minutes: {rate: 0.84, left_contractility: 0.93, right_contractility: 0.93, systemic_resistance: 1.1, reflexes: 0.4}
          3 months: {rate: 0.83, left_contractility: 1.15, systemic_resistance: 0.92, blood_volume: 0.96, reflexes: 0.4}
        checked_in: {30 minutes: [failure, infarct], 3 months: [failure]}
        source: *fitted
      diltiazem:
        name: Diltiazem or verapamil
        therapy: rate_slowing_calcium_blocker
        after:
          30 minutes: {rate: 0.8, left_contractility: 0.88, right_contractility: 0.9, systemic_resistance: 0.9, reflexes: 0.5}
      slowing:
        name: Slowing the heart, and no more
        therapy: ivabradine
        after:
          3 hours: {rate: 0.8, reflexes: 0.5}
      pacing:
        name: Pacing a slow heart
        therapy: temporary_pacing
        after:
          5 minutes: {rate: 1.7, reflexes: 0.3}
      norepinephrine:
        name: Norepinephrine
        therapy: norepinephrine
        after:
          30 minutes: {systemic_resistance: 1.35, venous_tone: 1.08, left_contractility: 1.2, right_contractility: 1.2}
        checked_in: {30 minutes: [sepsis]}
      phenylephrine:
        name: Phenylephrine
        therapy: phenylephrine
        after:
          15 minutes: {systemic_resistance: 1.45, venous_tone: 1.04, pulmonary_resistance: 1.15}
      fluid:
        name: Fluid bolus
        therapy: iv_fluid
        after:
          30 minutes: {blood_volume: 1.09}
        checked_in: {30 minutes: [sepsis]}
        source: *fitted
      pericardiocentesis:
        name: Pericardial drainage
        therapy: pericardiocentesis
        after:
          30 minutes: {pericardial_constraint: 0.15}
