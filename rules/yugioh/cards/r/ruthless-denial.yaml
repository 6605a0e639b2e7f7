name: Ruthless Denial
effects:
  - if: &hand {exists: {from: hand, side: opponent}}
    target: {side: you, kind: monster}
    do: {send: target, if: *hand, and: {send: {from: hand, side: opponent, random: true}}}
errata:
  - from: unknown
    erratum: The target must still be yours.
    revise: {1: {do: {send: {of: target, side: you}, if: *hand, and: {send: {from: hand, side: opponent, random: true}}}}}
