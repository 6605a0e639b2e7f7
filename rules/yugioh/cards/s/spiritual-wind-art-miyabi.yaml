name: Spiritual Wind Art - Miyabi
effects:
  - cost: {tribute: {attribute: WIND}}
    target: {side: opponent}
    do: {to-deck: {of: target, side: opponent}, place: bottom}
