name: Ancient Leaf
effects:
  - {if: {compare: {life: you}, min: 9000}, cost: {pay-life: 2000}, do: {draw: 2}}
