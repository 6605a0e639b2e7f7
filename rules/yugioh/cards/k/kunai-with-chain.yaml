name: Kunai with Chain
effects:
  - one-of:
      - {name: position, when: {attack-declared: opponent}, target: attacker, do: {change-position: {of: target, attacking: true}, to: defense}}
      - {name: equip, counts-as: spell-stats, target: &yours {side: you, kind: monster, face: up}, do: {equip: self, to: target}}
      - name: both
        when: {attack-declared: opponent}
        targets: {wielder: *yours, foe: attacker}
        do: [{change-position: {of: foe, attacking: true}, to: defense}, {equip: self, to: wielder}]
  - continuous: {to: host, gain: {atk: 500}}
