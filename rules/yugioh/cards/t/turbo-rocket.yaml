name: Turbo Rocket
note: In 2010 its damage ignores the gain of Injection Fairy Lily. Here that gain wrongly counts.
effects:
  - {if: {battling-as: attacker}, continuous: {immune: {against: destruction, cause: battle}}}
  - when: {damage-calculated: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {damage: {atk: {of: attack-target, face: up}, half: true}}
