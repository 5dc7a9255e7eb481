# Reperfusion, and drugs against clot.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
  primary_pci:
    name: Emergency coronary reperfusion (PCI)
    state: primary_pci
    corrects: {acute_myocardial_infarction: 0.9}
    leaves: [papillary_muscle_rupture, ventricular_septal_rupture, free_wall_rupture, myocardial_injury]
    only_if: st_elevation or right_sided_st_elevation or coronary_occlusion or systolic_pressure < 90
    urgent:
      - reason: ST elevation with shock. Reperfusion must not wait for tests.
        given: st_elevation or right_sided_st_elevation
        all_of: [acute_myocardial_infarction, cardiogenic_shock]
        above: 0.25
      - reason: ST elevation with shock. Reperfusion must not wait for tests.
        given: st_elevation and systolic_pressure < 90
        any_of: [acute_myocardial_infarction]
        above: 0.3
      - reason: ST elevation from an infarct. Reperfusion must not wait for a troponin.
        given: st_elevation or right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
        above: 0.5
      - reason: An infarct with shock. Reperfusion must not wait for tests.
        all_of: [acute_myocardial_infarction, cardiogenic_shock]
        above: 0.5
    harmful:
      - reason: A catheter and its anticoagulants endanger a dissected aorta.
        any_of: [aortic_dissection]
        above: 0.4
    cautions:
      - reason: Look at the aortic root on the way, without delaying.
        not_to_miss: [aortic_dissection]

  angiography:
    name: Coronary angiography and revascularization
    corrects: {unstable_angina: 0.85}
    indicated:
      - reason: An infarct without ST elevation gains from it within a day.
        unless: st_elevation or right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
        above: 0.5
    harmful:
      - reason: A catheter and its anticoagulants endanger a dissected aorta.
        any_of: [aortic_dissection]
        above: 0.4
    cautions:
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
    check_first: [creatinine, hemoglobin]

  thrombolysis:
    name: Thrombolysis
    state: thrombolysis
    corrects:
      massive_pulmonary_embolism: 0.75
      anterior_infarction: 0.55
      inferior_infarction: 0.55
    leaves: [papillary_muscle_rupture, ventricular_septal_rupture, free_wall_rupture, myocardial_injury]
    only_if: st_elevation or systolic_pressure < 90 or cardiac_arrest
    urgent:
      - reason: Embolism with shock needs the clot dissolved or removed now.
        given: systolic_pressure < 90
        any_of: [massive_pulmonary_embolism]
        above: 0.6
    indicated:
      - reason: It reopens the artery where a catheter cannot be reached in time.
        given: st_elevation
        any_of: [acute_myocardial_infarction]
        above: 0.5
    harmful:
      - reason: Aortic dissection has not been excluded, and would bleed.
        not_to_miss: [aortic_dissection]
      - reason: It would worsen bleeding.
        any_of: [hemorrhage]
        above: 0.3
      - reason: It would worsen bleeding.
        given: gastrointestinal_bleeding or external_bleeding or brain_injury or platelets < 50
      - reason: It can bleed into the pericardium.
        any_of: [cardiac_tamponade, hemopericardium, free_wall_rupture]
        above: 0.2
      - reason: The ST elevation may be pericarditis, which would bleed.
        any_of: [pericarditis]
        above: 0.3
      - reason: Recent wounds would bleed.
        given: recent_surgery or major_trauma
      - reason: Infected emboli bleed into the brain.
        any_of: [endocarditis]
        above: 0.3
    cautions:
      - reason: It risks bleeding into the brain.
        given: systolic_pressure > 180 or old_stroke or anticoagulant or age > 75
      - reason: An ulcer or the womb may bleed.
        given: peptic_ulcer or pregnancy or postpartum
    check_first: [systolic_pressure, hemoglobin, platelets, inr]

  heparin:
    name: Heparin (anticoagulant)
    state: heparin
    corrects: {pulmonary_embolism: 0.7, deep_vein_thrombosis: 0.7}
    indicated:
      - reason: It stops a coronary clot from growing.
        any_of: [acute_myocardial_infarction, unstable_angina]
        above: 0.5
    harmful:
      - reason: Aortic dissection has not been excluded, and would bleed.
        not_to_miss: [aortic_dissection]
      - reason: It would worsen bleeding.
        any_of: [hemorrhage]
        above: 0.3
      - reason: It would worsen bleeding.
        given: gastrointestinal_bleeding or external_bleeding or brain_injury or platelets < 50
      - reason: It can bleed into the pericardium.
        any_of: [cardiac_tamponade, hemopericardium, free_wall_rupture]
        above: 0.2
    cautions:
      - reason: An inflamed pericardium can bleed.
        any_of: [pericarditis, pericardial_effusion]
        above: 0.4
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: The blood is already anticoagulated.
        given: anticoagulant or inr > 2
      - reason: Infected emboli bleed into the brain.
        any_of: [endocarditis]
    harmful_to_stop:
      - reason: The clot would grow.
        any_of: [pulmonary_embolism, deep_vein_thrombosis]
        above: 0.5
    check_first: [hemoglobin, platelets, creatinine]

  anticoagulant:
    name: Oral anticoagulant
    state: anticoagulant
    corrects: {lv_thrombus: 0.7}
    leaves: [systemic_embolism]
    indicated:
      - reason: It prevents stroke from atrial clot, in all but those at the lowest risk.
        any_of: [atrial_fibrillation, atrial_flutter]
        above: 0.5
      - reason: It prevents another clot.
        any_of: [pulmonary_embolism, deep_vein_thrombosis, chronic_thromboembolic_disease]
        above: 0.5
    harmful:
      - reason: Aortic dissection has not been excluded, and would bleed.
        not_to_miss: [aortic_dissection]
      - reason: It would worsen bleeding.
        any_of: [hemorrhage]
        above: 0.3
      - reason: It would worsen bleeding.
        given: gastrointestinal_bleeding or external_bleeding or brain_injury or platelets < 50
      - reason: It can bleed into the pericardium.
        any_of: [cardiac_tamponade, hemopericardium, free_wall_rupture]
        above: 0.2
      - reason: The blood is already too thin.
        given: inr > 4.5
    cautions:
      - reason: An inflamed pericardium can bleed.
        any_of: [pericarditis, pericardial_effusion]
        above: 0.4
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: Weigh its risk to the fetus.
        given: pregnancy
      - reason: Mitral stenosis and mechanical valves need warfarin, and not a direct drug.
        any_of: [mitral_stenosis, prosthetic_valve]
        above: 0.5
    harmful_to_stop:
      - reason: Clot can form on the valve or in the atrium.
        any_of: [prosthetic_valve, atrial_fibrillation]
        above: 0.5
    check_first: [hemoglobin, platelets, creatinine]

  antiplatelet:
    name: Aspirin or other antiplatelet drug
    state: antiplatelet
    indicated:
      - reason: It lowers the risk of death and of another infarct.
        any_of: [acute_myocardial_infarction, unstable_angina, stable_angina, recent_myocardial_infarction, old_myocardial_infarction]
        above: 0.4
    harmful:
      - reason: A dissected aorta would bleed, at rupture or at surgery.
        any_of: [aortic_dissection]
        above: 0.1
      - reason: It would worsen bleeding.
        any_of: [hemorrhage]
        above: 0.3
      - reason: It would worsen bleeding.
        given: gastrointestinal_bleeding or external_bleeding or brain_injury or platelets < 50
    cautions:
      - reason: An ulcer may bleed.
        given: peptic_ulcer or anticoagulant
    harmful_to_stop:
      - reason: A stent can clot.
        given: coronary_stent
      - reason: The coronary clot would grow.
        any_of: [acute_myocardial_infarction, unstable_angina]
        above: 0.5
    check_first: [hemoglobin]

  statin:
    name: Statin
    state: statin
    indicated:
      - reason: It steadies coronary plaque.
        any_of: [acute_myocardial_infarction, unstable_angina, stable_angina, recent_myocardial_infarction, old_myocardial_infarction]
        above: 0.5
    harmful:
      - reason: It may be what is breaking muscle down.
        any_of: [rhabdomyolysis]
        above: 0.4
    cautions:
      - reason: Weigh its risk to the fetus.
        given: pregnancy
