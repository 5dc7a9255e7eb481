# Treatments of the lungs and of causes outside the heart.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
  oxygen:
    name: Oxygen
    state: oxygen
    relieves: {hypoxemia: 0.7}
    cautions:
      - reason: "Aim only for 88 to 92%: more raises carbon dioxide."
        any_of: [hypercapnia, copd_exacerbation, obesity_hypoventilation]
        above: 0.4
    check_first: [oxygen_saturation]

  ventilation:
    name: Positive-pressure ventilation
    state: ventilation
    relieves: {pulmonary_edema: 0.6, hypercapnia: 0.7}
    indicated:
      - reason: Small breaths and end-expiratory pressure protect the injured lung.
        any_of: [ards]
        above: 0.5
    harmful:
      - reason: It turns an undrained pneumothorax into a tension one.
        unless: chest_drain
        any_of: [pneumothorax]
        above: 0.2
      - reason: It cuts venous return to a compressed heart.
        any_of: [cardiac_tamponade]
        above: 0.2
    cautions:
      - reason: It cuts venous return, and the pressure may fall.
        any_of: [right_ventricular_infarction, massive_pulmonary_embolism, hypovolemia, cardiogenic_shock]
        above: 0.4
    check_first: [systolic_pressure]

  bronchodilator:
    name: Bronchodilator
    state: bronchodilator
    also: [nebulizer]
    relieves: {bronchospasm: 0.7}
    cautions:
      - reason: It speeds the heart.
        any_of: [rapid_atrial_fibrillation, atrial_flutter, supraventricular_tachycardia, ventricular_tachycardia, outflow_obstruction]
        above: 0.4
      - reason: Potassium is low, and it would fall further.
        given: potassium is low
    harmful_to_stop:
      - reason: The airways would narrow again.
        any_of: [asthma, copd]
        above: 0.5

  corticosteroid:
    name: Systemic steroid
    state: corticosteroid
    corrects:
      asthma_attack: 0.75
      copd_exacerbation: 0.6
      adrenal_crisis: 0.9
      sarcoidosis: 0.5
      hypereosinophilia: 0.6
    urgent:
      - reason: Adrenal crisis needs it before any test result.
        any_of: [adrenal_crisis]
        above: 0.4
    cautions:
      - reason: It retains salt.
        any_of: [decompensated_heart_failure]
        above: 0.5
      - reason: It makes pericarditis recur.
        any_of: [pericarditis]
        above: 0.5
      - reason: It lets untreated infection spread.
        any_of: [tuberculosis, endocarditis]
    harmful_to_stop:
      - reason: After long use, sudden withdrawal causes adrenal crisis.
        given: corticosteroid

  antibiotic:
    name: Antibiotics
    state: antibiotic
    corrects:
      pneumonia: 0.8
      sepsis: 0.7
      endocarditis: 0.7
      urinary_infection: 0.9
      other_infection: 0.8
      lyme_carditis: 0.9
      tuberculosis: 0.85
    leaves: [acute_aortic_regurgitation, acute_mitral_regurgitation, chordal_rupture, systemic_embolism, constrictive_pericarditis]
    urgent:
      - reason: In sepsis, give them within the hour, after cultures if that costs no time.
        any_of: [sepsis, septic_shock]
        above: 0.6
    check_first: [creatinine]

  colchicine:
    name: Colchicine
    state: colchicine
    corrects: {pericarditis: 0.6}
    leaves: [constrictive_pericarditis, cardiac_tamponade]
    cautions:
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: Macrolides raise it to toxic levels.
        given: macrolide
    check_first: [creatinine]

  nsaid:
    name: NSAID
    state: nsaid
    corrects: {pericarditis: 0.6}
    relieves: {chest_wall_pain: 0.7}
    leaves: [constrictive_pericarditis, cardiac_tamponade]
    harmful:
      - reason: It retains salt and worsens heart failure.
        any_of: [heart_failure]
        none_of: [pericarditis]
        above: 0.5
      - reason: It lowers filtration in failing kidneys.
        any_of: [renal_failure, cirrhosis]
        above: 0.5
      - reason: It would worsen bleeding.
        any_of: [hemorrhage]
        above: 0.3
      - reason: It would worsen bleeding.
        given: gastrointestinal_bleeding or external_bleeding or brain_injury or platelets < 50
      - reason: Other than aspirin, it impairs the healing of an infarct.
        any_of: [acute_myocardial_infarction, recent_myocardial_infarction]
        above: 0.4
    cautions:
      - reason: An ulcer may bleed.
        given: peptic_ulcer or anticoagulant
      - reason: It can set off asthma.
        any_of: [asthma]
        above: 0.5
      - reason: Weigh its risk to the fetus.
        given: pregnancy
    check_first: [creatinine]

  sglt2_inhibitor:
    name: SGLT2 inhibitor
    state: sglt2_inhibitor
    indicated:
      - reason: It prevents admissions in heart failure of any ejection fraction.
        any_of: [reduced_ejection_fraction_failure, hfpef]
        above: 0.5
      - reason: It prevents admissions in heart failure of any ejection fraction.
        given: ejection_fraction < 41
    harmful:
      - reason: It causes ketoacidosis, above all in the critically ill.
        any_of: [diabetic_ketoacidosis, cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: In tamponade the compressed heart needs all of its filling pressure.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: In tamponade the compressed heart needs all of its filling pressure.
        given: echo_chamber_collapse
        unless: pericardiocentesis
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
        above: 0.2
      - reason: An infarcted right ventricle depends on its preload.
        given: right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
      - reason: It can harm the fetus.
        given: pregnancy
    cautions:
      - reason: It raises the risk of urinary infection.
        any_of: [urinary_infection]
        above: 0.4
      - reason: Filtration is too low to start it.
        given: filtration_rate < 20
    check_first: [creatinine]

  hyperkalemia_treatment:
    name: Calcium, then insulin with glucose
    corrects: {high_potassium: 0.85}
    only_if: potassium > 5.9 or peaked_t_waves
    urgent:
      - reason: This potassium can stop the heart.
        given: potassium > 6.4 or potassium > 5.9 and peaked_t_waves
    cautions:
      - reason: In digoxin toxicity the antibody comes first.
        any_of: [digoxin_toxicity]
        above: 0.4
    check_first: [potassium, glucose]

  potassium_supplement:
    name: Potassium replacement
    state: potassium_supplement
    corrects: {low_potassium: 0.85}
    harmful:
      - reason: Potassium is high, and it would rise further.
        given: potassium > 5 or potassium is raised
      - reason: Potassium is high, and it would rise further.
        unless: potassium < 5.01
        any_of: [high_potassium]
        above: 0.4
    cautions:
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
    check_first: [potassium, creatinine]

  digoxin_antibody:
    name: Digoxin antibody
    state: digoxin_antibody
    corrects: {digoxin_toxicity: 0.9}
    only_if: digoxin_level > 4 or potassium > 5.5 or heart_rate < 45 or ecg_ventricular_tachycardia or ecg_complete_block or cardiac_arrest
    urgent:
      - reason: Toxicity with a dangerous rhythm or potassium needs it now.
        any_of: [digoxin_toxicity]
        above: 0.7
    check_first: [potassium, digoxin_level]

  iron_or_b12:
    name: Iron or vitamin B12
    corrects: {iron_deficiency: 0.85, b12_deficiency: 0.9}
    only_if: ferritin is low or transferrin_saturation is low or vitamin_b12 is low or mean_cell_volume is low
    harmful:
      - reason: The body is already overloaded with iron.
        any_of: [hemochromatosis]

  thiamine:
    name: Thiamine
    state: thiamine
    corrects: {thiamine_deficiency: 0.9}
    indicated:
      - reason: It is harmless, and a deficiency is easily missed.
        any_of: [thiamine_deficiency]
        above: 0.05

  antithyroid_drug:
    name: Antithyroid drug
    state: antithyroid_drug
    corrects: {hyperthyroidism: 0.85}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy]
    urgent:
      - reason: Treat thyroid storm on suspicion.
        any_of: [thyroid_storm]
        above: 0.5
    harmful:
      - reason: The thyroid is already underactive.
        any_of: [overt_hypothyroidism]
        above: 0.5
    check_first: [tsh]

  levothyroxine:
    name: Levothyroxine
    state: levothyroxine
    corrects: {overt_hypothyroidism: 0.9}
    urgent:
      - reason: Treat myxedema coma on suspicion, with a steroid.
        any_of: [myxedema_coma]
        above: 0.5
    harmful:
      - reason: There is already too much thyroid hormone.
        any_of: [hyperthyroidism]
        above: 0.4
    cautions:
      - reason: It can provoke angina.
        any_of: [coronary_artery_disease]
        above: 0.5
    check_first: [tsh]

  insulin:
    name: Insulin infusion
    corrects: {diabetic_ketoacidosis: 0.95}
    harmful:
      - reason: It drives a low potassium lower.
        given: potassium < 3.3
    check_first: [potassium, glucose]

  resume_regimen:
    name: Resuming the regimen and limiting salt
    corrects: {missed_medication: 0.9, dietary_salt_excess: 0.8}

  morphine:
    name: Morphine
    state: morphine
    harmful:
      - reason: It depresses breathing that is already failing.
        unless: ventilation
        any_of: [hypercapnia]
        above: 0.5
    cautions:
      - reason: It dilates veins and depresses breathing.
        any_of: [pulmonary_edema, right_ventricular_infarction, cardiac_tamponade, cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4

  glitazone:
    name: Glitazone
    state: glitazone
    harmful:
      - reason: It retains salt and worsens heart failure.
        given: diabetes or glitazone
        any_of: [heart_failure]
        above: 0.4

  qt_prolonging_drug:
    name: Drug that prolongs the QT interval
    state: qt_prolonging_drug
    also: [macrolide]
    harmful:
      - reason: It lengthens a QT interval that is already long, and risks torsades.
        given: long_qt_interval or qtc_interval > 499
    cautions:
      - reason: Low potassium adds to the risk of torsades.
        given: potassium is low
    check_first: [potassium]

  estrogen:
    name: Estrogen
    state: estrogen
    harmful:
      - reason: It promotes venous clots.
        any_of: [pulmonary_embolism, deep_vein_thrombosis]
        above: 0.4

  anthracycline:
    name: Anthracycline or trastuzumab
    state: anthracycline
    leaves: [chemotherapy_cardiomyopathy]
    harmful:
      - reason: It further injures a weak ventricle.
        given: cancer or anthracycline or chemotherapy
        any_of: [lv_systolic_dysfunction]
        above: 0.5
    check_first: [ejection_fraction]

  checkpoint_inhibitor:
    name: Checkpoint inhibitor
    state: checkpoint_inhibitor
    harmful:
      - reason: It may be the cause of the myocarditis.
        given: cancer or checkpoint_inhibitor
        any_of: [myocarditis]
        above: 0.3
