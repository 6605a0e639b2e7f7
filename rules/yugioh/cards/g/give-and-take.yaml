name: Give and Take
effects:
  - targets: {gift: {from: graveyard, kind: monster, summonable: true}, yours: {side: you, kind: monster, face: up}}
    do:
      special-summon: gift
      onto: opponent
      position: defense
      as: given
      and: {apply: {to: {of: yours, face: up}, gain: {level: {level: given}}, until: end-phase}}
