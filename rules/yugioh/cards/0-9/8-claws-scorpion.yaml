name: 8-Claws Scorpion
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: sting
    when: {damage-calculation: self}
    if: [{battling-as: attacker}, {any: [{attack: set}, {exists: {of: attack-target, noted-here: stalked}}]}]
    do: {apply: {fix: {atk: 2400}, until: damage-calculation}}
  - name: stalk
    automatic: true
    always: true
    when: {attack-declared: self}
    do: {apply: {to: {of: attack-target, face: down}, note: stalked, until: damage-step}}
errata:
  - from: unknown
    erratum: The monster must still be face-down as the damage step begins.
    revise: {stalk: null, sting: {if: [{battling-as: attacker}, {attack: set}]}}
