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
    prior: {p: 0.0025, scaled: {cardiotoxin or envenoming: 25, overdose or transplanted_heart: 8}}
    causes:
      dilated_cardiomyopathy: 0.98
      ischemic_cardiomyopathy: 0.97
      reduced_ejection_fraction_failure: 0.99
      anterior_infarction: 0.6
      acute_myocardial_infarction: 0.2
      takotsubo_cardiomyopathy: 0.92
      old_myocardial_infarction: 0.1
      ventricular_aneurysm: 0.7
      severe_aortic_stenosis: 0.24
      severe_aortic_regurgitation: 0.25
      severe_mitral_regurgitation: 0.08
      sepsis: 0.1
      rapid_atrial_fibrillation: 0.025
      cardiac_amyloidosis: 0.2
      hypertensive_heart_disease: 0.08
      hypertensive_emergency: 0.1
      rate_drug_toxicity: 0.3
      severe_anemia: 0.08
      thiamine_deficiency: 0.2
      severe_myocarditis: 0.96
    worsened_by: {myocardial_ischemia: 0.1}
    develops_over: 6 months
  lv_diastolic_dysfunction:
    name: Stiff left ventricle
    syndrome: stiff left ventricle
    prior: {p: 0.06, by: age, at: {30: 0.005, 60: 0.06, 85: 0.22}}
    causes:
      hfpef: 0.95
      hypertensive_heart_disease: 0.85
      restrictive_cardiomyopathy: 0.97
      hypertrophic_cardiomyopathy: 0.85
      lv_hypertrophy: 0.4
      lv_systolic_dysfunction: 0.4
      acute_myocardial_infarction: 0.3
      myocardial_ischemia: 0.3
    develops_over: "2 years"
  lv_hypertrophy:
    name: Left ventricular hypertrophy
    syndrome: stiff left ventricle
    prior: {p: 0.008, scaled: {athlete: 15}}
    causes:
      hypertension: 0.14
      hypertensive_heart_disease: 0.96
      hypertrophic_cardiomyopathy: 0.98
      severe_aortic_stenosis: 0.85
      aortic_stenosis: 0.2
      severe_aortic_regurgitation: 0.5
      hfpef: 0.3
      end_stage_renal_disease: 0.45
      aortic_coarctation: 0.6
      dilated_cardiomyopathy: 0.08
    develops_over: "4 years"
  lv_dilation:
    name: Dilated left ventricle
    syndrome: weak left ventricle
    prior: 0.004
    causes:
      dilated_cardiomyopathy: 0.93
      ischemic_cardiomyopathy: 0.6
      reduced_ejection_fraction_failure: 0.5
      severe_aortic_regurgitation: 0.9
      chronic_aortic_regurgitation: 0.2
      severe_mitral_regurgitation: 0.65
      takotsubo_cardiomyopathy: 0.22
      ventricular_aneurysm: 0.6
      patent_ductus_arteriosus: 0.5
      high_output_failure: 0.45
      severe_myocarditis: 0.38
      large_ventricular_septal_defect: 0.7
    develops_over: "1 year"
  left_atrial_enlargement:
    name: Enlarged left atrium
    syndrome: atrial strain
    prior: {p: 0.025, by: age, at: {30: 0.004, 80: 0.06}}
    causes:
      mitral_stenosis: 0.92
      severe_mitral_regurgitation: 0.88
      chronic_mitral_regurgitation: 0.3
      hfpef: 0.65
      hypertensive_heart_disease: 0.45
      restrictive_cardiomyopathy: 0.88
      hypertrophic_cardiomyopathy: 0.55
      dilated_cardiomyopathy: 0.55
      ischemic_cardiomyopathy: 0.45
      severe_aortic_stenosis: 0.35
      constrictive_pericarditis: 0.35
      high_output_failure: 0.4
      large_ventricular_septal_defect: 0.55
    develops_over: "2 years"
  lv_thrombus:
    name: Left ventricular thrombus
    causes:
      ventricular_aneurysm: 0.3
      dilated_cardiomyopathy: 0.04
      anterior_infarction: 0.05
      recent_myocardial_infarction: 0.04
      takotsubo_cardiomyopathy: 0.04
      peripartum_cardiomyopathy: 0.1
      hypereosinophilia: 0.35
    develops_over: "2 weeks"
  rv_hypertrophy:
    name: Right ventricular hypertrophy
    syndrome: right heart strain
    prior: 0.001
    causes:
      pulmonary_hypertension: 0.82
      cor_pulmonale: 0.7
      pulmonic_stenosis: 0.8
      mitral_stenosis: 0.2
      atrial_septal_defect: 0.25
    develops_over: "2 years"
  rv_dysfunction:
    name: "Strained, dilated right ventricle"
    syndrome: right heart strain
    prior: 0.003
    causes:
      massive_pulmonary_embolism: 0.96
      right_ventricular_infarction: 0.95
      cor_pulmonale: 0.92
      pulmonary_hypertension: 0.72
      high_pulmonary_pressure: 0.1
      atrial_septal_defect: {p: 0.75, scaled: {platypnea: 0.1}}
      arrhythmogenic_cardiomyopathy: 0.85
      pulmonic_regurgitation: 0.4
      dilated_cardiomyopathy: 0.15
      ards: 0.15
      high_output_failure: 0.25
      severe_myocarditis: 0.22
      severe_tricuspid_regurgitation: 0.8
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
      scaled: {heart_failure: 4, ejection_fraction is low or ejection_fraction is normal: 0.15}
    causes:
      hfpef: 0.97
      reduced_ejection_fraction_failure: 0.99
      dilated_cardiomyopathy: 0.7
      ischemic_cardiomyopathy: 0.7
      restrictive_cardiomyopathy: 0.75
      severe_aortic_stenosis: 0.35
      severe_mitral_regurgitation: 0.5
      severe_aortic_regurgitation: 0.4
      mitral_stenosis: 0.35
      hypertrophic_cardiomyopathy: 0.12
      hypertensive_heart_disease: 0.1
      cor_pulmonale: 0.4
      constrictive_pericarditis: 0.35
      severe_tricuspid_regurgitation: 0.45
    tempo: {minutes: 0.01, hours: 0.06, days: 0.24, weeks: 0.28, months: 0.28, years: 0.13}
    develops_over: "2 years"
  reduced_ejection_fraction_failure:
    name: Heart failure with reduced ejection fraction
    synonyms: [HFrEF, systolic heart failure, systolic CHF, heart failure with reduced EF, HFmrEF]
    section: known
    syndrome: heart failure
    note: "As a diagnosis already made, and so the indication for its drugs"
    prior: {p: 0.005, by: age, at: {35: 0.0005, 75: 0.009}, scaled: {ejection_fraction is low: 0.3}}
    causes: {dilated_cardiomyopathy: 0.42, ischemic_cardiomyopathy: 0.45}
    develops_over: "1 year"
  high_left_atrial_pressure:
    name: High left atrial pressure
    syndrome: left heart failure
    prior: 0.005
    causes:
      lv_systolic_dysfunction: 0.35
      dilated_cardiomyopathy: 0.52
      hfpef: 0.6
      hypertensive_heart_disease: 0.08
      restrictive_cardiomyopathy: 0.7
      hypertrophic_cardiomyopathy: 0.22
      lv_diastolic_dysfunction: 0.015
      mitral_stenosis: 0.8
      severe_mitral_regurgitation: 0.65
      severe_aortic_stenosis: 0.45
      severe_aortic_regurgitation: 0.55
      acute_mitral_regurgitation: 0.97
      acute_aortic_regurgitation: 0.88
      ventricular_septal_rupture: 0.8
      prosthetic_valve_failure: 0.8
      atrial_myxoma: 0.5
      hypertensive_emergency: 0.5
      high_output_failure: 0.8
      patent_ductus_arteriosus: 0.25
      acute_myocardial_infarction: 0.04
      rapid_atrial_fibrillation: 0.12
      heart_block: 0.22
      ventricular_tachycardia: 0.25
      constrictive_pericarditis: 0.16
      high_blood_volume: 0.25
      ischemic_cardiomyopathy: 0.42
      chronic_heart_failure: 0.08
      severe_myocarditis: 0.62
      large_ventricular_septal_defect: 0.35
      renal_fluid_overload: 0.15
    worsened_by:
      sinus_tachycardia: 0.1
      myocardial_ischemia: 0.18
      anemia: 0.25
      inflammation: 0.1
      high_vascular_resistance: 0.1
      missed_medication: 0.6
      dietary_salt_excess: 0.55
      nsaid_fluid_retention: 0.6
      pregnancy: 0.5
      iv_fluid: 0.35
      cardiogenic_shock: 0.85
      hyperthyroidism: 0.3
      negative_inotropy: 0.3
    corrected_by:
      iv_nitrate: 0.5
      nitroprusside: 0.55
      iv_diuretic: 0.4
      loop_diuretic: 0.22
      ace_inhibitor: 0.06
      arni: 0.1
      sglt2_inhibitor: 0.08
      aldosterone_antagonist: 0.05
      nitrate: 0.08
      milrinone: 0.4
      dobutamine: 0.25
      low_blood_volume: 0.7
      right_ventricular_infarction: 0.5
    develops_over: "1 week"
  pulmonary_congestion:
    name: Pulmonary congestion
    synonyms: [left heart failure, left ventricular failure, LVF, left-sided heart failure]
    section: known
    syndrome: left heart failure
    note: "The lungs stay wet for some hours after the pressure falls, hence the direct links"
    causes:
      high_left_atrial_pressure: 0.76
      lv_systolic_dysfunction: 0.04
      hfpef: 0.04
      acute_mitral_regurgitation: 0.75
      peripartum_cardiomyopathy: 0.5
    corrected_by: {iv_diuretic: 0.25}
    develops_over: "3 days"
  pulmonary_edema:
    name: Pulmonary edema
    synonyms: [acute pulmonary edema, flash pulmonary edema, cardiogenic pulmonary edema]
    section: known
    grade_of: pulmonary_congestion
    syndrome: left heart failure
    causes: {pulmonary_congestion: 0.22}
    worsened_by:
      acute_mitral_regurgitation: 0.75
      acute_aortic_regurgitation: 0.5
      hypertensive_emergency: 0.65
      acute_myocardial_infarction: 0.3
      cardiogenic_shock: 0.5
      iv_fluid: 0.4
      takotsubo_cardiomyopathy: 0.25
      papillary_muscle_rupture: 0.5
    corrected_by: {ventilation: 0.15}
    develops_over: "6 hours"
  high_pulmonary_pressure:
    name: High pulmonary artery pressure
    syndrome: right heart strain
    prior: 0.008
    causes:
      pulmonary_hypertension: 0.99
      cor_pulmonale: 0.95
      massive_pulmonary_embolism: 0.85
      pulmonary_embolism: 0.12
      high_left_atrial_pressure: 0.42
      mitral_stenosis: 0.4
      atrial_septal_defect: 0.35
      patent_ductus_arteriosus: 0.3
      ards: 0.35
      copd: 0.08
      interstitial_lung_disease: 0.2
      sleep_apnea: 0.08
      high_output_failure: 0.45
      hyperthyroidism: 0.2
      large_ventricular_septal_defect: 0.55
    corrected_by: {pulmonary_vasodilator: 0.05}
    develops_over: "2 months"
  high_right_atrial_pressure:
    name: High right atrial pressure
    syndrome: right heart failure
    prior: 0.004
    causes:
      right_heart_failure: 0.9
      rv_dysfunction: 0.35
      right_ventricular_infarction: 0.75
      massive_pulmonary_embolism: 0.35
      cardiac_tamponade: 0.95
      constrictive_pericarditis: 0.95
      restrictive_cardiomyopathy: 0.55
      tension_pneumothorax: 0.65
      ventricular_septal_rupture: 0.6
      high_left_atrial_pressure: 0.45
      high_blood_volume: 0.45
      pericardial_effusion: 0.15
      severe_tricuspid_regurgitation: 0.75
    corrected_by: {low_blood_volume: 0.8}
    develops_over: "3 days"
  right_heart_failure:
    name: Systemic venous congestion
    synonyms: [right heart failure, right-sided heart failure, right ventricular failure,
      RV failure, biventricular failure]
    section: known
    syndrome: right heart failure
    causes:
      high_left_atrial_pressure: {p: 0.27, onset: "3 days"}
      high_blood_volume: {p: 0.55, onset: "2 days"}
      chronic_heart_failure: 0.06
      dilated_cardiomyopathy: 0.12
      cor_pulmonale: 0.85
      constrictive_pericarditis: 0.9
      restrictive_cardiomyopathy: 0.55
      high_output_failure: 0.7
      pulmonary_hypertension: 0.3
      rv_dysfunction: {p: 0.08, onset: "3 days"}
      pericardial_effusion: {p: 0.07, onset: "3 days"}
      severe_tricuspid_regurgitation: 0.75
      hyperthyroidism: 0.04
      atrial_septal_defect: 0.08
      severe_myocarditis: {p: 0.2, onset: 3 days}
      hfpef: 0.1
    corrected_by: {iv_diuretic: 0.25, low_blood_volume: 0.8}
    develops_over: "2 weeks"
  salt_retention:
    name: Salt and water retention
    syndrome: fluid overload
    prior: 0.003
    causes:
      low_cardiac_output: {p: 0.45, onset: "1 day"}
      high_left_atrial_pressure: {p: 0.3, onset: "1 day"}
      chronic_kidney_disease: 0.04
      glomerulonephritis: 0.65
      nsaid_fluid_retention: 0.9
      renal_fluid_overload: 0.99
    worsened_by: {missed_medication: 0.5, dietary_salt_excess: 0.5}
    corrected_by:
      ace_inhibitor: 0.1
      arni: 0.12
      aldosterone_antagonist: 0.15
      sglt2_inhibitor: 0.12
    develops_over: "1 week"
  high_blood_volume:
    name: High blood volume
    synonyms: [fluid overload, volume overload, hypervolemia]
    syndrome: fluid overload
    causes:
      salt_retention: 0.88
      iv_fluid: 0.04
      transfusion: 0.06
    corrected_by:
      loop_diuretic: 0.2
      thiazide: 0.08
      iv_diuretic: 0.6
      dialysis: 0.25
      low_blood_volume: 0.95
    develops_over: "1 week"
  low_blood_volume:
    name: Low blood volume
    syndrome: volume depletion
    prior: {p: 0.012, scaled: {poor_intake: 4}}
    causes:
      hypovolemia: 0.98
      gastroenteritis: 0.3
      overdiuresis: 0.8
      sepsis: 0.25
      diabetic_ketoacidosis: 0.7
      thyroid_storm: 0.25
      pancreatitis: 0.3
      digoxin_toxicity: 0.15
    develops_over: "1 day"

  # Output, pressure and the reflexes that close the loops
  low_cardiac_output:
    name: Low cardiac output
    syndrome: low output
    prior: 0.003
    causes:
      cardiogenic_shock: 0.98
      obstructive_shock: 0.97
      hypovolemic_shock: 0.95
      lv_systolic_dysfunction: 0.28
      severe_aortic_stenosis: 0.25
      mitral_stenosis: 0.25
      severe_mitral_regurgitation: 0.15
      acute_mitral_regurgitation: 0.5
      restrictive_cardiomyopathy: 0.4
      constrictive_pericarditis: 0.4
      cardiac_tamponade: 0.7
      right_ventricular_infarction: 0.5
      pulmonary_hypertension: 0.25
      heart_block: 0.4
      ventricular_tachycardia: 0.55
      rapid_atrial_fibrillation: 0.08
      outflow_obstruction: 0.12
      hypovolemia: 0.4
      rate_drug_toxicity: 0.5
      myxedema_coma: 0.5
      prosthetic_valve_failure: 0.35
      severe_tricuspid_regurgitation: 0.25
    worsened_by:
      high_vascular_resistance: 0.12
      bradycardia_state: 0.25
      sinus_tachycardia: 0.04
      negative_inotropy: 0.4
      myocardial_ischemia: 0.1
    corrected_by:
      dobutamine: 0.5
      milrinone: 0.5
      nitroprusside: 0.25
      hydralazine: 0.1
      ace_inhibitor: 0.06
      digoxin: 0.06
      mechanical_support: 0.6
    develops_over: "1 week"
  high_cardiac_output:
    name: High cardiac output
    syndrome: high output
    prior: 0.004
    causes:
      high_output_failure: 0.97
      hyperthyroidism: 0.65
      severe_anemia: 0.7
      anemia: 0.15
      arteriovenous_fistula: 0.4
      thiamine_deficiency: 0.8
      sepsis: 0.4
      septic_shock: 0.5
      cirrhosis: 0.3
      pregnancy: 0.35
      paget_disease: 0.2
    corrected_by: {hypovolemic_shock: 0.97, cardiogenic_shock: 0.97}
    develops_over: "2 weeks"
  sympathetic_activation:
    name: Sympathetic activation
    syndrome: sympathetic response
    prior: 0.04
    causes:
      low_cardiac_output: 0.5
      tissue_hypoperfusion: 0.8
      low_blood_volume: 0.55
      hypoxemia: 0.3
      pulmonary_edema: 0.6
      pulmonary_congestion: 0.18
      acute_myocardial_infarction: 0.2
      pulmonary_embolism: 0.3
      massive_pulmonary_embolism: 0.5
      cardiac_tamponade: 0.8
      aortic_dissection: 0.3
      pneumothorax: 0.4
      asthma_attack: 0.6
      takotsubo_cardiomyopathy: 0.35
      panic_attack: 0.7
      pheochromocytoma: 0.7
      sepsis: 0.6
      acute_aortic_regurgitation: 0.6
      stimulant_use: 0.3
    develops_over: "3 hours"
  sinus_tachycardia:
    name: Fast heart rate
    syndrome: sympathetic response
    prior: 0.03
    causes:
      sympathetic_activation: 0.8
      raised_temperature: 0.5
      hyperthyroidism: 0.75
      thyroid_storm: 0.9
      myocarditis: 0.2
      pericarditis: 0.25
      anemia: 0.35
      severe_anemia: 0.35
      high_output_failure: 0.5
      dilated_cardiomyopathy: 0.15
      pericardial_effusion: 0.12
      ards: 0.6
      inotropy: 0.4
      nebulizer: 0.2
      pregnancy: 0.15
      pulmonary_hypertension: 0.15
      cardiac_tamponade: 0.55
      severe_myocarditis: 0.6
    corrected_by:
      beta_blocker: 0.4
      rate_slowing_calcium_blocker: 0.3
      ivabradine: 0.5
      bradycardia_state: 0.97
    develops_over: "3 hours"
  high_vascular_resistance:
    name: Vasoconstriction
    syndrome: sympathetic response
    prior: 0.01
    causes:
      sympathetic_activation: 0.25
      low_cardiac_output: 0.55
      hypovolemic_shock: 0.8
      cardiogenic_shock: 0.7
      hypertensive_emergency: 0.9
      norepinephrine: 0.7
      phenylephrine: 0.8
      overt_hypothyroidism: 0.3
    corrected_by: {vasodilation: 0.85}
    develops_over: "1 day"
  vasodilation:
    name: Arterial dilation
    prior: 0.002
    causes:
      septic_shock: 0.85
      sepsis: 0.3
      anaphylaxis: 0.9
      cirrhosis: 0.3
      high_output_failure: 0.8
      thyroid_storm: 0.5
      adrenal_crisis: 0.5
      nitroprusside: 0.9
      hydralazine: 0.4
      milrinone: 0.5
      ace_inhibitor: 0.02
      arni: 0.05
      dihydropyridine: 0.03
    corrected_by: {norepinephrine: 0.4, phenylephrine: 0.4}
    develops_over: "1 day"
  low_preload:
    name: Reduced venous return
    causes:
      nitrate: 0.3
      iv_nitrate: 0.7
      nitroprusside: 0.7
      iv_diuretic: 0.5
      loop_diuretic: 0.04
      morphine: 0.2
      ventilation: 0.15
    corrected_by: {iv_fluid: 0.7}
    develops_over: "1 hour"
  preload_dependence:
    name: Output that depends on high filling
    causes:
      cardiac_tamponade: 0.95
      right_ventricular_infarction: 0.9
      massive_pulmonary_embolism: 0.6
      severe_aortic_stenosis: 0.4
      outflow_obstruction: 0.6
      constrictive_pericarditis: 0.4
      low_blood_volume: 0.7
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
    prior: 0.012
    causes:
      tissue_hypoperfusion: 0.95
      low_cardiac_output: 0.1
      hypovolemia: 0.45
      low_blood_volume: 0.12
      vasodilation: 0.3
      cardiac_tamponade: 0.2
      right_ventricular_infarction: 0.5
      sepsis: 0.15
      ventricular_tachycardia: 0.35
      rate_drug_toxicity: 0.5
      adrenal_crisis: 0.8
      myxedema_coma: 0.5
      vasovagal_syncope: 0.25
      cardiac_amyloidosis: 0.2
      preload_dependence: {p: 0.7, when: [low_preload]}
      outflow_obstruction: {p: 0.5, when: [inotropy]}
      bradycardia_state: {p: 0.7, when: [cardiac_tamponade]}
      branch_malperfusion: 0.2
      aortic_dissection: 0.06
    corrected_by: {norepinephrine: 0.3, phenylephrine: 0.3}
    develops_over: "6 hours"
  high_blood_pressure:
    name: High blood pressure now
    prior: 0.05
    causes:
      hypertension: {p: 0.45, scaled: {uncontrolled_hypertension: 5}}
      hypertensive_heart_disease: 0.6
      hypertensive_emergency: 0.99
      aortic_dissection: 0.4
      glomerulonephritis: 0.6
      end_stage_renal_disease: 0.4
      acute_kidney_injury: 0.2
      pheochromocytoma: 0.7
      aortic_coarctation: 0.8
      stimulant_use: 0.3
      stroke: 0.4
      panic_attack: 0.2
    corrected_by:
      low_blood_pressure: 0.98
      low_cardiac_output: 0.5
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
        p: 0.05
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      anterior_infarction:
        p: 0.07
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      acute_myocardial_infarction:
        p: 0.005
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      right_ventricular_infarction:
        p: 0.25
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      papillary_muscle_rupture: 0.55
      acute_mitral_regurgitation:
        p: 0.18
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      ventricular_septal_rupture: 0.62
      acute_aortic_regurgitation: 0.22
      takotsubo_cardiomyopathy:
        p: 0.07
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      ventricular_tachycardia: 0.2
      severe_aortic_stenosis:
        p: 0.04
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
      heart_block: 0.05
      rate_drug_toxicity: 0.25
      prosthetic_valve_failure: 0.12
      thiamine_deficiency: 0.12
      thyroid_storm: 0.05
      severe_myocarditis:
        p: 0.25
        scaled: {norepinephrine or epinephrine or dobutamine or milrinone or mechanical_support: 3}
    corrected_by: {mechanical_support: 0.3}
    develops_over: "6 hours"
    danger: {threshold: 0.08, settled_by: [lactate, ejection_fraction]}
  obstructive_shock:
    name: Obstructive shock
    diagnostic: true
    syndrome: shock
    causes:
      cardiac_tamponade: 0.18
      hemopericardium: 0.65
      massive_pulmonary_embolism: 0.2
      tension_pneumothorax: 0.7
    develops_over: "3 hours"
    danger: {threshold: 0.05, settled_by: [echo_pericardial_effusion, echo_rv_dilation]}
  tissue_hypoperfusion:
    name: Poor tissue perfusion
    syndrome: shock
    causes:
      cardiogenic_shock: 0.97
      obstructive_shock: 0.97
      septic_shock: 0.97
      hypovolemic_shock: 0.97
      anaphylaxis: 0.6
      adrenal_crisis: 0.5
    develops_over: "3 hours"

  # Fluid and electrolytes
  ascites_state:
    name: Fluid in the abdomen
    prior: 0.004
    causes:
      cirrhosis: 0.58
      right_heart_failure: {p: 0.14, onset: "2 weeks"}
      constrictive_pericarditis: 0.55
      restrictive_cardiomyopathy: 0.15
      nephrotic_syndrome: 0.3
      cancer: 0.03
      overt_hypothyroidism: 0.03
      pancreatitis: 0.1
      severe_tricuspid_regurgitation: 0.3
    develops_over: "1 month"
  liver_congestion:
    name: Congested or underperfused liver
    syndrome: right heart failure
    causes:
      right_heart_failure: 0.42
      constrictive_pericarditis: 0.55
      cardiac_tamponade: 0.4
      tissue_hypoperfusion: 0.35
      severe_tricuspid_regurgitation: 0.6
    develops_over: "1 week"
  low_sodium:
    name: Dilution or loss of sodium
    syndrome: electrolyte disturbance
    prior: 0.025
    causes:
      diuretic_electrolyte_loss: 0.6
      thiazide: 0.05
      right_heart_failure: 0.15
      low_cardiac_output: 0.15
      cirrhosis: 0.35
      overt_hypothyroidism: 0.2
      myxedema_coma: 0.6
      pneumonia: 0.12
      adrenal_crisis: 0.8
      low_blood_volume: 0.12
      acute_kidney_injury: 0.2
      lung_cancer: 0.15
      diabetic_ketoacidosis: 0.4
      sepsis: 0.1
      cardiac_tamponade: 0.3
    develops_over: "1 week"
  low_potassium:
    name: Potassium depletion
    syndrome: electrolyte disturbance
    prior: 0.025
    causes:
      diuretic_electrolyte_loss: 0.65
      loop_diuretic: 0.05
      thiazide: 0.08
      iv_diuretic: 0.15
      gastroenteritis: 0.25
      overdiuresis: 0.3
      heavy_alcohol_use: 0.08
      hyperthyroidism: 0.08
      nebulizer: 0.1
      licorice: 0.5
    corrected_by: {aldosterone_antagonist: 0.5, potassium_supplement: 0.5}
    develops_over: 1 week
  high_potassium:
    name: Potassium excess
    syndrome: electrolyte disturbance
    prior: 0.006
    causes:
      acute_kidney_injury: 0.42
      end_stage_renal_disease: 0.4
      chronic_kidney_disease: 0.06
      diuretic_hyperkalemia: 0.98
      aldosterone_antagonist: 0.015
      ace_inhibitor: 0.015
      arni: 0.02
      potassium_supplement: 0.04
      digoxin_toxicity: 0.25
      adrenal_crisis: 0.55
      rhabdomyolysis: 0.3
      diabetic_ketoacidosis: 0.3
      trimethoprim: 0.08
    develops_over: 2 days
  metabolic_acidosis_state:
    name: Acid accumulation
    syndrome: acidosis
    prior: 0.006
    causes:
      tissue_hypoperfusion: 0.72
      sepsis: 0.25
      acute_kidney_injury: 0.45
      uremia: 0.5
      chronic_kidney_disease: 0.08
      diabetic_ketoacidosis: 0.95
      thiamine_deficiency: 0.5
      gastroenteritis: 0.06
    develops_over: "12 hours"

  # Why now
  missed_medication:
    name: Missed heart medication
    synonyms: [nonadherence, noncompliance, non-adherence, medication nonadherence,
      ran out of medication, stopped medications, missed doses, poor adherence, noncompliant,
      not taking medications, poor compliance]
    diagnostic: true
    prior: 0.003
    causes: {chronic_heart_failure: 0.06, hypertension: 0.015}
    develops_over: "1 week"
    usually_known: 0.7
  dietary_salt_excess:
    name: Excess salt or fluid
    synonyms: [dietary indiscretion, high salt intake, salty meal, salty food, high-salt diet,
      excess fluid intake, salt load, baking soda, drinks baking soda, pickles, canned soup,
      salted fish, effervescent tablets]
    diagnostic: true
    prior: 0.003
    causes: {chronic_heart_failure: 0.04}
    develops_over: 3 days
    usually_known: 0.6
  nsaid_fluid_retention:
    name: Fluid retention from a drug
    synonyms: [NSAID-induced fluid retention]
    diagnostic: true
    causes: {nsaid: {p: 0.45, when: [chronic_heart_failure]}, glitazone: 0.2}
    tempo: {hours: 0.03, days: 0.45, weeks: 0.42, months: 0.1}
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
