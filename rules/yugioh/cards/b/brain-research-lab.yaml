name: Brain Research Lab
counter: Psychic
effects:
  - continuous: {player: you, to: {from: hand, race: Psychic}, extra-summon: true, by-choice: true}
  - {automatic: true, when: {summoned: {race: Psychic}, player: you, how: extra}, do: {add-counter: Psychic}}
  - continuous:
      player: you
      instead:
        of: paying-life
        cause: cost
        by-card: {kind: monster, from: monsters, card: {race: Psychic, not: {name: Psychic Commander}}}
        optional: true
        do: {add-counter: Psychic, on: {of: self, where: {compare: {life: you}, above: {that-much: true}}}}
  - {automatic: true, when: {leaves-field: self}, do: {damage: {counters: Psychic, on: subject, value: last, times: 1000}, player: you}}
