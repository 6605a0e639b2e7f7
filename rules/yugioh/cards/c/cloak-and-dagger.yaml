name: Cloak and Dagger
effects:
  - do: {declare: name, kind: monster, as: marked, and: {apply: {note: {marked: marked}}}}
  - from: field
    when:
      - {summoned: &marked {as-noted: {name: marked}, face: up}, by: opponent}
      - {flipped: *marked, player: opponent}
    do: [{banish: {of: subject, <<: *marked}}, {banish: self}]
