name: Royal Tribute
effects:
  - if:
      - exists: {side: you, any: [{name: Necrovalley}, {noted: necrovalley}]}
      - any: [{exists: {from: hand, side: opponent}}, {exists: {from: hand, kind: monster}}]
    do: {discard: {side: both, kind: monster, count: all}, required: false}
