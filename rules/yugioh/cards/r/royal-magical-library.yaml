name: Royal Magical Library
counter: spell
most-counters: 3
effects:
  - use: spell-counters
  - {cost: {remove-counter: spell, count: 3}, do: {draw: 1}}
