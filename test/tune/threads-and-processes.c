// Every call is counted: from threads, from a fork that ends in `_exit`, from a library, and from programs that run at once.

// RUN: %fresh
// RUN: hedra tune --variants 0 --runs 1 --run './program & ./program; wait' \
// RUN:   --build 'hedra exec -- sh -c "cc -O2 -DLIBRARY -shared -fPIC %s -o nest.so && cc -O2 %s ./nest.so -o program"' \
// RUN:   | FileCheck %s
// CHECK: % 320 100% {{.*}} 64 x 64 x 64 product,

enum { N = 64 };

#ifdef LIBRARY
void product(long n, float c[n][n], float a[n][n], float b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
#else
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

void product(long n, float c[n][n], float a[n][n], float b[n][n]);

static void *work(void *unused) {
  float c[N][N] = {0}, a[N][N] = {0};
  for (int call = 0; call < 20; call++)
    product(N, c, a, a);
  return 0;
}

int main(void) {
  pid_t child = fork();
  pthread_t threads[4];
  for (int i = 0; i < 4; i++)
    pthread_create(threads + i, 0, work, 0);
  for (int i = 0; i < 4; i++)
    pthread_join(threads[i], 0);
  if (!child)
    _exit(0);
  return waitpid(child, 0, 0) != child;
}
#endif
