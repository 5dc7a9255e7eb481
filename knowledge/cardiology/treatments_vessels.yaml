# Vasodilators, and support of the circulation.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
  nitrate:
    name: Nitrates
    state: nitrate
    also: [iv_nitrate]
    relieves: {pulmonary_congestion: 0.6, myocardial_ischemia: 0.5, coronary_spasm: 0.8}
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
    indicated:
      - reason: With a nitrate, it unloads a weak ventricle whose kidneys forbid an ACE inhibitor.
        given: ejection_fraction < 41 and creatinine > 2.5
    harmful:
      - reason: In tamponade only vasoconstriction holds the pressure up.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: "In dissection, slow the heart first: reflex tachycardia extends the tear."
        unless: beta_blocker
        any_of: [aortic_dissection]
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
    harmful_to_stop:
      - reason: Pulmonary pressure can rebound.
        any_of: [pulmonary_arterial_hypertension]
    check_first: [systolic_pressure, wedge_pressure]

  dobutamine:
    name: Dobutamine (inotrope)
    state: dobutamine
    relieves: {cardiogenic_shock: 0.5}
    indicated:
      - reason: It raises the output of a congested heart that cannot keep the pressure up.
        given: systolic_pressure < 90
        all_of: [low_cardiac_output, pulmonary_congestion, lv_systolic_dysfunction]
        above: 0.5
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
      - reason: In tamponade only vasoconstriction holds the pressure up.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
