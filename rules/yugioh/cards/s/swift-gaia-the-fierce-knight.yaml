name: Swift Gaia the Fierce Knight
effects:
  - {from: hand, if: {none: {from: hand, except: self}}, continuous: {tributes: {count: 0}}}
