# Neck veins and pulses.
format: 1

findings:
  raised_jugular_pressure:
    name: Raised jugular venous pressure
    synonyms: [JVD, jugular venous distension, raised JVP, elevated JVP, distended neck veins,
      neck vein distension, engorged neck veins, jugular distension, distended jugular veins,
      JVP raised, JVP elevated]
    section: examination
    silence: 0.13
    prior: 0.009
    causes:
      high_right_atrial_pressure: 0.67
      cardiac_tamponade: 0.59
      constrictive_pericarditis: 0.36
      copd: 0.054
      severe_tricuspid_regurgitation: 0.33
      tension_pneumothorax: 0.32
  jugular_venous_pressure:
    name: Height of the jugular venous pressure
    synonyms: [JVP, jugular venous pressure, jugular pressure]
    section: examination
    note: "Notes seldom say whether the sternal angle or the atrium is zero, so 4 to 8 cm says little"
    replaces: [raised_jugular_pressure]
    measure:
      unit: cm
      plausible: [0, 35]
      normal_range: [0, 8]
      bands: [4, 8, 14]
      other_units: {cmH2O: 1, cm H2O: 1}
      normal: [0.45, 0.528, 0.019, 0.002]
      given:
        constrictive_pericarditis: [0.01, 0.09, 0.42, 0.48]
        cardiac_tamponade: [0.01, 0.096, 0.42, 0.474]
        high_right_atrial_pressure: [0.035, 0.17, 0.525, 0.27]
        low_blood_volume: [0.8, 0.19, 0.009, 0.001]
  flat_neck_veins:
    name: Flat neck veins
    synonyms: [neck veins flat, collapsed neck veins, flat JVP, low JVP, flat jugular veins,
      collapsed veins]
    section: examination
    silence: 0.46
    prior: 0.042
    causes:
      low_blood_volume: 0.33
      hypovolemia: 0.39
      nephrotic_syndrome: 0.08
      cirrhosis: 0.11
      sepsis: 0.15
    corrected_by: {high_right_atrial_pressure: 0.953}
  hidden_neck_veins:
    name: Neck veins cannot be assessed
    section: examination
    silence: 0
    importance: minor
    masks: [raised_jugular_pressure]
    prior: 0.02
    causes: {obesity: 0.08}
  hepatojugular_reflux:
    name: Hepatojugular reflux
    synonyms: [abdominojugular reflux, HJR, abdominojugular test, positive hepatojugular reflux]
    section: examination
    silence: 0.041
    masks: [raised_jugular_pressure]
    prior: 0.0093
    causes:
      high_right_atrial_pressure: 0.46
      high_left_atrial_pressure: 0.24
      tricuspid_regurgitation: 0.3
  kussmaul_sign:
    name: Kussmaul sign
    synonyms: [Kussmaul's sign, JVP rises on inspiration, JVP rises with inspiration,
      inspiratory rise in JVP, JVP does not fall on inspiration, neck veins distend on inspiration,
      paradoxical JVP]
    section: examination
    silence: 0.21
    masks: [raised_jugular_pressure]
    prior: 0.0003
    causes:
      constrictive_pericarditis: 0.43
      restrictive_cardiomyopathy: 0.27
      right_ventricular_infarction: 0.42
      tricuspid_regurgitation: 0.051
      massive_pulmonary_embolism: 0.04
      right_heart_failure: 0.013
      cardiac_tamponade: 0.043
  large_v_waves:
    name: Large jugular v waves
    synonyms: [prominent v waves, giant v waves, cv waves, c-v waves, Lancisi sign,
      systolic jugular pulsation, pulsatile neck veins, v waves,
      systolic waves in the jugular veins, pulsating neck veins]
    section: examination
    silence: 0.21
    masks: [raised_jugular_pressure]
    prior: 0.00061
    causes:
      tricuspid_regurgitation: 0.18
      functional_tricuspid_leak: 0.03
      severe_tricuspid_regurgitation: 0.59
      right_ventricular_infarction: 0.043
  large_a_waves:
    name: Large jugular a waves
    synonyms: [prominent a waves, giant a waves, a waves]
    section: examination
    silence: 0.095
    prior: 0.0012
    causes:
      rv_hypertrophy: 0.25
      pulmonic_stenosis: 0.3
      hypertrophic_cardiomyopathy: 0.11
      atrial_myxoma: 0.07
      severe_aortic_stenosis: 0.06
      heart_block: 0.092
  cannon_waves:
    name: Cannon a waves
    synonyms: [cannon waves, intermittent cannon waves]
    section: examination
    silence: 0.4
    prior: 0.00032
    causes:
      heart_block: 0.41
      ventricular_tachycardia: 0.2
      supraventricular_tachycardia: 0.12
      digoxin_toxicity: 0.05
  steep_y_descent:
    name: Steep y descent
    synonyms: [prominent y descent, rapid y descent, Friedreich sign, prominent x and y descents,
      sharp y descent]
    section: examination
    silence: 0.067
    prior: 0.00039
    causes:
      constrictive_pericarditis: 0.48
      restrictive_cardiomyopathy: 0.3
      tricuspid_regurgitation: 0.21
      right_ventricular_infarction: 0.12
  absent_y_descent:
    name: Blunted y descent
    synonyms: [absent y descent, loss of y descent]
    section: examination
    silence: 0.05
    prior: 0.0002
    causes: {cardiac_tamponade: 0.45}
  venous_hum:
    name: Venous hum
    synonyms: [cervical hum, continuous hum]
    section: examination
    silence: 0
    prior: 0.0005
    causes:
      high_cardiac_output: 0.06
      severe_anemia: 0.08
      cirrhosis: 0.01
  pulsus_paradoxus:
    name: Pulsus paradoxus
    synonyms: [paradoxical pulse, paradoxus, BP falls on inspiration,
      systolic pressure falls on inspiration, inspiratory fall in blood pressure,
      pulse disappears on inspiration, pulse weakens on inspiration,
      inspiratory drop in systolic pressure]
    section: examination
    importance: grave
    silence: 0.3
    prior: 0.0023
    causes:
      cardiac_tamponade: 0.76
      constrictive_pericarditis: 0.22
      asthma_attack: 0.2
      copd_exacerbation: 0.074
      tension_pneumothorax: 0.25
      massive_pulmonary_embolism: 0.039
      right_ventricular_infarction: 0.11
      pericardial_effusion: 0.038
      hypovolemic_shock: 0.05
  pulsus_alternans:
    name: Pulsus alternans
    synonyms: [alternating pulse]
    section: examination
    silence: 0.11
    prior: 0.0003
    causes: {lv_systolic_dysfunction: 0.05}
  irregular_pulse:
    name: Irregular pulse
    synonyms: [irregular rhythm, irregular, irregular heart rhythm, irregular heart rate]
    section: examination
    silence: 0.87
    prior: 0.006
    details:
      pattern:
        values:
          chaotic: [totally, wholly, no pattern]
          patterned: [occasional pauses, bigeminal, trigeminal, grouped]
        usual: {chaotic: 0.3}
    causes:
      fibrillating_now: {p: 0.977, details: {pattern: {chaotic: 0.967, patterned: 0.033}}}
      atrial_flutter: {p: 0.2, details: {pattern: {chaotic: 0.41, patterned: 0.59}}}
      ectopy: {p: 0.093, details: {pattern: {chaotic: 0.078, patterned: 0.922}}}
      heart_block: {p: 0.15, details: {pattern: {chaotic: 0.08}}}
      sick_sinus_syndrome: {p: 0.2, details: {pattern: {chaotic: 0.3}}}
      digoxin_toxicity: {p: 0.24, details: {pattern: {chaotic: 0.25}}}
  weak_pulse:
    name: Weak pulse
    synonyms: [thready pulse, feeble pulse, low-volume pulse, weak pulses, faint pulse,
      diminished pulses, weak peripheral pulses, small-volume pulse, thready]
    section: examination
    silence: 0.096
    prior: 0.016
    causes:
      tissue_hypoperfusion: 0.53
      low_cardiac_output: 0.16
      hypovolemia: 0.26
      severe_aortic_stenosis: 0.27
      peripheral_arterial_disease: 0.48
      cardiac_tamponade: 0.25
  slow_carotid_upstroke:
    name: Slow carotid upstroke
    synonyms: [pulsus parvus et tardus, parvus et tardus, delayed carotid upstroke,
      slow-rising pulse, weak delayed carotid pulse, delayed carotid pulse, anacrotic pulse,
      pulsus tardus, diminished carotid upstroke, weak and delayed pulses, delayed pulses,
      weak carotid pulse, weak carotid upstroke, low-volume carotid pulse]
    section: examination
    silence: 0.16
    prior: 0.0034
    causes:
      severe_aortic_stenosis: 0.6
      aortic_stenosis: 0.075
      prosthetic_valve_failure: 0.08
      tissue_hypoperfusion: 0.05
  bounding_pulse:
    name: Bounding or collapsing pulse
    synonyms: [bounding pulses, bounding pulse, collapsing pulse, water-hammer pulse,
      Corrigan pulse, Corrigan's pulse, large-volume pulse, hyperdynamic pulse,
      visible carotid pulsation, high-volume pulse, rapid rise and fall of pulse]
    section: examination
    silence: 0.15
    prior: 0.0069
    causes:
      severe_aortic_regurgitation: 0.78
      chronic_aortic_regurgitation: 0.15
      acute_aortic_regurgitation: 0.26
      high_cardiac_output: 0.19
      high_output_failure: 0.42
      patent_ductus_arteriosus: 0.55
      hypercapnia: 0.072
      outflow_obstruction: 0.11
      heart_block: 0.056
      anemia: 0.076
    replaces: [brisk_upstroke]
  brisk_upstroke:
    name: Brisk carotid upstroke
    section: examination
    silence: 0
    masks: [bounding_pulse, bisferiens_pulse]
    prior: 0.011
    causes:
      hypertrophic_cardiomyopathy: 0.35
      severe_aortic_regurgitation: 0.6
      severe_mitral_regurgitation: 0.22
      high_cardiac_output: 0.2
      hypertension: 0.03
    corrected_by: {severe_aortic_stenosis: 0.9}
  aortic_runoff_signs:
    name: Peripheral signs of aortic runoff
    synonyms: [head bobbing, de Musset sign, Quincke sign, Quincke pulse, nail bed pulsation,
      capillary pulsations, Duroziez sign, pistol-shot sounds, Traube sign, pistol-shot femorals,
      uvular pulsation, Muller sign, Hill sign]
    section: examination
    silence: 0.17
    prior: 0.0001
    causes:
      severe_aortic_regurgitation: 0.44
      acute_aortic_regurgitation: 0.054
      high_output_failure: 0.071
      patent_ductus_arteriosus: 0.1
  bisferiens_pulse:
    name: Double-peaked pulse
    synonyms: [bifid carotid pulse, bifid pulse, pulsus bisferiens, bisferiens pulse,
      spike-and-dome pulse, jerky pulse, biphasic pulse, double carotid impulse]
    section: examination
    silence: 0.19
    prior: 0.00021
    causes: {outflow_obstruction: 0.38, severe_aortic_regurgitation: 0.15}
  pulse_deficit:
    name: Unequal pulses or arm pressures
    synonyms: [pulse deficit, unequal pulses, asymmetric pulses,
      blood pressure difference between arms, inter-arm BP difference, BP differential,
      unequal arm pressures, absent radial pulse, weak left radial pulse, weak right radial pulse,
      absent femoral pulse, radio-radial delay, arm BP difference, asymmetric blood pressure]
    section: examination
    importance: grave
    silence: 0.51
    prior: 0.025
    causes:
      aortic_dissection: 0.19
      peripheral_arterial_disease: 0.08
      aortitis: 0.5
      aortic_coarctation: 0.2
      systemic_embolism: 0.12
      atherosclerosis: 0.019
      branch_malperfusion: 0.56
  radiofemoral_delay:
    name: Radiofemoral delay
    synonyms: [radio-femoral delay, brachiofemoral delay, delayed femoral pulses,
      leg pressure lower than arm, upper limb hypertension]
    section: examination
    silence: 0.38
    prior: 0.0003
    causes:
      aortic_coarctation: 0.85
      aortic_dissection: 0.047
      peripheral_arterial_disease: 0.03
    replaces: [weak_leg_pulses]
  weak_leg_pulses:
    name: Weak or absent pulses in both legs
    synonyms: [weak femoral pulses]
    section: examination
    silence: 0
    masks: [radiofemoral_delay, pulse_deficit, weak_pulse]
    prior: {p: 0.006, by: age, at: {30: 0.0006, 80: 0.015}}
    causes:
      peripheral_arterial_disease: 0.75
      aortic_coarctation: 0.85
      atherosclerosis: 0.04
      diabetes: 0.03
      tissue_hypoperfusion: 0.19
      branch_malperfusion: 0.22
      systemic_embolism: 0.08
      aortitis: 0.15
  arterial_bruit:
    name: Carotid or abdominal bruit
    synonyms: [carotid bruit, abdominal bruit, femoral bruit, renal bruit, bruit]
    section: examination
    importance: minor
    silence: 0.1
    prior: 0.0055
    causes:
      atherosclerosis: 0.054
      peripheral_arterial_disease: 0.24
      aortitis: 0.5
      arteriovenous_fistula: 0.4
      arteriovenous_malformation: 0.47
      hypertensive_emergency: 0.04
      branch_malperfusion: 0.11
      aortic_stenosis: 0.075
      aortic_coarctation: 0.15
      renal_artery_stenosis: 0.4
      fibromuscular_dysplasia: 0.25
  fistula_thrill:
    name: Thrill or bruit over a fistula
    synonyms: [continuous bruit, fistula thrill, palpable thrill over fistula, Branham sign,
      Nicoladoni sign, pulsatile mass with thrill, machinery bruit, aneurysmal fistula,
      high fistula flow, large fistula, bruit over fistula, thrill over fistula]
    section: examination
    silence: 0.21
    prior: 0.000083
    causes:
      arteriovenous_fistula: 0.25
      high_output_failure: {p: 0.71, when: [arteriovenous_fistula]}
      arteriovenous_malformation: 0.15
