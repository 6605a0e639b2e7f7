name: Big Bang Shot
note: If it and Premature Burial are destroyed at once, their controller is wrongly not asked which applies first.
effects:
  - continuous: {to: host, gain: {atk: 400}, piercing: true}
  - if: [{exists: {of: host, yours: false, battling: {as: attacker}}}, {exists: {of: attack-target, position: defense}}]
    continuous: {player: you, instead: {of: damage, cause: battle, reflected: true}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {banish: host}}
