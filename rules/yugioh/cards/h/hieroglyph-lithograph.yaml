name: Hieroglyph Lithograph
effects:
  - {cost: {pay-life: 1000}, do: {apply: {player: you, hand-limit: 7, until: duel}}}
