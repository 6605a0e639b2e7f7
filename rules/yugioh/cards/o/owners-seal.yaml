name: Owner's Seal
effects:
  - if: {any: [{exists: &yours {side: opponent, kind: monster, owned-by: you}}, {exists: &theirs {side: you, kind: monster, owned-by: opponent}}]}
    do:
      - {for-each: *yours, do: {apply: {to: it, control: you, even-face-down: true}}, required: false}
      - {for-each: *theirs, do: {apply: {to: it, control: opponent, even-face-down: true}}, required: false}
