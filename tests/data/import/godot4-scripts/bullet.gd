extends Area2D

enum Side { PLAYER, ENEMY }
const Layers = preload("res://layers.gd")
var side: Side = Side.PLAYER

func _init() -> void:
	collision_layer = Layers.BULLET
	monitoring = true

func _ready() -> void:
	collision_mask = Layers.WALL | Layers.FOE

func _on_body_entered(body: Node2D) -> void:
	body.collision_layer = 0
