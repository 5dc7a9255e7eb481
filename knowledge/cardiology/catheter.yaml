# Coronary angiography and the right heart catheter.
format: 1

findings:
  coronary_stenosis:
    name: Coronary stenosis
    synonyms: [stenosis, obstructive coronary disease, coronary obstruction, obstruction,
      significant stenosis, three-vessel disease, multivessel disease, LAD stenosis,
      left main stenosis, obstructive lesion, coronary disease, obstructive CAD, CAD, RCA stenosis,
      culprit lesion, obstructive disease]
    section: angiography
    silence: 0.9
    prior: 0.011
    causes:
      coronary_artery_disease: 0.95
      acute_myocardial_infarction: 0.94
      unstable_angina: 0.81
      stable_angina: 0.73
      recent_myocardial_infarction: 0.7
  coronary_occlusion:
    name: Coronary occlusion
    synonyms: [occlusion, occluded artery, total occlusion, thrombotic occlusion, coronary thrombus,
      occluded LAD, occluded RCA, occluded circumflex, LAD occlusion, RCA occlusion, plaque rupture,
      coronary dissection]
    section: angiography
    importance: grave
    silence: 0.51
    masks: [coronary_stenosis]
    prior: 0.0012
    details:
      artery:
        values:
          anterior: [LAD, left anterior descending, left main]
          right: [RCA, right coronary, proximal RCA]
          circumflex: [LCx, obtuse marginal]
        usual: {anterior: 0.4, right: 0.38}
    causes:
      anterior_infarction: {p: 0.9, details: {artery: {anterior: 0.96}}}
      inferior_infarction: {p: 0.86, details: {artery: {right: 0.76, circumflex: 0.22}}}
      right_ventricular_infarction: {p: 0.9, details: {artery: {right: 0.96}}}
      acute_myocardial_infarction:
        p: 0.099
        details: {artery: {anterior: 0.38, right: 0.38, circumflex: 0.24}}
      recent_myocardial_infarction:
        p: 0.53
        details: {artery: {anterior: 0.41, right: 0.38, circumflex: 0.21}}
      old_myocardial_infarction:
        p: 0.41
        details: {artery: {anterior: 0.43, right: 0.35, circumflex: 0.22}}
      endocarditis: 0.03
      aortic_dissection: 0.04
      coronary_artery_disease: 0.08
      large_infarction:
        p: 0.53
        details: {artery: {anterior: 0.38, right: 0.38, circumflex: 0.24}}
      catheter_complication: 0.26
  slow_coronary_flow:
    name: Slow flow or low flow reserve
    synonyms: [slow flow, low flow reserve, low coronary flow reserve, microvascular dysfunction]
    section: angiography
    silence: 0
    importance: minor
    prior: 0.02
    causes:
      takotsubo_cardiomyopathy: 0.3
      hfpef: 0.4
      lv_hypertrophy: 0.2
      acute_myocardial_infarction: 0.1
  angiographic_spasm:
    name: Angiographic coronary spasm
    synonyms: [coronary spasm, positive acetylcholine test, positive ergonovine test,
      positive provocation test]
    section: angiography
    silence: 0
    prior: 0.002
    causes: {coronary_spasm: 0.75, takotsubo_cardiomyopathy: 0.03}
  coronary_variant:
    name: "Coronary ectasia, bridge or anomaly"
    synonyms: [coronary ectasia, coronary aneurysm, myocardial bridge, myocardial bridging,
      coronary fistula, anomalous coronary artery]
    section: angiography
    importance: minor
    silence: 0
    prior: 0.04
    causes:
      kawasaki_disease: 0.4
      hypertrophic_cardiomyopathy: 0.12
      coronary_spasm: 0.08
      coronary_artery_disease: 0.04
  wedge_pressure:
    name: Wedge pressure
    synonyms: [PCWP, PAWP, PAOP, pulmonary capillary wedge pressure, pulmonary wedge pressure,
      wedge, LVEDP, left atrial pressure, pulmonary artery occlusion pressure,
      LV end-diastolic pressure]
    section: catheter
    measure:
      unit: mmHg
      plausible: [0, 60]
      normal_range: [6, 15]
      bands: [6, 15, 18, 25]
      normal: [0.084, 0.857, 0.047, 0.0092, 0.0016]
      given:
        high_left_atrial_pressure: [0.00092, 0.034, 0.1, 0.44, 0.425]
        cardiac_tamponade: [0.0041, 0.11, 0.25, 0.505, 0.13]
        constrictive_pericarditis: [0.005, 0.14, 0.25, 0.475, 0.13]
        low_blood_volume: [0.66, 0.32, 0.014, 0.005, 0.001]
        septic_shock: [0.35, 0.58, 0.05, 0.017, 0.003]
  lv_systolic_pressure:
    name: Left ventricular systolic pressure
    section: catheter
    measure: {unit: mmHg, plausible: [40, 350], normal_range: [90, 140]}
  right_atrial_pressure:
    name: Right atrial pressure
    synonyms: [RAP, RA pressure, CVP, central venous pressure, mean RA pressure]
    section: catheter
    measure:
      unit: mmHg
      plausible: [0, 45]
      normal_range: [2, 8]
      bands: [2, 8, 14]
      other_units: {cmH2O: 0.7355}
      normal: [0.07, 0.842, 0.08, 0.008]
      given:
        cardiac_tamponade: [0.0013, 0.021, 0.23, 0.747]
        constrictive_pericarditis: [0.001, 0.02, 0.25, 0.729]
        high_right_atrial_pressure: [0.002, 0.07, 0.498, 0.43]
        low_blood_volume: [0.58, 0.39, 0.026, 0.004]
  rv_diastolic_pressure:
    name: Right ventricular diastolic pressure
    synonyms: [RVEDP, RV diastolic, RV end-diastolic, RV end-diastolic pressure]
    section: catheter
    replaces: [right_atrial_pressure]
    measure:
      unit: mmHg
      plausible: [0, 45]
      normal_range: [0, 8]
      bands: [8, 14]
      normal: [0.9, 0.09, 0.01]
      given:
        cardiac_tamponade: [0.02, 0.25, 0.73]
        constrictive_pericarditis: [0.02, 0.25, 0.73]
        high_right_atrial_pressure: [0.08, 0.46, 0.46]
  mean_pulmonary_pressure:
    name: Mean pulmonary pressure
    synonyms: [mean PA pressure, mPAP, mean pulmonary artery pressure, mean PAP]
    section: catheter
    replaces: [pulmonary_systolic_pressure]
    measure:
      unit: mmHg
      plausible: [4, 120]
      normal_range: [9, 20]
      bands: [20, 30, 42]
      normal: [0.82, 0.16, 0.018, 0.002]
      given:
        pulmonary_hypertension: [0.005, 0.08, 0.31, 0.605]
        high_pulmonary_pressure: [0.03, 0.4, 0.47, 0.1]
  pulmonary_diastolic_pressure:
    name: Pulmonary diastolic pressure
    synonyms: [PA diastolic, PA diastolic pressure, pulmonary artery diastolic pressure, PADP]
    section: catheter
    measure:
      unit: mmHg
      plausible: [0, 90]
      normal_range: [4, 15]
  pulmonary_resistance:
    name: Pulmonary vascular resistance
    synonyms: [PVR]
    section: catheter
    measure:
      unit: WU
      plausible: [0.2, 40]
      normal_range: [0.2, 2.5]
      bands: [2.5, 5]
      other_units: {Wood units: 1, dyn.s/cm5: 0.0125, dynes: 0.0125}
      normal: [0.88, 0.11, 0.01]
      given:
        pulmonary_hypertension: [0.02, 0.18, 0.8]
        massive_pulmonary_embolism: [0.15, 0.5, 0.35]
        high_pulmonary_pressure: [0.52, 0.42, 0.06]
  cardiac_index:
    name: Cardiac index
    synonyms: [CI]
    section: catheter
    measure:
      unit: L/min/m2
      plausible: [0.5, 12]
      normal_range: [2.4, 4]
      bands: [1.8, 2.4, 4]
      normal: [0.01, 0.12, 0.83, 0.04]
      given:
        cardiogenic_shock: [0.58, 0.38, 0.038, 0.002]
        high_output_failure: [0.001, 0.004, 0.08, 0.915]
        low_cardiac_output: [0.3, 0.568, 0.13, 0.002]
        high_cardiac_output: [0.002, 0.01, 0.26, 0.728]
  cardiac_output:
    name: Cardiac output
    synonyms: [CO]
    section: catheter
    replaces: [cardiac_index]
    measure:
      unit: L/min
      plausible: [1, 25]
      normal_range: [4, 8]
      bands: [3.2, 4, 8]
      normal: [0.01, 0.09, 0.87, 0.03]
      given:
        cardiogenic_shock: [0.55, 0.35, 0.098, 0.002]
        high_output_failure: [0.001, 0.004, 0.12, 0.875]
        low_cardiac_output: [0.3, 0.478, 0.22, 0.002]
        high_cardiac_output: [0.002, 0.01, 0.36, 0.628]
  systemic_resistance:
    name: Systemic vascular resistance
    synonyms: [SVR, peripheral vascular resistance, total peripheral resistance, afterload]
    section: catheter
    measure:
      unit: dyn.s/cm5
      plausible: [150, 5000]
      normal_range: [800, 1400]
      bands: [800, 1400]
      other_units: {dynes: 1, WU: 80}
      normal: [0.06, 0.8, 0.14]
      given:
        vasodilation: [0.85, 0.14, 0.01]
        high_cardiac_output: [0.68, 0.31, 0.01]
        high_vascular_resistance: [0.01, 0.14, 0.85]
        low_cardiac_output: [0.02, 0.4, 0.58]
  mixed_venous_saturation:
    name: Mixed venous saturation
    synonyms: [SvO2, ScvO2, mixed venous oxygen saturation, central venous saturation,
      PA saturation]
    section: catheter
    measure:
      unit: "%"
      plausible: [15, 98]
      normal_range: [60, 76]
      bands: [60, 76]
      normal: [0.07, 0.855, 0.075]
      given:
        ventricular_septal_rupture: [0.047, 0.2, 0.753]
        ventricular_septal_defect: [0.04, 0.2, 0.76]
        atrial_septal_defect: [0.04, 0.2, 0.76]
        low_cardiac_output: [0.78, 0.21, 0.01]
        high_cardiac_output: [0.04, 0.31, 0.65]
  right_atrial_saturation:
    name: Right atrial saturation
    synonyms: [RA saturation, right atrium saturation, RA oxygen saturation]
    section: catheter
    measure:
      unit: "%"
      plausible: [15, 98]
      normal_range: [60, 76]
      bands: [60, 76]
      normal: [0.1, 0.844, 0.056]
      given:
        atrial_septal_defect: [0.02, 0.18, 0.8]
        low_cardiac_output: [0.7, 0.29, 0.01]
        high_cardiac_output: [0.05, 0.4, 0.55]
  right_ventricular_saturation:
    name: Right ventricular saturation
    synonyms: [RV saturation, RV oxygen saturation]
    section: catheter
    replaces: [mixed_venous_saturation]
    measure:
      unit: "%"
      plausible: [15, 98]
      normal_range: [60, 76]
      bands: [60, 76]
      normal: [0.07, 0.85, 0.08]
      given:
        ventricular_septal_rupture: [0.04, 0.2, 0.76]
        ventricular_septal_defect: [0.04, 0.2, 0.76]
        atrial_septal_defect: [0.04, 0.2, 0.76]
        low_cardiac_output: [0.78, 0.21, 0.01]
        high_cardiac_output: [0.04, 0.31, 0.65]
  oxygen_step_up:
    name: Step-up in oxygen saturation
    synonyms: [oxygen step-up, step-up, saturation step-up, O2 step-up]
    section: catheter
    silence: 0.2
    prior: 0.0011
    details:
      level:
        values:
          atrium: [right atrium, atrial, RA, SVC to RA]
          ventricle: [right ventricle, ventricular, RV, RA to RV]
          artery: [pulmonary artery, PA]
        usual: {atrium: 0.4, ventricle: 0.4}
    causes:
      atrial_septal_defect: {p: 0.91, details: {level: {atrium: 0.96}}}
      ventricular_septal_defect: {p: 0.88, details: {level: {ventricle: 0.94}}}
      ventricular_septal_rupture: {p: 0.95, details: {level: {ventricle: 0.95}}}
      patent_ductus_arteriosus: {p: 0.88, details: {level: {artery: 0.95}}}
  pulmonary_saturation_rise:
    name: Rise in saturation from right atrium to pulmonary artery
    measure:
      plausible: [-90, 90]
      normal_range: [-6, 6]
      bands: [6]
      derived: {how: difference, of: [mixed_venous_saturation, right_atrial_saturation]}
      normal: [0.98, 0.02]
      given:
        ventricular_septal_rupture: [0.05, 0.95]
        ventricular_septal_defect: [0.2, 0.8]
        patent_ductus_arteriosus: [0.15, 0.85]
  ventricular_saturation_rise:
    name: Rise in saturation from right atrium to right ventricle
    measure:
      plausible: [-90, 90]
      normal_range: [-6, 6]
      bands: [6]
      derived: {how: difference, of: [right_ventricular_saturation, right_atrial_saturation]}
      normal: [0.98, 0.02]
      given:
        ventricular_septal_rupture: [0.05, 0.95]
        ventricular_septal_defect: [0.2, 0.8]
  equal_diastolic_pressures:
    name: Equal diastolic pressures
    synonyms: [equalization of diastolic pressures, diastolic equalization, pressure equalization,
      equalized pressures]
    section: catheter
    silence: 0.29
    prior: 0.001
    causes:
      constrictive_pericarditis: 0.88
      cardiac_tamponade: 0.9
      restrictive_cardiomyopathy: 0.22
      right_ventricular_infarction: 0.3
  dip_and_plateau:
    name: Dip and plateau
    synonyms: [square root sign, square-root sign, dip-and-plateau pattern]
    section: catheter
    silence: 0.26
    prior: 0.0005
    causes:
      constrictive_pericarditis: 0.84
      restrictive_cardiomyopathy: 0.57
      right_ventricular_infarction: 0.25
      tricuspid_regurgitation: 0.092
  ventricular_discordance:
    name: Discordant ventricular pressures
    synonyms: [ventricular discordance, systolic discordance, respiratory discordance]
    section: catheter
    silence: 0.18
    prior: 0.0003
    causes: {constrictive_pericarditis: 0.92, cardiac_tamponade: 0.27}
  ventricular_concordance:
    name: Concordant ventricular pressures
    synonyms: [concordant systolic pressures, ventricular concordance, systolic concordance]
    section: catheter
    silence: 0
    importance: minor
    corrected_by: {constrictive_pericarditis: 0.9}
    prior: 0.26
    causes: {restrictive_cardiomyopathy: 0.85}
  wedge_v_waves:
    name: Large v waves in the wedge tracing
    synonyms: [large v waves, giant v waves, tall v waves, prominent v waves]
    section: catheter
    silence: 0.4
    prior: 0.0033
    causes:
      acute_mitral_regurgitation: 0.88
      severe_mitral_regurgitation: 0.57
      ventricular_septal_rupture: 0.3
      high_left_atrial_pressure: 0.088
  portal_gradient:
    name: Raised hepatic venous pressure gradient
    synonyms: [raised HVPG]
    section: catheter
    silence: 0
    prior: 0.005
    causes: {cirrhosis: 0.85}
