name: Wall of Illusion
effects:
  - when: {battled: self}
    if: {battling-as: attack-target}
    do: {to-hand: {of: attacker, doomed: false}}
