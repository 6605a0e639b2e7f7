name: Sword of Sparkles
effects:
  - {use: equip-spell, to: {archetype: X-Saber}}
  - name: destroy
    whenever: {destroys-by-battle: host, player: you}
    from: spells
    optional: true
    target: {side: opponent}
    do: {destroy: target}
  - {name: return, from: graveyard, cost: {tribute: {count: 1}}, do: {to-deck: self, place: top}}
