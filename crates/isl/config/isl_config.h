/* What isl's `configure` would find with gcc or clang on a POSIX system. */
#define HAVE___ATTRIBUTE__ 1
#define HAVE_DECL_FFS 1
#define HAVE_DECL_STRCASECMP 1
#define HAVE_DECL_STRNCASECMP 1

/* Small integers stay in machine words, which makes isl more than twice as fast. */
#define USE_IMATH_FOR_MP
#define USE_SMALL_INT_OPT

/* Budgets count the work on very large integers too: see src/meter.rs. */
#define isl_impz_gcd hedra_metered_gcd

#include <isl_config_post.h>
