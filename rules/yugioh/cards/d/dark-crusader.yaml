name: Dark Crusader
effects:
  - {cost: {send: {from: hand, attribute: DARK}}, do: {apply: {gain: {atk: 400}}}}
