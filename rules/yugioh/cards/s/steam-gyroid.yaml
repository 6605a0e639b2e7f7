name: Steam Gyroid
fusion: [{name: Gyroid}, {name: Steamroid}]
