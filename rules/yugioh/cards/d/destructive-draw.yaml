name: Destructive Draw
remembers:
  empty-handed: was present when this turn began with no card in the turn player's hand
effects:
  - automatic: true
    from: field
    when: {turn-begins: any}
    if: {none: {from: hand, side: turn-player}}
    do: {apply: {note: empty-handed, until: turn}}
  - {name: draw, from: field, when: {drawn: you, cause: rule}, either-player: true, optional: true, if: {is: {noted: empty-handed}}, do: {draw: 1}}
  - {automatic: true, from: field, when: {end-phase: you}, do: {lose-life: 700}}
  - {automatic: true, from: field, when: {leaves-field: self, was: active}, do: {damage: 3000, player: you}}
