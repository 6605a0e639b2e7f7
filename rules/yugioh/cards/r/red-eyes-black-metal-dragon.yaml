name: Red-Eyes Black Metal Dragon
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, from: deck, cost: {tribute: {name: Red-Eyes Black Dragon, equipped-with: {name: Metalmorph}}}}
