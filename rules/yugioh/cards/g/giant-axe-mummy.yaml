name: Giant Axe Mummy
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: destroy
    when: {battle-ends: self}
    if: [{battling-as: attack-target}, {attack: set}, {exists: {of: attacker, from: monsters, atk: {max: {def: self, plus: -1}}}}]
    do: {destroy: attacker}
