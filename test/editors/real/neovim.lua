-- Prints, as JSON, the findings before and after a quick fix on the bad tool name.
local function findings_once(is_ready)
  vim.wait(120000, function()
    return is_ready(#vim.diagnostic.get(0))
  end, 50)
  return vim.tbl_map(function(diagnostic)
    return diagnostic.source .. " " .. diagnostic.code
  end, vim.diagnostic.get(0))
end

vim.cmd.edit("weather.ts")
local before = findings_once(function(count)
  return count > 0
end)

vim.fn.search("weather\\.now")
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title:find("weather_now") ~= nil
  end,
})
local after = findings_once(function(count)
  return count < #before
end)

io.stdout:write(vim.json.encode({ before = before, after = after, line = vim.api.nvim_get_current_line() }))
