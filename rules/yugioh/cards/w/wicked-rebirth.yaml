name: Wicked Rebirth
effects:
  - cost: {pay-life: 800}
    target: {from: graveyard, subtype: synchro}
    do: {special-summon: target, position: attack, as: revived, and: [{bind: revived}, {apply: {note: fresh, until: turn}}]}
  - continuous: {to: host, negated: true}
  - {if: {is: {noted: fresh}}, continuous: {to: host, cannot: declare-attack}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
