name: Poison Draw Frog
effects:
  - when: {sent-to-graveyard: self, from: field, was: face-up}
    from: graveyard
    optional: true
    if: {not: [{battling-as: attack-target}, {attack: set}, {is: {past: {destroyed: any, cause: battle}}}]}
    do: {draw: 1}
