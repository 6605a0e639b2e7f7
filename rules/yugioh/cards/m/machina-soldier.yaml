name: Machina Soldier
effects:
  - when: {summoned: self, how: normal}
    if: {none: {side: you, kind: monster, except: self}}
    optional: true
    do: {special-summon: {from: hand, archetype: Machina, not: {name: Machina Soldier}}}
