name: Heart of Clear Water
effects:
  - {automatic: true, if: {exists: {of: host, atk: {min: 1300}}}, do: {destroy: self}}
  - continuous:
      to: host
      immune:
        - {against: destruction, cause: battle}
        - {against: destruction, by-card: [{targets: host}, {card: {name: [Battle-Scarred, Call of the Haunted, Premature Burial]}}]}
