name: Ultimate Tyranno
effects:
  - continuous: {attacks: each}
  - if: [{turn: you}, {during: battle}, {exists: {side: opponent, kind: monster}}, {is: {not: {past: {arrived: any, within: phase}}}}]
    continuous:
      - {must-attack: true}
      - cannot: declare-attack
        to: {side: you, kind: monster, not: {name: Ultimate Tyranno}, where: {is: {position: attack, free-to-attack: true}}}
errata:
  - from: 2017-04-13
    erratum: It need not attack, and keeps the other monsters from attacking whenever it could.
    revise:
      2:
        if: [{turn: you}, {during: battle}]
        continuous:
          cannot: declare-attack
          to: {side: you, kind: monster, not: {name: Ultimate Tyranno}, where: {is: {position: attack, free-to-attack: true}}}
