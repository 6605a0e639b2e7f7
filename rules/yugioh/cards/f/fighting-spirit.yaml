name: Fighting Spirit
effects:
  - continuous:
      to: host
      gain: {atk: {count: {side: opponent, kind: monster}, times: 300}}
      instead: {of: destruction, cause: battle, optional: true, do: {destroy: self}}
