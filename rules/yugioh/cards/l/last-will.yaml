name: Last Will
effects:
  - do:
      apply:
        anywhere: true
        until: turn
        effects:
          name: summon
          from: anywhere
          quick: true
          automatic: true
          limit: turn
          if: {happened: {sent-to-graveyard: {kind: monster, owned-by: you}, from: monsters, player: you}}
          do: {special-summon: {from: deck, atk: {max: 1500}}}
errata:
  - until: 2005-10-31
    erratum: It applies to the next monster that is sent to the graveyard after it has resolved, at that moment and in a chain.
    effects:
      - do:
          later:
            when: {sent-to-graveyard: {kind: monster, owned-by: you}, from: monsters, player: you}
            until: turn
            chain: true
            do: {special-summon: {from: deck, atk: {max: 1500}}, optional: true}
