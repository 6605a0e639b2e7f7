name: W-Wing Catapult
effects:
  - {use: union, to: &host {name: V-Tiger Jet}}
  - {from: spells, if: {is: {noted: united}}, continuous: &gain {to: host, gain: {atk: 400, def: 400}}}
errata:
  - from: 2018-03-08
    erratum: A monster may hold several unions, it also stands in against effects, and it may unequip in either position.
    effects: [{use: later-union, to: *host}, {from: spells, continuous: *gain}]
