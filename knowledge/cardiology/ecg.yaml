# The electrocardiogram, as interpreted.
format: 1

findings:
  # Rhythm
  ecg_sinus_rhythm:
    name: Sinus rhythm
    synonyms: [normal sinus rhythm, NSR, SR, sinus]
    section: ecg
    note: "Its opposites carry the evidence, and are taken as absent when it is entered"
    importance: minor
    silence: 0
    masks: [ecg_sinus_tachycardia, ecg_sinus_bradycardia]
    prior: 0.85
    causes: {sinus_tachycardia: 0.5}
    corrected_by:
      fibrillating_now: 0.976
      atrial_flutter: 0.95
      supraventricular_tachycardia: 0.8
      ventricular_tachycardia: 0.5
      heart_block: 0.57
  ecg_sinus_tachycardia:
    name: Sinus tachycardia
    synonyms: [sinus tach]
    section: ecg
    importance: minor
    silence: 0.11
    prior: 0.024
    causes: {sinus_tachycardia: 0.88}
    corrected_by:
      fibrillating_now: 0.97
      atrial_flutter: 0.95
      supraventricular_tachycardia: 0.9
  ecg_sinus_bradycardia:
    name: Sinus bradycardia
    synonyms: [sinus brady]
    section: ecg
    importance: minor
    silence: 0.17
    prior: 0.014
    causes: {bradycardia_state: 0.68}
    corrected_by: {fibrillating_now: 0.97, heart_block: 0.88}
  ecg_atrial_fibrillation:
    name: Atrial fibrillation on ECG
    synonyms: [atrial fibrillation, AF, AFib, fibrillatory waves, irregularly irregular rhythm,
      irregular RR intervals, irregular narrow-complex tachycardia,
      irregular wide-complex tachycardia, pre-excited atrial fibrillation]
    section: ecg
    silence: 0.7
    masks: [ecg_left_atrial_enlargement, ecg_right_atrial_enlargement, ecg_first_degree_block,
      irregular_pulse]
    prior: 0.002
    details:
      rate:
        values:
          rapid: [fast, rapid ventricular response, RVR, uncontrolled]
          controlled: [normal rate, rate-controlled]
          slow: [slow ventricular response, regularized]
        usual: {rapid: 0.3, controlled: 0.6}
    causes:
      fibrillating_now: {p: 0.963, details: {rate: {rapid: 0.044, controlled: 0.907, slow: 0.049}}}
      rapid_atrial_fibrillation: {p: 0.99, details: {rate: {rapid: 0.97}}}
      bradycardia_state: {p: 0.95, when: [fibrillating_now], details: {rate: {rapid: 0.027, controlled: 0.025, slow: 0.948}}}
  ecg_absent_p_waves:
    name: Absent P waves
    synonyms: [no P waves, P waves absent, loss of P waves, atrial standstill]
    section: ecg
    silence: 0
    masks: [ecg_atrial_fibrillation, ecg_junctional_rhythm, ecg_supraventricular_tachycardia]
    prior: 0.001
    causes:
      fibrillating_now: 0.9
      high_potassium: 0.17
      sick_sinus_syndrome: 0.3
      supraventricular_tachycardia: 0.5
      rate_drug_toxicity: 0.3
      digoxin_toxicity: 0.1
  ecg_atrial_flutter:
    name: Atrial flutter on ECG
    synonyms: [atrial flutter, flutter waves, sawtooth waves, sawtooth pattern,
      "flutter with 2:1 block"]
    section: ecg
    silence: 0.91
    prior: 0.00033
    causes: {atrial_flutter: 0.95, atrial_fibrillation: 0.037, atrial_septal_defect: 0.017}
  ecg_supraventricular_tachycardia:
    name: Regular narrow-complex tachycardia
    synonyms: [narrow-complex tachycardia, supraventricular tachycardia, SVT, AVNRT,
      tachycardia with retrograde P waves]
    section: ecg
    silence: 0.89
    prior: 0.0004
    causes: {supraventricular_tachycardia: 0.9, atrial_flutter: 0.16}
  ecg_multifocal_atrial_tachycardia:
    name: Multifocal atrial tachycardia
    synonyms: [MAT]
    section: ecg
    silence: 0.7
    prior: 0.00057
    causes: {copd_exacerbation: 0.052, cor_pulmonale: 0.057}
  ecg_ventricular_tachycardia:
    name: Ventricular tachycardia on ECG
    synonyms: [ventricular tachycardia, VT, wide-complex tachycardia, broad-complex tachycardia,
      monomorphic VT, polymorphic VT, torsades de pointes, ventricular fibrillation, VF,
      sustained VT]
    section: ecg
    importance: grave
    silence: 0.93
    prior: 0.00033
    causes: {ventricular_tachycardia: 0.84, supraventricular_tachycardia: 0.04, heart_block: 0.024}
  ecg_ventricular_ectopy:
    name: Ventricular ectopic beats
    synonyms: [PVCs, premature ventricular contractions, premature ventricular complexes,
      ventricular ectopy, VPBs, bigeminy, ventricular bigeminy, trigeminy, nonsustained VT, NSVT,
      ventricular extrasystoles, couplets]
    section: ecg
    importance: minor
    silence: 0.28
    prior: 0.0091
    causes: {ectopy: 0.7, mitral_prolapse: 0.14}
  ecg_digoxin_arrhythmia:
    name: Arrhythmia typical of digoxin
    synonyms: [bidirectional ventricular tachycardia, bidirectional VT,
      atrial tachycardia with block, paroxysmal atrial tachycardia with block,
      accelerated junctional rhythm, junctional tachycardia, regularized atrial fibrillation]
    section: ecg
    silence: 0.68
    prior: 0.0002
    causes:
      digoxin_toxicity: 0.2
      inferior_infarction: 0.01
      myocarditis: 0.01
  ecg_junctional_rhythm:
    name: Junctional rhythm or pauses
    synonyms: [junctional rhythm, junctional bradycardia, junctional escape, sinus pauses,
      sinus arrest, sinoatrial block, idioventricular rhythm]
    section: ecg
    silence: 0.65
    prior: 0.0012
    causes:
      sick_sinus_syndrome: 0.55
      digoxin_toxicity: 0.2
      rate_drug_toxicity: 0.43
      high_potassium: 0.077
      heart_block: 0.12
      inferior_infarction: 0.038
      myxedema_coma: 0.1
  ecg_paced:
    name: Paced rhythm
    synonyms: [ventricular pacing, pacing spikes, ventricular paced rhythm, AV paced]
    section: ecg
    importance: minor
    silence: 0.6
    masks: [st_elevation, st_depression, t_inversion, q_waves, ecg_lvh, left_bundle_branch_block]
    prior: 0.0002
    causes:
      pacemaker: 0.65
      defibrillator: 0.3
      temporary_pacing: 0.9
  ecg_first_degree_block:
    name: First-degree block
    synonyms: [first-degree AV block, first-degree heart block, prolonged PR, PR prolongation,
      long PR interval, 1st degree AV block]
    section: ecg
    importance: minor
    silence: 0.33
    prior: {p: 0.02, by: age, at: {40: 0.008, 85: 0.05}}
    causes:
      conduction_disease: 0.29
      digoxin_toxicity: 0.27
      digoxin: 0.1
      beta_blocker: 0.038
      rate_slowing_calcium_blocker: 0.08
      inferior_infarction: 0.11
      lyme_carditis: 0.4
      acute_rheumatic_fever: 0.45
      endocarditis: 0.093
      high_potassium: 0.13
      overt_hypothyroidism: 0.1
      atrial_septal_defect: 0.14
      myocarditis: 0.085
      cardiac_amyloidosis: 0.21
      ebstein_anomaly: 0.3
      athlete: 0.08
      amiodarone: 0.1
      bradycardia_state: 0.1
      sick_sinus_syndrome: 0.14
  ecg_second_degree_block:
    name: Second-degree block
    synonyms: [second-degree AV block, second-degree heart block, Mobitz I, Mobitz II,
      Mobitz type II, Mobitz type I, Wenckebach, "2:1 AV block", "2:1 block", dropped beats,
      nonconducted P waves, high-grade AV block, "2nd degree AV block"]
    section: ecg
    importance: grave
    silence: 0.83
    masks: [ecg_complete_block]
    prior: 0.0005
    causes: {heart_block: 0.25}
  ecg_complete_block:
    name: Complete heart block
    synonyms: [third-degree AV block, third-degree heart block, complete AV block, AV dissociation,
      CHB, "3rd degree AV block", P waves unrelated to QRS, ventricular escape rhythm,
      atrioventricular dissociation, P waves and QRS independent, independent P waves]
    section: ecg
    importance: grave
    silence: 0.76
    masks: [ecg_second_degree_block]
    prior: 0.00011
    causes: {heart_block: 0.55, ventricular_tachycardia: 0.056}
  ecg_av_block:
    name: "Atrioventricular block, degree not given"
    section: ecg
    silence: 0
    masks: [ecg_first_degree_block, ecg_second_degree_block, ecg_complete_block]
    prior: 0.005
    causes:
      heart_block: 0.95
      conduction_disease: 0.25
      digoxin_toxicity: 0.35
      inferior_infarction: 0.12
      lyme_carditis: 0.6
      rate_drug_toxicity: 0.4
      coronary_spasm: 0.05
  atrial_rate:
    name: Atrial rate
    section: ecg
    measure:
      unit: /min
      plausible: [20, 700]
      normal_range: [60, 100]
      bands: [60, 100, 240]
      normal: [0.1, 0.65, 0.248, 0.002]
      given: {atrial_flutter: [0.003, 0.007, 0.1, 0.89], fibrillating_now: [0.01, 0.019, 0.07, 0.901]}
  p_to_qrs_ratio:
    name: P waves for each QRS
    measure:
      plausible: [0, 40]
      normal_range: [0.7, 1.4]
      bands: [1.4]
      derived: {how: ratio, of: [atrial_rate, heart_rate]}
      normal: [0.995, 0.0046]
      given:
        atrial_flutter: [0.03, 0.97]
        fibrillating_now: [0.05, 0.95]
        heart_block: [0.15, 0.85]
        digoxin_toxicity: [0.5, 0.5]
  ecg_preexcitation:
    name: Delta wave
    synonyms: [delta waves, pre-excitation, WPW pattern]
    section: ecg
    silence: 0.7
    prior: 0.00036
    causes:
      preexcitation: 0.8
      hypertrophic_cardiomyopathy: 0.018
      mitochondrial_disease: 0.12
      ebstein_anomaly: 0.1
  ecg_short_pr:
    name: Short PR interval
    synonyms: [short PR]
    section: ecg
    importance: minor
    silence: 0
    prior: 0.005
    causes:
      preexcitation: 0.8
      fabry_disease: 0.25
      mitochondrial_disease: 0.12
      muscular_dystrophy: 0.16
      hyperthyroidism: 0.024

  # The QRS complex
  left_bundle_branch_block:
    name: Left bundle branch block
    synonyms: [LBBB]
    section: ecg
    silence: 0.74
    masks: [ecg_lvh, q_waves, st_elevation, st_depression, t_inversion, poor_r_progression]
    prior: {p: 0.0048, by: age, at: {40: 0.0012, 85: 0.018}}
    details:
      onset: {values: {new: [], longstanding: [old, unchanged, preexisting]}, usual: {new: 0.25}}
    causes:
      conduction_disease: {p: 0.27, details: {onset: {new: 0.21, longstanding: 0.79}}}
      dilated_cardiomyopathy: {p: 0.1, details: {onset: {new: 0.3, longstanding: 0.7}}}
      ischemic_cardiomyopathy: 0.054
      anterior_infarction: {p: 0.043, details: {onset: {new: 0.95}}}
      heart_block: {p: 0.13, details: {onset: {new: 0.21, longstanding: 0.79}}}
      large_infarction: {p: 0.025, details: {onset: {new: 0.95}}}
      severe_myocarditis: {p: 0.06, details: {onset: {new: 0.95}}}
      takotsubo_cardiomyopathy: {p: 0.024, details: {onset: {new: 0.95}}}
      lv_systolic_dysfunction: 0.025
      aortic_prosthesis: 0.075
      severe_aortic_stenosis: 0.043
      hypertensive_heart_disease: 0.027
      septal_reduction: 0.35
  ecg_brugada_pattern:
    name: Brugada pattern
    synonyms: [Brugada-like pattern, Brugada sign, Brugada, Brugada type 1]
    section: ecg
    silence: 0
    masks: [st_elevation]
    prior: 0.0005
    causes:
      ventricular_tachycardia: 0.02
      high_potassium: 0.01
      raised_temperature: 0.003
      massive_pulmonary_embolism: 0.01
  right_bundle_branch_block:
    name: Right bundle branch block
    synonyms: [RBBB, complete RBBB, bifascicular block, trifascicular block]
    section: ecg
    silence: 0.67
    masks: [ecg_rvh, incomplete_rbbb]
    prior: {p: 0.012, by: age, at: {40: 0.004, 85: 0.04}}
    details:
      onset:
        values: {new: [transient], longstanding: [old, unchanged, preexisting]}
        usual: {new: 0.2}
    causes:
      conduction_disease: 0.12
      atrial_septal_defect: 0.37
      massive_pulmonary_embolism: {p: 0.23, details: {onset: {new: 0.95}}}
      rv_hypertrophy: 0.087
      chagas_disease: 0.51
      anterior_infarction: {p: 0.064, details: {onset: {new: 0.95}}}
      heart_block: {p: 0.22, details: {onset: {new: 0.17, longstanding: 0.83}}}
      ebstein_anomaly: 0.72
      pulmonic_regurgitation: 0.43
      tricuspid_regurgitation: {p: 0.21, details: {onset: {new: 0.23, longstanding: 0.77}}}
      myocarditis: {p: 0.068, details: {onset: {new: 0.95}}}
      ventricular_septal_defect: 0.075
      congenital_repair: 0.5
      transplanted_heart: 0.3
      pulmonary_embolism: {p: 0.027, details: {onset: {new: 0.95}}}
  incomplete_rbbb:
    name: Incomplete right bundle branch block
    synonyms: [incomplete RBBB, rSR' in V1, rSR pattern, partial RBBB, IRBBB, RSR']
    section: ecg
    importance: minor
    silence: 0.49
    prior: 0.012
    causes:
      atrial_septal_defect: 0.6
      massive_pulmonary_embolism: 0.19
      rv_dysfunction: 0.17
      arrhythmogenic_cardiomyopathy: 0.2
  ecg_crochetage:
    name: Notched R waves in the inferior leads
    synonyms: [crochetage, crochetage sign, notched inferior QRS]
    section: ecg
    silence: 0
    prior: 0.004
    causes: {atrial_septal_defect: 0.4}
  wide_qrs:
    name: Wide QRS
    synonyms: [intraventricular conduction delay, IVCD, QRS widening, broad QRS, widened QRS,
      prolonged QRS, sine wave, incomplete LBBB]
    section: ecg
    silence: 0.19
    prior: 0.0079
    causes:
      conduction_disease: 0.17
      dilated_cardiomyopathy: 0.17
      high_potassium: 0.22
      heart_block: 0.27
      overt_hypothyroidism: 0.046
      severe_myocarditis: 0.23
  left_axis_deviation:
    name: Left axis deviation
    synonyms: [LAD, left anterior fascicular block, LAFB, left anterior hemiblock, leftward axis,
      left axis]
    section: ecg
    importance: minor
    silence: 0.19
    prior: 0.022
    causes:
      conduction_disease: 0.25
      lv_hypertrophy: 0.26
      atrial_septal_defect: 0.092
      old_myocardial_infarction: 0.08
      cardiac_amyloidosis: 0.26
      heart_block: 0.18
      chagas_disease: 0.35
  right_axis_deviation:
    name: Right axis deviation
    synonyms: [rightward axis, right axis, left posterior fascicular block]
    section: ecg
    silence: 0.38
    prior: 0.0081
    causes:
      rv_hypertrophy: 0.6
      massive_pulmonary_embolism: 0.24
      atrial_septal_defect: 0.32
      copd: 0.11
      mitral_stenosis: 0.15
      rv_dysfunction: 0.096
      pneumothorax: 0.091
  qrs_axis:
    name: QRS axis
    section: ecg
    replaces: [left_axis_deviation, right_axis_deviation]
    measure:
      plausible: [-180, 270]
      normal_range: [-30, 100]
      bands: [-30, 100]
      normal: [0.05, 0.94, 0.01]
      given:
        rv_hypertrophy: [0.02, 0.38, 0.6]
        atrial_septal_defect: [0.1, 0.6, 0.3]
        massive_pulmonary_embolism: [0.04, 0.72, 0.24]
        conduction_disease: [0.38, 0.59, 0.03]
        cardiac_amyloidosis: [0.3, 0.65, 0.05]
        lv_hypertrophy: [0.23, 0.76, 0.01]
        copd: [0.04, 0.85, 0.11]
  ecg_lvh:
    name: Left ventricular hypertrophy on ECG
    synonyms: [LVH, left ventricular hypertrophy, LVH with strain, LV strain, high voltage,
      voltage criteria for LVH, increased QRS voltage, biventricular hypertrophy, strain pattern]
    section: ecg
    silence: 0.73
    masks: [st_depression, t_inversion]
    prior: 0.0058
    causes:
      lv_hypertrophy: 0.2
      hypertensive_heart_disease: 0.63
      hypertrophic_cardiomyopathy: 0.49
      severe_aortic_stenosis: 0.66
      severe_aortic_regurgitation: 0.33
      lv_dilation: 0.068
      aortic_dissection: 0.18
      large_ventricular_septal_defect: 0.35
      hypertension: 0.022
      athlete: 0.2
    corrected_by: {cardiac_amyloidosis: 0.85}
  ecg_rvh:
    name: Right ventricular hypertrophy on ECG
    synonyms: [RVH, right ventricular hypertrophy, tall R in V1, dominant R in V1,
      tall R wave in V1, qR in V1]
    section: ecg
    silence: 0.5
    prior: 0.0014
    causes:
      rv_hypertrophy: 0.6
      large_ventricular_septal_defect: 0.3
      hypertrophic_cardiomyopathy: 0.028
      muscular_dystrophy: 0.35
      massive_pulmonary_embolism: 0.051
  ecg_right_heart_strain:
    name: Right heart strain on ECG
    synonyms: [right heart strain, RV strain, right ventricular strain, S1Q3T3, S1Q3,
      S1Q3T3 pattern, McGinn-White sign]
    section: ecg
    silence: 0.52
    prior: 0.0036
    causes:
      massive_pulmonary_embolism: 0.42
      pulmonary_embolism: 0.044
      rv_hypertrophy: 0.35
      tension_pneumothorax: 0.08
  ecg_left_atrial_enlargement:
    name: Left atrial abnormality
    synonyms: [left atrial enlargement, LAE, P mitrale, bifid P waves, notched P waves,
      broad P waves, biphasic P in V1, biphasic P waves]
    section: ecg
    importance: minor
    silence: 0.58
    prior: 0.0077
    causes: {left_atrial_enlargement: 0.52, mitral_stenosis: 0.58, constrictive_pericarditis: 0.18}
    corrected_by: {fibrillating_now: 0.97}
  ecg_right_atrial_enlargement:
    name: Right atrial abnormality
    synonyms: [right atrial enlargement, RAE, P pulmonale, tall P waves, peaked P waves,
      tall peaked P waves]
    section: ecg
    silence: 0.2
    prior: 0.005
    causes:
      rv_hypertrophy: 0.25
      cor_pulmonale: 0.26
      tricuspid_regurgitation: 0.28
      copd: 0.06
      ebstein_anomaly: 0.55
      massive_pulmonary_embolism: 0.05
      restrictive_cardiomyopathy: 0.13
      atrial_septal_defect: 0.091
      dilated_cardiomyopathy: 0.04
      hypertrophic_cardiomyopathy: 0.06
    corrected_by: {fibrillating_now: 0.97}
  low_voltage:
    name: Low voltage
    synonyms: [low QRS voltage, low-voltage QRS, small QRS complexes, low amplitude QRS,
      microvoltage, low limb lead voltage]
    section: ecg
    silence: 0.31
    prior: 0.018
    causes:
      pericardial_effusion: 0.62
      cardiac_tamponade: 0.2
      cardiac_amyloidosis: 0.57
      restrictive_cardiomyopathy: 0.096
      constrictive_pericarditis: 0.19
      overt_hypothyroidism: 0.28
      copd: 0.059
      obesity: 0.013
      pneumothorax: 0.16
      severe_myocarditis: 0.2
      myxedema_coma: 0.4
      hypothyroidism: 0.0092
      dilated_cardiomyopathy: 0.068
      takotsubo_cardiomyopathy: 0.048
      arrhythmogenic_cardiomyopathy: 0.2
      transplanted_heart: 0.1
      pleural_effusion: 0.03
      ischemic_cardiomyopathy: 0.06
      nephrotic_syndrome: 0.08
      high_blood_volume: 0.03
  electrical_alternans:
    name: Electrical alternans
    synonyms: [QRS alternans, alternating QRS amplitude, beat-to-beat QRS variation,
      varying QRS amplitude]
    section: ecg
    silence: 0.48
    prior: 0.00023
    causes:
      cardiac_tamponade: 0.19
      pericardial_effusion: 0.041
      supraventricular_tachycardia: 0.04
      pneumothorax: 0.02
  q_waves:
    name: Pathological Q waves
    synonyms: [Q waves, Q wave, QS complexes, old infarct, old MI, pseudoinfarct pattern,
      pseudo-infarction pattern, deep Q waves, dagger Q waves, septal Q waves, prior infarct]
    section: ecg
    silence: 0.16
    prior: 0.005
    details:
      leads:
        values:
          anterior: [anteroseptal, septal, precordial, V1-V3, V1-V4, V2-V4, V2-V5, V1-V6, V2-V6,
            V1-V5, V3-V5, V2-V3, V1-V2, anterolateral, right precordial, V3-V6, V3-V4, V2, V3,
            anteroapical]
          inferior: [inferolateral, inferoposterior, II, III, aVF, inferiorly]
          lateral: [high lateral, aVL, V5-V6, V4-V6, V5, V6, V4-V5]
          diffuse: [widespread, global, all leads, generalized, multiple leads, most leads]
        usual: {anterior: 0.42, inferior: 0.45, lateral: 0.1}
    causes:
      old_myocardial_infarction:
        p: 0.3
        details: {leads: {anterior: 0.39, inferior: 0.446, lateral: 0.13, diffuse: 0.034}}
      recent_myocardial_infarction: {p: 0.35, details: {leads: {anterior: 0.47, inferior: 0.4, lateral: 0.1, diffuse: 0.03}}}
      anterior_infarction:
        p: 0.63
        details: {leads: {anterior: 0.921, inferior: 0.027, lateral: 0.026, diffuse: 0.026}}
      inferior_infarction:
        p: 0.41
        details: {leads: {anterior: 0.021, inferior: 0.936, lateral: 0.021, diffuse: 0.022}}
      ventricular_aneurysm: {p: 0.7, details: {leads: {anterior: 0.88}}}
      hypertrophic_cardiomyopathy:
        p: 0.22
        details: {leads: {anterior: 0.058, inferior: 0.536, lateral: 0.33, diffuse: 0.076}}
      cardiac_amyloidosis:
        p: 0.46
        details: {leads: {anterior: 0.813, inferior: 0.06, lateral: 0.062, diffuse: 0.065}}
      dilated_cardiomyopathy:
        p: 0.084
        details: {leads: {anterior: 0.41, inferior: 0.385, lateral: 0.17, diffuse: 0.035}}
      takotsubo_cardiomyopathy:
        p: 0.041
        details: {leads: {anterior: 0.85, inferior: 0.046, lateral: 0.05, diffuse: 0.054}}
      ventricular_septal_rupture:
        p: 0.66
        details: {leads: {anterior: 0.33, inferior: 0.575, lateral: 0.07, diffuse: 0.025}}
      free_wall_rupture:
        p: 0.49
        details: {leads: {anterior: 0.32, inferior: 0.54, lateral: 0.11, diffuse: 0.03}}
      massive_pulmonary_embolism: {p: 0.042, details: {leads: {inferior: 0.92}}}
      myocarditis:
        p: 0.019
        details: {leads: {anterior: 0.53, inferior: 0.34, lateral: 0.1, diffuse: 0.03}}
      papillary_muscle_rupture:
        p: 0.26
        details: {leads: {anterior: 0.055, inferior: 0.829, lateral: 0.058, diffuse: 0.058}}
      large_infarction: 0.06
  poor_r_progression:
    name: Poor R wave progression
    synonyms: [poor R progression, PRWP, loss of R waves, poor precordial R progression,
      clockwise rotation]
    section: ecg
    importance: minor
    silence: 0.13
    prior: 0.032
    causes:
      anterior_infarction: 0.43
      old_myocardial_infarction: 0.23
      dilated_cardiomyopathy: 0.22
      cardiac_amyloidosis: 0.53
      copd: 0.15
      lv_hypertrophy: 0.08
      takotsubo_cardiomyopathy: 0.16
      pneumothorax: 0.17
      myocarditis: 0.06
      large_infarction: 0.08
      restrictive_cardiomyopathy: 0.2
  ecg_fragmented_qrs:
    name: Fragmented QRS
    synonyms: [QRS fragmentation, notched QRS, splintered QRS]
    section: ecg
    silence: 0
    importance: minor
    prior: 0.02
    causes:
      old_myocardial_infarction: 0.25
      dilated_cardiomyopathy: 0.2
      sarcoidosis: 0.15
      arrhythmogenic_cardiomyopathy: 0.4
      ebstein_anomaly: 0.4

  # Repolarization
  st_elevation:
    name: ST elevation
    synonyms: [ST-segment elevation, STE, ST elevations, STEMI, elevated ST segments, tombstoning,
      current of injury, injury pattern]
    section: ecg
    note: "Elevation in all three territories is diffuse, which one artery seldom explains"
    importance: grave
    silence: 0.65
    masks: [st_depression, t_inversion, nonspecific_st_t]
    prior: 0.0042
    details:
      leads:
        values:
          anterior: [anteroseptal, septal, precordial, V1-V3, V1-V4, V2-V4, V2-V5, V1-V6, V2-V6,
            V1-V5, V3-V5, V2-V3, V1-V2, anterolateral, right precordial, V3-V6, V3-V4, V2, V3,
            anteroapical]
          inferior: [inferolateral, inferoposterior, II, III, aVF, inferiorly]
          lateral: [high lateral, aVL, V5-V6, V4-V6, V5, V6, V4-V5]
          diffuse: [widespread, global, all leads, generalized, multiple leads, most leads]
        usual: {anterior: 0.55, inferior: 0.15, lateral: 0.15}
      shape:
        values:
          concave: [saddle-shaped, saddleback, upsloping, saddle, concave upward]
          convex: [coved, domed, tombstone, dome-shaped]
        usual: {concave: 0.6}
      size:
        values: {slight: [mild, minimal, subtle, modest], marked: [massive, tombstoning]}
        usual: {slight: 0.8}
      course:
        values: {transient: [intermittent], persistent: [persisting, persists, residual]}
        usual: {transient: 0.3}
    causes:
      anterior_infarction:
        p: 0.94
        scaled:
          st_elevation is anterior and st_elevation is inferior and st_elevation is lateral: 0.2
          st_elevation is anterior and st_elevation is inferior: 0.055
        details:
          leads: {anterior: 0.923, inferior: 0.013, lateral: 0.051, diffuse: 0.013}
          shape: {concave: 0.21, convex: 0.79}
          size: {slight: 0.3}
      inferior_infarction:
        p: 0.93
        scaled:
          st_elevation is anterior and st_elevation is inferior and st_elevation is lateral: 0.08
          st_elevation is anterior and st_elevation is inferior: 0.04
        details:
          leads: {anterior: 0.012, inferior: 0.947, lateral: 0.031}
          shape: {concave: 0.22, convex: 0.78}
          size: {slight: 0.45}
          course: {transient: 0.35, persistent: 0.65}
      large_infarction:
        p: 0.077
        details:
          leads: {anterior: 0.25, inferior: 0.23, lateral: 0.485, diffuse: 0.035}
          shape: {convex: 0.8}
      myocarditis:
        p: 0.11
        details: {leads: {anterior: 0.19, inferior: 0.29, lateral: 0.23, diffuse: 0.29}, shape: {concave: 0.68, convex: 0.32}, course: {transient: 0.25, persistent: 0.75}}
      takotsubo_cardiomyopathy:
        p: 0.43
        details:
          leads: {anterior: 0.478, inferior: 0.032, lateral: 0.37, diffuse: 0.12}
          shape: {convex: 0.55}
      coronary_spasm:
        p: 0.17
        details:
          leads: {inferior: 0.48, anterior: 0.42}
          size: {slight: 0.4}
          course: {transient: 0.97}
      ventricular_aneurysm:
        p: 0.6
        details:
          leads: {anterior: 0.911, inferior: 0.031, lateral: 0.027, diffuse: 0.031}
          course: {persistent: 0.98}
          shape: {concave: 0.57, convex: 0.43}
      recent_myocardial_infarction:
        p: 0.17
        details: {leads: {anterior: 0.527, inferior: 0.36, lateral: 0.053, diffuse: 0.06}}
      ventricular_septal_rupture:
        p: 0.41
        details: {leads: {anterior: 0.51, inferior: 0.45, lateral: 0.02, diffuse: 0.02}, course: {persistent: 0.92}}
      free_wall_rupture:
        p: 0.43
        details:
          leads: {anterior: 0.31, inferior: 0.21, lateral: 0.44, diffuse: 0.04}
          course: {persistent: 0.92}
      right_ventricular_infarction:
        p: 0.52
        details: {leads: {anterior: 0.18, inferior: 0.672, lateral: 0.069, diffuse: 0.079}, shape: {concave: 0.55, convex: 0.45}, course: {transient: 0.35, persistent: 0.65}}
      massive_pulmonary_embolism: {p: 0.045, details: {leads: {anterior: 0.685, inferior: 0.1, lateral: 0.12, diffuse: 0.095}}}
      high_potassium:
        p: 0.02
        details: {leads: {anterior: 0.55, inferior: 0.14, lateral: 0.15, diffuse: 0.16}}
      infarct_like_myocarditis:
        p: 0.37
        details:
          leads: {anterior: 0.1, inferior: 0.21, lateral: 0.36, diffuse: 0.33}
          shape: {concave: 0.62, convex: 0.38}
          size: {slight: 0.81, marked: 0.19}
          course: {transient: 0.22, persistent: 0.78}
      epicardial_injury:
        p: 0.92
        details:
          leads: {anterior: 0.041, inferior: 0.17, lateral: 0.053, diffuse: 0.736}
          shape: {concave: 0.953, convex: 0.047}
          size: {slight: 0.77, marked: 0.23}
      papillary_muscle_rupture:
        p: 0.13
        details: {leads: {anterior: 0.04, inferior: 0.767, lateral: 0.15, diffuse: 0.043}}
      tension_pneumothorax:
        p: 0.077
        details: {leads: {anterior: 0.49, inferior: 0.21, lateral: 0.15, diffuse: 0.15}}
      unstable_angina: {p: 0.019, details: {course: {transient: 0.95}}}
      lv_hypertrophy: {p: 0.021, details: {leads: {anterior: 0.9}, course: {persistent: 0.95}}}
      hypertrophic_cardiomyopathy:
        p: 0.04
        details: {leads: {anterior: 0.75}, course: {persistent: 0.95}}
      aortic_dissection: {p: 0.025, details: {leads: {anterior: 0.12, inferior: 0.64, lateral: 0.12, diffuse: 0.12}}}
  right_sided_st_elevation:
    name: ST elevation in right-sided leads
    synonyms: [ST elevation V4R, ST elevation in V4R, V4R ST elevation, ST elevation V3R-V4R,
      ST elevation V3R-V6R, ST elevation in right precordial leads,
      right-sided ST elevation]
    section: ecg
    importance: grave
    silence: 0.097
    prior: 0.0001
    causes:
      right_ventricular_infarction: 0.88
      inferior_infarction: 0.03
      massive_pulmonary_embolism: 0.03
  ecg_concordant_st:
    name: ST shift concordant with a wide QRS
    synonyms: [concordant ST elevation, concordant ST depression, Sgarbossa criteria,
      excessively discordant ST elevation]
    section: ecg
    silence: 0
    masks: [st_elevation, st_depression]
    prior: 0.0002
    causes: {large_infarction: 0.045, takotsubo_cardiomyopathy: 0.005}
  ecg_posterior_injury:
    name: Posterior infarct pattern
    synonyms: [posterior ST elevation, ST elevation V7-V9, ST elevation V7-V8, ST elevation V8-V9,
      posterior STEMI, posterior infarct, posterior MI]
    section: ecg
    silence: 0
    masks: [st_elevation]
    prior: 0.00021
    causes:
      large_infarction: 0.051
      inferior_infarction: 0.14
      papillary_muscle_rupture: 0.14
      free_wall_rupture: 0.06
  ecg_avr_elevation:
    name: ST elevation in aVR
    synonyms: [aVR elevation, ST elevation aVR]
    section: ecg
    silence: 0
    prior: 0.0011
    causes:
      myocardial_ischemia: 0.052
      large_infarction: 0.07
      unstable_angina: 0.029
      aortic_dissection: 0.036
      massive_pulmonary_embolism: 0.17
      severe_aortic_stenosis: 0.056
      supraventricular_tachycardia: 0.1
      takotsubo_cardiomyopathy: 0.051
      lv_hypertrophy: 0.015
      rapid_atrial_fibrillation: 0.03
  ecg_avr_depression:
    name: ST depression in aVR
    section: ecg
    silence: 0
    prior: 0.002
    causes:
      epicardial_injury: 0.76
      infarct_like_myocarditis: 0.23
      takotsubo_cardiomyopathy: 0.35
      inferior_infarction: 0.13
      anterior_infarction: 0.066
  st_depression:
    name: ST depression
    synonyms: [ST-segment depression, ST depressions, depressed ST segments,
      reciprocal changes, reciprocal ST depression, dynamic ST changes]
    section: ecg
    silence: 0.31
    masks: [nonspecific_st_t]
    prior: 0.006
    details:
      leads:
        values:
          anterior: [anteroseptal, septal, precordial, V1-V3, V1-V4, V2-V4, V2-V5, V1-V6, V2-V6,
            V1-V5, V3-V5, V2-V3, V1-V2, anterolateral, right precordial, V3-V6, V3-V4, V2, V3,
            anteroapical]
          inferior: [inferolateral, inferoposterior, II, III, aVF, inferiorly]
          lateral: [high lateral, aVL, V5-V6, V4-V6, V5, V6, V4-V5]
          diffuse: [widespread, global, all leads, generalized, multiple leads, most leads]
        usual: {anterior: 0.25, inferior: 0.17, lateral: 0.43}
      pattern: {values: {reciprocal: [mirror image], isolated: []}, usual: {reciprocal: 0.08}}
    causes:
      myocardial_ischemia:
        p: 0.46
        details: {leads: {anterior: 0.25, inferior: 0.16, lateral: 0.39, diffuse: 0.2}}
      unstable_angina: {p: 0.16, details: {leads: {anterior: 0.3, inferior: 0.17, lateral: 0.38, diffuse: 0.15}}}
      acute_myocardial_infarction:
        p: 0.12
        details: {leads: {anterior: 0.31, inferior: 0.23, lateral: 0.33, diffuse: 0.13}}
      inferior_infarction:
        p: 0.37
        details:
          leads: {anterior: 0.42, inferior: 0.02, lateral: 0.53, diffuse: 0.03}
          pattern: {reciprocal: 0.95}
      anterior_infarction:
        p: 0.2
        details:
          leads: {anterior: 0.06, inferior: 0.82, lateral: 0.08, diffuse: 0.04}
          pattern: {reciprocal: 0.95}
      lv_hypertrophy:
        p: 0.071
        details: {leads: {anterior: 0.091, inferior: 0.1, lateral: 0.759, diffuse: 0.05}}
      digoxin: 0.11
      low_potassium: 0.066
      myocarditis: {p: 0.055, details: {leads: {anterior: 0.25, inferior: 0.16, lateral: 0.44, diffuse: 0.15}, pattern: {reciprocal: 0.061, isolated: 0.939}}}
      aortic_dissection: 0.03
      massive_pulmonary_embolism: 0.09
      takotsubo_cardiomyopathy: {p: 0.12, details: {leads: {anterior: 0.33, inferior: 0.15, lateral: 0.33, diffuse: 0.19}}}
      supraventricular_tachycardia: 0.27
      rapid_atrial_fibrillation: {p: 0.25, details: {leads: {anterior: 0.22, inferior: 0.15, lateral: 0.48, diffuse: 0.15}}}
      papillary_muscle_rupture: {p: 0.21, details: {leads: {anterior: 0.22, inferior: 0.17, lateral: 0.47, diffuse: 0.14}}}
      severe_aortic_stenosis: {p: 0.16, details: {leads: {anterior: 0.29, inferior: 0.17, lateral: 0.39, diffuse: 0.15}}}
      hypertrophic_cardiomyopathy: {p: 0.14, details: {leads: {anterior: 0.25, inferior: 0.17, lateral: 0.45, diffuse: 0.13}}}
      sinus_tachycardia: {p: 0.019, details: {leads: {anterior: 0.25, inferior: 0.17, lateral: 0.41, diffuse: 0.17}}}
      rv_hypertrophy: {p: 0.13, details: {leads: {anterior: 0.55, inferior: 0.35}}}
      large_infarction:
        p: 0.2
        details:
          leads: {anterior: 0.35, inferior: 0.2, lateral: 0.33, diffuse: 0.12}
          pattern: {reciprocal: 0.43, isolated: 0.57}
  t_inversion:
    name: T wave inversion
    synonyms: [T inversion, inverted T waves, TWI, negative T waves, T-wave inversions,
      flipped T waves]
    section: ecg
    silence: 0.36
    masks: [nonspecific_st_t]
    prior: 0.018
    details:
      leads:
        values:
          anterior: [anteroseptal, septal, precordial, V1-V3, V1-V4, V2-V4, V2-V5, V1-V6, V2-V6,
            V1-V5, V3-V5, V2-V3, V1-V2, anterolateral, right precordial, V3-V6, V3-V4, V2, V3,
            anteroapical]
          inferior: [inferolateral, inferoposterior, II, III, aVF, inferiorly]
          lateral: [high lateral, aVL, V5-V6, V4-V6, V5, V6, V4-V5]
          diffuse: [widespread, global, all leads, generalized, multiple leads, most leads]
        usual: {anterior: 0.3, inferior: 0.25, lateral: 0.35}
      depth:
        values: {deep: [giant, symmetric, marked], shallow: [mild, slight]}
        usual: {deep: 0.2}
    causes:
      myocardial_ischemia:
        p: 0.21
        details: {leads: {anterior: 0.31, inferior: 0.3, lateral: 0.31, diffuse: 0.08}, depth: {deep: 0.16, shallow: 0.84}}
      unstable_angina:
        p: 0.2
        details:
          leads: {anterior: 0.19, inferior: 0.18, lateral: 0.568, diffuse: 0.062}
          depth: {deep: 0.23, shallow: 0.77}
      acute_myocardial_infarction:
        p: 0.26
        details: {leads: {anterior: 0.524, inferior: 0.24, lateral: 0.16, diffuse: 0.076}, depth: {deep: 0.28, shallow: 0.72}}
      recent_myocardial_infarction: 0.44
      old_myocardial_infarction: {p: 0.13, details: {leads: {anterior: 0.24, inferior: 0.25, lateral: 0.41, diffuse: 0.1}, depth: {deep: 0.18, shallow: 0.82}}}
      takotsubo_cardiomyopathy:
        p: 0.56
        details:
          leads: {anterior: 0.658, inferior: 0.04, lateral: 0.092, diffuse: 0.21}
          depth: {deep: 0.86, shallow: 0.14}
      massive_pulmonary_embolism:
        p: 0.56
        details: {leads: {anterior: 0.846, inferior: 0.11, lateral: 0.021, diffuse: 0.023}}
      rv_hypertrophy:
        p: 0.4
        details:
          leads: {anterior: 0.813, inferior: 0.14, lateral: 0.024, diffuse: 0.023}
          depth: {deep: 0.16, shallow: 0.84}
      hypertrophic_cardiomyopathy:
        p: 0.49
        details:
          leads: {anterior: 0.41, inferior: 0.14, lateral: 0.35, diffuse: 0.1}
          depth: {deep: 0.82, shallow: 0.18}
      lv_hypertrophy:
        p: 0.12
        details:
          leads: {anterior: 0.033, inferior: 0.032, lateral: 0.897, diffuse: 0.038}
          depth: {deep: 0.2, shallow: 0.8}
      myocarditis:
        p: 0.32
        details: {leads: {anterior: 0.24, inferior: 0.19, lateral: 0.34, diffuse: 0.23}}
      pericarditis:
        p: 0.13
        details: {leads: {anterior: 0.11, inferior: 0.12, lateral: 0.13, diffuse: 0.64}}
      constrictive_pericarditis:
        p: 0.38
        details: {leads: {anterior: 0.12, inferior: 0.12, lateral: 0.13, diffuse: 0.63}}
      arrhythmogenic_cardiomyopathy:
        p: 0.74
        details: {leads: {anterior: 0.921, inferior: 0.027, lateral: 0.025, diffuse: 0.027}}
      overt_hypothyroidism:
        p: 0.2
        details: {leads: {anterior: 0.14, inferior: 0.15, lateral: 0.15, diffuse: 0.56}}
      dilated_cardiomyopathy:
        p: 0.19
        details:
          leads: {anterior: 0.26, inferior: 0.14, lateral: 0.49, diffuse: 0.11}
          depth: {deep: 0.19, shallow: 0.81}
      mitral_prolapse: {p: 0.093, details: {leads: {anterior: 0.061, inferior: 0.815, lateral: 0.062, diffuse: 0.062}}}
      brain_injury: {p: 0.3, details: {depth: {deep: 0.8}}}
      myocardial_injury: {p: 0.046, details: {depth: {deep: 0.16, shallow: 0.84}}}
      restrictive_cardiomyopathy: {p: 0.21, details: {leads: {anterior: 0.25, inferior: 0.25, lateral: 0.36, diffuse: 0.14}}}
      hypereosinophilia: {p: 0.18, details: {leads: {anterior: 0.3, inferior: 0.25, lateral: 0.365, diffuse: 0.085}}}
      pulmonary_embolism: {p: 0.07, details: {leads: {anterior: 0.62, inferior: 0.28, lateral: 0.05, diffuse: 0.05}}}
      pericardial_effusion: {p: 0.069, details: {leads: {anterior: 0.16, inferior: 0.15, lateral: 0.15, diffuse: 0.54}}}
  wellens_pattern:
    name: Biphasic anterior T waves
    synonyms: [Wellens sign, Wellens pattern, Wellens syndrome]
    section: ecg
    importance: grave
    silence: 0.3
    masks: [t_inversion]
    prior: 0.0011
    causes:
      unstable_angina: 0.1
      acute_myocardial_infarction: 0.034
      takotsubo_cardiomyopathy: 0.043
      coronary_spasm: 0.06
      massive_pulmonary_embolism: 0.02
  ecg_pseudonormalization:
    name: T waves turning or staying upright after an infarct
    synonyms: [pseudonormalization, T waves turned upright, persistently upright T waves,
      ST re-elevation, recurrent ST elevation]
    section: ecg
    silence: 0
    prior: 0.00059
    causes:
      free_wall_rupture: 0.3
      acute_myocardial_infarction: 0.028
      ventricular_septal_rupture: 0.15
      pericarditis: 0.027
      coronary_spasm: 0.055
  ecg_serial_change:
    name: ST or T changes from one ECG to the next
    section: ecg
    silence: 0
    prior: 0.02
    causes:
      acute_myocardial_infarction: 0.3
      anterior_infarction: 0.85
      inferior_infarction: 0.85
      unstable_angina: 0.22
      coronary_spasm: 0.7
      takotsubo_cardiomyopathy: 0.8
      myocarditis: 0.35
      epicardial_injury: 0.4
      massive_pulmonary_embolism: 0.4
  nonspecific_st_t:
    name: Nonspecific ST-T changes
    synonyms: [nonspecific ST changes, nonspecific T wave changes, flat T waves, T wave flattening,
      ST-T changes, ST-T abnormalities, repolarization abnormalities, ST changes, T wave changes,
      ST-T change]
    section: ecg
    importance: minor
    silence: 0.08
    prior: {p: 0.06, by: age, at: {40: 0.04, 85: 0.12}}
    causes:
      myocardial_ischemia: 0.42
      lv_systolic_dysfunction: 0.22
      lv_hypertrophy: 0.16
      myocarditis: 0.57
      pulmonary_embolism: 0.2
      low_potassium: 0.33
      overt_hypothyroidism: 0.45
      constrictive_pericarditis: 0.52
      pericardial_effusion: 0.38
      restrictive_cardiomyopathy: 0.27
      aortic_dissection: 0.18
      digoxin: 0.25
      pericarditis: 0.33
      acute_myocardial_infarction: 0.22
      sinus_tachycardia: 0.062
      myocardial_injury: 0.12
  pr_depression:
    name: PR depression
    synonyms: [PR-segment depression, depressed PR segments, PR elevation in aVR, Spodick sign]
    section: ecg
    silence: 0.39
    prior: 0.00063
    causes: {pericarditis: 0.036, epicardial_injury: 0.53}
  digoxin_effect:
    name: Scooped ST segments
    synonyms: [digoxin effect, digitalis effect, scooped ST depression, reverse tick,
      sagging ST segments, Salvador Dali sign, downsloping scooped ST, scooped ST]
    section: ecg
    importance: minor
    silence: 0.28
    masks: [st_depression]
    prior: 0.0004
    causes: {digoxin: 0.27, digoxin_toxicity: 0.47}
  peaked_t_waves:
    name: Peaked T waves
    synonyms: [tall T waves, tented T waves, tall peaked T waves, tall tented T waves]
    section: ecg
    importance: grave
    silence: 0.73
    prior: 0.002
    causes: {high_potassium: 0.58, anterior_infarction: 0.068}
  ecg_hyperacute_t:
    name: Hyperacute T waves
    synonyms: [broad tall T waves, peaked broad T waves, tall symmetrical T waves]
    section: ecg
    silence: 0
    masks: [st_elevation, peaked_t_waves]
    prior: 0.001
    causes:
      anterior_infarction: 0.16
      inferior_infarction: 0.08
      large_infarction: 0.032
      coronary_spasm: 0.071
      high_potassium: 0.05
  u_waves:
    name: U waves
    synonyms: [prominent U waves]
    section: ecg
    silence: 0.6
    prior: 0.002
    causes: {low_potassium: 0.45, diuretic_electrolyte_loss: 0.12}
  long_qt_interval:
    name: Long QT interval
    synonyms: [prolonged QT, QT prolongation, long QT, prolonged QTc, QTc prolongation]
    section: ecg
    silence: 0.79
    prior: 0.004
    causes: {long_qt_state: 0.92}
  short_qt_interval:
    name: Short QT interval
    synonyms: [short QT, shortened QT, short QTc, QT shortening]
    section: ecg
    silence: 0
    prior: 0.0022
    causes:
      digoxin: 0.1
      digoxin_toxicity: 0.25
      high_potassium: 0.05
      hyperthyroidism: 0.03
  qtc_interval:
    name: Corrected QT interval
    synonyms: [QTc, QT, QT interval]
    section: ecg
    replaces: [long_qt_interval]
    measure:
      unit: ms
      plausible: [250, 850]
      normal_range: [350, 460]
      bands: [460, 500]
      other_units: {s: 1000}
      normal: [0.901, 0.091, 0.0069]
      given: {long_qt_state: [0.05, 0.35, 0.6]}
  qrs_duration:
    name: QRS duration
    synonyms: [QRS, QRS width]
    section: ecg
    replaces: [wide_qrs]
    measure:
      unit: ms
      plausible: [50, 300]
      normal_range: [70, 120]
      bands: [120]
      other_units: {s: 1000}
      normal: [0.96, 0.04]
      given:
        conduction_disease: [0.35, 0.65]
        heart_block: [0.45, 0.55]
        high_potassium: [0.7, 0.3]
        myocarditis: [0.75, 0.25]
        pacemaker: [0.3, 0.7]
        dilated_cardiomyopathy: [0.65, 0.35]
  pr_interval:
    name: PR interval
    synonyms: [PR]
    section: ecg
    replaces: [ecg_first_degree_block]
    measure:
      unit: ms
      plausible: [60, 700]
      normal_range: [120, 200]
      bands: [200]
      other_units: {s: 1000}
      normal: [0.947, 0.053]
      given:
        lyme_carditis: [0.1, 0.9]
        heart_block: [0.3, 0.7]
        digoxin_toxicity: [0.5, 0.5]
        conduction_disease: [0.68, 0.32]
        acute_rheumatic_fever: [0.4, 0.6]
        cardiac_amyloidosis: [0.6, 0.4]
        endocarditis: [0.73, 0.27]
        myocarditis: [0.8, 0.2]
        atrial_septal_defect: [0.8, 0.2]
        athlete: [0.85, 0.15]
  epsilon_wave:
    name: Epsilon wave
    synonyms: [epsilon waves]
    section: ecg
    silence: 0.5
    prior: 0.00002
    causes: {arrhythmogenic_cardiomyopathy: 0.3, sarcoidosis: 0.01}
  st_elevation_greatest_in_iii:
    name: ST elevation greater in III than II
    synonyms: [ST elevation III greater than II, ST elevation in III greater than in II]
    section: ecg
    prior: 0.0002
    causes: {inferior_infarction: 0.55, right_ventricular_infarction: 0.85, coronary_spasm: 0.08}
    silence: 0
    masks: [st_elevation]
  osborn_waves:
    name: Osborn waves
    synonyms: [J waves]
    section: ecg
    prior: 0.0005
    causes: {myxedema_coma: 0.15, brain_injury: 0.02}
    silence: 0.3
  ecg_pacing_failure:
    name: Pacemaker failing to capture
    synonyms: [loss of capture, failure to capture, failure to pace]
    section: ecg
    prior: 0.00005
    causes: {pacemaker: 0.01, heart_block: {p: 0.48, when: [pacemaker]}}
    silence: 0.8
    importance: grave
