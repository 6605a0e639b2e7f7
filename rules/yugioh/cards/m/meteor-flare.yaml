name: Meteor Flare
effects:
  - {if: {compare: {life: opponent}, above: 3000}, cost: {send: {from: hand, count: 2}}, do: {damage: 2000}}
  - name: return
    when: {about-to-draw: you}
    from: graveyard
    optional: true
    if: [{exists: {from: deck}}, {is: {can-go-to: hand}}, {not: {granted: instead-of-drawing}}]
    cost: {apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}}
    do: {to-hand: self}
