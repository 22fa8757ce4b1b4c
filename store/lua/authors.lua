-- No question will ask for the models of the author's texts as they were.
local function note_change(workspace, author)
  erase_derived(workspace, 'author:' .. author)
  call('SET', key(workspace, 'revision'), clock[1] .. '.' .. clock[2])
end

-- Each addition is {author, SHA-256, entry}, and takes a blob: its content.
local function add_texts(workspace, additions)
  local changed = {}
  for _, addition in ipairs(additions or {}) do
    local author, digest, entry = unpack(addition)
    local text, content = key(workspace, 'text:' .. digest), next_blob()
    call('ZADD', key(workspace, 'authors'), 0, author)
    -- A hash's own order changes when Redis restarts.
    entry = '{"order":' .. string.format('%d', call('INCR', key(workspace, 'additions'))) .. ',' .. entry:sub(2)
    if call('HSETNX', key(workspace, 'author:' .. author), digest, entry) == 1 then
      call('HSETNX', text, 'content', content)
      call('HINCRBY', text, 'authors', 1)
      changed[author] = true
    end
  end
  for author in pairs(changed) do
    note_change(workspace, author)
  end
end

-- Each profile is {SHA-256, words}, and takes a blob. A text deleted meanwhile gets none.
local function keep_profiles(workspace, profiles)
  for _, profile in ipairs(profiles or {}) do
    local text, blob = key(workspace, 'text:' .. profile[1]), next_blob()
    if call('EXISTS', text) == 1 then
      call('HSET', text, 'profile', blob, 'words', profile[2])
    end
  end
end

local function release_text(workspace, digest)
  local text = key(workspace, 'text:' .. digest)
  if call('HINCRBY', text, 'authors', -1) > 0 then
    return
  end
  erase_derived(workspace, digest)
  call('DEL', text)
  call('INCR', key(workspace, 'deletions'))
end

-- Why the first author that cannot be used cannot, as {code, name}.
local function unusable_author(workspace, names)
  for _, name in ipairs(names) do
    if call('EXISTS', key(workspace, 'author:' .. name)) == 0 then
      return { call('ZSCORE', key(workspace, 'authors'), name) and 'empty_author' or 'unknown_author', name }
    end
  end
end

function api.store_texts(args)
  add_texts(args.workspace, args.additions)
  keep_profiles(args.workspace, args.profiles)
end

function api.delete_text(args)
  if call('HDEL', key(args.workspace, 'author:' .. args.author), args.digest) == 0 then
    return 0
  end
  release_text(args.workspace, args.digest)
  note_change(args.workspace, args.author)
  return call('INCR', global('erasures'))
end

function api.delete_author(args)
  if call('ZREM', key(args.workspace, 'authors'), args.author) == 0 then
    return 0
  end
  local author = key(args.workspace, 'author:' .. args.author)
  for _, digest in ipairs(call('HKEYS', author)) do
    release_text(args.workspace, digest)
  end
  call('DEL', author)
  note_change(args.workspace, args.author)
  return call('INCR', global('erasures'))
end

-- The authors at one moment, as one JSON object: a reply of thousands of parts is slow to read.
-- An entry over `most_bytes` is left null, since a script that copies megabytes holds Redis up.
function api.list_texts(args)
  local authors = {}
  for index, name in ipairs(args.authors) do
    local author, texts = key(args.workspace, 'author:' .. name), {}
    for place, digest in ipairs(call('HKEYS', author)) do
      local words = args.words and call('HGET', key(args.workspace, 'text:' .. digest), 'words') or 'null'
      local entry = call('HSTRLEN', author, digest) <= args.most_bytes and call('HGET', author, digest) or 'null'
      texts[place] = '["' .. digest .. '",' .. words .. ',' .. entry .. ']'
    end
    local exists = #texts > 0 or call('ZSCORE', key(args.workspace, 'authors'), name)
    authors[index] = exists and '[' .. table.concat(texts, ',') .. ']' or 'null'
  end
  local deletions = call('GET', key(args.workspace, 'deletions')) or '0'
  return '{"deletions":' .. deletions .. ',"authors":[' .. table.concat(authors, ',') .. ']}'
end

-- Each author as {name, texts, words}, with no words while a text lacks its profile.
function api.summarise_authors(args)
  local names = call('ZRANGEBYLEX', key(args.workspace, 'authors'), '(' .. args.after, '+', 'LIMIT', 0, args.limit)
  local rows = {}
  for index, name in ipairs(names) do
    local digests, total = call('HKEYS', key(args.workspace, 'author:' .. name)), 0
    for _, digest in ipairs(digests) do
      local words = total and call('HGET', key(args.workspace, 'text:' .. digest), 'words')
      total = words and total + words
    end
    rows[index] = { name, #digests, total }
  end
  return { call('ZCARD', key(args.workspace, 'authors')), rows }
end

-- No name holds a line break.
function api.authors_with_texts(args)
  local names = {}
  for _, name in ipairs(call('ZRANGE', key(args.workspace, 'authors'), 0, -1)) do
    if call('EXISTS', key(args.workspace, 'author:' .. name)) == 1 then
      names[#names + 1] = name
    end
  end
  return table.concat(names, '\n')
end
