name: Harpie's Pet Dragon
effects:
  - continuous: {gain: {atk: &ladies {count: {name: Harpie Lady}, times: 300}, def: *ladies}}
