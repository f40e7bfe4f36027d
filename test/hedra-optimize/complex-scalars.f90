! The tests of both parts of beta make one flag each, so the model has few cases.
! RUN: flang -O2 -march=haswell -c -o /dev/null -fpass-plugin=%plugin -Rpass=hedra %s 2>&1 | FileCheck %s
! REQUIRES: x86_64
subroutine product(m, n, k, alpha, beta, a, b, c)
  complex(8) :: alpha, beta, factor, a(m, k), b(k, n), c(m, n)
  if (alpha == 0 .and. beta == 1) return
  ! CHECK: [[#@LINE+1]]:{{.*}} optimized: {{.*}}register tile
  do j = 1, n
    if (beta == 0) then
      c(:, j) = 0
    else if (beta /= 1) then
      c(:, j) = beta * c(:, j)
    end if
    do l = 1, k
      factor = alpha * b(l, j)
      do i = 1, m
        c(i, j) = c(i, j) + factor * a(i, l)
      end do
    end do
  end do
end subroutine
