name: Exarion Universe
nicknames: exarion
effects:
  - quick: true
    during: battle
    if:
      - not: {during: damage-step}
      - is: {battling: {as: attacker, with: {position: defense}}, atk: {min: 400}}
    limit: chain
    do: {apply: {to: {of: self, atk: {min: 400}}, gain: {atk: -400}, piercing: true, until: turn}}
