name: Armed Changer
effects:
  - {cost: {send: {from: hand, subtype: equip, except: self}}, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - whenever: {destroys-by-battle: host}
    from: spells
    optional: true
    target: {from: graveyard, atk: {max: {atk: host}}}
    do: {to-hand: target}
