! flang emits no unwind tables, so with `-g` alone the back end would meet CFI directives, and choose other instructions.
! REQUIRES: x86_64
! DEFINE: %{compile} = env HEDRA_OPTIONS='-hedra-position=late -polly-process-unprofitable' \
! DEFINE:   flang -O3 -fPIC -march=x86-64 -fpass-plugin=%plugin %s
! RUN: %{compile} -c -o %t.o && llvm-objcopy -O binary -j .text %t.o %t.plain
! RUN: %{compile} -c -o %t.o -g && llvm-objcopy -O binary -j .text %t.o - | cmp - %t.plain
! RUN: %{compile} -S -emit-llvm -o - | FileCheck %s
! CHECK: attributes {{.*}} uwtable {{.*}}"hedra-optimized"

subroutine shift_diagonal(a, ld, m, n)
  integer(8) :: ld, m, n, i
  real :: a(0:ld - 1, 0:*)
  do i = 0, min(n, m) - 1
    a(i, i + 2) = a(i + 2, i + 1)
  end do
end subroutine
