name: Deepsea Shark
fusion: [{name: Bottom Dweller}, {name: Tongyo}]
