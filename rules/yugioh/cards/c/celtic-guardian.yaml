name: Celtic Guardian
nicknames: celtic
