name: Metal Shooter
counter: Metal Shooter
effects:
  - {when: {summoned: self, how: normal}, do: {add-counter: Metal Shooter, count: 2}}
  - continuous: {gain: {atk: {counters: Metal Shooter, times: 800}}}
  - continuous: {instead: {of: destruction, cause: effect, do: {remove-counter: Metal Shooter}}}
