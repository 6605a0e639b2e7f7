name: Lighten the Load
effects:
  - from: field
    limit: turn
    do: {to-deck: {from: hand, kind: monster, level: {min: 7}}, then: {draw: 1, required: true}}
