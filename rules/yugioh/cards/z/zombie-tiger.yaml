name: Zombie Tiger
effects:
  - {use: union, to: {name: Decayed Commander}}
  - {from: spells, if: &united {is: {noted: united}}, continuous: {to: host, gain: {atk: 500, def: 500}}}
  - {name: discard, when: {destroys-by-battle: host, player: you}, from: spells, if: *united, do: {discard: {side: opponent, random: true}}}
