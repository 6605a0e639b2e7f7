name: Narrow Pass
needs-history: how many monsters have been normal summoned since its activation
effects:
  - name: activate
    if: [{compare: {count: {side: you, kind: monster}}, max: 2}, {compare: {count: {side: opponent, kind: monster}}, max: 2}]
  - automatic: true
    from: field
    when: [{summoned: you, how: normal}, {is-set: {kind: monster}, player: you}]
    do: {apply: {note: {own-tally: {noted: own-tally, plus: 1}}}}
  - automatic: true
    from: field
    when: [{summoned: opponent, how: normal}, {is-set: {kind: monster}, player: opponent}]
    do: {apply: {note: {opposing-tally: {noted: opposing-tally, plus: 1}}}}
  - {if: {compare: {noted: own-tally}, min: 2}, continuous: {player: you, cannot: [normal-summon, set-fighter]}}
  - {if: {compare: {noted: opposing-tally}, min: 2}, continuous: {player: opponent, cannot: [normal-summon, set-fighter]}}
