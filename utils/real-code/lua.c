// Runs the Lua file that its argument names.
#include <lauxlib.h>
#include <lualib.h>

int main(int argc, char **argv) {
  lua_State *lua = luaL_newstate();
  luaL_openlibs(lua);
  int failed = luaL_dofile(lua, argv[1]);
  if (failed)
    fprintf(stderr, "%s\n", lua_tostring(lua, -1));
  lua_close(lua);
  return failed;
}
