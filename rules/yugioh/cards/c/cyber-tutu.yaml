name: Cyber Tutu
effects:
  - if: {none: {side: opponent, kind: monster, any: [{face: down}, {atk: {max: {atk: self}}}]}}
    continuous: {direct-attack: true}
