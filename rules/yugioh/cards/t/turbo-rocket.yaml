name: Turbo Rocket
known-wrong:
  with: Injection Fairy Lily
  says: Its damage counts the gain of Injection Fairy Lily here, though by its 2010 ruling it does not.
effects:
  - {if: {battling-as: attacker}, continuous: {immune: {against: destruction, cause: battle}}}
  - when: {damage-calculated: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {damage: {atk: {of: attack-target, face: up}, half: true}}
errata:
  - {from: unknown, known-wrong: null}
