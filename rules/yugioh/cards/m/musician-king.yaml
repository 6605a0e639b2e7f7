name: Musician King
fusion: [{name: Witch of the Black Forest}, {name: Lady of Faith}]
