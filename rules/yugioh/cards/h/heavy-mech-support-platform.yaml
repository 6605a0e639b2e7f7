name: Heavy Mech Support Platform
effects:
  - {use: union, to: &host {race: Machine}, cause: null}
  - {from: spells, if: {is: {noted: united}}, continuous: &gain {to: host, gain: {atk: 500, def: 500}}}
errata:
  - from: 2016-10-20
    erratum: A monster may hold several unions, it works however it was equipped, and it may unequip in either position.
    effects: [{use: later-union, to: *host}, {from: spells, continuous: *gain}]
