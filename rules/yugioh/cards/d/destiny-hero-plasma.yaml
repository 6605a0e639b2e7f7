name: Destiny HERO - Plasma
nicknames: plasma
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {count: 3}}}
  - continuous: {to: {side: opponent, kind: monster, face: up}, negated: true}
  - limit: turn
    if: {none: {attached-to: self, noted: absorbed}}
    target: {side: opponent, kind: monster}
    do: {equip: target, to: self, as: captive, and: {apply: {to: captive, note: absorbed}}}
  - continuous: {gain: {atk: {atk: {attached-to: self, noted: absorbed}, value: printed, half: true}}}
errata:
  - from: unknown
    erratum: When its effects are negated, the monster that it holds is destroyed.
    revise:
      release:
        automatic: true
        always: true
        if: [{is: {negated: true}}, {exists: {attached-to: self, noted: absorbed}}]
        do: {destroy: {attached-to: self, noted: absorbed, count: all}}
