name: Wall Shadow
limits: no-normal-summon
summoned-only: {by: {name: Magical Labyrinth}, first: true}
