"""The method of docs/evidence.md, on pymunk 7. Reads the games as JSON from standard input."""

import json
import sys
from typing import Any

import pymunk

SIDE = 32
STEP = 1 / 60
FILTER_NAMES = {"category": "categories", "collision": "mask", "group": "group"}

# A body or a query of a table, or the name of a function that `emit` wrote.
Part = dict[str, Any] | str
Names = dict[str, Any]


def filter_of(part: dict[str, Any]) -> pymunk.ShapeFilter:
    return pymunk.ShapeFilter(**{name: part[key] for key, name in FILTER_NAMES.items() if key in part})


def create(space: pymunk.Space, body: Part, x: float, game: Names) -> pymunk.Body:
    if isinstance(body, str):
        return game[body](space, x, 0)
    made = pymunk.Body(1, float("inf"), getattr(pymunk.Body, body["type"].upper()))
    made.position = (x, 0)
    shape = pymunk.Poly.create_box(made, (SIDE, SIDE))
    shape.filter = filter_of(body)
    shape.sensor = body["sensor"]
    space.add(made, shape)
    return made


def observe_pair(trial: Names, game: Names) -> dict[str, bool]:
    space = pymunk.Space()
    heard = []
    space.on_collision(begin=lambda *_: heard.append(True))
    bodies = [create(space, trial["a"], -0.45 * SIDE, game), create(space, trial["b"], 0.45 * SIDE, game)]
    for body, speed in zip(bodies, (SIDE, -SIDE)):
        if body.body_type != pymunk.Body.STATIC:
            body.velocity = (speed, 0)
    before = [body.velocity.x for body in bodies]
    for _ in range(10):
        space.step(STEP)
    a, b = (abs(body.velocity.x - speed) > 0.05 * SIDE for body, speed in zip(bodies, before))
    return {"aAffected": a, "bAffected": b, "notifies": bool(heard)}


def observe_query(trial: Names, game: Names) -> dict[str, bool]:
    space = pymunk.Space()
    create(space, trial["body"], 0, game)
    space.step(STEP)
    query = trial["query"]
    if isinstance(query, str):
        found = game[query](space, -2 * SIDE, 0, 2 * SIDE, 0)
    else:
        found = getattr(space, trial["call"])((-2 * SIDE, 0), (2 * SIDE, 0), 0, filter_of(query))
    return {"hits": bool(found)}


for each in json.load(sys.stdin):
    names: Names = {}
    exec(each.get("code", ""), names)
    for trial in each["trials"]:
        print(json.dumps((observe_query if "query" in trial else observe_pair)(trial, names)))
