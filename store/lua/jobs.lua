local function index_of(workspace, kind, status)
  return key(workspace, 'jobs:' .. kind .. ':' .. status)
end

-- A refusal must not end the script after its writes. Whoever waits also looks at the job now and then.
local function announce(job, status)
  redis.pcall('PUBLISH', job, status)
end

local function leave_queue(workspace, id)
  call('ZREM', key(workspace, 'queue'), id)
  if call('EXISTS', key(workspace, 'queue')) == 0 then
    call('ZREM', global('turns'), workspace)
  end
end

local function set_status(workspace, id, status)
  local job = key(workspace, 'job:' .. id)
  local kind, before = unpack(call('HMGET', job, 'kind', 'status'))
  if before then
    call('ZREM', index_of(workspace, kind, before), id)
    leave_queue(workspace, id)
  end
  call('HSET', job, 'status', status)
  call('HDEL', job, 'holder', 'memory_before')
  call('ZADD', index_of(workspace, kind, status), 0, id)
  if status == 'queued' then
    call('ZADD', key(workspace, 'queue'), 0, id)
    call('ZADD', global('turns'), 'NX', call('HGET', global('served'), workspace) or 0, workspace)
  end
  return kind
end

-- Applies link or unlink to the job's questioned texts, the texts that its result quotes, and its list.
local function each_link(workspace, id, action, expiry)
  local job, texts = key(workspace, 'job:' .. id), key(workspace, 'texts:' .. id)
  each_digest(call('HGET', texts, 'digests'), function(index, digest)
    action(workspace, digest, string.format('%d', index), texts, expiry)
  end)
  each_digest(call('HGET', texts, 'quoted'), function(_, digest)
    action(workspace, digest, 'result', job, expiry)
  end)
  -- A list of known texts lasts as long as the last job that used it.
  each_digest(call('HGET', job, 'known_texts'), function(_, digest)
    local subject = 'known-texts:' .. digest
    action(workspace, subject, 'result', job, expiry)
    local last = call('ZRANGE', key(workspace, 'derived:' .. subject), -1, -1, 'WITHSCORES')[2]
    call('PEXPIREAT', key(workspace, subject), last or 0)
  end)
end

local function retire(workspace, id, status, expiry)
  local kind = set_status(workspace, id, status)
  local idempotency = call('HGET', key(workspace, 'job:' .. id), 'idempotency')
  if idempotency then
    call('PEXPIREAT', key(workspace, 'idempotency:' .. idempotency), expiry)
  end
  each_link(workspace, id, link, expiry)
  call('PEXPIREAT', key(workspace, 'job:' .. id), expiry)
  call('PEXPIREAT', key(workspace, 'texts:' .. id), expiry)
  call('ZADD', global('expiries'), expiry, index_of(workspace, kind, status) .. ' ' .. id)
  return kind
end

local function end_job(workspace, id, status, error)
  local job = key(workspace, 'job:' .. id)
  local retention, callback = unpack(call('HMGET', job, 'retention', 'callback_url'))
  -- Whatever is there besides the request, a file or the mark of lent authors, must leave Redis's files too.
  if call('HLEN', key(workspace, 'input:' .. id)) > 1 then
    call('INCR', global('erasures'))
  end
  call('DEL', key(workspace, 'input:' .. id))
  call('HSET', job, 'finished_at', now)
  if error then
    call('HSET', job, 'error', error)
  end
  if callback then
    call('ZADD', global('webhooks'), now, workspace .. ' ' .. id)
  end
  local kind = retire(workspace, id, status, now + retention)
  call('HINCRBY', global('totals'), kind .. ' ' .. status, 1)
  announce(job, status)
end

-- Fills a hash from a list of names, each of which takes a blob.
local function fill(hash, names)
  for _, name in ipairs(names or {}) do
    call('HSET', hash, name, next_blob())
  end
end

local function create_job(args)
  for _, part in ipairs({ 'job', 'input', 'texts' }) do
    fill(key(args.workspace, part .. ':' .. args.id), args[part])
  end
end

