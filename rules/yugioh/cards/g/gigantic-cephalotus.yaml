name: Gigantic Cephalotus
effects:
  - when: {sent-to-graveyard: {race: Plant}, from: monsters, race: Plant}
    do: {apply: {gain: {atk: 200}, lost-if-negated: true}}
