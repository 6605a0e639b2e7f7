name: The Stern Mystic
effects:
  - {when: {flipped: self}, do: {reveal: {from: field, face: down, count: all}}}
