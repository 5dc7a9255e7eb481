# Phrases for the ECG.
format: 1
words:
  widespread:
    also: [all but aVR, all leads but aVR, all leads except aVR, all except aVR,
      all leads except aVR and V1, all but aVR and V1, except aVR and V1, except aVR,
      except V1 and aVR, sparing aVR]
  atrialrate: {also: [atrial rate, p wave rate]}  # one word, or "AF, rate 90" would be this
phrases:
  normal sinus rhythm:
    means: [ecg_sinus_rhythm]
    numbers: [heart_rate]
    also: [regular sinus rhythm, nsr]
  sinus rhythm:
    means: [ecg_sinus_rhythm]
    numbers: [heart_rate]
    also: [sinus, sr, sinus arrhythmia, sinus rhythm restored,
      return|reversion|conversion to sinus rhythm, respiratory sinus arrhythmia]
  sinus tachycardia:
    means: [ecg_sinus_tachycardia]
    numbers: [heart_rate]
    also: [sinus tach|tachy]
  sinus bradycardia: {means: [ecg_sinus_bradycardia], numbers: [heart_rate], also: [sinus brady]}
  atrial fibrillation:
    means: [ecg_atrial_fibrillation]
    numbers: [heart_rate]
    under: [ecg]
    also: [irregularly irregular, coarse|fine atrial fibrillation,
      "irregular wide tachycardia, qrs width varies"]
  atrial fibrillation with moderate ventricular response:
    values: {ecg_atrial_fibrillation: [controlled]}
    numbers: [heart_rate]
    under: [ecg]
    also: [atrial fibrillation with normal|controlled ventricle response|rate]
  blocked atrial fibrillation:
    values: {ecg_atrial_fibrillation: [slow]}
    numbers: [heart_rate]
    under: [ecg]
    also: [atrial fibrillation with regular |slow rhythm|rr,
      atrial fibrillation with slow ventricle rate]
  no arrhythmia:
    absent: [ecg_atrial_fibrillation, ecg_atrial_flutter, ecg_supraventricular_tachycardia,
      ecg_ventricular_tachycardia]
    under: [ecg]
    also: [no arrhythmias recorded]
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
      "atrial flutter 2:1|3:1|4:1|variable av block|conduction",
      typical|atypical|common|counterclockwise |atrial flutter,
      "|typical|atypical|common flutter 2:1|3:1|4:1|variable |av block|conduction",
      "|typical|atypical|common flutter 2:1|3:1|4:1",
      "|atrium flutter with 2:1|3:1|4:1 |av conduction|block",
      "|atrium flutter with variable |av block|conduction"]
  svt:
    means: [ecg_supraventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [supraventricular tachycardia, narrow complex tachycardia, atrium tachycardia]
  vt:
    means: [ecg_ventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [ventricular tachycardia, wide complex tachycardia, vtach, v tach, torsades, v fib, vfib,
      ventricular tachycardia |with lbbb|rbbb morphology, vt lbbb|rbbb morphology,
      wide tachycardia |with lbbb|rbbb morphology, pulseless vt, pulseless ventricular tachycardia,
      "ventricular tachycardia, lbbb|rbbb morphology, inferior|superior axis",
      vt with lbbb|rbbb morphology and inferior|superior axis,
      "|monomorphic vt, lbbb|rbbb morphology, inferior|superior axis", "vt, lbbb|rbbb pattern"]
  complete heart block:
    means: [ecg_complete_block]
    numbers: [heart_rate]
    under: [ecg]
    also: [complete av block, 3rd degree block, 3rd degree av|heart block,
      p qrs dissociation|dissociated|independent, p waves qrs dissociated|independent,
      escape rhythm, escape, wide escape rhythm, more p waves than qrs,
      atrium rate faster|greater than ventricle |rate, p waves faster than qrs,
      p waves outnumber qrs, p waves unrelated |to |qrs,
      ventricle|idioventricular|infranodal escape |rhythm]
  junctional rhythm:
    means: [ecg_junctional_rhythm]
    numbers: [heart_rate]
    also: [junctional escape rhythm, junctional |escape beats, nodal escape |rhythm,
      junctional rhythm with retrograde p waves]
  "atrium tachycardia with 2:1 block":
    means: [ecg_digoxin_arrhythmia]
    also: ["atrium tachycardia with 2:1|3:1|av|variable block",
      "atrium tachycardia with 2:1 av block", "atrium tachycardia with 2:1|3:1|variable conduction",
      "atrium tachycardia, variable|2:1 block"]
  ventricular tachycardia with alternating axis:
    means: [ecg_digoxin_arrhythmia]
    under: [ecg]
    also: ["ventricular tachycardia, axis alternating |beat |to |beat",
      "|regular |wide tachycardia, |qrs axis alternating |beat |to |beat",
      tachycardia with alternating |qrs axis, fascicular tachycardia, regularized |slow rhythm]
  torsades (anywhere): {means: [ecg_ventricular_tachycardia], also: [torsade]}
  mobitz:
    means: [ecg_second_degree_block]
    numbers: [heart_rate]
    also: [wenckebach block, mobitz 1|2|ii block, mobitz block, mobitz type 1|2|ii block,
      mobitz 1|2, mobitz type 1|2, 2nd degree block, dropped qrs, "3:1 block", "3:1 av block",
      advanced av block, progressive pr prolonged,
      wenckebach periods|phenomenon|periodicity|conduction, "2:1|3:2|4:3 conduction",
      pr lengthening until dropped beat|qrs]
  av block:
    denies: [ecg_first_degree_block, ecg_second_degree_block, ecg_complete_block]
    under: [ecg]
    means: [ecg_av_block]
    also: [heart block, conduction block, av conduction block|disturbance]
  atrialrate: {numbers: [atrial_rate], under: [ecg]}
  long pr:
    means: [ecg_first_degree_block]
    under: [ecg]
    numbers: [pr_interval]
    also: [long pr interval, 1st degree |av delay, av |conduction delay, pr lengthening]
  bundle branch block: {denies: [left_bundle_branch_block, right_bundle_branch_block], also: [bbb]}
  lbbb morphology:
    means: [left_bundle_branch_block]
    under: [ecg]
    also: [lbbb shape|shaped, rate dependent|related lbbb, left bundle branch block morphology,
      left bundle block]
  rbbb morphology:
    means: [right_bundle_branch_block]
    under: [ecg]
    also: [rbbb shape|shaped, rate dependent|related rbbb, right bundle branch block morphology,
      right bundle block]
  conduction disturbance:
    denies: [ecg_first_degree_block, ecg_second_degree_block, ecg_complete_block,
      left_bundle_branch_block, right_bundle_branch_block]
    under: [ecg]
    also: [conduction abnormality|defect|disease, block]
  vertical axis:
    absent: [left_axis_deviation, right_axis_deviation]
    under: [ecg]
    also: [vertical |p axis, horizontal|intermediate axis]
  aberrancy: {means: [wide_qrs], under: [ecg], also: [aberrant conduction]}
  inferior axis: {absent: [left_axis_deviation], under: [ecg]}
  necrosis (on ECG): {means: [q_waves], under: [ecg]}
  infarction (on ECG):
    denies: [st_elevation, q_waves]
    under: [ecg]
    also: [myocardial infarction, signs infarction]
  short qt interval:
    means: [short_qt_interval]
    numbers: [qtc_interval]
    under: [ecg]
    also: [shortened qt interval]
  high takeoff: {means: [ecg_early_repolarization], under: [ecg], also: [high take off]}
  inferior and posterior st elevation:
    means: [ecg_posterior_injury]
    values: {st_elevation: [inferior]}
    under: [ecg]
    also: ["st elevation inferior, posterior", "st elevation inferior, lateral and posterior",
      inferoposterior st elevation]
  overload (on ECG):
    denies: [ecg_lvh, ecg_rvh, ecg_right_heart_strain]
    under: [ecg]
    also: [chamber overload|enlarged, hypertrophy, ventricle hypertrophy]
  paced:
    means: [ecg_paced]
    under: [ecg]
    numbers: [heart_rate]
    also: [pacing, ventricle|atrium paced, pacemaker rhythm|spikes, v paced,
      biventricular pacing|paced, dual chamber pacing|paced, av sequential pacing|paced,
      "atrium sensing, ventricle pacing", "atrium sensed, ventricle paced", paced with fusion beats,
      atrium|ventricle pacing, ddd|vvi pacing|paced, sequential pacing|paced, paced qrs]
  ventricle premature beats:
    means: [ecg_ventricular_ectopy]
    also: [ventricle premature beats|complexes|contractions, ventricle ectopics, ves, vpc, ectopy,
      extrasystoles, premature beats, multifocal pvc, every other beat ventricular,
      rbbb|lbbb pattern ectopics, ventricular salvos, quadrigeminy, ventricle ectopic beats,
      ectopic beats, ectopics, bigeminal pvc|ectopics]
  triplets: {means: [ecg_ventricular_ectopy], under: [ecg], also: [r on t |phenomenon]}
  ectopic pregnancy: {means: [pregnancy]}
  rbbb type ectopics:
    means: [ecg_ventricular_ectopy]
    under: [ecg]
    also: [lbbb type ectopics, ectopics|pvc lbbb|rbbb morphology]
  arrhythmia (on ECG):
    denies: [ecg_atrial_fibrillation, ecg_atrial_flutter, ecg_supraventricular_tachycardia,
      ecg_ventricular_tachycardia]
    under: [ecg]
    also: [rhythm disturbance|disease]
  axis: {covers: [left_axis_deviation, right_axis_deviation], numbers: [qrs_axis], also: [qrs axis]}
  extreme axis:
    means: [right_axis_deviation]
    under: [ecg]
    also: [northwest axis, extreme right axis, right axis shift, "|left posterior hemiblock", lpfb,
      rad, extreme axis deviated]
  intervals: {covers: [ecg_first_degree_block, wide_qrs, long_qt_interval], also: [conduction]}
  narrow qrs: {absent: [wide_qrs], also: [narrow complex]}
  voltage: {covers: [low_voltage, ecg_lvh], also: [qrs voltage]}
  st change (any):
    means: [nonspecific_st_t]
    denies: [st_elevation, st_depression, t_inversion, nonspecific_st_t]
    also: [st t change|abnormality, st|t abnormality|deviated|shift, st t wave change|abnormality,
      t change, repolarization change|abnormality, st flat, low amplitude t, low voltage t,
      j point depression, nonspecific st|t|repolarization, secondary repolarization |abnormality,
      repolarization disturbance|disease|alteration, st straightening|rectification,
      st|t alteration, st t alteration, low t]
  no new st elevation: {absent: [st_elevation], under: [ecg], also: [no acute st elevation]}
  st elevation and q waves:
    means: [st_elevation, q_waves]
    under: [ecg]
    also: [q |waves and|with st elevation, st elevation and|with q |waves,
      qs |waves and|with st elevation, st elevation and|with qs |waves]
  st depression and t inversion:
    means: [st_depression, t_inversion]
    under: [ecg]
    also: [t inversion and st depression, st depression with t inversion]
  st elevation and t inversion:
    means: [st_elevation, t_inversion]
    under: [ecg]
    also: [t inversion and st elevation]
  q waves and t inversion:
    means: [q_waves, t_inversion]
    under: [ecg]
    also: [q|qs |waves and t inversion, t inversion and q|qs |waves]
  st elevation avr and anterior leads:
    means: [ecg_avr_elevation, st_elevation]
    under: [ecg]
    also: ["st elevation avr, v1-v2|v1-v3|v1-v4|v1-v5|v1-v6|v2-v4|v2-v5|v2-v6|v3-v6|anterior",
      "st elevation v1-v2|v1-v3|v1-v4|v1-v5|v1-v6|v2-v4|v2-v5|v2-v6|v3-v6|anterior, avr",
      st elevation avr and v1-v2|v1-v3|v1-v4|v1-v5|v1-v6|v2-v4|v2-v5|v2-v6|v3-v6|anterior,
      st elevation v1-v2|v1-v3|v1-v4|v1-v5|v1-v6|v2-v4|v2-v5|v2-v6|v3-v6|anterior and avr]
  st elevation inferior and v4r:
    means: [right_sided_st_elevation]
    values: {st_elevation: [inferior]}
    under: [ecg]
    also: ["inferior st elevation, v4r|v3r-v4r|v3r-v6r",
      inferior st elevation and|with v4r|v3r-v4r|v3r-v6r, "st elevation |ii, iii, avf, v4r",
      "st elevation |ii, iii, avf and v4r"]
  v4r:
    covers: [right_sided_st_elevation]
    under: [ecg]
    denies: [right_sided_st_elevation]
    also: [v3r-v4r, v3r-v6r, st v4r, right |sided leads, right ventricle involvement|extension,
      right ventricle involvement]
  st elevation iii greater than ii:
    means: [st_elevation_greatest_in_iii]
    values: {st_elevation: [inferior]}
    under: [ecg]
    also: [st elevation greater|more iii than ii, st elevation iii > ii]
  st elevation ii greater than iii:
    absent: [st_elevation_greatest_in_iii]
    values: {st_elevation: [inferior]}
    under: [ecg]
    also: [st elevation greater|more ii than iii, st elevation ii > iii]
  st depression avr:
    means: [ecg_avr_depression]
    under: [ecg]
    also: [st depression confined|limited to avr, st depression |confined |to avr and v1]
  "st elevation avr, diffuse depression":
    means: [ecg_avr_elevation]
    values: {st_depression: [diffuse]}
    under: [ecg]
    also: [st elevation avr with|and diffuse|widespread depression,
      "st elevation avr, widespread depression"]
  st elevation limb and chest leads:
    values: {st_elevation: [diffuse]}
    under: [ecg]
    also: [st elevation eight|nine|ten leads]
  coved st: {values: {st_elevation: [convex]}, under: [ecg], also: [domed|convex st]}
  upward concavity: {values: {st_elevation: [concave]}, under: [ecg]}
  serial change:
    means: [ecg_serial_change]
    under: [ecg]
    also: [serial st|t |change, evolution, serial|st evolution, evolutionary change,
      evolving st t change]
  no serial change:
    absent: [ecg_serial_change]
    under: [ecg]
    also: [no evolution, unchanged serial |ecg, no change between tracings, ecg unchanged serial,
      serial ecg unchanged, no change from|compared previous|prior|baseline,
      unchanged from|compared previous|prior|baseline, similar to previous|prior,
      ecg same as before, no evolutionary|evolving change, no serial alteration,
      no change compared |with earlier|previous|prior, unchanged from earlier]
  nonspecific (on ECG): {means: [nonspecific_st_t], under: [ecg], also: [nonspecific abnormality]}
  upright t: {absent: [t_inversion], under: [ecg], also: [t upright, positive t]}
  biphasic inferior t:
    means: [nonspecific_st_t]
    under: [ecg]
    also: [biphasic lateral|inferolateral t, biphasic|isodiphasic t,
      biphasic t iii|avf|avl|v5-v6|v4-v6]
  terminal t inversion v2-v3:
    means: [wellens_pattern]
    under: [ecg]
    also: [terminal t inversion v1-v3|v2-v4|v1-v4|anterior,
      biphasic|isodiphasic t v2|v3|v1-v2|v1-v3|v1-v4|v1-v5|v2-v3|v2-v4|v2-v5|v2-v6|v3-v4|v3-v5|anterior|anteroseptal|anterolateral|precordial]
  pointed t:
    means: [peaked_t_waves]
    under: [ecg]
    also: [narrow pointed|peaked t, tenting t, tent shaped t, prominent t, acuminate t]
  down sloping st depression:
    means: [st_depression]
    under: [ecg]
    also: [up sloping st depression, low grade st depression, descending|ascending st depression]
  extra wave after t: {means: [u_waves], under: [ecg], also: [wave after t, prominent u]}
  re-elevation:
    means: [ecg_pseudonormalization]
    under: [ecg]
    also: [st reelevation, reelevation, inverted t become upright, inverted t turned upright,
      t pseudonormalization]
  right bundle conduction delay:
    means: [incomplete_rbbb]
    under: [ecg]
    also: [right ventricle conduction delay, right bundle |branch delay, rsr v1|v1-v2,
      incomplete right bundle |branch |block, terminal r v1]
  splintered rbbb:
    means: [right_bundle_branch_block, ecg_fragmented_qrs]
    under: [ecg]
    also: [fragmented|bizarre rbbb]
  pacing spikes without capture:
    means: [ecg_pacing_failure]
    under: [ecg]
    also: [spikes without capture, noncapture, non capture, pacing spikes not followed by qrs,
      failure to sense, undersensing, oversensing, pacemaker malfunction|failure]
  pericarditis pattern: {values: {st_elevation: [diffuse]}, under: [ecg]}
  signs of hyperkalemia:
    means: [peaked_t_waves]
    denies: [peaked_t_waves]
    under: [ecg]
    also: [hyperkalemia pattern]
  no signs of pericarditis: {absent: [pr_depression], under: [ecg]}
  acute change:
    denies: [st_elevation, st_depression, t_inversion]
    under: [ecg]
    also: [acute ischemia, acute ischemic change, acute st change, acute st t change,
      acute st t wave change, dynamic change, acute finding|abnormality, ischemic st t change,
      ischemic st t wave change]
  ischemia (on ECG):
    denies: [st_elevation, st_depression, t_inversion]
    under: [ecg]
    also: [ischemic change, ischemia st change, ischemia alteration]
  subendocardial ischemia:
    means: [st_depression]
    under: [ecg]
    also: [subendocardial injury|lesion, std]
  st:
    covers: [st_elevation, st_depression, t_inversion, nonspecific_st_t]
    under: [ecg]
    also: [st t, t, repolarization]
  old myocardial infarction (on ECG):
    means: [q_waves]
    under: [ecg]
    also: [old inferior|anterior|anteroseptal|lateral|septal infarct,
      old inferior|anterior|anteroseptal|lateral|septal myocardial infarction, history infarct, q,
      qs, qs pattern|waves, inferior|anterior|anteroseptal|lateral necrosis,
      "inferior|anterior|anteroseptal|lateral|septal infarct, age undetermined",
      evolved|established|subacute inferior|anterior|anteroseptal|lateral|inferolateral|inferoposterior infarct,
      evolved|established|subacute inferior|anterior|anteroseptal|lateral myocardial infarction,
      inferior|anterior|anteroseptal|lateral scar]
  acute anterior infarct (on ECG):
    means: [st_elevation]
    under: [ecg]
    also: [acute inferior|lateral|anterolateral|anteroseptal|inferolateral infarct,
      acute anterior|inferior|lateral|anterolateral|anteroseptal myocardial infarction,
      subepicardial injury, subepicardial lesion, acute inferoposterior infarct,
      acute inferoposterior|inferolateral myocardial infarction]
  subepicardial ischemia: {means: [t_inversion], under: [ecg], also: [ischemia t]}
  de winter: {means: [ecg_hyperacute_t], under: [ecg], also: [de winter t]}
  sokolow lyon:
    means: [ecg_lvh]
    under: [ecg]
    also: [sokolow, cornell, left ventricular hypertrophy voltage,
      left ventricular hypertrophy strain, left ventricular hypertrophy repolarization abnormality,
      large qrs voltage, tall qrs, high|large|tall left ventricle voltage,
      left ventricle high voltage, high|huge|large voltage with strain, "high voltage, strain",
      huge|giant|tall qrs voltage, sokolow|cornell |lyon voltage|index|product, lateral strain,
      "left ventricular hypertrophy, strain", romhilt estes, systolic overload, voltage hypertrophy,
      strain type, high voltage precordial]
  s1 q3 t3:
    means: [ecg_right_heart_strain]
    under: [ecg]
    also: [s1 q3, si qiii tiii, right strain, right ventricle strain pattern, right |sided overload,
      right heart overload]
  alternans:
    means: [electrical_alternans]
    under: [ecg]
    also: [beat to beat alternans|alternation]
  left atrium abnormal:
    means: [ecg_left_atrial_enlargement]
    under: [ecg]
    also: [left atrium abnormal|overload, left atrium growth|hypertrophy]
  right atrium abnormal:
    means: [ecg_right_atrial_enlargement]
    under: [ecg]
    also: [right atrium abnormal|overload, right atrium growth|hypertrophy]
  scooped st depression:
    means: [digoxin_effect]
    also: [scooped|sagging|scooping st depression, st scooping|sagging, digoxin pattern, dig effect,
      digitalis|digoxin cupping|scoop]
  small complexes:
    means: [low_voltage]
    under: [ecg]
    also: [low amplitude, low voltage complexes, smaller qrs, voltage halved|lower than before,
      voltage halved, smaller qrs than before, tiny|diminutive qrs,
      small|tiny limb|precordial qrs|voltage, small limb leads, voltage smaller,
      qrs voltage lower than before, low voltage limb|precordial leads, low limb|precordial voltage]
  qtc:
    numbers: [qtc_interval]
    bare: {ms: [250, 850], s: [0.25, 0.85]}
    also: [qtc interval, corrected qt]
  qt (not corrected): {covers: [qtc_interval], denies: [qtc_interval], also: [qt interval]}
  pr interval: {numbers: [pr_interval], bare: {ms: [120, 600], s: [0.06, 0.6]}}
  prolonged qtc: {means: [long_qt_interval], numbers: [qtc_interval], also: [prolonged|long qt|qtc]}
  fibrillatory baseline:
    means: [ecg_atrial_fibrillation]
    numbers: [heart_rate]
    under: [ecg]
    also: [fibrillatory|wavy|chaotic|undulating baseline|activity, f waves, irregular rr,
      irregular narrow|wide tachycardia, irregular narrow complexes,
      irregularly irregular narrow|wide |complex tachycardia|rhythm,
      irregular ventricle rhythm|response, paroxysm atrial fibrillation,
      fibrillating baseline|waves, no organized atrium activity, irregular wide qrs|rhythm]
  no discernible p waves:
    means: [ecg_absent_p_waves]
    under: [ecg]
    also: [no discernible|distinct|identifiable|discrete|organized p |waves,
      p waves not discernible|identifiable, flat p waves, no atrium activity]
  sawtooth baseline:
    means: [ecg_atrial_flutter]
    numbers: [heart_rate]
    under: [ecg]
    also: [sawtooth|saw-tooth |flutter baseline|waves, sawtooth, "atrial flutter 2:1|3:1|4:1"]
  long rp tachycardia:
    means: [ecg_supraventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [long|short rp |narrow tachycardia, regular narrow |qrs tachycardia,
      narrow qrs tachycardia, avrt, av |nodal reentrant|reentry tachycardia,
      ectopic atrium tachycardia, narrow |qrs tachycardia ended|terminated adenosine]
  three p wave shapes:
    means: [ecg_multifocal_atrial_tachycardia]
    under: [ecg]
    also: [three|3|varying|multiple|different p wave shapes|morphologies|morphology]
  monomorphic ventricular tachycardia:
    means: [ecg_ventricular_tachycardia]
    numbers: [heart_rate]
    under: [ecg]
    also: [monomorphic|polymorphic ventricular tachycardia, regular wide |qrs tachycardia,
      wide qrs tachycardia, fusion and capture beats, ventricular flutter, chaotic rhythm,
      chaotic rhythm without qrs, ventricular tachycardia with av dissociation,
      vt with av dissociation, wide |complex tachycardia with av dissociation,
      wide |complex tachycardia with fusion|capture beats, electrical storm,
      "|polymorphic vt degenerating vf"]
  nonsustained ventricular tachycardia:
    means: [ecg_ventricular_ectopy]
    also: [non sustained ventricular tachycardia,
      multiform|polymorphic|multifocal |ventricular ectopics|pvc|extrasystoles|ectopy,
      monomorphic|unifocal |ventricular ectopics|pvc|extrasystoles|ectopy,
      coupled |ventricular beats, ventricular couplets|triplets|trigeminy,
      polymorphic|monomorphic nonsustained vt, salvos vt]
  atrial ectopics:
    means: [ecg_atrial_ectopy]
    also: [atrial|supraventricular ectopics|extrasystoles|ectopy,
      atrial|supraventricular ectopic|premature beats|complexes, atrial bigeminy|trigeminy|couplets,
      blocked|nonconducted atrial ectopics|extrasystoles|pac]
  ectopic atrium rhythm:
    means: [ecg_atrial_ectopy]
    under: [ecg]
    also: [low atrium rhythm, wandering atrium pacemaker, inverted |inferior p waves,
      coronary sinus rhythm]
  sinus pause:
    means: [ecg_junctional_rhythm]
    under: [ecg]
    also: [pauses, pause|pauses without p waves, sinoatrial exit block, nodal rhythm, tachy brady,
      accelerated idioventricular rhythm, aivr, pauses in sleep, sick sinus, sinus node dysfunction,
      asystolic|sinus pause, escape beats]
  p waves not conducted:
    means: [ecg_second_degree_block]
    under: [ecg]
    also: ["|every 2nd|3rd p wave not conducted", non conducted p waves, blocked|dropped p waves,
      two|2|three|3 p waves for each|every qrs,
      fixed|constant pr with |sudden dropped|nonconducted qrs|beats,
      dropped qrs with fixed|constant pr, high degree |av block, "2:1 av conduction block",
      high grade block, infrahisian|infranodal |av block]
  ventricular standstill:
    means: [ecg_complete_block]
    under: [ecg]
    also: [ventricular asystole, p wave asystole, rhythm unrelated to p waves,
      p waves marching through, no |fixed relation|relationship,
      no relation|relationship between p |waves and qrs, av dissociated,
      ventricular standstill with p waves]
  conduction delay:
    means: [wide_qrs]
    under: [ecg]
    also: [intraventricular conduction block|defect|disturbance, interventricular conduction delay,
      left bundle |branch conduction delay, incomplete left bundle branch block,
      new bundle branch block,
      nonspecific |intraventricular conduction disturbance|defect|delay|abnormality,
      wide bizarre qrs]
  bifascicular block: {means: [right_bundle_branch_block, left_axis_deviation], under: [ecg]}
  trifascicular block:
    means: [right_bundle_branch_block, left_axis_deviation, ecg_first_degree_block]
    under: [ecg]
  alternating bundle branch block:
    means: [left_bundle_branch_block, right_bundle_branch_block]
    under: [ecg]
    also: [alternating bundle block]
  superior axis:
    means: [left_axis_deviation]
    under: [ecg]
    also: [left anterior hemiblock, incomplete left anterior block, left anterior block,
      anterior hemiblock, anterior|anterosuperior fascicular block, left axis shift,
      left anterosuperior hemiblock, lahb, lah, leftward axis deviated, hemiblock]
  slurred upstroke:
    means: [ecg_preexcitation]
    under: [ecg]
    also: [slurred qrs |upstroke, short pr with slurred upstroke, short pr with delta |wave, wpw,
      wolff parkinson white, ventricle preexcitation, ventricle pre excitation]
  deep s v1:
    means: [ecg_lvh]
    under: [ecg]
    also: [deep s |waves v1|v2|v1-v2|v1-v3, tall r |waves v5|v6|v5-v6|v4-v6|avl,
      tall lateral r waves, extreme|huge|giant|large|tall voltage,
      left ventricular hypertrophy with repolarization |abnormality, left ventricle overload,
      lvh with secondary repolarization |abnormality, left overload, left ventricle enlarged]
  notched r in inferior leads:
    means: [ecg_crochetage]
    under: [ecg]
    also: [notched r inferior, "notched r |waves ii, iii, avf", notched r |waves ii|iii|avf,
      notched r |waves inferior leads, notched inferior r waves]
  polymorphic ventricular tachycardia:
    means: [ecg_ventricular_tachycardia]
    also: [polymorphic vt]
  ventricular fibrillation, shocked:
    means: [ecg_ventricular_tachycardia, cardioversion]
    also: ['vf|vt, shocked', '|polymorphic ventricular tachycardia, shocked']
  tall r v1-v2:
    means: [ecg_rvh]
    under: [ecg]
    also: [tall|dominant|prominent r |waves v1|v1-v2|v1-v3, deep|persistent s |waves v5|v6|v5-v6,
      right ventricle overload, tall r waves right precordial leads,
      r greater|taller|larger than s v1|v1-v2, r > s v1|v1-v2, r/s > 1 v1, monophasic r |wave v1,
      right ventricle enlarged, s1s2s3]
  katz wachtel:
    means: [ecg_lvh, ecg_rvh]
    under: [ecg]
    also: [tall|large biphasic |mid precordial qrs, combined ventricular hypertrophy,
      equiphasic |mid precordial qrs, large biphasic qrs v2-v4|v2-v5|v3-v4,
      left ventricle and right ventricle hypertrophy]
  deep s in lead I:
    means: [ecg_right_heart_strain]
    under: [ecg]
    also: ["deep s in I, q |wave and inverted t in III", s1q3t3 sign, acute cor pulmonale, q3t3,
      "s wave I, q |wave and inverted t III", mcginn white]
  st depression with tall r waves:
    means: [ecg_posterior_injury]
    values: {st_depression: [anterior]}
    under: [ecg]
    also: [st depression v1-v2|v1-v3|v1-v4|v2-v3|v2-v4 with tall r |waves,
      tall r |waves and st depression, r taller than s v1-v2 with |flat st depression]
  notched p:
    means: [ecg_left_atrial_enlargement]
    under: [ecg]
    also: [wide notched|bifid p |waves, notched|bifid|wide p, m shaped p waves,
      negative terminal p |wave, p terminal force, deep|deeply inverted|biphasic p v1,
      deep negative p v1, interatrial block]
  giant p waves:
    means: [ecg_right_atrial_enlargement]
    under: [ecg]
    also: [giant|large|prominent|himalayan p waves, tall|peaked p, pointed p |waves]
  biatrial enlargement:
    means: [ecg_left_atrial_enlargement, ecg_right_atrial_enlargement]
    under: [ecg]
    also: [biatrial abnormality|overload]
  voltage lower:
    means: [low_voltage]
    under: [ecg]
    also: [small qrs|voltage, low qrs |amplitude, attenuated qrs|voltage, falling voltage,
      qrs under 5 mm]
  alternating qrs height:
    means: [electrical_alternans]
    under: [ecg]
    also: [qrs height|amplitude|size varies|alternates beat to beat,
      beat to beat change|variation|alternation in qrs |amplitude|height|size,
      alternating height|amplitude, alternately tall and short, alternating large and small qrs,
      alternating|varying|varies|variable|changing qrs height|amplitude|size|axis,
      alternating|varying qrs voltage]
  reduced r waves:
    means: [poor_r_progression]
    under: [ecg]
    also: [small|low|loss r waves, low r |wave amplitude, delayed|late transition,
      slow r |wave progression, minimal|tiny|diminutive|embryonic|absent r |waves,
      minimal|tiny|small|low|poor precordial|anterior r |waves, r |wave regression,
      reversed r |wave progression, low|poor r |wave growth|transition, rs v1-v3|v1-v4|v1-v5,
      lack r |wave progression, amputated r |waves, r |wave amputation]
  r waves preserved:
    absent: [poor_r_progression]
    under: [ecg]
    also: [normal r |wave progression]
  st elevation v3r-v5r:
    means: [right_sided_st_elevation]
    under: [ecg]
    also: [st elevation v3r|v5r|v6r|rv4|v4r-v6r|v4r-v5r]
  reciprocal depression:
    means: [st_depression]
    under: [ecg]
    also: [concave st depression, rate related st depression, deeper st depression]
  mirror image:
    values: {st_depression: [reciprocal]}
    under: [ecg]
    also: [mirror |image depression]
  posterior leads: {covers: [ecg_posterior_injury], under: [ecg], also: [v7-v9]}
  st normalized after nitroglycerin:
    means: [ecg_serial_change]
    under: [ecg]
    also: [st normalized|resolved with|after nitrate|nitroglycerin, st elevation resolving,
      t normalized]
  inferior depression:
    values: {st_depression: [inferior]}
    under: [ecg]
    also: [reciprocal inferior depression]
  lateral depression:
    values: {st_depression: [lateral]}
    under: [ecg]
    also: [reciprocal lateral depression]
  anterior depression:
    values: {st_depression: [anterior]}
    under: [ecg]
    also: [reciprocal anterior depression]
  residual st elevation:
    means: [st_elevation]
    under: [ecg]
    also: [residual elevation, j point and st elevation]
  isoelectric st:
    absent: [st_elevation, st_depression]
    under: [ecg]
    also: [st isoelectric, no new st change, no new st t change, no new ischemia |change,
      no new change]
  downsloping tp segment:
    means: [pr_depression]
    under: [ecg]
    also: [downsloping tp, pr |segment deviated, knuckle sign, down sloping tp |segment,
      pr segment displaced|shift, pr segment below baseline|isoelectric]
  reverse tick st:
    means: [digoxin_effect]
    under: [ecg]
    also: [hockey stick st, cupped|coved st depression, cupped|ladle st, spoon shaped st]
  long qu: {means: [long_qt_interval, u_waves], under: [ecg], also: [prolonged qu |interval]}
  notch at end of qrs: {means: [epsilon_wave], under: [ecg], also: [terminal qrs notch]}
  pulseless electrical activity:
    means: [pulseless_electrical_activity]
    under: [ecg]
    also: [pea, electromechanical dissociation]
  asystole: {means: [cardiac_arrest], under: [ecg]}
  no specific changes:
    absent: [st_elevation, st_depression]
    under: [ecg]
    also: [no specific st |t changes]
  one shock:
    means: [cardioversion]
    also: [shocked once|twice, one|two|three|four|five electrical|dc shocks,
      repeated|multiple electrical|dc shocks, two|three|four|five shocks, multiple shocks,
      cardioversion|defibrillation|dc shock]
  sgarbossa: {means: [ecg_concordant_st], under: [ecg], also: [modified sgarbossa]}
