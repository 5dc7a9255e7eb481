# Phrases for drugs, devices and operations.
format: 1
phrases:
  # Treatment
  water medication:
    means: [loop_diuretic]
    within: 1 year
    also: [loop diuretics, diuresed, lasilix]
  betablocker:
    means: [beta_blocker]
    within: 1 year
    also: [b blocker, bb, beta blockade, metoprolol succinate|tartrate, acebutolol, pindolol,
      beta adrenergic blocker|antagonist]
  ace:
    means: [ace_inhibitor]
    within: 1 year
    also: [ace i, angiotensin converting enzyme inhibitor, angiotensin ii receptor blocker,
      azilsartan, cilazapril, RAAS|RAS inhibitor|blocker]
  acetylsalicylic acid:
    means: [antiplatelet]
    within: 1 year
    also: [baby aspirin, dipyridamole, cilostazol]
  anticoagulated:
    means: [anticoagulant]
    within: 1 year
    also: [oral anticoagulant|anticoagulation, vitamin k antagonist, oac]
  dulaglutide:
    means: [glucose_lowering_drug]
    within: 1 year
    also: [exenatide, tirzepatide, saxagliptin, vildagliptin, acarbose, repaglinide, glargine,
      lantus, lispro, humalog, ozempic, januvia, glucophage, antidiabetic,
      oral antidiabetic|hypoglycemic agent|drug, diabetes medication]
  fluvastatin:
    means: [statin]
    within: 1 year
    also: [pitavastatin, gemfibrozil, fibrate, lipid lowering drug|medication|therapy, evolocumab,
      alirocumab, cholesterol medication]
  steroid inhaler:
    means: [bronchodilator]
    also: [inhaled bronchodilator|steroids, puffer, terbutaline, umeclidinium, vilanterol,
      glycopyrronium, indacaterol, trelegy, breo, mometasone, albuterol|salbutamol inhaler, mdi,
      beta 2 agonist, beta2 agonist, saba, inhaled antimuscarinic|anticholinergic]
  hydrochlorothiazide (while taken): {means: [thiazide], within: 1 year}
  spironolactone (while taken): {means: [aldosterone_antagonist], within: 1 year}
  diltiazem (while taken): {means: [rate_slowing_calcium_blocker], within: 1 year}
  amlodipine (while taken): {means: [dihydropyridine], within: 1 year}
  lanoxin (while taken): {means: [digoxin], within: 1 year}
  colchicine (while taken): {means: [colchicine], within: 1 year}
  ivabradine (while taken): {means: [ivabradine], within: 1 year}
  hydralazine (while taken): {means: [hydralazine], within: 1 year}
  clozapine (while taken): {means: [clozapine], within: 1 year}
  acetazolamide (while taken): {means: [acetazolamide], within: 1 year}
  levothyroxine (while taken): {means: [levothyroxine], within: 1 year}
  entresto (while taken): {means: [arni], within: 1 year}
  dapagliflozin (while taken): {means: [sglt2_inhibitor], within: 1 year}
  pioglitazone (while taken): {means: [glitazone], within: 1 year}
  carbimazole (while taken): {means: [antithyroid_drug], within: 1 year}
  omeprazole (while taken): {means: [acid_suppressant], within: 1 year}
  amiodarone (while taken): {means: [amiodarone], within: 1 year}
  lithium (while taken): {means: [lithium], within: 1 year}
  potassium supplement (while taken): {means: [potassium_supplement], within: 1 year}
  drug that prolongs the qt interval (while taken): {means: [qt_prolonging_drug], within: 1 year}
  pulmonary vasodilator (while taken): {means: [pulmonary_vasodilator], within: 1 year}
  oxygen (while given): {means: [oxygen], within: 2 weeks}
  intravenous fluid (while given): {means: [iv_fluid], within: 2 weeks}
  intravenous loop diuretic (while given): {means: [iv_diuretic], within: 2 weeks}
  intravenous nitroglycerin (while given): {means: [iv_nitrate], within: 2 weeks}
  phenylephrine (while given): {means: [phenylephrine], within: 2 weeks}
  epinephrine (while given): {means: [epinephrine], within: 2 weeks}
  atropine (while given): {means: [atropine], within: 2 weeks}
  adenosine or vagal maneuvers (while given): {means: [adenosine], within: 2 weeks}
  morphine (while given): {means: [morphine], within: 2 weeks}
  mechanical circulatory support (while given): {means: [mechanical_support], within: 2 weeks}
  temporary pacing (while given): {means: [temporary_pacing], within: 2 weeks}
  dobutamine (while given): {means: [dobutamine], within: 2 weeks}
  milrinone (while given): {means: [milrinone], within: 2 weeks}
  norepinephrine (while given): {means: [norepinephrine], within: 2 weeks}
  nitroprusside (while given): {means: [nitroprusside], within: 2 weeks}
  isosorbide (while taken): {means: [nitrate], within: 1 year}
  nonsteroidal:
    means: [nsaid]
    also: [nonsteroidal anti inflammatory drug, nonsteroidal anti inflammatory, etoricoxib,
      piroxicam, naprosyn, diclofenac|ketorolac injection|injected]
    within: 2 months
  oxaliplatin:
    means: [chemotherapy]
    also: [irinotecan, etoposide, vincristine, pemetrexed, cytarabine, melphalan, ifosfamide,
      erlotinib, hydroxyurea, cytotoxic drugs, targeted therapy,
      induction|consolidation|conditioning chemotherapy]
    within: 1 year
  contraceptive:
    means: [estrogen]
    within: 1 year
    also: [oral contraception, combined pill, estrogen therapy|replacement, birth control,
      estradiol, cocp, contraceptive patch, hormone therapy, hormonal contraceptive,
      hormone replacement, estrogen patch|gel, combined hormonal contraceptive|contraception]
  ampicillin:
    means: [antibiotic]
    also: [augmentin, amoxicillin clavulanate, flucloxacillin, nafcillin, oxacillin, cefazolin,
      cefuroxime, cefepime, ceftazidime, cefotaxime, cephalosporin, metronidazole, clindamycin,
      linezolid, daptomycin, moxifloxacin, fluoroquinolone, zosyn, tazocin,
      broad spectrum antibiotics, abx, minocycline, tetracycline, cefalexin, cefixime, ertapenem,
      imipenem, teicoplanin, empirical|empiric|outpatient antibiotics,
      antibiotic|norfloxacin|ciprofloxacin prophylaxis]
    within: 2 months
  prednisone:
    means: [corticosteroid]
    within: 3 months
    also: [pulse steroids|methylprednisolone, hydrocortisone|steroid replacement]
  clarithromycin: {means: [macrolide], within: 2 months}
  co-trimoxazole:
    means: [trimethoprim, antibiotic]
    within: 2 months
    also: [cotrimoxazole prophylaxis]
  thrombolysed: {means: [thrombolysis], within: 6 weeks}
  heparin injections:
    means: [heparin]
    within: 6 weeks
    also: [heparin|enoxaparin|lmwh|dvt|antithrombotic prophylaxis]
  chest tube: {means: [chest_drain], within: 6 weeks}
  cardioverted: {means: [cardioversion], within: 6 weeks}
  lactated ringer:
    means: [iv_fluid]
    also: [ringer lactate, hartmann, fluid challenge|boluses|infusion,
      intravenous saline|hydration|crystalloid, volume resuscitation, normal saline bolus]
  unit blood:
    means: [transfusion]
    also: [unit blood|prbc|rbc, blood transfused, packed red blood cells, red cell transfusion,
      multiple transfusions, ffp, fresh frozen plasma, unit plasma|platelets, platelet transfusion,
      unit|units |packed red cells, red cell|blood concentrates]
    within: 3 months
  vasopressor support:
    means: [norepinephrine]
    also: [vasopressor|pressor support|dependent, norad, norepi,
      vasoactive drugs|support|agents|amines, catecholamine support|infusion,
      pressor|vasopressor need|requirement]
  ventilator support:
    means: [ventilation]
    also: [invasive ventilation, positive pressure ventilation, ett, endotracheal intubation|tube,
      nippv]
    within: 2 weeks
  nc:
    means: [oxygen]
    numbers: [oxygen_flow]
    beside: [inspired_oxygen]
    also: [nasal oxygen, oxygen nasal cannula|prongs, oxygen mask, mask, nrb, nrbm, nonrebreather,
      nonrebreather mask, reservoir mask, high flow, optiflow, oxygen requirement, oxygen dependent,
      np, simple mask, venturi, nasal specs]
  oxygen:
    means: [oxygen]
    numbers: [oxygen_flow]
    bare: {L/min: [0, 15]}
    beside: [inspired_oxygen]
  oxygen (as a reading): {numbers: [oxygen_saturation], beside: [oxygen_flow]}
  oxygen need: {means: [oxygen], also: [new oxygen need|requirement]}
  rate slowing drug:
    denies: [beta_blocker, rate_slowing_calcium_blocker, digoxin]
    also: [rate slowing|limiting drug|medication|agent, av nodal blocker|drug,
      av node blocking drug|agent, negative chronotropic drug]
  prostate cancer on hormone therapy:
    means: [cancer, hormonal_cancer_therapy]
    also: [prostate cancer on hormone therapy|treatment]
  hemodialysis through fistula:
    means: [dialysis, arteriovenous_fistula]
    also: [hemodialysis through brachial|arm|arteriovenous fistula,
      on hemodialysis via arteriovenous fistula]
  epinephrine infiltrated:
    means: [epinephrine]
    also: [epinephrine|adrenaline infiltrated|injected|injection|anesthetic]
  methylergometrine injected:
    means: [vasoconstrictor_drug]
    also: [methylergometrine|ergometrine|sumatriptan injected|injection]
  probiotics:
    means: [supplement]
    also: [creatine supplement, protein powder, glucosamine, turmeric, ferrous fumarate|gluconate,
      iron therapy|supplementation|replacement,
      calcium|magnesium|zinc|folate|protein supplements|supplementation|tablets,
      vitamin B12 supplements|injections, iron sucrose|carboxymaltose]
  antituberculous drugs:
    means: [antiviral]
    also: [antituberculous drugs|therapy|medication, antituberculosis drugs|therapy|medication]
  room air: {absent: [oxygen], also: [off oxygen]}
  pacer:
    means: [pacemaker]
    if_recent: recent_cardiac_procedure
    also: [dddr|ddd|vvi pacemaker, pacemaker implant|generator|scar|insertion|implantation,
      pacemaker lead revision|replacement]
  icd shock:
    means: [defibrillator]
    if_recent: recent_cardiac_procedure
    also: [icd shock|discharge|firing|fired, defibrillator shock, crt p,
      defibrillator|icd generator, defibrillator|icd generator replacement|exchange,
      single|dual chamber ICD|defibrillator]
  radiofrequency ablation:
    means: [af_ablation]
    if_recent: recent_cardiac_procedure
    also: [cryoablation, pvi]
  dialysis session: {means: [dialysis], also: [hemodialysis session|dependent, dialyzed, pd, crrt]}
  pacemaker (on the film): {means: [pacemaker], under: [chest_film], also: [pacemaker leads]}
  kidney transplant:
    also: [kidney transplantation, kidney transplant recipient, kidney graft,
      deceased|living|cadaveric donor kidney transplant, cadaveric kidney transplant,
      failed kidney graft|transplant, kidney pancreas transplant, kidney graft|transplant rejection]
    means: [past_kidney_injury, immunosuppression, past_surgery]
  nephrectomy: {means: [past_kidney_injury, past_surgery], also: [nephrectomized]}
  Gitelman syndrome: {means: [past_kidney_injury], also: [Gitelman|Bartter|Fanconi syndrome]}
  heart transplant: {means: [transplanted_heart, cardiac_surgery, immunosuppression]}
  pci: {means: [coronary_stent], if_recent: recent_cardiac_procedure}
  ivf treatment:
    also: [in vitro fertilization, ovarian stimulation, ovarian hyperstimulation,
      ovarian hyperstimulation syndrome, OHSS, egg|oocyte retrieval, embryo transfer,
      fertility drugs, clomiphene]
    means: [ovarian_stimulation, estrogen]
  no hormonal treatment: {absent: [estrogen], also: [no hormones]}
  family argument:
    also: ["family dispute|conflict|quarrel|fight|funeral", family heated argument]
    means: [family_crisis]
  aortic valve replacement:
    means: [prosthetic_valve, aortic_prosthesis]
    if_recent: recent_cardiac_procedure
    also: [AVR, SAVR, TAVR, TAVI, aortic prosthesis|bioprosthesis|replacement,
      metallic|porcine|bovine|mechanical aortic valve,
      bioprosthetic|prosthetic|tissue|transcatheter|artificial aortic valve,
      metallic|porcine|bovine|mechanical aortic valve replacement,
      bioprosthetic|prosthetic|tissue|transcatheter|artificial aortic valve replacement,
      mechanical|tissue|bioprosthetic|metallic avr, transcatheter aortic valve implantation,
      transfemoral|transapical valve implantation, aortic valve replacement for stenosis,
      aortic valve replacement for stenosis|regurgitation,
      aortic valve replacement for aortic stenosis|regurgitation,
      aortic prosthesis|bioprosthesis for aortic stenosis|regurgitation,
      mechanical|bioprosthetic|prosthetic aortic valve for aortic stenosis|regurgitation,
      avr|tavr|tavi|savr for aortic stenosis, avr|tavr|tavi|savr for severe aortic stenosis,
      aortic valve replacement for severe aortic stenosis|regurgitation, aortic valve prosthesis,
      aortic bioprostheses, Ross procedure|operation, St Jude aortic valve|prosthesis,
      aortic homograft, biological|biologic aortic prosthesis|valve]
  mitral valve replacement:
    means: [prosthetic_valve, mitral_prosthesis]
    if_recent: recent_cardiac_procedure
    also: [MVR, mitral prosthesis|bioprosthesis|replacement,
      metallic|porcine|bovine|mechanical mitral valve,
      bioprosthetic|prosthetic|tissue|transcatheter|artificial mitral valve,
      metallic|porcine|bovine|mechanical mitral valve replacement,
      bioprosthetic|prosthetic|tissue|transcatheter|artificial mitral valve replacement,
      mechanical|tissue|bioprosthetic|metallic mvr,
      mitral valve replacement for stenosis|regurgitation,
      mitral valve replacement for mitral stenosis|regurgitation,
      mitral prosthesis|bioprosthesis for mitral stenosis|regurgitation,
      mechanical|bioprosthetic|prosthetic mitral valve for mitral stenosis|regurgitation,
      mvr for mitral stenosis|regurgitation, mitral valve prosthesis,
      St Jude mitral valve|prosthesis, biological|biologic mitral prosthesis|valve]
  double valve replacement:
    means: [prosthetic_valve, aortic_prosthesis, mitral_prosthesis]
    if_recent: recent_cardiac_procedure
    also: [aortic and mitral replacement, aortic and mitral valve replacement,
      mitral and aortic valve replacement, mitral and aortic bioprosthesis|prosthesis,
      aortic and mitral bioprosthesis|prosthesis, mitral and aortic mechanical prostheses,
      mitral and aortic mechanical|metallic prosthesis]
  Bentall:
    means: [prosthetic_valve, aortic_prosthesis, aortic_surgery]
    also: [Bentall procedure|operation|surgery, valved aortic conduit|graft]
  aortic valve replacement for endocarditis:
    means: [prosthetic_valve, aortic_prosthesis, past_endocarditis]
    also: [mechanical|bioprosthetic|prosthetic aortic valve for endocarditis,
      mechanical|bioprosthetic aortic valve replacement for endocarditis,
      aortic prosthesis|bioprosthesis for endocarditis]
  mitral valve replacement for endocarditis:
    means: [prosthetic_valve, mitral_prosthesis, past_endocarditis]
    also: [mechanical|bioprosthetic|prosthetic mitral valve for endocarditis,
      mechanical|bioprosthetic mitral valve replacement for endocarditis,
      mitral prosthesis|bioprosthesis for endocarditis]
  mitral clip:
    means: [valve_repair]
    if_recent: recent_cardiac_procedure
    also: [mitral|tricuspid clip|ring]
  mitral valve repair:
    means: [valve_repair, cardiac_surgery]
    if_recent: recent_cardiac_procedure
    also: [valve repair, mitral|tricuspid repair, mitral repair with ring]
  mitral valvotomy:
    means: [valvotomy]
    if_recent: recent_cardiac_procedure
    also: [mitral|aortic|pulmonary valvotomy, balloon mitral|aortic|pulmonary valvotomy]
  Mustard operation:
    means: [congenital_repair]
    if_recent: recent_cardiac_procedure
    also: [Mustard|Senning|Glenn|Blalock operation|repair|shunt, arterial|atrial switch,
      asd|vsd|pda repair|closure|closed|patched|ligation,
      atrial|ventricular septal defect repair|closure|closed|patched,
      atrial|ventricular septal defect operated, asd|vsd|pda operated,
      secundum|primum|perimembranous|atrial defect closed|closure|repair,
      ductus ligation|closed|closure, Rastelli|Norwood operation|procedure]
  aorta repair:
    means: [aortic_surgery]
    if_recent: recent_surgery
    also: [aorta repair|surgery|graft|stent, aortic root|arch replacement, aneurysm repair|graft,
      abdominal|thoracic|aortic aneurysm repair|graft, stent graft,
      stent graft thoracic|aortic|abdominal aneurysm, aortoiliac|aortobiiliac graft|bypass,
      aorto iliac|femoral|bifemoral graft|bypass,
      endovascular repair |abdominal|thoracic aortic aneurysm,
      aortic|thoracic endoprosthesis|endograft]
  stem cell transplant:
    means: [stem_cell_transplant, immunosuppression]
    also: [bone marrow transplant, allogeneic|autologous|hematopoietic stem cell transplant,
      graft-versus-host disease, GVHD, HSCT, marrow transplant,
      allogeneic|autologous marrow transplant, autologous|allogeneic transplant]
  pneumonectomy: {means: [lung_resection], if_recent: recent_surgery}
  pacemaker lead extraction:
    means: [right_heart_instrument]
    if_recent: recent_cardiac_procedure
    also: [pacemaker|defibrillator lead extraction]
  home oxygen: {means: [oxygen, home_oxygen], also: [LTOT, long-term oxygen, domiciliary oxygen]}
  pacemaker for heart block:
    means: [pacemaker, conduction_disease]
    also: [pacemaker for av block, pacemaker for complete heart block,
      pacemaker for complete av block, pacemaker for complete block,
      pacemaker for advanced|trifascicular block]
  rate-control medication: {means: [unnamed_heart_drug], also: [rate-control medication|drug]}
  antiarrhythmic drug:
    means: [unnamed_antiarrhythmic]
    also: [antiarrhythmic drug|medication, rhythm drug|medication, rhythm control drug|medication]
  triple antithrombotic therapy: {means: [antiplatelet, anticoagulant]}
  immunosuppressive drugs:
    means: [immunosuppression]
    within: 1 year
    also: [immunosuppressive drugs|therapy|medication, graft|transplant rejection]
  lung transplant:
    means: [past_surgery, immunosuppression]
    also: [lung|liver|pancreas|organ transplant]
  trastuzumab deruxtecan: {means: [anthracycline, lung_toxic_drug]}
  methotrexate: {means: [lung_toxic_drug, immunosuppression], also: [leflunomide]}
  immunocompetent: {absent: [immunosuppression, hiv]}
  fluorouracil:
    means: [fluoropyrimidine, chemotherapy]
    also: [5-FU, capecitabine, FOLFOX, FOLFIRI, FOLFIRINOX, tegafur]
  bevacizumab:
    means: [vegf_inhibitor, chemotherapy]
    also: [sunitinib, sorafenib, pazopanib, lenvatinib, axitinib, cabozantinib, regorafenib,
      ramucirumab, ponatinib, nilotinib]
  dasatinib: {means: [serosal_kinase_inhibitor, chemotherapy], also: [bosutinib]}
  ibrutinib: {means: [btk_inhibitor, chemotherapy], also: [acalabrutinib, zanubrutinib]}
  lenalidomide:
    means: [prothrombotic_drug, chemotherapy]
    also: [thalidomide, pomalidomide, asparaginase]
  gold injections:
    means: [glomerular_toxin]
    also: [gold injections|salts, interferon alfa|alpha|beta]
  trimethoprim:
    means: [trimethoprim, antibiotic]
    also: [trimethoprim-sulfamethoxazole, co-trimoxazole, cotrimoxazole, Bactrim, Septra,
      sulfonamide, TMP-SMX]
  slimming pills:
    means: [appetite_suppressant]
    also: [slimming|diet pills|capsules, weight loss supplement|capsules]
  continuous-flow LVAD: {means: [assist_device, mechanical_support]}
  ablated atrial flutter:
    means: [af_ablation, past_arrhythmia]
    also: [slow pathway ablation, accessory pathway ablation, isthmus ablation,
      flutter|svt|vt|wpw ablation, supraventricular|ventricular tachycardia ablation,
      cavotricuspid isthmus ablation]
  potassium rich supplements:
    means: [potassium_supplement]
    also: [potassium rich supplements|diet|foods, potassium tablets|citrate]
  digoxin specific antibody: {means: [digoxin_antibody], also: [digoxin specific antibody|Fab]}
  analgesic abuse: {means: [analgesic], also: [analgesic abuse|overuse]}
  septal myectomy: {means: [septal_reduction], also: [septal myectomy|ablation]}
  topical steroid:
    means: [other_drug]
    also: [topical|nasal|intranasal steroid|corticosteroid, steroid cream|ointment,
      bicarbonate infusion|tablets, nicotine patch|replacement]
  enteral nutrition:
    means: [supportive_care]
    also: [enteral nutrition|feeding, epidural analgesia|catheter, joint|needle|marrow aspiration,
      palliative|comfort|hospice care,
      pelvic|brain|cranial|prostate|abdominal|spine radiotherapy|irradiation,
      variceal ligation|sclerotherapy, fluid|pus|air aspirated, abdominal|surgical drain]
