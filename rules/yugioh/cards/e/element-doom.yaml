name: Element Doom
effects:
  - automatic: true
    when: {loses-battle: {subtype: effect}, other: self}
    if: {exists: {attribute: EARTH}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {exists: {attribute: WIND}}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]
    optional: true
    do: {attack-again: self}
