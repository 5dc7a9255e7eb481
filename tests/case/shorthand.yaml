# Model-written notes, each with the case that it means.
read:
  # The patient
  72M c/o CP x 2 days: {age: 72, sex: male, findings: {chest_pain: {duration: 2 days}}}
  65 yo F w/ h/o HTN, DM2: {age: 65, sex: female, known: [hypertension, diabetes]}
  Mrs Smith is a 58-year-old woman: {age: 58, sex: female}

  # Words that belong together
  cortisol not suppressed: {findings: {cortisol: raised}}
  takes her pills irregularly: {known: [missed_medication]}
  does not take his medications: {known: [missed_medication]}
  not taking medications for a month: {known: [missed_medication]}
  warfarin for past DVT stopped after ulcer bleed: {stopped: [anticoagulant]}
  cough three nights running: {findings: {cough: {duration: 3 days}}}
  ANA weakly positive: {findings: {autoantibodies: yes}}
  cold with heavy cough: {known: [viral_illness], findings: {cough: yes}}
  no pneumothorax: {findings: {cxr_pneumothorax: no}}

  # Negation
  Pt denies chest pain, palpitations, or syncope.:
    findings: {chest_pain: no, palpitations: no, syncope: no}
  Denies fever, chills. Reports orthopnea.: {findings: {fever: no, chills: no, orthopnea: yes}}
  no fever but cough: {findings: {fever: no, cough: yes}}
  no fever, cough or sputum: {findings: {fever: no, cough: no, sputum: no}}
  no edema, JVP raised: {findings: {edema: no, raised_jugular_pressure: yes}}
  chest pain is not associated with nausea: {findings: {chest_pain: yes, nausea: no}}
  "Diabetes: N": {denied: [diabetes]}
  normal sodium, raised troponin: {findings: {sodium: normal, troponin: raised}}
  pallor, no to-and-fro murmur: {findings: {pallor: yes, continuous_murmur: no}}
  JVP not elevated: {findings: {raised_jugular_pressure: no}}
  S3 and S4 absent: {findings: {third_heart_sound: no, fourth_heart_sound: no}}
  (+) orthopnea (-) PND: {findings: {orthopnea: yes, nocturnal_dyspnea: no}}
  no pulse deficit: {findings: {pulse_deficit: no}}
  no breath sounds on left: {findings: {reduced_breath_sounds: {site: one_side}}}
  chest pain, no other symptoms: {findings: {chest_pain: yes}, normal: [symptoms]}
  chest pain, not pleuritic: {findings: {chest_pain: {breathing: not_pleuritic}}}
  chest pain not relieved by nitroglycerin: {findings: {chest_pain: {relief: none}}}
  "CXR: no effusion": {findings: {cxr_pleural_effusion: no}}
  known HIV, not on treatment: {known: [hiv]}
  non-diabetic: {denied: [diabetes]}
  non-pitting ankle edema: {findings: {myxedema: yes}}
  CP+ SOB- palps-: {findings: {chest_pain: yes, dyspnea: no, palpitations: no}}
  DM-, HTN+: {known: [hypertension], denied: [diabetes]}
  dizziness rather than syncope: {findings: {dizziness: yes, syncope: no}}
  no reduction in edema: {findings: {edema: yes}}
  no pitting edema: {findings: {edema: no}}
  chest pain without radiation or sweating: {findings: {chest_pain: nowhere, sweating: no}}
  "ECG: ST elevation V1-V3 but not in II, III, aVF": {findings: {st_elevation: anterior}}
  no appetite or energy: {findings: {poor_intake: yes, fatigue: yes}}
  "echo: EF 70%, LV not dilated": {findings: {ejection_fraction: 70, echo_lv_dilation: no}}
  no episodes of syncope: {findings: {syncope: no}}
  cough without sputum or fever: {findings: {cough: dry, fever: no}}
  blood cultures x3 no growth: {findings: {blood_cultures: no}}
  no response to steroids or colchicine: {therapies: [corticosteroid, colchicine]}
  "ECG: ST depression but no elevation": {findings: {st_depression: yes}}
  "echo: no vegetation, trace effusion":
    findings: {echo_vegetation: no, echo_pericardial_effusion: small}
  "echo: RV dilated, was normal last year": {findings: {echo_rv_dilation: yes}}
  "echo: normal LV and RV": {findings: {echo_lv_dilation: no, echo_rv_dilation: no}}

  # The past, relatives and drugs
  MI at 45: {known: [old_myocardial_infarction]}
  had an MI: {known: [old_myocardial_infarction]}
  day 6 after STEMI: {known: [recent_myocardial_infarction]}
  DVT after a flight in 2018: {known: [past_thromboembolism]}
  leukemia in remission: {known: [past_cancer]}
  no cancer: {denied: [past_cancer, cancer]}
  no previous tuberculosis: {denied: [past_tuberculosis]}
  Graves disease diagnosed 2 years ago: {known: [hyperthyroidism]}
  prednisone started 2 years ago: {therapies: [corticosteroid]}
  antibiotics 1 week ago: {therapies: [antibiotic]}
  no prescribed drugs: {normal: [therapies]}
  smoked until 2010: {known: [ex_smoker]}
  father had CABG: {family: [coronary_artery_disease]}
  paracentesis a year ago: {findings: {ascites: {ago: 1 year}}}
  past carpal tunnel syndrome: {findings: {carpal_tunnel_syndrome: yes}}
  presented as syncope: {findings: {syncope: yes}}
  O2 88%: {findings: {oxygen_saturation: 88}}
  60% oxygen: {therapies: [oxygen], findings: {inspired_oxygen: 60}}
  dyspnea attributed to asthma: {findings: {dyspnea: yes}}
  on warfarin until last week: {stopped: [anticoagulant]}
  stopped warfarin and started apixaban: {therapies: [anticoagulant]}
  prednisone tapered: {therapies: [corticosteroid]}
  MI 4 years ago: {known: [old_myocardial_infarction]}
  STEMI 5 days ago: {known: [recent_myocardial_infarction]}
  never had a heart attack: {denied: [old_myocardial_infarction]}
  inferior STEMI thrombolysed 3 days ago:
    {known: [recent_myocardial_infarction], therapies: [thrombolysis]}
  previous PE: {known: [past_thromboembolism]}
  history of AF: {known: [atrial_fibrillation]}
  "FH: father MI at 55, mother diabetes": {family: [acute_myocardial_infarction, diabetes]}
  mother died of stroke: {family: [stroke]}
  father died suddenly at 49: {family: [sudden_death]}
  wife reports confusion: {findings: {confusion: confused}}
  did not take her metoprolol: {stopped: [beta_blocker]}
  digoxin dose increased: {therapies: [digoxin]}
  ran out of lisinopril: {stopped: [ace_inhibitor]}
  aspirin stopped, warfarin started: {therapies: [anticoagulant], stopped: [antiplatelet]}
  "Meds:\nfurosemide 40 mg daily\ndigoxin 0.125 mg": {therapies: [loop_diuretic, digoxin]}
  ex-smoker, quit 10 years ago: {known: [ex_smoker]}

  # Details and time
  3/7 hx of SOBOE: {findings: {dyspnea: {effort: exertion, duration: 3 days}}}
  chest pain episodes lasting 5 minutes for 2 months:
    findings: {chest_pain: {course: episodic, duration: 2 months}}
  vomiting 3 times a day: {findings: {vomiting: yes}}
  chest pain; radiating to left arm; worse on exertion:
    findings: {chest_pain: {radiation: left_arm, trigger: exertion}}
  ESM 3/6 at RUSB; louder with Valsalva; pansystolic murmur at apex:
    findings:
      systolic_murmur:
        - {shape: ejection, grade: moderate, site: aortic, strain: louder}
        - {shape: holosystolic, site: apex}
  abdominal pain and swelling: {findings: {abdominal_pain: yes, abdominal_distension: yes}}
  petechiae on the shins: {findings: {petechiae: yes}}
  syncope while queueing: {findings: {syncope: standing}}
  2 weeks after CABG: {known: [recent_cardiac_procedure], therapies: [coronary_bypass]}
  fever, myalgia and diarrhea for 6 days:
    findings:
      {fever: {duration: 6 days}, muscle_aches: {duration: 6 days}, diarrhea: {duration: 6 days}}
  mild dyspnea, lies flat: {findings: {dyspnea: yes, orthopnea: no}}
  no change in sputum: {findings: {sputum: unchanged}}
  collapsed at work; near syncope: {findings: {syncope: yes, dizziness: yes}}
  abdominal pain, dull, cramping: {findings: {abdominal_pain: yes}}
  gray sputum: {findings: {sputum: mucoid}}
  pitting oedema to knees: {findings: {edema: moderate}}
  chest pain for 25 minutes, resolved: {findings: {chest_pain: {duration: 25 minutes}}}
  collapsed in the kitchen: {findings: {syncope: yes}}
  sudden chest pain then syncope: {findings: {chest_pain: sudden, syncope: yes}}
  chest pain at rest, relieved by morphine: {findings: {chest_pain: rest}}
  systolic murmur 3/6, was 1/6: {findings: {systolic_murmur: moderate}}

  # Numbers
  troponin 14 and 15 ng/L: {findings: {troponin: [14, 15]}}
  troponin 28 ng/L, no rise: {findings: {troponin: 28}}
  BP fell from 140/90 to 80/50:
    findings: {systolic_pressure: [140, 80], diastolic_pressure: [90, 50]}
  right arm BP 180/90, left arm BP 130/70:
    findings: {systolic_pressure: 180, diastolic_pressure: 90, pulse_deficit: yes}
  SpO2 94% on 4 L, 86% on air: {denied: [oxygen], findings: {oxygen_saturation: 86}}
  Na/K 130/5.9: {findings: {sodium: 130, potassium: 5.9}}
  Hb 8.2 g/dL, at baseline: {findings: {hemoglobin: {value: 8.2, baseline: 8.2}}}
  creatinine 6.1 mg/dL, normal 4 months ago: {findings: {creatinine: 6.1}}
  HR 130s: {findings: {heart_rate: 134.5}}
  "echo: severe AS, was moderate": {findings: {echo_aortic_stenosis: severe}}
  HR 130 at 14:30: {findings: {heart_rate: 130}}
  T 38.5 HR 120 BP 88/60:
    findings: {temperature: 38.5, heart_rate: 120, systolic_pressure: 88, diastolic_pressure: 60}
  T 101.3: {findings: {temperature: 101.3 F}}
  K5.9, Na+ 128, Hb 98: {findings: {potassium: 5.9, sodium: 128, hemoglobin: 9.8}}
  creatinine 180 µmol/L: {findings: {creatinine: 180 umol/L}}
  Cr 1.8 (baseline 1.1): {findings: {creatinine: {value: 1.8, baseline: 1.1}}}
  BNP 5k: {findings: {bnp: 5000}}
  BP 60 diastolic: {findings: {diastolic_pressure: 60}}
  baseline creatinine 1.1; creatinine 2.4: {findings: {creatinine: {value: 2.4, baseline: 1.1}}}
  SpO2 92%, falls to 84% on walking:
    findings: {oxygen_saturation: 92, exertional_desaturation: yes}
  HR 118 irregular: {findings: {heart_rate: 118, irregular_pulse: yes}}
  left arm BP 30 mmHg lower than right: {findings: {pulse_deficit: yes}}
  WBC 18,400: {findings: {white_cell_count: 18.4}}
  sodium 125 (135-145): {findings: {sodium: 125}}
  troponin I 0.15 rising to 2.83 ng/mL at 6 hours: {findings: {troponin: [150, 2830]}}
  troponin I 2.4 rising to 208: {findings: {troponin: raised, troponin_change: 86.67}}
  troponin 2.4 (raised): {findings: {troponin: 2400}}
  troponin normal at 0 and 6 hours: {findings: {troponin: normal}}
  digoxin 2.8 ng/mL: {findings: {digoxin_level: 2.8}}
  electrolytes and creatinine normal:
    findings:
      {sodium: normal, potassium: normal, chloride: normal, bicarbonate: normal, creatinine: normal}
  sats 91% on 4L NC: {therapies: [oxygen], findings: {oxygen_saturation: 91, oxygen_flow: 4}}
  hypoxemia despite 100% oxygen:
    {therapies: [oxygen], findings: {oxygen_saturation: low, inspired_oxygen: 100}}
  BP 150/80 left arm, 190/100 right arm:
    findings: {systolic_pressure: 190, diastolic_pressure: 100, pulse_deficit: yes}
  pulsus paradoxus 6 mmHg: {findings: {pulsus_paradoxus: no}}

  # Tests
  "ECG: atrial fibrillation, rapid": {findings: {ecg_atrial_fibrillation: rapid}}
  "ECG: ST elevation II, III, aVF": {findings: {st_elevation: inferior}}
  no PE on CT: {findings: {ct_pulmonary_embolus: no}}
  "CXR: pneumonia": {findings: {cxr_consolidation: yes}}
  "echo: severe aortic stenosis": {findings: {echo_aortic_stenosis: severe}}
  "echo: LV and LA enlarged": {findings: {echo_lv_dilation: yes, echo_left_atrial_enlargement: yes}}
  "echo: EF 35-40%, was 50-55% a year ago":
    findings: {ejection_fraction: {value: 37.5, baseline: 52.5}}
  "echo 2 years ago: EF 60%": {findings: {ejection_fraction: 60}, test_ages: {echo: 2 years}}
  "echo: EF 30%\necho 2 years ago: EF 60%":
    findings: {ejection_fraction: [{value: 60, ago: 2 years}, 30]}
  ECG and CXR normal: {normal: [ecg, chest_film]}
  "MRI: pericardial effusion": {findings: {echo_pericardial_effusion: yes}, unassumed: [echo]}

