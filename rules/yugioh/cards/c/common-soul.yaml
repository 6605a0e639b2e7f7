name: Common Soul
needs-history: which monster it summoned
effects:
  - target: {kind: monster, face: up}
    do:
      special-summon: {from: hand, kind: monster, archetype: Neo-Spacian}
      onto: {controller: target}
      if: {exists: {of: target, face: up}}
      required: true
      as: soul
      and: [{bind: soul}, {apply: {to: target, note: soul-mate}}]
  - continuous: {to: {kind: monster, noted-here: soul-mate}, gain: {atk: {atk: host}}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {to-hand: host}}
