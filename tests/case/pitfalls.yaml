# Model-written notes that are easily misread, each with what may safely be taken from it.
read:
  JVP raised; no other signs of right heart failure:
    findings: {raised_jugular_pressure: yes, edema: no, hepatomegaly: no}
  cold this week: {known: [viral_illness]}
  "A&O x 1": {findings: {confusion: {kind: confused}}}
  O2 sat 88% RA -> 95% 2L NC:
    {therapies: [oxygen], findings: {oxygen_saturation: [88, 95], oxygen_flow: 2}}
  LBBB not previously seen: {findings: {left_bundle_branch_block: yes}}
  creatinine twice normal: {findings: {creatinine: raised}}
  "CXR: no significant change in cardiomegaly": {findings: {cardiomegaly: yes}}
  "°CP °palps": {findings: {chest_pain: no, palpitations: no}}
  "° fever": {findings: {fever: no}}
  "o/e °oedema": {findings: {edema: no}}
  JVP +3cm: {findings: {jugular_venous_pressure: 3}}
  JVP +6: {findings: {jugular_venous_pressure: 6}}
  "PMH: nil": {normal: [known]}
  "PMH: T2DM, HTN, °MI °CVA":
    {known: [diabetes, hypertension], denied: [old_myocardial_infarction, old_stroke]}
  sats 88% OA: {findings: {oxygen_saturation: 88}}
  "fever ≠ present": {findings: {fever: no}}
  EF was less than normal.: {findings: {ejection_fraction: low}}
  "Fever, cough, and sputum were absent.": {findings: {fever: no, cough: no, sputum: no}}
  "Fever, chills and night sweats were denied.":
    {findings: {fever: no, chills: no, night_sweats: no}}
  "Jaundice, pallor and edema are not seen.": {findings: {jaundice: no, pallor: no, edema: no}}
  Nitroglycerin as needed for chest pain.: {therapies: [nitrate]}
  Albuterol as needed for wheeze.: {therapies: [bronchodilator]}
  "Pertinent negatives:\nfever\ncough": {findings: {fever: no, cough: no}}
  "Absent: fever, cough": {findings: {fever: no, cough: no}}
  "Absent:\nfever\ncough": {findings: {fever: no, cough: no}}
  "Ruled out: PE, MI": {denied: [pulmonary_embolism, acute_myocardial_infarction]}
  "Ruled out:\nPE\npneumonia": {denied: [pulmonary_embolism, pneumonia]}
  "Resolved problems:\npneumonia\nAKI": {known: [past_pneumonia, past_kidney_injury]}
  "A year ago: Hb 13, creatinine 1.0":
    {findings: {hemoglobin: {value: 13, ago: 1 year}, creatinine: {value: 1, ago: 1 year}}}
  Two years ago his EF was 60% and his creatinine 1.0.:
    {findings: {ejection_fraction: 60, creatinine: {value: 1, ago: 2 years}}, test_ages: {echo: 2
      years}}
  edema for 2½ weeks: {findings: {edema: {duration: 2.5 weeks}}}
  cough for twenty one days: {findings: {cough: {duration: 21 days}}}
  cough for twenty-five years: {findings: {cough: {duration: 25 years}}}
  cough for one and a half years: {findings: {cough: {duration: 1.5 years}}}
  cough for a year and a half: {findings: {cough: {duration: 1.5 years}}}
  "fever for 1,000 days": {findings: {fever: {duration: 1000 days}}}
  "102F and chills": {findings: {chills: yes}}
  "100 m dyspnea": {findings: {dyspnea: yes}}
  "6 m history of cough": {findings: {cough: yes}}
  troponin undetectable: {findings: {troponin: normal}}
  D-dimer undetectable: {findings: {d_dimer: normal}}
  denies taking extra digoxin: {denied: [overdose]}
  no recent change to diuretics: {therapies: [loop_diuretic]}
  not on home oxygen: {denied: [home_oxygen]}
  chest pain w/out nausea: {findings: {chest_pain: yes, nausea: no}}
  chest pain with out nausea: {findings: {chest_pain: yes, nausea: no}}
  "neg: fever, chills": {findings: {fever: no, chills: no}}
  "(-) fever/chills": {findings: {fever: no, chills: no}}
  denies fever reports cough: {findings: {fever: no, cough: yes}}
  CTPA did not demonstrate a pulmonary embolism but showed bilateral effusions.:
    {findings: {ct_pulmonary_embolus: no, ct_pleural_effusion: yes}}
  "Examination did not reveal hepatomegaly, ascites, or edema.":
    {findings: {hepatomegaly: no, ascites: no, edema: no}}
  Examination was notable for the absence of edema and the presence of crackles.:
    {findings: {edema: no, crackles: yes}}
  Edema was almost absent.: {findings: {edema: yes}}
  The thyroid is not enlarged or tender.: {findings: {goiter: no}}
  Chest pain except on exertion.: {findings: {chest_pain: yes}}
  Chest pain other than at rest.: {findings: {chest_pain: yes}}
  Chest pain less on exertion.: {findings: {chest_pain: yes}}
  Chest pain better with exercise.: {findings: {chest_pain: yes}}
  Chest pain unchanged by lying down.: {findings: {chest_pain: yes}}
  Hb 13 two months before.: {findings: {hemoglobin: {value: 13, ago: 2 months}}}
  Hb 13 two months before admission.: {findings: {hemoglobin: {value: 13, ago: 2 months}}}
  Hb 13 at a visit 2 months prior to admission.:
    {findings: {hemoglobin: {value: 13, ago: 2 months}}}
  "Two months before admission, hemoglobin was 13.":
    {findings: {hemoglobin: {value: 13, ago: 2 months}}}
  "Neuro: no focal deficits, asterixis present": {findings: {focal_deficit: no, asterixis: yes}}
  "Tobacco use: former": {known: [ex_smoker]}
  "Smoking status: Never Smoker": {denied: [smoker, ex_smoker]}
  BP 110/70 off norepinephrine:
    {stopped: [norepinephrine], findings: {systolic_pressure: 110, diastolic_pressure: 70}}
  "sputum: no acid-fast bacilli": {findings: {tuberculosis_test: no}}
  "echo: mild aortic and severe mitral regurgitation":
    {findings: {echo_mitral_regurgitation: severe, echo_aortic_regurgitation: mild}}
  "echo: severe mitral and trivial aortic regurgitation":
    {findings: {echo_mitral_regurgitation: severe, echo_aortic_regurgitation: none}}
  "echo: trace mitral and severe tricuspid regurgitation":
    {findings: {echo_mitral_regurgitation: none, echo_tricuspid_regurgitation: severe}}
  "echo: trace TR severe MR":
    {findings: {echo_tricuspid_regurgitation: none, echo_mitral_regurgitation: severe}}
  "echo: TR trace MR severe":
    {findings: {echo_tricuspid_regurgitation: none, echo_mitral_regurgitation: severe}}
  "HR 146, irregular, was 78":
    {findings: {heart_rate: {value: 146, baseline: 78}, irregular_pulse: yes}}
  "stent 4 years ago, EF then 60%":
    {therapies: [coronary_stent], findings: {ejection_fraction: 60}, test_ages: {echo: 4 years}}
  "on amlodipine, stopped without benefit": {stopped: [dihydropyridine]}
  urine output 400 mL in 4 hours: {findings: {oliguria: no}}
  "cath: LAD 30%, RCA 90%": {findings: {coronary_stenosis: yes}, unassumed: [angiography]}
  "Fever: no fever": {findings: {fever: no}}
  "Orthopnea: lies flat": {findings: {orthopnea: no}}
  no evidence of PE or pneumonia: {denied: [pulmonary_embolism, pneumonia]}
  "echo: MR less than moderate": {findings: {echo_mitral_regurgitation: yes}}
  "echo: MR worsened from mild to severe": {findings: {echo_mitral_regurgitation: severe}}
  troponin T 256 (raised): {findings: {troponin: raised}}
  troponin T 600 ng/dL (raised): {findings: {troponin: raised}}
  troponin T 306 rising to 1503 (raised): {findings: {troponin: [306, 1503]}}
  troponin T 100 falling to 60 (raised): {findings: {troponin: raised, troponin_change: 0.6}}
  "HR 35 during symptoms, 72 on arrival": {findings: {heart_rate: [35, 72]}}
  "BP 65/35 at home, 105/60 after steroid":
    therapies: [corticosteroid]
    findings: {systolic_pressure: [65, 105], diastolic_pressure: [35, 60]}
  "systolic BP 80, was 118/62": {findings: {systolic_pressure: {value: 80, baseline: 118}}}
  "JVP 14 cm, rises on inspiration": {findings: {jugular_venous_pressure: 14, kussmaul_sign: yes}}
  "echo: LV not dilated, severe LVH": {findings: {echo_lv_dilation: no, echo_lvh: severe}}
  "CT: no embolus, patchy ground glass": {findings: {ct_pulmonary_embolus: no, ct_ground_glass: yes}}
  "echo: no effusion, dilated RV, flattened septum":
    findings: {echo_pericardial_effusion: none, echo_rv_dilation: yes, echo_septal_flattening: yes}
  "no wheeze, bibasal crackles": {findings: {wheeze: no, crackles: bases}}
  "ECG: ST depression, later resolved": {findings: {st_depression: yes}}
  "ECG: sinus rhythm, 90, old inferior and anterior Q waves":
    findings: {heart_rate: 90, ecg_sinus_rhythm: yes, q_waves: {leads: [anterior, inferior]}}
  "on losartan, irregularly": {therapies: [ace_inhibitor]}
  past DVT and pulmonary embolism: {known: [past_thromboembolism]}
  lupus in remission: {known: [connective_tissue_disease]}
  brother died of coronary disease at 50: {family: [coronary_artery_disease]}
  emotional stress the previous week: {known: [emotional_stress]}
  referred for bradycardia: {findings: {heart_rate: low}}
  sudden chest pain and dyspnea: {findings: {chest_pain: sudden, dyspnea: sudden}}
  chest pain right after lunch: {findings: {chest_pain: meals}}
  "chest pain, 5-30 minutes, 3 days": {findings: {chest_pain: {duration: 3 days}}}
  "chest pain; episodes last 5-10 minutes": {findings: {chest_pain: episodic}}
  "fever with chills, 3 days": {findings: {fever: {duration: 3 days}, chills: {duration: 3 days}}}
  no hyperkalemia: {findings: {potassium: normal}}
  "echo: LV not dilated, anterior and lateral akinesis":
    findings: {echo_lv_dilation: no, regional_wall_motion: {site: [lateral, anterior]}}
  "ECG: sinus rhythm, no significant abnormality": {findings: {ecg_sinus_rhythm: yes}}
  "ECG: sinus rhythm, not abnormal": {findings: {ecg_sinus_rhythm: yes}}
  "ECG: LBBB, not previously known": {findings: {left_bundle_branch_block: new}}
  "ECG: ST depression with pain": {findings: {st_depression: yes}}
  sinus rhythm on monitor: {findings: {ecg_sinus_rhythm: yes}}
  "echo: free MR": {findings: {echo_mitral_regurgitation: yes}}
  "echo: no relevant findings": {normal: [echo]}
  "echo: mild MR and TR":
    findings: {echo_mitral_regurgitation: mild, echo_tricuspid_regurgitation: mild}
  "echo: severe AS and MR":
    findings: {echo_aortic_stenosis: severe, echo_mitral_regurgitation: yes}
  "pulse 120, weak": {findings: {heart_rate: 120, weak_pulse: yes}}
  "diarrhea, 5 a day": {findings: {diarrhea: yes}}
  T 38.5 C rectal: {findings: {temperature: 38.5}}
  SpO2 falls to 85% on walking: {findings: {exertional_desaturation: yes}}
  "RR 40, labored": {findings: {respiratory_rate: 40}}
  "echo: severe MR with reduced LV function":
    findings: {echo_mitral_regurgitation: severe, ejection_fraction: low}
  known mild AS: {known: [aortic_stenosis]}

  smoked at school age: {known: [ex_smoker]}
  hypertension at 42: {known: [hypertension]}
  hypertension since 28: {known: [hypertension]}
  3 years postpartum: {known: [past_pregnancy]}
  "pneumonia, had been improving": {known: [pneumonia]}
  lung edema from fluid overload 2 years ago: {known: [heart_failure_admissions]}
  father has a weak heart and diabetes: {known: [heart_trouble_in_family], family: [diabetes]}
  aunt has heart disease: {known: [heart_trouble_in_family]}
  ankle edema persists off nifedipine: {stopped: [dihydropyridine], findings: {edema: yes}}
  "left foot cold, no pulse": {findings: {one_cold_limb: yes, pulse_deficit: yes}}
  chest pain does not radiate to the arm: {findings: {chest_pain: yes}}
  hemodynamics stable: {findings: {shock_signs: no}}
  RV pressure 52/6: {findings: {pulmonary_systolic_pressure: 52, rv_diastolic_pressure: 6}}
  "CTCA: normal": {normal: [angiography]}
  "ECG: ST elevation II, aVF, depression aVL":
    findings: {st_elevation: inferior, st_depression: lateral}
  troponin elevated following a shock: {findings: {troponin: raised}}
  DC shock: {therapies: [cardioversion]}
  BP is elevated: {findings: {systolic_pressure: raised}}
  high BP on arrival: {findings: {systolic_pressure: raised}}
  "gout, high blood pressure": {known: [gout, hypertension]}
  h/o elevated BP: {known: [hypertension]}
  smear negative for TB: {findings: {tuberculosis_test: no}}
  mild bronchospasm: {findings: {wheeze: yes}}
  "WBC 20, eosinophils 15%": {findings: {white_cell_count: 20, eosinophil_count: 3}}
  "platelets 300, eosinophils 15%": {findings: {platelets: 300, eosinophil_count: raised}}
  liver transplant 6 years ago: {known: [past_surgery], therapies: [immunosuppression]}
  "cough, treated for 5 days with amoxicillin": {therapies: [antibiotic], findings: {cough: yes}}
  seen 3 weeks ago with HR 38: {findings: {heart_rate: {value: 38, ago: 3 weeks}}}
  syncope 2 weeks ago with HR 38:
    findings: {syncope: {ago: 2 weeks}, heart_rate: {value: 38, ago: 2 weeks}}
  "pneumonia 2 months ago, sodium then 126":
    {known: [recent_chest_infection], findings: {sodium: {value: 126, ago: 2 months}}}
  "pneumonia 2 months ago, sodium 126 at the time":
    {known: [recent_chest_infection], findings: {sodium: {value: 126, ago: 2 months}}}
  hyponatremic pneumonia 2 months ago:
    {known: [recent_chest_infection], findings: {sodium: {level: low, ago: 2 months}}}
  leukemia in remission after chemo: {known: [past_cancer]}
  history of cocaine use: {known: [stimulant_use]}
  recent family stress: {known: [emotional_stress]}
  vomiting in the first days: {findings: {vomiting: yes}}
  "chest pain at rest, relieved by GTN":
    {findings: {chest_pain: {trigger: rest, relief: nitroglycerin}}}

