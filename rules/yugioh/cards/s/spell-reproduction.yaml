name: Spell Reproduction
effects:
  - {cost: {send: {from: hand, kind: spell, except: self, count: 2}}, target: {from: graveyard, kind: spell}, do: {to-hand: target}}
