name: Iron Blacksmith Kotetsu
effects:
  - {when: {flipped: self}, do: {to-hand: {from: deck, kind: spell, subtype: equip}}}
