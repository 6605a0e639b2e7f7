name: Labyrinth Tank
fusion: [{name: Giga-Tech Wolf}, {name: Cannon Soldier}]
