-- Types a defect, applies its first code action, and prints what Neovim showed on the way.
local function shown()
  return vim.tbl_map(function(it)
    local text = vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})[1]
    return ("%s %s %s"):format(vim.diagnostic.severity[it.severity], it.code, text)
  end, vim.diagnostic.get(0))
end

local function wait_for(count)
  assert(vim.wait(120000, function() return #shown() == count end), vim.inspect(shown()))
  return shown()
end

local seen = {}
vim.cmd.edit("src/Page.tsx")
seen.opened = wait_for(1)
vim.cmd([[%s/p-4/p-4 bg-[#1e3a8a]/]])
seen.typed = wait_for(2)
local underlines = vim.tbl_filter(function(mark)
  return vim.inspect(mark[4].hl_group):find("DiagnosticUnderlineWarn")
end, vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true }))
seen.underlines = #underlines

vim.ui.select = function(actions, _, choose) choose(actions[1]) end
vim.fn.search("bg-")
vim.lsp.buf.code_action()
seen.mended = wait_for(1)
seen.text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n") .. "\n"
io.stdout:write(vim.json.encode(seen))
