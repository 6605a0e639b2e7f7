name: Misfortune
effects:
  - if: {not-done: attack}
    pledge: {apply: {to: &yours {side: you, kind: monster}, cannot: attack, until: turn}}
    target: {side: opponent, kind: monster, face: up}
    do: {damage: {atk: {of: target, from: monsters, face: up}, value: original, half: true}}
errata:
  - from: unknown
    erratum: Even a monster that spells do not affect cannot attack.
    revise: {1: {if: null, pledge: null, cost: {forgo: attack, with: *yours}}}
