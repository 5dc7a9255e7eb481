# Phrases for the chest film, scans and other tests.
format: 1
words:
  hilum: {also: [hila, hilar, hilus]}
  diaphragm: {also: [hemidiaphragm, diaphragmatic]}
  knob: {also: [knuckle]}
  lucent: {also: [lucency, radiolucent, radiolucency]}
  cavitating: {also: [cavitary, cavitated]}
  consolidation: {also: [condensation, consolidative]}
  patchy: {also: [ill defined, poorly defined, cottony]}
  stone: {also: [calculus, calculi, lithiasis]}
  hypodense: {also: [hypoechoic, hypoattenuating, low density, hypointense]}
  liver vein: {also: [suprahepatic vein]}
  lymphadenopathy: {also: [adenopathies]}
  atelectasis:
    also: [laminar atelectasis, passive atelectasis, compressive atelectasis, discoid atelectasis,
      atelectatic]
phrases:
  # Chest film
  lungs (on the film):
    covers: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_reticular_pattern, cxr_pneumothorax]
    under: [chest_film]
    also: [lung parenchyma, parenchyma, fields, lungs otherwise]
  lung vasculature:
    covers: [cxr_congestion, cxr_plethora]
    under: [chest_film]
    also: [lung vessels|vascularity, vascularity, vasculature, vascular markings|pedicle,
      lung vascular markings]
  lungs expanded:
    absent: [cxr_pneumothorax]
    under: [chest_film]
    also: [lungs fully expanded|inflated, vessels|markings to lung edge|periphery]
  pulmonary arteries (on the film):
    covers: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [hilum]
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
      lung disease|abnormality|lesion, "|acute pleuropulmonary abnormality|disease|findings|lesion",
      parenchymal abnormality|lesion|disease]
  heart size: {covers: [cardiomegaly], means: [cardiomegaly], above: {"%": 50}}
  heart not enlarged: {absent: [cardiomegaly]}
  heart size unchanged: {absent: [cxr_growing_heart], under: [chest_film]}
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
  "hyperinflated, clear":
    means: [cxr_hyperinflation]
    absent: [cxr_congestion, cxr_edema, cxr_consolidation]
    under: [chest_film]
  small aortic knob: {absent: [cxr_wide_mediastinum], under: [chest_film]}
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
      double aortic contour, widened superior mediastinum, mediastinal enlarged,
      wide|wider|bulging|prominent|enlarged ascending|descending aorta |contour,
      aorta knob|arch larger|wider, blurred|indistinct enlarged aorta knob,
      prominent|abnormal|generous mediastinum|mediastinal |contour,
      loss|obliterated aortopulmonary window, intimal calcium inside aorta outline,
      depressed left |main bronchus, nasogastric tube deviated, bulging left first arch,
      wide paratracheal|paraspinal stripe]
  mediastinum shifted:
    means: [cxr_mediastinal_shift]
    under: [chest_film]
    also: [mediastinum shifted|deviated|displaced|pushed, trachea deviated|shift|shifted,
      trachea pushed, trachea displaced]
  globular:
    means: [cxr_globular_heart, cardiomegaly]
    also: [globular|flask|bottle heart shadow|silhouette, globular cardiomegaly,
      globular enlarged heart, water bottle shaped heart|silhouette, water bottle heart silhouette,
      enlarged|large rounded heart |shadow|silhouette, flask|bottle like heart,
      heart shaped like |leather|water bottle|flask, tent|triangular shaped heart,
      globe shaped heart]
  vein congestion:
    means: [cxr_congestion]
    under: [chest_film]
    also: [upper lobe vein|blood diversion|congestion|redistribution, redistribution,
      prominent lung vasculature|vessels|veins, lung vein distended, vascular distended|prominence,
      fluid|volume overload, chf, congestive heart failure, upper zone diversion, hilar fullness,
      lung congestion, cephalization vessels, raised|prominent bronchovascular markings,
      signs heart failure, interstitial congestion, vein hypertension, postcapillary hypertension,
      hilum congestion|distended, lung stasis, peribronchovascular thick|cuffing, failure]
  kerley:
    means: [cxr_edema]
    under: [chest_film]
    also: [kerley b, bat wing, batwing, bat wing edema|infiltrate|shadowing,
      butterfly opacity|infiltrate|edema, cuffing, interstitial|alveolar lung edema,
      fluid horizontal|minor fissure, fissural fluid, "|lens shaped opacity horizontal fissure",
      phantom|vanishing tumor, florid|diffuse|frank edema, perihilar alveolar opacity|infiltrate,
      bilateral perihilar |alveolar opacity|infiltrate, oval opacity horizontal fissure,
      pseudotumor, butterfly wing |opacity|infiltrate|edema, fissure thick]
  "edema, right more than left":
    means: [cxr_one_sided_edema]
    under: [chest_film]
    also: [asymmetric edema, right|left sided edema, edema mainly right,
      right upper zone|lobe |lung edema]
  lung consolidation:
    means: [cxr_consolidation]
    under: [chest_film]
    also: [lung|alveolar|airspace consolidation|infiltrate|opacity,
      air space opacity|disease|consolidation, retrocardiac opacity|consolidation, bronchopneumonia,
      "|right|left heart border obscured", hemidiaphragm obscured, silhouette sign, bulging fissure,
      "|right|left heart border blurred|indistinct|loss", diaphragm indistinct|blurred,
      base obscured, opacified |lobe|lung, spine sign, opacity over |lower spine,
      opacity limited by fissure, sagging fissure, peribronchial opacity|infiltrate|consolidation,
      lung hepatization, tissue like lung|base, shred sign, dynamic air bronchograms,
      low permeability|transparency, hazy lung|hemithorax|base, alveolar pattern, alveolar filling,
      retrocardiac infiltrate]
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
      four|4 quadrant opacity|infiltrate, opacity|infiltrate|consolidation in both lungs,
      opacity|infiltrate in all zones|lobes, both lungs hazy|opacified,
      diffuse|widespread alveolar|airspace opacity|infiltrate, widespread opacity|infiltrate,
      spread|spreading to all zones, spread|spreading to both lungs, bilateral white lungs,
      low permeability|transparency of both lungs,
      "|diffuse bilateral alveolar and interstitial opacity|infiltrate|pattern",
      diffuse bilateral ground glass opacity and infiltrate,
      bilateral|diffuse alveolointerstitial opacity|infiltrate|pattern,
      alveolointerstitial |opacity|infiltrate, bilateral|diffuse alveolar pattern,
      bilateral cotton wool infiltrate|opacity]
  interstitial change:
    means: [cxr_reticular_pattern]
    under: [chest_film]
    also: [interstitial change|disease|thick|prominence, reticular marking|pattern|change,
      reticulonodular, interstitial lung disease, lung fibrosis, honeycomb, honeycomb pattern|lung,
      coarse markings, net like opacity|pattern, lace|mesh like opacity|pattern,
      interstitial opacity|infiltrate, reticular, shaggy heart |border, peripheral base markings,
      reticular|linear base opacity, subpleural lines|reticular,
      diffuse|widespread |bilateral interstitial opacity|infiltrate,
      bilateral interstitial opacity|infiltrate, reticulointerstitial |opacity|infiltrate,
      interstitial involvement, reticulonodular infiltrate]
  low volumes:
    means: [cxr_small_lungs]
    under: [chest_film]
    also: [shrunken|shrinking lungs, shrunken|shrinking upper|lower lobes, poor inspiration]
  blunted angle:
    means: [cxr_pleural_effusion]
    under: [chest_film]
    also: [blunted|blunting angle, costophrenic angle blunted, meniscus, meniscus sign,
      cp angle blunting, hydrothorax,
      costophrenic angle pinching|effacement|obliteration|obliterated]
  costophrenic angles: {covers: [cxr_pleural_effusion], under: [chest_film], also: [pleural spaces]}
  no acute change (on the film):
    absent: [cxr_congestion, cxr_edema, cxr_consolidation, cxr_bilateral_opacities,
      cxr_pneumothorax]
    under: [chest_film]
    also: [no lung disease]
  no calcium (on the film):
    absent: [pericardial_calcification, valve_calcification]
    under: [chest_film]
    also: [no calcification]
  sharp costophrenic angles:
    absent: [cxr_pleural_effusion]
    under: [chest_film]
    also: [sharp angles, costophrenic angles free]
  hyperinflated (chest film):
    means: [cxr_hyperinflation]
    under: [chest_film]
    also: [hyperexpanded, hyperexpansion, overinflation, hyperlucency, flat hemidiaphragm,
      large lung volumes, raised lung volumes, copd, air trapping, hyperaeration, large lungs,
      overinflated, hyperlucent|lucent upper|lower zones, raised retrosternal air|lucency|space,
      low flat diaphragm, 11|eleven|10 posterior ribs, barrel chest, lucent lung bases,
      base lucency, overexpanded, enlarged retrosternal air |space,
      attenuated |upper |zone vessels|markings, vascular attenuation, upper zone lucent]
  prominent main pulmonary artery:
    means: [cxr_large_pulmonary_arteries]
    under: [chest_film]
    also: [prominent|enlarged main|central|proximal pulmonary artery, prominent|enlarged pa,
      prominent pulmonary artery segment, prominent|enlarged hilar vessels|artery,
      pulmonary hypertension, huge|giant|aneurysmal|full|large|bulging pulmonary artery|trunk,
      large|enlarged|prominent central arteries,
      prominent|enlarged |right descending pulmonary artery, bulging left second arch,
      enlarged hila, hilar enlarged, knuckle sign, large|big|huge|prominent|plump|bulky hilum,
      large|huge hilum vessels|arteries, big|wide pulmonary artery|trunk,
      convex|prominent|bulging pulmonary segment|knob|bay, large|enlarged right descending artery,
      prominent left second arch, sparse peripheral markings|vessels, peripheral oligemia|tapering,
      pulsating hilum vessels, hilum dance]
  right descending pulmonary artery:
    means: [cxr_large_pulmonary_arteries]
    covers: [cxr_large_pulmonary_arteries]
    above: {mm: 16, cm: 1.6}
    under: [chest_film]
    also: [right descending artery]
  plethora:
    means: [cxr_plethora]
    under: [chest_film]
    also: [raised lung|vascular markings, raised vascularity, lung overcirculation]
  nodule (on the film):
    means: [cxr_mass]
    under: [chest_film]
    also: [lung nodule, spiculated mass|nodule|lesion, tumor, lung tumor|cancer, mass,
      solitary |lung nodule, irregular nodule|mass]
  oligemia:
    means: [cxr_oligemia_or_wedge]
    under: [chest_film]
    also: [wedge opacity, oligemic |lung, pleural based |triangular opacity|consolidation,
      triangular opacity, regional|focal hypovascularity, pleural based wedge |shaped opacity,
      peripheral|pleural wedge |opacity, pleural based wedge, dome shaped opacity,
      cutoff |of hilum|pulmonary vessel|artery, lung hyperlucent with vessels,
      dome shaped opacity against pleura]
  enlargement of all chambers:
    means: [cardiomegaly]
    under: [chest_film]
    also: [huge|massive|giant heart, rounded left heart border, rounded apex, enlarged silhouette,
      large heart shadow, wider heart outline, large|enlarged heart outline|contour, big heart,
      all chambers large, heart fills |the chest, left ventricle prominent|large,
      prominent left heart border, bulging left fourth arch, wide heart, four chamber enlargement,
      biventricular enlargement, raised heart silhouette|size, heart silhouette wide]
  calcium along heart border:
    means: [pericardial_calcification]
    under: [chest_film]
    also: [calcium|calcified along|around |left heart border|outline|contour,
      calcified heart outline, eggshell outline |heart, curvilinear calcified|calcium,
      curvilinear density along heart border, "|thin white|dense|calcified rim |over heart",
      rim|shell calcium|calcified, calcium|calcified|rim av groove, eggshell rim,
      thin curved density|line, dense|calcified ring av groove, plate like calcium|calcified,
      pericardium plaques, calcium over right ventricle]
  large left atrium (on the film):
    means: [cxr_left_atrial_enlargement]
    under: [chest_film]
    also: [giant|huge|prominent left atrium, prominent|bulging left atrium appendage,
      double contour|shadow, wide carina|carinal |angle, large|enlarged left atrium |appendage,
      straight|straightened left border, bulging|prominent left third arch,
      double right |heart contour|density, convex left atrium appendage, raised left main bronchus]
  huge right atrium (on the film):
    means: [cxr_right_heart_enlargement]
    under: [chest_film]
    also: [large|giant|prominent right atrium|ventricle, bulging right heart border, upturned apex,
      retrosternal space filled |by |heart, large|huge|enlarged right heart border,
      enlarged|large right |heart chambers, bulging right second arch,
      enlarged right ventricle|atrium]
  "cardiomegaly, right chambers":
    means: [cardiomegaly, cxr_right_heart_enlargement]
    under: [chest_film]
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
      lymphadenopathy, mediastinal|hilar lymph nodes, paratracheal|subcarinal |lymph nodes,
      enlarged |lymph nodes, hilum nodes with calcified rims]
  multiple round nodules:
    means: [cxr_cavities_or_nodules]
    under: [chest_film]
    also: [multiple|several round |peripheral opacities|lesions, cannonball lesions|metastases,
      cavity with |air fluid level, lobe|zone|apex|bilateral|multiple|large|left|right cavity,
      thick|thin walled cavity, cavitating lesion|mass, bilateral nodule opacity,
      round opacities both lungs, cavitating opacity|infiltrate, cavitating,
      opacity with air fluid |level, opacity with lucency,
      scattered|two|three round|rounded opacities, scattered|multiple|several |peripheral nodules,
      nodule infiltrates, small lung nodules, multiple|several|bilateral|scattered lung nodules]
  fine nodularity:
    means: [lung_micronodules]
    under: [chest_film]
    also: [nodularity, fine nodule opacity|pattern, granular opacity,
      scattered|diffuse small nodules |opacity, tiny lung nodules, miliary mottling|nodules,
      micronodular |opacity|infiltrate]
  cavitating consolidation:
    means: [cxr_cavities_or_nodules, cxr_consolidation]
    under: [chest_film]
    also: [cavitary consolidation|pneumonia, cavitating pneumonia]
  plaques:
    means: [cxr_pleural_plaques]
    under: [chest_film]
    also: [calcified diaphragm plaques, diaphragm plaques, pleural scars]
  collapsed lung with pleural line:
    means: [cxr_pneumothorax]
    under: [chest_film]
    also: [air pleural space, no |peripheral lung markings]
  tension pneumothorax (on the film):
    means: [cxr_pneumothorax, cxr_mediastinal_shift]
    under: [chest_film]
  hydropneumothorax:
    means: [cxr_pneumothorax, cxr_pleural_effusion]
    under: [chest_film]
    also: [hemopneumothorax]
  elongated aorta:
    means: [cxr_tortuous_aorta]
    under: [chest_film]
    also: [elongated ascending aorta, ectatic aorta, calcified ascending aorta,
      aorta atheroma|plaques, aorta elongation|atheromatosis|sclerosis|ectasia]
  free air:
    means: [infected_focus]
    under: [chest_film]
    also: [free air under diaphragm, air under diaphragm, subdiaphragmatic air]
  scoliosis (on the film):
    means: [chest_wall_deformity]
    under: [chest_film]
    also: [kyphoscoliosis]
  rib fracture (on the film):
    means: [chest_trauma]
    under: [chest_film]
    also: [sternum fracture, broken|fractured ribs, lung contusion, flail segment]
  sternal wires: {means: [cardiac_surgery], under: [chest_film], also: [sternotomy wires]}
  pelvic|femoral|tibial fracture:
    means: [major_trauma]
    under: [chest_film]
    also: [long bone fracture]
  vertebral collapse|fracture:
    means: [osteoporosis]
    under: [chest_film]
    also: [vertebral compression fracture, osteopenia]
  hiatal|hiatus hernia: {means: [reflux], under: [chest_film, special_tests]}
  subcutaneous emphysema (on the film):
    means: [subcutaneous_emphysema]
    under: [chest_film]
    also: [surgical emphysema]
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
      saddle pulmonary embolus, thrombus main pulmonary artery,
      thrombus|defect in lung|lobar|segmental artery, lung thrombus, saddle thrombus,
      thrombus|embolus burden, bilateral|segmental|subsegmental|lobar thrombus,
      thrombus|embolus in lobe artery]
  stanford dissection:
    means: [ct_dissection]
    under: [ct]
    also: [stanford a|b dissection, stanford type a|b aortic dissection, type b aortic dissection,
      ascending|descending aortic dissection, ascending|descending aorta flap, flap,
      penetrating |aortic ulcer, acute aortic syndrome|pathology,
      debakey |type |i|ii|iii|1|2|3 |aortic dissection]
  thrombus (in the heart): {means: [echo_thrombus], under: [ct]}
  thrombus (in the lung): {means: [ct_pulmonary_embolus], under: [ct]}
  effusion (on CT):
    means: [ct_pleural_effusion]
    under: [ct]
    also: [bilateral|right|left effusion]
  ischemia (on a stress test):
    means: [positive_stress_test]
    under: [stress_test]
    also: [reversible defect|ischemia, st depression,
      "|inducible|reversible|new hypokinesis|akinesis", inducible wall motion abnormality,
      reversible perfusion defect, pain reproduced, inducible ischemia]
  no defect: {absent: [positive_stress_test, fixed_perfusion_defect], under: [stress_test]}
  fixed defect:
    means: [fixed_perfusion_defect]
    under: [stress_test]
    also: [fixed septum|wall defect, scar, infarct]
  embolus (on a lung scan):
    means: [perfusion_mismatch]
    under: [lung_scan]
    also: [pulmonary embolus, pe, mismatch, mismatched defect, high probability, unmatched defect,
      "|segmental|wedge|perfusion defects"]
  low probability: {absent: [perfusion_mismatch], under: [lung_scan]}
  stress test positive:
    means: [positive_stress_test]
    also: [positive exertion stress test, positive stress ecg|echo,
      clinically and electrically positive]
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
    also: [amyloidosis, congo red, green under polarized light, green birefringence,
      pink acellular|amorphous material|deposits, amorphous eosinophilic material|deposits]
  iron laden macrophages:
    means: [alveolar_hemorrhage]
    also: ["sputum: iron|hemosiderin laden macrophages"]
  sterile (lavage):
    absent: [sputum_pathogen]
    under: [lavage]
    also: [no organisms, cultures negative]
  bloody (lavage): {means: [alveolar_hemorrhage], under: [lavage], also: [hemorrhagic]}
  lymphocytosis (in lavage):
    means: [lavage_cells]
    under: [lavage]
    also: [lymphocytic, eosinophilia, eosinophilic, lymphocyte predominant]
  neutrophilia (in lavage):
    absent: [lavage_cells]
    under: [lavage]
    also: [neutrophil predominance, neutrophilic]
  cd4/cd8 |ratio raised: {means: [lavage_cells], under: [lavage]}
  lymphocytes (in lavage):
    means: [lavage_cells]
    covers: [lavage_cells]
    above: {"%": 19}
    under: [lavage]
    also: [eosinophils]
  centrilobular congestion:
    means: [us_congested_liver]
    also: [sinusoidal|centrizonal congestion, mottled liver enhancement]
  fat pad biopsy negative:
    absent: [amyloid_on_biopsy]
    also: [fat biopsy|aspirate negative, fat pad aspirate negative]
  foot process effacement:
    values: {glomerular_histology: [leaking]}
    also: [foot processes flat|fused|effaced, podocyte effacement,
      kimmelstiel wilson nodules|lesions, nodular glomerulosclerosis, pink nodules glomeruli,
      subepithelial deposits|spikes]
  glomerular crescents:
    values: {glomerular_histology: [inflamed]}
    also: ["biopsy: crescents", cellular crescents, c3|iga deposits, subepithelial humps,
      endocapillary proliferation, crescentic glomeruli, crescents]
  plexiform lesions:
    values: {lung_histology: [arteriopathy]}
    also: [plexogenic|plexiform arteriopathy, medial hypertrophy, tufts of capillary channels]
  hyaline membranes: {values: {lung_histology: [alveolar_damage]}, also: [diffuse alveolar damage]}
  fibroblastic foci:
    values: {lung_histology: [fibrosis]}
    also: [fibroblast foci|clusters, masson bodies, ferruginous|asbestos bodies, silicotic nodules,
      birefringent particles]
  high protein (in pleural fluid):
    also: [protein raised, protein rich, exudative]
    means: [pleural_exudate]
    under: [pleural_fluid]
  transudative (pleural fluid): {means: [pleural_transudate], under: [pleural_fluid]}
  adenosine deaminase:
    means: [tuberculosis_test]
    covers: [tuberculosis_test]
    above: {U/L: 40}
    also: [ada]
  lymphocytic|neutrophilic|mononuclear exudate:
    means: [pleural_exudate]
    under: [pleural_fluid]
    also: ["exudate, lymphocyte|neutrophil predominant"]
  saag:
    means: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    covers: [high_albumin_gradient]
    also: [serum ascites albumin gradient, ascitic albumin gradient]
  ascites gradient:
    means: [high_albumin_gradient]
    covers: [high_albumin_gradient]
    above: {g/dL: 1.09, g/L: 10.9}
    also: [ascites albumin gradient, ascitic gradient]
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
      left anterior descending artery stenosis, triple|3|2|two|single vessel disease, 3vd]
  stenosis (on an angiogram): {means: [coronary_stenosis], under: [angiography], above: {"%": 49}}
  fev1/fvc:
    numbers: [fev1_fvc_ratio]
    bare: {"%": [15, 100], ratio: [0.15, 1]}
    also: [fev1/fvc ratio, "fev1:fvc", fev1/vc, tiffeneau |index]
  residual volume: {means: [gas_trapping], covers: [gas_trapping], above: {"%": 130}}
  tlc: {numbers: [white_cell_count], beside: [total_lung_capacity]}
  reversible obstruction:
    means: [airflow_obstruction, bronchodilator_response]
    also: [reversible airflow|airway obstruction]
  mixed |ventilatory defect:
    means: [airflow_obstruction, lung_restriction]
    under: [lung_function]
    also: [mixed pattern]
  airflow obstruction:
    means: [airflow_obstruction]
    also: [airflow obstruction|limitation, airway obstruction, irreversible|fixed obstruction]
  spirometry normal: {absent: [airflow_obstruction, lung_restriction]}
  fev1 improves bronchodilator:
    means: [bronchodilator_response]
    also: [fev1 improves|improved|rising bronchodilator|albuterol|salbutamol,
      reversible bronchodilator|albuterol|salbutamol, bronchodilator test positive]
  bronchodilator test negative: {absent: [bronchodilator_response]}
  aorta: {covers: [ct_dissection, ct_aneurysm], under: [ct], also: [chest aorta]}
  aorta and pulmonary arteries:
    covers: [ct_dissection, ct_aneurysm, ct_pulmonary_embolus]
    under: [ct]
  ascending aortic aneurysm:
    means: [ct_aneurysm]
    under: [ct]
    also: [ascending|descending aortic aneurysm, enlarged aorta root|arch,
      enlarged descending|chest aorta, chest|thoracoabdominal aorta aneurysm,
      aorta root|arch aneurysm]
  lungs (on CT):
    covers: [ct_consolidation, ct_ground_glass, ct_fibrosis, ct_edema, ct_emphysema]
    under: [ct]
    also: [lung parenchyma, lung tissue, parenchyma]
  pericardium enhancement (on CT):
    means: [ct_thick_pericardium]
    under: [ct]
    also: [pericardium thick and enhancement]
  empyema (on CT): {means: [pleural_empyema, ct_pleural_effusion], under: [ct]}
  lung abscess (on CT): {means: [cxr_cavities_or_nodules], under: [ct]}
  hemothorax (on CT): {means: [pleural_blood, ct_pleural_effusion], under: [ct]}
  cysts (on CT): {means: [ct_lung_cysts], under: [ct], also: [cystic lesions|changes|airspaces]}
  low attenuation areas:
    means: [ct_emphysema]
    under: [ct]
    also: [areas of emphysema, paraseptal|panlobular|panacinar|bullous emphysema, emphysematous]
  lung consolidation (on CT):
    means: [ct_consolidation]
    under: [ct]
    also: [lung|alveolar|airspace|lobar|patchy|focal consolidation|infiltrate|opacity,
      bilateral|multifocal consolidation, patchy lung consolidation|infiltrate,
      areas|foci of consolidation, organizing pneumonia, reversed halo |sign, atoll sign]
  poorly enhancing wall:
    means: [ct_myocardial_defect]
    under: [ct]
    also: [nonenhancing|hypodense|hypoperfused wall|myocardium, low myocardium enhancement]
  septal lines (on CT): {means: [ct_edema], under: [ct], also: [smooth septal lines, kerley lines]}
  big heart (on CT): {means: [ct_cardiomegaly], under: [ct], also: [large|huge heart]}
  no plaque (on CT):
    absent: [ct_coronary_calcium, coronary_stenosis]
    under: [ct]
    also: [no atheroma]
  thin pericardium: {absent: [ct_thick_pericardium], under: [ct]}
  pulmonary arteries (on CT):
    covers: [ct_pulmonary_embolus, ct_large_pulmonary_artery]
    under: [ct]
  pulmonary artery wider than aorta:
    means: [ct_large_pulmonary_artery]
    under: [ct]
    also: [large|huge|giant pulmonary trunk|artery, pulmonary artery larger than aorta,
      wide|aneurysmal|big pulmonary trunk|artery, pulmonary hypertension]
  pulmonary trunk:
    means: [ct_large_pulmonary_artery]
    covers: [ct_large_pulmonary_artery]
    above: {mm: 29, cm: 2.9}
    under: [ct]
    also: [main pulmonary artery, pulmonary artery diameter, pa]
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
    also: [displaced intimal calcified, crescent sign, calcified displaced into |aorta lumen,
      true and false lumen|lumens, two |flow channels|lumens, intimal tear, entry tear,
      intramural hematoma |ascending|descending aorta]
  cystic bronchiectasis:
    means: [ct_bronchiectasis]
    under: [ct]
    also: [cylindrical|varicose bronchiectasis]
  ground glass halo:
    means: [ct_ground_glass]
    under: [ct]
    also: [halo sign, mosaic, ground glass with subpleural sparing, areas|foci of ground glass]
  septal bowing:
    means: [ct_right_heart_strain]
    under: [ct]
    also: [flat septum, right heart|ventricle overload]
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
    also: [ring|c-shaped calcified heart |shadow, annular calcium, ring calcified over |left heart,
      calcium at center of heart, calcified left atrium wall, calcified aortomitral curtain]
  calcium score zero:
    absent: [ct_coronary_calcium]
    also: [coronary calcium score zero, coronary calcium zero]
  aortic valve calcium score zero: {absent: [valve_calcification]}
  calcium score:
    means: [ct_coronary_calcium]
    covers: [ct_coronary_calcium]
    above: {units: 100}
    also: [coronary calcium score, agatston score]
  fibrosis:
    means: [mri_late_enhancement]
    under: [mri]
    also: [myocardium enhancement, enhancement, enhancement |right |ventricle insertion points,
      scar|lge|fibrosis |right |ventricle insertion points]
  calcium inside the ventricular apex:
    means: [endocardial_fibrosis]
    under: [ct, chest_film, mri]
    also: [calcified endocardium, calcium inside left ventricle apex]
  apical fibrosis (on MRI):
    means: [endocardial_fibrosis]
    under: [mri]
    also: [endomyocardial fibrosis]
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
    also: [popliteal|femoral|brachial|iliac|mesenteric|tibial |artery occlusion,
      mesenteric|bowel|intestinal ischemia|infarct,
      kidney|spleen artery occlusion|thrombus|thrombosis|embolus]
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
      no acute intracranial abnormality, no acute |intracranial|ischemic lesion, no lesions]
  infarct:
    means: [brain_infarcts]
    under: [brain_imaging]
    also: [abscess, ischemia stroke|lesion, stroke, restricted diffusion,
      "|middle cerebral |artery occlusion", hypodensity, mca hypodensity]
  hemorrhage:
    means: [brain_hemorrhage]
    under: [brain_imaging]
    also: [bleed, subarachnoid|intracerebral|intracranial|subdural hemorrhage|hematoma|bleed,
      hemorrhagic, hemorrhagic lesions|transformation]
  pituitary adenoma|macroadenoma|mass|apoplexy:
    means: [pituitary_disease]
    under: [brain_imaging]
    also: [empty sella]
  "|brain metastases": {means: [metastatic_cancer], under: [brain_imaging]}
  white matter edema:
    means: [brain_white_matter_edema]
    under: [brain_imaging, mri]
    also: [vasogenic edema, posterior leukoencephalopathy]
  liver (under ultrasound):
    covers: [us_nodular_liver]
    under: [ultrasound]
    also: [liver echotexture|texture]
  smooth liver: {absent: [us_nodular_liver], under: [ultrasound]}
  normal liver veins: {absent: [us_congested_liver], under: [ultrasound, ct]}
  normal corticomedullary differentiation:
    absent: [us_small_kidneys]
    under: [ultrasound]
    also: [kidneys with normal differentiation]
  cirrhosis with collaterals:
    means: [us_nodular_liver, portal_collaterals]
    under: [ultrasound, ct]
    also: [cirrhotic|nodular liver with collaterals]
  "|live|viable intrauterine pregnancy":
    means: [pregnancy]
    under: [ultrasound]
    also: [live|viable fetus]
  raised cortical|kidney echogenicity:
    means: [us_small_kidneys]
    under: [ultrasound]
    also: [hyperechoic|hyperechogenic kidneys, poor corticomedullary differentiation,
      thin kidney cortex]
  portal hypertension (on a scan):
    means: [portal_collaterals]
    under: [ultrasound, ct]
    also: [collateral circulation, mesenteric|spleen|portomesenteric vein thrombosis]
  patent portal vein:
    absent: [portal_collaterals]
    under: [ultrasound, ct]
    also: [normal portal vein|flow, hepatopetal |portal flow]
  gallbladder: {covers: [gallbladder_edema], under: [ultrasound]}
  thick gallbladder with stone:
    means: [gallbladder_edema, bowel_or_biliary_disease]
    under: [ct, ultrasound]
  "gallstones, thin wall":
    absent: [gallbladder_edema]
    under: [ultrasound]
    also: [thin gallbladder wall, thin walled gallbladder]
  hepatic veins dilated:
    means: [us_congested_liver]
    under: [ultrasound, echo, special_tests]
    also: [liver vein enlarged|distended, pulsatile portal |vein flow, wide liver veins,
      contrast reflux|refluxes to|into liver]
  collecting systems dilated:
    means: [us_hydronephrosis]
    under: [ultrasound]
    also: [hydroureter, hydroureteronephrosis, pelvicalyceal enlarged, kidney pelves enlarged,
      calyces enlarged, obstruction uropathy, pyelocaliceal|pyelocalyceal enlarged,
      ureterohydronephrosis, pyelectasis]
  hydronephrosis with stone:
    means: [us_hydronephrosis, urinary_obstruction]
    under: [ct, ultrasound]
  fluid around spleen:
    means: [us_free_fluid]
    under: [ultrasound]
    also: [fluid around liver, abdomen fluid, perisplenic|perihepatic|pelvic fluid,
      fluid morison pouch, peritoneal fluid, free abdomen|pelvic|intraabdominal fluid,
      "|free fluid in pelvis|abdomen|douglas", fluid in pouch of douglas]
  barcode:
    means: [us_absent_sliding]
    under: [ultrasound]
    also: [no sliding, absent pleural sliding, no pleural sliding, transition point]
  irregular|thick|fragmented pleural line: {means: [cxr_reticular_pattern], under: [ultrasound]}
  lung sliding present:
    absent: [us_absent_sliding]
    also: [seashore sign, bilateral lung sliding, a lines with sliding]
  pericardial fluid with clot:
    means: [echo_pericardial_clot, echo_pericardial_effusion]
    under: [ultrasound]
  abdominal aorta:
    means: [abdominal_aortic_aneurysm]
    covers: [abdominal_aortic_aneurysm]
    above: {cm: 3, mm: 30}
  ruptured|leaking abdominal aortic aneurysm:
    means: [abdominal_aortic_aneurysm, hematoma_on_scan]
    under: [ct, ultrasound]
    also: [ruptured|leaking aaa]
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
  pleural fluid protein:
    means: [pleural_exudate]
    covers: [pleural_exudate]
    above: {g/dL: 3, g/L: 30}
    also: [pleural protein]
  no tumor|cancer cells: {absent: [malignant_cytology]}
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
  pus: {means: [pleural_empyema], under: [pleural_fluid], also: [purulent, turbid, foul smelling]}
  sterile (pleural fluid): {absent: [pleural_empyema], under: [pleural_fluid]}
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
    also: [negative|normal pyrophosphate|pyp|dpd|bone scan|scintigraphy,
      pyrophosphate|pyp|dpd|bone |tracer scan grade 0]
  myocardial uptake: {means: [cardiac_pet_uptake], under: [mri], also: [heart uptake]}
  heart tracer uptake:
    means: [bone_tracer_uptake]
    under: [special_tests]
    also: [heart|myocardium uptake, heart lights up, perugini grade 2|3, grade 2|3 uptake]
  peak flow varies:
    means: [bronchodilator_response]
    also: [variable peak flow, diurnal |peak |flow variability|variation, methacholine |challenge,
      mannitol|histamine|acetylcholine challenge,
      airway|bronchial hyperresponsiveness|hyperreactivity, bronchial provocation,
      peak flow lower at work]
  peak flow at best:
    values: {peak_flow: [normal]}
    numbers: [peak_flow]
    also: [peak flow at personal best]
  scooped flow volume loop:
    means: [airflow_obstruction]
    also: [concave|scooped expiration flow |volume curve|loop]
  "pericardial fluid: exudate":
    means: [pericardial_exudate]
    also: ["pericardial fluid: exudative"]
  "pericardial fluid: pus": {means: [pericardial_pus], also: ["pericardial fluid: purulent|turbid"]}
  "pericardial fluid: serous":
    absent: [pericardial_pus, bloody_pericardial_fluid]
    also: [serous|straw pericardium fluid]
  pericardium fluid culture negative|sterile: {absent: [pericardial_pus]}
  "pericardial fluid: transudate": {absent: [pericardial_exudate]}
  "ascites: transudate": {means: [ascitic_transudate, ascites], also: ["paracentesis: transudate"]}
  low protein: {absent: [high_protein_ascites], under: [ascitic_fluid]}
  subepicardial wall enhancement:
    means: [mri_myocarditis]
    under: [mri]
    also: [subepicardial|epicardial wall enhancement|lge,
      subepicardial late |gadolinium enhancement wall, Lake Louise criteria met]
  hepatosplenomegaly (on a scan): {means: [hepatomegaly, splenomegaly], under: [ultrasound, ct]}
  enlarged thyroid:
    means: [goiter]
    under: [ultrasound, ct]
    also: [goiter, multinodular goiter, thyroid nodule]
  thyroid uptake low:
    absent: [thyroid_hypervascularity]
    also: [radioiodine uptake low, low thyroid vascularity]
  goiter with increased vascularity:
    means: [goiter, thyroid_hypervascularity]
    under: [ultrasound, ct]
    also: [hypervascular goiter]
  deep vein thrombosis: {means: [us_venous_thrombosis], under: [echo], also: [dvt]}
  femoral thrombus:
    means: [us_venous_thrombosis]
    under: [ultrasound]
    also: [iliofemoral|calf|tibial|soleal |vein thrombus|thrombosis,
      femoropopliteal|iliofemoral thrombus|thrombosis,
      femoral|popliteal|iliac|jugular|subclavian|axillary vein thrombus|thrombosis,
      vein|leg thrombus, ivc thrombus|thrombosis, femoral thrombosis,
      extensive|occlusive|proximal|deep thrombosis, femoropopliteal|iliofemoral dvt]
  vein not compressible:
    means: [us_venous_thrombosis]
    also: [femoral|popliteal|calf|leg vein not compressible,
      incompressible|noncompressible femoral|popliteal vein]
  no thrombosis:
    absent: [us_venous_thrombosis]
    under: [ultrasound]
    also: [compressible veins, patent deep|leg veins]
  pneumopericardium:
    means: [cxr_pneumomediastinum]
    under: [chest_film]
    also: [lucent rim around heart, air along heart border, lucent halo around heart,
      continuous diaphragm sign]
  bulge at heart apex:
    means: [cxr_ventricular_bulge]
    under: [chest_film]
    also: [calcified bulge at heart apex]
  malignancy:
    means: [ct_mass]
    under: [ct]
    also: [mass, spiculated |lung mass, lung tumor|cancer, hilum mass]
  coarctation (on a scan):
    means: [aortic_coarctation]
    under: [ct, mri]
    also: [aortic coarctation]
  svc obstruction|compression|thrombosis: {means: [upper_body_congestion], under: [ct]}
  retroperitoneal|adnexal|abdomen mass|tumor:
    means: [abdominal_mass_on_scan]
    under: [ultrasound, ct]
    also: [gastric|colonic|cecal|bladder|prostate|testicular|spleen mass|tumor,
      kidney|liver|pancreatic tumor, cystic |kidney|abdomen|pelvic|ovarian mass,
      hypodense|focal liver lesions, retroperitoneal|mesenteric|abdomen|paraaortic lymphadenopathy,
      hepatocellular cancer, liver metastases]
  lymphangitic|peritoneal|pleural carcinomatosis:
    means: [ct_mass, metastatic_cancer]
    under: [ct]
    also: [carcinomatous lymphangitis, vertebral|bone|multiple|widespread metastases]
  hilar and mediastinal lymphadenopathy:
    means: [ct_mass]
    under: [ct]
    also: [mediastinal adenopathy]
  aortic saddle embolus:
    means: [arterial_embolus]
    under: [ct]
    also: [iliac|femoral|mesenteric |artery embolus,
      brachial|popliteal|subclavian|axillary|tibial |artery embolus]
  retroperitoneal hematoma (on a scan):
    means: [hematoma_on_scan]
    under: [ct, ultrasound]
    also: [retroperitoneal hemorrhage|bleed, subcapsular |kidney|liver|spleen hematoma,
      spleen|liver|kidney rupture, ruptured spleen, "|contrast extravasation", bleeding,
      retroperitoneal blood, abdomen wall hematoma,
      kidney|liver|spleen|perirenal|pelvic|abdomen|mesenteric hematoma,
      thigh|gluteal|iliopsoas|muscle|intramuscular|groin hematoma]
  normal spleen: {absent: [splenomegaly], under: [ct, ultrasound]}
  spleen (on a scan):
    means: [splenomegaly]
    covers: [splenomegaly]
    above: {cm: 13, mm: 130}
    under: [ct, ultrasound]
    also: [spleen size|length|diameter|span]
  left atrial appendage filling defect: {means: [echo_thrombus], under: [ct]}
  gallstones (on a scan):
    means: [bowel_or_biliary_disease]
    under: [ct, ultrasound]
    also: [cholelithiasis, biliary|gallbladder sludge|stone, diverticulosis, diverticula,
      choledocholithiasis]
  renal artery stenosis (on a scan): {means: [renal_artery_stenosis], under: [ct, ultrasound]}
  carotid |artery stenosis|plaque|atheroma:
    means: [atherosclerosis]
    under: [ct, ultrasound]
    also: [aortoiliac atheroma|atheromatosis|calcified]
  "|cerebral|cortical|brain|corticosubcortical atrophy":
    means: [incidental_finding]
    under: [brain_imaging]
    also: [small vessel disease, leukoaraiosis, white matter lesions|hyperintensities|disease,
      microangiopathy, meningioma, arachnoid cyst, age related|involutional changes,
      chronic ischemia, chronic microvascular |ischemia]
  "|simple liver|kidney|ovarian|spleen cysts":
    means: [incidental_finding]
    under: [ct, ultrasound, mri]
    also: ["|liver hemangioma", accessory spleen, uterine fibroids|myoma, gallbladder polyp,
      horseshoe kidney, nephrocalcinosis, degenerative spine|vertebral, spondylosis]
  no urine |tract obstruction:
    absent: [us_hydronephrosis]
    under: [ct, ultrasound]
    also: [no obstruction uropathy, no urine tract|collecting enlarged]
  kidney|ureteral|ureteric|bladder|staghorn stone:
    means: [urinary_obstruction]
    under: [ct, ultrasound]
    also: [nephrolithiasis, distended bladder, urine retention, enlarged prostate]
  abdomen (on a scan):
    covers: [infected_focus, us_free_fluid, abdominal_mass_on_scan]
    under: [ct, ultrasound]
  appendix: {covers: [infected_focus], under: [ct, ultrasound]}
  inflamed appendix:
    means: [infected_focus]
    under: [ct, ultrasound]
    also: [swollen|enlarged|thick|perforated appendix, appendicitis, cholecystitis, diverticulitis,
      pyelonephritis, cholangitis, colitis, infective|infectious|septic focus|source,
      gas in |the collection, gas bubbles collection, gas around graft, soft tissue gas,
      ovarian|tubo-ovarian|perinephric|retroperitoneal abscess, bowel perforation,
      gas in kidney|gallbladder|bladder, emphysematous pyelonephritis|cholecystitis|cystitis,
      pyonephrosis, perirenal stranding|gas|abscess,
      prostate|appendiceal|diverticular|subphrenic|intraabdominal|perianal|paravertebral abscess,
      anastomotic leak, acute cholecystitis|appendicitis|diverticulitis|pyelonephritis,
      necrotizing fasciitis, peritonitis, perforated diverticulitis|appendicitis|viscus|ulcer,
      acalculous|emphysematous|gangrenous cholecystitis, intraabdominal collection,
      intra abdomen collection|abscess, infection, focus |of infection,
      perirenal|perinephric fat stranding|inflammation, sigmoid diverticulitis,
      diverticulitis|appendicitis with abscess|perforation]
  free air and fluid: {means: [infected_focus, us_free_fluid], under: [ct, ultrasound]}
  obstruction pyelonephritis: {means: [infected_focus, us_hydronephrosis], under: [ct, ultrasound]}
  pancreas: {covers: [inflamed_pancreas], under: [ct, ultrasound]}
  pancreatitis (on a scan):
    means: [inflamed_pancreas]
    under: [ct, ultrasound]
    also: [acute|necrotizing|edematous pancreatitis, pseudocyst]
  lobar hemorrhage:
    means: [brain_hemorrhage]
    under: [ct, mri, brain_imaging]
    also: [subarachnoid blood, microbleeds, microhemorrhages,
      frontal|parietal|occipital|temporal|cerebellar |lobar hemorrhage|hematoma,
      cerebral|intracerebral|intraparenchymal hemorrhage|hematoma,
      subarachnoid|subdural|intracranial hemorrhage|hematoma]
  middle cerebral artery stroke:
    means: [brain_infarcts]
    under: [ct, mri, brain_imaging]
    also: [middle|anterior|posterior cerebral artery stroke|infarct|occlusion, mca occlusion|stroke,
      infarcts in both hemispheres, embolic|ischemic foci, ring enhancing foci|lesions,
      cerebral|brain emboli|microemboli]
  centrilobular micronodules: {means: [lung_micronodules], under: [ct]}
  spondylodiscitis:
    means: [metastatic_infection]
    under: [mri, ct]
    also: [discitis, vertebral osteomyelitis]
  myocarditis:
    means: [myocarditis_on_biopsy]
    under: [special_tests]
    also: [lymphocytic|eosinophilic|fulminant myocarditis, giant cell myocarditis,
      lymphocytic|eosinophilic|inflammatory infiltrate, lymphocytes with myocyte necrosis,
      multinucleated cells]
  pericardial fluid cytology:
    means: [malignant_cytology]
    also: [pleural |fluid cytology, pericardium cytology,
      "pericardial fluid: cancer|malignant|tumor cells"]
  malignant cells (in fluid):
    means: [malignant_cytology]
    under: [pleural_fluid, ascitic_fluid, lavage]
    also: [tumor|cancer cells]
  gastroscopy normal:
    absent: [esophageal_varices, endoscopic_lesion]
    also: [egd|ogd normal, upper endoscopy normal, endoscopy normal]
  diverticula (at endoscopy):
    means: [bowel_or_biliary_disease]
    under: [special_tests]
    also: [diverticulosis]
  leukocytoclastic|necrotizing vasculitis:
    means: [small_vessel_vasculitis]
    under: [special_tests]
  csf normal|negative:
    absent: [spinal_fluid_cells]
    also: ["csf: normal", lumbar puncture normal|negative, "lumbar puncture: normal"]
  csf |neutrophilic|lymphocytic pleocytosis:
    means: [spinal_fluid_cells]
    also: ["csf: |neutrophilic|lymphocytic pleocytosis", "csf: |bacterial meningitis",
      csf turbid|cloudy|purulent, "csf: turbid|cloudy|purulent",
      "lumbar puncture: pleocytosis|meningitis"]
  organizing pneumonia (on biopsy):
    values: {lung_histology: [fibrosis]}
    under: [special_tests]
    also: [usual|nonspecific interstitial pneumonia]
  tubular necrosis|injury:
    means: [acute_kidney_injury]
    under: [special_tests]
    also: [acute interstitial|tubulointerstitial nephritis, cast nephropathy,
      acute tubular necrosis|injury]
  "|crescentic|necrotizing|proliferative|membranoproliferative|extracapillary glomerulonephritis":
    values: {glomerular_histology: [inflamed]}
    under: [special_tests]
    also: [iga nephropathy, lupus nephritis, pauci immune |crescentic glomerulonephritis]
  membranous nephropathy|glomerulonephritis:
    values: {glomerular_histology: [leaking]}
    under: [special_tests]
    also: [minimal change |disease, focal segmental glomerulosclerosis, fsgs]
  cancer (on biopsy):
    means: [cancer]
    under: [special_tests]
    also: [lymphoma, sarcoma, melanoma, squamous|small cell cancer,
      colon|gastric|rectal|esophageal cancer,
      cecal|colonic|colon|gastric|rectal|sigmoid|esophageal tumor]
  colonoscopy normal|negative: {absent: [endoscopic_lesion]}
  ulcer (at endoscopy):
    means: [endoscopic_lesion]
    under: [special_tests]
    also: ["|bleeding duodenal|gastric|peptic|antral|bulbar|rectal|colonic|esophageal ulcer",
      "|erosive|hemorrhagic gastritis|duodenitis|esophagitis", "|gastric|duodenal erosions",
      "|bleeding |cecal|colonic|gastric|jejunal angiodysplasia", mallory weiss |tear,
      dieulafoy |lesion, visible vessel, "|bleeding cecal|colonic|gastric|duodenal|rectal lesion",
      bleeding diverticulum, vascular ectasia, ischemic|ulcerative colitis, source,
      forrest |ia|ib|iia|iib|iic ulcer, blood in stomach, ulcer with |adherent thrombus,
      gastric|duodenal ulcer with |adherent thrombus, bleeding source|lesion|point, bleeding]
