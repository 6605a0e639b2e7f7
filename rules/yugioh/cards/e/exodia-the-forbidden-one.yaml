name: Exodia the Forbidden One
effects:
  - &complete
    automatic: true
    always: true
    from: hand
    if: {compare: {count: {from: hand, name: &pieces [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}, distinct: true}, min: 5}
    do:
      win: nobody
      if: {compare: {count: {from: hand, side: opponent, name: *pieces}, distinct: true}, min: 5}
      else: {win: you}
  - {<<: *complete, when: {drawn: you, cause: rule}}  # before whatever else waits for that draw
