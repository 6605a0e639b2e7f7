name: Miracle Locus
effects:
  - counts-as: spell-stats
    target: {side: you, kind: monster, position: attack}
    do:
      - {draw: 1, player: opponent}
      - apply:
          to: {of: target, face: up}
          gain: {atk: 1000}
          effects:
            - {always: true, if: {not: {happened: {attack-declared: self, how: direct}}}, continuous: {attacks: 2, on: {kind: monster}}}
            - {always: true, if: {is: {battling: true}}, continuous: {player: opponent, instead: {of: damage, cause: battle}}}
          until: turn
