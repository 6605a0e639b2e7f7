name: Card of Sanctity
effects:
  - if: {exists: {from: [hand, field], side: you, except: self}}
    cost: {banish: {from: [hand, field], side: you, except: self, count: all}}
    do: {draw: {number: 2, minus: {count: {from: hand, except: self}}, at-least: 0}, required: false}
errata:
  - from: unknown
    erratum: It needs another card both in the hand and on the field.
    revise: {1: {if: [{exists: {from: hand, except: self}}, {exists: {side: you, except: self}}]}}
