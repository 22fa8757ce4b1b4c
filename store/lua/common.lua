-- The files of this folder are joined into one script, which runs the member of `api` named by ARGV[1].
-- ARGV[2] holds its arguments as JSON, and the rest are binary values.
--
-- Keys under wordprint:
--   format, erasures          the version of this layout; a count of deletions
--   turns, served             workspaces with queued jobs, and every workspace, by when it was last served
--   holders, leases           each busy pool process's job, and when its claim lapses
--   workers, totals           live workers; ended jobs by kind and status
--   expiries, webhooks        ended jobs by when they go, and by when their webhook is due
--   models, model-bytes       fitted models by expiry, and their sizes
--   model-links, model-shares what each model is linked to; each workspace's bytes of models
--   wakeups                   Celery's queue
-- and under wordprint:w:WORKSPACE:
--   authors, author:NAME      names; an author's entries by SHA-256
--   text:SHA256               content, profile, words, and the number of authors that hold it
--   derived:SUBJECT           "FIELD KEY" of what is linked to a text's SHA-256, author:NAME or known-texts:SHA256
--   additions, deletions      counts of texts offered and erased
--   revision                  when an author last gained or lost a text
--   known-texts:SHA256        a part of a list of texts that jobs' results share
--   sets, webhook-secret, idempotency:HASH, model:HASH
--   job:ID, input:ID, texts:ID    the record; what is needed only until it ends; the questioned texts
--   jobs:KIND:STATUS, queue   ids, which sort by age

local api = {}
local call = redis.call

local clock = call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function global(name)
  return PREFIX .. name
end

local function key(workspace, name)
  return PREFIX .. 'w:' .. workspace .. ':' .. name
end

local blobs_taken = 2
local function next_blob()
  blobs_taken = blobs_taken + 1
  return ARGV[blobs_taken]
end

-- A full Redis refuses a script only if its first write could add data.
local function even_when_full()
  call('DEL', global('nothing'))
end

-- Calls visit(index from 0, SHA-256) for each one in a string of them.
local function each_digest(digests, visit)
  for index = 0, #(digests or '') / 64 - 1 do
    visit(index, digests:sub(index * 64 + 1, index * 64 + 64))
  end
end

local function all_exist(workspace, prefix, digests)
  local found = true
  each_digest(digests, function(_, digest)
    found = found and call('EXISTS', key(workspace, prefix .. digest)) == 1
  end)
  return found
end

-- Notes that a field of a hash, which lives until `expiry`, depends on a subject, such as a text.
local function link(workspace, subject, field, holder, expiry)
  local links = key(workspace, 'derived:' .. subject)
  call('ZREMRANGEBYSCORE', links, '-inf', now)
  call('ZADD', links, expiry, field .. ' ' .. holder)
  if call('PTTL', links) < expiry - now then
    call('PEXPIREAT', links, expiry)
  end
end

local function unlink(workspace, subject, field, holder)
  call('ZREM', key(workspace, 'derived:' .. subject), field .. ' ' .. holder)
end
