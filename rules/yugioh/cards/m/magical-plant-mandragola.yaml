name: Magical Plant Mandragola
effects:
  - {when: {flipped: self}, do: {add-counter: spell, on: {face: up, can-hold: spell, count: all}}}
