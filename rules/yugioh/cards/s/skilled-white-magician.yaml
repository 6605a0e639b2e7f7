name: Skilled White Magician
counter: spell
most-counters: 3
effects:
  - use: spell-counters
  - if: {compare: {counters: spell}, min: 3}
    cost: {tribute: self}
    do: {special-summon: {from: [hand, deck, graveyard], name: Buster Blader}}
