name: Meteorain
effects:
  - turn: you
    during: [draw, standby, main, battle]
    do: {apply: {to: {side: you, kind: monster}, piercing: true, until: turn}}
