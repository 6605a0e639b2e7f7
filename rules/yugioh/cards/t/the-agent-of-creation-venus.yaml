name: The Agent of Creation - Venus
effects:
  - {cost: {pay-life: 500}, do: {special-summon: {from: [hand, deck], name: Mystical Shine Ball}}}
