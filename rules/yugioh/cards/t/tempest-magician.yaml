name: Tempest Magician
nicknames: tempest
synchro: {others: {race: Spellcaster}}
counter: spell
effects:
  - {name: first-counter, when: {summoned: self, how: synchro}, do: {add-counter: spell}}
  - name: more-counters
    limit: turn
    cost: {discard: {count: {min: 1}}}
    do: {do: {add-counter: spell, on: {side: you, kind: monster}}, times: {count: paid}}
  - name: damage
    cost: {remove-counter: spell, count: all, on: {counters: spell, count: all}}
    do: {damage: {number: removed, times: 500}}
errata:
  - from: unknown
    erratum: The cards that it pays must reach the graveyard.
    revise: {more-counters: {cost: {send: {from: hand, count: {min: 1}}}}}
