name: Double Summon
effects:
  - do: {apply: {player: you, normal-summons: 2, until: turn}}
errata:
  - from: unknown
    erratum: It cannot be activated by a player who already has its effect.
    revise: {1: {if: {not: {granted: normal-summons}}}}
