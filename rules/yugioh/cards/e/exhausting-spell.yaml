name: Exhausting Spell
effects:
  - do: {remove-counter: spell, count: all, among: {from: field}}
