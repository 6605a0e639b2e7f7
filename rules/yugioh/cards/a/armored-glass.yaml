name: Armored Glass
effects:
  - when: {equipped: {subtype: equip}}
    do: {apply: {to: {subtype: equip}, negated: true, until: turn}}
errata:
  - from: unknown
    erratum: It is for any card that is an equip, and not only for equip spells.
    revise: {1: {when: equipped, do: {apply: {to: {equipped: true}, negated: true, until: turn}}}}
