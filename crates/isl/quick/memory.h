// Included before each of isl's files. Macros would not do, since isl pastes these names into others.
#pragma redefine_extname malloc hedra_malloc
#pragma redefine_extname calloc hedra_calloc
#pragma redefine_extname realloc hedra_realloc
#pragma redefine_extname free hedra_free
