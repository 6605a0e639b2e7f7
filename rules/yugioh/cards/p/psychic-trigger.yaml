name: Psychic Trigger
effects:
  - if: {compare: {life: you}, below: {life: opponent}}
    target: {from: graveyard, race: Psychic, can-go-to: banished, count: 2}
    do: {banish: target, if: {compare: {count: {of: target, from: graveyard}}, min: 2}, and: {draw: 2, required: true}}
errata:
  - from: unknown
    erratum: If one target is gone, it still banishes the other.
    revise: {1: {do: {banish: target, as: gone, and: {draw: 2, if: {compare: {count: gone}, min: 2}, required: true}}}}
