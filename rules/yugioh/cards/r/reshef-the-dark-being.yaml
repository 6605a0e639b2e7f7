name: Reshef the Dark Being
effects:
  - {limit: turn, cost: {discard: {kind: spell}}, target: {side: opponent, kind: monster}, do: {take-control: target, until: end-phase}}
