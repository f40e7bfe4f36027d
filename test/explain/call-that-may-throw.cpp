// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

struct Lock {
  ~Lock();
};
namespace io {
void log(double value, int level);
}

void show(long n, double *a) {
  Lock held;
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the call to io::log at line [[@LINE+3]] may
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      io::log(a[i * n + j], 1);
}
