name: Slip of Fortune
effects:
  - when: {attack-declared: opponent}
    targets: {foe: attacker, own: attack-target}
    do:
      negate-attack: true
      and: {banish: own, required: true, as: away, and: {later: {when: standby-phase, do: {bring-back: away}}}}
errata:
  - from: unknown
    erratum: It targets only the attacked monster.
    revise:
      1:
        target: attack-target
        targets: null
        do:
          negate-attack: true
          and: {banish: target, required: true, as: away, and: {later: {when: standby-phase, do: {bring-back: away}}}}
