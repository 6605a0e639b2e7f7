name: Slip of Fortune
effects:
  - when: {attack-declared: opponent}
    target: attack-target
    do:
      negate-attack: true
      and: {banish: target, required: true, as: away, and: {later: {when: standby-phase, do: {bring-back: away}}}}
