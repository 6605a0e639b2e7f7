name: Neo-Spacian Aqua Dolphin
effects:
  - limit: turn
    cost: {discard: {count: 1}}
    do:
      look: {from: hand, side: opponent}
      and:
        pick: {from: hand, side: opponent, kind: monster}
        as: chosen
        and:
          do: {destroy: chosen, and: {damage: 500}}
          if: [{exists: {of: chosen, atk: {min: 0}}}, {exists: {side: you, kind: monster, atk: {min: {atk: chosen}}}}]
          else: {damage: 500, player: you}
