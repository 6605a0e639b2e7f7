name: Novox's Prayer
effects:
  - do: {ritual-summon: {name: Skull Guardian}}
