name: The Agent of Creation - Venus
effects:
  - {cost: {pay-life: 500}, do: {special-summon: {from: [hand, deck], name: Mystical Shine Ball}}}
errata:
  - until: 2005-08-31
    erratum: Unlike any other search, it needs a card to find.
    revise: {1: {if: {exists: {from: [hand, deck], name: Mystical Shine Ball}}}}
