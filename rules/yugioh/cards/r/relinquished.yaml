name: Relinquished
effects:
  - limit: turn
    if: {none: &captive {attached-to: self, noted: absorbed}}
    target: {side: opponent, kind: monster}
    do: {equip: {of: target, side: opponent}, to: self, as: captive, and: {apply: {to: captive, note: absorbed}}}
  - if: {exists: *captive}
    continuous:
      fix: {atk: {atk: *captive, value: printed}, def: {def: *captive, value: printed}}
      instead: {of: destruction, cause: battle, do: {destroy: *captive}}
  - {automatic: true, always: true, if: [{is: {negated: true}}, {exists: *captive}], do: {destroy: {<<: *captive, count: all}}}
  - automatic: true
    when: {destroyed: any, cause: substitute, by-card: {card: {same: {name: self}, yours: true}}}
    do: {damage: {battle-damage: you}}
errata:
  - from: unknown
    erratum: It passes on any battle damage from its battles while it holds a monster.
    revise:
      4:
        when: {takes-damage: you, cause: battle}
        if: [{exists: {attached-to: self, noted: absorbed}}, {any: [{battling-as: attacker}, {battling-as: attack-target}]}]
