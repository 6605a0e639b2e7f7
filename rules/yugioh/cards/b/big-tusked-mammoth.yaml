name: Big-Tusked Mammoth
effects:
  - continuous: {to: {side: opponent, kind: monster, past: summoned}, cannot: attack}
errata:
  - from: unknown
    erratum: It does not stop an attack that has been declared.
    revise: {1: {continuous: {to: {side: opponent, kind: monster, past: summoned}, cannot: declare-attack}}}
