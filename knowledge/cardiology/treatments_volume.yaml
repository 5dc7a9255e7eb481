# Diuretics, fluid and blood.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
  loop_diuretic:
    name: Loop diuretic
    state: loop_diuretic
    also: [iv_diuretic]
    relieves: {high_blood_volume: 0.8, pulmonary_congestion: 0.7, right_heart_failure: 0.6}
    harmful:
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
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
    cautions:
      - reason: Potassium is low, and it would fall further.
        given: potassium is low
      - reason: A large effusion may be close to tamponade.
        given: echo_pericardial_effusion is large
      - reason: "Record right-sided leads first: an inferior infarct may involve the right ventricle."
        unless: right_sided_st_elevation or not right_sided_st_elevation
        any_of: [inferior_infarction]
        above: 0.5
      - reason: Diuresis needs a pressure that perfuses the kidneys.
        given: systolic_pressure < 90
      - reason: A smaller ventricle obstructs more.
        any_of: [outflow_obstruction]
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: A strained right ventricle may depend on its preload.
        any_of: [massive_pulmonary_embolism]
    harmful_to_stop:
      - reason: Congestion would return or worsen.
        any_of: [decompensated_heart_failure]
        none_of: [cardiac_tamponade, right_ventricular_infarction, hypovolemia]
        above: 0.5
    check_first: [systolic_pressure, potassium, creatinine]

  thiazide:
    name: Thiazide diuretic
    state: thiazide
    indicated:
      - reason: It can overcome resistance to a loop diuretic.
        given: loop_diuretic and anasarca
        any_of: [high_blood_volume]
        above: 0.7
    harmful:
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
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: It lowers sodium further.
        given: sodium < 130
      - reason: Potassium is low, and it would fall further.
        given: potassium < 3
    cautions:
      - reason: Potassium is low, and it would fall further.
        given: potassium is low
    check_first: [sodium, potassium, creatinine]

  aldosterone_antagonist:
    name: Spironolactone or eplerenone
    state: aldosterone_antagonist
    indicated:
      - reason: It prolongs life in failure with a low ejection fraction.
        given: ejection_fraction < 41
      - reason: It prolongs life in failure with a low ejection fraction.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
      - reason: It is the first diuretic for the ascites of cirrhosis.
        all_of: [cirrhosis, ascites_state]
        above: 0.5
    harmful:
      - reason: Potassium is high, and it would rise further.
        given: potassium > 5 or potassium is raised
      - reason: Potassium is high, and it would rise further.
        unless: potassium < 5.01
        any_of: [high_potassium]
        above: 0.4
      - reason: Failing kidneys cannot clear the potassium that it retains.
        given: creatinine > 2.5 or filtration_rate < 30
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
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: It can harm the fetus.
        given: pregnancy
      - reason: Kidneys in shock cannot clear the potassium that it retains.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
    cautions:
      - reason: Together they raise potassium.
        given: potassium_supplement or nsaid
    check_first: [potassium, creatinine]

  iv_fluid:
    name: Intravenous fluid
    state: iv_fluid
    corrects: {hypovolemia: 0.85}
    relieves: {low_blood_volume: 0.8, low_preload: 0.5}
    leaves: [hemorrhage]
    urgent:
      - reason: Shock from lost or pooled volume needs it at once.
        any_of: [hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.5
    indicated:
      - reason: A small bolus supports filling until the cause is treated.
        any_of: [cardiac_tamponade, right_ventricular_infarction]
        none_of: [pulmonary_congestion]
        above: 0.5
    harmful:
      - reason: The lungs are congested, and more volume would flood them.
        any_of: [pulmonary_edema]
        above: 0.25
      - reason: The lungs are congested, and more volume would flood them.
        any_of: [pulmonary_congestion]
        none_of: [hypovolemic_shock, septic_shock, cardiac_tamponade]
        above: 0.4
      - reason: The lungs are congested, and more volume would flood them.
        given: cxr_edema
        none_of: [hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: The body already holds too much.
        any_of: [high_blood_volume]
        none_of: [cardiac_tamponade, right_ventricular_infarction, hypovolemic_shock, septic_shock]
        above: 0.6
    cautions:
      - reason: A weak ventricle tolerates only small amounts.
        any_of: [lv_systolic_dysfunction]
        above: 0.4
      - reason: It can overstretch a failing right ventricle.
        any_of: [massive_pulmonary_embolism, cor_pulmonale]
        above: 0.4
      - reason: Leaking lungs grow wetter with it.
        any_of: [ards]
        above: 0.4
    check_first: [systolic_pressure, oxygen_saturation]

  transfusion:
    name: Blood transfusion
    state: transfusion
    corrects: {severe_anemia: 0.85}
    leaves: [iron_deficiency]
    urgent:
      - reason: Bleeding with shock needs blood, and control of its source.
        all_of: [hemorrhage, hypovolemic_shock]
        above: 0.5
    indicated:
      - reason: The blood carries too little oxygen.
        given: hemoglobin < 7
      - reason: An ischemic heart tolerates anemia poorly.
        given: hemoglobin < 8
        any_of: [myocardial_ischemia, acute_myocardial_infarction]
        above: 0.5
    cautions:
      - reason: Its volume can overload a failing heart.
        any_of: [decompensated_heart_failure]
        above: 0.4
    check_first: [hemoglobin]

  dialysis:
    name: Dialysis
    state: dialysis
    relieves: {uremia: 0.85}
    indicated:
      - reason: Failed kidneys cannot clear the excess water or potassium.
        any_of: [high_blood_volume, high_potassium]
        all_of: [end_stage_renal_disease]
        above: 0.5
    cautions:
      - reason: Removing volume can collapse the pressure.
        any_of: [cardiac_tamponade, cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
    harmful_to_stop:
      - reason: Water, potassium and urea would build up within days.
        any_of: [end_stage_renal_disease]
    check_first: [potassium, creatinine]
