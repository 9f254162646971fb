-- A token bucket, kept as the time at which it will be full again. ARGV: the time now, the time that the uses take to
-- come back, and the time in which all do, in milliseconds. Returns how long to wait, or 0 once they are counted.
local now, cost, period = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local full = math.max(now, tonumber(redis.call('GET', KEYS[1])) or 0) + cost
if cost > 0 and full - now > period then
  return full - now - period
end
redis.call('SET', KEYS[1], string.format('%d', full), 'PX', period)
return 0
