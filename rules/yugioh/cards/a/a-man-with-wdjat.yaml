name: A Man with Wdjat
effects:
  - {name: arrival, when: {summoned: self, how: normal}, target: &hidden {side: opponent, face: down}, do: &look {look: {of: target, face: down}}}
  - {name: standby, when: {standby-phase: you}, target: *hidden, do: *look}
