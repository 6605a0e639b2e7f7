name: Big Bang Shot
known-wrong:
  with: Premature Burial
  says: If it and Premature Burial are destroyed at once nobody is asked here, though by its ruling their controller picks which applies first.
effects:
  - continuous: {to: host, gain: {atk: 400}, piercing: true}
  - if: [{exists: {of: host, yours: false, battling: {as: attacker}}}, {exists: {of: attack-target, position: defense}}]
    continuous: {player: you, instead: {of: damage, cause: battle, reflected: true}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {banish: host}}
