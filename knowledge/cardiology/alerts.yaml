# Tests that come before all others. The first alert that applies names the first test.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

alerts:
  ecg_for_symptoms:
    reason: "Record an ECG first: what it shows cannot wait for a troponin."
    given: chest_pain or syncope or palpitations or cardiac_arrest or dyspnea
    sections: [ecg]
  ecg_for_danger:
    reason: "Record an ECG first: what it shows cannot wait for a troponin."
    not_to_miss: [acute_myocardial_infarction, unstable_angina, ventricular_tachycardia, heart_block, cardiogenic_shock]
    sections: [ecg]
  ecg_for_potassium:
    reason: "Record an ECG now: this potassium can stop the heart."
    given: potassium > 5.9 or potassium < 2.8
    sections: [ecg]
  dangerous_sodium:
    reason: This sodium can cause seizures. Find its cause, and do not correct it fast.
    given: sodium < 123
  right_sided_leads:
    reason: Record right-sided leads before giving a nitrate.
    given: st_elevation
    unless: right_ventricular_infarction
    any_of: [inferior_infarction]
    above: 0.5
    findings: [right_sided_st_elevation]
  echo_for_tamponade:
    reason: "Tamponade is possible: look with an echocardiogram at the bedside now."
    any_of: [cardiac_tamponade]
    above: 0.2
    sections: [echo]
  echo_for_rupture:
    reason: "Something may have ruptured: look with an echocardiogram now."
    any_of: [papillary_muscle_rupture, ventricular_septal_rupture, free_wall_rupture]
    above: 0.2
    sections: [echo]
  image_the_aorta:
    reason: Image the aorta now, and before any anticoagulant.
    unless: echo_intimal_flap
    any_of: [aortic_dissection]
    above: 0.15
    findings: [ct_dissection]
  second_troponin:
    reason: "Repeat the troponin within hours: one value cannot show a rise or a fall."
    given: troponin is raised or troponin is normal
    unless: st_elevation or acute_myocardial_infarction
    any_of: [acute_myocardial_infarction]
    above: 0.1
    findings: [troponin_change]
  cultures_first:
    reason: Take blood cultures before antibiotics, without delaying them.
    unless: antibiotic
    any_of: [sepsis, endocarditis]
    above: 0.4
    findings: [blood_cultures]
  digoxin_level:
    reason: Measure the digoxin level and potassium before the next dose.
    any_of: [digoxin_toxicity]
    above: 0.2
    findings: [digoxin_level, potassium]
