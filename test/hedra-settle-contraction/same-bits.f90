! Reordering changes which products are invariant in the innermost loop, but not how they are rounded.
! REQUIRES: fma
! RUN: flang -O3 -march=native %s -o %t.plain
! RUN: env HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel' \
! RUN:   flang -O3 -march=native -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
! RUN: %t.plain > %t.txt && %t | diff %t.txt -
! CHECK-COUNT-2: remark:

subroutine kernel_becomes_invariant(n, c, a)
  integer :: n, i, j
  real(8) :: c(n, n), a(n, n)
  do i = 1, n
    do j = 1, n
      c(i, j) = c(i, j) + a(j, 1) * a(j, 2)
    end do
  end do
end

subroutine kernel_ceases_to_be_invariant(n, c, a)
  integer :: n, i, j
  real(8) :: c(n, n), a(n, n)
  do i = 1, n
    do j = 1, n
      c(i, j) = c(i, j) + a(i, 1) * a(i, 2)
    end do
  end do
end

program main
  integer, volatile :: n = 37, k
  real(8) :: c(37 * 37), a(37 * 37)
  do k = 1, n * n
    a(k) = sin(dble(k))
    c(k) = cos(dble(k))
  end do
  call kernel_becomes_invariant(n + 0, c, a)
  call kernel_ceases_to_be_invariant(n + 0, c, a)
  print '(z17)', c
end
