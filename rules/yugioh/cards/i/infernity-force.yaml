name: Infernity Force
effects:
  - when: {attacked: {archetype: Infernity, face: up}}
    if: {none: {from: hand}}
    targets: {foe: attacker, fallen: {from: graveyard, kind: monster, archetype: Infernity, summonable: true}}
    do: {destroy: {of: foe, attacking: true}, and: {special-summon: fallen, required: true}}
errata:
  - from: unknown
    erratum: It does not target the attacker.
    revise:
      1:
        targets: {fallen: {from: graveyard, kind: monster, archetype: Infernity, summonable: true}}
        do: {destroy: {of: attacker, attacking: true}, and: {special-summon: fallen, required: true}}
