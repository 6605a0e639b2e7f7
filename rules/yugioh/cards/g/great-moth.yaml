name: Great Moth
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {tribute: {name: Petit Moth, equipped-with: {name: Cocoon of Evolution, noted: four-turns-old}}}}
