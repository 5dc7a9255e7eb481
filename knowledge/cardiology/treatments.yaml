# Treatments, their hazards, and what cannot wait. Every chance and rule is model-estimated from
# physiology and common practice. None has been reviewed by a clinician, and none gives a dose.
format: 1

treatments:
  # Volume

  loop_diuretic:
    name: Loop diuretic
    state: loop_diuretic
    also: [iv_diuretic]
    relieves: {high_blood_volume: 0.8, pulmonary_congestion: 0.7, right_heart_failure: 0.6}
    harmful:
      - reason: In tamponade the compressed heart needs all of its filling pressure.
        any_of: [cardiac_tamponade]
        above: 0.12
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
    relieves: {high_blood_pressure: 0.25}
    indicated:
      - reason: It can overcome resistance to a loop diuretic.
        given: loop_diuretic and anasarca
        any_of: [high_blood_volume]
        above: 0.7
    harmful:
      - reason: In tamponade the compressed heart needs all of its filling pressure.
        any_of: [cardiac_tamponade]
        above: 0.12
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

  # Vasodilators

  nitrate:
    name: Nitrates
    state: nitrate
    also: [iv_nitrate]
    relieves: {pulmonary_congestion: 0.6, myocardial_ischemia: 0.5, coronary_spasm: 0.8}
    harmful:
      - reason: In tamponade the compressed heart needs all of its filling pressure.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
        above: 0.2
      - reason: An infarcted right ventricle depends on its preload.
        given: right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: With sildenafil, tadalafil or riociguat it causes profound hypotension.
        given: pulmonary_vasodilator
      - reason: Output cannot rise through a tight aortic valve, so the pressure may collapse.
        any_of: [severe_aortic_stenosis]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: A right ventricle straining against clot depends on its preload.
        any_of: [massive_pulmonary_embolism]
        above: 0.3
    cautions:
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: "Record right-sided leads first: an inferior infarct may involve the right ventricle."
        unless: right_sided_st_elevation or not right_sided_st_elevation
        any_of: [inferior_infarction]
        above: 0.5
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: A large effusion may be close to tamponade.
        given: echo_pericardial_effusion is large
    check_first: [systolic_pressure]

  nitroprusside:
    name: Nitroprusside
    state: nitroprusside
    relieves: {hypertensive_emergency: 0.85}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, stroke, hypertensive_heart_disease]
    indicated:
      - reason: A lower resistance sends more blood forward, until the valve or septum is repaired.
        any_of: [acute_mitral_regurgitation, acute_aortic_regurgitation, ventricular_septal_rupture]
        above: 0.5
    harmful:
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
        above: 0.2
      - reason: An infarcted right ventricle depends on its preload.
        given: right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: With sildenafil, tadalafil or riociguat it causes profound hypotension.
        given: pulmonary_vasodilator
      - reason: Output cannot rise through a tight aortic valve, so the pressure may collapse.
        any_of: [severe_aortic_stenosis]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: It can harm the fetus.
        given: pregnancy
    cautions:
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: "In dissection, slow the heart first: reflex tachycardia extends the tear."
        unless: beta_blocker
        any_of: [aortic_dissection]
    check_first: [systolic_pressure, creatinine]

  iv_antihypertensive:
    name: Intravenous antihypertensive
    state: iv_antihypertensive
    corrects: {hypertensive_emergency: 0.85}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, stroke, hypertensive_heart_disease]
    urgent:
      - reason: Dissection needs the rate and then the pressure brought down.
        given: systolic_pressure > 120
        any_of: [aortic_dissection]
        above: 0.5
    harmful:
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
        above: 0.2
      - reason: An infarcted right ventricle depends on its preload.
        given: right_sided_st_elevation
        any_of: [acute_myocardial_infarction]
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
    cautions:
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: After a stroke the brain depends on the pressure.
        any_of: [stroke]
    check_first: [systolic_pressure]

  ace_inhibitor:
    name: ACE inhibitor or ARB
    state: ace_inhibitor
    relieves: {high_blood_pressure: 0.4}
    indicated:
      - reason: It prolongs life in failure with a low ejection fraction.
        given: ejection_fraction < 41
      - reason: It prolongs life in failure with a low ejection fraction.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
      - reason: It limits remodelling after an infarct.
        any_of: [anterior_infarction]
        above: 0.5
    harmful:
      - reason: Potassium is high, and it would rise further.
        given: potassium > 5.4
      - reason: Potassium is high, and it would rise further.
        unless: potassium < 5.5
        any_of: [high_potassium]
        above: 0.4
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: It can harm the fetus.
        given: pregnancy
      - reason: It lowers filtration in a kidney that is already injured.
        given: creatinine > 2
        any_of: [acute_kidney_injury]
        above: 0.6
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: With sacubitril-valsartan it risks angioedema.
        given: arni
    cautions:
      - reason: Potassium is at the top of its range.
        given: potassium > 5 and potassium < 5.5
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
    harmful_to_stop:
      - reason: Withdrawal often brings a weak ventricle to relapse.
        given: ejection_fraction < 41
      - reason: Withdrawal often brings a weak ventricle to relapse.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
    check_first: [systolic_pressure, potassium, creatinine]

  arni:
    name: Sacubitril-valsartan
    state: arni
    indicated:
      - reason: It prolongs life in failure with a low ejection fraction.
        given: ejection_fraction < 41
      - reason: It prolongs life in failure with a low ejection fraction.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
    harmful:
      - reason: Potassium is high, and it would rise further.
        given: potassium > 5.4
      - reason: Potassium is high, and it would rise further.
        unless: potassium < 5.5
        any_of: [high_potassium]
        above: 0.4
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: It can harm the fetus.
        given: pregnancy
      - reason: It lowers filtration in a kidney that is already injured.
        given: creatinine > 2
        any_of: [acute_kidney_injury]
        above: 0.6
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
    cautions:
      - reason: "It takes the place of an ACE inhibitor, after a washout: together they risk angioedema."
        given: ace_inhibitor
      - reason: Potassium is at the top of its range.
        given: potassium > 5 and potassium < 5.5
      - reason: Kidney function is poor.
        given: creatinine > 2 or filtration_rate < 30
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
    harmful_to_stop:
      - reason: Withdrawal often brings a weak ventricle to relapse.
        given: ejection_fraction < 41
      - reason: Withdrawal often brings a weak ventricle to relapse.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
    check_first: [systolic_pressure, potassium, creatinine]

  hydralazine:
    name: Hydralazine
    state: hydralazine
    relieves: {high_blood_pressure: 0.25}
    indicated:
      - reason: With a nitrate, it unloads a weak ventricle whose kidneys forbid an ACE inhibitor.
        given: ejection_fraction < 41 and creatinine > 2.5
    harmful:
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: Output cannot rise through a tight aortic valve, so the pressure may collapse.
        any_of: [severe_aortic_stenosis]
        none_of: [pulmonary_congestion]
        above: 0.4
      - reason: Its reflex tachycardia extends a dissection.
        any_of: [aortic_dissection]
        above: 0.15
    cautions:
      - reason: Its reflex tachycardia worsens ischemia.
        any_of: [myocardial_ischemia]
        above: 0.4
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
    check_first: [systolic_pressure]

  dihydropyridine:
    name: Amlodipine or nifedipine
    state: dihydropyridine
    relieves: {high_blood_pressure: 0.4, coronary_spasm: 0.8}
    harmful:
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
    cautions:
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
      - reason: An infarcted right ventricle depends on its preload.
        any_of: [right_ventricular_infarction]
    check_first: [systolic_pressure]

  pulmonary_vasodilator:
    name: Sildenafil or other pulmonary artery drug
    state: pulmonary_vasodilator
    indicated:
      - reason: It lowers pulmonary resistance, once a catheter has confirmed the diagnosis.
        any_of: [pulmonary_arterial_hypertension]
        above: 0.5
    harmful:
      - reason: With a nitrate it causes profound hypotension.
        given: nitrate or iv_nitrate or nitroprusside
      - reason: More flow into a congested left heart causes pulmonary edema.
        any_of: [pulmonary_congestion]
        above: 0.5
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Vasodilation empties the ventricle and worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
    harmful_to_stop:
      - reason: Pulmonary pressure can rebound.
        any_of: [pulmonary_arterial_hypertension]
    check_first: [systolic_pressure, wedge_pressure]

  # Rate and rhythm

  beta_blocker:
    name: Beta blocker
    state: beta_blocker
    relieves: {rapid_atrial_fibrillation: 0.7, myocardial_ischemia: 0.4, outflow_obstruction: 0.6}
    indicated:
      - reason: Begun once the patient is stable, it prolongs life with a low ejection fraction.
        given: ejection_fraction < 41
      - reason: Begun once the patient is stable, it prolongs life with a low ejection fraction.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
      - reason: It lowers the stress on a torn aorta.
        any_of: [aortic_dissection]
        above: 0.5
      - reason: It blunts the effects of thyroid hormone.
        any_of: [hyperthyroidism]
        above: 0.5
      - reason: A longer diastole lets the atrium empty through a narrow valve.
        any_of: [mitral_stenosis]
        above: 0.5
    harmful:
      - reason: It weakens a heart that is already failing to perfuse the body.
        any_of: [cardiogenic_shock]
        above: 0.15
      - reason: It can set off severe bronchospasm in asthma.
        any_of: [asthma, asthma_attack]
        above: 0.2
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4
      - reason: Blocking the AV node speeds fibrillation down an accessory pathway.
        all_of: [preexcitation, fibrillating_now]
        above: 0.2
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
        none_of: [outflow_obstruction]
        above: 0.5
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
        none_of: [outflow_obstruction]
        above: 0.5
      - reason: The fast heart is what sustains the circulation in shock.
        any_of: [obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: Starting it during pulmonary edema can tip the heart into shock.
        unless: beta_blocker
        any_of: [pulmonary_edema]
        none_of: [outflow_obstruction, mitral_stenosis]
        above: 0.4
      - reason: A longer diastole lets more blood back through a torn aortic valve.
        any_of: [acute_aortic_regurgitation]
        above: 0.5
      - reason: Before alpha blockade it can cause a hypertensive crisis.
        any_of: [pheochromocytoma]
      - reason: An infarcted right ventricle depends on the heart rate.
        any_of: [right_ventricular_infarction]
        above: 0.5
    cautions:
      - reason: Wait until congestion has cleared before starting or raising it.
        any_of: [decompensated_heart_failure]
        above: 0.4
      - reason: "The airways are narrowed: prefer a selective drug."
        any_of: [bronchospasm]
        above: 0.4
      - reason: A large effusion may be close to tamponade.
        given: echo_pericardial_effusion is large
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: After cocaine it can worsen coronary spasm.
        given: stimulant_use
      - reason: Together they can cause heart block.
        given: rate_slowing_calcium_blocker
    harmful_to_stop:
      - reason: Sudden withdrawal can bring rebound ischemia and tachycardia.
        any_of: [coronary_artery_disease, rapid_atrial_fibrillation]
        above: 0.5
      - reason: Withdrawal often brings a weak ventricle to relapse.
        given: ejection_fraction < 41
      - reason: Withdrawal often brings a weak ventricle to relapse.
        unless: ejection_fraction > 40
        any_of: [reduced_ejection_fraction_failure]
        above: 0.5
    check_first: [systolic_pressure, heart_rate]

  rate_slowing_calcium_blocker:
    name: Diltiazem or verapamil
    state: rate_slowing_calcium_blocker
    relieves:
      rapid_atrial_fibrillation: 0.75
      supraventricular_tachycardia: 0.8
      outflow_obstruction: 0.4
      coronary_spasm: 0.8
    harmful:
      - reason: It depresses a weak ventricle, and can bring on pulmonary edema or shock.
        given: ejection_fraction < 41
      - reason: It depresses a weak ventricle, and can bring on pulmonary edema or shock.
        given: ejection_fraction is low
        unless: ejection_fraction > 40
      - reason: It depresses a weak ventricle, and can bring on pulmonary edema or shock.
        unless: ejection_fraction > 40
        any_of: [lv_systolic_dysfunction, reduced_ejection_fraction_failure]
        above: 0.4
      - reason: It weakens a heart that is already failing to perfuse the body.
        any_of: [cardiogenic_shock]
        above: 0.15
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4
      - reason: Blocking the AV node speeds fibrillation down an accessory pathway.
        all_of: [preexcitation, fibrillating_now]
        above: 0.2
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure < 90
      - reason: It would lower a pressure that is already too low.
        given: systolic_pressure is low
        unless: systolic_pressure > 89
      - reason: It would lower a pressure that is already too low.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
        above: 0.4
      - reason: In ventricular tachycardia it can cause collapse.
        any_of: [ventricular_tachycardia]
        above: 0.2
      - reason: Starting it during pulmonary edema can tip the heart into shock.
        unless: ejection_fraction > 49
        any_of: [pulmonary_edema]
        above: 0.5
      - reason: Amyloid binds it, with block and hypotension.
        any_of: [cardiac_amyloidosis]
        above: 0.4
    cautions:
      - reason: Together they can cause heart block.
        given: beta_blocker or digoxin
      - reason: The ejection fraction is below normal.
        given: ejection_fraction > 40 and ejection_fraction < 50
      - reason: The pressure leaves little room.
        given: systolic_pressure > 89 and systolic_pressure < 100
      - reason: A large effusion may be close to tamponade.
        given: echo_pericardial_effusion is large
    check_first: [ejection_fraction, systolic_pressure, heart_rate]

  digoxin:
    name: Digoxin
    state: digoxin
    relieves: {rapid_atrial_fibrillation: 0.45}
    harmful:
      - reason: The level is in the toxic range.
        given: digoxin_level is raised
      - reason: Digoxin itself may be causing the illness.
        any_of: [digoxin_toxicity]
        above: 0.2
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4
      - reason: Blocking the AV node speeds fibrillation down an accessory pathway.
        all_of: [preexcitation, fibrillating_now]
        above: 0.2
      - reason: Stronger contraction worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Stronger contraction worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Low potassium makes it toxic.
        given: potassium < 3
    cautions:
      - reason: Low potassium makes it toxic.
        given: potassium is low
      - reason: Poor kidneys let it build up.
        any_of: [renal_failure]
        above: 0.5
      - reason: These raise its level.
        given: amiodarone or rate_slowing_calcium_blocker or macrolide
      - reason: An amyloid heart is sensitive to it.
        any_of: [cardiac_amyloidosis]
    check_first: [potassium, creatinine, heart_rate]

  ivabradine:
    name: Ivabradine
    state: ivabradine
    indicated:
      - reason: It slows a sinus rhythm that stays fast despite a beta blocker.
        given: ejection_fraction < 36 and beta_blocker and heart_rate > 70 and ecg_sinus_rhythm
        none_of: [decompensated_heart_failure]
        above: 0.5
    harmful:
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: The fast heart is what sustains the circulation in shock.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock]
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4
      - reason: It can harm the fetus.
        given: pregnancy
    check_first: [heart_rate, systolic_pressure]

  amiodarone:
    name: Amiodarone
    state: amiodarone
    relieves: {ventricular_tachycardia: 0.6, rapid_atrial_fibrillation: 0.6}
    harmful:
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4
      - reason: It lengthens a QT interval that is already long, and risks torsades.
        given: long_qt_interval or qtc_interval > 499
      - reason: Blocking the AV node speeds fibrillation down an accessory pathway.
        all_of: [preexcitation, fibrillating_now]
        above: 0.2
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: Its iodine feeds an overactive thyroid.
        any_of: [hyperthyroidism]
        above: 0.4
    cautions:
      - reason: It raises the levels of digoxin and warfarin.
        given: digoxin or anticoagulant
      - reason: It can itself scar the lungs.
        any_of: [interstitial_lung_disease]
      - reason: Weigh its risk to the fetus.
        given: pregnancy
    check_first: [potassium, tsh]

  adenosine:
    name: Vagal maneuvers or adenosine
    state: adenosine
    corrects: {supraventricular_tachycardia: 0.9}
    harmful:
      - reason: Blocking the AV node speeds fibrillation down an accessory pathway.
        all_of: [preexcitation, fibrillating_now]
        above: 0.2
      - reason: It can set off severe bronchospasm in asthma.
        any_of: [asthma, asthma_attack]
        above: 0.2
      - reason: It slows a heart that is already too slow or blocked.
        given: heart_rate < 50 or ecg_second_degree_block or ecg_complete_block
        unless: pacemaker or temporary_pacing
      - reason: It slows a heart that is already too slow or blocked.
        unless: pacemaker or temporary_pacing
        any_of: [heart_block, sick_sinus_syndrome, rate_drug_toxicity]
        above: 0.4

  cardioversion:
    name: Electrical cardioversion
    state: cardioversion
    corrects: {ventricular_tachycardia: 0.9, rapid_atrial_fibrillation: 0.7, atrial_flutter: 0.9}
    relieves: {supraventricular_tachycardia: 0.25}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy]
    urgent:
      - reason: A fast rhythm with a failing pressure needs a shock now.
        given: systolic_pressure < 90
        any_of: [ventricular_tachycardia]
        above: 0.5
      - reason: A fast rhythm with a failing pressure needs a shock now.
        given: systolic_pressure < 90 and heart_rate > 149
        any_of: [rapid_atrial_fibrillation, atrial_flutter, supraventricular_tachycardia]
        above: 0.5
    harmful:
      - reason: In digoxin toxicity a shock can start ventricular fibrillation.
        any_of: [digoxin_toxicity]
        above: 0.4
    cautions:
      - reason: Unless the patient is unstable, exclude atrial clot or anticoagulate first.
        unless: anticoagulant
        any_of: [fibrillating_now, atrial_flutter]
        above: 0.5
    check_first: [potassium]

  atropine:
    name: Atropine
    state: atropine
    relieves: {bradycardia_state: 0.5}
    only_if: heart_rate < 50
    cautions:
      - reason: It seldom helps a block below the AV node.
        given: ecg_complete_block and wide_qrs

  temporary_pacing:
    name: Pacing
    state: temporary_pacing
    also: [pacemaker]
    corrects: {heart_block: 0.95}
    relieves: {bradycardia_state: 0.95}
    only_if: heart_rate < 50 or ecg_complete_block or ecg_second_degree_block
    urgent:
      - reason: A slow heart with a failing pressure needs it now.
        given: systolic_pressure < 90
        any_of: [bradycardia_state, heart_block]
        above: 0.5
    cautions:
      - reason: Correct a reversible cause before implanting.
        any_of: [digoxin_toxicity, rate_drug_toxicity, high_potassium, lyme_carditis]
    harmful_to_stop:
      - reason: The heart may depend on it.
        any_of: [heart_block, sick_sinus_syndrome, conduction_disease]
    check_first: [potassium]

  # Support of the circulation

  dobutamine:
    name: Dobutamine (inotrope)
    state: dobutamine
    relieves: {cardiogenic_shock: 0.5}
    harmful:
      - reason: Stronger contraction worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Stronger contraction worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: Stronger ejection extends a dissection.
        any_of: [aortic_dissection]
        above: 0.3
    cautions:
      - reason: It provokes fast rhythms.
        any_of: [ventricular_tachycardia, rapid_atrial_fibrillation, atrial_flutter, supraventricular_tachycardia]
        above: 0.4
      - reason: Restore the volume first.
        any_of: [hypovolemia]
        above: 0.4
      - reason: It raises the heart's need for oxygen.
        any_of: [myocardial_ischemia]
        above: 0.5
      - reason: Catecholamines may have caused this.
        any_of: [takotsubo_cardiomyopathy]
    check_first: [systolic_pressure, potassium]

  milrinone:
    name: Milrinone (inotrope)
    state: milrinone
    relieves: {cardiogenic_shock: 0.4}
    harmful:
      - reason: Stronger contraction worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Stronger contraction worsens outflow obstruction.
        given: echo_systolic_anterior_motion
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: The circulation is already underfilled.
        any_of: [hypovolemia, overdiuresis, hypovolemic_shock, septic_shock]
        none_of: [pulmonary_congestion]
        above: 0.4
    cautions:
      - reason: It dilates vessels, and may need a vasopressor beside it.
        given: systolic_pressure < 90
      - reason: Poor kidneys let it build up.
        any_of: [renal_failure]
        above: 0.5
      - reason: With a tight aortic valve the pressure may fall steeply.
        any_of: [severe_aortic_stenosis]
    check_first: [systolic_pressure, creatinine]

  norepinephrine:
    name: Norepinephrine
    state: norepinephrine
    relieves: {low_blood_pressure: 0.7}
    only_if: systolic_pressure < 90
    harmful:
      - reason: Stronger contraction worsens outflow obstruction.
        any_of: [outflow_obstruction]
        above: 0.2
      - reason: Stronger contraction worsens outflow obstruction.
        given: echo_systolic_anterior_motion
    cautions:
      - reason: Restore the volume first.
        any_of: [hypovolemia]
        above: 0.4
      - reason: A higher resistance drives more blood backward.
        any_of: [acute_mitral_regurgitation, acute_aortic_regurgitation, ventricular_septal_rupture]
    check_first: [systolic_pressure]

  phenylephrine:
    name: Phenylephrine
    state: phenylephrine
    relieves: {outflow_obstruction: 0.6}
    only_if: systolic_pressure is low
    harmful:
      - reason: Pure vasoconstriction loads a failing pump.
        any_of: [cardiogenic_shock]
        none_of: [outflow_obstruction, severe_aortic_stenosis]
        above: 0.4
    check_first: [systolic_pressure]

  epinephrine:
    name: Epinephrine
    state: epinephrine
    corrects: {anaphylaxis: 0.9}
    urgent:
      - reason: Anaphylaxis needs it at once.
        any_of: [anaphylaxis]
        above: 0.4
    harmful:
      - reason: Stronger contraction worsens outflow obstruction.
        any_of: [outflow_obstruction]
        none_of: [anaphylaxis]
        above: 0.2

  mechanical_support:
    name: Balloon pump or other mechanical support
    state: mechanical_support
    relieves: {cardiogenic_shock: 0.55}
    harmful:
      - reason: It worsens aortic regurgitation, and can extend a dissection.
        any_of: [aortic_dissection, acute_aortic_regurgitation, severe_aortic_regurgitation]
      - reason: Unloading the ventricle worsens outflow obstruction.
        any_of: [outflow_obstruction]

  # Clots and arteries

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

  # Procedures

  pericardiocentesis:
    name: Pericardiocentesis
    state: pericardiocentesis
    corrects: {cardiac_tamponade: 0.95}
    urgent:
      - reason: Tamponade needs draining now.
        any_of: [cardiac_tamponade]
        none_of: [hemopericardium]
        above: 0.6
    harmful:
      - reason: "Blood from a torn aorta or ventricle needs surgery: draining it freely renews the bleeding."
        any_of: [aortic_dissection, free_wall_rupture]
        above: 0.5
    cautions:
      - reason: Reverse anticoagulation if there is time.
        given: anticoagulant or heparin or inr > 1.5
    check_first: [echo_pericardial_effusion]

  aortic_surgery:
    name: Emergency aortic repair
    corrects: {aortic_dissection: 0.8}
    leaves: [stroke, myocardial_injury]
    urgent:
      - reason: Call the surgeon now. Dissection of the ascending aorta kills by the hour.
        any_of: [aortic_dissection]
        above: 0.5

  rupture_repair:
    name: Emergency repair of a rupture or torn valve
    corrects:
      papillary_muscle_rupture: 0.8
      ventricular_septal_rupture: 0.8
      free_wall_rupture: 0.8
      acute_mitral_regurgitation: 0.8
      acute_aortic_regurgitation: 0.8
      prosthetic_valve_failure: 0.8
    urgent:
      - reason: Call the surgeon now. Drugs only buy time.
        any_of: [papillary_muscle_rupture, ventricular_septal_rupture, free_wall_rupture]
        above: 0.5
      - reason: Call the surgeon now. Drugs only buy time.
        any_of: [acute_mitral_regurgitation, acute_aortic_regurgitation]
        all_of: [pulmonary_congestion]
        above: 0.6

  valve_intervention:
    name: Valve repair or replacement
    corrects:
      severe_aortic_stenosis: 0.9
      severe_aortic_regurgitation: 0.9
      severe_mitral_regurgitation: 0.9
      mitral_stenosis: 0.9
      pulmonic_stenosis: 0.5
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, atrial_fibrillation]
    check_first: [ejection_fraction]

  septal_reduction:
    name: Septal reduction or myosin inhibitor
    state: septal_reduction
    corrects: {outflow_obstruction: 0.85}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy]
    only_if: hypertrophic_cardiomyopathy or echo_asymmetric_hypertrophy
    check_first: [ejection_fraction]

  shunt_closure:
    name: Closure of a shunt
    corrects:
      atrial_septal_defect: 0.9
      ventricular_septal_defect: 0.9
      patent_ductus_arteriosus: 0.9
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, atrial_fibrillation]
    harmful:
      - reason: Once the shunt has reversed, it is the right ventricle's only relief.
        any_of: [eisenmenger_syndrome]
    check_first: [pulmonary_resistance]

  pericardiectomy:
    name: Pericardiectomy
    corrects: {constrictive_pericarditis: 0.8}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, atrial_fibrillation, cirrhosis]

  tumor_resection:
    name: Resection of the tumor
    corrects: {atrial_myxoma: 0.95, pheochromocytoma: 0.9}
    leaves: [lv_hypertrophy, lv_dilation, left_atrial_enlargement, rv_hypertrophy, systemic_embolism, stroke]

  chest_drain:
    name: Chest drain
    state: chest_drain
    corrects: {pneumothorax: 0.95}
    urgent:
      - reason: Decompress a tension pneumothorax without waiting for a film.
        any_of: [tension_pneumothorax]
        above: 0.5

  # Lungs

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

  # Other causes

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

  # Drugs for other ends, which matter here by their harms

  glitazone:
    name: Glitazone
    state: glitazone
    harmful:
      - reason: It retains salt and worsens heart failure.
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
        any_of: [lv_systolic_dysfunction]
        above: 0.5
    check_first: [ejection_fraction]

  checkpoint_inhibitor:
    name: Checkpoint inhibitor
    state: checkpoint_inhibitor
    harmful:
      - reason: It may be the cause of the myocarditis.
        any_of: [myocarditis]
        above: 0.3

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
