name: Nitro Warrior
synchro: {tuner: {name: Nitro Synchron}}
effects:
  - use: after-each
    card: {kind: spell, by: you}
    if: [{turn: you}, {is: {not: {noted: boosted}}}]
    do: {apply: {note: fuelled, until: turn}}
  - automatic: true
    when: {damage-calculation: self}
    if: {is: {noted: fuelled, not: {noted: boosted}}}
    do: [{apply: {gain: {atk: 1000}, until: damage-calculation}}, {apply: {note: boosted, until: turn}}]
  - name: again
    when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]
    optional: true
    target: {side: opponent, position: defense, face: up}
    do: {change-position: {of: target, face: up}, to: attack, then: {attack-again: self, on: target}}
errata:
  - from: unknown
    erratum: Its second attack is earned after damage calculation, before the beaten monster leaves.
    revise:
      again:
        when: {battled: self}
        if: [{battling-as: attacker}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}, {exists: {of: attack-target, doomed: true}}]
