name: End of the World
effects:
  - do: {ritual-summon: {name: ["Ruin, Queen of Oblivion", "Demise, King of Armageddon"]}, exactly: true}
