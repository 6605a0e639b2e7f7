name: Revival Gift
effects:
  - target: {from: graveyard, subtype: tuner}
    do: [{special-summon: target, with: {negated: true}}, {summon-token: Gift Fiend Token, count: 2, onto: opponent}]
