name: Iron Core of Koa'ki Meiru
nicknames: iron core
effects:
  - name: instead
    when: {about-to-draw: you}
    from: graveyard
    optional: true
    if: [{exists: {from: deck}}, {is: {can-go-to: hand}}]
    do:
      apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}
      if: {not: {granted: instead-of-drawing}}
      and: {to-hand: self}
  - name: send
    when: {draw-phase: you}
    from: graveyard
    optional: true
    cost: {send: {from: hand, kind: monster, archetype: Koa'ki Meiru}}
    do: {to-hand: self}
