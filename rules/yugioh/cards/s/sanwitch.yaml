name: Sanwitch
fusion: [{name: Sangan}, {name: Witch of the Black Forest}]
