# The shared mechanisms through which diseases reach their findings.
format: 1

states:
  # The chambers
  lv_systolic_dysfunction:
    name: Weak left ventricle
    synonyms: [LV systolic dysfunction, left ventricular systolic dysfunction, LVSD, LV dysfunction,
      left ventricular dysfunction]
    section: known
    syndrome: weak left ventricle
    prior: {p: 0.0014, scaled: {cardiotoxin or envenoming: 25, overdose or transplanted_heart: 8}}
    causes:
      dilated_cardiomyopathy: 0.982
      ischemic_cardiomyopathy: 0.97
      reduced_ejection_fraction_failure: 0.99
      anterior_infarction: 0.72
      takotsubo_cardiomyopathy: 0.94
      old_myocardial_infarction: 0.15
      ventricular_aneurysm: 0.72
      severe_aortic_stenosis: 0.31
      severe_aortic_regurgitation: 0.25
      severe_mitral_regurgitation: 0.051
      sepsis: 0.13
      rapid_atrial_fibrillation: 0.014
      cardiac_amyloidosis: 0.18
      hypertensive_heart_disease: 0.11
      hypertensive_emergency: 0.12
      rate_drug_toxicity: 0.33
      severe_anemia: 0.074
      thiamine_deficiency: 0.17
      severe_myocarditis: 0.96
      large_infarction: 0.11
    worsened_by: {myocardial_ischemia: 0.049}
    develops_over: 6 months
  lv_diastolic_dysfunction:
    name: Stiff left ventricle
    syndrome: stiff left ventricle
    prior: {p: 0.039, by: age, at: {30: 0.0032, 60: 0.039, 85: 0.15}}
    causes:
      hfpef: 0.95
      hypertensive_heart_disease: 0.85
      restrictive_cardiomyopathy: 0.97
      hypertrophic_cardiomyopathy: 0.84
      lv_hypertrophy: 0.3
      lv_systolic_dysfunction: 0.5
      acute_myocardial_infarction: 0.3
      myocardial_ischemia: 0.29
    develops_over: "2 years"
  lv_hypertrophy:
    name: Left ventricular hypertrophy
    syndrome: stiff left ventricle
    prior: {p: 0.0039, scaled: {athlete: 12}}
    causes:
      hypertension: 0.042
      hypertensive_heart_disease: 0.968
      hypertrophic_cardiomyopathy: 0.98
      severe_aortic_stenosis: 0.88
      aortic_stenosis: 0.32
      severe_aortic_regurgitation: 0.46
      hfpef: 0.2
      end_stage_renal_disease: 0.37
      aortic_coarctation: 0.56
      dilated_cardiomyopathy: 0.053
    develops_over: "4 years"
  lv_dilation:
    name: Dilated left ventricle
    syndrome: weak left ventricle
    prior: 0.0027
    causes:
      dilated_cardiomyopathy: 0.97
      ischemic_cardiomyopathy: 0.47
      reduced_ejection_fraction_failure: 0.41
      severe_aortic_regurgitation: 0.89
      chronic_aortic_regurgitation: 0.27
      severe_mitral_regurgitation: 0.71
      takotsubo_cardiomyopathy: 0.16
      ventricular_aneurysm: 0.53
      patent_ductus_arteriosus: 0.48
      high_output_failure: 0.32
      severe_myocarditis: 0.18
      large_ventricular_septal_defect: 0.63
    develops_over: "1 year"
  left_atrial_enlargement:
    name: Enlarged left atrium
    syndrome: atrial strain
    prior: {p: 0.013, by: age, at: {30: 0.0021, 80: 0.031}}
    causes:
      mitral_stenosis: 0.93
      severe_mitral_regurgitation: 0.9
      chronic_mitral_regurgitation: 0.34
      hfpef: 0.65
      hypertensive_heart_disease: 0.39
      restrictive_cardiomyopathy: 0.84
      hypertrophic_cardiomyopathy: 0.61
      dilated_cardiomyopathy: 0.36
      ischemic_cardiomyopathy: 0.39
      severe_aortic_stenosis: 0.24
      constrictive_pericarditis: 0.25
      high_output_failure: 0.27
      large_ventricular_septal_defect: 0.54
    develops_over: "2 years"
  lv_thrombus:
    name: Left ventricular thrombus
    causes:
      ventricular_aneurysm: 0.42
      dilated_cardiomyopathy: 0.058
      anterior_infarction: 0.041
      recent_myocardial_infarction: 0.033
      takotsubo_cardiomyopathy: 0.035
      peripartum_cardiomyopathy: 0.11
      hypereosinophilia: 0.37
    develops_over: "2 weeks"
  rv_hypertrophy:
    name: Right ventricular hypertrophy
    syndrome: right heart strain
    prior: 0.0018
    causes:
      pulmonary_hypertension: 0.76
      cor_pulmonale: 0.76
      pulmonic_stenosis: 0.8
      mitral_stenosis: 0.2
      atrial_septal_defect: 0.17
    develops_over: "2 years"
  rv_dysfunction:
    name: "Strained, dilated right ventricle"
    syndrome: right heart strain
    prior: 0.0017
    causes:
      massive_pulmonary_embolism: 0.96
      right_ventricular_infarction: 0.95
      cor_pulmonale: 0.92
      pulmonary_hypertension: 0.65
      high_pulmonary_pressure: 0.066
      atrial_septal_defect: {p: 0.72, scaled: {platypnea: 0.1}}
      arrhythmogenic_cardiomyopathy: 0.87
      pulmonic_regurgitation: 0.38
      dilated_cardiomyopathy: 0.093
      ards: 0.12
      high_output_failure: 0.3
      severe_myocarditis: 0.19
      severe_tricuspid_regurgitation: 0.79
    develops_over: "2 months"

  # Heart failure
  chronic_heart_failure:
    name: Chronic heart failure
    synonyms: [compensated heart failure, stable heart failure]
    diagnostic: true
    background: true
    syndrome: heart failure
    note: "Its prior stands for failure of a type not yet known, which an echocardiogram settles"
    prior:
      p: 0.016
      by: age
      at: {35: 0.002, 60: 0.011, 85: 0.045}
      scaled: {heart_failure: 16, ejection_fraction is low or ejection_fraction is normal: 0.13}
    causes:
      hfpef: 0.955
      reduced_ejection_fraction_failure: 0.99
      dilated_cardiomyopathy: 0.56
      ischemic_cardiomyopathy: 0.7
      restrictive_cardiomyopathy: 0.68
      severe_aortic_stenosis: 0.26
      severe_mitral_regurgitation: 0.46
      severe_aortic_regurgitation: 0.31
      mitral_stenosis: 0.32
      hypertrophic_cardiomyopathy: 0.11
      hypertensive_heart_disease: 0.12
      cor_pulmonale: 0.25
      constrictive_pericarditis: 0.29
      severe_tricuspid_regurgitation: 0.39
    tempo: {minutes: 0.0091, hours: 0.06, days: 0.12, weeks: 0.11, months: 0.53, years: 0.17}
    develops_over: "2 years"
  reduced_ejection_fraction_failure:
    name: Heart failure with reduced ejection fraction
    synonyms: [HFrEF, systolic heart failure, systolic CHF, heart failure with reduced EF, HFmrEF]
    section: known
    syndrome: heart failure
    note: "As a diagnosis already made, and so the indication for its drugs"
    prior: {p: 0.0074, by: age, at: {35: 0.00074, 75: 0.013}, scaled: {ejection_fraction is low: 0.21}}
    causes: {dilated_cardiomyopathy: 0.26, ischemic_cardiomyopathy: 0.44}
    develops_over: "1 year"
  high_left_atrial_pressure:
    name: High left atrial pressure
    syndrome: left heart failure
    prior: 0.0022
    causes:
      lv_systolic_dysfunction: 0.49
      dilated_cardiomyopathy: 0.67
      hfpef: 0.82
      hypertensive_heart_disease: 0.096
      restrictive_cardiomyopathy: 0.72
      hypertrophic_cardiomyopathy: 0.13
      lv_diastolic_dysfunction: 0.011
      mitral_stenosis: 0.85
      severe_mitral_regurgitation: 0.69
      severe_aortic_stenosis: 0.38
      severe_aortic_regurgitation: 0.51
      acute_mitral_regurgitation: 0.97
      acute_aortic_regurgitation: 0.89
      ventricular_septal_rupture: 0.73
      prosthetic_valve_failure: 0.81
      atrial_myxoma: 0.53
      hypertensive_emergency: 0.44
      high_output_failure: 0.76
      patent_ductus_arteriosus: 0.25
      acute_myocardial_infarction: 0.034
      rapid_atrial_fibrillation: 0.072
      heart_block: 0.12
      ventricular_tachycardia: 0.21
      constrictive_pericarditis: 0.07
      high_blood_volume: 0.25
      ischemic_cardiomyopathy: 0.4
      chronic_heart_failure: 0.085
      severe_myocarditis: 0.46
      large_ventricular_septal_defect: 0.3
      renal_fluid_overload: 0.27
    worsened_by:
      sinus_tachycardia: 0.063
      myocardial_ischemia: 0.11
      anemia: 0.32
      inflammation: 0.12
      high_vascular_resistance: 0.066
      missed_medication: 0.57
      dietary_salt_excess: 0.55
      nsaid_fluid_retention: 0.54
      pregnancy: 0.4
      iv_fluid: 0.26
      cardiogenic_shock: 0.78
      hyperthyroidism: 0.26
      negative_inotropy: 0.3
    corrected_by:
      iv_nitrate: 0.5
      nitroprusside: 0.55
      iv_diuretic: 0.4
      loop_diuretic: 0.066
      ace_inhibitor: 0.028
      arni: 0.093
      sglt2_inhibitor: 0.062
      aldosterone_antagonist: 0.039
      nitrate: 0.065
      milrinone: 0.4
      dobutamine: 0.23
      low_blood_volume: 0.37
      right_ventricular_infarction: 0.5
    develops_over: "1 week"
  pulmonary_congestion:
    name: Pulmonary congestion
    synonyms: [left heart failure, left ventricular failure, LVF, left-sided heart failure]
    section: known
    syndrome: left heart failure
    note: "The lungs stay wet for some hours after the pressure falls, hence the direct links"
    causes:
      high_left_atrial_pressure: 0.82
      lv_systolic_dysfunction: 0.11
      hfpef: 0.054
      acute_mitral_regurgitation: 0.9
      peripartum_cardiomyopathy: 0.5
    corrected_by: {iv_diuretic: 0.25}
    develops_over: "3 days"
  pulmonary_edema:
    name: Pulmonary edema
    synonyms: [acute pulmonary edema, flash pulmonary edema, cardiogenic pulmonary edema]
    section: known
    grade_of: pulmonary_congestion
    syndrome: left heart failure
    causes: {pulmonary_congestion: 0.13}
    worsened_by:
      acute_mitral_regurgitation: 0.8
      acute_aortic_regurgitation: 0.54
      hypertensive_emergency: 0.68
      acute_myocardial_infarction: 0.13
      cardiogenic_shock: 0.34
      iv_fluid: 0.36
      takotsubo_cardiomyopathy: 0.22
      papillary_muscle_rupture: 0.64
    corrected_by: {ventilation: 0.15}
    develops_over: "6 hours"
    past_episodes: [{state: pulmonary_edema, within: 3 days}, {state: heart_failure_admissions}]
  high_pulmonary_pressure:
    name: High pulmonary artery pressure
    syndrome: right heart strain
    prior: 0.006
    causes:
      pulmonary_hypertension: 0.99
      cor_pulmonale: 0.95
      massive_pulmonary_embolism: 0.87
      pulmonary_embolism: 0.14
      high_left_atrial_pressure: 0.35
      mitral_stenosis: 0.4
      atrial_septal_defect: 0.3
      patent_ductus_arteriosus: 0.3
      ards: 0.31
      copd: 0.068
      interstitial_lung_disease: 0.13
      sleep_apnea: 0.064
      high_output_failure: 0.47
      hyperthyroidism: 0.13
      large_ventricular_septal_defect: 0.5
    corrected_by: {pulmonary_vasodilator: 0.05}
    develops_over: "2 months"
  high_right_atrial_pressure:
    name: High right atrial pressure
    syndrome: right heart failure
    prior: 0.0023
    causes:
      right_heart_failure: 0.91
      rv_dysfunction: 0.2
      right_ventricular_infarction: 0.8
      massive_pulmonary_embolism: 0.25
      cardiac_tamponade: 0.953
      constrictive_pericarditis: 0.95
      restrictive_cardiomyopathy: 0.5
      tension_pneumothorax: 0.68
      ventricular_septal_rupture: 0.7
      high_left_atrial_pressure: 0.32
      high_blood_volume: 0.22
      pericardial_effusion: 0.069
      severe_tricuspid_regurgitation: 0.73
    corrected_by: {low_blood_volume: 0.9}
    develops_over: "3 days"
  right_heart_failure:
    name: Systemic venous congestion
    synonyms: [right heart failure, right-sided heart failure, right ventricular failure,
      RV failure, biventricular failure]
    section: known
    syndrome: right heart failure
    causes:
      high_left_atrial_pressure: {p: 0.12, onset: "3 days"}
      high_blood_volume: {p: 0.33, onset: "2 days"}
      chronic_heart_failure: 0.06
      dilated_cardiomyopathy: 0.34
      cor_pulmonale: 0.81
      constrictive_pericarditis: 0.86
      restrictive_cardiomyopathy: 0.73
      high_output_failure: 0.83
      pulmonary_hypertension: 0.29
      rv_dysfunction: {p: 0.093, onset: "3 days"}
      pericardial_effusion: {p: 0.036, onset: "3 days"}
      severe_tricuspid_regurgitation: 0.85
      hyperthyroidism: 0.04
      atrial_septal_defect: 0.068
      severe_myocarditis: {p: 0.13, onset: 3 days}
      hfpef: 0.14
    corrected_by: {iv_diuretic: 0.25, low_blood_volume: 0.74}
    develops_over: "2 weeks"
  salt_retention:
    name: Salt and water retention
    syndrome: fluid overload
    prior: 0.0021
    causes:
      low_cardiac_output: {p: 0.27, onset: "1 day"}
      high_left_atrial_pressure: {p: 0.13, onset: "1 day"}
      chronic_kidney_disease: 0.036
      glomerulonephritis: 0.65
      nsaid_fluid_retention: 0.9
      renal_fluid_overload: 0.99
    worsened_by: {missed_medication: 0.53, dietary_salt_excess: 0.5}
    corrected_by:
      ace_inhibitor: 0.092
      arni: 0.12
      aldosterone_antagonist: 0.15
      sglt2_inhibitor: 0.12
    develops_over: "1 week"
  high_blood_volume:
    name: High blood volume
    synonyms: [fluid overload, volume overload, hypervolemia]
    syndrome: fluid overload
    causes:
      salt_retention: 0.79
      iv_fluid: 0.029
      transfusion: 0.056
    corrected_by:
      loop_diuretic: 0.15
      thiazide: 0.08
      iv_diuretic: 0.6
      dialysis: 0.27
      low_blood_volume: 0.95
    develops_over: "1 week"
  low_blood_volume:
    name: Low blood volume
    syndrome: volume depletion
    prior: {p: 0.005, scaled: {poor_intake: 3.4}}
    causes:
      hypovolemia: 0.984
      gastroenteritis: 0.21
      overdiuresis: 0.8
      sepsis: 0.25
      diabetic_ketoacidosis: 0.67
      thyroid_storm: 0.19
      pancreatitis: 0.3
      digoxin_toxicity: 0.14
    develops_over: "1 day"

  # Output, pressure and the reflexes that close the loops
  low_cardiac_output:
    name: Low cardiac output
    syndrome: low output
    prior: 0.002
    causes:
      cardiogenic_shock: 0.98
      obstructive_shock: 0.97
      hypovolemic_shock: 0.95
      lv_systolic_dysfunction: 0.37
      severe_aortic_stenosis: 0.23
      mitral_stenosis: 0.19
      severe_mitral_regurgitation: 0.11
      acute_mitral_regurgitation: 0.38
      restrictive_cardiomyopathy: 0.47
      constrictive_pericarditis: 0.4
      cardiac_tamponade: 0.7
      right_ventricular_infarction: 0.41
      pulmonary_hypertension: 0.21
      heart_block: 0.22
      ventricular_tachycardia: 0.52
      rapid_atrial_fibrillation: 0.061
      outflow_obstruction: 0.11
      hypovolemia: 0.29
      rate_drug_toxicity: 0.5
      myxedema_coma: 0.5
      prosthetic_valve_failure: 0.32
      severe_tricuspid_regurgitation: 0.19
    worsened_by:
      high_vascular_resistance: 0.19
      bradycardia_state: 0.19
      sinus_tachycardia: 0.045
      negative_inotropy: 0.4
      myocardial_ischemia: 0.088
    corrected_by:
      dobutamine: 0.5
      milrinone: 0.5
      nitroprusside: 0.25
      hydralazine: 0.1
      ace_inhibitor: 0.069
      digoxin: 0.06
      mechanical_support: 0.6
    develops_over: "1 week"
  high_cardiac_output:
    name: High cardiac output
    syndrome: high output
    prior: 0.0035
    causes:
      high_output_failure: 0.97
      hyperthyroidism: 0.66
      severe_anemia: 0.7
      anemia: 0.1
      arteriovenous_fistula: 0.34
      thiamine_deficiency: 0.8
      sepsis: 0.4
      septic_shock: 0.45
      cirrhosis: 0.32
      pregnancy: 0.22
      paget_disease: 0.19
    corrected_by: {hypovolemic_shock: 0.97, cardiogenic_shock: 0.97}
    develops_over: "2 weeks"
  sympathetic_activation:
    name: Sympathetic activation
    syndrome: sympathetic response
    prior: 0.017
    causes:
      low_cardiac_output: 0.32
      tissue_hypoperfusion: 0.77
      low_blood_volume: 0.54
      hypoxemia: 0.19
      pulmonary_edema: 0.68
      pulmonary_congestion: 0.11
      pulmonary_embolism: 0.53
      massive_pulmonary_embolism: 0.57
      cardiac_tamponade: 0.79
      aortic_dissection: 0.32
      pneumothorax: 0.38
      asthma_attack: 0.65
      takotsubo_cardiomyopathy: 0.4
      panic_attack: 0.48
      pheochromocytoma: 0.73
      sepsis: 0.6
      acute_aortic_regurgitation: 0.53
      stimulant_use: 0.26
      large_infarction: 0.26
      acute_myocardial_infarction: 0.05
    develops_over: "3 hours"
  sinus_tachycardia:
    name: Fast heart rate
    syndrome: sympathetic response
    prior: 0.013
    causes:
      sympathetic_activation: 0.8
      raised_temperature: 0.24
      hyperthyroidism: 0.88
      thyroid_storm: 0.9
      myocarditis: 0.14
      pericarditis: 0.16
      anemia: 0.48
      severe_anemia: 0.39
      high_output_failure: 0.6
      dilated_cardiomyopathy: 0.18
      pericardial_effusion: 0.12
      ards: 0.53
      inotropy: 0.4
      nebulizer: 0.2
      pregnancy: 0.12
      pulmonary_hypertension: 0.15
      cardiac_tamponade: 0.57
      severe_myocarditis: 0.71
    corrected_by:
      beta_blocker: 0.61
      rate_slowing_calcium_blocker: 0.31
      ivabradine: 0.5
      bradycardia_state: 0.97
    develops_over: "3 hours"
  high_vascular_resistance:
    name: Vasoconstriction
    syndrome: sympathetic response
    prior: 0.01
    causes:
      sympathetic_activation: 0.3
      low_cardiac_output: 0.41
      hypovolemic_shock: 0.8
      cardiogenic_shock: 0.73
      hypertensive_emergency: 0.9
      norepinephrine: 0.7
      phenylephrine: 0.8
      overt_hypothyroidism: 0.32
    corrected_by: {vasodilation: 0.85}
    develops_over: "1 day"
  vasodilation:
    name: Arterial dilation
    prior: 0.002
    causes:
      septic_shock: 0.85
      sepsis: 0.39
      anaphylaxis: 0.9
      cirrhosis: 0.28
      high_output_failure: 0.72
      thyroid_storm: 0.48
      adrenal_crisis: 0.5
      nitroprusside: 0.9
      hydralazine: 0.4
      milrinone: 0.5
      ace_inhibitor: 0.017
      arni: 0.05
      dihydropyridine: 0.024
    corrected_by: {norepinephrine: 0.4, phenylephrine: 0.4}
    develops_over: "1 day"
  low_preload:
    name: Reduced venous return
    causes:
      nitrate: 0.4
      iv_nitrate: 0.7
      nitroprusside: 0.7
      iv_diuretic: 0.5
      loop_diuretic: 0.044
      morphine: 0.2
      ventilation: 0.15
    corrected_by: {iv_fluid: 0.7}
    develops_over: "1 hour"
  preload_dependence:
    name: Output that depends on high filling
    causes:
      cardiac_tamponade: 0.95
      right_ventricular_infarction: 0.89
      massive_pulmonary_embolism: 0.58
      severe_aortic_stenosis: 0.4
      outflow_obstruction: 0.62
      constrictive_pericarditis: 0.45
      low_blood_volume: 0.67
    develops_over: "1 day"
  inotropy:
    name: Inotropic stimulation
    causes:
      dobutamine: 0.95
      milrinone: 0.9
      epinephrine: 0.95
      norepinephrine: 0.3
    develops_over: "1 hour"
  negative_inotropy:
    name: Depression of a weak ventricle by drugs
    causes:
      rate_slowing_calcium_blocker: {p: 0.6, when: [lv_systolic_dysfunction]}
      beta_blocker: {p: 0.6, when: [cardiogenic_shock]}
    develops_over: "1 day"
  low_blood_pressure:
    name: Low blood pressure
    syndrome: low output
    prior: 0.0056
    causes:
      tissue_hypoperfusion: 0.95
      low_cardiac_output: 0.054
      hypovolemia: 0.73
      low_blood_volume: 0.087
      vasodilation: 0.14
      cardiac_tamponade: 0.41
      right_ventricular_infarction: 0.63
      sepsis: 0.39
      ventricular_tachycardia: 0.25
      rate_drug_toxicity: 0.5
      adrenal_crisis: 0.8
      myxedema_coma: 0.47
      vasovagal_syncope: 0.13
      cardiac_amyloidosis: 0.21
      preload_dependence: {p: 0.72, when: [low_preload]}
      outflow_obstruction: {p: 0.57, when: [inotropy]}
      bradycardia_state: {p: 0.7, when: [cardiac_tamponade]}
      branch_malperfusion: 0.15
      aortic_dissection: 0.04
    corrected_by: {norepinephrine: 0.3, phenylephrine: 0.3}
    develops_over: "6 hours"
  high_blood_pressure:
    name: High blood pressure now
    prior: 0.024
    causes:
      hypertension: {p: 0.42, scaled: {uncontrolled_hypertension: 5}}
      hypertensive_heart_disease: 0.79
      hypertensive_emergency: 0.99
      aortic_dissection: 0.45
      glomerulonephritis: 0.65
      end_stage_renal_disease: 0.6
      pheochromocytoma: 0.7
      aortic_coarctation: 0.8
      stimulant_use: 0.27
      stroke: 0.4
      panic_attack: 0.22
      severe_kidney_injury: 0.5
    corrected_by:
      low_blood_pressure: 0.98
      low_cardiac_output: 0.47
      iv_antihypertensive: 0.6
      nitroprusside: 0.7
    develops_over: "1 day"
  cardiogenic_shock:
    name: Cardiogenic shock
    synonyms: [pump failure]
    diagnostic: true
    background: true
    syndrome: shock
    causes:
      lv_systolic_dysfunction:
        p: 0.087
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 2.3}
      anterior_infarction:
        p: 0.16
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 4}
      acute_myocardial_infarction:
        p: 0.0038
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 2.8}
      right_ventricular_infarction:
        p: 0.14
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      papillary_muscle_rupture: 0.5
      acute_mitral_regurgitation:
        p: 0.13
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      ventricular_septal_rupture: 0.77
      acute_aortic_regurgitation: 0.13
      takotsubo_cardiomyopathy:
        p: 0.052
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 2.2}
      ventricular_tachycardia: 0.24
      severe_aortic_stenosis:
        p: 0.043
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      heart_block: 0.032
      rate_drug_toxicity: 0.22
      prosthetic_valve_failure: 0.11
      thiamine_deficiency: 0.13
      thyroid_storm: 0.047
      severe_myocarditis:
        p: 0.21
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
    corrected_by: {mechanical_support: 0.31}
    develops_over: "6 hours"
    danger: {threshold: 0.08, settled_by: [lactate, ejection_fraction]}
  obstructive_shock:
    name: Obstructive shock
    diagnostic: true
    syndrome: shock
    causes:
      cardiac_tamponade: 0.35
      hemopericardium: 0.57
      massive_pulmonary_embolism: 0.14
      tension_pneumothorax: 0.7
    develops_over: "3 hours"
    danger: {threshold: 0.05, settled_by: [echo_pericardial_effusion, echo_rv_dilation]}
  tissue_hypoperfusion:
    name: Poor tissue perfusion
    syndrome: shock
    causes:
      cardiogenic_shock: 0.963
      obstructive_shock: 0.966
      septic_shock: 0.974
      hypovolemic_shock: 0.968
      anaphylaxis: 0.58
      adrenal_crisis: 0.41
    develops_over: "3 hours"

  # Fluid and electrolytes
  ascites_state:
    name: Fluid in the abdomen
    prior: 0.0044
    causes:
      cirrhosis: 0.71
      right_heart_failure: {p: 0.23, onset: "2 weeks"}
      constrictive_pericarditis: 0.6
      restrictive_cardiomyopathy: 0.22
      nephrotic_syndrome: 0.35
      cancer: 0.022
      overt_hypothyroidism: 0.044
      pancreatitis: 0.12
      severe_tricuspid_regurgitation: 0.42
    develops_over: "1 month"
  liver_congestion:
    name: Congested or underperfused liver
    syndrome: right heart failure
    causes:
      right_heart_failure: 0.45
      constrictive_pericarditis: 0.6
      cardiac_tamponade: 0.21
      tissue_hypoperfusion: 0.29
      severe_tricuspid_regurgitation: 0.59
    develops_over: "1 week"
  low_sodium:
    name: Dilution or loss of sodium
    syndrome: electrolyte disturbance
    prior: 0.012
    causes:
      diuretic_electrolyte_loss: 0.59
      thiazide: 0.034
      right_heart_failure: 0.11
      low_cardiac_output: 0.13
      cirrhosis: 0.23
      overt_hypothyroidism: 0.29
      myxedema_coma: 0.6
      pneumonia: 0.31
      adrenal_crisis: 0.8
      low_blood_volume: 0.089
      acute_kidney_injury: 0.19
      lung_cancer: 0.15
      diabetic_ketoacidosis: 0.4
      sepsis: 0.1
      cardiac_tamponade: 0.32
      severe_kidney_injury: 0.25
    develops_over: "1 week"
  low_potassium:
    name: Potassium depletion
    syndrome: electrolyte disturbance
    prior: 0.011
    causes:
      diuretic_electrolyte_loss: 0.81
      loop_diuretic: 0.035
      thiazide: 0.038
      iv_diuretic: 0.15
      gastroenteritis: 0.34
      overdiuresis: 0.41
      heavy_alcohol_use: 0.054
      hyperthyroidism: 0.11
      nebulizer: 0.1
      licorice: 0.5
    corrected_by: {aldosterone_antagonist: 0.5, potassium_supplement: 0.5}
    develops_over: 1 week
  high_potassium:
    name: Potassium excess
    syndrome: electrolyte disturbance
    prior: 0.0035
    causes:
      acute_kidney_injury: 0.23
      end_stage_renal_disease: 0.49
      chronic_kidney_disease: 0.13
      diuretic_hyperkalemia: 0.98
      aldosterone_antagonist: 0.014
      ace_inhibitor: 0.01
      arni: 0.02
      potassium_supplement: 0.032
      digoxin_toxicity: 0.24
      adrenal_crisis: 0.55
      rhabdomyolysis: 0.28
      diabetic_ketoacidosis: 0.26
      trimethoprim: 0.075
      severe_kidney_injury: 0.63
    develops_over: 2 days
  metabolic_acidosis_state:
    name: Acid accumulation
    syndrome: acidosis
    prior: 0.0046
    causes:
      tissue_hypoperfusion: 0.53
      sepsis: 0.23
      acute_kidney_injury: 0.2
      uremia: 0.52
      chronic_kidney_disease: 0.081
      diabetic_ketoacidosis: 0.95
      thiamine_deficiency: 0.5
      gastroenteritis: 0.056
      severe_kidney_injury: 0.69
    develops_over: "12 hours"

  # Why now
  missed_medication:
    name: Missed heart medication
    synonyms: [nonadherence, noncompliance, non-adherence, medication nonadherence,
      ran out of medication, stopped medications, missed doses, poor adherence, noncompliant,
      not taking medications, poor compliance]
    diagnostic: true
    prior: 0.003
    causes: {chronic_heart_failure: 0.054, hypertension: 0.025}
    develops_over: "1 week"
    usually_known: 0.6
  dietary_salt_excess:
    name: Excess salt or fluid
    synonyms: [dietary indiscretion, high salt intake, salty meal, salty food, high-salt diet,
      excess fluid intake, salt load, baking soda, drinks baking soda, pickles, canned soup,
      salted fish, effervescent tablets]
    diagnostic: true
    prior: 0.003
    causes: {chronic_heart_failure: 0.049}
    develops_over: 3 days
    usually_known: 0.6
  nsaid_fluid_retention:
    name: Fluid retention from a drug
    synonyms: [NSAID-induced fluid retention]
    diagnostic: true
    causes: {nsaid: {p: 0.53, when: [chronic_heart_failure]}, glitazone: 0.15}
    tempo: {hours: 0.03, days: 0.458, weeks: 0.42, months: 0.092}
    develops_over: "1 week"

groups:
  heart_failure:
    name: Heart failure
    synonyms: [HF, CHF, congestive heart failure, cardiac failure, congestive cardiac failure, CCF]
    background: true
    any_of: [chronic_heart_failure, reduced_ejection_fraction_failure, hfpef, pulmonary_congestion,
      right_heart_failure, cardiogenic_shock, high_output_failure]
    usually_known: 0.45
  decompensated_heart_failure:
    name: Decompensated heart failure
    synonyms: [acute heart failure, ADHF, acute decompensated heart failure, CHF exacerbation,
      heart failure exacerbation]
    background: true
    any_of: [pulmonary_congestion, right_heart_failure, cardiogenic_shock]
