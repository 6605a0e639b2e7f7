# A card's text is generated from its definition: try `judge show Scout --ruleset $name`.
format: 2
cards:
  Pikeman: {kind: unit, power: 2, energy: 1}
  Giant: {kind: unit, power: 5, energy: 4}
  Scout:
    kind: unit
    power: 1
    energy: 1
    effects:
      - when: {summoned: self}
        do: {draw: 1}
  Volley:
    kind: tactic
    energy: 2
    effects:
      - target: {kind: unit, power: {max: 2}}
        do: {destroy: target}
  Rally:
    kind: tactic
    subtype: swift
    energy: 1
    effects:
      - target: {kind: unit}
        do: {apply: {to: target, gain: {power: 3}, until: turn}}
  Pitfall:
    kind: tactic
    subtype: swift
    energy: 3
    effects:
      - when: {attacks: opponent}
        do: {destroy: attacker}
