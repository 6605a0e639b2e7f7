name: Empress Judge
fusion: [{name: Queen's Double}, {name: Hibikime}]
