name: Adhesion Trap Hole
effects:
  - when: {summoned: {face: up}, by: opponent}
    do: {for-each: {of: subject, face: up}, do: {apply: {to: it, original: {atk: {atk: it, value: original, half: true}}}}}
