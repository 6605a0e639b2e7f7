name: Synchro Change
effects:
  - cost: {banish: {side: you, kind: monster, subtype: synchro, face: up}}
    do: {special-summon: {from: extra, subtype: synchro, level: {level: paid, value: last}}, with: {negated: true}}
