# General symptoms, responses to treatment, and symptoms of the gut and nerves.
format: 1

findings:
  # General
  fatigue:
    name: Fatigue
    synonyms: [tiredness, tired, weakness, weak, generalized weakness, malaise, lassitude,
      exhaustion, easy fatigability, asthenia, low energy, unwell, easily tired]
    section: symptoms
    importance: minor
    silence: 0.3
    prior: 0.1
    causes:
      low_cardiac_output: 0.47
      chronic_heart_failure: 0.5
      right_heart_failure: 0.37
      anemia: 0.72
      overt_hypothyroidism: 0.85
      hyperthyroidism: 0.41
      endocarditis: 0.5
      myocarditis: 0.52
      digoxin_toxicity: 0.7
      diuretic_electrolyte_loss: 0.67
      hypovolemia: 0.23
      uremia: 0.72
      acute_kidney_injury: 0.46
      cirrhosis: 0.5
      nephrotic_syndrome: 0.48
      pulmonary_hypertension: 0.48
      heart_block: 0.46
      bradycardia_state: 0.14
      fibrillating_now: 0.24
      inflammation: 0.35
      cancer: 0.25
      interstitial_lung_disease: 0.46
      constrictive_pericarditis: 0.48
      tricuspid_regurgitation: 0.47
      atrial_septal_defect: 0.27
      mitral_stenosis: 0.23
      severe_mitral_regurgitation: 0.42
      pericardial_effusion: 0.3
      high_potassium: 0.28
      low_potassium: 0.15
      viral_illness: 0.19
      adrenal_crisis: 0.8
      mitral_prolapse: 0.11
      severe_aortic_stenosis: 0.21
      severe_aortic_regurgitation: 0.31
      large_ventricular_septal_defect: 0.32
      hypertrophic_cardiomyopathy: 0.12
      sick_sinus_syndrome: 0.45
      sleep_apnea: 0.4
      acute_myocardial_infarction: 0.12
      recent_myocardial_infarction: 0.22
      high_output_failure: 0.24
      chronic_kidney_disease: 0.2
      hemochromatosis: 0.5
      systemic_amyloidosis: 0.5
      opportunistic_pneumonia: 0.36
      acute_pneumonitis: 0.3
  lethargy:
    name: Lethargy
    synonyms: [lethargic, listless, torpor, hypersomnia, sleepiness, sleeps all day]
    section: symptoms
    masks: [fatigue, confusion]
    silence: 0.067
    prior: 0.03
    causes:
      overt_hypothyroidism: 0.37
      myxedema_coma: 0.5
      digoxin_toxicity: 0.23
      uremia: 0.35
      diuretic_electrolyte_loss: 0.32
      hypovolemia: 0.18
      sepsis: 0.21
      hypercapnia: 0.2
      tissue_hypoperfusion: 0.15
      low_cardiac_output: 0.066
      low_sodium: 0.047
      anemia: 0.12
      heart_block: 0.1
      cirrhosis: 0.12
      diabetic_ketoacidosis: 0.35
      adrenal_crisis: 0.45
      endocarditis: 0.13
      pneumonia: 0.064
      myocarditis: 0.074
  muscle_weakness:
    name: Muscle weakness
    synonyms: [proximal muscle weakness, limb weakness, proximal myopathy, leg weakness,
      difficulty rising from a chair, periodic paralysis]
    section: symptoms
    silence: 0.12
    prior: 0.019
    causes:
      overt_hypothyroidism: 0.21
      hyperthyroidism: 0.25
      low_potassium: 0.18
      diuretic_electrolyte_loss: 0.2
      high_potassium: 0.21
      rhabdomyolysis: 0.6
      thiamine_deficiency: 0.48
      aortic_dissection: 0.053
      connective_tissue_disease: 0.11
      muscular_dystrophy: 0.85
      myocarditis: {p: 0.35, when: [checkpoint_inhibitor]}
      interstitial_lung_disease: 0.04
      b12_deficiency: 0.12
      adrenal_crisis: 0.25
  muscle_aches:
    name: Muscle aches or cramps
    synonyms: [myalgia, muscle pain, body aches, limb aches, muscle cramps, cramps, leg cramps,
      muscle stiffness]
    section: symptoms
    importance: minor
    silence: 0.2
    prior: 0.018
    causes:
      viral_illness: 0.27
      myocarditis: 0.25
      endocarditis: 0.19
      raised_temperature: 0.12
      overt_hypothyroidism: 0.3
      diuretic_electrolyte_loss: 0.39
      rhabdomyolysis: 0.75
      uremia: 0.15
      pericarditis: 0.16
      pneumonia: 0.11
      connective_tissue_disease: 0.2
      hypereosinophilia: 0.25
      dehydration_state: 0.18
      low_potassium: 0.071
      statin: 0.028
      acute_pneumonitis: 0.19
  joint_pain:
    name: Joint pain
    synonyms: [arthralgia, arthritis, polyarthritis, migratory arthritis, joint swelling,
      joint stiffness, polyarthralgia, migratory joint pain, migrating joint pain,
      flitting joint pain, oligoarthritis, monoarthritis, joint effusion, arthropathy]
    section: symptoms
    importance: minor
    silence: 0.11
    prior: 0.032
    causes:
      connective_tissue_disease: 0.53
      inflammatory_arthritis: 0.85
      endocarditis: 0.18
      acute_rheumatic_fever: 0.75
      hemochromatosis: 0.48
      lyme_carditis: 0.3
      sarcoidosis: 0.2
      gout: 0.38
      osteoarthritis: 0.4
      atrial_myxoma: 0.12
      viral_illness: 0.05
      interstitial_lung_disease: 0.06
      pericarditis: 0.065
      spondyloarthritis: 0.4
      polymyalgia: 0.7
      small_vessel_vasculitis: 0.35
      autoinflammatory_disease: 0.5
      inflammatory_bowel_disease: 0.13
      raised_temperature: 0.036
      other_infection: 0.04
  fever:
    name: Fever
    synonyms: [febrile, pyrexia, fevers, feverish, low-grade fever, high fever, subjective fever,
      intermittent fever, pyrexial, fever of unknown origin, pyrexia of unknown origin, FUO, PUO]
    section: symptoms
    note: A fever that the patient reports; it shares one mechanism with the measured temperature
    silence: 0.82
    prior: 0.014
    causes:
      raised_temperature: 0.9
      endocarditis: 0.19
      tuberculosis: 0.3
      pneumonia: 0.17
      viral_illness: 0.12
  chills:
    name: Chills
    synonyms: [rigors, shaking chills, shivering]
    section: symptoms
    silence: 0.36
    masks: [fever]
    prior: 0.0094
    causes:
      raised_temperature: 0.28
      sepsis: 0.46
      endocarditis: 0.23
      pneumonia: 0.19
  night_sweats:
    name: Night sweats
    synonyms: [drenching night sweats, soaks the sheets, nocturnal diaphoresis]
    section: symptoms
    silence: 0.17
    prior: 0.011
    causes:
      endocarditis: 0.055
      tuberculosis: 0.59
      cancer: 0.078
      atrial_myxoma: 0.12
      pneumonia: 0.078
      sarcoidosis: 0.1
      pheochromocytoma: 0.15
      hyperthyroidism: 0.054
      pericarditis: 0.037
      lingering_endocarditis: 0.38
      opportunistic_pneumonia: 0.2
  weight_loss:
    name: Weight loss
    synonyms: [lost weight, losing weight, unintentional weight loss]
    section: symptoms
    silence: 0.3
    prior: 0.012
    causes:
      hyperthyroidism: 0.5
      cancer: 0.2
      lung_cancer: 0.35
      tuberculosis: 0.68
      endocarditis: 0.053
      copd: 0.11
      interstitial_lung_disease: 0.12
      systemic_amyloidosis: 0.35
      overdiuresis: 0.37
      diabetic_ketoacidosis: 0.4
      uremia: 0.17
      cirrhosis: 0.058
      adrenal_crisis: 0.38
      carcinoid_syndrome: 0.3
      atrial_myxoma: 0.21
      pheochromocytoma: 0.25
      constrictive_pericarditis: 0.085
      restrictive_cardiomyopathy: 0.064
      digoxin_toxicity: 0.15
      sarcoidosis: 0.2
      connective_tissue_disease: 0.12
      hiv: 0.25
      b12_deficiency: 0.21
      dehydration_state: 0.13
      pneumonia: 0.057
      chronic_heart_failure: 0.022
      lingering_endocarditis: 0.36
      florid_hyperthyroidism: 0.58
      metastatic_cancer: 0.3
      malnutrition: 0.22
      opportunistic_pneumonia: 0.39
      acute_pneumonitis: 0.17
  weight_gain:
    name: Weight gain
    synonyms: [gained weight, gaining weight, rapid weight gain]
    section: symptoms
    silence: 0.48
    prior: 0.054
    causes:
      high_blood_volume: {p: 0.31, onset: 3 days}
      right_heart_failure: {p: 0.44, onset: 3 days}
      nephrotic_syndrome: 0.69
      overt_hypothyroidism: 0.63
      ascites_state: 0.53
      obesity: 0.059
      renal_fluid_overload: 0.28
  poor_intake:
    name: Poor appetite or intake
    synonyms: [anorexia, poor appetite, loss of appetite, reduced appetite, decreased appetite,
      poor oral intake, not eating, reduced oral intake, early satiety, poor fluid intake,
      not drinking fluids, not drinking enough, not eating or drinking]
    section: symptoms
    importance: minor
    silence: 0.26
    prior: 0.032
    causes:
      digoxin_toxicity: 0.66
      uremia: 0.67
      liver_congestion: 0.35
      cirrhosis: 0.35
      cancer: 0.24
      endocarditis: 0.33
      inflammation: 0.16
      gastroenteritis: 0.6
      ascites_state: 0.25
      tuberculosis: 0.4
      low_sodium: 0.17
      diuretic_electrolyte_loss: 0.22
      dehydration_state: 0.21
      overt_hypothyroidism: 0.14
      adrenal_crisis: 0.6
      constrictive_pericarditis: 0.13
      pericardial_effusion: 0.11
      thiamine_deficiency: 0.35
      digestive_upset: 0.45
      anemia: 0.13
      severe_kidney_injury: 0.31
      sympathetic_activation: 0.04
  increased_appetite:
    name: Increased appetite
    synonyms: [polyphagia, hyperphagia, good appetite despite weight loss, ravenous appetite]
    section: symptoms
    silence: 0.097
    prior: 0.001
    causes: {hyperthyroidism: 0.08, florid_hyperthyroidism: 0.47}
  heat_intolerance:
    name: Heat intolerance
    synonyms: [intolerance of heat, feels hot, always hot]
    section: symptoms
    silence: 0.13
    prior: 0.0019
    causes:
      hyperthyroidism: 0.1
      pheochromocytoma: 0.2
      florid_hyperthyroidism: 0.74
      menopause: 0.076
  cold_intolerance:
    name: Cold intolerance
    synonyms: [intolerance of cold, feels cold, always cold, sensitivity to cold]
    section: symptoms
    silence: 0.3
    prior: 0.0036
    causes: {overt_hypothyroidism: 0.64, anemia: 0.069, myxedema_coma: 0.3}
  reduced_sweating:
    name: Reduced sweating
    synonyms: [anhidrosis, hypohidrosis, decreased perspiration]
    section: symptoms
    silence: 0
    masks: [sweating]
    prior: 0.0005
    causes: {overt_hypothyroidism: 0.12, fabry_disease: 0.5, systemic_amyloidosis: 0.04}
  nervousness:
    name: Anxiety or restlessness
    synonyms: [anxiety, anxious, nervousness, nervous, irritability, irritable, restless,
      restlessness, insomnia, emotional lability, sense of doom, poor sleep, hyperactivity]
    section: symptoms
    importance: minor
    silence: 0.073
    prior: 0.029
    causes:
      hyperthyroidism: 0.15
      panic_attack: 0.9
      anxiety_disorder: 0.31
      pheochromocytoma: 0.4
      sympathetic_activation: 0.083
      mitral_prolapse: 0.11
      pulmonary_embolism: 0.074
      cardiac_tamponade: 0.13
      aortic_dissection: 0.12
      free_wall_rupture: 0.29
      hypoxemia: 0.037
      stimulant_use: 0.19
      anaphylaxis: 0.23
      florid_hyperthyroidism: 0.81
      anemia: 0.046
      hypovolemic_shock: 0.2
  unreality:
    name: Sense of unreality or fear of dying
    synonyms: [derealization, depersonalization, feels unreal, feeling detached,
      fear of losing control, fear of going crazy]
    section: symptoms
    silence: 0.053
    prior: 0.001
    causes: {panic_attack: 0.45, anxiety_disorder: 0.02}
  slowing:
    name: Mental or physical slowing
    synonyms: [slowed speech, slow speech, slowed speech and movement, psychomotor slowing,
      sluggishness, forgetfulness, poor memory, memory loss, poor concentration, depressed mood,
      low mood, apathy, slow mentation, sluggish, bradypsychia, bradyphrenia,
      psychomotor retardation]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.017
    causes:
      overt_hypothyroidism: 0.54
      b12_deficiency: 0.25
      dementia: 0.7
      uremia: 0.19
      anemia: 0.089
      anxiety_disorder: 0.13
      digoxin_toxicity: 0.1
      hyperthyroidism: 0.077
      cirrhosis: 0.1
      low_sodium: 0.04
      sleep_apnea: 0.1
  menstrual_change:
    name: Irregular or absent periods
    synonyms: [oligomenorrhea, amenorrhea, irregular periods, irregular menses, missed period,
      hypomenorrhea]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.019
    causes:
      hyperthyroidism: 0.16
      overt_hypothyroidism: 0.18
      pregnancy: 0.5
      hemochromatosis: 0.41
      cirrhosis: 0.15
  sexual_dysfunction:
    name: Erectile dysfunction or low libido
    synonyms: [erectile dysfunction, impotence, impotent, low libido, loss of libido]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.011
    causes:
      hemochromatosis: 0.45
      atherosclerosis: 0.043
      diabetes: 0.036
      systemic_amyloidosis: 0.15
      cardiac_amyloidosis: 0.08
      cirrhosis: 0.11
      overt_hypothyroidism: 0.05
  thirst:
    name: Thirst
    synonyms: [polydipsia, thirsty, excessive thirst]
    section: symptoms
    silence: 0.13
    prior: 0.013
    causes:
      dehydration_state: 0.5
      diabetic_ketoacidosis: 0.85
      diabetes: 0.04
      overdiuresis: 0.35
      hyperthyroidism: 0.073
      hemorrhage: 0.12
  polyuria:
    name: Polyuria or nocturia
    synonyms: [polyuria, nocturia, frequent urination]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.051
    causes:
      diabetic_ketoacidosis: 0.8
      diabetes: 0.08
      right_heart_failure: 0.22
      chronic_kidney_disease: 0.16
      overdiuresis: 0.4
      supraventricular_tachycardia: 0.1
      atrial_fibrillation: 0.02
      sleep_apnea: 0.2
      urinary_obstruction: 0.3
      low_potassium: 0.054
  oliguria:
    name: Low urine output
    synonyms: [oliguria, anuria, oliguric, anuric, decreased urine output, reduced urine output,
      passing little urine, no urine output, decreased urination]
    section: symptoms
    importance: grave
    silence: 0.65
    prior: 0.0034
    causes:
      acute_kidney_injury: 0.44
      tissue_hypoperfusion: 0.26
      hypovolemia: 0.2
      end_stage_renal_disease: 0.4
      glomerulonephritis: 0.33
      prerenal_azotemia: 0.056
      nephrotic_syndrome: 0.09
      low_cardiac_output: 0.042
      sepsis: 0.16
      cardiac_tamponade: 0.11
      urinary_obstruction: 0.08
      severe_kidney_injury: 0.7
      right_heart_failure: 0.064
      pulmonary_congestion: 0.032
  frothy_urine:
    name: Frothy urine
    synonyms: [foamy urine, bubbly urine]
    section: symptoms
    silence: 0.56
    prior: 0.001
    causes:
      nephrotic_syndrome: 0.56
      glomerulonephritis: 0.14
      chronic_kidney_disease: 0.036
  dark_urine:
    name: Dark urine
    synonyms: [cola-colored urine, tea-colored urine, brown urine, concentrated urine, smoky urine,
      coca-cola urine, black urine, dark brown urine, choluria, choluric urine]
    section: symptoms
    silence: 0.24
    prior: 0.005
    causes:
      glomerulonephritis: 0.55
      rhabdomyolysis: 0.6
      cirrhosis: 0.2
      dehydration_state: 0.13
      hemolytic_disease: 0.28
      acute_kidney_injury: 0.1
      anemia: 0.1
      prosthetic_valve_failure: 0.15
      endocarditis: 0.031
  dysuria:
    name: Dysuria
    synonyms: [burning urination, painful urination, urinary frequency, urinary urgency,
      urinary symptoms, pollakiuria, urinary tenesmus, bladder tenesmus, strangury,
      burning on voiding]
    section: symptoms
    silence: 0.74
    prior: 0.006
    causes: {urinary_infection: 0.82}
  voiding_difficulty:
    name: Difficulty passing urine
    synonyms: [difficulty voiding, difficulty urinating, straining to void, incomplete voiding,
      prostatic symptoms]
    section: symptoms
    silence: 0
    importance: minor
    masks: [oliguria]
    prior: 0.01
    causes: {urinary_obstruction: 0.3, urinary_infection: 0.12}
  incontinence:
    name: Urinary incontinence
    synonyms: [incontinence, incontinent]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.015
    causes: {urinary_infection: 0.15, dementia: 0.15, stroke: 0.1}
  itching:
    name: Itching
    synonyms: [pruritus, itch, excoriations, scratch marks, itchy, pruritic, itchiness]
    section: symptoms
    importance: minor
    silence: 0.13
    prior: 0.012
    causes:
      uremia: 0.35
      cirrhosis: 0.18
      anaphylaxis: 0.62
      eisenmenger_syndrome: 0.05
      hypereosinophilia: 0.23
      hyperthyroidism: 0.068
      end_stage_renal_disease: 0.2
      atopy: 0.06
      liver_injury: 0.032
      chronic_skin_disease: 0.3
  pica:
    name: Pica
    synonyms: [craving ice, eats ice, pagophagia, chews ice, ice craving, eats clay, eats dirt,
      eats starch, eats chalk, geophagia, crunches ice]
    section: symptoms
    silence: 0.15
    prior: 0.0005
    causes: {iron_deficiency: 0.1, anemia: 0.06}
  restless_legs:
    name: Restless legs
    synonyms: [restless legs syndrome]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.0028
    causes: {iron_deficiency: 0.088, uremia: 0.12}
  salt_craving:
    name: Salt craving
    synonyms: [craves salt]
    section: symptoms
    silence: 0
    prior: 0.0002
    causes: {adrenal_crisis: 0.2}
  flushing:
    name: Flushing
    synonyms: [facial flushing, flushed, hot flushes, flushed skin, hot flashes, flushing attacks]
    section: symptoms
    silence: 0.32
    prior: 0.0041
    causes:
      carcinoid_syndrome: 0.85
      anaphylaxis: 0.47
      pheochromocytoma: 0.15
      hyperthyroidism: 0.076
      sepsis: 0.055
      menopause: 0.13
      nitrate: 0.02
      dihydropyridine: 0.01
      adenosine: 0.3
      heart_block: 0.02
      high_output_failure: 0.024
  raynaud_phenomenon:
    name: Raynaud phenomenon
    synonyms: [Raynaud, Raynaud's, Raynaud's phenomenon, cold-induced finger pallor]
    section: symptoms
    silence: 0.35
    prior: 0.0036
    causes:
      connective_tissue_disease: 0.55
      pulmonary_arterial_hypertension: 0.053
      interstitial_lung_disease: 0.04
      atrial_myxoma: 0.04

  # Treatment that failed
  antibiotic_failure:
    name: No response to antibiotics
    synonyms: [not responding to antibiotics, no improvement with antibiotics,
      no improvement on antibiotics, failed antibiotics, unresponsive to antibiotics,
      persistent despite antibiotics, treated as pneumonia, antibiotics did not help]
    section: symptoms
    silence: 0.1
    prior: 0.0087
    details: {course: {values: {unimproved: [], relapse: []}, usual: {relapse: 0.12}}}
    causes:
      endocarditis: {p: 0.34, details: {course: {unimproved: 0.41, relapse: 0.59}}}
      tuberculosis: 0.34
      pulmonary_infarction: 0.19
      interstitial_lung_disease: {p: 0.27, details: {course: {unimproved: 0.89, relapse: 0.11}}}
      lung_cancer: {p: 0.24, details: {course: {relapse: 0.35}}}
      ards: 0.25
      pneumonia: {p: 0.04, details: {course: {unimproved: 0.87, relapse: 0.13}}}
      acute_mitral_regurgitation: 0.15
      pulmonary_congestion: 0.026
      pericardial_effusion: 0.068
      myocarditis: 0.06
      other_infection: {p: 0.089, details: {course: {relapse: 0.35}}}
      pericarditis: 0.047
      constrictive_pericarditis: 0.05
      pulmonary_embolism: 0.033
      mitral_stenosis: 0.04
      atrial_myxoma: 0.1
      acute_pneumonitis: {p: 0.57, details: {course: {unimproved: 0.9, relapse: 0.1}}}
      opportunistic_pneumonia: {p: 0.28, details: {course: {unimproved: 0.86, relapse: 0.14}}}
  diuretic_failure:
    name: No response to diuretics
    synonyms: [not responding to diuretics, no improvement with diuretics, refractory to diuretics,
      diuretic-resistant, unresponsive to diuretics, diuretic resistance, worse with diuretics,
      refractory edema, persistent despite diuretics]
    section: symptoms
    silence: 0.17
    prior: 0.0043
    causes:
      constrictive_pericarditis: 0.41
      restrictive_cardiomyopathy: 0.16
      severe_tricuspid_regurgitation: 0.26
      high_output_failure: 0.24
      pericardial_effusion: 0.083
      nephrotic_syndrome: 0.25
      cirrhosis: 0.11
      ards: 0.3
      interstitial_lung_disease: 0.064
      cor_pulmonale: 0.1
      right_heart_failure: 0.048
      severe_kidney_injury: 0.36
      outflow_obstruction: 0.08
      pulmonary_hypertension: 0.05
      pneumonia: 0.02
      pulmonary_embolism: 0.028
      overt_hypothyroidism: 0.1
      cardiac_tamponade: 0.08
      venous_insufficiency: 0.1
      mitral_stenosis: 0.057
      prosthetic_valve_failure: 0.16
      acute_mitral_regurgitation: 0.13
      cardiogenic_shock: 0.14
      pulmonary_edema: 0.04
  diuretic_response:
    name: Relief with diuretics
    section: symptoms
    silence: 0
    prior: 0.002
    causes: {pulmonary_congestion: 0.25, high_blood_volume: 0.2, right_heart_failure: 0.1}
  inhaler_failure:
    name: No response to inhalers
    synonyms: [not responding to inhalers, no improvement with inhalers,
      no response to bronchodilators, no improvement with bronchodilators, treated as asthma,
      inhalers did not help, no relief with albuterol]
    section: symptoms
    silence: 0.14
    prior: 0.0024
    causes:
      pulmonary_hypertension: 0.11
      mitral_stenosis: 0.11
      interstitial_lung_disease: 0.1
      pulmonary_embolism: 0.12
      pulmonary_congestion: 0.032
      hypertrophic_cardiomyopathy: 0.05
      atrial_septal_defect: 0.075
      asthma_attack: 0.14
      copd_exacerbation: 0.097
      hfpef: 0.071
      pneumothorax: 0.065
      dilated_cardiomyopathy: 0.034
      severe_mitral_regurgitation: 0.037
      copd: 0.043
      constrictive_pericarditis: 0.04
      hyperthyroidism: 0.015
      anemia: 0.02
      severe_aortic_stenosis: 0.02
      lung_cancer: 0.042
  antacid_failure:
    name: No response to acid suppression
    section: symptoms
    silence: 0
    prior: 0.002
    causes:
      stable_angina: 0.048
      unstable_angina: 0.088
      acute_myocardial_infarction: 0.024
      recent_myocardial_infarction: 0.04
      coronary_spasm: 0.08
      pericarditis: 0.023

  # Gut
  nausea:
    name: Nausea
    synonyms: [nauseated, nauseous, queasy]
    section: symptoms
    importance: minor
    silence: 0.4
    prior: 0.014
    causes:
      digoxin_toxicity: 0.66
      acute_myocardial_infarction: 0.088
      inferior_infarction: 0.25
      uremia: 0.72
      gastroenteritis: 0.8
      liver_congestion: 0.18
      low_sodium: 0.13
      diuretic_electrolyte_loss: 0.17
      pancreatitis: 0.79
      diabetic_ketoacidosis: 0.65
      thyroid_storm: 0.4
      sepsis: 0.19
      vasovagal_syncope: 0.48
      hypertensive_emergency: 0.19
      adrenal_crisis: 0.65
      takotsubo_cardiomyopathy: 0.12
      severe_kidney_injury: 0.41
      digoxin: 0.03
      chemotherapy: 0.32
      other_infection: 0.14
      severe_myocarditis: 0.18
      free_wall_rupture: 0.18
      aortic_dissection: 0.088
      cardiac_tamponade: 0.079
      tissue_hypoperfusion: 0.092
      heart_block: 0.085
      myocarditis: 0.071
      pheochromocytoma: 0.25
      panic_attack: 0.22
      recent_myocardial_infarction: 0.091
      anaphylaxis: 0.25
      pneumonia: 0.087
      high_potassium: 0.087
      digestive_upset: 0.72
      infarct_like_myocarditis: 0.099
      unstable_angina: 0.07
      coronary_spasm: 0.1
      liver_injury: 0.08
      low_cardiac_output: 0.03
      large_infarction: 0.15
  vomiting:
    name: Vomiting
    synonyms: [emesis, vomited, throwing up, retching]
    section: symptoms
    silence: 0.26
    masks: [nausea]
    prior: 0.0089
    causes:
      gastroenteritis: 0.71
      digoxin_toxicity: 0.5
      uremia: 0.39
      pancreatitis: 0.68
      diabetic_ketoacidosis: 0.6
      acute_myocardial_infarction: 0.03
      inferior_infarction: 0.19
      thyroid_storm: 0.38
      diuretic_electrolyte_loss: 0.1
      sepsis: 0.12
      adrenal_crisis: 0.55
      hypertensive_emergency: 0.15
      other_infection: 0.13
      hemorrhage: 0.082
      aortic_dissection: 0.091
      tissue_hypoperfusion: 0.08
      severe_myocarditis: 0.13
      hyperthyroidism: 0.071
      free_wall_rupture: 0.22
      pneumonia: 0.086
      myocarditis: 0.048
      pheochromocytoma: 0.25
      anaphylaxis: 0.25
      thiamine_deficiency: 0.32
      takotsubo_cardiomyopathy: 0.068
      brain_injury: 0.3
      dehydration_state: 0.11
      pregnancy: 0.1
      severe_kidney_injury: 0.22
      digestive_upset: 0.5
      liver_congestion: 0.06
      low_sodium: 0.04
      vasovagal_syncope: 0.1
      large_infarction: 0.14
  diarrhea:
    name: Diarrhea
    synonyms: [loose stools, watery stools, watery diarrhea, frequent stools,
      frequent bowel movements, hyperdefecation, high stoma output, high ileostomy output,
      high-output ileostomy]
    section: symptoms
    silence: 0.46
    prior: 0.0094
    causes:
      gastroenteritis: 0.79
      hyperthyroidism: 0.056
      thyroid_storm: 0.37
      digoxin_toxicity: 0.24
      carcinoid_syndrome: 0.75
      sepsis: 0.087
      viral_illness: 0.053
      systemic_amyloidosis: 0.16
      antibiotic: 0.07
      constrictive_pericarditis: 0.042
      pneumonia: 0.11
      myocarditis: 0.085
      dehydration_state: 0.12
      adrenal_crisis: 0.18
      anaphylaxis: 0.15
      hypereosinophilia: 0.13
      bowel_or_biliary_disease: 0.15
      colchicine: 0.12
      digestive_upset: 0.22
      florid_hyperthyroidism: 0.28
      inflammatory_bowel_disease: 0.4
      liver_congestion: 0.027
  constipation:
    name: Constipation
    synonyms: [constipated, obstipation, infrequent stools, hard stools]
    section: symptoms
    importance: minor
    silence: 0.18
    prior: 0.021
    causes:
      overt_hypothyroidism: 0.53
      low_potassium: 0.075
      systemic_amyloidosis: 0.15
      pheochromocytoma: 0.12
      chagas_disease: 0.22
      diuretic_electrolyte_loss: 0.092
      opioid_use: 0.3
      rate_slowing_calcium_blocker: 0.06
      colon_tumor: 0.3
      myeloma: 0.12
  other_digestive_symptom:
    name: Altered bowel habit or other digestive symptom
    synonyms: [flatulence, acholia, rectal tenesmus, postprandial fullness, fecal incontinence,
      slow digestion]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.021
    causes:
      bowel_or_biliary_disease: 0.15
      colon_tumor: 0.3
      inflammatory_bowel_disease: 0.2
      gastroenteritis: 0.15
      digestive_upset: 0.15
      liver_congestion: 0.05
      cirrhosis: 0.06
  abdominal_pain:
    name: Abdominal pain
    synonyms: [abdominal discomfort, stomach pain, belly pain, abdominal cramps,
      abdominal tenderness, tender abdomen, stomach ache, pelvic pain]
    section: symptoms
    silence: 0.44
    prior: 0.017
    details:
      site:
        values:
          right_upper: [right upper quadrant, RUQ, right upper, right hypochondrium]
          epigastric: [upper]
          other: [diffuse, generalized, lower, periumbilical, left lower quadrant,
            right lower quadrant, hypogastric, mesogastric, hypogastrium, mesogastrium]
          left_upper: [left upper quadrant, LUQ, left hypochondrium]
        usual: {right_upper: 0.15, epigastric: 0.3, left_upper: 0.07}
      trigger:
        values:
          exertion: [exertional, on exertion, on walking, eased by rest]
          rest: [at rest, after meals]
        usual: {exertion: 0.02}
      onset:
        values: {sudden: [abrupt, sudden onset, instant, in an instant], gradual: [insidious]}
        usual: {sudden: 0.15}
      breathing:
        values:
          pleuritic: [on inspiration, worse with breathing, worse on inspiration,
            worse with coughing, with each breath, on breathing]
          not_pleuritic: [not pleuritic, unrelated to breathing]
        usual: {pleuritic: 0.08}
    causes:
      liver_congestion: {p: 0.27, details: {site: {right_upper: 0.78}}}
      pancreatitis:
        p: 0.95
        details: {site: {right_upper: 0.054, epigastric: 0.824, other: 0.06, left_upper: 0.062}, onset: {sudden: 0.49, gradual: 0.51}, breathing: {pleuritic: 0.065, not_pleuritic: 0.935}}
      gastroenteritis:
        p: 0.41
        details:
          site: {right_upper: 0.15, epigastric: 0.28, other: 0.5, left_upper: 0.07}
          onset: {sudden: 0.1, gradual: 0.9}
      other_infection:
        p: 0.33
        details:
          site: {right_upper: 0.12, epigastric: 0.27, other: 0.544, left_upper: 0.066}
          onset: {sudden: 0.14, gradual: 0.86}
      hemorrhage:
        p: 0.33
        details:
          onset: {sudden: 0.67, gradual: 0.33}
          site: {right_upper: 0.15, epigastric: 0.27, other: 0.486, left_upper: 0.094}
      aortic_dissection:
        p: 0.19
        details:
          site: {right_upper: 0.14, epigastric: 0.56, other: 0.17, left_upper: 0.13}
          onset: {sudden: 0.93, gradual: 0.07}
      inferior_infarction:
        p: 0.083
        details: {site: {right_upper: 0.028, epigastric: 0.918, other: 0.027, left_upper: 0.027}}
      acute_myocardial_infarction:
        p: 0.035
        details: {site: {epigastric: 0.92}, trigger: {exertion: 0.2, rest: 0.8}}
      digoxin_toxicity:
        p: 0.3
        details: {site: {right_upper: 0.14, epigastric: 0.36, other: 0.43, left_upper: 0.07}}
      diabetic_ketoacidosis:
        p: 0.38
        details: {site: {right_upper: 0.15, epigastric: 0.27, other: 0.51, left_upper: 0.07}}
      ascites_state: {p: 0.2, details: {site: {right_upper: 0.16, epigastric: 0.3, other: 0.47, left_upper: 0.07}}}
      thyroid_storm: 0.26
      urinary_infection:
        p: 0.25
        details: {site: {right_upper: 0.13, epigastric: 0.28, other: 0.527, left_upper: 0.063}}
      systemic_embolism:
        p: 0.12
        details: {onset: {sudden: 0.85}, site: {left_upper: 0.42, other: 0.45}}
      reflux: {p: 0.15, details: {site: {epigastric: 0.9}, onset: {sudden: 0.14, gradual: 0.86}}}
      peptic_ulcer: {p: 0.28, details: {site: {epigastric: 0.9}}}
      adrenal_crisis: 0.45
      pneumonia:
        p: 0.1
        details:
          site: {right_upper: 0.24, epigastric: 0.25, other: 0.44, left_upper: 0.07}
          breathing: {pleuritic: 0.7}
      myocarditis: {p: 0.08, details: {site: {right_upper: 0.15, epigastric: 0.28, other: 0.5, left_upper: 0.07}}}
      tissue_hypoperfusion: 0.071
      pulmonary_infarction:
        p: 0.16
        details:
          site: {right_upper: 0.2, epigastric: 0.3, other: 0.407, left_upper: 0.093}
          breathing: {pleuritic: 0.7}
      cardiac_tamponade:
        p: 0.085
        details:
          site: {right_upper: 0.14, epigastric: 0.32, other: 0.47, left_upper: 0.07}
          onset: {sudden: 0.16, gradual: 0.84}
      stable_angina: {p: 0.045, details: {site: {epigastric: 0.95}, trigger: {exertion: 0.95}}}
      endocarditis: {p: 0.057, details: {site: {right_upper: 0.12, epigastric: 0.13, other: 0.13, left_upper: 0.62}}}
      recent_myocardial_infarction: {p: 0.08, details: {site: {epigastric: 0.92}}}
      unstable_angina:
        p: 0.04
        details: {site: {right_upper: 0.019, epigastric: 0.945, other: 0.018, left_upper: 0.018}, trigger: {exertion: 0.36, rest: 0.64}}
      pericarditis:
        p: 0.043
        details:
          site: {right_upper: 0.051, epigastric: 0.842, other: 0.057, left_upper: 0.05}
          breathing: {pleuritic: 0.7}
      takotsubo_cardiomyopathy: {p: 0.052, details: {site: {epigastric: 0.8}}}
      branch_malperfusion: {p: 0.18, details: {onset: {sudden: 0.9}}}
      anaphylaxis: 0.25
      pheochromocytoma: 0.2
      nephrotic_syndrome: 0.08
      severe_myocarditis: {p: 0.1, details: {site: {right_upper: 0.15, epigastric: 0.32, other: 0.46, left_upper: 0.07}}}
      digestive_upset:
        p: 0.43
        details:
          site: {right_upper: 0.14, epigastric: 0.34, other: 0.455, left_upper: 0.065}
          onset: {sudden: 0.1, gradual: 0.9}
  abdominal_distension:
    name: Abdominal swelling
    synonyms: [abdominal distension, distended abdomen, increasing abdominal girth,
      increased abdominal girth, bloating, abdominal fullness, swollen abdomen,
      protuberant abdomen, abdominal bloating]
    section: symptoms
    silence: 0.67
    prior: 0.084
    causes:
      ascites_state: 0.9
      right_heart_failure: 0.12
      other_infection: 0.078
      gastroenteritis: 0.11
      hemorrhage: 0.14
      pancreatitis: 0.27
      obesity: 0.12
  gastrointestinal_bleeding:
    name: Blood in vomit or stool
    synonyms: [melena, hematemesis, black stools, tarry stools, black tarry stools, hematochezia,
      rectal bleeding, coffee-ground vomit, bloody stools, vomiting blood, occult blood positive,
      fecal occult blood, dark stools, bloody diarrhea, stools darker]
    section: symptoms
    importance: grave
    silence: 0.7
    masks: [external_bleeding]
    prior: 0.0017
    causes:
      hemorrhage: 0.6
      iron_deficiency: 0.067
      cirrhosis: 0.098
      severe_aortic_stenosis: 0.014
      gastroenteritis: 0.066
      arteriovenous_malformation: 0.2
      outflow_obstruction: 0.01
      bowel_or_biliary_disease: 0.03
      anemia: 0.07
      colon_tumor: 0.3
      peptic_ulcer: 0.05
      inflammatory_bowel_disease: 0.2
      branch_malperfusion: 0.032
  external_bleeding:
    name: Other visible bleeding
    synonyms: [bleeding, vaginal bleeding, heavy bleeding, bleeding wound, large hematoma,
      profuse bleeding]
    section: symptoms
    silence: 0.53
    masks: [gastrointestinal_bleeding]
    prior: 0.0035
    causes:
      hemorrhage: 0.17
      anticoagulant: 0.015
      septic_shock: 0.04
      blood_loss: 0.1
      hemophilia: 0.3
      cirrhosis: 0.024
  mucosal_bleeding:
    name: Nosebleeds or bleeding gums
    synonyms: [nosebleeds, nose bleeds, epistaxis, bleeding gums, gingival bleeding, nasal bleeding,
      bloody nose]
    section: symptoms
    masks: [external_bleeding]
    silence: 0.05
    prior: 0.0076
    causes:
      arteriovenous_malformation: 0.6
      hypertensive_emergency: 0.06
      hypertensive_heart_disease: 0.03
      aortic_coarctation: 0.1
      cirrhosis: 0.067
      uremia: 0.06
      anticoagulant: 0.02
      anemia: 0.05
      severe_aortic_stenosis: 0.022
      eisenmenger_syndrome: 0.08

  # Head and nerves
  headache:
    name: Headache
    synonyms: [headaches, cephalalgia, head pain]
    section: symptoms
    importance: minor
    silence: 0.21
    prior: 0.035
    details:
      pattern:
        values:
          sudden: [thunderclap, worst of life, worst ever]
          morning: [on waking]
          episodic: [spells, attacks, paroxysmal, episodes, bouts]
          constant: [persistent]
        usual: {sudden: 0.06, morning: 0.08, episodic: 0.3}
    causes:
      hypertensive_emergency: 0.52
      pheochromocytoma:
        p: 0.72
        details: {pattern: {sudden: 0.062, morning: 0.062, episodic: 0.814, constant: 0.062}}
      raised_temperature:
        p: 0.17
        details: {pattern: {sudden: 0.06, morning: 0.08, episodic: 0.27, constant: 0.59}}
      anemia: 0.13
      hypercapnia: {p: 0.25, details: {pattern: {morning: 0.7}}}
      aortic_coarctation: 0.3
      endocarditis:
        p: 0.12
        details: {pattern: {sudden: 0.07, morning: 0.08, episodic: 0.3, constant: 0.55}}
      digoxin_toxicity: 0.17
      low_sodium: 0.1
      stroke: {p: 0.21, details: {pattern: {sudden: 0.6}}}
      viral_illness:
        p: 0.2
        details: {pattern: {sudden: 0.054, morning: 0.08, episodic: 0.27, constant: 0.596}}
      aortic_dissection:
        p: 0.037
        details: {pattern: {sudden: 0.065, morning: 0.08, episodic: 0.3, constant: 0.555}}
      brain_injury: {p: 0.6, details: {pattern: {sudden: 0.75}}}
      sleep_apnea:
        p: 0.19
        details: {pattern: {sudden: 0.044, morning: 0.856, episodic: 0.05, constant: 0.05}}
      eisenmenger_syndrome: 0.24
      high_blood_pressure: 0.044
      uremia: 0.12
      aortitis: 0.25
      nitrate: 0.08
      iv_nitrate: 0.2
  migraine:
    name: Migraine
    synonyms: [migraine with aura, migraine without aura, migraine headache, known migraine,
      migraineur]
    section: symptoms
    importance: minor
    masks: [headache]
    silence: 0
    prior: 0.021
    causes:
      atrial_septal_defect: 0.055
      patent_foramen_ovale: 0.08
      coronary_spasm: 0.11
      mitral_prolapse: 0.028
  photophobia:
    name: Intolerance of light or sound
    synonyms: [photophobia, phonophobia, sonophobia]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.003
    causes:
      other_infection: 0.02
      brain_injury: 0.1
      hyperthyroidism: 0.02
      digoxin_toxicity: 0.03
      viral_illness: 0.01
  pulsatile_tinnitus:
    name: Pounding in the ears or head
    synonyms: [pulsatile tinnitus, whooshing in ears, pounding in ears, throbbing in ears,
      pounding in head, hears heartbeat]
    section: symptoms
    silence: 0
    prior: 0.0012
    causes: {anemia: 0.054, severe_aortic_regurgitation: 0.1, high_output_failure: 0.04}
  blurred_vision:
    name: Blurred vision
    synonyms: [visual disturbance, visual changes, vision changes, blurry vision, visual symptoms,
      failing vision, dim vision, floaters, vitreous floaters, flashing lights, photopsia, scotoma,
      spots before eyes, snowy vision, flickering lights, flickering vision, visual field defect,
      metamorphopsia]
    section: symptoms
    silence: 0.25
    prior: 0.0063
    causes:
      digoxin_toxicity: 0.26
      hypertensive_emergency: 0.3
      stroke: 0.11
      hyperthyroidism: 0.049
      endocarditis: 0.037
      sarcoidosis: 0.12
      severe_anemia: 0.05
      systemic_amyloidosis: 0.03
  visual_loss:
    name: Sudden loss of vision
    synonyms: [sudden vision loss, sudden visual loss, transient blindness, monocular blindness,
      sudden blindness, transient visual loss, transient vision loss, curtain over eye]
    section: symptoms
    masks: [blurred_vision]
    silence: 0.05
    prior: 0.00084
    causes:
      systemic_embolism: 0.076
      stroke: 0.06
      branch_malperfusion: 0.04
      hypertensive_emergency: 0.056
      aortitis: 0.08
      endocarditis: 0.022
      aortic_stenosis: 0.004
  colored_vision:
    name: Yellow vision or halos
    synonyms: [xanthopsia, yellow vision, halos, yellow-green halos, yellow halos,
      halos around lights, yellow-green vision, color vision change, chromatopsia,
      yellow-tinted vision, green vision]
    section: symptoms
    silence: 0.35
    prior: 0.000081
    causes: {digoxin_toxicity: 0.16}
  confusion:
    name: Confusion or drowsiness
    synonyms: [confusion, confused, altered mental status, altered mental state, AMS, drowsy,
      drowsiness, disoriented, disorientation, delirium, somnolent, obtunded, stupor,
      encephalopathy, agitated, agitation, coma, comatose, unconscious, unresponsive,
      reduced consciousness, found unconscious, decreased level of consciousness, hallucinations,
      unrousable, unarousable, visual hallucinations]
    section: symptoms
    importance: grave
    silence: 0.75
    masks: [dizziness, fatigue, palpitations, thirst, nervousness, slowing]
    prior: {p: 0.015, by: age, at: {40: 0.006, 85: 0.04}}
    details:
      kind:
        values:
          confused: [confusion, disoriented, muddled, delirium, delirious]
          drowsy: [drowsiness, somnolent, somnolence, sleepy, obtunded, stupor, stuporous]
          agitated: [agitation, combative, hallucinations]
          unconscious: [coma, comatose, unresponsive, unrousable, unresponsiveness, unconsciousness]
        usual: {drowsy: 0.3, agitated: 0.12, unconscious: 0.1}
    causes:
      tissue_hypoperfusion:
        p: 0.31
        details: {kind: {confused: 0.49, drowsy: 0.3, agitated: 0.11, unconscious: 0.1}}
      sepsis:
        p: 0.36
        details: {kind: {confused: 0.39, drowsy: 0.431, agitated: 0.079, unconscious: 0.1}}
      hypercapnia:
        p: 0.41
        details: {kind: {confused: 0.36, drowsy: 0.45, agitated: 0.04, unconscious: 0.15}}
      hypoxemia:
        p: 0.034
        details: {kind: {confused: 0.55, drowsy: 0.24, agitated: 0.11, unconscious: 0.1}}
      uremia: {p: 0.48, details: {kind: {confused: 0.47, drowsy: 0.3, agitated: 0.13, unconscious: 0.1}}}
      cirrhosis:
        p: 0.32
        details: {kind: {confused: 0.57, drowsy: 0.21, agitated: 0.12, unconscious: 0.1}}
      low_sodium: {p: 0.11, details: {kind: {confused: 0.46, drowsy: 0.32, agitated: 0.12, unconscious: 0.1}}}
      diuretic_electrolyte_loss:
        p: 0.35
        details: {kind: {confused: 0.396, drowsy: 0.38, agitated: 0.13, unconscious: 0.094}}
      digoxin_toxicity:
        p: 0.26
        details: {kind: {confused: 0.546, drowsy: 0.24, agitated: 0.18, unconscious: 0.034}}
      myxedema_coma:
        p: 0.96
        details: {kind: {confused: 0.21, drowsy: 0.47, agitated: 0.02, unconscious: 0.3}}
      thyroid_storm: {p: 0.68, details: {kind: {confused: 0.31, drowsy: 0.07, agitated: 0.55, unconscious: 0.07}}}
      hypertensive_emergency: 0.25
      stroke:
        p: 0.31
        details: {kind: {confused: 0.598, drowsy: 0.21, agitated: 0.1, unconscious: 0.092}}
      diabetic_ketoacidosis:
        p: 0.4
        details: {kind: {confused: 0.45, drowsy: 0.32, agitated: 0.13, unconscious: 0.1}}
      hypovolemia:
        p: 0.1
        details: {kind: {confused: 0.48, drowsy: 0.3, agitated: 0.12, unconscious: 0.1}}
      heart_block:
        p: 0.067
        details: {kind: {confused: 0.48, drowsy: 0.3, agitated: 0.12, unconscious: 0.1}}
      pneumonia:
        p: 0.054
        by: age
        at: {50: 0.014, 85: 0.16}
        details: {kind: {confused: 0.45, drowsy: 0.34, agitated: 0.11, unconscious: 0.1}}
      endocarditis:
        p: 0.068
        details: {kind: {confused: 0.603, drowsy: 0.21, agitated: 0.1, unconscious: 0.087}}
      thiamine_deficiency: 0.3
      brain_injury:
        p: 0.85
        details: {kind: {confused: 0.11, drowsy: 0.36, agitated: 0.12, unconscious: 0.41}}
      overdose: {p: 0.5, details: {kind: {unconscious: 0.42, drowsy: 0.36}}}
      dementia:
        p: 0.2
        details: {kind: {confused: 0.54, drowsy: 0.24, agitated: 0.12, unconscious: 0.1}}
      adrenal_crisis: 0.4
      pulmonary_edema: {p: 0.11, details: {kind: {confused: 0.45, drowsy: 0.33, agitated: 0.12, unconscious: 0.1}}}
      branch_malperfusion:
        p: 0.21
        details: {kind: {confused: 0.46, drowsy: 0.32, agitated: 0.11, unconscious: 0.11}}
      stimulant_use: {p: 0.11, details: {kind: {agitated: 0.8}}}
      hyperthyroidism: {p: 0.038, details: {kind: {confused: 0.12, drowsy: 0.12, agitated: 0.64, unconscious: 0.12}}}
      free_wall_rupture:
        p: 0.23
        details: {kind: {confused: 0.092, drowsy: 0.1, agitated: 0.33, unconscious: 0.478}}
      heavy_alcohol_use: 0.032
      urinary_infection: {p: 0.043, by: age, at: {50: 0.0086, 85: 0.13}, details: {kind: {confused: 0.46, drowsy: 0.32, agitated: 0.12, unconscious: 0.1}}}
      septic_shock: {p: 0.38, details: {kind: {confused: 0.3, drowsy: 0.444, agitated: 0.086, unconscious: 0.17}}}
  seizure:
    name: Seizure
    synonyms: [convulsion, convulsions, fit, seizures]
    section: symptoms
    importance: grave
    silence: 0.71
    prior: 0.0021
    causes:
      hypertensive_emergency: 0.074
      diuretic_electrolyte_loss: 0.057
      uremia: 0.046
      stroke: 0.053
      heart_block: 0.054
      ventricular_tachycardia: 0.03
      myxedema_coma: 0.1
      brain_injury: 0.3
      massive_pulmonary_embolism: 0.022
      tissue_hypoperfusion: 0.01
      severe_aortic_stenosis: 0.011
      hypertrophic_cardiomyopathy: 0.012
      pulmonary_hypertension: 0.011
      long_qt_state: 0.011
      epilepsy: 0.14
      sick_sinus_syndrome: 0.02
      thyroid_storm: 0.04
      vasovagal_syncope: 0.03
  muscle_twitching:
    name: Muscle twitching or jerks
    synonyms: [myoclonus, myoclonic jerks, muscle twitching, fasciculations]
    section: symptoms
    silence: 0
    prior: 0.0015
    causes:
      uremia: 0.15
      hypercapnia: 0.04
      diuretic_electrolyte_loss: 0.05
      low_sodium: 0.01
      heart_block: 0.02
      vasovagal_syncope: 0.06
      cirrhosis: 0.02
      overdose: 0.06
      neurological_disease: 0.03
  numbness:
    name: Numbness or tingling
    synonyms: [paresthesia, tingling, numbness, peripheral neuropathy, neuropathy, numb feet,
      burning feet, polyneuropathy, loss of vibration sense, perioral tingling]
    section: symptoms
    silence: 0.25
    prior: 0.013
    details:
      site:
        values:
          feet: [foot, toes, ankles, stocking, neuropathy, polyneuropathy, both legs]
          mouth_or_fingers: [perioral, circumoral, mouth, lips, fingers, fingertips, hands]
          one_limb: [left leg, right leg, right arm, one leg, one side, left foot, right foot]
        usual: {feet: 0.45, mouth_or_fingers: 0.25}
    causes:
      b12_deficiency: {p: 0.57, details: {site: {feet: 0.83, mouth_or_fingers: 0.13, one_limb: 0.04}}}
      thiamine_deficiency: {p: 0.65, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      cardiac_amyloidosis: 0.27
      systemic_amyloidosis: {p: 0.25, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      diabetes: {p: 0.13, details: {site: {feet: 0.843, mouth_or_fingers: 0.12, one_limb: 0.037}}}
      panic_attack: {p: 0.41, details: {site: {mouth_or_fingers: 0.88}}}
      overt_hypothyroidism:
        p: 0.12
        details: {site: {feet: 0.45, mouth_or_fingers: 0.25, one_limb: 0.3}}
      heavy_alcohol_use: {p: 0.077, details: {site: {feet: 0.81, mouth_or_fingers: 0.15, one_limb: 0.04}}}
      uremia: {p: 0.1, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      branch_malperfusion: {p: 0.27, details: {site: {feet: 0.24, mouth_or_fingers: 0.05, one_limb: 0.71}}}
      stroke: {p: 0.2, details: {site: {one_limb: 0.8}}}
      hypereosinophilia:
        p: 0.28
        details: {site: {feet: 0.48, mouth_or_fingers: 0.25, one_limb: 0.27}}
      fabry_disease: 0.6
      high_potassium: 0.054
      diuretic_electrolyte_loss: {p: 0.094, details: {site: {feet: 0.4, mouth_or_fingers: 0.3, one_limb: 0.3}}}
      chemotherapy: 0.1
  unsteady_gait:
    name: Unsteady gait
    synonyms: [unsteady, unsteadiness, ataxia, ataxic gait, gait disturbance, gait instability,
      poor balance, off balance, wide-based gait, broad-based gait, staggering, Romberg sign,
      gait imbalance]
    section: symptoms
    silence: 0.05
    prior: 0.012
    causes:
      b12_deficiency: 0.35
      thiamine_deficiency: 0.3
      overt_hypothyroidism: 0.075
      diuretic_electrolyte_loss: 0.21
      stroke: 0.18
      digoxin_toxicity: 0.06
      heart_block: 0.065
      hypovolemia: 0.06
      heavy_alcohol_use: 0.04
      neurological_disease: 0.13
  carpal_tunnel_syndrome:
    name: Carpal tunnel or related ligament disease
    synonyms: [carpal tunnel, bilateral carpal tunnel syndrome, carpal tunnel release,
      biceps tendon rupture, lumbar spinal stenosis, carpal tunnel syndrome, trigger finger,
      ruptured biceps, biceps rupture, Popeye sign, spinal stenosis, median nerve entrapment,
      median nerve release, carpal tunnel decompression, lumbar stenosis, lumbar canal stenosis]
    section: symptoms
    silence: 0.36
    prior: 0.0089
    causes:
      cardiac_amyloidosis: 0.47
      overt_hypothyroidism: 0.12
      systemic_amyloidosis: 0.15
      aortic_stenosis: 0.02
      dialysis: 0.05
      diabetes: 0.0093
      inflammatory_arthritis: 0.05
  hoarseness:
    name: Hoarseness
    synonyms: [hoarse voice, hoarse, deep voice, husky voice, voice change, vocal cord palsy,
      vocal cord paralysis, recurrent laryngeal nerve palsy, Ortner syndrome]
    section: symptoms
    silence: 0.2
    prior: 0.0024
    causes:
      overt_hypothyroidism: 0.063
      aortic_aneurysm: 0.045
      aortic_dissection: 0.053
      mitral_stenosis: 0.04
      lung_cancer: 0.11
      pulmonary_hypertension: 0.024
      reflux: 0.041
      anaphylaxis: 0.2
      pericardial_effusion: 0.017
      systemic_amyloidosis: 0.05
      myxedematous_changes: 0.36
  dysphagia:
    name: Difficult or painful swallowing
    synonyms: [dysphagia, trouble swallowing, difficulty swallowing, odynophagia,
      painful swallowing, food sticking, chokes on food]
    section: symptoms
    importance: minor
    silence: 0.14
    prior: 0.0093
    causes:
      connective_tissue_disease: 0.28
      aortic_aneurysm: 0.04
      mitral_stenosis: 0.033
      chagas_disease: 0.3
      reflux: 0.06
      stroke: 0.23
      iron_deficiency: 0.02
      pericardial_effusion: 0.032
      aortic_dissection: 0.02
      lung_cancer: 0.06
      hyperthyroidism: 0.031
      systemic_amyloidosis: 0.1
      myocarditis: {p: 0.2, when: [checkpoint_inhibitor]}
      swallowing_disorder: 0.7
      viral_illness: 0.06
  sore_throat:
    name: Sore throat or runny nose
    synonyms: [sore throat, pharyngitis, rhinorrhea, runny nose, nasal congestion, coryza,
      strep throat, tonsillitis, streptococcal pharyngitis, recent sore throat, stuffy nose,
      blocked nose, sneezing, scratchy throat, postnasal drip, throat pain]
    section: symptoms
    importance: minor
    silence: 0.21
    prior: 0.01
    causes:
      viral_illness: 0.61
      acute_rheumatic_fever: 0.48
      pneumonia: 0.041
      atopy: 0.08
  ear_or_sinus_symptom:
    name: Symptom of the ears or sinuses
    synonyms: [tinnitus, ringing in ears, otorrhea, otitis, sinusitis, nasal crusting, blocked ears]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.012
    causes:
      viral_illness: 0.054
      atopy: 0.04
      small_vessel_vasculitis: 0.4
      anemia: 0.03
      hypertensive_emergency: 0.04
      eye_or_ear_disease: 0.1
  loss_of_smell:
    name: Loss of smell or taste
    synonyms: [anosmia, ageusia, hyposmia, loss of smell, loss of taste, loss of smell and taste,
      loss of taste and smell]
    section: symptoms
    silence: 0
    prior: 0.001
    causes: {viral_illness: 0.06}
  altered_taste:
    name: Altered taste
    synonyms: [dysgeusia, metallic taste, taste disturbance, parageusia]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.003
    causes:
      uremia: 0.2
      b12_deficiency: 0.15
      iron_deficiency: 0.03
      digoxin_toxicity: 0.04
      systemic_amyloidosis: 0.08
      acetazolamide: 0.3
      chemotherapy: 0.15
      viral_illness: 0.02
      cirrhosis: 0.03
  ptosis:
    name: Drooping eyelids or double vision
    synonyms: [ptosis, diplopia, double vision, drooping eyelid, ophthalmoplegia, droopy eyelids,
      limited eye movements, restricted eye movements, extraocular muscle weakness, lid ptosis,
      palpebral ptosis]
    section: symptoms
    prior: 0.0015
    causes:
      myocarditis: {p: 0.37, when: [checkpoint_inhibitor]}
      hyperthyroidism: 0.037
      thiamine_deficiency: 0.15
      stroke: 0.066
      muscular_dystrophy: 0.21
      neurological_disease: 0.036
      heart_block: 0.01
    silence: 0.18
  bone_pain:
    name: Bone pain or deformity
    synonyms:
      - bone pain
      - bowed legs
      - bowing of tibia
      - enlarged skull
      - increasing hat size
      - frontal bossing
    section: symptoms
    prior: 0.0036
    causes: {paget_disease: 0.6, myeloma: 0.5, cancer: 0.06}
    silence: 0.1
  other_pain:
    name: Pain at another site
    synonyms: [earache, otalgia, proctalgia, orchialgia, mastalgia, dyspareunia, dysmenorrhea,
      neuralgia]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.03
    causes:
      other_infection: 0.12
      urinary_infection: 0.05
      hemorrhage: 0.04
      systemic_embolism: 0.08
      gout: 0.08
      peripheral_arterial_disease: 0.05
  hiccups:
    name: Hiccups
    synonyms: [hiccough]
    section: symptoms
    prior: 0.0018
    causes:
      uremia: 0.096
      pericardial_effusion: 0.024
      inferior_infarction: 0.011
      low_sodium: 0.0088
      pulmonary_infarction: 0.01
      pericarditis: 0.0094
    silence: 0.05
