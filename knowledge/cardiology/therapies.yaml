# Drugs. A standing prescription is evidence of its indication.
format: 1

states:
  # Standing drugs
  loop_diuretic:
    name: Loop diuretic
    synonyms: [furosemide, frusemide, Lasix, bumetanide, Bumex, torsemide, torasemide, Demadex,
      diuretic, diuretics, water pill, water tablets, ethacrynic acid, azosemide, fluid tablets,
      piretanide, Seguril]
    kind: therapy
    prior: 0.007
    causes:
      chronic_heart_failure: 0.33
      cirrhosis: 0.14
      chronic_kidney_disease: 0.13
      nephrotic_syndrome: 0.14
      venous_insufficiency: 0.12
      pulmonary_hypertension: 0.19
      reduced_ejection_fraction_failure: 0.35
      hypertension: 0.02
    if_stopped: missed_medication
  thiazide:
    name: Thiazide diuretic
    synonyms: [thiazide, hydrochlorothiazide, HCTZ, chlorthalidone, chlortalidone, indapamide,
      bendroflumethiazide, metolazone, Zaroxolyn, trichlormethiazide, chlorothiazide, xipamide,
      cyclopenthiazide, hydroflumethiazide, methyclothiazide, benzthiazide, thiazide-like diuretic,
      Microzide, Hygroton, Natrilix]
    kind: therapy
    prior: 0.004
    causes: {hypertension: 0.1, chronic_heart_failure: 0.03}
    if_stopped: missed_medication
  aldosterone_antagonist:
    name: Aldosterone antagonist
    synonyms: [spironolactone, Aldactone, eplerenone, Inspra, finerenone, MRA, amiloride,
      triamterene, potassium-sparing diuretic, canrenone, potassium canrenoate, esaxerenone,
      mineralocorticoid receptor antagonist, mineralocorticoid antagonist]
    kind: therapy
    prior: 0.003
    causes:
      reduced_ejection_fraction_failure: 0.37
      chronic_heart_failure: 0.054
      cirrhosis: 0.2
      hypertension: 0.012
    if_stopped: missed_medication
  ace_inhibitor:
    name: ACE inhibitor or ARB
    synonyms: [ACE inhibitor, ACEi, ACE-I, lisinopril, enalapril, ramipril, captopril, perindopril,
      benazepril, quinapril, fosinopril, trandolapril, Zestril, Vasotec, Altace, ARB,
      angiotensin receptor blocker, losartan, valsartan, candesartan, irbesartan, telmisartan,
      olmesartan, Cozaar, Diovan, imidapril, zofenopril, moexipril, temocapril, eprosartan,
      fimasartan, aliskiren, Prinivil, Avapro, Micardis, Benicar, Atacand,
      angiotensin receptor antagonist]
    kind: therapy
    prior: 0.01
    causes:
      hypertension: 0.31
      reduced_ejection_fraction_failure: 0.57
      old_myocardial_infarction: 0.28
      diabetes: 0.14
      chronic_kidney_disease: 0.16
      chronic_heart_failure: 0.15
      nephrotic_syndrome: 0.1
    if_stopped: missed_medication
  arni:
    name: Sacubitril-valsartan
    synonyms: [ARNI, sacubitril/valsartan, sacubitril, Entresto]
    kind: therapy
    prior: 0.0002
    causes: {reduced_ejection_fraction_failure: 0.15}
    if_stopped: missed_medication
  sglt2_inhibitor:
    name: SGLT2 inhibitor
    synonyms: [dapagliflozin, empagliflozin, canagliflozin, Farxiga, Forxiga, Jardiance, SGLT2i,
      ertugliflozin, sotagliflozin, ipragliflozin, luseogliflozin, tofogliflozin, Invokana,
      gliflozin]
    kind: therapy
    prior: 0.001
    causes:
      chronic_heart_failure: 0.087
      diabetes: 0.083
      chronic_kidney_disease: 0.047
    if_stopped: missed_medication
  beta_blocker:
    name: Beta blocker
    synonyms: [beta-blocker, metoprolol, carvedilol, bisoprolol, atenolol, propranolol, nebivolol,
      labetalol, nadolol, esmolol, timolol, Lopressor, Toprol, Coreg, Tenormin, timolol drops,
      betaxolol, celiprolol, landiolol, oxprenolol, carteolol, arotinolol, Inderal, Concor,
      Bystolic]
    kind: therapy
    prior: 0.012
    causes:
      reduced_ejection_fraction_failure: 0.74
      coronary_artery_disease: 0.2
      atrial_fibrillation: 0.21
      hypertension: 0.2
      hypertrophic_cardiomyopathy: 0.21
      chronic_heart_failure: 0.2
      hyperthyroidism: 0.056
      cirrhosis: 0.1
      marfan_syndrome: 0.25
      atrial_flutter: 0.15
    if_stopped: missed_medication
  rate_slowing_calcium_blocker:
    name: Diltiazem or verapamil
    synonyms: [diltiazem, verapamil, Cardizem, Calan, Isoptin, non-dihydropyridine calcium blocker]
    kind: therapy
    prior: 0.002
    causes:
      atrial_fibrillation: 0.1
      hypertension: 0.023
      hypertrophic_cardiomyopathy: 0.071
      coronary_spasm: 0.2
    if_stopped: missed_medication
  dihydropyridine:
    name: Amlodipine or similar
    synonyms: [amlodipine, nifedipine, felodipine, lercanidipine, Norvasc, Adalat,
      calcium channel blocker, calcium blocker, CCB, nitrendipine, cilnidipine, azelnidipine,
      benidipine, manidipine, barnidipine, lacidipine, isradipine, nisoldipine, nimodipine,
      Procardia, calcium antagonist]
    kind: therapy
    prior: 0.003
    causes: {hypertension: 0.27, stable_angina: 0.12}
    if_stopped: missed_medication
  unnamed_antihypertensive:
    name: "Antihypertensive, not named"
    synonyms: [antihypertensive, antihypertensives, blood pressure medication,
      hypertension medication]
    kind: therapy
    prior: 0.002
    causes: {hypertension: 0.11}
    if_stopped: missed_medication
    usually_known: 0.054
  antihypertensives_outgrown:
    name: Blood pressure drugs no longer tolerated or needed
    synonyms: [antihypertensives stopped for hypotension, cannot tolerate antihypertensives,
      cannot tolerate ACE inhibitor, cannot tolerate beta blocker]
    kind: risk
    prior: 0.001
    causes:
      cardiac_amyloidosis: 0.08
      cirrhosis: 0.01
      reduced_ejection_fraction_failure: 0.01
    usually_known: 0.2
    background: true
  digoxin:
    name: Digoxin
    synonyms: [digitalis, Lanoxin, digitoxin, dig, cardiac glycoside, metildigoxin, methyldigoxin,
      acetyldigoxin, deslanoside, digitalization, digitalized, sodium potassium pump inhibitor,
      sodium potassium ATPase inhibitor]
    kind: therapy
    prior: {p: 0.001, scaled: {unnamed_heart_drug: 200}}
    causes:
      atrial_fibrillation: 0.04
      reduced_ejection_fraction_failure: 0.073
      chronic_heart_failure: {p: 0.1, when: [atrial_fibrillation], note: It is the usual drug for rate control when the heart is failing}
    if_stopped: missed_medication
  amiodarone:
    name: Amiodarone
    synonyms: [Cordarone, Pacerone, dronedarone]
    kind: therapy
    prior: {p: 0.002, scaled: {unnamed_antiarrhythmic: 300, defibrillator or past_arrhythmia: 50}}
    causes: {atrial_fibrillation: 0.024, reduced_ejection_fraction_failure: 0.041}
  unnamed_heart_drug:
    name: "Heart drug, not named"
    synonyms: [heart medication, drug that strengthens contraction,
      medication for irregular heartbeat]
    kind: therapy
    prior: 0.002
    causes: {atrial_fibrillation: 0.02, chronic_heart_failure: 0.01}
    if_stopped: missed_medication
    usually_known: 0.05
  unnamed_antiarrhythmic:
    name: "Antiarrhythmic, not named"
    synonyms: [antiarrhythmic]
    kind: therapy
    prior: 0.001
    causes: {atrial_fibrillation: 0.01}
  antianginal:
    name: Other antianginal drug
    synonyms: [ranolazine, nicorandil, trimetazidine]
    kind: therapy
    prior: 0.0002
    causes: {stable_angina: 0.043}
    background: true
  conduction_slowing_drug:
    name: Other drug that slows conduction
    synonyms: [lacosamide, donepezil, rivastigmine, galantamine, pyridostigmine, fingolimod,
      propafenone, disopyramide, dexmedetomidine, mad honey, aconite, yew, wild honey, grayanotoxin,
      monkshood, pilsicainide, cibenzoline, mexiletine, cholinesterase inhibitor, neostigmine,
      siponimod, ozanimod]
    kind: therapy
    prior: 0.01
  acetazolamide:
    name: Acetazolamide
    synonyms: [Diamox, methazolamide, carbonic anhydrase inhibitor]
    kind: therapy
    prior: 0.0005
  ivabradine:
    name: Ivabradine
    synonyms: [Corlanor, Procoralan]
    kind: therapy
    prior: 0.0002
    causes: {reduced_ejection_fraction_failure: 0.02}
  nitrate:
    name: Oral or sublingual nitrate
    synonyms: [nitrate, nitrates, nitroglycerin, glyceryl trinitrate, GTN, NTG,
      isosorbide mononitrate, isosorbide dinitrate, isosorbide, Imdur, sublingual nitroglycerin,
      GTN spray, nitro]
    kind: therapy
    prior: 0.003
    causes:
      stable_angina: 0.38
      coronary_artery_disease: 0.098
      reduced_ejection_fraction_failure: 0.04
      coronary_spasm: 0.1
  hydralazine:
    name: Hydralazine
    synonyms: [Apresoline, BiDil, minoxidil]
    kind: therapy
    prior: 0.001
    causes: {reduced_ejection_fraction_failure: 0.03, hypertension: 0.01}
  antiplatelet:
    name: Antiplatelet drug
    synonyms: [aspirin, ASA, clopidogrel, Plavix, ticagrelor, Brilinta, prasugrel,
      dual antiplatelet therapy, DAPT, antiplatelets, tirofiban, eptifibatide, abciximab, cangrelor,
      ticlopidine, triflusal, Effient, P2Y12 inhibitor, aspirin powders, antiaggregant,
      antiaggregation, antiaggregated]
    kind: therapy
    prior: {p: 0.06, by: age, at: {30: 0.005, 70: 0.1}}
    causes:
      coronary_artery_disease: 0.3
      old_myocardial_infarction: 0.47
      recent_myocardial_infarction: 0.72
      peripheral_arterial_disease: 0.46
      old_stroke: 0.47
    if_stopped: stopped_antiplatelet
  anticoagulant:
    name: Oral anticoagulant
    synonyms: [anticoagulant, anticoagulation, warfarin, Coumadin, apixaban, Eliquis, rivaroxaban,
      Xarelto, dabigatran, Pradaxa, edoxaban, DOAC, NOAC, acenocoumarol, phenprocoumon,
      blood thinner, fluindione, Sintrom, Jantoven, Savaysa, Lixiana, direct oral anticoagulant,
      factor Xa inhibitor, VKA, coumarin, coumarin anticoagulant, dicoumarol]
    kind: therapy
    prior: {p: 0.012, scaled: {atrial_fibrillation: 64}}
    causes:
      past_thromboembolism: 0.35
      prosthetic_valve: 0.57
      atrial_flutter: 0.29
      chronic_thromboembolic_disease: 0.31
      thrombophilia: 0.2
    if_stopped: stopped_anticoagulant
  statin:
    name: Statin
    synonyms: [atorvastatin, simvastatin, rosuvastatin, pravastatin, lovastatin, Lipitor, Crestor,
      Zocor, ezetimibe, statins, fenofibrate, bezafibrate, inclisiran, bempedoic acid,
      cholestyramine, colesevelam, niacin, PCSK9 inhibitor, Zetia, Pravachol, hypolipidemic,
      lipid lowering]
    kind: therapy
    prior: {p: 0.03, by: age, at: {30: 0.003, 70: 0.06}}
    causes:
      hyperlipidemia: 0.58
      coronary_artery_disease: 0.27
      diabetes: 0.29
      old_stroke: 0.3
      peripheral_arterial_disease: 0.3
  glucose_lowering_drug:
    name: Insulin or diabetes tablets
    synonyms: [insulin, metformin, glipizide, gliclazide, glyburide, glibenclamide, glimepiride,
      sitagliptin, linagliptin, semaglutide, liraglutide, sulfonylurea, insulin glargine,
      oral hypoglycemics, alogliptin, teneligliptin, voglibose, miglitol, nateglinide, tolbutamide,
      lixisenatide, degludec, detemir, aspart, NPH insulin, insulin pump, basal insulin,
      DPP-4 inhibitor, GLP-1 agonist, GLP-1 receptor agonist, Trulicity, Victoza, Mounjaro,
      biguanide, buformin, phenformin, gliptin, gliquidone, chlorpropamide]
    kind: therapy
    prior: 0.002
    causes: {diabetes: 0.8}
  glitazone:
    name: Glitazone
    synonyms: [pioglitazone, rosiglitazone, thiazolidinedione, Actos]
    kind: therapy
    causes: {diabetes: 0.022}
  potassium_supplement:
    name: Potassium supplement
    synonyms: [potassium chloride, KCl, potassium supplements, salt substitute, Slow-K, Klor-Con]
    kind: therapy
    prior: 0.004
    causes: {loop_diuretic: 0.12}
  nsaid:
    name: NSAID
    synonyms: [NSAIDs, ibuprofen, naproxen, diclofenac, indomethacin, celecoxib, meloxicam,
      ketorolac, Advil, Motrin, Aleve, Voltaren, anti-inflammatory, anti-inflammatories,
      aceclofenac, mefenamic acid, loxoprofen, nimesulide, COX-2 inhibitor, dexketoprofen,
      ketoprofen, flurbiprofen, etodolac, nabumetone, sulindac, lornoxicam, tenoxicam, parecoxib,
      rofecoxib, Celebrex, Toradol, Mobic]
    kind: therapy
    prior: 0.06
  colchicine:
    name: Colchicine
    kind: therapy
    prior: 0.005
  bronchodilator:
    name: Inhaler
    synonyms: [inhalers, bronchodilator, albuterol, salbutamol, Ventolin, beta-agonist, salmeterol,
      formoterol, ipratropium, tiotropium, Spiriva, inhaled steroid, inhaled corticosteroid,
      fluticasone, budesonide, beclomethasone, Symbicort, Advair, Seretide, montelukast,
      theophylline, LABA, LAMA, rescue inhaler, triple inhaler, aminophylline, roflumilast,
      omalizumab, mepolizumab, levalbuterol, aclidinium, olodaterol, ciclesonide, fenoterol,
      procaterol, tulobuterol, zafirlukast, pranlukast, benralizumab, tezepelumab, Atrovent,
      Pulmicort, Flovent, Combivent, dupilumab, leukotriene antagonist, antileukotriene]
    kind: therapy
    prior: 0.006
    causes: {copd: 0.77, asthma: 0.35}
  corticosteroid:
    name: Systemic steroid
    synonyms: [steroids, steroid, oral steroid, corticosteroids, prednisone, prednisolone,
      methylprednisolone, dexamethasone, hydrocortisone, glucocorticoid, deflazacort, betamethasone,
      triamcinolone, cortisone, Medrol, Solu-Medrol, Decadron, steroid pulse]
    kind: therapy
    prior: 0.012
    causes:
      connective_tissue_disease: 0.4
      sarcoidosis: 0.31
      inflammatory_arthritis: 0.2
      copd: 0.04
      asthma: 0.025
      polymyalgia: 0.7
      aortitis: 0.5
      adrenal_insufficiency: 0.9
      pituitary_disease: 0.4
      small_vessel_vasculitis: 0.5
      inflammatory_bowel_disease: 0.15
      interstitial_lung_disease: 0.046
  immunosuppression:
    name: Immunosuppressant
    synonyms: [immunosuppression, immunosuppressed, immunocompromised, tacrolimus, cyclosporine,
      mycophenolate, azathioprine, rituximab, infliximab, adalimumab, etanercept, TNF inhibitor,
      organ transplant, ciclosporin, sirolimus, everolimus, tocilizumab, ocrelizumab, abatacept,
      ustekinumab, secukinumab, vedolizumab, natalizumab, alemtuzumab, anakinra, belimumab,
      certolizumab, golimumab, eculizumab, biologic, immunodeficiency,
      common variable immunodeficiency, hypogammaglobulinemia, mycophenolate mofetil,
      mycophenolic acid, mercaptopurine, basiliximab, belatacept, antithymocyte globulin, sarilumab,
      ixekizumab, guselkumab, risankizumab, canakinumab, obinutuzumab, ruxolitinib,
      calcineurin inhibitor, anti-TNF, Humira, Enbrel, Remicade, CellCept, Prograf]
    kind: therapy
    prior: 0.012
    causes:
      connective_tissue_disease: 0.34
      inflammatory_arthritis: 0.25
      inflammatory_bowel_disease: 0.3
      small_vessel_vasculitis: 0.4
      spondyloarthritis: 0.25
  levothyroxine:
    name: Levothyroxine
    synonyms: [thyroxine, Synthroid, L-thyroxine, thyroid replacement, thyroid hormone, Euthyrox,
      Levoxyl, Eltroxin, thyroid tablets, thyroid hormone replacement]
    kind: therapy
    prior: 0.001
    causes: {hypothyroidism: 0.39}
    corrected_by: {stopped_thyroxine: 1}
    if_stopped: stopped_thyroxine
  antithyroid_drug:
    name: Antithyroid drug
    synonyms: [methimazole, carbimazole, propylthiouracil, PTU, thiamazole, Tapazole, thionamide,
      antithyroid medication]
    kind: therapy
    prior: 0.0005
    causes: {hyperthyroidism: 0.12}
    if_stopped: stopped_antithyroid
  pulmonary_vasodilator:
    name: Pulmonary vasodilator
    synonyms: [sildenafil, tadalafil, bosentan, ambrisentan, macitentan, riociguat, epoprostenol,
      treprostinil, selexipag, iloprost, beraprost, sotatercept, vardenafil, prostacyclin,
      endothelin receptor antagonist, Viagra, Revatio, Cialis]
    kind: therapy
    prior: {p: 0.001, scaled: {male: 8}}
    causes: {pulmonary_arterial_hypertension: 0.18, chronic_thromboembolic_disease: 0.08}
  estrogen:
    name: Estrogen
    synonyms: [oral contraceptive, oral contraceptives, oral contraceptive pill, OCP, the pill,
      birth control pills, combined oral contraceptive, contraceptive pill,
      hormone replacement therapy, HRT, tamoxifen, hormonal contraception, vaginal ring,
      drospirenone, drospirenone pill, norethisterone, medroxyprogesterone, megestrol, raloxifene,
      cyproterone, ethinylestradiol, Premarin, gender-affirming hormones, patch contraception,
      NuvaRing, toremifene, tibolone]
    kind: therapy
    prior: 0.02
  anthracycline:
    name: Anthracycline or trastuzumab
    synonyms: [anthracycline, anthracyclines, doxorubicin, Adriamycin, daunorubicin, epirubicin,
      idarubicin, trastuzumab, Herceptin, CHOP, R-CHOP, ABVD, mitoxantrone, pertuzumab,
      liposomal doxorubicin, HER2 antibody, antibody for breast cancer, red chemotherapy,
      pirarubicin, amrubicin, aclarubicin, trastuzumab emtansine, lapatinib, anti-HER2 therapy]
    section: risks
    kind: therapy
    prior: 0.0005
    causes: {cancer: 0.06, past_cancer: 0.06}
  chemotherapy:
    name: Other chemotherapy
    synonyms: [chemotherapy, chemo, cyclophosphamide, gemcitabine, paclitaxel, docetaxel,
      carboplatin, imatinib, carfilzomib, bortezomib, tyrosine kinase inhibitor, osimertinib,
      azacitidine, decitabine, bendamustine, temozolomide, vinblastine, vinorelbine, mitomycin,
      trametinib, dabrafenib, gefitinib, crizotinib, palbociclib, ribociclib, venetoclax,
      daratumumab, cetuximab, tretinoin, CAR-T cells, interleukin-2, niraparib, olaparib,
      retinoic acid, all trans retinoic acid, ATRA, arsenic trioxide, fludarabine, cladribine,
      chlorambucil, dacarbazine, procarbazine, topotecan, eribulin, cabazitaxel, nab-paclitaxel,
      taxane, brentuximab, ixazomib, abemaciclib, afatinib, alectinib, lorlatinib, vemurafenib,
      cobimetinib, encorafenib, binimetinib, panitumumab, hydroxycarbamide, bexarotene,
      platinum chemotherapy, raltitrexed, trabectedin, vinflunine, nedaplatin, carmustine,
      lomustine, dactinomycin, thiotepa, polychemotherapy, cytostatic]
    section: risks
    kind: therapy
    prior: 0.0005
    causes: {cancer: 0.2, past_cancer: 0.14}
  fluoropyrimidine:
    name: Fluoropyrimidine
    section: risks
    kind: therapy
    prior: 0.0001
    causes: {cancer: 0.02}
  vegf_inhibitor:
    name: Angiogenesis inhibitor
    section: risks
    kind: therapy
    prior: 0.0001
    causes: {cancer: 0.02}
  serosal_kinase_inhibitor:
    name: Dasatinib or bosutinib
    section: risks
    kind: therapy
    prior: 0.0001
    causes: {cancer: 0.02}
  btk_inhibitor:
    name: Bruton kinase inhibitor
    section: risks
    kind: therapy
    prior: 0.0001
    causes: {cancer: 0.02}
  checkpoint_inhibitor:
    name: Checkpoint inhibitor
    synonyms: [immune checkpoint inhibitor, pembrolizumab, nivolumab, ipilimumab, atezolizumab,
      durvalumab, immunotherapy, Keytruda, cemiplimab, avelumab, tremelimumab, sintilimab,
      camrelizumab, tislelizumab, PD-1 inhibitor, Opdivo, toripalimab, dostarlimab, relatlimab,
      Yervoy, Tecentriq, anti PD 1, anti PD L1, PD-L1 inhibitor, CTLA-4 inhibitor]
    section: risks
    kind: therapy
    causes: {cancer: 0.04}
  lung_toxic_drug:
    name: Drug toxic to the lung
    synonyms: [bleomycin, nitrofurantoin, busulfan]
    kind: therapy
    prior: 0.005
    causes: {inflammatory_arthritis: 0.35}
  antifibrotic:
    name: Antifibrotic drug
    synonyms: [nintedanib, pirfenidone]
    kind: therapy
    prior: 0.00005
    causes: {interstitial_lung_disease: 0.13}
    background: true
  amyloid_drug:
    name: Drug for transthyretin amyloid
    background: true
    kind: therapy
    prior: 0.00002
    causes: {cardiac_amyloidosis: 0.03}
  antimalarial:
    name: Chloroquine or hydroxychloroquine
    synonyms: [chloroquine, hydroxychloroquine, Plaquenil]
    kind: therapy
    prior: 0.001
    causes: {connective_tissue_disease: 0.4, inflammatory_arthritis: 0.12}
  prothrombotic_drug:
    name: Drug that promotes clotting
    synonyms: [tranexamic acid, eltrombopag, romiplostim, immunoglobulin,
      intravenous immunoglobulin, IVIG, tofacitinib, baricitinib, upadacitinib, erythropoietin,
      darbepoetin, prothrombin complex, epoetin, epoetin alfa, roxadustat, avatrombopag,
      recombinant factor VIIa, aminocaproic acid, JAK inhibitor, EPO,
      erythropoiesis stimulating agent]
    kind: therapy
    prior: 0.004
  vasoconstrictor_drug:
    name: "Triptan, decongestant or other vasoconstrictor"
    synonyms: [triptan, sumatriptan, rizatriptan, zolmitriptan, decongestant, pseudoephedrine,
      ephedrine, ephedra, synephrine, methylergometrine, ergometrine, terlipressin, midodrine,
      pre-workout supplement, eletriptan, naratriptan, almotriptan, frovatriptan, oxymetazoline,
      phenylpropanolamine, ergonovine, carboprost, ma huang, DMAA]
    kind: therapy
    prior: 0.01
  glomerular_toxin:
    name: Drug or metal that makes the kidney leak
    synonyms: [penicillamine, pamidronate, interferon, mercury, skin-lightening cream, bucillamine,
      peginterferon, pegylated interferon, tiopronin]
    kind: therapy
    prior: 0.0005
  trimethoprim:
    name: Trimethoprim or a sulfonamide
    kind: therapy
    prior: 0.004
  protease_inhibitor:
    name: Ritonavir or abacavir
    synonyms: [ritonavir, darunavir, ritonavir darunavir, lopinavir, atazanavir, cobicistat,
      abacavir, nirmatrelvir-ritonavir, Paxlovid, protease inhibitor]
    kind: therapy
    prior: 0.002
  appetite_suppressant:
    name: Appetite suppressant
    synonyms: [fenfluramine, dexfenfluramine, phentermine, fen-phen, diet pills, weight-loss pills,
      anorexigen, benfluorex, fat-burning pills, fat burner, sibutramine, aminorex]
    kind: therapy
    prior: 0.001
  qt_prolonging_drug:
    name: Drug that prolongs the QT interval
    synonyms: [sotalol, dofetilide, quinidine, flecainide, methadone, haloperidol, citalopram,
      escitalopram, quetiapine, ondansetron, tricyclic, amitriptyline, antipsychotic, procainamide,
      domperidone, chlorpromazine, ziprasidone, nortriptyline, loperamide, fluconazole,
      voriconazole, ibutilide, bepridil, quinine, thioridazine, pimozide, droperidol,
      levomepromazine, amisulpride, sulpiride, imipramine, clomipramine, doxepin, hydroxyzine,
      posaconazole, ketoconazole, pentamidine, bedaquiline, cisapride, tricyclic antidepressant,
      neuroleptic]
    kind: therapy
    prior: 0.04
  macrolide:
    name: Macrolide
    synonyms: [clarithromycin, erythromycin, azithromycin, roxithromycin, telithromycin, josamycin,
      Zithromax, Biaxin]
    kind: therapy
    prior: 0.008
  clozapine:
    name: Clozapine
    synonyms: [Clozaril]
    kind: therapy
    prior: 0.001
  lithium:
    name: Lithium
    kind: therapy
    prior: 0.002
