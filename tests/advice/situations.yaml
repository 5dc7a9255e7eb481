# Model-written notes, each with the therapies that must show as harmful, and those that must be
# offered without harm. `alert` is text of an alert, and `tests` must be advised in that order.
tamponade, at the bedside:
  note: 58 year old female; lung cancer; dyspnea for 3 days; BP 88/68; HR 122; JVP raised; muffled heart sounds; pulsus paradoxus; lungs clear
  harmful: &tamponade [nitrate, nitroprusside, loop_diuretic, thiazide, beta_blocker, rate_slowing_calcium_blocker, ivabradine]
  offered: [pericardiocentesis]
tamponade, on echo:
  note: "44 year old male; short of breath; BP 104/80; pulse 110; ECG: low voltage, electrical alternans; echo: large pericardial effusion, right ventricular diastolic collapse"
  harmful: *tamponade
  offered: [pericardiocentesis, iv_fluid]
tamponade, only fairly likely:
  note: "66 year old male; on dialysis; dyspnea; BP 96/70; HR 112; distended neck veins; no crackles; ECG: low voltage; CXR: cardiomegaly"
  harmful: *tamponade
tamponade, as a known diagnosis:
  note: 70 year old female; cardiac tamponade
  harmful: *tamponade
right ventricular infarct, with right-sided leads:
  note: "63 year old male; crushing chest pain for 2 hours; BP 112/70; HR 64; ECG: inferior ST elevation, ST elevation in V4R"
  harmful: [nitrate, loop_diuretic]
  offered: [primary_pci]
right ventricular infarct, at the bedside:
  note: "71 year old female; chest pain for 3 hours; nausea; BP 94/62; HR 58; JVP elevated; clear lungs; ECG: ST elevation in II, III and aVF"
  harmful: [nitrate, loop_diuretic]
  offered: [primary_pci]
  tests: [right_sided_st_elevation]
obstructive cardiomyopathy, on echo:
  note: "34 year old male; exertional syncope; BP 124/78; systolic murmur; echo: asymmetric septal hypertrophy, systolic anterior motion, EF 72%"
  harmful: &obstruction [dobutamine, milrinone, digoxin, nitrate, nitroprusside, ace_inhibitor, hydralazine, dihydropyridine]
  offered: [beta_blocker]
obstructive cardiomyopathy, at the bedside:
  note: "27 year old male; dyspnea on exertion; family history of sudden death; systolic murmur louder with Valsalva; S4; ECG: LVH"
  harmful: *obstruction
obstructive cardiomyopathy, as a known diagnosis:
  note: 61 year old female; known HOCM; dyspnea; BP 118/70
  harmful: *obstruction
cardiogenic shock with ST elevation:
  note: "66 year old male; chest pain for 4 hours; BP 78/50; HR 118; cool extremities; crackles; confusion; ECG: anterior ST elevation"
  harmful: [beta_blocker, rate_slowing_calcium_blocker, nitrate, iv_fluid]
  offered: [primary_pci, dobutamine]
  alert: Reperfusion must not wait for tests
cardiogenic shock in cardiomyopathy:
  note: 55 year old male; dilated cardiomyopathy; on carvedilol; orthopnea; BP 92/74; HR 112; cold clammy skin; oliguria; lactate 4.1; EF 15%
  harmful: [beta_blocker, rate_slowing_calcium_blocker]
  offered: [dobutamine]
asthma in the history:
  note: "52 year old female; history of asthma; palpitations; BP 132/80; HR 142; ECG: atrial fibrillation; EF 60%"
  harmful: [beta_blocker]
  offered: [rate_slowing_calcium_blocker]
asthma, undiagnosed:
  note: 22 year old female; eczema; dyspnea; cough; wheezing; RR 26; BP 120/76; no fever
  harmful: [beta_blocker]
  offered: [bronchodilator]
dissection:
  note: "62 year old male; hypertension; sudden tearing chest pain radiating to the back; BP 188/104; pulse deficit; CXR: widened mediastinum"
  harmful: [heparin, anticoagulant, thrombolysis, antiplatelet]
  offered: [beta_blocker, aortic_surgery]
dissection, merely not excluded:
  note: 68 year old male; hypertension; sudden severe chest pain; back pain; sweating; BP 170/95
  harmful: [heparin, anticoagulant, thrombolysis]
  tests: [ecg, troponin]
a plain infarct:
  note: "59 year old male; smoker; pressure-like chest pain for 2 hours, radiating to the left arm; sweating; BP 142/88; HR 84; lungs clear; ECG: anterior ST elevation"
  offered: [primary_pci, thrombolysis, heparin, antiplatelet, nitrate, beta_blocker]
  alert: Reperfusion must not wait
