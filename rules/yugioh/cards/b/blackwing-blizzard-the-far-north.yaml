name: Blackwing - Blizzard the Far North
nicknames: blizzard
limits: no-special-summon
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {from: graveyard, archetype: Blackwing, level: {max: 4}}
    do: {special-summon: target, position: defense}
