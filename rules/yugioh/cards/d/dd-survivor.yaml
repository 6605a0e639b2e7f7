name: D.D. Survivor
effects:
  - name: return
    when: end-phase
    from: banished
    if:
      is:
        any: [&lost {past: {banished: any, from: monsters, was: face-up, player: you}}, {noted: overdue}]
        not: {noted: barred}
    limit: turn
    pledge: {apply: {note: barred, until: turn, anywhere: true}}
    do: {special-summon: self}
  - name: late
    automatic: true
    from: banished
    when: {banished: self, from: monsters, was: face-up, player: you}
    if: [{during: end}, {is: {noted: barred}}]
    do: {apply: {note: overdue, until: {end-of: turn, next: true}}}
  - name: surprised
    automatic: true
    from: banished
    when: {banished: self, cause: battle}
    if: [{battling-as: attack-target}, {attack: set}]
    do: {apply: {note: barred, until: turn}}
errata:
  - from: 2011-10-04
    erratum: Banished again after its return, it stays away; and it also returns if it was attacked while set.
    revise: {return: {if: {is: {<<: *lost, not: {noted: barred}}}}, late: null, surprised: null}
