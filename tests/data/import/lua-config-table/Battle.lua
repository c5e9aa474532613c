local Config = require("config")
local M = Config.MASK
local Battle = class("Battle", function() return cc.Scene:createWithPhysics() end)

local function arm(node, name)
    local body = cc.PhysicsBody:createBox(node:getContentSize())
    body:setCategoryBitmask(M[name])
    body:setCollisionBitmask(Config.HITS[name] or 0xFFFFFFFF)
    node:setPhysicsBody(body)
    return body
end

function Battle:ctor()
    self.tank = cc.Sprite:create("tank.png")
    arm(self.tank, "tank")
    local crate = display.newSprite("crate.png")
    arm(crate, "crate"):setContactTestBitmask(M.shell)
    --[[ local mine = cc.Sprite:create()
    arm(mine, "mine") ]]
    local wall = cc.Node:create()
    wall:setPhysicsBody(cc.PhysicsBody:createEdgeSegment(cc.p(0, 0), cc.p(960, 0)))
    wall:getPhysicsBody():setCategoryBitmask(M.wall)
end

function Battle:fire(team)
    local shell = cc.Sprite:create("shell.png")
    arm(shell, "shell")
    shell:getPhysicsBody():setContactTestBitmask(team.enemyMask)
    self:addChild(shell)
end
return Battle
