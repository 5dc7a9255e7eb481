# Exposures, and the events that set an illness off.
format: 1

states:
  # Exposures
  endemic_origin:
    name: From a region with rheumatic fever and tuberculosis
    synonyms: [immigrant, recent immigrant, refugee, emigrated, immigrated, from Africa, from Asia,
      from China, developing country, grew up abroad, Aboriginal Australian, Torres Strait Islander]
    kind: risk
    prior: 0.04
  latin_america:
    name: Rural Latin America or its insects
    synonyms: [from Latin America]
    kind: risk
    prior: 0.01
  high_altitude:
    name: Lives at high altitude
    synonyms: [high altitude, altitude, high-altitude trek, Andes, Tibet, Tibetan plateau,
      mountaineering]
    kind: risk
    prior: 0.002
  asbestos_exposure:
    name: Asbestos exposure
    synonyms: [asbestos, shipyard worker, shipyard work, shipbuilder, insulation worker, plumber,
      pipe fitter, roofer, construction worker, demolition worker, worked in construction,
      worked in a shipyard, lagger, shipyard lagger, boilermaker, boiler worker, brake mechanic,
      docker, dockyard worker, insulator, builder, navy shipyard, steamfitter, asbestos plaques]
    kind: risk
    prior: 0.012
  dust_exposure:
    name: Dust or cooking smoke exposure
    synonyms: [silica exposure, coal miner, miner, mining, sandblaster, sandblasting, stone cutter,
      quarry worker, foundry worker, beryllium exposure, occupational dust, dust exposure,
      biomass smoke, biomass smoke exposure, biomass fuel exposure, wood smoke exposure,
      cooks over wood fire, cuts engineered stone, engineered stone countertops, engineered stone,
      welder, machinist, tunneler, dental technician, gold miner, hard metal worker, talc,
      artificial stone, cuts artificial stone, cuts artificial stone countertops, quarry driller,
      rock driller, tungsten carbide, indium, smelter, cadmium smelter, grain worker,
      aerospace machinist, denim sandblaster, indoor cooking smoke, dung fire cooking, plasterer]
    kind: risk
    prior: 0.012
  bird_exposure:
    name: "Birds, hay or mold"
    synonyms: [bird keeper, keeps birds, pigeons, pigeon breeder, parrots, bird exposure, moldy hay,
      mold exposure, hot tub, feather bedding, budgerigar, parakeet, cockatiel, humidifier,
      mushroom worker, doves, chicken coop, aviary, canary, lovebirds, mould, live poultry market]
    kind: risk
    prior: 0.01
  damp_home:
    name: Old or damp home
    synonyms: [sunless wooden house]
    kind: risk
    prior: 0.004
  farm_work:
    name: Farm work
    synonyms: [farmer, farming, farmhand, agricultural worker, farm worker, lives on a farm,
      sugarcane cutter, pesticide exposure]
    kind: risk
    prior: 0.015
  tick_exposure:
    name: Tick exposure
    synonyms: [tick bite, hiking, camping, camping trip, hiking trip, wooded area, forest ranger,
      forester, forestry worker, landscaper, deer hunter, hunter, Connecticut, New England,
      Cape Cod, camping Connecticut, ticks, deer tick, camp counselor, Martha Vineyard, Nantucket,
      tick removed]
    kind: risk
    prior: 0.004

  # Triggers
  pregnancy:
    name: Pregnant
    synonyms: [pregnancy, in labor, third trimester, second trimester, first trimester, gravid,
      gestation, pregnancy test positive, positive pregnancy test, hCG positive, primigravida,
      expecting twins, weeks gestation, trimester, antepartum, multigravida, induced labor,
      labor induction, premature rupture of membranes]
    kind: risk
    prior:
      p: 0.002
      by: age
      at:
        18: 0.03
        38: 0.03
        48: 0.0003
        55: 0.00001
      scaled: {male: 0.00001}
  postpartum:
    name: Recently gave birth
    synonyms: [postpartum, post-partum, after delivery, recent delivery, puerperium, peripartum,
      gave birth, delivered, cesarean section, caesarean, vaginal delivery, childbirth, delivery,
      delivered child, puerperal, twins by cesarean, cesarean under spinal, vaginal birth, puerpera,
      home birth, normal vaginal delivery, episiotomy]
    kind: risk
    prior:
      p: 0.001
      by: age
      at:
        18: 0.015
        38: 0.015
        48: 0.0002
        55: 0.00001
      scaled: {male: 0.00001}
    past_episodes: [{state: postpartum, within: 6 months}, {state: past_pregnancy}]
  complicated_delivery:
    name: Difficult delivery or abnormal placenta
    synonyms: [placental abruption, abruptio placentae, uterine rupture]
    kind: risk
    prior: 0.0005
  preeclampsia:
    name: Preeclampsia or twin pregnancy
    synonyms: [preeclampsia, pre-eclampsia, eclampsia, gestational hypertension, HELLP syndrome,
      pregnancy-induced hypertension]
    kind: risk
    prior: 0.0005
  recent_surgery:
    name: Recent surgery
    synonyms: [surgery, postoperative, post-op, operation, hip replacement, knee replacement,
      hip surgery, knee surgery, orthopedic surgery, abdominal surgery, laparotomy, colectomy,
      cholecystectomy, hysterectomy, appendectomy, arthroplasty, general anesthesia, hip fracture,
      tendon surgery, spinal surgery, abdominoplasty, anesthesia, induction of anesthesia,
      hip revision, thrombectomy, sclerotherapy, myomectomy, oophorectomy, cystectomy,
      tonsillectomy, mastoidectomy, intraoperative, perioperative, vein foam sclerotherapy,
      pancreaticoduodenectomy, pancreatectomy, hepatectomy, sigmoidectomy, gastroplasty,
      herniorrhaphy, hernioplasty, osteosynthesis, arthrodesis, meniscectomy, rotator cuff repair,
      hemiarthroplasty, debridement, laparoscopic surgery, neurosurgery, salpingectomy,
      transurethral resection bladder tumor, bladder tumor resected, orchiectomy, parathyroidectomy,
      hemorrhoidectomy, ureteroscopy, pyeloplasty, ureteral reimplantation, cystoprostatectomy,
      adnexectomy, lymphadenectomy, thymectomy, Billroth, reoperation, reoperated, relaparotomy,
      reintervention, fasciotomy, skin graft, small bowel resection, postsurgical,
      anesthetic induction, tourniquet release, Hartmann colostomy, esophagectomy,
      abdominal operation]
    kind: risk
    prior: 0.04
    past_episodes: [{state: recent_surgery, within: 3 months}, {state: past_surgery}]
  recent_cardiac_procedure:
    name: Recent heart surgery or procedure
    synonyms: [recent cardiac surgery, recent CABG, recent ablation, recent pacemaker insertion,
      recent cardiac catheterization, recent valve surgery, recent TAVR, post-cardiotomy,
      pacemaker insertion, pacemaker implantation, temporary pacing wire removed, Watchman device,
      transseptal puncture, electrophysiology study, transseptal ablation,
      transcatheter valve deployed, right heart catheterization procedure, valve in valve procedure]
    kind: risk
    prior: 0.006
  catheter_complication:
    name: Complication of a heart catheter or lead
    synonyms: [coronary artery perforation, pacemaker lead perforation, steam pop,
      iatrogenic coronary dissection]
    kind: risk
    prior: 0.0003
  chest_procedure:
    name: Recent needle or procedure in the chest
    synonyms: [thoracentesis, lung biopsy, bronchoscopy, transbronchial biopsy, nerve block,
      subclavian puncture, needle biopsy lung nodule, lung nodule biopsy, transthoracic biopsy,
      endobronchial valves, trigger point injection, dry needling, acupuncture upper back,
      fine-bore feeding tube, chest compressions, pectus bar, Nuss bar, hiatal hernia repair,
      fundoplication, thoracenteses, brachial plexus block, transbronchial needle aspiration, EBUS,
      mediastinoscopy, CT guided lung biopsy, thoracocentesis]
    kind: risk
    prior: 0.002
  abdominal_procedure:
    name: Recent biopsy or procedure on the kidney or liver
    synonyms: [lithotripsy, extracorporeal lithotripsy, extracorporeal shock wave lithotripsy, ESWL,
      nephrolithotomy, chemoembolization, TACE]
    kind: risk
    prior: 0.002
  central_line:
    name: Central venous line
    synonyms: [central line, central venous catheter, PICC, PICC line, dialysis catheter, port,
      Hickman line, tunneled catheter, subclavian line, central line in place, port catheter,
      implanted port, parenteral nutrition, TPN, portacath, port-a-cath, permcath,
      hemodialysis catheter, ventriculoatrial shunt, midline catheter, chemoport,
      peripherally inserted central catheter, Broviac, central catheter, venous reservoir]
    kind: risk
    prior: 0.01
  device_infection:
    name: Infected line or device pocket
    synonyms: [infected central line, catheter-related bloodstream infection, sternal osteomyelitis,
      driveline infection]
    kind: risk
    prior: 0.001
  skin_puncture:
    name: "Wound, bite or injection"
    synonyms: [acupuncture, tattoo, piercing, animal bite, dog bite, skin wound, joint injection,
      body piercing, splinter, thorn prick, fish bone injury, stepped on a nail, fish spine,
      wet cupping, mesotherapy, rose thorn injury]
    kind: risk
    prior: 0.01
  dental_procedure:
    name: Dental work or endoscopy
    synonyms: [dental procedure, dental extraction, tooth extraction, dental work, dental cleaning,
      poor dentition, dental caries, dental abscess, periodontal disease, root canal,
      poor oral hygiene, dental surgery, dental work or decay, colonoscopy, recent colonoscopy,
      cystoscopy, dental scaling, periodontitis, ERCP, polypectomy, prostate biopsy,
      urethral dilation, intrauterine device insertion, orthodontic braces, oral surgery, pyorrhea,
      bad teeth, infected dental implant, septic mouth, colonoscopic polypectomy,
      dental manipulation, transrectal prostate biopsy, transrectal biopsy, tooth implant]
    kind: risk
    prior: 0.02
  recent_admission:
    name: Recent hospital stay
    synonyms: [recent hospitalization, recently hospitalized, recent admission, hospitalized,
      in ICU, inpatient, intensive care stay, intensive care, intensive care unit,
      transferred from another hospital, hospitalizations, readmission]
    kind: risk
    prior: 0.08
  immobility:
    name: Immobility
    synonyms: [bedridden, bed rest, immobilization, immobile, bedbound, leg cast, plaster cast,
      leg fracture, ankle fracture, wheelchair-bound, less mobile, reduced mobility, paraplegic,
      quadriplegic, tetraplegic, spinal cord injury, catatonic, catatonia, physically restrained,
      housebound, chairbound, walking boot, pubic ramus fracture, prolonged gaming, mostly in bed,
      in bed most of the day, bedfast, hemiplegic, traction, tibial plateau fracture,
      Achilles rupture, Achilles tendon rupture, orthopedic boot, sedentary gaming]
    kind: risk
    prior: 0.04
  long_travel:
    name: Long journey
    synonyms: [long flight, long-haul flight, long car ride, long drive, recent flight,
      recent travel, air travel, long bus ride, transatlantic flight, truck driver, road trip,
      flight, returned from long flight, lorry driver, trucker, drove, foreign travel]
    kind: risk
    prior: 0.015
  emotional_stress:
    name: Severe emotional stress
    synonyms: [emotional stress, bereavement, recent bereavement, grief, death of spouse,
      death of husband, husband died, son died, argument, heated argument, fright, stressful event,
      psychological stress, stress, funeral, assault, robbery, earthquake, bad news,
      emotional upset, acute stress, robbed, robbed at gunpoint, graveside, home destroyed by fire,
      lost savings, bankruptcy, eviction, evicted, surprise party, surprise birthday party, jackpot,
      won casino jackpot, lottery win, lawsuit, public speaking, terrified, hurricane, breakup,
      fired from job, tornado, recently widowed, panic after accident, road rage, armed robbery,
      house flooded, stressful situation, recent divorce, stressful divorce]
    kind: risk
    prior: 0.02
  heavy_exertion:
    name: Sudden heavy exertion
    synonyms: [weightlifting, heavy lifting, lifting weights, strenuous exercise, shoveling snow,
      marathon, intense exercise, CrossFit, bench press, deadlift, pushing a car, chopping wood,
      rowing, painted ceiling, half marathon, triathlon, forced march, military training,
      ran marathon]
    kind: risk
    prior: 0.01
  chest_trauma:
    name: Chest injury
    synonyms: [chest trauma, blunt chest trauma, stab wound to chest, penetrating chest trauma,
      blow to the chest, steering wheel injury, gunshot to chest, rib fractures,
      chest wall bruising, sternal fracture, stabwound interspace, tackled, steering wheel impact,
      airbag deployment, fell onto chest, kicked by horse, nail gun injury, flail chest, stabwound,
      sternal and rib fractures, fell from scaffold onto chest, blunt blow chest, chest crushed,
      crush injury chest, handlebar injury, chest struck wheel, commotio cordis, ball struck chest]
    kind: risk
    past_episodes: [{state: chest_trauma, within: 6 weeks}, {state: old_chest_injury}]
    prior: 0.004
  major_trauma:
    name: Major injury or burns
    synonyms: [trauma, major trauma, motor vehicle accident, motor vehicle collision, car accident,
      car crash, MVA, MVC, road traffic accident, fall from height, burns, femur fracture,
      pelvic fracture, long bone fracture, crush injury, polytrauma, motorcycle accident,
      fall from ladder, driver crash, pedestrian struck, blast injury, high speed crash, road crash,
      scalded, scald, rollover, deceleration injury, traffic injury, run over by a car,
      hit by a truck]
    kind: risk
    prior: 0.005
  brain_injury:
    name: Acute brain injury
    synonyms: [subarachnoid hemorrhage, SAH, intracranial hemorrhage, head injury, head trauma,
      status epilepticus, traumatic brain injury, encephalitis, electroconvulsive therapy,
      Guillain-Barre syndrome, myasthenic crisis, subdural hemorrhage, epidural hematoma,
      concussion]
    kind: risk
    prior: 0.002
  aspiration:
    name: Aspiration
    synonyms: [aspirated, near-drowning, drowning, witnessed aspiration,
      swallowing difficulty after stroke, aspirated gastric contents, aspirated vomit,
      choking episode, vomited induction, submersion, regurgitated gastric contents, choked,
      coughs at meals, coughing with meals]
    kind: risk
    prior: 0.01
  inhalation_injury:
    name: Smoke or fume inhalation
    synonyms: [smoke inhalation, toxic inhalation, chlorine exposure, vaping, house fire,
      fume exposure, inhaled chlorine, rescued from house fire, vaping THC oil, mixed bleach,
      waterproofing spray, paraquat, welding fumes, pool chemicals, chlorine leak, wildfire smoke,
      nitrogen dioxide, silo gas, inhaled bleach fumes]
    kind: risk
    prior: 0.002
  allergen_exposure:
    name: Allergen or irritant exposure
    synonyms: [allergen exposure, cat exposure, new pet, pollen, pollen exposure, peanut exposure,
      dust mites, triggered by cold air, triggered by allergens, seasonal symptoms, new cat, baker,
      flour dust, spray painter, thunderstorm, latex, isocyanates, hairdresser, perfume,
      laboratory mouse handler, red cedar, bakery, cleaned attic]
    kind: risk
    prior: 0.01
  sick_contact:
    name: Contact with infection
    synonyms: [sick contacts, sick contact, ill contacts, daycare worker, dormitory, outbreak,
      kindergarten teacher, similar illness contacts, sick child at home]
    kind: risk
    prior: 0.03
  sexual_exposure:
    name: Sexual exposure to infection
    synonyms: [unprotected sex with partners, sexual partners, sexual risk behavior,
      men who have sex with men, sex with men, MSM, sex worker, gonorrhea, chlamydia urethritis]
    kind: risk
    prior: 0.01
  recent_vaccination:
    name: Recent mRNA or smallpox vaccine
    synonyms: [recent vaccination, COVID vaccine, mRNA vaccine, vaccination, COVID-19 vaccination,
      vaccine, vaccinated, covid booster, flu shot, mRNA booster, BNT162b2, mRNA-1273]
    kind: risk
    prior: 0.01
  heat_exposure:
    name: Heat exposure
    synonyms: [heat wave, hot weather, heat stroke, heat exhaustion, working in the heat, sauna,
      working in the sun, desert hike, lost in the desert, heatwave, sunstroke]
    kind: risk
    prior: 0.003
  overdose:
    name: Overdose
    synonyms: [drug overdose, intentional overdose, took extra tablets, suicide attempt,
      double dosing, accidental overdose, self-poisoning, swallowed bottle tablets,
      bottle nearly empty, empty blister packs, mixed up medication, deliberate self poisoning]
    kind: risk
    prior: 0.004
  glycoside_plant:
    name: Foxglove or oleander ingestion
    synonyms: [foxglove, oleander, lily of the valley, toad venom, yellow oleander, foxglove leaves,
      ate foxglove leaves, oleander seeds, foxglove tea, oleander leaves, Cerbera, pong-pong seeds,
      Chan Su, toad venom aphrodisiac, swallowed toad venom, Nerium, Thevetia, squill, kyushin,
      suicide tree, purple bell flowers, digitalis purpurea, chewed yellow oleander seeds,
      tea from foxglove leaves, Convallaria, bufotoxin, Calotropis]
    kind: risk
    prior: 0.0001
  nephrotoxin:
    name: Drug or dye toxic to the kidney
    synonyms: [contrast, IV contrast, contrast exposure, iodinated contrast, amphotericin,
      tenofovir, ethylene glycol, nephrotoxic drugs, recent coronary angiography, foscarnet,
      aristolochic acid, star fruit, antifreeze, analgesic powders, sodium phosphate enema,
      raw carp gallbladder, neomycin, cidofovir, radiocontrast, diethylene glycol, amphotericin B,
      liposomal amphotericin, liposomal amphotericin B]
    kind: risk
    prior: 0.015
  diuretic_increase:
    name: Diuretic started or increased
    synonyms: [diuretic dose increased, furosemide increased, furosemide dose increased,
      new diuretic, diuretic recently started, diuretic doubled, diuretic abuse,
      aggressive diuresis, took extra water pills, diuretic tripled]
    kind: risk
    prior: 0.01
  missed_dialysis:
    name: Missed dialysis
    synonyms: [skipped dialysis, missed hemodialysis, missed dialysis sessions, underdialyzed]
    kind: risk
    prior: 0.001
  stopped_anticoagulant:
    name: "Anticoagulant stopped, missed or erratic"
    synonyms: [subtherapeutic anticoagulation]
    kind: risk
    prior: 0.003
  stopped_antiplatelet:
    name: Antiplatelet stopped or missed
    kind: risk
    prior: 0.003
  stopped_antithyroid:
    name: Antithyroid drug stopped or missed
    kind: risk
    prior: 0.0002
  stopped_thyroxine:
    name: Thyroxine stopped or missed
    kind: risk
    causes: {hypothyroidism: 0.14}
  herbal_remedy:
    name: Herbal remedy or wild plant
    synonyms: [herbal tea, drank herbal tea, herbal medicine, Chinese herbal medicine,
      traditional medicine, wild plants, foraged leaves, herbal remedy, herbal cleansing tea,
      brewed tea, home remedy, folk remedy, wild mushrooms, aphrodisiac, St John wort,
      indigo herbal powder, Qing-Dai, comfrey, ginseng, Siberian ginseng, indigo naturalis, Kampo,
      Kampo medicine, ginkgo, hawthorn, herbal slimming mix, traditional healer, Chinese herbs]
    prior: 0.01
    kind: risk
  envenoming:
    name: "Venom, carbon monoxide or electric injury"
    synonyms: [scorpion sting, snake bite, snakebite, spider bite, envenomation, jellyfish sting,
      carbon monoxide, carbon monoxide exposure, carbon monoxide poisoning, electric shock,
      electrocution, lightning strike, black widow bite, electrical injury, Irukandji,
      organophosphate poisoning, pesticide poisoning, taser]
    prior: 0.0005
    kind: risk
  old_chest_injury: {name: Past injury to the chest, prior: 0.01, kind: risk}
  kawasaki_disease:
    name: Kawasaki disease in the past
    synonyms: [Kawasaki disease, coronary aneurysm, mucocutaneous lymph node syndrome]
    prior: 0.0003
    kind: risk
  fabry_disease:
    name: Fabry or other storage disease
    synonyms: [Fabry disease, Anderson-Fabry disease, Danon disease, glycogen storage disease,
      Noonan syndrome, Gaucher disease, mucopolysaccharidosis, PRKAG2 syndrome, LEOPARD syndrome]
    prior: 0.0003
    kind: risk
  endometriosis: {name: Endometriosis, synonyms: [catamenial symptoms], prior: 0.01, kind: risk}
  diving:
    name: Recent dive
    synonyms: [scuba diving, diving, rapid ascent, scuba dive, decompression sickness, diver,
      scuba diver, decompression illness, breath hold diving]
    prior: 0.001
    kind: risk
  family_crisis: {name: Quarrel or funeral in the family, prior: 0.005, kind: risk}
  animal_contact:
    name: "Livestock, cats or raw milk"
    synonyms: [cat scratch, contact with sheep, contact with cattle, contact with goats,
      livestock contact, unpasteurized milk, raw milk, abattoir worker, rancher, shepherd,
      veterinarian, butcher, fishmonger, slaughterhouse, lambing, drinks unpasteurized goat milk,
      unpasteurized cheese, body lice, farm animals, contact with farm animals, animal exposure,
      cattle breeder, goatherd, stray cats, kitten scratch, animal contact]
    prior: 0.01
    kind: risk
  raw_food:
    name: Raw meat or shellfish
    synonyms: [raw beef liver, wild boar, eats raw beef liver, sushi, sashimi]
    kind: risk
    prior: 0.003
  floodwater_or_rodents:
    name: Floodwater or rodents
    synonyms: [floodwater, waded floodwater, rats, rodents, cleaned mouse infested cabin,
      rice farmer, paddy field, mouse infested cabin]
    kind: risk
    prior: 0.002
  airborne_source:
    name: Source of Legionella or fungal spores
    synonyms: [cruise, back from cruise, hotel stay, cooling tower, handled potting compost,
      compost, bat cave, explored bat cave, caving, spelunking, spa visit, hot spring, public bath,
      whirlpool, stagnant water, stored rainwater, air conditioning system, circulating bath,
      gardening with soil]
    kind: risk
    prior: 0.004
  tropical_travel:
    name: Back from the tropics
    synonyms: [returning traveler, safari]
    kind: risk
    prior: 0.004
  anaphylactic_trigger:
    name: Sting or injected drug
    synonyms: [yellow jacket sting, rocuronium, succinylcholine, suxamethonium, protamine,
      iron infusion, chlorhexidine]
    kind: risk
    prior: 0.002
  cardiotoxin:
    name: Poison to the heart muscle
    synonyms: [ipecac, ipecac abuse, emetine, cobalt, metal hip, metal-on-metal hip,
      metal hip revision, grain fumigant, swallowed grain fumigant tablet, rice tablet, arsenic,
      toluene, glue sniffing, butane, zidovudine, itraconazole, anagrelide, selenium deficiency,
      paint thinner, huffing]
    kind: risk
    prior: 0.0003
  marrow_or_red_cell_toxin:
    name: Agent that harms red cells or marrow
    synonyms: [primaquine, dapsone, rasburicase, mothballs, lead poisoning, zinc denture cream,
      zinc excess, chloramphenicol, ribavirin]
    kind: risk
    prior: 0.002
  nitrous_oxide:
    name: Nitrous oxide use
    synonyms: [recreational nitrous oxide, laughing gas, whippets]
    kind: risk
    prior: 0.0005
  licorice:
    name: Licorice
    synonyms: [liquorice, glycyrrhizin, licorice containing herbal remedy]
    kind: risk
    prior: 0.001
  thyroid_load:
    name: Excess iodine or thyroid hormone
    synonyms: [kelp, seaweed, iodine supplements, thyroid extract, desiccated thyroid, liothyronine,
      thyroid capsules, molar pregnancy, hydatidiform mole, struma ovarii, iodine dressings,
      povidone iodine, Lugol solution, seaweed tonic, animal gland extract, kombu]
    kind: risk
    prior: 0.001
  drug_withdrawal:
    name: Withdrawal from a drug
    synonyms: [naloxone precipitated withdrawal]
    kind: risk
    prior: 0.003
  fluid_deprivation:
    name: Fasting or purging
    synonyms: [nil by mouth, NPO, Ramadan, purging, self-induced vomiting, laxative abuse,
      water deprivation, colon cleanse]
    kind: risk
    prior: 0.005
  drain_losses:
    name: "Large losses from a stoma, drain or tube"
    kind: risk
    prior: 0.001
  long_lie:
    name: Long time on the floor
    synonyms: [long lie, trapped under rubble]
    kind: risk
    prior: 0.002
  ovarian_stimulation:
    name: Ovarian stimulation
    synonyms: [IVF cycle, IVF embryo transfer]
    kind: risk
    prior: 0.0005
  retained_packing:
    name: "Tampon, packing or abortion"
    synonyms: [tampon, menstrual cup, nasal packing, pregnancy termination, dilation and curettage,
      pregnancy terminated, terminated pregnancy, retained tampon, curettage]
    kind: risk
    prior: 0.002
  bone_cement:
    name: Bone cement injected
    synonyms: [vertebroplasty, kyphoplasty, cement vertebroplasty]
    kind: risk
    prior: 0.0005
  femoral_catheter:
    name: Recent puncture of the groin
    synonyms: [angiogram by femoral route, groin hematoma, femoral puncture]
    kind: risk
    prior: 0.003
  colon_tumor:
    name: Colonic polyps
    synonyms: [colon polyps, adenomatous polyps, colonic polyposis, familial polyposis]
    kind: risk
    prior: 0.02
