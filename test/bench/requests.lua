-- Arguments: read, page or write, a prefix that no other run has, and then each workspace's id, token and file of client ids.
-- The workspaces take turns. Only the baselines that know no caller read the header X-Workspace.
local kind, prefix
local workspaces, sent = {}, 0

function init(args)
  kind, prefix = args[1], args[2]
  for first = 3, #args, 3 do
    local headers = { ["X-Workspace"] = args[first], Authorization = "Bearer " .. args[first + 1], ["Content-Type"] = "application/json" }
    local ids = {}
    for id in io.lines(args[first + 2]) do ids[#ids + 1] = id end
    workspaces[#workspaces + 1] = { headers = headers, ids = ids, list = wrk.format("POST", nil, headers, '{"limit":20}') }
  end
end

function request()
  sent = sent + 1
  local workspace = workspaces[sent % #workspaces + 1]
  if kind == "read" then return workspace.list end
  local id = workspace.ids[math.floor(sent / #workspaces) % #workspace.ids + 1]
  if kind == "page" then return wrk.format("POST", nil, workspace.headers, '{"limit":20,"afterId":"' .. id .. '"}') end
  -- No name comes twice, so that every write changes its row.
  workspace.headers["Idempotency-Key"] = prefix .. "-" .. sent
  return wrk.format("POST", nil, workspace.headers, '{"clientId":"' .. id .. '","name":"Renamed ' .. prefix .. " " .. sent .. '"}')
end
