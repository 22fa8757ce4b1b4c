-- A holder is one pool process. It may change a job only while the job's record names it.

local function held_job(holder)
  local workspace, id = (call('HGET', global('holders'), holder) or ''):match('(%S+) (%S+)')
  if workspace and call('HGET', key(workspace, 'job:' .. id), 'holder') == holder then
    return workspace, id, key(workspace, 'job:' .. id)
  end
end

local function release(holder)
  call('HDEL', global('holders'), holder)
  call('ZREM', global('leases'), holder)
end

local function requeue(holder, args)
  local workspace, id, job = held_job(holder)
  release(holder)
  if not job then
    return
  elseif tonumber(call('HGET', job, 'attempts')) >= args.most_attempts then
    end_job(workspace, id, 'failed', args.error)
  else
    call('HDEL', job, 'progress')
    set_status(workspace, id, 'queued')
  end
end

local function count_queued()
  local queued = 0
  for _, workspace in ipairs(call('ZRANGE', global('turns'), 0, -1)) do
    queued = queued + call('ZCARD', key(workspace, 'queue'))
  end
  return queued
end

-- The workspaces that have a queued job and no running one, the one served longest ago first.
local function left_waiting()
  local served, waiting = {}, {}
  for _, held in ipairs(call('HVALS', global('holders'))) do
    served[held:match('%S+')] = true
  end
  for _, workspace in ipairs(call('ZRANGE', global('turns'), 0, -1)) do
    waiting[#waiting + 1] = not served[workspace] and workspace or nil
  end
  return waiting
end

function api.count_left_waiting()
  return #left_waiting()
end

function api.wake()
  even_when_full()
  call('LPUSH', global('wakeups'), next_blob())
end

-- The oldest job of the workspace whose turn it is. Asking again gives the same job.
function api.claim(args)
  even_when_full()
  if args.worker then
    call('ZADD', global('workers'), now + args.presence, args.worker)
  end
  local workspace, id, job = held_job(args.holder)
  if not job then
    release(args.holder)
    workspace = left_waiting()[1] or not args.spare and call('ZRANGE', global('turns'), 0, 0)[1]
    if not workspace then
      return false
    end
    id = call('ZRANGE', key(workspace, 'queue'), 0, 0)[1]
    job = key(workspace, 'job:' .. id)
    local turn = call('HINCRBY', global('served'), ' turns', 1)
    call('HSET', global('served'), workspace, turn)
    call('ZADD', global('turns'), turn, workspace)
    set_status(workspace, id, 'running')
    call('HSET', job, 'holder', args.holder, 'started_at', now, 'memory_before', args.memory)
    call('HINCRBY', job, 'attempts', 1)
    call('HSET', global('holders'), args.holder, workspace .. ' ' .. id)
  end
  call('ZADD', global('leases'), now + args.lease, args.holder)
  return { workspace, id, call('HGET', job, 'kind') }
end

function api.report_progress(args)
  local _, _, job = held_job(args.holder)
  if job then
    even_when_full()
    call('HSET', job, 'progress', args.progress)
  end
  return job and 1 or 0
end

-- Returns 0, and changes nothing, if the result quotes a stored text, or counts on a list, that has gone.
function api.succeed(args)
  local workspace, id, job = held_job(args.holder)
  local has_lists = job and all_exist(workspace, 'known-texts:', args.held_lists)
  if job and not (has_lists and all_exist(workspace, 'text:', args.quoted_stored)) then
    return 0
  end
  -- A job that was accepted keeps its result even if Redis has filled up since.
  even_when_full()
  if job then
    create_job({ workspace = workspace, id = id, job = args.job, texts = args.texts })
    add_texts(workspace, args.additions)
    keep_profiles(workspace, args.profiles)
    each_digest(args.new_lists, function(_, digest)
      call('SETNX', key(workspace, 'known-texts:' .. digest), next_blob())
    end)
    end_job(workspace, id, 'succeeded')
  end
  release(args.holder)
  return 1
end

function api.fail(args)
  local workspace, id, job = held_job(args.holder)
  if job and id ~= args.id then
    return
  end
  release(args.holder)
  if job then
    end_job(workspace, id, 'failed', args.error)
  end
end

function api.requeue(args)
  local _, _, job = held_job(args.holder)
  even_when_full()
  if job and args.blameless then
    call('HINCRBY', job, 'attempts', -1)
  end
  requeue(args.holder, args)
end

-- A worker's holders, each as {holder, job, milliseconds at work, bytes held before the job}.
-- The milliseconds are -1 once the job is no longer the holder's own.
function api.watch(args)
  local holders, found = call('HGETALL', global('holders')), {}
  even_when_full()
  for place = 1, #holders, 2 do
    local holder = holders[place]
    if holder:sub(1, #args.worker) == args.worker then
      local _, _, job = held_job(holder)
      local record = job and call('HMGET', job, 'started_at', 'memory_before') or {}
      found[#found + 1] = { holder, holders[place + 1], job and math.max(now - record[1], 0) or -1, record[2] or 0 }
      if args.lease then
        call('ZADD', global('leases'), now + args.lease, holder)
      end
    end
  end
  -- Only a claim shows that a worker can run jobs. It then counts until it leaves queued ones untouched.
  if args.lease and #found > 0 then
    call('ZADD', global('workers'), now + args.presence, args.worker)
  elseif args.lease and count_queued() == 0 then
    call('ZADD', global('workers'), 'XX', now + args.presence, args.worker)
  end
  return found
end

local SWEEP_BATCH = 1000

local function take_due(name)
  return call('ZRANGEBYSCORE', global(name), '-inf', now, 'LIMIT', 0, SWEEP_BATCH)
end

-- Requeues the jobs of lost workers and forgets what has expired. Returns how many wake-ups are missing.
function api.sweep(args)
  even_when_full()
  for _, holder in ipairs(args.lapse and take_due('leases') or {}) do
    requeue(holder, args)
  end
  for _, entry in ipairs(take_due('expiries')) do
    call('ZREM', entry:match('(%S+) (%S+)'))
    call('ZREM', global('expiries'), entry)
  end
  for _, model in ipairs(take_due('models')) do
    drop_model(model)
  end
  call('ZREMRANGEBYSCORE', global('workers'), '-inf', now)
  -- A worker that has yet to show that it can claim needs a wake-up, even if no job does.
  local unproven = args.worker and not call('ZSCORE', global('workers'), args.worker)
  return math.min(math.max(count_queued(), unproven and 1 or 0) - call('LLEN', global('wakeups')), SWEEP_BATCH)
end

function api.census()
  -- A replica, or a server that cannot save, refuses this as it would refuse a job.
  even_when_full()
  return {
    count_queued(),
    call('HLEN', global('holders')),
    call('ZCOUNT', global('workers'), now, '+inf'),
    tonumber(call('HGET', global('model-bytes'), 'total') or 0),
    call('HGETALL', global('totals')),
  }
end
