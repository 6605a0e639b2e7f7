name: Psychic Snail
effects:
  - if: [{during: main}, not-first-turn, not-battle-forbidden]
    cost: [{pay-life: 800}, {forgo: attack, with: self}]
    target: {side: you, race: Psychic, except: self, not: {granted: attacks}}
    do: {apply: {to: {of: target, face: up}, attacks: 2, until: turn}}
