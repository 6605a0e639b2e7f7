name: Psychic Trigger
effects:
  - if: {compare: {life: you}, below: {life: opponent}}
    target: {from: graveyard, race: Psychic, can-go-to: banished, count: 2}
    do: {banish: target, if: {compare: {count: {of: target, from: graveyard}}, min: 2}, and: {draw: 2, required: true}}
