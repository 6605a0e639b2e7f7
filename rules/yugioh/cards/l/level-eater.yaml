name: Level Eater
effects:
  - from: graveyard
    target: {side: you, level: {min: 5}}
    do: {apply: {to: {of: target, level: {min: 2}}, gain: {level: -1}}, and: {special-summon: self, required: true}}
  - continuous: {cannot: tribute-otherwise}
