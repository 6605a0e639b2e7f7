name: Witch of the Black Forest
effects:
  - name: search
    when: {sent-to-graveyard: self, from: field}
    from: graveyard
    do: {to-hand: {from: deck, kind: monster, def: {max: 1500}}}
errata:
  - from: 2017-07-06
    erratum: Once per turn by name, and cards with the name that it found cannot be activated in that turn.
    revise:
      search:
        limit: {per: turn, by-name: true}
        do:
          to-hand: {from: deck, kind: monster, def: {max: 1500}}
          as: found
          and: {apply: {player: you, cannot: activate, to: {from: anywhere, same: {name: found}, hidden: true}, until: turn}}
