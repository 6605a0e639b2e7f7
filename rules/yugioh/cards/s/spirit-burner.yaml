name: Spirit Burner
effects:
  - {target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - {name: turn, from: spells, limit: turn, do: {change-position: {of: host, position: attack}, to: defense}}
  - {automatic: true, always: true, when: {added-to-hand: host}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - {name: burn, when: {sent-to-graveyard: self, cause: rule}, from: graveyard, if: {is: {noted: left-behind}}, do: {damage: 600}}
  - name: return
    when: {about-to-draw: you}
    from: graveyard
    optional: true
    if: [{exists: {from: deck}}, {is: {can-go-to: hand}}]
    do:
      apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}
      if: {not: {granted: instead-of-drawing}}
      and: {to-hand: self}
