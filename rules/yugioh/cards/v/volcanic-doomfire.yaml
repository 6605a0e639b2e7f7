name: Volcanic Doomfire
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {send: {side: you, name: Tri-Blaze Accelerator, face: up}}}
  - if: {turn: opponent}
    continuous:
      to: {side: opponent, kind: monster}
      must-attack: true
      attack-targets: {only: {side: you, any: [{same: {name: self}}, {equipped-with: {name: Ring of Magnetism}}]}}
  - when: {destroys-by-battle: self, to: graveyard}
    do: {destroy: {side: opponent, kind: monster, count: all}, as: burnt, and: {damage: {count: burnt, times: 500}}}
errata:
  - from: unknown
    erratum: Ring of Magnetism does not draw the attacks away from it.
    revise:
      2:
        continuous:
          to: {side: opponent, kind: monster}
          must-attack: true
          attack-targets: {only: {side: you, same: {name: self}}}
