name: Metalmorph
effects:
  - {counts-as: spell-stats, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
  - automatic: true
    from: spells
    when: {damage-calculation: host}
    if: [{exists: {of: host, battling: {as: attacker}}}, {attack: on-a-card}]
    do: {apply: {note: striking, until: damage-calculation}}
  - {if: {is: {noted: striking}}, continuous: {to: host, gain: {atk: {atk: attack-target, half: true}}}}
