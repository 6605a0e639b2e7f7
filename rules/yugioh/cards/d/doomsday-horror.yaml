name: Doomsday Horror
effects:
  - continuous:
      fix: {atk: &each {count: {from: banished, side: both, attribute: DARK}, times: 300}, def: *each}
  - when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    do: {return-to-graveyard: {side: both, attribute: DARK, count: all}}
