name: Pragtical
fusion: [{name: Trakodon}, {name: Flame Viper}]
