name: Beast Soul Swap
effects:
  - target: {side: you, race: Beast}
    do:
      to-hand: {of: target, face: up}
      and: {special-summon: {from: hand, race: Beast, level: {level: target, value: last}}}
