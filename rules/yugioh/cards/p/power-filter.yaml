name: Power Filter
effects:
  - continuous: {player: both, cannot: special-summon, to: {from: anywhere, side: both, atk: {max: 1000}, hidden: true}}
