name: Cyber Ogre 2
fusion: [{name: Cyber Ogre, count: 2}]
no-substitutes: true
effects:
  - automatic: true
    when: {damage-calculation: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {apply: {gain: {atk: {atk: attack-target, half: true}}, until: damage-calculation}}
