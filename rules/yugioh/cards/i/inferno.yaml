name: Inferno
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: FIRE}}}
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: 1500}}
