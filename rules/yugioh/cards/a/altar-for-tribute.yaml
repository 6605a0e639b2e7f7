name: Altar for Tribute
known-wrong: A token cannot pay for it here, though by its ruling one can, and no life is gained.
effects:
  - cost: {send: {side: you, kind: monster}}
    do: {gain-life: {atk: {of: paid, not: {subtype: token}}, value: printed}}
