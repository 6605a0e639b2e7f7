name: Parasitic Ticky
effects:
  - continuous: {fix: {atk: &tokens {count: {subtype: token}, times: 500}, def: *tokens}}
