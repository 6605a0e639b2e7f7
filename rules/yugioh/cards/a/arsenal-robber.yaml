name: Arsenal Robber
effects:
  - do: {who: opponent, send: {from: deck, kind: spell, subtype: equip}, required: false}
