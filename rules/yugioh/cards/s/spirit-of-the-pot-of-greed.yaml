name: Spirit of the Pot of Greed
effects:
  - when: {resolved: any, by-card: {card-activation: true, witnessed: true, card: {name: Pot of Greed}}}
    if: &upright {is: {position: attack}}
    do: {if: *upright, do: {who: that-player, draw: 1, optional: true}}
