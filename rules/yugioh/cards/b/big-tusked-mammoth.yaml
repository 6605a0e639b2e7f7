name: Big-Tusked Mammoth
effects:
  - continuous: {to: {side: opponent, kind: monster, past: summoned}, cannot: declare-attack}
