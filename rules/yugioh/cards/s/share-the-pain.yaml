name: Share the Pain
effects:
  - {cost: {tribute: {count: 1}}, do: {who: opponent, tribute: {count: 1}}}
