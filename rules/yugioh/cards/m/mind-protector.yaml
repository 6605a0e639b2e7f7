name: Mind Protector
effects:
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}, forced: true}}
  - continuous: {to: {kind: monster, atk: {max: 2000}, not: {race: Psychic}}, cannot: declare-attack}
