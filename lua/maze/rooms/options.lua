-- Checks the options of maze.new and maze.carver, and refuses what can't go together.
local check = require "maze.base.check"
local entrances = require "maze.rooms.entrances"
local grids = require "maze.rooms.grid"
local masks = require "maze.rooms.mask"
local native = require "maze.base.native"

---@alias maze.Shape "square"|"hex"|"triangle"|"polar"

---@alias maze.Algorithm
---| "backtracker"
---| "shuffled_backtracker"
---| "prim"
---| "true_prim"
---| "kruskal"
---| "wilson"
---| "aldous_broder"
---| "hunt_and_kill"
---| "growing_tree"
---| "eller"
---| "division"
---| "binary_tree"
---| "sidewinder"
---| fun(m: maze.Maze, rng: maze.Rng)

---@class maze.Options
---@field width? integer in rooms
---@field height? integer in rooms, or rings
---@field seed? maze.Seed
---@field algorithm? maze.Algorithm
---@field shape? maze.Shape
---@field mask? maze.Mask
---@field floors? integer
---@field wrap? "cylinder"|"torus"|boolean
---@field weave? number|boolean 0 to 1: how many crossings are tried
---@field braid? number 0 to 1: the share of dead ends that become loops
---@field sparse? number 0 to 1: the share of rooms that are filled in
---@field bias? "horizontal"|"vertical"|number 0 to 1: the weight of horizontal passages
---@field choice? "newest"|"oldest"|"random"|{ newest?: number, oldest?: number, random?: number }
---@field entrances? boolean|"longest"|maze.Side[]
---@field show? maze.Show
---@field on_change? fun(m: maze.Maze, a: integer, b: integer)

local OPTIONS = check.names [[width height seed algorithm shape mask floors wrap weave braid sparse
  bias choice entrances show on_change]]
local SHAPES = check.names "square hex triangle polar"
local WRAPS = check.names "cylinder torus"
local BIASES = check.names "horizontal vertical"
local CHOICES = check.names "newest oldest random"
local MAX_ROOMS, WHOLE_SHARE = 268435456, 16777216

local ALGORITHMS = check.names ""
for i, algorithm in ipairs(native.algorithms) do
  ALGORITHMS[i], ALGORITHMS[algorithm.name] = algorithm.name, i
end

local USERS_OWN = { name = "an algorithm of your own", number = 0, takes_any_shape = true }

local plans = {}

