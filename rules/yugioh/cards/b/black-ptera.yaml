name: Black Ptera
effects:
  - {when: {sent-to-graveyard: self, from: field, cause: [effect, cost, rule, summon, substitute]}, from: graveyard, do: {to-hand: self}}
