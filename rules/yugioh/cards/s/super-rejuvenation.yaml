name: Super Rejuvenation
nicknames: [rejuv, super rejuv]
effects:
  - do:
      later:
        when: end-phase
        until: turn
        do: {draw: {how-often: [{discarded: you, race: Dragon}, {tributed: any, by: you, race: Dragon}]}}
