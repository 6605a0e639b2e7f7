name: Neos Force
effects:
  - {target: {kind: monster, face: up, name: Elemental HERO Neos}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 800}}
  - name: damage
    when: {destroys-by-battle: host, to: graveyard}
    from: field
    do: {damage: {atk: victim, value: printed}, if: {exists: victim}}
  - {name: return, when: end-phase, from: field, do: {to-deck: self}}
