name: Mystic Box
effects:
  - targets: {theirs: {side: opponent, kind: monster}, gift: {side: you, kind: monster}}
    do: {destroy: theirs, then: {take-control: gift, player: opponent}}
