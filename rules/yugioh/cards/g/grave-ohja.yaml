name: Grave Ohja
effects:
  - if:
      - &screened {exists: {side: you, from: monsters, face: down}}
      - any: [{not: {battling-as: attack-target}}, defenders-changed]
    continuous: {cannot: be-attacked}
  - {when: {summoned: {yours: true, except: self}, how: flip}, do: {damage: 300}}
errata:
  - from: unknown
    erratum: An attack on it is replayed if another monster is turned face-down meanwhile.
    revise: {1: {if: *screened}}
