name: Planet Pollutant Virus
effects:
  - cost: {tribute: {archetype: Alien}}
    do:
      - {destroy: {side: opponent, kind: monster, face: up, not: {counters: A}, count: all}, required: false}
      - later:
          when: {summoned: opponent}
          repeat: true
          until: {end-of: turn, turn: opponent, count: 3}
          do: {add-counter: A, on: subject}
