"use strict";
const names = ["TABLE", "CUE", "BALL", "POCKET"];
const Cat = {};
names.forEach((name, i) => { Cat[name] = 1 << i; });
module.exports = Object.freeze({ Cat, NONE: 0 });
