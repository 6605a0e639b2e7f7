name: Rainbow Neos
limits: [no-special-summon]
fusion: [{name: Elemental HERO Neos}, {any: [{name: Rainbow Dragon}, {name: Rainbow Dark Dragon}]}]
no-substitutes: true
effects:
  - limit: {per: turn, shared: shuffle}
    one-of:
      - {name: monsters, cost: {send: {side: you, kind: monster}}, do: {to-deck: {side: opponent, kind: monster, count: all}}}
      - {name: spells, cost: {send: {side: you, kind: [spell, trap]}}, do: {to-deck: {side: opponent, kind: [spell, trap], count: all}}}
      - {name: graveyard, cost: {mill: 1}, do: {to-deck: {side: opponent, from: graveyard, count: all}}}
