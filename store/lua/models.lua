local function drop_model(model)
  local size = call('HGET', global('model-bytes'), model)
  call('DEL', model)
  if size then
    call('ZREM', global('models'), model)
    call('HDEL', global('model-bytes'), model)
    call('HINCRBY', global('model-bytes'), 'total', -tonumber(size))
  end
end

-- Runs in the transaction that wrote the model, which is too large to pass through a script.
function api.admit_model(args)
  local model, expiry = args.model, now + args.retention
  if not all_stored(args.workspace, args.sources) then
    return drop_model(model)
  end
  local size = call('STRLEN', model)
  local growth = size - tonumber(call('HGET', global('model-bytes'), model) or 0)
  call('HSET', global('model-bytes'), model, size)
  call('HINCRBY', global('model-bytes'), 'total', growth)
  call('ZADD', global('models'), expiry, model)
  call('PEXPIREAT', model, expiry)
  each_digest(args.sources, function(_, digest)
    link(args.workspace, digest, 'model', model, expiry)
  end)
  while tonumber(call('HGET', global('model-bytes'), 'total')) > args.budget do
    drop_model(call('ZRANGE', global('models'), 0, 0)[1])
  end
end
