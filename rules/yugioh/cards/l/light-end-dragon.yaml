name: Light End Dragon
synchro: {others: {attribute: LIGHT}}
effects:
  - when: [{attack-declared: self}, {attacked: self}]
    if: {exists: {of: opposing-battler, face: up, any: [{atk: {min: 1}}, {def: {min: 1}}]}}
    optional: true
    do:
      apply: {to: {of: self, atk: {min: 500}, def: {min: 500}}, gain: {atk: -500, def: -500}}
      and:
        apply: {to: {of: opposing-battler, face: up}, gain: {atk: -1500, def: -1500}, until: turn}
        if: {any: [not-attack-stopped, {happened: {attack-negated: any, within: battle}}]}
