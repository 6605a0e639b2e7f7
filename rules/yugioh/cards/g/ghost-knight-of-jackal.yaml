name: Ghost Knight of Jackal
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    target: {of: victim, owned-by: opponent}
    do: {special-summon: target, position: defense}
