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
