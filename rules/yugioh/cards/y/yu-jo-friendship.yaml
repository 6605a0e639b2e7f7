name: Yu-Jo Friendship
effects:
  - do:
      reveal: {from: hand, name: Unity}
      optional: true
      and: &share {set-life: {number: {life: you, plus: {life: opponent}}, half: true}, player: both}
      else: {chooser: opponent, choose: {accept: *share, refuse: []}}
