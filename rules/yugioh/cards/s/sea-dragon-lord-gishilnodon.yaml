name: Sea Dragon Lord Gishilnodon
nicknames: gishilnodon
synchro: {others: {level: 3}, max: 1}
effects:
  - when: {sent-to-graveyard: {level: {max: 3}}, from: monsters, was: face-up}
    if: {exists: {of: subject, where: {compare: {level: candidate, value: last}, max: 3}}}
    do: {apply: {fix: {atk: 3000}, until: turn}}
