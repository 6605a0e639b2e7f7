name: Tyrant Dragon
effects:
  - automatic: true
    when: {battle-ends: self}
    if:
      - battling-as: attacker
      - attack: on-a-card
      - exists: {side: opponent, kind: monster}
      - {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}
    do: {attack-again: self}
  - continuous:
      - silence: {kind: trap, targets: self}
      - {to: &traps {kind: trap, attached-to: self}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {automatic: true, if: {exists: *traps}, do: {destroy: {<<: *traps, count: all}}}
  - {from: graveyard, always: true, continuous: {toll: {tribute: {race: Dragon, hidden: true}}, for: special-summon}}
errata:
  - from: unknown
    erratum: Its first attack may have been direct.
    revise:
      1:
        if:
          - battling-as: attacker
          - exists: {side: opponent, kind: monster}
          - {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}
