name: Metalzoa
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, from: deck, cost: {tribute: {name: Zoa, equipped-with: {name: Metalmorph}}}}
errata:
  - from: 2011-08-13
    erratum: Once it has been summoned in its own way, an effect may bring it back.
    limits: [no-normal-summon, own-way-first]
