-- Gives a key to a node, unless a living node holds it and ARGV[3] is not '1'. ARGV: the key, the node, whether to insist.
-- Returns the node that holds it now, and its value before.
local KEY_MILLIS = 15000
local key = 'gemcade:' .. ARGV[1]
local before = redis.call('GET', key) or ''
local holder = string.match(before, '^%d*')
if ARGV[3] == '1' or redis.call('EXISTS', 'gemcade:node:' .. holder) == 0 then
  holder = ARGV[2]
  redis.call('SET', key, holder, 'PX', KEY_MILLIS)
end
return {holder, before}
