name: Ante
effects:
  - if: &hands [{exists: {from: hand, except: self}}, {exists: {from: hand, side: opponent}}]
    do:
      if: *hands
      do:
        - {pick: {from: hand}, as: yours}
        - {pick: {from: hand, side: opponent, chooser: opponent}, as: theirs}
        - send: theirs
          if: {compare: {level: yours}, above: {level: theirs}}
          and: {damage: 1000}
          else: {send: yours, if: {compare: {level: theirs}, above: {level: yours}}, and: {damage: 1000, player: you}}
