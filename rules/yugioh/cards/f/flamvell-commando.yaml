name: Flamvell Commando
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 1, each: {archetype: Flamvell}, or-set: true, only: true}}}
  - {limit: turn, cost: {banish: {from: graveyard, def: 200}}, do: {damage: {atk: paid, value: printed}}}
