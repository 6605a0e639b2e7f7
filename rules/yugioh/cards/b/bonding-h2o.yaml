name: Bonding - H2O
effects:
  - cost: [{tribute: {name: Hydrogeddon, count: 2}}, {tribute: {name: Oxygeddon}}]
    do: {special-summon: {from: [hand, deck, graveyard], name: Water Dragon}}
