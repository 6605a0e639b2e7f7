name: Shrink
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: target, halves: {atk: original}, until: turn}}
errata:
  - from: unknown
    erratum: It halves the original ATK once, as it resolves, and what the monster's own effect made of that ATK comes back afterwards.
    revise:
      1:
        do:
          apply: {to: target, original: {atk: {atk: target, value: original, half: true}}, note: shrunk, until: turn}
          if: {none: {of: target, noted: shrunk}}
