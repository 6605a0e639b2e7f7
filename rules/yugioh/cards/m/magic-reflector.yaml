name: Magic Reflector
known-wrong: Its counter does not save a union that is destroyed in its monster's place here, though by its ruling it does.
effects:
  - target: {side: you, kind: spell, face: up, except: self}
    do:
      add-counter: reflector
      on: target
      and:
        apply:
          to: target
          instead:
            of: destruction
            cause: [effect, substitute]
            by-card: {not: {card: {name: Swords of Revealing Light}}}
            do: {remove-counter: reflector, on: subject}
