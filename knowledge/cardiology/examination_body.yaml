# Signs in the skin, eyes, glands and nerves.
format: 1

findings:
  rash:
    name: Rash
    synonyms: [skin rash, maculopapular rash, erythema, skin lesions]
    section: examination
    importance: minor
    silence: 0.18
    prior: 0.018
    causes:
      connective_tissue_disease: 0.31
      viral_illness: 0.053
      endocarditis: 0.058
      sepsis: 0.042
      hypereosinophilia: 0.33
      lyme_carditis: 0.25
      sarcoidosis: 0.16
      acute_rheumatic_fever: 0.15
      myocarditis: 0.054
      anaphylaxis: 0.35
      other_infection: 0.046
      glomerulonephritis: 0.08
      hiv: 0.08
      chronic_skin_disease: 0.13
      checkpoint_inhibitor: 0.1
      atopy: 0.08
      small_vessel_vasculitis: 0.25
      erythroderma: 0.9
  urticaria:
    name: Hives or angioedema
    synonyms: [urticaria, hives, angioedema, lip swelling, tongue swelling, wheals, urticarial rash,
      urticarial lesions, lip angioedema, facial angioedema, eyelid angioedema]
    section: examination
    silence: 0.58
    prior: 0.0012
    causes:
      anaphylaxis: 0.88
      hypereosinophilia: 0.1
      ace_inhibitor: 0.003
  erythema_migrans:
    name: Erythema migrans
    synonyms: [target rash, bull's-eye rash, expanding red rash, annular rash]
    section: examination
    silence: 0.4
    specific_to: lyme_carditis
    prior: 0.000022
    causes: {lyme_carditis: 0.5}
  erythema_nodosum:
    name: Erythema nodosum or uveitis
    synonyms: [erythema nodosum, uveitis, lupus pernio, tender shin nodules]
    section: examination
    silence: 0.25
    prior: 0.00046
    causes:
      sarcoidosis: 0.27
      tuberculosis: 0.027
      inflammatory_arthritis: 0.034
      aortitis: 0.1
  scleroderma_skin:
    name: Skin signs of connective tissue disease
    synonyms: [sclerodactyly, skin thickening, tight skin, calcinosis, digital ulcers, malar rash,
      butterfly rash, photosensitivity, puffy fingers, mechanic's hands, Gottron papules,
      skin tightening, skin tightening of fingers]
    section: examination
    silence: 0.28
    prior: 0.001
    causes: {connective_tissue_disease: 0.62}
  arthritic_deformity:
    name: Joint deformity or rheumatoid nodules
    synonyms: [rheumatoid nodules, ulnar deviation, swan-neck deformity, boutonniere deformity,
      elbow nodules, joint deformities]
    section: examination
    silence: 0.05
    prior: 0.001
    causes:
      inflammatory_arthritis: 0.3
      connective_tissue_disease: 0.08
      acute_rheumatic_fever: 0.08
  inflamed_joint:
    name: "Hot, inflamed joint"
    synonyms: [inflamed joint, monoarthritis, podagra, synovitis]
    section: examination
    silence: 0
    masks: [joint_pain]
    prior: 0.0035
    causes:
      gout: 0.13
      inflammatory_arthritis: 0.1
      other_infection: 0.05
      endocarditis: 0.034
      acute_rheumatic_fever: 0.5
      diuretic_electrolyte_loss: 0.033
      overdiuresis: 0.04
      connective_tissue_disease: 0.04
  petechiae:
    name: Petechiae or purpura
    synonyms: [petechiae, purpura, conjunctival petechiae, conjunctival hemorrhage, petechial rash,
      purpuric rash]
    section: examination
    silence: 0.31
    prior: 0.003
    causes:
      endocarditis: 0.035
      sepsis: 0.041
      cirrhosis: 0.067
      systemic_amyloidosis: 0.15
      uremia: 0.04
      glomerulonephritis: 0.08
      hypereosinophilia: 0.15
      connective_tissue_disease: 0.05
      chemotherapy: 0.03
      major_trauma: 0.043
      septic_shock: 0.065
      low_blood_counts: 0.14
      endocarditis_stigmata: 0.52
      small_vessel_vasculitis: 0.3
  bruising:
    name: Bruising
    synonyms: [easy bruising, bruise, ecchymoses, ecchymosis]
    section: examination
    silence: 0.12
    importance: minor
    prior: 0.0079
    causes:
      cirrhosis: 0.16
      anticoagulant: 0.05
      systemic_amyloidosis: 0.17
      uremia: 0.06
      chest_trauma: 0.3
      major_trauma: 0.4
      hemorrhage: 0.074
      corticosteroid: 0.04
      malnutrition: 0.045
      recent_fall: 0.11
  hematoma:
    name: Hematoma of the trunk or a limb
    synonyms: [Cullen sign, Grey Turner sign]
    section: examination
    silence: 0
    masks: [bruising]
    prior: 0.003
    causes:
      hemorrhage: 0.12
      femoral_catheter: 0.15
      major_trauma: 0.3
      recent_surgery: 0.02
      anticoagulant: 0.015
      hemophilia: 0.2
      pancreatitis: 0.03
      recent_fall: 0.08
  splinter_hemorrhages:
    name: Splinter hemorrhages
    synonyms: [subungual hemorrhages, nail bed hemorrhages, nail hemorrhages]
    section: examination
    silence: 0.23
    prior: 0.001
    causes:
      endocarditis: 0.03
      hypereosinophilia: 0.1
      connective_tissue_disease: 0.03
      atrial_myxoma: 0.04
      endocarditis_stigmata: 0.41
  janeway_lesions:
    name: Janeway lesions
    synonyms: [painless palmar macules, painless macules on palms,
      nontender macules on palms and soles, macules on soles, peripheral stigmata of endocarditis,
      stigmata of endocarditis, embolic skin lesions]
    section: examination
    silence: 0.26
    specific_to: endocarditis_stigmata
    prior: 0.000061
    causes: {endocarditis_stigmata: 0.26}
  osler_nodes:
    name: Osler nodes
    synonyms: [Osler's nodes, painful fingertip nodules, tender finger nodules,
      tender nodules on fingertips, painful nodules on toes]
    section: examination
    silence: 0.28
    specific_to: endocarditis_stigmata
    prior: 0.00005
    causes: {endocarditis_stigmata: 0.22}
  acral_lesions:
    name: Spots or sores on fingers or toes
    synonyms: [nail fold infarcts, toe ulcers]
    section: examination
    silence: 0
    masks: [janeway_lesions, osler_nodes]
    prior: 0.002
    causes:
      endocarditis_stigmata: 0.37
      systemic_embolism: 0.072
      small_vessel_vasculitis: 0.15
      connective_tissue_disease: 0.06
      peripheral_arterial_disease: 0.06
      septic_shock: 0.022
      atrial_myxoma: 0.05
      hypereosinophilia: 0.064
      diabetes: 0.0075
  roth_spots:
    name: Roth spots
    synonyms: [retinal hemorrhages with pale centers, white-centered retinal hemorrhages]
    section: examination
    silence: 0.15
    prior: 0.0001
    causes: {severe_anemia: 0.02, endocarditis_stigmata: 0.12}
  metastatic_infection:
    name: Infection seeded at a distance
    synonyms: [spondylodiscitis, discitis, vertebral osteomyelitis, epidural abscess,
      splenic abscess, endophthalmitis, psoas abscess, metastatic abscesses, hypopyon]
    section: examination
    importance: grave
    silence: 0.44
    prior: 0.00044
    causes:
      endocarditis: 0.11
      sepsis: 0.018
      other_infection: 0.022
      tuberculosis: 0.03
  needle_marks:
    name: Needle track marks
    synonyms: [track marks, needle marks, injection marks, needle tracks, injection scars]
    section: examination
    silence: 0.3
    prior: 0.0001
    causes: {injection_drug_use: 0.6}
  infected_site:
    name: Infected wound or skin
    synonyms: [wound erythema, purulent drainage, purulent discharge, pus, infected wound,
      skin erythema and warmth, line site erythema, infected ulcer, fluctuant mass, leg redness,
      red swollen skin]
    section: examination
    silence: 0.65
    prior: 0.0033
    causes:
      other_infection: 0.59
      endocarditis: 0.052
      venous_insufficiency: 0.033
      device_infection: 0.8
  skin_ulcer:
    name: Ulcer or break in the skin
    synonyms: [skin ulcer, pressure ulcer, pressure sore, skin necrosis, open wound]
    section: examination
    silence: 0
    prior: 0.006
    causes:
      other_infection: 0.12
      immobility: 0.04
      dementia: 0.04
      diabetes: 0.015
      peripheral_arterial_disease: 0.08
      venous_insufficiency: 0.08
      endocarditis: 0.02
      small_vessel_vasculitis: 0.08
  xanthomas:
    name: Xanthomas
    synonyms: [xanthelasma, tendon xanthomas, corneal arcus, arcus senilis]
    section: examination
    importance: minor
    silence: 0.05
    prior: 0.005
    causes:
      hyperlipidemia: 0.033
      nephrotic_syndrome: 0.06
      atherosclerosis: 0.022
      familial_hypercholesterolemia: 0.4
  bronze_skin:
    name: Bronzed skin
    synonyms: [bronze skin, hyperpigmentation, skin pigmentation, tanned skin]
    section: examination
    silence: 0.32
    prior: 0.005
    causes:
      hemochromatosis: 0.7
      adrenal_crisis: 0.45
      amiodarone: 0.03
      end_stage_renal_disease: 0.04
      cirrhosis: 0.033
      hiv: 0.03
      adrenal_insufficiency: 0.4
  spider_nevi:
    name: Spider nevi
    synonyms: [spider angiomas, spider angiomata, spider telangiectasias, stigmata of liver disease,
      stigmata of chronic liver disease, liver stigmata]
    section: examination
    silence: 0.64
    prior: 0.009
    causes:
      cirrhosis: 0.69
      pregnancy: 0.08
      heavy_alcohol_use: 0.025
      viral_hepatitis: 0.076
      estrogen: 0.04
  telangiectasia:
    name: Telangiectasia
    synonyms: [telangiectasias, mucocutaneous telangiectasia]
    section: examination
    prior: 0.002
    causes:
      arteriovenous_malformation: 0.53
      connective_tissue_disease: 0.23
      cirrhosis: 0.12
      carcinoid_syndrome: 0.2
    silence: 0.16
  angiokeratomas:
    name: Angiokeratomas
    synonyms: [cornea verticillata]
    section: examination
    silence: 0
    prior: 0.0001
    causes: {fabry_disease: 0.55}
  palmar_erythema:
    name: Palmar erythema
    synonyms: [red palms]
    section: examination
    silence: 0.36
    prior: 0.004
    causes:
      cirrhosis: 0.4
      hyperthyroidism: 0.079
      pregnancy: 0.1
      heavy_alcohol_use: 0.042
  white_nails:
    name: White nails
    synonyms: [Terry nails, leukonychia, Muehrcke lines, white bands on nails, half-and-half nails]
    section: examination
    silence: 0.054
    prior: 0.0015
    causes:
      cirrhosis: 0.14
      nephrotic_syndrome: 0.093
      chronic_kidney_disease: 0.019
  parotid_enlargement:
    name: Parotid enlargement
    synonyms: [parotid swelling, parotid hypertrophy]
    section: examination
    silence: 0
    prior: 0.001
    causes:
      heavy_alcohol_use: 0.035
      cirrhosis: 0.052
      sarcoidosis: 0.05
      malnutrition: 0.03
      connective_tissue_disease: 0.02
  dupuytren_contracture:
    name: Dupuytren contracture
    synonyms: [Dupuytren]
    section: examination
    silence: 0
    importance: minor
    prior: 0.003
    causes: {heavy_alcohol_use: 0.03, cirrhosis: 0.06}
  gynecomastia:
    name: Gynecomastia or small testes
    synonyms: [gynecomastia, testicular atrophy, breast enlargement]
    section: examination
    silence: 0.22
    prior: 0.0036
    causes:
      cirrhosis: 0.22
      aldosterone_antagonist: 0.071
      hemochromatosis: 0.27
  caput_medusae:
    name: Dilated abdominal veins
    synonyms: [caput medusae, abdominal wall collaterals, distended abdominal veins,
      periumbilical veins, prominent abdominal veins]
    section: examination
    silence: 0.29
    prior: 0.00042
    causes: {cirrhosis: 0.28}
  asterixis:
    name: Asterixis
    synonyms: [flapping tremor, liver flap, fetor hepaticus]
    section: examination
    silence: 0.43
    prior: 0.00058
    causes:
      cirrhosis: 0.22
      uremia: 0.3
      hypercapnia: 0.14
  uremic_fetor:
    name: Uremic fetor or frost
    synonyms: [uremic fetor, uremic frost, ammonia breath]
    section: examination
    silence: 0.11
    prior: 0.0005
    causes: {uremia: 0.2}
  spoon_nails:
    name: Spoon nails or sore tongue
    synonyms: [koilonychia, spoon nails, spoon-shaped nails, brittle nails, glossitis,
      atrophic glossitis, smooth tongue, beefy red tongue, angular cheilitis, angular stomatitis,
      cheilosis]
    section: examination
    silence: 0.14
    prior: 0.0023
    causes:
      iron_deficiency: 0.12
      b12_deficiency: 0.45
      anemia: 0.084
      overt_hypothyroidism: 0.12
      thiamine_deficiency: 0.14
  onycholysis:
    name: Onycholysis
    synonyms: [Plummer nails, nails lifting from beds, nails separating from beds]
    section: examination
    silence: 0
    prior: 0.001
    causes: {hyperthyroidism: 0.06}
  oral_thrush:
    name: Oral thrush
    synonyms: [oral candidiasis, thrush, white plaques on palate, white plaques on tongue,
      white plaques in mouth]
    section: examination
    silence: 0
    prior: 0.001
    causes:
      hiv: 0.25
      immunosuppression: 0.04
      chemotherapy: 0.05
      corticosteroid: 0.03
      opportunistic_pneumonia: 0.45
      diabetes: 0.008
      antibiotic: 0.01
  oral_ulcers:
    name: Mouth ulcers
    synonyms: [oral ulcers, aphthous ulcers, aphthae, mucositis, stomatitis]
    section: examination
    silence: 0
    prior: 0.004
    causes:
      connective_tissue_disease: 0.2
      inflammatory_bowel_disease: 0.12
      chemotherapy: 0.12
      hiv: 0.08
      aortitis: 0.12
      immunosuppression: 0.03
      b12_deficiency: 0.06
      low_blood_counts: 0.05
  nasal_septal_damage:
    name: Perforated nasal septum
    synonyms: [nasal septal perforation, atrophic nasal mucosa, ulcerated nasal mucosa]
    section: examination
    silence: 0
    prior: 0.0002
    causes: {stimulant_use: 0.05}
  goiter:
    name: Goiter
    synonyms: [thyromegaly, enlarged thyroid, thyroid enlargement, diffuse goiter,
      multinodular goiter, thyroid nodule, neck swelling, thyroid bruit, tender thyroid,
      nodular thyroid, increased thyroid vascularity, hypervascular thyroid]
    section: examination
    silence: 0.75
    prior: 0.013
    causes:
      hypothyroidism: 0.3
      overt_hypothyroidism: 0.18
      overactive_gland: 0.76
  thyroidectomy_scar:
    name: Thyroidectomy scar
    synonyms: [collar scar, transverse neck scar]
    section: examination
    silence: 0
    prior: 0.0005
    causes: {thyroid_ablation: 0.31, hypothyroidism: 0.049}
  exophthalmos:
    name: Eye signs of Graves disease
    synonyms: [exophthalmos, proptosis, lid lag, lid retraction, bulging eyes, stare,
      Graves ophthalmopathy, prominent eyes, pretibial myxedema, ophthalmopathy]
    section: examination
    silence: 0.29
    prior: 0.0005
    causes: {overactive_gland: 0.35}
  red_eyes:
    name: Red eyes
    synonyms: [conjunctival injection, conjunctival suffusion, red conjunctivae, chemosis]
    section: examination
    silence: 0
    importance: minor
    prior: 0.0066
    causes:
      hyperthyroidism: 0.043
      other_infection: 0.018
      viral_illness: 0.03
      inflammatory_arthritis: 0.03
      hypercapnia: 0.03
  tremor:
    name: Tremor
    synonyms: [fine tremor, hand tremor, tremulous, shaky hands, tremors, shakiness]
    section: examination
    silence: 0.23
    prior: 0.011
    causes:
      hyperthyroidism: 0.11
      heavy_alcohol_use: 0.092
      panic_attack: 0.24
      pheochromocytoma: 0.3
      nebulizer: 0.2
      hypercapnia: 0.06
      uremia: 0.05
      cirrhosis: 0.063
      stimulant_use: 0.11
      lithium: 0.2
      florid_hyperthyroidism: 0.78
      neurological_disease: 0.066
  brisk_reflexes:
    name: Brisk reflexes
    synonyms: [hyperreflexia, hyperactive reflexes]
    section: examination
    silence: 0.1
    prior: 0.005
    causes:
      hyperthyroidism: 0.08
      florid_hyperthyroidism: 0.49
      stroke: 0.1
      old_stroke: 0.08
      preeclampsia: 0.3
  slow_reflexes:
    name: Slowly relaxing reflexes
    synonyms: [delayed reflex relaxation, delayed relaxation of reflexes, delayed ankle jerks,
      hung-up reflexes, sluggish reflexes, delayed reflexes, slow-relaxing reflexes, Woltman sign,
      delayed deep tendon reflexes]
    section: examination
    silence: 0.35
    prior: 0.003
    causes: {overt_hypothyroidism: 0.57, thiamine_deficiency: 0.08}
  reduced_reflexes:
    name: Reduced or absent reflexes
    synonyms: [hyporeflexia, areflexia, diminished reflexes, absent reflexes]
    section: examination
    silence: 0
    prior: 0.012
    causes:
      thiamine_deficiency: 0.55
      b12_deficiency: 0.3
      overt_hypothyroidism: 0.2
      low_potassium: 0.12
      high_potassium: 0.08
      diabetes: 0.06
      heavy_alcohol_use: 0.06
      systemic_amyloidosis: 0.2
      uremia: 0.08
      muscular_dystrophy: 0.4
  tetany:
    name: Tetany
    synonyms: [Trousseau sign, Chvostek sign, carpal spasm, carpopedal spasm]
    section: examination
    silence: 0
    prior: 0.0005
    causes:
      diuretic_electrolyte_loss: 0.04
      panic_attack: 0.08
      uremia: 0.02
  dry_skin:
    name: "Dry, coarse skin"
    synonyms: [dry skin, coarse skin, waxy skin, coarse waxy skin, xerosis, rough skin, doughy skin,
      scaly skin, thickened skin]
    section: examination
    silence: 0.4
    prior: 0.014
    causes:
      overt_hypothyroidism: 0.14
      uremia: 0.15
      myxedematous_changes: 0.9
      dehydration_state: 0.18
  hair_loss:
    name: Thin or coarse hair
    synonyms: [hair loss, dry hair, coarse hair, brittle hair, thinning hair, alopecia,
      loss of outer eyebrows, eyebrow thinning, sparse eyebrows, sparse hair, fine hair]
    section: examination
    silence: 0.15
    prior: 0.0068
    causes:
      overt_hypothyroidism: 0.09
      hyperthyroidism: 0.12
      iron_deficiency: 0.08
      connective_tissue_disease: 0.17
      chemotherapy: 0.31
      myxedematous_changes: 0.57
  sparse_body_hair:
    name: Sparse body hair
    synonyms: [loss of body hair]
    section: examination
    silence: 0
    prior: 0.002
    causes:
      cirrhosis: 0.12
      overt_hypothyroidism: 0.1
      adrenal_crisis: 0.15
      hemochromatosis: 0.2
  facial_swelling:
    name: Puffy face or eyelids
    synonyms: [periorbital edema, puffy face, facial edema, facial puffiness, facial swelling,
      puffy eyes, eyelid swelling, periorbital swelling, periorbital puffiness, swollen face,
      eyelid edema]
    section: examination
    silence: 0.69
    prior: 0.0078
    causes:
      nephrotic_syndrome: 0.71
      overt_hypothyroidism: 0.1
      glomerulonephritis: 0.5
      acute_kidney_injury: 0.092
      uremia: 0.13
      constrictive_pericarditis: 0.05
      anaphylaxis: 0.38
      hypereosinophilia: 0.11
      renal_fluid_overload: 0.15
      lung_cancer: 0.03
      cardiac_tamponade: 0.027
      connective_tissue_disease: 0.03
      thiamine_deficiency: 0.2
      hyperthyroidism: 0.031
      myxedema_coma: 0.4
      myxedematous_changes: 0.69
      aortic_aneurysm: 0.01
  myxedema:
    name: Non-pitting swelling
    synonyms: [non-pitting edema, nonpitting edema, myxedema, myxedematous swelling,
      myxedematous facies, brawny edema, non-pitting leg edema, non-pitting ankle edema]
    section: examination
    silence: 0.32
    masks: [edema]
    prior: 0.003
    causes:
      overt_hypothyroidism: 0.088
      myxedema_coma: 0.5
      venous_insufficiency: 0.055
      hyperthyroidism: 0.028
      myxedematous_changes: 0.56
  macroglossia:
    name: Large tongue
    synonyms: [macroglossia, enlarged tongue, thick tongue, scalloped tongue]
    section: examination
    silence: 0.25
    prior: 0.00047
    causes:
      systemic_amyloidosis: 0.25
      cardiac_amyloidosis: 0.064
      overt_hypothyroidism: 0.03
      myxedematous_changes: 0.17
  periorbital_purpura:
    name: Periorbital purpura
    synonyms: [raccoon eyes, periorbital bruising, periorbital ecchymosis, pinch purpura]
    section: examination
    silence: 0.3
    prior: 0.00005
    causes:
      systemic_amyloidosis: 0.16
      cardiac_amyloidosis: 0.039
      major_trauma: 0.038
      recent_fall: 0.0085
  amyloid_deposits:
    name: Soft-tissue signs of amyloid
    synonyms: [shoulder pad sign, bulky shoulders, waxy papules, Popeye sign, bunched biceps]
    section: examination
    silence: 0
    prior: 0.0003
    causes: {systemic_amyloidosis: 0.1, cardiac_amyloidosis: 0.06}
  malar_flush:
    name: Mitral facies
    synonyms: [malar flush, plum-colored cheeks]
    section: examination
    silence: 0.15
    prior: 0.0015
    causes:
      mitral_stenosis: 0.15
      carcinoid_syndrome: 0.15
      raised_temperature: 0.01
  hypertensive_retinopathy:
    name: Hypertensive retinopathy
    synonyms: [AV nicking, arteriovenous nicking, copper wiring, silver wiring,
      arteriolar narrowing]
    section: examination
    silence: 0.4
    prior: 0.002
    causes:
      hypertensive_emergency: 0.42
      hypertensive_heart_disease: 0.51
      hypertension: 0.045
      diabetes: 0.066
  retinal_hemorrhages:
    name: Retinal hemorrhages or papilledema
    synonyms: [retinal hemorrhages, cotton-wool spots, flame hemorrhages, flame-shaped hemorrhages,
      papilledema, retinal exudates, hard exudates, optic disc swelling, blurred disc margins]
    section: examination
    silence: 0.12
    masks: [hypertensive_retinopathy]
    prior: 0.001
    causes:
      hypertensive_emergency: 0.43
      hypertensive_heart_disease: 0.064
      diabetes: 0.025
      severe_anemia: 0.085
      endocarditis: 0.04
      hypercapnia: 0.01
  focal_deficit:
    name: Focal neurological deficit
    synonyms: [hemiparesis, hemiplegia, facial droop, aphasia, dysarthria, slurred speech,
      focal weakness, one-sided weakness, right-sided weakness, left-sided weakness, arm weakness,
      neurological deficit, focal deficit, Horner syndrome, visual field defect, amaurosis fugax,
      focal signs]
    section: examination
    importance: grave
    silence: 0.56
    prior: 0.001
    causes:
      stroke: 0.9
      old_stroke: 0.081
      brain_injury: 0.38
      branch_malperfusion: 0.15
  paraplegia:
    name: Sudden weakness of both legs
    synonyms: [paraplegia, paraparesis, spinal cord ischemia, cannot move legs]
    section: examination
    importance: grave
    silence: 0.67
    prior: 0.00084
    causes:
      aortic_dissection: 0.016
      systemic_embolism: 0.01
      cancer: 0.003
      branch_malperfusion: 0.1
  nystagmus:
    name: Nystagmus
    section: examination
    silence: 0
    prior: 0.0022
    causes:
      thiamine_deficiency: 0.24
      stroke: 0.06
      heavy_alcohol_use: 0.016
      anticonvulsant: 0.02
      neurological_disease: 0.037
  arterial_embolus:
    name: Ischemic limb or organ
    synonyms: [acute limb ischemia, cold pulseless leg, cold painful leg, limb ischemia,
      arterial embolus, peripheral embolism, systemic embolism, splenic infarct, renal infarct,
      renal artery embolus, mesenteric ischemia, blue toe, digital ischemia, femoral embolus,
      embolic event, septic emboli, paradoxical embolism]
    section: examination
    importance: grave
    silence: 0.51
    prior: 0.0005
    causes:
      systemic_embolism: 0.51
      peripheral_arterial_disease: 0.022
      branch_malperfusion: 0.18
    replaces: [one_cold_limb]
  one_cold_limb:
    name: One cold limb
    section: examination
    silence: 0
    masks: [cool_extremities]
    prior: 0.00096
    causes:
      branch_malperfusion: 0.36
      systemic_embolism: 0.25
      peripheral_arterial_disease: 0.06
