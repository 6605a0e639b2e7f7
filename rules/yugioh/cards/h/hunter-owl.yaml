name: Hunter Owl
effects:
  - continuous: {gain: {atk: {count: {side: you, attribute: WIND}, times: 500}}}
  - {if: {exists: {side: you, attribute: WIND, except: self}}, continuous: {cannot: be-attacked}}
