name: Fruits of Kozaky's Studies
effects:
  - if: {compare: {count: {from: deck}}, min: 3}
    do: {look: {top: 3}, as: seen, and: {to-deck: seen, place: top}}
