# The echocardiogram, as interpreted.
format: 1

findings:
  # Left ventricle
  ejection_fraction:
    name: Ejection fraction
    synonyms: [EF, LVEF, LV ejection fraction, left ventricular ejection fraction, LV function,
      LV systolic function, systolic function, contractility]
    section: echo
    masks: [echo_global_hypokinesis]
    measure:
      unit: "%"
      plausible: [5, 90]
      normal_range: [50, 70]
      bands: [25, 40, 50, 70]
      normal: [0.00034, 0.0032, 0.042, 0.913, 0.04]
      given:
        dilated_cardiomyopathy: [0.38, 0.476, 0.11, 0.032, 0.0013]
        takotsubo_cardiomyopathy: [0.14, 0.542, 0.24, 0.073, 0.0034]
        ischemic_cardiomyopathy: [0.21, 0.56, 0.21, 0.019, 0.001]
        reduced_ejection_fraction_failure: [0.24, 0.539, 0.2, 0.02, 0.001]
        severe_myocarditis: [0.19, 0.466, 0.3, 0.043, 0.00088]
        hfpef: [0.00015, 0.00097, 0.031, 0.897, 0.07]
        lv_systolic_dysfunction: [0.063, 0.34, 0.55, 0.044, 0.0014]
        hypertrophic_cardiomyopathy: [0.00086, 0.0027, 0.013, 0.44, 0.542]
        acute_mitral_regurgitation: [0.0012, 0.011, 0.075, 0.612, 0.3]
        high_cardiac_output: [0.00084, 0.0036, 0.02, 0.665, 0.31]
        severe_mitral_regurgitation: [0.001, 0.005, 0.05, 0.694, 0.25]
        myocarditis: [0.0034, 0.024, 0.19, 0.763, 0.019]
        restrictive_cardiomyopathy: [0.0016, 0.011, 0.11, 0.827, 0.05]
        large_infarction: [0.0011, 0.017, 0.17, 0.791, 0.02]
      other_units: {fraction: 100}
  echo_lv_impairment:
    name: Left ventricular impairment by eye
    section: echo
    note: For a report that grades the ventricle in words
    silence: 0
    replaces: [ejection_fraction]
    choice:
      values: {none: [], mild: [], moderate: [], severe: []}
      normal: [0.954, 0.039, 0.005, 0.0011]
      given:
        dilated_cardiomyopathy: [0.01, 0.066, 0.22, 0.704]
        takotsubo_cardiomyopathy: [0.055, 0.19, 0.355, 0.4]
        ischemic_cardiomyopathy: [0.02, 0.15, 0.33, 0.5]
        reduced_ejection_fraction_failure: [0.02, 0.15, 0.33, 0.5]
        severe_myocarditis: [0.05, 0.21, 0.27, 0.47]
        lv_systolic_dysfunction: [0.037, 0.403, 0.35, 0.21]
        myocarditis: [0.8, 0.17, 0.025, 0.005]
        restrictive_cardiomyopathy: [0.84, 0.14, 0.016, 0.004]
        large_infarction: [0.833, 0.15, 0.015, 0.0018]
  echo_lv_dilation:
    name: Dilated left ventricle on echo
    synonyms: [dilated LV, LV dilation, LV enlargement, dilated left ventricle,
      enlarged left ventricle, LV dilatation, four-chamber dilation, dilated ventricles,
      biventricular dilation, all chambers dilated, eccentric hypertrophy, LV enlarged]
    section: echo
    silence: 0.42
    prior: 0.012
    details:
      severity:
        values: {mild: [slight], moderate: [], severe: [marked, massive]}
        usual: {mild: 0.85, moderate: 0.12}
    causes:
      lv_dilation: {p: 0.961, details: {severity: {mild: 0.32, moderate: 0.33, severe: 0.35}}}
      lv_systolic_dysfunction: 0.087
      high_cardiac_output: 0.06
      acute_aortic_regurgitation: 0.29
      athlete: {p: 0.17, details: {severity: {mild: 0.84, moderate: 0.13, severe: 0.03}}}
      heart_block: 0.06
  lv_diastolic_diameter:
    name: Left ventricular diastolic diameter
    synonyms: [LVEDD, LVIDd, LV end-diastolic diameter, LVDd]
    section: echo
    replaces: [echo_lv_dilation]
    measure:
      unit: mm
      plausible: [20, 110]
      normal_range: [38, 57]
      bands: [57, 65]
      other_units: {cm: 10}
      normal: [0.96, 0.037, 0.003]
      given: {lv_dilation: [0.1, 0.45, 0.45]}
  lv_systolic_diameter:
    name: Left ventricular systolic diameter
    synonyms: [LVESD, LVIDs, LV end-systolic diameter, LV end-systolic dimension]
    section: echo
    measure:
      unit: mm
      plausible: [10, 100]
      normal_range: [20, 41]
      bands: [41]
      other_units: {cm: 10}
      normal: [0.96, 0.04]
      given:
        lv_dilation: [0.2, 0.8]
        lv_systolic_dysfunction: [0.5, 0.5]
  echo_lvh:
    name: Thick left ventricular wall
    synonyms: [LVH, left ventricular hypertrophy, concentric LVH, concentric hypertrophy,
      LV wall thickening, increased wall thickness, thickened LV walls, concentric remodeling,
      concentric LV remodeling, concentric wall thickening, LV hypertrophy, thick walls]
    section: echo
    silence: 0.29
    prior: {p: 0.039, by: age, at: {40: 0.016, 85: 0.13}}
    details:
      severity:
        values: {mild: [slight, borderline], moderate: [], severe: [marked, massive]}
        usual: {mild: 0.7, moderate: 0.24}
    causes:
      lv_hypertrophy: {p: 0.87, details: {severity: {mild: 0.745, moderate: 0.17, severe: 0.085}}}
      cardiac_amyloidosis:
        p: 0.95
        details: {severity: {mild: 0.18, moderate: 0.33, severe: 0.49}}
      hypertrophic_cardiomyopathy:
        p: 0.49
        details: {severity: {mild: 0.06, moderate: 0.19, severe: 0.75}}
      hypertensive_heart_disease:
        p: 0.72
        details: {severity: {mild: 0.21, moderate: 0.5, severe: 0.29}}
      restrictive_cardiomyopathy: {p: 0.15, details: {severity: {mild: 0.754, moderate: 0.19, severe: 0.056}}}
      hfpef: {p: 0.24, details: {severity: {mild: 0.66, moderate: 0.28, severe: 0.06}}}
      myocarditis: 0.1
      severe_myocarditis: 0.19
      fabry_disease: 0.6
      hypertension: 0.089
      chronic_kidney_disease: {p: 0.06, details: {severity: {mild: 0.72, moderate: 0.22, severe: 0.06}}}
      mitochondrial_disease: 0.3
      athlete: 0.1
      takotsubo_cardiomyopathy: {p: 0.04, details: {severity: {mild: 0.6, moderate: 0.34, severe: 0.06}}}
  echo_asymmetric_hypertrophy:
    name: Asymmetric septal or apical hypertrophy
    synonyms: [asymmetric septal hypertrophy, ASH, septal hypertrophy, apical hypertrophy,
      thickened septum, asymmetric hypertrophy, ace of spades, thick interventricular septum,
      asymmetric LVH]
    section: echo
    silence: 0.16
    masks: [echo_lvh]
    prior: {p: 0.002, by: age, at: {40: 0.0007, 85: 0.008}}
    details:
      severity:
        values: {mild: [slight, mild to moderate], marked: [moderate, severe, massive]}
        usual: {mild: 0.7}
    causes:
      hypertrophic_cardiomyopathy: {p: 0.85, details: {severity: {mild: 0.08}}}
      hypertensive_heart_disease: {p: 0.05, details: {severity: {mild: 0.72, marked: 0.28}}}
      cardiac_amyloidosis: {p: 0.072, details: {severity: {mild: 0.15, marked: 0.85}}}
      severe_aortic_stenosis: 0.03
      lv_hypertrophy: 0.029
      hypertension: 0.008
  echo_sigmoid_septum:
    name: Sigmoid septum
    synonyms: [basal septal bulge, septal knuckle]
    section: echo
    silence: 0
    importance: minor
    prior: 0.02
    causes: {lv_hypertrophy: 0.1, outflow_obstruction: 0.25}
  septal_thickness:
    name: Septal thickness
    synonyms: [IVS, IVSd, interventricular septum, wall thickness, LV wall thickness, septum]
    section: echo
    replaces: [echo_lvh]
    measure:
      unit: mm
      plausible: [4, 50]
      normal_range: [6, 11.5]
      bands: [11.5, 15, 20]
      other_units: {cm: 10}
      normal: [0.932, 0.063, 0.0035, 0.00041]
      given:
        hypertrophic_cardiomyopathy: [0.019, 0.11, 0.441, 0.43]
        cardiac_amyloidosis: [0.03, 0.27, 0.52, 0.18]
        hypertensive_heart_disease: [0.035, 0.563, 0.37, 0.032]
        lv_hypertrophy: [0.13, 0.684, 0.17, 0.016]
        restrictive_cardiomyopathy: [0.542, 0.3, 0.13, 0.028]
        severe_myocarditis: [0.6, 0.32, 0.075, 0.005]
        hfpef: [0.62, 0.35, 0.028, 0.002]
        myocarditis: [0.82, 0.16, 0.018, 0.002]
        hypertension: [0.827, 0.16, 0.012, 0.001]
  posterior_wall_thickness:
    name: Posterior wall thickness
    section: echo
    measure:
      unit: mm
      plausible: [3, 50]
      normal_range: [6, 11.5]
      other_units: {cm: 10}
  septal_wall_ratio:
    name: Septum to posterior wall ratio
    measure:
      plausible: [0, 20]
      normal_range: [0.7, 1.3]
      bands: [1.3]
      derived: {how: ratio, of: [septal_thickness, posterior_wall_thickness]}
      normal: [0.92, 0.08]
      given:
        hypertrophic_cardiomyopathy: [0.18, 0.82]
  echo_biventricular_thickening:
    name: Thick walls of both ventricles
    synonyms: [biventricular hypertrophy, biventricular wall thickening, biventricular thickening,
      thick interatrial septum, thickened valves and septum]
    section: echo
    silence: 0.12
    masks: [echo_lvh]
    prior: 0.0005
    causes:
      cardiac_amyloidosis: 0.6
      hypertrophic_cardiomyopathy: 0.068
      restrictive_cardiomyopathy: 0.08
  echo_speckled_myocardium:
    name: Speckled myocardium or apical sparing
    synonyms: [granular sparkling, sparkling myocardium, speckled myocardium, apical sparing,
      cherry-on-top pattern, ground-glass myocardium, granular myocardium, bright myocardium,
      hyperechoic myocardium, increased myocardial echogenicity, echogenic myocardium]
    section: echo
    silence: 0.12
    prior: 0.00033
    causes:
      cardiac_amyloidosis: 0.72
      hypertensive_heart_disease: 0.011
      end_stage_renal_disease: 0.019
      takotsubo_cardiomyopathy: 0.012
      myocarditis: 0.018
      hypertrophic_cardiomyopathy: 0.027
      restrictive_cardiomyopathy: 0.056
  echo_systolic_anterior_motion:
    name: Systolic anterior motion or outflow gradient
    synonyms: [SAM, systolic anterior motion, LVOT obstruction, LVOT gradient,
      outflow tract obstruction, dynamic outflow obstruction, dagger-shaped jet, outflow gradient]
    section: echo
    silence: 0.2
    prior: 0.0003
    causes:
      outflow_obstruction: 0.9
      lv_hypertrophy: 0.008
      hypovolemia: 0.005
      dobutamine: 0.05
      valve_repair: 0.02
  echo_global_hypokinesis:
    name: Global hypokinesis
    synonyms: [diffuse hypokinesis, global hypokinesia, generalized hypokinesis,
      global LV dysfunction, globally reduced contractility, biventricular dysfunction]
    section: echo
    silence: 0.14
    prior: 0.0037
    details:
      severity:
        values: {mild: [slight], moderate: [], severe: [marked]}
        usual: {mild: 0.55, moderate: 0.28}
    causes:
      dilated_cardiomyopathy:
        p: 0.86
        details: {severity: {mild: 0.08, moderate: 0.21, severe: 0.71}}
      lv_systolic_dysfunction: 0.071
      severe_myocarditis: {p: 0.79, details: {severity: {mild: 0.2, moderate: 0.27, severe: 0.53}}}
      myocarditis: {p: 0.06, details: {severity: {mild: 0.85, moderate: 0.12}}}
      cardiogenic_shock: {p: 0.25, details: {severity: {mild: 0.04, moderate: 0.16, severe: 0.8}}}
      ischemic_cardiomyopathy:
        p: 0.19
        details: {severity: {mild: 0.15, moderate: 0.35, severe: 0.5}}
  echo_low_stroke_volume:
    name: Low stroke volume
    synonyms: [reduced stroke volume, low LVOT VTI]
    section: echo
    silence: 0
    prior: 0.03
    causes:
      low_cardiac_output: 0.85
      severe_aortic_stenosis: 0.25
      restrictive_cardiomyopathy: 0.5
      low_blood_volume: 0.4
  echo_dyssynchrony:
    name: Dyssynchronous contraction
    synonyms: [dyssynchrony, septal flash, apical rocking]
    section: echo
    silence: 0
    importance: minor
    prior: 0.004
    causes: {conduction_disease: 0.25, dilated_cardiomyopathy: 0.25, pacemaker: 0.4}
  regional_wall_motion:
    name: Regional wall motion abnormality
    synonyms: [RWMA, wall motion abnormality, segmental wall motion abnormality,
      regional hypokinesis, WMA]
    section: echo
    silence: 0.38
    prior: 0.017
    details:
      site:
        values:
          anterior: [anteroseptal, septal, anterolateral, LAD territory, anteroapical]
          apical: [apex, mid and apical, midventricular, periapical, inferoapical, distal,
            apicoseptal, lateroapical, apicolateral, septoapical]
          inferior: [inferolateral, posterior, inferoposterior, inferoseptal, basal inferior,
            inferobasal, posterobasal, inferomedial, RCA territory]
          lateral: [posterolateral, circumflex territory, obtuse marginal territory, laterobasal]
        usual: {anterior: 0.35, apical: 0.15, inferior: 0.38}
    causes:
      anterior_infarction:
        p: 0.94
        details: {site: {anterior: 0.536, apical: 0.42, inferior: 0.022, lateral: 0.022}}
      inferior_infarction: {p: 0.72, details: {site: {inferior: 0.92}}}
      acute_myocardial_infarction:
        p: 0.22
        details: {site: {anterior: 0.29, apical: 0.22, inferior: 0.31, lateral: 0.18}}
      old_myocardial_infarction:
        p: 0.78
        details: {site: {anterior: 0.22, apical: 0.26, inferior: 0.41, lateral: 0.11}}
      recent_myocardial_infarction: 0.85
      ischemic_cardiomyopathy: {p: 0.66, details: {site: {anterior: 0.33, apical: 0.15, inferior: 0.4, lateral: 0.12}}}
      takotsubo_cardiomyopathy:
        p: 0.75
        details: {site: {anterior: 0.13, apical: 0.835, inferior: 0.019, lateral: 0.016}}
      myocarditis:
        p: 0.2
        details: {site: {anterior: 0.076, apical: 0.059, inferior: 0.665, lateral: 0.2}}
      myocardial_ischemia:
        p: 0.15
        details: {site: {anterior: 0.36, apical: 0.19, inferior: 0.33, lateral: 0.12}}
      sarcoidosis: 0.15
      chagas_disease:
        p: 0.53
        details: {site: {anterior: 0.15, apical: 0.51, inferior: 0.19, lateral: 0.15}}
      ventricular_septal_rupture:
        p: 0.51
        details: {site: {apical: 0.42, anterior: 0.22, inferior: 0.34}}
      dilated_cardiomyopathy: {p: 0.08, details: {site: {anterior: 0.38, apical: 0.15, inferior: 0.35, lateral: 0.12}}}
      conduction_disease: {p: 0.04, details: {site: {anterior: 0.75}}}
      large_infarction:
        p: 0.64
        details: {site: {anterior: 0.25, apical: 0.21, inferior: 0.38, lateral: 0.16}}
      unstable_angina: {p: 0.15, details: {site: {anterior: 0.39, apical: 0.13, inferior: 0.38, lateral: 0.1}}}
      myocardial_injury: {p: 0.029, details: {site: {anterior: 0.39, apical: 0.16, inferior: 0.33, lateral: 0.12}}}
  echo_apical_ballooning:
    name: Apical or midventricular ballooning
    synonyms: [apical akinesis with basal hyperkinesis, basal hyperkinesis, hyperkinetic base,
      hypercontractile base, ballooning, takotsubo pattern,
      wall motion abnormality beyond one territory, preserved basal contraction, reverse takotsubo,
      midventricular ballooning]
    section: echo
    silence: 0.12
    masks: [regional_wall_motion]
    prior: 0.00014
    causes: {takotsubo_cardiomyopathy: 0.78, anterior_infarction: 0.071, large_infarction: 0.01}
  echo_aneurysm:
    name: Ventricular aneurysm on echo
    synonyms: [LV aneurysm, apical aneurysm, ventricular aneurysm, aneurysm]
    section: echo
    silence: 0.52
    prior: 0.0003
    causes:
      ventricular_aneurysm: 0.87
      hypertrophic_cardiomyopathy: 0.025
      ventricular_septal_rupture: 0.16
      free_wall_rupture: 0.073
      chagas_disease: 0.25
      sarcoidosis: 0.03
  echo_wall_thinning:
    name: Thin ventricular wall
    synonyms: [wall thinning, thinned wall, septal thinning, thin basal septum, myocardial thinning,
      thin-walled LV, thin-walled ventricles]
    section: echo
    silence: 0
    prior: 0.0024
    causes:
      old_myocardial_infarction: 0.32
      ventricular_aneurysm: 0.7
      dilated_cardiomyopathy: 0.18
      sarcoidosis: 0.13
      recent_myocardial_infarction: 0.15
      free_wall_rupture: 0.43
      ventricular_septal_rupture: 0.32
      arrhythmogenic_cardiomyopathy: 0.25
  echo_thrombus:
    name: Thrombus in the left heart
    synonyms: [LV thrombus, apical thrombus, mural thrombus, left atrial thrombus,
      intracardiac thrombus, left atrial appendage thrombus, spontaneous echo contrast, thrombus]
    section: echo
    silence: 0.72
    prior: 0.00056
    causes:
      lv_thrombus: 0.85
      mitral_stenosis: 0.087
      atrial_fibrillation: 0.025
      cardiac_amyloidosis: 0.04
  echo_diastolic_dysfunction:
    name: Diastolic dysfunction
    synonyms: [impaired relaxation, impaired filling, abnormal relaxation, raised E/e',
      elevated filling pressures, pseudonormal filling, grade I diastolic dysfunction,
      grade II diastolic dysfunction, reduced LV compliance, E/A reversal,
      impaired diastolic filling]
    section: echo
    silence: 0.045
    prior: {p: 0.04, by: age, at: {40: 0.01, 85: 0.15}}
    causes:
      lv_diastolic_dysfunction: 0.8
      hfpef: 0.52
      restrictive_cardiomyopathy: 0.38
      constrictive_pericarditis: 0.47
  echo_restrictive_filling:
    name: Restrictive filling
    synonyms: [restrictive filling pattern, restrictive physiology, grade III diastolic dysfunction,
      restrictive pattern, short deceleration time, high E/A ratio, restrictive mitral inflow,
      severe diastolic dysfunction]
    section: echo
    silence: 0.067
    masks: [echo_diastolic_dysfunction]
    prior: 0.0011
    causes:
      restrictive_cardiomyopathy: 0.79
      constrictive_pericarditis: 0.54
      high_left_atrial_pressure: 0.032
      dilated_cardiomyopathy: 0.073
      ischemic_cardiomyopathy: 0.08
  filling_ratio:
    name: E to e' ratio
    synonyms: [E/e', E/e' ratio]
    section: echo
    replaces: [echo_diastolic_dysfunction]
    measure:
      plausible: [2, 60]
      normal_range: [2, 14]
      bands: [9, 14]
      normal: [0.58, 0.36, 0.06]
      given:
        constrictive_pericarditis: [0.614, 0.3, 0.086]
        restrictive_cardiomyopathy: [0.02, 0.12, 0.86]
        hfpef: [0.033, 0.23, 0.737]
        high_left_atrial_pressure: [0.073, 0.26, 0.667]
        lv_diastolic_dysfunction: [0.18, 0.5, 0.32]
  echo_reduced_strain:
    name: Reduced longitudinal strain
    synonyms: [reduced global longitudinal strain, reduced GLS, impaired strain,
      low tissue Doppler velocities, reduced e']
    section: echo
    importance: minor
    silence: 0
    prior: 0.05
    causes:
      lv_systolic_dysfunction: 0.9
      restrictive_cardiomyopathy: 0.9
      hypertrophic_cardiomyopathy: 0.7
      hfpef: 0.55
      hypertensive_heart_disease: 0.5
      myocarditis: 0.6
  echo_apical_obliteration:
    name: Obliterated apex
    synonyms: [apical obliteration, endocardial thickening, endomyocardial thickening,
      apical filling]
    section: echo
    silence: 0.12
    prior: 0.000094
    causes:
      hypereosinophilia: 0.38
      restrictive_cardiomyopathy: 0.078
      hypertrophic_cardiomyopathy: 0.054
  echo_noncompaction:
    name: Deep trabeculation
    synonyms: [noncompaction, non-compaction, hypertrabeculation, prominent trabeculations]
    section: echo
    silence: 0.15
    prior: 0.001
    causes: {dilated_cardiomyopathy: 0.05}
  echo_hyperdynamic:
    name: "Small, hyperdynamic left ventricle"
    synonyms: [hyperdynamic LV, hyperdynamic left ventricle, hyperkinetic LV, small LV cavity,
      underfilled LV, cavity obliteration, kissing walls, small left ventricle]
    section: echo
    silence: 0.055
    prior: 0.011
    details:
      form:
        values:
          small: [underfilled, empty, compressed, compressing, tiny]
          vigorous: [hyperdynamic, hyperkinetic]
        usual: {small: 0.5}
    causes:
      hypovolemia: {p: 0.49, details: {form: {small: 0.62, vigorous: 0.38}}}
      high_cardiac_output: {p: 0.23, details: {form: {vigorous: 0.93}}}
      hypertrophic_cardiomyopathy: 0.55
      acute_mitral_regurgitation: {p: 0.65, details: {form: {small: 0.11, vigorous: 0.89}}}
      massive_pulmonary_embolism: {p: 0.27, details: {form: {small: 0.72, vigorous: 0.28}}}
      pulmonary_hypertension: {p: 0.25, details: {form: {small: 0.88}}}
      cardiac_amyloidosis: {p: 0.23, details: {form: {small: 0.96}}}
      ventricular_septal_rupture: {p: 0.23, details: {form: {vigorous: 0.88}}}
      cardiac_tamponade: {p: 0.14, details: {form: {small: 0.36, vigorous: 0.64}}}
      restrictive_cardiomyopathy: {p: 0.24, details: {form: {small: 0.953, vigorous: 0.047}}}
      hypertensive_heart_disease: 0.088
      hfpef: 0.069
      constrictive_pericarditis: {p: 0.075, details: {form: {small: 0.9}}}
      vasodilation: 0.16
      right_ventricular_infarction: {p: 0.14, details: {form: {small: 0.66, vigorous: 0.34}}}
      mitral_stenosis: {p: 0.17, details: {form: {small: 0.913, vigorous: 0.087}}}
      severe_mitral_regurgitation: {p: 0.18, details: {form: {vigorous: 0.97}}}
      severe_aortic_regurgitation: {p: 0.12, details: {form: {vigorous: 0.98}}}
      acute_aortic_regurgitation: {p: 0.3, details: {form: {vigorous: 0.97}}}
      severe_tricuspid_regurgitation: {p: 0.15, details: {form: {small: 0.95}}}
      atrial_septal_defect: {p: 0.11, details: {form: {small: 0.95}}}
      lv_hypertrophy: {p: 0.045, details: {form: {small: 0.8}}}

  # Atria and right heart
  echo_left_atrial_enlargement:
    name: Dilated left atrium
    synonyms: [left atrial enlargement, LA enlargement, LAE, dilated LA, left atrium dilated,
      enlarged left atrium, left atrial dilation, LA dilated, LA enlarged, giant left atrium]
    section: echo
    importance: minor
    silence: 0.063
    prior: {p: 0.025, by: age, at: {40: 0.008, 85: 0.08}}
    details:
      severity:
        values: {mild: [slight], moderate: [], severe: [marked, massive, giant, huge]}
        usual: {mild: 0.72, moderate: 0.21}
    causes:
      left_atrial_enlargement:
        p: 0.92
        details: {severity: {mild: 0.38, moderate: 0.3, severe: 0.32}}
      atrial_fibrillation: {p: 0.3, details: {severity: {mild: 0.41, moderate: 0.3, severe: 0.29}}}
      lv_diastolic_dysfunction: 0.14
  left_atrial_diameter:
    name: Left atrial diameter
    synonyms: [LA diameter, LA size, left atrium]
    section: echo
    replaces: [echo_left_atrial_enlargement]
    measure:
      unit: mm
      plausible: [15, 130]
      normal_range: [25, 40]
      bands: [40, 50]
      other_units: {cm: 10}
      normal: [0.85, 0.14, 0.0093]
      given:
        left_atrial_enlargement: [0.07, 0.55, 0.38]
        atrial_fibrillation: [0.45, 0.45, 0.1]
        lv_diastolic_dysfunction: [0.68, 0.3, 0.02]
  left_atrial_volume:
    name: Left atrial volume index
    synonyms: [LAVI, LA volume index, indexed left atrial volume]
    section: echo
    replaces: [echo_left_atrial_enlargement, left_atrial_diameter]
    measure:
      unit: mL/m2
      plausible: [8, 300]
      normal_range: [16, 34]
      bands: [34, 48]
      normal: [0.82, 0.16, 0.02]
      given:
        left_atrial_enlargement: [0.05, 0.42, 0.53]
        atrial_fibrillation: [0.4, 0.42, 0.18]
        lv_diastolic_dysfunction: [0.62, 0.33, 0.05]
  echo_biatrial_enlargement:
    name: Both atria dilated
    synonyms: [biatrial enlargement, biatrial dilation, dilated atria, bi-atrial enlargement,
      enlarged atria]
    section: echo
    silence: 0.067
    masks: [echo_left_atrial_enlargement, echo_right_atrial_enlargement]
    prior: 0.0031
    details:
      severity:
        values: {mild: [slight], moderate: [], severe: [marked, massive, giant, huge, enormous]}
        usual: {mild: 0.45, moderate: 0.3}
    causes:
      restrictive_cardiomyopathy:
        p: 0.86
        details: {severity: {mild: 0.078, moderate: 0.17, severe: 0.752}}
      constrictive_pericarditis:
        p: 0.18
        details: {severity: {mild: 0.663, moderate: 0.27, severe: 0.067}}
      atrial_fibrillation: {p: 0.1, details: {severity: {mild: 0.42, moderate: 0.33, severe: 0.25}}}
      dilated_cardiomyopathy: 0.092
      hfpef: {p: 0.1, details: {severity: {mild: 0.43, moderate: 0.32, severe: 0.25}}}
      tricuspid_regurgitation: {p: 0.11, details: {severity: {mild: 0.48, moderate: 0.27, severe: 0.25}}}
      high_output_failure: 0.26
      hypertrophic_cardiomyopathy: 0.11
      mitral_stenosis: 0.12
      atrial_septal_defect: 0.088
      athlete: {p: 0.096, details: {severity: {mild: 0.8, moderate: 0.17}}}
      left_atrial_enlargement: 0.049
  echo_right_atrial_enlargement:
    name: Dilated right atrium
    synonyms: [right atrial enlargement, RA enlargement, dilated RA, enlarged right atrium,
      RA dilated]
    section: echo
    importance: minor
    silence: 0.048
    prior: 0.008
    causes:
      tricuspid_regurgitation: 0.88
      atrial_septal_defect: 0.8
      pulmonary_hypertension: 0.59
      rv_dysfunction: 0.3
      ebstein_anomaly: 0.9
      restrictive_cardiomyopathy: 0.47
      atrial_fibrillation: 0.12
      constrictive_pericarditis: 0.13
      hypereosinophilia: 0.13
  echo_rv_dilation:
    name: Dilated or weak right ventricle
    synonyms: [RV dilation, dilated RV, RV strain, right heart strain, RV dysfunction,
      RV enlargement, dilated right ventricle, RV hypokinesis, right ventricular dysfunction,
      RV dilated, dilated right heart, right heart dilation, enlarged right ventricle,
      reduced TAPSE, right ventricular dilatation, right chambers enlarged, RV failure, RV akinesis,
      RV volume overload, right ventricular hypokinesis]
    section: echo
    silence: 0.31
    prior: 0.011
    details:
      severity:
        values: {mild: [slight], moderate: [], severe: [marked, massive]}
        usual: {mild: 0.42, moderate: 0.36}
      function:
        values: {weak: [hypokinesis, akinesis, dysfunction, failure], overloaded: [volume overload]}
        usual: {weak: 0.8}
    causes:
      rv_dysfunction: {p: 0.91, details: {severity: {mild: 0.47, moderate: 0.4, severe: 0.13}, function: {weak: 0.76, overloaded: 0.24}}}
      ventricular_septal_rupture: 0.47
      pulmonary_hypertension: {p: 0.43, details: {severity: {mild: 0.066, moderate: 0.24, severe: 0.694}, function: {weak: 0.83, overloaded: 0.17}}}
      cor_pulmonale: {p: 0.37, details: {severity: {mild: 0.1, moderate: 0.35}}}
      atrial_septal_defect:
        p: 0.48
        details: {severity: {mild: 0.14, moderate: 0.42}, function: {weak: 0.19, overloaded: 0.81}}
      massive_pulmonary_embolism: {p: 0.44, details: {severity: {mild: 0.15, moderate: 0.4}}}
      large_ventricular_septal_defect: 0.21
      right_ventricular_infarction: {p: 0.56, details: {function: {weak: 0.98}}}
      pulmonary_embolism: {p: 0.12, details: {severity: {mild: 0.7, moderate: 0.25}}}
      tricuspid_regurgitation: {p: 0.32, details: {function: {weak: 0.31, overloaded: 0.69}, severity: {mild: 0.42, moderate: 0.39, severe: 0.19}}}
      restrictive_cardiomyopathy: {p: 0.087, details: {function: {weak: 0.95}}}
  echo_small_rv:
    name: Small right ventricle
    synonyms: [small RV, underfilled RV, empty RV, small RV cavity]
    section: echo
    silence: 0
    prior: 0.0052
    causes:
      cardiac_tamponade: 0.6
      hypovolemia: 0.33
      tension_pneumothorax: 0.38
      constrictive_pericarditis: 0.18
      restrictive_cardiomyopathy: 0.19
      hypereosinophilia: 0.17
    corrected_by: {rv_dysfunction: 0.9}
  tricuspid_excursion:
    name: Tricuspid annular excursion
    synonyms: [TAPSE]
    section: echo
    measure:
      unit: mm
      plausible: [3, 40]
      normal_range: [17, 35]
      bands: [17]
      other_units: {cm: 10}
      normal: [0.05, 0.95]
      given: {atrial_septal_defect: [0.12, 0.88], rv_dysfunction: [0.75, 0.25]}
  echo_rv_hypertrophy:
    name: Thick right ventricular wall
    synonyms: [RVH, RV hypertrophy, right ventricular hypertrophy]
    section: echo
    silence: 0.064
    prior: 0.0012
    causes: {rv_hypertrophy: 0.7, cardiac_amyloidosis: 0.25}
  echo_septal_flattening:
    name: Flattened septum
    synonyms: [septal flattening, D-shaped left ventricle, D sign, D-shaped septum,
      paradoxical septal motion, septal bowing, RV pressure overload, leftward septal shift]
    section: echo
    silence: 0.062
    prior: 0.002
    causes:
      pulmonary_hypertension: 0.53
      massive_pulmonary_embolism: 0.54
      atrial_septal_defect: 0.44
      tricuspid_regurgitation: 0.32
      cor_pulmonale: 0.35
      right_ventricular_infarction: 0.25
      constrictive_pericarditis: 0.17
      cardiac_surgery: 0.15
  echo_mcconnell_sign:
    name: McConnell sign
    synonyms: [McConnell's sign, RV free wall akinesis with apical sparing, "60/60 sign"]
    section: echo
    silence: 0.29
    masks: [echo_rv_dilation]
    prior: 0.0001
    causes: {massive_pulmonary_embolism: 0.47, right_ventricular_infarction: 0.12}
  pulmonary_systolic_pressure:
    name: Pulmonary systolic pressure
    synonyms: [PA systolic, PASP, RVSP, PA systolic pressure, pulmonary artery systolic pressure,
      RV systolic pressure, sPAP, PA pressure, pulmonary artery pressure, pulmonary pressure,
      estimated PA pressure]
    section: echo
    measure:
      unit: mmHg
      plausible: [8, 180]
      normal_range: [15, 36]
      bands: [36, 50, 70]
      normal: [0.908, 0.083, 0.0063, 0.0012]
      given:
        pulmonary_arterial_hypertension: [0.0046, 0.047, 0.25, 0.698]
        chronic_thromboembolic_disease: [0.005, 0.05, 0.27, 0.675]
        eisenmenger_syndrome: [0.005, 0.05, 0.27, 0.675]
        pulmonary_hypertension: [0.01, 0.11, 0.44, 0.44]
        high_pulmonary_pressure: [0.065, 0.558, 0.35, 0.027]
        hfpef: [0.5, 0.41, 0.08, 0.0092]
        pulmonary_embolism: [0.65, 0.3, 0.045, 0.005]
        high_cardiac_output: [0.65, 0.3, 0.045, 0.005]
        ards: [0.4, 0.45, 0.14, 0.01]
        copd: [0.683, 0.28, 0.033, 0.004]
  echo_pulmonary_hypertension:
    name: Pulmonary pressure as graded on echo
    section: echo
    note: For a report that grades the pressure in words
    silence: 0
    replaces: [pulmonary_systolic_pressure]
    choice:
      values: {none: [], mild: [], moderate: [], severe: []}
      normal: [0.89, 0.09, 0.017, 0.003]
      given:
        pulmonary_arterial_hypertension: [0.005, 0.035, 0.16, 0.8]
        chronic_thromboembolic_disease: [0.005, 0.035, 0.16, 0.8]
        eisenmenger_syndrome: [0.005, 0.015, 0.08, 0.9]
        pulmonary_hypertension: [0.01, 0.07, 0.3, 0.62]
        high_pulmonary_pressure: [0.065, 0.385, 0.41, 0.14]
        hfpef: [0.5, 0.36, 0.11, 0.03]
        pulmonary_embolism: [0.65, 0.27, 0.07, 0.01]
        high_cardiac_output: [0.65, 0.27, 0.07, 0.01]
        ards: [0.4, 0.36, 0.21, 0.03]
        copd: [0.68, 0.25, 0.06, 0.01]
  tricuspid_jet_velocity:
    name: Tricuspid jet velocity
    synonyms: [TR velocity, TR Vmax, TRV, tricuspid regurgitation velocity, TR jet velocity,
      peak TR velocity]
    section: echo
    replaces: [pulmonary_systolic_pressure]
    measure:
      unit: m/s
      plausible: [1, 7]
      normal_range: [1.5, 2.8]
      bands: [2.8, 3.3, 3.9]
      other_units: {cm/s: 0.01}
      normal: [0.866, 0.12, 0.012, 0.0018]
      given:
        pulmonary_hypertension: [0.01, 0.08, 0.4, 0.51]
        high_pulmonary_pressure: [0.06, 0.427, 0.44, 0.073]
  echo_short_acceleration:
    name: Short pulmonary acceleration time
    synonyms: [notched pulmonary flow, pulmonary midsystolic notch, RVOT notching, flying W sign]
    section: echo
    silence: 0
    prior: 0.01
    causes:
      pulmonary_hypertension: 0.81
      massive_pulmonary_embolism: 0.75
      high_pulmonary_pressure: 0.28
  echo_dilated_pulmonary_artery:
    name: Dilated pulmonary artery on echo
    section: echo
    silence: 0
    prior: 0.01
    causes:
      pulmonary_hypertension: 0.73
      atrial_septal_defect: 0.55
      pulmonic_stenosis: 0.5
      patent_ductus_arteriosus: 0.4
      pulmonic_regurgitation: 0.4
      massive_pulmonary_embolism: 0.3
      high_pulmonary_pressure: 0.15
  echo_dilated_vena_cava:
    name: Dilated inferior vena cava
    synonyms: [dilated IVC, plethoric IVC, IVC plethora, non-collapsing IVC, distended IVC,
      IVC dilated, IVC without respiratory collapse]
    section: echo
    silence: 0.028
    prior: 0.015
    causes: {high_right_atrial_pressure: 0.85}
  echo_collapsed_vena_cava:
    name: Collapsed inferior vena cava
    synonyms: [collapsed IVC, small IVC, flat IVC, collapsing IVC]
    section: echo
    silence: 0.34
    prior: 0.037
    causes: {low_blood_volume: 0.83}
    corrected_by: {high_right_atrial_pressure: 0.95}

  # Valves
  echo_aortic_stenosis:
    name: Aortic stenosis on echo
    synonyms: [aortic stenosis, AS, aortic valve stenosis, stenotic aortic valve]
    section: echo
    silence: 0.35
    choice:
      values:
        none: [absent, "no", normal, trace, trivial, physiological, minimal]
        mild: [slight, 1+, mild to moderate]
        moderate: [2+, significant]
        severe: [critical, torrential, massive, 3+, 4+, moderate to severe, free]
      normal: [0.997, 0.0025, 0.0004, 0.0001]
      given:
        severe_aortic_stenosis: [0.01, 0.01, 0.08, 0.9]
        aortic_stenosis: [0.03, 0.46, 0.48, 0.03]
        bicuspid_aortic_valve: [0.851, 0.13, 0.014, 0.005]
        endocarditis: [0.953, 0.022, 0.017, 0.0071]
  aortic_valve_area:
    name: Aortic valve area
    synonyms: [AVA]
    section: echo
    replaces: [echo_aortic_stenosis]
    measure:
      unit: cm2
      plausible: [0.1, 6]
      normal_range: [2, 4.5]
      bands: [1, 1.5, 2]
      normal: [0.0002, 0.002, 0.05, 0.9478]
      given:
        severe_aortic_stenosis: [0.92, 0.07, 0.007, 0.003]
        aortic_stenosis: [0.05, 0.52, 0.38, 0.05]
  aortic_gradient:
    name: Mean aortic gradient
    synonyms: [aortic gradient, transaortic gradient, aortic valve gradient, mean gradient,
      transvalvular gradient]
    section: echo
    replaces: [echo_aortic_stenosis, aortic_valve_area]
    measure:
      unit: mmHg
      plausible: [1, 180]
      normal_range: [1, 10]
      bands: [10, 20, 40]
      normal: [0.96, 0.037, 0.0025, 0.0005]
      given:
        severe_aortic_stenosis: [0.005, 0.025, 0.17, 0.8]
        prosthetic_valve_failure: [0.15, 0.2, 0.3, 0.35]
        aortic_stenosis: [0.05, 0.42, 0.5, 0.03]
        outflow_obstruction: [0.08, 0.17, 0.3, 0.45]
        prosthetic_valve: [0.35, 0.52, 0.12, 0.01]
  peak_gradient:
    name: Peak gradient across a valve or outflow
    section: echo
    measure:
      unit: mmHg
      plausible: [1, 250]
      normal_range: [1, 16]
      bands: [16, 36, 64]
      normal: [0.95, 0.046, 0.003, 0.001]
      given:
        severe_aortic_stenosis: [0.005, 0.02, 0.15, 0.825]
        outflow_obstruction: [0.03, 0.1, 0.32, 0.55]
        pulmonic_stenosis: [0.03, 0.25, 0.35, 0.37]
        prosthetic_valve_failure: [0.12, 0.25, 0.3, 0.33]
        aortic_stenosis: [0.05, 0.42, 0.5, 0.03]
        mitral_stenosis: [0.25, 0.68, 0.06, 0.01]
        prosthetic_valve: [0.35, 0.55, 0.09, 0.01]
  aortic_velocity:
    name: Peak aortic velocity
    synonyms: [aortic jet velocity, aortic Vmax, peak velocity, Vmax, peak transaortic velocity,
      aortic peak velocity]
    section: echo
    replaces: [echo_aortic_stenosis, aortic_gradient, aortic_valve_area]
    measure:
      unit: m/s
      plausible: [0.5, 8]
      normal_range: [0.8, 2.5]
      bands: [2.5, 3, 4]
      other_units: {cm/s: 0.01}
      normal: [0.99, 0.008, 0.0015, 0.0005]
      given:
        severe_aortic_stenosis: [0.005, 0.02, 0.15, 0.825]
        prosthetic_valve_failure: [0.25, 0.15, 0.28, 0.32]
        aortic_stenosis: [0.08, 0.4, 0.49, 0.03]
        outflow_obstruction: [0.2, 0.15, 0.3, 0.35]
        prosthetic_valve: [0.6, 0.3, 0.09, 0.01]
  echo_calcified_aortic_valve:
    name: Thick or calcified aortic valve
    synonyms: [calcified aortic valve, aortic valve calcification, aortic sclerosis,
      thickened aortic valve, sclerotic aortic valve, restricted aortic valve opening]
    section: echo
    silence: 0.084
    prior: 0.008
    causes: {aortic_stenosis: 0.9, aortic_sclerosis: 0.85, chronic_aortic_regurgitation: 0.15}
  echo_bicuspid_valve:
    name: Bicuspid aortic valve on echo
    synonyms: [bicuspid aortic valve, bicuspid valve]
    section: echo
    silence: 0.3
    specific_to: bicuspid_aortic_valve
    prior: 0.0001
    causes: {bicuspid_aortic_valve: 0.85}
  echo_aortic_regurgitation:
    name: Aortic regurgitation on echo
    synonyms: [aortic regurgitation, AR, aortic insufficiency, AI]
    section: echo
    silence: 0.3
    choice:
      values:
        none: [absent, "no", normal, trace, trivial, physiological, minimal]
        mild: [slight, 1+, mild to moderate, grade 1]
        moderate: [2+, significant, grade 2, grade II]
        severe: [critical, torrential, massive, 3+, 4+, moderate to severe, free, grade 3,
          grade III, grade 4, grade IV]
      normal: [0.947, 0.05, 0.0022, 0.000091]
      given:
        acute_aortic_regurgitation: [0.02, 0.03, 0.2, 0.75]
        severe_aortic_regurgitation: [0.01, 0.01, 0.08, 0.9]
        chronic_aortic_regurgitation: [0.02, 0.22, 0.72, 0.04]
        aortic_dissection: [0.5, 0.38, 0.11, 0.01]
        aortic_aneurysm: [0.55, 0.42, 0.025, 0.005]
        aortic_stenosis: [0.65, 0.33, 0.017, 0.003]
        bicuspid_aortic_valve: [0.55, 0.42, 0.025, 0.005]
        endocarditis: [0.655, 0.3, 0.034, 0.011]
        aortic_sclerosis: [0.78, 0.21, 0.009, 0.001]
  echo_aortic_flow_reversal:
    name: Doppler signs of a severe aortic leak
    synonyms: [holodiastolic flow reversal, diastolic flow reversal in descending aorta,
      aortic diastolic flow reversal, premature mitral closure, early mitral valve closure,
      fluttering anterior mitral leaflet, mitral leaflet fluttering, diastolic jet in outflow tract,
      aortic cusp prolapse, flail aortic cusp]
    section: echo
    silence: 0
    prior: 0.0003
    causes:
      acute_aortic_regurgitation: 0.85
      severe_aortic_regurgitation: 0.8
      chronic_aortic_regurgitation: 0.15
      patent_ductus_arteriosus: 0.3
  echo_mitral_regurgitation:
    name: Mitral regurgitation on echo
    synonyms: [mitral regurgitation, MR, mitral insufficiency]
    section: echo
    silence: 0.25
    choice:
      values:
        none: [absent, "no", normal, trace, trivial, physiological, minimal]
        mild: [slight, 1+, mild to moderate, grade 1]
        moderate: [2+, significant, grade 2, grade II]
        severe: [critical, torrential, massive, 3+, 4+, moderate to severe, free, grade 3,
          grade III, grade 4, grade IV]
      normal: [0.917, 0.079, 0.0032, 0.000086]
      given:
        acute_mitral_regurgitation: [0.017, 0.017, 0.084, 0.882]
        severe_mitral_regurgitation: [0.01, 0.01, 0.08, 0.9]
        chronic_mitral_regurgitation: [0.02, 0.08, 0.84, 0.06]
        functional_mitral_leak: [0.12, 0.696, 0.18, 0.0027]
        mitral_prolapse: [0.3, 0.62, 0.07, 0.01]
        outflow_obstruction: [0.2, 0.5, 0.27, 0.03]
        mitral_stenosis: [0.4, 0.5, 0.09, 0.01]
        endocarditis: [0.55, 0.4, 0.04, 0.01]
        ventricular_septal_rupture: [0.5, 0.44, 0.055, 0.005]
        takotsubo_cardiomyopathy: [0.55, 0.33, 0.1, 0.02]
        inferior_infarction: [0.55, 0.37, 0.07, 0.01]
  echo_mitral_stenosis:
    name: Mitral stenosis on echo
    synonyms: [mitral stenosis, MS, mitral valve stenosis, stenotic mitral valve]
    section: echo
    silence: 0.35
    choice:
      values:
        none: [absent, "no", normal, trace, trivial, physiological, minimal]
        mild: [slight, 1+, mild to moderate]
        moderate: [2+, significant]
        severe: [critical, torrential, massive, 3+, 4+, moderate to severe, free]
      normal: [0.9985, 0.0013, 0.00015, 0.00005]
      given: {mitral_stenosis: [0.02, 0.12, 0.31, 0.55], atrial_myxoma: [0.7, 0.1, 0.1, 0.1]}
  mitral_valve_area:
    name: Mitral valve area
    synonyms: [MVA]
    section: echo
    replaces: [echo_mitral_stenosis]
    measure:
      unit: cm2
      plausible: [0.2, 8]
      normal_range: [3, 6]
      bands: [1.5, 2.5, 3]
      normal: [0.0002, 0.003, 0.05, 0.9468]
      given: {mitral_stenosis: [0.72, 0.25, 0.02, 0.01]}
  echo_mitral_obstruction:
    name: Raised gradient across the mitral valve
    synonyms: [high mitral gradient, prolonged pressure half-time, turbulent mitral inflow,
      reduced EF slope]
    section: echo
    silence: 0
    prior: 0.001
    causes:
      mitral_stenosis: 0.93
      atrial_myxoma: 0.5
      prosthetic_valve_failure: 0.35
      severe_mitral_regurgitation: 0.12
      prosthetic_valve: 0.1
  echo_rheumatic_valve:
    name: Thickened or rheumatic mitral valve
    synonyms: [hockey-stick deformity, commissural fusion, doming of the mitral leaflet,
      thickened mitral leaflets, fish-mouth valve, rheumatic changes, restricted mitral leaflets,
      calcified mitral valve, diastolic doming]
    section: echo
    silence: 0.1
    prior: {p: 0.008, by: age, at: {40: 0.003, 85: 0.03}}
    details:
      form:
        values:
          rheumatic: [doming, domed, hockey stick, fusion, fused, fish-mouth, funnel]
          thickened: [calcified]
        usual: {rheumatic: 0.03}
    causes:
      mitral_stenosis: {p: 0.86, details: {form: {rheumatic: 0.6}}}
      rheumatic_heart_disease: {p: 0.55, details: {form: {rheumatic: 0.55}}}
      mitral_prolapse: 0.12
      cardiac_amyloidosis: 0.12
      endocarditis: 0.081
  echo_annular_calcification:
    name: Mitral annular calcification
    synonyms: [MAC, calcified mitral annulus]
    section: echo
    importance: minor
    silence: 0.05
    prior: {p: 0.043, by: age, at: {50: 0.0054, 85: 0.16}}
    causes:
      aortic_stenosis: 0.27
      end_stage_renal_disease: 0.3
      mitral_stenosis: 0.25
      chronic_mitral_regurgitation: 0.074
  echo_degenerative_valves:
    name: "Thickened valves, site not given"
    section: echo
    importance: minor
    silence: 0
    prior: {p: 0.03, by: age, at: {50: 0.005, 85: 0.12}}
    causes:
      aortic_sclerosis: 0.4
      cardiac_amyloidosis: 0.35
      rheumatic_heart_disease: 0.4
      end_stage_renal_disease: 0.2
      carcinoid_syndrome: 0.3
  echo_eccentric_jet:
    name: Eccentric mitral jet
    synonyms: [eccentric MR jet, eccentric jet, anteriorly directed jet, posteriorly directed jet,
      pulmonary vein flow reversal]
    section: echo
    silence: 0.041
    prior: 0.002
    causes:
      acute_mitral_regurgitation: 0.75
      severe_mitral_regurgitation: 0.55
      mitral_prolapse: 0.15
      outflow_obstruction: 0.35
  echo_diastolic_regurgitation:
    name: Mitral regurgitation in diastole
    synonyms: [diastolic MR]
    section: echo
    silence: 0
    prior: 0.001
    causes:
      heart_block: 0.4
      acute_aortic_regurgitation: 0.35
      conduction_disease: 0.03
      restrictive_cardiomyopathy: 0.05
      atrial_flutter: 0.1
  echo_tethered_leaflets:
    name: Tethered mitral leaflets or dilated annulus
    synonyms: [tethered mitral leaflet, leaflet tethering, mitral tenting, mitral annular dilation,
      dilated mitral annulus, central mitral jet]
    section: echo
    silence: 0
    prior: 0.002
    causes:
      functional_mitral_leak: 0.5
      dilated_cardiomyopathy: 0.25
      chronic_mitral_regurgitation: 0.15
      hypereosinophilia: 0.25
  echo_mitral_prolapse:
    name: Mitral prolapse on echo
    synonyms: [mitral valve prolapse, MVP, mitral prolapse, leaflet prolapse, billowing leaflets,
      myxomatous leaflets, posterior leaflet prolapse, anterior leaflet prolapse,
      bileaflet prolapse, redundant leaflets]
    section: echo
    silence: 0.39
    prior: 0.0005
    causes:
      mitral_prolapse: 0.93
      chordal_rupture: 0.47
      papillary_muscle_rupture: 0.2
  echo_flail_leaflet:
    name: Flail mitral leaflet
    synonyms: [flail leaflet, ruptured chordae, chordal rupture, flail posterior leaflet,
      flail anterior leaflet]
    section: echo
    importance: grave
    silence: 0.083
    prior: 0.00005
    causes: {chordal_rupture: 0.9, papillary_muscle_rupture: 0.69}
  echo_papillary_rupture:
    name: Ruptured papillary muscle on echo
    synonyms: [ruptured papillary muscle, papillary muscle rupture, mobile papillary muscle head,
      mass attached to chordae]
    section: echo
    importance: grave
    silence: 0.067
    specific_to: papillary_muscle_rupture
    prior: 0.00001
    causes: {papillary_muscle_rupture: 0.72}
  echo_tricuspid_regurgitation:
    name: Tricuspid regurgitation on echo
    synonyms: [tricuspid regurgitation, TR, tricuspid insufficiency]
    section: echo
    silence: 0.2
    choice:
      values:
        none: [absent, "no", normal, trace, trivial, physiological, minimal]
        mild: [slight, 1+, mild to moderate, grade 1]
        moderate: [2+, significant, grade 2, grade II]
        severe: [critical, torrential, massive, 3+, 4+, moderate to severe, free, grade 3,
          grade III, grade 4, grade IV]
      normal: [0.855, 0.14, 0.0048, 0.0002]
      given:
        severe_tricuspid_regurgitation: [0.012, 0.012, 0.06, 0.916]
        tricuspid_regurgitation: [0.02, 0.08, 0.84, 0.06]
        functional_tricuspid_leak: [0.08, 0.56, 0.33, 0.03]
        right_sided_endocarditis: [0.25, 0.5, 0.2, 0.05]
        pacemaker: [0.6, 0.37, 0.028, 0.002]
        atrial_fibrillation: [0.68, 0.3, 0.019, 0.001]
        high_left_atrial_pressure: [0.68, 0.3, 0.019, 0.001]
  echo_abnormal_tricuspid_valve:
    name: Abnormal tricuspid leaflets
    synonyms: [thickened tricuspid leaflets, retracted tricuspid leaflets,
      tricuspid annular dilation, flail tricuspid leaflet, tricuspid malcoaptation,
      apically displaced tricuspid valve, hepatic vein systolic flow reversal,
      immobile tricuspid leaflets, Ebstein anomaly, tricuspid prolapse]
    section: echo
    silence: 0.11
    prior: 0.0005
    causes:
      tricuspid_regurgitation: 0.6
      carcinoid_syndrome: 0.6
      ebstein_anomaly: 0.95
  echo_pulmonic_stenosis:
    name: Pulmonic stenosis on echo
    synonyms: [pulmonic stenosis, pulmonary stenosis]
    section: echo
    silence: 0.58
    specific_to: pulmonic_stenosis
    prior: 0.00005
    causes: {pulmonic_stenosis: 0.95}
  echo_pulmonic_regurgitation:
    name: Pulmonic regurgitation on echo
    synonyms: [pulmonic regurgitation, pulmonary regurgitation]
    section: echo
    silence: 0.18
    prior: 0.01
    causes: {pulmonic_regurgitation: 0.95, high_pulmonary_pressure: 0.094}
  echo_vegetation:
    name: Vegetation
    synonyms: [vegetations, valve vegetation, mobile mass on valve, oscillating mass, valvular mass,
      mobile echodensity, leaflet perforation]
    section: echo
    importance: grave
    silence: 0.33
    prior: 0.0004
    details:
      valve:
        values:
          left: [mitral, aortic, mitral valve, aortic valve]
          right: [tricuspid, pulmonic, tricuspid valve, pacemaker lead]
        usual: {left: 0.85}
    causes:
      endocarditis: {p: 0.7, details: {valve: {left: 0.93}}}
      right_sided_endocarditis: {p: 0.85, details: {valve: {right: 0.97}}}
      connective_tissue_disease: 0.015
      papillary_muscle_rupture: 0.069
      cancer: 0.005
      chordal_rupture: 0.04
  echo_abscess:
    name: Abscess beside a valve
    synonyms: [perivalvular abscess, aortic root abscess]
    section: echo
    importance: grave
    silence: 0
    masks: [echo_vegetation]
    prior: 0.0001
    causes: {endocarditis: {p: 0.13, scaled: {prosthetic_valve or aortic_prosthesis: 4}}}
  echo_prosthesis_fault:
    name: Faulty prosthetic valve
    synonyms: [stuck leaflet, paravalvular leak, prosthetic dehiscence, high prosthetic gradient,
      rocking prosthesis, restricted prosthetic leaflet, prosthetic thrombus]
    section: echo
    importance: grave
    silence: 0.48
    prior: 0.00005
    details:
      severity:
        values: {mild: [slight, trace, trivial], severe: [marked, moderate]}
        usual: {mild: 0.92}
    causes:
      prosthetic_valve_failure: {p: 0.87, details: {severity: {mild: 0.12}}}
      prosthetic_valve: 0.02
      endocarditis: {p: 0.28, when: [prosthetic_valve], details: {severity: {mild: 0.4}}}

  # Shunts, pericardium and aorta
  echo_atrial_shunt:
    name: Shunt between the atria
    synonyms: [atrial septal defect, ASD, interatrial shunt, positive bubble study,
      interatrial septal defect, atrial shunt, left-to-right atrial shunt]
    section: echo
    silence: 0.21
    prior: 0.002
    causes: {atrial_septal_defect: 0.9, right_to_left_atrial_shunt: 0.8, patent_foramen_ovale: 0.5}
  anomalous_venous_return:
    name: Anomalous vein or dilated coronary sinus
    synonyms: [dilated coronary sinus, anomalous pulmonary vein, anomalous pulmonary venous return,
      anomalous pulmonary venous drainage, persistent left superior vena cava, scimitar sign,
      pulmonary vein drains to superior vena cava]
    section: echo
    silence: 0
    prior: 0.002
    causes: {atrial_septal_defect: 0.11, high_right_atrial_pressure: 0.023}
  echo_late_bubbles:
    name: Late bubbles in the left heart
    synonyms: [intrapulmonary shunt, delayed bubbles, late positive bubble study]
    section: echo
    silence: 0
    prior: 0.002
    causes: {cirrhosis: 0.2, arteriovenous_malformation: 0.4}
  echo_ventricular_shunt:
    name: Shunt between the ventricles
    synonyms: [ventricular septal defect, VSD, interventricular shunt, septal defect,
      septal rupture, ventricular septal rupture, ventricular shunt,
      left-to-right ventricular shunt, turbulent flow across septum,
      flow across the interventricular septum, systolic jet in RV]
    section: echo
    importance: grave
    silence: 0.13
    prior: 0.00005
    causes: {ventricular_septal_defect: 0.93, ventricular_septal_rupture: 0.92}
  echo_shunt:
    name: "Left-to-right shunt, site not given"
    synonyms: [left-to-right shunt, shunt, raised Qp/Qs, bidirectional shunt, right-to-left shunt]
    section: echo
    silence: 0
    masks: [echo_atrial_shunt, echo_ventricular_shunt]
    prior: 0.0005
    causes:
      atrial_septal_defect: 0.91
      ventricular_septal_defect: 0.9
      ventricular_septal_rupture: 0.91
      patent_ductus_arteriosus: 0.9
      right_to_left_atrial_shunt: 0.8
  shunt_ratio:
    name: Pulmonary to systemic flow ratio
    synonyms: [Qp/Qs, "Qp:Qs", shunt ratio]
    section: echo
    measure:
      plausible: [0.2, 8]
      normal_range: [0.8, 1.25]
      bands: [0.8, 1.25]
      normal: [0.005, 0.993, 0.002]
      given:
        eisenmenger_syndrome: [0.45, 0.45, 0.1]
        ventricular_septal_rupture: [0.01, 0.06, 0.93]
        large_ventricular_septal_defect: [0.01, 0.06, 0.93]
        atrial_septal_defect: [0.01, 0.06, 0.93]
        patent_ductus_arteriosus: [0.01, 0.06, 0.93]
        ventricular_septal_defect: [0.01, 0.5, 0.49]
  echo_pericardial_effusion:
    name: Pericardial effusion on echo
    synonyms: [pericardial effusion, pericardial fluid, echo-free space, fluid around the heart]
    section: echo
    silence: 0.45
    choice:
      values:
        none: [absent, "no"]
        small: [trace, trivial, minimal, mild, tiny, small to moderate]
        moderate: [medium]
        large: [massive, huge, severe, moderate to large, big]
      normal: [0.983, 0.016, 0.00075, 0.0002]
      given:
        hemopericardium: [0.021, 0.11, 0.489, 0.38]
        cardiac_tamponade: [0.0047, 0.013, 0.14, 0.842]
        pericardial_effusion: [0.014, 0.079, 0.487, 0.42]
        small_pericardial_effusion: [0.08, 0.849, 0.066, 0.0043]
        aortic_dissection: [0.676, 0.27, 0.044, 0.0093]
        pulmonary_hypertension: [0.72, 0.26, 0.018, 0.002]
        right_heart_failure: [0.86, 0.13, 0.0081, 0.001]
        severe_kidney_injury: [0.891, 0.1, 0.0079, 0.00093]
        endocarditis: [0.88, 0.11, 0.009, 0.001]
        high_left_atrial_pressure: [0.927, 0.068, 0.0034, 0.00088]
  effusion_depth:
    name: Depth of the pericardial effusion
    section: echo
    replaces: [echo_pericardial_effusion]
    measure:
      unit: mm
      plausible: [0, 90]
      normal_range: [0, 2]
      bands: [2, 10, 20]
      other_units: {cm: 10}
      normal: [0.972, 0.026, 0.0016, 0.0003]
      given:
        hemopericardium: [0.01, 0.19, 0.5, 0.3]
        cardiac_tamponade: [0.003, 0.027, 0.22, 0.75]
        pericardial_effusion: [0.0057, 0.064, 0.44, 0.49]
        small_pericardial_effusion: [0.08, 0.826, 0.089, 0.0046]
        aortic_dissection: [0.65, 0.29, 0.05, 0.01]
        right_heart_failure: [0.85, 0.14, 0.009, 0.001]
  echo_chamber_collapse:
    name: Diastolic collapse of the right heart
    synonyms: [RV diastolic collapse, right atrial collapse, right ventricular collapse,
      RA collapse, RV collapse, diastolic collapse, tamponade physiology, tamponade signs,
      signs of tamponade, tamponade, chamber collapse]
    section: echo
    importance: grave
    silence: 0.26
    prior: 0.00012
    causes: {cardiac_tamponade: 0.91, pericardial_effusion: 0.073}
  echo_pericardial_clot:
    name: Clot in the pericardium
    synonyms: [pericardial clot, pericardial hematoma, echogenic pericardial effusion,
      hemopericardium, pericardial thrombus, echogenic mass in pericardium]
    section: echo
    importance: grave
    silence: 0.14
    masks: [echo_pericardial_effusion]
    prior: 0.000056
    causes: {hemopericardium: 0.6, pericardial_effusion: 0.02}
  echo_wall_rupture:
    name: Tear in the ventricular wall
    synonyms: [free wall rupture, myocardial tear, wall discontinuity, free wall defect]
    section: echo
    importance: grave
    silence: 0.13
    specific_to: free_wall_rupture
    prior: 0.00001
    causes: {free_wall_rupture: 0.38}
  echo_respiratory_variation:
    name: Respiratory variation in inflow
    synonyms: [mitral inflow variation, respiratory variation,
      respiratory variation of mitral inflow, ventricular interdependence,
      exaggerated respiratory variation]
    section: echo
    silence: 0.067
    prior: 0.0021
    causes:
      cardiac_tamponade: 0.82
      constrictive_pericarditis: 0.75
      copd: 0.04
  echo_septal_bounce:
    name: Septal bounce
    synonyms: [respirophasic septal shift, septal shudder, annulus reversus, annulus paradoxus,
      hepatic vein expiratory flow reversal, preserved medial e', constrictive physiology]
    section: echo
    silence: 0.076
    prior: 0.00053
    causes:
      constrictive_pericarditis: 0.85
      cardiac_surgery: 0.05
      coronary_bypass: 0.022
      restrictive_cardiomyopathy: 0.058
      tricuspid_regurgitation: 0.089
  echo_thick_pericardium:
    name: Thickened pericardium on echo
    synonyms: [thickened pericardium, pericardial thickening, bright pericardium,
      echogenic pericardium, pericardial calcification, fibrin strands]
    section: echo
    silence: 0.099
    prior: 0.0011
    causes:
      constrictive_pericarditis: 0.43
      pericarditis: 0.1
      tuberculosis: 0.1
      pericardial_effusion: 0.08
  echo_dilated_aorta:
    name: Dilated aortic root
    synonyms: [aortic root dilation, dilated ascending aorta, dilated aorta, aortic dilation,
      aortic aneurysm, enlarged aortic root]
    section: echo
    silence: 0.58
    prior: 0.0072
    causes:
      aortic_aneurysm: 0.88
      aortic_dissection: 0.71
      chronic_aortic_regurgitation: 0.2
  aortic_diameter:
    name: Aortic root diameter
    synonyms: [aortic root, ascending aorta, ascending aortic diameter, aortic diameter]
    section: echo
    replaces: [echo_dilated_aorta]
    measure:
      unit: mm
      plausible: [18, 120]
      normal_range: [20, 40]
      bands: [40, 48]
      other_units: {cm: 10}
      normal: [0.958, 0.039, 0.0021]
      given:
        aortic_aneurysm: [0.032, 0.42, 0.548]
        aortic_dissection: [0.18, 0.35, 0.47]
        chronic_aortic_regurgitation: [0.68, 0.28, 0.04]
  echo_intimal_flap:
    name: Intimal flap
    synonyms: [dissection flap, aortic flap, false lumen, aortic dissection]
    section: echo
    importance: grave
    silence: 0.25
    specific_to: aortic_dissection
    prior: 0.00002
    causes: {aortic_dissection: 0.62}
  echo_atrial_mass:
    name: Atrial mass
    synonyms: [left atrial mass, pedunculated mass, intracardiac mass, myxoma]
    section: echo
    silence: 0.71
    prior: 0.00024
    causes: {atrial_myxoma: 0.956, cancer: 0.0055}
  echo_harmless_variant:
    name: Harmless variant on echo
    synonyms: [atrial septal aneurysm, Chiari network, Eustachian valve, false tendon,
      Lambl excrescence, epicardial fat]
    section: echo
    importance: minor
    silence: 0
    prior: 0.05
    causes: {patent_foramen_ovale: 0.15}
  echo_right_heart_thrombus:
    name: Thrombus in the right heart
    synonyms:
      - right heart thrombus
      - clot in transit
      - thrombus in transit
      - right atrial thrombus
      - right ventricular thrombus
      - mobile mass in right atrium
      - serpiginous mass
    section: echo
    prior: 0.00022
    causes:
      massive_pulmonary_embolism: 0.11
      pulmonary_embolism: 0.01
      right_sided_endocarditis: 0.08
      central_line: 0.02
    silence: 0.55
  echo_recovery:
    name: Ventricle recovered within weeks
    synonyms:
      - EF recovered
      - EF normalized
      - LV function recovered
      - LV function normalized
      - wall motion recovered
      - wall motion normalized
      - recovery of LV function
      - reversible LV dysfunction
      - transient LV dysfunction
    section: echo
    prior: 0.0011
    causes:
      takotsubo_cardiomyopathy: 0.92
      severe_myocarditis: 0.5
      thiamine_deficiency: 0.2
      peripartum_cardiomyopathy: 0.15
      lv_systolic_dysfunction: 0.077
    silence: 0
  inflow_ratio:
    name: Mitral E to A ratio
    synonyms: [E/A, E/A ratio]
    section: echo
    measure:
      plausible: [0.2, 8]
      normal_range: [0.8, 2]
      bands: [0.8, 2]
      normal: [0.2, 0.78, 0.02]
      given:
        restrictive_cardiomyopathy: [0.05, 0.25, 0.7]
        constrictive_pericarditis: [0.03, 0.5, 0.47]
        high_left_atrial_pressure: [0.12, 0.58, 0.3]
        lv_diastolic_dysfunction: [0.55, 0.42, 0.03]
    replaces: [echo_restrictive_filling]
  echo_absent_a_wave:
    name: No atrial contraction on echo
    section: echo
    silence: 0
    prior: 0.002
    causes:
      fibrillating_now: 0.9
      atrial_fibrillation: 0.1
      cardiac_amyloidosis: 0.15
      restrictive_cardiomyopathy: 0.1
  deceleration_time:
    name: Mitral deceleration time
    synonyms: [deceleration time, E wave deceleration time, DT, DcT]
    section: echo
    replaces: [echo_restrictive_filling]
    measure:
      unit: ms
      plausible: [40, 700]
      normal_range: [150, 240]
      bands: [150, 240]
      normal: [0.06, 0.8, 0.14]
      given:
        mitral_stenosis: [0.01, 0.09, 0.9]
        restrictive_cardiomyopathy: [0.72, 0.25, 0.03]
        constrictive_pericarditis: [0.65, 0.33, 0.02]
        high_left_atrial_pressure: [0.4, 0.52, 0.08]
  annular_velocity:
    name: Septal annular velocity
    synonyms: [septal e', medial e', septal e' velocity, medial e' velocity]
    section: echo
    measure:
      unit: cm/s
      other_units: {m/s: 100}
      plausible: [1, 30]
      normal_range: [7, 20]
      bands: [7]
      normal: [0.2, 0.8]
      given:
        constrictive_pericarditis: [0.1, 0.9]
        restrictive_cardiomyopathy: [0.94, 0.06]
        hypertrophic_cardiomyopathy: [0.88, 0.12]
        lv_diastolic_dysfunction: [0.8, 0.2]
