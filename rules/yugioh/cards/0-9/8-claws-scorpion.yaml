name: 8-Claws Scorpion
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: sting
    when: {damage-calculation: self}
    if: [{battling-as: attacker}, {attack: set}]
    do: {apply: {fix: {atk: 2400}, until: damage-calculation}}
