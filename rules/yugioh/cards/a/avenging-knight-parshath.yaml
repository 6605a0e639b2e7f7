name: Avenging Knight Parshath
synchro: {others: {attribute: LIGHT}}
effects:
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {change-position: target}}
  - continuous: {piercing: true}
