name: Avenging Knight Parshath
synchro: {others: {attribute: LIGHT}}
effects:
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {change-position: target}}
  - continuous: {piercing: true}
errata:
  - from: unknown
    erratum: The target must still be face-up.
    revise: {1: {do: {change-position: {of: target, face: up}}}}
