name: Des Mosquito
counter: Des Mosquito
effects:
  - {when: {summoned: self, how: [normal, special]}, do: {add-counter: Des Mosquito, count: 2}}
  - continuous: {gain: {atk: {counters: Des Mosquito, times: 500}}}
  - continuous: {instead: {of: destruction, cause: battle, do: {remove-counter: Des Mosquito}}}
