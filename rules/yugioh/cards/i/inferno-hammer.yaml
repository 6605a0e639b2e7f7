name: Inferno Hammer
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: target, to: set}
