-- Arguments: read, page, rare, common or write, the token, a file of client ids, and a prefix that makes this run's keys and names fresh.
local kind, prefix, list
local ids, sent = {}, 0
local searches = { rare = "client 54321", common = "client" }

function init(args)
  kind, prefix = args[1], args[4]
  wrk.method = "POST"
  wrk.headers["Authorization"] = "Bearer " .. args[2]
  wrk.headers["Content-Type"] = "application/json"
  for id in io.lines(args[3]) do ids[#ids + 1] = id end
  local search = searches[kind] and ',"search":"' .. searches[kind] .. '"' or ""
  list = wrk.format(nil, nil, nil, '{"limit":20' .. search .. '}')
end

function request()
  if kind == "read" or searches[kind] then return list end
  sent = sent + 1
  local id = ids[sent % #ids + 1]
  if kind == "page" then return wrk.format(nil, nil, nil, '{"limit":20,"afterId":"' .. id .. '"}') end
  wrk.headers["Idempotency-Key"] = prefix .. sent
  return wrk.format(nil, nil, nil, '{"clientId":"' .. id .. '","name":"Renamed ' .. prefix:sub(1, 4) .. sent .. '"}')
end
