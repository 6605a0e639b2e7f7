name: Giant Kozaky
effects:
  - {automatic: true, if: {none: {name: Kozaky, face: up, hidden: true}}, do: {destroy: self}}
  - when: {destroyed: self, was: face-up}
    from: [graveyard, banished]
    if: {not: [{battling-as: attack-target}, {attack: set}, {any: [battle-lost, {not: {happened: {battled: self, within: battle}}}]}]}
    do: {damage: 2500, player: that-player}
errata:
  - from: unknown
    erratum: It deals its damage also when it was attacked face-down and did not outlast damage calculation.
    revise: {2: {if: null}}
