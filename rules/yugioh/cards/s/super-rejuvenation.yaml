name: Super Rejuvenation
nicknames: [rejuv, super rejuv]
effects:
  - do: {later: {when: end-phase, until: turn, do: {draw: {this-turn: [discarded, tributed], that-were: Dragon}}}}
