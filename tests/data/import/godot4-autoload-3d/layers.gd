extends Node
enum { WORLD = 1, DRONE = 2, PICKUP = 4 }
const HAZARD := 1 << 4
static func bit(layer: int) -> int:
	return 1 << (layer - 1)
