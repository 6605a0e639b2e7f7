name: Featherizer
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {send: {from: deck, subtype: gemini}, and: {draw: 1, required: true}}
