name: Deal of Phantom
effects:
  - if: {exists: {from: graveyard, kind: monster}}
    target: {kind: monster, face: up}
    pledge: {apply: {player: you, note: {phantoms: {count: {from: graveyard, kind: monster}}}, until: turn}}
    do: {apply: {to: {of: target, face: up}, gain: {atk: {noted: phantoms, player: you, own: true, times: 100}}, until: turn}}
