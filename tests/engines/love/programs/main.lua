-- Runs each random program on standard input, and prints the filter that it leaves in each play.
function input() return math.random(0, 3) end

function tweak(data)
  for key, value in pairs(data) do data[key] = bit.bxor(value, input()) end
end

function risky()
  if input() > 1 then error("risky") end
end

for text in io.read("*a"):gmatch("%Z+") do
  for seed = 1, tonumber(arg[2]) do
    math.randomseed(seed)
    assert(loadstring(text))()
    print(('{"category":%d,"collision":%d,"group":%d}'):format(hero:getFilterData()))
  end
end
os.exit(0)
