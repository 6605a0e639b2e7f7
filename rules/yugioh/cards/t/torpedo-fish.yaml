name: Torpedo Fish
effects:
  - {if: {exists: {name: Umi}}, continuous: {immune: {against: effects, by-card: {kind: spell}}}}
