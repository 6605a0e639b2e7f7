name: Mysterious Puppeteer
effects:
  - {name: gain, when: {summoned: any, how: [normal, flip]}, do: {gain-life: 500}}
errata:
  - from: 2023-02-08
    erratum: Its own summon does not count.
    revise: {gain: {when: {summoned: {except: self}, how: [normal, flip]}}}
