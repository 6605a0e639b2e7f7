name: Lady Ninja Yae
effects:
  - {cost: {discard: {attribute: WIND}, to: graveyard}, do: {to-hand: {side: opponent, kind: [spell, trap], count: all}}}