partly read:
  "seen 3 weeks ago with dizziness, HR 38": {findings: {dizziness: {ago: 3 weeks}}}
  "previous testicular cancer, radiotherapy and chemo": {known: [past_cancer]}
  previous chemo for lymphoma: {known: [past_cancer]}
  had surgery and mechanical ventilation: {known: [past_surgery]}
  "left calf swollen, warm": {findings: {unilateral_leg_swelling: yes}}
  "echo: dilated RV with EF 30%": {findings: {echo_rv_dilation: yes}}
  "ECG: ischemic changes, no Q waves": {findings: {q_waves: no}}
  "echo: IVC 2.4 cm with <50% collapse": {findings: {echo_dilated_vena_cava: yes}}
  "CK 900 U/L, MB 4%": {findings: {creatine_kinase: 900}}
  "colon cancer, radiotherapy": {known: [cancer]}
  "JVP 9 cm, swells on inspiration": {findings: {jugular_venous_pressure: 9}}
  "mother had heart disease, smoker": {known: [heart_trouble_in_family]}
  "echo: tricuspid stenosis, mean gradient 8": {findings: {echo_abnormal_tricuspid_valve: yes}}
  no murmur other than known AS: {known: [aortic_stenosis]}
  "no chest pain, severe headache, blurred vision": {findings: {chest_pain: no}}
  "no chest pain, dyspnea, severe headache": {findings: {chest_pain: no}}
  "ECG: no ST elevation, pathological Q waves": {findings: {st_elevation: no}}
  "CXR: no effusion, widened mediastinum, pneumothorax": {findings: {cxr_pleural_effusion: no}}
  "father with CHF, EF 20%": {family: [heart_failure]}
  "PE: edema": {findings: {edema: yes}}
  ventilated at a rate of 18: {therapies: [ventilation]}
  BiPAP 12/5 rate 10: {therapies: [ventilation]}
  pacing rate 70: {therapies: [temporary_pacing]}
  ascites albumin 1.1: {findings: {ascites: yes}}
  cough and cold: {findings: {cough: yes}}
  There are no crackles and a third heart sound is heard.: {findings: {crackles: no}}
  No fever and a productive cough.: {findings: {fever: no}}
  He cannot lie flat without becoming breathless.: {findings: {orthopnea: yes}}
  He cannot walk without chest pain.: {findings: {exercise_intolerance: yes}}
  Absent are fever and cough.: {findings: {fever: no}}
  Absent fever and cough.: {findings: {fever: no}}
  Acetaminophen prn fever.: {therapies: [analgesic]}
  Ondansetron prn nausea.: {therapies: [qt_prolonging_drug]}
  "Ventilator: RR 16, PEEP 5": {therapies: [ventilation]}
  "Pacemaker: rate 60": {therapies: [pacemaker]}
  "urine sodium 12, potassium 6, chloride 90": {findings: {urine_sodium: 12}}
  urine Na 20 and osmolality 300: {findings: {urine_sodium: 20}}
  "pleural fluid protein 4.5, LDH 900, glucose 30": {findings: {pleural_exudate: yes}}
  "ascitic WBC 500, albumin 1.2": {findings: {ascites: yes}}
  "Mother: diabetes, BP 150/90": {family: [diabetes]}
  "no fever, chills, nausea, vomited twice": {findings: {fever: no}}
  "no edema, pale, sweaty": {findings: {edema: no}}
  "no diabetes, hypertensive, smoker": {denied: [diabetes]}
  "not diabetic, smoker, obese": {denied: [diabetes]}
  "no alcohol, smokes, cocaine": {denied: [heavy_alcohol_use]}
  "neg fever, chills": {findings: {fever: no}}
  "+ fever - cough": {findings: {fever: yes}}
  "(-) fever, chills, cough": {findings: {fever: no}}
  "(+) cough, (-) fever, chills": {findings: {cough: yes, fever: no}}
  no murmur (soft S1):
    {findings: {murmur: no, systolic_murmur: no, diastolic_murmur: no, continuous_murmur: no}}
  no fever (cough): {findings: {fever: no}}
  Tachypneic at a rate of 36.: {findings: {respiratory_rate: raised}}
  "Respirations labored, rate 32.": {findings: {respiratory_distress: yes}}
  "cath: PA systolic pressure 70, diastolic pressure 30":
    {findings: {pulmonary_systolic_pressure: 70}}
  "echo: mitral valve area 1.0, mean gradient 12": {findings: {mitral_valve_area: 1}}
  "echo: mitral stenosis, mean gradient 12 mmHg": {findings: {echo_mitral_stenosis: yes}}
  "echo: severe MS with a mean gradient of 14": {findings: {echo_mitral_stenosis: severe}}
  "echo: pulmonary stenosis, peak gradient 60": {findings: {echo_pulmonic_stenosis: yes}}
  "echo: TR, peak velocity 4.2 m/s": {findings: {echo_tricuspid_regurgitation: yes}}
  "echo: VSD, peak velocity 4.5 m/s": {findings: {echo_ventricular_shunt: yes}}
  "LDH 300, protein 4.5 g/dL": {findings: {lactate_dehydrogenase: 300}}
  The liver is enlarged but not tender or pulsatile.: {findings: {hepatomegaly: yes}}
  "Before starting amiodarone, TSH was normal.": {therapies: [amiodarone]}
  "Resp: no wheezes/rales, decreased at bases": {findings: {wheeze: no}}
  "ROS: + cough, + fever, - chills": {findings: {cough: yes, fever: yes}}
  no cough/cold/fever: {findings: {cough: no, fever: no}}
  "reports chest pain, no dyspnea, and nausea": {findings: {chest_pain: yes, dyspnea: no}}
  "reports dyspnea without chest pain, and palpitations": {findings: {dyspnea: yes, chest_pain: no}}
  "was afebrile, now febrile": {findings: {fever: yes}}
  "ECG: no STE, AF, LBBB": {findings: {st_elevation: no}}
  "ECG: no ischemia, sinus tachycardia, LVH":
    {findings: {st_elevation: no, st_depression: no, t_inversion: no}}
  "ECG: no Q waves, RBBB, LAFB": {findings: {q_waves: no}}
  "echo: no effusion, LVH, dilated LA": {findings: {echo_pericardial_effusion: none}}
  "echo: no vegetation, MR, TR": {findings: {echo_vegetation: no}}
  "echo: no RWMA, hyperdynamic LV, SAM": {findings: {regional_wall_motion: no}}
  "CXR: no pneumothorax, cardiomegaly, Kerley B lines": {findings: {cxr_pneumothorax: no}}
  "CXR: no pneumothorax, bilateral effusions, cardiomegaly": {findings: {cxr_pneumothorax: no}}
  "CXR: no effusion, enlarged heart, congestion": {findings: {cxr_pleural_effusion: no}}
  "CT: no PE, ground glass, effusions": {findings: {ct_pulmonary_embolus: no}}
  "exam: no edema, irregular pulse, crackles": {findings: {edema: no}}
  "no JVD, cool extremities, weak pulses": {findings: {raised_jugular_pressure: no}}
  "no wheeze, loud P2, RV heave": {findings: {wheeze: no}}
  "apical systolic murmur 3/6, none in pregnancy":
    {findings: {systolic_murmur: {site: apex, grade: moderate}}}

