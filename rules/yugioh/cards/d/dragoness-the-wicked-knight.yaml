name: Dragoness the Wicked Knight
fusion: [{name: Armaill}, {name: One-Eyed Shield Dragon}]
