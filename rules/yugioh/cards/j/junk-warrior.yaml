name: Junk Warrior
synchro: {tuner: {name: Junk Synchron}}
effects:
  - {when: {summoned: self, how: synchro}, do: {apply: {gain: {atk: {atk: {side: you, level: {max: 2}}}}}}}
