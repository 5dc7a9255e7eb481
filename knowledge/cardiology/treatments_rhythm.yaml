# Treatments of rate and rhythm.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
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
      - reason: Once the patient is stable, it lowers the risk of another infarct.
        any_of: [acute_myocardial_infarction, unstable_angina, recent_myocardial_infarction]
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
      - reason: It weakens a heart that is already failing to perfuse the body.
        given: cardiac_index < 2
        none_of: [outflow_obstruction, mitral_stenosis]
        above: 0.5
      - reason: It can set off severe bronchospasm in asthma.
        any_of: [asthma, asthma_attack]
        above: 0.2
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: Starting it during pulmonary edema can tip the heart into shock.
        unless: beta_blocker
        all_of: [pulmonary_congestion, lv_systolic_dysfunction]
        above: 0.75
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
      - reason: It weakens a heart that is already failing to perfuse the body.
        given: cardiac_index < 2
        none_of: [outflow_obstruction, mitral_stenosis]
        above: 0.5
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        any_of: [cardiac_tamponade]
        above: 0.12
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        given: echo_chamber_collapse
        unless: pericardiocentesis
      - reason: The fast heart is what sustains the circulation in shock.
        any_of: [cardiogenic_shock, obstructive_shock, hypovolemic_shock, septic_shock, hypovolemia, pulmonary_embolism]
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
      - reason: In tamponade stroke volume is fixed, so slowing the heart cuts its output.
        given: echo_chamber_collapse
        unless: pericardiocentesis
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
