-- One node says that it is alive and what it holds, and hears the same of the others.
-- ARGV: the node, its report, '1' if players wait in its queue, and then pairs of a key and its value.
-- Returns the reports of all living nodes, the node that gathers the queue, and the keys that another node holds.
local NODE_MILLIS, QUEUE_MILLIS, KEY_MILLIS = 3000, 1000, 15000
local me = ARGV[1]

redis.call('SET', 'gemcade:node:' .. me, ARGV[2], 'PX', NODE_MILLIS)
redis.call('SADD', 'gemcade:nodes', me)
local reports, alive = {}, {}
for _, node in ipairs(redis.call('SMEMBERS', 'gemcade:nodes')) do
  local report = redis.call('GET', 'gemcade:node:' .. node)
  if report then
    reports[#reports + 1] = report
    alive[node] = true
  else
    redis.call('SREM', 'gemcade:nodes', node)
  end
end

local gatherer = redis.call('GET', 'gemcade:queue')
if not alive[gatherer or ''] or gatherer == me then
  gatherer = me
  if ARGV[3] == '1' then
    redis.call('SET', 'gemcade:queue', me, 'PX', QUEUE_MILLIS)
  else
    redis.call('DEL', 'gemcade:queue')
  end
end

-- A value is a node and some flags. A seat that only waits for its player yields to a connection.
local lost = {}
for at = 4, #ARGV, 2 do
  local key, mine = ARGV[at], ARGV[at + 1]
  local theirs = redis.call('GET', 'gemcade:' .. key) or ''
  local holder = string.match(theirs, '^%d*')
  if holder ~= me and alive[holder] and (string.find(mine, 'absent') or not string.find(theirs, 'absent')) then
    lost[#lost + 1] = key
  else
    redis.call('SET', 'gemcade:' .. key, mine, 'PX', KEY_MILLIS)
  end
end
return {reports, gatherer, lost}
