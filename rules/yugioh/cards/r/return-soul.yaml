name: Return Soul
effects:
  - during: end
    target: {from: graveyard, side: both, kind: monster, past: {destroyed: any, within: [turn, stay]}, count: {min: 1, max: 3}}
    do: {to-deck: target}
