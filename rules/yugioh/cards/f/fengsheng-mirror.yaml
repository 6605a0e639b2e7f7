name: Fengsheng Mirror
effects:
  - do: {look: {from: hand}, and: {discard: {side: opponent, subtype: spirit}}}
