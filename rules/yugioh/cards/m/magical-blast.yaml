name: Magical Blast
effects:
  - {name: damage, if: {exists: &casters {side: you, race: Spellcaster}}, do: {damage: {count: *casters, times: 200}}}
  - from: graveyard
    if: [{exists: {from: deck}}, {is: {searchable: true}}]
    continuous: {player: you, instead: {of: drawing, cause: rule, optional: true}}
  - {name: return, from: graveyard, when: {replaces: self}, do: {to-hand: self}}
