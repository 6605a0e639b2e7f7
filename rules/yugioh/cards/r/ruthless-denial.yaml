name: Ruthless Denial
effects:
  - if: &hand {exists: {from: hand, side: opponent}}
    target: {side: you, kind: monster}
    do: {send: target, if: *hand, and: {send: {from: hand, side: opponent, random: true}}}
