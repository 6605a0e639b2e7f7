name: Dimensional Inversion
effects:
  - when: {banished: {kind: monster, owned-by: you}, by: opponent, cause: effect}
    target: {of: subject, face: up, kind: monster, owned-by: you, count: 1}
    do: {special-summon: target}
