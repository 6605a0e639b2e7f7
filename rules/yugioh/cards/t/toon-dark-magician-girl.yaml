name: Toon Dark Magician Girl
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, if: {exists: {side: you, name: Toon World}}, cost: {tribute: {count: 1}}}
  - {automatic: true, when: {destroyed: {name: Toon World}, from: field, was: face-up}, do: {destroy: self}}
  - {if: {none: {side: opponent, subtype: toon}}, continuous: {direct-attack: true}}
  - {if: {exists: {side: opponent, subtype: toon}}, continuous: {attack-targets: {only: {subtype: toon}}}}
  - continuous: {gain: {atk: {count: {from: graveyard, side: both, name: [Dark Magician, Magician of Black Chaos]}, times: 300}}}
