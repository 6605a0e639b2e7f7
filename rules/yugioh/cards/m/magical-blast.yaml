name: Magical Blast
effects:
  - {name: damage, if: {exists: &casters {side: you, race: Spellcaster}}, do: {damage: {count: *casters, times: 200}}}
  - name: return
    when: {about-to-draw: you}
    from: graveyard
    optional: true
    if: [{exists: {from: deck}}, {is: {can-go-to: hand}}]
    do:
      apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}
      if: {not: {granted: instead-of-drawing}}
      and: {to-hand: self}
