name: Altar for Tribute
effects:
  - cost: {send: {side: you, kind: monster}}
    do: {gain-life: {atk: {of: paid, not: {subtype: token}}, value: printed}}
