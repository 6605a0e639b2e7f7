name: Nuvia the Wicked
effects:
  - {when: {summoned: self, how: normal}, do: {destroy: self}}
  - continuous: {gain: {atk: {count: {side: opponent, kind: monster}, times: -200}}}
