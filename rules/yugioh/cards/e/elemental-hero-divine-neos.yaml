name: Elemental HERO Divine Neos
limits: no-special-summon
fusion:
  - {kind: monster, archetype: Neos, not: &pathfinder {name: Neo Space Pathfinder}}
  - {kind: monster, archetype: Neo-Spacian}
  - {kind: monster, archetype: HERO}
  - {kind: monster, archetype: &kin [Neos, Neo-Spacian, HERO], not: *pathfinder, count: 2}
effects:
  - limit: turn
    cost: {banish: {from: graveyard, kind: monster, archetype: *kin, not: *pathfinder}, as: copied}
    do: {apply: {gain: {atk: 500}}, and: {apply: {effects-of: {card: copied}, until: end-phase}}}
errata:
  - from: 2011-10-04
    erratum: Neo Space monsters serve too, as materials and as its cost.
    fusion:
      - {kind: monster, archetype: Neos}
      - {kind: monster, archetype: Neo-Spacian}
      - {kind: monster, archetype: HERO}
      - {kind: monster, archetype: *kin, count: 2}
    revise: {1: {cost: {banish: {from: graveyard, kind: monster, archetype: *kin}, as: copied}}}
