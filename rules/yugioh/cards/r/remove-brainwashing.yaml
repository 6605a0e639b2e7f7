name: Remove Brainwashing
effects:
  - do: &home
      - {take-control: {kind: monster, side: opponent, owned-by: you, count: as-many, chooser: opponent}, required: false}
      - {take-control: {kind: monster, side: you, owned-by: opponent, count: as-many}, player: opponent, required: false}
  - {automatic: true, when: {changes-control: any}, do: *home}
  - continuous: {to: {kind: monster, owned-by: you}, control: you}
  - continuous: {to: {kind: monster, owned-by: opponent}, control: opponent}
