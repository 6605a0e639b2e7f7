name: Avatar of The Pot
note: Paying with a Pot of Greed that Graverobber took should cost 2000 damage, and does not.
effects:
  - {cost: {send: {from: hand, name: Pot of Greed}}, do: {draw: 3}}
