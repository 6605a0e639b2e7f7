name: Flip Flop Frog
nicknames: flip flop
remembers:
  has-hidden: has used this effect in this turn, unless another card has set it since
effects:
  - name: hide
    if: {is: {not: {noted: has-hidden}}}
    pledge: {apply: {note: has-hidden, even-face-down: true, until: turn}}
    do: {change-position: self, to: set}
  - name: return
    when: {flipped: self}
    optional: true
    do: {to-hand: {kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}
  - name: reset
    automatic: true
    always: true
    even-face-down: true
    when: {changes-position: self, to: set, by-card: {other: true}}
    do: {apply: {note: {has-hidden: 0}, even-face-down: true, until: turn}}
errata:
  - from: unknown
    erratum: It returns only the opponent's monsters, and sets itself once in a turn whatever else turns it.
    revise:
      hide: {if: null, pledge: null, limit: {per: turn, even-face-down: true}}
      return: {do: {to-hand: {side: opponent, kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}}
      reset: null
