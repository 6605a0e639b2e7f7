name: Dark Simorgh
nicknames: simorgh
effects:
  - continuous:
      - also: {attribute: WIND}
      - {player: opponent, cannot: [set-fighter, set-card, turn-face-down]}
  - name: from-hand
    from: hand
    cost: [{banish: {from: graveyard, attribute: DARK}}, {banish: {from: graveyard, attribute: WIND}}]
    do: {special-summon: self}
  - name: from-graveyard
    from: graveyard
    cost: [{banish: {from: hand, attribute: DARK}}, {banish: {from: hand, attribute: WIND}}]
    do: {special-summon: self}
