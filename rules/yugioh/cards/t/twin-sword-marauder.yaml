name: Twin-Sword Marauder
effects:
  - when: {battled: self}
    limit: phase
    if: [{battling-as: attacker}, {exists: {of: attack-target, position: defense}}]
    do: {attack-again: self}
  - continuous: {piercing: true}
errata:
  - from: unknown
    erratum: Earning the second attack starts no chain.
    revise:
      1:
        automatic: true
        limit: null
        if: [{battling-as: attacker}, {exists: {of: attack-target, position: defense}}, {is: {not: {noted: earned}}}]
        do: [{attack-again: self}, {apply: {note: earned, until: battle-phase-ends}}]
