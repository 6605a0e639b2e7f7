name: Blue-Eyes Ultimate Dragon
fusion: [{name: Blue-Eyes White Dragon, count: 3}]
