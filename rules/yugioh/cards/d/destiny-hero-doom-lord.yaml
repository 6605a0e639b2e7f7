name: Destiny HERO - Doom Lord
nicknames: doom lord
effects:
  - limit: turn
    if: &ready {is: {position: attack}}
    cost: {forgo: attack}
    target: {side: opponent, kind: monster}
    do:
      banish: target
      if: *ready
      required: true
      as: away
      and: {later: {when: {standby-phase: you}, count: 2, do: {bring-back: away}}}
