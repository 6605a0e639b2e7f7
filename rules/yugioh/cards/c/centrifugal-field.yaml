name: Centrifugal Field
effects:
  - name: revive
    when: {destroyed: {subtype: fusion, owned-by: you}, cause: effect, to: graveyard}
    from: spells
    either-player: true
    target: {from: graveyard, material-of: subject, summonable: true}
    do: {special-summon: target}
