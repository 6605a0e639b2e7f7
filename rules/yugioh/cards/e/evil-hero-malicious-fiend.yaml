name: Evil HERO Malicious Fiend
fusion: [{name: Evil HERO Malicious Edge}, {race: Fiend, level: {min: 6}}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
effects:
  - if: [{turn: opponent}, {during: battle}]
    continuous:
      to: {side: opponent, kind: monster}
      kept-in: attack
      must-attack: true
      attack-targets: {only: {side: you, same: {name: self}}, chooser: you}
