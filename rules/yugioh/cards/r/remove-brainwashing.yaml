name: Remove Brainwashing
effects:
  - do: &home
      - take-control:
          kind: monster
          side: opponent
          any: &yours [{owned-by: you, not: &lent {noted: the-other-players}}, {owned-by: opponent, <<: *lent}]
          count: as-many
          chooser: opponent
        required: false
      - {take-control: {kind: monster, side: you, not: *yours, count: as-many}, player: opponent, required: false}
  - {automatic: true, when: {changes-control: any}, do: *home}
  - continuous: {to: {kind: monster, any: *yours}, control: you}
  - continuous: {to: {kind: monster, not: *yours}, control: opponent}
