! RUN: flang -O3 %s -o %t.plain
! RUN: env HEDRA_OPTIONS='-polly-process-unprofitable -hedra-bisect-limit=1 -polly-only-func=multiply' \
! RUN:   flang -O3 -fpass-plugin=%plugin %s -o %t 2>&1 | FileCheck %s
! RUN: %t.plain > %t.txt && %t | diff %t.txt -
! CHECK: BISECT: transforming SCoP (1) {{.*}} in multiply_

subroutine multiply(c, a, b)
  integer(8) :: c(64, 64), a(64, 64), b(64, 64), i, j, k
  do i = 1, 64
    do j = 1, 64
      do k = 1, 64
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program main
  integer(8) :: a(64, 64), c(64, 64), i
  a = reshape([(mod(i * i, 17_8), i = 1, 64 * 64)], [64, 64])
  c = 0
  call multiply(c, a, a)
  print *, sum(c, dim=1)
end program
