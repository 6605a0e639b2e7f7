name: Mystical Knight of Jackal
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do: {to-deck: {of: victim, owned-by: opponent}, place: top}
