# Published group means, transcribed by a model from a compiled table of abstracts. The abstracts
# were not opened again. Studies stand in that table's order, and every third is held out.
#
# `before` is what the abstract gives of the starting state; an ejection fraction is given only
# where it was reported. A change is a number, or a text in percent. 0 is "no significant change",
# and `up` or `down` is a direction reported without a size. A reported range is taken at its middle.
# `strength` is the square root of the dose over the usual one, where one study compares doses.
# `quoted` marks a held-out study whose conclusion the tests require.
- study: Nitroprusside, 18 with refractory heart failure (Guiha 1974)
  patients: failure
  arms:
    - give: [nitroprusside]
      before: {wedge_pressure: 32.2, cardiac_output: 2.98}
      change: {heart_rate: down, mean_pressure: -15, wedge_pressure: -15, cardiac_output: 2.22}
- study: Nitroprusside, 9 with decompensated heart failure, last dose step (Franciosa)
  patients: failure
  arms:
    - give: [nitroprusside]
      before: {mean_pressure: 97, wedge_pressure: 28, cardiac_index: 2.5}
      change: {heart_rate: 0, mean_pressure: -27, wedge_pressure: -17, cardiac_index: 1.2}
- study: Nitroprusside and captopril, 15 with severe heart failure (Packer)
  patients: failure
  arms:
    - give: [nitroprusside]
      change: {heart_rate: 0, mean_pressure: -11, wedge_pressure: -6.9, right_atrial_pressure: -5.3, cardiac_index: 0.67}
    - give: [captopril]
      change: {heart_rate: -7, mean_pressure: -18.4, wedge_pressure: -10.2, right_atrial_pressure: -3.1, cardiac_index: 0.31}
- study: Nitroprusside, 14 with mitral regurgitation
  patients: regurgitation
  arms:
    - give: [nitroprusside]
      before: {mean_pressure: 88, wedge_pressure: 16.7, stroke_index: 27, regurgitant_fraction: 57}
      change: {mean_pressure: -17, wedge_pressure: -7.4, stroke_index: 6, regurgitant_fraction: -15}
- study: Nitroprusside, 25 with severe aortic stenosis and a failing ventricle, 6 hours (Khot 2003)
  patients: stenosis_and_failure
  arms:
    - give: [nitroprusside]
      before: {ejection_fraction: 21, cardiac_index: 1.6}
      change: {cardiac_index: 0.62}
- study: Nitroprusside, 35 with aortic stenosis, by filling pressure
  quoted: true
  patients: stenosis
  arms:
    - give: [nitroprusside]
      before: {mean_pressure: 99, cardiac_index: 2.72}
      change: {mean_pressure: -19}
    - give: [nitroprusside]
      before: {mean_pressure: 99, wedge_pressure: 26, ejection_fraction: 44, cardiac_index: 2.42}
      change: {cardiac_index: 0.32}
    - give: [nitroprusside]
      before: {mean_pressure: 99, wedge_pressure: 15, ejection_fraction: 62, cardiac_index: 2.93}
      change: {cardiac_index: -0.32}
- study: Nitroprusside, 15 with severe aortic stenosis (Awan)
  patients: stenosis
  arms:
    - give: [nitroprusside]
      strength: 0.57  # 33 against 100 micrograms a minute
      before: {wedge_pressure: 19, cardiac_index: 2.73, resistance: 1433}
      change: {heart_rate: 0, wedge_pressure: -9, cardiac_index: 0, resistance: -232}
- study: Nitroglycerin, 8 with stabilised dilated cardiomyopathy (Faggiano 1994)
  patients: failure
  arms:
    - give: [nitrates]
      before: {wedge_pressure: 16, right_atrial_pressure: 4, cardiac_index: 2.3, resistance: 1500}
      change: {heart_rate: 0, mean_pressure: 0, wedge_pressure: -9, right_atrial_pressure: -5, cardiac_index: 0, resistance: 0}
- study: Nitrates, hydralazine and both, in chronic heart failure (Chatterjee 1978)
  quoted: true
  patients: failure
  arms:
    - give: [nitrates]
      before: &chronic {mean_pressure: 87, wedge_pressure: 28, cardiac_index: 2.1}
      change: {mean_pressure: -2, wedge_pressure: -11, cardiac_index: 0}
    - give: [hydralazine]
      before: *chronic
      change: {mean_pressure: -4, wedge_pressure: -3, cardiac_index: 1.1}
    - give: [hydralazine, nitrates]
      before: *chronic
      change: {mean_pressure: -2, wedge_pressure: -10, cardiac_index: 1.2}
