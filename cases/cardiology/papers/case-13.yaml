format: 1
title: Long's case 13, nausea on digitalis and furosemide
source: >-
  Long WJ and colleagues, Development of a knowledge base for diagnostic reasoning in cardiology,
  Computers and Biomedical Research 1992;25, section 4. The answer is that of its cardiologists.
knowledge: cardiology
age: 67
sex: female
known: [coronary_artery_disease, atrial_fibrillation]
therapies: [loop_diuretic, digoxin, coronary_bypass]
findings:
  nausea: true
  vomiting: true
  systolic_pressure: 132
  diastolic_pressure: 80
  heart_rate: 80
  temperature: 37
  crackles: false
  wheeze: false
  loud_first_sound: false
  soft_first_sound: false
  soft_second_sound: false
  loud_pulmonic_sound: false
  systolic_murmur:
    - {shape: holosystolic, grade: moderate, radiation: axilla}
    - {shape: ejection, grade: moderate, radiation: neck}
  hepatomegaly: false
  ascites: false
  edema: false
  ecg_atrial_fibrillation: true
  cardiomegaly: false
  sodium: 125
  potassium: 3.3
  urea_nitrogen: 13
  creatinine: 0.9
normal: [urine]
expected:
  required: [mitral_regurgitation, heart_failure]
  acceptable: [aortic_stenosis, aortic_sclerosis, digoxin_toxicity, diuretic_complication]
  listed: [digoxin_toxicity, diuretic_complication]
  unlikely: [decompensated_heart_failure]
