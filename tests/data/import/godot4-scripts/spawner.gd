extends Node2D

const Layers = preload("layers.gd")
@export_flags_2d_physics var extra_mask: int

func spawn_rock():
	var rock := RigidBody2D.new()
	rock.set_collision_layer(Layers.FOE)
	rock.collision_mask = randi() % 4
	add_child(rock)

func build_wall():
	var wall := StaticBody2D.new()
	wall.collision_mask = 0
	for layer in [2, 3]:
		wall.set_collision_mask_value(layer, true)
	add_child(wall)
