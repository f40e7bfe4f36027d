-- Work for the compiler, the virtual machine, the collector and each library.
math.randomseed(1)
local function digest(text)
  local hash = 0
  for _, code in utf8.codes(text) do hash = hash * 31 + code end
  return hash
end

local numbers = {}
for i = 1, 50000 do numbers[i] = math.random(1 << 30) end
table.sort(numbers)
table.move(numbers, 1, 20000, 10000)
local text = table.concat(numbers, "é ")
print(#text, digest(text), digest(text:gsub("(%d)(%d+)", "%2%1"):upper()), text:reverse():find("%f[%d]123"))

local counts, keys = {}, {}
for word in text:gmatch("%d%d%d") do counts[word] = (counts[word] or 0) + 1 end
for word, count in pairs(counts) do keys[#keys + 1] = ("%s=%5.2f"):format(word, count / 3) end
table.sort(keys)
print(digest(table.concat(keys)), string.unpack("<i3>I7dz", string.pack("<i3>I7dz", -5, 1 << 50, 0.1, ("ab"):rep(9, "-"))))

local function tree(depth) return depth == 0 and {} or {tree(depth - 1), tree(depth - 1)} end
local function leaves(node)
  if node[1] then leaves(node[1]) leaves(node[2]) else coroutine.yield(1) end
end
for _, mode in ipairs {"generational", "incremental"} do
  collectgarbage(mode)
  local count = 0
  for one in coroutine.wrap(function() leaves(tree(15)) end) do count = count + one end
  print(mode, count)
end

local vector = setmetatable({}, {__index = function(_, i) return i / 7 end, __call = function(_, ...) return select("#", ...) end})
local source = "local v = ... return 0" .. (" + v[%d] // 0.3"):rep(150):gsub("%%d", function() return math.random(99) end)
print(load(string.dump(load(source)))(vector), vector(table.unpack(numbers, 1, 200)), pcall(error, "stop"))
