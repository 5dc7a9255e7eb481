# Phrases for the ECG, the echocardiogram and the catheter.
format: 1
phrases:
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

