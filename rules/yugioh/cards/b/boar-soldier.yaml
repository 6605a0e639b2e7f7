name: Boar Soldier
effects:
  - {when: {summoned: self, how: normal}, do: {destroy: self}}
  - {if: {exists: {side: opponent, kind: monster}}, continuous: {gain: {atk: -1000}}}
