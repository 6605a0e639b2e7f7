name: Malice Ascendant
effects:
  - {when: {standby-phase: opponent}, do: {mill: {count: {from: graveyard, name: Malice Ascendant}}, player: opponent}}
errata:
  - from: unknown
    erratum: It must still be face-up as its effect resolves.
    revise: {1: {do: {mill: {count: {from: graveyard, name: Malice Ascendant}}, player: opponent, if: {is: {face: up}}}}}
