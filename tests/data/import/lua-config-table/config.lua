local Config = {}
Config.MASK = { tank = 1, shell = bit.lshift(1, 1), crate = 2 ^ 2, wall = 0x8 }
Config.HITS = { tank = bit.bor(Config.MASK.crate, Config.MASK.wall), shell = Config.MASK.crate + Config.MASK.wall }
return Config
