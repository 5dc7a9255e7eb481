# Devices, operations and acute treatment.
format: 1

states:
  # Devices and operations
  coronary_bypass:
    name: Coronary bypass graft
    synonyms: [CABG, coronary artery bypass graft, bypass surgery, coronary bypass,
      coronary artery bypass grafting, bypass graft, triple bypass, LIMA graft, vein harvest,
      aortocoronary bypass, surgical revascularization]
    section: devices
    kind: therapy
    causes: {coronary_artery_disease: 0.14}
  coronary_stent:
    name: Coronary stent
    synonyms: [stent, stents, stented, PCI, angioplasty, percutaneous coronary intervention,
      drug-eluting stent, PTCA, coronary stents, stenting, right coronary stenting,
      coronary stenting, rotational atherectomy, in-stent restenosis, stent restenosis]
    section: devices
    kind: therapy
    causes: {coronary_artery_disease: 0.22, recent_myocardial_infarction: 0.52}
  prosthetic_valve:
    name: Prosthetic valve
    synonyms: [valve replacement, mechanical valve, bioprosthetic valve, tissue valve,
      artificial valve, bioprosthesis, prosthetic heart valve, pulmonary valve replacement,
      Melody valve, valve conduit, pulmonary conduit, transcatheter valve, valve homograft]
    section: devices
    kind: therapy
    prior: {p: 0.012, by: age, at: {30: 0.003, 75: 0.02}}
    usually_known: 0.99
  aortic_prosthesis:
    name: Aortic prosthesis
    section: devices
    kind: therapy
    prior: 0.0001
    causes: {prosthetic_valve: 0.63}
    usually_known: 0.01
  mitral_prosthesis:
    name: Mitral prosthesis
    section: devices
    kind: therapy
    prior: 0.0001
    causes: {prosthetic_valve: 0.35}
    usually_known: 0.01
  valve_repair:
    name: Valve repair or clip
    synonyms: [annuloplasty, MitraClip, annuloplasty ring, edge-to-edge repair]
    section: devices
    kind: risk
    prior: 0.002
  valvotomy:
    name: Valvotomy
    synonyms: [balloon valvotomy, closed valvotomy, balloon valve]
    section: devices
    kind: therapy
    prior: 0.0003
    causes:
      mitral_stenosis: 0.049
      aortic_stenosis: 0.0047
      pulmonic_stenosis: 0.1
  congenital_repair:
    name: Complex or repaired congenital defect
    synonyms: [Fontan, Fontan operation, Fontan circulation, atrioventricular canal repaired,
      septal patch, septal patch operation, Amplatzer, septal occluder, pfo closure,
      heart surgery as a child, congenital heart surgery, transposition of the great arteries,
      congenitally corrected transposition, truncus arteriosus, single ventricle, tricuspid atresia]
    section: devices
    kind: risk
    prior: 0.001
  aortic_surgery:
    name: Surgery on the aorta
    synonyms: [TEVAR, EVAR, aortic graft surgery, ascending aorta replacement, dissection repair,
      aortic stent graft, ascending aorta graft, aorta composite graft,
      endovascular aneurysm repair, David procedure, valve sparing root replacement,
      frozen elephant trunk, thoracic and abdominal aortic stent graft, endograft]
    section: devices
    kind: risk
    prior: 0.002
    causes: {aortic_aneurysm: 0.068}
  transplanted_heart:
    name: Transplanted heart
    section: devices
    kind: risk
    prior: 0.0004
  stem_cell_transplant:
    name: Stem cell transplant
    section: devices
    kind: therapy
    prior: 0.0006
  lung_resection:
    name: Lung resection
    synonyms: [pneumonectomy, lobectomy, wedge resection, thoracotomy,
      lung volume reduction surgery]
    section: devices
    kind: therapy
    prior: 0.002
  assist_device:
    name: Long-term ventricular assist device
    synonyms: [HeartMate, durable LVAD, continuous-flow LVAD, continuous-flow assist device,
      continuous flow left ventricular assist device, HeartWare, destination LVAD]
    section: devices
    kind: therapy
    prior: 0.0002
    causes: {dilated_cardiomyopathy: 0.0043}
  right_heart_instrument:
    name: Lead extraction or heart biopsy
    synonyms: [lead extraction, endomyocardial biopsy, endomyocardial biopsies,
      right ventricular biopsy]
    section: devices
    kind: therapy
    prior: 0.0005
  home_oxygen:
    name: Oxygen at home
    synonyms: [night oxygen]
    section: devices
    kind: therapy
    prior: 0.0005
    causes:
      copd: 0.064
      interstitial_lung_disease: 0.15
      cor_pulmonale: 0.17
      pulmonary_hypertension: 0.061
    background: true
  pacemaker:
    name: Pacemaker
    synonyms: [permanent pacemaker, PPM, dual-chamber pacemaker, single-chamber pacemaker,
      pacemaker lead, leadless pacemaker, ventricular leads, lead revision, VVIR pacemaker,
      His bundle pacemaker, abandoned leads, pacemaker upgrade]
    section: devices
    kind: therapy
    prior: 0.004
    causes:
      conduction_disease: 0.11
      sick_sinus_syndrome: 0.25
      atrial_fibrillation: 0.017
      cardiac_amyloidosis: 0.047
      aortic_prosthesis: 0.064
  defibrillator:
    name: Defibrillator or resynchronization
    synonyms: [ICD, AICD, implantable defibrillator, implantable cardioverter-defibrillator, CRT,
      CRT-D, biventricular pacemaker, cardiac resynchronization, resynchronization device,
      cardiac resynchronization device, subcutaneous ICD, defibrillator lead, resynchronization,
      resynchronizer]
    section: devices
    kind: therapy
    prior: 0.0005
    causes:
      reduced_ejection_fraction_failure: 0.12
      hypertrophic_cardiomyopathy: 0.071
      arrhythmogenic_cardiomyopathy: 0.2
      sarcoidosis: 0.02
  af_ablation:
    name: Catheter ablation
    synonyms: [AF ablation, pulmonary vein isolation, ablation, av node ablation,
      catheter ablation mitral isthmus, cryoballoon ablation, ablation for atrial fibrillation]
    section: devices
    kind: therapy
    prior: {p: 0.001, scaled: {past_arrhythmia: 300}}
    causes: {atrial_fibrillation: 0.027}
  septal_reduction:
    name: Septal myectomy or ablation
    synonyms: [myectomy, alcohol septal ablation, mavacamten]
    section: devices
    kind: therapy
    causes: {hypertrophic_cardiomyopathy: 0.035}
  dialysis:
    name: Dialysis
    synonyms: [hemodialysis, peritoneal dialysis, HD, renal replacement therapy,
      maintenance hemodialysis, CAPD, ultrafiltration, hemofiltration, hemodiafiltration, CVVH,
      CVVHDF, CVVHD]
    section: devices
    kind: therapy
    prior: 0.0001
    causes: {end_stage_renal_disease: 0.52}

  # Acute care. These are given after the patient is seen, so they are no evidence of a diagnosis.
  oxygen:
    name: Oxygen
    synonyms: [O2, supplemental oxygen, nasal cannula, nasal prongs, face mask, non-rebreather,
      non-rebreather mask, high-flow oxygen, high-flow nasal cannula, HFNC, oxygen therapy,
      Venturi mask]
    section: acute_care
    kind: therapy
    prior: 0.05
  ventilation:
    name: Positive-pressure ventilation
    synonyms: [mechanical ventilation, intubated, ventilated, intubation, ventilator,
      noninvasive ventilation, NIV, BiPAP, CPAP, PEEP, mechanically ventilated, reintubated,
      reintubation, orotracheal intubation, assisted ventilation, ventilatory support,
      difficult intubation]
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
    synonyms: [transfusion, packed red cells, PRBC, transfused, massive transfusion, blood products,
      plasma transfusion, unit red cells, unit red blood cells, transfusion reaction,
      reaction after red cell transfusion, polytransfused, units of blood]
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
    synonyms: [noradrenaline, Levophed, vasopressor, vasopressors, pressors, vasopressin, amines]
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
      unfractionated heparin, fondaparinux, dalteparin, heparinized, bemiparin, nadroparin,
      tinzaparin, bivalirudin, argatroban, thromboprophylaxis]
    section: acute_care
    kind: therapy
    prior: 0.005
  thrombolysis:
    name: Thrombolysis
    synonyms: [thrombolysed, thrombolytic, alteplase, tPA, tenecteplase, streptokinase,
      fibrinolysis]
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
    synonyms: [DC cardioversion, DCCV, electrical cardioversion, defibrillation, shocked by AED,
      AED shock, shock delivered, failed cardioversion]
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
    synonyms: [pericardial drain, pericardial window, pericardial drainage,
      pericardial fluid drained]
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
      meropenem, co-amoxiclav, piperacillin, cefotiam, cefmetazole, cefdinir, cefditoren,
      cefpodoxime, ceftaroline, cefoperazone, sulbactam, ampicillin sulbactam, cloxacillin,
      dicloxacillin, benzylpenicillin, carbapenem, ofloxacin, norfloxacin, quinolone, fosfomycin,
      tigecycline, aztreonam, antimicrobial, antimicrobials, beta lactam, cefaclor, cefadroxil,
      cefalotin, cefoxitin, cefditoren pivoxil, cefcapene, ceftibuten, ceftolozane, dalbavancin,
      pivmecillinam, antibiotherapy]
    section: acute_care
    kind: therapy
    prior: 0.03
  digoxin_antibody:
    name: Digoxin antibody
    synonyms: [digoxin immune Fab, DigiFab, Digibind, antibody fragments, Fab fragments]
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
