-- For wrk: asks at random for the targets in a file, one a line, and prints one row of a table. Each connection
-- pauses for the given milliseconds between requests.

local requests = {}
local pause_ms = 0

function delay()
  return pause_ms
end

function init(arguments)
  pause_ms = tonumber(arguments[2])
  if pause_ms == 0 then delay = nil end
  for target in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("GET", target) end
end

function request()
  return requests[math.random(#requests)]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format("| %.0f | %.1f ms | %.1f ms | %d |\n", summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
