name: Super Rejuvenation
nicknames: [rejuv, super rejuv]
effects:
  - if: {may: draw}
    do:
      later:
        when: end-phase
        until: turn
        do: {do: {draw: 1}, times: &dragons {how-often: [{discarded: you, race: Dragon}, {tributed: any, by: you, race: Dragon}]}}
errata:
  - from: unknown
    erratum: Its cards are drawn all at once.
    revise: {1: {do: {later: {when: end-phase, until: turn, do: {draw: *dragons}}}}}
