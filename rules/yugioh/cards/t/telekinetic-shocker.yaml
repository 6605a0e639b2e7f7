name: Telekinetic Shocker
effects:
  - continuous:
      to: {race: Psychic}
      instead: {of: destruction, optional: true, together: true, do: [{pay-life: 500}, {destroy: self}]}
