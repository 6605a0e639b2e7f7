name: Kaminari Attack
fusion: [{name: Ocubeam}, {name: Mega Thunderball}]
