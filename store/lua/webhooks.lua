-- A webhook that is taken falls due again after the lease, in case its sender dies.
function api.take_webhook(args)
  local due = call('ZRANGEBYSCORE', global('webhooks'), '-inf', now, 'LIMIT', 0, 1)[1]
  if due then
    even_when_full()
    call('ZADD', global('webhooks'), now + args.lease, due)
  end
  return due or false
end

function api.settle_webhook(args)
  local entry, job = args.workspace .. ' ' .. args.id, key(args.workspace, 'job:' .. args.id)
  call('ZREM', global('webhooks'), entry)
  if call('EXISTS', job) == 1 then
    call('HINCRBY', job, 'webhook_attempts', 1)
    call('HSET', job, 'webhook_status', args.status)
    if args.delay then
      call('ZADD', global('webhooks'), now + args.delay, entry)
    end
  end
end

function api.webhook_secret(args)
  even_when_full()
  call('SETNX', key(args.workspace, 'webhook-secret'), args.fresh)
  return call('GET', key(args.workspace, 'webhook-secret'))
end
