name: Terrorking Archfiend
nicknames: terrorking
effects:
  - from: [hand, monsters]
    always: true
    even-face-down: true
    if: {none: {side: you, kind: monster, archetype: Archfiend, face: up}}
    continuous: {cannot: [normal-summon, flip-summon]}
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 800}, forced: true}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {2: &deny {negate-effect: true, and: {destroy: answered}}, 5: *deny}}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
