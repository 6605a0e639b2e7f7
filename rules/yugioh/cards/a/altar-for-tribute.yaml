name: Altar for Tribute
note: It wrongly cannot be paid for with a token, which would gain no life.
effects:
  - cost: {send: {side: you, kind: monster}}
    do: {gain-life: {atk: {of: paid, not: {subtype: token}}, value: printed}}
