-- Magister from LuaJIT, with no glue code. Usage: luajit magister.lua [PATH/TO/librulebook.so]
local ffi = require("ffi")

-- Copied from the headers, without RBK_API. They stay right for every later release.
ffi.cdef([[
    typedef int32_t rbk_status;
    typedef struct rbk_game rbk_game;
    typedef struct rbk_allocator rbk_allocator;
    typedef struct rbk_error {
        uint32_t size;
        rbk_status status;
        uint32_t line, column, offset;
        int32_t subject;
        char reason[32], message[200];
    } rbk_error;
    enum { RBK_OK = 0, RBK_SYSTEM_MAGISTER = 1, RBK_SPECTATOR = 2 };

    rbk_status rbk_game_new(int32_t system, const char *options, const rbk_allocator *allocator,
                            rbk_game **game, rbk_error *error);
    void rbk_game_free(rbk_game *game);
    rbk_status rbk_game_play_text(rbk_game *game, const char *text, rbk_error *error);
    rbk_status rbk_game_write_position(const rbk_game *game, int32_t viewer, char *buffer,
                                       size_t capacity, size_t *needed);
]])
local rbk = ffi.load(arg[1] or "rulebook")

-- Calls a function whose last argument is an rbk_error. Returns true, or nil, message and reason.
local function try(call)
    local failure = ffi.new("rbk_error", { size = ffi.sizeof("rbk_error") })
    if call(failure) == rbk.RBK_OK then
        return true
    end
    return nil, ffi.string(failure.message), ffi.string(failure.reason)
end

local function new_game(options)
    local made = ffi.new("rbk_game *[1]")
    assert(try(function(failure)
        return rbk.rbk_game_new(rbk.RBK_SYSTEM_MAGISTER, options, nil, made, failure)
    end))
    return ffi.gc(made[0], rbk.rbk_game_free)
end

local function play(game, move)
    return try(function(failure)
        return rbk.rbk_game_play_text(game, move, failure)
    end)
end

-- The first call asks for the size.
local function position(game)
    local needed = ffi.new("size_t[1]")
    rbk.rbk_game_write_position(game, rbk.RBK_SPECTATOR, nil, 0, needed)
    local text = ffi.new("char[?]", needed[0])
    assert(rbk.rbk_game_write_position(game, rbk.RBK_SPECTATOR, text, needed[0], nil) == rbk.RBK_OK)
    return ffi.string(text)
end

local game = new_game("move-limit=200")
for _, move in ipairs({ "Kc3", "a4a2", "bxc3" }) do
    local played, message, reason = play(game, move)
    if not played then
        print(("%s is refused (%s): %s"):format(move, reason, message))
    end
end
print(position(game)) -- gksmb/a1aaa/2a2/AAAAA/G1SMB w
