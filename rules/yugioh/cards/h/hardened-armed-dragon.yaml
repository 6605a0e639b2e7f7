name: Hardened Armed Dragon
effects:
  - {procedure: own, cost: {send: {from: hand, level: {min: 8}, except: self}}}
  - automatic: true
    always: true
    from: anywhere
    when: {used-as-material: self, how: tribute, other: {level: {min: 7}}}
    do: {apply: {to: victim, immune: {against: destruction, cause: effect}}}
