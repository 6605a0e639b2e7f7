name: Cards of Consonance
nicknames: [consonance, coc]
effects:
  - {cost: {discard: {race: Dragon, subtype: tuner, atk: {max: 1000}}}, do: {draw: 2}}
