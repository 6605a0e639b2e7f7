name: Ground Collapse
effects:
  - if: {compare: {free-slots: monsters, player: both}, min: 2}
  - continuous: {blocks: {zone: monsters, side: both, count: 2}}
