name: D.D. Guide
effects:
  - {name: give, when: {summoned: self, how: normal}, do: {take-control: {of: self, face: up}, player: opponent}}
  - {name: banish, when: end-phase, target: {from: graveyard, chooser: opponent}, do: {banish: target}}
