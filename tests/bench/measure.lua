-- Timing and reporting. A piece of work is a function of a seed.
local measure = {}

local ROUNDS = 9

measure.FEW_ROUNDS = 3 -- for work that takes seconds
measure.IS_LUAJIT = rawget(_G, "jit") ~= nil

local function timed_collection()
  local start = os.clock()
  collectgarbage()
  return os.clock() - start
end

-- The CPU time of some work and of collecting what it leaves. A collection also walks all that was
-- alive before, which is not the work's doing, so the time of an idle one is taken off.
function measure.seconds(work, seed)
  collectgarbage()
  local idle = timed_collection()
  local start = os.clock()
  work(seed)
  collectgarbage()
  return os.clock() - start - idle
end

-- The median of a figure that is taken in several rounds, each with a seed of its own.
function measure.median(figure_of, rounds)
  local figures = {}
  for seed = 1, rounds or ROUNDS do
    figures[seed] = figure_of(seed)
  end
  table.sort(figures)
  return figures[math.ceil(#figures / 2)]
end

-- How many times as long `first` takes as `second`.
function measure.ratio(first, second, rounds)
  return measure.median(function(seed)
    return measure.seconds(first, seed) / measure.seconds(second, seed)
  end, rounds)
end

-- Work that does other work `count` times, each with a seed of its own.
function measure.repeated(count, work)
  return function(seed)
    for i = 1, count do
      work(seed * count + i)
    end
  end
end

-- Prints a figure. Its goal, if it has one, is { at_least = n } or { at_most = n }.
function measure.report(name, value, goal)
  local verdict = ""
  if goal and goal.at_least then
    verdict = "at least " .. goal.at_least .. (value < goal.at_least and "  MISSED" or "")
  elseif goal and goal.at_most then
    verdict = "at most " .. goal.at_most .. (value > goal.at_most and "  MISSED" or "")
  end
  print(("  %-66s %7.2f  %s"):format(name, value, verdict))
end

return measure
