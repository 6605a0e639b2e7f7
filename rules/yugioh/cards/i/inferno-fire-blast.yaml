name: Inferno Fire Blast
effects:
  - cost: {forgo: attack, with: {name: Red-Eyes Black Dragon}}
    target: {side: you, kind: monster, name: Red-Eyes Black Dragon}
    do: {damage: {atk: target, value: original}, if: {none: {of: target, affected: false}}}
errata:
  - from: unknown
    erratum: Its target must still be face-up on the field.
    revise: {1: {do: {damage: {atk: {of: target, from: monsters, face: up, affected: true}, value: original}}}}
