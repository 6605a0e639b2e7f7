name: Twin-Headed Thunder Dragon
fusion: [{name: Thunder Dragon, count: 2}]
