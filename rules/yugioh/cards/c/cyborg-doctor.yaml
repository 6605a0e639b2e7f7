name: Cyborg Doctor
effects:
  - limit: turn
    cost: {tribute: {subtype: tuner, hidden: true}}
    target:
      from: graveyard
      kind: monster
      level: {level: paid, value: last}
      same: {attribute: paid}
    do: {special-summon: target}
