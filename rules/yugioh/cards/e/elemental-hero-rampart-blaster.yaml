name: Elemental HERO Rampart Blaster
fusion: [{name: Elemental HERO Clayman}, {name: Elemental HERO Burstinatrix}]
limits: no-special-summon
effects:
  - if: {is: {position: defense}}
    continuous: {attack-in-defense: true, direct-attack: true, attack-targets: {direct: only}}
  - automatic: true
    when: {damage-calculation: self}
    if: {is: {position: defense, battling: {as: attacker}}}
    do: {apply: {fix: {atk: {atk: self, half: true}}, until: damage-calculation}}
