name: Fusionist
fusion: [{name: Petit Angel}, {name: "Mystical Sheep #2"}]