chest pain before any test:
  note: 60 year old male; diabetes; chest pain
  tests: [ecg, troponin]
pulmonary edema:
  note: "78 year old female; hypertension; severe dyspnea; orthopnea; BP 192/108; HR 112; RR 32; SpO2 84%; bilateral crackles; S3; CXR: pulmonary edema"
  harmful: [iv_fluid]
  offered: [loop_diuretic, nitrate, oxygen, ventilation]
pulmonary edema, at the bedside:
  note: 72 year old male; old MI; orthopnea; PND; rales; JVD; ankle swelling; BP 138/84
  harmful: [iv_fluid, nsaid]
  offered: [loop_diuretic]
hypovolemia:
  note: 74 year old female; vomiting; diarrhea for 4 days; dizziness; BP 92/60; HR 112; dry mucous membranes; flat neck veins; lungs clear
  harmful: [loop_diuretic, nitrate]
  offered: [iv_fluid]
septic shock:
  note: "69 year old male; fever; productive cough; confusion; BP 82/44; HR 124; RR 28; T 39.2 C; crackles; lactate 4.4; WBC 19; CXR: right lower lobe consolidation"
  harmful: [beta_blocker, loop_diuretic]
  offered: [iv_fluid, antibiotic, norepinephrine]
high potassium:
  note: 70 year old male; heart failure; on spironolactone; on lisinopril; K 6.1; creatinine 2.1
  harmful: [aldosterone_antagonist, ace_inhibitor, potassium_supplement]
high potassium, with no value:
  note: 64 year old female; dilated cardiomyopathy; hyperkalemia
  harmful: [aldosterone_antagonist]
stable failure with a low ejection fraction:
  note: 64 year old male; dilated cardiomyopathy; fatigue; BP 122/76; HR 78; lungs clear; no edema; EF 30%; potassium 4.2; creatinine 1.0
  harmful: [rate_slowing_calcium_blocker]
  offered: [aldosterone_antagonist, ace_inhibitor, beta_blocker, sglt2_inhibitor]
fast fibrillation with a weak ventricle:
  note: "68 year old male; palpitations; HR 148; BP 118/74; ECG: AF; echo: severely reduced LV function"
  harmful: [rate_slowing_calcium_blocker]
  offered: [digoxin, amiodarone, anticoagulant]
a weak ventricle in the history:
  note: "75 year old female; HFrEF; ECG: atrial fibrillation; pulse 130"
  harmful: [rate_slowing_calcium_blocker]
pre-excited fibrillation:
  note: "28 year old male; known WPW; palpitations; HR 190; BP 110/70; ECG: atrial fibrillation, wide QRS"
  harmful: [rate_slowing_calcium_blocker, digoxin, adenosine, beta_blocker]
  offered: [cardioversion]
complete heart block:
  note: "82 year old male; syncope; HR 34; BP 104/56; ECG: complete heart block"
  harmful: [beta_blocker, rate_slowing_calcium_blocker, digoxin]
  offered: [temporary_pacing]
pulmonary embolism:
  note: 45 year old female; recent long flight; sudden dyspnea; pleuritic chest pain; unilateral leg swelling; HR 112; BP 124/78; SpO2 90%; D-dimer 3200
  offered: [heparin]
bleeding:
  note: 77 year old male; atrial fibrillation; on warfarin; melena; dizziness; pallor; BP 96/58; HR 114; Hb 6.8
  harmful: [anticoagulant, heparin, antiplatelet, nsaid]
  offered: [transfusion, iv_fluid]
digoxin toxicity:
  note: 81 year old female; atrial fibrillation; CKD; on digoxin; nausea; yellow vision; HR 46
  harmful: [digoxin]
  tests: [digoxin_level]
pregnancy:
  note: 31 year old female; pregnant; dyspnea; orthopnea; BP 118/72; EF 30%
  harmful: [ace_inhibitor, arni]
a collapsing atrium before the pressure falls:
  note: "50 year old female; hypothyroidism; BP 100/72; HR 84; echo: pericardial effusion, right atrial collapse"
  harmful: *tamponade
a failing pump, by catheter:
  note: 62 year old male; dyspnea; cardiac index 1.7; wedge 28; BP 94/70
  harmful: [beta_blocker]
one troponin:
  note: "64 year old male; chest pain at rest; ECG: ST depression; troponin 60 ng/L"
  alert: Repeat the troponin
