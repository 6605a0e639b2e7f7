name: 'Sasuke Samurai #2'
effects:
  - limit: turn
    cost: {pay-life: 800}
    do: {apply: {player: both, cannot: activate, to: {from: anywhere, side: both, kind: [spell, trap]}, until: end-phase}}
errata:
  - from: unknown
    erratum: It forbids only the activation of the cards, and not of the effects of those already face-up or in the graveyard.
    revise: {1: {do: {apply: {player: both, cannot: activate-card, until: end-phase}}}}
