# Published rows in the cardiology knowledge's ids, model-labelled from each row's description. Rows
# and populations were chosen before any result was seen. `condition` and the start of `setting`
# find the study in the table.
# Values are conditions as in the knowledge format; those in a list must all hold.
# Left out: rows with no ratio, a clinician's overall impression, and signs that we do not record.
studies:
  - condition: heart failure
    setting: ED adults with dyspnoea
    population: dyspnea
    disease: decompensated_heart_failure
    findings:
      history of heart failure: chronic_heart_failure
      history of myocardial infarction: old_myocardial_infarction
      history of coronary artery disease: coronary_artery_disease
      history of dyslipidaemia: hyperlipidemia
      history of diabetes: diabetes
      history of hypertension: hypertension
      history of smoking: smoker or ex_smoker
      history of COPD: copd
      orthopnoea: orthopnea
      paroxysmal nocturnal dyspnoea: nocturnal_dyspnea
      dyspnoea on exertion: dyspnea is exertion or dyspnea is slight_effort
      oedema (symptom): edema
      fatigue and weight gain: fatigue or weight_gain
      cough: cough
      rales: crackles
      third heart sound: third_heart_sound
      fourth heart sound: fourth_heart_sound
      jugular venous distension: raised_jugular_pressure
      abdominojugular reflux: hepatojugular_reflux
      any murmur: systolic_murmur or diastolic_murmur
      leg oedema (sign): edema
      systolic BP <100 mmHg: systolic_pressure < 100
      systolic BP >=150 mmHg: systolic_pressure > 150
      wheezing: wheeze
      CXR cardiomegaly: cardiomegaly
      CXR pulmonary venous congestion: cxr_congestion
      CXR interstitial oedema: cxr_edema
      CXR alveolar oedema: cxr_edema
      CXR any oedema: cxr_edema
      CXR pleural effusion: cxr_pleural_effusion
      CXR pneumonia: cxr_consolidation
      CXR hyperinflation: cxr_hyperinflation
      ECG any abnormality: >-
        1 of ecg_atrial_fibrillation, ecg_atrial_flutter, left_bundle_branch_block,
        right_bundle_branch_block, ecg_lvh, ecg_rvh, q_waves, st_elevation, st_depression,
        t_inversion, ecg_second_degree_block, ecg_complete_block, ecg_paced
      ECG atrial fibrillation: ecg_atrial_fibrillation
      ECG new T-wave changes: t_inversion
      ECG ST elevation: st_elevation
      ECG ST depression: st_depression
      BNP >=100 pg/mL: bnp > 100
      BNP >=150 pg/mL: bnp > 150
      BNP >=200 pg/mL: bnp > 200
      BNP >=250 pg/mL: bnp > 250
  - condition: heart failure
    setting: ED dyspnoea in patients with chronic respiratory disease
    population: [dyspnea, copd or asthma]
    disease: decompensated_heart_failure
    findings:
      history of atrial fibrillation: atrial_fibrillation
      history of coronary bypass: coronary_bypass
      history of myocardial infarction: old_myocardial_infarction
      history of diabetes: diabetes
      history of coronary artery disease: coronary_artery_disease
      history of angina: stable_angina
      history of hypertension: hypertension
      orthopnoea: orthopnea
      fatigue: fatigue
      nocturnal cough: cough is nocturnal
      third heart sound: third_heart_sound
      jugular venous distension: raised_jugular_pressure
      leg oedema (sign): edema
      rales: crackles
      hepatic congestion: hepatomegaly
      wheezing: wheeze
      CXR oedema: cxr_edema
      CXR cardiomegaly: cardiomegaly
      CXR pleural effusion: cxr_pleural_effusion
      CXR normal: >-
        not cardiomegaly and not cxr_congestion and not cxr_edema and not cxr_consolidation and
        not cxr_pleural_effusion and not cxr_bilateral_opacities
      ECG atrial fibrillation: ecg_atrial_fibrillation
      ECG ischaemic ST-T changes: st_depression or st_elevation or t_inversion
      ECG Q waves: q_waves
      BNP >=100 pg/mL: bnp > 100
  - condition: heart failure
    setting: ED dyspnoea; 57 studies
    population: dyspnea
    disease: decompensated_heart_failure
    findings:
      third heart sound: third_heart_sound
      CXR signs of oedema (range over signs): cxr_edema
      BNP >800 pg/mL: bnp > 800
      "lung ultrasound: >=3 B-lines in two zones bilaterally": us_b_lines
      "bedside echo: visually reduced ejection fraction": ejection_fraction < 50
  - condition: heart failure
    setting: ED dyspnoea; n=1461
    population: dyspnea and age < 50
    disease: decompensated_heart_failure
    findings: {"NT-proBNP above 450 pg/mL, age <50": nt_probnp > 450}
  - condition: heart failure
    setting: ED dyspnoea; n=1461
    population: dyspnea and age > 49 and age < 76
    disease: decompensated_heart_failure
    findings: {"NT-proBNP above 900 pg/mL, age 50-75": nt_probnp > 900}
  - condition: heart failure
    setting: ED dyspnoea; n=1461
    population: dyspnea and age > 75
    disease: decompensated_heart_failure
    findings: {"NT-proBNP above 1800 pg/mL, age >75": nt_probnp > 1800}
  - condition: heart failure
    setting: ED dyspnoea; n=1461
    population: dyspnea
    disease: decompensated_heart_failure
    findings:
      NT-proBNP above its age-specific cut-off, all ages: >-
        nt_probnp > 450 and age < 50 or nt_probnp > 900 and age < 76 or nt_probnp > 1800
      NT-proBNP >=300 pg/mL: nt_probnp > 300
  - condition: heart failure
    setting: primary care
    population: [dyspnea or edema or fatigue, &walking not pulmonary_edema and not tissue_hypoperfusion]
    disease: heart_failure
    findings:
      dyspnoea: dyspnea
      oedema: edema
      added heart sounds: third_heart_sound
  - condition: heart failure (LV systolic dysfunction)
    setting: suspected heart failure
    population: [dyspnea or edema, *walking]
    disease: lv_systolic_dysfunction
    findings:
      history of myocardial infarction: old_myocardial_infarction
      taking a diuretic: loop_diuretic or thiazide
      dyspnoea on exertion: dyspnea
      orthopnoea: orthopnea
      paroxysmal nocturnal dyspnoea: nocturnal_dyspnea
      oedema (symptom): edema
      jugular venous distension: raised_jugular_pressure
      crackles: crackles
      gallop rhythm: third_heart_sound
      oedema (sign): edema
  - condition: wedge pressure >=22 mmHg
    setting: known chronic heart failure
    population: &weak_heart chronic_heart_failure and ejection_fraction < 30
    disease: wedge_pressure > 22
    findings:
      any of rales, oedema, raised jugular pressure: crackles or edema or raised_jugular_pressure
  - condition: cardiac index <2.2 L/min/m2
    setting: known chronic heart failure
    population: *weak_heart
    disease: cardiac_index < 2.2
    findings: {pulse pressure <25% of systolic pressure: pulse_pressure_fraction > 0.75}
  - condition: wedge pressure >=18 mmHg
    setting: transplant candidates
    population: *weak_heart
    disease: wedge_pressure > 18
    findings:
      jugular venous distension at rest or induced: raised_jugular_pressure or hepatojugular_reflux
  - condition: raised left filling pressure
    setting: pooled; second-hand
    population: dyspnea or chest_pain
    disease: high_left_atrial_pressure
    findings: {abdominojugular test: hepatojugular_reflux}

  - condition: cardiac tamponade
    setting: patients with pericardial effusion
    population: pericardial_effusion
    disease: cardiac_tamponade
    findings: {pulsus paradoxus >10 mmHg (one study): pulsus_paradoxus}
  - condition: cardiac tamponade
    setting: echocardiographic tamponade
    population: pericardial_effusion
    disease: cardiac_tamponade
    findings:
      heart rate >100: heart_rate > 100
      raised jugular venous pressure: raised_jugular_pressure
      pulsus paradoxus >10 mmHg: pulsus_paradoxus
      systolic BP <100 mmHg: systolic_pressure < 100
      quiet heart sounds: muffled_heart_sounds
  - condition: constrictive pericarditis
    setting: 130 surgical cases
    population: >-
      constrictive_pericarditis or restrictive_cardiomyopathy or
      echo_tricuspid_regurgitation is severe
    disease: constrictive_pericarditis
    findings:
      echo septal shift plus either medial e' >=9 cm/s or hepatic vein reversal ratio >=0.79: >-
        echo_septal_bounce

  - condition: aortic stenosis
    setting: mostly cardiologist examiners
    population: systolic_murmur
    disease: &significant_stenosis echo_aortic_stenosis is moderate or echo_aortic_stenosis is severe
    findings:
      slow carotid upstroke: slow_carotid_upstroke
      murmur peaks in mid or late systole: systolic_murmur is late_peaking
      soft second heart sound: soft_second_sound
      murmur radiates to right carotid: systolic_murmur is neck
  - condition: aortic stenosis (moderate or severe)
    setting: inpatients referred for echo
    population: &echo_referrals dyspnea or chest_pain or syncope or systolic_murmur
    disease: *significant_stenosis
    findings:
      murmur over right clavicle: systolic_murmur is neck
      "clavicle murmur plus 3-4 of: slow upstroke, low carotid volume, loudest at right 2nd space, soft S2": >-
        systolic_murmur is neck and
        3 of slow_carotid_upstroke, weak_pulse, systolic_murmur is aortic, soft_second_sound
      "clavicle murmur plus 0-2 of: slow upstroke, low carotid volume, loudest at right 2nd space, soft S2": >-
        systolic_murmur is neck and 1 of not slow_carotid_upstroke, not soft_second_sound
  - condition: aortic stenosis
    setting: patients with a systolic murmur
    population: systolic_murmur
    disease: aortic_stenosis
    findings:
      exertional syncope: syncope is exertion
      angina: chest_pain is exertion
      dyspnoea: dyspnea
      characteristic aortic murmur: >-
        systolic_murmur is aortic or systolic_murmur is widespread or systolic_murmur is neck
      broad apical murmur pattern: systolic_murmur is apex
  - condition: aortic valve disease (raised aortic velocity)
    setting: 376 inpatients
    population: *echo_referrals
    disease: aortic_stenosis
    findings:
      murmur heard from apex to base: systolic_murmur is widespread
      delayed carotid upstroke: slow_carotid_upstroke
      absent S2: soft_second_sound
  - condition: mitral regurgitation (significant)
    setting: 376 inpatients
    population: *echo_referrals
    disease: echo_mitral_regurgitation is moderate or echo_mitral_regurgitation is severe
    findings: {broad apical murmur pattern: systolic_murmur is apex}
  - condition: tricuspid regurgitation (significant)
    setting: 376 inpatients
    population: *echo_referrals
    disease: echo_tricuspid_regurgitation is moderate or echo_tricuspid_regurgitation is severe
    findings: {left lower sternal murmur pattern: systolic_murmur is left_sternal}
  - condition: right-sided valve lesion
    setting: 50 patients
    population: &lesions
      - systolic_murmur
      - >-
        1 of aortic_stenosis, mitral_regurgitation, hypertrophic_cardiomyopathy,
        ventricular_septal_defect, tricuspid_regurgitation, pulmonic_stenosis
    disease: tricuspid_regurgitation or pulmonic_stenosis
    findings: {murmur louder on inspiration: systolic_murmur is louder_in}
  - condition: hypertrophic cardiomyopathy
    setting: 50 patients
    population: *lesions
    disease: hypertrophic_cardiomyopathy
    findings:
      murmur louder on Valsalva: systolic_murmur is louder
      murmur softer on leg raising: systolic_murmur is louder
      murmur louder on standing from a squat: systolic_murmur is louder
  - condition: aortic regurgitation (mild or worse)
    setting: cardiologist examiners
    population: *echo_referrals
    disease: aortic_regurgitation
    findings: {early diastolic murmur: diastolic_murmur is decrescendo}
  - condition: aortic regurgitation (moderate or worse)
    setting: cardiologist examiners
    population: *echo_referrals
    disease: echo_aortic_regurgitation is moderate or echo_aortic_regurgitation is severe
    findings: {early diastolic murmur: diastolic_murmur is decrescendo}

  - condition: myocardial infarction
    setting: acute chest pain
    population: chest_pain
    disease: acute_myocardial_infarction
    findings:
      ECG new ST elevation: st_elevation
      ECG new Q wave: q_waves and not old_myocardial_infarction
      pain radiates to both arms: chest_pain is both_arms
      third heart sound: third_heart_sound
      hypotension: systolic_pressure < 90
      ECG normal: >-
        not st_elevation and not st_depression and not t_inversion and not q_waves and
        not nonspecific_st_t and not left_bundle_branch_block and not ecg_lvh and
        not ecg_atrial_fibrillation
      pain reproduced by palpation: chest_wall_tenderness
      sharp or stabbing pain: chest_pain is sharp
      pleuritic pain: chest_pain is pleuritic
      positional pain: chest_pain is positional
      sharp pain: chest_pain is sharp
      pain on palpation: chest_wall_tenderness
      crushing pain: chest_pain is pressure
      central pain: chest_pain is central
      pain radiates to the left: chest_pain is left_arm
      pain radiates to the right: chest_pain is both_arms
      pain lasts >1 h: chest_pain is constant
      previous infarction or angina: old_myocardial_infarction or stable_angina
      nausea or vomiting: nausea or vomiting
      sweating: sweating
      pulmonary crackles: crackles
      systolic BP <80 mmHg: systolic_pressure < 80
  - condition: myocardial infarction
    setting: ED, sample at presentation
    population: chest_pain
    disease: acute_myocardial_infarction
    findings:
      high-sensitivity troponin T raised: troponin > 20
      conventional troponin raised: troponin > 100
  - condition: acute coronary syndrome
    setting: ED chest pain
    population: chest_pain
    disease: &acute_coronary acute_myocardial_infarction or unstable_angina
    findings:
      peripheral arterial disease: peripheral_arterial_disease
      pain radiates to both arms: chest_pain is both_arms
  - condition: acute coronary syndrome
    setting: 1151 consecutive
    population: chest_pain
    disease: *acute_coronary
    findings:
      ECG ST elevation: st_elevation
      ECG ST depression: st_depression
      ECG T-wave inversion: t_inversion
      first troponin T positive: troponin > 50

  - condition: pulmonary embolism
    setting: suspected PE
    population: &suspected_embolism
      - dyspnea or chest_pain is pleuritic or hemoptysis or syncope
      - not cxr_edema and not cxr_pneumothorax and not st_elevation
    disease: pulmonary_embolism
    findings:
      syncope: syncope
      shock: systolic_pressure < 90
      current deep vein thrombosis: deep_vein_thrombosis
      leg swelling: unilateral_leg_swelling
      sudden dyspnoea: dyspnea is sudden
      active cancer: cancer or lung_cancer
      recent surgery: recent_surgery
      haemoptysis: hemoptysis
      leg pain: calf_pain
      any dyspnoea: dyspnea
      tachypnoea: respiratory_rate > 20
  - condition: pulmonary embolism
    setting: five pooled
    population: *suspected_embolism
    disease: pulmonary_embolism
    findings: {D-dimer 1000-1499 ng/mL (band): d_dimer > 1000 and d_dimer < 1500}
  - condition: pulmonary embolism
    setting: ED; n=2302
    population: *suspected_embolism
    disease: pulmonary_embolism
    findings: {qualitative D-dimer (Simplify) positive: d_dimer > 1000}
  - condition: venous thromboembolism
    setting: non-high
    population: [*suspected_embolism, age > 50 and age < 61]
    disease: &thromboembolism pulmonary_embolism or deep_vein_thrombosis
    findings: {"D-dimer above age x 10, age 51-60": d_dimer > 550}
  - condition: venous thromboembolism
    setting: non-high
    population: [*suspected_embolism, age > 60 and age < 71]
    disease: *thromboembolism
    findings: {"D-dimer above age x 10, age 61-70": d_dimer > 650}
  - condition: venous thromboembolism
    setting: non-high
    population: [*suspected_embolism, age > 70 and age < 81]
    disease: *thromboembolism
    findings: {"D-dimer above age x 10, age 71-80": d_dimer > 750}
  - condition: venous thromboembolism
    setting: non-high
    population: [*suspected_embolism, age > 80]
    disease: *thromboembolism
    findings: {"D-dimer above age x 10, age >80": d_dimer > 840}

  - condition: pneumonia
    setting: acute cough
    population: cough
    disease: pneumonia
    findings:
      egophony: egophony
      dullness to percussion: dullness
      measured fever: temperature > 37.8
      any abnormal vital sign: &vital_sign temperature > 37.8 or heart_rate > 100 or respiratory_rate > 20
  - condition: pneumonia
    setting: primary care
    population: &outpatient_cough [cough, *walking, not decompensated_heart_failure]
    disease: pneumonia
    findings:
      respiratory rate >=20: respiratory_rate > 20
      temperature >=38 C: temperature > 38
      heart rate >100: heart_rate > 100
      crackles: crackles
      procalcitonin >0.25 ng/mL: procalcitonin > 0.25
      CRP >20 mg/L: c_reactive_protein > 20
  - condition: pneumonia
    setting: outpatients
    population: *outpatient_cough
    disease: pneumonia
    findings:
      any abnormal vital sign: *vital_sign
      any abnormal vital sign or lung finding: >-
        temperature > 37.8 or heart_rate > 100 or respiratory_rate > 20 or
        1 of crackles, rhonchi, bronchial_breathing, reduced_breath_sounds
  - condition: COPD
    setting: 309 patients
    population: &anyone age > 0
    disease: copd
    findings:
      wheezing: wheeze
      self-reported obstructive disease (adjusted LR): copd or asthma
      age >=45 (adjusted LR): age > 44
  - condition: COPD
    setting: 161 patients
    population: *anyone
    disease: copd
    findings:
      forced expiratory time >9 s: prolonged_expiration
      wheezing: wheeze
  - condition: COPD
    setting: preoperative clinic
    population: [*walking, not copd_exacerbation and not asthma_attack]
    disease: copd
    findings:
      patient reports wheezing: wheeze
      wheezing on auscultation: wheeze
  - condition: pleural effusion
    setting: respiratory patients
    population: dyspnea or cough
    disease: pleural_effusion
    findings:
      dullness to percussion: dullness
      reduced tactile fremitus: reduced_fremitus
      diminished breath sounds: reduced_breath_sounds
      pleural rub: pleural_rub

  - condition: aortic dissection
    setting: 21 studies
    population: &suspected_dissection chest_pain or back_pain
    disease: aortic_dissection
    findings:
      sudden onset of pain: &sudden chest_pain is sudden or back_pain is sudden
      diastolic murmur: diastolic_murmur
      pulse deficit or pressure difference: pulse_deficit
      focal neurological deficit: focal_deficit
      CXR wide mediastinum: cxr_wide_mediastinum
      CXR abnormal: cxr_wide_mediastinum or cardiomegaly or cxr_pleural_effusion
      tearing or ripping pain: &tearing chest_pain is tearing or back_pain is tearing
  - condition: aortic dissection
    setting: prospective studies only
    population: *suspected_dissection
    disease: aortic_dissection
    findings:
      tearing or ripping pain: *tearing
      sudden onset of pain: *sudden
      history of hypertension: hypertension
      focal neurological deficit: focal_deficit
      pulse deficit: pulse_deficit
      CXR enlarged aorta or wide mediastinum: cxr_wide_mediastinum
      ECG left ventricular hypertrophy: ecg_lvh

  - condition: hypovolaemia (large blood loss)
    setting: phlebotomy volunteers
    population: hemorrhage or not low_blood_volume and not low_cardiac_output
    disease: hemorrhage and low_blood_volume
    findings: {postural pulse rise >=30 or severe postural dizziness: orthostatic_hypotension}
  - condition: hypovolaemia (fluid loss)
    setting: ED; vomiting
    population: vomiting or diarrhea or poor_intake
    disease: hypovolemia
    findings: {dry mucous membranes: dry_mucous_membranes}
  - condition: ascites
    setting: inpatients
    population: *anyone
    disease: ascites_state
    findings:
      increased abdominal girth: abdominal_distension
      recent weight gain: weight_gain
      history of hepatitis: viral_hepatitis
      ankle swelling: edema
      history of heart failure: chronic_heart_failure
      alcoholism: heavy_alcohol_use
      shifting dullness: ascites
      peripheral oedema: edema
  - condition: cirrhosis
    setting: known or suspected liver disease
    population: >-
      heavy_alcohol_use or viral_hepatitis or jaundice or alanine_aminotransferase > 45 or cirrhosis
    disease: cirrhosis
    findings:
      ascites: ascites
      platelets <160 x10^3/uL: platelets < 160
      spider naevi: spider_nevi
