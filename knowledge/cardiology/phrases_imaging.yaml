# Phrases for the chest film, scans and other tests.
format: 1
phrases:
  # Chest film
  lungs (on the film):
    covers: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [lung parenchyma, parenchyma]
  lung vasculature:
    covers: [cxr_congestion, cxr_plethora]
    under: [chest_film]
    also: [lung vessels|vascularity]
  no focal consolidation:
    absent: [cxr_consolidation]
    under: [chest_film]
    also: [no focal|lobar infiltrate|opacity, no lobar consolidation,
      no new infiltrate|consolidation|opacity]
  acute process (on the film):
    denies: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [acute cardiopulmonary process|disease|abnormality|findings,
      acute disease|abnormality|findings, active disease, acute lung disease|process,
      lung disease|abnormality|lesion]
  heart size: {covers: [cardiomegaly], means: [cardiomegaly], above: {"%": 50}}
  heart:
    covers: [cardiomegaly, cxr_globular_heart]
    under: [chest_film]
    also: [heart silhouette|shadow|contour, cardiomediastinal silhouette|contour]
  cardiothoracic ratio:
    means: [cardiomegaly]
    above: {ratio: 0.5, "%": 50}
    covers: [cardiomegaly]
    also: [ctr, cardiothoracic index]
  small heart: {absent: [cardiomegaly], under: [chest_film], also: [narrow|tubular|vertical heart]}
  mediastinum:
    covers: [cxr_wide_mediastinum, cxr_mediastinal_shift]
    means: [cxr_wide_mediastinum]
    above: {cm: 8, mm: 80}
  mediastinum wide:
    means: [cxr_wide_mediastinum]
    under: [chest_film]
    also: [mediastinum wide|enlarged, wide aorta knob|arch|contour, enlarged aorta arch|root,
      tortuous enlarged aorta, mediastinum wider, wide mediastinal shadow|silhouette,
      blurred|obscured|indistinct|lost aortic knob|knuckle|contour, prominent|enlarged |aortic arch,
      enlarged aortic knuckle, apical cap, aortic|intimal calcification displaced |inward,
      double aortic contour, widened superior mediastinum, mediastinal enlarged]
  mediastinum shifted:
    means: [cxr_mediastinal_shift]
    under: [chest_film]
    also: [mediastinum shifted|deviated|displaced|pushed, trachea deviated|shift|shifted,
      trachea pushed, trachea displaced]
  globular:
    means: [cxr_globular_heart, cardiomegaly]
    also: [globular|flask|bottle heart shadow|silhouette, globular cardiomegaly,
      globular enlarged heart, water bottle shaped heart|silhouette, water bottle heart silhouette,
      enlarged|large rounded heart |shadow|silhouette]
  vein congestion:
    means: [cxr_congestion]
    under: [chest_film]
    also: [upper lobe vein|blood diversion|congestion|redistribution, redistribution,
      prominent lung vasculature|vessels|veins, lung vein distended, vascular distended|prominence,
      fluid|volume overload, chf, congestive heart failure, upper zone diversion, hilar fullness,
      lung congestion, cephalization vessels, raised|prominent bronchovascular markings,
      signs heart failure]
  kerley:
    means: [cxr_edema]
    under: [chest_film]
    also: [kerley b, bat wing, batwing, bat wing edema|infiltrate|shadowing,
      butterfly opacity|infiltrate|edema, cuffing, interstitial|alveolar lung edema,
      fluid horizontal|minor fissure, fissural fluid, "|lens shaped opacity horizontal fissure",
      phantom|vanishing tumor]
  lung consolidation:
    means: [cxr_consolidation]
    under: [chest_film]
    also: [lung|alveolar|airspace consolidation|infiltrate|opacity,
      air space opacity|disease|consolidation, retrocardiac opacity|consolidation, bronchopneumonia,
      "|right|left heart border obscured", hemidiaphragm obscured, silhouette sign, bulging fissure]
  infiltrate (any):
    means: [cxr_consolidation]
    denies: [cxr_consolidation, cxr_bilateral_opacities]
    under: [chest_film]
    also: [consolidation, opacity]
  bilateral lung opacity:
    means: [cxr_bilateral_opacities]
    under: [chest_film]
    also: [bilateral lung|alveolar|airspace opacity|infiltrate, bilateral air space opacity,
      bilateral consolidation, whiteout, white lungs, ards, ground glass,
      opacities in all four quadrants, opacity throughout |both lungs,
      four|4 quadrant opacity|infiltrate]
  interstitial change:
    means: [cxr_reticular_pattern]
    under: [chest_film]
    also: [interstitial change|disease|thick|prominence, reticular marking|pattern|change,
      reticulonodular, interstitial lung disease, lung fibrosis, honeycomb, honeycomb pattern|lung,
      coarse markings, net like opacity|pattern, lace|mesh like opacity|pattern,
      interstitial opacity|infiltrate, reticular]
  blunted angle:
    means: [cxr_pleural_effusion]
    under: [chest_film]
    also: [blunted|blunting angle, costophrenic angle blunted, meniscus, meniscus sign,
      cp angle blunting, hydrothorax]
  costophrenic angles: {covers: [cxr_pleural_effusion], under: [chest_film], also: [pleural spaces]}
  hyperinflated (chest film):
    means: [cxr_hyperinflation]
    under: [chest_film]
    also: [hyperexpanded, hyperexpansion, overinflation, hyperlucency, flat hemidiaphragm,
      large lung volumes, raised lung volumes, copd, air trapping, hyperaeration, large lungs,
      overinflated, hyperlucent|lucent upper|lower zones, raised retrosternal air|lucency|space,
      low flat diaphragm, 11|eleven|10 posterior ribs, barrel chest, lucent lung bases,
      base lucency]
  prominent main pulmonary artery:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [prominent|enlarged main|central|proximal pulmonary artery, prominent|enlarged pa,
      prominent pulmonary artery segment, prominent|enlarged hilar vessels|artery,
      pulmonary hypertension, huge|giant|aneurysmal|full|large|bulging pulmonary artery|trunk,
      large|enlarged|prominent central arteries,
      prominent|enlarged |right descending pulmonary artery, bulging left second arch,
      enlarged hila, hilar enlarged, knuckle sign]
  plethora:
    means: [cxr_plethora]
    under: [chest_film]
    also: [raised lung|vascular markings, raised vascularity, lung overcirculation]
  nodule (on the film):
    means: [cxr_mass]
    under: [chest_film]
    also: [lung nodule, spiculated mass|nodule|lesion, tumor, lung tumor|cancer, mass]
  oligemia:
    means: [cxr_oligemia_or_wedge]
    under: [chest_film]
    also: [wedge opacity, oligemic |lung, pleural based |triangular opacity|consolidation,
      triangular opacity, regional|focal hypovascularity, pleural based wedge |shaped opacity]
  enlargement of all chambers:
    means: [cardiomegaly]
    under: [chest_film]
    also: [huge|massive|giant heart, rounded left heart border, rounded apex, enlarged silhouette,
      large heart shadow, wider heart outline, large|enlarged heart outline|contour]
  calcium along heart border:
    means: [pericardial_calcification]
    under: [chest_film]
    also: [calcium|calcified along|around |left heart border|outline|contour,
      calcified heart outline, eggshell outline |heart, curvilinear calcified|calcium,
      curvilinear density along heart border, "|thin white|dense|calcified rim |over heart",
      rim|shell calcium|calcified, calcium|calcified|rim av groove]
  large left atrium (on the film):
    means: [cxr_left_atrial_enlargement]
    under: [chest_film]
    also: [giant|huge|prominent left atrium, prominent|bulging left atrium appendage,
      double contour|shadow, wide carina|carinal |angle]
  huge right atrium (on the film):
    means: [cxr_right_heart_enlargement]
    under: [chest_film]
    also: [large|giant|prominent right atrium|ventricle, bulging right heart border, upturned apex,
      retrosternal space filled |by |heart]
  biatrial enlargement (on the film):
    means: [cxr_left_atrial_enlargement, cxr_right_heart_enlargement]
    under: [chest_film]
  raised diaphragms:
    means: [cxr_atelectasis]
    under: [chest_film]
    also: [high diaphragm, plate |like atelectasis]
  mediastinal nodes:
    means: [cxr_hilar_nodes]
    under: [chest_film]
    also: [enlarged|necrotic|calcified mediastinal|hilar |lymph nodes, eggshell hilar calcified,
      hilar calcified, rim calcified nodes, bilateral hilar enlargement, adenopathy,
      lymphadenopathy, mediastinal|hilar lymph nodes]
  multiple round nodules:
    means: [cxr_cavities_or_nodules]
    under: [chest_film]
    also: [multiple|several round |peripheral opacities|lesions, cannonball lesions|metastases,
      cavity with |air fluid level, lobe|zone|apex|bilateral|multiple|large|left|right cavity,
      thick|thin walled cavity, cavitating lesion|mass, bilateral nodule opacity,
      round opacities both lungs]
  cavitating consolidation:
    means: [cxr_cavities_or_nodules, cxr_consolidation]
    under: [chest_film]
    also: [cavitary consolidation|pneumonia, cavitating pneumonia]
  plaques: {means: [cxr_pleural_plaques], under: [chest_film]}
  collapsed lung with pleural line:
    means: [cxr_pneumothorax]
    under: [chest_film]
    also: [air pleural space, no |peripheral lung markings]
  elongated aorta:
    means: [cxr_tortuous_aorta]
    under: [chest_film]
    also: [elongated ascending aorta, ectatic aorta]
  free air:
    means: [infected_focus]
    under: [chest_film]
    also: [free air under diaphragm, air under diaphragm, subdiaphragmatic air]
  sternal wires: {means: [cardiac_surgery], under: [chest_film], also: [sternotomy wires]}
  bilateral effusions: {values: {cxr_pleural_effusion: [both]}}
  right effusion: {values: {cxr_pleural_effusion: [right]}}
  left effusion: {values: {cxr_pleural_effusion: [left]}}
  widened cardiac silhouette:
    means: [cardiomegaly]
    under: [chest_film]
    also: [wide heart shadow]
  hyperlucent left lung:
    means: [cxr_pneumothorax]
    under: [chest_film]
    also: [hyperlucent right lung, left|right|unilateral hyperlucency]

  # CT and other tests
  pulmonary embolus (on CT):
    means: [ct_pulmonary_embolus]
    under: [ct]
    also: [pulmonary artery filling defect|embolus, thrombus pulmonary artery, pe, saddle pe,
      thrombus, saddle pulmonary embolus, thrombus main pulmonary artery]
  stanford dissection:
    means: [ct_dissection]
    under: [ct]
    also: [stanford a|b dissection, stanford type a|b aortic dissection, type b aortic dissection,
      ascending|descending aortic dissection, ascending|descending aorta flap, flap,
      penetrating |aortic ulcer, acute aortic syndrome|pathology,
      debakey |type |i|ii|iii|1|2|3 |aortic dissection]
  effusion (on CT):
    means: [ct_pleural_effusion]
    under: [ct]
    also: [bilateral|right|left effusion]
  ischemia (on a stress test):
    means: [positive_stress_test]
    under: [stress_test]
    also: [reversible defect|ischemia, st depression,
      "|inducible|reversible|new hypokinesis|akinesis", inducible wall motion abnormality,
      reversible perfusion defect]
  embolus (on a lung scan):
    means: [perfusion_mismatch]
    under: [lung_scan]
    also: [pulmonary embolus, pe, mismatch, mismatched defect, high probability, unmatched defect,
      "|segmental|wedge|perfusion defects"]
  low probability: {absent: [perfusion_mismatch], under: [lung_scan]}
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
  high protein (in pleural fluid):
    also: [protein raised, protein rich]
    means: [pleural_exudate]
    under: [pleural_fluid]
  saag:
    means: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    covers: [high_albumin_gradient]
    also: [serum ascites albumin gradient, ascitic albumin gradient]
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
    above: {"%": 49}
    also: [lad|rca|lcx|circumflex stenosis|lesion|disease|narrowing, coronary artery stenosis,
      right coronary stenosis, right coronary artery stenosis, left anterior descending stenosis,
      left anterior descending artery stenosis, triple|3|2|two|single vessel disease, 3vd, stenosis]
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
  aorta: {covers: [ct_dissection, ct_aneurysm], under: [ct], also: [chest aorta]}
  ascending aortic aneurysm:
    means: [ct_aneurysm]
    under: [ct]
    also: [ascending|descending aortic aneurysm]
  lungs (on CT):
    covers: [ct_consolidation, ct_ground_glass, ct_fibrosis, ct_edema, ct_emphysema]
    under: [ct]
    also: [lung parenchyma]
  pulmonary artery wider than aorta:
    means: [ct_large_pulmonary_artery]
    under: [ct]
    also: [large|huge|giant pulmonary trunk|artery, pulmonary artery larger than aorta]
  pulmonary trunk:
    means: [ct_large_pulmonary_artery]
    covers: [ct_large_pulmonary_artery]
    above: {mm: 29, cm: 2.9}
    under: [ct]
    also: [main pulmonary artery, pulmonary artery diameter]
  pericardium (on CT):
    means: [ct_thick_pericardium]
    covers: [ct_thick_pericardium, ct_pericardial_effusion]
    above: {mm: 3}
    under: [ct]
  calcified pericardium: {means: [ct_thick_pericardium, pericardial_calcification], under: [ct]}
  high density pericardial fluid:
    means: [ct_hemopericardium]
    under: [ct]
    also: [hyperdense|dense pericardium fluid|effusion, high attenuation pericardium fluid|effusion]
  crescentic aortic wall thick:
    means: [ct_dissection]
    under: [ct]
    also: [displaced intimal calcified, crescent sign]
  cystic bronchiectasis:
    means: [ct_bronchiectasis]
    under: [ct]
    also: [cylindrical|varicose bronchiectasis]
  ground glass halo:
    means: [ct_ground_glass]
    under: [ct]
    also: [halo sign, mosaic, ground glass with subpleural sparing]
  septal bowing: {means: [ct_right_heart_strain], under: [ct], also: [flat septum]}
  rv/lv ratio (under ct):
    means: [ct_right_heart_strain]
    covers: [ct_right_heart_strain]
    above: {ratio: 0.9}
    under: [ct]
    also: [rv to lv ratio]
  aortic valve calcified|calcium:
    means: [valve_calcification]
    under: [ct]
    also: [calcium aortic root|valve, mitral valve calcified|calcium]
  ring calcified heart:
    means: [valve_calcification]
    under: [chest_film]
    also: [ring|c-shaped calcified heart |shadow, annular calcium]
  calcium score zero: {absent: [ct_coronary_calcium], also: [coronary calcium score zero]}
  fibrosis:
    means: [mri_late_enhancement]
    under: [mri]
    also: [myocardium enhancement, enhancement, enhancement |right |ventricle insertion points]
  midwall septal enhancement:
    means: [mri_midwall_fibrosis]
    under: [mri]
    also: [midwall|intramural septum enhancement|fibrosis|lge|stripe]
  subendocardial|transmural wall enhancement|lge|scar:
    means: [mri_infarct]
    under: [mri]
    also: [microvascular obstruction]
  mca infarct:
    means: [brain_infarcts]
    under: [brain_imaging, mri]
    also: [
      frontal|parietal|occipital|insular|cerebellar|thalamic|mca|lacunar|cortical infarct|abscess,
      infarcts in several territories, scattered|multiple |small infarcts,
      infarcts in two|three territories]
  polycystic kidneys (on a scan): {means: [us_large_kidneys], under: [ultrasound]}
  insular infarct (told as history):
    means: [stroke]
    also: [frontal|parietal|occipital|cerebellar|thalamic|mca|cortical|pontine infarct]
  peripheral artery occlusion:
    means: [arterial_embolus]
    under: [ct, ultrasound]
    also: [popliteal|femoral|brachial|iliac|mesenteric|tibial |artery occlusion]
  calcification within the heart shadow:
    means: [valve_calcification]
    under: [chest_film]
    also: [calcification within heart]
  scarring at the bases:
    means: [cxr_reticular_pattern]
    under: [chest_film]
    also: [base|bibasal|lung scarring]
  prominent upper lobe vessels:
    means: [cxr_congestion]
    under: [chest_film]
    also: [prominent|distended|enlarged upper lobe|zone vessels|veins]
  hilar prominence: {means: [cxr_large_pulmonary_arteries], under: [chest_film]}
  reduced lung vascularity: {means: [cxr_oligemia_or_wedge], under: [chest_film]}
  no acute abnormality:
    absent: [brain_infarcts, brain_hemorrhage]
    under: [brain_imaging]
    also: [no acute |intracranial findings|pathology|process, nothing acute,
      no acute intracranial abnormality]
  infarct:
    means: [brain_infarcts]
    under: [brain_imaging]
    also: [abscess, ischemia stroke|lesion, stroke, restricted diffusion,
      "|middle cerebral |artery occlusion"]
  hemorrhage:
    means: [brain_hemorrhage]
    under: [brain_imaging]
    also: [bleed, subarachnoid|intracerebral|intracranial|subdural hemorrhage|hematoma|bleed,
      hemorrhagic]
  white matter edema:
    means: [brain_white_matter_edema]
    under: [brain_imaging, mri]
    also: [vasogenic edema]
  liver (under ultrasound):
    covers: [us_nodular_liver]
    under: [ultrasound]
    also: [liver echotexture|texture]
  smooth liver: {absent: [us_nodular_liver], under: [ultrasound]}
  gallbladder: {covers: [gallbladder_edema], under: [ultrasound]}
  "gallstones, thin wall":
    absent: [gallbladder_edema]
    under: [ultrasound]
    also: [thin gallbladder wall, thin walled gallbladder]
  hepatic veins dilated:
    means: [us_congested_liver]
    under: [ultrasound, echo, special_tests]
    also: [liver vein enlarged|distended, pulsatile portal |vein flow]
  collecting systems dilated:
    means: [us_hydronephrosis]
    under: [ultrasound]
    also: [hydroureter, hydroureteronephrosis, pelvicalyceal enlarged]
  fluid around spleen:
    means: [us_free_fluid]
    under: [ultrasound]
    also: [fluid around liver, abdomen fluid, perisplenic|perihepatic|pelvic fluid,
      fluid morison pouch]
  barcode:
    means: [us_absent_sliding]
    under: [ultrasound]
    also: [no sliding, absent pleural sliding]
  lung sliding present: {absent: [us_absent_sliding], also: [seashore sign, bilateral lung sliding]}
  pericardial fluid with clot:
    means: [echo_pericardial_clot, echo_pericardial_effusion]
    under: [ultrasound]
  abdominal aorta:
    means: [abdominal_aortic_aneurysm]
    covers: [abdominal_aortic_aneurysm]
    above: {cm: 3, mm: 30}
  fistula flow (in any test):
    means: [vascular_shunt]
    covers: [vascular_shunt]
    above: {L/min: 1.5, mL/min: 1500}
    also: [access flow, av fistula flow]
  transudate: {means: [ascitic_transudate], under: [ascitic_fluid], also: [transudative]}
  transudative ascites: {means: [ascitic_transudate]}
  protein:
    means: [high_protein_ascites]
    covers: [high_protein_ascites]
    above: {g/dL: 2.49, g/L: 24.9}
    under: [ascitic_fluid]
  gradient:
    means: [high_albumin_gradient]
    covers: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    under: [ascitic_fluid]
    also: [albumin gradient]
  protein (under pleural fluid):
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {g/dL: 3, g/L: 30}
    under: [pleural_fluid]
  protein ratio:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {ratio: 0.5}
    under: [pleural_fluid]
  ldh ratio:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {ratio: 0.6}
    under: [pleural_fluid]
  ldh:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {U/L: 200}
    under: [pleural_fluid]
  ph (under pleural fluid):
    means: [pleural_empyema]
    covers: [pleural_empyema]
    below: {ratio: 7.2}
    under: [pleural_fluid]
  glucose (under pleural fluid):
    means: [pleural_empyema]
    covers: [pleural_empyema]
    below: {mg/dL: 40, mmol/L: 2.2}
    under: [pleural_fluid]
  pleural fluid ph:
    means: [pleural_empyema]
    covers: [pleural_empyema]
    below: {ratio: 7.2}
    also: [pleural ph]
  pleural fluid protein ratio:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {ratio: 0.5}
    also: [pleural protein ratio]
  pleural fluid ldh ratio:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {ratio: 0.6}
    also: [pleural ldh ratio]
  protein (under urine): {means: [proteinuria], under: [urine]}
  pus: {means: [pleural_empyema], under: [pleural_fluid], also: [purulent]}
  blood: {means: [pleural_blood], under: [pleural_fluid], also: [bloody, hemorrhagic]}
  "pericardial fluid: blood":
    means: [bloody_pericardial_fluid]
    also: ["pericardial fluid: bloody|hemorrhagic|serosanguineous",
      "pericardiocentesis: blood|bloody", serosanguineous pericardium fluid]
  positive pyrophosphate scan:
    means: [bone_tracer_uptake]
    also: [positive bone|pyp|dpd scintigraphy]
  negative pyrophosphate scan:
    absent: [bone_tracer_uptake]
    also: [negative|normal pyrophosphate|pyp|dpd|bone scan|scintigraphy]
  myocardial uptake: {means: [cardiac_pet_uptake], under: [mri], also: [heart uptake]}
  heart tracer uptake:
    means: [bone_tracer_uptake]
    under: [special_tests]
    also: [heart|myocardium uptake]
  peak flow varies:
    means: [bronchodilator_response]
    also: [variable peak flow, diurnal |peak |flow variability|variation, methacholine |challenge]
  scooped flow volume loop:
    means: [airflow_obstruction]
    also: [concave|scooped expiration flow |volume curve|loop]
  "pericardial fluid: exudate":
    means: [pericardial_exudate]
    also: ["pericardial fluid: exudative"]
  "pericardial fluid: pus": {means: [pericardial_pus], also: ["pericardial fluid: purulent|turbid"]}
  "pericardial fluid: transudate": {absent: [pericardial_exudate]}
  "ascites: transudate": {means: [ascitic_transudate, ascites], also: ["paracentesis: transudate"]}
  low protein: {absent: [high_protein_ascites], under: [ascitic_fluid]}
  subepicardial wall enhancement:
    means: [mri_myocarditis]
    under: [mri]
    also: [subepicardial|epicardial wall enhancement|lge,
      subepicardial late |gadolinium enhancement wall, Lake Louise criteria met]
  hepatosplenomegaly (on a scan): {means: [hepatomegaly, splenomegaly], under: [ultrasound, ct]}
  enlarged thyroid: {means: [goiter], under: [ultrasound, ct]}
  goiter with increased vascularity:
    means: [goiter, thyroid_hypervascularity]
    under: [ultrasound, ct]
    also: [hypervascular goiter]
  deep vein thrombosis: {means: [us_venous_thrombosis], under: [echo], also: [dvt]}
  pneumopericardium:
    means: [cxr_pneumomediastinum]
    under: [chest_film]
    also: [lucent rim around heart]
  bulge at heart apex:
    means: [cxr_ventricular_bulge]
    under: [chest_film]
    also: [calcified bulge at heart apex]
  malignancy: {means: [ct_mass], under: [ct], also: [mass]}
  aortic saddle embolus:
    means: [arterial_embolus]
    under: [ct]
    also: [iliac|femoral|mesenteric |artery embolus]
  centrilobular micronodules: {means: [lung_micronodules], under: [ct]}
  raised native t1: {means: [mri_edema], under: [mri]}
  spondylodiscitis:
    means: [metastatic_infection]
    under: [mri, ct]
    also: [discitis, vertebral osteomyelitis]
  myocarditis:
    means: [myocarditis_on_biopsy]
    under: [special_tests]
    also: [lymphocytic|eosinophilic|fulminant myocarditis, giant cell myocarditis,
      lymphocytic|eosinophilic|inflammatory infiltrate]
  pericardial fluid cytology:
    means: [malignant_cytology]
    also: [pleural |fluid cytology, pericardium cytology]
  gastroscopy normal: {absent: [esophageal_varices], also: [egd|ogd normal, upper endoscopy normal]}
