# What notes often report that bears little on the diagnosis. It is here to be recorded and shown.
format: 1

states:
  gout:
    name: Gout
    synonyms: [gouty arthritis, pseudogout, hyperuricemic arthritis]
    kind: risk
    background: true
    prior: 0.05
  osteoarthritis:
    name: Osteoarthritis
    synonyms: [OA, degenerative joint disease, DJD, degenerative arthritis, spondylosis,
      chronic back pain, sciatica, fibromyalgia, herniated disc, degenerative disc disease,
      gonarthrosis, coxarthrosis, arthrosis, disc hernia]
    kind: risk
    background: true
    prior: 0.05
  osteoporosis:
    name: Osteoporosis
    synonyms: [osteopenia, vertebral fracture, osteoporotic fracture]
    kind: risk
    background: true
    prior: 0.05
  epilepsy:
    name: Epilepsy
    synonyms: [seizure disorder]
    kind: risk
    background: true
    prior: 0.05
  chronic_skin_disease:
    name: Chronic skin disease
    synonyms: [psoriasis, rosacea, acne, pemphigus, lichen planus, seborrheic dermatitis,
      bullous pemphigoid, pyoderma gangrenosum]
    kind: risk
    background: true
    prior: 0.05
  neurological_disease:
    name: Chronic neurological disease
    synonyms: [multiple sclerosis, myasthenia gravis, motor neuron disease,
      amyotrophic lateral sclerosis, cerebral palsy, intellectual disability, learning disability,
      autism, essential tremor, Parkinson disease, learning difficulty, Huntington disease,
      spina bifida, myasthenia, parkinsonism, Parkinson, trigeminal neuralgia,
      spinocerebellar ataxia, hydrocephalus, ADHD, attention deficit disorder, developmental delay,
      mental retardation]
    kind: risk
    background: true
    prior: 0.05
  eye_or_ear_disease:
    name: Chronic eye or ear disease
    synonyms: [glaucoma, cataract, macular degeneration, blindness, deafness, hearing loss,
      hearing aids, Meniere disease, retinitis pigmentosa, cataract surgery, sensorineural deafness,
      deaf, blind, hard of hearing, presbycusis]
    kind: risk
    background: true
    prior: 0.05
  bowel_or_biliary_disease:
    name: Chronic bowel or gallbladder disease
    synonyms: [irritable bowel syndrome, IBS, diverticulosis, diverticular disease, gallstones,
      cholelithiasis, inguinal hernia, umbilical hernia, hernia, ileostomy, colostomy,
      biliary colic, past biliary colic, Gilbert syndrome, lactose intolerance, stoma,
      choledocholithiasis, Helicobacter pylori, pyloric stenosis, megacolon, duodenitis,
      bowel adhesions, pancreatic insufficiency, exocrine pancreatic insufficiency]
    kind: risk
    background: true
    prior: 0.05
  past_urinary_infections:
    name: Recurrent urinary infections
    synonyms: [chronic pyelonephritis]
    background: true
    kind: risk
    prior: 0.05
  unrelated_illness:
    name: Unrelated illness or disability
    synonyms: [liver hemangioma, uses walker, zimmer frame, meningioma, schwannoma, lipoma,
      benign tumor, basal cell carcinoma, personality disorder, vitamin D deficiency, sickle trait,
      sickle cell trait, thalassemia trait, myopia, myopic, rotator cuff tear, Colles fracture,
      uterine prolapse, overactive bladder, recurrent herpes, cold sores, white coat hypertension,
      nephrocalcinosis, osteomalacia, porphyria, chondrocalcinosis, ventriculoperitoneal shunt,
      sleep disorder]
    kind: risk
    background: true
    prior: 0.05
  past_surgery:
    name: Past operation
    synonyms: [tubal ligation, vasectomy, saphenectomy, adenoidectomy, cholecystectomized,
      appendectomized, hysterectomized]
    kind: risk
    background: true
    prior: 0.05
  drug_allergy:
    name: Drug allergy
    kind: risk
    background: true
    prior: 0.05
  endocrine_disease:
    name: Other endocrine disease
    synonyms: [acromegaly, Cushing syndrome, Cushing disease, hyperparathyroidism,
      hypoparathyroidism, polycystic ovary syndrome, PCOS, primary aldosteronism, Conn syndrome,
      hyperaldosteronism, hypogonadism, prediabetes, glucose intolerance, impaired fasting glucose,
      impaired glucose tolerance, diabetes insipidus, SIADH, adrenal adenoma, borderline diabetes]
    kind: risk
    background: true
    prior: 0.05
  menopause:
    name: Past the menopause
    synonyms: [postmenopausal, menopause, menopausal]
    kind: risk
    background: true
    prior: 0.05
  cannabis_use:
    name: Cannabis use
    synonyms: [cannabis, marijuana, smokes marijuana, smokes cannabis, THC, hashish, weed,
      cannabinoids]
    kind: risk
    background: true
    prior: 0.05
  other_tobacco:
    name: Secondhand smoke or chewed tobacco
    synonyms: [secondhand smoke, passive smoker, passive smoke exposure, secondhand smoke exposure,
      chews tobacco, smokeless tobacco, betel nut, snuff]
    background: true
    kind: risk
    prior: 0.05
  caffeine_use:
    name: Heavy caffeine use
    synonyms: [caffeine, coffee, energy drinks, coffee cups, drinks coffee, espresso,
      caffeine tablets, energy drink abuse]
    kind: risk
    background: true
    prior: 0.05
  lives_alone:
    name: Lives alone
    synonyms: [living alone, socially isolated]
    kind: risk
    background: true
    prior: 0.05
  household_pet:
    name: Cat or dog at home
    synonyms: [has a dog, contact with dogs, pets at home, household pets]
    kind: risk
    prior: 0.05
  independent:
    name: Independent in daily life
    synonyms: [independent, independent in daily activities, lives independently,
      good functional status, functionally independent, autonomous, self sufficient]
    background: true
    kind: risk
    prior: 0.05
  recent_fall:
    name: Recent fall
    synonyms: [fall, fell down, mechanical fall, recurrent falls, found on the floor, fall at home]
    kind: risk
    background: true
    prior: 0.05
  little_medical_care:
    name: Little medical care
    synonyms: [no doctor, no medical care, no regular medical care, no primary care,
      did not seek care, did not seek medical care, did not seek medical attention,
      lost to follow-up, no follow-up, no prenatal care, uninsured, never seen a doctor,
      has not seen a doctor, avoids doctors, no regular care, no antenatal care, no cardiac care,
      no care, lost insurance, never followed up, left against medical advice,
      left hospital against advice, no insurance, no health insurance, never had a checkup,
      not seen a physician, no medical follow up]
    kind: risk
    background: true
    prior: 0.05
  heart_trouble_in_family:
    name: Heart trouble in the family
    synonyms: [family thick heart]
    kind: risk
    prior: 0.05
  acid_suppressant:
    name: Acid suppressant
    synonyms: [proton pump inhibitor, PPI, omeprazole, pantoprazole, esomeprazole, lansoprazole,
      rabeprazole, ranitidine, famotidine, cimetidine, antacid, H2 blocker, vonoprazan,
      dexlansoprazole, nizatidine, Nexium, Prilosec, Protonix, Gaviscon, almagate,
      gastric protection, gastroprotection, gastric acid suppressant]
    kind: therapy
    background: true
    prior: 0.05
  antidepressant:
    name: Antidepressant
    synonyms: [SSRI, SNRI, sertraline, fluoxetine, paroxetine, venlafaxine, duloxetine, mirtazapine,
      bupropion, trazodone, fluvoxamine, desvenlafaxine, vortioxetine, milnacipran, mianserin,
      Zoloft, Prozac]
    kind: therapy
    background: true
    prior: 0.05
  sedative:
    name: Sedative or psychiatric drug
    synonyms: [benzodiazepine, lorazepam, diazepam, alprazolam, clonazepam, zolpidem, zopiclone,
      sleeping pills, olanzapine, risperidone, aripiprazole, memantine, mood stabilizer, temazepam,
      oxazepam, bromazepam, midazolam, etizolam, triazolam, brotizolam, lormetazepam, clorazepate,
      eszopiclone, buspirone, paliperidone, lurasidone, anxiolytic, hypnotic, Xanax, Ativan, Valium,
      clomethiazole, tiapride, propofol, ketamine, psychotropic, flunitrazepam, flurazepam,
      nitrazepam, chlordiazepoxide, barbiturate, tranquilizer, sleeping drug]
    kind: therapy
    background: true
    prior: 0.05
  anticonvulsant:
    name: Anticonvulsant
    synonyms: [antiepileptic, gabapentin, pregabalin, levetiracetam, phenytoin, valproate,
      valproic acid, carbamazepine, lamotrigine, topiramate, phenobarbital, primidone,
      oxcarbazepine, zonisamide, clobazam, perampanel, ethosuximide, divalproex, sodium valproate,
      Keppra]
    kind: therapy
    background: true
    prior: 0.05
  analgesic:
    name: Simple or oral opioid analgesic
    synonyms: [acetaminophen, paracetamol, Tylenol, painkillers, analgesics, pain medication,
      tramadol, codeine, oxycodone, hydrocodone, buprenorphine, analgesia, metamizole, dipyrone,
      tapentadol, hydromorphone, dihydrocodeine, Percocet, Vicodin, antipyretic]
    kind: therapy
    background: true
    prior: 0.05
  urate_lowering_drug:
    name: Urate-lowering drug
    synonyms: [allopurinol, febuxostat, probenecid, benzbromarone, topiroxostat]
    kind: therapy
    background: true
    prior: 0.05
  other_antihypertensive:
    name: Alpha blocker or central antihypertensive
    synonyms: [alpha blocker, doxazosin, prazosin, terazosin, tamsulosin, alfuzosin, clonidine,
      methyldopa, moxonidine, silodosin, naftopidil, rilmenidine, guanfacine, phenoxybenzamine,
      Flomax]
    kind: therapy
    background: true
    prior: 0.05
  supplement:
    name: "Vitamin, mineral or herbal supplement"
    synonyms: [multivitamin, vitamins, vitamin D, vitamin C, vitamin E, calcium supplement,
      calcium carbonate, folic acid, prenatal vitamins, iron tablets, iron supplement, oral iron,
      ferrous sulfate, herbal supplement, fish oil, sevelamer, phosphate binder, calcitriol,
      B12 injections, cyanocobalamin, magnesium supplement, alfacalcidol, cholecalciferol,
      ergocalciferol, calcifediol, eldecalcitol, paricalcitol, omega 3, coenzyme Q10,
      magnesium oxide, intravenous iron, ferric carboxymaltose, calcium and vitamin D,
      calcium acetate, lanthanum, lanthanum carbonate, sodium bicarbonate tablets]
    kind: therapy
    background: true
    prior: 0.05
  antiviral:
    name: Antiviral or antituberculous drug
    synonyms: [antiretroviral, antiretroviral therapy, HAART, acyclovir, valacyclovir, oseltamivir,
      remdesivir, isoniazid, rifampin, rifampicin, dolutegravir, emtricitabine, lamivudine,
      efavirenz, entecavir, sofosbuvir, ethambutol, pyrazinamide, ledipasvir, velpatasvir,
      daclatasvir, glecaprevir, pibrentasvir, ganciclovir, valganciclovir, famciclovir,
      molnupiravir, favipiravir, baloxavir, raltegravir, bictegravir, nevirapine, rilpivirine,
      Biktarvy, Truvada, Tamiflu, ethionamide, direct acting antivirals]
    kind: therapy
    background: true
    prior: 0.05
  antihistamine:
    name: Antihistamine
    synonyms: [cetirizine, loratadine, diphenhydramine, fexofenadine, levocetirizine, desloratadine,
      bilastine, chlorpheniramine, promethazine, ebastine, dexchlorpheniramine, rupatadine,
      olopatadine, epinastine]
    kind: therapy
    background: true
    prior: 0.05
  laxative:
    name: Laxative
    synonyms: [lactulose, senna, docusate, polyethylene glycol, bisacodyl, macrogol, psyllium,
      enema, lubiprostone]
    kind: therapy
    background: true
    prior: 0.05
  bisphosphonate:
    name: Bisphosphonate
    synonyms: [alendronate, risedronate, zoledronic acid, denosumab, zoledronate, ibandronate]
    kind: therapy
    background: true
    prior: 0.05
  hormonal_cancer_therapy:
    name: Hormonal cancer therapy
    synonyms: [letrozole, anastrozole, exemestane, aromatase inhibitor, leuprolide, goserelin,
      bicalutamide, androgen deprivation therapy, enzalutamide, abiraterone, degarelix, fulvestrant,
      triptorelin, leuprorelin, apalutamide, darolutamide, flutamide, relugolix, GnRH agonist]
    kind: therapy
    background: true
    prior: 0.05
  other_drug:
    name: Other drug
    synonyms: [baclofen, tizanidine, cyclobenzaprine, muscle relaxant, riluzole, levodopa,
      carbidopa, carbidopa-levodopa, pramipexole, ropinirole, amantadine, oxybutynin, solifenacin,
      tolterodine, mirabegron, finasteride, dutasteride, ursodeoxycholic acid, ursodiol, rifaximin,
      metoclopramide, prochlorperazine, meclizine, betahistine, sucralfate, cinacalcet, latanoprost,
      melatonin, varenicline, naltrexone, disulfiram, pentoxifylline, isotretinoin, terbinafine,
      nystatin, guaifenesin, dextromethorphan, antitussive, cough syrup, expectorant, carbocisteine,
      acetylcysteine, antiemetic, patiromer, tolvaptan, vericiguat, desmopressin, fludrocortisone,
      modafinil, atomoxetine, orlistat, octreotide, lanreotide, polypharmacy, tocolytic, ritodrine,
      atosiban, oxytocin, misoprostol, magnesium sulfate, filgrastim, pegfilgrastim, biperiden,
      citicoline, diosmin, cinitapride, mucolytic, ambroxol, bromhexine, antifungal, caspofungin,
      micafungin, anidulafungin, echinocandin, albendazole, mebendazole, ivermectin, praziquantel,
      benznidazole, artesunate, artemether, atovaquone, methocarbamol, butylscopolamine, hyoscine,
      antispasmodic, mebeverine, simethicone, progesterone, levonorgestrel, desogestrel, progestin,
      teriparatide, mannitol, calcium gluconate, naloxone, flumazenil, lidocaine, isoproterenol,
      isoprenaline, vasodilator, potassium binder, polystyrene sulfonate, Kayexalate,
      phytomenadione, albumin infusion, activated charcoal, piracetam, flunarizine, cinnarizine,
      rasagiline, selegiline, entacapone, rotigotine, trihexyphenidyl, brimonidine, dorzolamide,
      bimatoprost, travoprost, artificial tears, acamprosate, fesoterodine, trospium, pancrelipase,
      rebamipide, mosapride, teprenone, cisatracurium, vecuronium, growth hormone, somatostatin,
      cold remedy, anticholinergic, sevoflurane, isoflurane, desflurane, remifentanil]
    background: true
    kind: therapy
    prior: 0.05
  supportive_care:
    name: Supportive care or minor procedure
    synonyms: [gastroscopy, endoscopy, extubated, extubation, sedation, sedated, prone ventilation,
      nasogastric tube, plasmapheresis, plasma exchange, apheresis, local anesthesia, loop recorder,
      intrauterine device, IUD, copper IUD, brachytherapy, intravesical BCG, BCG instillations,
      endometrial ablation, arterial line, compression stockings, pneumatic compression,
      phototherapy, hyperbaric oxygen, vaccinations up to date, BCG vaccine, pleurodesis,
      sphincterotomy, biliary drainage, feeding jejunostomy, uterine artery embolization,
      hypertonic saline]
    kind: therapy
    background: true
    prior: 0.05
  psychosis:
    name: Psychotic illness
    synonyms: [schizophrenia, schizoaffective disorder, psychosis, paranoid schizophrenia,
      delusional disorder]
    prior: 0.01
    kind: risk
    background: true
  occupation:
    name: "Occupation, origin or home life"
    synonyms: [teacher, student, soldier, electrician, gardener, nursing aide, accountant, lawyer,
      engineer, clerk, shopkeeper, market trader, salesman, housewife, homemaker, chef, waiter,
      waitress, carpenter, painter, police officer, firefighter, bus driver, laborer, fisherman,
      businessman, musician, unemployed, postman, sailor, secretary, cashier, mechanic, bartender,
      publican, cabinetmaker, cleaner, janitor, pilot, programmer, schoolteacher, professor,
      librarian, mail carrier, pharmacist, pharmacy technician, paramedic, receptionist, manager,
      executive, banker, architect, tailor, seamstress, security guard, civil servant,
      company employee, trumpet player, yoga teacher, healthcare worker, nurse practitioner,
      physiotherapist, taxi driver, widow, widower, married, lives in the countryside,
      lives in a rural area, rural residence, lives group home, lives with family, dancer,
      nurse by profession, hospital nurse, school nurse, salesperson, shop assistant,
      administrative worker, journalist, bricklayer, childminder, delivery driver, pensioner,
      health worker]
    background: true
    kind: risk
    prior: 0.05
  sedentary:
    name: Sedentary
    synonyms: [sedentary lifestyle, physically inactive]
    background: true
    kind: risk
    prior: 0.05
  overweight:
    name: Overweight
    kind: risk
    prior: 0.05
  past_pregnancy:
    name: Past pregnancy
    synonyms: [multiparous, since first pregnancy, gestational diabetes, multipara, gravida,
      gravida para, primiparous, parous]
    background: true
    kind: risk
    prior: 0.05
  patent_foramen_ovale:
    name: Patent foramen ovale
    synonyms: [PFO]
    prior: 0.05
    kind: risk
    background: true

