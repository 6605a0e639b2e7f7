name: Slip of Fortune
effects:
  - when: {attack-declared: opponent}
    target: attack-target
    do:
      negate-attack: true
      and: {banish: target, required: true, as: away, and: {later: {when: standby-phase, do: {bring-back: away}}}}
errata:
  - until: 2010-08-31
    erratum: It targets the attacker too.
    revise:
      1:
        target: null
        targets: {foe: attacker, own: attack-target}
        do:
          negate-attack: true
          and: {banish: own, required: true, as: away, and: {later: {when: standby-phase, do: {bring-back: away}}}}
