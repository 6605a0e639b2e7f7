name: Malice Ascendant
effects:
  - {when: {standby-phase: opponent}, do: {mill: {count: {from: graveyard, name: Malice Ascendant}}, player: opponent}}
