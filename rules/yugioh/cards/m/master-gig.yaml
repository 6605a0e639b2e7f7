name: Master Gig
effects:
  - limit: turn
    if: &enough {compare: {count: {side: opponent, kind: monster}}, min: &psychics {count: {side: you, race: Psychic}}}
    cost: {pay-life: 1000}
    do: {destroy: {side: opponent, kind: monster, count: *psychics}, if: *enough}
