name: Kwagar Hercules
fusion: [{name: Kuwagata α}, {name: Hercules Beetle}]
