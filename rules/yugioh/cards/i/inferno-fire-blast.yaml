name: Inferno Fire Blast
known-wrong: It deals its damage here when its target is unaffected by spells, though by its ruling it deals none.
effects:
  - cost: {forgo: attack, with: {name: Red-Eyes Black Dragon}}
    target: {side: you, kind: monster, name: Red-Eyes Black Dragon}
    do: {damage: {atk: target, value: original}}
errata:
  - from: unknown
    erratum: Its target must still be face-up on the field.
    revise: {1: {do: {damage: {atk: {of: target, from: monsters, face: up}, value: original}}}}
