name: Magic Reflector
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