partly read:
  presented as anterior MI, thrombolysed: {therapies: [thrombolysis]}
  chest pain, ?MI: {findings: {chest_pain: yes}}
  his father has COPD and he has asthma: {family: [copd]}
  no fever, chills, or weight loss for 3 months: {findings: {fever: no, chills: no}}
  "FH: MI, no diabetes": {family: [acute_myocardial_infarction]}
  denies fever, chest pain in the past week: {findings: {fever: no}}
  no fever, cough: {findings: {fever: no}}
  FHx IHD, smoker: {family: [coronary_artery_disease]}
  dyspnea, laryngeal edema: {findings: {dyspnea: yes}}

unread:
  - anemia 10 years ago
  - past hyperthyroidism
  - nephrotic syndrome as a child
  - antibiotics 3 months ago
  - no previous ascites
  - rule out MI
  - pneumonia unlikely
  - cannot rule out dissection
  - return if chest pain
  - fever or cough
  - presented as anterior MI
  - troponin pending
  - troponin 2 rising to 12
  - target BP 130/80
  - wife has COPD
  - father has chest pain
  - declined anticoagulation
  - fever resolved
  - chest pain 3 years ago
  - gastroenteritis 20 years ago
  - previous echo normal
  - no dyspnea at rest
  - no pleuritic chest pain
  - no loud murmur
  - no edema except at ankles
  - no fever until yesterday
  - "fever: nah"
  - "edema: 0"
  - creatinine 1.1 to 2.4
  - asymptomatic at rest
  - no echo
  - laryngeal edema
  - swelling of the knee cap
  - baseline creatinine 1.1
  - "echo: amyloid"
  - fever not corroborated
  - asthma-like attack
  - creatinine 0.5 above baseline
  - allegedly febrile
  - ankle pain
  - "ECG: acute MI"
  - K 45
  - K 4.1 kg
  - BP 60/120
  - age -3
  - CRP 40
  - Hb dropped by 3
  - troponin 20-400 ng/L
  - consistent with pericarditis
  - for CABG next week
  - cares for husband with dementia
  - fever and joint aches, now settled
  - fever with rash at age 3
  - fever no cough yes
  - 0/3 blood cultures positive
  - afebrile, then 38.6 C
  - BP usually 120/80
  - Na and K 130 and 5.9
  - CTPA for PE
  - "ascitic fluid: albumin 1.2 g/dL"
  - left leg not swollen
  - 92% on oxygen
