name: The Immortal of Thunder
effects:
  - {when: {flipped: self}, do: {gain-life: 3000}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {lose-life: 5000}}
errata:
  - until: 2010-08-31
    erratum: No life is lost if it leaves the field face-down.
    revise: {2: {when: {sent-to-graveyard: self, from: field, was: face-up}}}
