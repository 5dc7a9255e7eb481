# Phrases for tests and their results.
format: 1
phrases:
  # Prefixes
  rest ecg:
    introduces: [ecg]
    also: [rest ecg|ekg, 12 lead, 12 lead ekg, ecg monitor|monitoring, holter monitor|monitoring,
      electrocardiography, heart monitor, admission ecg]
  chest x-ray:
    introduces: [chest_film]
    also: [cxr, chest film|radiography|roentgenogram, plain film, x-ray chest]
  echo:
    introduces: [echo]
    borrows: [chest_film, ultrasound]
    also: [echocardiogram, echocardiography, tte, tee, toe, bedside echo,
      transthoracic|transesophageal|doppler|2d|stress echo|echocardiogram|echocardiography,
      focused echo, heart ultrasound, color doppler]
  ct:
    introduces: [ct]
    borrows: [ultrasound, echo, chest_film, angiography]
    also: [ct scan, ct chest|abdomen|aorta|aortogram|angio, ct lung angiogram|angiography,
      contrast ct, chest ct angiogram|angiography, ct chest abdomen, cat scan, high resolution ct,
      ct coronary angiogram|angiography, ctca, heart ct, ct aorta angiogram]
  mri:
    introduces: [mri]
    borrows: [echo, ct]
    also: [heart mri, cmr, magnetic resonance imaging, heart magnetic resonance]
  ultrasound:
    introduces: [ultrasound]
    borrows: [echo, chest_film]
    also: [
      leg|abdomen|kidney|lung|liver|pelvic|vein|compression|duplex|chest|bedside|doppler ultrasound,
      leg|vein doppler|duplex, leg vein doppler|duplex|ultrasound, pocus, fast scan, efast,
      point of care ultrasound]
  coronary angiogram:
    introduces: [angiography]
    borrows: [echo, catheter]
    also: [angiography, angio, coronary catheter, left heart catheter, ventriculogram, lhc,
      ventriculography, left ventriculogram|ventriculography]
  catheter:
    introduces: [catheter]
    borrows: [angiography, echo]
    also: [heart catheter, swan, swan ganz catheter, pulmonary artery catheter,
      invasive hemodynamics]
  v/q scan:
    borrows: [special_tests]
    also: [v/q, vq scan, vq, ventilation perfusion scan, lung perfusion scan,
      lung scan|scintigraphy, perfusion scan, stress test|perfusion, exertion|treadmill test|ecg,
      exertion stress test, nuclear stress test, myocardium perfusion scan|imaging, spect,
      ascitic|pleural|pericardium fluid analysis, endoscopy, egd, ogd, gastroscopy, upper endoscopy,
      endomyocardial|heart|fat|kidney biopsy, pyp|dpd|bone scan]
  blood work:
    introduces: [laboratory]
    also: [bloodwork, lab tests|results|work, laboratory tests|results|studies, investigations,
      lab values, biochemistry]
  artery blood gases: {introduces: [blood_gas], also: [gas]}
  urine analysis:
    introduces: [urine]
    also: [urine analysis|test|dip|examination, urine dip stick]
  medication:
    introduces: [therapies]
    also: [home|current|regular medication, medication list, dh, dhx, tx]
  shx: {introduces: [risks], also: [sh, social, habits, rf]}
  hpc:
    introduces: [symptoms]
    also: [pc, history of presenting|present illness|complaint, chief complaint]

  # ECG
  normal sinus rhythm:
    means: [ecg_sinus_rhythm]
    numbers: [heart_rate]
    also: [regular sinus rhythm, nsr]
  sinus rhythm:
    means: [ecg_sinus_rhythm]
    numbers: [heart_rate]
    also: [sinus, sr, sinus arrhythmia]
  sinus tachycardia:
    means: [ecg_sinus_tachycardia]
    numbers: [heart_rate]
    also: [sinus tach|tachy]
  sinus bradycardia: {means: [ecg_sinus_bradycardia], numbers: [heart_rate], also: [sinus brady]}
  atrial fibrillation:
    means: [ecg_atrial_fibrillation]
    numbers: [heart_rate]
    under: [ecg]
    also: [irregularly irregular, irregular rhythm, coarse|fine atrial fibrillation]
  atrial fibrillation with rapid ventricular response (on ECG):
    values: {ecg_atrial_fibrillation: [rapid]}
    numbers: [heart_rate]
    under: [ecg]
    also: [rapid|fast atrial fibrillation]
  atrial flutter:
    means: [ecg_atrial_flutter]
    numbers: [heart_rate]
    under: [ecg]
    also: [flutter, aflutter, a flutter, "atrial flutter 2:1|3:1|4:1|variable block|conduction",
      "atrial flutter 2:1|3:1|4:1|variable av block|conduction"]
  svt:
    means: [ecg_supraventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [supraventricular tachycardia, narrow complex tachycardia, atrium tachycardia]
  vt:
    means: [ecg_ventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [ventricular tachycardia, wide complex tachycardia, vtach, v tach, torsades, v fib, vfib]
  complete heart block:
    means: [ecg_complete_block]
    numbers: [heart_rate]
    under: [ecg]
    also: [complete av block, 3rd degree block, 3rd degree av|heart block,
      p qrs dissociation|dissociated|independent, p waves qrs dissociated|independent,
      escape rhythm, escape, wide escape rhythm, more p waves than qrs]
  junctional rhythm:
    means: [ecg_junctional_rhythm]
    numbers: [heart_rate]
    also: [junctional escape rhythm]
  "atrium tachycardia with 2:1 block":
    means: [ecg_digoxin_arrhythmia]
    also: ["atrium tachycardia with 2:1|3:1|av|variable block",
      "atrium tachycardia with 2:1 av block"]
  mobitz:
    means: [ecg_second_degree_block]
    also: [wenckebach block, mobitz 1|2|ii block, mobitz block, mobitz type 1|2|ii block,
      mobitz 1|2, mobitz type 1|2, 2nd degree block, dropped qrs, "3:1 block", "3:1 av block",
      advanced av block, progressive pr prolonged]
  av block:
    denies: [ecg_first_degree_block, ecg_second_degree_block, ecg_complete_block]
    under: [ecg]
    also: [heart block, conduction block|abnormality|delay|disease]
  bundle branch block: {denies: [left_bundle_branch_block, right_bundle_branch_block], also: [bbb]}
  paced:
    means: [ecg_paced]
    under: [ecg]
    also: [pacing, ventricle|atrium paced, pacemaker rhythm|spikes, v paced]
  ventricle premature beats:
    means: [ecg_ventricular_ectopy]
    also: [ventricle premature beats|complexes|contractions, ventricle ectopics, ves, vpc, ectopy,
      ectopics, extrasystoles, premature beats, multifocal pvc]
  arrhythmia (on ECG):
    denies: [ecg_atrial_fibrillation, ecg_atrial_flutter, ecg_supraventricular_tachycardia,
      ecg_ventricular_tachycardia]
    under: [ecg]
  axis: {covers: [left_axis_deviation, right_axis_deviation], also: [qrs axis]}
  intervals: {covers: [ecg_first_degree_block, wide_qrs, long_qt_interval], also: [conduction]}
  narrow qrs: {absent: [wide_qrs], also: [narrow complex]}
  voltage: {covers: [low_voltage, ecg_lvh], also: [qrs voltage]}
  st change (any):
    means: [nonspecific_st_t]
    denies: [st_elevation, st_depression, t_inversion, nonspecific_st_t]
    also: [st t change|abnormality, st|t abnormality|deviated|shift, st t wave change|abnormality,
      t change]
  acute change:
    denies: [st_elevation, st_depression, t_inversion]
    under: [ecg]
    also: [acute ischemia, acute ischemic change, acute st change, acute st t change,
      acute st t wave change, dynamic change, acute finding|abnormality]
  ischemia (on ECG):
    means: [st_depression]
    denies: [st_elevation, st_depression, t_inversion]
    under: [ecg]
    also: [ischemic change, ischemia st change]
  st:
    covers: [st_elevation, st_depression, t_inversion, nonspecific_st_t]
    under: [ecg]
    also: [st t, t, repolarization]
  old myocardial infarction (on ECG):
    means: [q_waves]
    under: [ecg]
    also: [old inferior|anterior|anteroseptal|lateral|septal infarct,
      old inferior|anterior|anteroseptal|lateral|septal myocardial infarction, history infarct, q,
      qs, qs pattern|waves]
  sokolow lyon:
    means: [ecg_lvh]
    under: [ecg]
    also: [sokolow, cornell, left ventricular hypertrophy voltage,
      left ventricular hypertrophy strain, left ventricular hypertrophy repolarization abnormality,
      large qrs voltage, tall qrs]
  s1 q3 t3:
    means: [ecg_right_heart_strain]
    under: [ecg]
    also: [s1 q3, si qiii tiii, right strain, right ventricle strain pattern]
  alternans:
    means: [electrical_alternans]
    under: [ecg]
    also: [beat to beat alternans|alternation]
  left atrium abnormal:
    means: [ecg_left_atrial_enlargement]
    under: [ecg]
    also: [left atrium abnormal|overload]
  right atrium abnormal:
    means: [ecg_right_atrial_enlargement]
    under: [ecg]
    also: [right atrium abnormal|overload]
  scooped st depression:
    means: [digoxin_effect]
    also: [scooped|sagging|scooping st depression, scooping, scooped, st scooping|sagging,
      digoxin pattern, dig effect]
  small complexes:
    means: [low_voltage]
    under: [ecg]
    also: [low amplitude, low voltage complexes]
  qtc:
    numbers: [qtc_interval]
    bare: {ms: [250, 850], s: [0.25, 0.85]}
    also: [qt, qtc interval, corrected qt]

  # Chest film
  lungs (on the film):
    covers: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [lung parenchyma, parenchyma]
  acute process (on the film):
    denies: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [acute cardiopulmonary process|disease|abnormality|findings,
      acute disease|abnormality|findings, active disease, acute lung disease|process,
      lung disease|abnormality|lesion]
  heart size: {covers: [cardiomegaly]}
  heart:
    covers: [cardiomegaly, cxr_globular_heart]
    under: [chest_film]
    also: [heart silhouette|shadow|contour, cardiomediastinal silhouette|contour]
  cardiothoracic ratio:
    means: [cardiomegaly]
    above: {ratio: 0.5, "%": 50}
    covers: [cardiomegaly]
    also: [ctr, cardiothoracic index]
  small heart: {absent: [cardiomegaly], under: [chest_film]}
  mediastinum: {covers: [cxr_wide_mediastinum, cxr_mediastinal_shift]}
  mediastinum wide:
    means: [cxr_wide_mediastinum]
    under: [chest_film]
    also: [mediastinum wide|enlarged, wide aorta knob|arch|contour, enlarged aorta arch|root,
      tortuous enlarged aorta]
  mediastinum shifted:
    means: [cxr_mediastinal_shift]
    under: [chest_film]
    also: [mediastinum shifted|deviated|displaced|pushed, trachea deviated|shift|shifted]
  globular:
    means: [cxr_globular_heart, cardiomegaly]
    also: [globular|flask|bottle heart shadow|silhouette, globular cardiomegaly,
      globular enlarged heart, water bottle shaped heart|silhouette, water bottle heart silhouette]
  vein congestion:
    means: [cxr_congestion]
    under: [chest_film]
    also: [upper lobe vein|blood diversion|congestion|redistribution, redistribution,
      prominent lung vasculature|vessels|veins, lung vein distended, vascular distended|prominence,
      fluid|volume overload, chf, congestive heart failure, upper zone diversion, hilar fullness,
      lung congestion, cephalization vessels]
  kerley:
    means: [cxr_edema]
    under: [chest_film]
    also: [kerley b, bat wing, batwing, bat wing edema|infiltrate|shadowing,
      butterfly opacity|infiltrate|edema, cuffing, interstitial|alveolar lung edema,
      fluid horizontal|minor fissure, fissural fluid]
  lung consolidation:
    means: [cxr_consolidation]
    under: [chest_film]
    also: [lung|alveolar|airspace consolidation|infiltrate|opacity,
      air space opacity|disease|consolidation, retrocardiac opacity|consolidation, bronchopneumonia]
  infiltrate (any):
    means: [cxr_consolidation]
    denies: [cxr_consolidation, cxr_bilateral_opacities]
    under: [chest_film]
    also: [consolidation, opacity]
  bilateral lung opacity:
    means: [cxr_bilateral_opacities]
    under: [chest_film]
    also: [bilateral lung|alveolar|airspace opacity|infiltrate, bilateral air space opacity,
      bilateral consolidation, whiteout, white lungs, ards, ground glass]
  interstitial change:
    means: [cxr_reticular_pattern]
    under: [chest_film]
    also: [interstitial change|disease|thick|prominence, reticular marking|pattern|change,
      reticulonodular, interstitial lung disease, lung fibrosis, honeycomb, honeycomb pattern|lung,
      coarse markings]
  blunted angle:
    means: [cxr_pleural_effusion]
    under: [chest_film]
    also: [blunted|blunting angle, costophrenic angle blunted, meniscus, meniscus sign,
      cp angle blunting, hydrothorax]
  hyperinflated (chest film):
    means: [cxr_hyperinflation]
    under: [chest_film]
    also: [hyperexpanded, hyperexpansion, overinflation, hyperlucency, flat hemidiaphragm,
      large lung volumes, raised lung volumes, copd, air trapping, hyperaeration]
  prominent main pulmonary artery:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [prominent|enlarged main|central|proximal pulmonary artery, prominent|enlarged pa,
      prominent pulmonary artery segment, prominent|enlarged hilar vessels|artery,
      pulmonary hypertension]
  plethora:
    means: [cxr_plethora]
    under: [chest_film]
    also: [raised lung|vascular markings, raised vascularity, lung overcirculation]
  nodule (on the film):
    means: [cxr_mass]
    under: [chest_film]
    also: [lung nodule, spiculated mass|nodule|lesion, tumor, lung tumor|cancer]
  oligemia: {means: [cxr_oligemia_or_wedge], under: [chest_film], also: [wedge opacity]}

  # CT and other tests
  pulmonary embolus (on CT):
    means: [ct_pulmonary_embolus]
    under: [ct]
    also: [pulmonary artery filling defect|embolus, thrombus pulmonary artery, pe, saddle pe,
      thrombus, saddle pulmonary embolus]
  stanford dissection:
    means: [ct_dissection]
    under: [ct]
    also: [stanford a|b dissection, stanford type a|b aortic dissection, type b aortic dissection,
      ascending|descending aortic dissection, ascending|descending aorta flap, flap]
  effusion (on CT): {means: [ct_pleural_effusion], under: [ct]}
  ischemia (on a stress test):
    means: [positive_stress_test]
    under: [special_tests]
    also: [reversible defect|ischemia, st depression]
  embolus (on a lung scan):
    means: [perfusion_mismatch]
    under: [special_tests]
    also: [pulmonary embolus, pe, mismatch, mismatched defect, high probability, unmatched defect]
  low probability: {absent: [perfusion_mismatch], under: [special_tests]}
  stress test positive:
    means: [positive_stress_test]
    also: [positive exertion stress test, positive stress ecg|echo]
  negative stress test:
    absent: [positive_stress_test]
    also: [normal stress test, negative|normal exertion test, negative|normal exertion stress test,
      normal stress perfusion]
  normal v/q scan:
    absent: [perfusion_mismatch]
    also: [negative v/q scan, normal|negative vq scan, normal perfusion scan]
  amyloid (on biopsy):
    means: [amyloid_on_biopsy]
    under: [special_tests]
    also: [amyloidosis, congo red]
  ascitic fluid: {borrows: [special_tests]}
  high protein (in pleural fluid):
    also: [protein raised, protein rich]
    means: [pleural_exudate]
    under: [pleural_fluid]
  saag:
    means: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    covers: [high_albumin_gradient]
    also: [serum ascites albumin gradient]
  ascitic protein:
    means: [high_protein_ascites]
    above: {g/dL: 2.49, g/L: 24.9}
    covers: [high_protein_ascites]
    also: [ascitic fluid protein, ascites protein]
  coronary artery: {covers: [coronary_stenosis, coronary_occlusion], also: [coronaries, coronary]}
  normal coronaries:
    absent: [coronary_stenosis, coronary_occlusion]
    also: [normal coronary artery, unobstructed|clean|patent|smooth coronaries,
      unobstructed|clean|patent coronary artery, nonobstructive coronaries|cad|disease,
      nonobstructive coronary disease, nonobstructive coronary artery disease,
      minor|mild irregularities, luminal irregularities]
  obstruction (on an angiogram):
    means: [coronary_stenosis]
    denies: [coronary_stenosis, coronary_occlusion]
    under: [angiography]
    also: [obstruction coronary disease, obstruction cad|disease, coronary disease,
      coronary artery disease, cad, lesion, culprit]
  lad stenosis:
    means: [coronary_stenosis]
    under: [angiography, catheter, ct]
    also: [lad|rca|lcx|circumflex stenosis|lesion|disease|narrowing, coronary artery stenosis,
      right coronary stenosis, right coronary artery stenosis, left anterior descending stenosis,
      left anterior descending artery stenosis, triple|3|2|two|single vessel disease, 3vd]
  fev1/fvc:
    numbers: [fev1_fvc_ratio]
    bare: {"%": [15, 100], ratio: [0.15, 1]}
    also: [fev1/fvc ratio, "fev1:fvc"]
  reversible obstruction:
    means: [airflow_obstruction, bronchodilator_response]
    also: [reversible airflow|airway obstruction]
  airflow obstruction:
    means: [airflow_obstruction]
    also: [airflow obstruction|limitation, airway obstruction, irreversible|fixed obstruction]
  fev1 improves bronchodilator:
    means: [bronchodilator_response]
    also: [fev1 improves|improved|rising bronchodilator|albuterol|salbutamol,
      reversible bronchodilator|albuterol|salbutamol]

  # Echocardiogram
  ejection fraction:
    numbers: [ejection_fraction]
    bare: {"%": [5, 90]}
    also: [left ventricle ejection fraction, lvef]
  left ventricle:
    covers: [echo_lv_dilation]
    also: [left ventricle size|cavity|dimensions, left ventricle size function]
  left ventricular dysfunction:
    values: {ejection_fraction: [low]}
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [left ventricular systolic dysfunction, systolic dysfunction, lvsd,
      left ventricle impairment|failure, left ventricle low, ventricular dysfunction,
      low ventricular function, low heart function, systolic impairment,
      poorly contracting left ventricle, low left ventricle contractility|contraction]
  heart function:
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [heart|ventricle|biventricular function, biventricular|ventricle systolic function,
      left ventricle contractility|contraction, pump function, function]
  hyperdynamic:
    means: [echo_hyperdynamic]
    under: [echo]
    also: [hyperdynamic function, hyperdynamic left ventricular function,
      hyperdynamic systolic function, small ventricle|cavity, vigorous left ventricle,
      underfilled ventricle]
  left chambers enlarged:
    means: [echo_lv_dilation, echo_left_atrial_enlargement]
    under: [echo]
    also: [left chambers|heart enlarged, left sided chambers enlarged]
  chambers enlarged:
    means: [echo_lv_dilation, echo_rv_dilation]
    under: [echo]
    also: [all chambers enlarged, biventricular enlarged, both ventricles enlarged,
      all 4|four chambers enlarged, 4|four chamber enlarged, heart enlarged, cardiomegaly,
      left and right chambers enlarged]
  dilated cardiomyopathy (on echo):
    means: [echo_lv_dilation]
    values: {ejection_fraction: [low]}
    under: [echo]
    also: [dcm]
  chambers:
    covers: [echo_lv_dilation, echo_rv_dilation]
    under: [echo]
    also: [chamber size|dimensions, ventricle size, ventricle, cavity size]
  nondilated left ventricle:
    absent: [echo_lv_dilation]
    also: [nondilated ventricle, undilated left ventricle]
  hypertrophy (on echo):
    means: [echo_lvh]
    under: [echo, mri]
    also: [thick left ventricle, thick ventricle, thick ventricle wall, thick myocardium,
      ventricular hypertrophy, left ventricle wall hypertrophy, raised left ventricle mass,
      raised left ventricle wall thick, symmetric hypertrophy]
  thick both ventricles:
    means: [echo_biventricular_thickening, echo_lvh]
    under: [echo, mri]
    also: [both ventricles wall thick|hypertrophy, concentric wall thick both ventricles,
      thick left and right ventricle wall, biventricular concentric hypertrophy,
      raised biventricular wall thick]
  septal thickness:
    numbers: [septal_thickness]
    bare: {mm: [5, 50], cm: [0.4, 4]}
    under: [echo]
    also: [septum, ivs, septum wall thick, left ventricle wall]
  thick septum:
    means: [echo_asymmetric_hypertrophy]
    numbers: [septal_thickness]
    under: [echo, mri]
    also: [septal hypertrophy, asymmetric septum hypertrophy|thick]
  speckled:
    means: [echo_speckled_myocardium]
    under: [echo]
    also: [sparkling, speckling, granular|speckled|sparkling appearance|texture|pattern,
      apex sparing strain, apex sparing longitudinal strain, granular sparkling myocardium]
  systolic anterior motion mitral valve:
    means: [echo_systolic_anterior_motion]
    under: [echo]
    also: [systolic anterior motion mitral valve|leaflet,
      systolic anterior motion anterior mitral leaflet, sam mitral valve, lvoto,
      left ventricular outflow obstruction, left ventricular outflow tract obstruction,
      outflow obstruction, subaortic gradient|obstruction]
  lvot gradient:
    means: [echo_systolic_anterior_motion]
    above: {mmHg: 29}
    also: [outflow gradient, outflow tract gradient, left ventricular outflow gradient,
      left ventricular outflow tract gradient]
  wall motion:
    covers: [regional_wall_motion, echo_global_hypokinesis]
    also: [regional wall motion]
  wall hypokinesis:
    means: [regional_wall_motion]
    under: [echo, angiography]
    also: [wall hypokinesis|akinesis|dyskinesis, left ventricle wall hypokinesis|akinesis,
      myocardium hypokinesis|akinesis, regional abnormal, septum hypokinesis|akinesis,
      apex hypokinesis|akinesis|dyskinesis, wall motion defect, wall thinning, scar]
  global left ventricle hypokinesis:
    means: [echo_global_hypokinesis]
    also: [global|diffuse|generalized left ventricle hypokinesis, global dysfunction,
      global systolic dysfunction, global|diffuse wall hypokinesis, left ventricle hypokinesis,
      biventricular hypokinesis]
  left ventricle apex ballooning:
    means: [echo_apical_ballooning]
    under: [echo, angiography, mri]
    also: [base hyperkinesis, base sparing, takotsubo, octopus pot, preserved base,
      base segments|wall hyperkinesis|normal]
  diastolic function:
    covers: [echo_diastolic_dysfunction, echo_restrictive_filling]
    under: [echo]
    also: [filling, relaxation]
  left ventricle diastolic dysfunction:
    means: [echo_diastolic_dysfunction]
    under: [echo]
    also: [low diastolic function, low left ventricle relaxation|filling,
      low ventricle filling|relaxation, stiff ventricle, grade 1|2 diastolic dysfunction,
      raised left ventricle filling pressure, abnormal diastolic function]
  grade 3 diastolic dysfunction:
    means: [echo_restrictive_filling]
    also: [restriction diastolic filling|pattern, restriction inflow]
  both atria enlarged:
    means: [echo_biatrial_enlargement]
    under: [echo]
    also: [biatrial, left and right atrium enlarged]
  left atrium enlarged: {means: [echo_left_atrial_enlargement]}
  right atrium enlarged: {means: [echo_right_atrial_enlargement]}
  left ventricle enlarged: {means: [echo_lv_dilation]}
  right ventricle enlarged: {means: [echo_rv_dilation]}
  right ventricle:
    covers: [echo_rv_dilation]
    under: [echo]
    also: [right heart, right ventricle function|size, right ventricle size function,
      right ventricular systolic function, right chambers]
  low right ventricular function:
    means: [echo_rv_dilation]
    under: [echo]
    also: [low right ventricular systolic function, right ventricular systolic dysfunction,
      right ventricle impairment|overload, right ventricle free wall hypokinesis|akinesis,
      right heart overload|dysfunction|failure, right ventricle larger than left ventricle,
      low right ventricle, right ventricle wall hypokinesis, right ventricle low contractility]
  pulmonary hypertension (on echo):
    values: {pulmonary_systolic_pressure: [raised]}
    numbers: [pulmonary_systolic_pressure]
    under: [echo]
    also: [pulmonary artery hypertension, pah, pht, raised right ventricle pressure]
  pulmonary hypertension (at catheter):
    values: {mean_pulmonary_pressure: [raised]}
    under: [catheter]
    also: [pulmonary artery hypertension]
  pap:
    numbers: [pulmonary_systolic_pressure]
    also: [systolic pap, lung systolic pressure, right ventricle pressure, epasp,
      systolic pa pressure, pa]
  ivc: {covers: [echo_dilated_vena_cava, echo_collapsed_vena_cava]}
  ivc noncollapsible:
    means: [echo_dilated_vena_cava]
    also: [ivc noncollapsible|noncollapsing|fixed|plethoric, ivc no collapsed,
      ivc not collapsing|collapsible, ivc low collapsed|collapsibility,
      ivc no respiratory variation|collapsed, ivc no inspiration collapsed]
  valves:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
    also: [valve function|structure]
  valve disease (on echo):
    denies: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
    also: [valve disease|abnormality|lesion|pathology|dysfunction]
  aortic valve:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_calcified_aortic_valve]
    under: [echo]
  mitral valve:
    covers: [echo_mitral_stenosis, echo_mitral_regurgitation, echo_mitral_prolapse]
    under: [echo]
  aortic valve area: {numbers: [aortic_valve_area], also: [ava]}
  mitral area:
    numbers: [mitral_valve_area]
    under: [echo]
    also: [mitral orifice|orifice area, mva]
  mean aortic valve gradient:
    numbers: [aortic_gradient]
    also: [mean aorta pressure gradient, mean transaortic gradient, av mean gradient]
  mitral leaflet thick:
    means: [echo_rheumatic_valve]
    under: [echo]
    also: [mitral leaflet thick|doming|calcified, thick mitral valve, rheumatic valve, hockey stick,
      hockey stick anterior leaflet, fused commissures, doming, mitral valve doming,
      low mitral valve opening]
  prolapse:
    means: [echo_mitral_prolapse]
    under: [echo]
    also: [prolapsing leaflet, mitral leaflet prolapse|billowing, myxomatous mitral valve,
      posterior|anterior mitral leaflet prolapse, billowing]
  flail:
    means: [echo_flail_leaflet]
    under: [echo]
    also: [flail mitral valve|leaflet, flail posterior|anterior mitral leaflet]
  mitral valve vegetation:
    means: [echo_vegetation]
    under: [echo]
    also: [mitral|aorta|tricuspid|lung valve|leaflet vegetation|mass, mobile mass, endocarditis,
      abscess, paravalvular|annular abscess, mobile vegetation]
  pericardium: {covers: [echo_pericardial_effusion, echo_thick_pericardium], under: [echo]}
  pericardium effusion with thrombus:
    means: [echo_pericardial_clot, echo_pericardial_effusion]
    under: [echo]
    also: [pericardium effusion with echogenic thrombus, pericardium effusion thrombus,
      thrombus pericardium space]
  tamponade (on echo):
    means: [echo_chamber_collapse]
    under: [echo]
    also: [heart tamponade, right ventricle diastolic collapsed,
      right atrium systolic|diastolic collapsed, ra systolic|diastolic collapsed,
      right heart collapsed, right heart diastolic collapsed, right chamber collapsed,
      tamponade features]
  respiratory variation mitral flow:
    means: [echo_respiratory_variation]
    also: [respiratory variation mitral|tricuspid|transmitral flow|inflow|velocity,
      respiratory inflow variation, inflow variation, respirophasic variation]
  ascending aorta enlarged:
    means: [echo_dilated_aorta]
    under: [echo]
    also: [aortic root aneurysm, root enlarged, ascending aorta aneurysm]
  secundum defect:
    means: [echo_atrial_shunt]
    under: [echo]
    also: [secundum|primum defect|asd, flow across atrium|interatrial septum,
      atrium septum defect|shunt|dropout]
  flow across septum:
    means: [echo_ventricular_shunt]
    under: [echo]
    also: [apex vsd, septum perforation|shunt]
  lvedd:
    numbers: [lv_diastolic_diameter]
    bare: {mm: [20, 110], cm: [2, 11]}
    also: [lvidd, left ventricle diameter|dimension, left ventricle diastolic dimension]
  tapse: {numbers: [tricuspid_excursion], bare: {mm: [4, 40], cm: [0.3, 3.9]}}

  # Catheter
  pcw:
    numbers: [wedge_pressure]
    also: [pcw pressure, capillary wedge pressure, pulmonary artery wedge pressure, pwp]
  right atrium pressure:
    numbers: [right_atrial_pressure]
    under: [catheter]
    also: [ra, right atrium, mean ra]
  cvp: {numbers: [right_atrial_pressure], bare: {mmHg: [0, 45]}, also: [rap]}
  pa mean: {numbers: [mean_pulmonary_pressure], also: [mean pa, mean lung pressure]}
  svr:
    numbers: [systemic_resistance]
    bare: {dyn.s/cm5: [150, 5000], WU: [2, 60]}
    also: [systemic resistance]
  pvr: {numbers: [pulmonary_resistance], bare: {WU: [0.2, 30], dyn.s/cm5: [40, 3000]}}
  equalization:
    means: [equal_diastolic_pressures]
    also: [equalization pressures, equal diastolic pressures chambers,
      diastolic pressures equalized]

  # Laboratory
  routine labs:
    covers: [hemoglobin, white_cell_count, platelets, sodium, potassium, creatinine]
    also: [routine blood tests, routine bloods, routine laboratory tests, basic labs, labs,
      blood tests, bloods, lab tests, laboratory tests, lab results, blood work, bloodwork]
  blood count:
    covers: [hemoglobin, white_cell_count, platelets]
    also: [cbc, fbc, complete|full blood count, hemogram, blood counts, hematology]
  electrolytes: {covers: [sodium, potassium, chloride, bicarbonate], also: [lytes]}
  chemistry:
    covers: [sodium, potassium, creatinine, urea_nitrogen]
    also: [chemistries, bmp, cmp, chem 7, metabolic panel|profile,
      basic|comprehensive metabolic panel, u&e, u&es, u and e, kidney panel|profile, biochemistry,
      blood chemistry, euc]
  kidney function:
    covers: [creatinine, urea_nitrogen]
    also: [kidney function tests, kidney tests]
  low kidney function:
    values: {creatinine: [raised]}
    also: [low|worsening|abnormal|falling kidney function, kidney dysfunction, azotemia, azotemic,
      creatinine rising|bump]
  liver tests:
    numbers: [alanine_aminotransferase]
    covers: [alanine_aminotransferase, aspartate_aminotransferase, bilirubin]
    also: [liver function, liver function tests, lft, liver panel|enzymes|profile, transaminases,
      aminotransferases]
  transaminitis:
    values: {alanine_aminotransferase: [raised]}
    also: [liver dysfunction|injury, abnormal liver tests|function|enzymes, abnormal lft,
      abnormal liver function tests]
  coagulation:
    covers: [inr]
    also: [coags, clotting, coagulation profile|studies|screen|panel, clotting screen]
  coagulopathy: {values: {inr: [raised]}, also: [prolonged prothrombin time]}
  lipids: {covers: [cholesterol, ldl_cholesterol, triglycerides], also: [lipid profile|panel]}
  euthyroid: {absent: [tsh]}
  troponin:
    numbers: [troponin]
    bare: {ng/L: [1, 1000000], ng/mL: [0, 500]}
    also: [troponins, trops, serial troponin, hs troponin t|i, high sensitivity troponin t|i, hstni,
      hstnt, hsctnt, heart troponin, heart troponin t|i, trop t|i]
  troponin leak:
    values: {troponin: [raised]}
    numbers: [troponin]
    also: [troponin leak|bump|rising, rising heart enzymes]
  bnp: {numbers: [bnp], bare: {pg/mL: [1, 40000]}}
  nt probnp:
    numbers: [nt_probnp]
    bare: {pg/mL: [5, 200000]}
    also: [nt pro bnp, probnp, pro bnp, ntbnp, nt bnp, nt pro b type natriuretic peptide,
      n terminal pro bnp]
  d dimer: {numbers: [d_dimer], bare: {ng/mL: [100, 200000], mg/L: [0.02, 60]}, also: [dimer]}
  digoxin level:
    numbers: [digoxin_level]
    bare: {ng/mL: [0.3, 60], nmol/L: [0.3, 60]}
    also: [digoxin concentration, dig level]
  toxic digoxin level:
    values: {digoxin_level: [raised]}
    numbers: [digoxin_level]
    also: [digoxin level toxic]
  hemoglobin: {numbers: [hemoglobin], bare: {g/dL: [1, 24], g/L: [25, 250]}, also: [hb, hgb, hg]}
  hematocrit: {numbers: [hematocrit], bare: {"%": [4, 80], L/L: [0.04, 0.8]}, also: [hct, crit]}
  anemia (in the laboratory):
    values: {hemoglobin: [low]}
    numbers: [hemoglobin]
    under: [laboratory]
    also: [anemic, normocytic anemia, normocytic normochromic anemia]
  anemic:
    values: {hemoglobin: [low]}
    numbers: [hemoglobin]
    also: [normocytic anemia, normocytic normochromic anemia, falling hemoglobin]
  microcytic anemia:
    values: {hemoglobin: [low], mean_cell_volume: [low]}
    also: [microcytic hypochromic anemia]
  macrocytic anemia: {values: {hemoglobin: [low], mean_cell_volume: [raised]}}
  microcytosis:
    values: {mean_cell_volume: [low]}
    also: [microcytic, hypochromia, microcytic hypochromic cells, hypochromic microcytic red cells]
  macrocytosis:
    values: {mean_cell_volume: [raised]}
    also: [macrocytic, hypersegmented neutrophils, macro ovalocytes]
  polycythemia: {values: {hemoglobin: [raised]}, also: [erythrocytosis, hemoconcentration]}
  pancytopenia: {values: {hemoglobin: [low], white_cell_count: [low], platelets: [low]}}
  white cell count: {numbers: [white_cell_count], also: [wbc, wcc, white cells, leukocytes]}
  leukocytosis:
    values: {white_cell_count: [raised]}
    numbers: [white_cell_count]
    also: [leucocytosis, neutrophilic leukocytosis|leucocytosis]
  leukopenia: {values: {white_cell_count: [low]}, also: [leucopenia, neutropenia, neutropenic]}
  neutrophilia:
    values: {neutrophil_share: [raised]}
    also: [neutrophil predominance, neutrophilic]
  neutrophils: {numbers: [neutrophil_share], bare: {"%": [35, 100]}, also: [neuts, neut, segs]}
  thrombocytopenia: {values: {platelets: [low]}, numbers: [platelets], also: [thrombocytopenic]}
  thrombocytosis: {values: {platelets: [raised]}, numbers: [platelets]}
  platelets:
    numbers: [platelets]
    bare: {10^9/L: [1, 2999], "/uL": [3000, 3000000]}
    also: [plt, plat]
  creatinine:
    numbers: [creatinine]
    bare: {mg/dL: [0.1, 30], umol/L: [20, 3000]}
    also: [cr, creat, crea]
  bun: {numbers: [urea_nitrogen], bare: {mg/dL: [1, 300]}, also: [urea nitrogen]}
  uremic: {values: {urea_nitrogen: [raised]}}
  hyponatremia: {values: {sodium: [low]}, numbers: [sodium], also: [hyponatremic]}
  hypernatremia: {values: {sodium: [raised]}, numbers: [sodium]}
  hypokalemia: {values: {potassium: [low]}, numbers: [potassium], also: [hypokalemic]}
  hyperkalemia: {values: {potassium: [raised]}, numbers: [potassium], also: [hyperkalemic]}
  hypochloremia: {values: {chloride: [low]}}
  hypomagnesemia: {values: {magnesium: [low]}, numbers: [magnesium]}
  hypocalcemia: {values: {calcium: [low]}, numbers: [calcium]}
  hypercalcemia: {values: {calcium: [raised]}, numbers: [calcium]}
  hyperphosphatemia: {values: {phosphate: [raised]}, numbers: [phosphate]}
  hyperuricemia: {values: {uric_acid: [raised]}, numbers: [uric_acid]}
  hypoalbuminemia: {values: {albumin: [low]}, numbers: [albumin]}
  hypoproteinemia: {values: {total_protein: [low]}}
  hyperbilirubinemia: {values: {bilirubin: [raised]}, numbers: [bilirubin]}
  hyperglycemia: {values: {glucose: [raised]}, numbers: [glucose], also: [hyperglycemic]}
  hypoglycemia: {values: {glucose: [low]}, numbers: [glucose], also: [hypoglycemic]}
  hyperlactatemia: {values: {lactate: [raised]}, numbers: [lactate], also: [lactatemia]}
  lactate: {numbers: [lactate], bare: {mmol/L: [0.1, 20], mg/dL: [15, 300]}, also: [lac]}
  glucose:
    numbers: [glucose]
    bare: {mmol/L: [1, 45], mg/dL: [30, 2000]}
    also: [sugar, bsl, cbg, bgl, fingerstick glucose, capillary glucose, glu, gluc]
  calcium: {numbers: [calcium], bare: {mmol/L: [1, 4.5], mg/dL: [5, 20]}, also: [corrected calcium]}
  albumin: {numbers: [albumin], bare: {g/dL: [0.5, 6.5], g/L: [8, 65]}}
  bilirubin: {numbers: [bilirubin], bare: {mg/dL: [0.05, 20], umol/L: [3, 1000]}, also: [tbili]}
  cholesterol: {numbers: [cholesterol], bare: {mmol/L: [1, 25], mg/dL: [50, 1200]}, also: [chol]}
  ldl: {numbers: [ldl_cholesterol], bare: {mmol/L: [0.3, 18], mg/dL: [19, 900]}}
  hdl: {numbers: [hdl_cholesterol], bare: {mmol/L: [0.2, 4], mg/dL: [8, 160]}}
  triglycerides:
    numbers: [triglycerides]
    bare: {mmol/L: [0.2, 29], mg/dL: [30, 10000]}
    also: [trigs]
  hba1c: {numbers: [glycated_hemoglobin], bare: {"%": [3, 19], mmol/mol: [20, 190]}, also: [a1c]}
  free t4: {numbers: [free_thyroxine], bare: {ng/dL: [0, 9], pmol/L: [2, 190]}, also: [ft4]}
  paco2: {numbers: [carbon_dioxide], bare: {kPa: [1, 14], mmHg: [12, 180]}, also: [pco2]}
  pao2: {numbers: [arterial_oxygen], bare: {kPa: [3, 28], mmHg: [29, 650]}, also: [po2]}
  hypercapnia:
    values: {carbon_dioxide: [raised]}
    numbers: [carbon_dioxide]
    also: [hypercarbia, hypercapnic]
  hypocapnia: {values: {carbon_dioxide: [low]}, numbers: [carbon_dioxide], also: [hypocarbia]}
  hypoxemia (in a blood gas):
    values: {arterial_oxygen: [low]}
    under: [blood_gas]
    also: [hypoxia]
  ph: {numbers: [ph_level]}
  alkalosis: {values: {ph_level: [raised]}, also: [alkalemia]}
  aa gradient: {means: [wide_oxygen_gradient], above: {mmHg: 20}, covers: [wide_oxygen_gradient]}
  raised anion gap metabolic acidosis:
    means: [metabolic_acidosis]
    also: [hagma, acidotic, metabolic acidemia]
  blood culture grew:
    means: [blood_cultures]
    also: [blood culture grew|growing|grow|grows|growth, cultures blood, blood cx, bcx,
      blood cultures sets, blood culture bottles]
  blood cultures no growth: {absent: [blood_cultures], also: [sterile blood cultures]}
  covid swab:
    means: [viral_test]
    also: [covid|influenza|flu|rsv swab|pcr|antigen|test, covid 19 pcr|test|swab,
      viral swab|panel|serology]
  antinuclear antibody:
    means: [autoantibodies]
    also: [anca, dsdna, scl 70, anti scl 70 antibody, anticentromere]
  anti tpo antibody:
    means: [thyroid_antibodies]
    also: [thyroid peroxidase antibody, anti thyroid peroxidase antibody, tsi, tpo]
  urine protein/creatinine:
    numbers: [daily_urine_protein]
    bare: {g/g: [0, 40], mg/g: [41, 50000]}
    also: [protein/creatinine ratio, protein/creatinine, urine protein to creatinine ratio]
  proteinuria: {means: [proteinuria], numbers: [daily_urine_protein], also: [urine protein]}
  red cells (in urine): {means: [hematuria], under: [urine], also: [rbc, red blood cells]}
  white cells (in urine):
    means: [pyuria]
    under: [urine]
    also: [wbc, leukocytes, leucocytes, leuks, white blood cells, nitrite, bacteria, pus cells]
  casts: {denies: [red_cell_casts, granular_casts, fatty_casts], also: [urine casts]}
  bland sediment:
    absent: [red_cell_casts, granular_casts]
    also: [bland urine sediment, bland urinalysis, hyaline casts]
  varices banded:
    means: [esophageal_varices]
    also: [varices banded|banding|ligation, variceal banding|ligation]
  creatinine doubled: {values: {creatinine: [raised]}, also: [creatinine doubled|tripled]}
  hypochromic anemia: {values: {hemoglobin: [low]}}
  low c3: {means: [autoantibodies], also: [low c3|c4]}
  reticulocytes: {numbers: [reticulocytes], also: [reticulocyte count, retics]}
  tr velocity:
    numbers: [tricuspid_jet_velocity]
    also: [tr jet velocity, tr vmax, peak tr velocity, tricuspid regurgitation velocity,
      tricuspid regurgitation jet velocity]
  right atrium and ventricle enlarged:
    means: [echo_rv_dilation, echo_right_atrial_enlargement]
    under: [echo]
    also: [right sided chambers enlarged]
  left atrium and ventricle enlarged:
    means: [echo_lv_dilation, echo_left_atrial_enlargement]
    under: [echo]
  left heart: {covers: [echo_lv_dilation, ejection_fraction], under: [echo]}
  left ventricle size and function:
    covers: [echo_lv_dilation, ejection_fraction]
    under: [echo]
    also: [left ventricle size and systolic function]
  peak gradient:
    numbers: [peak_gradient]
    also: [peak aortic|transaortic gradient, peak aortic valve gradient, max gradient]
  lobe collapse:
    means: [cxr_atelectasis]
    under: [chest_film]
    also: [lobar collapse, volume loss]
  pseudo infarct q waves: {means: [q_waves], also: [pseudoinfarct q waves]}
  kidney size: {covers: [us_small_kidneys, us_hydronephrosis], under: [ultrasound], also: [kidneys]}
  splenic infarct (on CT):
    means: [arterial_embolus]
    under: [ct, ultrasound]
    also: [splenic|renal|kidney|spleen infarct, spleen|kidney embolus]
  splenomegaly (on a scan):
    means: [splenomegaly]
    under: [ct, ultrasound]
    also: [enlarged spleen]
  hepatomegaly (on a scan): {means: [hepatomegaly], under: [ct, ultrasound], also: [enlarged liver]}
  oxygen saturation step up:
    means: [oxygen_step_up]
    also: [step up saturation|oxygen, step up oxygen saturation, saturation rising ra|rv]
  step-up from right atrium to right ventricle:
    values: {oxygen_step_up: [ventricle]}
    also: [oxygen|saturation step up right atrium right ventricle,
      oxygen saturation step up right atrium right ventricle]
  hepatitis serology:
    means: [viral_hepatitis]
    also: [hepatitis serology|screen|panel, viral hepatitis serology|screen]
  v waves on wedge tracing:
    means: [wedge_v_waves]
    also: [wedge v waves, wedge giant|large|tall|prominent v waves,
      pcwp giant|large|tall|prominent v waves]
  ascitic fluid high protein: {means: [high_protein_ascites]}
  right ventricular hypertrophy with strain:
    means: [ecg_rvh, ecg_right_heart_strain]
    under: [ecg]
    also: [right ventricular hypertrophy strain, right ventricular hypertrophy with strain pattern]
  right ventricle with apical sparing:
    means: [echo_mcconnell_sign, echo_rv_dilation]
    under: [echo]
    also: [enlarged|hypokinesis|akinesis right ventricle with apex sparing,
      enlarged hypokinesis right ventricle with apex sparing,
      right ventricle hypokinesis with apex sparing,
      right ventricle free wall hypokinesis with apex sparing]
  wide complex rhythm: {means: [wide_qrs], under: [ecg], also: [wide complex, wide qrs rhythm]}
  septic emboli (on CT):
    means: [cxr_cavities_or_nodules]
    under: [ct]
    also: [septic pulmonary embolus, cavitating nodules|lesions, cavitary lesions|nodules,
      lung nodules]
  mitral gradient:
    numbers: [mitral_gradient]
    also: [mean mitral gradient, mitral valve gradient, mean mitral valve gradient,
      transmitral gradient, mean transmitral gradient]
  pruned vessels:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [pruned peripheral vessels, vascular pruning]
  indirect bilirubin raised:
    values: {bilirubin: [raised]}
    also: [indirect|unconjugated bilirubin raised, unconjugated hyperbilirubinemia]
  ra saturation:
    covers: [oxygen_step_up]
    also: [ra|rv|svc|ivc saturation, right atrium|ventricle saturation, ra|rv oxygen saturation]
  biventricular hypertrophy (on ECG): {means: [ecg_lvh, ecg_rvh], under: [ecg]}
  huge right atrium:
    means: [echo_right_atrial_enlargement]
    under: [echo]
    also: [huge|large|giant right atrium]
  urinary legionella antigen:
    means: [sputum_pathogen]
    also: [urinary legionella|pneumococcal antigen]
  heart larger: {means: [cardiomegaly], under: [chest_film], also: [heart enlarging]}
  free light chains raised:
    means: [monoclonal_protein]
    also: [raised light chains, raised kappa light chains]
  midventricular akinesis:
    also:
      - "midventricular hypokinesis|dyskinesis"
      - "mid ventricle akinesis|hypokinesis|dyskinesis|ballooning"
      - "base akinesis|hypokinesis apex spared|sparing|hyperkinesis"
      - "akinesis|hypokinesis beyond coronary territory"
      - "akinesis|hypokinesis beyond one coronary territory"
      - inverted takotsubo
    means: [echo_apical_ballooning]
    under: [echo, angiography, mri]
  clot in renal vein:
    also: [renal vein thrombosis]
    means: [renal_vein_thrombosis]
    under: [ct, mri, ultrasound]
  multiple infarcts (brain):
    also: ["mri|ct brain|head infarct", "mri|ct brain|head multiple|embolus infarct"]
    means: [brain_infarcts]
  high protein (in ascites):
    also: [protein raised, protein rich]
    means: [high_protein_ascites]
    under: [special_tests]
