name: Cyber Saurus
fusion: [{name: Blast Juggler}, {name: Two-Headed King Rex}]
