name: Y-Dragon Head
effects:
  - {use: union, to: &host {name: X-Head Cannon}}
  - {from: spells, if: {is: {noted: united}}, continuous: &gain {to: host, gain: {atk: 400, def: 400}}}
errata:
  - from: 2016-10-20
    erratum: A monster may hold several unions, it also stands in against effects, and it may unequip in either position.
    effects: [{use: later-union, to: *host}, {from: spells, continuous: *gain}]
