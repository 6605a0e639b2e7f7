name: Secrets of the Gallant
effects:
  - target: {side: you, kind: monster, subtype: normal, face: up}
    do:
      pick: {of: target, face: up}
      as: gallant
      and:
        later:
          when: {deals-battle-damage: gallant}
          repeat: true
          chain: true
          until: turn
          do: {discard: {side: opponent, random: true, count: {count: {from: hand, side: opponent}, at-most: 2}}}
