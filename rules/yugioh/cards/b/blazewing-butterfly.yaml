name: Blazewing Butterfly
gemini: true
effects:
  - if: {is: {gemini-status: true}}
    cost: {tribute: self}
    target: {from: graveyard, subtype: gemini, not: {name: Blazewing Butterfly}}
    do: {special-summon: target, with: {gemini-status: true}}
