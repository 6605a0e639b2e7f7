name: Relieve Monster
effects:
  - when: {attack-declared: opponent}
    if: {exists: {from: hand, level: 4, summonable: true}}
    target: {side: you, kind: monster}
    do: {to-hand: target, as: back, then: {special-summon: {from: hand, level: 4}, if: {exists: {of: back, from: hand}}}}
