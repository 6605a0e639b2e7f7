name: Cannonball Spear Shellfish
effects:
  - {if: {exists: {name: Umi}}, continuous: {immune: {against: effects, by-card: {kind: spell}}}}
