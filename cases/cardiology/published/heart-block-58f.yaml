format: 1
title: "Complete AV block with pacemaker lead failure"
source: >-
  https://www.plexusmd.com/md/post/A-Crushing-Heartbreak-ECGChallenge/41397. Licence: none stated;
  facts only, restated. A real patient; the findings are restated, and the expected answer is the
  source's diagnosis, model-labelled. Caveat: ECG withheld.
knowledge: cardiology
note: |
  58 year old female; dual-chamber pacemaker; sudden dizziness; fatigue; HR 45, regular
  other vital signs normal; S1 varies in intensity; cannon a waves; lungs clear
  neurological exam normal
expected:
  required: [heart_block]