- study: Hydralazine, 10 with refractory heart failure (Chatterjee 1976)
  patients: failure
  arms:
    - give: [hydralazine]
      change: {heart_rate: 0, mean_pressure: -5%, wedge_pressure: 0, cardiac_index: 70%, resistance: -42%}
- study: Captopril, 15 with stable heart failure
  patients: failure
  arms:
    - give: [captopril]
      before: {heart_rate: 84, mean_pressure: 85, wedge_pressure: 26, cardiac_index: 2.0}
      change: {heart_rate: -6, mean_pressure: -21, wedge_pressure: -11, cardiac_index: 0.5}
- study: Captopril, 16 ambulant with heart failure
  patients: failure
  arms:
    - give: [captopril]
      before: {wedge_pressure: 24, cardiac_index: 2.1}
      change: {wedge_pressure: -10, cardiac_index: 0.4}
- study: Dobutamine, 9 with heart failure, 5 and 7.5 micrograms a kilogram a minute
  patients: failure
  arms:
    - give: [dobutamine]
      before: &inotrope {wedge_pressure: 21, resistance: 1858}
      change: {heart_rate: 0, systolic_pressure: 14%, wedge_pressure: -7, cardiac_output: 33%, resistance: -419}
    - give: [dobutamine]
      strength: 1.22
      before: *inotrope
      change: {heart_rate: 7, systolic_pressure: 23%, resistance: -414}
- study: Milrinone, 189 in class III or IV, 15 minutes after loading (Anderson 1987)
  patients: failure
  arms:
    - give: [milrinone]
      change: {heart_rate: 8.5%, mean_pressure: -7.5%, wedge_pressure: -28.5%, cardiac_index: 33%, resistance: -23%}
- study: Milrinone, 18 in class III or IV, 12.5 and 75 micrograms a kilogram (Fitzpatrick 1987)
  patients: failure
  arms:
    - give: [milrinone]
      strength: 0.5
      change: {wedge_pressure: -17%, cardiac_index: 12%}
    - give: [milrinone]
      strength: 1.22
      change: {wedge_pressure: -28%, cardiac_index: 37%}
- study: Furosemide, 15 with severe chronic heart failure (Francis 1985)
  patients: failure
  arms:
    - give: [furosemide]
      after: 20 minutes
      before: &congested {heart_rate: 87, mean_pressure: 90, wedge_pressure: 28, stroke_index: 27, resistance: 1454}
      change: {heart_rate: 4, mean_pressure: 6, wedge_pressure: 5, stroke_index: -3, resistance: 222}
    - give: [furosemide]
      before: *congested
      change: {wedge_pressure: -6}
- study: Furosemide, 22 with left ventricular failure after an infarct, 90 minutes
  patients: infarct
  arms:
    - give: [furosemide]
      before: {wedge_pressure: 20}
      change: {wedge_pressure: down, cardiac_output: down, resistance: up}
- study: Intravenous metoprolol, 34 with heart failure
  patients: failure
  arms:
    - give: [beta_blocker]
      before: {cardiac_index: 2.3}
      change: {heart_rate: down, wedge_pressure: 0, cardiac_index: -0.4}
- study: Metoprolol, 26 with heart failure, after a dose and over three months (Kukin 1997)
  patients: failure
  arms:
    - give: [beta_blocker]
      before: {cardiac_index: 2.8, resistance: 943}
      change: {cardiac_index: -0.5, resistance: 217}
    - give: [beta_blocker]
      after: 3 months
      change: {cardiac_index: up, wedge_pressure: down, resistance: down}
- study: Intravenous metoprolol, 12 with an acute infarct and a slow pulse (Held 1986)
  patients: infarct
  arms:
    - give: [beta_blocker]
      before: {heart_rate: 62}
      change: {heart_rate: -15%, wedge_pressure: 0, cardiac_index: -15%}
- study: Norepinephrine, 105 in septic shock (Hamzaoui 2010)
  patients: sepsis
  arms:
    - give: [norepinephrine]
      before: {mean_pressure: 54, cardiac_index: 3.2, stroke_index: 34}
      change: {mean_pressure: 22, cardiac_index: 0.4, stroke_index: 5}
    - give: [norepinephrine]
      before: {mean_pressure: 54, ejection_fraction: 40}
      change: {cardiac_index: 0}
- study: Fluid, the 25 who responded of 51 in septic shock (Pierrakos 2012)
  patients: sepsis
  arms:
    - give: [fluid]
      before: {mean_pressure: 69, cardiac_index: 2.8}
      change: {mean_pressure: 8, cardiac_index: 0.6}
