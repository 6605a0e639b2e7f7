name: 3-Hump Lacooda
effects:
  - if: {compare: {count: {side: you, name: 3-Hump Lacooda}}, min: 3}
    cost: {tribute: {name: 3-Hump Lacooda, face: up, count: 2}}
    do: {draw: 3}
