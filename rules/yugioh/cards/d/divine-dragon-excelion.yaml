name: Divine Dragon - Excelion
effects:
  - name: learn
    when: {summoned: self, how: normal}
    do:
      times: {count: {from: graveyard, name: Divine Dragon - Excelion}, at-most: 3}
      do:
        choose:
          strength: {apply: {to: {of: self, face: up, not: {noted: strength}}, note: strength, gain: {atk: 1000}}}
          again: {apply: {to: {of: self, face: up, not: {noted: again}}, note: again}}
          damage: {apply: {to: {of: self, face: up, not: {noted: damage}}, note: damage}}
  - name: again
    when: {destroys-by-battle: self}
    if: [{is: {noted: again}}, {battling-as: attacker}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]
    optional: true
    do: {attack-again: self}
  - {name: damage, when: {destroys-by-battle: self, to: graveyard}, if: {is: {noted: damage}}, do: {damage: {atk: victim, value: printed}}}
