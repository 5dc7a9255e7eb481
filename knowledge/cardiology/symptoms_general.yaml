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
    silence: 0.2
    prior: 0.13
    causes:
      low_cardiac_output: 0.55
      chronic_heart_failure: 0.4
      right_heart_failure: 0.35
      anemia: 0.8
      overt_hypothyroidism: 0.82
      hyperthyroidism: 0.45
      endocarditis: 0.7
      myocarditis: 0.5
      digoxin_toxicity: 0.7
      diuretic_electrolyte_loss: 0.6
      hypovolemia: 0.55
      uremia: 0.7
      acute_kidney_injury: 0.3
      cirrhosis: 0.5
      nephrotic_syndrome: 0.45
      pulmonary_hypertension: 0.5
      heart_block: 0.55
      bradycardia_state: 0.15
      fibrillating_now: 0.2
      inflammation: 0.2
      cancer: 0.3
      interstitial_lung_disease: 0.35
      constrictive_pericarditis: 0.45
      tricuspid_regurgitation: 0.35
      atrial_septal_defect: 0.35
      mitral_stenosis: 0.3
      severe_mitral_regurgitation: 0.3
      pericardial_effusion: 0.25
      high_potassium: 0.25
      low_potassium: 0.15
      viral_illness: 0.2
      adrenal_crisis: 0.8
      mitral_prolapse: 0.12
      severe_aortic_stenosis: 0.2
      severe_aortic_regurgitation: 0.25
      large_ventricular_septal_defect: 0.4
      hypertrophic_cardiomyopathy: 0.15
      sick_sinus_syndrome: 0.4
      sleep_apnea: 0.4
      acute_myocardial_infarction: 0.1
      recent_myocardial_infarction: 0.25
      high_output_failure: 0.3
      chronic_kidney_disease: 0.12
      hemochromatosis: 0.5
      systemic_amyloidosis: 0.5
  lethargy:
    name: Lethargy
    synonyms: [lethargic, listless, torpor, hypersomnia, sleepiness, sleeps all day]
    section: symptoms
    masks: [fatigue, confusion]
    silence: 0.05
    prior: 0.02
    causes:
      overt_hypothyroidism: 0.35
      myxedema_coma: 0.5
      digoxin_toxicity: 0.25
      uremia: 0.35
      diuretic_electrolyte_loss: 0.3
      hypovolemia: 0.2
      sepsis: 0.2
      hypercapnia: 0.2
      tissue_hypoperfusion: 0.15
      low_cardiac_output: 0.08
      low_sodium: 0.05
      anemia: 0.15
      heart_block: 0.1
      cirrhosis: 0.12
      diabetic_ketoacidosis: 0.35
      adrenal_crisis: 0.45
      endocarditis: 0.1
      pneumonia: 0.06
      myocarditis: 0.08
  muscle_weakness:
    name: Muscle weakness
    synonyms: [proximal muscle weakness, limb weakness, proximal myopathy, leg weakness,
      difficulty rising from a chair, periodic paralysis]
    section: symptoms
    silence: 0.1
    prior: 0.015
    causes:
      overt_hypothyroidism: 0.25
      hyperthyroidism: 0.25
      low_potassium: 0.2
      diuretic_electrolyte_loss: 0.2
      high_potassium: 0.2
      rhabdomyolysis: 0.6
      thiamine_deficiency: 0.45
      aortic_dissection: 0.05
      connective_tissue_disease: 0.1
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
    silence: 0.1
    prior: 0.03
    causes:
      viral_illness: 0.3
      myocarditis: 0.25
      endocarditis: 0.2
      raised_temperature: 0.12
      overt_hypothyroidism: 0.3
      diuretic_electrolyte_loss: 0.35
      rhabdomyolysis: 0.75
      uremia: 0.15
      pericarditis: 0.12
      pneumonia: 0.1
      connective_tissue_disease: 0.2
      hypereosinophilia: 0.25
      hypovolemia: 0.12
      low_potassium: 0.08
      statin: 0.03
  joint_pain:
    name: Joint pain
    synonyms: [arthralgia, arthritis, polyarthritis, migratory arthritis, joint swelling,
      joint stiffness, polyarthralgia, migratory joint pain, migrating joint pain,
      flitting joint pain, oligoarthritis, monoarthritis, joint effusion, arthropathy]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.04
    causes:
      connective_tissue_disease: 0.55
      inflammatory_arthritis: 0.85
      endocarditis: 0.18
      acute_rheumatic_fever: 0.75
      hemochromatosis: 0.45
      lyme_carditis: 0.3
      sarcoidosis: 0.2
      gout: 0.4
      osteoarthritis: 0.4
      atrial_myxoma: 0.12
      viral_illness: 0.05
      interstitial_lung_disease: 0.06
      pericarditis: 0.05
  fever:
    name: Fever
    synonyms: [febrile, pyrexia, fevers, feverish, low-grade fever, high fever, subjective fever,
      intermittent fever, pyrexial]
    section: symptoms
    note: "A fever that the patient reports; it shares one mechanism with the measured temperature"
    silence: 0.45
    prior: 0.008
    causes:
      raised_temperature: 0.8
      endocarditis: 0.3
      tuberculosis: 0.3
      pneumonia: 0.15
      viral_illness: 0.1
  chills:
    name: Chills
    synonyms: [rigors, shaking chills, shivering]
    section: symptoms
    silence: 0.2
    masks: [fever]
    prior: 0.006
    causes:
      raised_temperature: 0.25
      sepsis: 0.25
      endocarditis: 0.3
      pneumonia: 0.18
  night_sweats:
    name: Night sweats
    synonyms: [drenching night sweats, soaks the sheets, nocturnal diaphoresis]
    section: symptoms
    silence: 0.2
    prior: 0.006
    causes:
      endocarditis: 0.07
      tuberculosis: 0.55
      cancer: 0.07
      atrial_myxoma: 0.12
      pneumonia: 0.05
      sarcoidosis: 0.1
      pheochromocytoma: 0.15
      hyperthyroidism: 0.06
      pericarditis: 0.04
      lingering_endocarditis: 0.55
  weight_loss:
    name: Weight loss
    synonyms: [lost weight, losing weight, unintentional weight loss]
    section: symptoms
    silence: 0.3
    prior: 0.025
    causes:
      hyperthyroidism: 0.75
      cancer: 0.28
      lung_cancer: 0.35
      tuberculosis: 0.65
      endocarditis: 0.06
      copd: 0.07
      interstitial_lung_disease: 0.15
      systemic_amyloidosis: 0.35
      overdiuresis: 0.4
      diabetic_ketoacidosis: 0.4
      uremia: 0.15
      cirrhosis: 0.12
      adrenal_crisis: 0.4
      carcinoid_syndrome: 0.3
      atrial_myxoma: 0.2
      pheochromocytoma: 0.25
      constrictive_pericarditis: 0.1
      restrictive_cardiomyopathy: 0.06
      digoxin_toxicity: 0.1
      sarcoidosis: 0.2
      connective_tissue_disease: 0.12
      hiv: 0.25
      b12_deficiency: 0.2
      hypovolemia: 0.12
      pneumonia: 0.04
      chronic_heart_failure: 0.03
      lingering_endocarditis: 0.46
  weight_gain:
    name: Weight gain
    synonyms: [gained weight, gaining weight, rapid weight gain]
    section: symptoms
    silence: 0.2
    prior: 0.035
    causes:
      high_blood_volume: {p: 0.35, onset: 3 days}
      right_heart_failure: {p: 0.3, onset: 3 days}
      nephrotic_syndrome: 0.65
      overt_hypothyroidism: 0.55
      ascites_state: 0.45
      obesity: 0.08
      renal_fluid_overload: 0.25
  poor_intake:
    name: Poor appetite or intake
    synonyms: [anorexia, poor appetite, loss of appetite, reduced appetite, decreased appetite,
      poor oral intake, not eating, reduced oral intake, early satiety, poor fluid intake,
      not drinking fluids, not drinking enough, not eating or drinking]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.05
    causes:
      digoxin_toxicity: 0.6
      uremia: 0.65
      liver_congestion: 0.25
      cirrhosis: 0.35
      cancer: 0.25
      endocarditis: 0.35
      inflammation: 0.15
      gastroenteritis: 0.6
      ascites_state: 0.25
      tuberculosis: 0.4
      low_sodium: 0.15
      diuretic_electrolyte_loss: 0.25
      hypovolemia: 0.25
      overt_hypothyroidism: 0.15
      adrenal_crisis: 0.6
      constrictive_pericarditis: 0.15
      pericardial_effusion: 0.1
      thiamine_deficiency: 0.35
      digestive_upset: 0.45
  increased_appetite:
    name: Increased appetite
    synonyms: [polyphagia, hyperphagia, good appetite despite weight loss, ravenous appetite]
    section: symptoms
    silence: 0.15
    prior: 0.001
    causes: {hyperthyroidism: 0.08, florid_hyperthyroidism: 0.51}
  heat_intolerance:
    name: Heat intolerance
    synonyms: [intolerance of heat, feels hot, always hot]
    section: symptoms
    silence: 0.3
    prior: 0.002
    causes: {hyperthyroidism: 0.12, pheochromocytoma: 0.2, florid_hyperthyroidism: 0.79}
  cold_intolerance:
    name: Cold intolerance
    synonyms: [intolerance of cold, feels cold, always cold, sensitivity to cold]
    section: symptoms
    silence: 0.3
    prior: 0.004
    causes: {overt_hypothyroidism: 0.62, anemia: 0.08, myxedema_coma: 0.3}
  nervousness:
    name: Anxiety or restlessness
    synonyms: [anxiety, anxious, nervousness, nervous, irritability, irritable, restless,
      restlessness, insomnia, emotional lability, sense of doom, poor sleep, hyperactivity]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.04
    causes:
      hyperthyroidism: 0.12
      panic_attack: 0.9
      anxiety_disorder: 0.4
      pheochromocytoma: 0.4
      sympathetic_activation: 0.1
      mitral_prolapse: 0.12
      pulmonary_embolism: 0.08
      cardiac_tamponade: 0.15
      aortic_dissection: 0.12
      free_wall_rupture: 0.3
      hypoxemia: 0.04
      stimulant_use: 0.2
      anaphylaxis: 0.25
      florid_hyperthyroidism: 0.79
  unreality:
    name: Sense of unreality or fear of dying
    synonyms: [derealization, depersonalization, feels unreal, feeling detached,
      fear of losing control, fear of going crazy, agoraphobia]
    section: symptoms
    silence: 0.05
    prior: 0.001
    causes: {panic_attack: 0.45, anxiety_disorder: 0.02}
  slowing:
    name: Mental or physical slowing
    synonyms: [slowed speech, slow speech, slowed speech and movement, psychomotor slowing,
      sluggishness, forgetfulness, poor memory, memory loss, poor concentration, depressed mood,
      low mood, apathy, slow mentation, sluggish]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.02
    causes:
      overt_hypothyroidism: 0.5
      b12_deficiency: 0.25
      dementia: 0.7
      uremia: 0.2
      anemia: 0.1
      anxiety_disorder: 0.15
      digoxin_toxicity: 0.1
      hyperthyroidism: 0.05
      cirrhosis: 0.1
      low_sodium: 0.04
      sleep_apnea: 0.1
  menstrual_change:
    name: Irregular or absent periods
    synonyms: [oligomenorrhea, amenorrhea, irregular periods, irregular menses, missed period,
      infertility, infertile, hypomenorrhea]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.01
    causes:
      hyperthyroidism: 0.2
      overt_hypothyroidism: 0.2
      pregnancy: 0.5
      hemochromatosis: 0.4
      cirrhosis: 0.15
  sexual_dysfunction:
    name: Erectile dysfunction or low libido
    synonyms: [erectile dysfunction, impotence, impotent, low libido, loss of libido]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.01
    causes:
      hemochromatosis: 0.45
      atherosclerosis: 0.04
      diabetes: 0.04
      systemic_amyloidosis: 0.15
      cardiac_amyloidosis: 0.08
      cirrhosis: 0.12
      overt_hypothyroidism: 0.05
  thirst:
    name: Thirst
    synonyms: [polydipsia, thirsty, excessive thirst]
    section: symptoms
    silence: 0.1
    prior: 0.012
    causes:
      hypovolemia: 0.5
      low_blood_volume: 0.2
      diabetic_ketoacidosis: 0.85
      diabetes: 0.04
      overdiuresis: 0.3
      hyperthyroidism: 0.08
  polyuria:
    name: Polyuria or nocturia
    synonyms: [polyuria, nocturia, frequent urination]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.04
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
      low_potassium: 0.05
  oliguria:
    name: Low urine output
    synonyms: [oliguria, anuria, oliguric, anuric, decreased urine output, reduced urine output,
      passing little urine, no urine output, decreased urination]
    section: symptoms
    importance: grave
    silence: 0.35
    prior: 0.003
    causes:
      acute_kidney_injury: 0.58
      tissue_hypoperfusion: 0.42
      hypovolemia: 0.3
      end_stage_renal_disease: 0.3
      glomerulonephritis: 0.35
      prerenal_azotemia: 0.05
      nephrotic_syndrome: 0.1
      low_cardiac_output: 0.05
      sepsis: 0.12
      cardiac_tamponade: 0.12
      urinary_obstruction: 0.08
  frothy_urine:
    name: Frothy urine
    synonyms: [foamy urine, bubbly urine]
    section: symptoms
    silence: 0.3
    prior: 0.001
    causes:
      nephrotic_syndrome: 0.5
      glomerulonephritis: 0.15
      chronic_kidney_disease: 0.02
  dark_urine:
    name: Dark urine
    synonyms: [cola-colored urine, tea-colored urine, brown urine, concentrated urine, smoky urine,
      coca-cola urine, black urine, dark brown urine, amber urine]
    section: symptoms
    silence: 0.15
    prior: 0.005
    causes:
      glomerulonephritis: 0.55
      rhabdomyolysis: 0.6
      cirrhosis: 0.2
      hypovolemia: 0.15
      hemolytic_disease: 0.25
      acute_kidney_injury: 0.1
      anemia: 0.06
      prosthetic_valve_failure: 0.15
      endocarditis: 0.04
  dysuria:
    name: Dysuria
    synonyms: [burning urination, painful urination, urinary frequency, urinary urgency,
      urinary symptoms, cloudy urine]
    section: symptoms
    silence: 0.3
    prior: 0.006
    causes: {urinary_infection: 0.65}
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
    silence: 0.1
    prior: 0.01
    causes:
      uremia: 0.35
      cirrhosis: 0.2
      anaphylaxis: 0.6
      eisenmenger_syndrome: 0.05
      hypereosinophilia: 0.25
      hyperthyroidism: 0.06
      end_stage_renal_disease: 0.2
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
    prior: 0.003
    causes: {iron_deficiency: 0.08, uremia: 0.12}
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
    silence: 0.3
    prior: 0.004
    causes:
      carcinoid_syndrome: 0.85
      anaphylaxis: 0.5
      pheochromocytoma: 0.15
      hyperthyroidism: 0.1
      sepsis: 0.05
      menopause: 0.15
  raynaud_phenomenon:
    name: Raynaud phenomenon
    synonyms: [Raynaud, Raynaud's, Raynaud's phenomenon, cold-induced finger pallor]
    section: symptoms
    silence: 0.3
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
      persistent despite antibiotics, fever despite antibiotics, treated as pneumonia,
      antibiotics did not help, relapse after antibiotics]
    section: symptoms
    silence: 0.1
    prior: 0.006
    causes:
      endocarditis: 0.3
      tuberculosis: 0.4
      pulmonary_infarction: 0.25
      interstitial_lung_disease: 0.2
      lung_cancer: 0.2
      ards: 0.3
      pneumonia: 0.08
      acute_mitral_regurgitation: 0.12
      pulmonary_congestion: 0.02
      pericardial_effusion: 0.08
      myocarditis: 0.06
      other_infection: 0.1
      pericarditis: 0.05
      constrictive_pericarditis: 0.05
      pulmonary_embolism: 0.04
      mitral_stenosis: 0.04
      atrial_myxoma: 0.1
  diuretic_failure:
    name: No response to diuretics
    synonyms: [not responding to diuretics, no improvement with diuretics, refractory to diuretics,
      diuretic-resistant, unresponsive to diuretics, diuretic resistance, worse with diuretics,
      refractory edema, persistent despite diuretics]
    section: symptoms
    silence: 0.1
    prior: 0.003
    causes:
      constrictive_pericarditis: 0.4
      restrictive_cardiomyopathy: 0.22
      severe_tricuspid_regurgitation: 0.25
      high_output_failure: 0.25
      pericardial_effusion: 0.1
      nephrotic_syndrome: 0.25
      cirrhosis: 0.12
      ards: 0.2
      interstitial_lung_disease: 0.06
      cor_pulmonale: 0.1
      right_heart_failure: 0.06
      acute_kidney_injury: 0.2
      outflow_obstruction: 0.08
      pulmonary_hypertension: 0.05
      pneumonia: 0.02
      pulmonary_embolism: 0.03
      overt_hypothyroidism: 0.08
      cardiac_tamponade: 0.08
      venous_insufficiency: 0.1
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
    silence: 0.1
    prior: 0.003
    causes:
      pulmonary_hypertension: 0.15
      mitral_stenosis: 0.12
      interstitial_lung_disease: 0.1
      pulmonary_embolism: 0.05
      pulmonary_congestion: 0.03
      hypertrophic_cardiomyopathy: 0.05
      atrial_septal_defect: 0.08
      asthma_attack: 0.25
      copd_exacerbation: 0.12
      hfpef: 0.04
      pneumothorax: 0.04
      dilated_cardiomyopathy: 0.04
      severe_mitral_regurgitation: 0.04
      copd: 0.04
      constrictive_pericarditis: 0.04
  antacid_failure:
    name: No response to acid suppression
    section: symptoms
    silence: 0
    prior: 0.003
    causes:
      stable_angina: 0.04
      unstable_angina: 0.06
      acute_myocardial_infarction: 0.03
      recent_myocardial_infarction: 0.04
      coronary_spasm: 0.08
      pericarditis: 0.02

  # Gut
  nausea:
    name: Nausea
    synonyms: [nauseated, nauseous, queasy]
    section: symptoms
    importance: minor
    silence: 0.2
    prior: 0.025
    causes:
      digoxin_toxicity: 0.68
      acute_myocardial_infarction: 0.16
      inferior_infarction: 0.25
      uremia: 0.65
      gastroenteritis: 0.8
      liver_congestion: 0.18
      low_sodium: 0.12
      diuretic_electrolyte_loss: 0.16
      pancreatitis: 0.8
      diabetic_ketoacidosis: 0.65
      thyroid_storm: 0.4
      sepsis: 0.2
      vasovagal_syncope: 0.4
      hypertensive_emergency: 0.2
      adrenal_crisis: 0.65
      takotsubo_cardiomyopathy: 0.12
      acute_kidney_injury: 0.2
      digoxin: 0.03
      chemotherapy: 0.3
      other_infection: 0.15
      severe_myocarditis: 0.25
      free_wall_rupture: 0.25
      aortic_dissection: 0.12
      cardiac_tamponade: 0.1
      tissue_hypoperfusion: 0.1
      heart_block: 0.08
      myocarditis: 0.1
      pheochromocytoma: 0.25
      panic_attack: 0.2
      recent_myocardial_infarction: 0.1
      anaphylaxis: 0.25
      pneumonia: 0.07
      high_potassium: 0.08
      digestive_upset: 0.7
  vomiting:
    name: Vomiting
    synonyms: [emesis, vomited, throwing up, retching]
    section: symptoms
    silence: 0.35
    masks: [nausea]
    prior: 0.008
    causes:
      gastroenteritis: 0.7
      digoxin_toxicity: 0.5
      uremia: 0.42
      pancreatitis: 0.7
      diabetic_ketoacidosis: 0.6
      acute_myocardial_infarction: 0.07
      inferior_infarction: 0.15
      thyroid_storm: 0.35
      diuretic_electrolyte_loss: 0.1
      sepsis: 0.15
      adrenal_crisis: 0.55
      hypertensive_emergency: 0.15
      other_infection: 0.12
      hemorrhage: 0.1
      aortic_dissection: 0.08
      tissue_hypoperfusion: 0.08
      severe_myocarditis: 0.2
      hyperthyroidism: 0.07
      free_wall_rupture: 0.25
      pneumonia: 0.06
      myocarditis: 0.08
      pheochromocytoma: 0.25
      anaphylaxis: 0.25
      thiamine_deficiency: 0.3
      takotsubo_cardiomyopathy: 0.08
      brain_injury: 0.3
      hypovolemia: 0.2
      pregnancy: 0.08
      acute_kidney_injury: 0.12
      digestive_upset: 0.5
  diarrhea:
    name: Diarrhea
    synonyms: [loose stools, watery stools, watery diarrhea, frequent stools,
      frequent bowel movements, hyperdefecation, high stoma output, high ileostomy output,
      high-output ileostomy]
    section: symptoms
    silence: 0.35
    prior: 0.012
    causes:
      gastroenteritis: 0.75
      hyperthyroidism: 0.06
      thyroid_storm: 0.35
      digoxin_toxicity: 0.22
      carcinoid_syndrome: 0.75
      sepsis: 0.1
      viral_illness: 0.06
      systemic_amyloidosis: 0.15
      antibiotic: 0.08
      constrictive_pericarditis: 0.04
      pneumonia: 0.06
      myocarditis: 0.08
      hypovolemia: 0.15
      adrenal_crisis: 0.2
      anaphylaxis: 0.15
      hypereosinophilia: 0.15
      bowel_or_biliary_disease: 0.15
      colchicine: 0.12
      digestive_upset: 0.2
      florid_hyperthyroidism: 0.33
  constipation:
    name: Constipation
    synonyms: [constipated, obstipation, infrequent stools, hard stools]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.025
    causes:
      overt_hypothyroidism: 0.5
      low_potassium: 0.08
      systemic_amyloidosis: 0.15
      pheochromocytoma: 0.12
      chagas_disease: 0.2
      diuretic_electrolyte_loss: 0.08
  abdominal_pain:
    name: Abdominal pain
    synonyms: [abdominal discomfort, stomach pain, belly pain, abdominal cramps,
      abdominal tenderness, tender abdomen, stomach ache, pelvic pain]
    section: symptoms
    silence: 0.35
    prior: 0.02
    details:
      site:
        values:
          right_upper: [right upper quadrant, RUQ, right upper, right hypochondrium]
          epigastric: [upper]
          other: [diffuse, generalized, lower, periumbilical, left lower quadrant,
            right lower quadrant]
          left_upper: [left upper quadrant, LUQ, left hypochondrium]
        usual: {right_upper: 0.15, epigastric: 0.3, left_upper: 0.07}
      trigger:
        values:
          exertion: [exertional, on exertion, on walking, eased by rest]
          rest: [at rest, after meals]
        usual: {exertion: 0.02}
      onset: {values: {sudden: [abrupt, sudden onset], gradual: [insidious]}, usual: {sudden: 0.15}}
    causes:
      liver_congestion: {p: 0.3, details: {site: {right_upper: 0.78}}}
      pancreatitis: {p: 0.95, details: {site: {epigastric: 0.8}, onset: {sudden: 0.55}}}
      gastroenteritis: 0.5
      other_infection: 0.35
      hemorrhage: {p: 0.35, details: {onset: {sudden: 0.7}}}
      aortic_dissection: {p: 0.22, details: {site: {epigastric: 0.5}, onset: {sudden: 0.92}}}
      inferior_infarction: {p: 0.1, details: {site: {epigastric: 0.92}}}
      acute_myocardial_infarction: {p: 0.03, details: {site: {epigastric: 0.92}}}
      digoxin_toxicity: 0.25
      diabetic_ketoacidosis: 0.4
      ascites_state: 0.2
      thyroid_storm: 0.25
      urinary_infection: 0.2
      systemic_embolism:
        p: 0.15
        details: {onset: {sudden: 0.85}, site: {left_upper: 0.42, other: 0.45}}
      reflux: {p: 0.12, details: {site: {epigastric: 0.9}}}
      peptic_ulcer: {p: 0.3, details: {site: {epigastric: 0.9}}}
      adrenal_crisis: 0.45
      pneumonia: 0.05
      myocarditis: 0.08
      tissue_hypoperfusion: 0.08
      pulmonary_infarction: 0.1
      cardiac_tamponade: 0.1
      stable_angina: {p: 0.04, details: {site: {epigastric: 0.95}, trigger: {exertion: 0.95}}}
      endocarditis: {p: 0.06, details: {site: {left_upper: 0.6}}}
      recent_myocardial_infarction: {p: 0.08, details: {site: {epigastric: 0.92}}}
      unstable_angina: {p: 0.04, details: {site: {epigastric: 0.95}, trigger: {exertion: 0.45}}}
      pericarditis: {p: 0.05, details: {site: {epigastric: 0.8}}}
      takotsubo_cardiomyopathy: {p: 0.04, details: {site: {epigastric: 0.8}}}
      branch_malperfusion: {p: 0.2, details: {onset: {sudden: 0.9}}}
      anaphylaxis: 0.25
      pheochromocytoma: 0.2
      nephrotic_syndrome: 0.08
      severe_myocarditis: 0.1
      digestive_upset: 0.4
  abdominal_distension:
    name: Abdominal swelling
    synonyms: [abdominal distension, distended abdomen, increasing abdominal girth,
      increased abdominal girth, bloating, abdominal fullness, swollen abdomen,
      protuberant abdomen, abdominal bloating]
    section: symptoms
    silence: 0.25
    prior: 0.06
    causes:
      ascites_state: 0.85
      right_heart_failure: 0.12
      other_infection: 0.07
      gastroenteritis: 0.1
      hemorrhage: 0.1
      pancreatitis: 0.25
      obesity: 0.15
  gastrointestinal_bleeding:
    name: Blood in vomit or stool
    synonyms: [melena, hematemesis, black stools, tarry stools, black tarry stools, hematochezia,
      rectal bleeding, coffee-ground vomit, bloody stools, vomiting blood, occult blood positive,
      fecal occult blood, dark stools, bloody diarrhea, stools darker]
    section: symptoms
    importance: grave
    silence: 0.6
    masks: [external_bleeding]
    prior: 0.002
    causes:
      hemorrhage: 0.58
      iron_deficiency: 0.06
      cirrhosis: 0.08
      severe_aortic_stenosis: 0.015
      gastroenteritis: 0.06
      arteriovenous_malformation: 0.2
      outflow_obstruction: 0.01
      bowel_or_biliary_disease: 0.03
      anemia: 0.06
  external_bleeding:
    name: Other visible bleeding
    synonyms: [bleeding, vaginal bleeding, heavy bleeding, bleeding wound, large hematoma,
      profuse bleeding]
    section: symptoms
    silence: 0.5
    masks: [gastrointestinal_bleeding]
    prior: 0.002
    causes: {hemorrhage: 0.25}
  mucosal_bleeding:
    name: Nosebleeds or bleeding gums
    synonyms: [nosebleeds, nose bleeds, epistaxis, bleeding gums, gingival bleeding, nasal bleeding,
      bloody nose]
    section: symptoms
    masks: [external_bleeding]
    silence: 0.05
    prior: 0.006
    causes:
      arteriovenous_malformation: 0.6
      hypertensive_emergency: 0.06
      hypertensive_heart_disease: 0.03
      aortic_coarctation: 0.1
      cirrhosis: 0.08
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
    silence: 0.15
    prior: 0.04
    details:
      pattern:
        values:
          sudden: [thunderclap, worst of life, worst ever]
          morning: [on waking]
          episodic: [spells, attacks, paroxysmal, episodes, bouts]
          constant: [persistent]
        usual: {sudden: 0.06, morning: 0.08, episodic: 0.3}
    causes:
      hypertensive_emergency: 0.55
      pheochromocytoma: {p: 0.7, details: {pattern: {episodic: 0.8}}}
      raised_temperature: 0.15
      anemia: 0.2
      hypercapnia: {p: 0.2, details: {pattern: {morning: 0.7}}}
      aortic_coarctation: 0.3
      endocarditis: 0.12
      digoxin_toxicity: 0.15
      low_sodium: 0.1
      stroke: {p: 0.2, details: {pattern: {sudden: 0.6}}}
      viral_illness: 0.2
      aortic_dissection: {p: 0.05, details: {pattern: {sudden: 0.85}}}
      brain_injury: {p: 0.6, details: {pattern: {sudden: 0.75}}}
      sleep_apnea: {p: 0.2, details: {pattern: {morning: 0.85}}}
      eisenmenger_syndrome: 0.25
      high_blood_pressure: 0.04
      uremia: 0.12
      aortitis: 0.25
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
  pulsatile_tinnitus:
    name: Pounding in the ears or head
    synonyms: [pulsatile tinnitus, whooshing in ears, pounding in ears, throbbing in ears,
      pounding in head, hears heartbeat]
    section: symptoms
    silence: 0
    prior: 0.001
    causes: {anemia: 0.06, severe_aortic_regurgitation: 0.1, high_output_failure: 0.04}
  blurred_vision:
    name: Blurred vision
    synonyms: [visual disturbance, visual changes, vision changes, blurry vision, visual symptoms,
      failing vision, dim vision, glare, floaters, vitreous floaters, flashing lights, photopsia,
      scotoma, spots before eyes, snowy vision, flickering lights, flickering vision]
    section: symptoms
    silence: 0.3
    prior: 0.006
    causes:
      digoxin_toxicity: 0.3
      hypertensive_emergency: 0.3
      stroke: 0.12
      hyperthyroidism: 0.06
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
    prior: 0.001
    causes:
      systemic_embolism: 0.08
      stroke: 0.06
      branch_malperfusion: 0.04
      hypertensive_emergency: 0.06
      aortitis: 0.08
      endocarditis: 0.02
      aortic_stenosis: 0.004
  colored_vision:
    name: Yellow vision or halos
    synonyms: [xanthopsia, yellow vision, halos, yellow-green halos, yellow halos,
      halos around lights, yellow-green vision, color vision change, chromatopsia,
      yellow-tinted vision, green vision]
    section: symptoms
    silence: 0.4
    prior: 0.00005
    causes: {digoxin_toxicity: 0.25}
  confusion:
    name: Confusion or drowsiness
    synonyms: [confusion, confused, altered mental status, altered mental state, AMS, drowsy,
      drowsiness, disoriented, disorientation, delirium, somnolent, obtunded, stupor,
      encephalopathy, agitated, agitation, coma, comatose, unconscious, unresponsive,
      reduced consciousness, found unconscious, decreased level of consciousness, hallucinations,
      unrousable, unarousable, visual hallucinations]
    section: symptoms
    importance: grave
    silence: 0.6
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
      tissue_hypoperfusion: 0.45
      sepsis: 0.36
      hypercapnia: {p: 0.35, details: {kind: {drowsy: 0.6, confused: 0.24, unconscious: 0.12}}}
      hypoxemia: 0.03
      uremia: 0.45
      cirrhosis: 0.2
      low_sodium: 0.08
      diuretic_electrolyte_loss: 0.22
      digoxin_toxicity: {p: 0.35, details: {kind: {confused: 0.65, drowsy: 0.17, agitated: 0.15}}}
      myxedema_coma: {p: 0.96, details: {kind: {drowsy: 0.45, unconscious: 0.3, confused: 0.23}}}
      thyroid_storm: {p: 0.7, details: {kind: {agitated: 0.5, confused: 0.36}}}
      hypertensive_emergency: 0.28
      stroke: 0.35
      diabetic_ketoacidosis: 0.4
      hypovolemia: 0.15
      heart_block: 0.1
      pneumonia: {p: 0.04, by: age, at: {50: 0.01, 85: 0.12}}
      endocarditis: 0.05
      thiamine_deficiency: 0.3
      brain_injury: {p: 0.85, details: {kind: {unconscious: 0.42, drowsy: 0.36}}}
      overdose: {p: 0.5, details: {kind: {unconscious: 0.42, drowsy: 0.36}}}
      dementia: 0.25
      adrenal_crisis: 0.4
      pulmonary_edema: 0.12
      branch_malperfusion: 0.15
      stimulant_use: {p: 0.1, details: {kind: {agitated: 0.8}}}
      hyperthyroidism: {p: 0.04, details: {kind: {agitated: 0.6}}}
      free_wall_rupture: {p: 0.35, details: {kind: {unconscious: 0.55, agitated: 0.25}}}
      heavy_alcohol_use: 0.03
      urinary_infection: {p: 0.05, by: age, at: {50: 0.01, 85: 0.15}}
  seizure:
    name: Seizure
    synonyms: [convulsion, convulsions, fit, seizures]
    section: symptoms
    importance: grave
    silence: 0.7
    prior: 0.003
    causes:
      hypertensive_emergency: 0.08
      diuretic_electrolyte_loss: 0.05
      uremia: 0.05
      stroke: 0.05
      heart_block: 0.03
      ventricular_tachycardia: 0.03
      myxedema_coma: 0.1
      brain_injury: 0.3
      massive_pulmonary_embolism: 0.02
      tissue_hypoperfusion: 0.01
      severe_aortic_stenosis: 0.01
      hypertrophic_cardiomyopathy: 0.015
      pulmonary_hypertension: 0.01
      long_qt_state: 0.01
      epilepsy: 0.2
      sick_sinus_syndrome: 0.02
      thyroid_storm: 0.04
  numbness:
    name: Numbness or tingling
    synonyms: [paresthesia, tingling, numbness, peripheral neuropathy, neuropathy, numb feet,
      burning feet, polyneuropathy, loss of vibration sense, perioral tingling, areflexia,
      foot drop]
    section: symptoms
    silence: 0.15
    prior: 0.012
    details:
      site:
        values:
          feet: [foot, toes, ankles, stocking, neuropathy, polyneuropathy, both legs]
          mouth_or_fingers: [perioral, circumoral, mouth, lips, fingers, fingertips, hands]
          one_limb: [left leg, right leg, right arm, one leg, one side, left foot, right foot]
        usual: {feet: 0.45, mouth_or_fingers: 0.25}
    causes:
      b12_deficiency: {p: 0.55, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      thiamine_deficiency: {p: 0.65, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      cardiac_amyloidosis: 0.25
      systemic_amyloidosis: {p: 0.25, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      diabetes: {p: 0.15, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      panic_attack: {p: 0.45, details: {site: {mouth_or_fingers: 0.88}}}
      overt_hypothyroidism: 0.12
      heavy_alcohol_use: {p: 0.1, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      uremia: {p: 0.1, details: {site: {feet: 0.82, mouth_or_fingers: 0.14}}}
      branch_malperfusion: {p: 0.25, details: {site: {one_limb: 0.75, feet: 0.2}}}
      stroke: {p: 0.2, details: {site: {one_limb: 0.8}}}
      hypereosinophilia: 0.25
      fabry_disease: 0.6
      high_potassium: 0.05
      diuretic_electrolyte_loss: 0.08
      chemotherapy: 0.1
  unsteady_gait:
    name: Unsteady gait
    synonyms: [unsteady, unsteadiness, ataxia, ataxic gait, gait disturbance, gait instability,
      imbalance, poor balance, off balance, wide-based gait, broad-based gait, staggering,
      Romberg sign]
    section: symptoms
    silence: 0.05
    prior: 0.012
    causes:
      b12_deficiency: 0.35
      thiamine_deficiency: 0.3
      overt_hypothyroidism: 0.08
      diuretic_electrolyte_loss: 0.15
      stroke: 0.2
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
    silence: 0.25
    prior: 0.008
    causes:
      cardiac_amyloidosis: 0.4
      overt_hypothyroidism: 0.12
      systemic_amyloidosis: 0.15
      aortic_stenosis: 0.02
      dialysis: 0.05
  hoarseness:
    name: Hoarseness
    synonyms: [hoarse voice, hoarse, deep voice, husky voice, voice change, vocal cord palsy,
      vocal cord paralysis, recurrent laryngeal nerve palsy, Ortner syndrome]
    section: symptoms
    silence: 0.2
    prior: 0.004
    causes:
      overt_hypothyroidism: 0.07
      aortic_aneurysm: 0.05
      aortic_dissection: 0.04
      mitral_stenosis: 0.04
      lung_cancer: 0.1
      pulmonary_hypertension: 0.02
      reflux: 0.04
      anaphylaxis: 0.2
      pericardial_effusion: 0.02
      systemic_amyloidosis: 0.05
      myxedematous_changes: 0.4
  dysphagia:
    name: Difficult or painful swallowing
    synonyms: [dysphagia, trouble swallowing, difficulty swallowing, odynophagia,
      painful swallowing, food sticking, chokes on food]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.008
    causes:
      connective_tissue_disease: 0.3
      aortic_aneurysm: 0.04
      mitral_stenosis: 0.03
      chagas_disease: 0.3
      reflux: 0.06
      stroke: 0.25
      iron_deficiency: 0.02
      pericardial_effusion: 0.03
      aortic_dissection: 0.02
      lung_cancer: 0.06
      hyperthyroidism: 0.04
      systemic_amyloidosis: 0.1
      myocarditis: {p: 0.2, when: [checkpoint_inhibitor]}
  sore_throat:
    name: Sore throat or runny nose
    synonyms: [sore throat, pharyngitis, rhinorrhea, runny nose, nasal congestion, coryza,
      strep throat, tonsillitis, streptococcal pharyngitis, recent sore throat, stuffy nose,
      blocked nose, sneezing, scratchy throat, postnasal drip, throat pain]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.008
    causes:
      viral_illness: 0.5
      acute_rheumatic_fever: 0.5
      pneumonia: 0.05
      atopy: 0.03
  loss_of_smell:
    name: Loss of smell or taste
    synonyms: [anosmia, ageusia, hyposmia, loss of smell, loss of taste, loss of smell and taste,
      loss of taste and smell]
    section: symptoms
    silence: 0
    prior: 0.001
    causes: {viral_illness: 0.06}
  ptosis:
    name: Drooping eyelids or double vision
    synonyms: [ptosis, diplopia, double vision, drooping eyelid, ophthalmoplegia, droopy eyelids,
      limited eye movements, restricted eye movements, extraocular muscle weakness]
    section: symptoms
    prior: 0.002
    causes:
      myocarditis: {p: 0.35, when: [checkpoint_inhibitor]}
      hyperthyroidism: 0.04
      thiamine_deficiency: 0.15
      stroke: 0.06
      muscular_dystrophy: 0.2
      neurological_disease: 0.04
      heart_block: 0.01
    silence: 0.2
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
    prior: 0.004
    causes: {paget_disease: 0.6, myeloma: 0.5, cancer: 0.06}
    silence: 0.1
  hiccups:
    name: Hiccups
    synonyms: [hiccough]
    section: symptoms
    prior: 0.002
    causes:
      uremia: 0.1
      pericardial_effusion: 0.02
      inferior_infarction: 0.01
      low_sodium: 0.01
      pulmonary_infarction: 0.01
      pericarditis: 0.01
    silence: 0.05
