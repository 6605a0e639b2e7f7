name: The Agent of Judgment - Saturn
effects:
  - during: main
    if: &ahead {compare: {life: you}, above: {life: opponent}}
    cost: {tribute: self}
    pledge: {apply: {player: you, cannot: battle, until: turn}}
    do: {damage: &lead {life: you, minus: {life: opponent}}, if: [*ahead, {exists: {name: The Sanctuary in the Sky}}]}
errata:
  - from: unknown
    erratum: You must control the Sanctuary yourself, and already to activate the effect.
    revise: {1: {if: &both [*ahead, {exists: {side: you, name: The Sanctuary in the Sky}}], do: {damage: *lead, if: *both}}}
