name: Archfiend's Roar
effects:
  - cost: {pay-life: 500}
    target: {from: graveyard, kind: monster, archetype: Archfiend}
    do: {special-summon: target, with: {cannot: tribute}, as: revived, and: {later: {when: end-phase, do: {destroy: {of: revived, face: up}}}}}
