name: Light and Darkness Dragon
nicknames: [ladd, lad]
limits: no-special-summon
effects:
  - continuous: {also: {attribute: DARK}}
  - name: negate
    answers: [{card-activation: true}, {kind: monster}]
    mandatory: true
    limit: chain
    do:
      negate-activation: true
      if: {is: {atk: {min: 500}, def: {min: 500}, doomed: false}}
      and: {apply: {gain: {atk: -500, def: -500}}}
  - name: revive
    when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    target: {from: graveyard, summonable: true}
    do: [{destroy: {side: you, count: all}}, then, {special-summon: target}]
