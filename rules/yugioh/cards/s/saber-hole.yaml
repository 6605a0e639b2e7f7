name: Saber Hole
effects:
  - when: summoning
    if: {exists: {side: you, kind: monster, archetype: X-Saber, except: being-summoned}}
    do: {negate-summon: true, and: {destroy: subject}}
