name: Card of Sanctity
effects:
  - cost: {banish: {from: [hand, field], side: you, except: self, count: all}}
    if: {compare: {count: {from: deck}}, min: 2}
    do: {draw: {number: 2, minus: {count: {from: hand}}, at-least: 0}, required: false}
errata:
  - from: unknown
    erratum: It needs another card both in the hand and on the field.
    revise:
      1:
        if: [{compare: {count: {from: deck}}, min: 2}, {exists: {from: hand, except: self}}, {exists: {side: you, from: field, except: self}}]
