name: Ritual of Grace
effects:
  - do: {ritual-summon: {name: Divine Grace - Northwemko}}
  - from: graveyard
    cost: {banish: self}
    target: {side: you, kind: monster, subtype: ritual}
    do: {apply: {to: {of: target, face: up}, immune: {against: targeting}, until: turn}}
