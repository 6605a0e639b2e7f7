name: Card Trooper
nicknames: trooper
effects:
  - name: mill
    limit: turn
    cost: [{declare: {min: 1, max: 3}, as: cards}, {mill: cards}]
    do: {apply: {gain: {atk: {number: cards, times: 500}}, until: turn}}
  - name: draw
    when: {sent-to-graveyard: self, how: destroyed, from: field, player: you}
    from: graveyard
    do: {draw: 1}
