# Arrhythmias and disorders of conduction.
format: 1

states:
  atrial_fibrillation:
    name: Atrial fibrillation
    synonyms: [AF, AFib, A-fib, paroxysmal atrial fibrillation, paroxysmal AF, PAF,
      chronic atrial fibrillation, permanent atrial fibrillation, persistent atrial fibrillation,
      chronic AF]
    diagnostic: true
    prior:
      p: 0.032
      by: age
      at:
        25: 0.005
        50: 0.016
        70: 0.045
        85: 0.09
      scaled:
        heavy_alcohol_use or alcohol_binge: 3.7
        hypertension: 2.3
        obesity: 1.9
        sleep_apnea: 3.1
        recent_cardiac_procedure or recent_surgery: 1.4
        stimulant_use: 1.9
        btk_inhibitor or lung_resection: 5.5
        athlete or caffeine_use or cannabis_use or vasoconstrictor_drug: 2.9
        envenoming or chest_trauma or appetite_suppressant: 3
        congenital_repair or muscular_dystrophy: 2.8
    causes:
      left_atrial_enlargement: {p: 0.061, by: age, at: {25: 0.017, 55: 0.045, 80: 0.1}}
      mitral_stenosis: 0.31
      hyperthyroidism: 0.27
      thyroid_storm: 0.2
      sepsis: 0.047
      pneumonia: 0.018
      pulmonary_embolism: 0.02
      pericarditis: 0.083
      constrictive_pericarditis: 0.078
      acute_myocardial_infarction: 0.018
      atrial_septal_defect: 0.096
      tricuspid_regurgitation: 0.11
      copd: 0.019
      sick_sinus_syndrome: 0.29
      preexcitation: 0.15
      chronic_heart_failure: 0.31
      atrial_flutter: 0.61
    tempo: {minutes: 0.06, hours: 0.356, days: 0.22, weeks: 0.2, months: 0.11, years: 0.054}
    develops_over: 1 year
    usually_known: 0.64
  fibrillating_now:
    name: In atrial fibrillation now
    grade_of: atrial_fibrillation
    causes: {atrial_fibrillation: 0.89}
    corrected_by:
      amiodarone: 0.14
      cardioversion: 0.85
      af_ablation: 0.4
    develops_over: "1 week"
  rapid_atrial_fibrillation:
    name: Rapid atrial fibrillation
    synonyms: [AF with RVR, atrial fibrillation with rapid ventricular response, fast AF, rapid AF,
      uncontrolled AF]
    diagnostic: true
    grade_of: fibrillating_now
    causes: {fibrillating_now: 0.66}
    worsened_by:
      sympathetic_activation: 0.57
      hyperthyroidism: 0.8
      raised_temperature: 0.32
      missed_medication: 0.4
    corrected_by:
      beta_blocker: 0.19
      rate_slowing_calcium_blocker: 0.32
      digoxin: 0.32
      digoxin_toxicity: 0.86
      heart_block: 0.95
      amiodarone: 0.2
    tempo: {minutes: 0.087, hours: 0.399, days: 0.33, weeks: 0.14, months: 0.034, years: 0.01}
    develops_over: "1 day"
    past_episodes: [{state: atrial_fibrillation}]
  atrial_flutter:
    name: Atrial flutter
    synonyms: [flutter]
    diagnostic: true
    prior: {p: 0.004, scaled: {congenital_repair or cardiac_surgery or af_ablation: 6}}
    causes:
      left_atrial_enlargement: 0.016
      atrial_septal_defect: 0.041
      copd: 0.0086
      hyperthyroidism: 0.022
      myocarditis: 0.035
      pulmonary_embolism: 0.0078
    corrected_by: {cardioversion: 0.9}
    tempo: {minutes: 0.06, hours: 0.4, days: 0.32, weeks: 0.16, months: 0.05, years: 0.01}
    develops_over: 1 week
  supraventricular_tachycardia:
    name: Supraventricular tachycardia
    synonyms: [SVT, PSVT, AVNRT, AVRT, paroxysmal supraventricular tachycardia]
    diagnostic: true
    prior: {p: 0.004, scaled: {past_arrhythmia: 8}}
    causes: {preexcitation: 0.42, ebstein_anomaly: 0.15}
    corrected_by: {adenosine: 0.82, cardioversion: 0.91}
    tempo: {minutes: 0.35, hours: 0.5, days: 0.06, weeks: 0.03, months: 0.03, years: 0.03}
    develops_over: "1 hour"
    past_episodes: [{state: past_arrhythmia}]
  preexcitation:
    name: Wolff-Parkinson-White syndrome
    synonyms: [WPW, preexcitation, accessory pathway]
    diagnostic: true
    prior: 0.001
    causes: {ebstein_anomaly: 0.15}
    tempo: {minutes: 0.3, hours: 0.35, days: 0.08, weeks: 0.07, months: 0.1, years: 0.1}
    develops_over: "30 years"
  ventricular_tachycardia:
    name: Ventricular tachycardia
    synonyms: [VT, V-tach, ventricular arrhythmia]
    diagnostic: true
    prior:
      p: 0.001
      scaled: {congenital_repair or pulmonic_regurgitation or cardiotoxin or muscular_dystrophy: 8}
    causes:
      ischemic_cardiomyopathy: 0.048
      dilated_cardiomyopathy: 0.037
      hypertrophic_cardiomyopathy: 0.054
      arrhythmogenic_cardiomyopathy: 0.59
      ventricular_aneurysm: 0.15
      digoxin_toxicity: 0.077
      low_potassium: 0.02
      long_qt_state: 0.099
      sarcoidosis: 0.06
      takotsubo_cardiomyopathy: 0.022
      chagas_disease: 0.1
      severe_myocarditis: 0.12
      mitral_prolapse: 0.012
      cardiac_amyloidosis: 0.04
      coronary_spasm: 0.075
      large_infarction: 0.076
      myocarditis: 0.04
    worsened_by: {inotropy: 0.1}
    corrected_by: {amiodarone: 0.4, cardioversion: 0.87}
    tempo: {minutes: 0.574, hours: 0.32, days: 0.06, weeks: 0.027, months: 0.0091, years: 0.0093}
    develops_over: 1 hour
    danger: {threshold: 0.03, settled_by: [ecg_ventricular_tachycardia]}
    past_episodes: [{state: past_arrhythmia}]
  long_qt_state:
    name: Delayed repolarization
    synonyms: [long QT syndrome, LQTS]
    section: known
    prior: {p: 0.0049, scaled: {sudden_death or family sudden_death: 3}}
    causes:
      qt_prolonging_drug: 0.16
      amiodarone: 0.34
      low_potassium: 0.44
      takotsubo_cardiomyopathy: 0.54
      overt_hypothyroidism: 0.24
      heart_block: 0.1
      brain_injury: 0.28
    develops_over: "1 day"
  conduction_disease:
    name: Disease of the conducting system
    synonyms: [conduction disease, conduction system disease, bundle branch disease]
    section: known
    prior: {p: 0.046, by: age, at: {30: 0.0045, 60: 0.033, 85: 0.14}, scaled: {muscular_dystrophy: 11, heart_trouble_in_family: 3.5}}
    causes:
      dilated_cardiomyopathy: 0.25
      cardiac_amyloidosis: 0.27
      sarcoidosis: 0.2
      chagas_disease: 0.6
      aortic_stenosis: 0.093
      old_myocardial_infarction: 0.085
      hemochromatosis: 0.11
      anterior_infarction: 0.073
      severe_myocarditis: 0.23
      myocarditis: 0.05
    develops_over: "3 years"
  heart_block:
    name: Second- or third-degree heart block
    synonyms: [heart block, AV block, atrioventricular block, high-grade AV block]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {30: 0.002, 60: 0.004, 85: 0.017}
      scaled:
        recent_cardiac_procedure: 6.9
        pacemaker: 2.7
        checkpoint_inhibitor or chest_radiation or inflammatory_arthritis or connective_tissue_disease: 3
        temporary_pacing: 40
        conduction_slowing_drug or antimalarial or lithium: 4.4
        muscular_dystrophy or mitochondrial_disease: 13
        congenital_repair or heart_defect_syndrome or septal_reduction: 8
        aortic_prosthesis or spondyloarthritis: 3.6
        small_vessel_vasculitis or aortitis or fabry_disease: 3
        beta_blocker or rate_slowing_calcium_blocker or amiodarone: 1.6
        chest_trauma or metastatic_cancer: 2
        atropine: 11
    causes:
      conduction_disease: 0.085
      inferior_infarction: 0.064
      right_ventricular_infarction: 0.063
      lyme_carditis: 0.64
      digoxin_toxicity: 0.077
      sarcoidosis: 0.11
      endocarditis: {p: 0.02, scaled: {prosthetic_valve: 2.5}}
      high_potassium: 0.016
      rate_drug_toxicity: 0.5
      severe_myocarditis: 0.058
      recent_myocardial_infarction: 0.022
      overt_hypothyroidism: 0.012
      acute_rheumatic_fever: 0.06
      hyperthyroidism: 0.0042
      myocarditis: {p: 0.019, scaled: {checkpoint_inhibitor: 12}}
      chagas_disease: 0.056
      cardiac_amyloidosis: 0.022
      anterior_infarction: 0.012
      aortic_dissection: 0.0068
    tempo: {minutes: 0.1, hours: 0.2, days: 0.18, weeks: 0.267, months: 0.24, years: 0.013}
    develops_over: 1 week
    danger: {threshold: 0.04, settled_by: [ecg_complete_block]}
    past_episodes: [{state: conduction_disease}]
  sick_sinus_syndrome:
    name: Sinus node dysfunction
    synonyms: [sick sinus syndrome, SSS, tachy-brady syndrome]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {40: 0.0004, 65: 0.003, 85: 0.011}
      scaled: {conduction_slowing_drug or lithium or congenital_repair: 5.8}
    tempo: {minutes: 0.08, hours: 0.11, days: 0.18, weeks: 0.25, months: 0.3, years: 0.08}
    develops_over: 1 year
  rate_drug_toxicity:
    name: Beta blocker or calcium blocker toxicity
    synonyms: [beta blocker overdose, calcium channel blocker overdose, beta blocker toxicity]
    diagnostic: true
    causes:
      beta_blocker: {p: 0.0022, scaled: {overdose: 110}}
      rate_slowing_calcium_blocker: {p: 0.015, scaled: {overdose: 40}}
    worsened_by: {acute_kidney_injury: 0.047}
    tempo: {minutes: 0.05, hours: 0.45, days: 0.4, weeks: 0.09, months: 0.01}
    develops_over: "1 day"
  digoxin_toxicity:
    name: Digoxin toxicity
    synonyms: [digitalis toxicity, digoxin poisoning, digitalis intoxication, digoxin overdose,
      dig toxicity]
    diagnostic: true
    prior: {p: 0.00005, scaled: {glycoside_plant: 5000, herbal_remedy: 100}}
    causes:
      digoxin:
        p: 0.2
        by: age
        at: {50: 0.12, 85: 0.29}
        scaled:
          amiodarone or rate_slowing_calcium_blocker or macrolide: 2.9
          overdose: 20
          chronic_kidney_disease: 2.1
          potassium < 3.5: 3.6
          protease_inhibitor or trimethoprim or cardiotoxin: 2.2
          diuretic_increase or dementia or nsaid: 1.3
    worsened_by: {acute_kidney_injury: 0.57}
    corrected_by: {digoxin_antibody: 0.9}
    tempo: {minutes: 0.011, hours: 0.14, days: 0.454, weeks: 0.34, months: 0.055}
    develops_over: 3 days
    danger: {threshold: 0.05, settled_by: [digoxin_level]}
  bradycardia_state:
    name: Slow heart rate
    prior: {p: 0.0086, scaled: {athlete: 5.6}}
    causes:
      heart_block: 0.88
      sick_sinus_syndrome: 0.75
      rate_drug_toxicity: 0.9
      beta_blocker: 0.072
      rate_slowing_calcium_blocker: 0.063
      digoxin: 0.056
      amiodarone: 0.11
      digoxin_toxicity: 0.61
      overt_hypothyroidism: 0.68
      myxedema_coma: 0.8
      inferior_infarction: 0.25
      right_ventricular_infarction: 0.47
      high_potassium: 0.27
      vasovagal_syncope: 0.24
      recent_myocardial_infarction: 0.05
      aortic_dissection: 0.059
      free_wall_rupture: 0.16
    corrected_by:
      pacemaker: 0.47
      temporary_pacing: 0.95
      atropine: 0.5
    develops_over: "1 day"
  ectopy:
    name: Ventricular irritability
    prior: 0.018
    causes:
      lv_systolic_dysfunction: 0.27
      digoxin_toxicity: 0.45
      low_potassium: 0.25
      myocarditis: 0.22
      mitral_prolapse: 0.21
      hypertrophic_cardiomyopathy: 0.094
      arrhythmogenic_cardiomyopathy: 0.7
      large_infarction: 0.17
    develops_over: "1 week"
  vasovagal_syncope:
    name: Reflex syncope
    synonyms: [vasovagal syncope, vasovagal episode, neurocardiogenic syncope, simple faint]
    diagnostic: true
    prior: 0.01
    tempo: {minutes: 0.589, hours: 0.32, days: 0.036, weeks: 0.018, months: 0.018, years: 0.019}
    develops_over: "1 hour"
