# The precordium and the heart sounds.
format: 1

findings:
  displaced_apex:
    name: Displaced apex beat
    synonyms: [displaced apex, displaced PMI, apex displaced, laterally displaced apical impulse,
      displaced apical impulse, PMI displaced laterally, diffuse apical impulse,
      displaced point of maximal impulse]
    section: examination
    silence: 0.62
    prior: 0.0076
    causes:
      lv_dilation: 0.64
      lv_hypertrophy: 0.079
      tension_pneumothorax: 0.2
  wide_cardiac_dullness:
    name: Enlarged cardiac dullness
    synonyms: [cardiac dullness beyond apex, increased cardiac dullness, widened cardiac dullness]
    section: examination
    silence: 0
    prior: 0.001
    causes: {pericardial_effusion: 0.2, lv_dilation: 0.08}
  sustained_apex:
    name: Sustained apex beat
    synonyms: [heaving apex, sustained apical impulse, LV heave, left ventricular heave,
      forceful apex, apex sustained, sustained PMI, double apical impulse, triple apical impulse,
      apical heave, forceful apical impulse]
    section: examination
    silence: 0.2
    prior: 0.004
    causes:
      lv_hypertrophy: 0.46
      severe_aortic_stenosis: 0.26
      hypertrophic_cardiomyopathy: 0.27
      ventricular_aneurysm: 0.35
  hyperdynamic_precordium:
    name: Hyperdynamic precordium
    synonyms: [hyperdynamic apex, hyperactive precordium, hyperdynamic apical impulse,
      thrusting apex, active precordium]
    section: examination
    silence: 0.062
    prior: 0.0033
    causes:
      high_cardiac_output: 0.25
      severe_aortic_regurgitation: 0.49
      severe_mitral_regurgitation: 0.3
      acute_mitral_regurgitation: 0.3
      atrial_septal_defect: 0.19
      ventricular_septal_rupture: 0.3
      large_ventricular_septal_defect: 0.45
      patent_ductus_arteriosus: 0.3
  parasternal_heave:
    name: Parasternal heave
    synonyms: [RV heave, right ventricular heave, parasternal lift, RV lift, left parasternal heave,
      sternal lift, right ventricular impulse, subxiphoid impulse, heave]
    section: examination
    silence: 0.37
    prior: 0.0028
    causes:
      rv_hypertrophy: 0.56
      rv_dysfunction: 0.1
      atrial_septal_defect: 0.26
      mitral_stenosis: 0.19
      tricuspid_regurgitation: 0.16
      severe_mitral_regurgitation: 0.091
  precordial_bulge:
    name: Precordial bulge
    section: examination
    silence: 0
    prior: 0.0002
    causes:
      large_ventricular_septal_defect: 0.1
      atrial_septal_defect: 0.03
      patent_ductus_arteriosus: 0.04
  precordial_thrill:
    name: Precordial thrill
    synonyms: [thrill, systolic thrill, palpable thrill, parasternal thrill]
    section: examination
    silence: 0.11
    prior: 0.00091
    causes:
      ventricular_septal_defect: 0.47
      ventricular_septal_rupture: 0.46
      severe_aortic_stenosis: 0.22
      severe_mitral_regurgitation: 0.12
      pulmonic_stenosis: 0.31
      outflow_obstruction: 0.082
      patent_ductus_arteriosus: 0.25
      chordal_rupture: 0.15
      mitral_stenosis: 0.054
  muffled_heart_sounds:
    name: Muffled heart sounds
    synonyms: [distant heart sounds, quiet heart sounds, faint heart sounds, soft heart sounds,
      diminished heart sounds, decreased heart sounds, heart sounds distant, impalpable apex]
    section: examination
    silence: 0.36
    prior: 0.011
    causes:
      pericardial_effusion: 0.54
      cardiac_tamponade: 0.43
      copd: 0.08
      obesity: 0.021
      constrictive_pericarditis: 0.13
      myocarditis: 0.062
      pneumothorax: 0.058
      overt_hypothyroidism: 0.061
      lv_systolic_dysfunction: 0.027
      tissue_hypoperfusion: 0.044
      pleural_effusion: 0.02
  loud_first_sound:
    name: Loud first sound
    synonyms: [loud S1, accentuated S1, loud first heart sound, tapping apex, snapping S1]
    section: examination
    silence: 0.19
    prior: 0.0025
    causes:
      mitral_stenosis: 0.68
      high_cardiac_output: 0.084
      atrial_myxoma: 0.37
      atrial_septal_defect: 0.065
      mitral_prolapse: 0.05
  soft_first_sound:
    name: Soft first sound
    synonyms: [soft S1, diminished S1, soft first heart sound, quiet S1]
    section: examination
    silence: 0.069
    prior: 0.0079
    causes:
      severe_mitral_regurgitation: 0.43
      chronic_mitral_regurgitation: 0.1
      acute_aortic_regurgitation: 0.45
      lv_systolic_dysfunction: 0.12
      acute_mitral_regurgitation: 0.24
      tricuspid_regurgitation: 0.11
      severe_myocarditis: 0.13
      pericardial_effusion: 0.094
      conduction_disease: 0.04
  variable_first_sound:
    name: Variable first sound
    synonyms: [variable S1, S1 varies in intensity, varying intensity of S1, variable intensity S1]
    section: examination
    silence: 0.14
    prior: 0.00064
    causes:
      heart_block: 0.41
      fibrillating_now: 0.16
      ventricular_tachycardia: 0.2
  split_first_sound:
    name: Split first sound
    synonyms: [widely split S1, sail sound]
    section: examination
    silence: 0
    prior: 0.0022
    causes:
      ebstein_anomaly: 0.44
      atrial_septal_defect: 0.041
      conduction_disease: 0.02
  loud_pulmonic_sound:
    name: Loud pulmonic second sound
    synonyms: [loud P2, accentuated P2, prominent P2, loud S2, palpable P2, loud second heart sound,
      accentuated S2, loud pulmonary component, increased P2, loud split S2, loud single S2]
    section: examination
    silence: 0.27
    prior: 0.004
    causes:
      pulmonary_hypertension: 0.76
      high_pulmonary_pressure: 0.07
      cor_pulmonale: 0.22
      high_blood_pressure: 0.016
  loud_aortic_sound:
    name: Loud A2
    synonyms: [ringing S2, tambour S2, ringing A2, loud aortic component]
    section: examination
    silence: 0
    prior: 0.003
    causes:
      high_blood_pressure: 0.068
      hypertensive_heart_disease: 0.23
      aortic_aneurysm: 0.12
      aortic_coarctation: 0.25
    corrected_by: {severe_aortic_stenosis: 0.9}
  soft_second_sound:
    name: Soft or single second sound
    synonyms: [soft S2, absent A2, soft A2, single S2, diminished S2, absent S2, diminished A2,
      quiet second heart sound]
    section: examination
    silence: 0.12
    prior: 0.019
    causes:
      severe_aortic_stenosis: 0.73
      severe_aortic_regurgitation: 0.13
      pulmonic_stenosis: 0.2
      prosthetic_valve_failure: 0.14
  fixed_split_second_sound:
    name: Fixed splitting of the second sound
    synonyms: [fixed split S2, wide fixed split S2, fixed splitting, fixed splitting of S2,
      widely split fixed S2, S2 split does not vary with breathing, wide and fixed S2]
    section: examination
    silence: 0.49
    masks: [wide_split_second_sound]
    prior: 0.0004
    causes:
      atrial_septal_defect: {p: 0.74, scaled: {platypnea: 0.05}}
      rv_dysfunction: 0.0057
      conduction_disease: 0.012
      pulmonary_hypertension: 0.01
  wide_split_second_sound:
    name: Wide splitting of the second sound
    synonyms: [wide split S2, widely split S2, persistent split S2, wide splitting]
    section: examination
    silence: 0.1
    prior: 0.0049
    causes:
      atrial_septal_defect: 0.43
      pulmonic_stenosis: 0.53
      pulmonary_hypertension: 0.14
      massive_pulmonary_embolism: 0.13
      severe_mitral_regurgitation: 0.15
      ventricular_septal_defect: 0.14
      conduction_disease: 0.086
  split_second_sound:
    name: "Split second sound, not described further"
    synonyms: [split S2, double S2]
    section: examination
    silence: 0
    importance: minor
    masks: [wide_split_second_sound, fixed_split_second_sound, paradoxical_splitting]
    prior: 0.022
    causes:
      atrial_septal_defect: 0.58
      pulmonic_stenosis: 0.4
      conduction_disease: 0.08
      rv_dysfunction: 0.069
      pulmonary_hypertension: 0.06
  paradoxical_splitting:
    name: Reversed splitting of the second sound
    synonyms: [paradoxical splitting, paradoxically split S2, reversed split S2,
      paradoxical split S2]
    section: examination
    silence: 0.093
    prior: 0.001
    causes:
      severe_aortic_stenosis: 0.2
      outflow_obstruction: 0.19
      conduction_disease: 0.07
  third_heart_sound:
    name: Third heart sound
    synonyms: [S3, S3 gallop, gallop, gallop rhythm, ventricular gallop, summation gallop, LV S3]
    section: examination
    silence: 0.32
    prior: {p: 0.0037, by: age, at: {25: 0.015, 45: 0.003}}
    details:
      side:
        values:
          left_ventricular: [apex, mitral area, left ventricle]
          right_ventricular: [right ventricle, right-sided, left sternal border, sternal edge,
            lower sternum, left lower sternal border, tricuspid area, xiphoid, epigastrium,
            louder on inspiration]
        usual: {right_ventricular: 0.1}
    causes:
      lv_systolic_dysfunction: {p: 0.33, details: {side: {left_ventricular: 0.917, right_ventricular: 0.083}}}
      high_left_atrial_pressure: 0.057
      dilated_cardiomyopathy: {p: 0.38, details: {side: {left_ventricular: 0.911, right_ventricular: 0.089}}}
      severe_mitral_regurgitation: 0.42
      acute_mitral_regurgitation: 0.28
      severe_aortic_regurgitation: 0.23
      acute_aortic_regurgitation: 0.26
      high_output_failure: 0.21
      restrictive_cardiomyopathy: {p: 0.17, details: {side: {left_ventricular: 0.912, right_ventricular: 0.088}}}
      rv_dysfunction: {p: 0.03, details: {side: {right_ventricular: 0.9}}}
      tricuspid_regurgitation: {p: 0.13, details: {side: {right_ventricular: 0.9}}}
      ventricular_septal_rupture: 0.2
      pregnancy: 0.1
      pulmonary_congestion: 0.093
      severe_myocarditis: 0.42
      constrictive_pericarditis: 0.064
      high_cardiac_output: 0.031
      large_ventricular_septal_defect: 0.16
      cor_pulmonale: {p: 0.13, details: {side: {left_ventricular: 0.092, right_ventricular: 0.908}}}
      right_ventricular_infarction: {p: 0.12, details: {side: {right_ventricular: 0.9}}}
  fourth_heart_sound:
    name: Fourth heart sound
    synonyms: [S4, S4 gallop, atrial gallop, presystolic gallop]
    section: examination
    silence: 0.62
    prior: 0.018
    corrected_by: {fibrillating_now: 0.97}
    details:
      side:
        values:
          left_ventricular: [apex, mitral area, left ventricle]
          right_ventricular: [right ventricle, right-sided, left sternal border, sternal edge,
            lower sternum, left lower sternal border, tricuspid area, xiphoid, epigastrium,
            louder on inspiration]
        usual: {right_ventricular: 0.05}
    causes:
      lv_diastolic_dysfunction: 0.24
      lv_hypertrophy: 0.37
      hypertensive_heart_disease: 0.7
      hypertrophic_cardiomyopathy: 0.5
      severe_aortic_stenosis: 0.22
      acute_myocardial_infarction: 0.18
      myocardial_ischemia: 0.13
      rv_hypertrophy: {p: 0.1, details: {side: {right_ventricular: 0.9}}}
      hfpef: 0.34
      right_ventricular_infarction: {p: 0.17, details: {side: {right_ventricular: 0.9}}}
  opening_snap:
    name: Opening snap
    synonyms: [OS, snap after S2, early diastolic snap, diastolic snap]
    section: examination
    silence: 0.27
    prior: 0.00013
    causes: {mitral_stenosis: 0.48, atrial_myxoma: 0.05}
  midsystolic_click:
    name: Midsystolic click
    synonyms: [mid-systolic click, systolic click, non-ejection click, late systolic click, click,
      click moves earlier on standing, click earlier with Valsalva]
    section: examination
    silence: 0.78
    prior: 0.0013
    causes: {mitral_prolapse: 0.8, bicuspid_aortic_valve: 0.045}
  ejection_click:
    name: Ejection click
    synonyms: [early systolic click, ejection sound, aortic ejection click, systolic ejection click]
    section: examination
    silence: 0.21
    prior: 0.00091
    causes:
      bicuspid_aortic_valve: 0.42
      pulmonic_stenosis: 0.55
      pulmonary_hypertension: 0.054
  pericardial_knock:
    name: Pericardial knock
    synonyms: [early diastolic knock, diastolic knock, high-pitched early diastolic sound, knock,
      sharp early diastolic sound, loud early diastolic sound]
    section: examination
    silence: 0.24
    prior: 0.00012
    causes:
      constrictive_pericarditis: 0.26
      atrial_myxoma: 0.08
      restrictive_cardiomyopathy: 0.038
      mitral_stenosis: 0.033
  tumor_plop:
    name: Tumor plop
    synonyms: [diastolic plop, plop]
    section: examination
    silence: 0.38
    specific_to: atrial_myxoma
    prior: 0.00001
    causes: {atrial_myxoma: 0.3}
  extra_diastolic_sound:
    name: Unnamed diastolic sound
    section: examination
    silence: 0
    masks: [third_heart_sound, pericardial_knock, tumor_plop, opening_snap]
    prior: 0.0023
    causes:
      atrial_myxoma: 0.4
      constrictive_pericarditis: 0.4
      mitral_stenosis: 0.27
      lv_systolic_dysfunction: 0.084
      high_left_atrial_pressure: 0.052
      restrictive_cardiomyopathy: 0.098
      severe_mitral_regurgitation: 0.22
      hypertrophic_cardiomyopathy: 0.08
  pericardial_rub:
    name: Pericardial rub
    synonyms: [friction rub, pericardial friction rub, rub, scratchy sound, triphasic rub,
      three-component rub, scratching sound]
    section: examination
    silence: 0.83
    prior: 0.0015
    causes:
      pericarditis: 0.41
      pericardial_effusion: 0.061
      free_wall_rupture: 0.061
      uremia: 0.025
  prosthetic_click_muffled:
    name: Muffled prosthetic clicks
    synonyms: [absent valve click, muffled valve clicks, diminished prosthetic sounds,
      absent prosthetic click]
    section: examination
    silence: 0.43
    prior: 0.00002
    causes: {prosthetic_valve_failure: 0.3}
