name: Advance Draw
effects:
  - {cost: {tribute: {face: up, level: {min: 8}}}, do: {draw: 2}}
