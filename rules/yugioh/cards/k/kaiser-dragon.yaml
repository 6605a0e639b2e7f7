name: Kaiser Dragon
fusion: [{name: "Winged Dragon, Guardian of the Fortress #1"}, {name: Fairy Dragon}]
