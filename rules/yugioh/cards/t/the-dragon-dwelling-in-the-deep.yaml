name: The Dragon Dwelling in the Deep
counter: Ocean
effects:
  - {name: counter, when: standby-phase, do: {add-counter: Ocean}}
  - name: boost
    when: {leaves-field: self, was: face-up}
    from: [graveyard, banished, hand]
    if: {compare: {counters: Ocean, on: subject, value: last}, min: 1}
    do:
      apply:
        to: {side: you, race: [Fish, Sea Serpent], count: all}
        gain: {atk: {counters: Ocean, on: subject, value: last, times: 200}}
        until: turn
