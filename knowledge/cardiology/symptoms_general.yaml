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
      right_heart_failure: 0.35
      anemia: 0.78
      overt_hypothyroidism: 0.82
      hyperthyroidism: 0.43
      endocarditis: 0.6
      myocarditis: 0.5
      digoxin_toxicity: 0.68
      diuretic_electrolyte_loss: 0.68
      hypovolemia: 0.3
      uremia: 0.72
      acute_kidney_injury: 0.34
      cirrhosis: 0.5
      nephrotic_syndrome: 0.48
      pulmonary_hypertension: 0.48
      heart_block: 0.52
      bradycardia_state: 0.14
      fibrillating_now: 0.22
      inflammation: 0.31
      cancer: 0.26
      interstitial_lung_disease: 0.4
      constrictive_pericarditis: 0.48
      tricuspid_regurgitation: 0.38
      atrial_septal_defect: 0.29
      mitral_stenosis: 0.27
      severe_mitral_regurgitation: 0.3
      pericardial_effusion: 0.3
      high_potassium: 0.28
      low_potassium: 0.15
      viral_illness: 0.19
      adrenal_crisis: 0.8
      mitral_prolapse: 0.11
      severe_aortic_stenosis: 0.19
      severe_aortic_regurgitation: 0.31
      large_ventricular_septal_defect: 0.4
      hypertrophic_cardiomyopathy: 0.11
      sick_sinus_syndrome: 0.45
      sleep_apnea: 0.4
      acute_myocardial_infarction: 0.11
      recent_myocardial_infarction: 0.22
      high_output_failure: 0.25
      chronic_kidney_disease: 0.16
      hemochromatosis: 0.5
      systemic_amyloidosis: 0.5
      opportunistic_pneumonia: 0.4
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
      sepsis: 0.23
      hypercapnia: 0.2
      tissue_hypoperfusion: 0.15
      low_cardiac_output: 0.075
      low_sodium: 0.05
      anemia: 0.12
      heart_block: 0.1
      cirrhosis: 0.12
      diabetic_ketoacidosis: 0.35
      adrenal_crisis: 0.45
      endocarditis: 0.1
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
      hyperthyroidism: 0.23
      low_potassium: 0.24
      diuretic_electrolyte_loss: 0.2
      high_potassium: 0.2
      rhabdomyolysis: 0.6
      thiamine_deficiency: 0.45
      aortic_dissection: 0.05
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
    silence: 0.17
    prior: 0.018
    causes:
      viral_illness: 0.3
      myocarditis: 0.22
      endocarditis: 0.21
      raised_temperature: 0.14
      overt_hypothyroidism: 0.32
      diuretic_electrolyte_loss: 0.37
      rhabdomyolysis: 0.75
      uremia: 0.15
      pericarditis: 0.12
      pneumonia: 0.11
      connective_tissue_disease: 0.2
      hypereosinophilia: 0.25
      dehydration_state: 0.15
      low_potassium: 0.086
      statin: 0.028
      acute_pneumonitis: 0.2
  joint_pain:
    name: Joint pain
    synonyms: [arthralgia, arthritis, polyarthritis, migratory arthritis, joint swelling,
      joint stiffness, polyarthralgia, migratory joint pain, migrating joint pain,
      flitting joint pain, oligoarthritis, monoarthritis, joint effusion, arthropathy]
    section: symptoms
    importance: minor
    silence: 0.11
    prior: 0.025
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
      atrial_myxoma: 0.13
      viral_illness: 0.05
      interstitial_lung_disease: 0.06
      pericarditis: 0.058
      spondyloarthritis: 0.4
      polymyalgia: 0.7
      small_vessel_vasculitis: 0.35
      autoinflammatory_disease: 0.5
      inflammatory_bowel_disease: 0.12
      raised_temperature: 0.04
      other_infection: 0.04
  fever:
    name: Fever
    synonyms: [febrile, pyrexia, fevers, feverish, low-grade fever, high fever, subjective fever,
      intermittent fever, pyrexial, fever of unknown origin, pyrexia of unknown origin, FUO, PUO]
    section: symptoms
    note: A fever that the patient reports; it shares one mechanism with the measured temperature
    silence: 0.69
    prior: 0.0087
    causes:
      raised_temperature: 0.86
      endocarditis: 0.25
      tuberculosis: 0.3
      pneumonia: 0.17
      viral_illness: 0.11
  chills:
    name: Chills
    synonyms: [rigors, shaking chills, shivering]
    section: symptoms
    silence: 0.39
    masks: [fever]
    prior: 0.0075
    causes:
      raised_temperature: 0.39
      sepsis: 0.38
      endocarditis: 0.28
      pneumonia: 0.23
  night_sweats:
    name: Night sweats
    synonyms: [drenching night sweats, soaks the sheets, nocturnal diaphoresis]
    section: symptoms
    silence: 0.17
    prior: 0.0097
    causes:
      endocarditis: 0.062
      tuberculosis: 0.59
      cancer: 0.078
      atrial_myxoma: 0.12
      pneumonia: 0.057
      sarcoidosis: 0.1
      pheochromocytoma: 0.15
      hyperthyroidism: 0.054
      pericarditis: 0.037
      lingering_endocarditis: 0.44
      opportunistic_pneumonia: 0.2
  weight_loss:
    name: Weight loss
    synonyms: [lost weight, losing weight, unintentional weight loss]
    section: symptoms
    silence: 0.37
    prior: 0.012
    causes:
      hyperthyroidism: 0.4
      cancer: 0.2
      lung_cancer: 0.33
      tuberculosis: 0.68
      endocarditis: 0.064
      copd: 0.082
      interstitial_lung_disease: 0.12
      systemic_amyloidosis: 0.35
      overdiuresis: 0.4
      diabetic_ketoacidosis: 0.4
      uremia: 0.14
      cirrhosis: 0.068
      adrenal_crisis: 0.4
      carcinoid_syndrome: 0.3
      atrial_myxoma: 0.24
      pheochromocytoma: 0.25
      constrictive_pericarditis: 0.09
      restrictive_cardiomyopathy: 0.07
      digoxin_toxicity: 0.13
      sarcoidosis: 0.2
      connective_tissue_disease: 0.12
      hiv: 0.25
      b12_deficiency: 0.2
      dehydration_state: 0.12
      pneumonia: 0.053
      chronic_heart_failure: 0.022
      lingering_endocarditis: 0.49
      florid_hyperthyroidism: 0.58
      metastatic_cancer: 0.3
      malnutrition: 0.25
      opportunistic_pneumonia: 0.4
      acute_pneumonitis: 0.15
  weight_gain:
    name: Weight gain
    synonyms: [gained weight, gaining weight, rapid weight gain]
    section: symptoms
    silence: 0.32
    prior: 0.054
    causes:
      high_blood_volume: {p: 0.31, onset: 3 days}
      right_heart_failure: {p: 0.37, onset: 3 days}
      nephrotic_syndrome: 0.65
      overt_hypothyroidism: 0.58
      ascites_state: 0.53
      obesity: 0.068
      renal_fluid_overload: 0.25
  poor_intake:
    name: Poor appetite or intake
    synonyms: [anorexia, poor appetite, loss of appetite, reduced appetite, decreased appetite,
      poor oral intake, not eating, reduced oral intake, early satiety, poor fluid intake,
      not drinking fluids, not drinking enough, not eating or drinking]
    section: symptoms
    importance: minor
    silence: 0.22
    prior: 0.029
    causes:
      digoxin_toxicity: 0.64
      uremia: 0.67
      liver_congestion: 0.37
      cirrhosis: 0.35
      cancer: 0.24
      endocarditis: 0.4
      inflammation: 0.16
      gastroenteritis: 0.6
      ascites_state: 0.25
      tuberculosis: 0.4
      low_sodium: 0.17
      diuretic_electrolyte_loss: 0.24
      dehydration_state: 0.21
      overt_hypothyroidism: 0.14
      adrenal_crisis: 0.6
      constrictive_pericarditis: 0.13
      pericardial_effusion: 0.11
      thiamine_deficiency: 0.35
      digestive_upset: 0.45
      anemia: 0.1
      severe_kidney_injury: 0.34
      sympathetic_activation: 0.04
  increased_appetite:
    name: Increased appetite
    synonyms: [polyphagia, hyperphagia, good appetite despite weight loss, ravenous appetite]
    section: symptoms
    silence: 0.12
    prior: 0.001
    causes: {hyperthyroidism: 0.08, florid_hyperthyroidism: 0.49}
  heat_intolerance:
    name: Heat intolerance
    synonyms: [intolerance of heat, feels hot, always hot]
    section: symptoms
    silence: 0.19
    prior: 0.0019
    causes:
      hyperthyroidism: 0.11
      pheochromocytoma: 0.2
      florid_hyperthyroidism: 0.77
      menopause: 0.08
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
    silence: 0.082
    prior: 0.029
    causes:
      hyperthyroidism: 0.15
      panic_attack: 0.9
      anxiety_disorder: 0.35
      pheochromocytoma: 0.4
      sympathetic_activation: 0.1
      mitral_prolapse: 0.12
      pulmonary_embolism: 0.08
      cardiac_tamponade: 0.13
      aortic_dissection: 0.12
      free_wall_rupture: 0.26
      hypoxemia: 0.04
      stimulant_use: 0.19
      anaphylaxis: 0.25
      florid_hyperthyroidism: 0.81
      anemia: 0.04
      hypovolemic_shock: 0.15
  unreality:
    name: Sense of unreality or fear of dying
    synonyms: [derealization, depersonalization, feels unreal, feeling detached,
      fear of losing control, fear of going crazy]
    section: symptoms
    silence: 0.05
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
      overt_hypothyroidism: 0.47
      b12_deficiency: 0.25
      dementia: 0.7
      uremia: 0.19
      anemia: 0.1
      anxiety_disorder: 0.14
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
    prior: 0.016
    causes:
      hyperthyroidism: 0.16
      overt_hypothyroidism: 0.2
      pregnancy: 0.5
      hemochromatosis: 0.41
      cirrhosis: 0.15
  sexual_dysfunction:
    name: Erectile dysfunction or low libido
    synonyms: [erectile dysfunction, impotence, impotent, low libido, loss of libido]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.0093
    causes:
      hemochromatosis: 0.47
      atherosclerosis: 0.04
      diabetes: 0.036
      systemic_amyloidosis: 0.15
      cardiac_amyloidosis: 0.08
      cirrhosis: 0.12
      overt_hypothyroidism: 0.05
  thirst:
    name: Thirst
    synonyms: [polydipsia, thirsty, excessive thirst]
    section: symptoms
    silence: 0.11
    prior: 0.012
    causes:
      dehydration_state: 0.5
      diabetic_ketoacidosis: 0.85
      diabetes: 0.04
      overdiuresis: 0.3
      hyperthyroidism: 0.08
      hemorrhage: 0.12
  polyuria:
    name: Polyuria or nocturia
    synonyms: [polyuria, nocturia, frequent urination]
    section: symptoms
    importance: minor
    silence: 0.076
    prior: 0.038
    causes:
      diabetic_ketoacidosis: 0.8
      diabetes: 0.08
      right_heart_failure: 0.25
      chronic_kidney_disease: 0.15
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
    silence: 0.58
    prior: 0.003
    causes:
      acute_kidney_injury: 0.3
      tissue_hypoperfusion: 0.37
      hypovolemia: 0.27
      end_stage_renal_disease: 0.35
      glomerulonephritis: 0.33
      prerenal_azotemia: 0.056
      nephrotic_syndrome: 0.1
      low_cardiac_output: 0.05
      sepsis: 0.21
      cardiac_tamponade: 0.12
      urinary_obstruction: 0.08
      severe_kidney_injury: 0.7
      right_heart_failure: 0.08
      pulmonary_congestion: 0.04
  frothy_urine:
    name: Frothy urine
    synonyms: [foamy urine, bubbly urine]
    section: symptoms
    silence: 0.45
    prior: 0.001
    causes:
      nephrotic_syndrome: 0.52
      glomerulonephritis: 0.15
      chronic_kidney_disease: 0.028
  dark_urine:
    name: Dark urine
    synonyms: [cola-colored urine, tea-colored urine, brown urine, concentrated urine, smoky urine,
      coca-cola urine, black urine, dark brown urine, choluria, choluric urine]
    section: symptoms
    silence: 0.21
    prior: 0.005
    causes:
      glomerulonephritis: 0.55
      rhabdomyolysis: 0.6
      cirrhosis: 0.2
      dehydration_state: 0.15
      hemolytic_disease: 0.25
      acute_kidney_injury: 0.1
      anemia: 0.073
      prosthetic_valve_failure: 0.17
      endocarditis: 0.034
  dysuria:
    name: Dysuria
    synonyms: [burning urination, painful urination, urinary frequency, urinary urgency,
      urinary symptoms, pollakiuria, urinary tenesmus, bladder tenesmus, strangury,
      burning on voiding]
    section: symptoms
    silence: 0.52
    prior: 0.006
    causes: {urinary_infection: 0.75}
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
    silence: 0.12
    prior: 0.01
    causes:
      uremia: 0.35
      cirrhosis: 0.18
      anaphylaxis: 0.6
      eisenmenger_syndrome: 0.05
      hypereosinophilia: 0.25
      hyperthyroidism: 0.068
      end_stage_renal_disease: 0.2
      atopy: 0.06
      liver_injury: 0.03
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
    prior: 0.0026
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
    prior: 0.0035
    causes:
      carcinoid_syndrome: 0.85
      anaphylaxis: 0.5
      pheochromocytoma: 0.15
      hyperthyroidism: 0.092
      sepsis: 0.06
      menopause: 0.13
      nitrate: 0.02
      dihydropyridine: 0.01
      adenosine: 0.3
      heart_block: 0.02
      high_output_failure: 0.02
  raynaud_phenomenon:
    name: Raynaud phenomenon
    synonyms: [Raynaud, Raynaud's, Raynaud's phenomenon, cold-induced finger pallor]
    section: symptoms
    silence: 0.33
    prior: 0.003
    causes:
      connective_tissue_disease: 0.55
      pulmonary_arterial_hypertension: 0.06
      interstitial_lung_disease: 0.04
      atrial_myxoma: 0.04

  # Treatment that failed
  antibiotic_failure:
    name: No response to antibiotics
    synonyms: [not responding to antibiotics, no improvement with antibiotics,
      no improvement on antibiotics, failed antibiotics, unresponsive to antibiotics,
      persistent despite antibiotics, treated as pneumonia, antibiotics did not help]
    section: symptoms
    silence: 0.11
    prior: 0.006
    details: {course: {values: {unimproved: [], relapse: []}, usual: {relapse: 0.12}}}
    causes:
      endocarditis: {p: 0.3, details: {course: {relapse: 0.65}}}
      tuberculosis: 0.4
      pulmonary_infarction: 0.21
      interstitial_lung_disease: 0.24
      lung_cancer: {p: 0.23, details: {course: {relapse: 0.35}}}
      ards: 0.28
      pneumonia: 0.057
      acute_mitral_regurgitation: 0.16
      pulmonary_congestion: 0.022
      pericardial_effusion: 0.08
      myocarditis: 0.06
      other_infection: {p: 0.1, details: {course: {relapse: 0.35}}}
      pericarditis: 0.047
      constrictive_pericarditis: 0.05
      pulmonary_embolism: 0.036
      mitral_stenosis: 0.04
      atrial_myxoma: 0.1
      acute_pneumonitis: 0.5
      opportunistic_pneumonia: 0.35
  diuretic_failure:
    name: No response to diuretics
    synonyms: [not responding to diuretics, no improvement with diuretics, refractory to diuretics,
      diuretic-resistant, unresponsive to diuretics, diuretic resistance, worse with diuretics,
      refractory edema, persistent despite diuretics]
    section: symptoms
    silence: 0.14
    prior: 0.0038
    causes:
      constrictive_pericarditis: 0.37
      restrictive_cardiomyopathy: 0.2
      severe_tricuspid_regurgitation: 0.25
      high_output_failure: 0.25
      pericardial_effusion: 0.094
      nephrotic_syndrome: 0.25
      cirrhosis: 0.11
      ards: 0.26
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
      mitral_stenosis: 0.05
      prosthetic_valve_failure: 0.15
      acute_mitral_regurgitation: 0.15
      cardiogenic_shock: 0.15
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
    silence: 0.12
    prior: 0.0024
    causes:
      pulmonary_hypertension: 0.15
      mitral_stenosis: 0.11
      interstitial_lung_disease: 0.1
      pulmonary_embolism: 0.088
      pulmonary_congestion: 0.03
      hypertrophic_cardiomyopathy: 0.05
      atrial_septal_defect: 0.075
      asthma_attack: 0.15
      copd_exacerbation: 0.11
      hfpef: 0.071
      pneumothorax: 0.049
      dilated_cardiomyopathy: 0.034
      severe_mitral_regurgitation: 0.037
      copd: 0.04
      constrictive_pericarditis: 0.04
      hyperthyroidism: 0.015
      anemia: 0.02
      severe_aortic_stenosis: 0.02
      lung_cancer: 0.05
  antacid_failure:
    name: No response to acid suppression
    section: symptoms
    silence: 0
    prior: 0.002
    causes:
      stable_angina: 0.048
      unstable_angina: 0.073
      acute_myocardial_infarction: 0.027
      recent_myocardial_infarction: 0.04
      coronary_spasm: 0.08
      pericarditis: 0.02

  # Gut
  nausea:
    name: Nausea
    synonyms: [nauseated, nauseous, queasy]
    section: symptoms
    importance: minor
    silence: 0.36
    prior: 0.013
    causes:
      digoxin_toxicity: 0.62
      acute_myocardial_infarction: 0.08
      inferior_infarction: 0.26
      uremia: 0.7
      gastroenteritis: 0.8
      liver_congestion: 0.18
      low_sodium: 0.12
      diuretic_electrolyte_loss: 0.2
      pancreatitis: 0.79
      diabetic_ketoacidosis: 0.65
      thyroid_storm: 0.4
      sepsis: 0.26
      vasovagal_syncope: 0.44
      hypertensive_emergency: 0.19
      adrenal_crisis: 0.65
      takotsubo_cardiomyopathy: 0.11
      severe_kidney_injury: 0.34
      digoxin: 0.03
      chemotherapy: 0.3
      other_infection: 0.15
      severe_myocarditis: 0.18
      free_wall_rupture: 0.2
      aortic_dissection: 0.11
      cardiac_tamponade: 0.094
      tissue_hypoperfusion: 0.1
      heart_block: 0.085
      myocarditis: 0.084
      pheochromocytoma: 0.25
      panic_attack: 0.2
      recent_myocardial_infarction: 0.091
      anaphylaxis: 0.25
      pneumonia: 0.078
      high_potassium: 0.08
      digestive_upset: 0.7
      infarct_like_myocarditis: 0.12
      unstable_angina: 0.07
      coronary_spasm: 0.1
      liver_injury: 0.08
      low_cardiac_output: 0.03
      large_infarction: 0.2
  vomiting:
    name: Vomiting
    synonyms: [emesis, vomited, throwing up, retching]
    section: symptoms
    silence: 0.31
    masks: [nausea]
    prior: 0.008
    causes:
      gastroenteritis: 0.69
      digoxin_toxicity: 0.5
      uremia: 0.42
      pancreatitis: 0.68
      diabetic_ketoacidosis: 0.6
      acute_myocardial_infarction: 0.03
      inferior_infarction: 0.21
      thyroid_storm: 0.38
      diuretic_electrolyte_loss: 0.1
      sepsis: 0.15
      adrenal_crisis: 0.55
      hypertensive_emergency: 0.15
      other_infection: 0.13
      hemorrhage: 0.082
      aortic_dissection: 0.091
      tissue_hypoperfusion: 0.08
      severe_myocarditis: 0.16
      hyperthyroidism: 0.076
      free_wall_rupture: 0.21
      pneumonia: 0.076
      myocarditis: 0.055
      pheochromocytoma: 0.25
      anaphylaxis: 0.25
      thiamine_deficiency: 0.32
      takotsubo_cardiomyopathy: 0.072
      brain_injury: 0.3
      dehydration_state: 0.12
      pregnancy: 0.094
      severe_kidney_injury: 0.24
      digestive_upset: 0.5
      liver_congestion: 0.06
      low_sodium: 0.04
      vasovagal_syncope: 0.1
      large_infarction: 0.12
  diarrhea:
    name: Diarrhea
    synonyms: [loose stools, watery stools, watery diarrhea, frequent stools,
      frequent bowel movements, hyperdefecation, high stoma output, high ileostomy output,
      high-output ileostomy]
    section: symptoms
    silence: 0.46
    prior: 0.0094
    causes:
      gastroenteritis: 0.78
      hyperthyroidism: 0.06
      thyroid_storm: 0.35
      digoxin_toxicity: 0.2
      carcinoid_syndrome: 0.75
      sepsis: 0.081
      viral_illness: 0.06
      systemic_amyloidosis: 0.15
      antibiotic: 0.08
      constrictive_pericarditis: 0.045
      pneumonia: 0.077
      myocarditis: 0.1
      dehydration_state: 0.11
      adrenal_crisis: 0.2
      anaphylaxis: 0.15
      hypereosinophilia: 0.14
      bowel_or_biliary_disease: 0.15
      colchicine: 0.12
      digestive_upset: 0.23
      florid_hyperthyroidism: 0.33
      inflammatory_bowel_disease: 0.4
      liver_congestion: 0.03
  constipation:
    name: Constipation
    synonyms: [constipated, obstipation, infrequent stools, hard stools]
    section: symptoms
    importance: minor
    silence: 0.16
    prior: 0.02
    causes:
      overt_hypothyroidism: 0.5
      low_potassium: 0.08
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
    prior: 0.02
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
    silence: 0.29
    prior: 0.015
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
      liver_congestion: {p: 0.3, details: {site: {right_upper: 0.78}}}
      pancreatitis:
        p: 0.95
        details: {site: {epigastric: 0.8}, onset: {sudden: 0.49, gradual: 0.51}}
      gastroenteritis:
        p: 0.41
        details:
          site: {right_upper: 0.15, epigastric: 0.28, other: 0.5, left_upper: 0.07}
          onset: {sudden: 0.1, gradual: 0.9}
      other_infection:
        p: 0.29
        details:
          site: {right_upper: 0.13, epigastric: 0.3, other: 0.5, left_upper: 0.07}
          onset: {sudden: 0.14, gradual: 0.86}
      hemorrhage:
        p: 0.31
        details:
          onset: {sudden: 0.67, gradual: 0.33}
          site: {right_upper: 0.15, epigastric: 0.27, other: 0.498, left_upper: 0.082}
      aortic_dissection:
        p: 0.26
        details:
          site: {right_upper: 0.14, epigastric: 0.56, other: 0.17, left_upper: 0.13}
          onset: {sudden: 0.93, gradual: 0.07}
      inferior_infarction:
        p: 0.083
        details: {site: {right_upper: 0.028, epigastric: 0.918, other: 0.027, left_upper: 0.027}}
      acute_myocardial_infarction:
        p: 0.035
        details: {site: {epigastric: 0.92}, trigger: {exertion: 0.15}}
      digoxin_toxicity:
        p: 0.29
        details: {site: {right_upper: 0.14, epigastric: 0.36, other: 0.43, left_upper: 0.07}}
      diabetic_ketoacidosis:
        p: 0.38
        details: {site: {right_upper: 0.15, epigastric: 0.27, other: 0.51, left_upper: 0.07}}
      ascites_state: 0.2
      thyroid_storm: 0.25
      urinary_infection:
        p: 0.2
        details: {site: {right_upper: 0.13, epigastric: 0.3, other: 0.5, left_upper: 0.07}}
      systemic_embolism:
        p: 0.15
        details: {onset: {sudden: 0.85}, site: {left_upper: 0.42, other: 0.45}}
      reflux: {p: 0.13, details: {site: {epigastric: 0.9}, onset: {sudden: 0.14, gradual: 0.86}}}
      peptic_ulcer: {p: 0.28, details: {site: {epigastric: 0.9}}}
      adrenal_crisis: 0.45
      pneumonia:
        p: 0.074
        details:
          site: {right_upper: 0.21, epigastric: 0.25, other: 0.47, left_upper: 0.07}
          breathing: {pleuritic: 0.7}
      myocarditis: 0.08
      tissue_hypoperfusion: 0.08
      pulmonary_infarction:
        p: 0.14
        details:
          site: {right_upper: 0.18, epigastric: 0.3, other: 0.427, left_upper: 0.093}
          breathing: {pleuritic: 0.7}
      cardiac_tamponade:
        p: 0.1
        details:
          site: {right_upper: 0.14, epigastric: 0.32, other: 0.47, left_upper: 0.07}
          onset: {sudden: 0.16, gradual: 0.84}
      stable_angina: {p: 0.045, details: {site: {epigastric: 0.95}, trigger: {exertion: 0.95}}}
      endocarditis: {p: 0.06, details: {site: {left_upper: 0.6}}}
      recent_myocardial_infarction: {p: 0.08, details: {site: {epigastric: 0.92}}}
      unstable_angina:
        p: 0.04
        details: {site: {epigastric: 0.95}, trigger: {exertion: 0.39, rest: 0.61}}
      pericarditis:
        p: 0.05
        details:
          site: {right_upper: 0.051, epigastric: 0.842, other: 0.057, left_upper: 0.05}
          breathing: {pleuritic: 0.7}
      takotsubo_cardiomyopathy: {p: 0.045, details: {site: {epigastric: 0.8}}}
      branch_malperfusion: {p: 0.2, details: {onset: {sudden: 0.9}}}
      anaphylaxis: 0.25
      pheochromocytoma: 0.2
      nephrotic_syndrome: 0.08
      severe_myocarditis: 0.093
      digestive_upset:
        p: 0.43
        details:
          site: {right_upper: 0.14, epigastric: 0.3, other: 0.495, left_upper: 0.065}
          onset: {sudden: 0.1, gradual: 0.9}
  abdominal_distension:
    name: Abdominal swelling
    synonyms: [abdominal distension, distended abdomen, increasing abdominal girth,
      increased abdominal girth, bloating, abdominal fullness, swollen abdomen,
      protuberant abdomen, abdominal bloating]
    section: symptoms
    silence: 0.45
    prior: 0.084
    causes:
      ascites_state: 0.87
      right_heart_failure: 0.12
      other_infection: 0.078
      gastroenteritis: 0.11
      hemorrhage: 0.1
      pancreatitis: 0.25
      obesity: 0.12
  gastrointestinal_bleeding:
    name: Blood in vomit or stool
    synonyms: [melena, hematemesis, black stools, tarry stools, black tarry stools, hematochezia,
      rectal bleeding, coffee-ground vomit, bloody stools, vomiting blood, occult blood positive,
      fecal occult blood, dark stools, bloody diarrhea, stools darker]
    section: symptoms
    importance: grave
    silence: 0.64
    masks: [external_bleeding]
    prior: 0.0016
    causes:
      hemorrhage: 0.54
      iron_deficiency: 0.067
      cirrhosis: 0.098
      severe_aortic_stenosis: 0.015
      gastroenteritis: 0.066
      arteriovenous_malformation: 0.2
      outflow_obstruction: 0.01
      bowel_or_biliary_disease: 0.03
      anemia: 0.07
      colon_tumor: 0.3
      peptic_ulcer: 0.05
      inflammatory_bowel_disease: 0.2
      branch_malperfusion: 0.03
  external_bleeding:
    name: Other visible bleeding
    synonyms: [bleeding, vaginal bleeding, heavy bleeding, bleeding wound, large hematoma,
      profuse bleeding]
    section: symptoms
    silence: 0.5
    masks: [gastrointestinal_bleeding]
    prior: 0.0023
    causes:
      hemorrhage: 0.22
      anticoagulant: 0.015
      septic_shock: 0.04
      blood_loss: 0.1
      hemophilia: 0.3
      cirrhosis: 0.02
  mucosal_bleeding:
    name: Nosebleeds or bleeding gums
    synonyms: [nosebleeds, nose bleeds, epistaxis, bleeding gums, gingival bleeding, nasal bleeding,
      bloody nose]
    section: symptoms
    masks: [external_bleeding]
    silence: 0.05
    prior: 0.007
    causes:
      arteriovenous_malformation: 0.6
      hypertensive_emergency: 0.06
      hypertensive_heart_disease: 0.03
      aortic_coarctation: 0.1
      cirrhosis: 0.067
      uremia: 0.06
      anticoagulant: 0.02
      anemia: 0.05
      severe_aortic_stenosis: 0.02
      eisenmenger_syndrome: 0.08

  # Head and nerves
  headache:
    name: Headache
    synonyms: [headaches, cephalalgia, head pain]
    section: symptoms
    importance: minor
    silence: 0.18
    prior: 0.032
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
        p: 0.16
        details: {pattern: {sudden: 0.06, morning: 0.08, episodic: 0.27, constant: 0.59}}
      anemia: 0.16
      hypercapnia: {p: 0.24, details: {pattern: {morning: 0.7}}}
      aortic_coarctation: 0.3
      endocarditis:
        p: 0.12
        details: {pattern: {sudden: 0.07, morning: 0.08, episodic: 0.3, constant: 0.55}}
      digoxin_toxicity: 0.17
      low_sodium: 0.11
      stroke: {p: 0.2, details: {pattern: {sudden: 0.6}}}
      viral_illness:
        p: 0.18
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
    prior: 0.015
    causes:
      atrial_septal_defect: 0.06
      patent_foramen_ovale: 0.08
      coronary_spasm: 0.12
      mitral_prolapse: 0.03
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
    prior: 0.0057
    causes:
      digoxin_toxicity: 0.26
      hypertensive_emergency: 0.3
      stroke: 0.12
      hyperthyroidism: 0.054
      endocarditis: 0.04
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
      systemic_embolism: 0.08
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
    prior: 0.00005
    causes: {digoxin_toxicity: 0.22}
  confusion:
    name: Confusion or drowsiness
    synonyms: [confusion, confused, altered mental status, altered mental state, AMS, drowsy,
      drowsiness, disoriented, disorientation, delirium, somnolent, obtunded, stupor,
      encephalopathy, agitated, agitation, coma, comatose, unconscious, unresponsive,
      reduced consciousness, found unconscious, decreased level of consciousness, hallucinations,
      unrousable, unarousable, visual hallucinations]
    section: symptoms
    importance: grave
    silence: 0.79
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
        p: 0.38
        details: {kind: {confused: 0.53, drowsy: 0.26, agitated: 0.11, unconscious: 0.1}}
      sepsis:
        p: 0.3
        details: {kind: {confused: 0.39, drowsy: 0.4, agitated: 0.11, unconscious: 0.1}}
      hypercapnia:
        p: 0.39
        details: {kind: {confused: 0.28, drowsy: 0.54, agitated: 0.04, unconscious: 0.14}}
      hypoxemia:
        p: 0.046
        details: {kind: {confused: 0.53, drowsy: 0.26, agitated: 0.11, unconscious: 0.1}}
      uremia: 0.52
      cirrhosis:
        p: 0.26
        details: {kind: {confused: 0.55, drowsy: 0.23, agitated: 0.12, unconscious: 0.1}}
      low_sodium: 0.14
      diuretic_electrolyte_loss:
        p: 0.35
        details: {kind: {confused: 0.45, drowsy: 0.32, agitated: 0.13, unconscious: 0.1}}
      digoxin_toxicity:
        p: 0.28
        details: {kind: {confused: 0.546, drowsy: 0.24, agitated: 0.18, unconscious: 0.034}}
      myxedema_coma:
        p: 0.96
        details: {kind: {confused: 0.21, drowsy: 0.47, agitated: 0.02, unconscious: 0.3}}
      thyroid_storm: {p: 0.68, details: {kind: {agitated: 0.5, confused: 0.36}}}
      hypertensive_emergency: 0.25
      stroke:
        p: 0.35
        details: {kind: {confused: 0.558, drowsy: 0.24, agitated: 0.11, unconscious: 0.092}}
      diabetic_ketoacidosis:
        p: 0.4
        details: {kind: {confused: 0.47, drowsy: 0.3, agitated: 0.13, unconscious: 0.1}}
      hypovolemia:
        p: 0.1
        details: {kind: {confused: 0.44, drowsy: 0.34, agitated: 0.12, unconscious: 0.1}}
      heart_block:
        p: 0.077
        details: {kind: {confused: 0.45, drowsy: 0.33, agitated: 0.12, unconscious: 0.1}}
      pneumonia:
        p: 0.065
        by: age
        at: {50: 0.017, 85: 0.19}
        details: {kind: {confused: 0.45, drowsy: 0.34, agitated: 0.11, unconscious: 0.1}}
      endocarditis:
        p: 0.056
        details: {kind: {confused: 0.51, drowsy: 0.27, agitated: 0.12, unconscious: 0.1}}
      thiamine_deficiency: 0.3
      brain_injury:
        p: 0.85
        details: {kind: {confused: 0.11, drowsy: 0.36, agitated: 0.12, unconscious: 0.41}}
      overdose: {p: 0.5, details: {kind: {unconscious: 0.42, drowsy: 0.36}}}
      dementia:
        p: 0.25
        details: {kind: {confused: 0.51, drowsy: 0.27, agitated: 0.12, unconscious: 0.1}}
      adrenal_crisis: 0.4
      pulmonary_edema: 0.088
      branch_malperfusion:
        p: 0.21
        details: {kind: {confused: 0.477, drowsy: 0.32, agitated: 0.11, unconscious: 0.093}}
      stimulant_use: {p: 0.1, details: {kind: {agitated: 0.8}}}
      hyperthyroidism: {p: 0.035, details: {kind: {agitated: 0.6}}}
      free_wall_rupture:
        p: 0.26
        details: {kind: {confused: 0.092, drowsy: 0.1, agitated: 0.33, unconscious: 0.478}}
      heavy_alcohol_use: 0.032
      urinary_infection: {p: 0.047, by: age, at: {50: 0.0094, 85: 0.14}}
      septic_shock: {p: 0.45, details: {kind: {confused: 0.33, drowsy: 0.42, agitated: 0.1}}}
  seizure:
    name: Seizure
    synonyms: [convulsion, convulsions, fit, seizures]
    section: symptoms
    importance: grave
    silence: 0.7
    prior: 0.002
    causes:
      hypertensive_emergency: 0.074
      diuretic_electrolyte_loss: 0.072
      uremia: 0.046
      stroke: 0.05
      heart_block: 0.054
      ventricular_tachycardia: 0.03
      myxedema_coma: 0.1
      brain_injury: 0.3
      massive_pulmonary_embolism: 0.02
      tissue_hypoperfusion: 0.01
      severe_aortic_stenosis: 0.011
      hypertrophic_cardiomyopathy: 0.013
      pulmonary_hypertension: 0.01
      long_qt_state: 0.01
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
    silence: 0.21
    prior: 0.012
    details:
      site:
        values:
          feet: [foot, toes, ankles, stocking, neuropathy, polyneuropathy, both legs]
          mouth_or_fingers: [perioral, circumoral, mouth, lips, fingers, fingertips, hands]
          one_limb: [left leg, right leg, right arm, one leg, one side, left foot, right foot]
        usual: {feet: 0.45, mouth_or_fingers: 0.25}
    causes:
      b12_deficiency: {p: 0.57, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      thiamine_deficiency: {p: 0.65, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      cardiac_amyloidosis: 0.25
      systemic_amyloidosis: {p: 0.25, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      diabetes: {p: 0.15, details: {site: {feet: 0.81, mouth_or_fingers: 0.15, one_limb: 0.04}}}
      panic_attack: {p: 0.43, details: {site: {mouth_or_fingers: 0.88}}}
      overt_hypothyroidism:
        p: 0.11
        details: {site: {feet: 0.48, mouth_or_fingers: 0.22, one_limb: 0.3}}
      heavy_alcohol_use: {p: 0.093, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      uremia: {p: 0.1, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      branch_malperfusion: {p: 0.27, details: {site: {one_limb: 0.75, feet: 0.2}}}
      stroke: {p: 0.2, details: {site: {one_limb: 0.8}}}
      hypereosinophilia:
        p: 0.28
        details: {site: {feet: 0.48, mouth_or_fingers: 0.25, one_limb: 0.27}}
      fabry_disease: 0.6
      high_potassium: 0.054
      diuretic_electrolyte_loss: 0.08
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
      overt_hypothyroidism: 0.08
      diuretic_electrolyte_loss: 0.17
      stroke: 0.18
      digoxin_toxicity: 0.06
      heart_block: 0.05
      hypovolemia: 0.06
      heavy_alcohol_use: 0.04
      neurological_disease: 0.15
  carpal_tunnel_syndrome:
    name: Carpal tunnel or related ligament disease
    synonyms: [carpal tunnel, bilateral carpal tunnel syndrome, carpal tunnel release,
      biceps tendon rupture, lumbar spinal stenosis, carpal tunnel syndrome, trigger finger,
      ruptured biceps, biceps rupture, Popeye sign, spinal stenosis, median nerve entrapment,
      median nerve release, carpal tunnel decompression, lumbar stenosis, lumbar canal stenosis]
    section: symptoms
    silence: 0.29
    prior: 0.0089
    causes:
      cardiac_amyloidosis: 0.42
      overt_hypothyroidism: 0.11
      systemic_amyloidosis: 0.15
      aortic_stenosis: 0.02
      dialysis: 0.05
      diabetes: 0.01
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
      aortic_dissection: 0.047
      mitral_stenosis: 0.04
      lung_cancer: 0.11
      pulmonary_hypertension: 0.024
      reflux: 0.044
      anaphylaxis: 0.2
      pericardial_effusion: 0.018
      systemic_amyloidosis: 0.05
      myxedematous_changes: 0.36
  dysphagia:
    name: Difficult or painful swallowing
    synonyms: [dysphagia, trouble swallowing, difficulty swallowing, odynophagia,
      painful swallowing, food sticking, chokes on food]
    section: symptoms
    importance: minor
    silence: 0.14
    prior: 0.008
    causes:
      connective_tissue_disease: 0.3
      aortic_aneurysm: 0.04
      mitral_stenosis: 0.033
      chagas_disease: 0.3
      reflux: 0.06
      stroke: 0.25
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
    silence: 0.18
    prior: 0.01
    causes:
      viral_illness: 0.58
      acute_rheumatic_fever: 0.48
      pneumonia: 0.045
      atopy: 0.08
  ear_or_sinus_symptom:
    name: Symptom of the ears or sinuses
    synonyms: [tinnitus, ringing in ears, otorrhea, otitis, sinusitis, nasal crusting, blocked ears]
    section: symptoms
    silence: 0
    importance: minor
    prior: 0.012
    causes:
      viral_illness: 0.05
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
      muscular_dystrophy: 0.2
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
    prior: 0.0016
    causes:
      uremia: 0.083
      pericardial_effusion: 0.029
      inferior_infarction: 0.011
      low_sodium: 0.0088
      pulmonary_infarction: 0.01
      pericarditis: 0.01
    silence: 0.05
