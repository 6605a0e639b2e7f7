name: Blue-Eyes White Dragon
nicknames: [bewd, blue-eyes, blue eyes]