unread:
  - history of anemia
  - never been this short of breath
  - was not short of breath before
  - BP at last visit 150/90
  - sodium restriction 2 g
  - can climb 2 flights without chest pain
  - history of hyperkalemia
  - history of hyponatremia
  - history of elevated troponin
  - h/o hypotension
  - history of thrombocytopenia
  - MS intact
  - BNP 1.250
  - keep Mg >2 and K >4
  - transfuse for Hb <7
  - cooled to 33 C
  - lower rate limit 60
  - flutter rate 300
  - infusion rate 125
  - drip rate 100
  - I/O 2400/800
  - do not intubate
  - not for dialysis
  - not for intubation
  - no further VT
  - pericardial fluid glucose 20
  - urine glucose 500
  - "BAL: neutrophils 80%"
  - Na 135-145
  - troponin 0.5 x ULN
  - ALT 1x normal
  - ALT less than 2 times normal
  - TSH 0.5 times the upper limit of normal
  - "echo: grade 0 AR"
  - "cath: RCA normal"
  - "cath: LAD normal"
  - "cath: grafts patent except SVG to OM"
  - "ECG: QT/QTc 400/440"
  - "ECG: no ST elevation >1 mm"
  - "ECG: criteria for LVH not met"
  - "CT: pericardium 2 mm thick"
  - "PFT: FEV1 improved 15% after bronchodilator"
  - o chest pain
  - "usually 1 pillow, now 4"
  - for furosemide 40 IV
  - postural drop 5 mmHg
  - pulses not absent
  - not PU'd for 12 hours
  - lives with wife who has dementia
  - no cold
  - hot and cold
  - oedema ->
  - cough x
  - "fever ✗"
  - "fever [ ]"
  - "[ ] fever"
  - "☐ diabetes"
  - "☒ diabetes"
  - The patient's chest pain had resolved by the time of arrival.
  - Sodium was near normal.
  - Troponin was almost normal.
  - Platelets were normal until last week.
  - CRP was normal initially but later rose.
  - "Troponin was initially negative, then positive."
  - She had never before had palpitations.
  - No treatment for hypertension.
  - He is not on treatment for hypertension.
  - No therapy for AF.
  - No tests for HIV.
  - No problems with her asthma.
  - No symptoms of her aortic stenosis.
  - No symptoms from his COPD.
  - She cannot speak without coughing.
  - He is seldom without edema.
  - All but the troponin were normal.
  - Everything except the sodium was normal.
  - Labs were normal except potassium.
  - He cares for patients with tuberculosis.
  - His father died at 60 and had a BP of 200/100.
  - He has not smoked for 20 years.
  - He has not had dialysis for a week.
  - Metoprolol was never started.
  - Heart rate increased 35 bpm.
  - Creatinine increased 0.5 mg/dL.
  - A 3 g/dL drop in hemoglobin.
  - Normal potassium is 3.5 to 5.0.
  - Patients with diabetes often have edema.
  - "Resolved: fever, cough"
  - "Baseline: Cr 1.0, Hb 13"
  - "Previous labs: Cr 1.0, Hb 13"
  - "Pacemaker settings: HR 60"
  - "pericardial fluid: glucose 60, WBC 12"
  - "mixed venous pO2 30, sat 55%"
  - base excess-5
  - base excess - 5
  - base excess negative 5
  - BP 90/-
  - HR 11O
  - K 4. 5
  - Cr 1. 8
  - WBC 1.2e4
  - "ANA 1:40"
  - "ANA <1:40"
  - ANA titer 1/80
  - "oxygen 2 L, 94%"
  - K 10 mEq daily
  - albumin 25 given
  - T4 1.5 daily
  - bicarbonate 25 mEq IV
  - sodium 130 mmol per day
  - "101 F"
  - "5 F sheath"
  - "7F catheter"
  - "14 F drain"
  - "20 m walk"
  - "edema: previously none, now 2+"
  - "murmur: none before"
  - JVP not raised previously
  - no further rise in creatinine
  - lactate not that high
  - potassium not elevated but low
  - fever clinic
  - TB test
  - HIV test
  - pregnancy test
  - COVID test
  - influenza swab
  - PE study
  - DVT scan
  - CKD stage 0
  - prior ECG showed LBBB
  - "old ECG: sinus rhythm"
  - no other edema
  - no further vomiting
  - no medication changes
  - no oxygen at baseline
  - "not on oxygen at home, now 4 L"
  - no reason for anemia
  - "- fever + cough"
  - no breast cancer
  - no history of thyroid cancer
  - Three sets of blood cultures yielded no organism.
  - Edema was not entirely absent.
  - The syncope has not recurred.
  - Antibiotics were not required.
  - Surgery was not offered.
  - Her INR had been between 2 and 3.
  - Hemoglobin was half of normal.
  - DLCO 30% below predicted.
  - Flow rate 40.
  - Peak flow rate 200.
  - "PA catheter: pressure 60/30"
  - "Right heart cath: mean pressure 45, systolic 70"
  - "cath: pulmonary artery systolic 70, diastolic 30"
  - "cath: RV systolic 70, diastolic 15"
  - "echo: systolic pressure 65"
  - "echo: estimated pressure 60 mmHg"
  - "venous gas pO2 35, sats 60%"
  - known trace TR
  - WBC positive
  - free calcium 1.1
  - free hemoglobin 50
  - He is oriented to person only.
  - He is oriented to person but not to place or time.
  - She is barely conscious.
  - He is less alert.
  - He is less oriented.
  - He is partially oriented.
  - He is intermittently oriented.
  - He is only briefly conscious.
  - He was alert until noon.
  - He is usually alert.
  - She is rarely afebrile.
  - The lungs are mostly clear.
  - The lungs are less clear.
  - The pulse is usually regular.
  - The rhythm is less regular.
  - Chest pain no longer relieved by rest.
  - Prior to chemotherapy EF was 60%.
  - EF 60% before chemotherapy.
  - Creatinine 1.0 before contrast.
  - Hemoglobin 14 before surgery.
  - BP 120/80 before pregnancy.
  - Weight 60 kg before pregnancy.
  - Creatinine typically 1.0.
  - Hemoglobin was once 6.
  - Three years before presentation she had edema.
  - "Edema:"
  - "Edema: ___"
  - "Edema: ***"
  - "Edema: yes/no"
  - "Edema: present/absent"
  - weight +30 kg
  - Cr +0.5
  - HR +35 on standing
  - HR +40
  - troponin +20 ng/L
  - "lactate #2"
  - no dyspnea at baseline
  - at baseline no oxygen
  - lost the murmur
  - loss of sinus rhythm
  - sputum now negative
  - "echo: ascending aorta poorly seen"
  - similar attack at 17 with raised troponin
  - slow y descent
  - rheumatoid factor 8
  - "echo: anterior wall 4 mm thick"
  - Never had similar pain
  - no appetite change
  - not as swollen
  - anything but comfortable
  - takes all but furosemide
  - stopped everything except aspirin
  - dialysis not started
  - no chemo for 2 years
  - no hypoglycemia
  - glucose not low
  - CRP 40 (low)
  - troponin 256 (not raised)
  - troponin raised by 256
  - "HR 72 today, 35 on arrival"
  - "HR 80, 120/80 on arrival"
  - "CXR: cardiomegaly, clear"
  - "CT: bladder filled with clot"
  - click and crepitus of temporomandibular joints
  - sinus rhythm at all earlier visits
  - previously in sinus rhythm
  - one syncope during fever 5 years ago
  - regular sport
  - referred for oxygen
  - hemoglobin dropped 3 g/dL
  - known trace MR
  - no hypotension
  - previous warfarin
  - seen before hip surgery
  - "CT: stenosis"
  - "CT: shunt"
  - "ultrasound: aneurysm"
  - "stress test: BP 200/90"
  - eye discharge
  - hereditary angioedema
  - fluid restriction
  - PR 88
  - QT 520
  - O2 60
  - eosinophils 5
  - FVC as last year
  - peak flow 120 rising to 300 L/min
  - left hand white and pulseless
  - "no murmur on arrival, apical murmur on day 3"
  - "CXR: large clear lungs"
  - almost alert
  - previous rituximab
  - previous renal colic
  - previous iron deficiency
  - flu four times in a year
  - previous blood cultures positive
  - "fever after transfusion, resolved"
  - "warfarin stopped, then resumed"
  - "syncope 4 years ago, echo normal"
  - raised potassium but no edema 2 years ago
  - two visits for dehydration
  - husband had a cough and fever 3 days ago
  - "husband had cough, fever for 3 days"
  - former methamphetamine use
  - previous colchicine and dobutamine
  - paravalvular leak 12 years ago
  - "recurrent lymphoma, treated 3 years ago"
  - no symptoms of COPD
  - taking fluids
  - BP partially restored with saline
  - bile in the chest drain
  - difficulty speaking
