name: Avatar of The Pot
known-wrong:
  with: Graverobber
  says: Paying with a Pot of Greed that Graverobber took brings no damage here, though by the ruling it brings 2000.
effects:
  - {cost: {send: {from: hand, name: Pot of Greed}}, do: {draw: 3}}
