name: Dark City
effects:
  - {automatic: true, when: damage-calculation, do: {apply: {note: ready-to-boost, until: damage-calculation}}}
  - automatic: true
    if:
      - is: {noted: ready-to-boost}
      - exists: {of: attacker, archetype: Destiny HERO}
      - compare: {atk: attack-target}
        above: {atk: attacker}
    do: [{apply: {to: attacker, gain: {atk: 1000}, until: damage-calculation}}, {apply: {note: {ready-to-boost: 0}, until: damage-calculation}}]
