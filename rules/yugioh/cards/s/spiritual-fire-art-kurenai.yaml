name: Spiritual Fire Art - Kurenai
effects:
  - {cost: {tribute: {attribute: FIRE}}, do: {damage: {atk: paid, value: printed}}}
