name: Thousand-Eyes Restrict
nicknames: ter
fusion: [{name: Relinquished}, {name: Thousand-Eyes Idol}]
effects:
  - continuous: {to: {kind: monster, except: self}, cannot: [change-position, flip-summon, attack]}
  - limit: turn
    if: {none: &captive {attached-to: self, noted: absorbed}}
    target: {side: opponent, kind: monster}
    do: {equip: {of: target, side: opponent}, to: self, as: captive, and: {apply: {to: captive, note: absorbed}}}
  - if: {exists: *captive}
    continuous:
      fix: {atk: {atk: *captive, value: printed}, def: {def: *captive, value: printed}}
      instead: {of: destruction, cause: battle, do: {destroy: *captive}}
  - {automatic: true, always: true, if: [{is: {negated: true}}, {exists: *captive}], do: {destroy: {<<: *captive, count: all}}}
