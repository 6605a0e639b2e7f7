name: Wulf, Lightsworn Beast
nicknames: wulf
limits: no-normal-summon
effects:
  - {when: {sent-to-graveyard: self, from: deck}, from: graveyard, do: {special-summon: self}}
