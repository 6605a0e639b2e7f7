name: Cybernetic Hidden Technology
effects:
  - name: activate
  - &strike
    name: destroy
    when: {attack-declared: opponent}
    cost: {send: {side: you, kind: monster, any: [{name: Cyber Dragon}, {subtype: fusion, mentions: {name: Cyber Dragon}}]}}
    target: attacker
    do: {destroy: {of: target, attacking: true}}
  - {<<: *strike, from: field, optional: true}
