name: Machina Defender
effects:
  - {when: {flipped: self}, do: {to-hand: {from: deck, name: Commander Covington}}}
