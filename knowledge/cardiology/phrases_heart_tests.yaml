# Phrases for the echocardiogram and the catheter.
format: 1
words:
  wall: {also: [free wall]}
  brain regions:
    role: descriptive
    also: [frontal, parietal, occipital, insular, cerebellar, thalamic, MCA, lacunar, cortical,
      subcortical, frontoparietal, temporoparietal]
  image qualities:
    role: descriptive
    also: [round, rounded, innumerable, lingular, periapical, posterobasal, ostial, ossified,
      afterwards, fading, migratory]
  coronary territories:
    role: descriptive
    also: [lad territory, rca territory, lcx territory, circumflex territory]
  isoelectric baseline: {also: [flat baseline]}
  tee showed: {also: [toe showed, toe revealed, toe demonstrated, toe confirmed]}
  lad:
    also: [left anterior descending artery, left anterior descending coronary artery, lad artery]
  rca: {also: [right coronary artery]}
  lcx:
    also: [left circumflex, left circumflex artery, circumflex artery,
      left circumflex coronary artery]
phrases:
  # Echocardiogram
  ejection fraction:
    numbers: [ejection_fraction]
    bare: {"%": [5, 90], fraction: [0.05, 0.9]}
    also: [left ventricle ejection fraction, lvef]
  biventricular failure:
    values: {ejection_fraction: [low], echo_rv_dilation: [weak]}
    under: [echo, mri]
    also: [biventricular systolic dysfunction|impairment, low biventricular |systolic function,
      both ventricles low|weak, both ventricles |global hypokinesis, both ventricles globally weak,
      biventricular dysfunction|impairment,
      low right ventricle and left ventricle |systolic function,
      low left ventricle and right ventricle |systolic function,
      left ventricle and right ventricle |systolic dysfunction,
      right ventricle and left ventricle |systolic dysfunction]
  left ventricle:
    covers: [echo_lv_dilation]
    numbers: [lv_diastolic_diameter, lv_systolic_diameter]
    bare: {mm: [20, 110], cm: [2, 11]}
    also: [left ventricle size|dimensions]
  biventricular size and function:
    covers: [echo_lv_dilation, echo_rv_dilation, ejection_fraction]
    under: [echo, mri]
    also: [biventricular size and systolic function, both ventricles size and function]
  lv size and function:
    covers: [echo_lv_dilation, ejection_fraction]
    also: [left ventricle size and ejection fraction, left heart]
  left and right ventricle function:
    covers: [ejection_fraction, echo_rv_dilation]
    under: [echo, mri]
    also: [left ventricle and right ventricle |systolic function,
      right ventricle and left ventricle |systolic function]
  left ventricle and left atrium not dilated:
    absent: [echo_lv_dilation, echo_left_atrial_enlargement]
    under: [echo, mri]
    also: [left atrium and left ventricle not dilated, left chambers not dilated]
  lvedv:
    means: [echo_lv_dilation]
    covers: [echo_lv_dilation]
    above: {mL: 150}
    under: [echo, mri]
    also: [left ventricle end diastolic volume]
  left ventricular dysfunction:
    values: {ejection_fraction: [low]}
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [left ventricular systolic dysfunction, systolic dysfunction, lvsd,
      left ventricle impairment|failure, left ventricle low, ventricular dysfunction,
      low ventricular function, low heart function, systolic impairment,
      poorly contracting left ventricle, low left ventricle contractility|contraction,
      weak left ventricle, poorly moving ventricle|chamber]
  mild left ventricular dysfunction:
    values: {ejection_fraction: [low], echo_lv_impairment: [mild]}
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [mild |left ventricle systolic dysfunction|impairment, mild left ventricle impairment,
      mild systolic dysfunction|impairment, mild lvsd|dysfunction,
      mild low left ventricle |systolic function, mild low systolic|ventricle function,
      mild low ejection fraction, mild low lvef|contractility, mild low |global function,
      mild ventricle |systolic dysfunction, mild low left ventricle]
  moderate left ventricular dysfunction:
    values: {ejection_fraction: [low], echo_lv_impairment: [moderate]}
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [moderate |left ventricle systolic dysfunction|impairment,
      moderate left ventricle impairment, moderate systolic dysfunction|impairment,
      moderate lvsd|dysfunction, moderate low left ventricle |systolic function,
      moderate low systolic|ventricle function, moderate low ejection fraction,
      moderate low lvef|contractility, moderate low |global function,
      moderate ventricle |systolic dysfunction, moderate low left ventricle]
  severe left ventricular dysfunction:
    values: {ejection_fraction: [low], echo_lv_impairment: [severe]}
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [severe |left ventricle systolic dysfunction|impairment, severe left ventricle impairment,
      severe systolic dysfunction|impairment, severe lvsd|dysfunction,
      severe low left ventricle |systolic function, severe low systolic|ventricle function,
      severe low ejection fraction, severe low lvef|contractility,
      moderate to severe |left ventricle |systolic dysfunction|impairment,
      moderate to severe low |left ventricle |systolic function, severe low |global function,
      severe ventricle |systolic dysfunction, severe low left ventricle]
  heart function:
    numbers: [ejection_fraction]
    under: [echo, mri, angiography]
    also: [heart|ventricle|biventricular function, biventricular|ventricle systolic function,
      left ventricle contractility|contraction, pump function, function, contraction,
      visual ejection fraction, global function]
  hyperdynamic:
    means: [echo_hyperdynamic]
    under: [echo, mri, angiography]
    also: [hyperdynamic function, hyperdynamic left ventricular function,
      hyperdynamic systolic function, small ventricle|cavity, vigorous left ventricle,
      underfilled ventricle, empty |vigorous ventricle, empty |vigorous left ventricle,
      left ventricle walls touching, vigorous ventricle|contraction, hyperkinesis ventricle,
      compressed left ventricle, small left ventricle cavity, tiny|slit cavity, slit like cavity,
      cavity obliterates, left ventricle walls touch |systolic, compressing left ventricle,
      small and vigorous left ventricle, left ventricle small and vigorous]
  small thick left ventricle:
    means: [echo_lvh]
    values: {echo_hyperdynamic: [small]}
    under: [echo, mri]
    also: [small thick|hypertrophy ventricle, small hypertrophy left ventricle]
  other segments hypercontractile:
    values: {echo_hyperdynamic: [vigorous]}
    under: [echo]
    also: [remaining|remote segments|walls hyperkinesis, compensatory hyperkinesis]
  small right ventricle:
    means: [echo_small_rv]
    under: [echo, mri]
    also: [small functional right ventricle, tiny|underfilled|empty|slit right ventricle,
      small right heart|chambers, right ventricle small]
  high output:
    values: {cardiac_output: [raised]}
    under: [echo, catheter]
    also: [large|raised stroke volume, raised lvot vti]
  low forward output:
    means: [echo_low_stroke_volume]
    also: [low forward flow|stroke volume, aortic valve barely opens]
  stroke volume:
    means: [echo_low_stroke_volume]
    covers: [echo_low_stroke_volume]
    below: {mL: 50}
    under: [echo]
  left chambers enlarged:
    means: [echo_lv_dilation, echo_left_atrial_enlargement]
    under: [echo]
    also: [left chambers|heart enlarged, left sided chambers enlarged, left cavities enlarged]
  both atria:
    covers: [echo_left_atrial_enlargement, echo_right_atrial_enlargement]
    under: [echo]
    also: [atrium, atrium size]
  small left atrium: {absent: [echo_left_atrial_enlargement]}
  chambers enlarged:
    means: [echo_lv_dilation, echo_rv_dilation]
    under: [echo]
    also: [all chambers enlarged, biventricular enlarged, both ventricles enlarged,
      all 4|four chambers enlarged, 4|four chamber enlarged, heart enlarged, cardiomegaly,
      left and right chambers enlarged, cavities enlarged, all|four|4 cavities enlarged,
      left ventricle and right ventricle enlarged, right ventricle and left ventricle enlarged]
  fractional area change:
    means: [echo_rv_dilation]
    covers: [echo_rv_dilation]
    below: {"%": 35}
    under: [echo, mri]
    also: [fac, right ventricle fac]
  rvef:
    means: [echo_rv_dilation]
    covers: [echo_rv_dilation]
    below: {"%": 45}
    under: [echo, mri]
    also: [right ventricle ejection fraction]
  dilated cardiomyopathy (on echo):
    means: [echo_lv_dilation]
    values: {ejection_fraction: [low]}
    under: [echo]
    also: [dcm]
  chambers:
    covers: [echo_lv_dilation, echo_rv_dilation]
    under: [echo]
    also: [chamber size|dimensions, ventricle size, ventricle, cavity size, chamber sizes,
      heart chambers, biventricular size|dimensions, all chambers]
  nondilated left ventricle:
    absent: [echo_lv_dilation]
    also: [nondilated ventricle, undilated left ventricle]
  hypertrophy (on echo):
    means: [echo_lvh]
    under: [echo, mri]
    numbers: [septal_thickness]
    above: {mm: 11.5, cm: 1.15}
    also: [thick left ventricle, thick ventricle, thick ventricle wall, thick myocardium,
      ventricular hypertrophy, left ventricle wall hypertrophy, raised left ventricle mass,
      raised left ventricle wall thick, symmetric hypertrophy, wall thick,
      left ventricle wall thick, concentric thick,
      concentric|symmetric left ventricle thick|hypertrophy, left ventricle mass raised,
      uniform|even thick, evenly thick left ventricle, hypertensive heart disease,
      hypertensive cardiomyopathy|cardiopathy, thick septum and posterior wall]
  swollen walls:
    means: [echo_lvh]
    numbers: [septal_thickness]
    under: [echo]
    also: [myocardium edema, edema septum]
  nonhypertrophic: {absent: [echo_lvh], under: [echo], also: [nonhypertrophic left ventricle]}
  nondilated nonhypertrophic left ventricle: {absent: [echo_lvh, echo_lv_dilation], under: [echo]}
  wall edema (on MRI): {means: [mri_edema], under: [mri], also: [septum|myocardium edema]}
  rwt: {means: [echo_lvh], covers: [echo_lvh], above: {ratio: 0.42}, under: [echo]}
  thick atrial septum:
    means: [echo_biventricular_thickening]
    under: [echo, mri]
    also: [thick|hypertrophy atrium|interatrial septum,
      thick left ventricle and right ventricle wall, left ventricle and right ventricle wall thick]
  thick both ventricles:
    means: [echo_biventricular_thickening, echo_lvh]
    under: [echo, mri]
    also: [both ventricles wall thick|hypertrophy, concentric wall thick both ventricles,
      thick left and right ventricle wall, biventricular concentric hypertrophy,
      raised biventricular wall thick, left ventricle and right ventricle hypertrophy]
  septal thickness:
    numbers: [septal_thickness]
    bare: {mm: [5, 50], cm: [0.4, 4]}
    under: [echo]
    also: [septum, ivs, septum wall thick, left ventricle wall, wall,
      maximal|maximum|concentric wall, maximal|maximum wall thick]
  thick septum:
    means: [echo_asymmetric_hypertrophy]
    numbers: [septal_thickness]
    under: [echo, mri]
    also: [septal hypertrophy, asymmetric septum hypertrophy|thick, spade |shaped cavity,
      spade |shaped left ventricle, hourglass cavity, midventricular hypertrophy,
      reverse septum curvature]
  hypertrophic cardiomyopathy:
    means: [echo_asymmetric_hypertrophy]
    under: [echo, mri]
    also: [hcm, apex hypertrophic cardiomyopathy]
  hypertrophic obstructive cardiomyopathy:
    means: [echo_asymmetric_hypertrophy, echo_systolic_anterior_motion]
    under: [echo, mri]
    also: [hocm]
  speckled:
    means: [echo_speckled_myocardium]
    under: [echo]
    also: [sparkling, speckling, granular|speckled|sparkling appearance|texture|pattern,
      apex sparing strain, apex sparing longitudinal strain, granular sparkling myocardium,
      bright septum, granular, strain normal only at apex, apex strain spared|sparing,
      bulls eye |strain |pattern, infiltrative appearance|pattern|myocardium,
      infiltrative cardiomyopathy]
  no signs of infiltration:
    absent: [echo_speckled_myocardium]
    under: [echo]
    also: [no infiltration]
  systolic anterior motion mitral valve:
    means: [echo_systolic_anterior_motion]
    under: [echo, catheter, angiography, mri]
    also: [systolic anterior motion mitral valve|leaflet,
      systolic anterior motion anterior mitral leaflet, sam mitral valve, lvoto,
      left ventricular outflow obstruction, left ventricular outflow tract obstruction,
      outflow obstruction, subaortic gradient|obstruction, mitral septum contact |systolic,
      "|anterior mitral leaflet moves toward septum |systolic",
      "|late |peaking dagger shaped |doppler signal|jet|profile|envelope",
      intraventricular|intracavitary|midcavity|midventricular gradient|obstruction,
      gradient within ventricle, dynamic gradient|obstruction, midsystolic aortic valve closure,
      systolic anterior mitral motion, mitral leaflet touches|contacts|touching septum |systolic,
      aortic valve closes midsystolic|midsystole, mid cavity gradient|obstruction|obliteration,
      brockenbrough |sign, spike and dome, pullback gradient inside|within ventricle]
  no gradient: {absent: [echo_systolic_anterior_motion], under: [echo], also: [no outflow gradient]}
  lvot gradient:
    means: [echo_systolic_anterior_motion]
    above: {mmHg: 29}
    also: [outflow gradient, outflow tract gradient, left ventricular outflow gradient,
      left ventricular outflow tract gradient, sam with gradient, gradient with valsalva,
      provoked|provocable gradient]
  dynamic outflow gradient:
    means: [echo_systolic_anterior_motion]
    above: {mmHg: 15}
    also: [dynamic lvot|subaortic gradient]
  gradient within right ventricle:
    means: [echo_pulmonic_stenosis]
    under: [echo, catheter]
    also: [double chambered right ventricle, infundibular stenosis|obstruction|gradient,
      rvot obstruction|gradient, right ventricle outflow |tract obstruction|gradient,
      pulmonary valve doming|stenosis]
  no valve gradient:
    absent: [echo_aortic_stenosis]
    under: [echo, catheter]
    also: [no transvalvular gradient, aortic valve opens fully|freely]
  wall motion:
    covers: [regional_wall_motion, echo_global_hypokinesis]
    also: [regional wall motion, left ventricle wall motion, regional function|contractility,
      left ventricle motion, segment contractility, wall contraction]
  wall hypokinesis:
    means: [regional_wall_motion]
    under: [echo, angiography]
    also: [wall hypokinesis|akinesis|dyskinesis, left ventricle wall hypokinesis|akinesis,
      myocardium hypokinesis|akinesis, regional abnormal, septum hypokinesis|akinesis,
      apex hypokinesis|akinesis|dyskinesis, wall motion defect,
      left ventricle wall motion abnormality, segment hypokinesis|akinesis, wall abnormality,
      regional dysfunction,
      base|mid inferior|inferolateral|anterior|lateral left ventricle hypokinesis|akinesis,
      inferior|inferolateral|anterior|lateral|apex left ventricle hypokinesis, hypokinesis,
      akinesis, dyskinesis, segmental abnormal|abnormality|defect,
      "|segmental|regional contractility defect|abnormality",
      akinesis|hypokinesis anterior|inferior|lateral wall and septum, asynergy, regional defect,
      inferior|anterior|lateral|inferolateral|anteroseptal|septum|myocardium scar,
      segmental|regional wall motion change]
  hypokinesis elsewhere:
    means: [echo_global_hypokinesis]
    under: [echo]
    also: [other|remaining segments|walls hypokinesis]
  other walls:
    covers: [echo_global_hypokinesis]
    under: [echo]
    also: [other|remaining segments|walls]
  anterior akinesis:
    means: [regional_wall_motion]
    also: [inferior|lateral|apex|extensive|anteroseptal|inferolateral akinesis]
  mid and apical anterior akinesis:
    means: [regional_wall_motion]
    under: [echo, mri, angiography]
    also: [mid and|to apex|distal anterior|anteroseptal|septum|anterolateral|inferior|inferolateral|lateral akinesis|hypokinesis,
      apex and mid anterior|anteroseptal|septum|anterolateral|inferior|inferolateral|lateral akinesis|hypokinesis,
      "apex, mid anterior|anteroseptal|septum|anterolateral|inferior|inferolateral|lateral akinesis|hypokinesis",
      "apex, mid anterior and anteroseptal|septum|anterolateral akinesis|hypokinesis",
      mid anterior|anteroseptal|septum|anterolateral|inferior|inferolateral|lateral akinesis|hypokinesis]
  global left ventricle hypokinesis:
    means: [echo_global_hypokinesis]
    also: [global|diffuse|generalized left ventricle hypokinesis, global dysfunction,
      global systolic dysfunction, global|diffuse wall hypokinesis, left ventricle hypokinesis,
      biventricular hypokinesis, diffuse|global left ventricle dysfunction|impairment,
      uniform hypokinesis|dysfunction, globally hypokinesis|weak|low, all segments alike]
  apex contracts:
    absent: [echo_apical_ballooning]
    under: [echo, angiography]
    also: [apex contracts normal|well, apex normal|vigorous, normal apex |contraction]
  left ventricle apex ballooning:
    means: [echo_apical_ballooning]
    under: [echo, angiography, mri]
    also: [base hyperkinesis, base sparing, takotsubo, octopus pot, preserved base,
      vigorous|hyperdynamic base, vigorous|hyperdynamic base segments|contraction,
      only base |segments contract, base spared, base hyperkinesis contraction,
      mid and apex |segments akinesis|hypokinesis|dyskinesis,
      mid to apex akinesis|hypokinesis|dyskinesis, mid and distal |segments akinesis|hypokinesis,
      all apex segments akinesis|hypokinesis, apex half akinesis, distal two thirds akinesis,
      distal left ventricle akinesis|hypokinesis, circumferential |apex akinesis|hypokinesis,
      akinesis|hypokinesis spanning |three|two|multiple coronary territories,
      periapical akinesis beyond one coronary territory,
      "base and mid hypokinesis, apex spared|sparing|hyperkinesis",
      "base and mid akinesis, apex spared|sparing|hyperkinesis",
      "base hypokinesis, apex spared|sparing|hyperkinesis",
      "base akinesis, apex spared|sparing|hyperkinesis",
      akinesis|hypokinesis|dysfunction beyond |one|single artery|coronary|vascular territory,
      akinesis beyond base, base akinesis with lively|vigorous apex, narrow neck and round bottom,
      all base segments akinesis|hypokinesis, all mid segments akinesis|hypokinesis,
      apex akinesis|hypokinesis|dyskinesis with normal base, base segments|wall hyperkinesis,
      stress cardiomyopathy]
  diastolic function:
    covers: [echo_diastolic_dysfunction, echo_restrictive_filling]
    under: [echo]
    also: [filling, relaxation, diastolic pattern, left ventricle filling, filling pattern,
      mitral inflow]
  systolic and diastolic function:
    covers: [ejection_fraction, echo_diastolic_dysfunction, echo_restrictive_filling]
    under: [echo]
    also: [left ventricle systolic and diastolic function]
  left ventricle diastolic dysfunction:
    means: [echo_diastolic_dysfunction]
    under: [echo]
    also: [low diastolic function, low left ventricle relaxation|filling,
      low ventricle filling|relaxation, stiff ventricle, grade 1|2 diastolic dysfunction,
      raised left ventricle filling pressure, abnormal diastolic function, low compliance,
      stiff left ventricle, delayed|slow relaxation, pseudonormal]
  grade 3 diastolic dysfunction:
    means: [echo_restrictive_filling]
    also: [restriction diastolic filling|pattern, restriction inflow, rapid early filling,
      tiny|small a wave, abrupt halt |diastolic filling, grade 4 diastolic dysfunction,
      restriction filling, tall|dominant e wave, rapid early filling then plateau]
  no mitral a wave:
    means: [echo_absent_a_wave]
    under: [echo]
    also: [no a wave, absent |mitral a wave, single peaked mitral inflow, monophasic mitral inflow,
      atria do not contract, no atrium contraction|kick]
  both atria enlarged:
    means: [echo_biatrial_enlargement]
    under: [echo]
    also: [biatrial, left and right atrium enlarged, huge|giant|large|massive|big atria,
      both atria large|huge, enormous atria, atria larger than ventricles]
  left atrium enlarged: {means: [echo_left_atrial_enlargement]}
  right atrium enlarged: {means: [echo_right_atrial_enlargement]}
  right atrium: {covers: [echo_right_atrial_enlargement], under: [echo], also: [right atrium size]}
  left ventricle enlarged: {means: [echo_lv_dilation]}
  right ventricle enlarged: {means: [echo_rv_dilation]}
  right ventricle:
    covers: [echo_rv_dilation]
    under: [echo]
    means: [echo_rv_dilation]
    above: {mm: 42, cm: 4.2}
    also: [right heart, right ventricle function|size, right ventricle size function,
      right ventricular systolic function, right chambers, right ventricle |base diameter,
      right cavities]
  low right ventricular function:
    means: [echo_rv_dilation]
    under: [echo]
    also: [low right ventricular systolic function, right ventricular systolic dysfunction,
      right ventricle impairment|overload, right heart overload|dysfunction|failure,
      right ventricle larger than left ventricle, low right ventricle,
      right ventricle low contractility, "right ventricle enlarged, thin walled",
      thin walled right ventricle, thin walled right ventricle larger than left ventricle,
      distended right ventricle, right |sided overload, "|acute|chronic cor pulmonale",
      mild|moderate|severe low right ventricle |systolic function|contractility,
      right ventricle aneurysm|microaneurysm]
  pulmonary hypertension (on echo):
    values: {pulmonary_systolic_pressure: [raised]}
    numbers: [pulmonary_systolic_pressure]
    under: [echo]
    also: [pulmonary artery hypertension, pah, pht, raised right ventricle pressure,
      indirect signs pulmonary hypertension, high probability pulmonary hypertension]
  mild pulmonary hypertension (on echo):
    values: {pulmonary_systolic_pressure: [raised], echo_pulmonary_hypertension: [mild]}
    numbers: [pulmonary_systolic_pressure]
    under: [echo]
    also: [mild pulmonary artery hypertension]
  moderate pulmonary hypertension (on echo):
    values: {pulmonary_systolic_pressure: [raised], echo_pulmonary_hypertension: [moderate]}
    numbers: [pulmonary_systolic_pressure]
    under: [echo]
    also: [moderate pulmonary artery hypertension]
  severe pulmonary hypertension (on echo):
    values: {pulmonary_systolic_pressure: [raised], echo_pulmonary_hypertension: [severe]}
    numbers: [pulmonary_systolic_pressure]
    under: [echo]
    also: [severe pulmonary artery hypertension, suprasystemic pulmonary|pa pressure,
      suprasystemic right ventricle pressure]
  pulmonary hypertension (at catheter):
    values: {mean_pulmonary_pressure: [raised]}
    under: [catheter]
    also: [pulmonary artery hypertension]
  mild|moderate|severe pulmonary hypertension:
    values: {mean_pulmonary_pressure: [raised]}
    under: [catheter]
  precapillary pulmonary hypertension:
    values: {mean_pulmonary_pressure: [raised], wedge_pressure: [normal]}
    also: [pre capillary pulmonary hypertension]
  postcapillary pulmonary hypertension:
    values: {mean_pulmonary_pressure: [raised], wedge_pressure: [raised]}
    also: [post capillary pulmonary hypertension]
  pap:
    numbers: [pulmonary_systolic_pressure, pulmonary_diastolic_pressure]
    beside: [mixed_venous_saturation]
    also: [systolic pap, lung systolic pressure, epasp, systolic pa pressure, pa pressure,
      pulmonary artery pressure, pa]
  right ventricle pressure:
    numbers: [pulmonary_systolic_pressure, rv_diastolic_pressure]
    covers: [pulmonary_systolic_pressure]
  tr gradient:
    means: [echo_pulmonary_hypertension]
    covers: [echo_pulmonary_hypertension]
    above: {mmHg: 31}
    also: [trpg, tr pressure gradient, tricuspid regurgitation |pressure gradient, rv ra gradient,
      right ventricle right atrium gradient]
  all diastolic pressures: {}
  ivc:
    covers: [echo_dilated_vena_cava, echo_collapsed_vena_cava]
    means: [echo_dilated_vena_cava]
    above: {mm: 21, cm: 2.1}
    also: [ivc diameter]
  ivc collapsible:
    absent: [echo_dilated_vena_cava]
    under: [echo]
    also: [ivc normal |inspiration collapse]
  ivc noncollapsible:
    means: [echo_dilated_vena_cava]
    also: [ivc noncollapsible|noncollapsing|fixed|plethoric, ivc no collapsed,
      ivc not collapsing|collapsible, ivc low collapsed|collapsibility,
      ivc no respiratory variation|collapsed, ivc no inspiration collapsed, "ivc, no collapsed",
      "ivc enlarged, low collapsed", "ivc enlarged, no respiratory variation", no ivc collapsed]
  valves:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
    also: [valves structurally, valve function|structure]
  valves and wall thickness:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation, echo_tricuspid_regurgitation, echo_lvh]
    under: [echo]
  leaflets:
    covers: [echo_rheumatic_valve, echo_mitral_prolapse, echo_flail_leaflet]
    under: [echo]
  regurgitation:
    denies: [echo_mitral_regurgitation, echo_aortic_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
    also: [valve regurgitation, valve leak]
  posteriorly directed mitral regurgitation:
    means: [echo_mitral_regurgitation, echo_eccentric_jet]
    under: [echo]
    also: [anteriorly directed mitral regurgitation]
  mild mitral and tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_tricuspid_regurgitation: [mild]}
    under: [echo]
    also: [mild mr and tr]
  moderate mitral and tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_tricuspid_regurgitation: [moderate]}
    under: [echo]
  severe mitral and tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_tricuspid_regurgitation: [severe]}
    under: [echo]
  mild mitral and aortic regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_aortic_regurgitation: [mild]}
    under: [echo]
    also: [mild mr and ar]
  moderate mitral and aortic regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_aortic_regurgitation: [moderate]}
    under: [echo]
  severe mitral and aortic regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_aortic_regurgitation: [severe]}
    under: [echo]
  mild mitral and moderate tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_tricuspid_regurgitation: [moderate]}
    under: [echo]
    also: [moderate tricuspid and mild mitral regurgitation]
  mild mitral and severe tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_tricuspid_regurgitation: [severe]}
    under: [echo]
    also: [severe tricuspid and mild mitral regurgitation]
  moderate mitral and mild tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_tricuspid_regurgitation: [mild]}
    under: [echo]
    also: [mild tricuspid and moderate mitral regurgitation]
  moderate mitral and severe tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_tricuspid_regurgitation: [severe]}
    under: [echo]
    also: [severe tricuspid and moderate mitral regurgitation]
  severe mitral and mild tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_tricuspid_regurgitation: [mild]}
    under: [echo]
    also: [mild tricuspid and severe mitral regurgitation]
  severe mitral and moderate tricuspid regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_tricuspid_regurgitation: [moderate]}
    under: [echo]
    also: [moderate tricuspid and severe mitral regurgitation]
  mild mitral and moderate aortic regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_aortic_regurgitation: [moderate]}
    under: [echo]
    also: [moderate aortic and mild mitral regurgitation]
  mild mitral and severe aortic regurgitation:
    values: {echo_mitral_regurgitation: [mild], echo_aortic_regurgitation: [severe]}
    under: [echo]
    also: [severe aortic and mild mitral regurgitation]
  moderate mitral and mild aortic regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_aortic_regurgitation: [mild]}
    under: [echo]
    also: [mild aortic and moderate mitral regurgitation]
  moderate mitral and severe aortic regurgitation:
    values: {echo_mitral_regurgitation: [moderate], echo_aortic_regurgitation: [severe]}
    under: [echo]
    also: [severe aortic and moderate mitral regurgitation]
  severe mitral and mild aortic regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_aortic_regurgitation: [mild]}
    under: [echo]
    also: [mild aortic and severe mitral regurgitation]
  severe mitral and moderate aortic regurgitation:
    values: {echo_mitral_regurgitation: [severe], echo_aortic_regurgitation: [moderate]}
    under: [echo]
    also: [moderate aortic and severe mitral regurgitation]
  diastolic mitral regurgitation:
    means: [echo_diastolic_regurgitation]
    under: [echo]
    also: [diastolic mitral and tricuspid regurgitation]
  aortic valve competent:
    absent: [echo_aortic_regurgitation]
    under: [echo]
    also: [competent aortic valve]
  tented leaflets:
    means: [echo_tethered_leaflets]
    under: [echo]
    also: [tented mitral leaflets|valve, central |mitral |regurgitation jet, leaflet tenting,
      mitral malcoaptation]
  mitral valve closes early:
    means: [echo_aortic_flow_reversal]
    under: [echo, mri]
    also: [early mitral closure, mitral preclosure, holodiastolic flow reversal |descending aorta,
      fluttering |thin anterior mitral leaflet, aortic |valve|cusp|leaflet prolapse|flail]
  papillary muscles:
    covers: [echo_papillary_rupture]
    under: [echo]
    also: [papillary muscle heads]
  free swinging stump:
    means: [echo_papillary_rupture]
    under: [echo]
    also: [papillary muscle stump, flail|torn|severed papillary muscle |head,
      posteromedial papillary muscle |head rupture]
  diastolic gradient from wedge to left ventricle:
    means: [echo_mitral_obstruction]
    also: [wedge exceeds left ventricle diastolic pressure, wedge exceeds lvedp,
      transmitral |diastolic gradient raised]
  valve disease (on echo):
    denies: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
    also: [valve disease|abnormality|lesion|pathology|dysfunction, valvulopathy]
  aortic valve:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_calcified_aortic_valve]
    under: [echo]
  mitral valve:
    covers: [echo_mitral_stenosis, echo_mitral_regurgitation, echo_mitral_prolapse]
    under: [echo]
    also: [mitral leaflets]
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
      low mitral valve opening, funnel shaped mitral valve, domed mitral valve|leaflet,
      low mitral leaflet excursion|mobility|opening, subvalvular thick|fusion, chordal fusion|thick,
      rheumatic mitral valve, rheumatic mitral |valve disease]
  mitral leaflets thin: {absent: [echo_rheumatic_valve], under: [echo], also: [leaflets thin]}
  prolapse:
    means: [echo_mitral_prolapse]
    under: [echo]
    also: [prolapsing leaflet, mitral leaflet prolapse|billowing, myxomatous mitral valve,
      posterior|anterior mitral leaflet prolapse, billowing, mitral annular disjunction,
      barlow valve, leaflet bowing|billowing left atrium, late systolic bowing|buckling,
      p2|a2|p1|p3|bileaflet prolapse, curling |base posterior wall, pickelhaube |sign]
  leaflet prolapse with regurgitation:
    means: [echo_mitral_prolapse, echo_mitral_regurgitation]
    under: [echo]
    also: ["|posterior|anterior leaflet prolapse with |mild|moderate|severe regurgitation"]
  flail:
    means: [echo_flail_leaflet]
    under: [echo]
    also: [flail mitral valve|leaflet, flail posterior|anterior mitral leaflet,
      torn|ruptured chord|chordae, p2|a2|p1|p3 flail, "|posterior|anterior leaflet overshoots"]
  mitral valve vegetation:
    means: [echo_vegetation]
    under: [echo]
    also: [mitral|aorta|tricuspid|lung valve|leaflet vegetation|mass, mobile mass, endocarditis,
      mobile vegetation, signs endocarditis, mitral|aortic|tricuspid valve|cusp|leaflet perforation,
      cusp perforation, mitral|aortic|tricuspid valve wart|verruca,
      vegetation prosthesis|bioprosthesis, vegetation prosthetic valve,
      echodensity mitral|aortic|tricuspid valve|leaflet]
  mitral vegetation with regurgitation:
    means: [echo_mitral_regurgitation]
    values: {echo_vegetation: [left]}
    under: [echo]
    also: [mitral |valve vegetation with mild|moderate|severe regurgitation]
  vegetation on mitral and aortic valves: {values: {echo_vegetation: [left]}, under: [echo]}
  lead vegetation:
    values: {echo_vegetation: [right]}
    under: [echo]
    also: [pacemaker|icd lead mass|vegetation, lead mass,
      filiform|mobile mass|image|echodensity lead]
  abscess:
    means: [echo_abscess]
    under: [echo]
    also: [paravalvular|annular|root abscess, periannular|perivalvular abscess|collection|thick,
      mitroaortic|intervalvular abscess|pseudoaneurysm, "|aortic root abscess with fistula",
      periprosthetic abscess]
  abscess (on a scan): {means: [infected_focus], under: [ct, ultrasound]}
  pericardium: {covers: [echo_pericardial_effusion, echo_thick_pericardium], under: [echo]}
  organized pericardial effusion:
    means: [echo_thick_pericardium, echo_pericardial_effusion]
    under: [echo]
  pericardium effusion with thrombus:
    means: [echo_pericardial_clot, echo_pericardial_effusion]
    under: [echo]
    also: [pericardium effusion with echogenic thrombus, pericardium effusion thrombus,
      thrombus pericardium space, effusion with thrombus|hematoma, thrombus filled effusion,
      echodense|echogenic effusion, pericardium fluid with thrombus,
      echodense|echogenic pericardium effusion|fluid, effusion containing thrombus,
      effusion with gelatinous mass, echogenic fluid around heart, effusion with adjacent hematoma]
  tamponade (on echo):
    means: [echo_chamber_collapse]
    under: [echo]
    also: [heart tamponade, right ventricle diastolic collapsed,
      right atrium systolic|diastolic collapsed, ra systolic|diastolic collapsed,
      right heart collapsed, right heart diastolic collapsed, right chamber collapsed,
      tamponade features, right atrium|ventricle compression, right heart|chamber compression,
      right atrium |wall inverts|inversion|invagination|indentation, left atrium collapsed,
      right ventricle|atrium compressed, pretamponade, pre tamponade,
      compressing right chambers|heart|ventricle|atrium, right chambers collapsed,
      incipient|echocardiographic|impending tamponade, diastolic collapsed right chambers|cavities,
      right cavities collapsed, compressing left atrium]
  no hemodynamic compromise:
    absent: [echo_chamber_collapse]
    under: [echo]
    also: [no hemodynamic effect|impact|significance]
  effusion without collapse:
    means: [echo_pericardial_effusion]
    absent: [echo_chamber_collapse]
    numbers: [effusion_depth]
    under: [echo]
    also: ["|pericardium effusion, no collapse", pericardium effusion without collapse,
      "|pericardium effusion without |hemodynamic compromise"]
  effusion with hemodynamic compromise:
    means: [echo_pericardial_effusion, echo_chamber_collapse]
    under: [echo]
    also: [pericardium effusion with hemodynamic compromise|impact]
  no signs of pulmonary embolism: {absent: [echo_rv_dilation, echo_mcconnell_sign], under: [echo]}
  respiratory variation mitral flow:
    means: [echo_respiratory_variation]
    also: [respiratory variation mitral|tricuspid|transmitral flow|inflow|velocity,
      respiratory inflow variation, inflow variation, respirophasic variation,
      mitral|tricuspid|transmitral inflow|flow varies,
      mitral|tricuspid inflow varies|variation with breathing|respiration|inspiration,
      mitral inflow falls inspiration, mitral e |wave|velocity varies |with |breathing,
      tricuspid inflow rises|up inspiration, enhanced ventricle interdependence,
      respiratory variation ventricle filling, transmitral|mitral|tricuspid variation]
  ascending aorta enlarged:
    means: [echo_dilated_aorta]
    under: [echo]
    also: [aortic root aneurysm, root enlarged, ascending aorta aneurysm, aortic sinuses enlarged,
      sinus valsalva enlarged|aneurysm, annuloaortic ectasia, aortic ectasia,
      effaced sinotubular junction, ectatic |ascending aorta, ectatic |aortic root]
  aorta (under echo): {covers: [echo_dilated_aorta, echo_intimal_flap], under: [echo]}
  secundum defect:
    means: [echo_atrial_shunt]
    under: [echo]
    also: [secundum|primum defect|asd, flow across atrium|interatrial septum,
      atrium septum defect|shunt|dropout, right to left bubble passage,
      early bubbles left heart|atrium, bubbles cross|crossing septum,
      negative contrast right atrium, sinus venosus defect, unroofed coronary sinus,
      interatrial defect|flow|dropout, bubbles left heart|atrium within two|three|2|3 beats|cycles,
      ostium secundum|primum |defect|asd, ostium secundum|primum atrium septum defect,
      interatrial communication, positive bubble test, shunt agitated saline,
      positive agitated saline |test|study]
  flow across septum:
    means: [echo_ventricular_shunt]
    under: [echo]
    also: [apex vsd, septum perforation|shunt, perimembranous|muscular defect|vsd,
      turbulent|systolic flow|jet right ventricle, septum discontinuity,
      color|doppler|turbulent flow across septum, mosaic flow right ventricle,
      flow from left ventricle to right ventricle, restriction vsd, interventricular communication,
      restriction ventricular septal defect]
  no mechanical complication:
    absent: [echo_ventricular_shunt, echo_papillary_rupture, echo_wall_rupture]
    under: [echo]
  lvedd:
    numbers: [lv_diastolic_diameter]
    bare: {mm: [20, 110], cm: [2, 11]}
    also: [lvidd, left ventricle diameter|dimension, left ventricle diastolic dimension,
      left ventricle end diastolic dimension|diameter, lvdd, end diastolic diameter|dimension]
  tapse: {numbers: [tricuspid_excursion], bare: {mm: [4, 40], cm: [0.3, 3.9]}}
  pericardial effusion:
    means: [echo_pericardial_effusion]
    numbers: [effusion_depth]
    bare: {mm: [5, 90], cm: [0.2, 4.9]}
    under: [echo]
    also: [effusion, residual |pericardium fluid|effusion, rim |pericardium fluid,
      pericardium collection, free pericardium fluid, drainable fluid, pericardium effusion|fluid,
      effusion around|behind right|left ventricle|atrium]
  thin effusion:
    values: {echo_pericardial_effusion: [small]}
    under: [echo]
    also: [thin rim |pericardium fluid|effusion, sliver |pericardium fluid,
      laminar |pericardium effusion]
  worm like mass in right atrium:
    means: [echo_right_heart_thrombus]
    under: [echo]
    also: [worm like |mobile mass|thrombus |right |atrium, snake like mass|thrombus right atrium,
      lead thrombus, thrombus ivc, thrombus pulmonary artery,
      thrombus right chambers|heart|cavities, thrombus crossing|straddling |patent foramen ovale,
      large|huge right atrium|ventricle thrombus, small right atrium|ventricle thrombus]
  notched outflow doppler:
    means: [echo_short_acceleration]
    under: [echo]
    also: [notched rvot|pulmonary doppler|envelope, midsystolic notching]
  e':
    numbers: [annular_velocity]
    under: [echo]
    also: [e' velocity, relaxation velocity, mitral annulus velocity]
  reversible akinesis:
    means: [echo_recovery]
    under: [echo, mri]
    also: [reversible hypokinesis|ballooning]
  left ventricle size and wall thickness:
    covers: [echo_lv_dilation, echo_lvh]
    under: [echo]
    also: [left ventricle size and thick, ventricle|cavity|chamber size and |wall thick,
      size and |wall thick]
  cavity diameter:
    numbers: [lv_diastolic_diameter]
    covers: [echo_lv_dilation]
    under: [echo, mri]
    bare: {mm: [20, 110], cm: [2, 11]}
    also: [left ventricle cavity, cavity]
  posterior wall:
    numbers: [posterior_wall_thickness]
    bare: {mm: [5, 50], cm: [0.4, 4]}
    under: [echo]
    also: [lvpw, pwd]
  left ventricle diastolic pressure:
    numbers: [wedge_pressure]
    also: [left ventricle end diastolic]
  raised filling pressures:
    values: {wedge_pressure: [raised]}
    under: [catheter]
    also: [raised left |sided filling pressures]
  normal filling pressures: {absent: [wedge_pressure, right_atrial_pressure], under: [catheter]}
  normal pressures:
    absent: [wedge_pressure, right_atrial_pressure, mean_pulmonary_pressure]
    under: [catheter]
    also: [normal right heart pressures]
  spherical left ventricle:
    means: [echo_lv_dilation]
    under: [echo]
    also: [globular left ventricle, large|larger|big|huge left ventricle,
      left ventricle volume overload, raised left ventricle |end |diastolic volume]
  dilated thin walled left ventricle:
    means: [echo_lv_dilation, echo_wall_thinning]
    under: [echo]
    also: [enlarged thin walled ventricle]
  thinning: {means: [echo_wall_thinning], under: [echo, mri], also: [thin wall]}
  mild mr: {values: {echo_mitral_regurgitation: [mild]}}
  sinuses (of the aorta): {numbers: [aortic_diameter], under: [echo]}
  left ventricle mass index:
    means: [echo_lvh]
    covers: [echo_lvh]
    above: {g/m2: 105}
    under: [echo]
    also: [lvmi, left ventricle mass]
  granular thick walls:
    means: [echo_lvh, echo_speckled_myocardium]
    under: [echo]
    also: [bright|echogenic|granular|speckled thick myocardium|wall]
  stroke volume index:
    means: [echo_low_stroke_volume]
    covers: [echo_low_stroke_volume]
    below: {mL/m2: 35}
    also: [svi]
  pulmonary acceleration time:
    means: [echo_short_acceleration]
    covers: [echo_short_acceleration]
    below: {ms: 100}
    under: [echo]
    also: [acceleration time, rvot acceleration time, paat]
  rv/lv ratio:
    means: [echo_rv_dilation]
    covers: [echo_rv_dilation]
    above: {ratio: 0.9}
    also: [rv to lv ratio, "rv:lv ratio"]
  "right ventricle dilated, hypokinetic":
    values: {echo_rv_dilation: [weak]}
    under: [echo, mri]
    also: ["right ventricle enlarged, wall akinesis|hypokinesis",
      "right ventricle enlarged, akinesis", right ventricle enlarged and low,
      right ventricle wall akinesis|dyskinesis, poorly contracting|contractile right ventricle,
      low |right |ventricle fractional area, right ventricle wall hypokinesis,
      "right ventricle enlarged, mild|moderate|severe dysfunction",
      right ventricle enlarged with|and mild|moderate|severe |systolic dysfunction,
      right ventricle enlarged with|and mild|moderate|severe low |systolic function,
      "right ventricle enlarged, mild|moderate|severe systolic dysfunction",
      "right ventricle enlarged, mild|moderate|severe low |systolic function",
      right ventricle enlarged with wall akinesis|hypokinesis,
      right ventricle enlarged and dyskinesis|akinesis,
      "enlarged right ventricle, mild|moderate|severe low |systolic function",
      "enlarged right ventricle, low function", right ventricle enlarged and dysfunctional,
      dysfunctional right ventricle]
  right ventricle dilated with normal function:
    values: {echo_rv_dilation: [overloaded]}
    under: [echo, mri]
    also: [hyperdynamic|hyperkinesis right ventricle, right heart volume overload,
      "right ventricle enlarged, contracts well",
      right ventricle stroke volume twice left ventricle]
  large right ventricle:
    means: [echo_rv_dilation]
    under: [echo]
    also: [large|huge|massive|giant right ventricle|heart]
  dilated right ventricle compressing left ventricle:
    means: [echo_rv_dilation]
    values: {echo_hyperdynamic: [small]}
    under: [echo]
  right cavities enlarged: {means: [echo_rv_dilation, echo_right_atrial_enlargement], under: [echo]}
  right chambers not dilated:
    absent: [echo_rv_dilation, echo_right_atrial_enlargement]
    under: [echo]
    also: [right cavities|heart not dilated]
  "right ventricle not dilated, normal function":
    absent: [echo_rv_dilation]
    under: [echo]
    also: [right ventricle not dilated with normal function]
  right ventricle s':
    means: [echo_rv_dilation]
    covers: [echo_rv_dilation]
    below: {cm/s: 9.5}
    under: [echo]
    also: [tricuspid s', s' |velocity]
  inferior |wall and right ventricle hypokinesis|akinesis:
    values: {echo_rv_dilation: [weak], regional_wall_motion: [inferior]}
    under: [echo]
  intracardiac shunt:
    means: [echo_shunt]
    under: [echo]
    also: [patent ductus |arteriosus, pda, right to left flow,
      right to left flow through foramen ovale]
  right ventricle dilated and thickened:
    means: [echo_rv_dilation, echo_rv_hypertrophy]
    under: [echo]
    also: [thick walled enlarged right ventricle, enlarged thick walled right ventricle]
  right ventricle wall:
    means: [echo_rv_hypertrophy]
    covers: [echo_rv_hypertrophy]
    above: {mm: 5, cm: 0.5}
    under: [echo]
  thick right ventricle wall:
    means: [echo_rv_hypertrophy]
    under: [echo]
    also: [thick right ventricle, hypertrophy muscle bundle right ventricle,
      thick walled right ventricle]
  right ventricle dilated with apical sparing:
    means: [echo_mcconnell_sign, echo_rv_dilation]
    under: [echo]
    also: [right ventricle wall akinesis|hypokinesis with apex sparing|hyperkinesis,
      "right ventricle |wall akinesis, apex sparing|hyperkinesis",
      "right ventricle |wall hypokinesis, apex sparing|hyperkinesis",
      "right ventricle wall akinesis, apex spared|brisk|normal",
      "right ventricle wall hypokinesis, apex spared|brisk|normal",
      "right ventricle akinesis, apex spared", "right ventricle hypokinesis, apex spared",
      right ventricle wall akinesis|hypokinesis with apex spared,
      right ventricle enlarged with normal apex]
  both atria and right ventricle dilated:
    means: [echo_rv_dilation, echo_biatrial_enlargement]
    under: [echo]
    also: [right chambers and left atrium enlarged]
  large left atrium:
    means: [echo_left_atrial_enlargement]
    under: [echo]
    also: [huge|massive|big left atrium, enormous left atrium, aneurysmal left atrium]
  left atrium area:
    means: [echo_left_atrial_enlargement]
    covers: [echo_left_atrial_enlargement]
    above: {cm2: 20}
    under: [echo]
  large right atrium:
    means: [echo_right_atrial_enlargement]
    under: [echo, mri]
    also: [huge|massive|big|giant|enormous right atrium, ra huge|large|giant|enormous]
  right atrium area:
    means: [echo_right_atrial_enlargement]
    covers: [echo_right_atrial_enlargement]
    above: {cm2: 18}
    under: [echo]
  left atrium (on echo):
    numbers: [left_atrial_diameter]
    beside: [left_atrial_volume]
    under: [echo, mri]
    also: [left atrium size]
  paradoxical septum:
    means: [echo_septal_flattening]
    under: [echo]
    also: [systolic|diastolic septum flat, septum bowing|bulging|shift left ventricle,
      d shaped ventricle, septum bulging|bowing|shift left|leftward, septum bows left|leftward,
      crescent shaped left ventricle, crescentic left ventricle, abnormal septum motion,
      leftward septum deviated]
  respiratory septal shift:
    means: [echo_septal_bounce]
    under: [echo]
    also: [septum jerks|jerk|notch|bounce |early |diastolic, septum flat|shift inspiration,
      inspiration septum bounce, expiration |diastolic liver vein |flow reversal,
      medial e' greater than lateral |e', ventricle coupling,
      septum shift with breathing|respiration, septum shifts left inspiration,
      abnormal septum motion varying with breathing, expiration diastolic flow reversal liver vein,
      liver vein flow reverses expiration, septum annulus |moves faster than lateral |annulus,
      septum flattens inspiration, constriction, effusive constriction,
      septum shift with respiration, respiratory septum bounce]
  pericardial rind:
    means: [echo_thick_pericardium]
    under: [echo]
    also: ["|thin organized pericardium rind |fluid", fibrinous effusion,
      pericardium adhesions|tethering, adherent pericardium, fronds, septations,
      tethered ventricle wall, fibrin, septa, hyperechoic|hyperechogenic pericardium, strands]
  hepatic vein systolic reversal:
    means: [echo_abnormal_tricuspid_valve]
    under: [echo]
    also: [systolic |flow reversal liver vein, tricuspid coaptation gap|defect|failure,
      tricuspid leaflets not coapting|meeting,
      thick|fixed|retracted|tethered tricuspid valve|leaflets, enlarged tricuspid annulus,
      lead impinging|impingement tricuspid |leaflet|valve, dense triangular tricuspid jet,
      liver vein flow reverses systolic, tricuspid leaflets fail to coapt|meet,
      tricuspid |valve|leaflet flail|prolapse, tricuspid stenosis]
  tricuspid annulus: {means: [echo_abnormal_tricuspid_valve], above: {mm: 40, cm: 4}, under: [echo]}
  tricuspid valve (on echo):
    covers: [echo_tricuspid_regurgitation, echo_abnormal_tricuspid_valve]
    under: [echo]
    also: [tricuspid leaflets]
  pulmonary artery dilated (on echo):
    means: [echo_dilated_pulmonary_artery]
    under: [echo]
    also: [pulmonary trunk enlarged, main pulmonary artery enlarged]
  pulmonary trunk (on echo):
    covers: [echo_dilated_pulmonary_artery]
    under: [echo]
    also: [main pulmonary artery, pulmonary artery size]
  pulmonary valve (on echo):
    covers: [echo_pulmonic_stenosis, echo_pulmonic_regurgitation]
    under: [echo]
  mitral and aortic valves:
    covers: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation]
    under: [echo]
    also: [aortic and mitral valves, left valves, left sided valves]
  no left valve disease:
    absent: [echo_aortic_stenosis, echo_aortic_regurgitation, echo_mitral_stenosis,
      echo_mitral_regurgitation]
    under: [echo]
    also: [no left sided valve disease]
  pulmonary vein systolic flow reversal:
    means: [echo_eccentric_jet]
    under: [echo, angiography]
    also: [pulmonary vein systolic reversal, posterior|anterior|eccentric mitral regurgitation jet,
      wall hugging jet, systolic backflow, posteriorly|anteriorly directed jet,
      eccentric jet hugging atrium wall, coanda |effect, pulmonary veins opacify,
      contrast fills pulmonary veins, posterior|anterior jet]
  mitral leak:
    means: [echo_mitral_regurgitation]
    under: [echo]
    also: [leaking|leaky mitral valve, mitral regurgitation jet]
  ischemic mitral regurgitation:
    means: [echo_mitral_regurgitation, echo_tethered_leaflets]
    under: [echo]
    also: [functional|secondary mitral regurgitation, ischemia mr]
  mixed aortic valve disease (on echo):
    means: [echo_aortic_stenosis, echo_aortic_regurgitation]
    under: [echo]
    also: [double aortic |valve lesion]
  mixed mitral valve disease (on echo):
    means: [echo_mitral_stenosis, echo_mitral_regurgitation]
    under: [echo]
    also: [double mitral |valve lesion]
  low flow low gradient aortic stenosis:
    means: [echo_low_stroke_volume]
    values: {echo_aortic_stenosis: [severe]}
    under: [echo]
  aortic leak:
    means: [echo_aortic_regurgitation]
    under: [echo]
    also: [leaking|leaky aortic valve, aortic regurgitation jet]
  tricuspid leak:
    means: [echo_tricuspid_regurgitation]
    under: [echo]
    also: [leaking|leaky tricuspid valve, tricuspid regurgitation jet]
  mitral valve competent:
    absent: [echo_mitral_regurgitation]
    under: [echo]
    also: [mitral leaflets coapt |normal, repair competent|intact]
  valves competent:
    absent: [echo_mitral_regurgitation, echo_aortic_regurgitation, echo_tricuspid_regurgitation]
    under: [echo]
  valves clean: {absent: [echo_vegetation], under: [echo]}
  no clear vegetation:
    absent: [echo_vegetation]
    under: [echo]
    also: [no definite|obvious vegetation]
  embolic source:
    denies: [echo_thrombus, echo_vegetation, echo_atrial_mass]
    under: [echo]
    also: ["|heart source embolism", cardioembolic source]
  thick valves:
    means: [echo_degenerative_valves]
    under: [echo]
    also: [degenerative|sclerotic|calcified valve, valve sclerosis]
  strands on valve:
    means: [echo_harmless_variant]
    under: [echo]
    also: ["|aortic|mitral valve strands", interatrial septum aneurysm,
      lipomatous |hypertrophy atrium|interatrial septum, epicardial fat pad]
  "calcified aortic valve, area":
    means: [echo_calcified_aortic_valve]
    numbers: [aortic_valve_area]
    under: [echo]
    also: ["thick aortic valve, area"]
  "aortic stenosis, area":
    means: [echo_aortic_stenosis]
    numbers: [aortic_valve_area]
    under: [echo]
    also: ["aortic stenosis, valve area"]
  "mitral stenosis, area":
    means: [echo_mitral_stenosis]
    numbers: [mitral_valve_area]
    under: [echo]
    also: ["mitral stenosis, valve area"]
  aortic valve doming:
    means: [echo_calcified_aortic_valve]
    under: [echo]
    also: [aortic commissural fusion]
  "aortic sclerosis, no gradient":
    means: [echo_calcified_aortic_valve]
    absent: [echo_aortic_stenosis]
    under: [echo]
    also: ["aortic sclerosis, no significant gradient"]
  trace pulmonary regurgitation:
    absent: [echo_pulmonic_regurgitation]
    under: [echo]
    also: [trivial|mild|minimal|physiological pulmonary regurgitation]
  aortic valve opens well:
    absent: [echo_aortic_stenosis]
    under: [echo]
    also: [aortic valve thin and mobile, aortic valve opens normal]
  calcified aortic cusps:
    means: [echo_calcified_aortic_valve]
    under: [echo]
    also: [calcified|thick|immobile|restricted aortic cusps|leaflets,
      low aortic valve|cusp opening|excursion, aortic valve calcium,
      sclerocalcific|degenerative|fibrocalcific|sclerotic aortic valve, mitral and aortic sclerosis,
      aortic valve sclerosis]
  annular calcium:
    means: [echo_annular_calcification]
    under: [echo]
    also: [mitral annular|annulus calcium, annular calcified]
  prosthesis:
    covers: [echo_prosthesis_fault]
    under: [echo]
    also: [prostheses, aortic|mitral prosthesis, prosthetic|prosthesis function, bioprosthesis,
      prosthesis|prostheses functioning|working, prosthetic valve |function|functioning,
      prosthesis with gradient, prosthetic|prosthesis|transprosthetic gradient]
  prosthesis well seated:
    absent: [echo_prosthesis_fault]
    under: [echo]
    also: [valve well seated, prosthesis competent, prostheses well seated,
      prostheses functioning|working normal, normofunctioning prosthesis|bioprosthesis|valve,
      prosthesis functioning|working well, normal prosthetic|mechanical valve]
  prosthetic gradient higher:
    means: [echo_prosthesis_fault]
    under: [echo]
    also: [raised|rising prosthetic|transprosthetic gradient, immobile|stuck disc|disk,
      paraprosthetic|periprosthetic|paravalvular regurgitation|leak, dehiscence,
      prosthetic valve thrombosis|dysfunction|obstruction, stuck|immobile prosthetic leaflet,
      pannus,
      prosthetic|prosthesis|intraprosthetic|bioprosthetic dysfunction|regurgitation|stenosis|leak|degeneration|obstruction,
      structural valve degeneration|deterioration, conduit|prosthetic gradient doubled,
      prosthetic|prosthesis thrombosis|thrombus, low disc|disk mobility|opening|excursion,
      degenerated bioprosthesis|prosthesis, prosthesis|valve dehiscent|dehiscence]
  septum intact: {absent: [echo_ventricular_shunt], under: [echo], also: [intact septum]}
  atrial septum intact:
    absent: [echo_atrial_shunt]
    under: [echo]
    also: [interatrial septum intact, no shunt on contrast, no shunt with bubbles]
  residual shunt: {means: [echo_shunt], under: [echo]}
  bubbles in left heart after 5 beats:
    means: [echo_late_bubbles]
    under: [echo]
    also: [bubbles left heart|atrium after 4|5|6 beats|cycles, late bubbles left atrium|heart]
  left atrial smoke:
    means: [echo_thrombus]
    under: [echo]
    also: [smoke, free floating thrombus, ball thrombus, "|left atrium appendage thrombus",
      appendage sludge, spontaneous |echo contrast left atrium, appendage thrombus,
      intracavitary thrombus, large|huge left ventricle thrombus, large|huge left atrium thrombus,
      laminated|laminar|layered |apex thrombus, small left ventricle|atrium thrombus]
  left atrial appendage: {covers: [echo_thrombus], under: [echo], also: [appendage]}
  right atrial mass:
    means: [echo_atrial_mass]
    under: [echo]
    also: [atrium|ventricle|heart mass|tumor, mass |infiltrating interatrial septum, mass,
      left|right atrium mass|myxoma|tumor, left|right ventricle mass|tumor, right atrium wall mass,
      left|right atrium mass attached |interatrial septum, mass attached |interatrial septum,
      mass attached fossa ovalis, tumor|mass ivc right atrium,
      tumor|mass radiating ivc right atrium, intracavitary mass,
      large|huge|giant left|right atrium mass|myxoma|tumor, mass right ventricle outflow |tract,
      small left|right atrium mass|myxoma|tumor]
  mass (on ultrasound): {means: [abdominal_mass_on_scan], under: [ultrasound]}
  obliterated apex:
    means: [echo_apical_obliteration]
    under: [echo, mri, angiography]
    also: [endocardial|endomyocardial fibrosis, bright thick endocardium,
      obliteration left|right ventricle apex, fibrothrombotic obliteration, thick endocardium]
  trabeculations with deep recesses:
    means: [echo_noncompaction]
    under: [echo]
    also: [deep |intertrabecular recesses, spongy myocardium, trabeculations,
      left ventricle trabeculations, trabeculae, left ventricle noncompaction,
      left ventricle non compaction]
  outpouching:
    means: [echo_aneurysm]
    under: [echo, angiography, mri]
    also: [dyskinesis bulge|pouch, aneurysmal apex|wall|segment, apex pouch,
      large|small|huge|giant left ventricle aneurysm]
  narrow necked outpouching:
    means: [echo_wall_rupture]
    under: [echo]
    also: [narrow neck|necked aneurysm|cavity|sac, contrast pericardium space,
      flow into pericardium, echo free cavity behind left ventricle, contrast |appears pericardium,
      contrast extravasation|leak pericardium, false aneurysm,
      large|small|huge|giant left ventricle pseudoaneurysm, left ventricle pseudoaneurysm,
      apex|inferior|inferolateral|posterior|lateral|inferobasal|ventricle pseudoaneurysm]
  flap:
    means: [echo_intimal_flap]
    under: [echo]
    also: [linear echo|echodensity aorta, double lumen, intimal|dissection flap |ascending aorta,
      flap |ascending|descending aorta, "|intimal|dissection flap aortic root"]
  ivc fully collapsing:
    means: [echo_collapsed_vena_cava]
    under: [echo]
    also: [slit like ivc, narrow|thin|empty ivc, kissing ivc]
  ivc collapses: {covers: [echo_dilated_vena_cava], under: [echo]}
  root:
    numbers: [aortic_diameter]
    bare: {mm: [18, 120], cm: [1.8, 12]}
    under: [echo]
    also: [sinus valsalva, aortic sinuses]
  E/e prime:
    numbers: [filling_ratio]
    also: [e/e, average|mean|septal|lateral e/e', e to e prime ratio]
  septal e prime:
    numbers: [annular_velocity]
    bare: {cm/s: [1, 30]}
    also: [medial e prime, e prime |velocity, tissue |doppler velocity|velocities, annular velocity]
  reduced e prime: {values: {annular_velocity: [low]}, under: [echo]}
  structurally:
    covers: [echo_lv_dilation, echo_lvh, echo_rv_dilation, echo_aortic_stenosis,
      echo_mitral_stenosis]
    under: [echo]
    also: [structure, heart structure, structurally heart]
  heart (on echo):
    covers: [echo_lv_dilation, echo_lvh, echo_rv_dilation, ejection_fraction]
    under: [echo]
  right ventricle pressure and volume overload:
    means: [echo_rv_dilation, echo_septal_flattening]
    under: [echo]
  interventricular septal flattening:
    means: [echo_septal_flattening]
    under: [echo]
    also: [interventricular septal bowing|shift]
  left to right flow: {means: [echo_shunt], under: [echo], also: [left to right jet]}
  thickened mitral valve with restricted opening:
    means: [echo_rheumatic_valve]
    under: [echo]
    also: [restricted mitral |valve opening]
  hypokinetic right ventricle with preserved apex:
    means: [echo_mcconnell_sign, echo_rv_dilation]
    under: [echo]
    also: [right ventricle akinesis|hypokinesis with normal apex |contraction]
  mass prolapsing into left atrium:
    means: [echo_atrial_mass]
    under: [echo]
    also: [mass prolapsing |through mitral valve, mass prolapsing left ventricle]
  fractional shortening:
    means: [echo_global_hypokinesis]
    covers: [echo_global_hypokinesis]
    below: {"%": 25}
    under: [echo]
  lvdd/ds:
    numbers: [lv_diastolic_diameter, lv_systolic_diameter]
    under: [echo]
    also: [lvedd/lvesd, lvdd/lvds]
  no structural heart disease:
    absent: [echo_lv_dilation, echo_lvh, echo_rv_dilation, echo_aortic_stenosis,
      echo_mitral_stenosis]
    under: [echo]
    also: [no structural abnormality, no structural disease]
  posterior wall akinesis:
    values: {regional_wall_motion: [inferior]}
    under: [echo]
    also: [posterior wall hypokinesis|dyskinesis]

  # Catheter
  pcw:
    numbers: [wedge_pressure]
    also: [pcw pressure, capillary wedge pressure, pulmonary artery wedge pressure, pwp, wedge mean]
  right atrium pressure:
    numbers: [right_atrial_pressure]
    under: [catheter]
    beside: [right_atrial_saturation]
    also: [right atrium]
  ra: {numbers: [right_atrial_pressure], also: [mean ra]}
  cvp: {numbers: [right_atrial_pressure], bare: {mmHg: [0, 45]}, also: [rap]}
  pa mean: {numbers: [mean_pulmonary_pressure], also: [mean pa, mean lung pressure]}
  svr:
    numbers: [systemic_resistance]
    bare: {dyn.s/cm5: [150, 5000], WU: [2, 60]}
    also: [systemic resistance]
  vascular resistance: {numbers: [systemic_resistance], under: [catheter]}
  pvr:
    numbers: [pulmonary_resistance]
    bare: {WU: [0.2, 30], dyn.s/cm5: [40, 3000]}
    also: [lung resistance]
  equalization:
    means: [equal_diastolic_pressures]
    also: [equalization pressures, equal diastolic pressures chambers,
      diastolic pressures equalized]
  normal arteries:
    absent: [coronary_stenosis, coronary_occlusion]
    under: [angiography]
    also: [normal|smooth|clean|patent|unobstructed arteries|vessels, clean, unobstructed,
      mild|minor|minimal plaque|atheroma|disease|atherosclerosis,
      mild|minor|minimal coronary |artery disease|atherosclerosis, nonobstructive plaque|atheroma,
      normal flow |all vessels, no significant disease, no |significant blockage,
      no fixed obstruction|stenosis, no obstructive coronary |artery disease|lesion|stenosis,
      mild|minor|minimal |lad|rca|lcx|circumflex stenosis|narrowing,
      mild to moderate plaque|atheroma|disease,
      nonsignificant|insignificant|noncritical stenosis|lesion|disease|plaque,
      luminal|wall|lad|rca|lcx irregularities, no significant lesion,
      "tortuous arteries|vessels, no stenosis", main vessels without |significant lesion,
      "|diffuse atheromatosis without |significant stenosis|lesion",
      no |significant coronary lesion, nonobstructive atherosclerosis|atheromatosis,
      no flow limiting disease|stenosis|lesion, mild|minor|minimal cad,
      no angiographic stenosis|lesion, irregularities without stenosis]
  coronary arteries smooth:
    absent: [coronary_stenosis, coronary_occlusion]
    also: [smooth coronaries, coronaries without plaque, no culprit artery|vessel,
      unobstructed arteries]
  no plaque:
    absent: [coronary_stenosis]
    under: [angiography]
    also: [no atheroma|atherosclerosis]
  lad thrombus:
    values: {coronary_occlusion: [anterior]}
    under: [angiography]
    also: [lad dissection|embolus|thrombosis, diagonal |branch occlusion, subtotal lad occlusion,
      abrupt |distal lad cutoff]
  rca thrombus:
    values: {coronary_occlusion: [right]}
    under: [angiography]
    also: [rca dissection|embolus|thrombosis, posterior descending |artery occlusion,
      subtotal rca occlusion]
  lcx thrombus:
    values: {coronary_occlusion: [circumflex]}
    under: [angiography]
    also: [lcx|circumflex dissection|embolus|thrombosis, circumflex thrombus,
      subtotal lcx|circumflex occlusion, "|obtuse marginal |branch occlusion"]
  lad:
    means: [coronary_stenosis]
    covers: [coronary_stenosis]
    above: {"%": 49}
    under: [angiography]
    also: [rca, lcx, circumflex, left main]
  spasm:
    means: [angiographic_spasm]
    under: [angiography]
    also: [vasospasm, spasm provocation, spasm relieved by nitroglycerin|nitrate,
      spasm resolved with nitroglycerin|nitrate, multivessel spasm]
  ectasia:
    means: [coronary_variant]
    under: [angiography]
    also: [ectatic arteries|vessels|coronaries, "|lad bridge|bridging",
      anomalous rca|lad|lcx |origin, tortuous arteries|vessels|coronaries,
      anomalous |left|right coronary origin]
  occlusion with collaterals:
    means: [coronary_occlusion]
    under: [angiography]
    also: [rca|lad|lcx occlusion with collaterals, "rca|lad|lcx occlusion, no collaterals"]
  stent patent:
    absent: [coronary_occlusion]
    also: [grafts patent, patent stent|grafts, lima|lita patent, no restenosis,
      no new coronary lesion|stenosis]
  ostial narrowing:
    means: [coronary_stenosis]
    under: [angiography]
    also: [narrowing, ostial stenosis|lesion, in-stent restenosis, restenosis,
      diagonal|marginal|branch stenosis|lesion, diagonal|marginal branch stenosis|lesion,
      subocclusive |lad|rca|lcx|circumflex lesion|stenosis, diffuse|distal disease,
      diffuse distal disease, tight |lad|rca|lcx|circumflex stenosis|lesion,
      culprit lad|rca|lcx|circumflex]
  blocked artery:
    means: [coronary_occlusion]
    under: [angiography]
    also: [blocked coronary|lad|rca, timi 0 |flow, stent thrombosis, abrupt cutoff,
      subtotal occlusion, scad, coronary |artery embolus, coronary artery dissection,
      intracoronary|nonocclusive thrombus, ulcerated|ruptured plaque, plaque erosion,
      "|vein graft occlusion", branch occlusion, embolus occlusion, thrombus burden]
  right ventricle (under catheter):
    numbers: [pulmonary_systolic_pressure, rv_diastolic_pressure]
    under: [catheter]
    also: [right ventricle pressure]
    beside: [right_ventricular_saturation]
  left ventricle (under catheter):
    numbers: [lv_systolic_pressure, wedge_pressure]
    under: [catheter]
    also: [left ventricle pressure]
  systolic pressures discordant:
    means: [ventricular_discordance]
    also: [discordant systolic pressures,
      right ventricle and left ventricle systolic pressures discordant |with |breathing,
      right ventricle systolic pressure rises as left ventricle falls |inspiration,
      discordant ventricle systolic pressures with breathing,
      wedge falls more than left ventricle diastolic pressure inspiration]
  systolic area index:
    means: [ventricular_discordance]
    covers: [ventricular_discordance]
    above: {ratio: 1.1}
  systolic pressures fall together:
    means: [ventricular_concordance]
    also: [left ventricle and right ventricle systolic pressures fall together |inspiration,
      concordant ventricle pressures with breathing]
  early diastolic dip then plateau:
    means: [dip_and_plateau]
    under: [catheter, angiography]
    also: ["|early |diastolic dip and plateau", plateau, square root ventricle pressure,
      restriction pattern|physiology, constriction pattern|physiology]
  blunted y descent:
    means: [absent_y_descent]
    under: [catheter, angiography]
    also: [absent y descent]
  prominent y descent:
    means: [steep_y_descent]
    under: [catheter, angiography]
    also: [steep|rapid|deep y descent, prominent x and y descents, m|w shaped |trace]
  right atrial v wave:
    means: [large_v_waves]
    under: [catheter, angiography]
    also: [ventricularized|ventricularization right atrium |pressure, ra v wave]
  v waves: {means: [wedge_v_waves], under: [catheter, angiography], also: [tall late systolic peak]}
  tall v waves in wedge tracing:
    means: [wedge_v_waves]
    also: [large|giant|prominent v waves wedge]
  narrow arteriovenous oxygen difference:
    values: {mixed_venous_saturation: [raised]}
    also: [low|small arteriovenous oxygen difference]
  wide arteriovenous oxygen difference: {values: {mixed_venous_saturation: [low]}}
  saturations equal through right heart: {absent: [oxygen_step_up], also: [no saturation jump]}
  myocardium cannot be nulled:
    means: [mri_amyloid]
    under: [mri]
    also: [difficulty nulling |myocardium, abnormal nulling, abnormal gadolinium kinetics]
  scar at right ventricle insertion points:
    means: [mri_late_enhancement]
    under: [mri]
    also: [fibrosis|lge |right |ventricle insertion points, papillary muscle fibrosis,
      left|right ventricle scar]
  subendocardium spared: {absent: [mri_infarct], under: [mri], also: [subendocardial sparing]}
  infarcts in both hemispheres:
    means: [brain_infarcts]
    under: [brain_imaging, mri]
    also: [embolic lesions|foci, microinfarcts, microinfarcts in several territories]
  hepatic venous pressure gradient:
    means: [portal_gradient]
    covers: [portal_gradient]
    above: {mmHg: 5}
    also: [hepatic venous gradient, hvpg]
  trileaflet aortic valve:
    absent: [echo_bicuspid_valve]
    under: [echo]
    also: [tricuspid aortic valve, three aortic cusps, trileaflet valve]
  bicuspid valve with raphe:
    means: [echo_bicuspid_valve]
    under: [echo]
    also: [bicuspid aortic valve with raphe]
  pfo: {means: [patent_foramen_ovale], under: [echo], also: [patent foramen ovale, foramen ovale]}
  gls:
    means: [echo_reduced_strain]
    covers: [echo_reduced_strain]
    below: {"%": 16}
    under: [echo]
    also: [global longitudinal strain, global strain, longitudinal strain]
  septal bulge: {means: [echo_sigmoid_septum], under: [echo]}
  asynchronous septum:
    means: [echo_dyssynchrony]
    under: [echo]
    also: [septum dyssynchrony|asynchrony, asynchrony, septum dyssynchrony from lbbb]
  basal septal hypertrophy:
    means: [echo_sigmoid_septum]
    numbers: [septal_thickness]
    under: [echo]
  aorta (under catheter):
    numbers: [systolic_pressure, diastolic_pressure]
    under: [catheter]
    also: [aorta pressure]
  pa oxygen saturation:
    numbers: [mixed_venous_saturation]
    also: [pulmonary artery |oxygen saturation]
  timi 3 flow:
    absent: [slow_coronary_flow, coronary_occlusion]
    under: [angiography]
    also: [timi iii flow]
  timi 2 flow:
    means: [slow_coronary_flow]
    under: [angiography]
    also: [timi 1|ii flow, slow flow lad|rca|lcx|circumflex]
