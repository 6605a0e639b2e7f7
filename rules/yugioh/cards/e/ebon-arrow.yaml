name: Ebon Arrow
effects:
  - counts-as: spell-stats
    target: {side: you, kind: monster, face: up}
    do:
      pick: {of: target, face: up}
      as: archer
      and:
        apply: {to: archer, gain: {atk: -500}, piercing: true, until: end-phase}
        and:
          later:
            when: {destroys-by-battle: archer, to: graveyard}
            repeat: true
            chain: true
            until: turn
            do: {damage: {def: victim, value: printed}}
