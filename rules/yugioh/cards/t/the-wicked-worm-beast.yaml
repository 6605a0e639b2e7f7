name: The Wicked Worm Beast
effects:
  - {when: {end-phase: you}, do: {to-hand: {of: self, face: up}}}
