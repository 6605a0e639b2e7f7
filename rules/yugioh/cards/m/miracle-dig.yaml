name: Miracle Dig
effects:
  - if: {compare: {count: {from: banished, kind: monster}}, min: 5}
    target: {from: banished, kind: monster, count: 3}
    do: {return-to-graveyard: target}
