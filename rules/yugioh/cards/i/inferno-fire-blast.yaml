name: Inferno Fire Blast
note: It wrongly deals its damage when its target is unaffected by spells.
effects:
  - cost: {forgo: attack, with: {name: Red-Eyes Black Dragon}}
    target: {side: you, kind: monster, name: Red-Eyes Black Dragon}
    do: {damage: {atk: target, value: original}}
errata:
  - from: unknown
    erratum: Its target must still be face-up on the field.
    revise: {1: {do: {damage: {atk: {of: target, from: monsters, face: up}, value: original}}}}
