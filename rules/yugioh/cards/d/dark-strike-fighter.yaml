name: Dark Strike Fighter
nicknames: dsf
synchro: true
effects:
  - {cost: {tribute: {level: {min: 1}}}, do: {damage: {level: paid, value: last, times: 200}}}
errata:
  - from: 2014-10-23
    erratum: Once per turn by name, and only in main phase 1.
    revise: {1: {limit: {per: turn, by-name: true}, during: main}}
