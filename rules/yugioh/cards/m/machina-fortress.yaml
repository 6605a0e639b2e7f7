name: Machina Fortress
nicknames: fortress
effects:
  - procedure: own
    from: [hand, graveyard]
    cost: {discard: {race: Machine, any: [{except: self}, {can-go-to: graveyard}], count: {min: 1}, total: {level: 8, at-least: true}}}
  - {when: {destroyed-by-battle: self}, from: graveyard, target: {side: opponent}, do: {destroy: target}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent, by-card: {kind: monster}}
    do: {discard: {side: opponent}}
