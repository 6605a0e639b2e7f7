name: Magician of Faith
nicknames: mof
effects:
  - {when: {flipped: self}, target: {from: graveyard, kind: spell}, do: {to-hand: target}}
