name: Exodius the Ultimate Forbidden Lord
nicknames: exodius
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {to-deck: {from: graveyard, kind: monster, count: all}}}
  - when: {attack-declared: self}
    do:
      - send: {from: [hand, deck], kind: monster}
        as: sent
        and: {apply: {to: {of: sent, from: graveyard}, note: offered}, if: {exists: self}}
      - win: true
        if: {compare: {count: {from: graveyard, archetype: Forbidden One, noted: offered}, distinct: true}, min: 5}
  - continuous: {gain: {atk: {count: {from: graveyard, kind: monster, subtype: normal}, times: 1000}}}
  - {from: field, always: true, continuous: {instead: {of: leaving-the-field, goes: banished}}}
