name: Punished Eagle
fusion: [{name: Blue-Winged Crown}, {name: Niwatori}]
