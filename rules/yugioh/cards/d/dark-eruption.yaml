name: Dark Eruption
effects:
  - {target: {from: graveyard, attribute: DARK, atk: {max: 1500}}, do: {to-hand: target}}
