local stored_format = tonumber(call('GET', global('format')) or FORMAT)
if stored_format > FORMAT then
  return redis.error_reply('NEWERFORMAT ' .. stored_format)
end

function api.lacking_rights(args)
  local lacking = {}
  for _, command in ipairs(args.commands) do
    if not redis.acl_check_cmd(unpack(command)) then
      lacking[#lacking + 1] = command[1]
    end
  end
  return lacking
end

return api[ARGV[1]](cjson.decode(ARGV[2]))
