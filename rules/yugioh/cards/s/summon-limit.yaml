name: Summon Limit
effects:
  - if: {compare: {how-often: [{summons: you}, {silenced: you, by-card: &failed {could: special-summon}}]}, min: 2}
    continuous: {player: you, cannot: [normal-summon, flip-summon, special-summon]}
  - if: {compare: {how-often: [{summons: opponent}, {silenced: opponent, by-card: *failed}]}, min: 2}
    continuous: {player: opponent, cannot: [normal-summon, flip-summon, special-summon]}
errata:
  - from: unknown
    erratum: An effect that would have summoned, and resolves negated, is no summon.
    revise:
      1: {if: {compare: {how-often: {summons: you}}, min: 2}}
      2: {if: {compare: {how-often: {summons: opponent}}, min: 2}}
