name: Aztekipede, the Worm Warrior
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, race: Insect}}}
  - {when: {deals-battle-damage: self}, do: {mill: 1, player: opponent}}
