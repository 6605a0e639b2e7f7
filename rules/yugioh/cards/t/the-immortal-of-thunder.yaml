name: The Immortal of Thunder
effects:
  - {when: {flipped: self}, do: {gain-life: 3000}}
  - {when: {sent-to-graveyard: self, from: field, was: face-up}, from: graveyard, do: {lose-life: 5000}}
errata:
  - from: unknown
    erratum: The life is lost even if it leaves the field face-down.
    revise: {2: {when: {sent-to-graveyard: self, from: field}}}
