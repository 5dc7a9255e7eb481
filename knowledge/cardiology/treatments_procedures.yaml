# Operations and procedures.
# Model-estimated from physiology and common practice, and not reviewed by a clinician.
format: 1

treatments:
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
