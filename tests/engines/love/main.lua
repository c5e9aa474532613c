-- The method of docs/evidence.md, on LÖVE. Reads the games as a Lua table from standard input.
local SIDE = 32
local STEP = 1 / 60
local SETTERS = { "setFilterData", "setGroupIndex", "setCategory", "setMask" }

-- `body` is a body of a table, or the name of a function that `emit` wrote. With `calls`, its filter
-- comes from those.
local function create(world, body, x, game, calls)
  if type(body) == "string" then return game[body](world, x, 0) end
  local made = love.physics.newBody(world, x, 0, body.type)
  local fixture = love.physics.newFixture(made, love.physics.newRectangleShape(SIDE, SIDE))
  if calls then
    for _, setter in ipairs(SETTERS) do
      if calls[setter] then fixture[setter](fixture, unpack(calls[setter])) end
    end
  else
    local category, mask, group = fixture:getFilterData()
    fixture:setFilterData(body.category or category, body.collision or mask, body.group or group)
  end
  fixture:setSensor(body.sensor)
  if body.enabled == false then made:setActive(false) end
  return made
end

local function filterOf(body)
  return ('{"category":%d,"collision":%d,"group":%d}'):format(body:getFixtures()[1]:getFilterData())
end

local function observePair(world, trial, game)
  local heard = false
  world:setCallbacks(function() heard = true end)
  local calls = trial.calls or {}
  local a = create(world, trial.a, -0.45 * SIDE, game, calls.a)
  local b = create(world, trial.b, 0.45 * SIDE, game, calls.b)
  a:setLinearVelocity(SIDE, 0)
  b:setLinearVelocity(-SIDE, 0)
  local aBefore, bBefore = a:getLinearVelocity(), b:getLinearVelocity()
  for _ = 1, 10 do world:update(STEP) end
  local function wasAffected(body, before)
    return math.abs(body:getLinearVelocity() - before) > 0.05 * SIDE
  end
  -- What the calls came to is observed too.
  local filters = trial.calls and ('"a":%s,"b":%s,'):format(filterOf(a), filterOf(b)) or ""
  return ('{%s"aAffected":%s,"bAffected":%s,"notifies":%s}'):format(
    filters, wasAffected(a, aBefore), wasAffected(b, bBefore), heard)
end

local function castPlainRay(world, x1, y1, x2, y2)
  local found = {}
  world:rayCast(x1, y1, x2, y2, function(fixture)
    table.insert(found, fixture)
    return 1
  end)
  return found
end

local function observeQuery(world, trial, game)
  create(world, trial.body, 0, game)
  world:update(STEP)
  local cast = type(trial.query) == "string" and game[trial.query] or castPlainRay
  return ('{"hits":%s}'):format(#cast(world, -2 * SIDE, 0, 2 * SIDE, 0) > 0)
end

love.physics.setMeter(SIDE)
for _, each in ipairs(assert(loadstring("return " .. io.read("*a")))()) do
  local game = setmetatable({}, { __index = _G })
  setfenv(assert(loadstring(each.code or "")), game)()
  for _, trial in ipairs(each.trials) do
    local world = love.physics.newWorld(0, 0)
    print((trial.query and observeQuery or observePair)(world, trial, game))
    world:destroy()
  end
end
os.exit(0)
