name: Zombie Tiger
effects:
  - {use: union, to: {name: Decayed Commander}}
  - {from: spells, if: &united {is: {noted: united}}, continuous: {to: host, gain: {atk: 500, def: 500}}}
  - {name: discard, when: {destroys-by-battle: host, player: you}, from: spells, if: *united, do: {discard: {side: opponent, random: true}}}
errata:
  - until: 2010-08-31
    erratum: The discard comes before the beaten monster leaves the field.
    revise: {discard: {when: {battled: host, other: {doomed: true}, player: you}}}
