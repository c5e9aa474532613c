"""Runs each random program on standard input, and prints the filter that it leaves in each play."""

import json
import random
import sys


def tweak(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        data[key] ^= random.randrange(4)


def risky():
    if random.randrange(2):
        raise ValueError()


def play(text, seed):
    random.seed(seed)
    names = {"input": lambda: random.randrange(4), "tweak": tweak, "risky": risky}
    exec(text, names)
    group, category, collision = names["hero"].filter
    return {"category": category, "collision": collision, "group": group}


for text in json.load(sys.stdin):
    for seed in range(int(sys.argv[1])):
        print(json.dumps(play(text, seed)))
