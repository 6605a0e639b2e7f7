name: Dark Scorpion Burglars
effects:
  - {when: {deals-battle-damage: self}, do: {who: opponent, send: {from: deck, kind: spell}}}