function api.submit(args)
  local workspace, job = args.workspace, key(args.workspace, 'job:' .. args.id)
  local refusal = unusable_author(workspace, args.authors)
  local idempotency = args.idempotency and key(workspace, 'idempotency:' .. args.idempotency)
  local first = idempotency and call('GET', idempotency)
  if first and call('EXISTS', key(workspace, 'job:' .. first)) == 1 then
    return { 'repeated', first }
  elseif refusal then
    return refusal
  elseif call('ZCARD', key(workspace, 'queue')) >= args.most_queued then
    return { 'queue_full', '' }
  end
  call('HSET', job, 'created_at', now)
  call('SETNX', global('format'), FORMAT)
  create_job(args)
  add_texts(workspace, args.additions)
  if idempotency then
    call('SET', idempotency, args.id)
  end
  set_status(workspace, args.id, 'queued')
  return { 'accepted', now }
end

-- A job from an export: ended, with the time when it goes, or else to be run.
function api.restore_job(args)
  if call('EXISTS', key(args.workspace, 'job:' .. args.id)) == 1 or (args.expiry and args.expiry <= now) then
    return 0
  end
  create_job(args)
  local idempotency = call('HGET', key(args.workspace, 'job:' .. args.id), 'idempotency')
  if idempotency then
    call('SET', key(args.workspace, 'idempotency:' .. idempotency), args.id)
  end
  if args.expiry then
    retire(args.workspace, args.id, args.status, args.expiry)
    if args.webhook_pending then
      call('ZADD', global('webhooks'), now, args.workspace .. ' ' .. args.id)
    end
  else
    set_status(args.workspace, args.id, 'queued')
  end
  return 1
end

function api.cancel(args)
  local status = call('HGET', key(args.workspace, 'job:' .. args.id), 'status')
  if status == 'queued' or status == 'running' then
    even_when_full()
    end_job(args.workspace, args.id, 'canceled')
  end
end

-- Leaves the job's kind, status and times, and nothing that its client gave or got.
function api.empty_job(args)
  local workspace, id, job = args.workspace, args.id, key(args.workspace, 'job:' .. args.id)
  api.cancel(args)
  if call('EXISTS', job) == 0 then
    return
  end
  even_when_full()
  each_link(workspace, id, unlink)
  call('DEL', key(workspace, 'texts:' .. id))
  call('HDEL', job, 'result', 'read', 'metadata', 'known_texts')
  call('HSET', job, 'erased', 1)
  if call('HEXISTS', job, 'error') == 1 then
    call('HSET', job, 'error', args.error)
  end
  call('INCR', global('erasures'))
end

-- The number of jobs in these indexes, and the newest ids of each.
function api.list_jobs(args)
  local total, ids = 0, {}
  for _, pair in ipairs(args.indexes) do
    local index = index_of(args.workspace, unpack(pair))
    total = total + call('ZCARD', index)
    for _, id in ipairs(call('ZREVRANGEBYLEX', index, args.before, '-', 'LIMIT', 0, args.limit)) do
      ids[#ids + 1] = id
    end
  end
  return { total, ids }
end

-- Each job as {its result's size, the result if it is small, the fields}.
function api.read_jobs(args)
  local rows = {}
  for place, id in ipairs(args.ids) do
    local job = key(args.workspace, 'job:' .. id)
    local size = call('HSTRLEN', job, 'result')
    local result = size <= args.most_result_bytes and call('HGET', job, 'result')
    rows[place] = { size, result, unpack(call('HMGET', job, unpack(args.fields))) }
  end
  return rows
end

function api.delete_job(args)
  local workspace, id, job = args.workspace, args.id, key(args.workspace, 'job:' .. args.id)
  local kind, status, idempotency = unpack(call('HMGET', job, 'kind', 'status', 'idempotency'))
  if not status then
    return 0
  end
  leave_queue(workspace, id)
  each_link(workspace, id, unlink)
  call('ZREM', index_of(workspace, kind, status), id)
  call('ZREM', global('expiries'), index_of(workspace, kind, status) .. ' ' .. id)
  call('ZREM', global('webhooks'), workspace .. ' ' .. id)
  call('DEL', job, key(workspace, 'input:' .. id), key(workspace, 'texts:' .. id))
  if idempotency then
    call('DEL', key(workspace, 'idempotency:' .. idempotency))
  end
  announce(job, 'deleted')
  return call('INCR', global('erasures'))
end
