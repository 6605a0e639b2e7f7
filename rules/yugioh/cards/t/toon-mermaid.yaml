name: Toon Mermaid
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon}
