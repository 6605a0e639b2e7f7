name: Arcanite Magician
nicknames: arcanite
synchro: {others: {race: Spellcaster}}
counter: spell
effects:
  - {name: counters, when: {summoned: self, how: synchro}, do: {add-counter: spell, count: 2}}
  - continuous: {gain: {atk: {counters: spell, times: 1000}}}
  - {name: destroy, cost: {remove-counter: spell, among: {side: you}}, target: {side: opponent}, do: {destroy: target}}
