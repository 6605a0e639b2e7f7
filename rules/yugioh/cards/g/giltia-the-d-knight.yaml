name: Giltia the D. Knight
fusion: [{name: Guardian of the Labyrinth}, {name: Protector of the Throne}]
