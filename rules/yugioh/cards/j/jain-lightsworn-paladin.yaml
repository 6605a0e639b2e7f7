name: Jain, Lightsworn Paladin
nicknames: jain
effects:
  - if: [{during: damage-step}, {battling-as: attacker}, {attack: on-a-card}]
    continuous: {gain: {atk: 300}}
  - {name: mill, when: {end-phase: you}, do: {mill: 2, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 2}}}
