-- Drives one of MAME's machines by the steps in the file that M100_STEPS names: one call of a function below on each line.
local machine = manager.machine
local memory = machine.devices[":m19"].spaces.program
local fields, shifted = {}, {}
for _, port in pairs(machine.ioport.ports) do
  for name, field in pairs(port.fields) do
    local plain, upper = name:match("^(.)  (.)$")
    if plain then
      fields[plain], fields[upper], shifted[upper] = field, field, true
    else
      fields[name] = field
    end
  end
end
fields[" "], fields["\n"] = fields.SPACE, fields.ENTER

local steps = {}

function steps.wait(seconds)
  local finish = machine.time:as_double() + seconds
  repeat coroutine.yield() until machine.time:as_double() >= finish
end

function steps.hold(key, value)
  assert(fields[key], "no key " .. key):set_value(value)
end

-- MAME's tick may run at a quarter of the real rate, so keys are held for long.
function steps.type(text)
  for key in text:gmatch(".") do
    steps.hold("SHIFT", shifted[key] and 1 or 0)
    steps.hold(key, 1)
    steps.wait(0.2)
    steps.hold(key, 0)
    steps.wait(key == "\n" and 1.5 or 0.2)
  end
end

function steps.dump(address, length)
  print("bytes " .. table.concat({ memory:read_range(address, address + length - 1, 8):byte(1, -1) }, " "))
end

-- Taps the keys at these places in the matrix, 8 x column + bit, whatever MAME calls them.
function steps.tap(...)
  for _, phase in ipairs({ { value = 1, seconds = 0.3 }, { value = 0, seconds = 2 } }) do
    for _, place in ipairs({ ... }) do
      machine.ioport.ports[":Y" .. (place >> 3)]:field(1 << (place & 7)):set_value(phase.value)
    end
    steps.wait(phase.seconds)
  end
end

-- 1 for each pixel that is unlike the last, which is taken to be clear.
function steps.picture()
  local screen, dots = machine.screens[":screen"], {}
  local clear = screen:pixel(screen.width - 1, screen.height - 1)
  for y = 0, screen.height - 1 do
    for x = 0, screen.width - 1 do dots[#dots + 1] = screen:pixel(x, y) == clear and 0 or 1 end
  end
  print("bytes " .. table.concat(dots, " "))
end

-- Millions of T-states for each second of the host's processor.
function steps.speed(seconds)
  local start = os.clock()
  steps.wait(seconds)
  print("speed " .. seconds * 2.4576 / (os.clock() - start))
end

local job = coroutine.wrap(function()
  assert(loadfile(os.getenv("M100_STEPS"), "t", steps))()
  os.exit(0)
end)

-- An error that escaped would leave MAME spinning.
emu.register_frame_done(function()
  local ok, problem = pcall(job)
  if not ok then
    print(problem)
    os.exit(1)
  end
end)
