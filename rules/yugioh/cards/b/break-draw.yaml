name: Break! Draw!
needs-history: how many end phases it has stayed for
effects:
  - {use: equip-spell, to: {race: Machine}}
  - {when: {destroys-by-battle: host, to: graveyard, player: you}, from: spells, do: {draw: 1}}
  - {automatic: true, always: true, when: {end-phase: you}, if: {compare: own-turns, equals: 2}, do: {destroy: self}}
