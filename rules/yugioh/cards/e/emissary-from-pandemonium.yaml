name: Emissary from Pandemonium
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 1, with: {original: {atk: 1300, def: 900}, fix: {level: 5}, lost-if-negated: true}}}}
