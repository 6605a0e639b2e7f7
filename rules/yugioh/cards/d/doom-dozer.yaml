name: Doom Dozer
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, race: Insect, count: 2}}}
  - {when: {deals-battle-damage: self}, do: {mill: 1, player: opponent}}
