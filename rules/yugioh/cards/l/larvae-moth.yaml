name: Larvae Moth
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {tribute: {name: Petit Moth, equipped-with: {name: Cocoon of Evolution, noted: two-turns-old}}}}
