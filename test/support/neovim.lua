-- Edits game.bas and code.asm in the current folder as a user would, and prints what Neovim then knows as JSON.
local seen = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), "waited in vain for " .. what)
end

local function messages()
  return vim.tbl_map(function(one)
    return string.format("%d:%d %s", one.lnum + 1, one.col + 1, one.message)
  end, vim.diagnostic.get(0))
end

vim.cmd.edit("game.bas")
await("the first messages", function() return #messages() > 0 end)
seen.atFirst = messages()

vim.api.nvim_buf_set_lines(0, 1, 2, true, { '  PRINT "é";LEN("a"): GOSUB @show' })
await("the mistake to go", function() return #messages() == 0 end)

vim.api.nvim_win_set_cursor(0, { 2, 31 })
vim.lsp.buf.definition()
await("the jump", function() return vim.fn.line(".") ~= 2 end)
seen.definition = vim.api.nvim_get_current_line()

vim.lsp.buf.rename("draw")
await("the new name", function() return vim.api.nvim_get_current_line():find("draw") ~= nil end)
seen.renamed = vim.api.nvim_buf_get_lines(0, 0, -1, true)

vim.cmd("edit! code.asm")
await("the assembler's messages", function() return #messages() > 0 end)
seen.assembly = messages()

io.stdout:write(vim.json.encode(seen))
