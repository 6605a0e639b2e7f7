name: Catapult Turtle
effects:
  - {cost: {tribute: {count: 1}}, do: {damage: {atk: paid, value: last, half: true}}}
errata:
  - from: 2014-06-27
    erratum: It is once per turn.
    revise: {1: {limit: turn}}
