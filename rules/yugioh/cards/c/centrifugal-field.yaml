name: Centrifugal Field
effects:
  - name: yours
    when: {destroyed: {subtype: fusion, owned-by: you}, cause: effect, to: graveyard}
    from: spells
    target: {from: graveyard, material-of: subject, summonable: true}
    do: {special-summon: target}
  - name: theirs
    when: {destroyed: {subtype: fusion, owned-by: opponent}, cause: effect, to: graveyard}
    from: spells
    target: {from: graveyard, side: opponent, material-of: subject, summonable: true, chooser: opponent}
    do: {who: opponent, special-summon: target}
