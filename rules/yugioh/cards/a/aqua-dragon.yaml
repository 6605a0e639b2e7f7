name: Aqua Dragon
fusion: [{name: Fairy Dragon}, {name: Amazon of the Seas}, {name: Zone Eater}]
