name: Fortune's Future
effects:
  - target: {from: banished, kind: monster, archetype: Fortune Lady}
    do: {return-to-graveyard: target, then: {draw: 2, required: true}}
