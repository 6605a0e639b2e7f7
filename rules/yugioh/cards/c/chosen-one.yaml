name: Chosen One
effects:
  - if: &ready [{room: monsters}, {exists: &fit {from: hand, kind: monster, summonable: true}}, {compare: {count: &rest {from: hand, kind: [spell, trap], except: self}}, min: 2}]
    pledge: [&one {pick: {<<: *fit, count: 1}, as: champion}, &two {pick: {<<: *rest, count: 2}, as: blanks}]
    do: &lot
      if: {compare: {count: {of: [champion, blanks], from: hand}}, equals: 3}
      pick: {of: [champion, blanks], count: 1, random: true}
      as: lot
      and:
        - {special-summon: {of: lot, kind: monster}, else: {send: champion}}
        - send: blanks
errata:
  - from: unknown
    erratum: The three cards are picked as it resolves.
    revise: {1: {pledge: null, do: {if: *ready, do: [*one, *two, *lot]}}}
