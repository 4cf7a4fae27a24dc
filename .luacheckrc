std = "lua54"
max_line_length = 100

local for_scripts = {
  "world", "command", "can", "camera", "light", "benchmark", "game",
  "on", "every", "at", "after", "cancel",
}

files["data/scripts/examples"] = { read_globals = for_scripts, globals = { "state" } }
files["examples"] = files["data/scripts/examples"]

-- Annotations declare functions with no bodies.
files["data/scripts/types"] = {
  globals = for_scripts,
  ignore = { "111/state" },
  unused_args = false,
  max_line_length = false,
}

-- The fence exists to change the standard library.
files["data/scripts/fence.lua"] = { ignore = { "121", "122" } }

files["data/tour"] = { read_globals = { "stage", "tour" } }
files["data/tour/common.lua"] = { globals = { "tour" } }
