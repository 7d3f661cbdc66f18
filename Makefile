LUA ?= lua5.4
BUILD ?= build/$(LUA)
CFLAGS ?= -O2
LUA_CFLAGS ?= $(shell pkg-config --cflags $(LUA))
ENGINE_C := $(wildcard src/core/*.c src/carve/*.c src/binding/*.c)
ENGINE_LUA := $(filter-out lua/maze/native.lua lua/maze/tools/%,$(wildcard lua/maze/*.lua lua/maze/*/*.lua))
OBJECTS := $(ENGINE_C:src/%.c=$(BUILD)/obj/%.o) $(BUILD)/obj/lua_layer.o
COMPILE = $(CC) -std=c99 -Wall -Wextra -pedantic -fPIC -fvisibility=hidden -Isrc $(LUA_CFLAGS) $(CFLAGS)
$(BUILD)/maze.so: $(OBJECTS)
	$(CC) -shared $(CFLAGS) $^ -o $@
$(BUILD)/obj/%.o: src/%.c $(wildcard src/*/*.h)
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@
$(BUILD)/obj/lua_layer.o: $(ENGINE_LUA)
	$(LUA) src/binding/embed.lua $(BUILD)/obj/lua_layer.c $^
	$(COMPILE) -c $(BUILD)/obj/lua_layer.c -o $@
