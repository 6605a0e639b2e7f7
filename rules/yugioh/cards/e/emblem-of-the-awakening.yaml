name: Emblem of the Awakening
effects:
  - do: {ritual-summon: {name: Cú Chulainn the Awakened}}