findings:
  height:
    name: Height
    synonyms: [body height]
    section: vitals
    measure: {unit: cm, other_units: {m: 100}, plausible: [100, 230]}
  lymphocyte_share:
    name: Lymphocyte share
    synonyms: [lymphocytes, lymphs]
    section: laboratory
    measure: {unit: "%", plausible: [0, 100], normal_range: [20, 45]}
  red_cell_count:
    name: Red cell count
    synonyms: [RBC, RBC count, erythrocytes, erythrocyte count]
    section: laboratory
    measure:
      unit: 10^12/L
      other_units: {10^6/uL: 1, million/uL: 1, million/mm3: 1}
      plausible: [0.3, 10]
      normal_range: [3.9, 5.9]
  cd4_count:
    name: CD4 count
    synonyms: [CD4 cells]
    section: laboratory
    measure: {unit: "/uL", plausible: [0, 3000], normal_range: [500, 1500]}
  base_excess:
    name: Base excess
    section: blood_gas
    measure: {unit: mmol/L, other_units: {mEq/L: 1}, plausible: [-40, 40], normal_range: [-2, 2]}
  neck_stiffness:
    name: Neck stiffness
    synonyms: [stiff neck, nuchal rigidity, meningism, meningismus, meningeal signs]
    section: examination
    importance: minor
    silence: 0
    prior: 0.01
    causes: {other_infection: 0.02}
  abnormal_pupils:
    name: Abnormal pupils
    synonyms: [unequal pupils, anisocoria, pinpoint pupils, dilated pupils, fixed pupils]
    section: examination
    importance: minor
    silence: 0
    prior: 0.0092
    causes: {stroke: 0.053}
  reduced_bowel_sounds:
    name: Reduced bowel sounds
    synonyms: [absent bowel sounds, no bowel sounds, hypoactive bowel sounds]
    section: examination
    importance: minor
    silence: 0
    prior: 0.01
    causes: {pancreatitis: 0.3, gastroenteritis: 0.05}
  ecg_atrial_ectopy:
    name: Atrial ectopic beats
    synonyms: [premature atrial contractions, PACs, atrial premature beats, atrial ectopy, APCs]
    section: ecg
    importance: minor
    silence: 0
    prior: 0.014
    causes: {left_atrial_enlargement: 0.026}
  ecg_early_repolarization:
    name: Early repolarization
    synonyms: [J-point elevation]
    section: ecg
    importance: minor
    silence: 0
    prior: 0.01
    causes: {athlete: 0.3}
  cxr_tortuous_aorta:
    name: Tortuous or calcified aorta
    synonyms: [tortuous aorta, unfolded aorta, aortic calcification, calcified aortic knob]
    section: chest_film
    importance: minor
    silence: 0
    prior: 0.01
    causes: {atherosclerosis: 0.03}
  mitral_gradient:
    name: Mean mitral gradient
    section: echo
    measure: {unit: mmHg, plausible: [0, 50], normal_range: [0, 3]}
  walk_distance:
    name: Six-minute walk distance
    synonyms: [6-minute walk, six-minute walk, 6-minute walk distance, 6MWD]
    section: special_tests
    measure: {unit: m, plausible: [0, 1000], normal_range: [400, 800]}
