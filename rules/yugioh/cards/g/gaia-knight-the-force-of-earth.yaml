name: Gaia Knight, the Force of Earth
nicknames: gaia knight
synchro: true