---@param trait string
---@return string
local function algorithms_that(trait)
  local names = {}
  for _, algorithm in ipairs(native.algorithms) do
    if algorithm[trait] then names[#names + 1] = algorithm.name end
  end
  return table.concat(names, ", ")
end

---@param share number
---@return integer
local function fixed(share)
  return math.floor(share * WHOLE_SHARE + 0.5)
end

---@param options maze.Options
---@param plan table
local function plan_size(options, plan)
  local width, height = options.width, options.height
  if options.mask ~= nil then
    local columns, rows
    plan.is_on, columns, rows = masks.read(options.mask)
    if columns and plan.shape == "polar" then
      check.fail "the mask of a polar maze must be a function: its rings differ in length"
    end
    width, height = width or columns, height or rows
    if columns and (width ~= columns or height ~= rows) then
      local format = "the mask is %d by %d, but width and height are %s and %s; leave them out"
      check.fail(format, columns, rows, check.describe(width), check.describe(height))
    end
  end
  if plan.shape == "polar" and width ~= nil then
    check.fail("a polar maze takes no width, got %s; height is its rings", check.describe(width))
  end
  plan.width = plan.shape == "polar" and 1 or check.whole(width, "width", 1, MAX_ROOMS)
  plan.height = check.whole(height, "height", 1, MAX_ROOMS)
  plan.floors = check.whole_or(options.floors, "floors", 1, MAX_ROOMS, 1)
end

---A ring of two rooms would join them twice, and hexes and triangles must meet in step.
---@param plan table
local function check_wrap(plan)
  if plan.shape == "polar" then
    check.fail "wrap needs a square, hex or triangle shape, got polar"
  end
  local function check_length(name, even)
    if plan[name] >= 3 and not (even and plan[name] % 2 == 1) then return end
    local needed = even and "an even " .. name .. " from 4" or "a " .. name .. " from 3"
    check.fail("a %s %s needs %s, got %d", plan.shape, plan.wrap, needed, plan[name])
  end
  check_length("width", plan.shape == "triangle")
  if plan.wrap == "torus" then check_length("height", plan.shape ~= "square") end
end

---@param options maze.Options
---@param plan table
local function plan_shape(options, plan)
  plan.shape = check.one_of(options.shape == nil and "square" or options.shape, "shape", SHAPES)
  plan_size(options, plan)
  if plan.shape == "triangle" and plan.width == 1 and plan.height > 2 then
    check.fail("a triangle maze %d high needs a width from 2, got 1", plan.height)
  end
  if options.wrap then
    plan.wrap = options.wrap == true and "torus" or check.one_of(options.wrap, "wrap", WRAPS)
    check_wrap(plan)
  end
  local weave = options.weave == true and 1 or check.number(options.weave or 0, "weave", 0, 1)
  if weave == 0 then return end
  plan.weave = weave
  if plan.shape ~= "square" then check.fail("weave needs the square shape, got %s", plan.shape) end
  -- On a ring of three, a tunnel's ends would be neighbours twice.
  local least_width, least_height = plan.wrap and 4 or 3, plan.wrap == "torus" and 4 or 3
  if plan.width < least_width or plan.height < least_height then
    local format = "weave needs a size from %d by %d here, got %d by %d"
    check.fail(format, least_width, least_height, plan.width, plan.height)
  end
end

---@param choice any
---@param recipe table
local function plan_choice(choice, recipe)
  if type(choice) ~= "table" then choice = { [check.one_of(choice, "choice", CHOICES)] = 1 } end
  check.options(choice, CHOICES, "choice")
  local total = 0
  for _, name in ipairs(CHOICES) do
    recipe[name] = fixed(check.number(choice[name], "choice." .. name, 0, 1000000, 0))
    total = total + recipe[name]
  end
  if total == 0 then check.fail "choice must give newest, oldest or random a weight above 0" end
  for _, name in ipairs(CHOICES) do
    recipe[name] = fixed(recipe[name] / total)
  end
end

---@param options maze.Options
---@param plan table
local function plan_algorithm(options, plan)
  plan.algorithm = options.algorithm == nil and "backtracker" or options.algorithm
  local traits = native.is_callable(plan.algorithm) and USERS_OWN
    or native.algorithms[ALGORITHMS[check.one_of(plan.algorithm, "algorithm", ALGORITHMS)]]
  local function need(trait, what)
    if not what or traits[trait] then return end
    check.fail("%s can't take %s; these can: %s", traits.name, what, algorithms_that(trait))
  end
  need("takes_any_shape", plan.shape ~= "square" and "the " .. plan.shape .. " shape")
  need("takes_any_shape", plan.is_on and "a mask" or plan.floors > 1 and "floors")
  need("takes_any_shape", plan.wrap and "wrap" or plan.weave and "weave")
  need("takes_bias", options.bias ~= nil and "bias")
  need("takes_choice", options.choice ~= nil and "choice")
  local bias = options.bias
  if type(bias) == "string" then
    bias = check.one_of(bias, "bias", BIASES) == "horizontal" and 0.8 or 0.2
  end
  plan.traits = traits
  plan.recipe = {
    algorithm = traits.number,
    bias = math.max(
      1,
      math.min(255, math.floor(check.number(bias, "bias", 0, 1, 0.5) * 256 + 0.5))
    ),
    weave = fixed(plan.weave or 0),
    sparse = fixed(check.number(options.sparse, "sparse", 0, 1, 0)),
    braid = fixed(check.number(options.braid, "braid", 0, 1, 0)),
  }
  if traits.takes_choice then
    plan_choice(options.choice == nil and { newest = 1, random = 1 } or options.choice, plan.recipe)
  end
end

---Why a Maze, or the plan of one, can't be tiles; nil if it can.
---@param m table
---@return string?
function plans.why_no_tiles(m)
  if m.shape ~= "square" then return "needs the square shape, got " .. m.shape end
  return m.weave and "can't show the crossings of weave" or nil
end

---Refuses a Maze, or the plan of one, that has no single grid.
---@param m table
---@param name string what needs it
function plans.check_live_grid(m, name)
  local reason = plans.why_no_tiles(m) or m.floors > 1 and "needs one floor, got " .. m.floors
  if reason then check.fail("%s %s; on_change works for every maze", name, reason) end
  grids.check_size(m.width, m.height)
end

---@param options maze.Options
---@return table
function plans.new(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local plan = { seed = native.seed(options.seed) }
  plan_shape(options, plan)
  plan_algorithm(options, plan)
  plan.entrances = entrances.check(options.entrances, plan.wrap)
  plan.show = check.hook(options.show, "show")
  plan.on_change = check.hook(options.on_change, "on_change")
  if plan.show then plans.check_live_grid(plan, "show") end
  plan.tiling, plan.wrapping = SHAPES[plan.shape] - 1, WRAPS[plan.wrap] or 0
  return plan
end

return plans
