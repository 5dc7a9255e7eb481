# Drugs, devices and operations. A standing prescription is evidence of its indication.
format: 1

states:
  # Standing drugs
  loop_diuretic:
    name: Loop diuretic
    synonyms: [furosemide, frusemide, Lasix, bumetanide, Bumex, torsemide, torasemide, Demadex,
      diuretic, diuretics, water pill, water tablets, ethacrynic acid]
    kind: therapy
    prior: 0.007
    causes:
      chronic_heart_failure: 0.5
      cirrhosis: 0.25
      chronic_kidney_disease: 0.15
      nephrotic_syndrome: 0.2
      venous_insufficiency: 0.08
      pulmonary_hypertension: 0.2
      reduced_ejection_fraction_failure: 0.4
    if_stopped: missed_medication
  thiazide:
    name: Thiazide diuretic
    synonyms: [thiazide, hydrochlorothiazide, HCTZ, chlorthalidone, chlortalidone, indapamide,
      bendroflumethiazide, metolazone, Zaroxolyn]
    kind: therapy
    prior: 0.004
    causes: {hypertension: 0.18, chronic_heart_failure: 0.03}
    if_stopped: missed_medication
  aldosterone_antagonist:
    name: Aldosterone antagonist
    synonyms: [spironolactone, Aldactone, eplerenone, Inspra, finerenone, MRA, amiloride,
      triamterene, potassium-sparing diuretic]
    kind: therapy
    prior: 0.003
    causes:
      reduced_ejection_fraction_failure: 0.4
      chronic_heart_failure: 0.05
      cirrhosis: 0.25
      hypertension: 0.015
    if_stopped: missed_medication
  ace_inhibitor:
    name: ACE inhibitor or ARB
    synonyms: [ACE inhibitor, ACEi, ACE-I, lisinopril, enalapril, ramipril, captopril, perindopril,
      benazepril, quinapril, fosinopril, trandolapril, Zestril, Vasotec, Altace, ARB,
      angiotensin receptor blocker, losartan, valsartan, candesartan, irbesartan, telmisartan,
      olmesartan, Cozaar, Diovan]
    kind: therapy
    prior: 0.01
    causes:
      hypertension: 0.45
      reduced_ejection_fraction_failure: 0.55
      old_myocardial_infarction: 0.3
      diabetes: 0.15
      chronic_kidney_disease: 0.15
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
    synonyms: [dapagliflozin, empagliflozin, canagliflozin, Farxiga, Forxiga, Jardiance, SGLT2i]
    kind: therapy
    prior: 0.001
    causes:
      chronic_heart_failure: 0.13
      diabetes: 0.1
      chronic_kidney_disease: 0.05
    if_stopped: missed_medication
  beta_blocker:
    name: Beta blocker
    synonyms: [beta-blocker, metoprolol, carvedilol, bisoprolol, atenolol, propranolol, nebivolol,
      labetalol, nadolol, esmolol, timolol, Lopressor, Toprol, Coreg, Tenormin]
    kind: therapy
    prior: 0.012
    causes:
      reduced_ejection_fraction_failure: 0.7
      coronary_artery_disease: 0.25
      atrial_fibrillation: 0.28
      hypertension: 0.13
      hypertrophic_cardiomyopathy: 0.25
    if_stopped: missed_medication
  rate_slowing_calcium_blocker:
    name: Diltiazem or verapamil
    synonyms: [diltiazem, verapamil, Cardizem, Calan, Isoptin, non-dihydropyridine calcium blocker]
    kind: therapy
    prior: 0.002
    causes:
      atrial_fibrillation: 0.1
      hypertension: 0.02
      hypertrophic_cardiomyopathy: 0.08
      coronary_spasm: 0.2
    if_stopped: missed_medication
  dihydropyridine:
    name: Amlodipine or similar
    synonyms: [amlodipine, nifedipine, felodipine, lercanidipine, Norvasc, Adalat,
      calcium channel blocker, calcium blocker, CCB, antihypertensives, antihypertensive]
    kind: therapy
    prior: 0.003
    causes: {hypertension: 0.28, stable_angina: 0.1}
    if_stopped: missed_medication
  digoxin:
    name: Digoxin
    synonyms: [digitalis, Lanoxin, digitoxin, dig, cardiac glycoside]
    kind: therapy
    prior: 0.001
    causes:
      atrial_fibrillation: 0.1
      reduced_ejection_fraction_failure: 0.08
      chronic_heart_failure: 0.02
    if_stopped: missed_medication
  amiodarone:
    name: Amiodarone
    synonyms: [Cordarone, Pacerone, dronedarone]
    kind: therapy
    prior: 0.002
    causes: {atrial_fibrillation: 0.06, reduced_ejection_fraction_failure: 0.03}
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
      stable_angina: 0.4
      coronary_artery_disease: 0.07
      reduced_ejection_fraction_failure: 0.04
  hydralazine:
    name: Hydralazine
    synonyms: [Apresoline, BiDil, minoxidil]
    kind: therapy
    prior: 0.001
    causes: {reduced_ejection_fraction_failure: 0.03, hypertension: 0.01}
  antiplatelet:
    name: Antiplatelet drug
    synonyms: [aspirin, ASA, clopidogrel, Plavix, ticagrelor, Brilinta, prasugrel,
      dual antiplatelet therapy, DAPT, antiplatelets]
    kind: therapy
    prior: {p: 0.06, by: age, at: {30: 0.005, 70: 0.1}}
    causes:
      coronary_artery_disease: 0.3
      old_myocardial_infarction: 0.5
      recent_myocardial_infarction: 0.7
      peripheral_arterial_disease: 0.5
      old_stroke: 0.5
    if_stopped: stopped_antiplatelet
  anticoagulant:
    name: Oral anticoagulant
    synonyms: [anticoagulant, anticoagulation, warfarin, Coumadin, apixaban, Eliquis, rivaroxaban,
      Xarelto, dabigatran, Pradaxa, edoxaban, DOAC, NOAC, acenocoumarol, phenprocoumon,
      blood thinner]
    kind: therapy
    prior: {p: 0.012, scaled: {atrial_fibrillation: 60}}
    causes: {past_thromboembolism: 0.35, prosthetic_valve: 0.6}
    if_stopped: stopped_anticoagulant
  statin:
    name: Statin
    synonyms: [atorvastatin, simvastatin, rosuvastatin, pravastatin, lovastatin, Lipitor, Crestor,
      Zocor, ezetimibe, statins, fenofibrate]
    kind: therapy
    prior: {p: 0.03, by: age, at: {30: 0.003, 70: 0.06}}
    causes:
      hyperlipidemia: 0.55
      coronary_artery_disease: 0.3
      diabetes: 0.3
  glucose_lowering_drug:
    name: Insulin or diabetes tablets
    synonyms: [insulin, metformin, glipizide, gliclazide, glyburide, glibenclamide, glimepiride,
      sitagliptin, linagliptin, semaglutide, liraglutide, sulfonylurea, insulin glargine,
      oral hypoglycemics]
    kind: therapy
    prior: 0.002
    causes: {diabetes: 0.8}
  glitazone:
    name: Glitazone
    synonyms: [pioglitazone, rosiglitazone, thiazolidinedione, Actos]
    kind: therapy
    causes: {diabetes: 0.02}
  potassium_supplement:
    name: Potassium supplement
    synonyms: [potassium chloride, KCl, potassium supplements, salt substitute]
    kind: therapy
    prior: 0.004
    causes: {loop_diuretic: 0.12}
  nsaid:
    name: NSAID
    synonyms: [NSAIDs, ibuprofen, naproxen, diclofenac, indomethacin, celecoxib, meloxicam,
      ketorolac, Advil, Motrin, Aleve, Voltaren, anti-inflammatory, anti-inflammatories]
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
      theophylline, LABA, LAMA, rescue inhaler]
    kind: therapy
    prior: 0.006
    causes: {copd: 0.6, asthma: 0.65}
  corticosteroid:
    name: Systemic steroid
    synonyms: [steroids, steroid, oral steroid, corticosteroids, prednisone, prednisolone,
      methylprednisolone, dexamethasone, hydrocortisone, glucocorticoid]
    kind: therapy
    prior: 0.012
    causes:
      connective_tissue_disease: 0.4
      sarcoidosis: 0.3
      inflammatory_arthritis: 0.2
      copd: 0.04
      asthma: 0.04
  immunosuppression:
    name: Immunosuppressant
    synonyms: [immunosuppression, immunosuppressed, immunocompromised, tacrolimus, cyclosporine,
      mycophenolate, azathioprine, rituximab, infliximab, adalimumab, etanercept, TNF inhibitor,
      organ transplant, splenectomy, asplenia, hydroxychloroquine]
    kind: therapy
    prior: 0.012
    causes: {connective_tissue_disease: 0.35, inflammatory_arthritis: 0.25}
  levothyroxine:
    name: Levothyroxine
    synonyms: [thyroxine, Synthroid, L-thyroxine, thyroid replacement, thyroid hormone, Euthyrox]
    kind: therapy
    prior: 0.001
    causes: {hypothyroidism: 0.72}
    corrected_by: {stopped_thyroxine: 1}
    if_stopped: stopped_thyroxine
  antithyroid_drug:
    name: Antithyroid drug
    synonyms: [methimazole, carbimazole, propylthiouracil, PTU, thiamazole]
    kind: therapy
    prior: 0.0005
    causes: {hyperthyroidism: 0.12}
    if_stopped: stopped_antithyroid
  pulmonary_vasodilator:
    name: Pulmonary vasodilator
    synonyms: [sildenafil, tadalafil, bosentan, ambrisentan, macitentan, riociguat, epoprostenol,
      treprostinil, selexipag]
    kind: therapy
    prior: 0.002
    causes: {pulmonary_arterial_hypertension: 0.2}
  estrogen:
    name: Estrogen
    synonyms: [oral contraceptive, oral contraceptives, oral contraceptive pill, OCP, the pill,
      birth control pills, combined oral contraceptive, contraceptive pill,
      hormone replacement therapy, HRT, tamoxifen, hormonal contraception, vaginal ring]
    kind: therapy
    prior: 0.02
  anthracycline:
    name: Anthracycline or trastuzumab
    synonyms: [anthracycline, anthracyclines, doxorubicin, Adriamycin, daunorubicin, epirubicin,
      idarubicin, trastuzumab, Herceptin, CHOP, R-CHOP, ABVD, mitoxantrone]
    section: risks
    kind: therapy
    prior: 0.0005
    causes: {cancer: 0.06}
  chemotherapy:
    name: Other chemotherapy
    synonyms: [chemotherapy, chemo, cyclophosphamide, gemcitabine, fluorouracil, "5-FU",
      capecitabine, paclitaxel, docetaxel, carboplatin, sunitinib, imatinib, dasatinib,
      carfilzomib, bortezomib, bevacizumab, tyrosine kinase inhibitor, osimertinib]
    section: risks
    kind: therapy
    prior: 0.0005
    causes: {cancer: 0.25}
  checkpoint_inhibitor:
    name: Checkpoint inhibitor
    synonyms: [immune checkpoint inhibitor, pembrolizumab, nivolumab, ipilimumab, atezolizumab,
      durvalumab, immunotherapy, Keytruda]
    section: risks
    kind: therapy
    causes: {cancer: 0.04}
  lung_toxic_drug:
    name: Drug toxic to the lung
    synonyms: [bleomycin, methotrexate, nitrofurantoin, busulfan]
    kind: therapy
    prior: 0.005
    causes: {inflammatory_arthritis: 0.35}
  appetite_suppressant:
    name: Appetite suppressant
    synonyms: [fenfluramine, dexfenfluramine, phentermine, fen-phen, diet pills, weight-loss pills,
      anorexigen, benfluorex]
    kind: therapy
    prior: 0.001
  qt_prolonging_drug:
    name: Drug that prolongs the QT interval
    synonyms: [sotalol, dofetilide, quinidine, flecainide, methadone, haloperidol, citalopram,
      escitalopram, quetiapine, ondansetron, tricyclic, amitriptyline, antipsychotic]
    kind: therapy
    prior: 0.04
  macrolide:
    name: Macrolide
    synonyms: [clarithromycin, erythromycin, azithromycin]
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

  # Devices and operations
  coronary_bypass:
    name: Coronary bypass graft
    synonyms: [CABG, coronary artery bypass graft, bypass surgery, coronary bypass,
      coronary artery bypass grafting, bypass graft, triple bypass]
    section: devices
    kind: therapy
    causes: {coronary_artery_disease: 0.13}
  coronary_stent:
    name: Coronary stent
    synonyms: [stent, stents, stented, PCI, angioplasty, percutaneous coronary intervention,
      drug-eluting stent, PTCA, coronary stents, stenting]
    section: devices
    kind: therapy
    causes: {coronary_artery_disease: 0.22, recent_myocardial_infarction: 0.5}
  prosthetic_valve:
    name: Prosthetic valve
    synonyms: [valve replacement, mechanical valve, bioprosthetic valve, aortic valve replacement,
      mitral valve replacement, AVR, MVR, TAVR, TAVI, prosthetic aortic valve,
      prosthetic mitral valve, mechanical mitral valve, mechanical aortic valve, tissue valve,
      artificial valve, bioprosthesis, prosthetic heart valve]
    section: devices
    kind: therapy
    prior: {p: 0.012, by: age, at: {30: 0.003, 75: 0.02}}
    usually_known: 0.99
  pacemaker:
    name: Pacemaker
    synonyms: [permanent pacemaker, PPM, dual-chamber pacemaker, single-chamber pacemaker,
      pacemaker lead]
    section: devices
    kind: therapy
    prior: 0.004
    causes: {conduction_disease: 0.12, sick_sinus_syndrome: 0.3}
  defibrillator:
    name: Defibrillator or resynchronization
    synonyms: [ICD, AICD, implantable defibrillator, implantable cardioverter-defibrillator, CRT,
      CRT-D, biventricular pacemaker, cardiac resynchronization]
    section: devices
    kind: therapy
    prior: 0.0005
    causes:
      reduced_ejection_fraction_failure: 0.13
      hypertrophic_cardiomyopathy: 0.08
      arrhythmogenic_cardiomyopathy: 0.2
  af_ablation:
    name: Ablation for atrial fibrillation
    synonyms: [AF ablation, pulmonary vein isolation, catheter ablation, ablation]
    section: devices
    kind: therapy
    prior: 0.001
    causes: {atrial_fibrillation: 0.04}
  septal_reduction:
    name: Septal myectomy or ablation
    synonyms: [myectomy, alcohol septal ablation, mavacamten]
    section: devices
    kind: therapy
    causes: {hypertrophic_cardiomyopathy: 0.04}
  dialysis:
    name: Dialysis
    synonyms: [hemodialysis, peritoneal dialysis, HD, renal replacement therapy,
      maintenance hemodialysis, CAPD, ultrafiltration]
    section: devices
    kind: therapy
    prior: 0.0001
    causes: {end_stage_renal_disease: 0.6}

  # Acute care. These are given after the patient is seen, so they are no evidence of a diagnosis.
  oxygen:
    name: Oxygen
    synonyms: [O2, supplemental oxygen, nasal cannula, nasal prongs, face mask, non-rebreather,
      non-rebreather mask, high-flow oxygen, high-flow nasal cannula, HFNC, home oxygen,
      oxygen therapy, Venturi mask]
    section: acute_care
    kind: therapy
    prior: 0.05
  ventilation:
    name: Positive-pressure ventilation
    synonyms: [mechanical ventilation, intubated, ventilated, intubation, ventilator,
      noninvasive ventilation, NIV, BiPAP, CPAP, PEEP, mechanically ventilated]
    section: acute_care
    kind: therapy
    prior: 0.01
  iv_fluid:
    name: Intravenous fluid
    synonyms: [IV fluid, IV fluids, fluids, saline, normal saline, fluid bolus, crystalloid,
      lactated Ringer's, fluid resuscitation, volume loading]
    section: acute_care
    kind: therapy
    prior: 0.02
  transfusion:
    name: Blood transfusion
    synonyms: [transfusion, packed red cells, PRBC, transfused, massive transfusion,
      blood products, plasma transfusion]
    section: acute_care
    kind: therapy
    prior: 0.004
  iv_diuretic:
    name: Intravenous loop diuretic
    synonyms: [IV furosemide, IV diuretic, IV Lasix, intravenous furosemide, IV diuretics]
    section: acute_care
    kind: therapy
    prior: 0.005
  iv_nitrate:
    name: Intravenous nitroglycerin
    synonyms: [IV nitroglycerin, nitroglycerin infusion, GTN infusion, IV nitrate,
      nitroglycerin drip]
    section: acute_care
    kind: therapy
    prior: 0.002
  nitroprusside:
    name: Nitroprusside
    synonyms: [sodium nitroprusside, Nipride]
    section: acute_care
    kind: therapy
    prior: 0.0005
  iv_antihypertensive:
    name: Intravenous antihypertensive
    synonyms: [IV labetalol, nicardipine, clevidipine, urapidil]
    section: acute_care
    kind: therapy
    prior: 0.001
  dobutamine:
    name: Dobutamine
    synonyms: [inotrope, inotropes, dopamine, Dobutrex, inotropic support]
    section: acute_care
    kind: therapy
    prior: 0.001
  milrinone:
    name: Milrinone
    synonyms: [levosimendan, Primacor, enoximone]
    section: acute_care
    kind: therapy
    prior: 0.0005
  norepinephrine:
    name: Norepinephrine
    synonyms: [noradrenaline, Levophed, vasopressor, vasopressors, pressors, vasopressin]
    section: acute_care
    kind: therapy
    prior: 0.001
  phenylephrine:
    name: Phenylephrine
    synonyms: [metaraminol]
    section: acute_care
    kind: therapy
    prior: 0.0005
  epinephrine:
    name: Epinephrine
    synonyms: [adrenaline, EpiPen]
    section: acute_care
    kind: therapy
    prior: 0.0005
  atropine:
    name: Atropine
    section: acute_care
    kind: therapy
    prior: 0.0005
  adenosine:
    name: Adenosine or vagal maneuvers
    synonyms: [adenosine, vagal maneuvers]
    section: acute_care
    kind: therapy
    prior: 0.0005
  morphine:
    name: Morphine
    synonyms: [opioid, opioids, fentanyl, diamorphine]
    section: acute_care
    kind: therapy
    prior: 0.01
  heparin:
    name: Heparin
    synonyms: [enoxaparin, Lovenox, Clexane, LMWH, low-molecular-weight heparin,
      unfractionated heparin, fondaparinux, dalteparin]
    section: acute_care
    kind: therapy
    prior: 0.005
  thrombolysis:
    name: Thrombolysis
    synonyms: [thrombolysed, thrombolytic, alteplase, tPA, tenecteplase, streptokinase,
      fibrinolysis, lysis]
    section: acute_care
    kind: therapy
    prior: 0.0005
  primary_pci:
    name: Emergency coronary intervention
    synonyms: [primary PCI, emergency PCI, primary angioplasty, reperfusion]
    section: acute_care
    kind: therapy
    prior: 0.0005
  mechanical_support:
    name: Mechanical circulatory support
    synonyms: [intra-aortic balloon pump, IABP, Impella, ECMO, LVAD, ventricular assist device]
    section: acute_care
    kind: therapy
    prior: 0.0003
  cardioversion:
    name: Cardioversion
    synonyms: [DC cardioversion, DCCV, electrical cardioversion, defibrillation]
    section: acute_care
    kind: therapy
    prior: 0.0005
  temporary_pacing:
    name: Temporary pacing
    synonyms: [transvenous pacing, transcutaneous pacing, temporary pacemaker, pacing]
    section: acute_care
    kind: therapy
    prior: 0.0003
  pericardiocentesis:
    name: Pericardiocentesis
    synonyms: [pericardial drain, pericardial window, pericardial drainage]
    section: acute_care
    kind: therapy
    prior: 0.0003
  chest_drain:
    name: Chest drain
    synonyms: [chest tube, needle decompression, thoracostomy, intercostal drain]
    section: acute_care
    kind: therapy
    prior: 0.0005
  nebulizer:
    name: Nebulized bronchodilator
    synonyms: [nebulizer, nebulizers, nebs, nebulized albuterol, nebulized salbutamol, DuoNeb]
    section: acute_care
    kind: therapy
    prior: 0.003
  antibiotic:
    name: Antibiotics
    synonyms: [antibiotic, intravenous antibiotics, IV antibiotics, amoxicillin, ceftriaxone,
      piperacillin-tazobactam, levofloxacin, ciprofloxacin, doxycycline, penicillin, cephalexin,
      meropenem, co-amoxiclav, trimethoprim-sulfamethoxazole]
    section: acute_care
    kind: therapy
    prior: 0.03
  digoxin_antibody:
    name: Digoxin antibody
    synonyms: [digoxin immune Fab, DigiFab, Digibind]
    section: acute_care
    kind: therapy
    prior: 0.0001
  thiamine:
    name: Thiamine
    synonyms: [vitamin B1, Pabrinex]
    section: acute_care
    kind: therapy
    prior: 0.002
  valve_toxic_drug:
    name: Ergot-derived drug
    synonyms: [pergolide, cabergoline, ergotamine, methysergide, bromocriptine]
    prior: 0.001
    kind: therapy
  mesalazine:
    name: Mesalazine or sulfasalazine
    synonyms: [mesalazine, mesalamine, sulfasalazine, 5-ASA]
    prior: 0.003
    kind: therapy
