name: Card Guard
effects:
  - {name: counter, when: {summoned: self, how: [normal, special]}, do: {add-counter: Guard}}
  - continuous: {gain: {atk: {counters: Guard, times: 300}}}
  - name: move
    limit: turn
    target: {side: you, face: up, except: self}
    do:
      remove-counter: Guard
      and:
        - {add-counter: Guard, on: target}
        - apply: {to: {of: target, face: up}, instead: {of: destruction, cause: battle, do: &guard {remove-counter: Guard, on: subject}}}
        - apply: {to: {of: target, face: up}, instead: {of: destruction, cause: effect, by-card: {card: {except: target}}, do: *guard}}
