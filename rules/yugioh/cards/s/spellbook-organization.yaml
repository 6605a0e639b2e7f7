name: Spellbook Organization
effects:
  - do: {look: {top: 3}, as: seen, and: {to-deck: seen, place: top}}
