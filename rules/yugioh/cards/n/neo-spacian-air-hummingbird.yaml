name: Neo-Spacian Air Hummingbird
effects:
  - {limit: turn, if: {exists: &hand {from: hand, side: opponent}}, do: {gain-life: {count: *hand, times: 500}}}
