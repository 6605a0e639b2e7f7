name: Vampiric Orchis
effects:
  - {when: {summoned: self, how: normal}, optional: true, do: {special-summon: {from: hand, name: Des Dendle}}}
