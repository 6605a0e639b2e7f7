name: Dark Mimic LV3
effects:
  - automatic: true
    always: true
    when: {summoned: self, how: special, by-card: {card: {name: Dark Mimic LV1}}}
    do: {apply: {note: levelled-up, into-graveyard: true}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: [{draw: 2, if: &grown {is: {noted: levelled-up}}}, {draw: 1, if: {not: *grown}}]
