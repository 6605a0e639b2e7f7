name: Power Injector
effects:
  - {limit: turn, cost: {pay-life: 600}, do: {apply: {to: {race: Psychic, count: all}, gain: {atk: 500}, until: turn}}}
