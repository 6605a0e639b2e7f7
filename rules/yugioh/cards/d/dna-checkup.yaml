name: DNA Checkup
effects:
  - target: {side: you, kind: monster, face: down}
    if: [{compare: {count: {from: deck}}, min: 2}, {compare: {count: {from: deck, side: opponent}}, min: 2}]
    do:
      if: {exists: {of: target, face: down}}
      do:
        - {who: opponent, declare: attribute, as: first}
        - {who: opponent, declare: attribute, except: first, as: second}
        - reveal: target
        - {draw: 2, player: opponent, if: {exists: {of: target, attribute: [first, second], hidden: true}}, else: {draw: 2}}
