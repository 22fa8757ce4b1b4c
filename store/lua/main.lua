local stored_format = tonumber(call('GET', global('format')) or FORMAT)
if stored_format > FORMAT then
  return redis.error_reply('NEWERFORMAT ' .. stored_format)
end
return api[ARGV[1]](cjson.decode(ARGV[2]))
