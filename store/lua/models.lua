-- A model is linked to each author whose texts it used whole, and to each of its other texts.

local function workspace_of(model)
  return model:sub(#PREFIX + 1):match('^w:([^:]+)')
end

local function drop_model(model)
  local workspace = workspace_of(model)
  local size, subjects = call('HGET', global('model-bytes'), model), call('HGET', global('model-links'), model)
  call('DEL', model)
  if size then
    call('ZREM', global('models'), model)
    call('HDEL', global('model-bytes'), model)
    call('HINCRBY', global('model-bytes'), 'total', -tonumber(size))
  end
  if subjects then
    call('HDEL', global('model-links'), model)
    call('ZINCRBY', global('model-shares'), -tonumber(size), workspace)
    call('ZREMRANGEBYSCORE', global('model-shares'), '-inf', 0)
    for subject in subjects:gmatch('[^\n]+') do
      unlink(workspace, subject, 'model', model)
    end
  end
end

-- Erases what was linked to a text's SHA-256, or to 'author:NAME'.
local function erase_derived(workspace, subject)
  local links = key(workspace, 'derived:' .. subject)
  for _, linked in ipairs(call('ZRANGE', links, 0, -1)) do
    local field, holder = linked:match('(%S+) (.+)')
    if field == 'model' then
      drop_model(holder)
    else
      call('HDEL', holder, field)
    end
  end
  call('DEL', links)
end

-- The oldest model of the workspace that holds most, or one that is in no workspace's share.
local function first_to_go()
  local largest = call('ZRANGE', global('model-shares'), -1, -1)[1]
  for _, model in ipairs(call('ZRANGE', global('models'), 0, -1)) do
    if workspace_of(model) == largest or call('HEXISTS', global('model-links'), model) == 0 then
      return model
    end
  end
end

-- What to link a model to, or nothing if its texts have changed while it was fitted.
-- Each source is {author, SHA-256s, whether those were all the author's texts}.
local function subjects_of(workspace, sources)
  local subjects, current = {}, true
  for _, source in ipairs(sources) do
    local name, digests, whole = unpack(source)
    local author = key(workspace, 'author:' .. name)
    each_digest(digests, function(_, digest)
      current = current and call('HEXISTS', author, digest) == 1
      subjects[#subjects + 1] = not whole and digest or nil
    end)
    if whole then
      current = current and call('HLEN', author) == #digests / 64
      subjects[#subjects + 1] = 'author:' .. name
    end
  end
  return current and subjects
end

-- Runs in the transaction that wrote the model, which is too large to pass through a script.
function api.admit_model(args)
  local workspace, model, expiry = args.workspace, args.model, now + args.retention
  local subjects, draft = subjects_of(workspace, args.sources), model .. ':draft'
  if not subjects then
    return call('DEL', draft)
  end
  drop_model(model)
  call('RENAME', draft, model)
  local size = call('STRLEN', model)
  call('HSET', global('model-bytes'), model, size)
  call('HINCRBY', global('model-bytes'), 'total', size)
  call('ZINCRBY', global('model-shares'), size, workspace)
  call('HSET', global('model-links'), model, table.concat(subjects, '\n'))
  call('ZADD', global('models'), expiry, model)
  call('PEXPIREAT', model, expiry)
  for _, subject in ipairs(subjects) do
    link(workspace, subject, 'model', model, expiry)
  end
  while tonumber(call('HGET', global('model-bytes'), 'total')) > args.budget do
    drop_model(first_to_go())
  end
end
