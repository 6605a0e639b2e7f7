name: Confiscation
effects:
  - {cost: {pay-life: 1000}, do: {look: {side: opponent}, and: {discard: {side: opponent}}}}
