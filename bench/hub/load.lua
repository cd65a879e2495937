-- For wrk: asks at random for the targets in a file, one a line, and prints one JSON object. Its arguments are
-- that file, the milliseconds that each connection pauses between requests, and a title.

local requests = {}
local pause_ms = 0
local worker

function setup(thread)
  worker = thread
end

function delay()
  return pause_ms
end

function init(arguments)
  pause_ms = tonumber(arguments[2])
  title = arguments[3]
  if pause_ms == 0 then delay = nil end
  for target in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("GET", target) end
end

function request()
  return requests[math.random(#requests)]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('{"load":"%s","per_s":%.0f,"p99_ms":%.1f,"failed":%d}\n', worker:get("title"),
    summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
