name: The Legendary Fisherman
effects:
  - if: {exists: {name: Umi}}
    continuous:
      - immune: {against: effects, by-card: {kind: spell}}
      - {cannot: be-attacked, does-not-block: true}
