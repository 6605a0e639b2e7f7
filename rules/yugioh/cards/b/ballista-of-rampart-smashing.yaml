name: Ballista of Rampart Smashing
effects:
  - automatic: true
    when: {damage-calculation: host}
    if: [{attack: set}, {exists: {of: host, battling: {as: attacker}}}]
    do: {apply: {to: host, gain: {atk: 1500}, until: damage-calculation}}
