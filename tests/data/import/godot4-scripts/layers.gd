const WALL = 0b0001
const FOE = 0x02
const BULLET: int = 2 ** 3
