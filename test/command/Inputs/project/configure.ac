AC_INIT([product], [1])
AC_PROG_CC
AC_CONFIG_FILES([configured.mk])
AC_OUTPUT
