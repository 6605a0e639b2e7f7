name: Zeta Reticulant
effects:
  - {procedure: own, cost: {tribute: {name: Eva Token}}}
  - {when: {banished: any, from: monsters, player: opponent}, from: graveyard, do: {summon-token: Eva Token}}
