name: Deck Devastation Virus
nicknames: [ddv, deck dev, deck devi]
effects:
  - cost: {tribute: {attribute: DARK, atk: {min: 2000}}}
    do:
      - destroy: {from: [monsters, hand], side: opponent, kind: monster, not: &strong {atk: {min: 1501}}, hidden: true, count: all}
        required: false
      - later:
          when: {drawn: opponent}
          repeat: true
          until: {end-of: turn, turn: opponent, count: 3}
          do: {destroy: {of: subject, kind: monster, not: *strong}}
errata:
  - from: unknown
    erratum: It spares a monster with "?" ATK that is not face-up on the field.
    revise:
      1:
        do:
          - destroy: {from: [monsters, hand], side: opponent, atk: {max: 1500}, hidden: true, count: all}
            required: false
          - later:
              when: {drawn: opponent}
              repeat: true
              until: {end-of: turn, turn: opponent, count: 3}
              do: {destroy: {of: subject, atk: {max: 1500}}}
