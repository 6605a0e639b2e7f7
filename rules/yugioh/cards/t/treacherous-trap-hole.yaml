name: Treacherous Trap Hole
nicknames: [tth, treacherous]
effects:
  - {if: {none: {from: graveyard, kind: trap}}, target: {kind: monster, count: 2}, do: {destroy: target}}
