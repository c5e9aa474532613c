extends KinematicBody2D
onready var sting = get_node("Sting")

func _ready():
	set_collision_mask_bit(0, false)
	sting.set_collision_mask(int(pow(2, 1)))
	self.collision_layer += 8

func die():
	set_deferred("collision_layer", 0)
