name: Humanoid Worm Drake
fusion: [{name: Worm Drake}, {name: Humanoid Slime}]
