name: Freya, Spirit of Victory
effects:
  - if: {exists: {side: you, kind: monster, race: Fairy, not: {name: "Freya, Spirit of Victory"}}}
    continuous: {cannot: be-attacked}
  - continuous: {to: {side: you, kind: monster, race: Fairy}, gain: {atk: 400, def: 400}}
