name: Gaia Soul the Combustible Collective
effects:
  - name: boost
    limit: turn
    cost: {tribute: {race: Pyro, except: self, count: {max: 2}}}
    do: {apply: {gain: {atk: {count: paid, times: 1000}}}}
  - continuous: {piercing: true}
  - {name: burn-out, when: end-phase, do: {destroy: {of: self, face: up}}}
