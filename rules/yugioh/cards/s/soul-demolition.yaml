name: Soul Demolition
effects:
  - name: activate
  - &demolish
    name: banish
    if: {exists: {side: you, race: Fiend}}
    cost: {pay-life: 500}
    targets:
      theirs: {from: graveyard, side: opponent, kind: monster, can-go-to: banished}
      yours: {from: graveyard, kind: monster, can-go-to: banished, chooser: opponent}
    do: {banish: target}
    on-request: true
  - {<<: *demolish, from: field, quick: true, on-request: false}
