class_name Drone extends CharacterBody3D

@export var ghost := false

func _ready() -> void:
	set_collision_layer_value(Layers.WORLD, false)
	set_collision_layer_value(Layers.DRONE, true)
	if ghost:
		collision_mask = 0
	$Magnet.collision_mask = Layers.bit(Layers.PICKUP) | Layers.HAZARD

func _physics_process(_delta: float) -> void:
	var query := PhysicsRayQueryParameters3D.create(position, Vector3.DOWN)
	query.collision_mask = 1
