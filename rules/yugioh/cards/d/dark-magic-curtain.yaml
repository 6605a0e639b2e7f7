name: Dark Magic Curtain
effects:
  - if: [&unsummoned {not-done: [normal-summon, flip-summon, special-summon]}, {not: {happened: {summons: you}}}]
    cost: {pay-life: half}
    pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
    do: {special-summon: {from: deck, name: Dark Magician}}
errata:
  - from: unknown
    erratum: A summon that was negated does not count against it.
    revise: {1: {if: *unsummoned}}
