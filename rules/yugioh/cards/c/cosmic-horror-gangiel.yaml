name: Cosmic Horror Gangi'el
effects:
  - {from: hand, continuous: {tributes: {count: 1, each: {yours: true, owned-by: opponent}}}}
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {add-counter: A, on: target}}
  - automatic: true
    when: {damage-calculation: {counters: A}, other: {archetype: Alien}}
    do:
      for-each: subject
      do: {apply: {to: it, gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}, until: damage-calculation}}
